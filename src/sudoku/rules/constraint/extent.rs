//! Where a constraint may lie and which numbers it takes, and what to say of one that is at fault.

use super::Constraint;
use crate::sudoku::{Cell, Notation, Shape};

/// A line may come back to a cell, but this is twice round the largest board.
const MOST_CELLS: usize = 162;
/// No sum on a board comes near this, so arithmetic on numbers cannot overflow.
const HIGHEST_NUMBER: usize = 999;
/// No line could add up to a number of more digits.
const LONGEST_BULB: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    /// It holds everywhere, and has no cells of its own.
    Board,
    Cell,
    /// Two cells that share a side.
    Pair,
    /// The four cells round a corner.
    Square,
    /// Any cells, in no order.
    Group,
    /// Some cells, and then as many again.
    Twins,
    /// Two or more cells in order, each touching the one before at a side or a corner.
    Line,
    /// A line that may come back to a cell.
    Trail,
    /// As many cells as its number says, and then a line that starts beside one of them.
    Arrow,
    /// A whole diagonal, from the edge where its clue stands.
    Diagonal,
    /// A whole row or column, likewise.
    Across,
}

/// What is written on a constraint.
#[derive(Clone, Copy)]
pub(crate) enum Numbers {
    None,
    One,
    /// One, or else this is meant.
    Optional(fn(Shape) -> usize),
    /// One or more values of the board.
    Values,
}

impl Numbers {
    pub(super) fn usual(self, shape: Shape) -> Option<usize> {
        if let Self::Optional(usual) = self { Some(usual(shape)) } else { None }
    }
}

impl Constraint {
    /// The same constraint in its one way of being written, or else why it cannot lie on a board of
    /// this shape, in words that follow its name.
    pub(in crate::sudoku::rules) fn checked(mut self, shape: Shape) -> Result<Self, String> {
        self.check_numbers(shape)?;
        if self.numbers.first().copied() == self.definition().numbers.usual(shape) {
            self.numbers.clear();
        }
        self.numbers.sort_unstable();
        let extent = self.definition().extent;
        let unordered = match extent {
            Extent::Pair | Extent::Square | Extent::Group => self.cells.len(),
            Extent::Arrow => self.number(shape).min(self.cells.len()),
            _ => 0,
        };
        self.cells[..unordered].sort();
        if self.cells.len() > MOST_CELLS {
            return Err(format!("has more than the limit of {MOST_CELLS} cells"));
        }
        for (index, &cell) in self.cells.iter().enumerate() {
            if !shape.contains(cell) {
                return Err(format!("has {}, which is not on a {shape} board", named(cell)));
            }
            let may_repeat = matches!(extent, Extent::Trail | Extent::Twins);
            if !may_repeat && self.cells[..index].contains(&cell) {
                return Err(format!("has {} twice", named(cell)));
            }
        }
        self.misplacement(shape).map_or(Ok(self), Err)
    }

    fn check_numbers(&self, shape: Shape) -> Result<(), String> {
        let (counts, allowed) = match self.definition().numbers {
            Numbers::None => (0..=0, 0..=0),
            Numbers::One => (1..=1, 0..=HIGHEST_NUMBER),
            Numbers::Optional(_) => (0..=1, 1..=shape.side()),
            Numbers::Values => (1..=shape.side(), 1..=shape.side()),
        };
        if self.numbers.len() < *counts.start() {
            return Err("lacks its number, which goes before its cells, as in 5:r1c1".to_owned());
        }
        if self.numbers.len() > *counts.end() {
            return Err("has a number too many".to_owned());
        }
        match self.numbers.iter().find(|number| !allowed.contains(number)) {
            Some(number) => Err(format!("cannot have the number {number} on a {shape} board")),
            None => Ok(()),
        }
    }

    fn misplacement(&self, shape: Shape) -> Option<String> {
        let fault = match (self.definition().extent, &self.cells[..]) {
            (Extent::Board, []) | (Extent::Cell, [_]) => return None,
            (Extent::Board, _) => "is a rule of the whole board, and takes no cells",
            (Extent::Cell, _) => "must have one cell",
            (Extent::Pair, &[one, other]) if one.distance(other) == 1 => return None,
            (Extent::Pair, &[_, other]) => {
                return Some(format!("joins it to {}, which is not beside it", named(other)));
            }
            (Extent::Pair, _) => "must have two cells",
            (Extent::Square, cells) if cells == square_from(self.head()) => return None,
            (Extent::Square, _) => "must have the four cells round one corner",
            (Extent::Diagonal | Extent::Across, _) => return self.bend(shape),
            (_, [] | [_]) => "has only one cell: join its cells with +",
            (Extent::Group, cells) if cells.len() > shape.side() => {
                "has more cells than there are values"
            }
            (Extent::Twins, cells) if cells.len() % 2 == 1 => "must have two halves of one size",
            (Extent::Group | Extent::Twins, _) => return None,
            (Extent::Line | Extent::Trail, cells) => return jump(cells),
            (Extent::Arrow, cells) if self.number(shape) > LONGEST_BULB.min(cells.len() - 1) => {
                "must have a circle of at most three cells, and then a line"
            }
            (Extent::Arrow, cells) => {
                let bulb = &cells[..self.number(shape)];
                return jump(bulb).or_else(|| jump(&self.shaft(shape)));
            }
        };
        Some(fault.to_owned())
    }

    fn bend(&self, shape: Shape) -> Option<String> {
        let is_diagonal = self.definition().extent == Extent::Diagonal;
        let (down, across) = self.heading();
        let straight =
            std::iter::successors(Some(self.head()), |&cell| shape.step(cell, (down, across)));
        let is_whole = (down != 0 && across != 0) == is_diagonal
            && shape.step(self.head(), (-down, -across)).is_none()
            && straight.take(shape.side()).eq(self.cells.iter().copied());
        let line = if is_diagonal { "diagonal" } else { "row or column" };
        (!is_whole).then(|| format!("must have a whole {line}, from edge to edge"))
    }

    /// The step down and across from its first cell to its second. A corner's diagonal has only one.
    pub(crate) fn heading(&self) -> (isize, isize) {
        let Cell { row, column } = self.head();
        match self.cells.get(1) {
            Some(next) => (next.row.cmp(&row) as isize, next.column.cmp(&column) as isize),
            None => (if row == 0 { 1 } else { -1 }, if column == 0 { -1 } else { 1 }),
        }
    }

    /// The line of an arrow, from the nearest cell of its circle.
    pub(crate) fn shaft(&self, shape: Shape) -> Vec<Cell> {
        let (bulb, line) = self.cells.split_at(self.number(shape));
        let start =
            bulb.iter().min_by_key(|&&cell| (!touch(cell, line[0]), cell.distance(line[0])));
        start.into_iter().chain(line).copied().collect()
    }
}

fn named(cell: Cell) -> String {
    Notation::FromOne.cell(cell)
}

fn touch(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row).max(one.column.abs_diff(other.column)) == 1
}

fn square_from(Cell { row, column }: Cell) -> [Cell; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, across)| Cell::new(row + down, column + across))
}

fn jump(line: &[Cell]) -> Option<String> {
    let gap = line.windows(2).find(|pair| !touch(pair[0], pair[1]))?;
    Some(format!("jumps from {} to {}", named(gap[0]), named(gap[1])))
}
