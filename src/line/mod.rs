//! The line dialogs, over any reader and writer.
//!
//! They are a second face of the same games as the full screen: they turn lines into moves and
//! print the result, and hold no rule of their own. Each game has two manners. `--plain` is for
//! scripts: its lines are fixed, and it keeps nothing on disk. `--speech` is for playing by ear: it
//! answers in sentences, and shares its saved games with the full screen.

mod collection;
mod daily;
mod dialog;
mod games;
mod guess;
mod learn;
mod shelf;
mod speech;
mod sudoku;

use std::io::{self, BufRead, Write};
use std::sync::Arc;

use color_eyre::eyre::{Report, Result};
pub(crate) use dialog::LineDialog;
pub(crate) use games::Games;

use crate::formats::Puzzle;
use crate::session::{AnyGame, Start, Tab};
use crate::sudoku::Game;

/// Plays from `start` until the user quits or the input ends.
pub(crate) fn play(
    start: Start,
    mut games: Games,
    mut dialog: LineDialog<impl BufRead, impl Write>,
) -> Result<()> {
    games.choices.follow(&start);
    match start {
        Start::Resume => {
            if let Some(tab) = ask_which_game(&mut dialog)? {
                play(Start::Continue(tab), games, dialog)?;
            }
        }
        Start::Continue(Tab::Guess) => guess::play(games.continue_guess(), games, dialog)?,
        Start::Guess(_) => guess::play(games.new_guess(), games, dialog)?,
        Start::Continue(Tab::Sudoku) => {
            sudoku::play(games.continue_sudoku()?, Vec::new(), games, dialog)?;
        }
        Start::Generate(recipe) => {
            sudoku::play(games.new_sudoku(recipe)?, Vec::new(), games, dialog)?;
        }
        Start::Open(collection) => {
            let first = games.open_collection(Arc::new(collection)).map_err(Report::msg)?;
            sudoku::play(first, Vec::new(), games, dialog)?;
        }
        Start::Daily(daily, _) => {
            let play = games.daily(daily)?;
            match play.game.clone() {
                AnyGame::Guess(game) => guess::play(play.with(game), games, dialog)?,
                AnyGame::Sudoku(game) => sudoku::play(play.with(game), Vec::new(), games, dialog)?,
            }
        }
        Start::Learn(Some(lesson)) => learn::play(lesson, &mut games.dealer, dialog)?,
        Start::Learn(None) => learn::list(&mut dialog)?,
    }
    Ok(())
}

/// `None` if the user leaves instead.
fn ask_which_game(dialog: &mut LineDialog<impl BufRead, impl Write>) -> io::Result<Option<Tab>> {
    while let Some(reply) = dialog.ask("Which game, guess or sudoku? ")? {
        match reply.as_str() {
            "g" | "guess" => return Ok(Some(Tab::Guess)),
            "s" | "sudoku" => return Ok(Some(Tab::Sudoku)),
            "q" | "quit" => break,
            _ => dialog.say(
                "Type guess for the game of secret numbers, sudoku for a puzzle, or q to quit.",
            )?,
        }
    }
    Ok(None)
}

/// Plays the puzzles of a file as `--plain`, which keeps no collection. There is at least one.
pub(crate) fn play_file(
    puzzles: Vec<Puzzle>,
    mut games: Games,
    dialog: LineDialog<impl BufRead, impl Write>,
) -> Result<()> {
    let first = games.dealer.begin(Game::without_marks(&puzzles[0].position));
    Ok(sudoku::play(first, puzzles, games, dialog)?)
}
