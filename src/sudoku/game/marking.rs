//! Which move it is to mark, strike, colour or erase some cells, given what they show.
//!
//! Each acts on all the cells alike. What all of them have already is taken away, and otherwise it
//! is added where it is missing.

use std::collections::BTreeMap;

use super::Move;
use crate::sudoku::{Cell, Colour, Digit, DigitSet, MarkKind, Worksheet};

impl Worksheet {
    /// The same worksheet, with all the options in each cell that has no centre marks.
    pub(super) fn with_automatic_marks(&self) -> Self {
        let mut marked = self.clone();
        marked.mark_all();
        marked
    }

    /// `next`, which was worked out on `seen`. Automatic marks that it changes are written in first.
    pub(crate) fn writing_in_before(&self, next: &Move, seen: &Self) -> Move {
        let mut moves = Vec::new();
        for part in next.parts() {
            if let Move::Write(cell, MarkKind::Centre, _) | Move::RubOut(cell, MarkKind::Centre, _) =
                *part
                && seen.has_centre_marks(cell)
                && !self.has_centre_marks(cell)
            {
                moves.push(Move::WriteIn(cell));
            }
            moves.push(part.clone());
        }
        Move::together(moves)
    }

    /// Toggles the mark `digit`. Among several cells, those that cannot hold it are passed over.
    pub(crate) fn toggling_mark(&self, cells: &[Cell], kind: MarkKind, digit: Digit) -> Move {
        let shows_it = |cell: Cell| self.marks(cell, kind).contains(digit);
        let can_hold_it =
            |cell: Cell| cells.len() == 1 || self.board().options(cell).contains(digit);
        let mut wanting = cells.to_vec();
        wanting.retain(|&cell| !shows_it(cell) && can_hold_it(cell));
        let moves = if wanting.is_empty() {
            let having = cells.iter().filter(|&&cell| shows_it(cell));
            having.map(|&cell| Move::RubOut(cell, kind, digit)).collect()
        } else {
            wanting.iter().map(|&cell| Move::Write(cell, kind, digit)).collect()
        };
        Move::together(moves)
    }

    /// Takes the marks of `digit` away wherever they show, and adds none.
    pub(crate) fn striking(&self, cells: &[Cell], digit: Digit) -> Move {
        let mut moves = Vec::new();
        for &cell in cells {
            for kind in [MarkKind::Centre, MarkKind::Corner] {
                if self.marks(cell, kind).contains(digit) {
                    moves.push(Move::RubOut(cell, kind, digit));
                }
            }
        }
        Move::together(moves)
    }

    /// Strikes a combination of the cage of `cell`, with the centre marks that no other one allows.
    /// One that is struck already comes back.
    pub(crate) fn striking_combination(&self, cell: Cell, set: DigitSet) -> Move {
        let mut moves = vec![Move::StrikeCombination(cell, set)];
        if let Some(cage) = self.rules().cage_of(cell).filter(|cage| !self.is_struck(cage, set)) {
            let mut others = self.combinations(cage);
            others.retain(|&other| other != set && !self.is_struck(cage, other));
            let allowed: DigitSet = others.iter().flat_map(|other| other.iter()).collect();
            for &member in cage.cells() {
                let marks = self.marks(member, MarkKind::Centre);
                // A cell with no mark left would allow every value again.
                if !(marks & allowed).is_empty() {
                    let dead = ((marks & set) - allowed).iter();
                    moves.extend(dead.map(|digit| Move::RubOut(member, MarkKind::Centre, digit)));
                }
            }
        }
        Move::together(moves)
    }

    /// The moves that make a hint's `removals` show. A cell with no centre marks allows every option,
    /// so one that would be left with none gets all the others.
    pub(super) fn ruling_out(&self, removals: &[(Cell, Digit)]) -> Vec<Move> {
        let mut by_cell: BTreeMap<Cell, DigitSet> = BTreeMap::new();
        for &(cell, digit) in removals {
            let digits = by_cell.entry(cell).or_default();
            *digits = digits.with(digit);
        }
        let mut moves = Vec::new();
        for (cell, digits) in by_cell {
            if (self.marks(cell, MarkKind::Centre) - digits).is_empty() {
                moves.push(Move::WriteIn(cell));
            }
            for digit in digits.iter() {
                moves.push(Move::RubOut(cell, MarkKind::Centre, digit));
                if self.marks(cell, MarkKind::Corner).contains(digit) {
                    moves.push(Move::RubOut(cell, MarkKind::Corner, digit));
                }
            }
        }
        moves
    }

    /// An entry, made as one with the `removals` that led to it.
    pub(crate) fn entering_after(
        &self,
        removals: &[(Cell, Digit)],
        cell: Cell,
        digit: Digit,
    ) -> Move {
        let mut moves = self.ruling_out(removals);
        // The entry comes last, since a mark that it hides could no longer be rubbed out.
        moves.push(Move::Enter(cell, digit));
        Move::together(moves)
    }

    /// Toggles the colour of the cells.
    pub(crate) fn painting(&self, cells: &[Cell], colour: Colour) -> Move {
        let all_have_it = cells.iter().all(|&cell| self.colour(cell) == Some(colour));
        let wanted = if all_have_it { None } else { Some(colour) };
        Move::together(cells.iter().map(|&cell| Move::Paint(cell, wanted)).collect())
    }

    /// Toggles the colour of the mark `digit`, wherever it shows. `None` takes any colour off.
    pub(crate) fn painting_mark(
        &self,
        cells: &[Cell],
        digit: Digit,
        colour: Option<Colour>,
    ) -> Move {
        let mut marked = cells.to_vec();
        marked.retain(|&cell| self.all_marks(cell).contains(digit));
        let all_have_it = marked.iter().all(|&cell| self.mark_colour(cell, digit) == colour);
        let wanted = if all_have_it { None } else { colour };
        Move::together(marked.iter().map(|&cell| Move::PaintMark(cell, digit, wanted)).collect())
    }

    /// Takes the colours off the cells and their marks.
    pub(crate) fn unpainting(&self, cells: &[Cell]) -> Move {
        let mut moves = Vec::new();
        for &cell in cells {
            if self.colour(cell).is_some() {
                moves.push(Move::Paint(cell, None));
            }
            for digit in self.shape().digits().iter() {
                if self.mark_colour(cell, digit).is_some() {
                    moves.push(Move::PaintMark(cell, digit, None));
                }
            }
        }
        Move::together(moves)
    }

    /// Erases the topmost thing that any of the cells has: entries, else marks, else colours.
    pub(crate) fn erasing(&self, cells: &[Cell]) -> Move {
        let mut entries = Vec::new();
        let mut marks = Vec::new();
        let mut colours = Vec::new();
        for &cell in cells {
            if self.board().get(cell).is_some() && !self.is_clue(cell) {
                entries.push(Move::Erase(cell));
            } else if !(self.all_marks(cell) | self.ruled_out(cell)).is_empty() {
                marks.push(Move::ClearMarks(cell));
            } else if self.colour(cell).is_some() {
                colours.push(Move::Paint(cell, None));
            }
        }
        match ([entries, marks, colours].into_iter().find(|layer| !layer.is_empty()), cells) {
            (Some(topmost), _) => Move::together(topmost),
            // If it is a clue, this is refused with the reason.
            (None, &[only]) => Move::Erase(only),
            (None, _) => Move::Together(Vec::new()),
        }
    }
}
