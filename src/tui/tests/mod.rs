//! What the screens and dialogs look like, at the usual size and at awkward ones.

mod board;
mod first_sight;
mod mouse;
mod picture;
mod terminals;

use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Modifier;

use self::picture::Picture;
use crate::config::Theme;
use crate::config::{Background, Colours, Command, Key, Keymap};
use crate::formats::{ReadOptions, read};
use crate::guess::{Guesser, Rules, Setup, Strength};
use crate::seeded;
use crate::session::Tab;
use crate::session::{Category, Outcome, Statistics, Tally};
use crate::sudoku::{Cell, Lesson, Level, Recipe, Shape, Variant, Variants};
use crate::tui::app::testing::Rig;
use crate::tui::app::{Action, Start};
use crate::tui::request::{Report, Request};
use crate::tui::widgets::Gesture;

/// The text of the screen at 80×24.
fn usual(rig: &mut Rig) -> String {
    Picture::of(rig, 80, 24).text()
}

/// Clicks on the first place where `text` stands.
fn click(rig: &mut Rig, text: &str) {
    let picture = Picture::of(rig, 80, 24);
    let position = picture.find(text).unwrap();
    rig.act(Action::Click(picture.drawn.target_at(position).unwrap()));
}

fn blank_25() -> Rig {
    Rig::sudoku(&".".repeat(625))
}

#[test]
fn sudoku_screens() {
    insta::assert_snapshot!("sudoku", usual(Rig::sudoku("big").press("4")));
    insta::assert_snapshot!("sudoku_hint", usual(Rig::sudoku("big").press("h h")));
    insta::assert_snapshot!("sudoku_marks", usual(Rig::sudoku("big").press("w")));
    let tools = "w ' 1 ' 2 # 1 right @ 3 2 ( right 2 / 9 down shift+right shift+right .";
    insta::assert_snapshot!("sudoku_tools", usual(Rig::sudoku("big").press(tools)));
    insta::assert_snapshot!("sudoku_paused", usual(Rig::sudoku("small").press("z")));
    insta::assert_snapshot!("sudoku_solved", usual(Rig::sudoku("small").press(&"h ".repeat(36))));
    insta::assert_snapshot!("sudoku_given_up", usual(Rig::sudoku("small").press("x enter")));
    insta::assert_snapshot!("sudoku_16", usual(&mut Rig::sudoku("giant")));
    insta::assert_snapshot!("sudoku_25", usual(&mut blank_25()));
    insta::assert_snapshot!(
        "sudoku_large",
        Picture::of(Rig::sudoku("big").press("w"), 120, 40).text()
    );
    insta::assert_snapshot!("sudoku_pencil", usual(Rig::sudoku("big").press("space")));
    insta::assert_snapshot!("sudoku_narrow", Picture::of(&mut Rig::sudoku("big"), 40, 20).text());
}

fn variant(variant: Variant) -> Rig {
    Rig::new(
        Start::Generate(Recipe { variant: Some(variant), level: Level::Hard, ..Recipe::default() }),
        "",
    )
}

#[test]
fn variant_screens() {
    for each in Variant::generated() {
        insta::assert_snapshot!(each.name(), usual(&mut variant(each)));
    }
    let mut killer = variant(Variant::Killer);
    assert!(usual(killer.press("ctrl+a")).contains("sum 405"));
    insta::assert_snapshot!("killer_marks", usual(killer.press("esc w * 1 2 8")));
}

#[test]
fn a_guess_that_is_best_only_by_estimate_is_marked_so() {
    let rules = Rules::default().with_repeats(true);
    let mut rig =
        Rig::new(Start::Guess(Setup { rules, guesser: Guesser::Me, ..Setup::default() }), "");
    let text = usual(rig.press("1 2 3 4 enter x enter"));
    assert!(text.contains("best") && text.contains("~0.00"), "{text}");
}

#[test]
fn course_screens() {
    let mut rig = Rig::new(Start::Learn("xy-chain".parse().ok()), "");
    insta::assert_snapshot!("lesson", usual(&mut rig));
    insta::assert_snapshot!("lesson_chain", usual(rig.press("enter enter enter")));
    insta::assert_snapshot!("drill", usual(rig.press("n")));
    insta::assert_snapshot!("course", usual(rig.press("esc")));
}

#[test]
fn guess_screens() {
    let mut rig = Rig::guess(Guesser::Computer);
    insta::assert_snapshot!("guess_welcome", usual(&mut rig));
    insta::assert_snapshot!("guess_turn", usual(rig.press("enter 0 enter 2 enter")));
    insta::assert_snapshot!("guess_conflict", usual(rig.press("up 0 enter")));
    insta::assert_snapshot!("guess_won", usual(rig.press("4 enter 4 enter")));
    let mut rig = Rig::guess(Guesser::Me);
    insta::assert_snapshot!("your_turn", usual(rig.press("1 2 3 4 enter space 9 space 5 6 h")));
    insta::assert_snapshot!("your_review", usual(rig.press("7 8 enter x enter")));
    let mut rig = Rig::guess(Guesser::Both(Strength::Medium));
    insta::assert_snapshot!(
        "duel",
        usual(rig.press("enter 1 2 3 4 enter 2 1 enter 5 6 7 8 enter"))
    );
    let mut rig = mastermind();
    let picture =
        Picture::of(rig.press("1 1 2 2 enter 3 3 4 4 enter space 3 down 1 space 5"), 120, 32);
    insta::assert_snapshot!("mastermind_large", picture.text());
}

fn mastermind() -> Rig {
    let setup = Setup { rules: Rules::MASTERMIND, guesser: Guesser::Me, ..Setup::default() };
    Rig::new(Start::Guess(setup), "")
}

#[test]
fn the_shelf_shows_a_duel_s_history_and_that_it_is_open_elsewhere() {
    let mut rig = Rig::guess(Guesser::Both(Strength::Medium));
    rig.press("enter 1 2 3 4 enter 2 1 enter 5 6 7 8 enter");
    let is_save = |request: &&Request| matches!(request, Request::Save(_));
    let Some(Request::Save(play)) = rig.requests.iter().rfind(is_save) else { panic!("no save") };
    let mut games = vec![crate::store::shelved(play, Duration::from_secs(90)); 9];
    games[0].is_open_elsewhere = true;
    games[1].title = "A collection with a long name, no. 12".to_owned();
    rig.press("t").act(Action::Stored(Report::Shelf(games, Vec::new(), Vec::new())));
    insta::assert_snapshot!("shelf_duel", usual(rig.press("x")));
    assert!(!usual(&mut rig).contains("backspace delete"));
    assert!(usual(rig.press("down x")).contains("A duel stays here"));
}

#[test]
fn dialogs() {
    insta::assert_snapshot!("welcome", usual(&mut Rig::new(Start::Resume, "")));
    insta::assert_snapshot!(
        "choose",
        usual(&mut Rig::sudoku("..1.4......2.3..\n.214412314322341"))
    );
    let mut rig = Rig::sudoku("big");
    insta::assert_snapshot!("help", usual(rig.press("?")));
    insta::assert_snapshot!("help_narrowed", usual(rig.press("m a r k")));
    insta::assert_snapshot!("help_rules", usual(rig.press("?")));
    insta::assert_snapshot!("new_game", usual(rig.press("esc n")));
    insta::assert_snapshot!("give_up", usual(rig.press("esc x")));

    let Some(Request::Save(play)) = rig.requests.first() else { panic!("nothing was saved") };
    let shelved = crate::store::shelved(play, Duration::from_secs(7300));
    rig.press("esc t").act(Action::Stored(Report::Shelf(vec![shelved], Vec::new(), Vec::new())));
    insta::assert_snapshot!("shelf", usual(&mut rig));

    let mut statistics = Statistics::default();
    for (score, assisted) in [(5, false), (6, false), (5, false), (4, true)] {
        let solved = Outcome::Solved { seconds: 61 * score, assisted };
        let guessed = Outcome::Guessed { guesses: score, assisted };
        statistics.add(Tally {
            category: Category::Sudoku(Variants::default(), Shape::CLASSIC, Some(Level::Easy)),
            outcome: Some(solved),
            origin: None,
        });
        statistics.add(Tally {
            category: Category::Guess(Guesser::Me, Rules::default()),
            outcome: Some(guessed),
            origin: None,
        });
    }
    rig.press("esc s").act(Action::Stored(Report::Statistics(statistics)));
    insta::assert_snapshot!("statistics", usual(&mut rig));
}

#[test]
fn daily_screens() {
    let home = tempfile::TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), Start::Continue(Tab::Sudoku));
    rig.press("ctrl+d left enter").solve().press("enter left left enter x y");
    rig.press("ctrl+d left left left enter h h h n up right right");
    insta::assert_snapshot!("new_daily", usual(&mut rig));
    insta::assert_snapshot!("daily_solved", usual(rig.press("enter").solve()));
    insta::assert_snapshot!("calendar", usual(rig.press("enter")));
    assert!(usual(rig.press("esc t")).contains("Daily 2026-12-22"));
    rig.app.settings.ascii = true;
    insta::assert_snapshot!("calendar_small", Picture::of(rig.press("ctrl+d"), 50, 16).text());
}

#[test]
fn a_copied_result_is_shown_whole_with_nothing_beside_it() {
    let home = tempfile::TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), Start::Continue(Tab::Guess));
    rig.press("ctrl+d enter 1 2 3 4 enter").press(&"1 2 3 4 enter enter ".repeat(8));
    let text = usual(rig.press("y"));
    let shown: Vec<&str> = text.lines().map(str::trim_end).collect();
    assert!(rig.clipboard.lines().count() == 11 && shown.join("\n").contains(&rig.clipboard));
}

#[test]
fn a_copied_puzzle_that_is_too_wide_is_shown_row_by_row() {
    let mut rig = Rig::sudoku("big");
    let text = usual(rig.press("y"));
    let rows: Vec<&str> = text.lines().map(str::trim_end).filter(|line| line.len() == 9).collect();
    assert_eq!(rows.concat(), rig.clipboard);
}

#[test]
fn guess_tells_of_a_restart_and_of_a_secret_that_is_no_longer_checked() {
    let home = tempfile::TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), Start::Continue(Tab::Guess));
    let text = usual(rig.press("1 4 0 3 enter 4 4 enter r"));
    assert!(text.contains("Restarted") && text.contains("u takes it back"), "{text}");
    let text = usual(&mut Rig::at_home(home.path(), Start::Resume));
    assert!(text.contains("no longer checked") && text.contains("v type it again"), "{text}");
}

#[test]
fn collection_screens() {
    let home = tempfile::TempDir::new().unwrap();
    let book = ".214412314322341\n3.14412314322341\n..1.4......2.3..\n32.4412314322341";
    let mut rig = Rig::at_home(home.path(), Rig::opening(book));
    insta::assert_snapshot!("collection_solved", usual(rig.press("enter").solve()));
    insta::assert_snapshot!("collection", usual(rig.press("enter x y enter 3 ctrl+p")));
    insta::assert_snapshot!("shelf_collection", usual(rig.press("esc t")));
}

#[test]
fn styles_of_screens_and_dialogs() {
    let styled = |rig: &mut Rig, colours: Colours, background: Background| {
        let theme = Theme::new(rig.app.settings.theme, colours, Some(background));
        Picture::in_theme(rig, &theme, 80, 24).styled_text()
    };
    // An entry, two marks and a hint's first step, with the cursor moved off the hint's cell.
    let mut sudoku = Rig::sudoku("big");
    sudoku.press("h h h down down left space 1 2 space h h up");
    insta::assert_snapshot!("styled_dark", styled(&mut sudoku, Colours::Many, Background::Dark));
    insta::assert_snapshot!(
        "styled_no_colour",
        styled(&mut sudoku, Colours::None, Background::Dark)
    );
    insta::assert_snapshot!(
        "styled_light_dialog",
        styled(sudoku.press("n left left"), Colours::Many, Background::Light)
    );
    let mut guess = Rig::guess(Guesser::Computer);
    guess.press("enter 0 enter 2 enter");
    insta::assert_snapshot!("styled_guess", styled(&mut guess, Colours::Many, Background::Dark));
}

#[test]
fn review_screens() {
    let home = tempfile::TempDir::new().unwrap();
    let puzzle =
        "..59....6.46.15.....74.65..7125.43..384..9.5.569.3....278.4...5493652817651897234";
    let mut rig = Rig::at_home(home.path(), Rig::opening(puzzle));
    insta::assert_snapshot!("steps", usual(rig.press("ctrl+e")));
    rig.press("esc : 1 1 1");
    for _ in 0..95 {
        rig.act(Action::Elapsed(Duration::from_secs(1)));
    }
    rig.press("u").solve().press("n enter");
    insta::assert_snapshot!("review", usual(rig.press("ctrl+f enter")));
    insta::assert_snapshot!("replay", usual(rig.press("right enter")));
    assert!(usual(rig.press("esc")).contains("[Stall 1]"));
}

#[test]
fn a_chain_is_drawn_where_cells_have_room_for_it() {
    let puzzle =
        "9.1742.38..493....3.76.89..5124793866485231797931862....589.463..63.4.9243926.8..";
    let has_dots = |text: &str| text.contains(|sign| ('⠁'..='⣿').contains(&sign));
    for (width, height, is_roomy) in [(80, 24, false), (130, 45, true)] {
        let mut rig = Rig::sudoku(puzzle);
        let viewport = Picture::of(&mut rig, width, height).drawn.viewport;
        rig.act(Action::Drawn(viewport));
        let text = Picture::of(rig.press("h h"), width, height).text();
        assert_eq!([has_dots(&text), !text.contains("page 1/")], [is_roomy; 2], "{text}");
    }
}

#[test]
fn a_weak_guess_is_charted_beside_the_better_one() {
    let mut rig = Rig::guess(Guesser::Me);
    rig.press("1 2 3 4 enter 4 3 2 1 enter x enter");
    insta::assert_snapshot!("splits", usual(rig.press("h")));
}
