//! What a player may ask besides a hint: what else there is, and why a value cannot go in a cell.
//!
//! Both start where a hint does, and answer with hints, so a face shows them in the same way.

use std::collections::BTreeSet;

use super::{Hint, HintRequest, Page, WORK_PER_HINT, placements, removals_made, with_placement};
use crate::budget::{Budget, CancelToken};
use crate::sudoku::logic::{
    Candidate, Candidates, Conclusion, Goal, Step, all_removals, retrace, shortest_hint_path,
};
use crate::sudoku::{Cell, Digit, DigitSet, Level, Rating};

const NO_SOLUTION: &str = "Without a single solution, nothing can be proved.";

/// One of the steps that can be taken now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Available {
    pub(crate) rating: Rating,
    /// Whether it is a shortcut, rated above anything that the puzzle needs.
    pub(crate) is_harder: bool,
    /// What it does: `r4c7 is 5`, or `removes 5 from r1c2`.
    pub(crate) outcome: String,
    pub(crate) hint: Hint,
}

impl Available {
    /// What a list says of a step that [is harder](Self::is_harder).
    pub(crate) const HARDER: &str = "A shortcut, harder than this puzzle needs.";

    /// Its technique.
    pub(crate) fn name(&self) -> &str {
        &self.hint.pages[0].title
    }
}

/// Every step that can be taken now, the easiest first, or else a hint that says why there is none.
pub(crate) fn available_steps(
    request: HintRequest<'_>,
    cancel: &CancelToken,
) -> Result<Vec<Available>, Box<Hint>> {
    let no_step =
        || remark(request.cursor, Page::new("No technique finds a step here.".to_owned()));
    if let Some(obstacle) = request.obstacle() {
        return Err(Box::new(obstacle));
    }
    let mut candidates = Candidates::new(request.sheet.board()).ok_or_else(no_step)?;
    let made = removals_made(request.sheet);
    let mut budget = Budget::new(WORK_PER_HINT, cancel);
    retrace(&mut candidates, &made, request.rating, &mut budget);

    let wording = request.wording();
    let mut steps = placements(&candidates);
    // A cell that several steps fill is listed once, by the easiest.
    let mut filled = BTreeSet::new();
    steps.retain(|step| filled.insert(step.placement().map(|placed| placed.candidate)));
    steps.extend(all_removals(&candidates, &mut budget));
    steps.sort_by_key(|step| step.rating);

    let mut available = Vec::new();
    for step in steps {
        let outcome = match &step.conclusion {
            Conclusion::Place(placed) => wording.is(&[placed.candidate]),
            Conclusion::Remove(removed) => {
                let new: Vec<Candidate> =
                    removed.iter().copied().filter(|each| !made.contains(each)).collect();
                format!("removes {}", wording.marks(&new, "from"))
            }
        };
        let (rating, is_harder) = (step.rating, step.rating > request.rating);
        let hint = request.tell(candidates.clone(), vec![step], &made);
        available.extend(hint.map(|hint| Available { rating, is_harder, outcome, hint }));
    }
    if available.is_empty() { Err(Box::new(no_step())) } else { Ok(available) }
}

/// What rules `digit` out of `cell`: a value on the board, or else the shortest steps that do.
pub(crate) fn why_not(
    mut request: HintRequest<'_>,
    cell: Cell,
    digit: Digit,
    cancel: &CancelToken,
) -> Hint {
    let (board, wording) = (request.sheet.board(), request.wording());
    let target = Candidate { cell, digit };
    let (name, value) = wording.cell_and_digit(target);
    if let Some(held) = board.get(cell) {
        return remark(
            cell,
            Page::new(format!("{name} has a value already: {}.", wording.digit(held))),
        );
    }
    if let Some(rival) = board.rivals(cell, digit).next()
        && let Some(rule) = board.rules().peer_rule(cell, rival)
    {
        let (place, holder) = (request.notation.whereabouts(rule), wording.cell(rival));
        let page =
            Page::new(format!("{name} cannot be {value}: there is one {place}, at {holder}."));
        let house = board.rules().shared_house(&[cell, rival]);
        return remark(cell, page.within(house).caused_by([rival]).changing([cell]));
    }
    if let Some(breach) = board.breach(cell, digit) {
        let page = Page::new(request.notation.breach(&breach, board.shape()));
        let obstacles = breach.obstacles.iter().map(|&(other, _)| other);
        return remark(cell, page.caused_by(obstacles).changing([cell]));
    }
    if let Some(cage) = board.rules().cage_of(cell).filter(|cage| cage.sum().is_some())
        && !board.combinations(cage).any(|set| set.contains(digit))
    {
        let text =
            format!("{name} cannot be {value}: {} could not make its sum.", wording.cage(cage));
        return remark(
            cell,
            Page::new(text).caused_by(cage.cells().iter().copied()).changing([cell]),
        );
    }
    // Writing the marks in leaves such a value out, so it has an answer in the easiest puzzle too.
    if !board.beyond_clues(cell, DigitSet::only(digit)).is_empty() {
        request.rating = request.rating.max(Rating::top_of(Level::Medium));
    }
    request.obstacle().or_else(|| ruling_out(request, target, cancel)).unwrap_or_else(|| {
        // The same is said of the answer, so that asking does not give it away.
        let rating = request.rating;
        let text = format!(
            "Nothing within this puzzle's rating, {rating}, rules {value} out of {name} now. \
             It may be the answer, or go later."
        );
        remark(cell, Page::new(text))
    })
}

fn ruling_out(request: HintRequest<'_>, target: Candidate, cancel: &CancelToken) -> Option<Hint> {
    if request.solution?.get(target.cell) == Some(target.digit) {
        return None;
    }
    // The player may have removed it already, and still want to know why.
    let mut made = removals_made(request.sheet);
    made.remove(&target);
    let mut candidates = Candidates::new(request.sheet.board())?;
    let mut budget = Budget::new(WORK_PER_HINT, cancel);
    retrace(&mut candidates, &made, request.rating, &mut budget);

    let goal = Goal::RulingOut(target);
    // A sum or a direct step may fill a cell with no removal first, which no way can beat.
    let at_once = with_placement(&candidates, Vec::new(), goal, target.cell)
        .filter(|steps| steps.iter().all(|step| step.rating <= request.rating));
    let mut steps: Vec<Step> = match at_once {
        Some(_) => Vec::new(),
        None => shortest_hint_path(&candidates, goal, request.rating, &mut budget)?,
    };
    let is_removed = steps.iter().any(|step| step.removals().contains(&target));
    if !is_removed {
        steps = with_placement(&candidates, steps, goal, target.cell)?;
    }
    let mut hint = request.tell(candidates, steps, &made)?;
    if !is_removed && hint.cell != target.cell {
        let last = hint.pages.last_mut()?;
        last.text += &format!(" So {}.", request.wording().is_not(&[target], ""));
    }
    Some(hint)
}

impl HintRequest<'_> {
    /// What stands in the way of any reasoning, if anything does.
    fn obstacle(self) -> Option<Hint> {
        let no_solution = || remark(self.cursor, Page::new(NO_SOLUTION.to_owned()));
        self.solution.is_none().then(no_solution).or_else(|| self.wrong_entry())
    }
}

/// An answer of one page, which takes no step and so makes no move.
fn remark(cell: Cell, page: Page) -> Hint {
    Hint {
        cell,
        gist: page.text.clone(),
        pages: vec![page],
        remedy: None,
        technique: None,
        removed_first: Vec::new(),
        has_wrong_marks: false,
    }
}
