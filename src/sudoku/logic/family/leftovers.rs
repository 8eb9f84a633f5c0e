//! A jigsaw's law of leftovers: where some lines and as many regions nearly coincide, the cells that
//! each has to itself hold the same values.
//!
//! ```text
//!   A A A A B B B B B      The two rows hold every value twice, and so do the regions A and B.
//!   A A A A B B B i i      They share all their cells but four. So the cells i, which only the
//!   o . . . . . o . .      rows have, hold the same values as o, which only the regions have.
//! ```

use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Pattern, Premise};
use crate::sudoku::{Cell, Digit, DigitSet, House, Rules};

/// With more cells on a side, nearly every value can be on both.
const MOST_LEFT_OVER: usize = 5;

/// Comparing some lines with the regions looks at about this many cells for each line.
const WORK_PER_LINE: usize = 30;

#[derive(Clone, Debug)]
pub(crate) struct Leftovers {
    pub(crate) lines: Vec<House>,
    pub(crate) regions: Vec<House>,
    /// The side that shows something, and the side that must match it.
    pub(crate) sides: [Vec<Cell>; 2],
    pub(crate) matching: LeftoverMatch,
    pub(crate) premises: Vec<Premise>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum LeftoverMatch {
    /// The first side cannot get these values, so nor can the second.
    Lacks(DigitSet),
    /// The first side has this value more often, so the second must get it.
    Needs(Digit),
}

pub(crate) fn find(candidates: &Candidates, search: &mut Search) {
    let rules = candidates.rules();
    for count in 1..rules.side() {
        for lines in rules.rows().windows(count).chain(rules.columns().windows(count)) {
            if search.spend(WORK_PER_LINE * count).is_err() {
                return;
            }
            let Some((regions, inside, outside)) = left_over(rules, lines) else { continue };
            for sides in [[&inside, &outside], [&outside, &inside]] {
                for (matching, removed, premises) in deductions(candidates, sides) {
                    search.offer_removal(RatingBonus::leftovers(inside.len()), removed, || {
                        let (lines, regions, sides) =
                            (lines.to_vec(), regions.clone(), sides.map(Vec::clone));
                        Pattern::Leftovers(
                            Leftovers { lines, regions, sides, matching, premises }.into(),
                        )
                    });
                }
            }
        }
    }
}

/// The regions that lie most in `lines`, the cells that only the lines have, and those that only the
/// regions have, if there are few.
fn left_over(rules: &Rules, lines: &[House]) -> Option<(Vec<House>, Vec<Cell>, Vec<Cell>)> {
    let outside_count = |region: House| {
        rules.side() - lines.iter().map(|&line| rules.overlap(region, line).len()).sum::<usize>()
    };
    let mut regions = rules.boxes()[..rules.side()].to_vec();
    regions.sort_by_cached_key(|&region| outside_count(region));
    regions.truncate(lines.len());
    if !(1..=MOST_LEFT_OVER).contains(&regions.iter().copied().map(outside_count).sum()) {
        return None;
    }
    regions.sort();
    let only_in = |own: &[House], others: &[House]| -> Vec<Cell> {
        let cells = own.iter().flat_map(|&house| rules.cells_of(house)).copied();
        cells.filter(|&cell| !others.iter().any(|&house| rules.is_in(house, cell))).collect()
    };
    let (inside, outside) = (only_in(lines, &regions), only_in(&regions, lines));
    Some((regions, inside, outside))
}

/// What the first side shows about the second: each with its removals, and what it rests on.
fn deductions(
    candidates: &Candidates,
    [first, second]: [&Vec<Cell>; 2],
) -> Vec<(LeftoverMatch, Vec<Candidate>, Vec<Premise>)> {
    let all = candidates.rules().shape().digits();
    let count = |cells: &[Cell], digit: Digit| {
        cells.iter().filter(|&&cell| candidates.value(cell) == Some(digit)).count()
    };
    let places = |cells: &[Cell], digit: Digit| -> Vec<Candidate> {
        cells
            .iter()
            .map(|&cell| Candidate { cell, digit })
            .filter(|&each| candidates.has(each))
            .collect()
    };
    // That the empty ones of `cells` which lack `digits` do lack them.
    let lacking = |cells: &[Cell], digits: DigitSet| -> Vec<Premise> {
        let lacks = |&&cell: &&Cell| {
            candidates.value(cell).is_none() && (candidates.digits(cell) & digits).is_empty()
        };
        cells.iter().filter(lacks).map(|&cell| Premise::cell(cell, all - digits)).collect()
    };
    let mut found = Vec::new();
    let mut unmatched = Vec::new();
    for digit in all.iter() {
        if count(first, digit) > count(second, digit) {
            let removed = candidates.clashing_with_all(&places(second, digit));
            found.push((
                LeftoverMatch::Needs(digit),
                removed,
                lacking(second, DigitSet::only(digit)),
            ));
        } else if places(first, digit).is_empty() {
            unmatched.extend(places(second, digit));
        }
    }
    let digits = unmatched.iter().map(|candidate| candidate.digit).collect();
    found.insert(0, (LeftoverMatch::Lacks(digits), unmatched, lacking(first, digits)));
    found
}
