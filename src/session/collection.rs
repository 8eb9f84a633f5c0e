//! The puzzles of a file or a paste, in the form in which they are remembered.
//!
//! A live puzzle has two boards and perhaps rules of its own, which is too much for 100,000 of them.
//! So each is kept as its line of text, and read again when it is shown or played.
//!
//! A result belongs to a puzzle's clues and not to its place. So it still shows when the file has
//! been moved, sorted or added to.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::{Origin, Outcome, Tally};
use crate::budget::CancelToken;
use crate::formats::{Collection, Puzzle};
use crate::sudoku::{Board, Game, Level, Position, Shape, SudokuRecord, level_of, solve_quickly};
use crate::timeline::DamagedRecord;

/// Limits that put an end to an endless file, and keep a collection within what the store reads.
const MOST_PUZZLES: usize = 200_000;
const MOST_BYTES: usize = 25_000_000;

/// What a cell takes in a file, at a guess, if its puzzle comes with entries or marks.
const BYTES_PER_BEGUN_CELL: usize = 40;

/// Stands for the clues of one puzzle, or of all in a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fingerprint(pub(crate) u64);

impl Fingerprint {
    /// The FNV-1a hash. Fingerprints are stored, and the standard hasher may change between releases.
    fn of(bytes: impl IntoIterator<Item = u8>) -> Self {
        const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x0100_0000_01b3;
        let mut hash = OFFSET_BASIS;
        for byte in bytes {
            hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        }
        Self(hash)
    }
}

/// One puzzle of a collection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KeptPuzzle {
    /// In line form, with the rules of a variant.
    pub(crate) clues: String,
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    /// The whole game, if the puzzle came with entries or marks.
    pub(crate) begun: Option<Box<SudokuRecord>>,
}

impl KeptPuzzle {
    fn new(Puzzle { position, title, author, .. }: Puzzle) -> Self {
        let is_begun = position.has_marks() || position.entries().next().is_some();
        let clues = position.clues().to_string();
        Self {
            clues,
            title,
            author,
            begun: is_begun.then(|| Box::new(Game::new(position).record())),
        }
    }

    pub(crate) fn board(&self) -> Result<Board, DamagedRecord> {
        self.clues.parse().map_err(DamagedRecord::value)
    }

    pub(crate) fn game(&self) -> Result<Game, DamagedRecord> {
        match &self.begun {
            Some(record) => Game::from_record(record),
            None => Ok(Game::new(Position::new(self.board()?))),
        }
    }

    /// `None` if it has no single solution, or is damaged.
    pub(crate) fn level(&self, cancel: &CancelToken) -> Option<Level> {
        let puzzle = self.board().ok()?;
        solve_quickly(&puzzle, cancel).solution()?;
        Some(level_of(&puzzle, cancel))
    }

    /// About how many bytes it takes in a file.
    fn size(&self) -> usize {
        let begun = if self.begun.is_some() { BYTES_PER_BEGUN_CELL * self.clues.len() } else { 0 };
        let words: usize = self.title.iter().chain(&self.author).map(String::len).sum();
        self.clues.len() + words + begun
    }
}

/// Which puzzle of which collection a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CollectionPlace {
    pub(crate) collection: Fingerprint,
    /// From 0.
    pub(crate) index: usize,
    pub(crate) puzzle: Fingerprint,
}

/// At least one puzzle. A single one is played, but not kept.
#[derive(Debug)]
pub(crate) struct KeptCollection {
    pub(crate) id: Fingerprint,
    pub(crate) name: String,
    pub(crate) entries: Vec<KeptPuzzle>,
    /// What was left out when it was read, if anything.
    pub(crate) remark: Option<String>,
    /// The fingerprint of each entry.
    fingerprints: Vec<Fingerprint>,
    /// The fingerprints in ascending order, for counting the solved puzzles by binary search.
    sorted: Vec<Fingerprint>,
}

impl KeptCollection {
    pub(crate) fn new(name: String, entries: Vec<KeptPuzzle>) -> Self {
        let fingerprints: Vec<Fingerprint> =
            entries.iter().map(|entry| Fingerprint::of(entry.clues.bytes())).collect();
        let id = Fingerprint::of(fingerprints.iter().flat_map(|each| each.0.to_le_bytes()));
        let mut sorted = fingerprints.clone();
        sorted.sort_unstable();
        Self { id, name, entries, remark: None, fingerprints, sorted }
    }

    /// [`KeptCollection::gather`] for the full screen, which has no room for the largest boards.
    pub(crate) fn playable<Error: Display>(
        name: String,
        records: impl Iterator<Item = Result<Puzzle, Error>>,
    ) -> Result<Self, String> {
        let checked = |record: Result<Puzzle, Error>| {
            let puzzle = record.map_err(|error| error.to_string())?;
            let shape = puzzle.position.shape();
            if !Shape::PLAYABLE.contains(&shape) {
                return Err(format!(
                    "the full screen goes up to 25×25; a {shape} board needs --plain"
                ));
            }
            Ok(puzzle)
        };
        Self::gather(name, records.map(checked))
    }

    /// Takes the readable puzzles of `records`, or gives the reason why there is none.
    pub(crate) fn gather<Error: Display>(
        name: String,
        records: impl Iterator<Item = Result<Puzzle, Error>>,
    ) -> Result<Self, String> {
        let entries = records.map(|record| record.map(KeptPuzzle::new));
        let size_of = |entry: &KeptPuzzle| entry.size().max(MOST_BYTES / MOST_PUZZLES);
        let Collection { puzzles, remark } =
            Collection::gather_within(MOST_BYTES, size_of, entries)?;
        Ok(Self { remark, ..Self::new(name, puzzles) })
    }

    pub(crate) fn count(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn has_several(&self) -> bool {
        self.count() > 1
    }

    /// The title of the game of the puzzle at `index`.
    pub(crate) fn title(&self, index: usize) -> Option<String> {
        let numbered = || self.has_several().then(|| format!("{} no. {}", self.name, index + 1));
        self.entries[index].title.clone().or_else(numbered)
    }

    pub(crate) fn origin(&self, index: usize) -> Option<Origin> {
        let place =
            CollectionPlace { collection: self.id, index, puzzle: self.fingerprints[index] };
        self.has_several().then_some(Origin::Collection(place))
    }

    pub(crate) fn result(&self, index: usize, results: &PuzzleResults) -> Option<Tally> {
        results.0.get(&self.fingerprints[index]).copied()
    }

    pub(crate) fn solved_count(&self, results: &PuzzleResults) -> usize {
        let mut count = 0;
        for (puzzle, tally) in &results.0 {
            if tally.outcome.is_some_and(Outcome::is_win) {
                // A file may have the same puzzle twice.
                count += self.sorted.partition_point(|other| other <= puzzle)
                    - self.sorted.partition_point(|other| other < puzzle);
            }
        }
        count
    }

    pub(crate) fn first_unsolved(&self, results: &PuzzleResults) -> Option<usize> {
        self.unsolved_among(0..self.count(), results)
    }

    /// The next unsolved puzzle other than this one. After the last, it looks from the start.
    pub(crate) fn unsolved_after(&self, index: usize, results: &PuzzleResults) -> Option<usize> {
        let others = (index.saturating_add(1)..self.count()).chain(0..index.min(self.count()));
        self.unsolved_among(others, results)
    }

    /// A puzzle that was given up has shown its solution, so it comes after all the others.
    fn unsolved_among(
        &self,
        indices: impl Iterator<Item = usize>,
        results: &PuzzleResults,
    ) -> Option<usize> {
        let mut given_up = None;
        for index in indices {
            match self.result(index, results).and_then(|tally| tally.outcome) {
                None => return Some(index),
                Some(Outcome::Lost) => given_up = given_up.or(Some(index)),
                Some(_) => {}
            }
        }
        given_up
    }
}

/// The best game of each puzzle that was played from a collection.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleResults(BTreeMap<Fingerprint, Tally>);

impl PuzzleResults {
    pub(super) fn add(&mut self, puzzle: Fingerprint, tally: Tally) {
        let best = self.0.entry(puzzle).or_insert(tally);
        if rank(tally) < rank(*best) {
            *best = tally;
        }
    }
}

/// Lower is better: solved alone, solved with help, given up, only begun; and then the time.
fn rank(tally: Tally) -> (u8, u64) {
    match tally.outcome {
        Some(Outcome::Solved { seconds, assisted }) => (assisted.into(), seconds),
        Some(_) => (2, 0),
        None => (3, 0),
    }
}
