//! The sidebar beside or below the board. From the top it has the puzzle's name and clock, the number
//! pad, the switch of modes, the cursor's cell, and whatever there is to say.

mod cage;
mod constraints;
mod finish;
pub(crate) mod message;
pub(crate) mod pad;
pub(crate) mod page;
mod steps;
mod toolbar;

use ratatui::layout::Size;
use ratatui::style::Style;

use super::board::colour_sign;
use super::board::marks::Glyph;
use super::board::scene::Scene;
use super::{Hinting, SudokuScreen};
use crate::config::Command;
use crate::english::amount;
use crate::session::{Category, Tab, Tool};
use crate::sudoku::{Game, MarkKind, Notation};
use crate::tui::app::App;
use crate::tui::input::Input;
use crate::tui::widgets::{Panel, RenderContext, Row, coordinate, words};

/// What one mark takes in a list: itself and a space.
const MARK_WIDTH: u16 = 2;

pub(super) fn panel(
    context: RenderContext<'_>,
    app: &App,
    screen: &SudokuScreen,
    scene: &Scene<'_>,
    room: Size,
) -> Panel {
    let mut panel = title(context, app, screen, room.width);
    if let Some(progress) = progress(app) {
        panel.gap();
        panel.paragraph(progress, context.theme.accent);
    }

    if screen.is_paused() {
        panel.gap();
        panel.paragraph("Paused", context.theme.heading);
        panel.push(context.key(Command::Pause, "resume"));
    } else if screen.game().is_over() {
        panel.append(context.note(screen.controls.note.as_ref(), room.width));
        panel.append(finish::panel(context, app, screen, room.width));
    } else {
        let below_title = Size { height: room.height.saturating_sub(panel.height()), ..room };
        add_play(&mut panel, context, screen, scene, below_title);
    }
    panel
}

/// All that stands under the title during play. What does not fit in `room` is left out: the switch
/// first, then the pad, the rules and the first steps.
fn add_play(
    panel: &mut Panel,
    context: RenderContext<'_>,
    screen: &SudokuScreen,
    scene: &Scene<'_>,
    room: Size,
) {
    let message = message::panel(context, screen, room);
    if let Some(Hinting::Listing { .. }) = screen.hint {
        return panel.append(message);
    }
    let sums = cage::panel(context, scene, room);
    // This allows for the longest list of marks, so that nothing comes and goes as the cursor moves.
    let needed = tallest_cursor_cell(scene, room.width)
        + sums.height()
        + message.height()
        + constraints::reserved_height(scene);
    let first_steps = message::first_steps(context, screen, room.width);
    let mut left = room.height.saturating_sub(needed);
    let for_rules = Size { height: left.saturating_sub(first_steps.height()), ..room };
    let mut if_it_fits = |part: Panel, is_wanted: bool| {
        if !is_wanted || part.height() > left {
            return Panel::new(room.width);
        }
        left -= part.height();
        part
    };
    let is_hinting = screen.hint.is_some();
    // Through a hint of several pages, the text stays in one place.
    let is_reasoning = scene.page.is_some_and(|page| page.candidates.is_some());
    let is_new = first_steps.height() > 0;
    let first_steps = if_it_fits(first_steps, message.height() == 0);
    let (rules, are_all_rules) = constraints::rules(context, scene.rules(), for_rules);
    let rules = if_it_fits(rules, !is_hinting);
    let are_stated = are_all_rules && rules.height() > 0;
    let mut pad = pad::panel(context, scene, room);
    if !is_new && !screen.game().is_draft() {
        let erase = context.keys_named("0", "erase").link(Input::Command(Command::Erase));
        pad.flow([context.command(Command::Light), erase], 2);
    }
    let pad = if_it_fits(pad, !is_reasoning);
    let switch =
        if_it_fits(toolbar::panel(context, scene, room.width), scene.uses_tools && !is_hinting);

    panel.append_without_gap(rules);
    panel.append(pad);
    panel.append(switch);
    let can_give_way =
        scene.page.is_some() || sums.height() > 0 && !scene.has_marks(scene.cursor());
    if needed <= room.height || !can_give_way {
        panel.append(cursor_cell(context, scene, room.width));
    }
    let for_cursor = Size { height: left + constraints::reserved_height(scene), ..room };
    panel.append_without_gap(constraints::at_cursor(context, scene, for_cursor, are_stated));
    panel.append_without_gap(sums);
    panel.append(message);
    panel.append(first_steps);
}

/// What is being generated, while it is.
pub(super) fn progress(app: &App) -> Option<String> {
    if app.awaited_daily.is_some_and(|daily| daily.tab == Tab::Sudoku) {
        return Some("Opening the daily…".to_owned());
    }
    app.is_generating().then(|| format!("Making a new {}…", app.choices.sudoku))
}

fn title(context: RenderContext<'_>, app: &App, screen: &SudokuScreen, width: u16) -> Panel {
    let game = screen.game();
    let name = words::category(Category::of_sudoku(game));
    let heading = Row::new(&name, context.theme.heading);
    let time = words::clock(screen.play.clock.as_secs());
    let clock = Row::new(time, Style::new()).link(Input::Command(Command::Pause));
    let shows_clock = !app.settings.hide_clock && !game.is_draft();

    let mut panel = Panel::new(width);
    if shows_clock && heading.width() + clock.width() < width {
        panel.push(heading.spread(clock, width));
    } else {
        // The size, the level and the clock wrap as words do, but a clock alone on a line looks lost.
        let mut parts: Vec<Row> = name
            .replace(" ·", "")
            .split(' ')
            .map(|word| Row::new(word, context.theme.heading))
            .collect();
        let whole_width = parts.iter().map(|part| part.width() + 1).sum::<u16>() + clock.width();
        if shows_clock && whole_width > width && parts[0].width() + clock.width() < width {
            panel.push(parts.remove(0).spread(clock, width));
        } else if shows_clock {
            parts.push(clock);
        }
        panel.flow(parts, 1);
    }
    if !game.is_draft() && !game.is_over() {
        panel.push(filled_bar(context, game, width.into()));
    }
    panel
}

/// A line that is heavy for the share of the blanks that are filled.
fn filled_bar(context: RenderContext<'_>, game: &Game, width: usize) -> Row {
    let heavy = width * game.entry_count() / game.blank_count().max(1);
    Row::new("━".repeat(heavy), context.theme.accent.not_bold())
        .text("─".repeat(width - heavy), context.theme.cell_line)
}

/// The name of the cursor's cell, and all of its marks, which a small cell cannot show.
pub(super) fn cursor_cell(context: RenderContext<'_>, scene: &Scene<'_>, width: u16) -> Panel {
    let theme = context.theme;
    let cell = scene.cursor();
    let saved = &scene.controls.saved;
    let mut panel = Panel::new(width);
    let mut heading = vec![Row::new(Notation::FromOne.cell(cell), theme.heading)];
    if let Some(name) = tool_name(scene.controls.tool) {
        let badge = Row::new(format!(" {name} "), theme.pencil_cursor);
        heading.push(badge.link(Input::Command(Command::Pencil)));
    }
    if !saved.selection.is_empty() {
        let count = saved.selection.len();
        heading.push(Row::new(amount(count, "cell"), theme.accent));
    }
    panel.flow(heading, 1);

    // The line is there even for no marks, so that what follows does not jump as the cursor moves.
    if scene.uses_tools || !scene.all_marks(cell).is_empty() {
        let mut items = Vec::new();
        for kind in [MarkKind::Centre, MarkKind::Corner] {
            for digit in scene.marks(cell, kind).iter() {
                let glyph = Glyph::of_mark(scene, cell, kind, digit);
                let sign = scene.mark_colour(cell, digit).map(colour_sign).map(String::from);
                items.push(Row::new(
                    format!("{}{}", glyph.symbol, sign.unwrap_or_default()),
                    glyph.style,
                ));
            }
        }
        let label = Row::new(if items.is_empty() { "no marks" } else { "marks" }, theme.muted);
        if label.width() + MARK_WIDTH * coordinate(items.len()) <= width {
            items.insert(0, label);
        }
        panel.flow(items, 1);
    }
    let ruled_out = scene.sheet.ruled_out(cell);
    if !ruled_out.is_empty() && scene.page.is_none() {
        let values = ruled_out.iter().map(|digit| Row::new(digit, theme.muted));
        panel.flow([Row::new("ruled out", theme.muted)].into_iter().chain(values), 1);
    }
    panel
}

/// The badge of the tool in hand. The pen needs none.
fn tool_name(tool: Tool) -> Option<&'static str> {
    match tool {
        Tool::Pen => None,
        Tool::Centre => Some("Pencil"),
        Tool::Corner => Some("Corner"),
        Tool::Strike => Some("Strike"),
        Tool::Colour => Some("Colour"),
    }
}

/// The lines that [`cursor_cell`] takes for a cell with every mark.
fn tallest_cursor_cell(scene: &Scene<'_>, width: u16) -> u16 {
    if !scene.uses_tools {
        return 1;
    }
    let all_marks = MARK_WIDTH * coordinate(scene.shape().side());
    1 + all_marks.div_ceil(width)
}
