//! A board that we have drawn, in the line dialog or on the full screen, reads back from a copy.

use super::variant_samples::{jigsaw, killer, with};
use super::*;
use crate::sudoku::Cell;

#[test]
fn the_text_board_reads_back_among_prompts_and_with_a_hint() {
    for board in [4, 6, 9, 12, 16, 25, 36, 49, 64].map(|side| proper(side, 0)) {
        let starred = board.text_with_star(board.empty_cells().next());
        assert_all_read([board.text(), starred.clone()], &[&board]);
        let dialog = format!(
            "Welcome! Type ? for help.\n{}> h\nHint: (0, 1)\n{starred}> 0 0 77\nError: no such value\n> {}> q\n",
            board.text(),
            board.text()
        );
        assert_all_read([dialog], &[&board; 3]);
        let empty = Board::empty(board.shape());
        assert_all_read([empty.text()], &[&empty]);
    }
}

#[test]
fn a_board_copied_from_the_full_screen_reads_without_its_panel() {
    let screen = "  deduce    Guess   [Sudoku]

     1   2   3   4   5   6   7   8   9
   ┏━━━┯━━━┯━━━┳━━━┯━━━┯━━━┳━━━┯━━━┯━━━┓   9×9 · medium              04:12
 1 ┃   │   │   ┃   │   │   ┃   │   │   ┃
   ┠───┼───┼───╂───┼───┼───╂───┼───┼───┨   Left   1 2 3 4 5 6 7 8 9
 2 ┃ 4 │   │   ┃ 7 │ 8 │ 9 ┃   │   │   ┃          7 6 7 7 6 6 5 5 6
   ┠───┼───┼───╂───┼───┼───╂───┼───┼───┨
 3 ┃ 7 │[8]│   ┃   │   │   ┃   │ 5 │ 6 ┃   Hint · hidden single
   ┣━━━┿━━━┿━━━╋━━━┿━━━┿━━━╋━━━┿━━━┿━━━┫   The 8s in rows 4 and 6 and in
 4 ┃   │ 2 │   ┃ 3 │ 6 │   ┃ 8 │   │   ┃   column 5 leave one place for 8
   ┠───┼───┼───╂───┼───┼───╂───┼───┼───┨   in the middle box: r5c4.
 5 ┃   │   │ 5 ┃ * │   │ 7 ┃   │ 1 │   ┃
   ┠───┼───┼───╂───┼───┼───╂───┼───┼───┨   ╭───┬───╮
 6 ┃ 8 │   │   ┃ 2 │   │   ┃   │   │ 5 ┃   │ 1 │ 2 │
   ┣━━━┿━━━┿━━━╋━━━┿━━━┿━━━╋━━━┿━━━┿━━━┫   ╰───┴───╯
 7 ┃   │   │ 1 ┃ 6 │ 4 │   ┃ 9 │ 7 │   ┃
   ┠───┼───┼───╂───┼───┼───╂───┼───┼───┨
 8 ┃   │   │   ┃ 9 │   │   ┃   │   │   ┃
   ┠───┼───┼───╂───┼───┼───╂───┼───┼───┨
 9 ┃   │   │   ┃   │ 3 │   ┃   │   │ 2 ┃
   ┗━━━┷━━━┷━━━┻━━━┷━━━┷━━━┻━━━┷━━━┷━━━┛

  h place it   space pencil   u undo   r restart   n new   tab guess   ? help
";
    let ascii = screen.replace(['┃', '│'], "|").replace(['━', '─'], "-");
    let ascii = ascii.replace(|sign| ('\u{2500}'..'\u{2580}').contains(&sign), "+");
    let from_corner = screen[screen.find('┏').unwrap()..].to_owned();
    assert_all_read([screen.to_owned(), ascii, from_corner], &[&big()]);

    let scrolled: Vec<&str> = screen.lines().filter(|line| !line.starts_with(" 9")).collect();
    assert_eq!(
        records(scrolled.join("\n")),
        [
            "line 3: this drawn board is cut off, or shows pencil marks that cannot be told from values"
        ]
    );
}

#[test]
fn tall_cells_read_unless_they_show_pencil_marks() {
    let screen = "  ┏━━1━━┯━━2━━┳━━3━━┯━━4━━┓  4×4 · easy   00:00
1 ┃     │  *  ┃ !1  │     ┃
  ┃     │     ┃     │     ┃  ──────────────────
2 ┃ *4  │     ┃     │     ┃  Left to place
  ┃     │     ┃     │     ┃  1 2 3 4
  ┣━━━━━┿━━━━━╋━━━━━┿━━━━━┫
3 ┃     │     ┃     │  2  ┃
  ┃     │     ┃     │     ┃
4 ┃     │  3  ┃     │     ┃
  ┃     │     ┃     │     ┃
  ┗━━━━━┷━━━━━┻━━━━━┷━━━━━┛
";
    let ascii = screen.replace('┃', "|").replace('│', ":").replace(['━', '─'], "=");
    let ascii = ascii.replace(|sign| ('\u{2500}'..'\u{2580}').contains(&sign), "+");
    assert_all_read([screen.to_owned(), ascii], &[&bundled("small").unwrap()]);
    let cause = "is cut off, or shows pencil marks that cannot be told from values";
    assert_refused(&screen.replacen("\n  ┃     ", "\n  ┃  3  ", 1), cause);
    assert_refused(&screen.replacen("3 ┃     ", "3 ┃ ·1  ", 1), cause);
    // A wrong mark that stands alone looks like a value, but leaves no solution.
    assert_refused(&screen.replacen("3 ┃     ", "3 ┃3    ", 1), "a mark or a wrong entry");
}

#[test]
fn a_killer_or_a_jigsaw_reads_back_from_its_walls() {
    let upright = with(&sample(6, 0), "regions=112233112233112233445566445566445566");
    let both = with(&jigsaw(), &killer().to_string()[81..]);
    let solved = solution(&big());
    let sum =
        |cells: [Cell; 2]| cells.map(|cell| solved.get(cell).unwrap().get()).iter().sum::<u8>();
    let apart =
        with(&big(), &format!("cages={}:r1c1+r9c8", sum([Cell::new(0, 0), Cell::new(8, 7)])));
    for board in [jigsaw(), killer(), upright, both, apart] {
        let texts =
            [board.text(), board.spaced_text(), board.text_with_star(board.empty_cells().next())];
        assert_all_read(texts.iter().map(|text| format!("Monday\n{text}")), &[&board]);
        assert_all_read(
            ["", "\n"].map(|gap| format!("{}{gap}", board.text()).repeat(2)),
            &[&board; 2],
        );
    }
}

#[test]
fn a_jigsaw_is_read_from_walls_of_any_kind() {
    let cornered = "\
.-----------.---.
| 1   .   . | . |
|   .-------:   |
| . | .   . | . |
:---:       |   |
| . | .   3 | . |
|   '-------:   |
| .   2   . | . |
'-----------'---'
";
    let bare = " --- --- --- ---
| 1         |   |
     --- ---
|   |       |   |
 ---
|   |     3 |   |
     --- ---
|     2     |   |
 --- --- --- ---
";
    let board: Board = "1.........3..2.. regions=1112133243324442".parse().unwrap();
    assert_all_read([cornered, bare].map(String::from), &[&board]);
    assert_refused(
        &cornered.replacen("| . | .   . |", "| .   .   . |", 1),
        "the region at r1c1 has 8 cells",
    );
}
