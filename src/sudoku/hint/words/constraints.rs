//! The words for what a constraint rules out, and for what the places of a value have in common.

use std::collections::BTreeSet;

use super::wording::in_words;
use super::{Narrator, cells_of};
use crate::english::{capitalised, list};
use crate::sudoku::hint::Page;
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::family::{Finding, Limit, SharedPeer};
use crate::sudoku::rules::{Demand, Total};
use crate::sudoku::{Cell, Digit, DigitSet, Extent, PeerRule, Relation};

/// More sets of values than this are not listed.
const MOST_SETS: usize = 4;
/// Four sets of five values, each in any order.
const MOST_FILLINGS: usize = 480;
/// The candidates of more cells than this are left to the board to show.
pub(super) const MOST_GROUNDS: usize = 4;

impl Narrator<'_> {
    pub(super) fn limit(&self, limit: &Limit, removed: &[Candidate]) -> Page {
        let (wording, relation) = (self.wording, &self.rules().relations()[limit.relation]);
        let name = wording.constraint(&relation.constraint);
        let reason = relation.constraint.reason(self.rules().shape());
        let (mut house, mut lit) = (None, relation.cells.clone());
        let inference = match limit.finding {
            Finding::Single(candidate, allowed) => self.only_value(candidate, allowed),
            Finding::Fillings => self.what_fits(relation, &limit.grounds, removed),
            Finding::MustHold(digit, ref cells) => {
                let places = Vec::from_iter(cells.iter().map(|&cell| Candidate { cell, digit }));
                let consequence = wording.seen_by_all(cells.len(), digit);
                format!("However it is filled, {}. {consequence}", wording.is(&places))
            }
            Finding::Blocked(slot) => {
                let options =
                    Vec::from_iter(slot.candidates(self.rules(), self.candidates.options(slot)));
                house = slot.house();
                lit.extend(cells_of(&options));
                format!(
                    "{}. Each way of filling it with {} leaves {}.",
                    self.must_be_one_of(slot, &options),
                    wording.marks(removed, "at").replace(" and ", " or "),
                    self.dead_end(slot)
                )
            }
        };
        let facts = self.facts(relation, limit);
        let parts = [format!("Look at {name}: {reason}."), facts, inference];
        let text = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" ");
        Page::new(text).within(house).caused_by(lit)
    }

    /// What is known of the cells that it rests on.
    fn facts(&self, relation: &Relation, Limit { grounds, finding, .. }: &Limit) -> String {
        let wording = self.wording;
        let known = |&cell: &Cell| match self.board.get(cell) {
            Some(digit) => format!("{} is {}", wording.cell(cell), wording.digit(digit)),
            None => {
                let digits = wording.digits(self.candidates.digits(cell), "or");
                format!("{} can only be {digits}", wording.cell(cell))
            }
        };
        let extent = relation.constraint.definition().extent;
        let has_fixed_size = matches!(extent, Extent::Square | Extent::Across);
        match grounds.len() {
            _ if matches!(finding, Finding::Blocked(_)) => String::new(),
            0 if relation.cells.len() <= 2 || has_fixed_size => String::new(),
            0 => format!("It has {} cells.", in_words(relation.cells.len())),
            1..=MOST_GROUNDS => {
                format!("Here {}.", Vec::from_iter(grounds.iter().map(known)).join("; "))
            }
            _ => "Go by what its cells can still be.".to_owned(),
        }
    }

    fn only_value(&self, candidate: Candidate, allowed: DigitSet) -> String {
        let wording = self.wording;
        let (cell, digit) = wording.cell_and_digit(candidate);
        let other = allowed.without(candidate.digit).first();
        let rival =
            other.and_then(|other| Some((other, self.board.rivals(candidate.cell, other).next()?)));
        match rival {
            Some((other, rival)) => format!(
                "That leaves {cell} {}, and it sees the {} at {}. So {cell} is {digit}.",
                wording.digits(allowed, "or"),
                wording.digit(other),
                wording.cell(rival)
            ),
            None => format!("So {cell} is {digit}."),
        }
    }

    /// Why nothing fits with the `removed` candidates, as far as a sentence can say.
    fn what_fits(&self, relation: &Relation, grounds: &[Cell], removed: &[Candidate]) -> String {
        let (wording, all) = (self.wording, self.rules().shape().digits());
        let as_told = |&cell: &Cell| match self.board.get(cell) {
            _ if !grounds.contains(&cell) => all,
            Some(digit) => DigitSet::only(digit),
            None => self.candidates.digits(cell),
        };
        let options = Vec::from_iter(relation.cells.iter().map(as_told));
        let supposing = |example: &Candidate| {
            let own = |(cell, digits): (&Cell, &DigitSet)| {
                if *cell == example.cell { DigitSet::only(example.digit) } else { *digits }
            };
            Vec::from_iter(relation.cells.iter().zip(&options).map(own))
        };
        let Some(example) = removed.last() else { return String::new() };
        if let Demand::Total(total) = &relation.demand {
            return self.sum_with(*example, &relation.cells, total, &supposing(example));
        }
        if let (Demand::Pairs(pairing), &[first, _], &[ground]) =
            (&relation.demand, &relation.cells[..], grounds)
            && self.board.get(ground).is_none()
        {
            let partners = if ground == first { &pairing.back } else { &pairing.onward };
            let needed = partners.of(removed.iter().map(|each| each.digit).collect());
            if (1..=MOST_SETS).contains(&needed.len()) {
                let lost = wording.marks(removed, "at").replace(" and ", " or ");
                return format!(
                    "For {lost}, it would have to be {}.",
                    wording.digits(needed, "or")
                );
            }
        }
        if let Some(insight) = relation.constraint.definition().insight {
            let names = Vec::from_iter(relation.cells.iter().map(|&cell| wording.cell(cell)));
            return insight(&relation.constraint, &names, &relation.possible(&options));
        }
        if let Some(sets) = self.few_sets(relation, &options) {
            return format!("So it holds {sets}.");
        }
        let takes_peers = |lost: &Candidate| {
            let mut options = supposing(lost);
            relation.narrow(&mut options);
            !options.contains(&DigitSet::EMPTY)
        };
        let mut sentences = Vec::new();
        if let Demand::Pairs(pairing) = &relation.demand {
            let lonely = removed.iter().map(|each| each.digit).collect::<DigitSet>()
                - pairing.onward.of(all)
                - pairing.back.of(all);
            sentences.extend(
                (!lonely.is_empty())
                    .then(|| format!("No value goes with {}.", wording.digits(lonely, "or"))),
            );
        }
        if removed.iter().any(takes_peers) {
            sentences.push("Those of its cells that see each other must differ.".to_owned());
        }
        sentences.join(" ")
    }

    /// `1-2, 2-4 or 3-6`
    fn few_sets(&self, relation: &Relation, options: &[DigitSet]) -> Option<String> {
        let is_unordered = matches!(relation.demand, Demand::Other(..)) || options.len() == 2;
        let differ = |cell: &Cell| {
            relation.cells.iter().all(|other| other == cell || self.rules().sees(*cell, *other))
        };
        let is_listed = relation.constraint.numbers().len() == options.len();
        if is_listed || options.len() < 2 || !is_unordered || !relation.cells.iter().all(differ) {
            return None;
        }
        let fillings = relation.fillings(options, MOST_FILLINGS)?;
        let sets: BTreeSet<BTreeSet<Digit>> =
            fillings.into_iter().map(BTreeSet::from_iter).collect();
        let spelt =
            |set: &BTreeSet<Digit>| Vec::from_iter(set.iter().map(Digit::to_string)).join("-");
        (sets.len() <= MOST_SETS).then(|| list(sets.iter().map(spelt), "or"))
    }

    /// What goes wrong with the total if `example` is true, as it is in `options`.
    fn sum_with(
        &self,
        example: Candidate,
        cells: &[Cell],
        total: &Total,
        options: &[DigitSet],
    ) -> String {
        let wording = self.wording;
        let added = cells.iter().zip(&total.weights).filter(|&(_, &weight)| weight > 0);
        let subject = match Vec::from_iter(added.map(|(&cell, _)| cell)) {
            cells if cells.len() > MOST_GROUNDS => "its line".to_owned(),
            cells => wording.cells(cells, "and"),
        };
        let ((least, most), (low, high)) =
            (total.reach(options, true), total.reach(options, false));
        let (low, high) = (low + total.total, high + total.total);
        let outcome = if least > high {
            format!("would make at least {least}, which is more than {high}")
        } else if most < low {
            format!("would make at most {most}, which is less than {low}")
        } else {
            "could not make exactly that sum".to_owned()
        };
        format!("With {}, say, {subject} {outcome}.", wording.marks(&[example], "at"))
    }

    /// `marks` are the places that are left.
    pub(super) fn shared_peer(
        &self,
        SharedPeer { house, digit, .. }: SharedPeer,
        marks: &[Candidate],
        removed: &[Candidate],
    ) -> Page {
        let wording = self.wording;
        let opening = format!(
            "{} must have its {} in {}.",
            capitalised(&wording.house(house)),
            wording.digit(digit),
            wording.cells(cells_of(marks), "or")
        );
        if let Some(loss) = self.loss_by_constraint(marks, removed) {
            return Page::new(format!("{opening} {loss}")).within([house]);
        }
        let mut text = format!("{opening} {}", wording.seen_by_all(marks.len(), digit));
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

    /// If it takes a constraint for one of `truths` to rule out one of `removed`, that in words.
    pub(super) fn loss_by_constraint(
        &self,
        truths: &[Candidate],
        removed: &[Candidate],
    ) -> Option<String> {
        let mut pairs =
            removed.iter().flat_map(|&lost| truths.iter().map(move |&truth| (truth, lost)));
        let (truth, lost) = pairs.find(|&(truth, lost)| !truth.clashes(self.rules(), lost))?;
        let relation = self.relation_against(truth, lost)?;
        Some(format!(
            "A candidate that none of these allows is false. If {}, say, then {}, by {}.",
            self.wording.is(&[truth]),
            self.wording.is_not(&[lost], ""),
            self.wording.constraint(&relation.constraint)
        ))
    }

    /// The relation by which two candidates exclude each other, unless they simply clash.
    pub(super) fn relation_against(&self, one: Candidate, other: Candidate) -> Option<&Relation> {
        if one.clashes(self.rules(), other) {
            return None;
        }
        self.rules().relation_against([one, other].map(|each| (each.cell, each.digit)))
    }
}
