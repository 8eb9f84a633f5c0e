//! What the panel says about a killer's sums: the combinations of the cursor's cage, or the total of
//! the selection.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::english::amount;
use crate::sudoku::{Board, Cage, Cell, DigitSet};
use crate::tui::sudoku::board::scene::Scene;
use crate::tui::widgets::{Look, Row, Sheet};

/// Room for the twelve combinations that a cage can have, so that nothing jumps as the cursor moves.
const HEIGHT: u16 = 4;

/// A panel below the board has no lines to spare.
const LEAST_HEIGHT_FOR_PADDING: u16 = 12;

/// It is empty unless the board has sums.
pub(super) fn sheet(look: Look<'_>, scene: &Scene<'_>, room: Size) -> Sheet {
    let board = scene.sheet.board();
    let mut sheet = Sheet::new(room.width);
    if board.cages().iter().all(|cage| cage.sum().is_none())
        || scene.page.is_some()
        || scene.screen.game().is_draft()
    {
        return sheet;
    }
    if scene.screen.has_several_selected() {
        let cells: Vec<Cell> = scene.screen.desk.selection.iter().copied().collect();
        sheet.push(total(look, board, &cells));
    } else if let Some(cage) = board.rules().cage_of(scene.cursor()) {
        add_combinations(look, board, cage, &mut sheet);
    }
    while room.height >= LEAST_HEIGHT_FOR_PADDING && sheet.height() < HEIGHT {
        sheet.push(Row::default());
    }
    sheet
}

fn total(look: Look<'_>, board: &Board, cells: &[Cell]) -> Row {
    let (total, unknown) = board.known_total(cells);
    let row = Row::new("sum ", look.theme.muted).text(total, look.theme.heading);
    if unknown == 0 {
        row
    } else {
        row.text(format!(" + {}", amount(unknown, "cell")), look.theme.muted)
    }
}

/// The values that are entered already are dimmed in each.
fn add_combinations(look: Look<'_>, board: &Board, cage: &Cage, sheet: &mut Sheet) {
    let Some(sum) = cage.sum() else { return };
    let count = cage.cells().len();
    let size = format!(" in {}", amount(count, "cell"));
    sheet.push(Row::new(sum, look.theme.accent).text(size, look.theme.muted));
    let entered = board.values_in(cage);
    let spelt = |set: DigitSet| {
        let style =
            |digit| if entered.contains(digit) { look.theme.muted } else { Style::new().bold() };
        set.iter().fold(Row::default(), |row, digit| row.text(digit, style(digit)))
    };
    sheet.flow(board.combinations(cage).map(spelt), 1);
}
