//! What `--speech` does otherwise in Guess: it saves the game, and says only what is new.

use std::io::{self, BufRead, Write};

use super::GuessDialog;
use crate::guess::{Control, Guesser, HistoryRow, PlayerGame};
use crate::line::shelf;
use crate::session::{AnyGame, Tab};

pub(super) const COMMANDS: &str = "  history              every guess so far, with its answer
  new                  another game; this one goes on the shelf
  shelf                your other unfinished games
  resume N             continue one of those";

/// Where each line of the lists of commands starts to say what its command does.
const COMMAND_COLUMN_WIDTH: usize = 23;

impl<Reader: BufRead, Writer: Write> GuessDialog<Reader, Writer> {
    pub(super) fn is_by_ear(&self) -> bool {
        self.games.are_saved()
    }

    /// Saves the game, and tells the player if that has begun to fail.
    pub(super) fn save(&mut self) -> io::Result<()> {
        if !self.games.are_saved() {
            return Ok(());
        }
        let game = &self.play.game;
        self.play.begun |= !game.is_fresh() || game.player().is_some_and(PlayerGame::is_assisted);
        self.games.keep(self.play.settle(AnyGame::Guess));
        self.dialog.notify(&self.games.take_notices())
    }

    pub(super) fn read_shelf(&mut self) -> io::Result<()> {
        self.dialog.say(shelf::read(&mut self.games, Tab::Guess))
    }

    /// Makes the game with this number on the shelf the next one, or says why not.
    pub(super) fn pick_from_shelf(&mut self, number: &str) -> io::Result<()> {
        match shelf::resume(&mut self.games, Tab::Guess, number) {
            Ok(play) => self.picked = play.as_guess(),
            Err(cause) => self.dialog.notify(&[cause])?,
        }
        if let Some(picked) = &mut self.picked {
            picked.game.resume_after(&self.play.game);
        }
        Ok(())
    }

    /// If another window has played on in this daily or duel, makes its game the next one.
    pub(super) fn catch_up(&mut self) -> io::Result<bool> {
        self.picked = self.games.catch_up(self.play.id).and_then(|play| play.as_guess());
        self.dialog.notify(&self.games.take_notices())?;
        Ok(self.picked.is_some())
    }

    /// Has every guess and secret that the game may speak of read digit by digit.
    pub(super) fn note_numbers(&mut self) {
        let game = &self.play.game;
        let mut numbers = Vec::from_iter(game.programs_secret());
        if let Some(player) = game.player() {
            numbers.extend(player.rows().iter().map(|row| row.guess));
        }
        if let Some(computer) = game.computer() {
            numbers.extend(computer.rows().iter().map(|row| row.guess));
            numbers.extend(computer.guess().into_iter().chain(computer.typed_secret()));
        }
        self.dialog.spell_out(numbers);
    }

    /// Tells of the row that was just added: by ear that one, and in `--plain` with all the others.
    pub(super) fn show_new_row(&mut self, row: Option<HistoryRow>) -> io::Result<()> {
        if !self.is_by_ear() {
            return self.show_game();
        }
        let Some(row) = row else { return self.show_game() };
        self.note_numbers();
        let answer = self.play.game.setup().scoring.say(row.feedback);
        self.dialog.say(format_args!("{} has {answer}.", row.guess))?;
        self.start_turn()
    }

    pub(super) fn kind_of_game(&self) -> String {
        let setup = self.play.game.setup();
        let game = match setup.guesser {
            Guesser::Computer => "a game in which I guess your secret",
            Guesser::Me => "a game in which you guess my secret",
            Guesser::Both(_) => "a duel, with secrets",
        };
        format!("{game} of {}", setup.rules.describe())
    }

    pub(super) fn read_history(&mut self) -> io::Result<()> {
        let game = &self.play.game;
        if game.guess_number() == 1 && game.player().is_none_or(|game| game.rows().is_empty()) {
            self.dialog.say("No guess has been answered yet.")?;
        }
        self.show_game()
    }
}

/// What an undo or a redo has done, in place of the history that would show it.
pub(super) fn what_was_done(control: Control) -> Option<&'static str> {
    match control {
        Control::Undo => Some("Undid the last move."),
        Control::Redo => Some("Redid the move."),
        Control::Restart | Control::GiveUp => None,
    }
}

/// The help without its wrapping and its columns: a line for the scoring, and one for each command.
pub(super) fn help(scoring: &str, commands: &str) -> String {
    let mut lines = vec![scoring.replace('\n', " "), "The commands are:".to_owned()];
    for line in commands.lines() {
        let (command, effect) = line.split_at(COMMAND_COLUMN_WIDTH);
        lines.push(format!("{}: {}.", command.trim().replace(", ", " or "), effect.trim()));
    }
    lines.join("\n")
}
