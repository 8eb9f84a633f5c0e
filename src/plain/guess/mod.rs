//! The line dialog of Guess: what is the same whoever guesses.

mod computer;
mod player;

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use super::dialog::Dialog;
use crate::guess::{ComputerGame, Guesser, PlayerGame, Row, Setup};
use crate::seeds::Seeds;

/// Plays games of Guess until the user quits or the input ends.
///
/// With a seed, the same answers get the same guesses in every game. When the user guesses, it
/// gives the same series of secrets instead.
pub(crate) fn guess(
    setup: Setup,
    seed: Option<u64>,
    mut dialog: Dialog<impl BufRead, impl Write>,
) -> io::Result<()> {
    let mut seeds = Seeds::new(seed.unwrap_or_else(rand::random));
    loop {
        let next = match setup.guesser {
            Guesser::Computer => {
                let seed = seed.unwrap_or_else(|| seeds.draw());
                computer::play(&mut dialog, ComputerGame::new(setup, seed))?
            }
            Guesser::Me => player::play(&mut dialog, PlayerGame::new(setup, seeds.draw()))?,
        };
        if next == Next::Quit {
            return Ok(());
        }
    }
}

/// What follows a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    NewGame,
    Quit,
}

/// Where the welcome wraps. Every other message is one line, for the sake of scripts.
const WIDTH: usize = 79;

const SCORING: &str = "\
Correct counts the guess's digits that are anywhere in the secret. Exact counts
those of them that are in the right place. If the secret is 487, the guess 478
has 3 correct and 1 exact.";

const COMMON_COMMANDS: &str = "  u, undo              take back the last move
  redo                 make it again
  r, restart           start again with the same secret
  x                    end this game
  q, quit              leave
  ?                    this help";

impl<Input: BufRead, Output: Write> Dialog<Input, Output> {
    /// Like `ask`, but it answers `?` itself, and takes quitting for the end of input.
    fn ask_with_help(&mut self, prompt: &str, commands: &str) -> io::Result<Option<String>> {
        while let Some(reply) = self.ask(prompt)? {
            match reply.as_str() {
                "?" | "help" => {
                    self.say(format_args!("{SCORING}\nCommands:\n{commands}\n{COMMON_COMMANDS}"))?
                }
                "q" | "quit" => break,
                _ => return Ok(Some(reply)),
            }
        }
        Ok(None)
    }

    fn welcome(&mut self, welcome: &str, how_to_play: &str) -> io::Result<()> {
        self.say(textwrap::fill(&format!("{welcome}\n{how_to_play}"), WIDTH))
    }

    /// Scripts know a refusal by its first two words.
    fn refuse(&mut self, reason: impl Display) -> io::Result<()> {
        self.say(format_args!("Incorrect feedback: {reason}"))
    }

    fn show_history(&mut self, rows: &[Row], setup: Setup) -> io::Result<()> {
        rows.iter().zip(1..).try_for_each(|(Row { guess, feedback, .. }, number)| {
            self.say(format_args!("Guess {number}/{}: {guess} {feedback}", setup.limit))
        })
    }

    /// Asks what follows a game. `None` is a request to take back the move that ended it.
    fn offer_new_game(&mut self, commands: &str) -> io::Result<Option<Next>> {
        loop {
            match self.ask_with_help("Start a new game (y/n)? ", commands)?.as_deref() {
                Some("y" | "yes") => return Ok(Some(Next::NewGame)),
                Some("n" | "no") | None => return Ok(Some(Next::Quit)),
                Some("u" | "undo") => return Ok(None),
                Some(_) => self.say("Type y or n, or u to take back the last move.")?,
            }
        }
    }
}
