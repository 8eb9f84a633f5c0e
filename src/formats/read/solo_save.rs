//! A game saved by Simon Tatham's Solo: its game ID, and every move.
//!
//! Each line is a key padded to eight characters, the length of a value, and the value.
//!
//! ```text
//! SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
//! GAME    :4:Solo
//! CPARAMS :3:2x2          the game ID's parameters
//! DESC    :9:b1a4f2a3b    and its description
//! STATEPOS:1:2            the state on show, from 1: later moves were undone
//! MOVE    :6:R0,0,3       enter 3 in column 0, row 0
//! MOVE    :6:P1,0,2       toggle the mark 2 in column 1, row 0
//! ```

use super::draft::{Draft, Record};
use super::line::Line;
use super::lines::Lines;
use super::progress::enter;
use super::solo;
use crate::formats::error::{Cause, ReadError};
use crate::sudoku::{Board, Cell, Position};

const FIRST_KEY: &str = "SAVEFILE:";
const KEY_WIDTH: usize = 8;
const MOVE_KEYS: [&str; 3] = ["MOVE", "SOLVE", "RESTART"];

/// One line of the file.
struct KeyValue<'a> {
    key: &'a str,
    value: &'a str,
    line_number: usize,
}

pub(super) fn read(lines: &mut Lines<'_>) -> Option<Record> {
    let is_first = |line: &Line| line.text.starts_with(FIRST_KEY);
    lines.get(0).filter(|line| is_first(line))?;
    let count = lines.skip_while(1, usize::MAX, |line| {
        line.text.find(':') == Some(KEY_WIDTH)
            && line.text.starts_with(char::is_uppercase)
            && !is_first(line)
    });
    Some(game(&lines.take(count)))
}

fn game(lines: &[Line]) -> Record {
    let pairs: Vec<KeyValue<'_>> = lines.iter().map(pair).collect::<Result<_, _>>()?;
    let cut_short = || Cause::Malformed("this Solo save is cut short").at(lines[0].number);
    let find = |key: &str| pairs.iter().find(|pair| pair.key == key).ok_or_else(cut_short);

    let game = find("GAME")?;
    if game.value != "Solo" {
        return Err(
            Cause::Malformed("this is a save of another game than Solo").at(game.line_number)
        );
    }
    let parameters = find("CPARAMS")?;
    let start = solo::start(parameters.value, find("DESC")?.value)
        .map_err(|cause| cause.at(parameters.line_number))?;

    let mut position = start.position.clone();
    let moves: Vec<&KeyValue<'_>> =
        pairs.iter().filter(|pair| MOVE_KEYS.contains(&pair.key)).collect();
    let state_on_show: Option<usize> = find("STATEPOS")?.value.parse().ok();
    let moves_made = state_on_show.and_then(|state| moves.get(..state.checked_sub(1)?));
    for step in moves_made.ok_or_else(cut_short)? {
        let bad_move = Cause::Malformed("this is no move on this board");
        position = after_move(position, step).ok_or(bad_move.at(step.line_number))?;
    }
    Ok(Draft { position, ..start })
}

fn pair(line: &Line) -> Result<KeyValue<'_>, ReadError> {
    let parts: Vec<&str> = line.text.trim_end().splitn(3, ':').collect();
    match parts[..] {
        [key, length, value] if length.parse() == Ok(value.len()) => {
            Ok(KeyValue { key: key.trim_end(), value, line_number: line.number })
        }
        _ => Err(Cause::Malformed("this value is not as long as its line says").at(line.number)),
    }
}

/// The position after a move, or `None` if the move makes no sense.
fn after_move(mut position: Position, step: &KeyValue<'_>) -> Option<Position> {
    let shape = position.shape();
    if step.key == "RESTART" {
        return Some(Position::new(position.clues().clone()));
    }
    let (kind, arguments) = step.value.split_at_checked(1)?;
    let numbers: Option<Vec<usize>> =
        arguments.split_terminator(',').map(|number| number.parse().ok()).collect();
    match (kind, numbers?.as_slice()) {
        ("R" | "P", &[column, row, _]) if !shape.contains(Cell::new(row, column)) => return None,
        ("R", &[column, row, 0]) => position.set_entry(Cell::new(row, column), None),
        ("R", &[column, row, value]) => {
            position.set_entry(Cell::new(row, column), Some(shape.digit(value)?));
        }
        ("P", &[column, row, value]) => {
            let cell = Cell::new(row, column);
            let digit = shape.digit(value)?;
            let marks = position.marks(cell);
            let toggled =
                if marks.contains(digit) { marks.without(digit) } else { marks.with(digit) };
            position.set_marks(cell, toggled);
        }
        // Marks every value in every blank.
        ("M", []) => {
            for cell in shape.cells() {
                position.set_marks(cell, shape.digits());
            }
        }
        // Shows the solution.
        ("S", values) => {
            let solution = Board::from_values(values.iter().map(|&n| shape.digit(n)).collect())?;
            enter(&mut position, &solution).ok()?;
        }
        _ => return None,
    }
    Some(position)
}
