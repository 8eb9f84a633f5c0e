//! The list of steps, the question why, and steps in brief.

use super::*;
use crate::seeds::Seeds;
use crate::sudoku::hint::{available_steps, why_not};

fn request<'a>(sample: &'a Sample, sheet: &'a Worksheet) -> HintRequest<'a> {
    let (solution, rating) = (Some(&sample.solution), sample.rating());
    HintRequest {
        sheet,
        solution,
        rating,
        cursor: CORNER,
        reach: Reach::OneStep,
        notation: Notation::FromOne,
    }
}

fn unmarked(sample: &Sample) -> Worksheet {
    Worksheet::new(&Position::new(sample.puzzle.clone()))
}

#[test]
fn a_cell_that_a_sum_fills_at_once_answers_why_in_one_step() {
    let (variant, level) = (Some(crate::sudoku::Variant::Killer), Level::Hard);
    let recipe = Recipe { variant, level, ..Recipe::default() };
    let sample = Sample::of(recipe.generate(Seeds::new(2).draw(), NEVER).unwrap());
    let (cell, two) = (Cell::new(4, 0), Digit::new(2).unwrap());
    let answer = why_not(request(&sample, &unmarked(&sample)), cell, two, NEVER);
    assert_eq!((answer.cell, answer.removed_first.len()), (cell, 0), "{answer:?}");
}

#[test]
fn why_not_has_a_reason_for_each_value_that_writing_in_leaves_out() {
    for variant in crate::sudoku::Variant::generated() {
        let recipe = Recipe { variant: Some(variant), ..Recipe::default() };
        let sample = Sample::of(recipe.generate(1, NEVER).unwrap());
        let sheet = unmarked(&sample);
        for cell in sample.puzzle.empty_cells() {
            for digit in sample.puzzle.beyond_clues(cell, sample.puzzle.options(cell)).iter() {
                let answer = why_not(request(&sample, &sheet), cell, digit, NEVER);
                assert!(!answer.gist.starts_with("Nothing"), "{variant} {cell:?} {digit}");
            }
        }
    }
}

#[test]
fn a_hint_neither_repeats_nor_redraws_a_removal_made_by_hand() {
    let recipe = Recipe { level: Level::Expert, ..Recipe::default() };
    let sample = Sample::of(recipe.generate(Seeds::new(2).draw(), NEVER).unwrap());
    let mut position = Position::new(sample.puzzle.clone());
    for (row, column) in [(1, 4), (1, 7), (4, 1), (7, 4), (2, 5), (6, 7), (9, 2), (1, 8)] {
        let cell = Cell::new(row - 1, column - 1);
        position.set_entry(cell, sample.solution.get(cell));
    }
    let (cell, marks) =
        (Cell::new(3, 2), DigitSet::from_iter([3, 9].map(|value| Digit::new(value).unwrap())));
    position.set_marks(cell, marks);
    let found = one_step(&sample, &Worksheet::new(&position)).unwrap();
    assert!(found.technique.unwrap().rating() <= sample.rating(), "{found:?}");
    for page in &found.pages {
        assert!(
            removed(page).all(|each| each.cell != cell || marks.contains(each.digit)),
            "{page:?}"
        );
        let shown =
            page.candidates.as_ref().map_or(marks, |all| all[position.shape().index_of(cell)]);
        assert_eq!(shown, marks, "{page:?}");
    }
}

#[test]
fn the_steps_are_true_and_in_order_and_those_above_the_puzzle_are_marked() {
    let mut harder_count = 0;
    for sample in stuck_samples().into_iter().chain(Sample::variants(1)) {
        let steps = available_steps(request(&sample, &unmarked(&sample)), NEVER).unwrap();
        assert!(steps.is_sorted_by_key(|step| step.rating) && !steps[0].is_harder);
        for mut step in steps {
            assert_eq!(step.is_harder, step.rating > sample.rating());
            harder_count += usize::from(step.is_harder);
            step.hint.unfold(|_| true);
            assert!(step.hint.pages.iter().flat_map(removed).all(|each| !sample.is_true(each)));
        }
    }
    assert!(harder_count > 0);
}

#[test]
fn why_not_names_a_rival_or_steps_and_says_the_same_of_the_answer_as_of_what_is_out_of_reach() {
    let mut counts = [0; 3];
    for sample in stuck_samples().into_iter().take(3) {
        let sheet = unmarked(&sample);
        let request = request(&sample, &sheet);
        for cell in sample.puzzle.empty_cells().step_by(7) {
            for digit in sample.puzzle.shape().digits().iter() {
                let target = Candidate { cell, digit };
                let answer = why_not(request, cell, digit, NEVER);
                let last = answer.pages.last().unwrap();
                if !sample.puzzle.options(cell).contains(digit) {
                    assert_eq!(sample.puzzle.get(last.causes[0]), Some(digit));
                    counts[0] += 1;
                } else if last.text.starts_with("Nothing within") {
                    counts[1] += usize::from(!sample.is_true(target));
                } else {
                    assert!(!sample.is_true(target), "{answer:?}");
                    assert!(answer.technique.unwrap().rating() <= request.rating);
                    assert!(last.text.contains(&Notation::FromOne.cell(cell)), "{answer:?}");
                    counts[2] += 1;
                }
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}

#[test]
fn a_chain_is_one_page_with_its_notation_and_its_links() {
    let sample = Sample::parse(
        "9.1742.38..493....3.76.89..5124793866485231797931862....589.463..63.4.9243926.8..",
    );
    let mut found = crate::sudoku::hint(request(&sample, &unmarked(&sample)), NEVER).unwrap();
    let [page] = &found.pages[..] else { panic!("{found:?}") };
    assert_eq!(page.text.lines().next(), Some("(5=2)r3c2 - (2=7)r7c2 - (7=1)r7c6 - (1=5)r2c6"));
    assert_eq!(page.links.iter().filter(|link| link.is_strong).count(), 4);
    found.unfold_chains();
    assert!(found.pages.len() > 3);
}

#[test]
fn a_value_that_would_be_refused_is_answered_with_that_reason() {
    for (rules, reason) in [
        ("thermo=r1c3+r1c4", "cannot have 2 at r1c4 with 3 at r1c3: its values rise"),
        ("cages=7:r1c3+r1c4", "the 7 cage at r1c3 could not make its sum"),
    ] {
        let sample = Sample::parse(&format!("1.3.341.21434321 {rules}"));
        let (cell, two) = (Cell::new(0, 3), Digit::new(2).unwrap());
        let answer = why_not(request(&sample, &unmarked(&sample)), cell, two, NEVER);
        assert!(answer.pages[0].text.contains(reason), "{answer:?}");
    }
}
