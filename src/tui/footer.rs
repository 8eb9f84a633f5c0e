//! The bottom line: the keys that apply now, as many as fit.
//!
//! Each screen and dialog lists its offers, the most useful first, and the line is filled from the
//! start of that list. A key is always named as the keymap has it, so the footer follows the
//! settings.

use crate::config::Command;
use crate::session::Tab;
use crate::tui::app::App;
use crate::tui::sudoku::lesson;
use crate::tui::widgets::{RenderContext, Row};
use crate::tui::{guess, overview, sudoku};

/// From this width on, there is room to set the offers further apart.
const ROOMY_WIDTH: u16 = 90;

/// Below this width, the keys for switching and quitting would crowd out those for playing.
const LEAST_WIDTH_FOR_EXITS: u16 = 70;

pub(super) fn row(context: RenderContext<'_>, app: &App, width: u16) -> Row {
    if let Some(open) = &app.dialog {
        return fit(open.footer(context, &app.overview()), Vec::new(), width);
    }
    let mut offers = screen_offers(context, app);
    let other_game = if app.tab == Tab::Guess { "sudoku" } else { "guess" };
    let switch = context.key(Command::Switch, other_game);
    let quit = context.command(Command::Quit);

    let mut reserved = vec![context.command(Command::Help)];
    if width >= LEAST_WIDTH_FOR_EXITS {
        reserved.extend([switch, quit]);
    } else {
        offers.extend([switch, quit]);
    }
    fit(offers, reserved, width)
}

fn screen_offers(context: RenderContext<'_>, app: &App) -> Vec<Row> {
    if let Some(open) = app.open_lesson() {
        return lesson::draw::offers(context, app, open);
    }
    match (app.tab, &app.guess, &app.sudoku) {
        (Tab::Sudoku, ..) if app.is_generating() => vec![context.key(Command::Close, "cancel")],
        _ if app.is_at_finished_daily() => {
            let others =
                [context.key(Command::New, "new game"), context.command(Command::Statistics)];
            [overview::daily_ending_keys(context, app.tab), others].concat()
        }
        (Tab::Guess, Some(screen), _) => guess::footer::offers(context, screen),
        (Tab::Sudoku, _, Some(screen)) if screen.game().is_over() => {
            let next =
                app.next_in_collection().map(|_| context.key(Command::Accept, "next puzzle"));
            next.into_iter().chain(game_over_offers(context)).collect()
        }
        (Tab::Sudoku, _, Some(screen)) => sudoku::footer::offers(context, screen),
        _ => vec![context.command(Command::New), context.command(Command::Shelf)],
    }
}

/// The offers of a sudoku that is over.
fn game_over_offers(context: RenderContext<'_>) -> Vec<Row> {
    vec![
        context.key(Command::New, "new game"),
        context.key(Command::Verify, "review"),
        context.command(Command::Undo),
        context.command(Command::Statistics),
    ]
}

/// Lays out the line. The `reserved` offers get their room first, and stand at its end, the first
/// of them rightmost. The other `offers` fill what is left, in order.
fn fit(offers: Vec<Row>, reserved: Vec<Row>, width: u16) -> Row {
    let spacing = if width >= ROOMY_WIDTH { 3 } else { 2 };
    // Each offer is charged for the space after it, which the last one does not need.
    let mut room = width + spacing;

    let mut end = Vec::new();
    for offer in reserved {
        if let Some(left) = room.checked_sub(offer.width() + spacing) {
            room = left;
            end.insert(0, offer);
        }
    }
    let mut shown = Vec::new();
    for offer in offers {
        let Some(left) = room.checked_sub(offer.width() + spacing) else { break };
        room = left;
        shown.push(offer);
    }
    shown.extend(end);
    Row::joined(shown, spacing).centred(width)
}
