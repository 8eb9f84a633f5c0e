//! One grid with its caption.

use super::Entry;
use super::canvas::{Canvas, Font, Ink, Point, Style, can_show};
use super::layout::Place;
use crate::sudoku::{Board, Digit, Level, Shape};

/// How far the caption's baseline is above the grid.
const CAPTION_RISE: f32 = 7.0;
const PIP_PITCH: f32 = 7.5;

pub(super) fn puzzle(canvas: &mut Canvas, place: Place, number: usize, entry: &Entry) {
    let size = if place.side > 300.0 { 14.0 } else { 12.0 };
    let notes = [symbols(entry.clues.shape()), entry.title.clone().filter(|title| can_show(title))];
    let notes: String = notes.into_iter().flatten().map(|note| format!("  ·  {note}")).collect();
    caption(canvas, place, size, number, &(difficulty(entry) + &notes));
    if let Ok((level, _)) = entry.answer {
        pips(canvas, place, level);
    }
    let clue_font = if place.side / entry.clues.shape().side() as f32 > 16.0 {
        Font::Regular
    } else {
        Font::Bold
    };
    rules(canvas, place, entry.clues.shape());
    values(canvas, place, &entry.clues, |_| (clue_font, Ink::Black));
}

pub(super) fn solution(canvas: &mut Canvas, place: Place, number: usize, entry: &Entry) {
    let Ok((_, solution)) = &entry.answer else { return };
    caption(canvas, place, 10.0, number, &difficulty(entry));
    rules(canvas, place, solution.shape());
    let is_clue = |index: usize| entry.clues.values()[index].is_some();
    let face =
        |index| if is_clue(index) { (Font::Bold, Ink::Black) } else { (Font::Regular, Ink::Grey) };
    values(canvas, place, solution, face);
}

/// The level, or why there is none.
fn difficulty(entry: &Entry) -> String {
    let mut text =
        entry.answer.as_ref().map_or_else(ToString::to_string, |(level, _)| level.to_string());
    text[..1].make_ascii_uppercase();
    text
}

/// The values to fill in, where they are not the usual nine.
fn symbols(shape: Shape) -> Option<String> {
    let last = shape.spell(Digit::from_index(shape.side() - 1));
    let has_letters = shape.side() > 9 && !shape.is_decimal();
    let range = if has_letters { format!("1–9, A–{last}") } else { format!("1–{last}") };
    (shape != Shape::CLASSIC).then_some(range)
}

/// The number in bold, and as much of the text as fits before the pips.
fn caption(canvas: &mut Canvas, place: Place, size: f32, number: usize, text: &str) {
    let bold = Style { font: Font::Bold, size, ink: Ink::Black };
    let plain = Style { font: Font::Regular, size: size * 0.8, ink: Ink::Grey };
    let (number, mut text) = (number.to_string(), format!("   {text}"));
    let room = place.side - bold.width(&number) - PIP_PITCH * Level::ALL.len() as f32;
    if plain.width(&text) > room {
        while plain.width(&text) + plain.width("…") > room && text.pop().is_some() {}
        text.push('…');
    }
    let start = Point { x: place.left, y: place.top + CAPTION_RISE };
    canvas.text(start, &[(bold, &number), (plain, &text)]);
}

/// One dark dot for each step of the level, out of five.
fn pips(canvas: &mut Canvas, place: Place, level: Level) {
    for (step, from_right) in Level::ALL.into_iter().rev().zip(0u8..) {
        let x = place.left + place.side - 2.5 - PIP_PITCH * f32::from(from_right);
        let ink = if step <= level { Ink::Black } else { Ink::Faint };
        canvas.dot(Point { x, y: place.top + CAPTION_RISE + 3.5 }, 5.0, ink);
    }
}

/// Thin lines between the cells, and thick ones round the boxes.
fn rules(canvas: &mut Canvas, Place { left, top, side }: Place, shape: Shape) {
    let pitch = side / shape.side() as f32;
    let every = |rows: usize, columns: usize| {
        let offsets = |step| (0..=shape.side()).step_by(step).map(|index| index as f32 * pitch);
        let level =
            offsets(rows).map(|down| [left, left + side].map(|x| Point { x, y: top - down }));
        let upright =
            offsets(columns).map(|across| [top, top - side].map(|y| Point { x: left + across, y }));
        level.chain(upright).collect::<Vec<_>>()
    };
    let thick = (pitch / 13.0).clamp(1.4, 2.8);
    canvas.lines(every(1, 1), thick / 4.5, Ink::Grey);
    canvas.lines(every(shape.box_rows(), shape.box_columns()), thick, Ink::Black);
}

/// Each value in the middle of its cell, in the `face` for that cell's index.
fn values(canvas: &mut Canvas, place: Place, board: &Board, face: impl Fn(usize) -> (Font, Ink)) {
    let shape = board.shape();
    let pitch = place.side / shape.side() as f32;
    for (cell, digit) in board.filled_cells() {
        let (font, ink) = face(shape.index_of(cell));
        let x = place.left + (cell.column as f32 + 0.5) * pitch;
        let y = place.top - (cell.row as f32 + 0.5) * pitch;
        canvas.centred(
            Point { x, y },
            Style { font, size: pitch * 0.64, ink },
            &shape.spell(digit),
        );
    }
}
