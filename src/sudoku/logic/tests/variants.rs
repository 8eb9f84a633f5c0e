//! Published variants: their solutions, how far reasoning gets, and how our ratings rank them.
//! `--nocapture` shows the figures.

use std::path::PathBuf;

use rayon::prelude::*;

use super::Sample;
use crate::sudoku::{Board, Rating, Technique, grade, solve};

fn lines(name: &str) -> Vec<String> {
    let folder = PathBuf::from(std::env::var_os("DEDUCE_DATA").unwrap()).join("variants");
    std::fs::read_to_string(folder.join(name)).unwrap().lines().map(str::to_owned).collect()
}

fn puzzles(set: &str) -> Vec<Board> {
    lines(&format!("{set}.txt")).iter().map(|line| line.parse().unwrap()).collect()
}

/// Each set, and the percentage of it that must need no trial.
const SETS: [(&str, usize); 6] = [
    ("killer", 90),
    ("killer-diagonal", 90),
    ("jigsaw", 98),
    ("diagonal", 98),
    ("jigsaw-diagonal", 98),
    ("windoku", 98),
];

#[test]
#[ignore = "reads the puzzles in $DEDUCE_DATA"]
fn published_variants_get_their_solutions() {
    // The hardest killers take minutes without optimisation, so the benchmark checks those.
    for set in SETS.map(|(set, _)| set).into_iter().chain(["killer-sparse", "killer-tarek"]) {
        let verdicts: Vec<String> =
            puzzles(set).par_iter().map(|puzzle| solve(puzzle).to_string()).collect();
        assert_eq!(verdicts, lines(&format!("{set}.solved")), "{set}");
    }
}

#[test]
#[ignore = "reads the puzzles in $DEDUCE_DATA"]
fn published_variants_are_explained_soundly_and_nearly_all_without_trial() {
    for (set, least_percent) in SETS {
        let needs_no_trial = |puzzle: &&Board| {
            let sample = Sample::of((*puzzle).clone());
            let mut has_trial = grade(puzzle).unwrap().rating() == Rating::MAX;
            for step in sample.path() {
                sample.assert_agrees(&step);
                has_trial |= step.technique == Technique::TRIAL;
            }
            !has_trial
        };
        let puzzles = puzzles(set);
        let count = puzzles.par_iter().filter(needs_no_trial).count();
        println!("{set}: {count} of {} need no trial", puzzles.len());
        assert!(100 * count >= least_percent * puzzles.len());
    }
}

#[test]
#[ignore = "reads the puzzles in $DEDUCE_DATA"]
fn our_ratings_rise_with_andokus_levels() {
    for (set, per_level) in
        [("jigsaw", 30), ("diagonal", 30), ("windoku", 10), ("jigsaw-diagonal", 4)]
    {
        let ratings: Vec<u8> = puzzles(set)[..5 * per_level]
            .iter()
            .map(|puzzle| grade(puzzle).unwrap().rating().tenths())
            .collect();
        let levels: Vec<&[u8]> = ratings.chunks(per_level).collect();
        let mean = |level: &&[u8]| {
            level.iter().map(|&tenths| f64::from(tenths)).sum::<f64>() / (10 * per_level) as f64
        };
        let means: Vec<f64> = levels.iter().map(mean).collect();
        // Of the pairs from two of their levels: how many we rate the other way round, alike, and as they do.
        let mut pairs = [0; 3];
        for (index, lower) in ratings.iter().enumerate() {
            for higher in &ratings[(index / per_level + 1) * per_level..] {
                pairs[(higher.cmp(lower) as isize + 1) as usize] += 1;
            }
        }
        let shares = pairs.map(|count| 100 * count / pairs.iter().sum::<usize>());
        println!("{set}: means {means:.1?}; reversed, tied and agreed {shares:?}%");
        assert!(shares[0] <= 10 && means[0] < means[2] && means[2] < means[4]);
    }
}
