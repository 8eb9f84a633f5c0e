//! The switch that says what a digit writes, and under it the tools that are in use.
//!
//! ```text
//! Digits write
//! ==[value] '' corner
//! .. centre ## colour
//! ```
//!
//! Each part names its key, and can be clicked. The help lists the tools that do not show.

use crate::config::{Command, Key};
use crate::session::Tool;
use crate::sudoku::Colour;
use crate::tui::input::{BoardInput, Input};
use crate::tui::sudoku::board::colour_sign;
use crate::tui::sudoku::board::scene::Scene;
use crate::tui::sudoku::editor::Prompt;
use crate::tui::widgets::{Panel, RenderContext, Row};

/// Two presses of a key, and the longest name between brackets.
const BUTTON_WIDTH: u16 = 10;

pub(super) fn panel(context: RenderContext<'_>, scene: &Scene<'_>, width: u16) -> Panel {
    let controls = scene.controls;
    let in_use = match controls.prompt {
        Some(Prompt::Value(borrowed)) => borrowed,
        Some(Prompt::MarkToColour | Prompt::ColourForMark(_)) => Tool::Colour,
        _ => controls.tool,
    };
    let mut panel = Panel::new(width);
    panel.push(Row::new("Digits write", context.theme.muted));
    for pair in Tool::MODES.chunks(2) {
        panel.flow(pair.iter().map(|&tool| button(context, tool, tool == in_use)), 0);
    }
    match in_use {
        Tool::Strike => panel.push(button(context, Tool::Strike, true)),
        Tool::Colour => {
            panel.flow(swatches(context), 1);
            panel.push(context.key(Command::ColourMark, "colour a mark"));
        }
        _ => {}
    }
    if scene.game.has_checkpoint() {
        panel.flow([Command::Checkpoint, Command::GoBack].map(|each| context.command(each)), 1);
    }
    panel
}

/// It names the key of the tool's mode if that has one, and else two presses of the key that
/// borrows the tool.
fn button(context: RenderContext<'_>, tool: Tool, is_in_use: bool) -> Row {
    let command = tool.mode().unwrap_or(tool.command());
    let label = |command: Command| context.keymap.keys(command).next().map(Key::label);
    let twice = || label(tool.command()).map(|once| once.repeat(2));
    let key = tool.mode().and_then(label).or_else(twice).unwrap_or_default();
    let style = if is_in_use { context.theme.selected } else { context.theme.muted };
    Row::new(key, context.theme.accent)
        .then(context.option(command.description().label, is_in_use, style))
        .link(Input::Command(command))
        .pad(BUTTON_WIDTH)
}

/// Each colour with its number and its sign.
fn swatches(context: RenderContext<'_>) -> Vec<Row> {
    let mut swatches = Vec::new();
    for (colour, style) in Colour::ALL.into_iter().zip(context.theme.cell_colours()) {
        let swatch = Row::new(format!("{}{} ", colour.number(), colour_sign(colour)), style);
        swatches.push(swatch.link(Input::Board(BoardInput::Colour(colour))));
    }
    swatches
}
