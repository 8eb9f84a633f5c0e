//! A game of sudoku: its start, and the moves made since.
//!
//! The worksheet is always the start with the moves replayed on it, so undo needs no inverse moves,
//! and saving needs only the list. Every rule of play is here or in a module below: the full screen
//! and the line dialog only turn input into a [`Move`], and show what came of it.

mod assistance;
mod checkpoint;
mod journal;
mod marking;
mod moves;
mod notice;
mod outlining;
mod record;
mod refusal;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub(crate) use assistance::{Assistance, Mistakes};
pub(crate) use journal::Event;
use journal::Journal;
pub(crate) use moves::Move;
use moves::State;
pub(crate) use record::{CellRecord, SudokuRecord, Version1Record, Version2Record, restore_digit};
pub(crate) use refusal::Refusal;

use super::{Board, Cell, Digit, Hint, Level, Position, Remedy, Shape, Variants, Worksheet};
use crate::timeline::Timeline;

/// A puzzle being played, or being typed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    start: Position,
    timeline: Timeline<Move>,
    journal: Journal,
    state: State,
    is_draft: bool,
    /// Whether it is the draft of a killer, which its rules cannot tell before the first cage.
    takes_cages: bool,
    /// Known once the puzzle has been graded.
    pub(crate) level: Option<Level>,
    pub(crate) assistance: Assistance,
}

impl Game {
    pub(crate) fn new(start: Position) -> Self {
        Self {
            state: State::new(&start),
            start,
            timeline: Timeline::default(),
            journal: Journal::default(),
            is_draft: false,
            takes_cages: false,
            level: None,
            assistance: Assistance::default(),
        }
    }

    /// A game whose level is known from the start, as that of a generated puzzle is.
    pub(crate) fn at_level(puzzle: Board, level: Level) -> Self {
        Self { level: Some(level), ..Self::new(Position::new(puzzle)) }
    }

    /// A game for a board that shows no marks. Any that came with `start` are dropped, so that no
    /// hint passes over a removal that the player never saw.
    pub(crate) fn without_marks(start: &Position) -> Self {
        let mut unmarked = Position::new(start.clues().clone());
        for (cell, digit) in start.entries() {
            unmarked.set_entry(cell, Some(digit));
        }
        Self::new(unmarked)
    }

    /// A blank grid whose entries are to become the clues of another game.
    #[cfg(test)]
    pub(crate) fn draft(shape: Shape) -> Self {
        Self::draft_of(None, shape)
    }

    /// Whether the game has no level yet, and could have one. A draft cannot: it may still change.
    pub(crate) fn lacks_level(&self) -> bool {
        self.level.is_none() && !self.is_draft
    }

    /// Whether nothing is lost by dropping this game for `next`: it is the draft of that puzzle, or
    /// an untouched copy.
    pub(crate) fn is_superseded_by(&self, next: &Self) -> bool {
        let is_copy = self.start == next.start || self.has_bare_start();
        if self.is_draft {
            return self.locked().puzzle() == next.puzzle();
        }
        self.puzzle() == next.puzzle() && is_copy && !self.is_touched()
    }

    /// Whether a player who opens `wanted` means this unfinished game. A file with other entries or
    /// marks in it is another game of the same puzzle.
    pub(crate) fn is_unfinished_copy_of(&self, wanted: &Self) -> bool {
        let is_same_start = wanted.start == self.start
            || wanted.has_bare_start() && wanted.puzzle() == self.puzzle() && self.is_touched();
        is_same_start && !self.is_over() && !self.is_draft && !wanted.is_draft
    }

    /// Whether the game came with nothing but its clues.
    fn has_bare_start(&self) -> bool {
        self.start.entries().next().is_none() && !self.start.has_marks()
    }

    pub(crate) fn is_draft(&self) -> bool {
        self.is_draft
    }

    pub(crate) fn shape(&self) -> Shape {
        self.start.shape()
    }

    pub(crate) fn variants(&self) -> Variants {
        self.outlines()
            .map_or(self.board().rules().variants(), |variant| Variants::from_iter([variant]))
    }

    pub(crate) fn sheet(&self) -> &Worksheet {
        &self.state.sheet
    }

    /// The worksheet with automatic marks, which are worked out when wanted and never stored. A
    /// draft gets none, as it is not being solved.
    pub(crate) fn sheet_with_automatic_marks(&self) -> Cow<'_, Worksheet> {
        if self.is_draft {
            Cow::Borrowed(self.sheet())
        } else {
            Cow::Owned(self.sheet().with_automatic_marks())
        }
    }

    pub(crate) fn board(&self) -> &Board {
        self.sheet().board()
    }

    /// The puzzle to solve: the clues, or what a draft has so far.
    pub(crate) fn puzzle(&self) -> &Board {
        if self.is_draft { self.board() } else { self.start.clues() }
    }

    /// Whether any move has been made, even one since taken back.
    pub(crate) fn is_touched(&self) -> bool {
        !self.timeline.is_empty()
    }

    pub(crate) fn is_solved(&self) -> bool {
        !self.is_draft && self.board().is_solved()
    }

    pub(crate) fn is_given_up(&self) -> bool {
        self.state.is_given_up
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_given_up() || self.is_solved()
    }

    /// How many cells the player has filled.
    pub(crate) fn entry_count(&self) -> usize {
        self.sheet().entries().count()
    }

    /// How many cells have no clue.
    pub(crate) fn blank_count(&self) -> usize {
        self.start.clues().empty_cells().count()
    }

    /// How many times `digit` has yet to be placed.
    pub(crate) fn left_to_place(&self, digit: Digit) -> usize {
        let placed = self.board().values().iter().filter(|&&value| value == Some(digit)).count();
        self.shape().side().saturating_sub(placed)
    }

    /// The value that giving up shows in `cell`: the true one, where it is missing or wrong.
    pub(crate) fn revealed_value(&self, cell: Cell, solution: &Board) -> Option<Digit> {
        if !self.is_given_up() {
            return None;
        }
        solution.get(cell).filter(|&truth| self.board().get(cell) != Some(truth))
    }

    /// Makes a move, and tells whether it changed anything. One that did not is not recorded.
    pub(crate) fn play(&mut self, next: Move) -> Result<bool, Refusal> {
        self.check_allowed(&next)?;
        // Applied again, the value would hide marks that were written since it was entered.
        if self.repeats_entry(&next) {
            return Ok(false);
        }
        let before = self.state.clone();
        self.state.apply(&next, &self.start);
        let has_changed = self.state != before;
        if has_changed {
            self.journal.events.push(Event::Move(next.clone()));
            self.timeline.push(next);
        }
        Ok(has_changed)
    }

    /// Takes back the last move and returns it.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        let undone = self.timeline.undo()?.clone();
        self.journal.events.push(Event::Undo);
        self.replay();
        Some(undone)
    }

    /// Makes the last move taken back again and returns it.
    pub(crate) fn redo(&mut self) -> Option<Move> {
        let redone = self.timeline.redo()?.clone();
        self.journal.events.push(Event::Redo);
        self.state.apply(&redone, &self.start);
        Some(redone)
    }

    fn replay(&mut self) {
        self.state = State::new(&self.start);
        for played in self.timeline.played() {
            self.state.apply(played, &self.start);
        }
    }

    /// Whether `next` enters the value that its cell already has.
    fn repeats_entry(&self, next: &Move) -> bool {
        matches!(*next, Move::Enter(cell, digit) if self.board().get(cell) == Some(digit))
    }
}

impl Hint {
    /// The move that carries the hint out on `sheet`, if it vouches for one.
    pub(crate) fn as_move(&self, sheet: &Worksheet) -> Option<Move> {
        Some(match self.remedy.as_ref()? {
            Remedy::Place(digit) => sheet.entering_after(&self.removed_first, self.cell, *digit),
            Remedy::Erase => Move::Erase(self.cell),
            Remedy::RuleOut(marks) => {
                Move::together(sheet.ruling_out(&[&self.removed_first[..], marks].concat()))
            }
        })
    }
}
