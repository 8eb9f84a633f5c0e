//! A board as text: line form, and the drawn grid of the line dialog.

use std::fmt;
use std::str::FromStr;

use super::{Board, Cell, Digit, Shape};

/// Why some text is not a board in line form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// No board has this number of cells.
    #[error("{0} cells do not make a board: a 9×9 has 81")]
    CellCount(usize),
    /// A cell holds something that is not a value of the board.
    #[error("cell {position} holds {found:?}, which is not a value of a {shape} board")]
    #[non_exhaustive]
    Value {
        /// The cell's place in the line, from 1.
        position: usize,
        /// What stands there.
        found: String,
        /// The shape that the number of cells implies.
        shape: Shape,
    },
}

impl Shape {
    /// Whether there are too many values to give each a character.
    pub(crate) const fn is_decimal(self) -> bool {
        self.side() > 35
    }

    /// Reads a value as a number (`12`) or a symbol (`C`).
    pub(crate) fn parse_digit(self, text: &str) -> Option<Digit> {
        let symbol = || Some(Digit::from_symbol(text.parse().ok()?)?.get().into());
        self.digit(text.parse().ok().or_else(symbol)?)
    }

    /// A value as boards of this shape write it.
    pub(crate) fn spell(self, digit: Digit) -> String {
        if self.is_decimal() { digit.get().to_string() } else { digit.to_string() }
    }
}

impl Board {
    /// The usual case of line form, a byte to a cell, read with no branch on what the cells hold.
    fn from_symbols(symbols: &[u8]) -> Option<Self> {
        const NOT_A_VALUE: u8 = u8::MAX;
        let value = |&symbol: &u8| match symbol.to_ascii_uppercase() {
            b'.' => 0,
            digit @ b'0'..=b'9' => digit - b'0',
            letter @ b'A'..=b'Z' => letter - b'A' + 10,
            _ => NOT_A_VALUE,
        };
        if symbols.iter().map(value).fold(0, u8::max) == NOT_A_VALUE {
            return None;
        }
        Self::from_values(symbols.iter().map(value).map(Digit::new).collect())
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    /// Reads line form. `0` is a blank as well as `.`, and letters may be in either case.
    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let line = line.trim();
        if let Some(board) = Self::from_symbols(line.as_bytes()) {
            return Ok(board);
        }
        let cells: Vec<&str> = if line.contains(char::is_whitespace) {
            line.split_whitespace().collect()
        } else {
            line.matches(|_| true).collect()
        };
        let shape =
            Shape::with_cell_count(cells.len()).ok_or(ParseBoardError::CellCount(cells.len()))?;
        let mut board = Self::empty(shape);
        for (index, &text) in
            cells.iter().enumerate().filter(|(_, text)| !matches!(**text, "." | "0"))
        {
            let refusal =
                || ParseBoardError::Value { position: index + 1, found: text.to_owned(), shape };
            board.set(shape.cell_at(index), Some(shape.parse_digit(text).ok_or_else(refusal)?));
        }
        Ok(board)
    }
}

/// Line form: the cells row by row, `.` for a blank.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.shape().is_decimal() {
            let spell = |value: &Option<Digit>| value.map_or(".".into(), |d| self.shape().spell(d));
            return out.write_str(&self.values().iter().map(spell).collect::<Vec<_>>().join(" "));
        }
        // Bytes rather than characters, so that the loop is vectorised.
        let symbols = self.values().iter().map(|value| match value.map_or(0, Digit::get) {
            0 => b'.',
            digit @ 1..=9 => b'0' + digit,
            letter => b'A' + (letter - 10),
        });
        out.write_str(str::from_utf8(&symbols.collect::<Vec<u8>>()).map_err(|_| fmt::Error)?)
    }
}

impl Board {
    /// The board drawn with `-` and `|`, a blank as a space. Every line ends in a line feed.
    ///
    /// ```
    /// let small: deduce::sudoku::Board = "..1.4......2.3..".parse()?;
    /// assert_eq!(small.text(), "-------\n|  |1 |\n|4 |  |\n-------\n|  | 2|\n| 3|  |\n-------\n");
    /// # Ok::<(), deduce::sudoku::ParseBoardError>(())
    /// ```
    pub fn text(&self) -> String {
        self.text_with_star(None)
    }

    /// [`Board::text`] with `*` in one cell.
    pub(crate) fn text_with_star(&self, star: Option<Cell>) -> String {
        let shape = self.shape();
        let width = if shape.is_decimal() { 3 } else { 1 };
        let rule = "-".repeat(shape.side() * width + shape.box_rows() + 1);
        let mut text = String::new();
        for cell in shape.cells() {
            if cell.column == 0 && cell.row % shape.box_rows() == 0 {
                text += &format!("{rule}\n");
            }
            let bar = if cell.column % shape.box_columns() == 0 { "|" } else { "" };
            let value = self.get(cell).map(|digit| shape.spell(digit)).unwrap_or_default();
            let shown = if star == Some(cell) { "*" } else { &value };
            let end = if cell.column + 1 == shape.side() { "|\n" } else { "" };
            text += &format!("{bar}{shown:>width$}{end}");
        }
        text + &rule + "\n"
    }
}
