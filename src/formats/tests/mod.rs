//! The reader and the writers, on puzzles spelled in every way that we know of.
//!
//! This file has the helpers that spell boards and check what is read. The tests are in the
//! modules below.

mod constraints;
mod damage;
mod doubts;
mod drawn;
mod finds;
mod homemade;
mod limits;
mod markup;
mod pipes;
mod programs;
mod progress;
mod properties;
mod samples;
mod spellings;
mod tables;
mod variant_samples;
mod variants;

use super::{Format, Puzzle, ReadOptions, Writer, read};
use crate::sudoku::{Board, Digit, Shape, Verdict, bundled, solve};

fn big() -> Board {
    bundled("big").unwrap()
}

fn solution(board: &Board) -> Board {
    let Verdict::Unique(solution) = solve(board) else { panic!("{board} is no proper puzzle") };
    solution
}

/// A solved board of any shape, made by shifting one row. Each `salt` gives other values.
fn filled(side: usize, salt: usize) -> Board {
    let shape = Shape::with_side(side).unwrap();
    let mut board = Board::empty(shape);
    for cell in shape.cells() {
        let shift = cell.row % shape.box_rows() * shape.box_columns() + cell.row / shape.box_rows();
        board.set(cell, Some(Digit::from_index((shift + cell.column + salt) % side)));
    }
    board
}

/// [`filled`] with so few blanks that it has one solution.
fn proper(side: usize, salt: usize) -> Board {
    let mut board = filled(side, salt);
    for row in 0..side {
        board.set(crate::sudoku::Cell::new(row, row * 5 % side), None);
    }
    board
}

/// About half of [`filled`], with every value. It may have several solutions.
fn sample(side: usize, salt: usize) -> Board {
    let mut board = filled(side, salt);
    for cell in board.shape().cells() {
        // Any pattern would do that leaves no row or column empty, and none full.
        if (cell.row * 3 + cell.column * 5 + cell.row / 2) % 7 >= 4 {
            board.set(cell, None);
        }
    }
    board
}

/// Each row as the texts of its cells, with values as decimal numbers.
fn cells(board: &Board, blank: &str) -> Vec<Vec<String>> {
    let spell =
        |value: &Option<Digit>| value.map_or(blank.to_owned(), |digit| digit.get().to_string());
    board.values().chunks(board.shape().side()).map(|row| row.iter().map(spell).collect()).collect()
}

/// Each row as one text, with values as decimal numbers.
fn rows(board: &Board, blank: &str, separator: &str) -> Vec<String> {
    cells(board, blank).iter().map(|row| row.join(separator)).collect()
}

/// [`rows`], each on a line.
fn grid(board: &Board, blank: &str, separator: &str) -> String {
    rows(board, blank, separator).join("\n") + "\n"
}

/// The rows in line form's symbols.
fn packed(board: &Board) -> String {
    let line = board.to_string();
    let rows = line.as_bytes().chunks(board.shape().side());
    rows.map(|row| format!("{}\n", str::from_utf8(row).unwrap())).collect()
}

/// The puzzles in the format of this name.
fn written(format: &str, puzzles: &[Puzzle]) -> String {
    let mut bytes = Vec::new();
    let mut writer = Writer::new(Format::named(format).unwrap(), &mut bytes);
    for puzzle in puzzles {
        writer.write(puzzle).unwrap();
    }
    writer.finish().unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Each record as its clues in line form, or as its error.
fn records_with(input: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<String> {
    let show = |puzzle: Puzzle| puzzle.position.clues().to_string();
    let records = read(input.as_ref(), options);
    records.map(|record| record.map_or_else(|error| error.to_string(), show)).collect()
}

fn records(input: impl AsRef<[u8]>) -> Vec<String> {
    records_with(input, &ReadOptions::default())
}

/// The puzzles of a text that has no unreadable record.
fn puzzles(text: &str) -> Vec<Puzzle> {
    read(text.as_bytes(), &ReadOptions::default()).map(Result::unwrap).collect()
}

fn sized(side: usize) -> ReadOptions {
    ReadOptions { size: Shape::with_side(side), ..ReadOptions::default() }
}

/// Checks that each text gives these boards and nothing else, and lists all that do not.
#[track_caller]
fn assert_all_read(texts: impl IntoIterator<Item = String>, boards: &[&Board]) {
    let expected: Vec<String> = boards.iter().map(ToString::to_string).collect();
    let failed = texts.into_iter().filter(|text| records(text) != expected);
    let failures: Vec<String> =
        failed.map(|text| format!("{text}\n{:?}", records(&text))).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// Checks that the text gives one record, which is an error that holds `cause`.
#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let found = records(text);
    assert!(found.len() == 1 && found[0].contains(cause), "{text}\n{found:?}");
}
