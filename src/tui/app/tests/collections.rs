//! Collections, over a real store: going through one, coming back to it, and what is kept of it.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::session::ShelvedCollection;

/// Each has one cell to fill, the first with a 3, and the last has a rule of its own.
const BOOK: &str =
    ".214412314322341\n3.14412314322341\n32.4412314322341\n321.412314322341 cages=4:r1c4";

fn open(home: &TempDir, puzzles: &str) -> Rig {
    Rig::at_home(home.path(), Rig::opening(puzzles))
}

fn files(home: &TempDir, folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.path().join(folder)).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

impl Rig {
    /// The place of the sudoku on screen in its collection, from 1.
    fn number(&self) -> usize {
        self.app.collection_on_screen().unwrap().1.index + 1
    }

    fn listing(&self) -> &Listing {
        let Some(Shelf::Browsing(listing)) = self.dialog() else { panic!("no shelf") };
        listing
    }

    fn only_collection(&mut self) -> ShelvedCollection {
        let collections = self.press("t").listing().collections.clone();
        assert_eq!(collections.len(), 1);
        collections[0].clone()
    }
}

#[test]
fn the_finish_leads_to_the_next_unsolved_puzzle_and_to_those_given_up_last() {
    let home = TempDir::new().unwrap();
    let mut rig = open(&home, BOOK);
    assert_eq!(rig.press("2 enter").solve().press("enter").number(), 3);
    assert_eq!(rig.press("x y enter").number(), 4);
    assert!(!rig.grid().game().variants().is_empty());
    assert_eq!(rig.solve().press("enter").number(), 1);
    assert_eq!(rig.solve().press("enter").number(), 3);
    assert!(rig.solve().press("enter").app.is_open::<Chooser>());
}

#[test]
fn a_collection_goes_on_after_a_restart_and_from_the_shelf_without_its_file() {
    let home = TempDir::new().unwrap();
    open(&home, BOOK).press("enter").wait(7).solve();
    let mut rig = Rig::at_home(home.path(), Start::Resume);
    assert_eq!(rig.press("enter").number(), 2);
    rig.press("n enter").press("tab");

    let mut rig = Rig::at_home(home.path(), Start::Resume);
    let shelved = rig.only_collection();
    assert_eq!((shelved.name.as_str(), shelved.solved_count, shelved.count), ("book.txt", 1, 4));
    // The puzzle that was only looked at is not beside it.
    assert_eq!(rig.listing().games.len(), 0);
    assert_eq!((rig.press("enter enter").number(), rig.app.tab), (2, Tab::Sudoku));
    let (collection, _) = rig.app.collection_on_screen().unwrap();
    let first = collection.result(0, rig.app.puzzle_results().unwrap()).unwrap();
    assert_eq!(first.outcome, Some(Outcome::Solved { seconds: 7, assisted: false }));
}

#[test]
fn results_follow_the_puzzles_into_a_changed_file_and_outlive_the_collection() {
    let home = TempDir::new().unwrap();
    let mut rig = open(&home, BOOK);
    rig.press("enter").solve().press("t x y esc");
    assert!(files(&home, "collections").is_empty() && rig.app.collection_on_screen().is_none());
    let mut rig = open(&home, &format!("{ALMOST}\n{BOOK}"));
    assert_eq!(rig.press("enter").number(), 3);
    assert_eq!(rig.only_collection().solved_count, 2);
}

#[test]
fn a_paste_is_remembered_once_one_of_its_puzzles_is_opened() {
    let home = TempDir::new().unwrap();
    let mut rig = open(&home, "small");
    rig.act(Action::Paste(BOOK.into()));
    assert!(rig.press("esc t").listing().collections.is_empty());
    rig.press("esc").act(Action::Paste(BOOK.into()));
    assert_eq!(rig.press("enter").only_collection().name, "Pasted");
}

#[test]
fn a_puzzle_begun_by_itself_goes_on_as_part_of_its_collection() {
    let home = TempDir::new().unwrap();
    open(&home, "small").press("3 n enter");
    let mut rig = open(&home, &format!("{}\n{ALMOST}", bundled("small").unwrap()));
    assert_eq!(rig.press("enter").value(CORNER), Some(3));
    assert_eq!(rig.solve().press("enter").number(), 2);
}

#[test]
fn entries_and_titles_that_came_with_the_puzzles_are_kept() {
    let home = TempDir::new().unwrap();
    let begun = r#"{"title": "Begun", "puzzle": "..1.4......2.3..", "state": "3.1.4......2.3.."}"#;
    open(&home, &format!(r#"[{begun}, {{"puzzle": "{ALMOST}"}}]"#));
    let mut rig = Rig::at_home(home.path(), Start::Continue(Tab::Guess));
    assert_eq!(rig.press("t enter enter").value(CORNER), Some(3));
    assert_eq!(rig.grid().play.title.as_deref(), Some("Begun"));
}

#[test]
fn all_of_a_hundred_thousand_puzzles_are_listed_and_no_move_writes_them_again() {
    let mut rig = Rig::sudoku(&format!("{}{BOOK}", "..1.4......2.3..\n".repeat(99_996)));
    assert_eq!(rig.press("1 0 0 0 0 0 enter").number(), 100_000);
    rig.requests.clear();
    rig.solve().act(Action::Stored(Report::Statistics(Statistics::default())));
    assert_eq!(rig.press("enter").number(), 1);
    assert!(!rig.requests.iter().any(|request| matches!(request, Request::KeepCollection(_))));
}

#[test]
fn a_damaged_collection_is_named_and_set_aside_when_its_file_is_opened_again() {
    let home = TempDir::new().unwrap();
    open(&home, BOOK).press("enter");
    let path = files(&home, "collections").remove(0);
    let damaged = fs::read_to_string(&path).unwrap().replace("3.144", "3.14");
    fs::write(&path, &damaged).unwrap();

    let mut rig = Rig::at_home(home.path(), Start::Resume);
    let notice = rig.app.notices[0].clone();
    assert!(notice.contains("damaged") && notice.contains(path.to_str().unwrap()), "{notice}");
    assert_eq!(rig.press("t").listing().unreadable, [notice]);

    assert_eq!(open(&home, BOOK).press("enter").only_collection().count, 4);
    let kept = files(&home, "collections");
    assert!(kept.iter().any(|path| fs::read_to_string(path).unwrap() == damaged));
}
