//! The words for steps that fill a cell.

use super::Narrator;
use super::voice::{LONGEST_LIST, capital};
use crate::sudoku::hint::{Page, Role};
use crate::sudoku::logic::{Candidate, Pattern, Placement, Premise, Slot};
use crate::sudoku::{Cell, House};

impl Narrator {
    pub(super) fn placing(&self, pattern: &Pattern, placement: Placement) -> Vec<Page> {
        let Placement { candidate, premise } = placement;
        let mut pages = self.reasons(pattern, &[]);
        // A direct step is told without marks, so the values that stand in for them are lit.
        let premises = pattern.premises(self.grid.layout()).into_iter();
        let blockers =
            premises.filter(|&each| self.is_plain(each)).flat_map(|each| self.blockers(each));
        if let Some(first) = pages.pop() {
            pages.push(first.caused_by(blockers));
        }
        let last = match (pattern, premise.slot) {
            (Pattern::Trial, _) => self.trial(candidate),

            (_, Slot::Cell(_)) => self.naked_single(placement),
            (_, Slot::House(house, _)) if self.grid.vacant(house).is_single() => {
                self.last_cell(house, candidate)
            }
            (_, Slot::House(house, _)) => self.hidden_single(house, placement),
        };
        pages.push(last.changing([candidate.cell]));
        pages
    }

    fn trial(&self, candidate: Candidate) -> Page {
        let (cell, digit) = self.voice.parts(candidate);
        let options = self.voice.digits(self.grid.digits(candidate.cell), "or");
        Page::new(format!(
            "No technique found a way to fill a cell, so this value comes from trial: {cell} \
             could be {options}, and only {digit} leads to a solution."
        ))
    }

    fn last_cell(&self, house: House, candidate: Candidate) -> Page {
        let (cell, digit) = self.voice.parts(candidate);
        let name = capital(&self.voice.house(house));
        Page::new(format!(
            "{name} has one empty cell and lacks only {digit}, so {cell} is {digit}."
        ))
        .within([house])
        .caused_by(self.voice.shape.cells_of(house))
    }

    fn naked_single(&self, Placement { candidate, premise }: Placement) -> Page {
        let (cell, digit) = self.voice.parts(candidate);
        if !self.is_plain(premise) {
            let gone = self.crossed_out(premise).map(|mark| mark.digit).collect();
            let text = format!(
                "With {} gone from its pencil marks, {cell} has only {digit} left. So {cell} is \
                 {digit}.",
                self.voice.digits(gone, "and")
            );
            return Page::new(text).tracing(Role::Cause, [candidate]);
        }
        let text = format!(
            "Between them, the row, column and box of {cell} already hold every value except \
             {digit}. So {cell} is {digit}."
        );
        Page::new(text)
            .within(self.voice.shape.houses_of(candidate.cell))
            .caused_by(self.blockers(premise))
    }

    fn hidden_single(&self, house: House, Placement { candidate, premise }: Placement) -> Page {
        let (cell, digit) = self.voice.parts(candidate);
        let name = self.voice.house(house);
        let mut ruled_out = self.marks(premise);
        ruled_out.retain(|&mark| mark != candidate);
        let blockers = if self.is_plain(premise) { self.blockers(premise) } else { Vec::new() };
        let by_blockers = match blockers.len() {
            1 => format!("the {digit} at {} rules", self.voice.cell(blockers[0])),
            2..=LONGEST_LIST => {
                format!("the {digit}s at {} rule", self.voice.cells(blockers.clone(), "and"))
            }
            _ => format!("the {digit}s already on the board rule"),
        };
        let cells = self.voice.cells(ruled_out.iter().map(|mark| mark.cell), "or");
        let text = match (ruled_out.is_empty(), blockers.is_empty()) {
            (true, true) => format!(
                "{} must have its {digit} somewhere. With {digit} removed from {}, one cell is left \
                 for it. So {cell} is {digit}.",
                capital(&name),
                self.voice.cells(self.crossed_out(premise).map(|mark| mark.cell), "and")
            ),
            (true, false) => format!(
                "{} must have its {digit} somewhere, and {by_blockers} out all its empty cells \
                 but one. So {cell} is {digit}.",
                capital(&name)
            ),
            (false, true) => format!(
                "So {digit} cannot go in {cells}. That leaves it one place in {name}: {cell} is \
                 {digit}."
            ),
            (false, false) => format!(
                "So {digit} cannot go in {cells}, and {by_blockers} out the rest of {name} but \
                 for one cell: {cell} is {digit}."
            ),
        };
        Page::new(text)
            .within([house])
            .caused_by(blockers)
            .tracing(Role::Removed, ruled_out)
            .tracing(Role::Cause, (!self.is_plain(premise)).then_some(candidate))
    }

    /// The candidates of empty cells that `premise` takes to be ruled out.
    fn denied(&self, Premise { slot, options }: Premise) -> impl Iterator<Item = Candidate> {
        let others = options.complement(self.voice.shape.side());
        let candidates = self.grid.layout().candidates(slot, others);
        candidates.filter(|candidate| self.board.get(candidate.cell).is_none())
    }

    /// Those of them that no value on the board rules out, so that only the marks show it.
    fn crossed_out(&self, premise: Premise) -> impl Iterator<Item = Candidate> {
        self.denied(premise)
            .filter(|each| self.board.rivals(each.cell, each.digit).next().is_none())
    }

    /// Whether the values on the board show `premise` to be true, with no pencil marks.
    pub(super) fn is_plain(&self, premise: Premise) -> bool {
        self.crossed_out(premise).next().is_none()
    }

    /// A few filled cells that between them rule out all that `premise` denies.
    fn blockers(&self, premise: Premise) -> Vec<Cell> {
        let rivals = |denied: Candidate| self.board.rivals(denied.cell, denied.digit).collect();
        let mut open: Vec<Vec<Cell>> = self.denied(premise).map(rivals).collect();
        let mut blockers = Vec::new();
        let reach = |open: &[Vec<Cell>], cell| open.iter().filter(|by| by.contains(&cell)).count();
        // The cells with the fewest blockers go first, as their blockers are needed in any case.
        open.sort_by_key(|by| std::cmp::Reverse(by.len()));
        while let Some(by) = open.pop() {
            if let Some(best) = by.into_iter().max_by_key(|&cell| reach(&open, cell)) {
                open.retain(|by| !by.contains(&best));
                blockers.push(best);
            }
        }
        blockers
    }
}
