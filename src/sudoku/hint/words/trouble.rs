//! The hints for when there is nothing to deduce: a slip, or a puzzle with no single solution.

use super::Wording;
use crate::sudoku::hint::{Hint, Page, Remedy};
use crate::sudoku::logic::Candidate;
use crate::sudoku::{Board, Cell};

impl Wording {
    pub(crate) fn wrong_entry(self, board: &Board, entry: Candidate) -> Hint {
        let (cell, digit) = self.cell_and_digit(entry);
        let rivals: Vec<Cell> = board.rivals(entry.cell, entry.digit).collect();
        let broken = board.broken_relations().find(|each| each.cells.contains(&entry.cell));
        let reason = match (rivals.first(), broken) {
            (Some(&rival), _) => format!("clashes with the one at {}", self.cell(rival)),
            (None, Some(broken)) => format!("breaks {}", self.constraint(&broken.constraint)),
            (None, None) => {
                "breaks no rule yet, but the puzzle cannot be finished with it".to_owned()
            }
        };
        let text =
            format!("The {digit} at {cell} {reason}. Erase it first: reasoning from it misleads.");
        let page = Page::new(text).titled("Wrong entry").changing([entry.cell]).caused_by(rivals);
        one_page(entry.cell, "that entry is wrong.", page, Some(Remedy::Erase))
    }

    pub(crate) fn fewest_options(self, board: &Board, cell: Cell) -> Hint {
        let around = super::wording::surroundings(board.rules(), cell);
        let (name, options) = (self.cell(cell), board.options(cell));
        let text = match options.len() {
            0 => format!(
                "The {around} of {name} already hold every value, so nothing fits. \
                 The board cannot be finished as it stands."
            ),
            1 => format!("The {around} of {name} leave it only {}.", self.digits(options, "or")),
            _ => format!(
                "The {around} of {name} leave it {}. This puzzle is not known to have \
                 a single solution, so you may have to choose.",
                self.digits(options, "or")
            ),
        };
        let filled = board.rules().peers(cell).filter(|&peer| board.get(peer).is_some());
        let page = Page::new(text).titled("Fewest options").within(board.rules().houses_of(cell));
        let page = page.changing([cell]).caused_by(filled);
        one_page(
            cell,
            "no empty cell has fewer options.",
            page,
            options.single().map(Remedy::Place),
        )
    }
}

fn one_page(cell: Cell, gist: &str, page: Page, remedy: Option<Remedy>) -> Hint {
    let (gist, pages) = (gist.to_owned(), vec![page]);
    Hint {
        cell,
        gist,
        pages,
        remedy,
        technique: None,
        removed_first: Vec::new(),
        has_wrong_marks: false,
    }
}
