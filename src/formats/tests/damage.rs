//! What cannot be read for sure is refused, with its line and cause, and spoils nothing else.

use super::*;

#[test]
fn a_bad_line_spoils_one_record() {
    let line = big().to_string();
    let bad = [
        (line[1..].to_owned(), "80 cells make no board (a 9×9 has 81)"),
        (format!("{line}1"), "82 cells make no board (a 9×9 has 81)"),
        (line[..40].to_owned(), "40 cells make no board (a 9×9 has 81)"),
        (format!("{},{}", &line[1..], solution(&big())), "80 cells make no board (a 9×9 has 81)"),
        (
            line.replacen('4', "Z", 1),
            "'Z' is not a value of a 9×9 board (--alphabet names other symbols)",
        ),
        (line.replacen('4', "?", 1), "both '.' and '?' stand for a blank, so one may be a slip"),
        ("12345678".into(), "8 cells make no board (a 9×9 has 81)"),
        ("what a mess".into(), "no puzzle in \"what a mess\""),
        ("no solution".into(), "no puzzle in \"no solution\""),
        ("{\"puzzle\": oops}".into(), "bad JSON: expected value"),
        (
            "{\"puzzle\": \"12".into(),
            "bad JSON: control character (\\u0000-\\u001F) found while parsing a string",
        ),
        (format!("[{}", &line[1..]), "80 cells make no board (a 9×9 has 81)"),
        ("[oops".into(), "no puzzle in \"[oops\""),
    ];
    for (text, cause) in bad {
        let found = records(format!("{line}\n{text}\n{text}\n{line}\n"));
        let errors = [2, 3].map(|number| format!("line {number}: {cause}"));
        assert_eq!(found, [&line, &errors[0], &errors[1], &line].map(String::as_str), "{text}");
    }
}

#[test]
fn a_bad_line_among_small_puzzles_spoils_one_record() {
    let small = bundled("small").unwrap().to_string();
    for bad in ["..1.7......2.3..", "..1.4......2.3.", "oops"] {
        let found = records(format!("{small}\n{bad}\n{}", format!("{small}\n").repeat(20)));
        assert!(found[1].starts_with("line 2: "), "{found:?}");
        assert_eq!((found.len(), found.iter().filter(|&found| *found == small).count()), (22, 21));
    }
}

#[test]
fn a_row_too_few_or_too_many_never_shifts_into_the_next_grid() {
    let good = sample(9, 1);
    let banded = |board: &Board| -> Vec<String> {
        let rows = rows(board, ".", " ").into_iter().zip(1..);
        rows.map(|(row, number)| row + if number % 3 == 0 { "\n\n" } else { "\n" }).collect()
    };
    let plain = |board: &Board| packed(board).split_inclusive('\n').map(String::from).collect();
    for spell in [&banded as &dyn Fn(&Board) -> Vec<String>, &plain] {
        let rows = spell(&sample(9, 0));
        let damaged = [
            (rows[1..].concat(), "line 1: a 9×9 grid has 9 rows, but this one has 8"),
            (rows[3..].concat(), "line 1: a 9×9 grid has 9 rows, but this one has 6"),
            (
                rows[0].clone() + &rows.concat(),
                "line 1: a 9×9 grid has 9 rows, but this one has 10",
            ),
            (
                rows[0].clone() + &rows[1..].concat()[1..],
                "line 2: this is not a row of the 9×9 grid: it needs 9 cells",
            ),
            (
                rows.concat()[1..].to_owned(),
                "line 1: this is not a row of the 9×9 grid: it needs 9 cells",
            ),
        ];
        for (text, error) in damaged {
            let found = records(format!("{text}\n{}", spell(&good).concat()));
            assert_eq!(found, [error, &good.to_string()], "{text}");
        }
    }
}

#[test]
fn a_bad_first_row_of_a_large_grid_spoils_one_record() {
    let board = sample(16, 0);
    let found = records(format!("{}\n{}", &packed(&board)[1..], packed(&board)));
    let error = "line 1: this is not a row of the 16×16 grid: it needs 16 cells";
    assert_eq!(found, [error, &board.to_string()]);
}

#[test]
fn what_could_be_misread_is_refused() {
    let board = sample(9, 0);
    let spaced = grid(&board, ".", " ");
    let tall = format!(
        "+---+---+---+\n{}",
        format!("{}+---+---+---+\n", "|1 3|  6|7  |\n".repeat(3)).repeat(9)
    );
    let doubtful = [
        (spaced.replacen("1 ", "12 ", 1), "12 is not a value"),
        (grid(&board, "", ",").replacen(',', ",,", 1), "line 1: this row is not laid out"),
        (board.to_string().replace('9', "0"), "list the values with --alphabet"),
        (tall, "but this one has 27"),
        ("12|34|56\n".repeat(6), "line 1: "),
        ("1.3..6.8\n".repeat(8), "not the rows of a grid"),
        ("123456789".into(), "9 cells make no board"),
        ("2x4:zzl".into(), "a side of 8"),
        ("3x3#12345".into(), "a Solo seed"),
        ("2x2:b1a4f2a3".into(), "do not match its size"),
        (format!("[{}", grid(&board, "0", ",").replace('\n', ",")), "never closed"),
        ("<html><p>12</p></html>".into(), "no puzzle in this HTML"),
        ("<?xml version='1.0'?><svg/>".into(), "not an OpenSudoku file"),
        ("<opensudoku><name>".into(), "cut short"),
        ("a\0b\0c\0\n".into(), "not a text file"),
        ("".into(), "no puzzle found"),
    ];
    for (text, cause) in doubtful {
        let found = records(&text);
        assert!(found.iter().all(|found| found.contains(cause)), "{text}\n{found:?}");
    }
    let other_size = "line 1: this is a 9×9 puzzle, but --size or --alphabet asks for 16×16";
    assert_eq!(records_with(board.to_string(), &sized(16)), [other_size]);
}

#[test]
fn control_characters_reach_neither_titles_nor_messages() {
    let text = format!("My\x1b]0x\x07 \u{9b}day\u{202e}\n{}", packed(&big()));
    assert_eq!(puzzles(&text)[0].title.as_deref(), Some("My ]0x   day"));
    assert_eq!(records("bad\x1bc\x08!"), ["line 1: no puzzle in \"bad c !\""]);
}
