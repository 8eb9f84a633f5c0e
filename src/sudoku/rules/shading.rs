//! Shading a killer's cages, or a jigsaw's regions, as on a map: no two that touch are alike.
//!
//! The one with the fewest neighbours is set aside, again and again, and they are then shaded in the
//! opposite order. On a flat map each has at most five neighbours by then, so six shades always do.

use std::collections::{BTreeMap, BTreeSet};

use super::Rules;
use crate::sudoku::{Cell, Variant};

impl Rules {
    /// The number of the cage that `cell` is in, or on a board without cages, of its jigsaw region.
    pub(crate) fn patch_of(&self, cell: Cell) -> Option<usize> {
        let has_regions = self.variants.contains(Variant::Jigsaw) && !self.lacks_regions();
        if has_regions && self.cages().is_empty() {
            Some(self.box_of(cell).number())
        } else {
            self.cage_number(cell)
        }
    }

    /// The shade of each cell's [patch](Self::patch_of) in reading order, counting from 0.
    pub(crate) fn shades(&self) -> Vec<Option<usize>> {
        let mut neighbours: BTreeMap<usize, BTreeSet<usize>> = BTreeMap::new();
        for cell in self.shape.cells() {
            let Some(patch) = self.patch_of(cell) else { continue };
            neighbours.entry(patch).or_default();
            for next in [Cell::new(cell.row + 1, cell.column), Cell::new(cell.row, cell.column + 1)]
            {
                if self.shape.contains(next)
                    && let Some(other) = self.patch_of(next).filter(|&other| other != patch)
                {
                    neighbours.entry(patch).or_default().insert(other);
                    neighbours.entry(other).or_default().insert(patch);
                }
            }
        }

        let mut set_aside = Vec::new();
        while let Some((&patch, _)) = neighbours.iter().min_by_key(|(_, others)| others.len()) {
            set_aside.extend(neighbours.remove_entry(&patch));
            for others in neighbours.values_mut() {
                others.remove(&patch);
            }
        }
        let mut shades: BTreeMap<usize, usize> = BTreeMap::new();
        for (patch, others) in set_aside.into_iter().rev() {
            let taken: Vec<usize> = others.iter().map(|other| shades[other]).collect();
            shades.extend((0..).find(|shade| !taken.contains(shade)).map(|shade| (patch, shade)));
        }
        self.shape.cells().map(|cell| Some(shades[&self.patch_of(cell)?])).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::CancelToken;
    use crate::sudoku::Recipe;

    #[test]
    fn cages_and_regions_that_touch_differ_within_six_shades() {
        for (variant, seed) in [Variant::Killer, Variant::Jigsaw].into_iter().cycle().zip(0..12) {
            let recipe = Recipe { variant: Some(variant), ..Recipe::default() };
            let puzzle = recipe.generate(seed, &CancelToken::NEVER).unwrap();
            let (rules, shades) = (puzzle.rules(), puzzle.rules().shades());
            for (cell, shade) in rules.shape().cells().zip(&shades) {
                assert!(shade.is_some_and(|shade| shade < 6));
                for other in rules.shape().cells().filter(|other| other.distance(cell) == 1) {
                    let is_same_patch = rules.patch_of(cell) == rules.patch_of(other);
                    assert_eq!(*shade == shades[rules.index_of(other)], is_same_patch);
                }
            }
        }
    }
}
