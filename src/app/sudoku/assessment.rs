//! What is known about the puzzle's solution, and checking entries against it.

use super::SudokuScreen;
use crate::app::{Job, Note, Outbox, Tone};
use crate::config::Settings;
use crate::sudoku::{Board, Cell, Grade, Notation, Verdict};

impl SudokuScreen {
    pub(crate) fn solution(&self) -> Option<&Board> {
        self.verdict.as_ref()?.solution()
    }

    /// The cells to show as wrong: clashes, those that the note names, and mistakes if asked for.
    pub(crate) fn faulty_cells(&self, settings: &Settings) -> Vec<Cell> {
        let clashes = self.game().board().clashes().into_iter().flat_map(<[Cell; 2]>::from);
        let solution = self.solution().filter(|_| settings.flag_mistakes);
        let mistakes = solution.into_iter().flat_map(|solution| self.game().mistakes(solution));
        clashes.chain(mistakes).chain(self.flagged.iter().copied()).collect()
    }

    pub(super) fn assess(&mut self, outbox: &mut Outbox) {
        (self.verdict, self.grade) = (None, None);
        outbox.run(Job::Solve(self.game().puzzle().clone()));
    }

    pub(in crate::app) fn solved(&mut self, verdict: Verdict, outbox: &mut Outbox) {
        if let Some(solution) = verdict.solution().cloned() {
            outbox.run(Job::Grade { puzzle: self.game().puzzle().clone(), solution });
        }
        self.verdict = Some(verdict);
        if std::mem::take(&mut self.awaits_check) {
            self.verify(outbox);
        }
    }

    pub(in crate::app) fn graded(&mut self, grade: Grade, outbox: &mut Outbox) {
        if !self.game().is_draft() && self.game().level.is_none() {
            self.play.game.level = Some(grade.level());
            self.save(outbox);
        }
        self.grade = Some(grade);
    }

    pub(super) fn verify(&mut self, outbox: &mut Outbox) {
        let Some(solution) = self.solution() else {
            self.awaits_check = self.verdict.is_none();
            let reason = match self.verdict {
                None => "Checking…",
                Some(_) => "Without a single solution there is nothing to check against.",
            };
            self.note = Note::some(Tone::Plain, reason);
            return;
        };
        self.flagged = self.game().mistakes(solution);
        let cells = Notation::FromOne.some_cells(&self.flagged);
        self.note = match self.flagged.len() {
            0 => Note::some(Tone::Good, "No mistakes so far."),
            1 => Note::some(Tone::Warning, format!("One entry is wrong: {cells}.")),
            count => Note::some(Tone::Warning, format!("{count} entries are wrong: {cells}.")),
        };
        if self.play.outcome.is_none() && self.game().progress().0 > 0 {
            self.count_check();
            self.save(outbox);
        }
    }

    pub(super) fn flag_if_wrong(&mut self, cell: Cell) {
        let entered = self.game().board().get(cell);
        if self.solution().is_some_and(|solution| solution.get(cell) != entered) {
            self.note = Note::some(Tone::Warning, "That value fits for now, but it is wrong.");
            self.count_check();
        }
    }

    fn count_check(&mut self) {
        let checks = &mut self.play.game.assistance.checks;
        *checks = checks.saturating_add(1);
    }
}
