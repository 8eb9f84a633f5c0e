//! A game of sudoku: its start, and the moves made since.

mod notice;
mod record;
#[cfg(test)]
mod tests;

pub(crate) use record::Record;

use super::{Board, Cell, Digit, DigitSet, House, Level, Notation, Position, Shape};
use crate::timeline::Timeline;

/// Something that the player does, and can take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// Writes a value, and clears it from the marks of the cell's peers.
    Enter(Cell, Digit),
    /// Clears a cell of its value or its marks.
    Erase(Cell),
    /// Replaces a cell's marks.
    Mark(Cell, DigitSet),
    /// Marks every empty cell with all of its options.
    MarkAll,
    Restart,
    GiveUp,
}

impl Move {
    /// The one cell that the move is about.
    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::Enter(cell, _) | Self::Erase(cell) | Self::Mark(cell, _) => Some(cell),
            Self::MarkAll | Self::Restart | Self::GiveUp => None,
        }
    }
}

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Clue(Cell),
    /// Marks were to go in a cell that has a value.
    Filled(Cell),
    /// Peers hold `digit` already: each with the house that it shares with the cell.
    Clash {
        digit: Digit,
        rivals: Vec<(Cell, House)>,
    },
    GivenUp,
}

impl Refusal {
    pub(crate) fn explain(&self, shape: Shape, notation: Notation) -> String {
        match self {
            Self::Clue(cell) => format!("{} is a clue, and clues are fixed.", notation.cell(*cell)),
            Self::Filled(cell) => {
                format!("{} has a value. Erase it to make room for marks.", notation.cell(*cell))
            }
            Self::Clash { digit, rivals } => {
                let place = |&(cell, house)| {
                    format!("in {} at {}", notation.house(house), notation.cell(cell))
                };
                let places: Vec<String> = rivals.iter().map(place).collect();
                format!("{} is already {}.", shape.spell(*digit), places.join(", and "))
            }
            Self::GivenUp => "This game was given up.".to_owned(),
        }
    }
}

/// What the moves have made of the start.
#[derive(Clone, Debug, PartialEq, Eq)]
struct State {
    position: Position,
    given_up: bool,
}

impl State {
    fn new(start: &Position) -> Self {
        Self { position: start.clone(), given_up: false }
    }

    fn apply(&mut self, next: Move, start: &Position) {
        let position = &mut self.position;
        match next {
            Move::Enter(cell, digit) => {
                position.set_entry(cell, Some(digit));
                for peer in position.shape().peers(cell) {
                    position.set_marks(peer, position.marks(peer).without(digit));
                }
            }
            Move::Erase(cell) => position.set_entry(cell, None),
            Move::Mark(cell, marks) => position.set_marks(cell, marks),
            Move::MarkAll => {
                for cell in position.shape().cells() {
                    position.set_marks(cell, position.board().options(cell));
                }
            }
            Move::Restart => *self = Self::new(start),
            Move::GiveUp => self.given_up = true,
        }
    }
}

/// The help that a player has had. Undo does not take it back. It is stored under these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Assistance {
    pub(crate) hints: u32,
    /// How often the entries were compared with the solution.
    pub(crate) checks: u32,
}

/// A puzzle being played, or being typed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    start: Position,
    timeline: Timeline<Move>,
    state: State,
    is_draft: bool,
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
            is_draft: false,
            level: None,
            assistance: Assistance::default(),
        }
    }

    /// A blank grid whose entries are to become the clues of another game.
    pub(crate) fn draft(shape: Shape) -> Self {
        Self { is_draft: true, ..Self::new(Position::new(Board::empty(shape))) }
    }

    pub(crate) fn is_draft(&self) -> bool {
        self.is_draft
    }

    pub(crate) fn shape(&self) -> Shape {
        self.start.shape()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.state.position
    }

    pub(crate) fn board(&self) -> &Board {
        self.position().board()
    }

    /// The puzzle to solve: the clues, or what a draft has so far.
    pub(crate) fn puzzle(&self) -> &Board {
        if self.is_draft { self.board() } else { self.start.clues() }
    }

    /// Whether any move has been made, even one since taken back.
    pub(crate) fn is_touched(&self) -> bool {
        self.timeline != Timeline::default()
    }

    /// Whether the player had help, or a head start from an imported game.
    pub(crate) fn is_assisted(&self) -> bool {
        self.assistance != Assistance::default() || self.start.entries().next().is_some()
    }

    pub(crate) fn is_solved(&self) -> bool {
        !self.is_draft && self.board().is_solved()
    }

    pub(crate) fn is_given_up(&self) -> bool {
        self.state.given_up
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_given_up() || self.is_solved()
    }

    /// How many of the cells without a clue are filled, and how many there are.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.position().entries().count(), self.start.clues().empty_cells().count())
    }

    /// How many times `digit` has yet to be placed.
    pub(crate) fn left(&self, digit: Digit) -> usize {
        let placed = self.board().values().iter().filter(|&&value| value == Some(digit)).count();
        self.shape().side().saturating_sub(placed)
    }

    /// The cells whose entries differ from `solution`.
    pub(crate) fn mistakes(&self, solution: &Board) -> Vec<Cell> {
        self.position().wrong_entries(solution).map(|(cell, _)| cell).collect()
    }

    /// Makes a move, and tells whether it changed anything. One that did not is not recorded.
    pub(crate) fn play(&mut self, next: Move) -> Result<bool, Refusal> {
        if let Move::Enter(cell, digit) = next
            && self.check_cell(cell).is_ok()
            && self.board().get(cell) == Some(digit)
        {
            return Ok(false);
        }
        self.check(next)?;
        let before = self.state.clone();
        self.state.apply(next, &self.start);
        let changed = self.state != before;
        if changed {
            self.timeline.push(next);
        }
        Ok(changed)
    }

    /// Takes back the last move and returns it.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        let undone = *self.timeline.undo()?;
        self.replay();
        Some(undone)
    }

    /// Makes the last move taken back again and returns it.
    pub(crate) fn redo(&mut self) -> Option<Move> {
        let redone = *self.timeline.redo()?;
        self.state.apply(redone, &self.start);
        Some(redone)
    }

    fn replay(&mut self) {
        self.state = State::new(&self.start);
        for &played in self.timeline.played() {
            self.state.apply(played, &self.start);
        }
    }

    fn check(&self, next: Move) -> Result<(), Refusal> {
        match next {
            Move::Enter(cell, digit) => self.check_cell(cell).and(self.check_value(cell, digit)),
            Move::Erase(cell) => self.check_cell(cell),
            Move::Mark(cell, _) => {
                self.check_cell(cell)?;
                self.board().get(cell).map_or(Ok(()), |_| Err(Refusal::Filled(cell)))
            }
            Move::MarkAll if self.is_given_up() => Err(Refusal::GivenUp),
            Move::MarkAll | Move::Restart | Move::GiveUp => Ok(()),
        }
    }

    fn check_cell(&self, cell: Cell) -> Result<(), Refusal> {
        if self.is_given_up() {
            Err(Refusal::GivenUp)
        } else if self.start.is_clue(cell) {
            Err(Refusal::Clue(cell))
        } else {
            Ok(())
        }
    }

    fn check_value(&self, cell: Cell, digit: Digit) -> Result<(), Refusal> {
        let with_house = |rival| Some((rival, self.shape().shared_house(cell, rival)?));
        let rivals: Vec<_> = self.board().rivals(cell, digit).filter_map(with_house).collect();
        if rivals.is_empty() { Ok(()) } else { Err(Refusal::Clash { digit, rivals }) }
    }
}
