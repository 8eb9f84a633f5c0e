//! The shelf by ear: a line for each unfinished game and collection, and picking one by its number.

use std::time::Duration;

use super::games::Games;
use crate::english::amount;
use crate::guess::{Guesser, Phrasing};
use crate::session::{AnyGame, Category, Play, Preview, Shelved, ShelvedCollection, Tab};

/// A numbered line for each game and collection of this kind.
pub(super) fn read(games: &mut Games, tab: Tab) -> String {
    let (shelved, collections) = playable(games, tab);
    if shelved.is_empty() && collections.is_empty() {
        return "The shelf has no other unfinished game of this kind.".to_owned();
    }
    let mut lines = vec!["Type resume and a number to continue one of these.".to_owned()];
    let rows = shelved.iter().map(describe).chain(collections.iter().map(describe_collection));
    for (row, number) in rows.zip(1..) {
        lines.push(format!("{number}: {row}"));
    }
    lines.join("\n")
}

/// The game that [`read`] gives this number, or that collection's next.
pub(super) fn resume(games: &mut Games, tab: Tab, number: &str) -> Result<Play<AnyGame>, String> {
    let (shelved, collections) = playable(games, tab);
    let missing = || format!("There is no game {number}: type shelf to hear them.");
    let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let (index, store) = index.zip(games.store.as_mut()).ok_or_else(missing)?;
    if let Some(game) = shelved.get(index) {
        return store.unshelve(game.id);
    }
    let id = collections.get(index - shelved.len()).ok_or_else(missing)?.id;
    let collection = store.unshelve_collection(id)?;
    let play = games.open_collection(collection)?;
    Ok(play.with(AnyGame::Sudoku(play.game.clone())))
}

/// Clues can be typed in only on the full screen, so drafts are left out.
fn playable(games: &mut Games, tab: Tab) -> (Vec<Shelved>, Vec<ShelvedCollection>) {
    let open = games.open_ids();
    let Some(store) = &mut games.store else { return Default::default() };
    let is_draft =
        |game: &Shelved| matches!(&game.preview, Preview::Sudoku(board) if board.is_draft);
    let mut shelved = store.shelf(&open, &mut games.notices);
    shelved.retain(|game| game.preview.tab() == tab && !is_draft(game));
    match tab {
        Tab::Guess => (shelved, Vec::new()),
        Tab::Sudoku => (shelved, store.collections(&mut games.notices)),
    }
}

fn describe_collection(collection: &ShelvedCollection) -> String {
    let ShelvedCollection { name, count, solved_count, .. } = collection;
    format!("{name}, a collection, {solved_count} of {count} solved.")
}

fn describe(game: &Shelved) -> String {
    let made_up = |phrasing: Phrasing| game.preview.made_up_title(game.category, phrasing);
    let title = match game.preview {
        // The made-up title of a game of Guess names its first guess, and that of a sudoku only its kind.
        Preview::Guess(_) if !game.is_daily => format!("{}, ", made_up(Phrasing::Spoken)),
        _ if game.title == made_up(Phrasing::Written) => String::new(),
        _ => format!("{}, ", game.title),
    };
    let progress = match &game.preview {
        Preview::Sudoku(board) => {
            format!("{} of {} filled", board.entry_count(), amount(board.blank_count(), "cell"))
        }
        Preview::Guess(history) => format!("at guess {}", history.guess_number),
    };
    format!("{title}{}, {progress}, {}.", kind(game.category), ago(game.age))
}

fn kind(category: Category) -> String {
    match category {
        Category::Sudoku(variants, shape, level) => {
            let mut parts = vec![shape.to_string()];
            parts.extend(variants.iter().map(|variant| variant.to_string()));
            parts.extend(level.map(|level| level.to_string()));
            parts.join(", ")
        }
        Category::Guess(Guesser::Computer, rules) => format!("{rules}, I guess"),
        Category::Guess(Guesser::Me, rules) => format!("{rules}, you guess"),
        Category::Guess(Guesser::Both(strength), rules) => format!("{rules}, {strength} duel"),
        Category::Guess(Guesser::Advised, rules) | Category::Advised(rules) => {
            format!("{rules}, advised")
        }
    }
}

fn ago(age: Duration) -> String {
    let minutes = age.as_secs() as usize / 60;
    match (minutes / 60 / 24, minutes / 60, minutes) {
        (0, 0, 0) => "just now".to_owned(),
        (0, 0, minutes) => format!("{} ago", amount(minutes, "minute")),
        (0, hours, _) => format!("{} ago", amount(hours, "hour")),
        (days, ..) => format!("{} ago", amount(days, "day")),
    }
}
