//! Hints that teach, and a whole solution in words.

mod page;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use page::{Page, Role};

use super::logic::{Candidate, Grid, Pattern, Slot, Step, Trail, Walk, solution_path};
use super::{Board, Cell, Digit, DigitSet, Notation, Position};
use words::{Narrator, Voice};

/// The work allowed for one hint, past which the value comes from trial.
const BUDGET: usize = 400_000_000;

/// Help with one cell, given in stages: the gist, then each page, then the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) cell: Cell,
    /// What follows the cell's name at first: the kind of reasoning, but not the value.
    pub(crate) gist: String,
    /// Never empty.
    pub(crate) pages: Vec<Page>,
    /// `None` when no value can be vouched for, as the puzzle has no single solution.
    pub(crate) remedy: Option<Remedy>,
}

impl Hint {
    /// What to say when there is no hint.
    pub(crate) const NONE: &str = "The board is full, so there is no cell to point at.";
}

/// What the last stage of a hint does to its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Place(Digit),
    /// Takes out a wrong entry.
    Erase,
    /// Puts back the true value, which the pencil marks have lost.
    Mark(Digit),
}

/// The most useful hint for `position`, or `None` if it is full and nothing is known to be wrong.
///
/// The cell is the first of these that there is, and among equals the nearest to `cursor`:
///
/// 1. a wrong entry, as reasoning from it would mislead;
/// 2. a cell whose pencil marks have lost its true value;
/// 3. a cell with one pencil mark left;
/// 4. the cell that the lowest-rated step fills at once: the last of a house, then a hidden single
///    in a box, and so on up the ladder;
/// 5. where candidates must be removed first, the cell that needs the easiest removals, then the
///    fewest. The player's marks are the starting point, so none of their work is repeated;
/// 6. past the last technique or the budget, the cell with the fewest candidates, filled by trial.
///
/// Without a `solution` nothing can be proved, and the cell is the one with the fewest options.
pub(crate) fn hint(
    position: &Position,
    solution: Option<&Board>,
    cursor: Cell,
    notation: Notation,
) -> Option<Hint> {
    let (board, voice) = (position.board(), Voice::new(position.shape(), notation));
    let Some(solution) = solution else {
        let cell = fewest(board, cursor, |cell| board.options(cell))?;
        return Some(voice.fewest_options(board, cell));
    };
    let wrong = position.wrong_entries(solution);
    if let Some((cell, digit)) = wrong.min_by_key(|(cell, _)| cell.distance(cursor)) {
        return Some(voice.wrong_entry(board, Candidate { cell, digit }));
    }
    let truths = solution.filled_cells().map(|(cell, digit)| Candidate { cell, digit });
    let lost = truths.filter(|&Candidate { cell, digit }| {
        !position.marks(cell).is_empty() && !position.marks(cell).contains(digit)
    });
    if let Some(truth) = lost.min_by_key(|truth| truth.cell.distance(cursor)) {
        return Some(voice.lost_mark(truth));
    }
    let grid = marked_grid(position)?;
    let steps = easiest_way(position, solution, &grid, cursor)?;
    Narrator::new(voice, board.clone(), grid).hint(steps)
}

/// Every step from `puzzle` to its one solution, in words. A chain has a line for each link.
pub(crate) fn explain(
    puzzle: &Board,
    solution: &Board,
    notation: Notation,
) -> impl Iterator<Item = String> + use<> {
    let voice = Voice::new(puzzle.shape(), notation);
    let mut narrator = Grid::new(puzzle).map(|grid| Narrator::new(voice, puzzle.clone(), grid));
    let steps = solution_path(puzzle, solution).into_iter();
    steps.filter_map(move |step| Some(narrator.as_mut()?.paragraph(step)))
}

/// The candidates, less those that the player has left out of a cell's marks.
fn marked_grid(position: &Position) -> Option<Grid> {
    let mut grid = Grid::new(position.board())?;
    for cell in position.shape().cells().filter(|&cell| !position.marks(cell).is_empty()) {
        for digit in (grid.digits(cell) - position.marks(cell)).iter() {
            grid.remove(Candidate { cell, digit });
        }
    }
    Some(grid)
}

/// The removals that the easiest cell needs, then the step that fills it.
fn easiest_way(
    position: &Position,
    solution: &Board,
    grid: &Grid,
    cursor: Cell,
) -> Option<Vec<Step>> {
    let mut trail = Trail::new(grid.layout());
    let mut walk = Walk::new(grid.clone(), BUDGET);
    let mut goals = walk.placements();
    while goals.is_empty() && walk.advance(|step| trail.push(step)) {
        goals = walk.placements();
    }
    let ways = goals.into_iter().filter_map(|goal| {
        let placement = goal.placement()?;
        let cell = placement.candidate.cell;
        let has_one_mark =
            placement.premise.slot == Slot::Cell(cell) && position.marks(cell).len() == 1;
        let mut steps = trail.leading_to(&goal);
        let hardest = steps.iter().map(|step| step.rating).fold(goal.rating, Ord::max);
        let is_direct = matches!(goal.pattern, Pattern::Locked(_) | Pattern::Subset(_));
        let length = steps.len() + usize::from(is_direct);
        let effort = (!has_one_mark, hardest, length, goal.rating, cell.distance(cursor));
        steps.push(goal);
        Some((effort, steps))
    });
    ways.min_by_key(|&(effort, _)| effort).map(|(_, steps)| steps).or_else(|| {
        let cell = fewest(position.board(), cursor, |cell| grid.digits(cell))?;
        Some(vec![Step::trial(cell, solution)?])
    })
}

/// The empty cell with the fewest `options`, and of those the nearest to `cursor`.
fn fewest(board: &Board, cursor: Cell, options: impl Fn(Cell) -> DigitSet) -> Option<Cell> {
    board.empty_cells().min_by_key(|&cell| (options(cell).len(), cell.distance(cursor)))
}
