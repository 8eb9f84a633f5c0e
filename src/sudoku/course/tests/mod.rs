//! The course: every lesson has its example, its drills and its puzzles.

mod manual;
mod mining;

use rayon::prelude::*;

use super::{Chapter, Drill, Lesson, PuzzleError, Try, Unit, texts};
use crate::sudoku::logic::tests::{NEVER, Sample};
use crate::sudoku::logic::{Candidate, REPERTOIRE, TechniqueScope};
use crate::sudoku::{Level, Notation, Role, Shape, Worksheet, grade};

fn lesson(id: &str) -> Lesson {
    id.parse().unwrap()
}

fn drill(lesson: Lesson, seed: u64) -> Drill {
    Drill::new(lesson, seed, Notation::FromOne, NEVER).unwrap()
}

#[test]
fn every_technique_has_one_text_and_one_place_in_the_course() {
    let taught = REPERTOIRE
        .iter()
        .filter(|method| method.scope != TechniqueScope::Constraints(None))
        .count();
    assert_eq!([Lesson::all().len(), texts::all().count()], [taught; 2]);
    assert!(Chapter::all().flat_map(Chapter::families).flatten().eq(Lesson::all()));
    let order = [
        "naked-single",
        "pointing",
        "naked-pair",
        "cage-combinations",
        "x-wing",
        "w-wing",
        "nishio",
    ];
    assert!(order.map(lesson).is_sorted());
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
fn a_mixed_drill_takes_any_technique_of_its_chapter_and_names_none() {
    let sets = Unit::Lesson(lesson("naked-pair")).chapter();
    let mut techniques = std::collections::BTreeSet::new();
    for order in sets.mixed_drills(1) {
        let drill = order.drill(1, Notation::FromOne, NEVER).unwrap();
        techniques.extend(drill.instances.iter().map(|step| step.technique));
        for cell in drill.position.board().empty_cells() {
            for digit in drill.position.marks(cell).iter() {
                let fault = drill.judge(Try::Remove(cell, digit)).err().unwrap_or_default();
                let is_other = fault.contains("another technique");
                assert!(
                    is_other || !fault.contains("pair") && !fault.contains("triple"),
                    "{fault}"
                );
            }
        }
    }
    assert!(techniques.len() > sets.families().count());
}

#[test]
fn what_a_primer_lights_is_so_on_its_board() {
    let primers = Vec::from_iter(Chapter::all().filter_map(Chapter::primer));
    assert_eq!(primers.len(), 4);
    for primer in primers {
        let sample = Sample::of(primer.position.board().clone());
        for page in &primer.pages {
            for &(cell, digit, role) in &page.lit {
                assert!(sample.puzzle.options(cell).contains(digit), "{page:?}");
                assert!(role != Role::Removed || !sample.is_true(Candidate { cell, digit }));
            }
            for link in &page.links {
                let ends = link
                    .ends
                    .iter()
                    .filter(|&&(cell, digit)| sample.is_true(Candidate { cell, digit }));
                assert_ne!(ends.count(), if link.is_strong { 0 } else { 2 }, "{page:?}");
            }
        }
    }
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
        // A step names its kind of house.
        let heading = format!("{lesson} (").to_lowercase().replace("a house", "a box");
        let steps = Sample::of(puzzle).explained();
        // A step names its constraint too.
        let has_it = |step: &String| match heading.strip_prefix("constraint") {
            Some(rest) => step.contains(&format!("{rest}{}):", lesson.rating())),
            None => step.to_lowercase().starts_with(&heading),
        };
        assert!(steps.iter().any(has_it), "{lesson}");
    };
    let lessons: Vec<Lesson> = Lesson::all().collect();
    lessons.into_par_iter().for_each(check);
}

#[test]
fn a_learners_puzzle_needs_nothing_from_a_later_chapter() {
    let pointing = lesson("pointing");
    for seed in 0..6 {
        for step in Sample::of(pointing.learners_puzzle(seed, NEVER).unwrap()).path() {
            let chapter = Unit::Lesson(Lesson::of(step.technique).unwrap()).chapter();
            assert!(chapter <= Unit::Lesson(pointing).chapter(), "{step:?}");
        }
    }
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
