//! The line dialog of Guess: the run of games, and what is the same whoever guesses.
//!
//! `computer` and `player` each take one reply on their side of the game. This file asks the side
//! whose turn it is, so that help, the history and the offer of a new game read alike. `manner` has
//! what differs between `--plain` and `--speech`.

mod computer;
mod manner;
mod player;

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use self::manner::Manner;
use super::dialog::LineDialog;
use super::games::Games;
use super::{daily, shelf, speech};
use crate::guess::{
    ComputerGame, Control, Exchange, GuessGame, Guesser, HistoryRow, Length, PlayerGame, Scoring,
    Setup, Side,
};
use crate::session::{AnyGame, GuessMode, Play, Tab};

/// Plays `first`, and then games like it until the user quits or the input ends.
pub(super) fn play(
    first: Play<GuessGame>,
    games: Games,
    mut dialog: LineDialog<impl BufRead, impl Write>,
) -> io::Result<()> {
    let mut manner = &manner::PLAIN;
    if games.are_saved() {
        manner = &manner::SPEECH;
        dialog = dialog.by_ear();
        dialog.say("Welcome to Guess. Your game is saved as you play, and q quits.")?;
    }
    let mut guess = GuessDialog {
        dialog,
        manner,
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
    manner: &'static Manner,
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
        self.play.game.set_phrasing(self.manner.phrasing);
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
            if self.play.game.setup().asks_for_secret() && !self.ask_for_secret()? {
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
                None => self.manner.offer_of_new_game.to_owned(),
            };
            let Some(reply) = self.ask(&prompt)? else { return Ok(AfterGame::Quit) };
            match (turn, reply.as_str(), control_named(&reply)) {
                (_, "new", _) if self.games.are_saved() => return Ok(AfterGame::NewGame),
                (_, "history" | "board", _) if !self.manner.repeats_history => {
                    self.read_history()?;
                }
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
            Guesser::Computer | Guesser::Advised => ("say", "end the game"),
            Guesser::Me => ("I tell you", "give up"),
            Guesser::Both(_) => ("the other of us tells", "give up"),
        };
        let counts = match scoring {
            Scoring::CorrectExact => "are correct, and how many of those are exactly in place",
            Scoring::BullsCows => "are in place (bulls), and how many are elsewhere (cows)",
        };
        let help = self.manner.help_command;
        let text = format!(
            "{}\nAfter each guess, {who_tells} how many of its digits {counts}. Type {help} at any \
             time for help, or x to {x_does}.",
            self.play.game.welcome()
        );
        self.dialog.say(textwrap::fill(&text, self.manner.welcome_width))
    }

    fn kind_of_game(&self) -> String {
        let setup = self.play.game.setup();
        let game = match setup.guesser {
            Guesser::Computer => "a game in which I guess your secret",
            Guesser::Me => "a game in which you guess my secret",
            Guesser::Both(_) => "a duel, with secrets",
            Guesser::Advised => "a game with advice, for a secret",
        };
        format!("{game} of {}", setup.rules.describe())
    }

    /// `3/15`, or by ear `3 of 15`.
    fn out_of_limit(&self, number: usize) -> String {
        format!("{number}{}{}", self.manner.out_of, self.play.game.setup().limit)
    }

    /// Reads a reply. It answers `?` itself, and gives `None` when the game is to be left: for
    /// `q`, the end of input, a game picked from the shelf, or one that another window has overtaken.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.save()?;
        while let Some(mut reply) = self.dialog.ask(prompt)? {
            if self.games.are_saved() {
                reply = speech::answer_in_short(&reply, self.play.game.setup().scoring);
            }
            match reply.as_str() {
                "?" | "help" => self.show_help()?,
                "q" | "quit" => break,
                _ if self.catch_up()? => break,
                "shelf" | "resume" if self.games.are_saved() => {
                    self.dialog.say(shelf::read(&mut self.games, Tab::Guess))?;
                }
                _ if self.games.are_saved() && split_command(&reply).0 == "resume" => {
                    self.pick_from_shelf(split_command(&reply).1)?;
                    if self.picked.is_some() {
                        break;
                    }
                }
                _ if self.pick_way_to_play(&reply) => break,
                // A number may be typed digit by digit, as it is heard.
                _ if is_spaced_number(&reply) => {
                    return Ok(Some(reply.replace(' ', "")));
                }
                _ => return Ok(Some(reply)),
            }
        }
        Ok(None)
    }

    /// Saves the game, and tells the player if that has begun to fail.
    fn save(&mut self) -> io::Result<()> {
        if !self.games.are_saved() {
            return Ok(());
        }
        let game = &self.play.game;
        self.play.begun |= !game.is_fresh() || game.player().is_some_and(PlayerGame::is_assisted);
        self.games.keep(self.play.settle(AnyGame::Guess));
        self.dialog.notify(&self.games.take_notices())
    }

    /// Makes the game with this number on the shelf the next one, or says why not.
    fn pick_from_shelf(&mut self, number: &str) -> io::Result<()> {
        match shelf::resume(&mut self.games, Tab::Guess, number) {
            Ok(play) => self.picked = play.as_guess(),
            Err(cause) => self.dialog.notify(&[cause])?,
        }
        if let Some(picked) = &mut self.picked {
            picked.game.resume_after(&self.play.game);
        }
        Ok(())
    }

    /// By ear, makes the next game the one that `reply` asks for, as `new duel` does.
    fn pick_way_to_play(&mut self, reply: &str) -> bool {
        let last = &self.play.game;
        let mode = GuessMode::named(reply.trim_start_matches("new "));
        if let Some(setup) = mode.and_then(|mode| mode.setup(last.setup()))
            && self.games.are_saved()
        {
            self.games.choices.guess = setup;
            self.picked = Some(self.games.dealer.guess(setup, Some(last)));
        }
        self.picked.is_some()
    }

    /// If another window has played on in this daily or duel, makes its game the next one.
    fn catch_up(&mut self) -> io::Result<bool> {
        self.picked = self.games.catch_up(self.play.id).and_then(|play| play.as_guess());
        self.dialog.notify(&self.games.take_notices())?;
        Ok(self.picked.is_some())
    }

    fn show_help(&mut self) -> io::Result<()> {
        let game = &self.play.game;
        let scoring = game.setup().scoring;
        let commands = if game.turn() == Some(Side::Player) || game.computer().is_none() {
            player::COMMANDS.to_vec()
        } else {
            computer::commands(scoring)
        };
        self.dialog.say((self.manner.help)(scoring, &commands))
    }

    /// `None` if the game is left instead.
    fn confirm_giving_up(&mut self) -> io::Result<Option<bool>> {
        if !self.manner.questions_slips || !self.play.game.setup().asks_before_giving_up() {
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
        } else if control == Control::Undo && !self.manner.repeats_history {
            self.dialog.say("Undid the last move.")?;
        } else if control == Control::Redo && !self.manner.repeats_history {
            self.dialog.say("Redid the move.")?;
        }
        // Giving up leaves the history as it was last shown.
        if control == Control::GiveUp || !self.manner.repeats_history {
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

    /// `reason`, which by ear goes on to name the help if `reply` may have been meant as a command.
    fn pointing_to_help(&self, reason: impl Display, reply: &str) -> String {
        if self.games.are_saved() && reply.starts_with(char::is_alphabetic) {
            format!("{reason} {}", speech::ABOUT_HELP)
        } else {
            reason.to_string()
        }
    }

    /// Scripts know a refused answer by its first two words.
    fn refuse(&mut self, reason: impl Display) -> io::Result<()> {
        self.dialog.say(format_args!("Incorrect feedback: {reason}"))
    }

    fn show_game(&mut self) -> io::Result<()> {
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
        for (row, number) in rows.iter().zip(1..) {
            self.dialog.say(format!("Guess {}: {}", self.out_of_limit(number), self.row(row)))?;
        }
        Ok(())
    }

    /// The answer to `history`, which says so if there is none.
    fn read_history(&mut self) -> io::Result<()> {
        let game = &self.play.game;
        if game.guess_number() == 1 && game.player().is_none_or(|game| game.rows().is_empty()) {
            self.dialog.say("No guess has been answered yet.")?;
        }
        self.show_game()
    }

    /// Tells of the row that was just added, alone or with all the others.
    fn show_new_row(&mut self, row: Option<HistoryRow>) -> io::Result<()> {
        let Some(row) = row.filter(|_| !self.manner.repeats_history) else {
            return self.show_game();
        };
        self.dialog.say(format!("{}.", self.row(&row)))?;
        self.start_turn()
    }

    /// A guess and its answer.
    fn row(&self, row: &HistoryRow) -> String {
        let Manner { phrasing, has, .. } = self.manner;
        let answer = phrasing.answer(self.play.game.setup().scoring, row.feedback);
        format!("{}{has}{answer}", phrasing.number(row.guess))
    }

    /// Starts the turn afresh, or tells how the game ended.
    fn start_turn(&mut self) -> io::Result<()> {
        self.exchange = Exchange::default();
        self.has_facts = false;
        self.is_second_just_skipped = false;
        match self.play.game.turn() {
            Some(Side::Computer) => self.put_guess(),
            Some(Side::Player) => self.show_any_notes(),
            None => self.show_ending(),
        }
    }

    fn share(&mut self) -> io::Result<()> {
        let play = self.play.settle(AnyGame::Guess);
        let (Ok(text) | Err(text)) = daily::shared_result(&play, &self.games);
        self.dialog.say(text)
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
