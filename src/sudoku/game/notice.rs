//! What a player is told on opening a puzzle that has no single solution.

use crate::sudoku::{Board, Notation, Verdict};

const MOST_CLASHES_NAMED: usize = 4;

impl Verdict {
    pub(crate) fn solution(&self) -> Option<&Board> {
        if let Self::Unique(solution) = self { Some(solution) } else { None }
    }

    /// What is wrong with `puzzle`, whose verdict this is.
    pub(crate) fn notice(&self, puzzle: &Board, notation: Notation) -> Option<String> {
        Some(match self {
            Self::Unique(_) => return None,
            Self::Multiple => "This puzzle has multiple solutions.".to_owned(),
            Self::Undecided => "This puzzle is undecided: its check ran out of time.".to_owned(),
            Self::NoSolution => {
                let clashes = puzzle.clashes();
                let named = clashes.iter().take(MOST_CLASHES_NAMED).filter_map(|&(a, b)| {
                    let value = puzzle.shape().spell(puzzle.get(a)?);
                    Some(format!("{value} at {} and {}", notation.cell(a), notation.cell(b)))
                });
                let more = if clashes.len() > MOST_CLASHES_NAMED { "; and more" } else { "" };
                match named.reduce(|all, next| all + "; " + &next) {
                    Some(named) => format!("Clues clash, so there is no solution: {named}{more}."),
                    None => "This puzzle has no solution.".to_owned(),
                }
            }
        })
    }
}
