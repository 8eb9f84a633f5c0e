//! The side of the line dialog on which the program guesses.
//!
//! The game's [`Exchange`] decides what is asked next and what is refused. This file puts its
//! question as a prompt, takes each reply for a command or a count, and prints what comes of it.

use std::io::{self, BufRead, Write};

use super::manner::HelpLine;
use super::{GuessDialog, control_named, split_command};
use crate::budget::CancelToken;
use crate::guess::{
    AnswerRefusal, ComputerGame, Control, Count, Exchange, Progress, RefusedClaim, Scoring,
};

const START_PROMPT: &str =
    "Press Enter to start, or first type your secret to have your answers checked: ";

/// What has come of a reply.
enum ReplyResult {
    Progress(Progress),
    /// Something to say, after which the same question stands.
    Remark(String),
    /// Something to say, after which the game is shown afresh.
    News(String),
    /// Why the reply cannot be taken as an answer.
    Refusal(String),
}

impl<Reader: BufRead, Writer: Write> GuessDialog<Reader, Writer> {
    /// Asks until the game starts. Returns `false` if the user leaves instead.
    pub(super) fn ask_for_secret(&mut self) -> io::Result<bool> {
        while let Some(reply) = self.ask(START_PROMPT)? {
            if control_named(&reply) == Some(Control::GiveUp) {
                match self.confirm_giving_up()? {
                    Some(true) => return Ok(self.play.control(Control::GiveUp).is_ok()),
                    Some(false) => continue,
                    None => break,
                }
            }
            match self.play.game.with_computer(|game| game.start(&reply)) {
                Some(Err(reason)) => {
                    let reason = self.pointing_to_help(reason, &reply);
                    self.dialog.say(format_args!("Not a valid secret: {reason}"))?;
                }
                _ => {
                    self.play.begun = true;
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    pub(super) fn question(&self) -> &'static str {
        match (self.play.game.setup().scoring, self.exchange.question()) {
            (Scoring::CorrectExact, Count::First) => "How many correct digits? ",
            (Scoring::CorrectExact, Count::Second) => "How many exact digits? ",
            (Scoring::BullsCows, Count::First) => "How many bulls? ",
            (Scoring::BullsCows, Count::Second) => "How many cows? ",
        }
    }

    pub(super) fn put_guess(&mut self) -> io::Result<()> {
        let Some(game) = self.play.game.computer() else { return Ok(()) };
        if let Some(probe) = game.probe() {
            self.dialog.say(probe)?;
        }
        let Some(guess) = game.guess() else { return Ok(()) };
        let number = self.out_of_limit(game.rows().len() + 1);
        let whose = if game.setup().is_duel() { self.manner.rivals_guess } else { "Guess" };
        self.dialog.say(format_args!("{whose} {number}: {}", self.manner.phrasing.number(guess)))
    }

    pub(super) fn show_secret(&mut self) -> io::Result<()> {
        self.dialog.say(self.play.game.computer().map(ComputerGame::reminder).unwrap_or_default())
    }

    pub(super) fn take_answer(&mut self, reply: &str) -> io::Result<()> {
        let is_lone_zero = reply == "0" && self.exchange.question() == Count::First;
        if std::mem::take(&mut self.is_second_just_skipped)
            && is_lone_zero
            && let Some(game) = self.play.game.computer()
        {
            return self.dialog.say(game.new_guess_warning());
        }
        let next_row = self.play.game.guess_number() - 1;
        let Some(outcome) =
            self.play.game.with_computer(|game| obey(game, &mut self.exchange, reply))
        else {
            return Ok(());
        };
        match outcome {
            ReplyResult::Remark(text) => self.dialog.say(text),
            ReplyResult::Refusal(reason) => self.refuse(self.pointing_to_help(reason, reply)),
            ReplyResult::News(text) => {
                self.dialog.say(text)?;
                self.show_game()
            }
            ReplyResult::Progress(Progress::Answered) => {
                if let Some(advice) = self.play.game.with_computer(advise).flatten() {
                    self.dialog.say(advice)?;
                }
                // A mended answer adds no row.
                let new_row = self.play.game.computer().and_then(|game| game.rows().get(next_row));
                self.show_new_row(new_row.copied())?;
                self.is_second_just_skipped = is_lone_zero
                    && self.manner.questions_slips
                    && !self.play.game.setup().is_duel();
                Ok(())
            }
            // The next prompt shows which count is asked for.
            ReplyResult::Progress(Progress::AskSecond { .. }) => Ok(()),
            ReplyResult::Progress(Progress::AskAgain(refused) | Progress::StartOver(refused)) => {
                self.show_refusal(&refused)
            }
        }
    }

    /// Prints the reason, the earlier answers that are part of it, and the ways forward.
    fn show_refusal(&mut self, refused: &RefusedClaim) -> io::Result<()> {
        let reason = &refused.reason;
        self.refuse(reason)?;
        let scoring = self.play.game.setup().scoring;
        let rows = self.play.game.computer().map(ComputerGame::rows).unwrap_or_default();
        let [first_name, second_name] = scoring.names().map(str::to_lowercase);
        for &index in reason.conflicting_rows() {
            let (guess, [first, second]) = (
                self.manner.phrasing.number(rows[index].guess),
                scoring.counts(rows[index].feedback),
            );
            let number = index + 1;
            self.dialog.say(format_args!(
                "  Answer {number}: {guess} had {first} {first_name}, {second} {second_name}"
            ))?;
        }
        let fix = fix_usage(scoring).concat();
        match (reason.can_mend(), reason.can_insist()) {
            (true, true) => self
                .dialog
                .say(format_args!("Answer again, or type: {fix}, reveal SECRET, or insist."))?,
            (true, false) => {
                self.dialog.say(format_args!("Answer again, or type: {fix}, or reveal SECRET."))?;
            }
            (false, true) => {
                self.dialog.say("Answer again, or type h to see the answer, or insist.")?;
            }
            (false, false) => {}
        }
        if refused.fits_as_cows {
            self.dialog.say(
                "Your answers do fit if your Correct leaves out the digits in place, as cows do. \
                 Type switch for bulls and cows.",
            )?;
        }
        Ok(())
    }
}

fn obey(game: &mut ComputerGame, exchange: &mut Exchange, reply: &str) -> ReplyResult {
    let refusal = |reason: &str| ReplyResult::Refusal(reason.to_owned());
    match split_command(reply) {
        ("h" | "hint", "") => ReplyResult::Remark(game.hint().unwrap_or_default()),
        ("k" | "known", "") => {
            let lines: Vec<String> = [game.proven()].into_iter().chain(game.promise()).collect();
            ReplyResult::Remark(lines.join("\n"))
        }
        ("y" | "yes", "") => match exchange.say_yes(game) {
            Some(progress) => ReplyResult::Progress(progress),
            None => refusal("Other numbers still fit, so give the counts."),
        },
        ("fix", arguments) => fix(game, exchange, arguments),
        ("reveal", "") => refusal("Type reveal and then your secret, on one line."),
        ("reveal", secret) => match game.reveal(secret) {
            Ok(findings) => ReplyResult::News(findings.join("\n")),
            Err(reason) => ReplyResult::Remark(format!("Not a valid secret: {reason}")),
        },
        ("guess", guess) => match game.play_instead(guess) {
            Ok(()) => ReplyResult::News("Now give the answer that your guess got.".to_owned()),
            Err(reason @ AnswerRefusal::OwnGuesses) => ReplyResult::Remark(reason.to_string()),
            Err(reason) => ReplyResult::Remark(format!("Not a valid guess: {reason}")),
        },
        ("insist", "") => match exchange.insist(game) {
            Some(progress) => ReplyResult::Progress(progress),
            None => refusal("There is no refused answer that insisting can save."),
        },
        _ => match exchange.give_typed(game, reply) {
            Ok(progress) => ReplyResult::Progress(progress),
            Err(reason) => ReplyResult::Refusal(reason.to_string()),
        },
    }
}

fn fix(game: &mut ComputerGame, exchange: &mut Exchange, arguments: &str) -> ReplyResult {
    let numbers: Result<Vec<usize>, _> = arguments.split(' ').map(str::parse).collect();
    let Ok(&[number, first, second]) = numbers.as_deref() else {
        let [first, second] = game.setup().scoring.names();
        return ReplyResult::Refusal(format!(
            "Type fix, the answer's number, {first} and {second}, as in: fix 1 2 0"
        ));
    };
    // Answers are numbered from 1. A 0 wraps to a row past the end, which the game refuses.
    ReplyResult::Progress(exchange.fix(game, number.wrapping_sub(1), first, second))
}

/// In an advised game, has the coach choose the next guess.
fn advise(game: &mut ComputerGame) -> Option<String> {
    let best = game.coach()?.best(&CancelToken::NEVER)?;
    Some(game.take_advice(best))
}

fn fix_usage(scoring: Scoring) -> &'static [&'static str] {
    match scoring {
        Scoring::CorrectExact => &["fix N CORRECT EXACT"],
        Scoring::BullsCows => &["fix N BULLS COWS"],
    }
}

pub(super) fn commands(scoring: Scoring) -> Vec<HelpLine<'static>> {
    vec![
        (&["h", "hint"], "how to score this guess"),
        (&["k", "known"], "what I know so far"),
        (&["y", "yes"], "it is your number, once no other fits"),
        (&["secret"], "show the secret that you typed"),
        (&["guess GUESS"], "you played this instead; I advise you from there"),
        (fix_usage(scoring), "change answer N, and keep the others"),
        (&["reveal SECRET"], "list the wrong answers, and put them right"),
        (&["insist"], "accept the refused answer; I assume that one is wrong"),
    ]
}
