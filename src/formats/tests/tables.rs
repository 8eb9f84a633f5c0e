//! Tables with a puzzle in each row give one record a row, and never another column's board.

use super::*;

#[test]
fn a_solution_never_stands_in_for_a_damaged_puzzle() {
    for board in [4, 6, 9].map(|side| sample(side, 0)) {
        let (line, solved) = (board.to_string(), filled(board.shape().side(), 0));
        let good = format!("{line},{solved}\n");
        let half = &line[..=line.len() / 2];
        let remnants = [&line[1..], &format!("<{}", &line[1..]), half];
        for bad in ["", "n/a", "4.003E+80"].into_iter().chain(remnants) {
            for above in ["puzzle,solution\n", &good] {
                let found = records(format!("{above}{bad},{solved}\n{good}"));
                let [.., error, last] = &found[..] else { panic!("{bad}: {found:?}") };
                assert!(error.starts_with("line 2: ") && *last == line, "{bad}: {found:?}");
            }
        }
        for bad in remnants {
            assert!(records(format!("{bad},{solved}"))[0].starts_with("line 1: "), "{bad}");
        }
        assert_all_read([good.repeat(2)], &[&board, &board]);
        let full = [format!("id,puzzle\n7,{solved}"), format!("quiz,answer\n{solved},{solved}")];
        assert_all_read(full, &[&solved]);
    }
}

#[test]
fn a_damaged_first_record_is_not_a_title() {
    let line = big().to_string();
    let damaged = [
        ("id,puzzle,level\n1,lost,Very hard".to_owned(), 2),
        ("..1.4..!...2.3.. rated by a program of some kind".into(), 1),
        (format!("[{}", &line[1..]), 1),
    ];
    for (start, number) in damaged {
        let found = records(format!("{start}\n2,{line},Easy\n"));
        assert!(found[0].starts_with(&format!("line {number}: ")), "{found:?}");
        assert_eq!(found[1..], [line.as_str()]);
    }
    let titles = [
        "2024-12-25",
        "25.12.2024",
        "Made 2024-12-25T06:57:09",
        "Sudoku,,\nby me,,",
        "From https://example.org/1234567890123456789",
        "Here is my puzzle, thanks\nPlease help, I am stuck",
    ];
    assert_all_read(titles.map(|title| format!("{title}\n{line}")), &[&big()]);
    let noted = format!("Sudoku,Monday\nBy,me\nLevel,hard\n{}Source,paper", packed(&big()));
    assert_all_read([noted], &[&big()]);
    let dated = format!("5.23.1987{}", ".".repeat(72));
    assert_eq!(records(format!("5.23.1987\n{}", ".........\n".repeat(8))), [dated]);
    assert_all_read([format!("id,quiz\n1,{line}\n").repeat(2)], &[&big(), &big()]);
}

#[test]
fn a_quoted_field_may_run_over_several_lines() {
    let line = big().to_string();
    let rows = [
        format!("{line},\"two\nlines\"\n"),
        format!("{line};\"\"\"a\"\"\n\n2024\nb, c\";easy\n"),
        format!("1,\"two\nlines\",{line}\n"),
        format!("{line},\"never closed\n"),
    ];
    assert_all_read(rows.map(|row| row.repeat(3)), &[&big(), &big(), &big()]);
    let found = records(format!("{line},\"never closed\noops\n"));
    assert_eq!(found, [&line, "line 2: no puzzle in \"oops\""]);
}

#[test]
fn other_rules_hold_for_the_rows_that_they_are_declared_for() {
    let board = doubts::needs_diagonals();
    let line = board.to_string();
    let killer = |number: usize| {
        format!(
            "line {number}: this is called a killer sudoku, but it has no cages that can be read"
        )
    };
    let typed = records(format!("type,puzzle\nkiller,{line}\nclassic,{line}\n"));
    assert_eq!(typed, [killer(2), line.clone()]);
    let headed = records(format!("# Killer sudoku\n{line}\n{line}\n# Classic\n{line}\n"));
    assert_eq!(headed, [killer(2), killer(3), line.clone()]);
    assert_all_read([format!("symmetry,puzzle\ndiagonal,{line}\n")], &[&board]);
}
