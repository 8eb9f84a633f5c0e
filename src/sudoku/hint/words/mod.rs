//! Puts steps into words that a beginner can follow.

mod chains;
mod sets;
mod singles;
mod trouble;
mod uniqueness;
mod voice;
mod wings;

use std::sync::Arc;

pub(super) use voice::Voice;

use super::{Hint, Page, Remedy, Role};
use crate::sudoku::logic::{Candidate, Effect, Grid, Pattern, Premise, Step};
use crate::sudoku::{Board, DigitSet};
use voice::{capital, count};

/// Tells steps one after another, keeping the board and the marks as the reader would have them.
#[derive(Debug)]
pub(super) struct Narrator {
    voice: Voice,
    board: Board,
    grid: Grid,
}

impl Narrator {
    pub(super) fn new(voice: Voice, board: Board, grid: Grid) -> Self {
        Self { voice, board, grid }
    }

    /// The hint made of `steps`, the last of which fills a cell.
    pub(super) fn hint(mut self, steps: Vec<Step>) -> Option<Hint> {
        let (goal, removals) = steps.split_last()?;
        let Candidate { cell, digit } = goal.placement()?.candidate;
        let gist = match (removals.iter().max_by_key(|step| step.rating), removals.len()) {
            (None, _) if matches!(goal.pattern, Pattern::Trial) => {
                "it takes trial and error.".to_owned()
            }
            (None, _) => format!("{}.", goal.technique),
            (Some(only), 1) => {
                format!("one step comes first ({}).", only.technique)
            }
            (Some(hardest), steps) => {
                format!("{} steps come first (hardest: {}).", count(steps), hardest.technique)
            }
        };
        let pages = steps.into_iter().flat_map(|step| self.tell(step)).collect();
        Some(Hint { cell, gist, pages, remedy: Some(Remedy::Place(digit)) })
    }

    /// One step as text, with a line for each page if there are several.
    pub(super) fn paragraph(&mut self, step: Step) -> String {
        let heading = format!("{} ({}):", capital(&step.technique.to_string()), step.rating);
        let pages = self.tell(step);
        let gap = if pages.len() == 1 { " " } else { "\n" };
        pages.iter().fold(heading, |text, page| text + gap + &page.text)
    }

    /// The pages of `step`, which is then taken.
    pub(super) fn tell(&mut self, mut step: Step) -> Vec<Page> {
        let mut pages = self.pages(&step);
        let needs_marks = step.placement().is_none()
            || step.premises(self.grid.layout()).any(|premise| !self.is_plain(premise));
        let marks: Option<Arc<[DigitSet]>> = needs_marks.then(|| self.grid.marks().into());

        for page in &mut pages {
            page.title = capital(&step.technique.to_string());
            page.candidates.clone_from(&marks);
        }
        self.grid.apply(&mut step.effect);
        if let Some(Candidate { cell, digit }) = step.placement().map(|placed| placed.candidate) {
            self.board.set(cell, Some(digit));
        }
        pages
    }

    fn pages(&self, step: &Step) -> Vec<Page> {
        match &step.effect {
            Effect::Place(placement) => self.placing(&step.pattern, *placement),
            Effect::Remove(removed) => self.removing(&step.pattern, removed),
        }
    }

    /// A pattern's own pages say why. The last of them goes on to say what is removed.
    fn removing(&self, pattern: &Pattern, removed: &[Candidate]) -> Vec<Page> {
        let mut pages = self.reasons(pattern, removed);
        if let Some(mut last) = pages.pop() {
            last.text += &format!(" Remove {}.", self.voice.marks(removed, "from"));
            pages.push(last.lighting(Role::Removed, removed));
        }
        pages
    }

    fn reasons(&self, pattern: &Pattern, removed: &[Candidate]) -> Vec<Page> {
        let premises = pattern.premises(self.grid.layout());
        let marks: Vec<Candidate> = premises.iter().flat_map(|&each| self.marks(each)).collect();
        let lit = |page: Page| page.lighting(Role::Cause, &marks);
        match pattern {
            Pattern::Single | Pattern::Trial => Vec::new(),
            Pattern::Locked(locked) => vec![lit(self.locked(locked, &marks))],
            Pattern::Subset(subset) => vec![lit(self.subset(subset))],
            Pattern::Fish(fish) => vec![lit(self.fish(fish))],
            Pattern::Wing(wing) => self.wing(wing, &marks),
            Pattern::Deadly(deadly) => self.deadly(deadly, &marks),
            Pattern::Chain(links) => self.chain(links, removed),
            Pattern::Cases(cases) => self.cases(cases, removed),
            Pattern::Refutation(refutation) => self.refutation(refutation),
        }
    }

    /// The marks that `premise` allows, of those that are on the board.
    fn marks(&self, Premise { slot, options }: Premise) -> Vec<Candidate> {
        self.grid.layout().candidates(slot, options & self.grid.options(slot)).collect()
    }
}
