//! What a player is told on opening a puzzle that has no single solution.

use crate::sudoku::{Board, Notation, Verdict};

/// A badly typed puzzle can have dozens of clashes, and the notice has to fit beside the board.
const MOST_CLASHES_NAMED: usize = 4;

impl Verdict {
    /// The solution, if there is exactly one.
    pub(crate) fn solution(&self) -> Option<&Board> {
        if let Self::Unique(solution) = self { Some(solution) } else { None }
    }

    /// What is wrong with `puzzle`, whose verdict this is.
    pub(crate) fn notice(&self, puzzle: &Board, notation: Notation) -> Option<String> {
        let notice = match self {
            Self::Unique(_) => return None,
            Self::Multiple => "This puzzle has multiple solutions.".to_owned(),
            Self::Undecided => "This puzzle is undecided: its check ran out of time.".to_owned(),
            Self::NoSolution => why_unsolvable(puzzle, notation),
        };
        Some(notice)
    }
}

fn why_unsolvable(puzzle: &Board, notation: Notation) -> String {
    let clashes = puzzle.clashes();
    if clashes.is_empty() {
        if let Some(broken) = puzzle.broken_relations().next() {
            let name = notation.constraint(&broken.constraint);
            return format!("There is no solution: the clues break {name}.");
        }
        return match puzzle.broken_cages().next() {
            Some(cage) => format!(
                "There is no solution: the clues of {} cannot make its sum.",
                notation.cage(cage)
            ),
            None => "This puzzle has no solution.".to_owned(),
        };
    }
    let mut named = Vec::new();
    for &(first, second) in clashes.iter().take(MOST_CLASHES_NAMED) {
        let Some(digit) = puzzle.get(first) else { continue };
        let value = puzzle.shape().spell(digit);
        named.push(format!("{value} at {} and {}", notation.cell(first), notation.cell(second)));
    }
    if clashes.len() > MOST_CLASHES_NAMED {
        named.push("and more".to_owned());
    }
    format!("Clues clash, so there is no solution: {}.", named.join("; "))
}
