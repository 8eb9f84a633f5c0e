//! What the commands of Guess take. The doc comments on the options are the help text.

use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};

use super::values;
use crate::guess::{Guesser, Length, Rules, Scoring, Setup, Strength};
use crate::session::Day;

#[derive(Debug, Default, PartialEq, Args)]
pub(crate) struct RulesArgs {
    /// The length of the secret: 3, 4 or 5 [default: 4]
    #[arg(long, value_name = "N", value_parser = values::length)]
    digits: Option<Length>,
    /// How many different digits there are, 6 to 10; below 10 they run from 1 [default: 10]
    #[arg(long, value_name = "N", value_parser = values::symbols)]
    symbols: Option<u8>,
    /// Allow a digit more than once
    #[arg(long)]
    repeats: bool,
    /// Allow no number to start with 0
    #[arg(long)]
    no_leading_zero: bool,
}

impl RulesArgs {
    /// `length` applies unless `--digits` is given.
    pub(crate) fn rules(&self, length: Length) -> Rules {
        let standard = Rules::standard(self.digits.unwrap_or(length));
        let rules = self.symbols.map_or(standard, |symbols| standard.with_symbols(symbols));
        rules.with_repeats(self.repeats).barring_leading_zero(self.no_leading_zero)
    }
}

#[derive(Debug, Default, PartialEq, Args)]
pub(crate) struct GuessArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// The most guesses in a game [default: 15]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    limit: Option<NonZeroUsize>,
    /// Who guesses; both is a duel, and advised is you in a game on paper [default: computer]
    #[arg(long, value_name = "WHO")]
    guesser: Option<GuesserChoice>,
    /// How well the program plays a duel [default: medium]
    #[arg(long, value_name = "STRENGTH")]
    strength: Option<StrengthChoice>,
    /// How answers are given [default: correct-exact, or as in the settings]
    #[arg(long, value_name = "SCORING", value_parser = values::scoring())]
    pub(crate) scoring: Option<Scoring>,
    /// Make the games repeatable
    #[arg(long, value_name = "S")]
    pub(crate) seed: Option<u64>,
    /// Find the secret of the day, or of an earlier one [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    #[arg(conflicts_with_all = ["digits", "symbols", "repeats", "no_leading_zero"])]
    #[arg(conflicts_with_all = ["limit", "guesser", "strength", "seed"])]
    pub(crate) daily: Option<Option<Day>>,
    /// Play as a line dialog instead of full screen
    #[arg(long)]
    pub(crate) plain: bool,
    /// Play by ear: a line dialog in sentences, for screen readers, which saves its games
    #[arg(long, conflicts_with = "plain")]
    pub(crate) speech: bool,
}

impl GuessArgs {
    /// Whether any option says what game to play, and not only how to show it.
    pub(crate) fn asks_for_new_game(&self) -> bool {
        *self != Self { plain: self.plain, speech: self.speech, ..Self::default() }
    }

    pub(crate) fn setup(&self, scoring: Scoring) -> Result<Setup, &'static str> {
        let strength = match self.strength {
            Some(StrengthChoice::Easy) => Strength::Easy,
            Some(StrengthChoice::Medium) | None => Strength::Medium,
            Some(StrengthChoice::Perfect) => Strength::Perfect,
        };
        let guesser = match (self.guesser, self.strength) {
            (Some(GuesserChoice::Both), _) | (None, Some(_)) => Guesser::Both(strength),
            (_, Some(_)) => return Err("--strength is for a duel, which is --guesser both"),
            (Some(GuesserChoice::Me), _) => Guesser::Me,
            (Some(GuesserChoice::Advised), _) => Guesser::Advised,
            (Some(GuesserChoice::Computer) | None, _) => Guesser::Computer,
        };
        let limit = self.limit.map_or(Setup::default().limit, usize::from);
        Ok(Setup { rules: self.rules.rules(Length::default()), limit, guesser, scoring })
    }
}

/// The words that `--guesser` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum GuesserChoice {
    Computer,
    Me,
    Both,
    Advised,
}

/// The words that `--strength` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum StrengthChoice {
    Easy,
    Medium,
    Perfect,
}

#[derive(Debug, Args)]
pub(crate) struct AdviseArgs {
    /// The guesses so far with their answers, as in 1234=2,1. They set the length
    #[arg(value_name = "GUESS=CORRECT,EXACT")]
    pub(crate) answers: Vec<String>,
    #[command(flatten)]
    pub(crate) rules: RulesArgs,
    /// With bulls-cows, answers are GUESS=BULLS,COWS [default: correct-exact, or as in the settings]
    #[arg(long, value_name = "SCORING", value_parser = values::scoring())]
    pub(crate) scoring: Option<Scoring>,
}
