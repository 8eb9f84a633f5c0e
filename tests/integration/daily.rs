//! `--daily` on the command line, and in `--plain`.

use std::fs;
use std::io::{BufReader, Read, Write};
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

use crate::command::{assert_refused, output};

#[test]
fn a_date_gives_the_same_games_on_every_run_and_another_date_others() {
    for (game, input) in [("sudoku", ""), ("guess", "x\n")] {
        // Without the line that names the day.
        let play = |date: &str| {
            output(&[game, "--daily", date], input).split_once('\n').unwrap().1.to_owned()
        };
        assert_eq!(play("2025-01-06"), play("2025-01-06"));
        assert_ne!(play("2025-01-06"), play("2025-01-13"));
    }
}

#[test]
fn a_plain_daily_follows_the_local_date_shares_its_result_and_keeps_nothing() {
    let home = TempDir::new().unwrap();
    let play = |zone: &str| {
        let mut program = cargo_bin_cmd!("deduce");
        program.args(["guess", "--daily", "--plain"]).env_clear().env("HOME", home.path());
        let run = program.env("TZ", zone).write_stdin("x\nshare\n").assert().success();
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    };
    // These two zones are 26 hours apart, so they never have the same date.
    let (east, west) = (play("EAST-14"), play("WEST+12"));
    assert!(east.starts_with("The daily secret of ") && east.contains(": not solved\n"), "{east}");
    if cfg!(unix) {
        assert_ne!(east.lines().next(), west.lines().next());
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

/// All that a run prints with this time zone and these replies.
fn play(home: &TempDir, zone: &str, arguments: &[&str], replies: &str) -> String {
    let mut program = cargo_bin_cmd!("deduce");
    program.args(arguments).env_clear().env("HOME", home.path()).env("TZ", zone);
    let output = program.write_stdin(replies).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn in_the_line_dialogs_no_guess_of_a_daily_is_taken_back() {
    for dialog in ["--plain", "--speech"] {
        let arguments = ["guess", "--daily", "2025-01-06", dialog];
        let said =
            play(&TempDir::new().unwrap(), "UTC", &arguments, "123\nu\nr\n2 7 8\nu\nshare\n");
        assert_eq!(said.matches("every guess counts").count(), 2, "{said}");
        assert!(said.contains("found at guess 2\no..\n###\n"), "{said}");
    }
}

#[test]
fn by_ear_giving_up_a_daily_takes_a_yes() {
    let home = TempDir::new().unwrap();
    let hear =
        |replies| play(&home, "UTC", &["guess", "--daily", "2025-01-06", "--speech"], replies);
    assert!(!hear("x\nno\nx\n\nx\n").contains("You gave up"));
    assert!(hear("x\nyes\n").contains("You gave up"));
}

#[test]
fn by_ear_a_daily_catches_up_with_another_window() {
    let cases = [("guess", "123\n", "1 2 3 has"), ("sudoku", "mark all\n", "You are continuing")];
    for (game, moves, news) in cases {
        let home = TempDir::new().unwrap();
        let arguments = [game, "--daily", "2025-01-06", "--speech"];
        let mut program = Command::new(env!("CARGO_BIN_EXE_deduce"));
        program.args(arguments).env_clear().env("HOME", home.path());
        let mut waiting = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        // The game is saved before the first prompt.
        let mut heard = String::new();
        let mut bytes = BufReader::new(waiting.stdout.take().unwrap()).bytes();
        while !heard.ends_with("> ") && !heard.ends_with("of 10: ") {
            heard.push(bytes.next().unwrap().unwrap().into());
        }
        play(&home, "UTC", &arguments, moves);
        waiting.stdin.take().unwrap().write_all(b"u\n").unwrap();
        let heard: String = bytes.map(|byte| char::from(byte.unwrap())).collect();
        assert!(heard.contains("another window") && heard.contains(news), "{heard}");
        assert!(waiting.wait().unwrap().success());
    }
}

#[cfg(unix)]
#[test]
fn after_flying_west_a_daily_that_is_begun_opens() {
    let home = TempDir::new().unwrap();
    let in_east = play(&home, "EAST-14", &["guess", "--daily", "--speech"], "x\nyes\nshare\n");
    let (_, after_name) = in_east.split_once("deduce daily secret, ").unwrap();
    let date = after_name.split_whitespace().nth(1).unwrap();
    let in_west = |game| play(&home, "WEST+12", &[game, "--daily", date, "--speech"], "");
    assert!(in_west("guess").contains("You gave up"));
    assert!(in_west("sudoku").contains("not out yet"));
}

#[test]
fn a_bad_or_future_date_and_options_that_contradict_a_daily_are_refused() {
    for game in ["sudoku", "guess"] {
        assert_refused(&[game, "--daily", "2025-02-29"], "no such day");
        assert_refused(&[game, "--daily", "1/2/2025"], "YYYY-MM-DD");
        assert_refused(&[game, "--daily", "2025-01-06T10:00"], "YYYY-MM-DD");
        assert_refused(&[game, "--daily", "9999-12-31"], "not out yet");
        assert_refused(&[game, "--daily", "--seed", "1"], "cannot be used with '--seed");
    }
    for option in ["big", "--size=4", "--level=hard", "--variant=killer"] {
        assert_refused(&["sudoku", option, "--daily"], "cannot be used with");
    }
    for option in ["--digits=3", "--limit=9", "--guesser=both", "--repeats"] {
        assert_refused(&["guess", option, "--daily"], "cannot be used with");
    }
}
