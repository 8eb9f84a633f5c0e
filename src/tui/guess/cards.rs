//! The cards that show a number: small ones, or large digits where there is room.
//!
//! ```text
//!                   ╭────────╮ ╭────────╮
//!                   │ ██  ██ │ │ ██████ │
//!  ╭───╮ ╭───╮      │ ██  ██ │ │     ██ │
//!  │ 4 │ │ 7 │      │ ██████ │ │     ██ │
//!  ╰───╯ ╰───╯      │     ██ │ │     ██ │
//!                   │     ██ │ │     ██ │
//!                   ╰────────╯ ╰────────╯
//! ```

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Span, Text};
use ratatui::widgets::{Block, BorderType, Paragraph, Widget};

use super::view::View;
use crate::guess::Code;
use crate::tui::widgets::{Panel, coordinate};

/// The faces that can be drawn large, and their dots. Each has three columns, and then a space.
const LARGE_FACES: &str = "0123456789?";
const LARGE_DOTS: [&str; 5] = [
    "###  #  ### ### # # ### ### ### ### ### ###",
    "# # ##    #   # # # #   #     # # # # #   #",
    "# #  #  ### ### ### ### ###   # ### ###  ##",
    "# #  #  #     #   #   # # #   # # #   #    ",
    "### ### ### ###   # ### ###   # ### ###  # ",
];
const DOTS_ACROSS: usize = 3;

/// A card with its frame.
const SMALL_CARD: Size = Size::new(5, 3);
const LARGE_CARD: Size = Size::new(10, 7);

/// A digit in a frame, or an empty frame.
pub(super) struct Card {
    pub(super) face: char,
    pub(super) frame: Style,
}

impl View<'_> {
    /// In a game with fewer than ten digits, each has a colour.
    pub(super) fn colour_of(self, digit: u8) -> Option<Color> {
        let rules = self.setup.rules;
        let has_colour = !rules.has_zero() && digit <= rules.symbols();
        if has_colour { self.context.theme.symbol_colour(digit) } else { None }
    }
}

/// The cards of a whole number, all in one frame.
pub(super) fn of_number(view: View<'_>, number: Code, frame: Style) -> Panel {
    let hand: Vec<Card> = number.to_string().chars().map(|face| Card { face, frame }).collect();
    of_hand(view, &hand)
}

/// The cards of a number that is being typed. One too many gets a frame of warning.
pub(super) fn of_typed(view: View<'_>, typed: &str) -> Panel {
    let theme = view.context.theme;
    let typed: Vec<char> = typed.chars().collect();
    let length = view.setup.rules.length().get();
    let mut hand = Vec::new();
    for place in 0..length.max(typed.len()) {
        let frame = if place >= length {
            theme.warning
        } else if place == typed.len() {
            theme.accent
        } else {
            theme.box_line
        };
        hand.push(Card { face: typed.get(place).copied().unwrap_or(' '), frame });
    }
    of_hand(view, &hand)
}

/// The cards side by side, a column apart.
pub(super) fn of_hand(view: View<'_>, hand: &[Card]) -> Panel {
    let size = if view.room.metrics.has_large_digits { LARGE_CARD } else { SMALL_CARD };
    let step = size.width + 1;
    let width = (step * coordinate(hand.len())).saturating_sub(1);
    Panel::rendered(Size { width, ..size }, |area, buffer, _| {
        for (card, index) in hand.iter().zip(0..) {
            let area = Rect { x: area.x + index * step, width: size.width, ..area };
            framed_face(view, card).render(area, buffer);
        }
    })
}

fn framed_face(view: View<'_>, card: &Card) -> Paragraph<'static> {
    let colour = card.face.to_digit(10).and_then(|digit| view.colour_of(digit as u8));
    let heading = view.context.theme.heading;
    let (lines, style) = if view.room.metrics.has_large_digits {
        (large(card.face), colour.map_or(heading, |colour| heading.fg(colour)))
    } else {
        (
            vec![card.face.to_string()],
            colour.map_or(heading, |colour| heading.fg(colour).reversed()),
        )
    };
    let lines: Text<'_> =
        lines.iter().map(|line| Span::styled(format!(" {line} "), style)).collect();
    Paragraph::new(lines)
        .block(Block::bordered().border_type(BorderType::Rounded).border_style(card.frame))
}

/// The lines of a large face. One without dots stands as it is, in the middle.
fn large(face: char) -> Vec<String> {
    let line = |(row, dots): (usize, &&str)| match LARGE_FACES.find(face) {
        Some(index) => {
            dots[index * (DOTS_ACROSS + 1)..][..DOTS_ACROSS].replace(' ', "  ").replace('#', "██")
        }
        None => {
            let sign = if row == LARGE_DOTS.len() / 2 { face } else { ' ' };
            format!("{sign:^width$}", width = 2 * DOTS_ACROSS)
        }
    };
    LARGE_DOTS.iter().enumerate().map(line).collect()
}
