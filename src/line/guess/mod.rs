//! The line dialog of Guess: the run of games, and what is the same whoever guesses.
//!
//! `computer` and `player` each take one reply on their side of the game. This file asks the side
//! whose turn it is, so that help, the history and the offer of a new game read alike. `by_ear` has
//! what is only for `--speech`.

mod by_ear;
mod computer;
mod player;

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use super::daily;
use super::dialog::LineDialog;
use super::games::Games;
use crate::guess::{
    ComputerGame, Control, Exchange, GuessGame, Guesser, HistoryRow, Length, Scoring, Setup, Side,
};
use crate::session::{AnyGame, Play};

/// Where the welcome wraps. Every other message is one line, for the sake of scripts.
const WELCOME_WIDTH: usize = 79;

const CORRECT_AND_EXACT: &str = "\
Correct counts the guess's digits that are anywhere in the secret. Exact counts
those of them that are in the right place. If the secret is 487, the guess 478
has 3 correct and 1 exact.";

const BULLS_AND_COWS: &str = "\
Bulls are the guess's digits that are in the right place. Cows are those that
are elsewhere in the secret. If the secret is 487, the guess 478 has 1 bull and
2 cows.";

const COMMON_COMMANDS: &str =
    "  switch               score with bulls and cows, or with Correct and Exact
  u, undo              take back the last move
  redo                 make it again
  r, restart           start again with the same secret
  x                    end this game
  q, quit              leave
  ?                    this help";

/// Plays `first`, and then games like it until the user quits or the input ends.
pub(super) fn play(
    first: Play<GuessGame>,
    games: Games,
    mut dialog: LineDialog<impl BufRead, impl Write>,
) -> io::Result<()> {
    if games.are_saved() {
        dialog = dialog.by_ear();
        dialog.say("Welcome to Guess. Your game is saved as you play, and q quits.")?;
    }
    let mut guess = GuessDialog {
        dialog,
        play: first,
        games,
        picked: None,
        exchange: Exchange::default(),
        has_facts: false,
        is_second_just_skipped: false,
        questioned: None,
    };
    guess.run()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AfterGame {
    NewGame,
    Quit,
}

struct GuessDialog<Reader, Writer> {
    dialog: LineDialog<Reader, Writer>,
    play: Play<GuessGame>,
    games: Games,
    /// A game from the shelf or another window, for which the one in hand is being left.
    picked: Option<Play<GuessGame>>,
    /// How far the user has got with an answer.
    exchange: Exchange,
    /// Whether the user's turn has had its first hint.
    has_facts: bool,
    /// Whether the last answer was a lone 0, so that another may be meant for the skipped question.
    is_second_just_skipped: bool,
    /// The reply just before, if it was questioned for repeating a guess.
    questioned: Option<String>,
}

impl<Reader: BufRead, Writer: Write> GuessDialog<Reader, Writer> {
    fn run(&mut self) -> io::Result<()> {
        loop {
            let after_game = self.play_game();
            // The game is saved before each prompt, which a closed output may have kept from coming.
            if after_game.is_err() {
                self.save()?;
            }
            match (after_game?, self.picked.take()) {
                (_, Some(picked)) => self.play = picked,
                (AfterGame::NewGame, None) => {
                    let last = &self.play.game;
                    self.play = self.games.dealer.guess(last.setup(), Some(last));
                }
                (AfterGame::Quit, None) => return Ok(()),
            }
        }
    }

    /// Plays one game, from its welcome to the offer of another.
    fn play_game(&mut self) -> io::Result<AfterGame> {
        if let Some(open) = self.play.daily() {
            self.dialog.say(daily::heading(open))?;
        }
        if self.play.begun {
            let lead =
                if self.play.game.is_over() { "You have played" } else { "You are continuing" };
            self.dialog.say(format_args!("{lead} {}.", self.kind_of_game()))?;
            if let Some(warning) =
                self.play.game.computer().and_then(ComputerGame::unchecked_warning)
            {
                self.dialog.say(format_args!(
                    "{warning} Type reveal and your number to go on checking."
                ))?;
            }
            self.read_history()?;
        } else {
            self.welcome()?;
            if self.play.game.computer().is_some() && !self.ask_for_secret()? {
                return Ok(AfterGame::Quit);
            }
            self.start_turn()?;
        }
        loop {
            let turn = self.play.game.turn();
            let prompt = match turn {
                Some(Side::Computer) => self.question().to_owned(),
                Some(Side::Player) => {
                    format!("Your guess {}: ", self.out_of_limit(self.play.game.guess_number()))
                }
                None if self.is_by_ear() => "Start a new game, yes or no? ".to_owned(),
                None => "Start a new game (y/n)? ".to_owned(),
            };
            let Some(reply) = self.ask(&prompt)? else { return Ok(AfterGame::Quit) };
            match (turn, reply.as_str(), control_named(&reply)) {
                (_, "new", _) if self.is_by_ear() => return Ok(AfterGame::NewGame),
                (_, "history" | "board", _) if self.is_by_ear() => self.read_history()?,
                (_, "share", _) if self.play.daily().is_some() => self.share()?,
                (None, "y" | "yes", _) => return Ok(AfterGame::NewGame),
                (None, "n" | "no", _) => return Ok(AfterGame::Quit),
                (None, _, Some(Control::Undo)) => self.control(Control::Undo)?,
                (None, ..) if !self.play.allows(Control::Undo) => {
                    self.dialog.say("Type y or n.")?;
                }
                (None, ..) => self.dialog.say("Type y or n, or u to take back the last move.")?,
                (_, _, Some(Control::GiveUp)) => match self.confirm_giving_up()? {
                    Some(true) => self.control(Control::GiveUp)?,
                    Some(false) => {}
                    None => return Ok(AfterGame::Quit),
                },
                (_, _, Some(control)) => self.control(control)?,
                (_, "switch", _) => self.change_scoring()?,
                (_, "secret", _) if self.play.game.computer().is_some() => self.show_secret()?,
                (Some(Side::Computer), ..) => self.take_answer(&reply)?,
                (Some(Side::Player), ..) => self.take_guess(&reply)?,
            }
        }
    }

    fn welcome(&mut self) -> io::Result<()> {
        let Setup { guesser, scoring, .. } = self.play.game.setup();
        let (who_tells, x_does) = match guesser {
            Guesser::Computer => ("tell me", "end the game"),
            Guesser::Me => ("I tell you", "give up"),
            Guesser::Both(_) => ("the other of us tells", "give up"),
        };
        let counts = match scoring {
            Scoring::CorrectExact => "are correct, and how many of those are exactly in place",
            Scoring::BullsCows => "are in place (bulls), and how many are elsewhere (cows)",
        };
        // A screen reader may skip a question mark.
        let help = if self.is_by_ear() { "help" } else { "?" };
        let text = format!(
            "{}\nAfter each guess, {who_tells} how many of its digits {counts}. Type {help} at any \
             time for help, or x to {x_does}.",
            self.play.game.welcome()
        );
        if self.is_by_ear() {
            // A screen reader pauses at the end of each line.
            return self.dialog.say(text);
        }
        self.dialog.say(textwrap::fill(&text, WELCOME_WIDTH))
    }

    /// `3/15`, or by ear `3 of 15`.
    fn out_of_limit(&self, number: usize) -> String {
        let joint = if self.is_by_ear() { " of " } else { "/" };
        format!("{number}{joint}{}", self.play.game.setup().limit)
    }

    /// Reads a reply. It answers `?` itself, and gives `None` when the game is to be left: for
    /// `q`, the end of input, a game picked from the shelf, or one that another window has overtaken.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.save()?;
        while let Some(reply) = self.dialog.ask(prompt)? {
            match reply.as_str() {
                "?" | "help" => self.show_help()?,
                "q" | "quit" => break,
                _ if self.catch_up()? => break,
                "shelf" | "resume" if self.is_by_ear() => self.read_shelf()?,
                _ if self.is_by_ear() && split_command(&reply).0 == "resume" => {
                    self.pick_from_shelf(split_command(&reply).1)?;
                    if self.picked.is_some() {
                        break;
                    }
                }
                // A number may be typed digit by digit, as it is heard.
                _ if is_spaced_number(&reply) => {
                    return Ok(Some(reply.replace(' ', "")));
                }
                _ => return Ok(Some(reply)),
            }
        }
        Ok(None)
    }

    fn show_help(&mut self) -> io::Result<()> {
        let scoring = match self.play.game.setup().scoring {
            Scoring::CorrectExact => CORRECT_AND_EXACT,
            Scoring::BullsCows => BULLS_AND_COWS,
        };
        let is_guessing =
            self.play.game.turn() == Some(Side::Player) || self.play.game.computer().is_none();
        let commands =
            if is_guessing { player::COMMANDS.to_owned() } else { self.answering_commands() };
        if self.is_by_ear() {
            let commands = format!("{commands}\n{}\n{COMMON_COMMANDS}", by_ear::COMMANDS);
            return self.dialog.say(by_ear::help(scoring, &commands));
        }
        self.dialog.say(format_args!("{scoring}\nCommands:\n{commands}\n{COMMON_COMMANDS}"))
    }

    /// `None` if the game is left instead. `--plain` does not ask: it keeps no result, and a script
    /// would not expect a question.
    fn confirm_giving_up(&mut self) -> io::Result<Option<bool>> {
        if !self.is_by_ear() || !self.play.game.setup().asks_before_giving_up() {
            return Ok(Some(true));
        }
        let reply = self.ask("Give up and hear the secret, yes or no? ")?;
        Ok(reply.map(|reply| matches!(reply.as_str(), "y" | "yes")))
    }

    fn control(&mut self, control: Control) -> io::Result<()> {
        if let Err(reason) = self.play.control(control) {
            self.dialog.say(reason)?;
            if self.play.game.turn() != Some(Side::Computer) {
                return Ok(());
            }
        } else if control == Control::Restart {
            self.dialog.say("Restarted with the same secret. Type u to take it back.")?;
        } else if self.is_by_ear()
            && let Some(done) = by_ear::what_was_done(control)
        {
            self.dialog.say(done)?;
        }
        // Giving up leaves the history as it was last shown.
        if control == Control::GiveUp || self.is_by_ear() {
            self.start_turn()
        } else {
            self.show_game()
        }
    }

    /// Takes up the offer to read the answers as cows, if there is one, and else only changes words.
    fn change_scoring(&mut self) -> io::Result<()> {
        if self.play.game.with_computer(|game| self.exchange.reread(game)) != Some(true) {
            self.play.game.set_scoring(self.play.game.setup().scoring.other());
        }
        self.dialog.say(self.play.game.setup().scoring.explain())?;
        self.show_game()
    }

    /// Scripts know a refused answer by its first two words.
    fn refuse(&mut self, reason: impl Display) -> io::Result<()> {
        self.dialog.say(format_args!("Incorrect feedback: {reason}"))
    }

    fn show_game(&mut self) -> io::Result<()> {
        self.note_numbers();
        let sides = [
            ("Your guesses:", self.play.game.player().map(|game| game.rows().to_vec())),
            ("My guesses:", self.play.game.computer().map(|game| game.rows().to_vec())),
        ];
        for (heading, rows) in sides {
            let rows = rows.unwrap_or_default();
            if self.play.game.setup().is_duel() && !rows.is_empty() {
                self.dialog.say(heading)?;
            }
            self.show_history(&rows)?;
        }
        self.start_turn()
    }

    fn show_history(&mut self, rows: &[HistoryRow]) -> io::Result<()> {
        let scoring = self.play.game.setup().scoring;
        for (row, number) in rows.iter().zip(1..) {
            let (number, answer) = (self.out_of_limit(number), scoring.say(row.feedback));
            let joint = if self.is_by_ear() { " has " } else { " " };
            self.dialog.say(format_args!("Guess {number}: {}{joint}{answer}", row.guess))?;
        }
        Ok(())
    }

    /// Starts the turn afresh, or tells how the game ended.
    fn start_turn(&mut self) -> io::Result<()> {
        self.exchange = Exchange::default();
        self.has_facts = false;
        self.is_second_just_skipped = false;
        self.note_numbers();
        match self.play.game.turn() {
            Some(Side::Computer) => self.put_guess(),
            Some(Side::Player) => self.show_any_notes(),
            None => self.show_ending(),
        }
    }

    fn share(&mut self) -> io::Result<()> {
        let play = self.play.settle(AnyGame::Guess);
        let (Ok(text) | Err(text)) = daily::shared_result(&play, &self.games);
        // It is for pasting, so it is not reworded for the ear.
        self.dialog.quote(&text)
    }

    fn show_ending(&mut self) -> io::Result<()> {
        self.dialog.say(self.play.game.result().unwrap_or_default())?;
        if let Some(slip) = self.play.game.computer().and_then(|game| game.slip()) {
            self.dialog.say(slip)?;
        }
        self.show_review()?;
        if let Some(open) = self.play.daily() {
            // The streak is counted from what is saved.
            self.save()?;
            self.dialog.say(daily::farewell(open, &self.games))?;
        }
        match self.play.game.duel() {
            Some(duel) => self.dialog.say(format_args!("Score: {}.", duel.score())),
            None => Ok(()),
        }
    }
}

/// The control that `reply` names, if any.
fn control_named(reply: &str) -> Option<Control> {
    match reply {
        "u" | "undo" => Some(Control::Undo),
        "redo" => Some(Control::Redo),
        "r" | "restart" => Some(Control::Restart),
        "x" => Some(Control::GiveUp),
        _ => None,
    }
}

/// Whether `reply` is as many single digits as the shortest secret has, or more.
fn is_spaced_number(reply: &str) -> bool {
    let is_digit = |word: &str| matches!(word.as_bytes(), [byte] if byte.is_ascii_digit());
    reply.split(' ').count() >= Length::Three.get() && reply.split(' ').all(is_digit)
}

/// The first word of a reply, and the rest.
fn split_command(reply: &str) -> (&str, &str) {
    reply.split_once(' ').unwrap_or((reply, ""))
}
