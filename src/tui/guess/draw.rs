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

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::StatefulWidget;

use super::view::{Parts, Room, View};
use super::{GuessScreen, answering, ending, guessing, record, review};
use crate::config::Command;
use crate::guess::Side;
use crate::tui::app::App;
use crate::tui::widgets::{Anchor, Drawn, Panel, RenderContext, ScrollView};

pub(crate) fn draw(
    context: RenderContext<'_>,
    app: &App,
    screen: &GuessScreen,
    body: Rect,
    buffer: &mut Buffer,
    drawn: &mut Drawn,
) {
    let room = Room::new(body.inner(Margin::new(1, 0)));
    let setup = screen.play.game.setup();
    let view = View { context, room, app, screen, setup, shows_fit: !app.settings.hide_still_fit };
    let Parts { mut turn, record } = parts(view);
    if !room.has_columns() || record.height() == 0 {
        turn.append(record);
        let area = room.centre(turn.width(), turn.height());
        return ScrollView::new(context, turn, Anchor::Top).render(area, buffer, drawn);
    }
    let both = room.centre(room.whole_width(), record.height().max(turn.height()));
    let left = Rect { width: room.turn_width(), ..both };
    let right =
        Rect { x: left.right() + room.metrics.column_gap, width: room.record_width(), ..both };
    ScrollView::new(context, turn, Anchor::Top).render(left, buffer, drawn);
    // A history that has to scroll starts at its newest rows.
    ScrollView::new(context, record, Anchor::Bottom).render(right, buffer, drawn);
}

fn parts(view: View<'_>) -> Parts {
    let View { context, screen, room, .. } = view;
    let game = &screen.play.game;
    let mut parts = match (screen.side(), game.computer(), game.player()) {
        (Some(Side::Computer), Some(computer), _) => answering::draw::parts(view, computer),
        (Some(Side::Player), _, Some(player)) => guessing::draw::parts(view, player),
        _ => return parts_at_end(view),
    };
    parts.turn.append(context.note(screen.note.as_ref(), room.turn_width()));
    if screen.is_just_restarted {
        parts.turn.push(context.key(Command::Undo, "takes it back"));
    }
    parts
}

/// A review is as wide as the screen, so with one, everything scrolls as a single part.
fn parts_at_end(view: View<'_>) -> Parts {
    let mut turn = ending::panel(view);
    let Some(review) = review::table(view) else {
        return Parts { turn, record: record::panel(view) };
    };
    let mut beside = review::verdict(view);
    if view.setup.is_duel() {
        beside.append(record::programs_guesses(view));
    }
    if view.room.has_columns() {
        turn = turn.beside(beside, view.room.metrics.column_gap);
    } else {
        turn.append(beside);
    }
    turn.append(review);
    Parts { turn, record: Panel::new(0) }
}
