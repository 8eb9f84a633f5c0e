//! `deduce sudoku --plain`, through the real binary.

use assert_cmd::Command;

const SMALL: &str = "-------\n|  |1 |\n|4 |  |\n-------\n|  | 2|\n| 3|  |\n-------\n";

/// What is printed at the start, and then after each command. It also checks that the dialog writes
/// no escape code, and nothing to disk.
fn replies(puzzle: &str, commands: &str) -> Vec<String> {
    let home = tempfile::TempDir::new().unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_deduce"));
    program.args(["sudoku", puzzle, "--plain"]).env_clear().env("HOME", home.path());
    let output = program.write_stdin(commands).assert().success().get_output().stdout.clone();
    assert!(!output.contains(&0x1b) && home.path().read_dir().unwrap().next().is_none());
    String::from_utf8(output).unwrap().split("> \n").map(String::from).collect()
}

#[test]
fn a_move_prints_the_board_and_undo_restart_and_zero_take_it_back() {
    let replies = replies("small", "0 0 3\n U \n0  0 2\nRESTART\nundo\n0 0 0\nq\n0 0 3\n");
    let with = |value: &str| SMALL.replacen("|  |1", &format!("|{value} |1"), 1);
    assert_eq!(replies, [SMALL, &with("3"), SMALL, &with("2"), SMALL, &with("2"), SMALL, ""]);
}

#[test]
fn an_error_is_one_line_with_its_cause() {
    let cases = [
        ("0 0 1", "(0, 2)"),
        ("0 2 3", "clue"),
        ("0 2 0", "clue"),
        ("4 0 1", "row"),
        ("0 -1 1", "column"),
        ("0 0 5", "1 to 4"),
        ("n 6 1", "2 to 5"),
        ("n 2 hard", "easy"),
        ("n 3 9", "1 to 5"),
        ("\x1b[2J", "?"),
    ];
    for (command, cause) in cases {
        let reply = &replies("small", command)[1];
        assert!(
            reply.starts_with("Error") && reply.contains(cause) && reply.lines().count() == 1,
            "{reply}"
        );
    }
}

#[test]
fn a_hint_stars_a_cell_and_asked_again_gives_the_reasoning() {
    let replies = replies("small", "h\nhint\n");
    let first: Vec<&str> = replies[1].lines().collect();
    let second: Vec<&str> = replies[2].lines().collect();
    let (place, _) = first[0].strip_prefix("Hint: (").unwrap().split_once(')').unwrap();
    let (row, column) = place.split_once(", ").unwrap();
    let row: usize = row.parse().unwrap();
    let column: usize = column.parse().unwrap();
    // The hint's line and the frame come before the cells, and a border after every two of them.
    assert_eq!(first[2 + row + row / 2].find('*'), Some(1 + column + column / 2));
    assert!(
        second[1].to_lowercase().contains("single") && second.len() == first.len() + 1,
        "{second:?}"
    );
}

#[test]
fn a_full_board_is_solved_and_the_prompt_goes_on() {
    let moves = "3214412314322341"
        .chars()
        .enumerate()
        .map(|(at, value)| format!("{} {} {value}\n", at / 4, at % 4));
    let replies = replies("small", &(moves.collect::<String>() + "h\nn 3 2\n?\n"));
    assert!(replies[16].lines().last().unwrap().starts_with("Solved"));
    assert!(replies[17].contains("full"));
    assert_eq!(replies[18].lines().count(), 13);
    assert!(replies[19].contains("restart"));
}

#[test]
fn big_values_are_numbers_or_letters_up_to_a_side_of_64() {
    let giant = replies("giant", "1 5 12\nu\n1 5 c\n");
    assert!(giant[1] == giant[3] && giant[1] != giant[0] && !giant[1].starts_with("Error"));
    let huge = replies(&". ".repeat(64 * 64), "63 63 64\n63 0 64\n");
    assert!(huge[1].contains(" 64|") && huge[2].starts_with("Error"));
}

#[test]
fn clashing_clues_are_named_counting_from_zero() {
    let replies = replies("1..1............", "h\n");
    assert!(replies[0].contains("1 at (0, 0) and (0, 3)"));
    assert!(replies[1].starts_with("Hint: ("));
}

#[test]
fn a_collection_opens_at_its_first_puzzle_and_offers_the_others() {
    let replies = replies(".214412314322341\n..1.4......2.3..\n", "p 2\np 3\n");
    assert!(replies[0].contains("puzzle 1 of 2") && replies[2].starts_with("Error"));
    assert_eq!(replies[1], SMALL);
}

#[test]
fn a_hint_s_removals_are_remembered_and_undone_with_its_entry() {
    let puzzle =
        "9.1742.38..493....3.76.89..5124793866485231797931862....589.463..63.4.9243926.8..";
    let replies = replies(puzzle, "h\nh\n2 4 1\n2 4 0\nh\nu\nu\nh\n");
    assert!(
        replies[1].starts_with("Hint: (2, 4): one step")
            && replies[2].contains("Remove 5 from (1, 1)")
    );
    assert!(replies[5].starts_with("Hint: (2, 4): naked single"), "{}", replies[5]);
    assert_eq!(replies[8], replies[1]);
}

#[test]
fn marks_without_the_answer_get_a_line_in_the_hint_and_a_place_from_check() {
    let replies = replies("small", "h\nmark 0 0 2\nh\ncheck\nmark all\ncell 0 0\n");
    let mut lines: Vec<&str> = replies[3].lines().collect();
    assert_eq!(lines.remove(1), "Some cell's marks leave out its answer.");
    assert!(lines.into_iter().eq(replies[1].lines()));
    assert_eq!(replies[4], "The marks of (0, 0) leave out the answer.\n");
    assert!(replies[6].starts_with("(0, 0) is blank, marked 2. "));
}

#[test]
fn p_without_a_collection_leaves_the_game_as_it_is() {
    let replies = replies("small", "0 0 3\np 1\ncell 0 0\n");
    assert!(replies[2].starts_with("Error"));
    assert_eq!(replies[3], "(0, 0) is 3.\n");
}

#[test]
fn the_board_is_read_and_marked_in_words_counting_from_zero() {
    let exchanges = [
        ("row 0", "Row 0: blank, blank, 1, blank. Missing: 2, 3 and 4."),
        ("column 3", "Column 3: blank, blank, 2, blank. Missing: 1, 3 and 4."),
        ("box 2", "Box 2, from (2, 0) to (3, 1): blank, blank; blank, 3. Missing: 1, 2 and 4."),
        ("row 4", "Error: 4 is not a row: give a number from 0 to 3."),
        ("cell 0 2", "(0, 2) is 1. It is a clue."),
        ("mark 0 0 2 3", "(0, 0) is blank, marked 2 and 3."),
        ("mark 0 0 5", "Error: 5 is not a value: give 1 to 4."),
        ("mark 0 2 3", "Error: (0, 2) is a clue, and clues are fixed."),
        ("unmark 0 0 3", "(0, 0) is blank, marked 2."),
        ("cell 0 0", "(0, 0) is blank, marked 2. Options: 2 and 3."),
        ("unmark 0 0", "(0, 0) is blank."),
        ("marks", "No cell has marks."),
        ("check", "No mistakes so far."),
        (
            "mark all",
            "Every empty cell that had no marks is marked with its options. 12 cells changed: u takes it back.",
        ),
        ("unmark 0 0 3", "(0, 0) is blank, marked 2."),
        ("check", "The marks of (0, 0) leave out the answer."),
    ];
    let replies = replies("small", &(exchanges.map(|(command, _)| command).join("\n") + "\nboard"));
    for ((command, expected), reply) in exchanges.iter().zip(&replies[1..]) {
        assert_eq!(reply.trim_end(), *expected, "{command}");
    }
    assert!(replies[exchanges.len() + 1].ends_with("\nRow 3: blank, 3, blank, blank.\n"));
}
