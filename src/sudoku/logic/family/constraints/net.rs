//! Constraint nets: suppose a candidate true, and follow that through singles, lines and cages until
//! something has no option left. Then the candidate is false.
//!
//! ```text
//!   suppose r1c1 is 9 ─▶ the arrow has no 1 ─▶ box 2 has its 1 in row 3 ─▶ the cage cannot be filled
//! ```
//!
//! A dynamic forcing chain passes a line only by two candidates that it does not allow together. A net
//! weighs all the cells of a line at once, and goes on from a value with a few places as well as with one.

use std::collections::{BTreeSet, VecDeque};

use crate::sudoku::logic::family::{Link, Sum, SumOrigin};
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Pattern, Premise, Slot};
use crate::sudoku::{Cell, DigitSet, Rules};

/// More places than this hardly ever rule out anything together.
const MOST_PLACES: usize = 3;
/// Looking at a slot or a clue takes about as long as this many looks at a candidate.
const WORK_PER_LOOK: usize = 120;

/// What follows from a supposition, in order. The first is the supposition, and the last a dead end.
#[derive(Clone, Debug)]
pub(crate) struct Net {
    pub(crate) supposed: Candidate,
    pub(crate) consequences: Vec<Consequence>,
    pub(crate) premises: Vec<Premise>,
}

#[derive(Clone, Debug)]
pub(crate) struct Consequence {
    pub(crate) reason: Reason,
    /// A dead end has none.
    pub(crate) lost: Vec<Candidate>,
}

#[derive(Clone, Debug)]
pub(crate) enum Reason {
    Supposed,
    /// None of the options that a slot has left allows what is lost.
    Slot(Link),
    /// No filling has it, now that these cells have only these options.
    Clue(Clue, Vec<(Cell, DigitSet)>),
}

/// By its position among the relations or the cages of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Relation(usize),
    Cage(usize),
}

impl Clue {
    pub(crate) fn cells(self, rules: &Rules) -> &[Cell] {
        match self {
            Self::Relation(number) => &rules.relations()[number].cells,
            Self::Cage(number) => rules.cages()[number].cells(),
        }
    }
}

pub(crate) fn find(candidates: &Candidates, search: &mut Search) {
    let clues = Clues::new(candidates);
    for cell in candidates.empty_cells() {
        for digit in candidates.digits(cell).iter() {
            let supposed = Candidate { cell, digit };
            let mut trail = Trail::new(&clues);
            if trail.follow(supposed) {
                let net = trail.trace_back(supposed);
                let length = net.consequences.iter().map(|each| 1 + each.lost.len()).sum();
                let pattern = || Pattern::Net(Box::new(net));
                search.offer_removal(RatingBonus::forcing_chain(length), vec![supposed], pattern);
            }
            if search.spend(WORK_PER_LOOK * trail.looks).is_err() {
                return;
            }
        }
    }
}

/// The lines and cages of the board before any supposition.
struct Clues<'a> {
    start: &'a Candidates<'a>,
    sums: Vec<Sum>,
    by_cell: Vec<Vec<Clue>>,
}

impl<'a> Clues<'a> {
    fn new(start: &'a Candidates<'a>) -> Self {
        let rules = start.rules();
        let sums = Vec::from_iter(Sum::of_cages(start));
        let cages = (0..rules.cages().len()).filter(|&cage| rules.cages()[cage].sum().is_some());
        let mut by_cell = vec![Vec::new(); start.by_cell().len()];
        for clue in (0..rules.relations().len()).map(Clue::Relation).chain(cages.map(Clue::Cage)) {
            for &cell in clue.cells(rules) {
                by_cell[rules.index_of(cell)].push(clue);
            }
        }
        Self { start, sums, by_cell }
    }

    /// The candidates that `clue` rules out if the `known` cells have only those options.
    /// `None` if it cannot be filled.
    fn ruled_out(&self, clue: Clue, known: &[(Cell, DigitSet)]) -> Option<Vec<Candidate>> {
        let options_of = |&cell: &Cell| match known.iter().find(|(other, _)| *other == cell) {
            Some(&(_, digits)) => digits,
            None => self.start.value(cell).map_or(self.start.digits(cell), DigitSet::only),
        };
        let (cells, left) = match clue {
            Clue::Relation(number) => {
                let relation = &self.start.rules().relations()[number];
                let mut left = Vec::from_iter(relation.cells.iter().map(options_of));
                relation.settle(&mut left);
                (&relation.cells, left)
            }
            Clue::Cage(number) => {
                let is_its =
                    |sum: &&Sum| matches!(sum.origin, SumOrigin::Cage(its) if its == number);
                let Some(sum) = self.sums.iter().find(is_its) else { return Some(Vec::new()) };
                (&sum.cells, sum.possible(&Vec::from_iter(sum.cells.iter().map(options_of))))
            }
        };
        let mut lost = Vec::new();
        for (&cell, &left) in cells.iter().zip(&left) {
            lost.extend((options_of(&cell) - left).iter().map(|digit| Candidate { cell, digit }));
        }
        (!left.contains(&DigitSet::EMPTY)).then_some(lost)
    }

    /// Leaves out the `known` cells without which `clue` still loses all of `lost`, or still has no filling.
    fn pare(&self, clue: Clue, known: &mut Vec<(Cell, DigitSet)>, lost: &[Candidate]) {
        for index in (0..known.len()).rev() {
            let taken = known.remove(index);
            let does_without = match self.ruled_out(clue, known) {
                Some(still) => !lost.is_empty() && lost.iter().all(|each| still.contains(each)),
                None => true,
            };
            if !does_without {
                known.insert(index, taken);
            }
        }
    }
}

/// One supposition being followed. What has changed waits in three queues, the plainest kind first.
struct Trail<'a> {
    clues: &'a Clues<'a>,
    /// The start, less all that the consequences have lost.
    current: Candidates<'a>,
    consequences: Vec<Consequence>,
    singles: VecDeque<Slot>,
    changed_clues: VecDeque<Clue>,
    few_places: VecDeque<Slot>,
    looks: usize,
}

impl<'a> Trail<'a> {
    fn new(clues: &'a Clues<'a>) -> Self {
        Self {
            clues,
            current: clues.start.clone(),
            consequences: Vec::new(),
            singles: VecDeque::new(),
            changed_clues: VecDeque::new(),
            few_places: VecDeque::new(),
            looks: 1,
        }
    }

    /// Says whether `supposed` comes to a dead end.
    fn follow(&mut self, supposed: Candidate) -> bool {
        let mut next = Some((Reason::Supposed, Some(self.current.excluded_by_all(&[supposed]))));
        while let Some((reason, lost)) = next {
            self.looks += 1;
            let Some(lost) = lost else {
                self.consequences.push(Consequence { reason, lost: Vec::new() });
                return true;
            };
            if !lost.is_empty() {
                self.remove(&lost);
                self.consequences.push(Consequence { reason, lost });
            }
            next = self.look();
        }
        false
    }

    /// The next thing that has changed, and what that loses: `None` at a dead end.
    fn look(&mut self) -> Option<(Reason, Option<Vec<Candidate>>)> {
        let (start, rules) = (self.clues.start, self.current.rules());
        if self.singles.is_empty()
            && let Some(clue) = self.changed_clues.pop_front()
        {
            let cells = clue.cells(rules).iter().map(|&cell| (cell, self.current.digits(cell)));
            let known = Vec::from_iter(cells.filter(|&(cell, now)| now != start.digits(cell)));
            let lost = self.clues.ruled_out(clue, &known);
            return Some((Reason::Clue(clue, known), lost));
        }
        let slot = self.singles.pop_front().or_else(|| self.few_places.pop_front())?;
        let left = self.current.options(slot);
        let on = Vec::from_iter(slot.candidates(rules, left));
        let off = Vec::from_iter(slot.candidates(rules, start.options(slot) - left));
        let lost = (!on.is_empty()).then(|| self.current.excluded_by_all(&on));
        Some((Reason::Slot(Link { slot, off, on }), lost))
    }

    fn remove(&mut self, lost: &[Candidate]) {
        let rules = self.current.rules();
        for &candidate in lost {
            self.current.remove(candidate);
            for slot in candidate.slots(rules) {
                match (slot, self.current.options(slot).len()) {
                    (_, 0) => self.singles.push_front(slot),
                    (_, 1) => self.singles.push_back(slot),
                    (Slot::House(..), 2..=MOST_PLACES) => self.few_places.push_back(slot),
                    _ => {}
                }
            }
            for &clue in &self.clues.by_cell[rules.index_of(candidate.cell)] {
                if !self.changed_clues.contains(&clue) {
                    self.changed_clues.push_back(clue);
                }
            }
        }
    }

    /// The consequences that the dead end rests on, each with only the losses that matter.
    fn trace_back(&mut self, supposed: Candidate) -> Net {
        let (start, rules) = (self.clues.start, self.current.rules());
        let mut net = Net { supposed, consequences: Vec::new(), premises: Vec::new() };
        let mut needed = BTreeSet::new();
        while let Some(Consequence { mut reason, mut lost }) = self.consequences.pop() {
            lost.retain(|each| needed.remove(each));
            if lost.is_empty() && !net.consequences.is_empty() {
                continue;
            }
            match &mut reason {
                Reason::Supposed => {}
                Reason::Slot(link) => {
                    needed.extend(link.off.iter().copied());
                    net.premises.push(link.premise(rules));
                }
                Reason::Clue(clue, known) => {
                    self.looks += known.len();
                    self.clues.pare(*clue, known, &lost);
                    for &(cell, left) in known.iter() {
                        let gone = start.digits(cell) - left;
                        needed.extend(gone.iter().map(|digit| Candidate { cell, digit }));
                    }
                    let open =
                        clue.cells(rules).iter().filter(|&&cell| start.value(cell).is_none());
                    net.premises.extend(open.map(|&cell| Premise::cell(cell, start.digits(cell))));
                }
            }
            net.consequences.push(Consequence { reason, lost });
        }
        net.consequences.reverse();
        net
    }
}
