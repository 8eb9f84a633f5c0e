//! Input that is no key of ours: unknown chords, broken sequences and pastes without brackets.

use std::thread::sleep;
use std::time::Duration;

use super::*;

const LINK: &str = "https://example.org/sudoku/hard?run=12&size=9";

/// Asks for the help and closes it again, so that all before it has been dealt with.
fn settle(window: &mut Window) -> &mut Window {
    const F1: &str = "\x1bOP";
    window.send(F1).see("Help").send(ESC);
    window.until("no help", |window| window.is_between_frames() && !window.text().contains("Help"))
}

#[test]
fn a_key_that_means_nothing_makes_no_move() {
    let strays = [
        ("Super+6", "\x1b[54;9u"),
        ("Option+6", "§"),
        ("Option+z", "Ω"),
        ("Option+←", "\x1bb"),
        ("Option+→", "\x1bf"),
        ("Alt+h in xterm", "è"),
        ("Alt+w", "\x1bw"),
        ("Ctrl+Alt+w", "\x1b\x17"),
        ("Ctrl+]", "\x1d"),
        ("Ctrl+/", "\x1f"),
        ("&", "&"),
        ("_", "_"),
        ("Alt+Shift+→ in rxvt", "\x1b\x1b[c"),
    ];
    let home = home();
    // Every value is legal everywhere, so that no move is refused.
    let mut window = Window::open(home.path(), &["sudoku", &".".repeat(256)]);
    window.see("16×16");
    for (name, sent) in strays {
        settle(window.send(sent))
            .send("u")
            .until(name, |window| window.text().contains("Nothing to undo"));
    }

    // A sign is refused there as no number, which is the only change.
    window.send("\t").see("Think").send("\r").see("Guess 1 of 15");
    for (name, sent) in strays {
        let screen = settle(window.send(sent)).text();
        for unchanged in ["Guess 1 of 15", "◂ [0]", "Correct", "Still fit"] {
            assert!(screen.contains(unchanged), "{name}:\n{screen}");
        }
    }
    window.quit();
}

#[test]
fn the_late_tail_of_a_key_makes_no_move_and_an_arrow_still_moves() {
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", &".".repeat(256)]);
    window.see("r1c1");
    for milliseconds in [0, 5, 100] {
        window.send(ESC);
        sleep(Duration::from_millis(milliseconds));
        settle(window.send("[1;2C")).send("u").see("Nothing to undo");
    }
    window.send(":5,5,").see("r5c5").send(&format!("{ESC}{DOWN}")).see("r6c5").quit();
}

#[test]
fn a_link_without_brackets_is_a_paste_on_both_screens() {
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "big"]);
    window.see("9×9").send(".1").see("marks 1");
    for text in [LINK, &format!("{LINK}\r"), "hurry up, then"] {
        settle(window.send(text).see("That paste is not"));
    }
    window.see("marks 1").send(&format!("{LINK}{DOWN}")).see("r2c1");
    window.send("uu").see("Nothing to undo");

    let before = window.send("\t").see("Think").send("\r0\r").see("Guess 2 of 15").text();
    assert_eq!(settle(window.send(LINK).see("That paste is not")).text(), before);
    window.send("0010\r4000\r0002\r0300\r").see("Open this puzzle?").send(ESC);
    assert_eq!(window.see(&before).text(), before);
    window.quit();
}

#[test]
fn clues_that_come_at_once_are_typed_in_and_a_link_is_not() {
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "big"]);
    window.see("9×9").send("n").see("New sudoku").send(&format!("{UP}{RIGHT}\r")).see("r1c1");
    window.send(LINK).see("That paste is not").send("123456789........4").see("r3c1").quit();
}

#[test]
fn a_held_key_and_a_few_keys_at_once_are_typing() {
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "big"]);
    window.see("9×9").send(":r1c2.1.3").see("r1c2").see("marks 1 3");
    window.send(&"u".repeat(40)).see("Nothing to undo").quit();
}

#[test]
fn ctrl_c_quits_straight_after_esc_or_a_paste() {
    for before in [ESC, LINK] {
        let home = home();
        let mut window = Window::open(home.path(), &["sudoku", "big"]);
        window.see("9×9").send(&format!("{before}{CTRL_C}")).see_clean_exit();
    }
}
