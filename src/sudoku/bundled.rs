//! The boards that open by name.

use super::Board;

const BOARDS: [(&str, &str); 3] = [
    ("small", include_str!("../../assets/boards/small.txt")),
    ("big", include_str!("../../assets/boards/big.txt")),
    ("giant", include_str!("../../assets/boards/giant.txt")),
];

/// The board called `small`, `big` or `giant`.
pub(crate) fn bundled(name: &str) -> Option<Board> {
    let (_, line) = BOARDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    line.parse().ok()
}
