//! A game in progress keeps its entries and marks, apart from its clues.

use super::samples::begun;
use super::*;
use crate::sudoku::{Cell, DigitSet};

#[test]
fn sdk_has_a_state_and_marks_and_its_colours_are_no_puzzle() {
    let (clues, state) = (packed(&big()), packed(begun().board()));
    let marks = format!(",13,,,,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let text = format!(
        "#Aus\n#DMonday\n[Puzzle]\n{clues}[State]\n{state}[PencilMarks]\n{marks}[Colours]\n{clues}"
    );
    assert_eq!(puzzles(&text), [Puzzle { title: Some("Monday".into()), ..begun().into() }]);

    let contradicted = format!("[Puzzle]\n{clues}[State]\n{}", state.replacen('4', "5", 1));
    assert_eq!(records(contradicted), ["line 20: the saved game contradicts the clues"]);
}

#[test]
fn simple_sudoku_has_moves_after_the_grid() {
    // The options of the second cell are 1, 3, 5, 6 and 9.
    let text = format!("{}\n\nI002\nE01005\nE01006\nE01009", big().text().replace(' ', "."));
    assert_eq!(puzzles(&text), [begun().into()]);
}

#[test]
fn sdx_and_candidate_grids_have_marks() {
    let mut cells = cells(&big(), "19");
    cells[0][0] = "u2".into();
    cells[0][1] = "13".into();
    let mut expected = begun();
    for cell in big().empty_cells().skip(2) {
        expected.set_marks(cell, DigitSet::from_bits(0b1_0000_0001));
    }
    let bare: String = cells.iter().map(|row| row.join(" ") + "\n").collect();
    let boxes =
        |row: &Vec<String>| row.chunks(3).map(|cells| format!("| {:9}", cells.join(" "))).collect();
    let framed: String = cells.iter().map(boxes).map(|row: String| row + "|\n").collect();
    for text in [bare, format!(".----.----.----.\n{framed}'----'----'----'")] {
        assert_eq!(puzzles(&text), [expected.clone().into()]);
    }
}

#[test]
fn opensudoku_exports_have_notes_as_lists_or_as_masks() {
    for (version, none, notes) in [(1, "-", "1,3,"), (2, "0|", "5|"), (3, "0", "5")] {
        let cell = |value: &String| format!("{value}|{none}|{}|", u8::from(value == "0"));
        let rest: String = cells(&big(), "0").concat()[2..].iter().map(cell).collect();
        let data = format!("version: {version}&#10;2|{none}|1|0|{notes}|1|{rest}");
        let text =
            format!("<opensudoku version='2'><folder><game data='{data}'/></folder></opensudoku>");
        assert_eq!(puzzles(&text), [begun().into()]);
    }
}

#[test]
fn a_gnome_save_tells_clues_from_entries() {
    let mut cells = vec![
        serde_json::json!({"position": [0, 0], "value": 2, "fixed": false, "earmarks": []}),
        serde_json::json!({"position": [0, 1], "value": 0, "fixed": false, "earmarks": [1, 3]}),
    ];
    for (Cell { row, column }, digit) in big().filled_cells() {
        let value = digit.get();
        cells.push(serde_json::json!({"position": [row, column], "value": value, "fixed": true}));
    }
    let text = format!("{:#}", serde_json::json!({"time_elapsed": 3.5, "cells": cells}));
    assert_eq!(puzzles(&text), [begun().into()]);
}

#[test]
fn a_section_that_lacks_rows_spoils_its_puzzle_and_an_unknown_one_does_not() {
    let clues = packed(&big());
    let short_state = format!("[Puzzle]\n{clues}[State]\n{}", &clues[10..]);
    assert_refused(&short_state, "line 12: a 9×9 grid has 9 rows, but this one has 8");
    assert_all_read([format!("[Puzzle]\n{clues}[Unknown]\n{clues}")], &[&big()]);
    assert_all_read([format!("[Easy]\n{clues}[Hard]\n{clues}")], &[&big(), &big()]);
}

#[test]
fn the_author_reads_back_from_the_formats_that_have_one() {
    let text = format!("#A Ada L\n#D Monday\n{}", big().text());
    let credited =
        Puzzle { title: Some("Monday".into()), author: Some("Ada L".into()), ..big().into() };
    assert_eq!(puzzles(&text), std::slice::from_ref(&credited));
    assert_eq!(puzzles(&format!("# A hard one\n{}", big().text()))[0].author, None);
    for name in ["sdk", "json"] {
        let again = written(name, std::slice::from_ref(&credited));
        assert_eq!(puzzles(&again), std::slice::from_ref(&credited));
    }
}
