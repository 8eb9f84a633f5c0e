//! The fewest answers that cannot all be true.

use crate::guess::{Code, Row};

/// No real game is longer. The search is exponential, so past this it names every row.
const MOST_ROWS_SEARCHED: usize = 16;

/// The numbers of a smallest set of `rows` that leaves none of `secrets`, or `None` if even all of
/// them leave one.
pub(super) fn smallest_conflict(secrets: &[Code], rows: &[(usize, Row)]) -> Option<Vec<usize>> {
    if secrets.iter().any(|&secret| rows.iter().all(|(_, row)| row.fits(secret))) {
        return None;
    }
    if rows.len() > MOST_ROWS_SEARCHED {
        return Some(rows.iter().map(|&(number, _)| number).collect());
    }
    (0..=rows.len()).find_map(|size| conflict_within(secrets, rows, size))
}

fn conflict_within(secrets: &[Code], rows: &[(usize, Row)], size: usize) -> Option<Vec<usize>> {
    if secrets.is_empty() {
        return Some(Vec::new());
    }
    let size_left = size.checked_sub(1)?;
    rows.iter().enumerate().find_map(|(index, (number, row))| {
        let left: Vec<Code> = secrets.iter().copied().filter(|&secret| row.fits(secret)).collect();
        let mut conflict = conflict_within(&left, &rows[index + 1..], size_left)?;
        conflict.insert(0, *number);
        Some(conflict)
    })
}
