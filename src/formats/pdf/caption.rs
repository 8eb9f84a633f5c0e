//! The line above a grid in the book, and the rules below it.
//!
//! ```text
//!   12   Hard  ·  1–9, A–G  ·  Sunday's puzzle        ● ● ● ○ ○
//! ```
//!
//! A puzzle has its number, its level, its variant, its values unless it is a 9×9, any title, and
//! *pips* that show the level out of five. A solution has only the first three. Lengths are in
//! points.

use super::BookPuzzle;
use super::decorations::draw_path;
use super::layout::{RULE_HEIGHT, Square};
use super::page::{PageWriter, Point};
use super::style::{Font, Ink, TextStyle, can_show};
use crate::english::capitalised;
use crate::sudoku::{Board, Decoration, Digit, Level, Shape, Statement, Stroke};

/// How far the baseline is above the grid.
const BASELINE_RISE: f32 = 7.0;

/// A grid wider than this, about half a page, gets a larger number.
const LARGE_GRID: f32 = 300.0;
const LARGE_NUMBER_SIZE: f32 = 14.0;
const NUMBER_SIZE: f32 = 12.0;
const SOLUTION_NUMBER_SIZE: f32 = 10.0;
/// The size of the words, as a share of the number's.
const WORDS_SCALE: f32 = 0.8;

const SEPARATOR: &str = "  ·  ";

const RULE_STYLE: TextStyle = TextStyle { font: Font::Regular, size: 8.0, ink: Ink::Grey };
/// The space that the grid's thick edge takes from the first rule's room.
const RULE_DROP: f32 = 2.0;

/// In characters: what fits under the smallest grid.
const LONGEST_RULE_LINE: usize = 54;
const SAMPLE_LENGTH: f32 = 16.0;

const PIP_DIAMETER: f32 = 5.0;
/// From the centre of one pip to that of the next.
const PIP_PITCH: f32 = 7.5;
/// How far their centres are above the baseline, which puts them level with the words.
const PIP_RISE: f32 = 3.5;

pub(super) fn of_puzzle(page: &mut PageWriter, square: Square, number: usize, puzzle: &BookPuzzle) {
    let mut words = kind(puzzle);
    let shape = puzzle.clues.shape();
    if shape != Shape::CLASSIC {
        words.push(range_of_values(shape));
    }
    if let Some(title) = &puzzle.title
        && can_show(title)
    {
        words.push(title.clone());
    }
    let size = if square.side > LARGE_GRID { LARGE_NUMBER_SIZE } else { NUMBER_SIZE };
    draw_text(page, square, size, number, &words.join(SEPARATOR));
    if let Ok(solved) = &puzzle.answer {
        draw_pips(page, square, solved.level);
    }
    for ((text, stroke), line) in rule_lines(&puzzle.clues).into_iter().zip(1_u8..) {
        let y = square.top - square.side - RULE_DROP - RULE_HEIGHT * f32::from(line);
        let mut start = Point { x: square.left, y };
        if let Some(stroke) = stroke {
            let sample =
                [2.0, SAMPLE_LENGTH - 4.0].map(|right| start.moved(right, PIP_DIAMETER / 2.0));
            draw_path(page, &sample, stroke, SAMPLE_LENGTH);
            start = start.moved(SAMPLE_LENGTH + 2.0, 0.0);
        }
        page.text(start, &[(RULE_STYLE, &text)]);
    }
}

/// The lines of the added rules. The first of a rule that has lines on the board has their stroke.
pub(super) fn rule_lines(clues: &Board) -> Vec<(String, Option<Stroke>)> {
    let mut lines = Vec::new();
    for Statement { text, sample, .. } in clues.rules().statements() {
        let mut stroke = match sample {
            Some(Decoration::Path(_, stroke)) => Some(stroke),
            _ => None,
        };
        for line in textwrap::wrap(&text, LONGEST_RULE_LINE) {
            lines.push((line.into_owned(), stroke.take()));
        }
    }
    lines
}

pub(super) fn of_solution(
    page: &mut PageWriter,
    square: Square,
    number: usize,
    puzzle: &BookPuzzle,
) {
    draw_text(page, square, SOLUTION_NUMBER_SIZE, number, &kind(puzzle).join(SEPARATOR));
}

/// The level or why there is none, and then any variant.
fn kind(puzzle: &BookPuzzle) -> Vec<String> {
    let mut words = vec![match &puzzle.answer {
        Ok(solved) => solved.level.to_string(),
        Err(verdict) => verdict.to_string(),
    }];
    if !puzzle.clues.rules().is_classic() {
        words.push(puzzle.clues.rules().variants().to_string());
    }
    words.iter().map(|word| capitalised(word)).collect()
}

/// The values to fill in, such as `1–6` or `1–9, A–G`.
fn range_of_values(shape: Shape) -> String {
    let last = shape.spell(Digit::from_index(shape.side() - 1));
    let has_letters = shape.side() > 9 && !shape.is_decimal();
    if has_letters { format!("1–9, A–{last}") } else { format!("1–{last}") }
}

/// The number in bold, and as much of the words as fits before the pips.
fn draw_text(page: &mut PageWriter, square: Square, size: f32, number: usize, words: &str) {
    let number_style = TextStyle { font: Font::Bold, size, ink: Ink::Black };
    let words_style = TextStyle { font: Font::Regular, size: size * WORDS_SCALE, ink: Ink::Grey };
    let number = number.to_string();
    let room = square.side - number_style.width(&number) - PIP_PITCH * Level::ALL.len() as f32;
    let words = words_style.shorten(format!("   {words}"), room);
    let start = Point { x: square.left, y: square.top + BASELINE_RISE };
    page.text(start, &[(number_style, &number), (words_style, &words)]);
}

/// A pip for each level, dark up to this one, ending at the grid's right edge.
fn draw_pips(page: &mut PageWriter, square: Square, level: Level) {
    let rightmost = square.left + square.side - PIP_DIAMETER / 2.0;
    let y = square.top + BASELINE_RISE + PIP_RISE;
    for (from_right, pip_level) in Level::ALL.into_iter().rev().enumerate() {
        let x = rightmost - PIP_PITCH * from_right as f32;
        let ink = if pip_level <= level { Ink::Black } else { Ink::Faint };
        page.dot(Point { x, y }, PIP_DIAMETER, ink);
    }
}
