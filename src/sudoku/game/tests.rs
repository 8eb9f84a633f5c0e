use proptest::prelude::*;

use super::*;
use crate::seeded;
use crate::sudoku::bundled;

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
    let (mut game, beside) = (small(), Cell::new(0, 1));
    game.play(Move::MarkAll).unwrap();
    game.play(Move::Enter(CORNER, digit(2))).unwrap();
    assert!(!game.position().marks(beside).contains(digit(2)));
    game.undo();
    assert!(game.position().marks(beside).contains(digit(2)));
}

#[test]
fn undoing_a_restart_brings_back_entries_and_marks() {
    let mut game = small();
    game.play(Move::MarkAll).unwrap();
    game.play(Move::Enter(CORNER, digit(3))).unwrap();
    let before = game.position().clone();
    game.play(Move::Restart).unwrap();
    assert_eq!(game.position(), small().position());
    game.undo();
    assert_eq!(game.position(), &before);
}

#[test]
fn a_clue_cannot_be_overwritten_erased_or_marked() {
    let clue = Cell::new(0, 2);
    let marks = DigitSet::EMPTY.with(digit(3));
    let attempts = [
        Move::Enter(clue, digit(3)),
        Move::Enter(clue, digit(1)),
        Move::Erase(clue),
        Move::Mark(clue, marks),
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
    assert_eq!(refusal, "(0, 4) is not on a 4×4 board");
}

fn any_move() -> impl Strategy<Value = Move> {
    let cell = || (0..4_usize, 0..4_usize).prop_map(|(row, column)| Cell::new(row, column));
    prop_oneof![
        8 => (cell(), 1..=4_u8).prop_map(|(cell, value)| Move::Enter(cell, digit(value))),
        2 => cell().prop_map(Move::Erase),
        4 => (cell(), 0..16_u64).prop_map(|(cell, bits)| Move::Mark(cell, DigitSet::from_bits(bits))),
        1 => prop::sample::select(vec![Move::MarkAll, Move::Restart, Move::GiveUp]),
    ]
}

proptest! {
    #![proptest_config(seeded(128))]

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
        }
        for earlier in states.iter().rev().skip(1) {
            game.undo();
            prop_assert_eq!(&game.state, earlier);
            prop_assert_eq!(&Game::from_record(&game.record()).unwrap(), &game);
        }
        for later in &states[1..] {
            game.redo();
            prop_assert_eq!(&game.state, later);
        }
    }
}
