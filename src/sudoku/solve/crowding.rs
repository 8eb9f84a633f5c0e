//! Spots a house in which some digits have fewer cells than they need.
//!
//! A search can only prove that by trying every arrangement, where a matching shows it at once.

use super::grid::Grid;
use crate::sudoku::DigitSet;

/// Whether the cells of some house cannot all take different digits.
pub(super) fn is_overcrowded(grid: &Grid) -> bool {
    let side = grid.shape().side();
    (0..3 * side).any(|house| {
        let mut holders = vec![None; side];
        grid.house(house)
            .iter()
            .any(|&cell| !seat(grid, cell, &mut holders, &mut { DigitSet::EMPTY }))
    })
}

/// Finds `cell` a digit, moving the holders of digits on to others if need be.
fn seat(grid: &Grid, cell: usize, holders: &mut [Option<usize>], tried: &mut DigitSet) -> bool {
    while let Some(digit) = (grid.candidates()[cell] - *tried).iter().next() {
        *tried = tried.with(digit);
        if holders[digit.index()].is_none_or(|holder| seat(grid, holder, holders, tried)) {
            holders[digit.index()] = Some(cell);
            return true;
        }
    }
    false
}
