//! What other programs write is read exactly, with entries and marks, or refused.

use super::samples::{self, begun};
use super::*;
use crate::sudoku::{Cell, DigitSet, Position};

#[test]
fn each_format_gives_its_clues_entries_and_marks() {
    for (text, position) in samples::all() {
        assert_eq!(puzzles(&text), [position.clone().into()], "{text}");
        let windows = format!("\u{feff}{}\r\n", text.trim_end().replace('\n', "\r\n"));
        assert_eq!(puzzles(&windows), [position.into()], "{text}");
    }
}

#[test]
fn formats_may_follow_one_another_in_one_file() {
    let (texts, positions): (Vec<String>, Vec<Position>) = samples::all().into_iter().unzip();
    let expected: Vec<Puzzle> = positions.into_iter().map(Puzzle::from).collect();
    assert_eq!(puzzles(&texts.join("\n")), expected);
}

#[test]
fn a_size_other_than_the_one_asked_for_is_refused() {
    for (text, _) in samples::all() {
        let found = records_with(&text, &sized(4));
        assert!(found.iter().all(|record| record.contains("asks for 4×4")), "{text}\n{found:?}");
    }
}

#[test]
fn a_solo_save_replays_the_moves_that_were_not_undone() {
    let replay =
        |moves: &[&str], made| puzzles(&samples::solo_save(moves, made)).remove(0).position;
    let unstarted = Position::new(big());
    assert_eq!(replay(&["R0,0,2", "P1,0,1", "P1,0,3", "R2,0,9"], 3), begun());
    assert_eq!(replay(&["R0,0,2", "R0,0,0", "P1,0,1", "P1,0,1"], 4), unstarted);
    assert_eq!(replay(&["R0,0,2", "a description"], 2), unstarted);
    assert_eq!(replay(&["M"], 1).marks(Cell::new(0, 0)).len(), 9);
    let solved = solution(&big());
    let solve = format!("S{}", rows(&solved, "", ",").join(","));
    assert_eq!(replay(&[&solve], 1).board(), &solved);
}

#[test]
fn a_lone_candidate_is_a_mark_where_the_format_can_tell() {
    let mut game = samples::with_all_marks(begun());
    game.set_marks(samples::MARKED_CELL, DigitSet::from_bits(0b1));
    assert_eq!(puzzles(&samples::hodoku_grids(&game)), [game.clone().into()]);
    let wiki = puzzles(&samples::sudokuwiki().replacen("0n", "0j", 1)).remove(0).position;
    assert_eq!(wiki.marks(samples::MARKED_CELL), game.marks(samples::MARKED_CELL));
}

#[test]
fn unrelated_grids_in_the_frame_of_hodoku_are_puzzles_of_their_own() {
    let boards = [0, 1, 2, 3].map(|salt| sample(9, salt));
    let frames = boards.each_ref().map(|board| samples::hodoku_frame(&cells(board, ".")));
    assert_all_read([frames.join("\n\n"), frames.concat()], &boards.each_ref());
}

#[test]
fn a_gnome_code_may_hold_quotes_and_commas_and_a_comment_is_no_code() {
    for salt in 0..9 {
        let board = sample(9, salt);
        assert_all_read([format!("{}\n", samples::gnome_code(&board)).repeat(2)], &[&board; 2]);
    }
    let comments = ["################", "#!/usr/bin/env", "#Wow!!", "#Uhttp://example.org/"];
    assert_all_read(comments.map(|comment| format!("{comment}\n{}", big())), &[&big()]);
}

#[test]
fn damage_is_refused_in_one_message() {
    let without_last = |text: String| text[..text.len() - 1].to_owned();
    let damaged = [
        (samples::opensudoku(5).replacen("7|", "", 1), "cells of this OpenSudoku game are damaged"),
        (samples::exchange_link().replace("&v", "1&v"), "Sudoku Exchange link is damaged"),
        (samples::exchange_link().replace("&v", "z&v"), "Sudoku Exchange link is damaged"),
        (without_last(format!("?bd={}", samples::sudokuwiki())), "SudokuWiki link is damaged"),
        (samples::sudokuwiki().replacen("0n", "zz", 1), "row 1, column 2: this SudokuWiki link"),
        (without_last(samples::gnome_code(&big())), "GNOME Sudoku code is damaged"),
        (samples::hodoku_library().replacen("+2", "", 1), "does not have 81 cells"),
        (samples::hodoku_library().replacen("512", "502", 1), "pencil marks"),
        (samples::sukaku().replacen("1.", ".1", 1), "row 1, column 1: \".1......9\""),
        (samples::solo_save(&["R0,0,2"], 2), "cut short"),
        (samples::solo_save(&["R9,0,2"], 1), "line 9: this is no move"),
        (samples::solo_save(&[], 0).replace(":4:Solo", ":3:Net"), "another game"),
        (samples::solo_save(&[], 0).replace(":4:Solo", ":5:Solo"), "line 2: this value"),
    ];
    for (text, cause) in damaged {
        assert_refused(&text, cause);
    }
}

#[test]
fn opensudoku_gets_what_it_needs_to_import_a_game_in_progress() {
    let mut finished = Position::new(big());
    for (cell, digit) in solution(&big()).filled_cells() {
        finished.set_entry(cell, Some(digit));
    }
    let text = written("opensudoku", &[begun().into(), big().into(), finished.into()]);
    let starts = [
        "<?xml",
        "<opensudoku version=\"2\">",
        "<folder name=\"deduce\" created=\"0\">",
        "<game state=\"0\" data=\"version: 1&#10;2|-|1|0|1,3,|1|",
        "<game state=\"1\" data=\"0000000004",
        "<game state=\"2\" data=\"version: 1&#10;",
        "</folder>",
        "</opensudoku>",
    ];
    assert_eq!(text.lines().count(), starts.len());
    for (line, start) in text.lines().zip(starts) {
        assert!(line.trim_start().starts_with(start), "{line}");
    }
}
