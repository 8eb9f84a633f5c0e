//! Anti-knight and thermometers, written and read.

use serde_json::{Value, json};

use super::{records, written};
use crate::formats::write::in_short_lines;
use crate::sudoku::Board;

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
        format!("{blank} diagonal cages=3:r1c1+r1c2,4:r5c1+r5c2 thermo=r2c1+r3c2,r9c9+r8c8+r7c8"),
    ] {
        let board: Board = line.parse().unwrap();
        for format in ["line", "json"] {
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
    assert!(refusal.contains("thermometers"), "{refusal}");
}
