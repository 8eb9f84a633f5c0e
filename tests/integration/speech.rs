//! `--speech`, through the real binary.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

/// All that a run says, which has no grid and no escape code.
fn hear(home: &Path, arguments: &[&str], commands: &str) -> String {
    let mut program = Command::new(env!("CARGO_BIN_EXE_deduce"));
    program.args(arguments).arg("--speech").env_clear().env("HOME", home);
    let output = program.write_stdin(commands).assert().success().get_output().stdout.clone();
    let heard = String::from_utf8(output).unwrap();
    assert!(!heard.contains(['\x1b', '|', '=']) && !heard.contains("---"), "{heard}");
    heard
}

/// What a sudoku says at the start, and then after each command.
fn replies(home: &Path, arguments: &[&str], commands: &str) -> Vec<String> {
    let heard = hear(home, &[&["sudoku"], arguments].concat(), commands);
    heard.split("> \n").map(|reply| reply.trim_end().to_owned()).collect()
}

fn results(home: &Path) -> Vec<String> {
    let entries = fs::read_dir(home.join(".local/share/deduce/results")).unwrap();
    entries.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap()).collect()
}

#[test]
fn by_ear_each_move_undo_and_hint_is_a_sentence_that_counts_from_one() {
    let home = TempDir::new().unwrap();
    let replies = replies(home.path(), &["small"], "1 1 3\nu\nredo\n1 2 1\n0 0 3\nr\nh\nh\n");
    assert!(replies[0].starts_with("Welcome") && replies[0].contains("4 by 4 puzzle, level easy"));
    let expected = [
        "Row 1 column 1 is 3. 11 cells to go.",
        "Undid entering 3. Row 1 column 1 is blank. 12 cells to go.",
        "Redid entering 3. Row 1 column 1 is 3. 11 cells to go.",
        "Error: 1 is already in row 1 at row 1 column 3.",
        "Error: 0 is not a row: give a number from 1 to 4.",
        "The board is as it began. 12 cells to go.",
        "Hint: row 1 column 1: hidden single in a box. Ask again for the reasoning.",
    ];
    assert_eq!(replies[1..8], expected);
    assert!(replies[8].ends_with("So row 1 column 1 is 3."), "{}", replies[8]);
}

#[test]
fn by_ear_a_sudoku_comes_back_with_its_marks_and_its_undo_history() {
    let home = TempDir::new().unwrap();
    replies(home.path(), &["small"], "1 1 3\nmark 2 2 1 2\n");
    let resumed = replies(home.path(), &[], "marks\nu\nu\nredo\n");
    assert!(resumed[0].contains("You are continuing"));
    assert_eq!(resumed[1], "Row 2 column 2: 1 and 2.");
    assert!(resumed[3].starts_with("Undid entering 3."));
    // Another puzzle puts it on the shelf, and its name finds it there.
    assert!(replies(home.path(), &["big"], "")[0].contains("This is a 9 by 9"));
    assert_eq!(replies(home.path(), &["small"], "cell 1 1\n")[1], "Row 1 column 1 is 3.");
    assert_eq!(results(home.path()).len(), 1);
}

#[test]
fn by_ear_a_finished_board_says_solved_and_counts_with_the_help_that_it_had() {
    for (help, is_assisted) in [("", false), ("h\n", true)] {
        let home = TempDir::new().unwrap();
        let heard = hear(home.path(), &["sudoku", ".214412314322341"], &format!("{help}1 1 3\n"));
        assert!(heard.contains("\nSolved in "), "{heard}");
        assert!(results(home.path())[0].contains(&format!("\"assisted\":{is_assisted}")));
        assert!(replies(home.path(), &[], "")[0].contains("This is a 9 by 9"));
    }
}

#[test]
fn by_ear_play_goes_on_when_it_cannot_be_saved_and_that_is_said_once() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join(".local"), "not a folder").unwrap();
    let heard = hear(home.path(), &["sudoku", "small"], "1 1 3\n1 2 2\n");
    assert_eq!(heard.matches("not being saved").count(), 1);
    assert!(heard.contains("10 cells to go"));
}

#[test]
fn by_ear_a_board_too_large_for_the_screen_is_played_and_not_saved() {
    let home = TempDir::new().unwrap();
    let replies = replies(home.path(), &[&". ".repeat(36 * 36)], "36 36 36\n");
    assert!(replies[0].contains("not saved") && replies[1].starts_with("Row 36 column 36 is 36."));
    assert!(home.path().read_dir().unwrap().next().is_none());
}

#[test]
fn by_ear_guesses_are_read_digit_by_digit_and_only_the_new_answer_is_said() {
    let home = TempDir::new().unwrap();
    let arguments = ["guess", "--guesser", "me", "--seed", "2"];
    let heard = hear(home.path(), &arguments, "1234\n5 6 7 8\nhelp\n");
    assert_eq!(heard.matches("1 2 3 4 has 1 correct and 0 exact").count(), 1);
    assert!(heard.contains("5 6 7 8 has 2 correct") && heard.contains("\nu or undo: take back"));

    let heard = hear(home.path(), &["guess"], "0157\n");
    assert!(heard.contains("You are continuing") && heard.contains("Guess 2 of 15: 5 6 7 8 has"));
    assert!(heard.contains("Congratulations! You found 0 1 5 7 in 3 guesses."));
    assert!(heard.contains("8 9 2 7, 5 1 4 7"), "{heard}");
    assert!(results(home.path())[0].contains("\"guesses\":3"));
}

#[test]
fn by_ear_the_program_s_game_and_a_duel_come_back_without_the_typed_secret() {
    let cases = [
        ("computer", "2468\n1\n1\n", "Guess 2 of 15: "),
        ("both", "2468\n1234\n", "My guess 1 of 15: "),
    ];
    for (guesser, commands, question) in cases {
        let home = TempDir::new().unwrap();
        let asked = |heard: &str| heard.rsplit_once(question).unwrap().1.to_owned();
        let first = hear(home.path(), &["guess", "--guesser", guesser, "--seed", "1"], commands);
        assert_eq!(asked(&hear(home.path(), &["guess"], "")), asked(&first));
        assert!(hear(home.path(), &["guess"], "secret\n").contains("I do not know your number"));
    }
}

#[test]
fn a_finished_daily_is_reviewed_later_even_if_no_copy_of_it_was_kept() {
    let home = TempDir::new().unwrap();
    let daily = ["--daily", "2025-01-06"];
    replies(home.path(), &daily, "");
    assert!(replies(home.path(), &["big"], "review\n")[1].starts_with("Error:"));
    let clues = "8....36..23..41...45.96.1.3..5.12....2845637....89.4..3.9.24.16...13..84..46....7";
    let solution = crate::command::output(&["solve"], clues);
    let mut moves = String::new();
    for (index, value) in solution.trim().chars().enumerate() {
        moves += &format!("{} {} {value}\n", index / 9 + 1, index % 9 + 1);
    }
    replies(home.path(), &daily, &moves);
    fs::remove_dir_all(home.path().join(".local/share/deduce/finished")).unwrap();
    let later = replies(home.path(), &["big"], "review\n");
    assert!(later[1].starts_with("Solved in"), "{}", later[1]);
}

#[test]
fn by_ear_the_shelf_lists_and_resumes_the_games_that_were_left() {
    let home = TempDir::new().unwrap();
    let commands = "1 1 3\nnew 3 easy\nshelf\nresume 2\nresume 1\ncell 1 1\n";
    let replies = replies(home.path(), &["small"], commands);
    assert!(replies[3].contains("1: 4 by 4, easy, 1 of 12 cells filled"), "{}", replies[3]);
    assert!(replies[4].starts_with("Error: There is no game 2"));
    assert_eq!(replies[6], "Row 1 column 1 is 3.");

    let arguments = ["guess", "--guesser", "me", "--seed", "2"];
    let heard = hear(home.path(), &arguments, "1234\nnew\nshelf\nresume 1\n0157\n");
    assert!(heard.contains("1: Opened with 1 2 3 4, 4 digits, you guess, at guess 2"), "{heard}");
    assert!(heard.contains("You found 0 1 5 7 in 2 guesses"));
    let heard = hear(home.path(), &["guess", "--guesser", "computer"], "new mastermind\n1122\n");
    assert!(heard.contains("Your guess 2 of"), "{heard}");
}

#[test]
fn by_ear_a_daily_goes_on_is_heard_finished_and_counts_once() {
    let home = TempDir::new().unwrap();
    let play = |commands: &str| hear(home.path(), &["guess", "--daily", "2025-01-06"], commands);
    assert!(play("123\nnew\n").contains("The daily secret of Monday 6 January 2025."));
    let heard = play("x\nyes\nshare\nyes\n");
    assert!(
        heard.contains("You are continuing") && heard.contains("not in your streak"),
        "{heard}"
    );
    assert!(
        heard.contains("deduce daily secret, Mon 2025-01-06\n3 digits, limit 10: not solved\n")
    );
    assert!(play("").contains("You gave up after 1 guess"));
    assert_eq!(results(home.path()).len(), 1);

    replies(home.path(), &["--daily", "2025-01-06"], "mark all\nnew\n");
    let again = replies(home.path(), &["--daily", "2025-01-06"], "");
    assert!(again[0].contains("January 2025.\nYou are continuing"), "{again:?}");
}

#[test]
fn by_ear_a_collection_is_remembered_and_goes_on_without_its_file() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("book.txt");
    fs::write(&file, ".214412314322341\n3.14412314322341\n32.4412314322341\n").unwrap();
    let heard = replies(home.path(), &[file.to_str().unwrap()], "1 1 3\nnext\n");
    assert!(heard[1].contains("book.txt has 1 of 3 solved. Type next"), "{heard:?}");
    fs::remove_file(&file).unwrap();

    let heard = replies(home.path(), &[], "1 2 2\npuzzles\nnew\nshelf\nresume 1\n");
    assert!(heard[0].contains("This is puzzle 2 of 3"), "{heard:?}");
    assert!(heard[2].contains("Puzzle 2: easy, solved in "), "{heard:?}");
    assert!(heard[4].contains("1: book.txt, a collection, 2 of 3 solved."), "{heard:?}");
    assert!(heard[5].starts_with("This is book.txt no. 3"), "{heard:?}");
}

#[test]
fn by_ear_a_repeated_guess_is_questioned_once() {
    let home = TempDir::new().unwrap();
    let heard =
        hear(home.path(), &["guess", "--guesser", "me", "--seed", "2"], "1234\n1234\n1234\n");
    assert_eq!(heard.matches("That was guess 1 too.").count(), 1);
    assert!(heard.contains("Your guess 3 of 15") && !heard.contains("Your guess 4"), "{heard}");
}

#[test]
fn by_ear_a_caged_cell_has_its_combinations() {
    let home = TempDir::new().unwrap();
    let replies = replies(home.path(), &["................ cages=5:r1c1+r1c2"], "cage 1 2\n");
    assert!(replies[1].ends_with("Its values can be 1+4 or 2+3."), "{replies:?}");
}

#[test]
fn with_no_command_the_dialog_asks_which_game() {
    let home = TempDir::new().unwrap();
    let heard = hear(home.path(), &[], "chess\nsudoku\n");
    assert_eq!(heard.matches("Which game, guess or sudoku?").count(), 2);
    assert!(heard.contains("Welcome to sudoku"), "{heard}");
    assert!(crate::command::output(&["--plain"], "guess\n\n").contains("Guess 1/15: "));
    assert!(crate::command::output(&["--plain", "sudoku", "small"], "").starts_with("-------"));
    crate::command::assert_refused(&["--speech", "solve"], "only for playing");
}

#[test]
fn by_ear_a_move_is_typed_as_it_is_spoken_and_an_unknown_word_points_to_the_help() {
    let home = TempDir::new().unwrap();
    let replies = replies(home.path(), &["small"], "Row 1 column 1 is 3.\nwhat can i\nmenu\n");
    assert_eq!(replies[1], "Row 1 column 1 is 3. 11 cells to go.");
    assert!(replies[2..4].iter().all(|reply| reply.ends_with("Type help for the commands.")));
    let heard = hear(home.path(), &["guess"], "\nmenu\n2 correct and 1 exact\n");
    assert!(heard.contains("Type help for the commands."), "{heard}");
    assert!(heard.contains("has 2 correct and 1 exact."), "{heard}");
}

#[test]
fn by_ear_a_game_answers_questions_is_reviewed_later_and_feeds_the_course() {
    let home = TempDir::new().unwrap();
    let asked =
        replies(home.path(), &[".214412314322..1"], "steps\nwhy 1 1 2\nh\n1 1 3\n4 2 3\n4 3 4\n");
    assert!(asked[1].contains("reasoning.\n1. Last empty cell of a"), "{}", asked[1]);
    assert!(
        asked[2].starts_with("Row 1 column 1 cannot be 2: there is one in row 1"),
        "{}",
        asked[2]
    );

    let later = replies(home.path(), &["big"], "review\nreview all\n");
    assert!(later[1].starts_with("Solved in") && later[1].contains("with 3 hints"), "{}", later[1]);
    assert!(later[2].contains("row 1 column 1 is 3: the first entry after help."), "{}", later[2]);
    let course = fs::read_to_string(home.path().join(".local/share/deduce/course.json")).unwrap();
    assert!(course.contains("\"hints\":1") && course.contains("\"passes\":2"), "{course}");
}
