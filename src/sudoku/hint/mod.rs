//! Hints that teach, and a whole solution in words.
//!
//! This file chooses *what* to show: which cell, and which steps of the `logic` engine lead to it.
//! `path` does that for a whole puzzle, and `questions` for what else the player may ask. `words`
//! turns each step into [`Page`]s, which are sentences with the cells and marks to light, and
//! `glossary` explains their terms.

pub(super) mod glossary;
mod page;
mod path;
mod questions;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeSet;

pub(crate) use glossary::Glossary;
pub(crate) use page::{Link, Page, Role};
pub(super) use path::SolutionPath;
pub(crate) use path::{Explanation, explain};
pub(crate) use questions::{Available, available_steps, why_not};
pub(super) use words::{Narrator, Wording, name_of};

use super::logic::family::{Inference, SumOrigin};
use super::logic::{
    Candidate, Candidates, Goal, Pattern, Rating, Reasoner, Step, retrace, shortest_hint_path,
};
use super::{Board, Cell, Digit, DigitSet, MarkKind, Notation, Technique, Worksheet};
use crate::budget::{Budget, CancelToken};

/// The work allowed for one hint, of which it uses a second's worth or two at the very most. Past
/// it, the value comes from trial.
const WORK_PER_HINT: u64 = 900_000_000;

/// Help with one cell or one step, given in stages: the gist, then each page, then the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) cell: Cell,
    /// What follows the cell's name at first: the kind of reasoning, but not the value.
    pub(crate) gist: String,
    /// Never empty.
    pub(crate) pages: Vec<Page>,
    /// `None` when no value can be vouched for, as the puzzle has no single solution.
    pub(crate) remedy: Option<Remedy>,
    /// The technique of its hardest step, if it reasons at all.
    pub(crate) technique: Option<Technique>,
    /// What its steps remove on the way to the last.
    pub(crate) removed_first: Vec<(Cell, Digit)>,
    /// Whether the centre marks of some cell leave out its answer.
    pub(crate) has_wrong_marks: bool,
}

impl Hint {
    /// What to say when there is no hint.
    pub(crate) const NONE: &str = "The board is full, so there is no cell to point at.";
    /// The warning about wrong marks does not say where:
    /// to a player who is down to two values, that would be the answer.
    pub(crate) const WRONG_MARKS: &str = "Some cell's marks leave out its answer.";

    /// Tells at length each step that is in brief and `is_wanted`.
    pub(crate) fn unfold(&mut self, is_wanted: impl Fn(&Page) -> bool) {
        for page in std::mem::take(&mut self.pages) {
            if page.is_brief() && is_wanted(&page) {
                self.pages.extend(page.at_length);
            } else {
                self.pages.push(page);
            }
        }
    }

    /// For a face that cannot draw links, without which a chain in brief is hard to follow.
    pub(crate) fn unfold_chains(&mut self) {
        self.unfold(|page| !page.links.is_empty());
    }
}

/// What the last stage of a hint does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Place(Digit),
    /// Takes out a wrong entry.
    Erase,
    /// Removes these candidates. They need not be in the hint's cell.
    RuleOut(Vec<(Cell, Digit)>),
}

/// How far a hint goes where candidates must be removed before a cell can be filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// The first removal, for a player whose board remembers it.
    OneStep,
    /// Every removal, and then the cell.
    FilledCell,
}

/// What a hint is asked for, and how it is to be told.
#[derive(Clone, Copy)]
pub(crate) struct HintRequest<'a> {
    pub(crate) sheet: &'a Worksheet,
    /// Without a solution nothing can be proved, and the hint's cell is the one with the fewest
    /// options.
    pub(crate) solution: Option<&'a Board>,
    /// The puzzle's rating, which no step goes above.
    pub(crate) rating: Rating,
    pub(crate) cursor: Cell,
    pub(crate) reach: Reach,
    pub(crate) notation: Notation,
}

/// The most useful hint, or `None` if the board is full and nothing is known to be wrong.
///
/// The cell is the first of these that there is, and among equals the nearest to the cursor:
///
/// 1. a wrong entry, as reasoning from it would mislead;
/// 2. a cell that has one option, and shows it as its only centre mark;
/// 3. the cell that the lowest-rated step fills at once: the last of a house, then a hidden single
///    in a box, and so on up the ladder;
/// 4. where candidates must be removed first, the cell whose removals are least to read;
/// 5. past the last technique or the budget, the cell with the fewest candidates, filled by trial.
///
/// No step is rated above the puzzle, and each is proved from the clues and the entries. The centre
/// marks only tell which removals the player has made, so that the steps to those are passed over.
pub(crate) fn hint(request: HintRequest<'_>, cancel: &CancelToken) -> Option<Hint> {
    let HintRequest { sheet, solution, cursor, .. } = request;
    let board = sheet.board();
    let Some(solution) = solution else {
        let cell = cell_with_fewest(board, cursor, |cell| board.options(cell))?;
        return Some(request.wording().fewest_options(board, cell));
    };
    if let Some(warning) = request.wrong_entry() {
        return Some(warning);
    }

    let made = removals_made(sheet);
    let mut candidates = Candidates::new(board)?;
    let steps = if let Some(steps) = next_steps(request, &made, &mut candidates, cancel) {
        steps
    } else {
        let cell = cell_with_fewest(board, cursor, |cell| candidates.digits(cell))?;
        vec![Step::trial(cell, solution)?]
    };
    request.tell(candidates, steps, &made)
}

impl HintRequest<'_> {
    fn wording(self) -> Wording {
        Wording::new(self.sheet.shape(), self.notation)
    }

    /// The hint about the wrong entry that is nearest to the cursor, if there is any.
    fn wrong_entry(self) -> Option<Hint> {
        let nearness = |(cell, _): &(Cell, Digit)| cell.distance(self.cursor);
        let (cell, digit) = self.sheet.wrong_entries(self.solution?).min_by_key(nearness)?;
        Some(self.wording().wrong_entry(self.sheet.board(), Candidate { cell, digit }))
    }

    /// `steps` in words, as they are taken from `candidates`. The removals that are `made` go unsaid.
    fn tell(
        self,
        candidates: Candidates,
        steps: Vec<Step>,
        made: &BTreeSet<Candidate>,
    ) -> Option<Hint> {
        let narrator = Narrator::new(self.wording(), self.sheet.board().clone(), candidates);
        let hint = narrator.hint(steps, made)?;
        let has_wrong_marks = self.sheet.wrong_marks(self.solution?).next().is_some();
        Some(Hint { has_wrong_marks, ..hint })
    }
}

/// The options that the centre marks leave out.
pub(super) fn removals_made(sheet: &Worksheet) -> BTreeSet<Candidate> {
    let mut made = BTreeSet::new();
    for cell in sheet.board().empty_cells() {
        if !shares_lone_mark(sheet, cell) {
            made.extend(sheet.left_out(cell).iter().map(|digit| Candidate { cell, digit }));
        }
    }
    made
}

/// Whether `cell` and a peer have the same one centre mark. They cannot both hold that value, so
/// the player has noted its places, and removed nothing.
fn shares_lone_mark(sheet: &Worksheet, cell: Cell) -> bool {
    let marks = sheet.marks(cell, MarkKind::Centre);
    marks.len() == 1
        && sheet.rules().peers(cell).any(|peer| sheet.marks(peer, MarkKind::Centre) == marks)
}

/// The removals that the easiest cell needs and then the step that fills it, as far as the request
/// reaches. They start from `candidates`, which first lose what the player has earned.
fn next_steps(
    request: HintRequest<'_>,
    made: &BTreeSet<Candidate>,
    candidates: &mut Candidates,
    cancel: &CancelToken,
) -> Option<Vec<Step>> {
    let HintRequest { sheet, cursor, rating, reach, .. } = request;
    let is_last_mark = |cell: Cell| {
        sheet.marks(cell, MarkKind::Centre).len() == 1 && !shares_lone_mark(sheet, cell)
    };
    let at_once = |candidates: &Candidates| {
        let mut steps = placements(candidates);
        steps.retain(|step| step.rating <= rating);
        steps.into_iter().min_by_key(|step| Toil::of(step, cursor, is_last_mark))
    };
    if let Some(step) = at_once(candidates) {
        return Some(vec![step]);
    }
    let mut budget = Budget::new(WORK_PER_HINT, cancel);
    retrace(candidates, made, rating, &mut budget);
    if let Some(step) = at_once(candidates) {
        return Some(vec![step]);
    }
    let removals = shortest_hint_path(candidates, Goal::AnyCell, rating, &mut budget)?;
    let mut steps = with_placement(candidates, removals, Goal::AnyCell, cursor)?;

    let is_allowed = |removed: &Candidate| sheet.candidates(removed.cell).contains(removed.digit);
    let changes_board =
        |step: &Step| step.placement().is_some() || step.removals().iter().any(is_allowed);
    // What a cage's sum allows is only the marks that `w` would write, so no hint stops there.
    let first_new = steps.iter().position(|step| changes_board(step) && !is_plain_sum(step))?;
    // Uniqueness is about what a cell must be, so such a step and its cell make one hint.
    let is_settled_by_uniqueness = matches!(&steps[first_new..], [first, last]
        if matches!(first.pattern, Pattern::Deadly(_)) && last.settles_cell());
    if reach == Reach::OneStep && !is_settled_by_uniqueness {
        steps.truncate(first_new + 1);
    }
    Some(steps)
}

/// Whether `step` removes just what a cage's sum rules out, given the values on the board.
fn is_plain_sum(step: &Step) -> bool {
    let Pattern::Reckoning(reckoning) = &step.pattern else { return false };
    matches!(
        (reckoning.sum.origin, &reckoning.inference),
        (SumOrigin::Cage(_), Inference::Fillings)
    ) && reckoning.premises.is_empty()
}

/// `removals`, and then the step that fills a cell as `goal` asks: one that they leave with one
/// candidate, if any.
fn with_placement(
    start: &Candidates,
    mut removals: Vec<Step>,
    goal: Goal,
    cursor: Cell,
) -> Option<Vec<Step>> {
    let mut candidates = start.clone();
    for step in &mut removals {
        candidates.apply(&mut step.conclusion);
    }
    let mut steps = placements(&candidates);
    steps.retain(|step| {
        step.placement().is_some_and(|each| goal.is_met_by(start.rules(), each.candidate))
    });
    removals.push(steps.into_iter().min_by_key(|step| Toil::of(step, cursor, |_| true))?);
    Some(removals)
}

/// Every step that would fill a cell right now, the easiest first.
pub(super) fn placements(candidates: &Candidates) -> Vec<Step> {
    Reasoner::new(candidates.clone(), Budget::new(WORK_PER_HINT, &CancelToken::NEVER)).placements()
}

/// What filling a cell asks of the player. The fields are compared in order, and less is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Toil {
    /// A cell whose pencil marks are down to one takes no thought at all.
    takes_thought: bool,
    rating: Rating,
    distance_from_cursor: usize,
}

impl Toil {
    /// `None` unless `step` fills a cell. `is_last_mark` says whether a cell with one candidate shows
    /// just that.
    fn of(step: &Step, cursor: Cell, is_last_mark: impl Fn(Cell) -> bool) -> Option<Self> {
        let cell = step.placement()?.candidate.cell;
        Some(Self {
            takes_thought: !(step.settles_cell() && is_last_mark(cell)),
            rating: step.rating,
            distance_from_cursor: cell.distance(cursor),
        })
    }
}

/// The empty cell with the fewest `options`, and of those the nearest to `cursor`.
fn cell_with_fewest(
    board: &Board,
    cursor: Cell,
    options: impl Fn(Cell) -> DigitSet,
) -> Option<Cell> {
    board.empty_cells().min_by_key(|&cell| (options(cell).len(), cell.distance(cursor)))
}
