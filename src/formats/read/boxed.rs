//! Lines of a drawn grid: rules, and rows with bars between the boxes or the cells.
//!
//! Here a blank may be a space, so a value's place between two bars tells its column.

use super::token::{Token, packed};
use crate::sudoku::Shape;

/// A way to read a line as a row.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) shape: Shape,
    /// The cells, and perhaps one more at either end: a label, or an empty column.
    pub(super) tokens: Vec<Token>,
    /// Whether there are bars at both ends.
    pub(super) is_framed: bool,
}

fn is_bar(sign: char) -> bool {
    matches!(sign, '|' | '¦' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

fn is_box_drawing(sign: char) -> bool {
    matches!(sign, '\u{2500}'..='\u{257f}')
}

fn is_stroke(text: &str) -> bool {
    let is_level = |sign: char| "-=_~*".contains(sign) || is_box_drawing(sign) && !is_bar(sign);
    text.chars().all(|sign| is_level(sign) || is_bar(sign) || "+.:'! \t".contains(sign))
        && text.chars().filter(|&sign| is_level(sign)).count() >= 3
}

/// Whether a line is a horizontal rule, perhaps with a side panel to its right.
pub(super) fn is_rule(text: &str) -> bool {
    is_stroke(text) || frame_width(text).is_some()
}

/// The width of a rule that runs from corner to corner. Whatever lies beyond is not the grid's.
pub(super) fn frame_width(text: &str) -> Option<usize> {
    let mut words = text.split_whitespace();
    let rule = words.next()?;
    let is_corner = |sign: char| sign == '+' || is_box_drawing(sign);
    // Where room is short, the full screen sets the numbers of the columns into the top rule.
    let is_frame = rule.starts_with(is_corner)
        && rule.ends_with(is_corner)
        && is_stroke(&rule.replace(char::is_numeric, ""))
        && !rule.contains(is_bar);
    // Cutting off a second grid that stands beside this one would lose it unnoticed.
    (is_frame && words.next() != Some(rule)).then(|| rule.chars().count())
}

/// What stands at the left of a line that spans a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edge {
    Label,
    NoLabel,
    /// No label, and nothing between the bars either.
    Padding,
}

/// Every reading of a line with bars, and its edge if it spans the frame.
pub(super) fn rows(text: &str, frame_width: Option<usize>) -> (Vec<Row>, Option<Edge>) {
    let is_divider: fn(char) -> bool =
        if text.contains(is_bar) { is_bar } else { |sign| sign == '!' };
    let Some(start) = text.find(is_divider) else { return (Vec::new(), None) };
    let closing = frame_width.and_then(|width| text[start..].char_indices().nth(width - 1));
    let end = closing.filter(|&(_, sign)| is_divider(sign));
    let end = end.map(|(offset, sign)| start + offset + sign.len_utf8());
    let inside = &text[start..end.unwrap_or(text.len())];
    // The full screen draws with box-drawing characters, or else with `:` between cells.
    let is_screen = end.is_some() && (!inside.is_ascii() || inside.contains(':'));
    let inside = without_highlights(inside, is_divider, is_screen);
    let parts = parts(&text[..start], &inside);

    let label = Token::of_word(parts[0]).filter(|token| !matches!(token, Token::Entry(_)));
    let inner = &parts[1..parts.len() - 1];
    let edge = end.and(label).map(|label| match label {
        Token::NOTHING if inner.iter().all(|part| part.trim().is_empty()) => Edge::Padding,
        Token::NOTHING => Edge::NoLabel,
        _ => Edge::Label,
    });
    let layouts =
        [(label, inner, true), (Some(Token::NOTHING), &parts, false), (label, &parts[1..], false)];
    let read = |shape: Shape| {
        if is_screen && edge == Some(Edge::Label) && !are_centred(inner, shape) {
            return None;
        }
        let mut layouts = layouts.iter().filter(|&&(.., is_framed)| is_framed || edge.is_none());
        layouts.find_map(|&(label, parts, is_framed)| {
            let label = Some(label?).filter(|&label| label != Token::NOTHING);
            let tokens: Vec<Token> =
                label.into_iter().chain(cells(parts, shape, is_framed)?).collect();
            Some(Row { shape, tokens, is_framed })
        })
    };
    ((4..=64).filter_map(Shape::with_side).filter_map(read).collect(), edge)
}

/// The text with `|` for every bar, and spaces for what points at the cursor, a clash or a hint.
fn without_highlights(text: &str, is_divider: fn(char) -> bool, is_screen: bool) -> String {
    let plain = |sign: char| match sign {
        _ if is_divider(sign) => '|',
        ':' if is_screen => '|',
        '*' if is_screen && text.matches('*').nth(1).is_none() => ' ',
        '[' | ']' | '(' | ')' | '<' | '>' | '!' => ' ',
        _ => sign,
    };
    text.chars().map(plain).collect()
}

/// What stands before the first bar, between each two, and after the last.
fn parts<'a>(before: &'a str, inside: &'a str) -> Vec<&'a str> {
    let (between, after) = inside.rsplit_once('|').unwrap_or_default();
    let mut parts: Vec<&str> = between.split('|').skip(1).collect();
    // Among padded cells, a doubled bar is one heavy bar and not an empty field.
    if parts.iter().all(|part| part.len() != 1) && parts.iter().any(|part| part.len() > 2) {
        parts.retain(|part| !part.is_empty());
    }
    [&[before], parts.as_slice(), &[after]].concat()
}

/// Whether each symbol stands in the middle of a cell. On the full screen, any other is a pencil
/// mark.
fn are_centred(parts: &[&str], shape: Shape) -> bool {
    parts.iter().all(|part| {
        let pitch = (part.chars().count() * parts.len() / shape.side()).max(1);
        let mut symbols = part.chars().enumerate().filter(|(_, sign)| sign.is_alphanumeric());
        symbols.all(|(place, _)| place % pitch == pitch / 2)
    })
}

/// The cells in the parts between bars, where each part is a cell, a box or the whole row.
fn cells(parts: &[&str], shape: Shape, is_framed: bool) -> Option<Vec<Token>> {
    // A table's first column may hold the labels.
    if parts.len() == shape.side() || is_framed && parts.len() == shape.side() + 1 {
        return parts.iter().map(|part| Token::of_word(part)).collect();
    }
    if parts.len() != shape.box_rows() && parts.len() != 1 {
        return None;
    }
    let count = shape.side() / parts.len();
    let is_aligned = parts.len() > 1
        && parts.iter().all(|part| part.chars().count() == parts[0].chars().count());
    let read = |part: &&str| {
        let words = part.split_whitespace();
        let fits = |tokens: &Vec<Token>| tokens.len() == count;
        let by_words: Option<Vec<Token>> = words.clone().map(Token::of_word).collect();
        let by_signs =
            || packed(words.clone()).filter(|_| words.clone().count() == 1 && !shape.is_decimal());
        let by_places = || (is_framed && is_aligned).then(|| by_place(part, count)).flatten();
        // In `| 12       |`, as opposed to `| 53. |`, the digits are one number.
        let is_tight = part.chars().count() <= count + 2;
        by_words
            .filter(fits)
            .or_else(|| by_signs().filter(|tokens| is_tight && fits(tokens)))
            .or_else(by_places)
    };
    Some(parts.iter().map(read).collect::<Option<Vec<_>>>()?.concat())
}

/// Shares the width of a box equally among its cells, and reads what stands in each share.
fn by_place(part: &str, count: usize) -> Option<Vec<Token>> {
    let signs: Vec<char> = part.chars().collect();
    let (pitch, padding) = (signs.len() / count, signs.len() % count);
    if pitch == 1 && padding == 0 {
        return Some(signs.into_iter().map(Token::of_sign).collect());
    }
    if pitch < 2 || padding > 1 {
        return None;
    }
    let mut tokens = vec![Token::NOTHING; count];
    let mut start = 0;
    for word in signs.split(|&sign| sign == ' ') {
        let place = |offset: usize| (start + offset) * count / signs.len();
        if let Some(last) = word.len().checked_sub(1) {
            if word.len() > pitch || tokens[place(last)] != Token::NOTHING {
                return None;
            }
            tokens[place(last)] = Token::of_word(&String::from_iter(word))?;
        }
        start += word.len() + 1;
    }
    Some(tokens)
}
