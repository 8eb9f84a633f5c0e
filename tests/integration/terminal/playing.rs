//! Whole games, played by what is on the screen.

use deduce::guess::Code;

use super::*;

#[test]
fn a_newcomer_is_welcomed_and_plays_guess_to_its_end() {
    let home = home();
    let secret: Code = "2468".parse().unwrap();
    let mut window = Window::open(home.path(), &[]);
    window.see("Two games of deduction").send("\r").see("Think of a number").send("\r");
    for turn in 1..=7 {
        let screen = window.see(&format!("Guess {turn} of 15")).text();
        // The guess stands on cards, in the first line that has their sides.
        let cards = screen.lines().find(|line| line.contains('│')).unwrap();
        let guess: String = cards[..cards.rfind('│').unwrap()].matches(char::is_numeric).collect();
        let feedback = secret.score(guess.parse().unwrap());
        window.send(&format!("{}\r", RIGHT.repeat(feedback.correct())));
        if feedback.correct() > 0 {
            window.send(&format!("{}\r", feedback.exact()));
        }
        if feedback.exact() == 4 {
            break;
        }
    }
    window.see("Congratulations").see("2468").send("s").see("4 digits · computer").quit();
}

#[test]
fn a_sudoku_is_played_to_its_end_and_counted() {
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "small"]);
    window.see("4×4").send("1").see("1 is already in row 1").see("!1");
    for row in ["3214", "4123", "1432", "2341"] {
        for value in row.chars() {
            window.send(&format!("{value}{RIGHT}"));
        }
        window.send(DOWN);
    }
    window.see("Solved").see("hidden single").send("s").see("Median").see("4×4 · easy").quit();
    assert_eq!(data_files(home.path(), "results").len(), 1);
}

#[test]
fn hints_alone_solve_a_generated_puzzle() {
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "--size", "6", "--seed", "3"]);
    window.see("6×6 · easy").see("Left").send("h").see("*");
    while !window.text().contains("Solved") {
        window.send("h").see("place it").send("h");
        window
            .until("the value", |window| !window.text().contains("place it"))
            .see("6×6")
            .send("h");
        window.until("a hint", |window| {
            window.text().contains("explain") || window.text().contains("Solved")
        });
    }
    window.quit();
}

#[test]
fn a_paste_is_an_offer_whether_or_not_the_terminal_brackets_it() {
    let puzzle = include_str!("../../../assets/boards/big.txt").trim().replace('.', "0");
    for paste in [format!("\x1b[200~{puzzle}\x1b[201~"), puzzle] {
        let home = home();
        let mut window = Window::open(home.path(), &["sudoku", "small"]);
        window.see("4×4").send(&paste).see("Open this puzzle?").send(ESC).see("4×4");
        window.send("u").see("Nothing to undo").quit();
    }
}

#[test]
fn the_puzzle_is_copied_with_osc_52() {
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "small"]);
    window.see("4×4").send("y").see("Copied");
    // The puzzle's line form, in Base64.
    assert!(String::from_utf8_lossy(&window.output).contains("\x1b]52;c;Li4xLjQuLi4uLi4yLjMuLg=="));
}

#[test]
fn a_click_switches_tabs_unless_the_mouse_is_off() {
    let home = home();
    let mut window = Window::open(home.path(), &["sudoku", "small"]);
    // The left button goes down and up in column 15 of line 1.
    let click_on_guess_tab = "\x1b[<0;15;1M\x1b[<0;15;1m";
    window.see("4×4").send(click_on_guess_tab).see("Think of a number").quit();
    write_settings(home.path(), "mouse = false");
    let mut window = Window::open(home.path(), &[]);
    let mode = window.see("Think of a number").emulator.screen().mouse_protocol_mode();
    assert_eq!(mode, vt100::MouseProtocolMode::None);
}

#[test]
fn a_bad_setting_is_named_with_its_line_and_the_others_apply() {
    let home = home();
    write_settings(home.path(), "ascii = true\nhide_clock = true\ntheme = 'pink'\n");
    let screen = Window::open(home.path(), &["sudoku", "big"]).see("line 3").see("9x9").text();
    assert!(screen.is_ascii() && !screen.contains("00:0"), "{screen}");
}

#[test]
fn a_faulty_puzzle_opens_with_a_notice() {
    let cases = [
        ("11..............", "1 at r1c1 and r1c2"),
        ("1...............", "multiple solutions"),
        ("12.....3......4.", "no solution"),
    ];
    for (puzzle, notice) in cases {
        let home = home();
        let mut window =
            Window::run(window::command(home.path(), window::BINARY, &["sudoku", puzzle]), 100, 24);
        // The notice wraps beside the board, so its words are looked for one by one.
        window.until(notice, |window| {
            let words = window.text().replace(|sign: char| !sign.is_ascii(), " ");
            notice.split(' ').all(|word| words.contains(word))
        });
        window.send("h").see("*").quit();
    }
}

#[test]
fn a_lesson_that_was_read_is_remembered_by_the_next_run() {
    let home = home();
    let mut window = Window::open(home.path(), &["learn", "pointing"]);
    window.see("Look for").send("\r\r\r").see("Drill 0/3").send("x").see("Here it is").quit();
    Window::open(home.path(), &["learn"])
        .see("2. Pencil marks")
        .send("\r")
        .see("hard     read")
        .quit();
}
