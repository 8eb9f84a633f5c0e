//! The characters and colours of decorations, for the board and for the key beside it.

use ratatui::style::Style;

use crate::config::Theme;
use crate::sudoku::{Badge, Decoration, Outline, Stroke};

pub(crate) const PATCH_SIGNS: [char; 6] = ['▫', '▪', '◦', '▵', '◊', '▿'];

/// The stroke whose colour a path or a shape has.
pub(super) fn stroke_of(decoration: &Decoration) -> Option<Stroke> {
    match decoration {
        Decoration::Path(_, stroke) => Some(*stroke),
        Decoration::Shape(_, Outline::Ring) => Some(Stroke::Pointed),
        Decoration::Shape(_, Outline::Disc | Outline::Square) => Some(Stroke::Broad),
        _ => None,
    }
}

pub(crate) fn pen(theme: &Theme, decoration: &Decoration) -> Style {
    let colour = stroke_of(decoration).and_then(|stroke| theme.pen(stroke as usize));
    Style { fg: colour.or(theme.label.fg), ..theme.label }
}

/// What a path shows for a step down and across.
pub(crate) fn sign_of(stroke: Stroke, step: (isize, isize)) -> char {
    let (level, upright) = match stroke {
        Stroke::Pointed => return arrow(step),
        Stroke::Broad => ('═', '║'),
        Stroke::Wavy => ('≈', '≈'),
        Stroke::Beaded => ('◆', '◆'),
        Stroke::Dashed => ('≡', '≡'),
        Stroke::Thin => ('÷', '÷'),
        Stroke::Dotted => ('+', '+'),
    };
    match step {
        (0, _) => level,
        (_, 0) => upright,
        (down, across) if down == across => '╲',
        _ => '╱',
    }
}

pub(super) fn arrow((down, across): (isize, isize)) -> char {
    const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];
    ARROWS[(down + 1).unsigned_abs()][(across + 1).unsigned_abs()]
}

/// What stands to the left of a value and to its right.
pub(crate) fn brackets_of(outline: Outline) -> Option<[char; 2]> {
    match outline {
        Outline::Disc | Outline::Ring => Some(['(', ')']),
        Outline::Square => Some(['[', ']']),
        Outline::Inward => Some(['>', '<']),
        Outline::Outward => Some(['<', '>']),
        Outline::Patch => None,
    }
}

/// What a label shows, and how. A badge with no text is a dot.
pub(crate) fn badged(theme: &Theme, badge: Badge, text: &str, plain: Style) -> (String, Style) {
    // With no ground to stand on, a number in a dot would pass for a value.
    if theme.badge.bg.is_none()
        && let Ok(number @ 1..=9) = text.parse::<usize>()
        && badge != Badge::None
    {
        let circled = if badge == Badge::White {
            "①②③④⑤⑥⑦⑧⑨"
        } else {
            "❶❷❸❹❺❻❼❽❾"
        };
        return (circled.chars().skip(number - 1).take(1).collect(), theme.badge);
    }
    let (text, style) = match (badge, text) {
        (Badge::White, "") => ("○", theme.clue),
        (Badge::Black, "") => ("●", theme.black_dot),
        (Badge::White, _) => (text, theme.badge),
        (Badge::Black, _) => (text, theme.dark_badge),
        (Badge::None, _) => (text, plain),
    };
    (text.to_owned(), style)
}
