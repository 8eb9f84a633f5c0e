//! The dailies, over a real store: continuing one, counting it once, midnight, and its result.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::config::Command;
use crate::guess::Scoring;

const THURSDAY: &str = "2026-12-24";
const FRIDAY: &str = "2026-12-25";
const SATURDAY: &str = "2026-12-26";

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn open(home: &TempDir, tab: Tab, date: &str) -> Rig {
    Rig::at_home(home.path(), Start::Daily(Daily { tab, day: day(date) }, None))
}

impl Rig {
    fn streak(&self) -> usize {
        self.app.statistics.as_ref().unwrap().dailies.streak(self.app.tab, self.app.today).current
    }

    fn games_played(&mut self) -> usize {
        let statistics = self.press("s esc").app.statistics.as_ref().unwrap();
        statistics.summaries.values().map(|summary| summary.played).sum()
    }

    /// Guesses `number`, which has no spaces.
    fn try_number(&mut self, number: &str) -> &mut Self {
        for digit in number.chars() {
            self.press(&digit.to_string());
        }
        self.press("enter")
    }
}

fn friday_s_secret() -> String {
    let mut game = day(FRIDAY).secret(Scoring::default());
    game.control(crate::guess::Control::GiveUp);
    game.programs_secret().unwrap().to_string()
}

#[test]
fn asking_for_a_daily_again_continues_it_or_shows_it_finished_and_it_counts_once() {
    let home = TempDir::new().unwrap();
    let mut rig = open(&home, Tab::Sudoku, FRIDAY);
    assert_eq!(
        (rig.grid().game().shape(), rig.grid().game().level),
        (Shape::CLASSIC, Some(Level::Hard))
    );
    let board = rig.press("h h h").grid().game().board().clone();
    assert!(rig.grid().game().is_touched());
    assert_eq!(rig.press("n enter").grid().play.daily(), None);

    let mut rig = open(&home, Tab::Sudoku, FRIDAY);
    assert_eq!(rig.grid().game().board(), &board);
    assert_eq!(rig.solve().streak(), 1);
    assert_eq!(rig.press("n enter").grid().play.daily(), None);

    let mut rig = open(&home, Tab::Sudoku, FRIDAY);
    assert!(rig.grid().game().is_solved());
    assert_eq!((rig.press("r").solve().streak(), rig.games_played()), (1, 1));
}

#[test]
fn a_daily_whose_game_is_gone_and_begun_again_counts_once() {
    let home = TempDir::new().unwrap();
    open(&home, Tab::Guess, FRIDAY).try_number("1234").press("x enter");
    fs::remove_dir_all(home.path().join("games")).unwrap();
    let mut rig = open(&home, Tab::Guess, FRIDAY);
    assert_eq!((rig.try_number(&friday_s_secret()).streak(), rig.games_played()), (0, 1));
    assert!(rig.press("y").clipboard.ends_with("not solved"), "{}", rig.clipboard);
}

#[test]
fn no_one_key_loses_a_daily() {
    let named = Command::ALL.iter().flat_map(|command| command.description().default_keys);
    let keys: Vec<Key> = named.copied().chain((' '..='~').map(Key::Char)).collect();
    // Monday's are the quickest to make. The secret has ten guesses, of which one is left.
    let nine_guesses = "0 1 2 enter".to_owned() + &" 0 1 2 enter enter".repeat(8);
    for (tab, moves) in [(Tab::Guess, ""), (Tab::Guess, &nine_guesses), (Tab::Sudoku, "h h h")] {
        let daily = Daily { tab, day: day("2026-12-21") };
        let mut rig = Rig::new(Start::Daily(daily, None), "");
        rig.act(Action::Stored(Report::Daily(daily, Ok(None))));
        let before = rig.press(moves).last_save().clone();
        for &key in &keys {
            let mut rig = Rig::new(Start::Daily(daily, None), "");
            rig.act(Action::Stored(Report::Daily(daily, Ok(Some(before.clone().into())))));
            // A key that is held down comes again and again.
            let times = if key == Key::Char('x') { 3 } else { 1 };
            for _ in 0..times {
                rig.act(Action::Key(key));
            }
            let after = rig.app.snapshot(tab).unwrap();
            assert_eq!((after.daily(), after.outcome), (Some(daily), None), "{key:?}");
        }
    }
}

/// What a player might try in order to start afresh. Each is followed by a relaunch.
const WAYS_BACK: [&str; 4] = ["r", "u u u u", "n enter t x y", "n enter t backspace y"];

#[test]
fn restarting_undoing_or_deleting_a_daily_secret_keeps_its_guesses_and_hints() {
    for keys in WAYS_BACK {
        let home = TempDir::new().unwrap();
        open(&home, Tab::Guess, FRIDAY)
            .try_number("1234")
            .try_number("5678")
            .press("h")
            .press(keys);
        let mut rig = open(&home, Tab::Guess, FRIDAY);
        let shared = &rig.try_number(&friday_s_secret()).press("u r y").clipboard;
        assert!(shared.contains("found at guess 3, with help"), "{keys}: {shared}");
        assert_eq!(rig.player().rows().len(), 3);
    }
}

#[test]
fn restarting_undoing_or_deleting_a_daily_sudoku_keeps_its_hints_and_time() {
    for keys in WAYS_BACK {
        let home = TempDir::new().unwrap();
        open(&home, Tab::Sudoku, FRIDAY).wait(60).press("h h h").press(keys);
        let mut rig = open(&home, Tab::Sudoku, FRIDAY);
        let shared = &rig.solve().press("y").clipboard;
        assert!(shared.contains("solved in 01:00, with help"), "{keys}: {shared}");
    }
}

#[test]
fn pasting_a_daily_s_own_puzzle_keeps_its_hints() {
    let home = TempDir::new().unwrap();
    let mut rig = open(&home, Tab::Sudoku, FRIDAY);
    let puzzle = rig.press("h esc").grid().game().puzzle().to_string();
    rig.act(Action::Paste(puzzle));
    assert_eq!(rig.press("enter").grid().play.daily(), None);
    assert!(open(&home, Tab::Sudoku, FRIDAY).grid().game().is_assisted());
}

#[test]
fn a_second_window_takes_up_the_first_one_s_guesses_and_its_win_reopens_won() {
    let home = TempDir::new().unwrap();
    let (mut first, mut second) =
        (open(&home, Tab::Guess, FRIDAY), open(&home, Tab::Guess, FRIDAY));
    first.try_number("1234");
    second.try_number(&friday_s_secret());
    assert_eq!(second.player().rows()[0].guess.to_string(), "1234");
    assert!(second.app.notices[0].contains("another window"));
    let shared = &second.try_number(&friday_s_secret()).press("y").clipboard;
    assert!(shared.contains("found at guess 2"), "{shared}");

    assert!(first.press("ctrl+d enter").app.is_at_finished_daily());
    let mut third = open(&home, Tab::Guess, FRIDAY);
    assert!(third.app.is_at_finished_daily() && third.games_played() == 1);
}

#[test]
fn an_idle_window_follows_a_daily_sudoku_with_its_hints() {
    let home = TempDir::new().unwrap();
    let (mut first, mut second) =
        (open(&home, Tab::Sudoku, FRIDAY), open(&home, Tab::Sudoku, FRIDAY));
    first.press("h h h");
    assert_eq!(second.wait(5).grid().game(), first.grid().game());
    assert!(second.solve().press("y").clipboard.contains("with help"));
    assert!(open(&home, Tab::Sudoku, FRIDAY).grid().game().is_solved());
}

#[test]
fn a_daily_that_was_won_under_another_name_reopens_won() {
    let home = TempDir::new().unwrap();
    let games = home.path().join("games");
    let own = games.join("daily-secret-2026-12-25.json");
    let mut rig = open(&home, Tab::Guess, FRIDAY);
    rig.try_number("1234");
    let unfinished = fs::read_to_string(&own).unwrap();
    fs::write(&own, "damaged").unwrap();
    rig.try_number(&friday_s_secret()).press("n enter");
    fs::write(&own, unfinished).unwrap();
    assert!(open(&home, Tab::Guess, FRIDAY).app.is_at_finished_daily());
}

#[test]
fn after_flying_west_a_begun_daily_is_in_the_calendar_and_the_streak() {
    let home = TempDir::new().unwrap();
    let mut rig = open(&home, Tab::Guess, FRIDAY);
    rig.try_number("1234").press("n enter").act(Action::Today(day(THURSDAY)));
    rig.press("ctrl+d right right enter");
    assert_eq!(rig.guess_screen().play.daily().unwrap().day, day(FRIDAY));
    assert_eq!(rig.try_number(&friday_s_secret()).streak(), 1);
    assert!(rig.press("y").clipboard.ends_with("Streak: 1 day"));
    let other_game = rig.press("esc ctrl+d right tab enter").grid().play.daily();
    assert_eq!(other_game.unwrap().day, day(THURSDAY));
}

#[test]
fn a_daily_opened_before_midnight_counts_and_the_next_is_offered_after_it() {
    let home = TempDir::new().unwrap();
    let mut rig = open(&home, Tab::Sudoku, FRIDAY);
    rig.act(Action::Today(day(SATURDAY)));
    assert_eq!(rig.solve().streak(), 1);
    rig.press("enter enter");
    assert_eq!(rig.grid().play.title.as_deref(), Some("Daily 2026-12-26"));
    assert_eq!(rig.solve().streak(), 2);
}

#[test]
fn the_calendar_plays_a_past_day_outside_the_streak_and_no_future_one() {
    let home = TempDir::new().unwrap();
    let mut rig = open(&home, Tab::Sudoku, FRIDAY);
    rig.solve().press("ctrl+d right down left enter");
    assert_eq!(rig.grid().play.daily().unwrap().day, day(THURSDAY));
    assert_eq!((rig.solve().streak(), rig.games_played()), (1, 2));
    assert!(!rig.press("y").clipboard.contains("Streak"));
}

#[test]
fn the_new_game_dialog_starts_either_daily_and_keeps_its_other_choices() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), Start::Continue(Tab::Guess));
    rig.press("n down right right right enter tab n up right right enter");
    assert_eq!(rig.guess_screen().play.daily(), Some(Daily { tab: Tab::Guess, day: day(FRIDAY) }));
    assert_eq!(rig.grid().play.daily(), Some(Daily { tab: Tab::Sudoku, day: day(FRIDAY) }));
    assert_eq!(rig.app.choices, Choices::default());
}

#[test]
fn a_copied_result_has_the_answers_and_no_guess() {
    let home = TempDir::new().unwrap();
    let mut rig = open(&home, Tab::Guess, FRIDAY);
    let secret = friday_s_secret();
    let swapped = [&secret[1..2], &secret[..1], &secret[2..]].concat();
    assert_eq!(rig.try_number(&swapped).press("y").clipboard, "");
    let expected = "deduce daily secret, Fri 2026-12-25\n4 digits, repeats, limit 9: found at guess 2\n\
        ●●○○\n●●●●\nStreak: 1 day";
    assert_eq!(rig.try_number(&secret).press("y").clipboard, expected);

    let mut rig = open(&home, Tab::Sudoku, FRIDAY);
    assert_eq!(rig.press("y").clipboard.len(), 81);
    let expected =
        "deduce daily sudoku, Fri 2026-12-25\nhard: solved in 01:05, with help\nStreak: 1 day";
    assert_eq!(rig.press("esc").wait(65).press("h esc").solve().press("y").clipboard, expected);
}

#[test]
fn a_daily_that_is_found_after_another_game_was_asked_for_is_dropped() {
    let daily = Daily { tab: Tab::Sudoku, day: day(FRIDAY) };
    let mut rig = Rig::new(Start::Daily(daily, None), "");
    rig.press("n enter").act(Action::Stored(Report::Daily(daily, Ok(None))));
    assert_eq!(rig.grid().play.daily(), None);
}

#[test]
fn a_damaged_daily_is_named_left_as_it_is_and_played_afresh() {
    let home = TempDir::new().unwrap();
    open(&home, Tab::Sudoku, FRIDAY).press("n enter");
    let path = home.path().join("games/daily-sudoku-2026-12-25.json");
    let damaged =
        fs::read_to_string(&path).unwrap().replace(r#""day":"2026-12"#, r#""day":"2026-13"#);
    fs::write(&path, &damaged).unwrap();
    let mut rig = open(&home, Tab::Sudoku, FRIDAY);
    assert!(rig.app.notices[0].contains("no such day"), "{:?}", rig.app.notices);
    assert_eq!(rig.solve().streak(), 1);
    rig.press("n enter");
    assert!(open(&home, Tab::Sudoku, FRIDAY).grid().game().is_solved());
    assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
}
