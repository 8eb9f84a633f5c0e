//! Reading and writing files, through the real binary.

use std::fs;
use std::path::{Path, PathBuf};

use crate::command::{BIG, assert_refused, deduce, output};

#[test]
fn every_written_format_reads_back() {
    let puzzles = output(&["generate", "--count", "3", "--seed", "1"], "");
    for format in ["line", "grid", "sdk", "opensudoku", "json"] {
        let converted = output(&["convert", "--to", format], puzzles.as_str());
        assert_eq!(
            output(&["generate", "--count", "3", "--seed", "1", "--to", format], ""),
            converted
        );
        assert_eq!(output(&["convert"], converted), puzzles, "{format}");
    }
}

#[test]
fn the_output_of_solve_and_grade_reads_back_line_for_line() {
    let puzzles = output(&["convert", "small", "big", "giant", &". ".repeat(36 * 36)], "");
    assert_eq!(output(&["convert"], deduce(&["grade"], puzzles.as_str()).out), puzzles);
    let solved = deduce(&["solve"], puzzles).out;
    let expected = solved.replace("multiple solutions", "invalid");
    assert_eq!(deduce(&["convert"], solved).out, expected);
}

/// A 4×4 with two added rules, and one solution even without its sum.
const VARIANT: &str = "12.4.4..4..1.1.. diagonal cages=3:r1c1+r1c2";

#[test]
fn a_variant_keeps_its_rules_or_the_format_refuses_it() {
    let line = format!("{VARIANT}\n");
    assert_eq!(output(&["convert"], output(&["convert", "--to", "json", VARIANT], "")), line);
    assert_eq!(output(&["convert"], output(&["grade", VARIANT], "")), line);
    assert_eq!(output(&["solve", VARIANT], ""), "1234341243212143\n");
    for format in ["grid", "sdk"] {
        assert_refused(&["convert", "--to", format, VARIANT], "rules of a killer diagonal puzzle");
    }
    for format in ["grid", "sdk", "opensudoku"] {
        assert_refused(&["generate", "--variant", "jigsaw", "--to", format], "rules of a jigsaw");
    }
}

#[test]
fn the_variant_option_gives_bare_cells_their_rule() {
    assert_eq!(output(&["convert", "big", "--variant", "windoku"], ""), format!("{BIG} windoku\n"));
    assert_refused(&["explain", BIG, "--variant", "killer"], "--variant killer needs cages");
    assert_refused(&["explain", VARIANT, "--variant", "jigsaw"], "a killer diagonal puzzle, but");
}

#[test]
fn json_stays_well_formed_around_an_unreadable_record() {
    let outcome = deduce(&["convert", "--to", "json"], format!("123\n{BIG} # Monday\n456\n"));
    let parsed: serde_json::Value = serde_json::from_str(&outcome.out).unwrap();
    assert_eq!(parsed, serde_json::json!([{"title": "Monday", "size": 9, "puzzle": BIG}]));
    assert_eq!((outcome.status, outcome.err.lines().count()), (2, 2));
}

#[test]
fn size_and_alphabet_settle_what_is_ambiguous() {
    let sparse = "..1.............\n".repeat(16);
    assert!(deduce(&["convert"], sparse.as_str()).err.contains("--size"));
    assert_eq!(output(&["convert", "--size", "4"], sparse.as_str()), sparse);
    assert_eq!(
        output(&["convert", "--size", "16"], sparse.as_str()),
        sparse.replace('\n', "") + "\n"
    );

    assert!(deduce(&["convert", "..w.d......o.r.."], "").err.contains("--alphabet"));
    assert_eq!(
        output(&["convert", "..w.d......o.r..", "--alphabet", "WORD"], ""),
        "..1.4......2.3..\n"
    );
}

#[test]
fn a_message_names_the_file_and_holds_no_control_character() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("notes.txt");
    fs::write(&file, "# a note\nbell\x07 \x1bc\n").unwrap();
    assert_refused(
        &["explain", file.to_str().unwrap()],
        "notes.txt: line 2: no puzzle in \"bell   c\"",
    );
    assert_refused(&["explain", "no\x1b[2Jfile.txt"], "no [2Jfile.txt: no such file");
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Each sample in a folder, with what its `.expected` file says that `convert` prints.
fn samples_in(folder: &Path) -> Vec<(String, String)> {
    let is_expectation = |path: &PathBuf| path.extension().is_some_and(|end| end == "expected");
    let sample = |path: PathBuf| {
        (path.with_extension("").to_str().unwrap().to_owned(), fs::read_to_string(path).unwrap())
    };
    let samples: Vec<(String, String)> =
        files_in(folder).filter(is_expectation).map(sample).collect();
    assert!(!samples.is_empty(), "{folder:?}");
    samples
}

fn data_folder() -> PathBuf {
    PathBuf::from(std::env::var_os("DEDUCE_DATA").unwrap())
}

#[test]
#[ignore = "reads other people's files from DEDUCE_DATA"]
fn real_files_give_their_expected_puzzles() {
    let mut folders: Vec<PathBuf> =
        files_in(&data_folder().join("formats")).filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    folders.extend(
        ["programs", "homemade", "ordinary"]
            .map(|kind| data_folder().join("more-formats").join(kind)),
    );
    folders.push(data_folder().join("variants/files"));
    for (sample, expected) in folders.iter().flat_map(|folder| samples_in(folder)) {
        // The data lists this one as a rule that is not played.
        if sample.ends_with("f-puzzles-anti-knight.txt") {
            assert!(output(&["convert", &sample], "").ends_with(" anti-knight\n"));
        } else if expected == "invalid\n" {
            let outcome = deduce(&["convert", &sample], "");
            assert_eq!((outcome.status, outcome.out), (2, expected), "{sample}");
        } else {
            assert_eq!(output(&["convert", &sample], ""), expected, "{sample}");
        }
    }
}

#[test]
#[ignore = "reads other people's files from DEDUCE_DATA"]
fn published_variants_are_written_back_unchanged() {
    let is_set = |path: &PathBuf| path.extension().is_some_and(|end| end == "txt");
    let sets: Vec<PathBuf> = files_in(&data_folder().join("variants")).filter(is_set).collect();
    assert!(!sets.is_empty());
    for set in sets {
        let lines = fs::read_to_string(&set).unwrap();
        for format in ["line", "json"] {
            let written = output(&["convert", "--to", format], lines.as_str());
            assert_eq!(output(&["convert"], written), lines, "{set:?} as {format}");
        }
    }
}

#[test]
#[ignore = "reads other people's files from DEDUCE_DATA"]
fn unusual_and_foreign_files_are_read_or_refused_in_one_message() {
    let folders = ["unusual", "foreign"].map(|kind| data_folder().join("more-formats").join(kind));
    for (sample, expected) in folders.iter().flat_map(|folder| samples_in(folder)) {
        // The data lists this one as a rule that is not played.
        if sample.ends_with("fpuzzles-given-marks.txt") {
            let line = output(&["convert", &sample], "");
            assert!(line.ends_with(" one-of=5+6:r1c2,1+6:r1c4,4+5:r2c1,1+6:r2c2\n"), "{line}");
            continue;
        }
        let outcome = deduce(&["convert", &sample], "");
        let is_read = outcome.status == 0 && outcome.out == expected;
        let is_refused = outcome.status == 2
            && outcome.err.lines().count() == 1
            && outcome.out.lines().all(|line| line == "invalid");
        assert!(is_read || is_refused, "{sample}: {outcome:?}");
    }
}

#[test]
#[ignore = "reads other people's files from DEDUCE_DATA"]
fn published_puzzles_with_other_rules_are_solved_unless_their_keys_mislead() {
    let folder = data_folder().join("modern");
    let read = |name: String| fs::read_to_string(folder.join(name)).unwrap();
    for set in ["gas", "ccby", "setters", "iss", "iss-hard"] {
        let answers = output(&["solve"], read(format!("{set}.txt")));
        assert_eq!(answers, read(format!("{set}.solved")), "{set}");
    }
    for set in ["prose", "traps"] {
        let puzzles = read(format!("{set}.txt"));
        let answers = deduce(&["solve"], puzzles.as_str()).out;
        assert_eq!(answers, "invalid\n".repeat(puzzles.lines().count()), "{set}");
    }
}

/// Every entry in the first game of a file, as `r1c3=2`, and the marks of each cell.
fn progress_in(sample: &Path) -> (Vec<String>, Vec<Vec<u8>>) {
    let text = output(&["convert", "--to", "json", sample.to_str().unwrap()], "");
    let games: Vec<serde_json::Value> = serde_json::from_str(&text).unwrap();
    let clues = games[0]["puzzle"].as_str().unwrap();
    let state = games[0]["state"].as_str().unwrap();
    let mut entries = Vec::new();
    for (index, (clue, value)) in clues.chars().zip(state.chars()).enumerate() {
        if clue != value {
            entries.push(format!("r{}c{}={value}", index / 9 + 1, index % 9 + 1));
        }
    }
    (entries, serde_json::from_value(games[0]["marks"].clone()).unwrap())
}

#[test]
#[ignore = "reads other people's files from DEDUCE_DATA"]
fn real_games_keep_their_entries_and_marks() {
    let folder = data_folder().join("more-formats/programs");
    let index = |(row, column): (usize, usize)| (row - 1) * 9 + column - 1;
    let written = [
        ("export.opensudoku", "r1c3=2 r3c4=3", [((1, 2), vec![3, 5, 6]), ((9, 8), vec![4, 5, 9])]),
        ("sudokuwiki.txt", "r1c6=5 r3c4=7", [((1, 9), vec![1, 3]), ((9, 3), vec![1, 3, 4])]),
        ("solo.sav", "r1c4=4 r3c6=9", [((1, 5), vec![3, 8]), ((9, 5), vec![1, 2])]),
    ];
    for (name, expected_entries, marked_cells) in written {
        let mut expected_marks = vec![Vec::new(); 81];
        for (place, marks) in marked_cells {
            expected_marks[index(place)] = marks;
        }
        let (entries, marks) = progress_in(&folder.join(name));
        assert_eq!(
            (entries.join(" ").as_str(), marks),
            (expected_entries, expected_marks),
            "{name}"
        );
    }
    let deleted = [
        ("hodoku-library.txt", "r1c4=6 r3c4=9", [((2, 5), 4), ((9, 7), 5)]),
        ("hodoku-grids.txt", "r1c2=7 r3c3=9", [((1, 3), 5), ((9, 8), 6)]),
    ];
    for (name, expected_entries, deleted_marks) in deleted {
        let (entries, marks) = progress_in(&folder.join(name));
        assert_eq!(entries.join(" "), expected_entries, "{name}");
        for (place, mark) in deleted_marks {
            let left = &marks[index(place)];
            assert!(!left.is_empty() && !left.contains(&mark), "{name}: {place:?} has {left:?}");
        }
    }
}
