//! German whispers: neighbours on the line are far apart, by half the size unless it says otherwise.

use crate::sudoku::rules::constraint::{
    Badge, Constraint, Decoration, Definition, Extent, Numbers, Relation, Stroke,
};
use crate::sudoku::{Rules, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "whispers",
    f_puzzles_key: "whispers",
    statement: "Neighbours on a whisper line differ by at least {}.",
    noun: "whisper line",
    reason: "neighbours on it differ by at least {}",
    extent: Extent::Trail,
    numbers: Numbers::Optional(|shape| shape.side().div_ceil(2)),
    relations,
    decorations,
    ..Definition::DEFAULT
};

/// Where the line comes back to a cell, another relation starts.
fn relations(constraint: &Constraint, rules: &Rules) -> Vec<Relation> {
    let (cells, least) = (constraint.cells(), constraint.number(rules.shape()));
    let mut relations = Vec::new();
    let mut start = 0;
    for end in 1..=cells.len() {
        if cells.get(end).is_none_or(|next| cells[start..end].contains(next)) {
            let is_far = |value: usize, next: usize| value.abs_diff(next) >= least;
            relations.push(constraint.pairs(rules, &cells[start..end], is_far));
            start = end - 1;
        }
    }
    relations
}

fn decorations(constraint: &Constraint, _: Shape) -> Vec<Decoration> {
    let mut shapes = vec![Decoration::Path(constraint.cells().to_vec(), Stroke::Wavy)];
    for number in constraint.numbers() {
        let first_step = constraint.cells()[..2].to_vec();
        shapes.push(Decoration::Label(first_step, Badge::None, number.to_string()));
    }
    shapes
}
