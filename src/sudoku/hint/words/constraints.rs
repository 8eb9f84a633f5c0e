//! The words for what a constraint rules out, and for a peer that some cells share.

use super::wording::in_words;
use super::{Narrator, cells_of};
use crate::english::capitalised;
use crate::sudoku::hint::Page;
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::family::{Limit, SharedPeer};
use crate::sudoku::{Cell, PeerRule};

impl Narrator<'_> {
    pub(super) fn limit(&self, Limit { constraint, grounds, .. }: &Limit) -> Page {
        let wording = self.wording;
        let known = |&cell: &Cell| match self.board.get(cell) {
            Some(digit) => format!("{} is {}", wording.cell(cell), wording.digit(digit)),
            None => {
                let digits = wording.digits(self.candidates.digits(cell), "or");
                format!("{} can only be {digits}", wording.cell(cell))
            }
        };
        let mut facts = vec![format!("It has {} cells", in_words(constraint.cells().len()))];
        facts.extend(grounds.iter().map(known));
        let given = facts.join(", and ");
        let (name, reason) = (wording.constraint(constraint), constraint.definition().reason);
        let lit = if grounds.is_empty() { constraint.cells() } else { grounds };
        Page::new(format!("Look at {name}: {reason}. {given}.")).caused_by(lit.iter().copied())
    }

    /// `marks` are the places that are left.
    pub(super) fn shared_peer(
        &self,
        SharedPeer { house, digit, .. }: SharedPeer,
        marks: &[Candidate],
        removed: &[Candidate],
    ) -> Page {
        let wording = self.wording;
        let mut text = format!(
            "{} must have its {} in {}. {}",
            capitalised(&wording.house(house)),
            wording.digit(digit),
            wording.cells(cells_of(marks), "or"),
            wording.seen_by_all(marks.len(), digit)
        );
        // Peers in a house are plain to see, so only one that a constraint adds is pointed out.
        if let Some(lost) = removed.first() {
            for place in cells_of(marks) {
                if let Some(PeerRule::Constraint(kind)) = self.rules().peer_rule(place, lost.cell) {
                    let (from, to) = (wording.cell(place), wording.cell(lost.cell));
                    text += &format!(" {from} sees {to}, {}.", kind.definition().peer_phrase);
                    break;
                }
            }
        }
        Page::new(text).within([house])
    }
}
