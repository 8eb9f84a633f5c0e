//! What the sidebar says about a killer's sums: the combinations of the cursor's cage, or the total of
//! the selection.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::config::Command;
use crate::english::amount;
use crate::sudoku::{Board, Cage, Cell, DigitSet, Worksheet};
use crate::tui::input::{BoardInput, Input};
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
        add_combinations(context, &scene.sheet, cage, &mut panel);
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

/// The values that are entered already are dimmed in each. One that is struck has a sign, as not every
/// terminal draws a line through it.
fn add_combinations(context: RenderContext<'_>, sheet: &Worksheet, cage: &Cage, panel: &mut Panel) {
    let Some(sum) = cage.sum() else { return };
    let theme = context.theme;
    let sets = sheet.combinations(cage);
    let mut heading = vec![Row::new("Sum ", theme.muted).text(sum, theme.heading)];
    if sets.len() > 1 {
        heading.push(context.command(Command::StrikeCombination));
    }
    panel.flow(heading, 3);
    if sets.is_empty() {
        panel.paragraph("No combination fits.", theme.warning);
    }
    let entered = sheet.board().values_in(cage);
    let spelt = |set: DigitSet| {
        let is_struck = sheet.is_struck(cage, set);
        let mut row = Row::new(if is_struck { "×" } else { "" }, theme.faint);
        for digit in set.iter() {
            let style = if entered.contains(digit) { theme.muted } else { Style::new().bold() };
            row = row.text(digit, if is_struck { theme.faint.crossed_out() } else { style });
        }
        row.link(Input::Board(BoardInput::Combination(set)))
    };
    panel.flow(sets.into_iter().map(spelt), 1);
}
