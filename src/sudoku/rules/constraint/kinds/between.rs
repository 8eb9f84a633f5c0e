//! The between line: its inner values lie strictly between those in the circles at its ends.

use super::{span, union};
use crate::english::list;
use crate::sudoku::rules::constraint::{
    Constraint, Decoration, Definition, Extent, Outline, Stroke,
};
use crate::sudoku::{Cell, DigitSet, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "between",
    f_puzzles_key: "betweenline",
    statement: "Values on a between line lie between those of its circles.",
    noun: "between line",
    reason: "its inner values lie strictly between those of its ends",
    insight: Some(insight),
    extent: Extent::Line,
    relations: |constraint, rules| vec![constraint.other(rules, narrow, &[])],
    decorations,
    ..Definition::DEFAULT
};

fn narrow(options: &mut [DigitSet], _: &[usize]) -> DigitSet {
    let [first, inner @ .., last] = options else { return DigitSet::EMPTY };
    let (mut firsts, mut inners, mut lasts) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
    for one in first.iter() {
        for other in last.iter() {
            let (low, high) = (one.min(other).get(), one.max(other).get());
            let between = span(usize::from(low) + 1, usize::from(high) - 1);
            if inner.iter().all(|&digits| !(digits & between).is_empty()) {
                (firsts, inners, lasts) = (firsts.with(one), inners | between, lasts.with(other));
            }
        }
    }
    (*first, *last) = (firsts, lasts);
    for digits in inner {
        *digits = *digits & inners;
    }
    DigitSet::EMPTY
}

fn decorations(constraint: &Constraint, _: Shape) -> Vec<Decoration> {
    let cells = constraint.cells();
    let ring = |cell: Cell| Decoration::Shape(vec![cell], Outline::Ring);
    vec![
        Decoration::Path(cells.to_vec(), Stroke::Thin),
        ring(cells[0]),
        ring(cells[cells.len() - 1]),
    ]
}

fn insight(_: &Constraint, _: &[String], possible: &[DigitSet]) -> String {
    let inner = union(&possible[1..possible.len() - 1]);
    let values = list(inner.iter(), "or");
    format!("The inner cells can be {values}, with one end below them all and the other above.")
}
