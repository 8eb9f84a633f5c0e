//! Changing a setting while the program runs.
//!
//! Most settings are read afresh for each key and each frame, and need nothing more. This file has
//! what the others need in order to take effect at once.

use super::{App, Effect};
use crate::config::Change;
use crate::session::Request;

impl App {
    pub(super) fn change_setting(&mut self, change: Change) {
        let before = self.settings.clone();
        if let Err(cause) = self.settings.apply(change) {
            self.notices.push(cause);
            return;
        }
        self.outbox.store(Request::Set(change));
        self.outbox.push(Effect::Reconfigure);

        if self.settings.scoring != before.scoring
            && let Some(scoring) = self.settings.scoring
        {
            self.choices.guess.scoring = scoring;
            if let Some(screen) = &mut self.guess {
                screen.set_scoring(scoring, &mut self.outbox);
            }
        }
        if self.settings.flag_mistakes
            && !before.flag_mistakes
            && let Some(screen) = &mut self.sudoku
        {
            screen.flag_wrong_entries(&mut self.outbox);
        }
    }
}
