//! SudokuWiki's packed boards, alone or as the parameter `bd` of a link.
//!
//! - `S9B00040e0n…` is the type, the side and the version, and then a number in base 36 for each
//!   cell: 0 is a blank, 1 to 9 a clue, 10 to 18 an entry, and the rest are pencil marks.
//! - An older board is 81 numbers in base 32. Bit 0 marks a clue, and bits 1 to 9 are the values
//!   that the cell may have.
//! - A killer is 81 colours, a comma, and 81 sums. Cells of one colour that touch are a cage.
//! - A jigsaw has its regions in the parameter `jigmap`.

use super::draft::Draft;
use super::progress::{SavedCell, assemble};
use super::token::{first_word, link_page, link_parameter, link_value};
use super::{cages, cells, regions, remarks};
use crate::formats::error::{Cause, excerpt};
use crate::formats::options::ReadOptions;
use crate::sudoku::{Constraints, DigitSet, Position, Shape, Variant};

const SHAPE: Shape = Shape::CLASSIC;
/// Each number has two characters.
const LENGTH: usize = 2 * SHAPE.cell_count();

/// What is added to the value of an entry.
const ENTRY_OFFSET: usize = 9;
/// What is added to a mask of marks, in which the lowest bit is the mark 1.
const MARKS_OFFSET: usize = 18;

const DAMAGED: Cause = Cause::Malformed("this SudokuWiki link is damaged or cut short");
const NUMBERED_SHAPE: Cause = Cause::Malformed(
    "this SudokuWiki link only gives the number of its regions: type them below the clues",
);

pub(super) fn read(line: &str) -> Option<Result<Draft, Cause>> {
    let bare = Some(first_word(line)).filter(|word| word.len() == "S9B".len() + LENGTH);
    let code = link_parameter(line, "bd").or(bare).unwrap_or_default();
    // A large board in line form could start in the same way.
    let has_header = matches!(code.as_bytes(), [b'A'..=b'Z', b'4'..=b'9', b'B', ..])
        && Shape::with_cell_count(code.len()).is_none();
    let outcome = if has_header { packed(code) } else { older(line)? };
    Some(outcome.and_then(|mut draft| {
        if let Some(labels) = link_parameter(line, "jigmap") {
            draft.add_regions(regions::labels(labels))?;
        } else if link_parameter(line, "shape").is_some() {
            return Err(NUMBERED_SHAPE);
        }
        remarks::heed_page(link_page(line).unwrap_or_default(), &mut draft.notes);
        Ok(draft)
    }))
}

fn packed(code: &str) -> Result<Draft, Cause> {
    let (header, body) = code.split_at("S9B".len());
    let rules = match header {
        "S9B" => Constraints::default(),
        "X9B" => Constraints::of(Variant::Diagonal),
        "W9B" => Constraints::of(Variant::Windoku),
        "J9B" => return Err(Cause::OnlyNamed(Variant::Jigsaw)),
        "L9B" | "M9B" => return Err(Cause::OnlyNamed(Variant::Killer)),
        _ if header.starts_with('T') => return Err(Cause::ForeignRule("Str8ts".into())),
        _ if header.starts_with(['K', 'D']) => return Err(Cause::ForeignRule("KenKen".into())),
        _ => return Err(Cause::Malformed("this kind of SudokuWiki puzzle is not read")),
    };
    let mut cells = Vec::new();
    for (cell, number) in SHAPE.cells().zip(numbers(body, 36)?) {
        let saved = match number {
            0 => Some(SavedCell::BLANK),
            1..=ENTRY_OFFSET => SHAPE.digit(number).map(SavedCell::Clue),
            _ if number <= MARKS_OFFSET => SHAPE.digit(number - ENTRY_OFFSET).map(SavedCell::Entry),
            _ => {
                let mask = (number - MARKS_OFFSET) as u64;
                (mask <= SHAPE.digits().bits()).then(|| SavedCell::Marks(DigitSet::from_bits(mask)))
            }
        };
        cells.push(saved.ok_or_else(|| DAMAGED.in_cell(cell))?);
    }
    Draft::from(assemble(SHAPE, &cells)).with_rules(rules)
}

/// Any other link, unless it is just 81 cells.
fn older(line: &str) -> Option<Result<Draft, Cause>> {
    let board = link_value(line, "bd")?;
    // After a comma may also come the next field of a table.
    if let Some((colours, sums)) = board.split_once(',').or(board.split_once("%2C"))
        && sums.len() > SHAPE.cell_count() + SHAPE.side()
    {
        return Some(killer(colours.as_bytes(), sums));
    }
    if board.len() == LENGTH {
        return Some(unpack(board).map(Draft::from));
    }
    link_parameter(line, "jigmap").or(link_parameter(line, "shape"))?;
    Some(cells::of_symbols(board, &ReadOptions::default()).map(Draft::from))
}

fn killer(colours: &[u8], sums: &str) -> Result<Draft, Cause> {
    if colours.len() != SHAPE.cell_count() {
        return Err(DAMAGED);
    }
    let mut joined = cages::neighbours(SHAPE);
    joined.retain(|&(one, other)| colours[one] == colours[other]);
    let cages = cages::of_groups(SHAPE, &cages::connect(SHAPE, &joined), &numbers(sums, 10)?)?;
    Draft::blank().with_rules(Constraints { cages, ..Constraints::default() })
}

fn unpack(board: &str) -> Result<Position, Cause> {
    let mut cells = Vec::new();
    for (cell, number) in SHAPE.cells().zip(numbers(board, 32)?) {
        let values = DigitSet::from_bits(number as u64 >> 1);
        let is_clue = number & 1 == 1;
        cells.push(match values.single() {
            Some(digit) if is_clue => SavedCell::Clue(digit),
            None if is_clue => return Err(DAMAGED.in_cell(cell)),
            Some(digit) => SavedCell::Entry(digit),
            None => SavedCell::Marks(values),
        });
    }
    Ok(assemble(SHAPE, &cells))
}

/// A number of two characters for each cell.
fn numbers(text: &str, base: u32) -> Result<Vec<usize>, Cause> {
    if text.len() != LENGTH {
        return Err(DAMAGED);
    }
    let mut numbers = Vec::new();
    for (cell, pair) in SHAPE.cells().zip(text.as_bytes().chunks(2)) {
        let pair = String::from_utf8_lossy(pair);
        let number = usize::from_str_radix(&pair, base);
        numbers.push(number.map_err(|_| Cause::BadCell(excerpt(&pair)).in_cell(cell))?);
    }
    Ok(numbers)
}
