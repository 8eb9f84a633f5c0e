//! The rules of a good hint, each on real positions.

mod questions;

use std::cell::RefCell;
use std::collections::HashMap;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Hint, HintRequest, Page, Reach, Remedy, Role};
use crate::sudoku::logic::tests::{NEVER, Sample};
use crate::sudoku::logic::{Candidate, Candidates, Pattern, grade_solved};
use crate::sudoku::rules::tests::unusual_rules;
use crate::sudoku::{
    Board, Cell, Digit, DigitSet, Game, Level, MarkKind, Move, Notation, Position, Rating, Recipe,
    Variant, Worksheet, bundled,
};

const CORNER: Cell = Cell::new(0, 0);
/// As many characters as the panel shows at 80×24.
const LONGEST_PAGE: usize = 220;

fn big() -> Sample {
    Sample::of(bundled("big").unwrap())
}

fn hint(
    sheet: &Worksheet,
    solution: Option<&Board>,
    cursor: Cell,
    reach: Reach,
    notation: Notation,
) -> Option<Hint> {
    thread_local!(static RATINGS: RefCell<HashMap<String, Rating>> = RefCell::default());
    let grade = || {
        solution
            .map_or(Rating::MAX, |solution| grade_solved(sheet.clues(), solution, NEVER).rating())
    };
    let rating = RATINGS
        .with_borrow_mut(|known| *known.entry(sheet.clues().to_string()).or_insert_with(grade));
    let mut found =
        super::hint(HintRequest { sheet, solution, rating, cursor, reach, notation }, NEVER)?;
    found.unfold(|_| true);
    Some(found)
}

fn ask(sample: &Sample, position: &Position, cursor: Cell) -> Option<Hint> {
    hint(
        &Worksheet::new(position),
        Some(&sample.solution),
        cursor,
        Reach::FilledCell,
        Notation::FromOne,
    )
}

fn with_all_marks(board: &Board) -> Position {
    let mut position = Position::new(board.clone());
    for cell in board.empty_cells() {
        position.set_marks(cell, board.options(cell));
    }
    position
}

/// An empty cell with a value that is legal there, but wrong.
fn slip(sample: &Sample) -> Candidate {
    let options =
        |cell| sample.puzzle.options(cell).iter().map(move |digit| Candidate { cell, digit });
    sample
        .puzzle
        .empty_cells()
        .flat_map(options)
        .filter(|&each| !sample.is_true(each))
        .last()
        .unwrap()
}

/// Each hint on the way through a puzzle, with the board that it was given on.
fn follow(sample: &Sample) -> Vec<(Board, Hint)> {
    let mut position = Position::new(sample.puzzle.clone());
    let mut hints = Vec::new();
    while let Some(hint) = ask(sample, &position, CORNER) {
        let Some(Remedy::Place(digit)) = hint.remedy else { panic!("{hint:?}") };
        let board = position.board().clone();
        position.set_entry(hint.cell, Some(digit));
        hints.push((board, hint));
    }
    assert_eq!(position.board(), &sample.solution);
    hints
}

fn removed(page: &Page) -> impl Iterator<Item = Candidate> {
    let lit = page.lit.iter().filter(|&&(_, _, role)| role == Role::Removed);
    lit.map(|&(cell, digit, _)| Candidate { cell, digit })
}

#[test]
fn a_wrong_entry_comes_before_all_else() {
    let sample = big();
    let Candidate { cell, digit } = slip(&sample);
    let mut position = with_all_marks(&sample.puzzle);
    position.set_marks(
        CORNER,
        sample.puzzle.options(CORNER).without(sample.solution.get(CORNER).unwrap()),
    );
    position.set_entry(cell, Some(digit));
    let hint = ask(&sample, &position, CORNER).unwrap();
    assert_eq!((hint.cell, hint.remedy), (cell, Some(Remedy::Erase)));
    assert!(hint.gist.contains("wrong"));
}

#[test]
fn marks_that_leave_out_an_answer_are_noted_and_the_hint_goes_on() {
    let sample = big();
    let Candidate { cell, digit } = slip(&sample);
    let mut position = Position::new(sample.puzzle.clone());
    let unmarked = ask(&sample, &position, CORNER).unwrap();
    assert!(!unmarked.has_wrong_marks);
    position.set_marks(cell, DigitSet::only(digit));
    assert_eq!(ask(&sample, &position, CORNER), Some(Hint { has_wrong_marks: true, ..unmarked }));
}

fn one_step(sample: &Sample, sheet: &Worksheet) -> Option<Hint> {
    hint(sheet, Some(&sample.solution), CORNER, Reach::OneStep, Notation::FromOne)
}

/// Puzzles that are solved as far as they can be without removing a candidate.
fn stuck_samples() -> Vec<Sample> {
    let mut stuck = Vec::new();
    for sample in (0..12).map(|seed| Sample::minimal(9, seed)) {
        let first = follow(&sample).into_iter().find(|(_, hint)| !hint.removed_first.is_empty());
        stuck.extend(first.map(|(puzzle, _)| Sample { puzzle, solution: sample.solution }));
    }
    assert!(stuck.len() >= 3);
    stuck
}

#[test]
fn a_value_pencilled_into_two_cells_of_a_box_leaves_the_step_as_it_was() {
    for sample in stuck_samples() {
        let (board, rules) = (&sample.puzzle, sample.puzzle.rules());
        let unmarked = one_step(&sample, &Worksheet::new(&Position::new(board.clone()))).unwrap();
        // The cells that the step changes are those in which marks could sway it.
        for &cell in &unmarked.pages.last().unwrap().changes {
            for digit in board.options(cell).iter() {
                let is_place =
                    |&&other: &&Cell| other != cell && board.options(other).contains(digit);
                let &other = rules.cells_of(rules.box_of(cell)).iter().find(is_place).unwrap();
                let mut position = Position::new(board.clone());
                position.set_marks(cell, DigitSet::only(digit));
                position.set_marks(other, DigitSet::only(digit));
                let marked = one_step(&sample, &Worksheet::new(&position)).unwrap();
                assert!(marked.pages.starts_with(&unmarked.pages), "{marked:?}");
            }
        }
    }
}

#[test]
fn a_lucky_guess_in_the_marks_is_not_taken_for_proved() {
    for sample in stuck_samples() {
        let mut position = Position::new(sample.puzzle.clone());
        let most_open = |&cell: &Cell| sample.puzzle.options(cell).len();
        let cell = sample.puzzle.empty_cells().max_by_key(most_open).unwrap();
        position.set_marks(cell, DigitSet::only(sample.solution.get(cell).unwrap()));
        let hint = one_step(&sample, &Worksheet::new(&position)).unwrap();
        assert!(
            !hint.removed_first.is_empty() || !matches!(hint.remedy, Some(Remedy::Place(_))),
            "{hint:?}"
        );
    }
}

#[test]
fn hints_get_to_the_end_and_repeat_no_removal_whatever_the_marks() {
    let mut rng = Pcg64Mcg::seed_from_u64(0);
    for sample in stuck_samples() {
        let mut position = Position::new(sample.puzzle.clone());
        for cell in sample.puzzle.empty_cells().step_by(3) {
            let marks = sample.puzzle.options(cell).iter().filter(|_| rng.random_bool(0.6));
            position.set_marks(cell, marks.collect());
        }
        let mut game = Game::new(position);
        while let Some(step) = one_step(&sample, game.sheet()) {
            for page in &step.pages {
                check_page(&sample, game.board(), page);
            }
            let sheet = game.sheet();
            if let Some(Remedy::RuleOut(marks)) = &step.remedy {
                let is_new = |&(cell, digit): &(Cell, Digit)| {
                    sheet.candidates(cell).contains(digit) || super::shares_lone_mark(sheet, cell)
                };
                assert!(marks.iter().all(is_new), "{step:?}");
            }
            assert_eq!(game.play(step.as_move(sheet).unwrap()), Ok(true));
        }
        assert_eq!(game.board(), &sample.solution);
    }
}

#[test]
fn without_marks_a_hidden_single_in_a_box_is_easiest() {
    let sample = big();
    let hint = ask(&sample, &Position::new(sample.puzzle.clone()), Cell::new(4, 3)).unwrap();
    assert_eq!(hint.gist, "hidden single in a box.");
    let [page] = &hint.pages[..] else { panic!("{hint:?}") };
    assert_eq!(
        page.text,
        "Box 5 must have its 8 somewhere, and the 8s at r2c5, r4c7 and r6c1 rule out all its \
         empty cells but one. So r5c4 is 8."
    );
    assert_eq!((&page.changes[..], page.causes.len()), (&[Cell::new(4, 3)][..], 3));
    assert_eq!(page.candidates, None);
}

#[test]
fn with_marks_a_cell_with_one_left_is_easiest_in_a_puzzle_that_needs_such_singles() {
    let lone = |sample: &Sample| {
        sample.puzzle.empty_cells().find(|&cell| sample.puzzle.options(cell).len() == 1)
    };
    let samples = (0..).map(|seed| Sample::minimal(9, seed));
    let mut hard = samples.filter(|sample| sample.rating().level() >= Level::Hard);
    let (cell, sample) = hard.find_map(|sample| Some((lone(&sample)?, sample))).unwrap();
    let mut game = Game::new(Position::new(sample.puzzle.clone()));
    assert_ne!(one_step(&sample, game.sheet()).unwrap().cell, cell);
    game.play(Move::Write(cell, MarkKind::Centre, sample.solution.get(cell).unwrap())).unwrap();
    let hint = one_step(&sample, game.sheet()).unwrap();
    assert_eq!((hint.cell, hint.pages.len()), (cell, 1));
}

#[test]
fn among_equals_the_nearest_to_the_cursor_is_taken() {
    let mut sample = big();
    sample.puzzle = sample.solution.clone();
    let (near, far) = (Cell::new(1, 1), Cell::new(7, 6));
    sample.puzzle.set(near, None);
    sample.puzzle.set(far, None);
    let from = |cursor| ask(&sample, &Position::new(sample.puzzle.clone()), cursor).unwrap().cell;
    assert_eq!([CORNER, Cell::new(8, 8)].map(from), [near, far]);
}

#[test]
fn removals_that_the_player_has_made_are_not_shown_again() {
    let mut checked = 0;
    for sample in (0..25).map(|seed| Sample::minimal(9, seed)) {
        for (board, first) in follow(&sample) {
            let Some(page) = first.pages.iter().find(|page| page.text.contains("Remove")) else {
                continue;
            };
            let (mut position, made) = (with_all_marks(&board), Vec::from_iter(removed(page)));
            for &Candidate { cell, digit } in &made {
                position.set_marks(cell, position.marks(cell).without(digit));
            }
            let second = ask(&sample, &position, CORNER).unwrap();
            assert!(second.pages.iter().flat_map(removed).all(|each| !made.contains(&each)));
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn hints_alone_solve_a_puzzle_in_pages_that_are_short_and_true() {
    let mut samples = Vec::new();
    for (side, count) in [(4, 2), (6, 10), (9, 60), (12, 1)] {
        samples.extend((0..count).map(|seed| Sample::minimal(side, seed)));
    }
    samples.extend(unusual_rules().map(|rules| Sample::minimal_under(rules, 0)));
    for sample in samples {
        for (board, hint) in follow(&sample) {
            assert!(hint.pages.last().unwrap().text.contains(&Notation::FromOne.cell(hint.cell)));
            assert_eq!(hint.pages.last().unwrap().changes, [hint.cell]);
            for page in &hint.pages {
                check_page(&sample, &board, page);
            }
        }
    }
}

#[test]
fn hints_by_the_step_are_short_and_true_and_each_gets_further() {
    for sample in (0..40).map(|seed| Sample::minimal(9, seed)) {
        let mut game = Game::new(Position::new(sample.puzzle.clone()));
        let solution = Some(&sample.solution);
        while let Some(step) =
            hint(game.sheet(), solution, CORNER, Reach::OneStep, Notation::FromOne)
        {
            for page in &step.pages {
                check_page(&sample, game.board(), page);
            }
            assert_eq!(game.play(step.as_move(game.sheet()).unwrap()), Ok(true));
        }
        assert_eq!(game.board(), &sample.solution);
    }
}

#[test]
fn hints_stay_true_whichever_false_marks_the_player_has_dropped() {
    for seed in 0..60 {
        let (sample, mut rng) = (Sample::minimal(9, seed), Pcg64Mcg::seed_from_u64(seed));
        for (board, _) in follow(&sample).into_iter().filter(|(_, hint)| hint.pages.len() > 2) {
            let mut position = with_all_marks(&board);
            for cell in board.empty_cells().step_by(2) {
                // Stale marks, which a value on the board rules out, may stay as well.
                let is_kept = |&digit: &Digit| {
                    sample.is_true(Candidate { cell, digit }) || rng.random_bool(0.9)
                };
                position.set_marks(cell, board.shape().digits().iter().filter(is_kept).collect());
            }
            let hint = ask(&sample, &position, CORNER).unwrap();
            assert_eq!(hint.remedy, sample.solution.get(hint.cell).map(Remedy::Place));
            for page in &hint.pages {
                check_page(&sample, &board, page);
            }
        }
    }
}

fn check_page(sample: &Sample, board: &Board, page: &Page) {
    assert!(!page.title.is_empty() && page.text.ends_with('.'), "{page:?}");
    assert!(page.text.len() <= LONGEST_PAGE, "{}", page.text);
    assert!(page.causes.iter().all(|cell| !page.changes.contains(cell)), "{page:?}");
    assert!(page.causes.len() + page.changes.len() > 0, "{page:?}");
    assert!(removed(page).all(|each| !sample.is_true(each)), "{page:?}");
    for &(cell, digit, _) in &page.lit {
        let shown = page.candidates.as_ref().map(|marks| marks[board.shape().index_of(cell)]);
        assert!(shown.unwrap_or_else(|| board.options(cell)).contains(digit), "{page:?}");
    }
}

#[test]
fn past_the_last_technique_the_hint_owns_up_to_trial() {
    // Nothing at all can be deduced from an empty board.
    let sample = Sample { puzzle: Board::empty(big().puzzle.shape()), solution: big().solution };
    let hint = ask(&sample, &Position::new(sample.puzzle.clone()), CORNER).unwrap();
    assert!(hint.gist.contains("trial") && hint.pages[0].text.contains("trial"));
    assert_eq!(hint.remedy, sample.solution.get(hint.cell).map(Remedy::Place));
}

#[test]
fn a_solved_board_has_no_hint() {
    let sample = big();
    let solved = Position::new(sample.solution.clone());
    assert_eq!(ask(&sample, &solved, CORNER), None);
    assert_eq!(
        hint(&Worksheet::new(&solved), None, CORNER, Reach::FilledCell, Notation::FromOne),
        None
    );
}

#[test]
fn without_a_single_solution_the_cell_has_the_fewest_options() {
    let on = |line: &str| {
        let position = Position::new(line.parse().unwrap());
        hint(
            &Worksheet::new(&position),
            None,
            Cell::new(3, 3),
            Reach::FilledCell,
            Notation::FromZero,
        )
        .unwrap()
    };
    let (open, forced, stuck) =
        (on("12.............."), on("123............."), on("123....4........"));
    assert_eq!((open.cell, open.remedy), (Cell::new(0, 3), None));
    assert_eq!(forced.remedy, Digit::new(4).map(Remedy::Place));
    assert_eq!((stuck.cell, stuck.remedy), (Cell::new(0, 3), None));
    assert!(stuck.pages[0].text.contains("(0, 3)") && stuck.pages[0].text.contains("nothing fits"));
}

#[test]
fn explain_tells_each_step_of_the_path_and_each_term_once() {
    let mut levels = Vec::new();
    for sample in (0..30).map(|seed| Sample::minimal(9, seed)) {
        let (told, steps) = (sample.explained(), sample.path());
        assert_eq!(told.len(), steps.len());
        for (text, step) in told.iter().zip(steps) {
            let heading = format!("{} ({}):", step.technique, step.rating).to_lowercase();
            let is_heading =
                |house: &str| text.to_lowercase().starts_with(&heading.replace("house", house));
            assert!(["row", "column", "box"].into_iter().any(is_heading), "{text}");
        }
        let all = told.concat();
        let has_links = all.contains("strong link");
        assert_eq!(all.matches("A strong link has two ends").count(), usize::from(has_links));
        levels.push(sample.rating().level());
    }
    assert!(levels.contains(&Level::Master));
}

#[test]
fn a_uniqueness_step_that_settles_a_cell_fills_that_cell() {
    let mut checked = 0;
    for sample in (0..400).map(|seed| Sample::minimal(9, seed)) {
        let mut game = Game::new(Position::new(sample.puzzle.clone()));
        let solution = Some(&sample.solution);
        if grade_solved(&sample.puzzle, &sample.solution, NEVER).level() != Level::Expert {
            continue;
        }
        while let Some(step) =
            hint(game.sheet(), solution, CORNER, Reach::OneStep, Notation::FromOne)
        {
            if let Some(page) =
                step.pages.iter().find(|page| page.text.contains("can prevent that"))
                && let [cell] = page.changes[..]
                && removed(page).count() + 1 == game.sheet().candidates(cell).len()
            {
                assert_eq!(
                    (step.cell, &step.remedy),
                    (cell, &sample.solution.get(cell).map(Remedy::Place))
                );
                checked += 1;
            }
            game.play(step.as_move(game.sheet()).unwrap()).unwrap();
        }
    }
    assert!(checked >= 5, "{checked}");
}

#[test]
fn every_page_of_a_step_lights_its_whole_pattern() {
    for sample in (0..40).map(|seed| Sample::minimal(9, seed)) {
        let path = sample.path();
        let wording = super::Wording::new(sample.puzzle.shape(), Notation::FromOne);
        let start = Candidates::new(&sample.puzzle).unwrap();
        let mut narrator = super::Narrator::new(wording, sample.puzzle.clone(), start);
        for step in path {
            let is_one_pattern =
                step.placement().is_none() && !matches!(step.pattern, Pattern::Cases(_));
            let pages = narrator.tell(step);
            let lit = |page: &Page| {
                Vec::from_iter(page.lit.iter().map(|&(cell, digit, _)| (cell, digit)))
            };
            let mut whole = lit(&pages[0]);
            whole.retain(|&(cell, digit)| {
                !removed(&pages[0]).any(|each| each == Candidate { cell, digit })
            });
            if !is_one_pattern {
                continue;
            }
            for page in &pages {
                assert!(whole.iter().all(|mark| lit(page).contains(mark)), "{page:?}");
                assert_eq!(page.labels, pages[0].labels);
            }
        }
    }
}

#[test]
fn a_variants_steps_name_the_houses_that_it_has() {
    let told = |variant: Variant| {
        let samples = Sample::variants(3).filter(|sample| sample.puzzle.variants().eq([variant]));
        let steps = samples.flat_map(|sample| sample.explained());
        steps.collect::<String>()
    };
    let jigsaw = told(Variant::Jigsaw);
    assert!(
        jigsaw.contains("Hidden single in a region") && !jigsaw.contains("in a box ("),
        "{jigsaw}"
    );
    assert!(told(Variant::Diagonal).contains("Hidden single in a diagonal"));
    assert!(told(Variant::Killer).contains("Boxes "));
}

#[test]
fn no_hint_of_a_killer_is_only_what_a_cage_s_sum_allows() {
    let recipe = Recipe { variant: Some(Variant::Killer), level: Level::Hard, ..Recipe::default() };
    let sample = Sample::of(recipe.generate(1, NEVER).unwrap());
    for has_marks in [false, true] {
        let mut game = Game::new(Position::new(sample.puzzle.clone()));
        if has_marks {
            game.play(Move::MarkAll).unwrap();
        }
        while !game.is_solved() {
            let (sheet, solution) = (game.sheet(), Some(&sample.solution));
            let found = hint(sheet, solution, CORNER, Reach::OneStep, Notation::FromOne).unwrap();
            if let Some(Remedy::RuleOut(removed)) = &found.remedy
                && found.gist.starts_with("cage combinations")
            {
                let is_plain = |&(cell, digit): &(Cell, Digit)| {
                    !sheet.board().beyond_clues(cell, DigitSet::only(digit)).is_empty()
                };
                assert!(!removed.iter().all(is_plain), "{found:?}");
            }
            assert!(!found.has_wrong_marks);
            assert_eq!(game.play(found.as_move(sheet).unwrap()), Ok(true));
        }
    }
}
