//! Never losing a game, with real files and real kills.

use super::window::{BINARY, command};
use super::*;

/// The text of every saved game.
fn saved(home: &Path) -> String {
    data_files(home, "games").iter().filter_map(|path| fs::read_to_string(path).ok()).collect()
}

#[test]
fn after_sigkill_the_game_is_back_with_its_marks_clock_and_undo_history() {
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "big"]);
    window
        .see("00:01")
        .send(" 13")
        .until("the save", |_| saved(home.path()).contains(r#""centre",3"#));
    window.signal(Signal::SIGKILL).child.wait().unwrap();

    let mut window = Window::open(home.path(), &[]);
    assert!(!window.see("marks 1 3").text().contains("00:00"));
    window
        .send("u")
        .until("one mark", |window| !window.text().contains("marks 1 3"))
        .see("marks 1")
        .quit();
}

#[test]
fn kills_in_the_middle_of_saving_never_damage_a_game() {
    let home = home();
    Window::open(home.path(), &["sudoku", "giant"]).see("16×16").quit();
    for round in 0..12 {
        let mut window = Window::open(home.path(), &[]);
        assert!(!window.see("16×16").text().contains("cannot"));
        let before = saved(home.path()).matches("restart").count();
        window
            .send("wr")
            .until("a save", |_| saved(home.path()).matches("restart").count() > before);
        // Marking all and restarting always change the board, so each is saved. Every round kills
        // at another point of the stream of saves.
        for _ in 0..=round {
            // The arrow parts the keys, which would otherwise add up to a paste.
            window.send(&format!("wr{RIGHT}"));
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        window.signal(Signal::SIGKILL).child.wait().unwrap();
    }
    assert_eq!(data_files(home.path(), "games").len(), 1);
}

#[test]
fn guess_comes_back_to_its_screen_and_a_typed_secret_is_not_on_disk() {
    let home = home();
    let mut window = Window::open(home.path(), &["guess", "--digits", "5", "--seed", "1"]);
    let before = window.see("Think").send("97531\r").see("Guess 1 of 15").text();
    window.quit();
    assert!(!saved(home.path()).contains("97531"));
    let after = Window::open(home.path(), &[]).see("no longer checked").text();
    let above_warning = after.lines().take_while(|line| !line.contains("Your typed number"));
    assert!(above_warning.zip(before.lines()).all(|(now, then)| now == then), "{after}");
}

#[test]
fn opening_another_puzzle_shelves_the_unfinished_one() {
    let home = home();
    Window::open(home.path(), &["sudoku", "small"]).see("4×4").send("3").quit();
    let mut window = Window::open(home.path(), &["sudoku", "big"]);
    window
        .see("9×9")
        .send("t")
        .see("1/12 in")
        .see("just now")
        .send("\r")
        .see("Left")
        .see("4×4")
        .quit();
    Window::open(home.path(), &["sudoku"]).see("4×4").send("t").see("9×9").quit();
}

#[test]
fn two_windows_keep_both_games() {
    let home = home();
    Window::open(home.path(), &["sudoku", "small"]).see("4×4 · easy").quit();
    let mut first = Window::open(home.path(), &[]);
    let mut second = Window::open(home.path(), &[]);
    second.see("4×4");
    first.see("4×4").send("2");
    second.send("3").quit();
    first.quit();
    let games = saved(home.path());
    assert!(games.contains("[[0,0],2]") && games.contains("[[0,0],3]"), "{games}");
    assert_eq!(data_files(home.path(), "results").len(), 1);
}

#[test]
fn the_shelf_shows_a_puzzle_by_its_title_and_will_not_delete_it_while_it_is_open() {
    let home = home();
    let file = home.path().join("titled.json");
    fs::write(&file, r#"{"title": "Monday's", "puzzle": "..1.4......2.3.."}"#).unwrap();
    let mut elsewhere = Window::open(home.path(), &["sudoku", file.to_str().unwrap()]);
    elsewhere.see("4×4").send("3").until("a claim", |_| {
        saved(home.path()).contains("enter")
            && home.path().join(".local/share/deduce/open").exists()
    });
    let mut window = Window::open(home.path(), &["sudoku", "big"]);
    window.see("9×9").send("t").see("Monday's").see("3 ·  1 ·").see("open in another window");
    window.send("xy").send(ESC).see("Left to place");
    elsewhere.quit();
    window.send("t").see("just now").send("xy").see("None.").quit();
    assert!(!saved(home.path()).contains("Monday's"));
}

#[test]
fn keys_typed_straight_after_picking_a_game_go_to_that_game() {
    let home = home();
    Window::open(home.path(), &["sudoku", "small"]).see("4×4").quit();
    let mut window = Window::open(home.path(), &["sudoku", "big"]);
    window.see("9×9").send("t").see("0/12 in").send("\r.3").see("marks 3").see("4×4").quit();
}

#[test]
fn a_game_goes_back_and_forth_between_the_ear_and_the_screen() {
    let home = home();
    let mut by_ear = Window::open(home.path(), &["sudoku", "small", "--speech"]);
    by_ear.see("> ").send("mark 1 1 2 3\n").see("marked 2 and 3");
    by_ear.signal(Signal::SIGKILL).child.wait().unwrap();
    Window::open(home.path(), &[]).see("marks 2 3").send("3").quit();
    let mut by_ear = Window::open(home.path(), &["sudoku", "--speech"]);
    by_ear.see("> ").send("u\n").see("Undid entering 3.");
    assert_eq!(data_files(home.path(), "games").len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_shelf_of_two_thousand_five_digit_games_takes_under_thirty_megabytes() {
    let home = home();
    let mut window = Window::open(home.path(), &["guess", "--digits", "5", "--seed", "1"]);
    window.see("Think").send("\r2\r0\r").see("Guess 2 of 15").quit();
    let original = data_files(home.path(), "games").remove(0);
    for number in 0..2000 {
        fs::copy(&original, original.with_file_name(format!("{number}.json"))).unwrap();
    }
    let mut window = Window::open(home.path(), &[]);
    window.see("Guess 2 of 15").send("t").see("1 of 2000");
    let status = fs::read_to_string(format!("/proc/{}/status", window.child.process_id().unwrap()));
    let peak = status.unwrap().split_once("VmHWM:").unwrap().1.to_owned();
    let kilobytes: usize = peak.split_whitespace().next().unwrap().parse().unwrap();
    assert!(kilobytes < 30_000, "{kilobytes} kB");
}

#[test]
fn a_window_left_idle_does_not_change_where_the_player_left_off() {
    let home = home();
    Window::open(home.path(), &["sudoku", "small"]).see("4×4 · easy").quit();
    let mut idle = Window::open(home.path(), &[]);
    idle.see("4×4");
    Window::open(home.path(), &["sudoku", "big"]).see("9×9").send("1").quit();
    idle.quit();
    Window::open(home.path(), &[]).see("9×9");
}

#[test]
fn a_dialog_left_idle_does_not_change_where_the_player_left_off() {
    let home = home();
    let mut idle = Window::open(home.path(), &["sudoku", "small", "--speech"]);
    idle.see("> ");
    Window::open(home.path(), &["sudoku", "big"]).see("9×9").send("1").quit();
    assert!(idle.send("q\n").child.wait().unwrap().success());
    Window::open(home.path(), &[]).see("9×9");
}

#[test]
fn a_damaged_save_is_reported_and_kept() {
    let home = home();
    Window::open(home.path(), &["sudoku", "small"]).see("4×4").quit();
    let path = data_files(home.path(), "games").remove(0);
    fs::write(&path, "{\"version\": 1, \"\x1b[2J").unwrap();
    Window::open(home.path(), &["sudoku"]).see("damaged").see("9×9").quit();
    assert_eq!(fs::read_to_string(path).unwrap(), "{\"version\": 1, \"\x1b[2J");
}

/// Plays a move with `prefix` run first in a shell, and expects a warning and an unchanged save.
fn play_without_saving(prefix: &str) {
    let home = home();
    Window::open(home.path(), &["sudoku", "small"]).see("4×4 · easy").quit();
    let before = saved(home.path());
    let script = format!("{prefix} '{BINARY}'");
    let mut window = Window::run(command(home.path(), "sh", &["-c", &script]), 80, 24);
    window.see("4×4").send("3").see("Not saved").send("v").see("No mistakes").see("Not saved");
    window.send("q").see("the game was not saved");
    assert_eq!(saved(home.path()), before);
    // A read-only home could not be cleared away.
    std::process::Command::new("chmod").args(["-R", "u+w"]).arg(home.path()).status().unwrap();
}

#[test]
fn with_no_room_to_write_play_goes_on_under_a_warning() {
    play_without_saving("ulimit -f 0; exec");
}

#[test]
fn with_no_room_to_write_speech_says_so_at_the_first_move_and_on_leaving() {
    for (game, reply) in [("sudoku small", "1 1 3"), ("guess --guesser me", "0123")] {
        let home = home();
        let script = format!("ulimit -f 0; exec '{BINARY}' {game} --speech");
        let mut window = Window::run(command(home.path(), "sh", &["-c", &script]), 200, 60);
        window.send(&format!("{reply}\n")).see("Your game is not being saved: File too large");
        window.send("q\n").see("the game was not saved: File too large");
        assert!(window.child.wait().unwrap().success());
    }
}

#[test]
fn in_a_read_only_folder_play_goes_on_under_a_warning() {
    // Root has to give up its right to ignore permissions.
    let as_anyone = if nix::unistd::geteuid().is_root() {
        "setpriv --bounding-set -dac_override --inh-caps -all"
    } else {
        ""
    };
    play_without_saving(&format!("chmod -R a-w \"$HOME\"; exec {as_anyone}"));
}

#[test]
fn the_cursor_and_the_light_come_back_but_not_the_tool() {
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "big"]);
    window.see("medium").send("''/5:77").see("r7c7").quit();
    let mut window = Window::open(home.path(), &[]);
    assert!(!window.see("r7c7").see("light off").text().contains("Corner"));
    window.quit();
}

#[test]
fn opening_a_puzzle_that_is_begun_continues_it() {
    let home = home();
    Window::open(home.path(), &["sudoku", "small"]).see("easy").quit();
    Window::open(home.path(), &["sudoku", "big"]).see("medium").send(".1").see("marks 1").quit();
    // First from the screen, and then from the shelf.
    for name in ["big", "small", "big", "small", "big"] {
        let mut window = Window::open(home.path(), &["sudoku", name]);
        if name == "big" {
            window.see("You had begun").see("marks 1");
        }
        // The shelf is read after any search of it has been answered.
        window.see("Left to place").send("t").see("Shelf").see("enter continue").quit();
    }
    assert_eq!(data_files(home.path(), "games").len(), 2);
}

#[test]
fn files_of_version_2_open_whole() {
    let home = home();
    let mut window = open_samples(home.path(), "v2");
    window.see("r8c3 2 cells").see("marks 1 2 5● 6▲ 8 9").see("7?").see("²³  ■");
    window.send(CTRL_R).see("marks 1 2 5● 6▲ 9").send(")").see("Back at the");
    assert!(!window.text().contains("7?"));
    window.quit();
}

#[test]
fn the_variants_and_the_other_games_of_guess_of_version_2_open_whole() {
    let home = home();
    let mut window = open_samples(home.path(), "v2-other-rules");
    window.see("6×6 jigsaw").see("With 1 region").send("\t").see("660 of 4536");
    window.send("t").see("Mastermind · you").see("medium duel").see("killer · medium");
    window.send("\r").see("Sum 7").quit();
}

#[test]
fn the_dailies_and_the_collection_of_version_2_open_whole() {
    let home = home();
    let mut window = open_samples(home.path(), "v2");
    window.see("r8c3").send("t").see("book.json").see("1 of 3 solved").see("Daily 2025-01-06");
    assert!(!window.text().contains("cannot"));
    window
        .send(&format!("{}\r", UP.repeat(9)))
        .see("Choose a puzzle")
        .see("1  easy")
        .see("✓ 00:00");
    window.send("\r").see("book.json · 2 of 3").quit();
}

#[test]
fn a_changed_setting_reaches_the_terminal_at_once_and_the_next_start() {
    let has_mouse = |window: &Window| {
        window.emulator.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    };
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "--daily", "2025-01-06"]);
    window.see("Daily · Mon 2025-01-06").see("easy").until("the mouse", has_mouse);
    window.send(&format!("\x0f{}\x1b[D", DOWN.repeat(4)));
    window.until("no mouse", |window| !has_mouse(window)).quit();

    let mut window = Window::open(home.path(), &[]);
    assert!(!has_mouse(window.see("Daily · Mon 2025-01-06")));
    window.quit();
}

/// Starts on a copy of the samples of one version.
fn open_samples(home: &Path, version: &str) -> Window {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves").join(version);
    std::process::Command::new("cp").arg("-R").args([&samples, home]).status().unwrap();
    let mut program = command(home, BINARY, &[]);
    program.env("XDG_DATA_HOME", home.join(version).join("data"));
    program.env("XDG_STATE_HOME", home.join(version).join("state"));
    Window::run(program, 80, 24)
}

/// The samples were written by the release that introduced their version. Never regenerate them.
#[test]
fn files_of_version_1_open_whole() {
    let home = home();
    let mut window = open_samples(home.path(), "v1");
    window.see("4×4 · easy").see("marks 4").send(CTRL_R).see("Given up").see("Hints").send("uuuu");
    window.see("marks 2").send("uuu").send("u").see("Nothing to undo").see("marks 2");

    window.send("\t").see("Guess 4 of 15").see("1  1 4 0 3     3       1").see("4  0 1 5 2");
    window.send("u").see("I am assuming").send("uu").see("2  2 9 8 5     2       1");

    window.send("s\t").see("4×4 · easy                             3        1   00:00");
    window.send("\t").see("3 digits · computer").see("4 digits · you").send("\rt");
    window.see("2 clues typed").see("9×9 · medium").send(&DOWN.repeat(2)).see("at guess 2");
    assert!(!window.text().contains("cannot"));
    window.send(&format!("{UP}\r")).see("Your guess 2 of 9").see("5 6 7 8").see("-9-");
    window.send(CTRL_R).see("I would have needed").see("secret was 5831").quit();
}
