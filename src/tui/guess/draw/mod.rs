//! The Guess screen: the turn on the left, and what has happened so far on the right.
//!
//! ```text
//!  turn               record
//!  the guess,         the history, or both of a duel
//!  the pickers        how many secrets still fit
//!  and any remark     what is known, or how to play
//! ```
//!
//! Each side of the game builds these [`Parts`], and this file places them: side by side where they
//! fit, and else one under the other.

mod answering;
mod cards;
mod ending;
mod grid;
mod guessing;
mod history;
mod record;
mod review;
mod room;
mod welcome;

use ratatui::layout::{Margin, Rect};

use self::room::Room;
use super::GuessScreen;
use crate::config::Command;
use crate::guess::{Setup, Side};
use crate::tui::app::App;
use crate::tui::widgets::{Anchor, Canvas, Panel, RenderContext};

/// The parts of the screen, however they end up arranged.
struct Parts {
    turn: Panel,
    record: Panel,
}

/// What every part of the screen draws from.
#[derive(Clone, Copy)]
struct View<'a> {
    context: RenderContext<'a>,
    room: Room,
    app: &'a App,
    screen: &'a GuessScreen,
    setup: Setup,
    shows_fit: bool,
}

pub(crate) fn draw(canvas: &mut Canvas<'_>, app: &App, screen: &GuessScreen, body: Rect) {
    let game = &screen.play.game;
    let room = Room::new(body.inner(Margin::new(1, 0)));
    let view = View {
        context: canvas.context,
        room,
        app,
        screen,
        setup: game.setup(),
        shows_fit: !app.settings.hide_still_fit,
    };
    let mut parts = match (screen.side(), game.computer(), game.player()) {
        (Some(Side::Computer), Some(computer), _) => answering::parts(view, computer),
        (Some(Side::Player), _, Some(player)) => guessing::parts(view, player),
        _ => return draw_ending(canvas, view),
    };
    parts.turn.append(view.context.note(screen.note.as_ref(), room.turn_width()));
    if screen.is_just_restarted {
        parts.turn.push(view.context.key(Command::Undo, "takes it back"));
    }
    draw_parts(canvas, parts, room);
}

/// The review is as wide as the screen, and goes under the other parts.
fn draw_ending(canvas: &mut Canvas<'_>, view: View<'_>) {
    let room = view.room;
    let Some(review) = review::table(view) else {
        let parts = Parts { turn: ending::panel(view), record: record::panel(view) };
        return draw_parts(canvas, parts, room);
    };
    let (mut turn, mut beside) = (ending::panel(view), review::verdict(view));
    if view.setup.is_duel() {
        beside.append(record::programs_guesses(view));
    }
    if room.has_columns() {
        turn = turn.beside(beside, room.metrics.column_gap);
    } else {
        turn.append(beside);
    }
    turn.append(review);
    draw_centred(canvas, turn, room);
}

fn draw_parts(canvas: &mut Canvas<'_>, parts: Parts, room: Room) {
    let Parts { mut turn, record } = parts;
    if !room.has_columns() {
        turn.append(record);
        return draw_centred(canvas, turn, room);
    }
    let both = room.centre(room.whole_width(), record.height().max(turn.height()));
    let left = Rect { width: room.turn_width(), ..both };
    let right =
        Rect { x: left.right() + room.metrics.column_gap, width: room.record_width(), ..both };
    canvas.panel(turn, left, Anchor::Top);
    // A history that has to scroll starts at its newest rows.
    canvas.panel(record, right, Anchor::Bottom);
}

fn draw_centred(canvas: &mut Canvas<'_>, panel: Panel, room: Room) {
    let area = room.centre(panel.width(), panel.height());
    canvas.panel(panel, area, Anchor::Top);
}
