//! The tools under the number pad: most name their key, and all can be clicked.
//!
//! With these, all that the keys do on the board can be done with the mouse alone.

use crate::config::Command;
use crate::session::{Light, Tool};
use crate::sudoku::Colour;
use crate::tui::input::{BoardInput, Input};
use crate::tui::sudoku::board::colour_sign;
use crate::tui::sudoku::board::scene::Scene;
use crate::tui::sudoku::editor::Prompt;
use crate::tui::widgets::{Panel, RenderContext, Row};

/// The buttons stand in columns this far apart.
const BUTTON_WIDTH: u16 = 10;

pub(super) fn panel(context: RenderContext<'_>, scene: &Scene<'_>, width: u16) -> Panel {
    let prompt = scene.controls.prompt.as_ref();
    let tool = |tool: Tool| {
        let is_on = scene.controls.tool == tool;
        button(context, tool.command(), is_on).link(Input::Board(BoardInput::Tool(tool)))
    };
    let word = |command: Command| {
        Row::new(command.description().label, context.theme.muted).link(Input::Command(command))
    };
    let holds_value = matches!(scene.controls.saved.light, Some(Light::Value(_)));
    let is_colouring_mark = matches!(prompt, Some(Prompt::MarkToColour | Prompt::ColourForMark(_)));
    let buttons = [
        tool(Tool::Pen),
        tool(Tool::Strike),
        tool(Tool::Centre),
        tool(Tool::Corner),
        button(context, Command::Light, holds_value || prompt == Some(&Prompt::Light)),
        button(context, Command::LightPairs, scene.controls.saved.light == Some(Light::Pairs)),
        // Its key is too long a name for the column.
        word(Command::SelectAll),
        button(context, Command::ColourMark, is_colouring_mark),
    ];

    let mut panel = Panel::new(width);
    // The last column needs no space after it.
    let columns = if width + 1 >= 2 * BUTTON_WIDTH { 2 } else { 1 };
    for line in buttons.chunks(columns) {
        panel.push(Row::joined(line.iter().map(|button| button.clone().pad(BUTTON_WIDTH)), 0));
    }
    panel.flow(swatches(context, scene), 1);
    let checkpoint = button(context, Command::Checkpoint, scene.game.has_checkpoint());
    panel.flow([checkpoint, context.command(Command::GoBack)], 1);
    panel.flow([Command::MarkAll, Command::Verify].map(word), 2);
    panel.flow([Command::Erase, Command::Undo, Command::Redo].map(word), 2);
    panel
}

fn button(context: RenderContext<'_>, command: Command, is_on: bool) -> Row {
    if !is_on {
        return context.command(command);
    }
    let text = format!("{} {}", context.keymap.label(command), command.description().label);
    Row::new(text, context.theme.selected).link(Input::Command(command))
}

/// The key for colouring, and then each colour with its number and its sign.
fn swatches(context: RenderContext<'_>, scene: &Scene<'_>) -> Vec<Row> {
    let is_held = scene.controls.tool == Tool::Colour;
    let key_style = if is_held { context.theme.selected } else { context.theme.accent };
    let key = Row::new(context.keymap.label(Command::Colour), key_style);
    let mut row = vec![key.link(Input::Board(BoardInput::Tool(Tool::Colour)))];
    for (colour, style) in Colour::ALL.into_iter().zip(context.theme.cell_colours()) {
        let swatch = Row::new(format!("{}{} ", colour.number(), colour_sign(colour)), style);
        row.push(swatch.link(Input::Board(BoardInput::Colour(colour))));
    }
    row
}
