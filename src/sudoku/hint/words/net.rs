//! The words for a constraint net, one consequence a page.

use super::constraints::MOST_GROUNDS;
use super::wording::in_words;
use super::{Narrator, cells_of};
use crate::english::agree;
use crate::sudoku::hint::{Page, Role};
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::family::{Clue, Consequence, Net, Reason};
use crate::sudoku::{Cell, DigitSet, PeerRule};

impl Narrator<'_> {
    pub(super) fn net_in_brief(&self, net: &Net) -> Option<Page> {
        let dead_end = match &net.consequences.last()?.reason {
            Reason::Supposed => return None,
            Reason::Slot(link) => self.dead_end(link.slot),
            Reason::Clue(clue, _) => format!("no way to fill {}", self.clue_name(*clue)),
        };
        let count = net.consequences.len() - 1;
        Some(Page::new(format!(
            "Suppose {}. In {} {}, that leaves {dead_end}.",
            self.wording.is(&[net.supposed]),
            in_words(count),
            agree(count, "step", "steps")
        )))
    }

    /// Each page keeps the lights of those before it, as it may rest on any of them.
    pub(super) fn net(&self, Net { supposed, consequences, .. }: &Net) -> Vec<Page> {
        let mut so_far = Page::default();
        let mut pages = Vec::new();
        for Consequence { reason, lost } in consequences {
            let (on, house, causes) = match reason {
                Reason::Supposed => (vec![*supposed], None, vec![supposed.cell]),
                Reason::Slot(link) => {
                    (link.on.clone(), link.slot.house(), cells_of(&link.on).collect())
                }
                Reason::Clue(clue, _) => (Vec::new(), None, clue.cells(self.rules()).to_vec()),
            };
            let text = match reason {
                Reason::Supposed => {
                    format!("Suppose {}.{}", self.wording.is(&on), self.loss(&on, lost))
                }
                Reason::Slot(link) => {
                    format!("Now {}{}", self.what_is_lost_and_left(link), self.loss(&on, lost))
                }
                Reason::Clue(clue, known) => self.loss_by_clue(*clue, known, lost),
            };
            so_far = so_far.with_marks(Role::Off, lost.iter().copied());
            if let [value] = on[..] {
                so_far = so_far.with_marks(Role::On, [value]);
            }
            pages
                .push(so_far.saying(text).within(house).caused_by(causes).changing(cells_of(lost)));
        }
        pages.push(so_far.saying(self.refuted(*supposed)));
        pages
    }

    /// A sentence to follow another, on what is `lost` if one of `on` is true. A value plainly rules
    /// out the others of its own cell, so that goes unsaid.
    fn loss(&self, on: &[Candidate], lost: &[Candidate]) -> String {
        let mut lost = lost.to_vec();
        lost.retain(|each| cells_of(on).any(|cell| cell != each.cell));
        if lost.is_empty() {
            return String::new();
        }
        let mut pairs = lost.iter().flat_map(|&each| on.iter().map(move |&truth| (truth, each)));
        let subject = match pairs.find_map(|(truth, each)| self.rule_between(truth, each)) {
            Some(noun) => format!("With the {noun}, that"),
            None => "That".to_owned(),
        };
        format!(" {subject} rules out {}.", self.wording.marks(&lost, "at"))
    }

    /// The rule by which two candidates exclude each other, unless that is a house.
    fn rule_between(&self, one: Candidate, other: Candidate) -> Option<&'static str> {
        if let Some(relation) = self.relation_against(one, other) {
            return Some(relation.constraint.definition().noun);
        }
        match self.rules().peer_rule(one.cell, other.cell)? {
            PeerRule::House(_) => None,
            PeerRule::Cage => Some("cage"),
            PeerRule::Constraint(kind) => Some(kind.definition().noun),
        }
    }

    fn loss_by_clue(&self, clue: Clue, known: &[(Cell, DigitSet)], lost: &[Candidate]) -> String {
        let (wording, mut known) = (self.wording, known.to_vec());
        // A short line or cage is told whole. In a pair, one cell says all.
        let cells = clue.cells(self.rules());
        if (3..=MOST_GROUNDS).contains(&cells.len()) {
            let told = |&cell: &Cell| {
                let as_marked =
                    self.board.get(cell).map_or(self.candidates.digits(cell), DigitSet::only);
                known.iter().copied().find(|&(other, _)| other == cell).unwrap_or((cell, as_marked))
            };
            known = cells.iter().map(told).collect();
        }
        let fact = |&(cell, digits): &(Cell, DigitSet)| {
            let verb = if digits.len() == 1 { "is" } else { "can only be" };
            format!("{} {verb} {}", wording.cell(cell), wording.digits(digits, "or"))
        };
        let opening = match known[..] {
            [] => "Now".to_owned(),
            _ => format!("Now {}. So", Vec::from_iter(known.iter().map(fact)).join("; ")),
        };
        let outcome = match lost {
            [] => "cannot be filled".to_owned(),
            _ => format!("rules out {}", wording.marks(lost, "at")),
        };
        format!("{opening} {} {outcome}.", self.clue_name(clue))
    }

    fn clue_name(&self, clue: Clue) -> String {
        match clue {
            Clue::Relation(number) => {
                self.wording.constraint(&self.rules().relations()[number].constraint)
            }
            Clue::Cage(number) => self.wording.cage(&self.rules().cages()[number]),
        }
    }
}
