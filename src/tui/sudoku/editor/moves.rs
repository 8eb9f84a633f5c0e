//! Making moves, and undoing them.
//!
//! Input becomes a [`Move`], which the game makes or refuses. Whatever changes the board is noted as
//! an [`Edit`], for the editor's owner to save or to judge.

use super::{Edit, Editor, Selecting};
use crate::config::Command;
use crate::sudoku::{Game, Move, Notation, Refusal, Worksheet};
use crate::tui::widgets::{Note, Tone};

impl Editor<'_> {
    pub(crate) fn make_move(&mut self, next: Move) {
        // A refusal has been shown, and there is no more to do about it.
        let _ = self.try_move(next);
    }

    /// Makes a move or shows why not, and tells whether it changed anything.
    pub(super) fn try_move(&mut self, next: Move) -> Result<bool, Refusal> {
        let entered_cell = if let Move::Enter(cell, _) = next { Some(cell) } else { None };
        let before = self.game.sheet().clone();
        let has_changed = self.game.play(next).inspect_err(|why| self.show_refusal(why))?;
        if has_changed {
            self.note_wide_change(&before, Command::Undo);
            self.note_edit(Edit { entered_cell });
        }
        Ok(has_changed)
    }

    /// Says so if several cells differ from `before`, and that `remedy` takes that back.
    fn note_wide_change(&mut self, before: &Worksheet, remedy: Command) {
        let count = self.game.sheet().cells_changed_from(before);
        if count > 1 {
            let key = self.settings.keymap.label(remedy);
            self.controls.note =
                Note::some(Tone::Plain, format!("{count} cells changed. {key} takes it back."));
        }
    }

    pub(super) fn restart(&mut self) {
        self.controls.note = if self.try_move(Move::Restart) == Ok(true) {
            let undo = self.settings.keymap.label(Command::Undo);
            Note::some(Tone::Plain, format!("Restarted. {undo} takes it back."))
        } else {
            Some(Note::nothing_to("restart"))
        };
    }

    pub(super) fn toggle_checkpoint(&mut self) {
        self.make_move(self.game.toggling_checkpoint());
        let text = if self.game.has_checkpoint() {
            let back = self.settings.keymap.label(Command::GoBack);
            format!("Checkpoint set. New entries get a ?, and {back} comes back here.")
        } else {
            "Checkpoint lifted.".to_owned()
        };
        self.controls.note = Note::some(Tone::Plain, text);
    }

    pub(super) fn go_back_to_checkpoint(&mut self) {
        let key = |command: Command| self.settings.keymap.label(command);
        let text = if !self.game.has_checkpoint() {
            format!("There is no checkpoint: {} sets one.", key(Command::Checkpoint))
        } else if self.try_move(Move::BackToCheckpoint) == Ok(true) {
            format!("Back at the checkpoint. {} takes it back.", key(Command::Undo))
        } else {
            "This is the checkpoint.".to_owned()
        };
        self.controls.note = Note::some(Tone::Plain, text);
    }

    fn show_refusal(&mut self, refusal: &Refusal) {
        let reason = refusal.explain(self.game.shape(), Notation::FromOne);
        self.controls.note = Note::some(Tone::Warning, reason);
        self.controls.flagged = refusal.rival_cells();
    }

    /// Undoes or redoes, whichever `step` does and `verb` names, and `opposite` takes back. The cursor
    /// goes to what changed.
    pub(super) fn retrace(
        &mut self,
        step: fn(&mut Game) -> Option<Move>,
        verb: &str,
        opposite: Command,
    ) {
        let before = self.game.sheet().clone();
        let Some(retraced) = step(self.game) else {
            self.controls.note = Some(Note::nothing_to(verb));
            return;
        };
        self.note_wide_change(&before, opposite);
        if let Some(cell) = retraced.cell() {
            // A selection stays only if the next key would still go to what changed.
            if !self.controls.saved.selection.contains(&cell) {
                self.controls.drop_selection();
            }
            self.controls.saved.cursor = cell;
        }
        self.note_edit(Edit { entered_cell: None });
    }

    fn note_edit(&mut self, edit: Edit) {
        self.controls.selecting = Selecting::No;
        self.edit = Some(edit);
    }
}
