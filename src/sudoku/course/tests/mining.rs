//! Picks the bundled examples and seeds out of generated puzzles, and writes their files.
//!
//! `MINE_COURSE=1500000 cargo test --release --lib course::tests::mining -- --nocapture` tries so many
//! puzzles. `MINE_VARIANTS=60` picks each variant lesson's example from so many drills.
//! `MINE_KILLERS=12` finds so many seeds for each killer technique that is slow to turn up. Without
//! any of these variables, nothing is written.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::sync::Mutex;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use crate::sudoku::course::{Drill, Lesson, bundled};
use crate::sudoku::generate::attempt;
use crate::sudoku::hint::SolutionPath;
use crate::sudoku::logic::tests::{NEVER, Sample};
use crate::sudoku::logic::{Effort, Pattern, level_of, solvable_within};
use crate::sudoku::{Board, Level, Notation, Rating, Worksheet};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/course");
/// So many puzzles are kept for each lesson, to choose its example from.
const MOST_KEPT: usize = 60;
const MOST_SEEDS: usize = 12;
/// A technique gets seeds if fewer than one puzzle of its level in so many needs it.
const RARE: usize = 60;
/// The same for a master's, whose puzzles take longer to check.
const RARE_FOR_MASTER: usize = 8;
/// A master's path is slow, and its techniques are common, so most of those puzzles are passed over.
const MASTERS_PER_LOOK: u64 = 10;
/// Without seeds, a drill for one of these takes seconds to find.
const SLOW_KILLERS: [&str; 4] =
    ["cage-pointing", "hidden-cage", "innie-outie-difference", "blocked-combination"];

#[derive(Default)]
struct Haul {
    puzzles_by_level: BTreeMap<Level, usize>,
    /// The seeds of the puzzles that need each lesson's technique.
    needing: BTreeMap<Lesson, BTreeSet<u64>>,
}

#[test]
fn mining_finds_the_lessons_that_a_puzzle_needs() {
    let wanted = std::env::var("MINE_COURSE").ok().map(|count| count.parse().unwrap());
    let haul = Mutex::new(Haul::default());
    let look = |seed| look_at(seed, &haul);
    (0..wanted.unwrap_or(20)).into_par_iter().for_each(look);
    let haul = haul.into_inner().unwrap();
    let (lesson, seeds) = haul.needing.last_key_value().unwrap();
    assert!(seeds.iter().all(|&seed| lesson.is_needed_by(&puzzle(seed), NEVER)));
    if wanted.is_some() {
        write_files(&haul);
    }
}

#[test]
fn a_variants_drill_can_be_found_again_from_its_board() {
    let wanted = std::env::var("MINE_VARIANTS").ok().map(|count| count.parse().unwrap());
    let lessons: Vec<Lesson> = Lesson::all().filter(|lesson| lesson.variant().is_some()).collect();
    let line = |&lesson: &Lesson| {
        let again = |seed: u64| {
            let drill = Drill::new(lesson, seed, Notation::FromOne, NEVER)?;
            Drill::in_puzzle(lesson, drill.position.board(), Notation::FromOne)
        };
        let example = (0..wanted.unwrap_or(1)).filter_map(again).min_by_key(clutter).unwrap();
        format!("{} {}\n", lesson.id(), example.position.board())
    };
    let examples: String = lessons.par_iter().map(line).collect();
    if wanted.is_some() {
        std::fs::write(format!("{FOLDER}/variant-examples.txt"), examples).unwrap();
    }
}

#[test]
fn a_killers_seeds_have_drills_and_keep_their_level_in_disguise() {
    let wanted = std::env::var("MINE_KILLERS").ok().map(|count| count.parse().unwrap());
    let lessons: Vec<Lesson> =
        Lesson::all().filter(|lesson| SLOW_KILLERS.contains(&&*lesson.id())).collect();
    let has_drill = |lesson: Lesson, puzzle: &Board| {
        Drill::in_puzzle(lesson, puzzle, Notation::FromOne).is_some()
    };
    let Some(wanted) = wanted else {
        for lesson in lessons {
            let puzzle = lesson.puzzle(lesson.recipe(), 1, NEVER).unwrap();
            assert_eq!(level_of(&puzzle, NEVER), lesson.level(), "{lesson}");
            assert!(
                bundled::seeds(lesson).par_iter().all(|seed| has_drill(lesson, seed)),
                "{lesson}"
            );
        }
        return;
    };
    let lines = |&lesson: &Lesson| {
        let puzzles = (0..).map(|seed| lesson.recipe().generate(seed, NEVER).unwrap());
        let fitting = puzzles
            .filter(|puzzle| has_drill(lesson, puzzle) && lesson.is_needed_by(puzzle, NEVER));
        fitting.take(wanted).map(|puzzle| format!("{} {puzzle}\n", lesson.id())).collect::<String>()
    };
    let seeds: String = lessons.par_iter().map(lines).collect();
    std::fs::write(format!("{FOLDER}/variant-seeds.txt"), seeds).unwrap();
}

/// One in a hundred keeps the clues of an easy puzzle, and the rest have none to spare.
fn puzzle(seed: u64) -> Board {
    let level = if seed % 100 == 1 { Level::Easy } else { Level::Master };
    attempt(
        crate::sudoku::Recipe { level, ..Default::default() },
        &mut Pcg64Mcg::seed_from_u64(seed),
        NEVER,
    )
    .unwrap()
}

fn look_at(seed: u64, haul: &Mutex<Haul>) {
    let Sample { puzzle, solution } = Sample::of(puzzle(seed));
    let level = level_of(&puzzle, NEVER);
    if level == Level::Master && !seed.is_multiple_of(MASTERS_PER_LOOK) {
        return;
    }
    let is_plain_master = solvable_within(&puzzle, Rating::from_tenths(74), NEVER);
    let steps = SolutionPath::new(&puzzle, &solution, NEVER).unwrap();
    let techniques: BTreeSet<_> = steps.map(|step| step.technique).collect();
    let mut haul = haul.lock().unwrap();
    let is_hard_master = level == Level::Master && !is_plain_master;
    if !is_hard_master {
        *haul.puzzles_by_level.entry(level).or_default() += 1;
    }
    for lesson in techniques.into_iter().filter_map(Lesson::of) {
        if lesson.level() == level && lesson.method().is_forcing() == is_hard_master {
            haul.needing.entry(lesson).or_default().insert(seed);
        }
    }
}

fn write_files(haul: &Haul) {
    let (mut examples, mut seeds) = (String::new(), String::new());
    for lesson in Lesson::all().filter(|lesson| lesson.variant().is_none()) {
        let found = haul.needing.get(&lesson).cloned().unwrap_or_default();
        let with_drill = |seed: &u64| {
            let puzzle = puzzle(*seed);
            Some((Drill::in_puzzle(lesson, &puzzle, Notation::FromOne)?, puzzle))
        };
        let kept: Vec<(Drill, Board)> =
            found.iter().filter_map(with_drill).take(MOST_KEPT).collect();
        let of_level = haul.puzzles_by_level[&lesson.level()];
        println!("{lesson}: {} of {of_level}, {} kept", found.len(), kept.len());
        let rare = if lesson.level() == Level::Master { RARE_FOR_MASTER } else { RARE };
        if found.len() * rare < of_level {
            for (_, puzzle) in kept.iter().take(MOST_SEEDS) {
                writeln!(seeds, "{} {puzzle}", lesson.id()).unwrap();
            }
        }
        let again = |(drill, _): &(Drill, Board)| {
            Drill::in_puzzle(lesson, drill.position.board(), Notation::FromOne)
        };
        if let Some(example) = kept.iter().filter_map(again).min_by_key(clutter) {
            writeln!(examples, "{} {}", lesson.id(), example.position.board()).unwrap();
        }
    }
    std::fs::write(format!("{FOLDER}/examples.txt"), examples).unwrap();
    std::fs::write(format!("{FOLDER}/seeds.txt"), seeds).unwrap();
}

/// The best example is typical, rests on no earlier removal, and has few marks around it.
fn clutter(drill: &Drill) -> (bool, bool, Effort, usize) {
    let sheet = Worksheet::new(&drill.position);
    let cells = || sheet.board().empty_cells();
    let is_two_links = matches!(&drill.instances[0].pattern, Pattern::Chain(chain)
        if chain.links.len() == 2 && drill.lesson.id() != "als-xz");
    let has_removals = cells().any(|cell| !sheet.left_out(cell).is_empty());
    let marks = cells().map(|cell| sheet.candidates(cell).len()).sum();
    (is_two_links, has_removals, Effort::of(&drill.instances[0]), marks)
}
