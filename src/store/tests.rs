//! The store on a real folder: two windows at once, damaged files and a full disk.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use tempfile::TempDir;

use super::*;
use crate::guess::{
    ComputerGame, Control, Exchange, GuessGame, Guesser, HistoryRow, Length, PlayerGame, Rules,
    Setup, Side, Strength,
};
use crate::session::{Choices, LessonStanding, Outcome, Practice, Preview, Resumed, Summary, Tab};
use crate::sudoku::{self, Cell, Digit, Move, Position, bundled};

/// A window as it starts, with where it resumes and the notices that it shows.
pub(super) fn open(home: &Path) -> (Store, Resumed, Vec<String>) {
    let folders = Folders::all_in(home);
    let mut notices = Vec::new();
    let (store, resumed) = Store::open(folders, &mut notices);
    (store, resumed, notices)
}

fn small() -> Play<AnyGame> {
    let game = sudoku::Game::new(Position::new(bundled("small").unwrap()));
    Play::new(GameId(rand::random()), AnyGame::Sudoku(game))
}

/// `play` with `value` in its corner.
fn moved(mut play: Play<AnyGame>, value: u8) -> Play<AnyGame> {
    let AnyGame::Sudoku(game) = &mut play.game else { panic!("not a sudoku") };
    game.play(Move::Enter(Cell::new(0, 0), Digit::new(value).unwrap())).unwrap();
    Play { begun: true, ..play }
}

fn corner(play: &Play<AnyGame>) -> Option<u8> {
    let AnyGame::Sudoku(game) = &play.game else { panic!("not a sudoku") };
    game.board().get(Cell::new(0, 0)).map(Digit::get)
}

fn save(store: &mut Store, play: &Play<AnyGame>) -> Result<(), FileError> {
    store.save(play.clone());
    let session =
        ResumePoint { tab: Tab::Sudoku, choices: Choices::default(), open: vec![play.id] };
    store.remember(session);
    store.write()
}

/// The top left value of each game that a new window would find.
fn corners_on_disk(home: &Path) -> Vec<Option<u8>> {
    let (mut store, ..) = open(home);
    let shelf = store.shelf(&[], &mut Vec::new());
    let mut corners: Vec<_> =
        shelf.iter().map(|shelved| corner(&store.unshelve(shelved.id).unwrap())).collect();
    corners.sort();
    corners
}

fn home_with_a_game() -> TempDir {
    let home = TempDir::new().unwrap();
    let (mut store, ..) = open(home.path());
    save(&mut store, &small()).unwrap();
    home
}

#[test]
fn two_windows_on_one_game_keep_both_lines_of_play_and_count_once() {
    let home = home_with_a_game();
    let (mut first, ours, _) = open(home.path());
    let (mut second, theirs, _) = open(home.path());
    save(&mut first, &moved(ours.plays[0].clone(), 2)).unwrap();
    save(&mut second, &moved(theirs.plays[0].clone(), 3)).unwrap();
    assert_eq!(corners_on_disk(home.path()), [Some(2), Some(3)]);
    assert_eq!(only_summary(&first).played, 1);
}

fn only_summary(store: &Store) -> Summary {
    let mut summaries = store.statistics().summaries;
    assert_eq!(summaries.len(), 1);
    summaries.pop_first().unwrap().1
}

fn solved_in(seconds: u64, play: Play<AnyGame>) -> Play<AnyGame> {
    Play { outcome: Some(Outcome::Solved { seconds, assisted: false }), ..play }
}

#[test]
fn of_two_lines_of_play_the_first_to_end_counts_even_after_a_restart() {
    let home = home_with_a_game();
    let (mut first, ours, _) = open(home.path());
    let (mut second, theirs, _) = open(home.path());
    save(&mut first, &solved_in(50, moved(ours.plays[0].clone(), 2))).unwrap();
    save(&mut second, &moved(theirs.plays[0].clone(), 3)).unwrap();
    let (mut third, branch, _) = open(home.path());
    save(&mut third, &solved_in(10, branch.plays[0].clone())).unwrap();
    let summary = only_summary(&third);
    assert_eq!((summary.played, summary.unaided.best()), (1, Some(50)));
}

#[test]
fn the_shelf_deletes_a_game_only_once_no_other_window_has_it_open() {
    let home = home_with_a_game();
    let (elsewhere, ..) = open(home.path());
    let (mut store, ..) = open(home.path());
    let other = moved(small(), 2);
    save(&mut store, &other).unwrap();
    let mut delete = || {
        let shelved = store.shelf(&[other.id], &mut Vec::new()).remove(0);
        store.forget(shelved.id);
        store.write().unwrap();
        shelved.is_open_elsewhere
    };
    assert!(delete());
    assert_eq!(corners_on_disk(home.path()), [None, Some(2)]);
    drop(elsewhere);
    assert!(!delete());
    assert_eq!(corners_on_disk(home.path()), [Some(2)]);
}

#[test]
fn the_shelf_keeps_a_game_that_was_played_on_after_it_was_listed() {
    let home = home_with_a_game();
    let (mut store, ..) = open(home.path());
    save(&mut store, &moved(small(), 2)).unwrap();
    let listed = store.shelf(&store.open.clone(), &mut Vec::new()).remove(0).id;
    let (mut elsewhere, ..) = open(home.path());
    elsewhere.shelf(&[], &mut Vec::new());
    let play = elsewhere.unshelve(listed).unwrap();
    save(&mut elsewhere, &moved(play, 3)).unwrap();
    drop(elsewhere);
    store.forget(listed);
    store.write().unwrap();
    assert_eq!(corners_on_disk(home.path()), [Some(2), Some(3)]);
}

#[test]
fn a_game_picked_from_an_earlier_listing_makes_no_copy() {
    let home = home_with_a_game();
    let (mut store, ..) = open(home.path());
    let picked = store.shelf(&[], &mut Vec::new())[0].id;
    store.shelf(&[], &mut Vec::new());
    let play = store.unshelve(picked).unwrap();
    store.shelf(&[], &mut Vec::new());
    save(&mut store, &moved(play, 2)).unwrap();
    assert_eq!(corners_on_disk(home.path()), [Some(2)]);
}

/// Plays at random, and compares what the shelf would show after each move with the game itself.
#[test]
fn a_listed_game_of_guess_is_what_replaying_it_would_give() {
    let mut rng = Pcg64::seed_from_u64(1);
    let controls = [Control::Undo, Control::Undo, Control::Redo, Control::Restart, Control::GiveUp];
    let rules = Rules::standard(Length::Three).with_symbols(6);
    for guesser in [Guesser::Computer, Guesser::Me, Guesser::Both(Strength::Easy)] {
        let mut game =
            GuessGame::new(Setup { rules, guesser, limit: 3, ..Setup::default() }, 1, None);
        for _ in 0..1000 {
            let number = rules.numbers().choose(&mut rng).unwrap().to_string();
            let makes_a_move = game.turn().is_some() && rng.random_bool(0.7);
            match game.turn() {
                Some(Side::Player) if makes_a_move => {
                    game.with_player(|game| game.guess(&number));
                }
                Some(Side::Computer) if makes_a_move => {
                    game.with_computer(|game| answer(game, &mut rng));
                }
                _ => drop(game.control(*controls.choose(&mut rng).unwrap())),
            }
            let play = Play::new(GameId(0), AnyGame::Guess(game.clone()));
            let shelved = GameFile::new(&play, 0).shelved(play.id, 0).unwrap();
            assert_eq!(shelved.is_some(), play.game.is_worth_shelving(), "{game:?}");
            let Some(Preview::Guess(history)) = shelved.map(|shelved| shelved.preview) else {
                continue;
            };
            let answers = |rows: Option<&[HistoryRow]>| -> Vec<_> {
                rows.unwrap_or_default().iter().map(|row| (row.guess, row.feedback)).collect()
            };
            assert_eq!(history.players, answers(game.player().map(PlayerGame::rows)));
            assert_eq!(history.programs, answers(game.computer().map(ComputerGame::rows)));
            assert_eq!(history.guess_number, game.guess_number());
        }
    }
}

/// Gives the answer of some secret that still fits.
fn answer(game: &mut ComputerGame, rng: &mut Pcg64) {
    let feedback = game.secrets().choose(rng).unwrap().score(game.guess().unwrap());
    let mut exchange = Exchange::default();
    exchange.give_typed(game, &feedback.correct().to_string()).unwrap();
    if feedback.correct() > 0 {
        exchange.give_typed(game, &feedback.exact().to_string()).unwrap();
    }
}

#[test]
fn results_make_a_trend_in_the_order_in_which_they_ended() {
    let home = TempDir::new().unwrap();
    let lock = WriteLock::take(&home.path().join("lock")).unwrap();
    // The last is from an earlier release, and so as new as its file.
    for (name, seconds, ended_at) in [("b", 30, Some(1)), ("c", 20, Some(2)), ("a", 10, None)] {
        let file =
            ResultFile::new(solved_in(seconds, moved(small(), 3)).tally().unwrap(), ended_at);
        lock.write(&home.path().join(format!("results/{name}.json")), &file).unwrap();
    }
    assert_eq!(only_summary(&open(home.path()).0).trend().unwrap().scores, [30, 20, 10]);
}

#[test]
fn an_idle_window_neither_overwrites_nor_deletes_what_another_played() {
    let home = home_with_a_game();
    let (mut busy, ours, _) = open(home.path());
    let (mut idle, theirs, _) = open(home.path());
    save(&mut busy, &moved(ours.plays[0].clone(), 2)).unwrap();
    save(&mut idle, &Play { clock: Duration::from_secs(9), ..theirs.plays[0].clone() }).unwrap();
    idle.forget(theirs.plays[0].id);
    idle.write().unwrap();
    assert_eq!(corners_on_disk(home.path()), [Some(2)]);
}

#[test]
fn reading_the_shelf_while_a_game_is_on_offer_makes_no_copy() {
    let home = home_with_a_game();
    let (mut store, ..) = open(home.path());
    let wanted = sudoku::Game::new(Position::new(bundled("small").unwrap()));
    let offered = store.begun_copy(&wanted, &[]).unwrap();
    assert_eq!(store.shelf(&[], &mut Vec::new()).len(), 1);
    save(&mut store, &moved(offered, 2)).unwrap();
    assert_eq!(corners_on_disk(home.path()), [Some(2)]);
}

#[test]
fn an_idle_window_does_not_set_the_clock_back() {
    let home = home_with_a_game();
    let windows = [(open(home.path()), 9), (open(home.path()), 1)];
    for ((mut store, resumed, _), seconds) in windows {
        let play = Play { clock: Duration::from_secs(seconds), ..resumed.plays[0].clone() };
        save(&mut store, &play).unwrap();
    }
    let (_, resumed, _) = open(home.path());
    assert_eq!(resumed.plays[0].clock, Duration::from_secs(9));
}

#[cfg(unix)]
#[test]
fn folders_are_made_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let home = home_with_a_game();
    let mode = fs::metadata(home.path().join("games")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o700);
}

#[test]
fn a_damaged_or_newer_game_is_reported_and_left_untouched() {
    let cases =
        [("{\"version\":1,\"game\":", "damaged"), ("", "damaged"), ("{\"version\":4}", "newer")];
    for (content, cause) in cases {
        let home = home_with_a_game();
        let path = document::list(&home.path().join("games")).remove(0);
        fs::write(&path, content).unwrap();
        let (mut store, resumed, notices) = open(home.path());
        assert!(resumed.plays.is_empty() && notices[0].contains(cause), "{notices:?}");
        save(&mut store, &small()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
}

#[test]
fn a_damaged_session_is_set_aside_and_the_newest_game_still_opens() {
    let seven_digits = concat!(
        r#"{"version":1,"screen":"guess","games":[],"size":9,"level":"easy","#,
        r#""guess":{"digits":7,"limit":15,"guesser":"me"}}"#
    );
    for damaged in ["oops", seven_digits] {
        let home = home_with_a_game();
        fs::write(home.path().join("session.json"), damaged).unwrap();
        let (mut store, resumed, notices) = open(home.path());
        assert_eq!((resumed.tab, notices.len()), (Tab::Sudoku, 1));
        save(&mut store, &resumed.plays[0]).unwrap();
        let entries = fs::read_dir(home.path()).unwrap();
        let contents = entries.filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok());
        assert_eq!(contents.filter(|content| content == damaged).count(), 1);
    }
}

#[test]
fn every_sample_file_is_written_back_byte_for_byte_unless_it_is_migrated() {
    assert_eq!(write_back("v1"), (2, 6));
    assert_eq!(write_back("v2"), (1, 5));
    assert_eq!(write_back("v2-other-rules"), (3, 4));
    assert_eq!(write_back("v3"), (1, 0));
    assert_eq!(write_back("v3-guess"), (2, 2));
    assert_eq!(write_back("v3-lines"), (1, 1));
}

#[test]
fn the_sample_collection_is_written_back_byte_for_byte() {
    let folder =
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saves/v2/data/deduce/collections");
    let sample = document::list(Path::new(folder)).remove(0);
    let file: collection::CollectionFile = document::read(&sample).unwrap().unwrap();
    let saved_at = file.saved_at;
    let restored = file.restore(&reading::name_of(&sample)).unwrap();

    let home = TempDir::new().unwrap();
    let copy = home.path().join("copy.json");
    let lock = WriteLock::take(&home.path().join("lock")).unwrap();
    lock.write(&copy, &collection::CollectionFile::new(&restored, saved_at)).unwrap();
    assert_eq!(fs::read_to_string(copy).unwrap(), in_this_version(&sample));
}

/// The text of a sample, with the version that files are written in.
fn in_this_version(sample: &Path) -> String {
    let text = fs::read_to_string(sample).unwrap();
    let (_, after_version) = text.split_once(',').unwrap();
    format!(r#"{{"version":3,{after_version}"#)
}

/// Reads and writes the samples of one version, and counts the games and results that are compared.
fn write_back(version: &str) -> (usize, usize) {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves").join(version);
    let home = TempDir::new().unwrap();
    let lock = WriteLock::take(&home.path().join("lock")).unwrap();
    let copy = home.path().join("copy.json");
    let assert_copied = |sample: &Path| {
        assert_eq!(fs::read_to_string(&copy).unwrap(), in_this_version(sample));
    };

    let mut games = document::list(&samples.join("data/deduce/games"));
    // Older sudokus are migrated, which `sudoku::game::record` tests.
    games.retain(|sample| {
        let text = fs::read_to_string(sample).unwrap();
        !text.contains(r#"{"sudoku":"#) && !text.contains(r#"{"sudoku_2":"#)
    });
    for sample in &games {
        let file: GameFile = document::read(sample).unwrap().unwrap();
        let play = file.restore(GameId(0)).unwrap();
        lock.write(&copy, &GameFile::new(&play, file.saved_at)).unwrap();
        assert_copied(sample);
    }
    let results = document::list(&samples.join("data/deduce/results"));
    for sample in &results {
        let file: ResultFile = document::read(sample).unwrap().unwrap();
        lock.write(&copy, &ResultFile::new(file.restore().unwrap(), file.ended_at)).unwrap();
        assert_copied(sample);
    }
    let sample = samples.join("state/deduce/session.json");
    let session = reading::read_session(&sample).unwrap().unwrap();
    lock.write(&copy, &SessionFile::new(session)).unwrap();
    assert_copied(&sample);
    (games.len(), results.len())
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_the_old_save_stays_whole_and_the_new_one_follows_later() {
    let home = home_with_a_game();
    let (mut store, resumed, _) = open(home.path());
    std::os::unix::fs::symlink("/dev/full", home.path().join("games/.saving")).unwrap();
    let error = save(&mut store, &moved(resumed.plays[0].clone(), 2)).unwrap_err();
    assert!(error.to_string().starts_with("No space left on device ("), "{error}");
    assert_eq!(corners_on_disk(home.path()), [None]);
    let unsaved = store.shelf(&[], &mut Vec::new())[0].id;
    assert_eq!(corner(&store.unshelve(unsaved).unwrap()), Some(2));
    store.write().unwrap();
    assert_eq!(corners_on_disk(home.path()), [Some(2)]);
}

#[test]
fn two_windows_both_add_to_the_progress_and_keep_what_they_do_not_know() {
    let home = TempDir::new().unwrap();
    let sample = include_str!("../../tests/fixtures/saves/v2/data/deduce/course.json");
    let path = home.path().join("course.json");
    fs::write(&path, sample.replace("\"pointing\"", "\"from-a-later-release\"")).unwrap();
    let x_wing = "x-wing".parse().unwrap();
    for (mut store, ..) in [open(home.path()), open(home.path())] {
        store.practise(vec![CourseEntry::Practised(x_wing, Practice::Hinted)]);
        store.write().unwrap();
    }
    let expected = LessonStanding {
        is_read: true,
        drills: 4,
        clean_drills: 2,
        total_time: Duration::from_secs(200),
        best_time: Some(Duration::from_millis(31_500)),
        hints: 3 + 2,
        recent_hints: 1 + 2,
        ..LessonStanding::default()
    };
    assert_eq!(open(home.path()).1.progress.standing(x_wing), expected);
    assert!(fs::read_to_string(path).unwrap().contains("from-a-later-release"));
}

#[test]
fn damaged_progress_is_named_and_set_aside() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("course.json"), "{\"version\":1,\"techniques\":7}").unwrap();
    let (mut store, _, notices) = open(home.path());
    assert!(notices[0].contains("course.json"), "{notices:?}");
    store.practise(vec![CourseEntry::Practised("x-wing".parse().unwrap(), Practice::Read)]);
    store.write().unwrap();
    let names = fs::read_dir(home.path()).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name.to_string_lossy().starts_with("course.")).count(), 2);
}

#[test]
fn a_result_outlives_its_game() {
    let home = TempDir::new().unwrap();
    let (mut store, ..) = open(home.path());
    let play = moved(small(), 3);
    store.save(play.clone());
    store.forget(play.id);
    store.write().unwrap();
    assert_eq!(corners_on_disk(home.path()), []);
    let (next_window, ..) = open(home.path());
    assert_eq!(next_window.statistics().summaries.len(), 1);
}
