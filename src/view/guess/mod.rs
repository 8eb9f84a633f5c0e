//! The Guess screen: the turn on the left, and the history on the right.

mod answering;
mod controls;
mod guessing;
mod history;

use ratatui::layout::{Constraint, Margin, Rect};

use super::sheet::Sheet;
use super::{Anchor, Canvas};
use crate::app::GuessScreen;

const TURN_WIDTH: u16 = 35;

/// The height that a game of fifteen guesses needs. The screen keeps to it, so that nothing jumps.
const USUAL_HEIGHT: u16 = 21;

/// The parts of the screen, however they end up arranged.
struct Parts {
    turn: Sheet,
    history: Sheet,
    /// What goes under the history.
    notes: Sheet,
}

/// What the parts may take up.
#[derive(Clone, Copy)]
struct Room {
    turn_width: u16,
    history_width: u16,
    /// Whether the terminal is large enough for bigger cards.
    is_ample: bool,
}

pub(super) fn draw(canvas: &mut Canvas<'_>, screen: &GuessScreen, body: Rect) {
    let area = body.inner(Margin::new(1, 0));
    let is_ample = area.width >= 108 && area.height >= 30;
    let (turn_width, spacing) = if is_ample { (TURN_WIDTH + 16, 8) } else { (TURN_WIDTH, 3) };
    let has_columns = area.width >= turn_width + spacing + history::WIDTH;
    let room = Room {
        turn_width: if has_columns { turn_width } else { area.width.min(60) },
        history_width: area.width.min(history::WIDTH),
        is_ample,
    };
    let height = if is_ample { USUAL_HEIGHT + 6 } else { USUAL_HEIGHT };
    let block = |width: u16, needed: u16| {
        let height = height.max(needed).min(area.height);
        let centred = area.centered_horizontally(Constraint::Length(width));
        let y = area.y + (area.height - height).div_ceil(2);
        Rect { y, height: area.bottom() - y, ..centred }
    };

    let Parts { mut turn, mut history, notes } = match screen {
        GuessScreen::Answering(screen) => answering::parts(canvas.look, screen, room),
        GuessScreen::Guessing(screen) if screen.play.game.ending().is_some() => {
            let review =
                guessing::review(canvas.look, screen, area.width.min(76), area.height, is_ample);
            let place = block(review.width(), review.height());
            return canvas.sheet(review, place, Anchor::Top);
        }
        GuessScreen::Guessing(screen) => guessing::parts(canvas.look, screen, room),
    };
    history.append(notes);
    if has_columns {
        let both =
            block(turn_width + spacing + history::WIDTH, history.height().max(turn.height()));
        canvas.sheet(turn, Rect { width: turn_width, ..both }, Anchor::Top);
        let right = Rect { x: both.x + turn_width + spacing, width: history::WIDTH, ..both };
        canvas.sheet(history, right, Anchor::Bottom);
    } else {
        turn.append(history);
        let place = block(turn.width(), turn.height());
        canvas.sheet(turn, place, Anchor::Top);
    }
}
