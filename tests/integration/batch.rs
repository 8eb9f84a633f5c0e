//! The batch commands, through the real binary: what they print, how they stream, and how they end.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use crate::command::{BIG, assert_refused, deduce, output};

/// The solution of `BIG`.
const SOLVED: &str =
    "213456789456789123789123456124365897365897214897214365531642978642978531978531642";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Starts the program, for a test that talks to it while it runs.
fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_deduce"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Reads lines on a thread, so that a test can give up waiting for one.
fn lines_of(out: ChildStdout) -> Receiver<String> {
    let (sender, lines) = channel();
    thread::spawn(move || {
        for line in BufReader::new(out).lines() {
            if sender.send(line.unwrap()).is_err() {
                break;
            }
        }
    });
    lines
}

#[test]
fn a_puzzle_is_a_file_a_name_its_own_text_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a puzzle.txt");
    std::fs::write(&file, BIG).unwrap();
    let solved = output(&["solve", file.to_str().unwrap(), "big", BIG, "-", "small"], BIG);
    assert_eq!(solved, format!("{SOLVED}\n").repeat(4) + "3214412314322341\n");
    assert_eq!(output(&["solve"], BIG), format!("{SOLVED}\n"));
}

#[test]
fn an_empty_or_sparse_grid_has_multiple_solutions() {
    // At each size, an empty grid and one with three clues, both padded with dots.
    let grids = [16, 81, 256, 625].map(|cells| format!("{:.<cells$}\n{:.<cells$}\n", "", "12.3"));
    let run = deduce(&["solve"], grids.concat());
    assert_eq!((run.status, run.out), (1, "multiple solutions\n".repeat(8)));
}

#[test]
fn a_grid_with_no_clash_may_have_no_solution() {
    // The first cell takes a 2, but nothing in sight rules out a 1.
    let wrong = BIG.replacen('.', "1", 1);
    let clashing = BIG.replacen('.', "4", 1);
    let run = deduce(&["solve", &wrong, "big", &clashing], "");
    assert_eq!(run.out, format!("no solution\n{SOLVED}\nno solution\n"));
    assert_eq!((run.status, run.err.as_str()), (1, ""));
}

#[test]
fn an_unreadable_record_is_invalid_and_the_rest_goes_on() {
    for command in ["solve", "grade", "convert"] {
        let run = deduce(&[command], format!("{BIG}\n{}\n{}\n", &BIG[1..], ".".repeat(81)));
        let lines: Vec<&str> = run.out.lines().collect();
        assert_eq!((run.status, lines.len(), lines[1]), (2, 3, "invalid"));
        let message = "deduce: standard input: line 2: 80 cells make no board (a 9×9 has 81)\n";
        assert_eq!(run.err, message);
    }
    let run = deduce(&["solve", "missing.txt", "big"], "");
    assert_eq!((run.status, run.out), (2, format!("{SOLVED}\n")));
}

#[test]
fn grade_prints_four_fields_or_the_verdict() {
    let run = deduce(&["grade", "small", "1..............."], "");
    let expected = "..1.4......2.3..\t1.2\teasy\thidden single in a box\n\
                    1...............\tmultiple solutions\n";
    assert_eq!((run.status, run.out.as_str()), (1, expected));
}

#[test]
fn explain_numbers_its_steps_and_ends_with_the_solution() {
    let text = output(&["explain", "small"], "");
    assert!(text.contains("\n1. ") && text.contains("\n12. ") && !text.contains("\n13. "));
    assert!(text.ends_with("3214412314322341\n"), "{text}");
    let run = deduce(&["explain", "1..............."], "");
    assert_eq!((run.status, run.out.as_str()), (1, "multiple solutions\n"));
    assert!(deduce(&["explain", "-"], format!("{BIG}\n{BIG}\n")).err.contains("several puzzles"));
}

#[test]
fn a_seed_gives_the_same_puzzles_and_answers_at_any_thread_count() {
    let generate = |seed: &str, threads: &str| {
        let options = ["--level", "2", "--count", "40", "--seed", seed, "--threads", threads];
        output(&[&["generate"], &options[..]].concat(), "")
    };
    let puzzles = generate("7", "1");
    assert_eq!(generate("7", "5"), puzzles);
    assert_ne!(generate("8", "1"), puzzles);
    assert_ne!(output(&["generate"], ""), output(&["generate"], ""));

    let graded = output(&["grade", "--threads", "3"], puzzles.as_str());
    assert_eq!(graded.lines().count(), puzzles.lines().count());
    for (line, puzzle) in graded.lines().zip(puzzles.lines()) {
        let fields: Vec<&str> = line.split('\t').collect();
        assert_eq!((fields[0], fields[2]), (puzzle, "medium"));
    }

    let solved = output(&["solve", "--threads", "1"], puzzles.as_str());
    assert_eq!(output(&["solve", "--threads", "4"], puzzles.repeat(50)), solved.repeat(50));
}

#[test]
fn a_slow_producer_gets_each_answer_before_it_sends_the_next() {
    let inputs = [
        format!("{BIG}\n"),
        format!("{BIG}\n# wait\n"),
        "3.1.4..3...2.3..\n".into(),
        "123\n".into(),
        format!("{{\"puzzle\": \"{BIG}\"}}\n"),
        "no solution\n".into(),
    ];
    let commands: [&[&str]; 3] =
        [&["solve", "--threads", "1"], &["grade", "--threads", "2"], &["convert"]];
    for arguments in commands {
        let mut child = spawn(arguments);
        let mut input = child.stdin.take().unwrap();
        let answers = lines_of(child.stdout.take().unwrap());
        for text in &inputs {
            input.write_all(text.as_bytes()).unwrap();
            let answer = answers.recv_timeout(PATIENCE).expect(text);
            assert_eq!(answer + "\n", deduce(arguments, text.as_str()).out);
        }
        drop(input);
        child.wait().unwrap();
    }
}

#[test]
fn a_pipe_that_pauses_after_each_line_gives_what_the_file_gives() {
    let jigsaw = output(&["generate", "--variant", "jigsaw", "--size", "6", "--seed", "1"], "");
    let (clues, labels) = jigsaw.trim().split_once(" regions=").unwrap();
    let rows = |text: &str| -> String {
        text.as_bytes().chunks(6).map(|row| String::from_utf8_lossy(row) + "\n").collect()
    };
    let file = format!("{}\nRegions:\n{}", rows(clues), rows(labels));
    let mut child = spawn(&["solve"]);
    let mut input = child.stdin.take().unwrap();
    for line in file.split_inclusive('\n') {
        input.write_all(line.as_bytes()).unwrap();
        thread::sleep(Duration::from_millis(20));
    }
    drop(input);
    let answers: Vec<String> = lines_of(child.stdout.take().unwrap()).iter().collect();
    assert_eq!(answers, [output(&["solve"], jigsaw).trim()]);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let commands: [&[&str]; 4] = [
        &["generate", "--count", "1000000000"],
        &["solve"],
        &["grade", "--threads", "1"],
        &["convert"],
    ];
    for arguments in commands {
        let mut child = spawn(arguments);
        let mut input = child.stdin.take().unwrap();
        // The input never ends, so only the closed pipe can stop the command.
        thread::spawn(move || while writeln!(input, "{BIG}").is_ok() {});
        let mut out = child.stdout.take().unwrap();
        out.read_exact(&mut [0; 10]).unwrap();
        drop(out);
        let end = child.wait_with_output().unwrap();
        assert_eq!((end.status.code(), end.stderr), (Some(0), Vec::new()), "{arguments:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_command_while_it_waits_for_input() {
    let commands: [&[&str]; 3] =
        [&["solve", "--threads", "1"], &["solve", "--threads", "2"], &["convert"]];
    for arguments in commands {
        let mut child = spawn(arguments);
        let mut input = child.stdin.take().unwrap();
        drop(child.stdout.take());
        writeln!(input, "{BIG}").unwrap();
        let (sender, ended) = channel();
        thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
        let end = ended.recv_timeout(PATIENCE).expect("it is still waiting");
        assert_eq!((end.status.code(), end.stderr), (Some(0), Vec::new()), "{arguments:?}");
    }
}

#[cfg(unix)]
#[test]
fn progress_shows_on_a_terminal() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut shell = CommandBuilder::new("sh");
    let script = "exec \"$0\" generate --count 1000000 >/dev/null";
    shell.args(["-c", script, env!("CARGO_BIN_EXE_deduce")]);
    shell.env("TERM", "xterm");
    let mut child = terminal.slave.spawn_command(shell).unwrap();
    drop(terminal.slave);
    let screen = BufReader::new(terminal.master.try_clone_reader().unwrap());
    let is_shown = screen.split(b' ').map_while(Result::ok).any(|word| word == b"1,000,000");
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(is_shown);
}

#[test]
fn a_wrong_call_is_one_line_and_status_two() {
    assert_refused(&["solve", "missing.txt"], "missing.txt: no such file");
    assert_refused(&["solve", "tests"], "tests: is a directory");
    assert_refused(&["solve"], "standard input: no puzzle found");
    assert_refused(&["solve", "--threads", "0"], "1 or more");
    assert_refused(&["solv"], "'solve'");
    assert_refused(&["generate", "--size", "7"], "choose 4, 6, 9, 12, 16 or 25");
    assert_refused(&["generate", "--level", "evil"], "choose easy, medium");
    assert_refused(&["generate", "--size", "4", "--level", "hard", "--to", "json"], "easy");
    assert_refused(&["generate", "--size", "4", "--to", "opensudoku"], "only 9×9");
    assert_refused(&["convert", "--alphabet", "A-G"], "no board has 7 values");
    assert_refused(&["convert", "--to", "doc"], "opensudoku");
    assert_refused(&["strategy", "--digits", "6"], "choose 3, 4 or 5");
    assert_refused(&["guess", "--limit", "0"], "1 or more");
}

#[test]
fn strategy_prints_the_totals_and_a_histogram() {
    let text = output(&["strategy", "--digits", "3"], "");
    assert!(text.contains("Total guesses:  3576\n") && text.contains("Worst case:     6\n"));
    // A row of the histogram is the guesses, the secrets that take so many, and a bar.
    let rows = text.lines().filter(|line| line.ends_with('#'));
    let secrets = rows.map(|row| row.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap());
    assert_eq!(secrets.sum::<usize>(), 720);
}

/// The commands that `--help` lists, apart from `help` itself.
fn command_names(help: &str) -> Vec<&str> {
    let (_, list) = help.split_once("Commands:\n").unwrap();
    let mut names = Vec::new();
    for line in list.lines().take_while(|line| !line.is_empty()) {
        // A name is indented by two spaces. A line that continues a description has more.
        let (name, _description) = line.strip_prefix("  ").unwrap().split_once(' ').unwrap();
        if !name.is_empty() && name != "help" {
            names.push(name);
        }
    }
    names
}

#[test]
fn every_command_has_examples_a_completion_and_a_section_of_the_man_page() {
    let man = output(&["man"], "");
    let fish = output(&["completions", "fish"], "");
    let help = output(&["--help"], "");
    let names = command_names(&help);
    assert_eq!(names.len(), 13);
    assert!(man.contains(r"\fBdeduce solve\fR [PUZZLE]... [\fB\-\-size <N>\fR]"), "{man}");
    for name in names {
        assert!(output(&[name, "--help"], "").contains(&format!("Examples:\n  deduce {name}")));
        assert!(man.contains(&format!(".SH \"DEDUCE {}\"", name.to_uppercase())), "{name}");
        assert!(fish.contains(&format!("-a \"{name}\"")), "{name}");
    }
}
