//! Whether a try at a drill follows from its technique, and if not, why.

use super::Drill;
use crate::english::list;
use crate::sudoku::logic::{Candidate, Step};
use crate::sudoku::{Cell, Digit, Page, Worksheet};

/// What a player does in answer to a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Try {
    Enter(Cell, Digit),
    Remove(Cell, Digit),
}

impl Drill {
    /// The answers that `sheet` has, beyond the drill's own position. Where the task is to fill a
    /// cell, a removal is only a note.
    pub(crate) fn tries_in(&self, sheet: &Worksheet) -> Vec<Try> {
        let mut tries = Vec::new();
        for cell in self.position.board().empty_cells() {
            tries.extend(sheet.board().get(cell).map(|digit| Try::Enter(cell, digit)));
            let removed = sheet.left_out(cell) & self.position.marks(cell);
            tries.extend(removed.iter().map(|digit| Try::Remove(cell, digit)));
        }
        tries
    }

    /// Whether `sheet` still has marks in every cell where the drill gave some, or else an entry.
    pub(crate) fn has_marks_left_in(&self, sheet: &Worksheet) -> bool {
        let is_bare =
            |cell: Cell| !self.position.marks(cell).is_empty() && !sheet.has_centre_marks(cell);
        sheet.entries().next().is_some() || !sheet.board().empty_cells().any(is_bare)
    }

    /// The pages of an instance that `tried` follows from, or else why it follows from none.
    pub(crate) fn judge(&self, tried: Try) -> Result<Vec<Page>, String> {
        let sheet = Worksheet::new(&self.position);
        let (Try::Enter(cell, digit) | Try::Remove(cell, digit)) = tried;
        let candidate = Candidate { cell, digit };
        if !sheet.candidates(cell).contains(digit) {
            let (cell, digit) = (self.wording.cell(cell), self.wording.digit(digit));
            return Err(format!("{digit} is not a candidate of {cell}."));
        }
        let mut fitting: Vec<&Step> = self.instances.iter().collect();
        fitting.retain(|step| match (tried, step.placement()) {
            (Try::Enter(..), Some(placement)) => placement.candidate == candidate,
            // A removal that leaves a cell one candidate may be made by entering that.
            (Try::Enter(..), None) => {
                let mut others = sheet.candidates(cell).without(digit).iter();
                others.all(|digit| step.removals().contains(&Candidate { cell, digit }))
            }
            (Try::Remove(..), _) => step.rules_out(sheet.rules(), candidate),
        });
        // The lesson's own kind of chain comes before a simpler one.
        match fitting.into_iter().min_by_key(|step| step.technique != self.lesson.technique()) {
            Some(step) => Ok(self.tell(step)),
            None if matches!(tried, Try::Enter(..)) => Err(self.fault_of_entry(&sheet, candidate)),
            None => Err(self.fault_of_removal(candidate)),
        }
    }

    /// What is sought, to follow `No`.
    fn sought(&self) -> String {
        if self.is_unnamed { "step of this chapter".to_owned() } else { self.lesson.to_string() }
    }

    /// `fault`, and a reminder of the technique unless that is to go unnamed.
    fn with_rule(&self, fault: String) -> String {
        if self.is_unnamed { fault } else { format!("{fault} {}", self.lesson.text().rule) }
    }

    fn fault_of_entry(&self, sheet: &Worksheet, Candidate { cell, digit }: Candidate) -> String {
        let (name, value) = (self.wording.cell(cell), self.wording.digit(digit));
        if !self.lesson.fills_a_cell() {
            let sought = self.sought();
            return self
                .with_rule(format!("No {sought} settles {name}. Remove a candidate instead."));
        }
        if self.solution.get(cell) == Some(digit) {
            let means = if self.is_unnamed { "this chapter" } else { "this technique" };
            return self
                .with_rule(format!("{name} is {value} in the end, but {means} does not show it."));
        }
        let rules = sheet.rules();
        let is_place = |&other: &Cell| other != cell && sheet.candidates(other).contains(digit);
        let elsewhere = rules.cells_of(rules.box_of(cell)).iter().copied().filter(is_place);
        self.with_rule(format!(
            "{name} is not {value}. It could be {} too, and its box has room for {value} at {}.",
            self.wording.digits(sheet.candidates(cell).without(digit), "or"),
            list(elsewhere.map(|other| self.wording.cell(other)), "or")
        ))
    }

    fn fault_of_removal(&self, candidate: Candidate) -> String {
        let (name, value) =
            (self.wording.cell(candidate.cell), self.wording.digit(candidate.digit));
        let lesson = self.sought();
        if self.lesson.fills_a_cell() {
            return "This technique fills a cell: enter a value.".to_owned();
        }
        let rules = self.position.rules();
        let rests_on_it = |step: &Step| {
            let mut premises = step.premises(rules);
            premises
                .any(|each| each.slot.candidates(rules, each.options).any(|own| own == candidate))
        };
        let mut removed = self.instances.iter().flat_map(Step::removals);
        let fault = if let Some(other) = self.removed_by_others.get(&candidate) {
            format!("That {value} can go, but by another technique: {other}.")
        } else if rests_on_it(&self.instances[0]) {
            format!("That {value} stays: it is part of the pattern to find.")
        } else if self.solution.get(candidate.cell) == Some(candidate.digit) {
            format!("{name} is {value} in the solution, so nothing can rule that out.")
        } else if removed.any(|removed| removed.digit == candidate.digit) {
            format!("Some {value} does go, but no {lesson} here reaches {name}.")
        } else {
            format!("No {lesson} here removes {value}.")
        };
        self.with_rule(fault)
    }
}
