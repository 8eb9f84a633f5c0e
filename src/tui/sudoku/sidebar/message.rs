//! What the sidebar has to say during play: the note on the last key, and under it the hint, the
//! state of a draft, or what is wrong with the puzzle.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{page, steps};
use crate::config::Command;
use crate::english::amount;
use crate::session::OpenHint;
use crate::session::Tool;
use crate::sudoku::{Digit, Game, Glossary, Hint, Notation, Variant, Verdict};
use crate::tui::input::Input;
use crate::tui::sudoku::SudokuScreen;
use crate::tui::sudoku::editor::{Controls, Prompt};
use crate::tui::sudoku::hinting::Hinting;
use crate::tui::widgets::{Panel, RenderContext, words};

pub(crate) fn panel(context: RenderContext<'_>, screen: &SudokuScreen, room: Size) -> Panel {
    let (theme, width) = (context.theme, room.width);
    let mut below = Panel::new(width);
    match &screen.hint {
        Some(Hinting::Awaited { .. }) => below.paragraph("Looking for a hint…", theme.muted),
        Some(Hinting::AskingValue) => {
            let cell = Notation::FromOne.cell(screen.cursor());
            below.paragraph(format!("Why not which value at {cell}?"), theme.accent);
            below.keep_in_view();
        }
        Some(Hinting::Listing { steps, selected }) => {
            below.append(steps::panel(context, steps, *selected, room));
        }
        Some(Hinting::Shown(OpenHint { hint, pages_read: 0 })) => {
            below.append(hint_gist(context, hint, width));
        }
        Some(Hinting::Shown(OpenHint { hint, pages_read })) => {
            below.append(hint_page(context, hint, *pages_read, screen.glossary.clone(), room));
        }
        None if screen.game().is_draft() => {
            let (task, method) = draft_task(context, screen);
            below.paragraph(task, theme.accent);
            below.paragraph(method, theme.muted);
            below.paragraph(draft_status(screen), Style::new());
        }
        None => {
            if let Some(notice) = screen.puzzle_notice() {
                below.paragraph(notice, theme.warning);
            }
        }
    }
    let mut panel = of_editor(context, screen.game(), &screen.controls, width);
    panel.append(below);
    panel
}

/// How to play, for as long as there is no entry on the board.
pub(super) fn first_steps(context: RenderContext<'_>, screen: &SudokuScreen, width: u16) -> Panel {
    let game = screen.game();
    let mut panel = Panel::new(width);
    if game.entry_count() == 0 && !game.is_draft() {
        let values = format!("1-{}", Digit::from_index(game.shape().side() - 1));
        let typing = match screen.controls.tool {
            Tool::Pen => {
                let in_full = context.keys_named(&values, "enter a value");
                if in_full.width() <= width {
                    in_full
                } else {
                    context.keys_named(&values, "enter")
                }
            }
            Tool::Centre | Tool::Corner => context.keys_named(&values, "write a mark"),
            Tool::Strike => context.keys_named(&values, "strike a mark"),
            Tool::Colour => context.keys_named("1-4", "colour a cell"),
        };
        let steps = [
            context.arrows("move"),
            typing,
            context.keys_named("0", "erase it").link(Input::Command(Command::Erase)),
            context.key(Command::Hint, "get a hint"),
        ];
        panel.flow(steps, 3);
    }
    panel
}

/// The note on the last key, and the question of an open prompt.
pub(crate) fn of_editor(
    context: RenderContext<'_>,
    game: &Game,
    controls: &Controls,
    width: u16,
) -> Panel {
    let theme = context.theme;
    let mut panel = context.note(controls.note.as_ref(), width);
    if let Some(prompt) = &controls.prompt {
        panel.paragraph(question(prompt), theme.accent);
        panel.keep_in_view();
        if let Prompt::Value(tool) = prompt
            && *tool != controls.tool
        {
            let key = context.keymap.label(tool.command());
            panel.paragraph(format!("Press {key} again to keep this tool."), theme.muted);
        }
        if matches!(prompt, Prompt::Cell(_)) && game.shape().side() > 9 {
            panel.paragraph("End a 1 or a 2 with a space.", theme.muted);
        }
    }
    panel
}

/// What the next key is taken for.
fn question(prompt: &Prompt) -> String {
    match prompt {
        Prompt::Value(Tool::Pen) => "Enter which value?".to_owned(),
        Prompt::Value(Tool::Centre) => "Which centre mark?".to_owned(),
        Prompt::Value(Tool::Corner) => "Which corner mark?".to_owned(),
        Prompt::Value(Tool::Strike) => "Strike which mark?".to_owned(),
        Prompt::Value(Tool::Colour) => "Which colour, 1-4?".to_owned(),
        Prompt::Light => "Light which value?".to_owned(),
        Prompt::MarkToColour => "Colour which mark?".to_owned(),
        Prompt::ColourForMark(digit) => format!("Which colour for the {digit}, 1-4?"),
        Prompt::Sum(typed) => format!("Which sum? {typed}_"),
        Prompt::Combination(typed) => {
            let typed: String = typed.iter().filter_map(Digit::symbol).collect();
            format!("Strike which combination? {typed}_")
        }
        Prompt::Cell(typed) => format!("Go to which row and column? {typed}_"),
    }
}

/// The first stage of a hint, which names the cell and gives nothing away.
fn hint_gist(context: RenderContext<'_>, hint: &Hint, width: u16) -> Panel {
    let cell = Notation::FromOne.cell(hint.cell);
    let mut panel = Panel::new(width);
    panel.paragraph("Hint", context.theme.accent);
    panel.paragraph(format!("Look at {cell}: {}", hint.gist), Style::new());
    if hint.has_wrong_marks {
        panel.paragraph(Hint::WRONG_MARKS, context.theme.warning);
    }
    panel.keep_in_view();
    panel
}

/// One page of the reasoning. `number` counts from 1.
fn hint_page(
    context: RenderContext<'_>,
    hint: &Hint,
    number: usize,
    glossary: Glossary,
    room: Size,
) -> Panel {
    let title = &hint.pages[number - 1].title;
    let heading = match hint.pages.len() {
        _ if title.is_empty() => "Answer".to_owned(),
        1 => format!("Hint · {title}"),
        count => format!("Hint, page {number}/{count} · {title}"),
    };
    page::panel(context, &heading, &hint.pages[..number], glossary, room)
}

/// What to type in next, and how.
fn draft_task(context: RenderContext<'_>, screen: &SudokuScreen) -> (&'static str, String) {
    let key = |command: Command| context.keymap.label(command);
    let selecting =
        format!("Select with {} and the arrows, or the mouse", key(Command::SelectMode));
    let (accept, removing) = (key(Command::Accept), key(Command::Strike));
    match screen.game().outlines() {
        Some(Variant::Killer) => (
            "Type in the cages",
            format!(
                "{selecting}, then the sum and {accept}. {removing} removes one. Other digits are clues."
            ),
        ),
        Some(_) if screen.controls.is_outlining(screen.game()) => {
            ("Type in the regions", format!("{selecting}, then {accept}. {removing} removes one."))
        }
        _ => ("Type in the clues", "Row by row, with 0, . or space for a blank.".to_owned()),
    }
}

fn draft_status(screen: &SudokuScreen) -> String {
    let verdict = match screen.verdict() {
        None => "checking…",
        Some(Verdict::Unique(_)) => "exactly one solution. Lock them when all are in.",
        Some(Verdict::Multiple) => "several solutions so far.",
        Some(Verdict::NoSolution) => "no solution. Look for a slip.",
        Some(Verdict::Undecided) => "too hard to decide for now.",
    };
    let game = screen.game();
    let count = game.board().cages().len();
    let given = match game.outlines() {
        Some(Variant::Killer) => amount(count, "cage"),
        Some(_) if screen.controls.is_outlining(screen.game()) => amount(count, "region"),
        _ => words::clues(game.entry_count()),
    };
    format!("With {given}: {verdict}")
}
