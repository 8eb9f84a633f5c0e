//! What is known about the puzzle's solution, and checking entries against it.
//!
//! A puzzle opens at once. One job then solves it and, if it has a single solution, a second grades
//! it. Until they answer, the screen does without.

use super::SudokuScreen;
use crate::sudoku::{Board, Cell, Game, Grade, Mistakes, Notation, Verdict};
use crate::tui::job::{Job, Known, ReviewPurpose};
use crate::tui::outbox::Outbox;
use crate::tui::widgets::{Note, Tone};

#[derive(Debug)]
pub(super) enum Assessment {
    Solving {
        /// Whether the player has asked to verify the entries, which has to wait for the solution.
        is_verify_waiting: bool,
    },
    Judged {
        verdict: Verdict,
        /// The grade comes later, and only for a puzzle with a single solution.
        grade: Option<Grade>,
    },
}

impl Assessment {
    /// Starts the job that solves the puzzle of `game`.
    pub(super) fn start(game: &Game, outbox: &mut Outbox) -> Self {
        outbox.run(Job::Solve(game.puzzle().clone()));
        Self::Solving { is_verify_waiting: false }
    }

    fn verdict(&self) -> Option<&Verdict> {
        match self {
            Self::Solving { .. } => None,
            Self::Judged { verdict, .. } => Some(verdict),
        }
    }

    fn solution(&self) -> Option<&Board> {
        self.verdict()?.solution()
    }
}

impl SudokuScreen {
    /// `None` while the puzzle is being solved.
    pub(crate) fn verdict(&self) -> Option<&Verdict> {
        self.assessment.verdict()
    }

    pub(crate) fn solution(&self) -> Option<&Board> {
        self.assessment.solution()
    }

    pub(super) fn known(&self) -> Known {
        Known { verdict: self.verdict().cloned(), rating: self.grade().map(Grade::rating) }
    }

    /// Starts the job that reviews this game, which is over.
    pub(crate) fn start_review(&self, purpose: ReviewPurpose, outbox: &mut Outbox) {
        outbox.run(Job::ReviewSolve {
            game: self.game().clone().into(),
            known: self.known(),
            purpose,
        });
    }

    pub(crate) fn grade(&self) -> Option<&Grade> {
        match &self.assessment {
            Assessment::Solving { .. } => None,
            Assessment::Judged { grade, .. } => grade.as_ref(),
        }
    }

    /// What is wrong with the puzzle, if it is known to have no single solution.
    pub(crate) fn puzzle_notice(&self) -> Option<String> {
        self.verdict()?.notice(self.game().puzzle(), Notation::FromOne)
    }

    pub(super) fn take_verdict(&mut self, verdict: Verdict, outbox: &mut Outbox) {
        let Assessment::Solving { is_verify_waiting } = self.assessment else { return };
        if let Some(solution) = verdict.solution().cloned() {
            outbox.run(Job::Grade { puzzle: self.game().puzzle().clone(), solution });
        }
        self.assessment = Assessment::Judged { verdict, grade: None };
        if is_verify_waiting {
            self.verify(outbox);
        }
    }

    pub(super) fn take_grade(&mut self, found: Grade, outbox: &mut Outbox) {
        if self.game().lacks_level() {
            self.play.game.level = Some(found.level());
            self.save(outbox);
        }
        if let Assessment::Judged { grade, .. } = &mut self.assessment {
            *grade = Some(found);
        }
    }

    /// Names the wrong entries and marks, now or as soon as the solution is known.
    pub(super) fn verify(&mut self, outbox: &mut Outbox) {
        if let Assessment::Solving { is_verify_waiting } = &mut self.assessment {
            *is_verify_waiting = true;
            self.controls.note = Note::some(Tone::Plain, "Checking…");
            return;
        }
        let Some(solution) = self.assessment.solution() else {
            let text = "Without a single solution there is nothing to check against.";
            self.controls.note = Note::some(Tone::Plain, text);
            return;
        };

        let assistance_before = self.game().assistance;
        let mistakes = self.play.verify(solution);
        if self.game().assistance != assistance_before {
            self.save(outbox);
        }
        self.controls.note = match describe(&mistakes) {
            Some(text) => Note::some(Tone::Warning, text),
            None => Note::some(Tone::Good, "No mistakes so far."),
        };
        self.controls.flagged = [mistakes.entries, mistakes.marks].concat();
    }

    /// Counts it as help that the wrong entries on the board show from now on.
    pub(crate) fn flag_wrong_entries(&mut self, outbox: &mut Outbox) {
        let Some(solution) = self.assessment.solution() else { return };
        if !self.play.has_ended_before()
            && let Some(&cell) = self.game().wrong_entries(solution).first()
        {
            self.play.game.flag_if_wrong(cell, solution);
            self.save(outbox);
        }
    }

    /// Says so at once if the value just entered in `cell` is wrong.
    pub(super) fn flag_if_wrong(&mut self, cell: Cell) {
        let Some(solution) = self.assessment.solution() else { return };
        let is_wrong = self.play.game.flag_if_wrong(cell, solution);
        if is_wrong {
            self.controls.note =
                Note::some(Tone::Warning, "That value fits for now, but it is wrong.");
        }
    }
}

/// Where the mistakes are, if there are any. It gives no value away.
fn describe(mistakes: &Mistakes) -> Option<String> {
    let mut sentences = Vec::new();
    let entries = Notation::FromOne.some_cells(&mistakes.entries);
    match mistakes.entries.len() {
        0 => {}
        1 => sentences.push(format!("One entry is wrong: {entries}.")),
        count => sentences.push(format!("{count} entries are wrong: {entries}.")),
    }
    if !mistakes.marks.is_empty() {
        let cells = Notation::FromOne.some_cells(&mistakes.marks);
        sentences.push(format!("The marks of {cells} leave out the answer."));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
