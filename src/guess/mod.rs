//! Guess, also known as bulls and cows: find a secret number from the scores of your guesses.
//!
//! ```
//! use deduce::guess::{Code, Length, find_secret};
//!
//! let secret: Code = "2468".parse()?;
//! let feedback = secret.score("2890".parse()?);
//! assert_eq!((feedback.correct(), feedback.exact()), (2, 1));
//!
//! let found = find_secret(Length::Four, 7, |guess| secret.score(guess));
//! assert_eq!(found, Some(secret));
//! # Ok::<(), deduce::guess::CodeError>(())
//! ```

// A `game` is `computer`, in which the program guesses, `player`, in which the user does, or a `duel`
// of one of each. The `coach` knows best play, from `search`. The rest is what they are made of.
mod census;
mod coach;
mod code;
mod computer;
mod conflict;
mod duel;
mod example;
mod feedback;
mod game;
mod greedy;
mod knowledge;
mod length;
mod phrasing;
mod player;
mod record;
mod relabelling;
mod rules;
mod scoring;
mod search;
mod secrets;
mod setup;
mod tree;
mod words;

pub use code::{Code, CodeError};
pub use feedback::Feedback;
pub use length::Length;

pub(crate) use census::census;
pub(crate) use coach::{Coach, Prospect};
pub(crate) use code::Digits;
pub(crate) use computer::{
    AnswerRefusal, ComputerGame, ComputerRecord, Exchange, Progress, RefusedClaim,
};
pub(crate) use duel::{Duel, DuelRecord, Side, Winner};
pub(crate) use game::GuessGame;
pub(crate) use knowledge::{Knowledge, Standing};
pub(crate) use phrasing::Phrasing;
pub(crate) use player::{Grade, Grouping, Mark, PlayerGame, PlayerRecord, Review, ReviewRow};
pub(crate) use record::{GuesserRecord, RulesRecord, SetupRecord};
pub(crate) use rules::{RuleBreach, Rules, SYMBOL_COUNTS};
pub(crate) use scoring::{Count, Scoring};
pub(crate) use setup::{Control, Ending, Guesser, HistoryRow, Setup, Strength};
pub(crate) use words::spaced;

#[cfg(any(test, feature = "assets"))]
pub(crate) mod assets {
    pub use super::coach::authoring::books;
    pub use super::search::trees::tree;
}

/// Plays the program's strategy against `score`, which is called once for each guess.
///
/// Returns the secret, or `None` as soon as no secret fits all the answers. The seed picks one of
/// many equally good ways to play.
pub fn find_secret(
    length: Length,
    seed: u64,
    mut score: impl FnMut(Code) -> Feedback,
) -> Option<Code> {
    let mut game = ComputerGame::new(Setup::unlimited(Rules::standard(length)), seed);
    while let Some(guess) = game.guess() {
        let feedback = score(guess);
        game.answer(feedback.correct(), feedback.exact()).ok()?;
    }
    game.rows().last().map(|row| row.guess)
}
