//! The course: every lesson has its example, its drills and its puzzles.

mod manual;
mod mining;

use rayon::prelude::*;

use super::{Drill, Lesson, PuzzleError, Try, texts};
use crate::sudoku::logic::tests::{NEVER, Sample};
use crate::sudoku::logic::{Candidate, REPERTOIRE, TechniqueScope};
use crate::sudoku::{Level, Notation, Shape, Worksheet, explain, grade};

fn lesson(id: &str) -> Lesson {
    id.parse().unwrap()
}

fn drill(lesson: Lesson, seed: u64) -> Drill {
    Drill::new(lesson, seed, Notation::FromOne, NEVER).unwrap()
}

#[test]
fn every_technique_has_one_text_and_the_levels_only_rise() {
    let taught =
        REPERTOIRE.iter().filter(|method| method.scope != TechniqueScope::Constraints).count();
    assert_eq!([Lesson::all().len(), texts::all().count()], [taught; 2]);
    assert!(Lesson::all().map(|each| (each.variant(), each.level())).is_sorted());
    for each in Lesson::all() {
        assert!(each.ids().all(|id| lesson(&id) == each), "{each}");
    }
}

#[test]
fn an_unknown_id_is_refused_with_the_nearest() {
    for (typed, meant) in [("xwing", "x-wing"), ("skyscrapper", "skyscraper"), ("als", "als-xz")] {
        assert_eq!(typed.parse::<Lesson>().unwrap_err().nearest[0], meant);
    }
    assert_eq!(lesson("Naked Pair").id(), "naked-pair");
}

#[test]
fn a_drill_takes_every_instance_and_nothing_that_is_false() {
    let check = |lesson: Lesson| {
        let drill = drill(lesson, 1);
        let sample = Sample::of(drill.position.board().clone());
        assert_eq!(drill.instances[0].technique, lesson.technique());
        for step in &drill.instances {
            sample.assert_agrees(step);
            let entry =
                step.placement().map(|each| Try::Enter(each.candidate.cell, each.candidate.digit));
            let removal = step.removals().last().map(|each| Try::Remove(each.cell, each.digit));
            assert!(drill.judge(entry.or(removal).unwrap()).is_ok(), "{lesson}: {step:?}");
        }
        let sheet = Worksheet::new(&drill.position);
        for cell in sheet.board().empty_cells() {
            for digit in sheet.candidates(cell).iter() {
                let is_true = sample.is_true(Candidate { cell, digit });
                let wrong =
                    if is_true { Try::Remove(cell, digit) } else { Try::Enter(cell, digit) };
                assert!(drill.judge(wrong).unwrap_err().ends_with('.'), "{lesson}: {wrong:?}");
            }
        }
        assert!(drill.help().len() > drill.answer().len());
    };
    let lessons: Vec<Lesson> = Lesson::all().collect();
    lessons.into_par_iter().for_each(check);
}

#[test]
fn a_wrong_try_is_told_why_it_fails() {
    let mut faults = String::new();
    for drill in (0..4).map(|seed| drill(lesson("w-wing"), seed)) {
        for cell in drill.position.board().empty_cells() {
            for digit in drill.position.marks(cell).iter() {
                faults.extend(drill.judge(Try::Remove(cell, digit)).err());
            }
        }
    }
    for reason in [
        "by another technique",
        "part of the pattern",
        "in the solution",
        "reaches r",
        "here removes",
    ] {
        assert!(faults.contains(reason), "{reason}");
    }
}

#[test]
fn drills_differ_by_their_seed_even_for_a_rare_technique() {
    let board = |seed| drill(lesson("jellyfish"), seed).position.board().clone();
    assert_eq!(board(1), board(1));
    assert_ne!(board(1), board(2));
}

#[test]
fn each_technique_has_puzzles_whose_explanation_uses_it() {
    let check = |lesson: Lesson| {
        let puzzle = lesson.puzzle(lesson.recipe(), 1, NEVER).unwrap();
        assert_eq!(grade(&puzzle).unwrap().level(), lesson.level(), "{lesson}");
        let Sample { puzzle, solution } = Sample::of(puzzle);
        // A step names its kind of house.
        let heading = format!("{lesson} (").to_lowercase().replace("a house", "a box");
        let steps = explain(&puzzle, &solution, Notation::FromOne);
        assert!(steps.iter().any(|step| step.to_lowercase().starts_with(&heading)), "{lesson}");
    };
    let lessons: Vec<Lesson> = Lesson::all().collect();
    lessons.into_par_iter().for_each(check);
}

#[test]
fn a_size_or_a_level_that_cannot_need_a_technique_is_refused() {
    let refusal = |id, side, level| {
        lesson(id)
            .check(crate::sudoku::Recipe {
                variant: None,
                shape: Shape::with_side(side).unwrap(),
                level,
            })
            .err()
    };
    assert!(matches!(refusal("x-wing", 4, Level::Hard), Some(PuzzleError::NoSuchLevel { .. })));
    assert!(matches!(refusal("x-wing", 9, Level::Easy), Some(PuzzleError::LevelTooLow { .. })));
    assert!(matches!(refusal("jellyfish", 6, Level::Expert), Some(PuzzleError::NoRoom { .. })));
    assert!(matches!(refusal("nishio", 16, Level::Master), Some(PuzzleError::Forcing { .. })));
    assert_eq!(refusal("pointing", 12, Level::Expert), None);
}
