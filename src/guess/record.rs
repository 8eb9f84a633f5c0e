//! The saved forms that all kinds of Guess use: the setup, the rules, and a number as text.
//!
//! Released files depend on the names in these records: add to them, and change none.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{
    Code, Feedback, Guesser, HistoryRow, Length, Rules, SYMBOL_COUNTS, Scoring, Setup, Strength,
};
use crate::timeline::DamagedRecord;

/// What a record tells without the secrets that fit being worked out, which is most of the cost of
/// restoring it. Only restoring proves that the game could have been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outline {
    pub(crate) setup: Setup,
    /// The user's guesses with their answers, oldest first.
    pub(crate) players: Vec<(Code, Feedback)>,
    pub(crate) programs: Vec<(Code, Feedback)>,
    pub(crate) is_over: bool,
    /// Whether no move was ever made.
    pub(crate) is_fresh: bool,
    pub(crate) is_advised: bool,
}

/// Whether one side's game has ended with these answers.
pub(super) fn has_ended(setup: Setup, answers: &[(Code, Feedback)], is_given_up: bool) -> bool {
    // How many secrets remain has no bearing on the ending.
    let row = |&(guess, feedback)| HistoryRow { guess, feedback, remaining: 0 };
    setup.ending(&answers.iter().map(row).collect::<Vec<_>>(), is_given_up).is_some()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SetupRecord {
    #[serde(flatten)]
    rules: RulesRecord,
    limit: usize,
    guesser: GuesserRecord,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scoring: Option<String>,
}

impl SetupRecord {
    pub(crate) fn new(setup: Setup) -> Self {
        let Setup { rules, limit, guesser, scoring } = setup;
        Self {
            rules: RulesRecord::new(rules),
            limit,
            guesser: GuesserRecord::new(guesser),
            scoring: (scoring != Scoring::default()).then(|| scoring.id().to_owned()),
        }
    }

    pub(crate) fn restore(&self) -> Result<Setup, DamagedRecord> {
        let rules = self.rules.restore()?;
        if self.limit == 0 {
            return Err(DamagedRecord::Setup);
        }
        let scoring = match &self.scoring {
            Some(id) => id.parse().map_err(DamagedRecord::value)?,
            None => Scoring::default(),
        };
        Ok(Setup { rules, limit: self.limit, guesser: self.guesser.restore(), scoring })
    }
}

/// The standard rules are their length alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RulesRecord {
    digits: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    symbols: Option<u8>,
    #[serde(default, skip_serializing_if = "Not::not")]
    repeats: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    no_leading_zero: bool,
}

impl RulesRecord {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            digits: rules.length().get(),
            symbols: (!rules.has_zero()).then_some(rules.symbols()),
            repeats: rules.has_repeats(),
            no_leading_zero: rules.bars_leading_zero(),
        }
    }

    pub(crate) fn restore(self) -> Result<Rules, DamagedRecord> {
        let Self { digits, symbols, repeats, no_leading_zero } = self;
        let Some(length) = Length::new(digits) else {
            return Err(DamagedRecord::Value(format!("no game has {digits} digits")));
        };
        let rules =
            Rules::standard(length).with_repeats(repeats).barring_leading_zero(no_leading_zero);
        match symbols {
            None => Ok(rules),
            Some(count) if SYMBOL_COUNTS.contains(&count) => Ok(rules.with_symbols(count)),
            Some(count) => Err(DamagedRecord::Value(format!("no game has {count} symbols"))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GuesserRecord {
    Computer,
    Me,
    EasyDuel,
    MediumDuel,
    PerfectDuel,
    Advised,
}

impl GuesserRecord {
    pub(crate) fn new(guesser: Guesser) -> Self {
        match guesser {
            Guesser::Computer => Self::Computer,
            Guesser::Me => Self::Me,
            Guesser::Advised => Self::Advised,
            Guesser::Both(Strength::Easy) => Self::EasyDuel,
            Guesser::Both(Strength::Medium) => Self::MediumDuel,
            Guesser::Both(Strength::Perfect) => Self::PerfectDuel,
        }
    }

    pub(crate) fn restore(self) -> Guesser {
        match self {
            Self::Computer => Guesser::Computer,
            Self::Me => Guesser::Me,
            Self::Advised => Guesser::Advised,
            Self::EasyDuel => Guesser::Both(Strength::Easy),
            Self::MediumDuel => Guesser::Both(Strength::Medium),
            Self::PerfectDuel => Guesser::Both(Strength::Perfect),
        }
    }
}

/// A string and not a number, since it may start with a zero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct NumberRecord(String);

impl NumberRecord {
    pub(super) fn new(number: Code) -> Self {
        Self(number.to_string())
    }

    pub(super) fn restore(&self) -> Result<Code, DamagedRecord> {
        let Self(text) = self;
        Code::with_any_digits(text).ok_or_else(|| {
            let rule = "It must be 3, 4 or 5 digits.";
            DamagedRecord::Value(format!("{text:?} is neither a secret nor a guess. {rule}"))
        })
    }
}
