//! Making moves, and undoing them.
//!
//! Input becomes a [`Move`], which the game makes or refuses. Whatever changes the board ends in
//! `after_change`, so that no move goes unsaved and no hint outlives the position that it was for.

use super::SudokuScreen;
use super::assessment::Assessment;
use super::clock::Phase;
use crate::config::{Command, Settings};
use crate::session::Request;
use crate::sudoku::{Game, Move, Notation, Refusal, Worksheet};
use crate::tui::app::outbox::Outbox;
use crate::tui::widgets::{Note, Tone};

impl SudokuScreen {
    pub(super) fn make_move(&mut self, next: Move, settings: &Settings, outbox: &mut Outbox) {
        // A refusal has been shown, and there is no more to do about it.
        let _ = self.try_move(next, settings, outbox);
    }

    /// Makes a move or shows why not, and tells whether it changed anything.
    pub(super) fn try_move(
        &mut self,
        next: Move,
        settings: &Settings,
        outbox: &mut Outbox,
    ) -> Result<bool, Refusal> {
        let entered_cell = if let Move::Enter(cell, _) = next { Some(cell) } else { None };
        let before = self.game().sheet().clone();
        let has_changed = self.play.game.play(next).inspect_err(|why| self.show_refusal(why))?;
        if has_changed {
            self.note_wide_change(&before, Command::Undo, settings);
            if settings.flag_mistakes
                && let Some(cell) = entered_cell
            {
                self.flag_if_wrong(cell);
            }
            self.after_change(outbox);
        }
        Ok(has_changed)
    }

    /// Says so if several cells differ from `before`, and that `remedy` takes that back.
    fn note_wide_change(&mut self, before: &Worksheet, remedy: Command, settings: &Settings) {
        let count = self.game().sheet().cells_changed_from(before);
        if count > 1 {
            let key = settings.keymap.label(remedy);
            self.note =
                Note::some(Tone::Plain, format!("{count} cells changed. {key} takes it back."));
        }
    }

    pub(super) fn restart(&mut self, settings: &Settings, outbox: &mut Outbox) {
        self.note = if self.try_move(Move::Restart, settings, outbox) == Ok(true) {
            let undo = settings.keymap.label(Command::Undo);
            Note::some(Tone::Plain, format!("Restarted. {undo} takes it back."))
        } else {
            Some(Note::nothing_to("restart"))
        };
    }

    pub(super) fn toggle_checkpoint(&mut self, settings: &Settings, outbox: &mut Outbox) {
        self.make_move(self.game().toggling_checkpoint(), settings, outbox);
        let text = if self.game().has_checkpoint() {
            let back = settings.keymap.label(Command::GoBack);
            format!("Checkpoint set. New entries get a ?, and {back} comes back here.")
        } else {
            "Checkpoint lifted.".to_owned()
        };
        self.note = Note::some(Tone::Plain, text);
    }

    pub(super) fn go_back_to_checkpoint(&mut self, settings: &Settings, outbox: &mut Outbox) {
        let key = |command: Command| settings.keymap.label(command);
        let text = if !self.game().has_checkpoint() {
            format!("There is no checkpoint: {} sets one.", key(Command::Checkpoint))
        } else if self.try_move(Move::BackToCheckpoint, settings, outbox) == Ok(true) {
            format!("Back at the checkpoint. {} takes it back.", key(Command::Undo))
        } else {
            "This is the checkpoint.".to_owned()
        };
        self.note = Note::some(Tone::Plain, text);
    }

    fn show_refusal(&mut self, refusal: &Refusal) {
        let reason = refusal.explain(self.game().shape(), Notation::FromOne);
        self.note = Note::some(Tone::Warning, reason);
        self.flagged = refusal.rival_cells();
    }

    /// Undoes or redoes, whichever `step` does and `verb` names, and `opposite` takes back. The cursor
    /// goes to what changed.
    pub(super) fn retrace(
        &mut self,
        step: fn(&mut Game) -> Option<Move>,
        verb: &str,
        opposite: Command,
        settings: &Settings,
        outbox: &mut Outbox,
    ) {
        let before = self.game().sheet().clone();
        let Some(retraced) = step(&mut self.play.game) else {
            self.note = Some(Note::nothing_to(verb));
            return;
        };
        self.note_wide_change(&before, opposite, settings);
        if let Some(cell) = retraced.cell() {
            // A selection stays only if the next key would still go to what changed.
            if !self.desk.selection.contains(&cell) {
                self.drop_selection();
            }
            self.desk.cursor = cell;
        }
        self.after_change(outbox);
    }

    fn after_change(&mut self, outbox: &mut Outbox) {
        self.close_hint(outbox);
        self.is_picking = false;
        if self.game().is_draft() {
            // Each clue makes it another puzzle.
            self.assessment = Assessment::start(self.game(), outbox);
        } else {
            self.play.begun = true;
        }
        self.save(outbox);

        if self.game().is_over() {
            // For comparing this time with the player's others, and for the streak.
            outbox.store(Request::Statistics);
        }
        if self.game().is_solved() {
            self.phase = Phase::CELEBRATION_START;
        } else if let Phase::Celebrating { .. } = self.phase {
            self.phase = Phase::Playing;
        }
    }
}
