//! What is promised of every generated puzzle.

use std::collections::BTreeSet;

use super::*;
use crate::sudoku::grade;
use crate::sudoku::logic::Candidates;

fn shape(side: usize) -> Shape {
    Shape::with_side(side).unwrap()
}

fn check(shape: Shape, level: Level, seed: u64) {
    let puzzle = generate(shape, level, seed).unwrap();
    let context = format!("{shape} {level} from seed {seed}: {puzzle}");
    assert_eq!(puzzle.shape(), shape);
    // Grading starts by proving that there is one solution.
    let grade = grade(&puzzle).expect(&context);
    assert_eq!(grade.level(), level, "{context}");
    assert!(grade.rating().tenths() <= 74, "{context}");
    let has_clue = puzzle.values().iter().map(Option::is_some);
    let is_symmetric = has_clue.clone().eq(has_clue.rev());
    assert!(is_symmetric, "{context}");
}

#[test]
fn small_puzzles_are_unique_symmetric_and_of_their_level() {
    for (side, seeds) in [(4, 20), (6, 1), (9, 10), (12, 1)] {
        for &level in levels(shape(side)) {
            for seed in 0..seeds {
                check(shape(side), level, seed);
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn large_puzzles_are_unique_symmetric_and_of_their_level() {
    for side in [16, 25] {
        for &level in levels(shape(side)) {
            for seed in 0..2 {
                check(shape(side), level, seed);
            }
        }
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    for (side, level) in [(6, Level::Easy), (9, Level::Hard), (16, Level::Medium)] {
        let [first, again, other] = [1, 1, 2].map(|seed| generate(shape(side), level, seed));
        assert_eq!(first, again);
        assert_ne!(first, other);
    }
}

#[test]
fn a_cancelled_generation_gives_up() {
    let cancel = CancelToken::new();
    cancel.cancel();
    let outcome =
        Recipe { variant: None, shape: shape(25), level: Level::Master }.generate(1, &cancel);
    assert_eq!(outcome, Err(GenerateError::Exhausted));
}

#[test]
fn easy_puzzles_have_plenty_of_clues() {
    for (side, fewest) in [(4, 6), (6, 15), (9, 38), (12, 70), (16, 133), (25, 375)] {
        for seed in 0..3 {
            let puzzle = generate(shape(side), Level::Easy, seed).unwrap();
            assert!(puzzle.filled_cells().count() >= fewest, "{puzzle}");
        }
    }
}

#[test]
fn a_level_that_a_size_lacks_is_refused_with_those_it_has() {
    let refusal = generate(shape(4), Level::Hard, 0).unwrap_err();
    assert_eq!(refusal.to_string(), "4×4 has no hard puzzles: choose easy");
}

#[test]
fn a_size_that_is_not_generated_is_refused_with_those_that_are() {
    assert_eq!(levels(shape(36)), []);
    assert_eq!(
        generate(shape(36), Level::Easy, 0).unwrap_err().to_string(),
        "36×36 puzzles are not generated: choose a size of 4, 6, 9, 12, 16 or 25"
    );
}

#[test]
fn each_variant_has_one_solution_grades_as_asked_and_needs_its_rule() {
    for variant in Variant::generated() {
        for shape in Shape::PLAYABLE {
            for &level in variant.levels(shape) {
                let puzzle = generate_variant(variant, shape, level, 3).unwrap();
                assert!(puzzle.variants().eq([variant]));
                assert_eq!(crate::sudoku::grade(&puzzle).unwrap().level(), level);
                let classic = puzzle.with_constraints(Constraints::default()).unwrap();
                let solve = crate::sudoku::solve;
                assert_ne!(solve(&classic).to_string(), solve(&puzzle).to_string());
                assert!(
                    shape.cells().all(|cell| regions::is_connected(shape, puzzle.region(cell)))
                );
            }
        }
    }
}

#[test]
fn lines_and_dots_are_symmetric_cross_nothing_and_give_the_opening() {
    for variant in Variant::MODERN.into_iter().filter(|variant| variant.needs_layout()) {
        for seed in 0..3 {
            let puzzle = generate_variant(variant, Shape::CLASSIC, Level::Medium, seed).unwrap();
            let steps =
                puzzle.rules().other_constraints().iter().flat_map(|each| each.cells().windows(2));
            let middles = Vec::from_iter(
                steps.map(|step| (step[0].row + step[1].row, step[0].column + step[1].column)),
            );
            let distinct = BTreeSet::from_iter(&middles);
            assert_eq!(distinct.len(), middles.len(), "{puzzle}");
            assert!(
                middles.iter().all(|(row, column)| distinct.contains(&(16 - row, 16 - column))),
                "{puzzle}"
            );
            assert!(puzzle.filled_cells().count() <= 20, "{puzzle}");
            let classic = puzzle.with_constraints(Constraints::default()).unwrap();
            assert!(!Candidates::new(&classic).unwrap().has_single(), "{puzzle}");
        }
    }
}

#[test]
fn a_killers_cages_cover_it_and_look_set_by_a_person() {
    for seed in 0..10 {
        let puzzle = generate_variant(Variant::Killer, Shape::CLASSIC, Level::Hard, seed).unwrap();
        let sizes: Vec<usize> = puzzle.cages().iter().map(|cage| cage.cells().len()).collect();
        assert_eq!((sizes.iter().sum::<usize>(), puzzle.filled_cells().count()), (81, 0));
        assert!(!sizes.contains(&1) && sizes.contains(&2) && sizes.contains(&3));
        assert!(
            puzzle.cages().iter().all(|cage| regions::is_connected(Shape::CLASSIC, cage.cells()))
        );
    }
}

#[test]
fn a_size_that_a_variant_lacks_is_refused_with_the_list() {
    let refusal = generate_variant(Variant::Killer, shape(16), Level::Easy, 0).unwrap_err();
    assert!(refusal.to_string().ends_with("9×9 from easy to master, or 6×6 from easy to hard"));
}
