//! Terminals differ: in their colours, their characters, their keyboards and their screens.

use portable_pty::PtySize;

use super::window::{BINARY, command};
use super::*;

fn open_with(home: &Path, variables: &[(&str, &str)]) -> Window {
    let mut program = command(home, BINARY, &["sudoku", "big"]);
    for (name, value) in variables {
        program.env(name, value);
    }
    let mut window = Window::run(program, 80, 24);
    window.see("medium").see("help");
    window
}

fn has_sent(window: &Window, sequence: &str) -> bool {
    String::from_utf8_lossy(&window.output).contains(sequence)
}

#[test]
fn a_terminal_with_256_colours_gets_them_however_it_says_so() {
    /// The dark theme's background, which the sixteen colours lack.
    const OF_MANY: &str = "48;5;234";
    let cases = [
        ("NO_COLOR", "", true),
        ("FORCE_COLOR", "1", true),
        ("TERM", "xterm-kitty", true),
        ("TERM", "alacritty", true),
        ("TERM", "foot", true),
        ("TERM", "xterm-ghostty", true),
        ("TERM", "xterm", false),
    ];
    for (name, value, has_many) in cases {
        let home = home();
        let mut window = open_with(home.path(), &[(name, value)]);
        assert_eq!(has_sent(&window, OF_MANY), has_many, "{name}={value}");
        window.quit();
    }
}

#[test]
fn a_terminal_without_the_signs_gets_ascii_unless_the_settings_say_otherwise() {
    let cases = [
        (&[("LANG", "de_DE.ISO-8859-1")][..], "", true),
        (&[("LANG", "C"), ("LC_CTYPE", "en_GB.utf8")], "", false),
        (&[("LANG", "C.UTF-8"), ("TERM", "linux")], "", true),
        (&[("LANG", "C.UTF-8"), ("TERM", "linux-16color")], "", true),
        (&[("LANG", "C")], "ascii = false", false),
    ];
    for (variables, settings, is_ascii) in cases {
        let home = home();
        write_settings(home.path(), settings);
        let mut window = open_with(home.path(), variables);
        assert_eq!(window.output.is_ascii(), is_ascii, "{variables:?}");
        window.quit();
    }
}

#[test]
fn commands_work_on_a_russian_or_a_greek_layout_and_a_bound_letter_keeps_its_job() {
    let home = home();
    write_settings(home.path(), "keys.pause = 'ф'");
    let mut window = open_with(home.path(), &[]);
    window.send("г").see("Nothing to undo").send("ς").see("marks 1 2 3").send("ф").see("Paused");
    window.send(CTRL_C).see_clean_exit();
}

#[test]
fn only_clicks_and_drags_are_asked_for_and_no_keyboard_protocol() {
    let home = home();
    let mut window = open_with(home.path(), &[]);
    let screen = window.emulator.screen();
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::ButtonMotion);
    assert_eq!(screen.mouse_protocol_encoding(), vt100::MouseProtocolEncoding::Sgr);
    assert!(!has_sent(&window, "?1003h") && !has_sent(&window, "\x1b[>"));
    window.quit();
}

#[test]
fn the_screen_is_cleared_in_case_there_is_no_alternate_one_and_the_query_ends_in_a_bell() {
    let home = home();
    let mut window = open_with(home.path(), &[]);
    assert!(has_sent(&window, "\x1b[2J") && has_sent(&window, "\x1b]11;?\x07"));
    window.quit();
}

#[test]
fn the_keypad_is_set_to_type_digits() {
    let home = home();
    let mut window = open_with(home.path(), &[]);
    assert!(has_sent(&window, "\x1b>"));
    window.quit();
}

#[test]
fn azerty_s_top_row_gives_digits_wherever_its_key_is_no_command() {
    let home = home();
    write_settings(home.path(), "layout = 'azerty'");
    let mut window = open_with(home.path(), &[]);
    window.send(" &éè_ç").see("marks 1 2 7 8 9").send("(").see("Checkpoint set").quit();
    let mut window = Window::open(home.path(), &["guess", "--guesser", "me"]);
    window.see("Your guess").send("\"'(-\r").see("3 4 5 6").send("à&éç\r").see("0 1 2 9").quit();
}

#[test]
fn during_a_paste_that_never_ends_a_signal_still_ends_the_program_with_the_game_saved() {
    let home = home();
    let mut window = open_with(home.path(), &[]);
    window
        .send(".3")
        .see("marks 3")
        .send("\x1b[200~..1.4")
        .signal(Signal::SIGTERM)
        .see_clean_exit();
    Window::open(home.path(), &[]).see("marks 3").quit();
}

#[test]
fn a_resize_is_seen_after_a_key_that_is_not_known() {
    const KEYPAD_CENTRE: &str = "\x1b[E";
    let home = home();
    let mut window = Window::open(home.path(), &["guess"]);
    window.see("Think").send(KEYPAD_CENTRE);
    window.pty.resize(PtySize { rows: 4, cols: 24, ..PtySize::default() }).unwrap();
    window.see("too small").quit();
}

#[test]
fn the_exit_message_escapes_the_path_that_it_names() {
    let home = home();
    let not_a_folder = home.path().join("a\x1b[31mb");
    fs::write(&not_a_folder, "").unwrap();
    let mut window = open_with(home.path(), &[("XDG_DATA_HOME", not_a_folder.to_str().unwrap())]);
    window.send("q").see("the game was not saved").see("lock)");
    assert!(!has_sent(&window, "a\x1b[31mb"));
}

#[test]
fn with_the_puzzle_on_standard_input_the_keys_come_from_the_terminal() {
    let home = home();
    let script = "echo ..1.4......2.3.. | \"$0\" sudoku -";
    let mut window = Window::run(command(home.path(), "sh", &["-c", script, BINARY]), 80, 24);
    window.see("4×4").send(".3").see("marks 3").quit();
}
