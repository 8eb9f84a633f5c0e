//! Puts steps into words that a beginner can follow.
//!
//! The [`Narrator`] tells one step after another. Each kind of pattern has a file here that says why
//! it holds, and this file adds what follows from it. [`Wording`] has the names and lists that all use.

mod brief;
mod chains;
mod colouring;
mod constraints;
mod forcing;
mod leftovers;
mod net;
mod sets;
mod singles;
mod sums;
mod trouble;
mod two_links;
mod uniqueness;
mod wings;
mod wording;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(crate) use wording::Wording;

use super::{Glossary, Hint, Page, Remedy, Role};
use crate::english::capitalised;
use crate::sudoku::logic::{Candidate, Candidates, Conclusion, Pattern, Premise, Step};
use crate::sudoku::{Board, Cell, Digit, DigitSet, Rules};
use wording::in_words;

/// A longer page would not fit the panel at 80×24, so the removal then gets a page of its own.
const LONGEST_PAGE: usize = 220;

/// Tells steps one after another, keeping the board and the marks as the reader would have them.
#[derive(Debug)]
pub(crate) struct Narrator<'rules> {
    wording: Wording,
    board: Board,
    candidates: Candidates<'rules>,
}

impl<'rules> Narrator<'rules> {
    pub(crate) fn new(wording: Wording, board: Board, candidates: Candidates<'rules>) -> Self {
        Self { wording, board, candidates }
    }

    fn rules(&self) -> &'rules Rules {
        self.candidates.rules()
    }

    /// The hint made of `steps`, of which only the last may fill a cell. The removals that are `made`
    /// already are taken without a word. A chain is told in brief.
    pub(crate) fn hint(mut self, steps: Vec<Step>, made: &BTreeSet<Candidate>) -> Option<Hint> {
        let mut told = Vec::new();
        let mut pages = Vec::new();
        for mut step in steps {
            let mut whole = step.conclusion.clone();
            if let Conclusion::Remove(removed) = &mut step.conclusion {
                removed.retain(|candidate| !made.contains(candidate));
            }
            if step.placement().is_some() || !step.removals().is_empty() {
                let brief = self.in_brief(&step);
                let mut at_length = self.tell(step.clone());
                for page in &mut at_length {
                    page.hide_marks(made, self.rules());
                }
                match (brief, at_length.first()) {
                    (Some(brief), Some(first)) => {
                        let (title, candidates) = (first.title.clone(), first.candidates.clone());
                        pages.push(Page { title, candidates, at_length, ..brief });
                    }
                    _ => pages.extend(at_length),
                }
                told.push(step);
            }
            self.candidates.apply(&mut whole);
        }
        let (last, earlier) = told.split_last()?;
        let hardest = earlier.iter().max_by_key(|step| step.rating).unwrap_or(last);
        let (cell, remedy) = match &last.conclusion {
            Conclusion::Place(placed) => {
                (placed.candidate.cell, Remedy::Place(placed.candidate.digit))
            }
            Conclusion::Remove(removed) => {
                (self.start_of(&pages)?, Remedy::RuleOut(marks(removed)))
            }
        };
        Some(Hint {
            cell,
            gist: gist(earlier.len(), hardest),
            pages,
            remedy: Some(remedy),
            technique: (!matches!(hardest.pattern, Pattern::Trial)).then_some(hardest.technique),
            removed_first: earlier.iter().flat_map(|step| marks(step.removals())).collect(),
            has_wrong_marks: false,
        })
    }

    /// The cell where a pattern starts. Naming it gives no removal away.
    fn start_of(&self, pages: &[Page]) -> Option<Cell> {
        let lit_cells = pages.iter().flat_map(|page| page.causes.iter().chain(&page.changes));
        lit_cells.copied().find(|&cell| self.board.get(cell).is_none())
    }

    /// One step as text, with a line for each page if there are several.
    pub(super) fn paragraph(&mut self, step: Step, glossary: &mut Glossary) -> String {
        let mut text = format!("{} ({}):", capitalised(&name_of(&step)), step.rating);
        // A chain starts with its notation, and a forcing chain with its point.
        let brief = self.in_brief(&step);
        let opening = brief.and_then(|page| Some(page.saying(page.text.lines().next()?)));
        let pages = Vec::from_iter(opening.into_iter().chain(self.tell(step)));
        let gap = if pages.len() == 1 { " " } else { "\n" };
        for page in &pages {
            text += gap;
            text += &glossary.glossed(&page.text);
        }
        text
    }

    /// The pages of `step`, which is then taken.
    pub(crate) fn tell(&mut self, mut step: Step) -> Vec<Page> {
        let mut pages = self.pages(&step);
        let needs_marks = step.placement().is_none()
            || step.premises(self.rules()).any(|premise| !self.shows_without_marks(premise));
        let marks: Option<Arc<[DigitSet]>> = needs_marks.then(|| self.candidates.by_cell().into());

        for page in &mut pages {
            page.title = capitalised(&name_of(&step));
            page.candidates.clone_from(&marks);
        }
        for page in pages.iter_mut().skip(1) {
            page.is_sequel = true;
        }
        self.candidates.apply(&mut step.conclusion);
        if let Some(Candidate { cell, digit }) = step.placement().map(|placed| placed.candidate) {
            self.board.set(cell, Some(digit));
        }
        pages
    }

    fn pages(&self, step: &Step) -> Vec<Page> {
        match &step.conclusion {
            Conclusion::Place(placement) => self.placing(&step.pattern, *placement),
            Conclusion::Remove(removed) => self.removing(&step.pattern, removed),
        }
    }

    /// A pattern's own pages say why. The last of them goes on to say what is removed.
    fn removing(&self, pattern: &Pattern, removed: &[Candidate]) -> Vec<Page> {
        if let Pattern::Chain(chain) = pattern
            && chain.is_loop
        {
            return self.closed_loop(chain, removed);
        }
        let mut pages = self.reasons(pattern, removed);
        if let Some(last) = pages.pop() {
            pages.extend(self.with_removal(last, removed));
        }
        pages
    }

    /// `page`, going on to say what is removed.
    fn with_removal(&self, page: Page, removed: &[Candidate]) -> Vec<Page> {
        let removal = format!("Remove {}.", self.wording.marks(removed, "from"));
        let lit = page.with_marks_and_cells(Role::Removed, removed);
        let both = format!("{} {removal}", lit.text);
        if both.len() <= LONGEST_PAGE {
            vec![lit.saying(both)]
        } else {
            vec![lit.clone(), lit.saying(removal)]
        }
    }

    /// The pages that say why `pattern` holds.
    fn reasons(&self, pattern: &Pattern, removed: &[Candidate]) -> Vec<Page> {
        let premises = pattern.premises(self.rules());
        let marks: Vec<Candidate> =
            premises.iter().flat_map(|&premise| self.marks_of(premise)).collect();
        let lit = |page: Page| page.with_marks_and_cells(Role::Cause, &marks);
        match pattern {
            Pattern::Single | Pattern::Trial => Vec::new(),
            Pattern::Locked(locked) => vec![lit(self.locked(locked, &marks))],
            Pattern::Subset(subset) => vec![lit(self.subset(subset))],
            Pattern::Fish(fish) => self.fish(fish).into_iter().map(lit).collect(),
            Pattern::TwoLinks(two) => self.two_links(two).into_iter().map(lit).collect(),
            Pattern::WWing(wing) => self.w_wing(wing).into_iter().map(lit).collect(),
            Pattern::Colouring(colouring) => self.colouring(colouring),
            Pattern::RemotePair(remote) => self.remote_pair(remote).into_iter().map(lit).collect(),
            Pattern::Wing(wing) => self.wing(wing, &marks).into_iter().map(lit).collect(),
            Pattern::Deadly(deadly) => self.deadly(deadly).into_iter().map(lit).collect(),
            Pattern::Reckoning(reckoning) => {
                self.reckoning(reckoning, removed).into_iter().map(lit).collect()
            }
            // Its premises say what is missing, so they have no marks to light.
            Pattern::Leftovers(leftovers) => self.leftovers(leftovers),
            Pattern::Limit(limit) => vec![lit(self.limit(limit, removed))],
            Pattern::SharedPeer(shared) => vec![lit(self.shared_peer(*shared, &marks, removed))],
            Pattern::Chain(chain) => self.chain(chain),
            Pattern::Cases(cases) => self.cases(cases, removed),
            Pattern::Refutation(refutation) => self.refutation(refutation),
            Pattern::Net(net) => self.net(net),
        }
    }

    /// The marks that `premise` allows, of those that are on the board.
    fn marks_of(&self, Premise { slot, options }: Premise) -> Vec<Candidate> {
        slot.candidates(self.rules(), options & self.candidates.options(slot)).collect()
    }
}

fn marks(candidates: &[Candidate]) -> Vec<(Cell, Digit)> {
    candidates.iter().map(|candidate| (candidate.cell, candidate.digit)).collect()
}

fn cells_of(candidates: &[Candidate]) -> impl Iterator<Item = Cell> {
    candidates.iter().map(|candidate| candidate.cell)
}

/// The kind of reasoning that a hint takes, without giving its value away.
fn gist(steps_before: usize, hardest: &Step) -> String {
    let technique = name_of(hardest);
    match (steps_before, &hardest.pattern) {
        (0, Pattern::Trial) => "it takes trial and error.".to_owned(),
        (0, _) if hardest.placement().is_some() => format!("{technique}."),
        (0, _) => format!("{technique}, which removes marks."),
        (1, _) => format!("one step comes first ({technique})."),
        (count, _) => format!("{} steps come first (hardest: {technique}).", in_words(count)),
    }
}

/// The name of its technique, with the kind of house that the step is in: a beginner does not know
/// what a house is, and a region is no box to look in. A constraint goes by its own name.
pub(in crate::sudoku) fn name_of(step: &Step) -> String {
    let name = step.technique.name();
    if let Pattern::Limit(limit) = &step.pattern {
        return name.replace("constraint", limit.kind.definition().noun);
    }
    let house = step.placement().and_then(|placement| placement.premise.slot.house());
    match (name.strip_suffix("box").or(name.strip_suffix("house")), house) {
        (Some(start), Some(house)) => format!("{start}{}", house.name()),
        _ => name.to_owned(),
    }
}
