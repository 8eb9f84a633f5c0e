//! Picks the bundled examples and seeds out of generated puzzles. Each line of what it gives is a
//! lesson's id and a board.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use super::{Drill, Lesson};
use crate::budget::CancelToken;
use crate::sudoku::generate::attempt;
use crate::sudoku::hint::SolutionPath;
use crate::sudoku::logic::{Effort, Pattern, grade_solved, level_of, solvable_within};
use crate::sudoku::{Board, Level, Notation, Rating, Recipe, Verdict, Worksheet, solve};

const NEVER: &CancelToken = &CancelToken::NEVER;

/// Above this rating, a master puzzle needs forcing chains.
const HARDEST_PLAIN_MASTER: Rating = Rating::from_tenths(74);
/// How many puzzles are kept for each lesson, to choose its example from.
const MOST_KEPT: usize = 60;
const MOST_SEEDS: usize = 12;
/// A technique gets seeds if fewer than one puzzle of its level in this many needs it.
const RARE: usize = 60;
/// A master's technique is rare at fewer than one puzzle in this many, as its puzzles take longer to
/// check.
const RARE_FOR_MASTER: usize = 8;
/// A master's path is slow, and its techniques are common, so most of those puzzles are passed over.
const MASTERS_PER_LOOK: u64 = 10;
/// The killer lessons for which a drill takes seconds to find without seeds.
pub(super) const SLOW_KILLERS: [&str; 4] =
    ["cage-pointing", "hidden-cage", "innie-outie-difference", "blocked-combination"];

/// What one generated puzzle is good for.
struct Find {
    puzzle: Board,
    /// `None` for a puzzle that needs forcing chains, which is not typical of its level.
    level: Option<Level>,
    /// The lessons of its level whose techniques it needs.
    lessons: BTreeSet<Lesson>,
}

/// The examples and the seeds of the classic lessons, from `puzzle_count` puzzles.
pub fn classic_examples_and_seeds(puzzle_count: u64) -> [String; 2] {
    let finds: Vec<Find> = (0..puzzle_count).into_par_iter().filter_map(look_at).collect();
    let mut puzzles_by_level: BTreeMap<Level, usize> = BTreeMap::new();
    for level in finds.iter().filter_map(|find| find.level) {
        *puzzles_by_level.entry(level).or_default() += 1;
    }
    let (mut examples, mut seeds) = (String::new(), String::new());
    for lesson in Lesson::all().filter(|lesson| lesson.variant().is_none()) {
        let needing = finds.iter().filter(|find| find.lessons.contains(&lesson));
        let with_drill = needing
            .clone()
            .filter_map(|find| Some((drill_in(lesson, &find.puzzle)?, &find.puzzle)));
        let kept: Vec<(Drill, &Board)> = with_drill.take(MOST_KEPT).collect();
        let rare = if lesson.level() == Level::Master { RARE_FOR_MASTER } else { RARE };
        if puzzles_by_level.get(&lesson.level()).is_some_and(|&all| needing.count() * rare < all) {
            seeds.extend(kept.iter().take(MOST_SEEDS).map(|(_, puzzle)| line(lesson, puzzle)));
        }
        examples.extend(best_example(lesson, kept.into_iter().map(|(drill, _)| drill)));
    }
    [examples, seeds]
}

/// The example of each variant's lesson, from `drill_count` drills.
pub fn variant_examples(drill_count: u64) -> String {
    let lessons: Vec<Lesson> = Lesson::all().filter(|lesson| lesson.variant().is_some()).collect();
    let example = |&lesson: &Lesson| {
        let drills =
            (0..drill_count).filter_map(|seed| Drill::new(lesson, seed, Notation::FromOne, NEVER));
        best_example(lesson, drills)
    };
    lessons.par_iter().filter_map(example).collect()
}

/// The seeds of the killer techniques that are slow to turn up.
pub fn killer_seeds() -> String {
    let lessons: Vec<Lesson> =
        Lesson::all().filter(|lesson| SLOW_KILLERS.contains(&&*lesson.id())).collect();
    let lines = |&lesson: &Lesson| -> String {
        let puzzles = (0..).filter_map(|seed| lesson.recipe().generate(seed, NEVER).ok());
        let fits = |puzzle: &Board| {
            drill_in(lesson, puzzle).is_some() && lesson.is_needed_by(puzzle, NEVER)
        };
        puzzles.filter(fits).take(MOST_SEEDS).map(|puzzle| line(lesson, &puzzle)).collect()
    };
    lessons.par_iter().map(lines).collect()
}

fn line(lesson: Lesson, board: &Board) -> String {
    format!("{} {board}\n", lesson.id())
}

pub(super) fn drill_in(lesson: Lesson, puzzle: &Board) -> Option<Drill> {
    Drill::in_puzzle(lesson, puzzle, Notation::FromOne)
}

/// One puzzle in a hundred keeps the clues of an easy one, and the rest have none to spare.
fn look_at(seed: u64) -> Option<Find> {
    let level = if seed % 100 == 1 { Level::Easy } else { Level::Master };
    let puzzle =
        attempt(Recipe { level, ..Recipe::default() }, &mut Pcg64Mcg::seed_from_u64(seed), NEVER)?;
    let level = level_of(&puzzle, NEVER);
    if level == Level::Master && !seed.is_multiple_of(MASTERS_PER_LOOK) {
        return None;
    }
    let Verdict::Unique(solution) = solve(&puzzle) else { return None };
    let is_forcing =
        level == Level::Master && !solvable_within(&puzzle, HARDEST_PLAIN_MASTER, NEVER);
    let rating = grade_solved(&puzzle, &solution, NEVER).rating();
    let lessons = SolutionPath::new(&puzzle, &solution, rating, NEVER)?
        .filter_map(|step| Lesson::of(step.technique));
    let lessons = lessons
        .filter(|lesson| lesson.level() == level && lesson.method().is_forcing() == is_forcing)
        .collect();
    Some(Find { puzzle, level: (!is_forcing).then_some(level), lessons })
}

/// An example is stored as its board, so it is the drill that is found there again that counts.
fn best_example(lesson: Lesson, drills: impl Iterator<Item = Drill>) -> Option<String> {
    let again = drills.filter_map(|drill| drill_in(lesson, drill.position.board()));
    Some(line(lesson, again.min_by_key(clutter)?.position.board()))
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
