//! What makes the bundled examples and seeds, on a small scale, and what it has made.

use rayon::prelude::*;

use crate::sudoku::course::mining::{
    SLOW_KILLERS, classic_examples_and_seeds, drill_in, variant_examples,
};
use crate::sudoku::course::{Lesson, bundled};
use crate::sudoku::logic::level_of;
use crate::sudoku::logic::tests::NEVER;

#[test]
fn a_mined_example_has_a_drill_of_its_lesson() {
    let [classic, _seeds] = classic_examples_and_seeds(20);
    let variants = variant_examples(3);
    assert!(!classic.is_empty());
    assert_eq!(variants.lines().count(), Lesson::all().filter_map(Lesson::variant).count());
    for line in classic.lines().chain(variants.lines()) {
        let (id, board) = line.split_once(' ').unwrap();
        assert!(drill_in(id.parse().unwrap(), &board.parse().unwrap()).is_some(), "{line}");
    }
}

#[test]
fn a_killers_seeds_have_drills_and_keep_their_level_in_disguise() {
    for lesson in SLOW_KILLERS.map(super::lesson) {
        let puzzle = lesson.puzzle(lesson.recipe(), 1, NEVER).unwrap();
        assert_eq!(level_of(&puzzle, NEVER), lesson.level(), "{lesson}");
        let seeds = bundled::seeds(lesson);
        assert!(seeds.par_iter().all(|seed| drill_in(lesson, seed).is_some()), "{lesson}");
    }
}
