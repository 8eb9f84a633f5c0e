//! Which moves the rules forbid, and how to tell the player why.

use super::{Game, Move};
use crate::english::{capitalised, list};
use crate::sudoku::{Breach, Cage, Cell, Digit, DigitSet, Notation, PeerRule, RulesError, Shape};

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Clue(Cell),
    /// Marks were to go in a cell that has a value.
    Filled(Cell),
    /// Peers hold `digit` already: each with the rule that makes it a peer.
    Clash {
        digit: Digit,
        rivals: Vec<(Cell, PeerRule)>,
    },
    /// The cage could not make its sum with these values.
    Sum(Cage, DigitSet),
    Constraint(Breach),
    /// The outline of a cage or a region is impossible.
    Rules(RulesError),
    GivenUp,
}

impl Refusal {
    /// The reason, as a sentence or two.
    pub(crate) fn explain(&self, shape: Shape, notation: Notation) -> String {
        match self {
            Self::Clue(cell) => format!("{} is a clue, and clues are fixed.", notation.cell(*cell)),
            Self::Filled(cell) => {
                format!("{} has a value. Erase it to make room for marks.", notation.cell(*cell))
            }
            Self::Clash { digit, rivals } => {
                let place = |&(cell, rule): &(Cell, PeerRule)| {
                    format!("{} at {}", notation.whereabouts(rule), notation.cell(cell))
                };
                let places: Vec<String> = rivals.iter().map(place).collect();
                format!("{} is already {}.", shape.spell(*digit), places.join(", and "))
            }
            Self::Sum(cage, values) => {
                let name = capitalised(&notation.cage(cage));
                let terms: Vec<String> = values.iter().map(|digit| shape.spell(digit)).collect();
                if values.len() == cage.cells().len() {
                    format!("{name} would add up to {}.", values.total())
                } else {
                    format!("{name} cannot make its sum with {} in it.", list(terms, "and"))
                }
            }
            Self::Constraint(breach) => notation.breach(breach, shape),
            Self::Rules(cause) => capitalised(&format!("{cause}.")),
            Self::GivenUp => "This game was given up.".to_owned(),
        }
    }

    /// The cells that already hold the refused value, or whose sum or constraint it spoils.
    pub(crate) fn rival_cells(&self) -> Vec<Cell> {
        match self {
            Self::Clash { rivals, .. } => rivals.iter().map(|&(cell, _)| cell).collect(),
            Self::Sum(cage, _) => cage.cells().to_vec(),
            Self::Constraint(breach) => breach.constraint.cells().to_vec(),
            Self::Clue(_) | Self::Filled(_) | Self::Rules(_) | Self::GivenUp => Vec::new(),
        }
    }
}

impl Game {
    pub(super) fn check_allowed(&self, next: &Move) -> Result<(), Refusal> {
        match *next {
            Move::Restart | Move::GiveUp => Ok(()),
            _ if self.is_given_up() => Err(Refusal::GivenUp),
            Move::Enter(cell, _) | Move::Erase(cell) | Move::Write(cell, ..)
                if self.start.is_clue(cell) =>
            {
                Err(Refusal::Clue(cell))
            }
            // An imported entry may clash already, and repeating it does no harm.
            Move::Enter(..) if self.repeats_entry(next) => Ok(()),
            // A refused clue would shift all that are typed after it. The clash shows on the board.
            Move::Enter(..) if self.is_draft => Ok(()),
            Move::Enter(cell, digit) => self
                .check_no_clash(cell, digit)
                .and_then(|()| self.check_breaks_nothing(cell, digit)),
            Move::Outline(ref cage) => self.check_outline(cage),
            Move::Write(cell, ..) if self.board().get(cell).is_some() => Err(Refusal::Filled(cell)),
            Move::Together(ref parts) => {
                for part in parts {
                    self.check_allowed(part)?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn check_breaks_nothing(&self, cell: Cell, digit: Digit) -> Result<(), Refusal> {
        let mut after = self.board().clone();
        after.set(cell, Some(digit));
        if let Some(cage) = after.broken_cages().find(|cage| cage.cells().contains(&cell)) {
            return Err(Refusal::Sum(cage.clone(), after.values_in(cage)));
        }
        self.board().breach(cell, digit).map_or(Ok(()), |breach| Err(Refusal::Constraint(breach)))
    }

    fn check_no_clash(&self, cell: Cell, digit: Digit) -> Result<(), Refusal> {
        let with_rule = |rival| Some((rival, self.board().rules().peer_rule(cell, rival)?));
        let rivals: Vec<_> = self.board().rivals(cell, digit).filter_map(with_rule).collect();
        if rivals.is_empty() { Ok(()) } else { Err(Refusal::Clash { digit, rivals }) }
    }
}
