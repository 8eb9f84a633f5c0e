//! The list of moves behind undo, redo and saving, shared by both games.

use serde::{Deserialize, Serialize};

/// The moves made so far, followed by those that were taken back.
///
/// A game's state is always its start with [`Timeline::played`] replayed on it, so undo needs no
/// inverse moves and cannot drift. It is stored under the names of its fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Timeline<Move> {
    played: Vec<Move>,
    /// The next move to redo is the last.
    undone: Vec<Move>,
}

impl<Move> Default for Timeline<Move> {
    fn default() -> Self {
        Self { played: Vec::new(), undone: Vec::new() }
    }
}

impl<Move> Timeline<Move> {
    /// The moves in force, oldest first.
    pub(crate) fn played(&self) -> &[Move] {
        &self.played
    }

    /// The moves taken back, the next to redo last.
    pub(crate) fn undone(&self) -> &[Move] {
        &self.undone
    }

    /// Records a move, and forgets those that were taken back.
    pub(crate) fn push(&mut self, next: Move) {
        self.undone.clear();
        self.played.push(next);
    }

    /// Takes back the last move and returns it.
    pub(crate) fn undo(&mut self) -> Option<&Move> {
        self.undone.push(self.played.pop()?);
        self.undone.last()
    }

    /// Makes the last move taken back again and returns it.
    pub(crate) fn redo(&mut self) -> Option<&Move> {
        self.played.push(self.undone.pop()?);
        self.played.last()
    }

    /// The same history with each move converted.
    pub(crate) fn map<Other>(&self, convert: impl Fn(&Move) -> Other) -> Timeline<Other> {
        let convert_all = |moves: &[Move]| moves.iter().map(&convert).collect();
        Timeline { played: convert_all(&self.played), undone: convert_all(&self.undone) }
    }
}

impl<Move, Error> Timeline<Result<Move, Error>> {
    /// The history if every move is good, or the first error.
    pub(crate) fn transpose(self) -> Result<Timeline<Move>, Error> {
        let played = self.played.into_iter().collect::<Result<_, _>>()?;
        Ok(Timeline { played, undone: self.undone.into_iter().collect::<Result<_, _>>()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn redo_follows_undo_until_a_new_move_is_made() {
        let mut timeline = Timeline::default();
        timeline.push('a');
        timeline.push('b');
        assert_eq!(timeline.undo(), Some(&'b'));
        assert_eq!(timeline.undo(), Some(&'a'));
        assert_eq!(timeline.undo(), None);
        assert_eq!(timeline.redo(), Some(&'a'));
        timeline.push('c');
        assert_eq!(timeline.redo(), None);
        assert_eq!(timeline.played(), ['a', 'c']);
    }
}
