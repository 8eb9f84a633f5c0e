//! The engine against published puzzles and their ratings. `--nocapture` shows the figures.

use std::path::PathBuf;

use rayon::prelude::*;

use super::Sample;
use crate::sudoku::Level;
use crate::sudoku::logic::grade::BUDGET;
use crate::sudoku::logic::{Grade, Grid, Rating, Technique, Trail, Walk};

/// Each puzzle of a file, with the number that follows it, or 0.
fn read(name: &str) -> Vec<(Sample, f64)> {
    let folder = PathBuf::from(std::env::var_os("DEDUCE_DATA").unwrap()).join("puzzles");
    let text = std::fs::read_to_string(folder.join(name)).unwrap();
    let records = text.par_lines().filter(|line| !line.starts_with("puzzle"));
    let parse = |line: &str| {
        let mut fields = line.split([' ', ',']);
        (Sample::parse(fields.next().unwrap()), fields.next().map_or(0.0, |n| n.parse().unwrap()))
    };
    records.map(parse).collect()
}

/// The grade, with every step on the way checked against the solution, needed or not.
fn checked_grade(sample: &Sample) -> Grade {
    let grid = Grid::new(&sample.puzzle).unwrap();
    let mut trail = Trail::new(grid.layout());
    Walk::new(grid, BUDGET).finish(&sample.solution, |step| {
        sample.assert_agrees(&step);
        trail.push(step);
    });
    Grade::of(&trail.into_needed())
}

/// The ratings of the puzzles as they are, and in disguise.
fn rate(records: &[(Sample, f64)]) -> [Vec<Rating>; 2] {
    let both = records.par_iter().enumerate().map(|(seed, (sample, _))| {
        (checked_grade(sample).rating(), checked_grade(&sample.disguised(seed as u64)).rating())
    });
    both.unzip::<_, _, Vec<_>, Vec<_>>().into()
}

fn share(outcomes: impl Iterator<Item = bool>) -> f64 {
    let (yes, all) = outcomes.fold((0, 0), |(yes, all), is| (yes + u32::from(is), all + 1));
    f64::from(yes) / f64::from(all)
}

/// Spearman's rank correlation. Ties share the mean of their ranks.
fn rank_correlation(ours: &[Rating], records: &[(Sample, f64)]) -> f64 {
    let ranks = |values: Vec<f64>| -> Vec<f64> {
        let mut sorted = values.clone();
        sorted.sort_by(f64::total_cmp);
        let twice =
            |v: f64| sorted.partition_point(|&x| x < v) + sorted.partition_point(|&x| x <= v);
        values.iter().map(|&value| twice(value) as f64 - values.len() as f64).collect()
    };
    let ours = ranks(ours.iter().map(|rating| rating.tenths().into()).collect());
    let theirs = ranks(records.iter().map(|&(_, value)| value).collect());
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt()
}

#[test]
#[ignore = "reads the puzzles in $DEDUCE_DATA"]
fn the_bank_is_solved_soundly_and_rated_as_sukaku_explainer_rates_it() {
    let bank = read("se-bank.txt");
    let theirs =
        Vec::from_iter(bank.iter().map(|(_, r)| Rating::from_tenths((r * 10.0).round() as u8)));
    let [plain, disguised] = rate(&bank);
    for (name, ours) in [("as published", &plain), ("disguised", &disguised)] {
        let pairs = || ours.iter().zip(&theirs);
        let low = share(pairs().filter(|(_, theirs)| theirs.tenths() <= 44).map(|(a, b)| a == b));
        let same = share(pairs().map(|(a, b)| a == b));
        let level = share(pairs().map(|(a, b)| a.level() == b.level()));
        let correlation = rank_correlation(ours, &bank);
        println!("{name}: to 4.4 {low:.4}, all {same:.4}, level {level:.4}, rank {correlation:.4}");
        assert!(low >= 0.99 && level >= 0.99 && correlation >= 0.99);
        assert!(!ours.contains(&Rating::MAX), "a puzzle needed trial");
    }
    let kept = share(plain.iter().zip(&disguised).map(|(a, b)| a == b));
    println!("the disguise keeps the rating of {kept:.4}");
    assert!(kept >= 0.97);
}

#[test]
#[ignore = "reads the puzzles in $DEDUCE_DATA"]
fn every_easy_and_medium_puzzle_gets_its_level() {
    for (name, level) in [("se-easy.txt", Level::Easy), ("se-medium.txt", Level::Medium)] {
        let ratings = rate(&read(name)).concat();
        assert!(!ratings.is_empty() && ratings.iter().all(|rating| rating.level() == level));
    }
}

#[test]
#[ignore = "reads the puzzles in $DEDUCE_DATA"]
fn ratings_follow_the_times_of_players() {
    let timed = read("human-times.csv");
    for ratings in rate(&timed) {
        let correlation = rank_correlation(&ratings, &timed);
        println!("rank correlation with solving times: {correlation:.4}");
        assert!(correlation >= 0.55);
    }
}

#[test]
#[ignore = "reads the puzzles in $DEDUCE_DATA"]
fn the_hardest_and_the_largest_are_graded_soundly() {
    for name in ["hardest1106.txt", "16x16.txt", "25x25.txt"] {
        let grades: Vec<Grade> =
            read(name).par_iter().map(|(each, _)| checked_grade(each)).collect();
        let trials = grades.iter().filter(|grade| grade.hardest() == Technique::TRIAL).count();
        println!("{name}: {trials} of {} need trial", grades.len());
        assert!(grades.iter().any(|grade| grade.level() == Level::Master));
    }
}
