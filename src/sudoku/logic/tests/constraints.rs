//! Puzzles with constraints: the solver against plain trial, and every step against the solution.

use std::path::PathBuf;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use super::{NEVER, Sample};
use crate::formats::{self, ReadOptions};
use crate::sudoku::disguise::shuffled;
use crate::sudoku::logic::Candidates;
use crate::sudoku::solve::{random_variant_solution, solve_at_a_glance};
use crate::sudoku::{
    Board, Cell, Constraint, Constraints, Shape, Technique, Variant, Verdict, solve,
};

const THERMOMETERS: usize = 6;

/// A full board under `rules`, and with thermometers that fit it if `has_thermometers`.
fn solution(side: usize, rules: &str, has_thermometers: bool, rng: &mut Pcg64Mcg) -> Board {
    let empty: Board = format!("{} {rules}", ".".repeat(side * side)).parse().unwrap();
    let full = (0..100).find_map(|_| random_variant_solution(&empty, rng, NEVER)).unwrap();
    let Ok(Variant::Constraint(kind)) = "thermo".parse() else { panic!("no thermometers") };
    let mut constraints: Constraints = full.rules().constraints().clone();
    for _ in (0..THERMOMETERS).filter(|_| has_thermometers) {
        let cells = rising_line(&full, rng);
        if cells.len() > 1 {
            constraints.others.push(Constraint::new(kind, cells));
        }
    }
    full.with_constraints(constraints).unwrap()
}

fn rising_line(full: &Board, rng: &mut Pcg64Mcg) -> Vec<Cell> {
    let shape = full.shape();
    let mut cells = vec![shape.cell_at(rng.random_range(0..shape.cell_count()))];
    loop {
        let last = cells[cells.len() - 1];
        let is_next = |cell: &Cell| {
            let touches = cell.row.abs_diff(last.row) < 2 && cell.column.abs_diff(last.column) < 2;
            touches && full.get(*cell) > full.get(last)
        };
        let Some(&next) = Vec::from_iter(shape.cells().filter(is_next)).choose(rng) else {
            return cells;
        };
        cells.push(next);
    }
}

impl Sample {
    /// Puzzles with constraints, alone and with other rules, and with few clues.
    pub(crate) fn constrained(seeds: u64) -> Vec<Self> {
        // A 9×9 with fewer clues than this is slow to solve, and then needs trial.
        let kinds = [
            (6, "anti-knight", true, 0),
            (6, "diagonal cages=9:r2c3+r3c3+r3c4", true, 0),
            (9, "anti-knight", false, 15),
            (9, "", true, 20),
        ];
        let mut samples = Vec::new();
        for seed in 0..seeds {
            let mut rng = Pcg64Mcg::seed_from_u64(seed);
            for (side, rules, has_thermometers, fewest_clues) in kinds {
                let mut puzzle = solution(side, rules, has_thermometers, &mut rng);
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
        let rules = if seed % 2 == 0 { "anti-knight" } else { "" };
        let mut puzzle = solution(6, rules, seed % 4 != 0, &mut rng);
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
    for words in ["Thermometer (2.4): Look at the thermometer from r", "a knight's move away"] {
        assert!(told.contains(words), "{words}");
    }
}

#[test]
#[ignore = "reads the puzzles in $DEDUCE_DATA"]
fn published_puzzles_with_our_constraints_are_solved_and_explained_soundly() {
    let folder = PathBuf::from(std::env::var_os("DEDUCE_DATA").unwrap()).join("modern");
    let read = |name: String| std::fs::read_to_string(folder.join(name)).unwrap();
    let mut listed = Vec::new();
    for row in read("index.tsv".to_owned()).lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let rules: Vec<&str> = fields[4].split(',').collect();
        let ours = ["thermo", "antiknight", "killer", "jigsaw"];
        let is_played = rules.iter().all(|rule| ours.contains(rule))
            && rules.iter().any(|rule| ours[..2].contains(rule));
        if is_played && !["prose", "traps"].contains(&fields[0]) {
            let index = fields[1].parse::<usize>().unwrap() - 1;
            let line = |ending: &str| {
                read(format!("{}.{ending}", fields[0])).lines().nth(index).unwrap().to_owned()
            };
            listed.push((line("txt"), line("solved")));
        }
    }
    let needs_no_trial = |(code, solved): &&(String, String)| {
        let puzzle =
            formats::read(code.as_bytes(), &ReadOptions::default()).next().unwrap().unwrap();
        let sample = Sample::of(puzzle.position.clues().clone());
        assert_eq!(Verdict::Unique(sample.solution.clone()).to_string(), *solved);
        check_path(&sample)
    };
    let count = listed.par_iter().filter(needs_no_trial).count();
    println!("{count} of {} need no trial", listed.len());
    assert!(listed.len() > 60 && 100 * count >= 85 * listed.len());
}
