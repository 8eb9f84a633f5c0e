//! The words for steps that fill a cell.
//!
//! Where it can, a single is told by the values on the board that rule the other options out, its
//! *blockers*, so that a beginner needs no pencil marks to follow it.

use super::Narrator;
use super::wording::{LONGEST_LIST, surroundings};
use crate::english::capitalised;
use crate::sudoku::hint::{Page, Role};
use crate::sudoku::logic::{Candidate, Pattern, Placement, Premise, Slot};
use crate::sudoku::{Cell, House};

impl Narrator<'_> {
    pub(super) fn placing(&self, pattern: &Pattern, placement: Placement) -> Vec<Page> {
        let Placement { candidate, premise } = placement;
        let mut pages = self.reasons(pattern, &[]);
        // A sum with one cell has named its value already, and so has a constraint.
        if matches!(pattern, Pattern::Reckoning(_) | Pattern::Limit(_)) {
            return pages.into_iter().map(|page| page.changing([candidate.cell])).collect();
        }
        // A direct step is told without marks, so the values that stand in for them are lit.
        if let Some(mut page) = pages.pop() {
            for premise in pattern.premises(self.rules()) {
                page = page.caused_by(self.blockers(premise));
            }
            pages.push(page);
        }
        let last = match (pattern, premise.slot) {
            (Pattern::Trial, _) => self.trial(candidate),
            (_, Slot::Cell(_)) => self.naked_single(placement),
            (_, Slot::House(house, _)) if self.candidates.vacant(house).is_single() => {
                self.last_cell(house, candidate)
            }
            (_, Slot::House(house, _)) => self.hidden_single(house, placement),
        };
        pages.push(last.changing([candidate.cell]));
        pages
    }

    fn trial(&self, candidate: Candidate) -> Page {
        let (cell, digit) = self.wording.cell_and_digit(candidate);
        let options = self.wording.digits(self.candidates.digits(candidate.cell), "or");
        Page::new(format!(
            "No technique found a way to fill a cell, so this value comes from trial: {cell} \
             could be {options}, and only {digit} leads to a solution."
        ))
    }

    fn last_cell(&self, house: House, candidate: Candidate) -> Page {
        let (cell, digit) = self.wording.cell_and_digit(candidate);
        let name = capitalised(&self.wording.house(house));
        Page::new(format!(
            "{name} has one empty cell and lacks only {digit}, so {cell} is {digit}."
        ))
        .within([house])
        .caused_by(self.rules().cells_of(house).iter().copied())
    }

    fn naked_single(&self, Placement { candidate, premise }: Placement) -> Page {
        let (cell, digit) = self.wording.cell_and_digit(candidate);
        if !self.shows_without_marks(premise) {
            let gone = self.crossed_out(premise).map(|mark| mark.digit).collect();
            let text = format!(
                "With {} gone from its candidates, {cell} has only {digit} left. So {cell} is \
                 {digit}.",
                self.wording.digits(gone, "and")
            );
            return Page::new(text).with_marks(Role::Cause, [candidate]);
        }
        let text = format!(
            "Between them, the {} of {cell} already hold every value except {digit}. So {cell} \
             is {digit}.",
            surroundings(self.rules(), candidate.cell)
        );
        Page::new(text)
            .within(self.rules().houses_of(candidate.cell))
            .caused_by(self.blockers(premise))
    }

    fn hidden_single(&self, house: House, Placement { candidate, premise }: Placement) -> Page {
        let (cell, digit) = self.wording.cell_and_digit(candidate);
        let name = self.wording.house(house);
        // In a direct step, the places that its pattern has just ruled out.
        let mut ruled_out = self.marks_of(premise);
        ruled_out.retain(|&mark| mark != candidate);
        let blockers = self.blockers(premise);
        let by_blockers = match blockers.len() {
            1 => format!("the {digit} at {} rules", self.wording.cell(blockers[0])),
            2..=LONGEST_LIST => {
                format!("the {digit}s at {} rule", self.wording.cells(blockers.clone(), "and"))
            }
            _ => format!("the {digit}s already on the board rule"),
        };
        let cells = self.wording.cells(ruled_out.iter().map(|mark| mark.cell), "or");
        let is_direct = !ruled_out.is_empty();
        let text = if !is_direct && blockers.is_empty() {
            format!(
                "{} must have its {digit} somewhere. With {digit} removed from {}, one cell is left \
                 for it. So {cell} is {digit}.",
                capitalised(&name),
                self.wording.cells(self.crossed_out(premise).map(|mark| mark.cell), "and")
            )
        } else if !is_direct {
            format!(
                "{} must have its {digit} somewhere, and {by_blockers} out all its empty cells \
                 but one. So {cell} is {digit}.",
                capitalised(&name)
            )
        } else if blockers.is_empty() {
            format!(
                "So {digit} cannot go in {cells}. That leaves it one place in {name}: {cell} is \
                 {digit}."
            )
        } else {
            format!(
                "So {digit} cannot go in {cells}, and {by_blockers} out the rest of {name} but \
                 for one cell: {cell} is {digit}."
            )
        };
        let page = Page::new(text)
            .within([house])
            .caused_by(blockers)
            .with_marks(Role::Removed, ruled_out);
        if self.shows_without_marks(premise) {
            page
        } else {
            page.with_marks(Role::Cause, [candidate])
        }
    }

    /// The candidates of empty cells that `premise` takes to be ruled out.
    fn denied(&self, premise: Premise) -> impl Iterator<Item = Candidate> {
        premise.denied(self.rules()).filter(|candidate| self.board.get(candidate.cell).is_none())
    }

    /// The candidates that `premise` denies and no value on the board rules out, so that only the marks
    /// show it.
    fn crossed_out(&self, premise: Premise) -> impl Iterator<Item = Candidate> {
        self.denied(premise).filter(|&candidate| self.rivals(candidate).next().is_none())
    }

    /// The filled cells that rule `candidate` out.
    fn rivals(&self, candidate: Candidate) -> impl Iterator<Item = Cell> {
        self.board.rivals(candidate.cell, candidate.digit)
    }

    /// Whether the values on the board show `premise` to be true, with no pencil marks.
    pub(super) fn shows_without_marks(&self, premise: Premise) -> bool {
        self.crossed_out(premise).next().is_none()
    }

    /// A few filled cells that between them rule out all that `premise` denies, if there are such.
    ///
    /// They are picked greedily: for each denied candidate that is not yet covered, the one of its
    /// rivals that covers the most others.
    fn blockers(&self, premise: Premise) -> Vec<Cell> {
        if !self.shows_without_marks(premise) {
            return Vec::new();
        }
        // For each candidate that is not yet covered, its rivals.
        let mut uncovered: Vec<Vec<Cell>> =
            self.denied(premise).map(|denied| self.rivals(denied).collect()).collect();
        // Those with the fewest rivals are popped first, as their rivals are needed in any case.
        uncovered.sort_by_key(|rivals| std::cmp::Reverse(rivals.len()));
        let mut blockers = Vec::new();
        while let Some(rivals) = uncovered.pop() {
            let coverage =
                |cell: &Cell| uncovered.iter().filter(|other| other.contains(cell)).count();
            if let Some(best) = rivals.into_iter().max_by_key(coverage) {
                uncovered.retain(|other| !other.contains(&best));
                blockers.push(best);
            }
        }
        blockers
    }
}
