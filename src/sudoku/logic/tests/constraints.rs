//! Puzzles with constraints: the solver against plain trial, and every step against the solution.

use std::path::PathBuf;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use super::{NEVER, Sample};
use crate::formats::{self, ReadOptions};
use crate::sudoku::disguise::shuffled;
use crate::sudoku::hint::{Narrator, Wording};
use crate::sudoku::logic::{Candidates, REPERTOIRE};
use crate::sudoku::solve::solve_at_a_glance;
use crate::sudoku::{
    Board, Cell, Notation, Shape, Technique, Verdict, full_board, solve, with_true_constraints,
};

impl Sample {
    /// Puzzles with constraints, alone and with other rules, and with few clues.
    pub(crate) fn constrained(seeds: u64) -> Vec<Self> {
        // A 9×9 with fewer clues than this is slow to solve, and then needs trial.
        let kinds = [
            (6, "anti-knight", 5, 0),
            (6, "diagonal cages=9:r2c3+r3c3+r3c4", 8, 0),
            (9, "anti-knight", 0, 15),
            (9, "non-consecutive", 0, 14),
            (9, "rising-diagonal", 21, 12),
        ];
        let mut samples = Vec::new();
        for seed in 0..seeds {
            let mut rng = Pcg64Mcg::seed_from_u64(seed);
            for (side, rules, count, fewest_clues) in kinds {
                let mut puzzle =
                    with_true_constraints(&full_board(side, rules, &mut rng), count, &mut rng);
                for index in shuffled(side * side, &mut rng) {
                    let mut fewer = puzzle.clone();
                    fewer.set(puzzle.shape().cell_at(index), None);
                    if fewer.filled_cells().count() >= fewest_clues
                        && matches!(solve_at_a_glance(&fewer, NEVER), Verdict::Unique(_))
                    {
                        puzzle = fewer;
                    }
                }
                samples.push(Self::of(puzzle));
            }
        }
        samples
    }
}

/// Up to two solutions, found by nothing but the rules that a player's entries are held to.
fn solutions_by_trial(board: &mut Board, found: &mut Vec<Board>) {
    let Some(cell) = board.empty_cells().min_by_key(|&cell| board.options(cell).len()) else {
        return found.push(board.clone());
    };
    for digit in board.options(cell).iter() {
        board.set(cell, Some(digit));
        if found.len() < 2 && board.broken_cells().next().is_none() {
            solutions_by_trial(board, found);
        }
    }
    board.set(cell, None);
}

#[test]
fn the_solver_agrees_with_plain_trial() {
    let mut counts = [0; 3];
    for seed in 0..60 {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let rules = if seed % 2 == 0 { "anti-knight" } else { "falling-diagonal" };
        let mut puzzle =
            with_true_constraints(&full_board(6, rules, &mut rng), seed as usize % 7, &mut rng);
        let shape = Shape::with_side(6).unwrap();
        for index in shuffled(36, &mut rng).into_iter().skip(rng.random_range(2..10)) {
            puzzle.set(shape.cell_at(index), None);
        }
        // One more clue that clashes with nothing, but may well be wrong.
        let cell = puzzle.empty_cells().next().unwrap();
        puzzle.set(cell, puzzle.options(cell).first());
        let mut found = Vec::new();
        if puzzle.broken_cells().next().is_none() {
            solutions_by_trial(&mut puzzle.clone(), &mut found);
        }
        counts[found.len()] += 1;
        let expected = match &found[..] {
            [] => Verdict::NoSolution,
            [only] => Verdict::Unique(only.clone()),
            _ => Verdict::Multiple,
        };
        assert_eq!(solve(&puzzle), expected, "{puzzle}");
    }
    assert!(!counts.contains(&0), "{counts:?}");
}

/// Checks each step of the hints, and says whether they need no trial.
fn check_path(sample: &Sample) -> bool {
    let mut candidates = Candidates::new(&sample.puzzle).unwrap();
    let mut needs_trial = false;
    for mut step in sample.path() {
        sample.assert_agrees(&step);
        assert!(step.holds_in(&candidates), "{}: {step:?}", sample.puzzle);
        assert!(candidates.apply(&mut step.conclusion));
        needs_trial |= step.technique == Technique::TRIAL;
    }
    assert!(candidates.is_full());
    !needs_trial
}

#[test]
fn hints_are_sound_and_name_the_rule_that_they_use() {
    let mut told = String::new();
    for sample in Sample::constrained(1) {
        check_path(&sample);
        told += &sample.explained().join("\n");
    }
    for words in ["Look at the unmarked pair r", "its values differ by", "a knight's move away"] {
        assert!(told.contains(words), "{words}");
    }
}

/// Checks every step of every technique in one position, and the words of the first few.
fn check_position(sample: &Sample, board: &Board, candidates: &Candidates) {
    for method in REPERTOIRE {
        for (step, told) in method.instances(candidates).into_iter().zip(0..) {
            sample.assert_agrees(&step);
            assert!(step.holds_in(candidates), "{}: {step:?}", sample.puzzle);
            if told < 3 {
                let wording = Wording::new(board.shape(), Notation::FromOne);
                let pages = Narrator::new(wording, board.clone(), candidates.clone()).tell(step);
                assert!(pages.iter().all(|page| page.text.ends_with('.')), "{pages:?}");
            }
        }
    }
}

#[test]
fn no_technique_contradicts_the_solution_and_each_step_has_words() {
    let check = |sample: Sample| {
        let mut candidates = Candidates::new(&sample.puzzle).unwrap();
        let mut board = sample.puzzle.clone();
        for (mut taken, number) in sample.path().into_iter().zip(0..24) {
            if number % 8 == 7 {
                check_position(&sample, &board, &candidates);
            }
            candidates.apply(&mut taken.conclusion);
            if let Some(placed) = taken.placement() {
                board.set(placed.candidate.cell, Some(placed.candidate.digit));
            }
        }
    };
    Sample::constrained(2).into_par_iter().for_each(check);
}

#[test]
fn a_net_weighs_a_line_and_a_cage_together() {
    // The cage holds the circle twice over, so that is 8. Neither clue says so alone.
    let line = format!("{} arrow=r1c1+r1c2+r1c3 cages=16:r1c1+r1c2+r1c3", ".".repeat(81));
    let board: Board = line.parse().unwrap();
    let mut candidates = Candidates::new(&board).unwrap();
    let net = REPERTOIRE.iter().find(|method| method.technique.name() == "constraint net").unwrap();
    let wording = Wording::new(board.shape(), Notation::FromOne);
    let mut told = Vec::new();
    while let Some(mut step) = net.instances(&candidates).into_iter().next() {
        let pages = Narrator::new(wording, board.clone(), candidates.clone()).tell(step.clone());
        told.push(Vec::from_iter(pages.into_iter().map(|page| page.text)).join(" "));
        candidates.apply(&mut step.conclusion);
    }
    let left = |column: usize| wording.digits(candidates.digits(Cell::new(0, column)), "or");
    assert_eq!([left(0), left(1)], ["8", "1, 2, 3, 5, 6 or 7"]);
    let of_nine = told.iter().find(|text| text.ends_with("Remove 9 from r1c1.")).unwrap();
    let opening = "Suppose r1c1 is 9. Now r1c1 is 9; r1c2 can only be 1, 2, 3, 4, 5, 6 or 7; r1c3";
    let dead_end = "r1c3 can only be 4 or 5. So the 16 cage at r1c1 cannot be filled.";
    assert!(of_nine.starts_with(opening) && of_nine.contains(dead_end), "{of_nine}");
}

#[test]
#[ignore = "reads the puzzles in $DEDUCE_DATA"]
fn published_puzzles_are_solved_explained_and_written_soundly() {
    let folder = PathBuf::from(std::env::var_os("DEDUCE_DATA").unwrap()).join("modern");
    let lines = |name: String| {
        let text = std::fs::read_to_string(folder.join(name)).unwrap();
        Vec::from_iter(text.lines().map(str::to_owned))
    };
    let read = |code: &str| formats::read(code.as_bytes(), &ReadOptions::default()).next().unwrap();
    let needs_no_trial = |(code, solved): &(String, String)| {
        let puzzle = read(code).unwrap();
        let clues = puzzle.position.clues();
        for text in [clues.to_string(), formats::link(&puzzle, None)] {
            assert_eq!(read(&text).unwrap().position.clues(), clues);
        }
        let sample = Sample::of(clues.clone());
        assert_eq!(Verdict::Unique(sample.solution.clone()).to_string(), *solved);
        assert!(!sample.explained().is_empty());
        check_path(&sample)
    };
    for (set, least_percent) in [("gas", 99), ("ccby", 80), ("setters", 80)] {
        let listed = Vec::from_iter(
            lines(format!("{set}.txt")).into_iter().zip(lines(format!("{set}.solved"))),
        );
        let count = listed.par_iter().filter(|each| needs_no_trial(each)).count();
        println!("{set}: {count} of {} need no trial", listed.len());
        assert!(100 * count >= least_percent * listed.len());
    }
    for code in [lines("prose.txt".into()), lines("traps.txt".into())].concat() {
        assert!(read(&code).unwrap_err().to_string().contains("written rules"));
    }
}
