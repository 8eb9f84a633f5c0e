//! Opening a daily, and copying its result.
//!
//! A daily has one game, so the store is asked for it first. Only if there is none is it made.

use super::{App, Effect, Job};
use crate::session::{AnyGame, Daily, Pegs, Play, Tab};
use crate::tui::dialogs::calendar::Calendar;
use crate::tui::request::Request;

impl App {
    /// The daily on this screen, if its game is one.
    pub(crate) fn daily_on(&self, tab: Tab) -> Option<Daily> {
        match tab {
            Tab::Guess => self.guess.as_ref()?.play.daily(),
            Tab::Sudoku => self.sudoku.as_ref()?.play.daily(),
        }
    }

    /// Whether the screen shows a daily that is over.
    pub(crate) fn is_at_finished_daily(&self) -> bool {
        self.daily_on(self.tab).is_some() && self.has_nothing_to_play()
    }

    pub(super) fn open_calendar(&mut self) {
        self.outbox.store(Request::Statistics);
        self.open(Calendar { selected: self.today });
    }

    pub(super) fn open_daily(&mut self, daily: Daily) {
        self.tab = daily.tab;
        if daily.tab == Tab::Sudoku {
            self.close_lesson();
            self.cancel_opening();
        }
        if self.daily_on(daily.tab) != Some(daily) {
            self.awaited_daily = Some(daily);
            self.outbox.store(Request::FindDaily(daily));
        } else if let Some(play) = self.snapshot(daily.tab) {
            // The store answers with the newer game, if another window has played on.
            self.outbox.save(play);
        }
    }

    /// Stops waiting for a daily on this screen, as another game is to have it.
    pub(super) fn drop_awaited_daily(&mut self, tab: Tab) {
        self.awaited_daily.take_if(|daily| daily.tab == tab);
    }

    /// Takes the store's answer, unless the player has asked for another game since.
    pub(super) fn continue_daily(
        &mut self,
        daily: Daily,
        found: Result<Option<Box<Play<AnyGame>>>, String>,
    ) {
        if self.awaited_daily != Some(daily) {
            return;
        }
        let saved = found.unwrap_or_else(|cause| {
            self.notices.push(cause);
            None
        });
        match (saved, daily.tab) {
            (Some(play), _) => self.resume_unseen(*play),
            (None, Tab::Sudoku) => self.outbox.run(Job::Daily(daily)),
            (None, Tab::Guess) => {
                let secret = daily.day.secret(self.choices.guess.scoring);
                self.begin_daily(daily, AnyGame::Guess(secret));
            }
        }
    }

    pub(super) fn begin_daily(&mut self, daily: Daily, game: AnyGame) {
        let play = self.dealer.daily(daily, game, self.today);
        self.resume_unseen(play);
    }

    /// Puts a game on its screen. A player who went to the other one meanwhile stays there.
    fn resume_unseen(&mut self, play: Play<AnyGame>) {
        let tab = self.tab;
        self.resume(play);
        self.tab = tab;
    }

    pub(super) fn copy_daily_result(&mut self) {
        let Some(play) = self.snapshot(self.tab) else { return };
        let pegs = if self.settings.ascii { Pegs::ASCII } else { Pegs::ROUND };
        let Some(text) = play.shared_result(self.statistics.as_ref(), self.today, pegs) else {
            return;
        };
        self.outbox.push(Effect::Copy(text));
    }
}
