//! A board as text: line form, and a grid in a frame.
//!
//! Line form is the cells row by row, with `.` for a blank, `1`–`9`, then `A` for 10 and so on. On
//! a board with more values than there are such symbols, it is numbers with spaces between. Any
//! [`Constraints`] follow the cells.

use std::fmt;
use std::str::FromStr;

use super::{Board, Cell, Constraints, Digit, Position, Rules, Shape, walled_text};

/// How many values have a symbol: nine digits and 26 letters.
const SYMBOL_COUNT: usize = 35;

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
    /// What follows the cells are no rules that suit them. This says why.
    #[error("{0}")]
    Rules(String),
}

impl Shape {
    /// Whether there are too many values to give each a character.
    pub(crate) const fn is_decimal(self) -> bool {
        self.side() > SYMBOL_COUNT
    }

    /// Reads a value as a number (`12`) or a symbol (`C`).
    pub(crate) fn parse_digit(self, text: &str) -> Option<Digit> {
        if let Ok(number) = text.parse() {
            return self.digit(number);
        }
        let digit = Digit::from_symbol(text.parse().ok()?)?;
        self.digit(digit.get().into())
    }

    /// A value as boards of this shape write it.
    pub(crate) fn spell(self, digit: Digit) -> String {
        if self.is_decimal() { digit.get().to_string() } else { digit.to_string() }
    }
}

impl Board {
    /// Reads line form that has one symbol to a cell. Batches read millions, so no loop here
    /// branches on what a cell holds, and the compiler can take many cells at once.
    pub(crate) fn from_symbols(symbols: &str) -> Option<Self> {
        const NOT_A_SYMBOL: u8 = u8::MAX;
        let values = symbols.bytes().map(|symbol| match symbol.to_ascii_uppercase() {
            b'.' => 0,
            digit @ b'0'..=b'9' => digit - b'0',
            letter @ b'A'..=b'Z' => letter - b'A' + 10,
            _ => NOT_A_SYMBOL,
        });
        if values.clone().fold(0, u8::max) == NOT_A_SYMBOL {
            return None;
        }
        Self::from_values(values.map(Digit::new).collect())
    }

    /// Reads cells that have been taken apart, or says which is at fault.
    fn from_spelled_cells(cells: &[&str]) -> Result<Self, ParseBoardError> {
        let shape =
            Shape::with_cell_count(cells.len()).ok_or(ParseBoardError::CellCount(cells.len()))?;
        let mut board = Self::empty(shape);
        for (index, &text) in cells.iter().enumerate() {
            let value = shape.parse_digit(text);
            if value.is_none() && !matches!(text, "." | "0") {
                let found = text.to_owned();
                return Err(ParseBoardError::Value { position: index + 1, found, shape });
            }
            board.set(shape.cell_at(index), value);
        }
        Ok(board)
    }

    /// The symbol of each cell, for a board that is not decimal. Bytes are quicker than characters.
    pub(crate) fn symbols(&self) -> impl Iterator<Item = u8> {
        self.values().iter().map(|value| match value.map_or(0, Digit::get) {
            0 => b'.',
            digit @ 1..=9 => b'0' + digit,
            letter => b'A' + (letter - 10),
        })
    }

    /// Each cell as line form writes it.
    pub(crate) fn spelled_cells(&self) -> Vec<String> {
        self.spelled_with_blank(".")
    }

    fn spelled_with_blank(&self, blank: &str) -> Vec<String> {
        let spell = |value: &Option<Digit>| match *value {
            Some(digit) => self.shape().spell(digit),
            None => blank.to_owned(),
        };
        self.values().iter().map(spell).collect()
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    /// Reads line form. `0` is a blank as well as `.`, and letters may be in either case.
    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let line = line.trim();
        if let Some(board) = Self::from_symbols(line) {
            return Ok(board);
        }
        // Rules start with a word, whereas a cell is a number or one symbol.
        if let Some((symbols, rules)) = line.split_once(char::is_whitespace)
            && matches!(rules.trim_start().as_bytes(), [first, second, ..]
                if first.is_ascii_alphabetic() && (second.is_ascii_alphabetic() || *second == b'-'))
            && let Some(board) = Self::from_symbols(symbols)
        {
            let with_rules = Constraints::parse(rules)
                .and_then(|constraints| board.with_constraints(constraints));
            return with_rules.map_err(|error| ParseBoardError::Rules(error.to_string()));
        }
        // The cells are numbers with spaces between, or else one of them is at fault.
        let cells: Vec<&str> = if line.contains(char::is_whitespace) {
            line.split_whitespace().collect()
        } else {
            line.split_inclusive(|_every_character| true).collect()
        };
        Self::from_spelled_cells(&cells)
    }
}

/// Line form: the cells row by row, `.` for a blank, and then the rules of a variant.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_cells(out)?;
        if self.rules().is_classic() { Ok(()) } else { self.rules().constraints().fmt(out) }
    }
}

impl Board {
    /// Line form without the rules.
    pub(super) fn write_cells(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.shape().is_decimal() {
            return out.write_str(&self.spelled_cells().join(" "));
        }
        let symbols: Vec<u8> = self.symbols().collect();
        out.write_str(str::from_utf8(&symbols).map_err(|_| fmt::Error)?)
    }
}

impl Board {
    /// The board drawn with `-` and `|`, a blank as a space. Every line ends in a line feed. A
    /// killer or a jigsaw is drawn wall by wall.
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
        let mut cells = self.spelled_with_blank(" ");
        if let Some(cell) = star {
            cells[shape.index_of(cell)] = "*".to_owned();
        }
        TextFrame::TIGHT.draw(&cells, self.rules())
    }

    /// The board drawn with spaces between its cells, and `.` for a blank.
    pub(crate) fn spaced_text(&self) -> String {
        TextFrame::SPACED.draw(&self.spelled_cells(), self.rules())
    }
}

impl Position {
    /// The board in a frame, with no line feed at the end. If it has marks, a value is in brackets and
    /// an empty cell lists its marks.
    pub(crate) fn text(&self) -> String {
        let shape = self.shape();
        if !self.has_marks() {
            return self.board().spaced_text().trim_end().to_owned();
        }
        let spell = |cell: Cell| match self.board().get(cell) {
            Some(digit) => format!("[{digit}]"),
            None => self.marks(cell).iter().map(|digit| digit.to_string()).collect(),
        };
        let cells: Vec<String> = shape.cells().map(spell).collect();
        let symbol_width = 1 + cells.iter().map(String::len).max().unwrap_or_default();
        TextFrame { symbol_width, ..TextFrame::SPACED }
            .draw(&cells, self.rules())
            .trim_end()
            .to_owned()
    }
}

/// A way to draw a board in ASCII, with rules and bars around its boxes.
struct TextFrame {
    /// What stands where a rule meets a bar.
    corner: char,
    /// How many columns a symbol takes. It is set to the right in them.
    symbol_width: usize,
    /// What stands between the last cell of a box and the bar.
    margin: &'static str,
}

impl TextFrame {
    const TIGHT: Self = Self { corner: '-', symbol_width: 1, margin: "" };
    const SPACED: Self = Self { corner: '+', symbol_width: 2, margin: " " };

    /// A number takes two digits and a space, in any frame.
    const NUMBER_WIDTH: usize = 3;

    fn draw(&self, cells: &[String], rules: &Rules) -> String {
        if rules.has_walls() {
            return walled_text::draw(cells, rules);
        }
        let shape = rules.shape();
        let width = if shape.is_decimal() { Self::NUMBER_WIDTH } else { self.symbol_width };
        let over_box = "-".repeat(shape.box_columns() * width + self.margin.len());
        let boxes_across = shape.side() / shape.box_columns();
        let corner = self.corner;
        let rule = format!("{}{corner}\n", format!("{corner}{over_box}").repeat(boxes_across));

        let mut text = rule.clone();
        for band in cells.chunks(shape.side() * shape.box_rows()) {
            for row in band.chunks(shape.side()) {
                for in_box in row.chunks(shape.box_columns()) {
                    let padded: String =
                        in_box.iter().map(|cell| format!("{cell:>width$}")).collect();
                    text += &format!("|{padded}{}", self.margin);
                }
                text += "|\n";
            }
            text += &rule;
        }
        text
    }
}
