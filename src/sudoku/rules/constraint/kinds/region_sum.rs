//! The region sum line: the edges of the boxes cut it into pieces, which all have one sum.

use crate::sudoku::rules::constraint::{
    Constraint, Decoration, Definition, Extent, Relation, Stroke,
};
use crate::sudoku::{Cell, Rules};

pub(super) const DEFINITION: Definition = Definition {
    name: "region-sum",
    f_puzzles_key: "regionsumline",
    statement: "A region sum line has the same sum in each box.",
    noun: "region sum line",
    reason: "its pieces in the boxes have equal sums",
    extent: Extent::Line,
    relations,
    decorations: |constraint, _| {
        vec![Decoration::Path(constraint.cells().to_vec(), Stroke::Dotted)]
    },
    ..Definition::DEFAULT
};

/// A piece is compared with so many of those after it, which is all of them on any usual line.
const PIECES_COMPARED: usize = 6;

fn relations(constraint: &Constraint, rules: &Rules) -> Vec<Relation> {
    let is_one_piece = |&cell: &Cell, &next: &Cell| rules.box_of(cell) == rules.box_of(next);
    let pieces: Vec<&[Cell]> = constraint.cells().chunk_by(is_one_piece).collect();
    let mut relations = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        for other in pieces[index + 1..].iter().take(PIECES_COMPARED) {
            let added = piece.iter().map(|&cell| (cell, 1));
            let terms = added.chain(other.iter().map(|&cell| (cell, -1)));
            relations.push(constraint.total(rules, terms, 0));
        }
    }
    relations
}
