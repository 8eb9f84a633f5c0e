//! The bundled `big`, written as other programs write it.

use super::{big, cells, packed, rows};
use crate::sudoku::{Board, Cell, Digit, DigitSet, Position};

pub(super) const ENTRY_CELL: Cell = Cell::new(0, 0);
pub(super) const MARKED_CELL: Cell = Cell::new(0, 1);

/// `big` with 2 entered in its first cell, and the marks 1 and 3 in its second.
pub(super) fn begun() -> Position {
    let mut position = Position::new(big());
    position.set_entry(ENTRY_CELL, Digit::new(2));
    position.set_marks(MARKED_CELL, DigitSet::from_bits(0b101));
    position
}

/// The position with all their options marked in the blanks that have no marks.
pub(super) fn with_all_marks(mut position: Position) -> Position {
    for cell in position.shape().cells() {
        if position.marks(cell).is_empty() {
            position.set_marks(cell, position.board().options(cell));
        }
    }
    position
}

/// One sample of each program's format, with the position that it holds.
pub(super) fn all() -> Vec<(String, Position)> {
    let clues = Position::new(big());
    vec![
        (opensudoku(4), begun()),
        (opensudoku(5), begun()),
        (exchange_link(), clues.clone()),
        (puzz_link(), clues.clone()),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", sudokuwiki()), begun()),
        (sudokuwiki(), begun()),
        (gnome_code(&big()), clues),
        (hodoku_library(), with_all_marks(begun())),
        (hodoku_grids(&with_all_marks(begun())), with_all_marks(begun())),
        (sukaku(), sukaku_position()),
        (solo_save(&["R0,0,2", "P1,0,1", "P1,0,3"], 3), begun()),
    ]
}

/// [`begun`] in cell version 4 or 5, with one mark in each of the two masks.
pub(super) fn opensudoku(version: u8) -> String {
    let colour = if version == 5 { "7|" } else { "" };
    let mut data = format!("version: {version}&#10;2|0|0|{colour}1|0|1|4|{colour}1|");
    for value in &cells(&big(), "0").concat()[2..] {
        let editable = if value == "0" { 1 } else { 0 };
        data += &format!("{value}|0|0|{colour}{editable}|");
    }
    format!("<opensudoku version='3'><folder><game cells_data='{data}'/></folder></opensudoku>")
}

pub(super) fn exchange_link() -> String {
    const MOST_BLANKS: u8 = 5;
    let numerals: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='x').collect();
    let mut numbers: Vec<u8> = Vec::new();
    for value in big().values() {
        match (value, numbers.last_mut()) {
            (None, Some(last)) if *last / 10 < MOST_BLANKS => *last += 10,
            _ => numbers.push(value.map_or(0, Digit::get)),
        }
    }
    let code: String = numbers.iter().map(|&number| numerals[usize::from(number)]).collect();
    format!("https://sudokuexchange.com/play/?d=2&s={code}&v=1")
}

/// `g` is one blank.
fn puzz_link() -> String {
    format!("https://puzz.link/p?sudoku/9/9/o{}", &big().to_string()[9..].replace('.', "g"))
}

/// [`begun`]: the entry 2 is 11, and the mask 5 is 23.
pub(super) fn sudokuwiki() -> String {
    let rest: String = cells(&big(), "0").concat()[2..].iter().map(|v| format!("0{v}")).collect();
    format!("S9B0b0n{rest}")
}

pub(super) fn gnome_code(board: &Board) -> String {
    let sign = |first: usize, second: usize| char::from(b'!' + (first + 9 * second) as u8);
    let mut clues: Vec<(Cell, Digit)> = board.filled_cells().collect();
    clues.sort_by_key(|&(_, digit)| digit);
    let count = |value: u8| clues.iter().filter(|(_, digit)| digit.get() == value).count();
    let counts = [1, 3, 5, 7, 9].map(|odd| sign(count(odd), count(odd + 1)));
    let places = clues.iter().map(|(cell, _)| sign(cell.row, cell.column));
    ['#'].into_iter().chain(counts).chain(places).collect()
}

/// [`begun`]: of the options 1, 3, 5, 6 and 9 in the second cell, the last three are deleted.
pub(super) fn hodoku_library() -> String {
    format!(":0000:x:+2{}:512 612 912::", &big().to_string()[1..])
}

pub(super) fn hodoku_frame(rows: &[Vec<String>]) -> String {
    let width = rows.iter().flatten().map(String::len).max().unwrap();
    let dashes = "-".repeat(3 * (width + 2));
    let rule =
        |end: char, joint: char| format!("{end}{dashes}{joint}{dashes}{joint}{dashes}{end}\n");
    let draw = |row: &Vec<String>| -> String {
        let padded: Vec<String> = row.iter().map(|cell| format!(" {cell:width$} ")).collect();
        let boxes: Vec<String> = padded.chunks(3).map(<[String]>::concat).collect();
        format!("|{}|\n", boxes.join("|"))
    };
    let bands: Vec<String> = rows.chunks(3).map(|band| band.iter().map(draw).collect()).collect();
    rule('.', '.') + &bands.join(&rule(':', '+')) + &rule('\'', '\'')
}

pub(super) fn hodoku_grids(position: &Position) -> String {
    let mut candidates = cells(position.board(), "");
    for cell in position.board().empty_cells() {
        let marks = position.marks(cell).iter();
        candidates[cell.row][cell.column] = marks.map(|mark| mark.to_string()).collect();
    }
    let grids = [cells(position.clues(), "."), cells(position.board(), "."), candidates];
    grids.map(|grid| hodoku_frame(&grid)).join("\n\n")
}

/// `big` with the marks 1 and 9 in every blank, so that no lone candidate passes for a clue.
pub(super) fn sukaku_position() -> Position {
    let mut position = Position::new(big());
    for cell in big().empty_cells() {
        position.set_marks(cell, DigitSet::from_bits(0b1_0000_0001));
    }
    position
}

pub(super) fn sukaku() -> String {
    let spell = |value: &Option<Digit>| match value {
        Some(digit) => format!("{:.<9}", format!("{}{digit}", ".".repeat(digit.index()))),
        None => "1.......9".to_owned(),
    };
    big().values().iter().map(spell).collect()
}

/// A save with these moves, of which the first `made` have not been undone.
pub(super) fn solo_save(moves: &[&str], made: usize) -> String {
    // A run of one blank is `a`, and `_` may stand between any two cells.
    let description = rows(&big(), "a", "_").join("_");
    let mut lines = vec![
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection".to_owned()),
        ("GAME", "Solo".into()),
        ("PARAMS", "2x2".into()),
        ("CPARAMS", "3x3m4di".into()),
        ("DESC", description),
        ("UNKNOWN", "a: b".into()),
        ("NSTATES", (moves.len() + 1).to_string()),
        ("STATEPOS", (made + 1).to_string()),
    ];
    for &step in moves {
        let key = match step.chars().next() {
            Some('R' | 'P' | 'M') => "MOVE",
            Some('S') => "SOLVE",
            _ => "RESTART",
        };
        lines.push((key, step.into()));
    }
    lines.iter().map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

/// The rows with spaces for blanks, and those at their ends cut.
pub(super) fn with_spaces(board: &Board) -> String {
    packed(board).lines().map(|row| row.replace('.', " ").trim_end().to_owned() + "\n").collect()
}

/// A row, a column and a value for each clue, with the first row and column numbered `origin`.
pub(super) fn triples(board: &Board, origin: usize, separator: &str) -> String {
    let line = |(cell, digit): (Cell, Digit)| {
        let numbers = [cell.row + origin, cell.column + origin, digit.get().into()];
        numbers.map(|number| number.to_string()).join(separator) + "\n"
    };
    board.filled_cells().map(line).collect()
}
