//! Seeded property tests: what we write reads back, and no input panics.

use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::formats::fuzzing::read_puzzles;
use crate::sudoku::{Constraints, DigitSet, Position, Variants};

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(5);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// What chance has drawn for one cell.
#[derive(Debug)]
struct Draw {
    /// From 0 to 9. A low roll makes the cell a clue, and the highest an entry.
    roll: u8,
    digit: Digit,
    marks: DigitSet,
}

const HIGHEST_ROLL: u8 = 9;

fn any_draw(side: usize) -> impl Strategy<Value = Draw> {
    (0..=HIGHEST_ROLL, 0..side, any::<u64>()).prop_map(|(roll, index, bits)| Draw {
        roll,
        digit: Digit::from_index(index),
        marks: DigitSet::from_bits(bits),
    })
}

/// Any values in any cells, from none to all, clashing or not.
fn any_puzzle(sides: &'static [usize]) -> impl Strategy<Value = Puzzle> {
    let settings = (select(sides), 0..=HIGHEST_ROLL + 1, any::<bool>());
    settings.prop_flat_map(|(side, density, is_begun)| {
        vec(any_draw(side), side * side).prop_map(move |draws| {
            let clues = draws.iter().map(|draw| (draw.roll < density).then_some(draw.digit));
            let mut position = Position::new(Board::from_values(clues.collect()).unwrap());
            if is_begun {
                for (cell, draw) in position.shape().cells().zip(draws) {
                    position.set_entry(cell, (draw.roll == HIGHEST_ROLL).then_some(draw.digit));
                    position.set_marks(cell, draw.marks);
                }
            }
            position.into()
        })
    })
}

fn any_killer() -> impl Strategy<Value = Board> {
    // Cages grow more often than they start, as they do in real killers.
    vec(select(&[0, 1, 1, 2, 2][..]), 81).prop_map(|rolls| variant_samples::killer_of(&rolls))
}

/// Any clues under any mixture of rules, with regions that need not hang together.
fn any_variant() -> impl Strategy<Value = Puzzle> {
    let regions = Just((0..81).map(|cell| cell / 9).collect::<Vec<usize>>()).prop_shuffle();
    let parts = (any_puzzle(&[9]), any_killer(), regions, any::<[bool; 4]>());
    parts.prop_map(|(puzzle, killer, regions, [is_diagonal, is_windoku, is_jigsaw, is_killer])| {
        let cages = if is_killer { killer.cages().to_vec() } else { Vec::new() };
        let regions = is_jigsaw.then_some(regions);
        let constraints =
            Constraints { is_diagonal, is_windoku, regions, cages, others: Vec::new() };
        puzzle.position.clues().with_constraints(constraints).unwrap().into()
    })
}

pub(super) fn assert_reads_back(originals: &[Puzzle]) {
    for format in Format::ALL {
        let fits = |Puzzle { position, .. }: &&Puzzle| {
            format.check(position.shape(), position.rules().variants()).is_ok()
        };
        let mut kept: Vec<Puzzle> = originals.iter().filter(fits).cloned().collect();
        let text = written(format.name, &kept);
        if ["line", "grid", "sudokupad"].contains(&format.name) {
            kept = kept.iter().map(|puzzle| puzzle.position.clues().clone().into()).collect();
        }
        let found: Vec<_> = read(text.as_bytes(), &ReadOptions::default()).collect();
        let bare = |puzzle: Puzzle| Puzzle { solution: None, ..puzzle };
        assert!(
            kept.is_empty()
                || found.into_iter().map(|each| each.map(bare)).eq(kept.into_iter().map(Ok)),
            "{text}\n{:?}",
            records(&text)
        );
    }
}

/// A place in a file, how many bytes to cut there, and what to put in.
type Edit = (Index, usize, &'static str);

fn any_edits() -> impl Strategy<Value = Vec<Edit>> {
    vec((any::<Index>(), 0..12usize, select(&SCRAPS[..])), 1..8)
}

fn assert_damage_is_harmless(text: String, edits: Vec<Edit>) {
    let mut bytes = text.into_bytes();
    for (place, cut, scrap) in edits {
        let start = place.index(bytes.len());
        bytes.splice(start..(start + cut).min(bytes.len()), scrap.bytes());
    }
    read_puzzles(&bytes);
}

/// `big` in each program's format, and in the layouts that have readers of their own.
fn foreign_texts() -> Vec<String> {
    let mut texts: Vec<String> = samples::all().into_iter().map(|(text, _)| text).collect();
    texts.push(samples::with_spaces(&big()));
    texts.push(samples::triples(&big(), 0, " "));
    texts.push(format!("9 3 3\n123456789\n\n{}", packed(&big())));
    texts.push(format!("grid(1, [[{}]]).", rows(&big(), "_", ",").join("],\n[")));
    texts.push(variant_samples::killer().spaced_text());
    texts.push(format!("{}\nRegions:\n{}\n", packed(&big()), variant_samples::REGIONS));
    texts
}

/// A killer or a jigsaw in each format. They are made once, as packing a link is slow.
static VARIANT_TEXTS: LazyLock<Vec<String>> =
    LazyLock::new(|| variant_samples::all().into_iter().map(|(text, _)| text).collect());

/// Bits of text that mean something to one reader or another.
const SCRAPS: [&str; 38] = [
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
    "=",
    "+",
    "^",
    "z",
    " cages=",
    "N4Ig",
];

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn whatever_we_write_reads_back(originals in vec(any_puzzle(&[4, 6, 9, 9, 12, 16]), 1..5)) {
        assert_reads_back(&originals);
    }

    #[test]
    fn any_variant_reads_back(originals in vec(any_variant(), 1..4)) {
        assert_reads_back(&originals);
        let clues = originals[0].position.clues();
        let lines = crate::formats::in_short_lines(clues, 60);
        assert!(lines.iter().all(|line| line.len() <= 60));
        assert_all_read([lines.join("\n")], &[clues]);
    }

    #[test]
    fn a_slow_pipe_gives_the_same_puzzles_as_a_file(
        originals in vec(any_puzzle(&[4, 6, 9, 12, 16]), 1..4),
        format in select(&["line", "grid", "sdk", "json"][..]),
    ) {
        read_puzzles(written(format, &originals).replace('\n', "\r\n").as_bytes());
    }
}

#[test]
fn a_slow_pipe_gives_the_same_from_other_programs() {
    for text in foreign_texts().iter().chain(VARIANT_TEXTS.iter()) {
        // The length of the text decides how it is cut.
        for padding in 0..7 {
            read_puzzles((text.clone() + &"\n".repeat(padding)).as_bytes());
        }
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn any_killer_is_read_from_other_programs(killer in any_killer()) {
        assert_all_read(variant_samples::any_killer(&killer), &[&killer]);
    }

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
        edits in any_edits(),
    ) {
        let fits = format.check(original.position.shape(), Variants::default()).is_ok();
        let puzzle = if fits { original } else { big().into() };
        assert_damage_is_harmless(written(format.name, &[puzzle]), edits);
    }

    #[test]
    fn no_damage_to_a_foreign_file_panics_or_leaks_a_control_character(
        text in select(foreign_texts()),
        edits in any_edits(),
    ) {
        assert_damage_is_harmless(text, edits);
    }

    #[test]
    fn no_damage_to_a_variant_panics_or_leaks_a_control_character(
        text in select(&VARIANT_TEXTS[..]),
        edits in any_edits(),
    ) {
        assert_damage_is_harmless(text, edits);
    }

    #[test]
    fn any_bytes_give_at_least_one_record(
        noise in vec(any::<u8>(), 0..100),
        scraps in vec(select(&SCRAPS[..]), 0..60),
    ) {
        prop_assert!(!records(noise).is_empty() && !records(scraps.concat()).is_empty());
    }
}
