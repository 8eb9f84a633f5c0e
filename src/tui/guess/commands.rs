//! Which commands have a use on the Guess screen just now, for the help to list.

use super::GuessScreen;
use crate::config::Command;
use crate::guess::{Control, Side};
use crate::tui::dialogs::help::Offer;

impl GuessScreen {
    /// What the help lists first: above all, the ways past an answer that was refused.
    pub(crate) fn offers(&self) -> Vec<Offer> {
        if self.play.game.is_over() {
            let why = self
                .has_faults_to_explain()
                .then_some((Command::Hint, "why another guess was better"));
            return [(Command::Yes, "play again")].into_iter().chain(why).collect();
        }
        let mut offers = Vec::new();
        let Some(refused) = &self.answering.exchange.refused else { return offers };
        if refused.reason.can_mend() {
            offers.push((Command::Reveal, Command::Reveal.description().help));
            offers.push((Command::Fix, Command::Fix.description().help));
        }
        if refused.reason.can_insist() {
            offers.push((Command::Insist, "insist: play on as if one answer is wrong"));
        }
        if refused.fits_as_cows {
            offers.push((Command::Scoring, "read your Correct as cows, which fits every answer"));
        }
        offers
    }

    pub(crate) fn can(&self, command: Command) -> bool {
        use Command::{
            CrossOut, Down, Erase, FillNotes, Fix, GiveUp, Hint, Instead, Left, Redo, Restart,
            Reveal, Right, Scoring, ShowSecret, StillFit, Undo, Up, Yes,
        };
        match (command, self.side(), self.play.game.computer()) {
            (Scoring, ..) => true,
            _ if self.is_at_welcome() => false,
            (Undo, ..) => self.play.allows(Control::Undo),
            (Restart, ..) => self.play.allows(Control::Restart),
            (Redo, ..) => true,
            (Hint | GiveUp | StillFit | Up | Down | Left | Right, Some(_), _) => true,
            (CrossOut | FillNotes | Erase, Some(Side::Player), _) => true,
            (ShowSecret, _, Some(game)) => game.typed_secret().is_some(),
            (Fix, Some(Side::Computer), Some(game)) => !game.rows().is_empty(),
            (Reveal, Some(Side::Computer), _) => true,
            (Yes, Some(Side::Computer), Some(game)) => game.is_certain(),
            (Instead, Some(Side::Computer), Some(game)) => game.is_advised(),
            _ => false,
        }
    }
}
