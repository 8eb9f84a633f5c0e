//! Tables with a puzzle in each row: what the other columns say of it, and rows of several lines.

use super::prose;
use super::token::{DELIMITERS, groups, is_cell_sign, map_fields};
use crate::formats::error::Cause;
use crate::sudoku::{Position, Shape};

const ONLY_SOLUTION: Cause = Cause::Malformed("this row has a solution, but no readable puzzle");

/// What the header and the rows so far have shown.
#[derive(Default)]
pub(super) struct Table {
    header: Option<Header>,
    has_solutions: bool,
}

struct Header {
    delimiter: u8,
    width: usize,
    /// The column that names each puzzle's rules.
    rules: Option<usize>,
}

impl Table {
    /// The table that starts here, if these are names of columns and one of them holds puzzles.
    pub(super) fn of_header(text: &str) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let names = map_fields(text, delimiter, |name| Some(name.to_lowercase()))?;
            let names: Vec<&str> = names.iter().map(|name| name.trim_matches([' ', '"'])).collect();
            let is_clues = |name: &&str| {
                let noun = name.split_once([' ', '_']).map_or(*name, |(_, rest)| rest);
                prose::CLUES.contains(&noun)
            };
            // A title on a spreadsheet has empty fields beside it.
            let named = names.iter().filter(|name| !name.is_empty()).count();
            (named > 1 && named + 1 >= names.len() && names.iter().any(is_clues)).then(|| Self {
                has_solutions: names.iter().any(|name| prose::is_answer(name)),
                header: Some(Header {
                    delimiter,
                    width: names.len(),
                    rules: names.iter().position(|name| prose::RULES.contains(name)),
                }),
            })
        })
    }

    /// Whether this line has the columns of the header.
    pub(super) fn has_row(&self, text: &str) -> bool {
        self.header.as_ref().is_some_and(|header| {
            let fields = map_fields(text, header.delimiter, |_| Some(()));
            fields.is_some_and(|fields| fields.len() == header.width)
        })
    }

    /// Passes the board that was found in a row, unless the rest of the row speaks against it.
    pub(super) fn check(&mut self, text: &str, position: Position) -> Result<Position, Cause> {
        let shape = position.shape();
        if let Some(Header { delimiter, rules: Some(column), .. }) = self.header
            && let Some(fields) = map_fields(text, delimiter, |field| Some(prose::variant(field)))
            && let Some(&Some(variant)) = fields.get(column)
        {
            return Err(Cause::Variant(variant));
        }
        if has_region_map(text, shape) {
            return Err(Cause::Variant("jigsaw"));
        }
        let cells = shape.cell_count();
        let is_cell = |sign: char| {
            is_cell_sign(sign)
                || sign.to_digit(36).is_some_and(|value| value as usize <= shape.side())
        };
        let is_board = |field: &str| field.len() == cells && field.chars().all(is_cell);
        let boards = || groups(text).filter(|field| is_board(field)).count();
        if position.clues().empty_cells().next().is_some() {
            self.has_solutions = self.has_solutions || text.len() > 2 * cells && boards() > 1;
            return Ok(position);
        }
        let is_remnant = |field: &str| {
            let signs = field.chars().filter(|&sign| is_cell_sign(sign)).count();
            !is_board(field) && signs * 2 > cells
        };
        let lacks_puzzle = self.has_solutions && text.contains(DELIMITERS.map(char::from))
            || groups(text).any(is_remnant);
        if lacks_puzzle && boards() == 1 { Err(ONLY_SOLUTION) } else { Ok(position) }
    }
}

/// Whether the cells that start a line are followed by the region of each, as a jigsaw's are.
fn has_region_map(text: &str, shape: Shape) -> bool {
    let (side, cells) = (shape.side(), shape.cell_count());
    text.as_bytes().get(cells + 1..=2 * cells).is_some_and(|map| {
        let is_region = |name: &u8| map.iter().filter(|&other| other == name).count() == side;
        // In a solution too each symbol comes `side` times, but never twice in a row of the board.
        let repeats = |row: &[u8]| row.windows(2).any(|pair| pair[0] == pair[1]);
        map.chunks(side).take(2).all(repeats) && map.iter().all(is_region)
    })
}

/// The numbered lines of a row whose quoted field is still open.
#[derive(Default)]
pub(super) struct OpenRow(Vec<(usize, String)>);

impl OpenRow {
    /// A quote that is not closed within this many lines is a slip.
    const MAX_LINES: usize = 32;

    /// Whether a line has to go through [`OpenRow::push`].
    pub(super) fn takes(&self, text: &str) -> bool {
        !self.0.is_empty() || opens_field(text)
    }

    /// The lines that can be read now: none, the whole row as one, or each by itself.
    pub(super) fn push(&mut self, number: usize, text: &str) -> Vec<(usize, String)> {
        let (inside, after) = match text.match_indices('"').count() % 2 {
            0 => (text, None),
            _ => text.rsplit_once('"').map_or((text, None), |(field, rest)| (field, Some(rest))),
        };
        let is_first = self.0.is_empty();
        self.0.push((number, text.to_owned()));
        // An open quote must not swallow the puzzles below it.
        if !is_first && prose::has_cells(inside) || self.0.len() == Self::MAX_LINES {
            return self.give_up();
        }
        match after.filter(|_| !is_first).map(|rest| rest.bytes().next()) {
            None => Vec::new(),
            Some(Some(next)) if !DELIMITERS.contains(&next) => self.give_up(),
            Some(_) => {
                let (numbers, lines): (Vec<usize>, Vec<String>) = self.0.drain(..).unzip();
                vec![(numbers[0], lines.join(" "))]
            }
        }
    }

    /// The lines so far, each by itself.
    pub(super) fn give_up(&mut self) -> Vec<(usize, String)> {
        std::mem::take(&mut self.0)
    }
}

/// Whether a field after the first starts with a quote that this line does not close.
fn opens_field(text: &str) -> bool {
    if memchr::memchr(b'"', text.as_bytes()).is_none() || text.split('"').count() % 2 == 1 {
        return false;
    }
    let last_outside = text.split('"').step_by(2).filter(|part| !part.is_empty()).last();
    last_outside.is_some_and(|part| part.ends_with(DELIMITERS.map(char::from)))
}
