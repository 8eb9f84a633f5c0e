//! What is not understood is harmless if one solution remains, and is otherwise named in a refusal.

use serde_json::{Value, json};

use super::variant_samples::{self as written_by, REGIONS, with};
use super::*;

/// Clues that have one solution with the diagonals, and several without.
pub(super) fn needs_diagonals() -> Board {
    "2....174......432.....2.18.91..56....671.295....89..14.49.1.....312......824....1"
        .parse()
        .unwrap()
}

fn needs_windows() -> Board {
    "..3.81....5..7439647......2...95...89...6...48...37...5......1761274..5....51.2.."
        .parse()
        .unwrap()
}

/// A link to these clues with more members.
pub(super) fn f_puzzles_with(board: &Board, members: &Value) -> String {
    let mut object = written_by::f_puzzles(board);
    object.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
    written_by::f_puzzles_link(&object)
}

/// A link to these clues with one more member in the first cell.
fn f_puzzles_with_cell(board: &Board, name: &str, value: Value) -> String {
    let mut object = written_by::f_puzzles(board);
    object["grid"][0][0][name] = value;
    written_by::f_puzzles_link(&object)
}

/// The clues among something that we do not understand, with what a refusal must say of it.
fn doubtful(board: &Board) -> Vec<(String, &'static str)> {
    let (line, rows) = (board.to_string(), packed(board));
    let link = |members: Value| f_puzzles_with(board, &members);
    vec![
        (format!("{line} antiqueen"), "\"antiqueen\""),
        (format!("{line} diagnal"), "\"diagnal\""),
        (format!("{line} zipper=r1c1+r1c2"), "\"zipper=r1c1+r1c2\""),
        (format!("{line}||P"), "\"P\""),
        (format!("{line},killer"), "called a killer sudoku"),
        (format!("Non-Consecutive Sudoku\n{line}"), "called a non-consecutive sudoku"),
        (format!("# Sandwich Sudoku\n{line}"), "called a sandwich sudoku"),
        (format!("# type: kropki\n{line}"), "called a kropki sudoku"),
        (format!("Killer Sudoku 12\n{rows}"), "called a killer sudoku"),
        (format!("{line} # anti-king"), "called an anti-king sudoku"),
        (format!("Jigsaw\n{rows}"), "called a jigsaw sudoku"),
        (format!("# Kropki\n{line}"), "called a kropki sudoku"),
        (format!("{line} r1c1<r1c2"), "\"r1c1<r1c2\""),
        (format!("{rows}r1c1+r1c2=9\n"), "\"r1c1+r1c2=9\""),
        (format!("Kings differ.\n\n{rows}"), "\"Kings differ.\""),
        (format!("{rows}\nKings differ.\n"), "\"Kings differ.\""),
        (format!("[Puzzle]\n{rows}[Arrows]\nr1c1 r1c2\n"), "\"arrows\""),
        (format!("[Puzzle]\n{rows}[Killer]\nyes"), "called a killer sudoku"),
        (format!("puzzle,constraint\n{line},sandwich"), "called a sandwich sudoku"),
        (format!("https://example.org/sandwichsudoku.htm?bd={line}"), "sandwich"),
        (format!("https://example.org/killersudoku.htm?bd={line}"), "called a killer sudoku"),
        (json!({"puzzle": line, "sandwich": [[1, 2]]}).to_string(), "called a sandwich sudoku"),
        (json!([{"board": line, "ruleType": "chevron"}]).to_string(), "\"chevron\""),
        (json!({"puzzle": line, "cages": [[1]]}).to_string(), "called a killer sudoku"),
        (json!({"sandwich": [line]}).to_string(), "called a sandwich sudoku"),
        (link(json!({"zipper": [{}]})), "not played here: \"zipper\""),
        (link(json!({"negative": ["difference"]})), "not played here: \"negative\""),
        (link(json!({"arrow": [7]})), "not played here: \"arrow\""),
        (link(json!({"line": [{}]})), "its drawings"),
        (link(json!({"line": [{}], "ruleset": "Grey lines\nrise."})), "\"Grey lines rise.\""),
        (f_puzzles_with_cell(board, "c", json!("#A8A8A8")), "its shaded cells"),
        (f_puzzles_with_cell(board, "parity", json!("prime")), "not played here: \"prime\""),
    ]
}

#[test]
fn a_doubt_is_named_if_there_is_no_single_solution() {
    for (text, cause) in doubtful(&needs_diagonals()) {
        assert_refused(&text, cause);
    }
}

#[test]
fn a_doubt_does_no_harm_if_there_is_one_solution() {
    assert_all_read(doubtful(&big()).into_iter().map(|(text, _)| text), &[&big()]);
}

#[test]
fn any_number_of_puzzles_may_be_refused_for_their_rules() {
    let found =
        records(format!("{} nonconsecutive\n", needs_diagonals()).repeat(150) + &big().to_string());
    assert_eq!((found.len(), found.last()), (151, Some(&big().to_string())));
}

#[test]
fn notes_and_plain_titles_raise_no_doubt() {
    let board = needs_diagonals();
    let (line, rows) = (board.to_string(), packed(&board));
    assert_eq!(solve(&board), Verdict::Multiple);
    let texts = [
        format!("Puzzle 7\n{rows}"),
        format!("Daily Sudoku by Someone Else\n{rows}Source: the evening paper\n"),
        format!("# whatever comes to mind\n{rows}"),
        format!("#D Non-Consecutive\n{rows}"),
        format!("{line} # whatever comes to mind"),
        format!("0f3a {line} 4.2 ED=4.5/1.2/1.2\tmultiple solutions"),
        format!("id,author,puzzle\n7,Someone,{line}"),
        format!("https://example.org/sudoku.htm?d=3&bd={line}"),
        json!({"id": "x", "title": "Kings", "puzzle": line, "sandwich": []}).to_string(),
        f_puzzles_with(&board, &json!({"author": "x", "antiking": false, "arrow": []})),
    ];
    assert_all_read(texts, &[&board]);
}

#[test]
fn a_title_is_a_rule_only_if_the_clues_need_it() {
    let titled = |board: &Board, title: &str| {
        let (line, rows) = (board.to_string(), packed(board));
        [
            format!("{title}\n{rows}"),
            format!("{title}\n{line}"),
            format!("#D {title}\n{rows}"),
            format!("{rows}# {title}\n"),
            format!("{line} # {title}"),
            format!("# Fifty puzzles of the kind called {title}, from the paper\n{line}"),
            json!({"title": title, "puzzle": line}).to_string(),
        ]
    };
    for title in ["Diagonal", "Sudoku X 12", "X-Sudoku"] {
        assert_all_read(
            titled(&needs_diagonals(), title),
            &[&with(&needs_diagonals(), "diagonal")],
        );
        assert_all_read(titled(&big(), title), &[&big()]);
    }
    assert_all_read(titled(&needs_windows(), "Hyper"), &[&with(&needs_windows(), "windoku")]);
    assert_all_read([format!("{} X", needs_diagonals())], &[&with(&needs_diagonals(), "diagonal")]);
    assert_all_read([format!("{} X", big())], &[&big()]);
    assert_refused(
        &format!("Diagonal\n{}", packed(&Board::empty(Shape::CLASSIC))),
        "--variant diagonal settles it",
    );
}

#[test]
fn the_first_heading_may_be_that_of_the_whole_file() {
    let (classic, rows) = (needs_diagonals(), packed(&needs_diagonals()));
    let book =
        |title: &str| format!("{title}\nPuzzle 1\n{rows}\nPuzzle 2\n{rows}\nClassic\n{rows}");
    let diagonal = with(&classic, "diagonal");
    assert_all_read(["Diagonal", "Variant: diagonal"].map(book), &[&diagonal, &diagonal, &classic]);
    let found = records(book("Skyscrapers"));
    assert!(found[1].contains("\"Skyscrapers\"") && found[2] == classic.to_string(), "{found:?}");
}

#[test]
fn a_classic_reads_back_whatever_its_title() {
    for title in ["Diagonal", "Hyper", "Killer", "Jigsaw", "Non-Consecutive Sudoku", "Solution"] {
        let classics = [big(), Board::empty(Shape::CLASSIC)]
            .map(|board| Puzzle { title: Some(title.into()), ..board.into() });
        for format in ["sdk", "json"] {
            assert_eq!(puzzles(&written(format, &classics)), classics, "{title} as {format}");
        }
    }
}

#[test]
fn boxes_are_never_assumed_where_a_file_says_that_there_are_none() {
    let line = big().to_string();
    let texts = [
        format!("# type: jigsaw\n{line}"),
        format!("{line}\tjigsaw"),
        format!("Jigsaw\n{}\nTop left: an L\n", packed(&big())),
        format!("{}\nRegions:\n", packed(&big())),
        samples::sudokuwiki().replacen('S', "J", 1),
    ];
    for text in texts {
        assert_refused(&text, "called a jigsaw sudoku");
    }
}

#[test]
fn a_cell_in_no_region_is_not_put_in_its_box() {
    let (none, boxed) = ("{\"region\":null}", "{}");
    let rows = [[boxed, boxed, none, none], [boxed, boxed, none, none], [none; 4], [none; 4]];
    let grid = rows.map(|row| format!("[{}]", row.join(","))).join(",");
    assert_eq!(
        records(format!("{{\"size\":4,\"grid\":[{grid}]}}")),
        ["................ regions=1111222233334444 extra-region=r1c1+r1c2+r2c1+r2c2"]
    );
    let disjoint = format!("{{\"size\":4,\"grid\":[{grid}],\"disjointgroups\":true}}");
    assert_refused(&disjoint, "cells that are in no box");
    let line = &records(f_puzzles_with_cell(&big(), "region", Value::Null))[0];
    assert!(line.contains(" extra-region=r1c2+r1c3+r2c1+"), "{line}");
}

#[test]
fn a_solution_that_is_given_must_solve_the_puzzle() {
    let with_solution = |solved: &Board| {
        let (line, rows) = (big().to_string(), packed(&big()));
        let values: Vec<u8> = solved.values().iter().flatten().map(|digit| digit.get()).collect();
        let pairs = super::rows(&big(), "", ",").into_iter().zip(super::rows(solved, "", ","));
        [
            format!("{line},{solved}"),
            format!("{solved} {line}"),
            format!("{rows}\nSolution\n{}", packed(solved)),
            format!("{rows}1. A step.\nSolution: {solved}\n"),
            pairs.map(|(row, solved)| format!("{row},,{solved}\n")).collect(),
            json!({"puzzle": line, "solution": values}).to_string(),
            f_puzzles_with(&big(), &json!({"solution": values})),
            f_puzzles_with(&big(), &json!({"cage": [{"value": format!("solution: {solved}")}]})),
        ]
    };
    assert_all_read(with_solution(&solution(&big())), &[&big()]);
    for text in with_solution(&filled(9, 0)) {
        assert_refused(&text, "line 1: ");
    }
    let late = records(format!("{}\nSolution: {}", big(), filled(9, 0)));
    assert!(late[1].starts_with("line 2: the solution that is given"), "{late:?}");
}

#[test]
fn what_comes_below_a_puzzle_on_a_line_is_reported_and_not_dropped() {
    let map: String = REGIONS
        .as_bytes()
        .chunks(9)
        .map(|row| format!("{}\n", str::from_utf8(row).unwrap()))
        .collect();
    for below in [
        format!("Regions:\n{map}"),
        format!("[State]\n{}", packed(&big())),
        format!("regions={REGIONS}\n"),
    ] {
        let found = records(format!("{}\n{below}", big()));
        assert!(found.len() == 2 && found[1].starts_with("line "), "{found:?}");
        assert_eq!(found[0], big().to_string());
    }
}

#[test]
fn other_programs_files_are_refused_by_name_with_the_way_out() {
    let files = [
        ("PK\x03\x04\x14\0\0\0".into(), "this is a workbook: save it as CSV, or paste its cells"),
        ("%PDF-1.7\n".into(), "this is a PDF: type"),
        ("<!DOCTYPE ksudoku>\n<ksudoku/>".into(), "a KSudoku game, which is not read: type"),
        (
            ".Windoku.~R1C2_8~R1C5_6".into(),
            "Interactive Sudoku Solver's code, which is not read: type",
        ),
        ("SCv7_32_f2e2b2ph1q".into(), "sudoku.coach, which is not read: copy"),
        ("https://example.org/solver?import=N4Ig5gTg".into(), "a lisudoku link"),
        (format!("pzprv3\nsudoku\n9\n{}", grid(&big(), ".", " ").repeat(2)), "pzprjs"),
        (samples::sudokuwiki().replacen('S', "T", 1), "not played here: Str8ts"),
    ];
    for (text, advice) in files {
        assert_refused(&text, advice);
    }
}
