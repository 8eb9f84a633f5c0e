//! The steps taken, and which of them rest on which.

use std::collections::BTreeSet;

use super::bits::Bits;
use super::layout::{Candidate, Layout, Slot};
use super::step::{Effect, Step};

/// A record of steps, from which those that led nowhere can be left out.
#[derive(Debug)]
pub(crate) struct Trail {
    layout: &'static Layout,
    entries: Vec<Entry>,
    /// By candidate: the entry that removed it, until a placed value rules it out anyway.
    removed_by: Vec<Option<u32>>,
}

#[derive(Debug)]
struct Entry {
    step: Step,
    needs: Vec<Removal>,
}

/// A candidate, and the entry that removed it.
type Removal = (u32, Candidate);

impl Trail {
    pub(crate) fn new(layout: &'static Layout) -> Self {
        Self { layout, entries: Vec::new(), removed_by: Vec::new() }
    }

    pub(crate) fn push(&mut self, step: Step) {
        let needs = self.needs(&step);
        let layout = self.layout;
        match &step.effect {
            Effect::Remove(candidates) => {
                self.removed_by.resize(layout.side().pow(3), None);
                for &candidate in candidates {
                    let entry = self.entries.len() as u32;
                    self.removed_by[layout.candidate_index(candidate)] = Some(entry);
                }
            }
            Effect::Place(_) if self.removed_by.is_empty() => {}
            Effect::Place(placement) => {
                let slots = layout.slots_of(placement.candidate).into_iter();
                for rival in slots.flat_map(|slot| all_but(layout, slot, Bits::EMPTY)) {
                    self.removed_by[layout.candidate_index(rival)] = None;
                }
            }
        }
        self.entries.push(Entry { step, needs });
    }

    /// The earlier removals that the premises of `step` take for granted.
    fn needs(&self, step: &Step) -> Vec<Removal> {
        if self.removed_by.is_empty() {
            return Vec::new();
        }
        let layout = self.layout;
        step.premises(layout)
            .flat_map(|premise| all_but(layout, premise.slot, premise.options))
            .filter_map(|absent| Some((self.removed_by[layout.candidate_index(absent)]?, absent)))
            .collect()
    }

    /// The steps that must come before `goal`, in order, each with only the removals that matter.
    pub(crate) fn leading_to(&self, goal: &Step) -> Vec<Step> {
        let mut pending: BTreeSet<Removal> = self.needs(goal).into_iter().collect();
        let mut steps = Vec::new();
        while let Some(&(latest, _)) = pending.last() {
            let mut removed = Vec::new();
            while pending.last().is_some_and(|&(entry, _)| entry == latest) {
                removed.extend(pending.pop_last().map(|(_, candidate)| candidate));
            }
            let entry = &self.entries[latest as usize];
            pending.extend(&entry.needs);
            steps.push(Step { effect: Effect::Remove(removed), ..entry.step.clone() });
        }
        steps.reverse();
        steps
    }

    /// Every placement and the steps that they rest on, in order. A step of the highest rating is
    /// always among them, as it is the one that rates the puzzle.
    pub(super) fn into_needed(self) -> Vec<Step> {
        let mut is_needed: Vec<bool> =
            self.entries.iter().map(|entry| entry.step.placement().is_some()).collect();
        self.spread(&mut is_needed);
        let by_rating = |&index: &usize| (self.entries[index].step.rating, is_needed[index]);
        if let Some(hardest) = (0..self.entries.len()).max_by_key(by_rating) {
            is_needed[hardest] = true;
            self.spread(&mut is_needed);
        }
        let entries = self.entries.into_iter().zip(is_needed);
        entries.filter_map(|(entry, is_needed)| is_needed.then_some(entry.step)).collect()
    }

    fn spread(&self, is_needed: &mut [bool]) {
        for (index, entry) in self.entries.iter().enumerate().rev() {
            if is_needed[index] {
                entry.needs.iter().for_each(|&(earlier, _)| is_needed[earlier as usize] = true);
            }
        }
    }
}

fn all_but(layout: &Layout, slot: Slot, options: Bits) -> impl Iterator<Item = Candidate> {
    layout.candidates(slot, options.complement(layout.side()))
}
