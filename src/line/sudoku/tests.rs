//! The words for a variant's rules, in both manners.

use super::*;
use crate::sudoku::{Cell, Digit, MarkKind, Position, Variant};

const VARIANT: &str = "1............... diagonal regions=1112133233424442 cages=3:r1c1+r2c1,:r4c4";

fn dialog(manner: &'static dyn Manner) -> SudokuDialog {
    let mut games = Games::new(None, None);
    let play = games.dealer.begin(Game::new(Position::new(VARIANT.parse().unwrap())));
    SudokuDialog { open: OpenPuzzle::new(play, manner), puzzles: Vec::new(), games }
}

#[test]
fn both_dialogs_state_each_added_rule_at_the_start() {
    for manner in [&manner::Plain as &dyn Manner, &manner::Speech] {
        let introduction = dialog(manner).open.introduction();
        for variant in Variant::BUILT_IN {
            assert_eq!(introduction.contains(&variant.rule()), variant != Variant::Windoku);
        }
    }
}

#[test]
fn by_ear_corner_marks_are_told_from_centre_marks_and_a_restart_says_what_it_took() {
    let mut dialog = dialog(&manner::Speech);
    let corner_mark = Move::Write(Cell::new(0, 1), MarkKind::Corner, Digit::new(4).unwrap());
    dialog.open.play.game.play(corner_mark).unwrap();
    assert_eq!(
        dialog.obey("mark 1 2 2 3").unwrap(),
        "Row 1 column 2 is blank, marked 2 and 3; 4 in the corner."
    );
    dialog.obey("mark 1 3 2").unwrap();
    assert!(dialog.obey("r").unwrap().contains("2 cells changed: u takes it back."));
}

#[test]
fn regions_diagonals_and_cages_are_read_with_their_cells() {
    let mut dialog = dialog(&manner::Speech);
    let exchanges = [
        (
            "box 1",
            "Region 1. Row 1, columns 1, 2 and 3: 1, blank, blank. Row 2, column 1: blank. \
             Missing: 2, 3 and 4.",
        ),
        (
            "diagonal 1",
            "The falling diagonal, from row 1 column 1 to row 4 column 4: 1, blank, blank, \
             blank. Missing: 2, 3 and 4.",
        ),
        (
            "cell 1 1",
            "Row 1 column 1 is 1. It is a clue. It is in region 1 and the falling diagonal. It is \
             in the 3 cage at row 1 column 1: row 1 column 1 is 1, \
             row 2 column 1 is blank. Its values can be 1+2.",
        ),
        (
            "cages",
            "The 3 cage at row 1 column 1: row 1 column 1 is 1, row 2 column 1 is blank.\n\
             The cage at row 4 column 4: row 4 column 4 is blank.",
        ),
    ];
    for (command, expected) in exchanges {
        assert_eq!(dialog.obey(command).unwrap(), expected);
    }
    assert_eq!(dialog.obey("window 1").unwrap_err(), "This puzzle has no windows.");
}
