//! Lines, dots and the other constraints, written and read.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use super::properties::assert_reads_back;
use super::{records, written};
use crate::formats::fuzzing::read_puzzles;
use crate::formats::write::in_short_lines;
use crate::sudoku::{Board, full_board, with_true_constraints};

const BOTH: &str = "................ anti-knight thermo=r1c1+r1c2+r1c3+r1c4";

fn f_puzzles(mut members: Value) -> String {
    members["size"] = json!(4);
    members["grid"] = json!(vec![vec![json!({}); 4]; 4]);
    members.to_string()
}

#[test]
fn constraints_are_read_back_as_they_are_written() {
    let blank = ".".repeat(81);
    for line in [
        BOTH.to_owned(),
        "1............... thermo=r1c1+r1c2+r1c3+r1c4,r2c4+r3c4+r4c4+r4c3".to_owned(),
        format!("{blank} anti-knight"),
        format!("{blank} x-pairs=r1c1+r1c2"),
        "11.............. anti-king falling-diagonal disjoint non-consecutive all-black-dots all-xv".to_owned(),
        format!("{blank} diagonal cages=3:r1c1+r1c2,4:r5c1+r5c2 thermo=r2c1+r3c2,r9c9+r8c8+r7c8"),
    ] {
        let board: Board = line.parse().unwrap();
        for format in ["line", "json", "sudokupad"] {
            assert_eq!(records(written(format, &[board.clone().into()])), [line.as_str()]);
        }
        assert_eq!(records(in_short_lines(&board, 30).join("\n")), [line.as_str()]);
    }
}

#[test]
fn a_thermo_without_its_thermometers_is_refused() {
    let refusal = &records("# Thermo Sudoku\n1...............")[0];
    assert!(refusal.contains("has no thermometer that can be read"), "{refusal}");
}

#[test]
fn f_puzzles_keys_are_played_unless_the_solution_breaks_them() {
    let thermometer = json!([{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"]]}]);
    let both = f_puzzles(json!({"antiknight": true, "thermometer": thermometer}));
    assert_eq!(records(both), [BOTH]);

    let falling = [4, 3, 2, 1, 2, 1, 4, 3, 3, 4, 1, 2, 1, 2, 3, 4];
    let refusal = &records(f_puzzles(json!({"thermometer": thermometer, "solution": falling})))[0];
    assert!(refusal.contains("solution breaks the thermometer from r1c1 to r1c4"), "{refusal}");
}

/// A board with one constraint of every kind that has cells.
fn crowded(rng: &mut Pcg64Mcg) -> Board {
    let mut board = with_true_constraints(&full_board(9, "windoku", rng), 21, rng);
    for cell in board.shape().cells().step_by(2) {
        board.set(cell, None);
    }
    board
}

#[test]
fn every_kind_reads_back_from_every_format_that_holds_it() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    for _ in 0..8 {
        let board = crowded(&mut rng);
        assert_eq!(records(in_short_lines(&board, 60).join("\n")), [board.to_string()]);
        assert_reads_back(&[board.into()]);
    }
}

#[test]
fn damage_to_any_kind_is_harmless() {
    let mut rng = Pcg64Mcg::seed_from_u64(2);
    let board = crowded(&mut rng);
    let link = written("sudokupad", &[board.clone().into()]);
    let packed = link.trim().split_once("fpuzzles").unwrap().1;
    let json = String::from_utf16(&lz_str::decompress_from_base64(packed).unwrap()).unwrap();
    for text in [board.to_string(), json] {
        let numerals = Vec::from_iter(text.match_indices(char::is_numeric).map(|(place, _)| place));
        for _ in 0..60 {
            let mut bytes = text.clone().into_bytes();
            bytes[numerals[rng.random_range(0..numerals.len())]] = rng.random_range(b'0'..=b'9');
            read_puzzles(&bytes);
        }
    }
}

#[test]
fn a_link_tells_its_rules_in_words_and_draws_what_the_site_would_not() {
    let board: Board = "................ whispers=r1c1+r1c2".parse().unwrap();
    let puzzle = crate::formats::Puzzle { title: Some("Hush \"1\"".into()), ..board.into() };
    let link = written("sudokupad", &[puzzle]);
    let packed = link.trim().strip_prefix("https://sudokupad.app/fpuzzles").unwrap();
    let json = String::from_utf16(&lz_str::decompress_from_base64(packed).unwrap()).unwrap();
    let object: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(object["title"], "Hush \"1\"");
    assert!(object["ruleset"].as_str().unwrap().ends_with("at least 2. These lines are green."));
    assert_eq!(object["line"][0]["lines"], object["whispers"][0]["lines"]);
}

#[test]
fn a_misplaced_entry_is_refused_with_its_place_and_the_setters_words() {
    for (members, message) in [
        (
            json!({"renban": [{"lines": [["R1C1", "R0C1"]]}]}),
            "one renban line has \"R0C1\", which is not in the grid",
        ),
        (
            json!({"ratio": [{"cells": ["R1C1", "R3C1"]}]}),
            "the black dot at r1c1 joins it to r3c1, which is not beside it",
        ),
        (
            json!({"sandwichsum": [{"cell": "R2C2", "value": "3"}]}),
            "one sandwich at \"R2C2\" does not point into the grid",
        ),
        (
            json!({"difference": [{"cells": ["R1C1", "R1C2"], "value": "?"}], "ruleset": "Normal sudoku rules apply. Find the ?s."}),
            "one white dot is marked \"?\", which is no number. Its written rules are: \"Find the ?s.\"",
        ),
    ] {
        let refusal = &records(f_puzzles(members))[0];
        assert!(refusal.ends_with(message), "{refusal}");
    }
}

#[test]
fn the_rules_that_cells_bear_are_read() {
    let mut object = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]});
    object["grid"][0] =
        json!([{"parity": "Even"}, {"extreme": "Maximum"}, {"givenPencilMarks": [1, 3]}, {}]);
    assert_eq!(
        records(object.to_string()),
        ["................ even=r1c1 one-of=1+3:r1c3 maximum=r1c2"]
    );
}

#[test]
fn a_name_that_is_nearly_ours_is_refused_even_if_the_clues_do_without_it() {
    for (name, meant) in [
        ("thermos", "thermo="),
        ("XV", "x-pairs= or v-pairs="),
        ("v", "v-pairs="),
        ("kropki", "white-dots= or black-dots="),
    ] {
        let refusal = &records(format!("123434124321214. {name}=r1c1+r1c2,r2c1+r2c2"))[0];
        assert!(refusal.ends_with(&format!("write {meant}")), "{refusal}");
    }
}
