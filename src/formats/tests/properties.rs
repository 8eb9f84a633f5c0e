//! Seeded property tests: what we write reads back, and no input panics.

use std::io::{self, Read};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::sudoku::{DigitSet, Position};

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(5);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Any values in any cells, from none to all, clashing or not.
fn any_puzzle(sides: &'static [usize]) -> impl Strategy<Value = Puzzle> {
    (select(sides), 0..=10u8, any::<bool>()).prop_flat_map(|(side, density, is_begun)| {
        let shape = Shape::with_side(side).unwrap();
        vec((0..10u8, 0..side, any::<u64>()), shape.cell_count()).prop_map(move |draws| {
            let value = |&(roll, index, _): &(u8, usize, u64)| {
                (roll < density).then(|| Digit::from_index(index))
            };
            let mut position =
                Position::new(Board::from_values(draws.iter().map(value).collect()).unwrap());
            for (cell, (roll, index, marks)) in shape.cells().zip(draws).filter(|_| is_begun) {
                position.set_entry(cell, (roll == 9).then(|| Digit::from_index(index)));
                position.set_marks(cell, DigitSet::from_bits(marks));
            }
            position.into()
        })
    })
}

fn assert_reads_back(originals: &[Puzzle]) {
    for format in Format::ALL {
        let fits = |puzzle: &&Puzzle| format.check(puzzle.position.shape()).is_ok();
        let mut kept: Vec<Puzzle> = originals.iter().filter(fits).cloned().collect();
        let text = written(format.name, &kept);
        if ["line", "grid"].contains(&format.name) {
            kept = kept.iter().map(|puzzle| puzzle.position.clues().clone().into()).collect();
        }
        let found: Vec<_> = read(text.as_bytes(), &ReadOptions::default()).collect();
        assert!(
            kept.is_empty() || found.into_iter().eq(kept.into_iter().map(Ok)),
            "{text}\n{:?}",
            records(&text)
        );
    }
}

/// Gives its bytes a few at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..self.1])
    }
}

const SCRAPS: [&str; 32] = [
    "\n",
    "\n\n",
    "\r",
    " ",
    ",",
    "\t",
    "|",
    "│",
    "+---+",
    "-",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "<",
    ">",
    "#",
    "0",
    "99",
    "X",
    "é",
    "\0",
    "\x1b",
    ":",
    "u5",
    "I805",
    "[State]\n",
    "[PencilMarks]\n",
    "[Puzzle]\n",
    "3x3:",
    "1234\n",
];

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn whatever_we_write_reads_back(originals in vec(any_puzzle(&[4, 6, 9, 9, 12, 16]), 1..5)) {
        assert_reads_back(&originals);
    }

    #[test]
    fn a_slow_pipe_gives_the_same_puzzles_as_a_file(
        originals in vec(any_puzzle(&[4, 6, 9, 12, 16]), 1..4),
        format in select(&["line", "grid", "sdk", "json"][..]),
        step in 1..40usize,
    ) {
        let text = written(format, &originals).replace('\n', "\r\n");
        let trickled: Vec<_> = read(Trickle(text.as_bytes(), step), &ReadOptions::default()).collect();
        prop_assert!(trickled.into_iter().eq(puzzles(&text).into_iter().map(Ok)), "{}", text);
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn the_largest_boards_read_back(original in any_puzzle(&[25, 36, 49, 64])) {
        assert_reads_back(&[original]);
    }
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn no_damage_to_a_file_panics_or_leaks_a_control_character(
        original in any_puzzle(&[4, 9]),
        format in select(Format::ALL.iter().collect::<Vec<_>>()),
        edits in vec((any::<Index>(), 0..12usize, select(&SCRAPS[..])), 1..8),
        step in 1..200usize,
    ) {
        let fitting = format.check(original.position.shape()).map_or(big().into(), |()| original);
        let mut bytes = written(format.name, &[fitting]).into_bytes();
        for (place, cut, scrap) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + cut).min(bytes.len()), scrap.bytes());
        }
        let found: Vec<_> = read(Trickle(&bytes, step), &ReadOptions::default()).collect();
        prop_assert!(!found.is_empty());
        for record in found {
            let shown = record.map_or_else(|error| error.to_string(), |puzzle| puzzle.title.unwrap_or_default());
            prop_assert!(!shown.contains(char::is_control));
        }
    }

    #[test]
    fn any_bytes_give_at_least_one_record(
        noise in vec(any::<u8>(), 0..100),
        scraps in vec(select(&SCRAPS[..]), 0..60),
    ) {
        prop_assert!(!records(noise).is_empty() && !records(scraps.concat()).is_empty());
    }
}
