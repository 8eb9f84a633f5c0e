//! The repertoire, and the ways that are searched with it.

use std::collections::BTreeSet;

use super::{NEVER, Sample, full_budget};
use crate::sudoku::logic::{
    Candidates, Pattern, REPERTOIRE, Reasoner, Step, TechniqueScope, level_of,
};
use crate::sudoku::rules::tests::unusual_rules;
use crate::sudoku::{Lesson, Level, Notation, Technique, grade};

fn samples() -> Vec<Sample> {
    let mut samples = Vec::new();
    for (side, count) in [(4, 3), (6, 30), (9, 60), (12, 1)] {
        samples.extend((0..count).map(|seed| Sample::minimal(side, seed)));
    }
    for rules in unusual_rules() {
        samples.extend((0..3).map(|seed| Sample::minimal_under(rules, seed)));
    }
    samples.extend(Sample::variants(1));
    samples.extend(Sample::constrained(2));
    samples
}

#[test]
fn no_step_of_the_repertoire_contradicts_the_solution() {
    let mut seen = BTreeSet::new();
    // The lessons' examples have the techniques that are too rare to turn up by chance.
    let example =
        |lesson: Lesson| lesson.reading(Notation::FromOne).unwrap().position.board().clone();
    for sample in samples().into_iter().chain(Lesson::all().map(example).map(Sample::of)) {
        let mut start = Candidates::new(&sample.puzzle).unwrap();
        let mut boards = vec![start.clone()];
        start.fill_singles();
        let mut reasoner = Reasoner::new(start, full_budget());
        while boards.len() < 4 && reasoner.advance(|_| {}) {
            boards.push(reasoner.candidates().clone());
        }
        for candidates in &boards {
            for step in REPERTOIRE.iter().flat_map(|method| method.instances(candidates)) {
                sample.assert_agrees(&step);
                assert!(step.holds_in(candidates), "{}: {step:?}", sample.puzzle);
                assert!(step.removals().iter().all(|&each| candidates.has(each)), "{step:?}");
                seen.insert(step.technique);
            }
        }
    }
    let all: BTreeSet<Technique> = REPERTOIRE.iter().map(|method| method.technique).collect();
    assert_eq!(Vec::from_iter(all.difference(&seen)), Vec::<&Technique>::new());
}

#[test]
fn a_path_is_sound_and_stays_within_the_rating_of_its_puzzle() {
    for sample in samples() {
        let rating = grade(&sample.puzzle).unwrap().rating();
        assert_eq!(level_of(&sample.puzzle, NEVER), rating.level());
        let mut candidates = Candidates::new(&sample.puzzle).unwrap();
        for mut step in sample.path() {
            sample.assert_agrees(&step);
            assert!(step.holds_in(&candidates), "{}: {step:?}", sample.puzzle);
            assert!(step.rating <= rating, "{}: {step:?}", sample.puzzle);
            assert!(step.removals().iter().all(|&each| candidates.has(each)), "{step:?}");
            assert!(candidates.apply(&mut step.conclusion));
        }
        assert!(candidates.is_full());
    }
}

#[test]
fn one_short_chain_does_what_the_rating_walks_a_long_loop_for() {
    let sample = Sample::parse(
        "9.1742.38..493....3.76.89..5124793866485231797931862....589.463..63.4.9243926.8..",
    );
    let steps = sample.path();
    assert!(matches!(&steps[0].pattern, Pattern::Chain(chain) if chain.links.len() == 4));
    assert!(steps[1].placement().is_some());
}

#[test]
fn an_expert_puzzle_gets_no_chain_of_a_master() {
    let sample = Sample::parse(
        "....5...6.....2.8...83.6..41..4.39.2....1....6.39.5..87..6.93...4.5.....3...7....",
    );
    let level = |step: &Step| Lesson::of(step.technique).unwrap().level();
    assert_eq!(sample.path().iter().map(level).max(), Some(Level::Expert));
}

#[test]
fn every_technique_of_a_grade_has_a_lesson_but_that_of_the_rules_not_generated() {
    for rung in crate::sudoku::logic::ladder::LADDER {
        let is_taught = rung.scope != TechniqueScope::Constraints(None);
        assert_eq!(Lesson::of(rung.technique).is_some(), is_taught, "{}", rung.technique);
    }
}
