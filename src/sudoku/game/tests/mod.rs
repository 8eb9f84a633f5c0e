//! The rules of play, on the bundled 4×4.

mod marks;

use proptest::prelude::*;

use super::*;
use crate::seeded;
use crate::sudoku::{Colour, DigitSet, MarkKind, Notation, bundled};

/// It may hold a 2 or a 3 at the start, and the 3 is right.
const CORNER: Cell = Cell::new(0, 0);

fn small() -> Game {
    Game::new(Position::new(bundled("small").unwrap()))
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

#[test]
fn entering_a_value_twice_is_one_move() {
    let mut game = small();
    assert_eq!(game.play(Move::Enter(CORNER, digit(2))), Ok(true));
    assert_eq!(game.play(Move::Enter(CORNER, digit(2))), Ok(false));
    game.undo();
    assert_eq!(game.board().get(CORNER), None);
}

#[test]
fn undo_brings_back_the_marks_that_a_value_cleared() {
    let mut game = small();
    let beside = Cell::new(0, 1);
    game.play(Move::MarkAll).unwrap();
    game.play(Move::Enter(CORNER, digit(2))).unwrap();
    assert!(!centre(&game, beside).contains(digit(2)));
    game.undo();
    assert!(centre(&game, beside).contains(digit(2)));
}

#[test]
fn undoing_a_restart_brings_back_entries_and_marks() {
    let mut game = small();
    game.play(Move::MarkAll).unwrap();
    game.play(Move::Enter(CORNER, digit(3))).unwrap();
    let before = game.sheet().clone();
    game.play(Move::Restart).unwrap();
    assert_eq!(game.sheet(), small().sheet());
    game.undo();
    assert_eq!(game.sheet(), &before);
}

#[test]
fn a_clue_cannot_be_overwritten_erased_or_marked() {
    let clue = Cell::new(0, 2);
    let attempts = [
        Move::Enter(clue, digit(3)),
        Move::Enter(clue, digit(1)),
        Move::Erase(clue),
        Move::Write(clue, MarkKind::Centre, digit(3)),
    ];
    for attempt in attempts {
        assert_eq!(small().play(attempt), Err(Refusal::Clue(clue)));
    }
}

#[test]
fn a_clash_names_the_cell_that_has_the_value() {
    let refusal = small().play(Move::Enter(CORNER, digit(4))).unwrap_err();
    assert_eq!(
        refusal.explain(small().shape(), Notation::FromOne),
        "4 is already in column 1 at r2c1."
    );
}

#[test]
fn a_record_with_a_cell_off_the_board_is_refused() {
    let mut game = small();
    game.play(Move::Enter(CORNER, digit(2))).unwrap();
    let damaged = serde_json::to_string(&game.record()).unwrap().replace("[0,0]", "[0,4]");
    let refusal = Game::from_record(&serde_json::from_str(&damaged).unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "(0, 4) is not on a 4×4 board");
}

fn solution() -> Board {
    "3214412314322341".parse().unwrap()
}

fn digits(values: &[u8]) -> DigitSet {
    values.iter().copied().map(digit).collect()
}

fn centre(game: &Game, cell: Cell) -> DigitSet {
    game.sheet().marks(cell, MarkKind::Centre)
}

#[test]
fn automatic_marks_fill_only_cells_without_written_ones() {
    let automatic = |game: &Game| game.sheet_with_automatic_marks().marks(CORNER, MarkKind::Centre);
    let mut game = small();
    assert_eq!(automatic(&game), digits(&[2, 3]));
    assert!(!game.sheet().has_writing());
    game.play(Move::Write(CORNER, MarkKind::Centre, digit(4))).unwrap();
    assert_eq!(automatic(&game), digits(&[4]));
    assert!(!Game::draft(game.shape()).sheet_with_automatic_marks().has_writing());
}

#[test]
fn toggling_a_mark_starts_from_the_marks_that_the_player_sees() {
    let mut game = small();
    for expected in [&[2][..], &[2, 3]] {
        let seen = game.sheet_with_automatic_marks().into_owned();
        let toggle = seen.toggling_mark(&[CORNER], MarkKind::Centre, digit(3));
        game.play(game.sheet().writing_in_before(&toggle, &seen)).unwrap();
        assert_eq!(centre(&game, CORNER), digits(expected));
    }
}

#[test]
fn a_game_without_marks_keeps_the_entries() {
    let mut marked = Position::new(bundled("small").unwrap());
    marked.set_marks(Cell::new(0, 1), digits(&[2]));
    marked.set_entry(CORNER, Some(digit(3)));
    let game = Game::without_marks(&marked);
    assert!(!game.sheet().has_writing());
    assert_eq!(game.board(), marked.board());
    assert_eq!(game.puzzle(), marked.clues());
}

#[test]
fn hints_and_checks_count_as_help_until_the_game_has_ended() {
    for (has_ended_before, count) in [(false, 1), (true, 0)] {
        let mut game = small();
        game.play(Move::Enter(CORNER, digit(2))).unwrap();
        game.count_hint(None, has_ended_before);
        assert_eq!(game.verify(&solution(), has_ended_before).entries, [CORNER]);
        game.undo();
        assert_eq!(game.assistance, Assistance { hints: count, checks: count });
    }
}

#[test]
fn checking_a_board_without_entries_is_no_help() {
    let mut game = small();
    let has_ended_before = false;
    assert_eq!(game.verify(&solution(), has_ended_before), Mistakes::default());
    assert!(!game.is_assisted());
}

#[test]
fn only_a_flagged_value_counts_as_help() {
    let mut game = small();
    game.play(Move::Enter(CORNER, digit(3))).unwrap();
    assert!(!game.flag_if_wrong(CORNER, &solution()) && !game.is_assisted());
    game.play(Move::Enter(CORNER, digit(2))).unwrap();
    assert!(game.flag_if_wrong(CORNER, &solution()) && game.is_assisted());
}

#[test]
fn each_remedy_of_a_hint_is_a_move() {
    let removal = vec![Move::WriteIn(CORNER), Move::RubOut(CORNER, MarkKind::Centre, digit(2))];
    let cases = [
        (Some(Remedy::Place(digit(3))), Some(Move::Enter(CORNER, digit(3)))),
        (Some(Remedy::Erase), Some(Move::Erase(CORNER))),
        (Some(Remedy::RuleOut(vec![(CORNER, digit(2))])), Some(Move::Together(removal))),
        (None, None),
    ];
    for (remedy, expected) in cases {
        let (gist, pages, technique, removed_first, has_wrong_marks) = Default::default();
        let hint =
            Hint { cell: CORNER, gist, pages, remedy, technique, removed_first, has_wrong_marks };
        assert_eq!(hint.as_move(small().sheet()), expected);
    }
}

#[test]
fn giving_up_reveals_what_is_wrong_and_not_what_is_right() {
    let mut game = small();
    game.play(Move::Enter(CORNER, digit(2))).unwrap();
    assert_eq!(game.revealed_value(CORNER, &solution()), None);
    game.play(Move::GiveUp).unwrap();
    assert_eq!(game.revealed_value(CORNER, &solution()), Some(digit(3)));
    assert_eq!(game.revealed_value(Cell::new(0, 2), &solution()), None);
}

#[test]
fn a_game_supersedes_its_draft_and_an_untouched_copy_but_not_work() {
    let mut draft = Game::draft(small().shape());
    draft.play(Move::Enter(CORNER, digit(3))).unwrap();
    assert!(draft.locked().sheet().is_clue(CORNER));
    assert!(draft.is_superseded_by(&draft.locked()) && !draft.is_superseded_by(&small()));

    let mut game = small();
    assert!(game.is_superseded_by(&small()));
    game.play(Move::MarkAll).unwrap();
    assert!(!game.is_superseded_by(&small()));

    let mut imported = Position::new(bundled("small").unwrap());
    imported.set_entry(CORNER, Some(digit(3)));
    assert!(!Game::new(imported).is_superseded_by(&small()));
}

fn any_move() -> impl Strategy<Value = Move> {
    let cell = || (0..4_usize, 0..4_usize).prop_map(|(row, column)| Cell::new(row, column));
    let value = || (1..=4_u8).prop_map(digit);
    let kind = || prop::sample::select(vec![MarkKind::Centre, MarkKind::Corner]);
    let colour = || prop::option::of(prop::sample::select(Colour::ALL.to_vec()));
    let note = prop_oneof![
        (cell(), kind(), value()).prop_map(|(cell, kind, digit)| Move::Write(cell, kind, digit)),
        (cell(), kind(), value()).prop_map(|(cell, kind, digit)| Move::RubOut(cell, kind, digit)),
        cell().prop_map(Move::WriteIn),
        cell().prop_map(Move::ClearMarks),
        (cell(), colour()).prop_map(|(cell, colour)| Move::Paint(cell, colour)),
        (cell(), value(), colour()).prop_map(|(cell, mark, to)| Move::PaintMark(cell, mark, to)),
    ];
    let checkpoints = vec![Move::SetCheckpoint, Move::LiftCheckpoint, Move::BackToCheckpoint];
    prop_oneof![
        8 => (cell(), value()).prop_map(|(cell, digit)| Move::Enter(cell, digit)),
        2 => cell().prop_map(Move::Erase),
        8 => prop::collection::vec(note, 1..3).prop_map(Move::together),
        2 => prop::sample::select(checkpoints),
        1 => prop::sample::select(vec![Move::MarkAll, Move::Restart, Move::GiveUp]),
    ]
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn what_a_cell_allows_follows_from_the_centre_marks_that_it_shows(
        moves in prop::collection::vec(any_move(), 0..60),
    ) {
        let mut game = small();
        for next in moves {
            let _ = game.play(next);
        }
        let mut copied = Position::new(game.board().clone());
        for cell in game.shape().cells() {
            copied.set_marks(cell, centre(&game, cell));
        }
        let (played, copied) = (game.sheet(), &Worksheet::new(&copied));
        for cell in game.shape().cells() {
            prop_assert_eq!(played.candidates(cell), copied.candidates(cell));
            let written_in = |sheet: &Worksheet| sheet.with_automatic_marks().marks(cell, MarkKind::Centre);
            prop_assert_eq!(written_in(played), written_in(copied));
        }
    }

    #[test]
    fn undo_and_redo_retrace_every_state_even_after_saving(
        moves in prop::collection::vec(any_move(), 0..60),
    ) {
        let mut game = small();
        let mut states = vec![game.state.clone()];
        for next in moves {
            if game.play(next) == Ok(true) {
                states.push(game.state.clone());
            }
            prop_assert_eq!(Some(&game.state), states.last());
            prop_assert!(game.board().clashes().is_empty());
            let one_by_one: Vec<DigitSet> = game.shape().cells().map(|cell| centre(&game, cell)).collect();
            prop_assert_eq!(game.sheet().marks_by_cell(MarkKind::Centre), one_by_one);
        }
        for earlier in states.iter().rev().skip(1) {
            game.undo();
            prop_assert_eq!(&game.state, earlier);
            game.note_time(std::time::Duration::from_secs(states.len() as u64));
            prop_assert_eq!(&Game::from_record(&game.record()).unwrap(), &game);
        }
        for later in &states[1..] {
            game.redo();
            prop_assert_eq!(&game.state, later);
        }
    }
}

#[test]
fn an_entry_that_breaks_a_constraint_is_refused_with_its_name() {
    let clues: Board = "2............... anti-knight thermo=r1c1+r2c2+r3c3".parse().unwrap();
    let mut game = Game::new(Position::new(clues));
    for (row, column, value, reason) in [
        (1, 2, 2, "2 is already a knight's move away at r1c1."),
        (2, 2, 2, "2 is already on the same thermometer at r1c1."),
        (
            2,
            2,
            3,
            "The thermometer from r1c1 to r3c3 cannot have 3 at r3c3 with 2 at r1c1: its values rise",
        ),
    ] {
        let refusal = game.play(Move::Enter(Cell::new(row, column), digit(value))).unwrap_err();
        let told = refusal.explain(game.shape(), Notation::FromOne);
        assert!(told.starts_with(reason), "{told}");
    }
    assert_eq!(game.play(Move::Enter(Cell::new(2, 2), digit(4))), Ok(true));
}
