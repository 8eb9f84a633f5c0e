//! Every rule that is neither a house nor a cage.
//!
//! To add one, write a file here with its [`Definition`], and give it a row in [`DEFINITIONS`].
//! Moves, the solver, hints, the screen, the PDF, line form and f-puzzles links all go by that.

mod anti_knight;
mod thermometer;

use std::fmt;

use crate::sudoku::{Cell, DigitSet, Notation, Shape};

const DEFINITIONS: &[Definition] = &[anti_knight::DEFINITION, thermometer::DEFINITION];

/// All that there is to know of one kind of constraint.
pub(crate) struct Definition {
    /// In line form, in saved results and on screen.
    pub(crate) name: &'static str,
    /// The member that holds it in the JSON of an f-puzzles link.
    pub(crate) f_puzzles_key: &'static str,
    /// The rule, as a sentence of about 40 characters, which is what the panel has room for.
    pub(crate) statement: &'static str,
    /// It follows `the row, column, box and`, and if it has cells, comes in `the … from r1c1`.
    pub(crate) noun: &'static str,
    extent: Extent,
    /// Whether two cells must differ, given the constraint's own cells. Their order must not matter.
    separates: fn(&[Cell], Cell, Cell) -> bool,
    /// Where such a peer lies. It follows `5 is already`.
    pub(crate) peer_phrase: &'static str,
    /// Given the options of each of its cells, takes out some that it rules out. Fewer options must
    /// never make it rule out less, and if each cell has one, it must empty one unless the rule holds.
    narrow: fn(&mut [DigitSet]),
    /// Why `narrow` rules values out, as a clause.
    pub(crate) reason: &'static str,
    decorations: fn(&[Cell]) -> Vec<Decoration>,
}

impl Definition {
    /// What a definition has for the parts that its rule does not need.
    const DEFAULT: Self = Self {
        name: "",
        f_puzzles_key: "",
        statement: "",
        noun: "",
        extent: Extent::Board,
        separates: |_, _, _| false,
        peer_phrase: "",
        narrow: |_| {},
        reason: "",
        decorations: |_| Vec::new(),
    };

    pub(crate) fn has_cells(&self) -> bool {
        self.extent != Extent::Board
    }
}

/// Where a constraint lies.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    /// It holds everywhere, and has no cells of its own.
    Board,
    /// Two or more cells in order, each touching the one before at a side or a corner.
    Line,
}

/// A shape on the board. The screen and the PDF each know how to draw these, and know no rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Decoration {
    /// A broad line through the centres of cells that touch.
    Path(Vec<Cell>),
    /// A disc behind the cell's value.
    Disc(Cell),
}

/// Which rule a [`Variant::Constraint`](crate::sudoku::Variant::Constraint) is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConstraintKind(u8);

impl ConstraintKind {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..DEFINITIONS.len() as u8).map(Self)
    }

    /// The one with this name, in either case.
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::all().find(|kind| kind.definition().name.eq_ignore_ascii_case(name))
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn definition(self) -> &'static Definition {
        &DEFINITIONS[self.index()]
    }
}

impl fmt::Debug for ConstraintKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.definition().name)
    }
}

/// One use of a rule in a puzzle, such as one thermometer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Constraint {
    kind: ConstraintKind,
    cells: Vec<Cell>,
}

impl Constraint {
    /// Whether it suits a board is checked when it is added to one.
    pub(crate) fn new(kind: ConstraintKind, cells: Vec<Cell>) -> Self {
        Self { kind, cells }
    }

    pub(crate) fn kind(&self) -> ConstraintKind {
        self.kind
    }

    pub(crate) fn definition(&self) -> &'static Definition {
        self.kind.definition()
    }

    /// In the order that its rule gives them. A rule of the whole board has none.
    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cell that messages name it by.
    pub(crate) fn head(&self) -> Cell {
        self.cells.first().copied().unwrap_or_default()
    }

    /// The cells that it keeps from having the value of `cell`.
    pub(crate) fn peers(&self, cell: Cell, shape: Shape) -> Vec<Cell> {
        let separates = self.definition().separates;
        shape
            .cells()
            .filter(|&other| other != cell && separates(&self.cells, cell, other))
            .collect()
    }

    /// Takes what it rules out from `options`, which has a set for each of its cells.
    pub(crate) fn narrow(&self, options: &mut [DigitSet]) {
        (self.definition().narrow)(options);
    }

    /// Whether it leaves each of its cells one of these `options`.
    pub(crate) fn fits(&self, mut options: Vec<DigitSet>) -> bool {
        self.narrow(&mut options);
        !options.contains(&DigitSet::EMPTY)
    }

    pub(super) fn decorations(&self) -> Vec<Decoration> {
        (self.definition().decorations)(&self.cells)
    }

    /// Why it cannot lie on a board of this shape, in words that follow its name.
    pub(super) fn fault(&self, shape: Shape) -> Option<String> {
        let name = |cell: Cell| Notation::FromOne.cell(cell);
        match self.definition().extent {
            Extent::Board if self.cells.is_empty() => return None,
            Extent::Board => {
                return Some("is a rule of the whole board, and takes no cells".into());
            }
            Extent::Line if self.cells.len() < 2 => return Some("has only one cell".into()),
            Extent::Line => {}
        }
        for (index, &cell) in self.cells.iter().enumerate() {
            let earlier = &self.cells[..index];
            if !shape.contains(cell) {
                return Some(format!("has {}, which is not on a {shape} board", name(cell)));
            }
            if earlier.contains(&cell) {
                return Some(format!("has {} twice", name(cell)));
            }
            if let Some(&last) = earlier.last()
                && (last.row.abs_diff(cell.row) > 1 || last.column.abs_diff(cell.column) > 1)
            {
                return Some(format!("jumps from {} to {}", name(last), name(cell)));
            }
        }
        let can_be_filled = self.fits(vec![shape.digits(); self.cells.len()]);
        (!can_be_filled).then(|| format!("cannot be filled: {}", self.definition().reason))
    }
}
