//! Finds the fewest earlier answers that contradict a new one, to show the user where to look.
//!
//! It starts from the secrets that would give the new answer, and looks for rows of the history
//! that rule them all out: first for no row at all, then for one, then for two, and so on. The
//! first set that it finds is therefore a smallest one.

use super::{Code, HistoryRow};

/// The search is exponential in the number of rows, so past this many it just names them all. No
/// game within the default limit is that long.
const MOST_ROWS_SEARCHED: usize = 16;

/// A row, after its index in the history.
pub(super) type IndexedRow = (usize, HistoryRow);

/// The indices of a smallest set of `rows` that leaves none of `secrets`, or `None` if even all of
/// them leave one.
pub(super) fn smallest_conflict(secrets: &[Code], rows: &[IndexedRow]) -> Option<Vec<usize>> {
    let fits_all = |&secret: &Code| rows.iter().all(|(_, row)| row.fits(secret));
    if secrets.iter().any(fits_all) {
        return None;
    }
    if rows.len() > MOST_ROWS_SEARCHED {
        return Some(rows.iter().map(|&(index, _)| index).collect());
    }
    (0..=rows.len()).find_map(|most_rows| conflict_within(secrets, rows, most_rows))
}

/// The first set of at most `most_rows` rows that leaves none of `secrets`.
fn conflict_within(secrets: &[Code], rows: &[IndexedRow], most_rows: usize) -> Option<Vec<usize>> {
    if secrets.is_empty() {
        return Some(Vec::new());
    }
    if most_rows == 0 {
        return None;
    }
    for (taken, &(index, row)) in rows.iter().enumerate() {
        let left: Vec<Code> = secrets.iter().copied().filter(|&secret| row.fits(secret)).collect();
        let later_rows = &rows[taken + 1..];
        if let Some(mut conflict) = conflict_within(&left, later_rows, most_rows - 1) {
            conflict.insert(0, index);
            return Some(conflict);
        }
    }
    None
}
