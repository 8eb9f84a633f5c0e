//! Pencil marks, colours and the checkpoint keep the player's work.

use super::*;

/// It may hold only a 2 at the start.
const BESIDE: Cell = Cell::new(0, 1);
/// It may hold a 3 or a 4 at the start.
const FAR: Cell = Cell::new(0, 3);

fn toggle(game: &mut Game, cells: &[Cell], kind: MarkKind, value: u8) {
    game.play(game.sheet().toggling_mark(cells, kind, digit(value))).unwrap();
}

fn every_mark(game: &Game) -> Vec<DigitSet> {
    game.shape().cells().map(|cell| game.sheet().all_marks(cell)).collect()
}

fn marked() -> Game {
    let mut game = small();
    game.play(Move::MarkAll).unwrap();
    game
}

#[test]
fn erasing_or_typing_over_an_entry_brings_the_marks_back() {
    let mut game = marked();
    toggle(&mut game, &[BESIDE], MarkKind::Corner, 2);
    let before = every_mark(&game);
    game.play(Move::Enter(CORNER, digit(2))).unwrap();
    assert_eq!(game.sheet().all_marks(BESIDE), digits(&[]));
    game.play(Move::Enter(CORNER, digit(3))).unwrap();
    assert_eq!(game.sheet().marks(BESIDE, MarkKind::Corner), digits(&[2]));
    assert_eq!(centre(&game, BESIDE), digits(&[2]));
    game.play(Move::Erase(CORNER)).unwrap();
    assert_eq!(every_mark(&game), before);
}

#[test]
fn marks_written_in_after_an_entry_come_back_too() {
    let mut game = small();
    for next in [Move::Enter(CORNER, digit(2)), Move::MarkAll, Move::Erase(CORNER)] {
        game.play(next).unwrap();
    }
    assert_eq!(every_mark(&game), every_mark(&marked()));
}

#[test]
fn a_struck_mark_stays_struck_until_it_is_written_again() {
    let mut game = marked();
    toggle(&mut game, &[CORNER], MarkKind::Centre, 2);
    assert_eq!(game.play(Move::MarkAll), Ok(false));
    assert_eq!(centre(&game, CORNER), digits(&[3]));
    toggle(&mut game, &[CORNER], MarkKind::Centre, 2);
    assert_eq!(centre(&game, CORNER), digits(&[2, 3]));
}

#[test]
fn marks_written_by_hand_act_as_those_left_by_striking() {
    for (kept, struck, wrong_cells) in [(2, 3, vec![CORNER]), (3, 2, Vec::new())] {
        let (mut by_hand, mut by_striking) = (small(), marked());
        toggle(&mut by_hand, &[CORNER], MarkKind::Centre, kept);
        toggle(&mut by_striking, &[CORNER], MarkKind::Centre, struck);
        for mut game in [by_hand, by_striking] {
            let has_ended_before = false;
            assert_eq!(game.verify(&solution(), has_ended_before).marks, wrong_cells);
            assert_eq!(game.assistance.checks, 1);
            game.play(Move::MarkAll).unwrap();
            assert_eq!(centre(&game, CORNER), digits(&[kept]));
            assert_eq!(centre(&game, FAR), digits(&[3, 4]));
        }
    }
}

#[test]
fn a_cell_whose_marks_are_erased_is_as_one_never_marked() {
    let mut game = marked();
    toggle(&mut game, &[CORNER], MarkKind::Centre, 3);
    game.play(game.sheet().erasing(&[CORNER])).unwrap();
    assert_eq!(game.sheet().wrong_marks(&solution()).count(), 0);
    game.play(Move::MarkAll).unwrap();
    assert_eq!(game.sheet(), marked().sheet());
}

#[test]
fn corner_marks_and_colours_leave_nothing_out() {
    let mut game = small();
    toggle(&mut game, &[CORNER], MarkKind::Corner, 2);
    game.play(game.sheet().painting(&[CORNER], Colour::ALL[0])).unwrap();
    assert_eq!(game.sheet().candidates(CORNER), digits(&[2, 3]));
}

#[test]
fn a_true_mark_that_a_wrong_entry_hides_is_the_entry_s_fault() {
    let mut game = marked();
    game.play(Move::Enter(FAR, digit(3))).unwrap();
    let has_ended_before = false;
    let expected = Mistakes { entries: vec![FAR], marks: Vec::new() };
    assert_eq!(game.verify(&solution(), has_ended_before), expected);
}

#[test]
fn a_hint_s_removal_shows_in_the_marks_whatever_they_were() {
    for written in [&[][..], &[2], &[2, 3]] {
        let mut game = small();
        for &value in written {
            toggle(&mut game, &[CORNER], MarkKind::Centre, value);
        }
        toggle(&mut game, &[CORNER], MarkKind::Corner, 2);
        game.play(Move::together(game.sheet().ruling_out(&[(CORNER, digit(2))]))).unwrap();
        assert_eq!(game.sheet().all_marks(CORNER), digits(&[3]), "{written:?}");
    }
}

#[test]
fn a_corner_mark_shows_over_a_strike_and_does_not_cancel_it() {
    let mut game = marked();
    toggle(&mut game, &[CORNER], MarkKind::Centre, 2);
    toggle(&mut game, &[CORNER], MarkKind::Corner, 2);
    assert_eq!(game.sheet().marks(CORNER, MarkKind::Corner), digits(&[2]));
    toggle(&mut game, &[CORNER], MarkKind::Corner, 2);
    assert_eq!(game.sheet().all_marks(CORNER), digits(&[3]));
}

#[test]
fn writing_in_all_marks_spares_those_under_an_entry() {
    let mut game = small();
    toggle(&mut game, &[CORNER], MarkKind::Centre, 3);
    for next in [Move::Enter(CORNER, digit(2)), Move::MarkAll, Move::Erase(CORNER)] {
        game.play(next).unwrap();
    }
    assert_eq!(centre(&game, CORNER), digits(&[3]));
}

#[test]
fn a_mark_struck_from_several_cells_toggles_back() {
    let mut game = marked();
    for _ in 0..2 {
        toggle(&mut game, &[CORNER, BESIDE, FAR], MarkKind::Centre, 3);
    }
    assert_eq!(game.sheet(), marked().sheet());
}

#[test]
fn a_mark_shows_even_where_a_peer_has_its_value_until_that_is_entered_anew() {
    let mut game = small();
    game.play(Move::Enter(CORNER, digit(2))).unwrap();
    toggle(&mut game, &[BESIDE], MarkKind::Centre, 2);
    assert_eq!(centre(&game, BESIDE), digits(&[2]));
    game.play(Move::Erase(CORNER)).unwrap();
    game.play(Move::Enter(CORNER, digit(2))).unwrap();
    assert_eq!(centre(&game, BESIDE), digits(&[]));
}

#[test]
fn several_cells_are_marked_where_the_value_fits_and_unmarked_together() {
    let row: Vec<Cell> = small().shape().cells().take(4).collect();
    let mut game = small();
    toggle(&mut game, &[FAR], MarkKind::Centre, 3);
    toggle(&mut game, &row, MarkKind::Centre, 3);
    assert_eq!(every_mark(&game)[..4], [&[3][..], &[], &[], &[3]].map(digits));
    toggle(&mut game, &row, MarkKind::Centre, 3);
    assert!(every_mark(&game).iter().all(|marks| marks.is_empty()));
    game.undo();
    assert_eq!((centre(&game, CORNER), centre(&game, FAR)), (digits(&[3]), digits(&[3])));
}

#[test]
fn erasing_takes_entries_then_marks_then_colours() {
    let cells = [CORNER, FAR];
    let mut game = marked();
    game.play(game.sheet().painting(&cells, Colour::ALL[0])).unwrap();
    game.play(Move::Enter(CORNER, digit(2))).unwrap();
    let mut left_after_erasing = || {
        game.play(game.sheet().erasing(&cells)).unwrap();
        (game.entry_count(), centre(&game, FAR).len(), game.sheet().colour(FAR).is_some())
    };
    assert_eq!(left_after_erasing(), (0, 2, true));
    assert_eq!(left_after_erasing(), (0, 0, true));
    assert_eq!(left_after_erasing(), (0, 0, false));
}

#[test]
fn a_file_s_marks_are_centre_marks_like_any_other() {
    let mut start = Position::new(bundled("small").unwrap());
    start.set_marks(CORNER, digits(&[3]));
    assert_eq!(Worksheet::new(&start).left_out(CORNER), digits(&[2]));
    for cell in start.shape().cells().skip(1) {
        start.set_marks(cell, start.board().options(cell));
    }
    let sheet = Worksheet::new(&start);
    assert_eq!(sheet.left_out(CORNER), digits(&[2]));
    assert!(start.shape().cells().all(|cell| sheet.all_marks(cell) == start.marks(cell)));
}

/// The sample was written by the release that introduced its version. Never regenerate it.
#[test]
fn a_save_of_version_3_opens_with_its_marks_and_its_history() {
    let file =
        include_str!("../../../../tests/fixtures/saves/v3/data/deduce/games/7267170f1a468ec1.json");
    let file: serde_json::Value = serde_json::from_str(file).unwrap();
    let record = serde_json::from_value(file["game"]["sudoku_3"].clone()).unwrap();
    let mut game = Game::from_record(&record).unwrap();
    assert_eq!(centre(&game, Cell::new(8, 0)), digits(&[1, 2]));
    assert_eq!(game.sheet().marks(Cell::new(3, 2), MarkKind::Corner), digits(&[2, 3]));
    assert_eq!(game.sheet().ruled_out(Cell::new(1, 1)), digits(&[1]));
    game.redo();
    assert_eq!(centre(&game, Cell::new(7, 2)), digits(&[1, 2, 5, 6, 8]));
}

#[test]
fn going_back_to_the_checkpoint_restores_everything_and_can_be_undone() {
    let mut game = marked();
    game.play(Move::Enter(FAR, digit(4))).unwrap();
    game.play(game.toggling_checkpoint()).unwrap();
    let at_checkpoint = game.sheet().clone();
    game.play(Move::Enter(CORNER, digit(2))).unwrap();
    game.play(Move::RubOut(Cell::new(3, 0), MarkKind::Centre, digit(1))).unwrap();
    assert!(game.is_tentative(CORNER) && !game.is_tentative(FAR));

    game.play(Move::BackToCheckpoint).unwrap();
    assert_eq!(game.sheet(), &at_checkpoint);
    assert_eq!(game.toggling_checkpoint(), Move::LiftCheckpoint);
    game.undo();
    assert!(game.is_tentative(CORNER));
}

/// An empty 4×4 whose first three cells make 7, which is 1 + 2 + 4.
fn caged() -> Game {
    Game::new(Position::new("................ cages=7:r1c1+r1c2+r1c3,5:r4c1+r4c2".parse().unwrap()))
}

#[test]
fn marks_are_written_in_only_as_far_as_the_cage_s_sum_allows() {
    let mut game = caged();
    game.play(Move::MarkAll).unwrap();
    assert_eq!([CORNER, FAR].map(|cell| centre(&game, cell).len()), [3, 4]);
    toggle(&mut game, &[CORNER], MarkKind::Centre, 3);
    assert_eq!(centre(&game, CORNER), digits(&[1, 2, 3, 4]));
}

#[test]
fn erasing_an_entry_brings_back_the_marks_that_the_sum_withheld_for_it() {
    let (first, second) = (Cell::new(3, 0), Cell::new(3, 1));
    let mut game = caged();
    for next in [Move::Enter(first, digit(1)), Move::MarkAll] {
        game.play(next).unwrap();
    }
    assert_eq!(centre(&game, second), digits(&[4]));
    game.play(Move::Erase(first)).unwrap();
    assert_eq!(centre(&game, second), digits(&[1, 2, 3, 4]));
}

#[test]
fn marks_are_written_in_only_as_far_as_lines_and_dots_allow() {
    let clues = "................ thermo=r1c1+r1c2+r1c3 white-dots=r4c1+r4c2".parse().unwrap();
    let (first, second) = (Cell::new(3, 0), Cell::new(3, 1));
    let mut game = Game::new(Position::new(clues));
    for next in [Move::Enter(first, digit(4)), Move::MarkAll] {
        game.play(next).unwrap();
    }
    assert_eq!(centre(&game, Cell::new(0, 0)), digits(&[1, 2]));
    assert_eq!(centre(&game, Cell::new(0, 2)), digits(&[3, 4]));
    assert_eq!(centre(&game, second), digits(&[3]));
    // The entry is at fault, and not the marks.
    let solution: Board = "3412432121431234".parse().unwrap();
    assert!(game.sheet().wrong_marks(&solution).all(|cell| cell != second));
    game.play(Move::Erase(first)).unwrap();
    assert_eq!(centre(&game, second), digits(&[1, 2, 3, 4]));
}

#[test]
fn writing_in_keeps_each_answer_and_leaves_out_what_a_line_refuses() {
    let mut rng = <rand_pcg::Pcg64Mcg as rand::SeedableRng>::seed_from_u64(1);
    let full = crate::sudoku::full_board(9, "rising-diagonal", &mut rng);
    let mut clues = crate::sudoku::with_true_constraints(&full, 30, &mut rng);
    for cell in full.shape().cells().filter(|&cell| !full.shape().index_of(cell).is_multiple_of(7))
    {
        clues.set(cell, None);
    }
    let mut game = Game::new(Position::new(clues.clone()));
    game.play(Move::MarkAll).unwrap();
    for cell in clues.empty_cells() {
        let marks = centre(&game, cell);
        assert!(marks.contains(full.get(cell).unwrap()));
        assert!(marks.iter().all(|digit| clues.breach(cell, digit).is_none()), "{cell:?}");
    }
}

#[test]
fn a_struck_combination_is_saved_and_outlasts_erasing_the_marks() {
    let (cell, set) = (Cell::new(3, 0), digits(&[2, 3]));
    let mut game = caged();
    for next in [Move::MarkAll, Move::StrikeCombination(cell, set), Move::ClearMarks(cell)] {
        game.play(next).unwrap();
    }
    let reopened = Game::from_record(&game.record()).unwrap();
    assert!(reopened.sheet().is_struck(&game.board().cages()[1], set));
}
