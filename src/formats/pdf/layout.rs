//! Where the grids go on a page. Lengths are in points, from the bottom left corner.

use super::canvas::Point;
use crate::sudoku::Shape;

pub(super) const MARGIN: f32 = 46.0;
/// The room for the running head, and for the page number.
const HEAD: f32 = 34.0;
const FOOT: f32 = 12.0;
/// The room above each grid for its number and level.
const CAPTION: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub(super) fn size(self) -> Point {
        match self {
            Self::A4 => Point { x: 595.28, y: 841.89 },
            Self::Letter => Point { x: 612.0, y: 792.0 },
        }
    }
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PerPage(Layout);

impl PerPage {
    const ALL: [Layout; 4] =
        [Layout::new(1, 1), Layout::new(1, 2), Layout::new(2, 2), Layout::new(2, 3)];

    /// For 1, 2, 4 or 6.
    pub(crate) fn new(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|layout| layout.capacity() == count).map(Self)
    }
}

/// The square that a grid fills.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) side: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    columns: u8,
    rows: u8,
}

impl Layout {
    const fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows }
    }

    /// What was asked for or else, unless a few puzzles can be larger, as many as leave cells of
    /// about 7 mm to write in.
    pub(super) fn for_puzzles(asked: Option<PerPage>, largest: Shape, count: usize) -> Self {
        let most = match largest.side() {
            ..=6 => 6,
            7..=9 => 4,
            10..=16 => 2,
            _ => 1,
        };
        let roomy = PerPage::ALL.into_iter().find(|layout| layout.capacity() >= count.min(most));
        asked.map(|asked| asked.0).or(roomy).unwrap_or(Self::new(1, 1))
    }

    /// As many as stay easy to read.
    pub(super) fn for_solutions(largest: Shape) -> Self {
        match largest.side() {
            ..=9 => Self::new(3, 4),
            10..=16 => Self::new(2, 3),
            17..=25 => Self::new(1, 2),
            _ => Self::new(1, 1),
        }
    }

    pub(super) fn capacity(self) -> usize {
        usize::from(self.columns * self.rows)
    }

    /// The largest squares that fit, evenly spaced, in reading order.
    pub(super) fn places(self, paper: Paper) -> impl Iterator<Item = Place> {
        let (columns, rows) = (f32::from(self.columns), f32::from(self.rows));
        let (across, down) = (if self.columns > 2 { 22.0 } else { 30.0 }, 12.0);
        let width = paper.size().x - 2.0 * MARGIN;
        let height = paper.size().y - 2.0 * MARGIN - HEAD - FOOT;
        let side =
            ((width - across * (columns - 1.0)) / columns).min(height / rows - CAPTION - down);
        let spare_width = width - side * columns - across * (columns - 1.0);
        let across = across + spare_width / (columns + 1.0);
        let left = MARGIN + spare_width / (columns + 1.0);
        // A little above the middle looks centred.
        let down = (height - (side + CAPTION) * rows) / (rows + 0.2);
        let top = paper.size().y - MARGIN - HEAD - CAPTION - down * 0.45;
        (0..self.columns * self.rows).map(move |index| Place {
            left: left + f32::from(index % self.columns) * (side + across),
            top: top - f32::from(index / self.columns) * (side + CAPTION + down),
            side,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_stay_within_the_margins_and_clear_of_each_other() {
        let for_solutions = Shape::PLAYABLE.map(Layout::for_solutions);
        for layout in PerPage::ALL.into_iter().chain(for_solutions) {
            for paper in [Paper::A4, Paper::Letter] {
                let places: Vec<Place> = layout.places(paper).collect();
                assert_eq!(places.len(), layout.capacity());
                for (index, place) in places.iter().enumerate() {
                    let (right, bottom) = (place.left + place.side, place.top - place.side);
                    assert!(place.left >= MARGIN && right <= paper.size().x - MARGIN + 0.01);
                    assert!(place.top + CAPTION <= paper.size().y - MARGIN - HEAD);
                    assert!(bottom >= MARGIN + FOOT);
                    let is_clear =
                        |later: &Place| later.left > right || later.top + CAPTION < bottom;
                    assert!(places[index + 1..].iter().all(is_clear));
                }
            }
        }
    }
}
