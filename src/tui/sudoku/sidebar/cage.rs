//! What the sidebar says about a killer's sums: the combinations of the cursor's cage, or the total of
//! the selection.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::english::amount;
use crate::sudoku::{Board, Cage, Cell, DigitSet};
use crate::tui::sudoku::board::scene::Scene;
use crate::tui::widgets::{Panel, RenderContext, Row};

/// Room for the twelve combinations that a cage can have, so that nothing jumps as the cursor moves.
const HEIGHT: u16 = 4;

/// A sidebar below the board has no lines to spare.
const LEAST_HEIGHT_FOR_PADDING: u16 = 12;

/// The panel is empty unless the board has sums.
pub(super) fn panel(context: RenderContext<'_>, scene: &Scene<'_>, room: Size) -> Panel {
    let board = scene.sheet.board();
    let mut panel = Panel::new(room.width);
    if board.cages().iter().all(|cage| cage.sum().is_none())
        || scene.page.is_some()
        || scene.game.is_draft()
    {
        return panel;
    }
    if scene.controls.has_several_selected() {
        let cells: Vec<Cell> = scene.controls.saved.selection.iter().copied().collect();
        panel.push(total(context, board, &cells));
    } else if let Some(cage) = board.rules().cage_of(scene.cursor()) {
        add_combinations(context, board, cage, &mut panel);
    }
    while room.height >= LEAST_HEIGHT_FOR_PADDING && panel.height() < HEIGHT {
        panel.push(Row::default());
    }
    panel
}

fn total(context: RenderContext<'_>, board: &Board, cells: &[Cell]) -> Row {
    let (total, unknown) = board.known_total(cells);
    let row = Row::new("sum ", context.theme.muted).text(total, context.theme.heading);
    if unknown == 0 {
        row
    } else {
        row.text(format!(" + {}", amount(unknown, "cell")), context.theme.muted)
    }
}

/// The values that are entered already are dimmed in each.
fn add_combinations(context: RenderContext<'_>, board: &Board, cage: &Cage, panel: &mut Panel) {
    let Some(sum) = cage.sum() else { return };
    let count = cage.cells().len();
    let size = format!(" in {}", amount(count, "cell"));
    panel.push(Row::new(sum, context.theme.accent).text(size, context.theme.muted));
    let entered = board.values_in(cage);
    let spelt = |set: DigitSet| {
        let style =
            |digit| if entered.contains(digit) { context.theme.muted } else { Style::new().bold() };
        set.iter().fold(Row::default(), |row, digit| row.text(digit, style(digit)))
    };
    panel.flow(board.combinations(cage).map(spelt), 1);
}
