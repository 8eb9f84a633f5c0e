//! Reading the numbers and names in a command. Each error says what would have been right.

use std::ops::RangeInclusive;

use crate::sudoku::{Cell, Digit, HouseName, Level, Notation, Shape};

/// The sides of a box that `n k d` can generate a puzzle for.
const BOX_SIDES: RangeInclusive<usize> = 2..=5;

pub(super) fn parse_shape(box_side: &str) -> Result<Shape, String> {
    let shape = parse_within(box_side, BOX_SIDES).and_then(|side| Shape::with_side(side * side));
    shape.ok_or_else(|| format!("{box_side} is not a box size: choose 2 to 5."))
}

pub(super) fn parse_level(text: &str) -> Result<Level, String> {
    text.parse::<Level>().map_err(|error| error.to_string())
}

pub(super) fn parse_house_name(word: &str) -> Option<HouseName> {
    match word {
        "row" => Some(HouseName::Row),
        "column" | "col" => Some(HouseName::Column),
        "box" | "region" => Some(HouseName::Box),
        "diagonal" => Some(HouseName::Diagonal),
        "window" => Some(HouseName::Window),
        _ => None,
    }
}

pub(in crate::line) fn parse_cell(
    row: &str,
    column: &str,
    shape: Shape,
    notation: Notation,
) -> Result<Cell, String> {
    Ok(Cell::new(
        parse_index(row, HouseName::Row, shape.side(), notation)?,
        parse_index(column, HouseName::Column, shape.side(), notation)?,
    ))
}

pub(super) fn parse_marks(values: &[&str], shape: Shape) -> Result<Vec<Digit>, String> {
    let mut digits = Vec::new();
    for value in values {
        let Some(digit) = shape.parse_digit(value) else {
            return Err(format!("{value} is not a value: give 1 to {}.", shape.side()));
        };
        digits.push(digit);
    }
    Ok(digits)
}

/// Reads the number of one of `count` houses of this name, and gives it counting from 0.
pub(super) fn parse_index(
    text: &str,
    name: HouseName,
    count: usize,
    notation: Notation,
) -> Result<usize, String> {
    let (first, last) = (notation.number(0), notation.number(count - 1));
    match parse_within(text, first..=last) {
        Some(number) => Ok(number - first),
        None => Err(format!("{text} is not a {name}: give a number from {first} to {last}.")),
    }
}

pub(super) fn parse_within(text: &str, range: RangeInclusive<usize>) -> Option<usize> {
    text.parse().ok().filter(|number| range.contains(number))
}
