//! How many grids share a page, and where they go.
//!
//! Within its margins, a page has a running head, then rows of square grids with a caption above
//! each, then its number. Lengths are in points, from the bottom left corner.

use crate::sudoku::Shape;

/// About 16 mm, on every side.
pub(super) const MARGIN: f32 = 46.0;
/// The room for the running head.
const HEAD_HEIGHT: f32 = 34.0;
/// The room that keeps the grids clear of the page number.
const FOOT_HEIGHT: f32 = 12.0;
/// The room above each grid for its number and level.
const CAPTION_HEIGHT: f32 = 20.0;

/// The room below a grid for each rule that it adds.
pub(super) const RULE_HEIGHT: f32 = 10.0;

/// The least gap between two columns of grids.
const COLUMN_GAP: f32 = 30.0;
/// The gap between more than two columns, whose small grids need all the width that they can get.
const TIGHT_COLUMN_GAP: f32 = 22.0;
/// The least height that each row of grids leaves empty.
const ROW_GAP: f32 = 12.0;

/// The gap above the first row and the gap below the last, together, as a multiple of the gap
/// between two rows.
const OUTER_GAPS: f32 = 1.2;
/// The part of that which lies above. It is less than half, since a block looks centred when it is
/// a little above the middle.
const TOP_GAP: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    /// 210 × 297 mm.
    A4,
    /// 8½ × 11 inches.
    Letter,
}

impl Paper {
    pub(super) fn width(self) -> f32 {
        match self {
            Self::A4 => 595.28,
            Self::Letter => 612.0,
        }
    }

    pub(super) fn height(self) -> f32 {
        match self {
            Self::A4 => 841.89,
            Self::Letter => 792.0,
        }
    }
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PerPage(Arrangement);

impl PerPage {
    /// There is a layout for 1, 2, 4 or 6 grids.
    pub(crate) fn new(count: usize) -> Option<Self> {
        let mut choices = Arrangement::FOR_PUZZLES.into_iter();
        choices.find(|arrangement| arrangement.capacity() == count).map(Self)
    }

    pub(super) fn arrangement(self) -> Arrangement {
        self.0
    }
}

/// The part of a page that one grid fills.
#[derive(Clone, Copy, Debug)]
pub(super) struct Square {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) side: f32,
}

/// The columns and rows of grids on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Arrangement {
    columns: u8,
    rows: u8,
}

impl Arrangement {
    const ONE: Self = Self { columns: 1, rows: 1 };
    const TWO: Self = Self { columns: 1, rows: 2 };
    const FOUR: Self = Self { columns: 2, rows: 2 };
    const SIX: Self = Self { columns: 2, rows: 3 };
    const TWELVE: Self = Self { columns: 3, rows: 4 };

    /// The layouts that leave room to write, from the largest grids to the smallest.
    const FOR_PUZZLES: [Self; 4] = [Self::ONE, Self::TWO, Self::FOUR, Self::SIX];

    /// As many as leave cells of about 7 mm to write in. A book with fewer puzzles than that gets
    /// the largest grids that still put them all on one page.
    pub(super) fn for_puzzles(largest: Shape, count: usize) -> Self {
        let fullest = match largest.side() {
            ..=6 => Self::SIX,
            7..=9 => Self::FOUR,
            10..=16 => Self::TWO,
            _ => Self::ONE,
        };
        let wanted = count.min(fullest.capacity());
        let mut choices = Self::FOR_PUZZLES.into_iter();
        choices.find(|arrangement| arrangement.capacity() >= wanted).unwrap_or(fullest)
    }

    /// As many as stay easy to read, which is fewer with the small sums of cages.
    pub(super) fn for_solutions(largest: Shape, has_cages: bool) -> Self {
        match largest.side() {
            ..=9 if has_cages => Self::SIX,
            ..=9 => Self::TWELVE,
            10..=16 => Self::SIX,
            17..=25 => Self::TWO,
            _ => Self::ONE,
        }
    }

    pub(super) fn capacity(self) -> usize {
        usize::from(self.columns * self.rows)
    }

    /// The largest squares that fit, evenly spaced, in reading order. Each has room below it for
    /// `rule_count` rules.
    pub(super) fn squares(self, paper: Paper, rule_count: usize) -> Vec<Square> {
        let words_height = CAPTION_HEIGHT + RULE_HEIGHT * rule_count as f32;
        let (columns, rows) = (f32::from(self.columns), f32::from(self.rows));
        let width = paper.width() - 2.0 * MARGIN;
        let height = paper.height() - 2.0 * MARGIN - HEAD_HEIGHT - FOOT_HEIGHT;

        let least_column_gap = if self.columns > 2 { TIGHT_COLUMN_GAP } else { COLUMN_GAP };
        let least_gaps = least_column_gap * (columns - 1.0);
        let side_by_width = (width - least_gaps) / columns;
        let side_by_height = height / rows - words_height - ROW_GAP;
        let side = side_by_width.min(side_by_height);

        // Spare width goes equally to each gap and to both edges.
        let extra_gap = (width - side * columns - least_gaps) / (columns + 1.0);
        let column_gap = least_column_gap + extra_gap;
        let first_left = MARGIN + extra_gap;

        let spare_height = height - (side + words_height) * rows;
        let row_gap = spare_height / (rows - 1.0 + OUTER_GAPS);
        let first_top = paper.height() - MARGIN - HEAD_HEIGHT - CAPTION_HEIGHT - row_gap * TOP_GAP;

        let mut squares = Vec::new();
        for row in 0..self.rows {
            for column in 0..self.columns {
                let left = first_left + f32::from(column) * (side + column_gap);
                let top = first_top - f32::from(row) * (side + words_height + row_gap);
                squares.push(Square { left, top, side });
            }
        }
        squares
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Allows for the rounding of a grid that reaches right up to the margin.
    const TOLERANCE: f32 = 0.01;

    #[test]
    fn grids_stay_within_the_margins_and_clear_of_each_other() {
        let for_solutions = Shape::PLAYABLE.map(|shape| Arrangement::for_solutions(shape, false));
        for arrangement in Arrangement::FOR_PUZZLES.into_iter().chain(for_solutions) {
            for (paper, rule_count) in [(Paper::A4, 0), (Paper::Letter, 0), (Paper::Letter, 4)] {
                let squares = arrangement.squares(paper, rule_count);
                assert_eq!(squares.len(), arrangement.capacity());
                for (index, square) in squares.iter().enumerate() {
                    let right = square.left + square.side;
                    let bottom = square.top - square.side - RULE_HEIGHT * rule_count as f32;
                    assert!(square.left >= MARGIN && right <= paper.width() - MARGIN + TOLERANCE);
                    assert!(square.top + CAPTION_HEIGHT <= paper.height() - MARGIN - HEAD_HEIGHT);
                    assert!(bottom >= MARGIN + FOOT_HEIGHT);
                    for later in &squares[index + 1..] {
                        assert!(later.left > right || later.top + CAPTION_HEIGHT < bottom);
                    }
                }
            }
        }
    }
}
