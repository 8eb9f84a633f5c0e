//! Living in a terminal: leaving it as it was found, signals, sizes and colours.

use std::process::{Command, Stdio};

use portable_pty::PtySize;

use super::window::{BINARY, command};
use super::*;

#[test]
fn quitting_ctrl_c_and_sigterm_restore_the_terminal() {
    let home = home();
    let open = || Window::open(home.path(), &["sudoku", "big"]);
    open().see("9×9").quit();
    open().see("9×9").send("n").see("New sudoku").send("\x03").see_clean_exit();
    open().see("9×9").signal(Signal::SIGTERM).see_clean_exit();
}

#[test]
fn ctrl_z_suspends_under_a_shell_and_fg_resumes() {
    let home = home();
    let mut window = Window::run(command(home.path(), "bash", &["--norc", "--noediting"]), 80, 24);
    window.send(&format!("{BINARY} sudoku small\n")).see("4×4").send("3\x1a").see("Stopped");
    window.see_restored().send("fg; exit\n").see("4×4").send("uu").see("Nothing to undo").quit();
}

#[test]
fn closing_the_terminal_ends_the_process_and_saves_the_game() {
    use std::io::{Read, Write};
    let home = home();
    let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child =
        pair.slave.spawn_command(command(home.path(), BINARY, &["sudoku", "small"])).unwrap();
    let (mut screen, mut keyboard) =
        (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
    let mut wait_for = |text: &str| {
        let mut output = Vec::new();
        while !String::from_utf8_lossy(&output).contains(text) {
            let mut byte = [0];
            screen.read_exact(&mut byte).unwrap();
            output.extend(byte);
        }
    };
    wait_for("Left");
    keyboard.write_all(b"3y").unwrap();
    wait_for("Copied");
    drop((pair, screen, keyboard));
    assert!(child.wait().unwrap().success());
    Window::open(home.path(), &[])
        .see("4×4")
        .send("v")
        .see("No mistakes")
        .send("uu")
        .see("Nothing to undo");
    assert!(fs::read_to_string(&data_files(home.path(), "games")[0]).unwrap().contains("enter"));
}

#[test]
fn shrinking_to_one_cell_and_back_leaves_the_same_game() {
    let home = home();
    let mut window = Window::open(home.path(), &["guess"]);
    let before = window.see("Think").send("\r0\r").see("Guess 2 of 15").text();
    for (cols, rows, expected) in [(24, 4, "too small"), (1, 1, ""), (80, 24, before.as_str())] {
        window.emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        window.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let seen = window.output.len();
        window.until("a new frame", |it| it.output.len() > seen).see(expected);
    }
}

#[test]
fn a_long_burst_of_keys_does_not_stall() {
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "big"]);
    window.see("r1c1").send(&RIGHT.repeat(9 * 300 + 4)).send(DOWN).see("r2c5").quit();
}

#[test]
fn an_idle_game_redraws_only_its_clock() {
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "big"]);
    let seen = window.see("9×9 · ").see("00:01").output.len();
    let mut emulator = window::emulator(80, 24);
    emulator.process(&window.see("00:02").output[seen..]);
    assert_eq!(emulator.screen().contents().trim(), "2");
}

fn colours(window: &Window) -> Vec<vt100::Color> {
    let cells = (0..24).flat_map(|row| {
        (0..80).filter_map(move |column| window.emulator.screen().cell(row, column))
    });
    cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).collect()
}

#[test]
fn no_color_sends_no_colour() {
    let home = home();
    let mut plain = command(home.path(), BINARY, &["sudoku", "big"]);
    plain.env("NO_COLOR", "1");
    let mut window = Window::run(plain, 80, 24);
    assert!(
        colours(window.see("9×9").send("hh").see("place it"))
            .iter()
            .all(|&it| it == vt100::Color::Default)
    );
}

#[test]
fn a_late_word_of_a_light_background_changes_the_theme_and_makes_no_move() {
    const LIGHT_THEME_CLUE: vt100::Color = vt100::Color::Idx(232);
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "big"]);
    assert!(!colours(window.see("9×9")).contains(&LIGHT_THEME_CLUE));
    window
        .send("\x1b]11;rgb:ffff/ffff/ffff\x1b\\")
        .until("light", |it| colours(it).contains(&LIGHT_THEME_CLUE));
    window.send("u").see("Nothing to undo").quit();
}

#[test]
fn a_dumb_terminal_gets_the_line_dialogs_and_bare_deduce_says_so() {
    let home = home();
    let mut dumb = command(home.path(), BINARY, &["sudoku", "small"]);
    dumb.env("TERM", "dumb");
    let mut window = Window::run(dumb, 80, 24);
    assert!(!window.see("|  |1 |").see("> ").output.contains(&0x1b));

    let bare = Command::new(BINARY).stdin(Stdio::null()).output().unwrap();
    assert_eq!(
        (bare.status.code(), String::from_utf8_lossy(&bare.stderr).lines().count()),
        (Some(2), 1)
    );
}
