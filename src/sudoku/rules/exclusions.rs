//! Which two candidates cannot both be true because of a constraint: the weak links that it adds.
//!
//! ```text
//!   3 ● 1245789      If the first cell of a black dot is 3, the second is none of these.
//! ```
//!
//! They follow from the constraint alone, whatever is on the board, so a chain that passes through
//! one rests on no earlier step for it.

use super::{Relation, Rules};
use crate::sudoku::{Cell, Digit, DigitSet};

impl Rules {
    /// By cell index: the values that a constraint rules out if `cell` has `digit`. It is empty for
    /// rules without relations.
    pub(crate) fn excluded_by(&self, cell: Cell, digit: Digit) -> &[DigitSet] {
        if self.relations.is_empty() {
            return &[];
        }
        let table = self.exclusions.get_or_init(|| self.find_exclusions());
        &table[self.start_of_exclusions(cell, digit)..][..self.shape.cell_count()]
    }

    /// The relation that does not let two cells have these values.
    pub(crate) fn relation_against(&self, values: [(Cell, Digit); 2]) -> Option<&Relation> {
        self.relations.iter().find(|relation| {
            let supposed = |cell: &Cell| match values.iter().find(|(own, _)| own == cell) {
                Some(&(_, digit)) => DigitSet::only(digit),
                None => self.shape.digits(),
            };
            values.iter().all(|(cell, _)| relation.cells.contains(cell))
                && !relation.settle(&mut Vec::from_iter(relation.cells.iter().map(supposed)))
        })
    }

    fn start_of_exclusions(&self, cell: Cell, digit: Digit) -> usize {
        (self.index_of(cell) * self.side + digit.index()) * self.shape.cell_count()
    }

    fn find_exclusions(&self) -> Vec<DigitSet> {
        let mut table = vec![DigitSet::EMPTY; self.shape.cell_count().pow(2) * self.side];
        let mut note = |(cell, digit): (Cell, Digit), (other, lost): (Cell, Digit)| {
            let entry = &mut table[self.start_of_exclusions(cell, digit) + self.index_of(other)];
            *entry = entry.with(lost);
        };
        for relation in &self.relations {
            let mut free = vec![self.shape.digits(); relation.cells.len()];
            relation.settle(&mut free);
            for (index, &cell) in relation.cells.iter().enumerate() {
                for digit in free[index].iter() {
                    let mut left = free.clone();
                    left[index] = DigitSet::only(digit);
                    if !relation.settle(&mut left) {
                        continue;
                    }
                    for (place, &other) in relation.cells.iter().enumerate() {
                        if other == cell {
                            continue;
                        }
                        let by_sight = DigitSet::only_if(digit, self.sees(cell, other));
                        for lost in (free[place] - left[place] - by_sight).iter() {
                            note((cell, digit), (other, lost));
                            note((other, lost), (cell, digit));
                        }
                    }
                }
            }
        }
        table
    }
}
