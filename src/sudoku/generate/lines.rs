//! Lays out lines and dots as a setter would: in a few plain shapes, repeated about the centre.
//!
//! ```text
//!   ● ─ ─ ┐ . .      A shape is drawn at random, and copied by the board's symmetry. The copies
//!   . . . │ . ●      stay if they cross nothing, and the board can still be filled. So the layout
//!   . . . . . │      comes first, and the solution is whatever fits it.
//! ```

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::budget::CancelToken;
use crate::sudoku::solve::hasty_variant_solution;
use crate::sudoku::{Board, Cell, Constraint, ConstraintKind, Constraints, Extent, Shape, Variant};

/// Most shapes find no room once the board fills up.
const MOST_SHAPES_TRIED: usize = 400;
/// Each of these has cost a search.
const MOST_FAILURES: usize = 12;

/// The steps to the eight cells around, clockwise.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// How the lines of one variant are set on a 9×9.
struct Style {
    /// In cells. Dots lie on each step of a line.
    lengths: RangeInclusive<usize>,
    /// How many cells in a hundred are on a line.
    cover: usize,
    /// How often a line starts on a slant, in a hundred.
    slanting: u32,
}

impl Style {
    fn of(variant: Variant) -> Self {
        let (lengths, cover, slanting) = match variant {
            Variant::THERMO => (4..=6, 48, 20),
            Variant::ARROW => (3..=4, 46, 30),
            Variant::WHISPERS => (4..=8, 50, 20),
            Variant::RENBAN => (3..=5, 52, 15),
            Variant::KROPKI => (2..=4, 56, 0),
            _ => (2..=2, 54, 0),
        };
        Self { lengths, cover, slanting }
    }
}

#[derive(Clone, Copy)]
enum Symmetry {
    HalfTurn,
    QuarterTurn,
    TwoMirrors,
}

impl Symmetry {
    /// `line` and its copies. One that covers the same cells as an earlier one is left out.
    fn copies(self, line: &[Cell], shape: Shape) -> Vec<Vec<Cell>> {
        let opposite = |index: usize| shape.side() - 1 - index;
        let images = |Cell { row, column }: Cell| {
            let (own, turned) = ((row, column), (opposite(row), opposite(column)));
            match self {
                Self::HalfTurn => [own, turned, own, turned],
                Self::QuarterTurn => {
                    [own, turned, (column, opposite(row)), (opposite(column), row)]
                }
                Self::TwoMirrors => [own, turned, (row, opposite(column)), (opposite(row), column)],
            }
        };
        let mut copies: Vec<Vec<Cell>> = Vec::new();
        for number in 0..4 {
            let image = line.iter().map(|&cell| images(cell)[number]);
            let copy = Vec::from_iter(image.map(|(row, column)| Cell::new(row, column)));
            if !copies.iter().any(|earlier| copy.iter().all(|cell| earlier.contains(cell))) {
                copies.push(copy);
            }
        }
        copies
    }
}

/// A full board with the lines or dots of `variant`, unless the layout came out too bare.
pub(super) fn random_solution(
    variant: Variant,
    shape: Shape,
    rng: &mut impl Rng,
    cancel: &CancelToken,
) -> Option<Board> {
    let Variant::Constraint(first_kind) = variant else { return None };
    let (style, kinds) = (Style::of(variant), Vec::from_iter(first_kind.family()));
    // Dots make no shapes of their own, so they need the richer symmetries to look arranged.
    let symmetries = [Symmetry::QuarterTurn, Symmetry::TwoMirrors, Symmetry::HalfTurn];
    let symmetry = *symmetries[..if kinds.len() > 1 { 2 } else { 3 }].choose(rng)?;
    let wanted = shape.cell_count() * style.cover / 100;
    let (mut lines, mut solution): (Vec<Vec<Cell>>, Board) = (Vec::new(), Board::empty(shape));
    let (mut failures, mut kind_number) = (0, rng.random_range(0..kinds.len()));
    for _ in 0..MOST_SHAPES_TRIED {
        let Some(line) = random_line(&style, shape, rng) else { continue };
        let copies = symmetry.copies(&line, shape);
        let all = [&lines[..], &copies[..]].concat();
        if !are_apart(&all, shape) {
            continue;
        }
        // The kinds take turns, and one that is hard to place gets a few tries.
        let kind = kinds[(kind_number + failures / 3) % kinds.len()];
        let mut others = solution.rules().other_constraints().to_vec();
        others.extend(copies.iter().flat_map(|copy| constraints_on(copy, kind)));
        let empty =
            Board::empty(shape).with_constraints(Constraints { others, ..Constraints::default() });
        match empty.ok().and_then(|empty| hasty_variant_solution(&empty, rng, cancel)) {
            Some(found) => (lines, solution, kind_number) = (all, found, kind_number + 1),
            None if failures == MOST_FAILURES => break,
            None => failures += 1,
        }
        if lines.concat().len() >= wanted {
            break;
        }
    }
    let has_all_kinds = |kind: &ConstraintKind| {
        solution.rules().other_constraints().iter().any(|each| each.kind() == *kind)
    };
    (4 * lines.concat().len() >= 3 * wanted && kinds.iter().all(has_all_kinds)).then_some(solution)
}

fn constraints_on(line: &[Cell], kind: ConstraintKind) -> Vec<Constraint> {
    let length = if kind.definition().extent == Extent::Pair { 2 } else { line.len() };
    line.windows(length).map(|cells| Constraint::new(kind, cells.to_vec())).collect()
}

/// A line of up to three straight pieces, which all turn the same way and by no more than a right
/// angle. `None` if it runs off the board.
fn random_line(style: &Style, shape: Shape, rng: &mut impl Rng) -> Option<Vec<Cell>> {
    let (shortest, longest) = (*style.lengths.start(), *style.lengths.end());
    let longest = (longest * shape.side()).div_ceil(Shape::CLASSIC.side());
    let length = rng.random_range(shortest.min(longest - 1).max(2)..=longest);
    let is_slanting = rng.random_ratio(style.slanting, 100);
    let mut heading = 2 * rng.random_range(0..4) + usize::from(is_slanting);
    let is_gentle = rng.random_ratio(style.slanting, 100);
    let turn = *(if is_gentle { [1, 7] } else { [2, 6] }).choose(rng)?;
    let bends = [rng.random_range(2..=length), rng.random_range(2..=2 * length)];
    let mut line = vec![shape.cell_at(rng.random_range(0..shape.cell_count()))];
    while line.len() < length {
        if bends.contains(&line.len()) {
            heading = (heading + turn) % STEPS.len();
        }
        line.push(shape.step(line[line.len() - 1], STEPS[heading])?);
    }
    Some(line)
}

/// Whether no two lines share a cell, or cross at a corner.
fn are_apart(lines: &[Vec<Cell>], shape: Shape) -> bool {
    // On a grid of twice the size, the cells and the middles of the steps are all points.
    let width = 2 * shape.side();
    let mut is_taken = vec![false; width * width];
    let mut take = |one: Cell, other: Cell| {
        let point = (one.row + other.row) * width + one.column + other.column;
        !std::mem::replace(&mut is_taken[point], true)
    };
    lines.iter().flatten().all(|&cell| take(cell, cell))
        && lines.iter().flat_map(|line| line.windows(2)).all(|step| take(step[0], step[1]))
}
