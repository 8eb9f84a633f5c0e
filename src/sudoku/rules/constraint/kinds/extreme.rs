//! Minimum and maximum cells: less, or greater, than each side neighbour that is not of their kind.

use super::of_kinds;
use crate::sudoku::rules::constraint::{
    Constraint, Decoration, Definition, Extent, Outline, Relation,
};
use crate::sudoku::{Cell, Rules};

pub(super) const MINIMUM: Definition = Definition {
    name: "minimum",
    family: "min-max",
    f_puzzles_key: "minimum",
    statement: "A minimum is less than the other cells beside it.",
    noun: "minimum",
    reason: "it is less than each cell beside it that is no minimum",
    extent: Extent::Cell,
    relations: |constraint, rules| relations(constraint, rules, |value, beside| value < beside),
    decorations: |constraint, _| vec![Decoration::Shape(vec![constraint.head()], Outline::Inward)],
    ..Definition::DEFAULT
};

pub(super) const MAXIMUM: Definition = Definition {
    name: "maximum",
    f_puzzles_key: "maximum",
    statement: "A maximum is greater than the other cells beside it.",
    noun: "maximum",
    reason: "it is greater than each cell beside it that is no maximum",
    relations: |constraint, rules| relations(constraint, rules, |value, beside| value > beside),
    decorations: |constraint, _| vec![Decoration::Shape(vec![constraint.head()], Outline::Outward)],
    ..MINIMUM
};

fn relations(
    constraint: &Constraint,
    rules: &Rules,
    allows: fn(usize, usize) -> bool,
) -> Vec<Relation> {
    let (cell, own_kind) = (constraint.head(), [constraint.definition().name]);
    let is_other = |&beside: &Cell| of_kinds(rules, &own_kind).all(|each| each.head() != beside);
    let others = rules.shape().neighbours(cell).filter(is_other);
    others.map(|beside| constraint.pairs(rules, &[cell, beside], allows)).collect()
}
