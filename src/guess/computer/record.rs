//! The saved form of a game in which the program guesses.
//!
//! Every guess is written out, so a release that would guess otherwise still opens the same game.
//! A typed secret is never part of it. Restoring plays each move through, the undone ones too, to
//! check that the game could have recorded it.
//!
//! Released files depend on the names in these records: add to them, and change none.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::ComputerGame;
use super::moves::{AnsweredGuess, Correction, Reply, Transcript};
use crate::guess::record::{NumberRecord, Outline, SetupRecord, has_ended};
use crate::guess::{Feedback, Guesser, Scoring};
use crate::timeline::{DamagedRecord, TimelineRecord};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ComputerRecord {
    setup: SetupRecord,
    seed: u64,
    opening: NumberRecord,
    moves: TimelineRecord<RoundRecord>,
    #[serde(default, skip_serializing_if = "Not::not")]
    secret_typed: bool,
}

impl ComputerRecord {
    pub(crate) fn outline(&self) -> Result<Outline, DamagedRecord> {
        let setup = self.setup.restore()?;
        let timeline = self.moves.restore(RoundRecord::restore)?;
        let mut transcript = Transcript::new(self.opening.restore()?);
        for (round, number) in timeline.played().iter().zip(1..) {
            let corrections = match &round.reply {
                Reply::Fix { correction, .. } => std::slice::from_ref(correction),
                Reply::Reveal { corrections } => corrections,
                _ => &[],
            };
            if corrections.iter().any(|correction| correction.row >= transcript.answers.len()) {
                return Err(DamagedRecord::Move(number));
            }
            transcript.apply(&round.reply);
            transcript.guess = round.next_guess;
        }
        Ok(Outline {
            setup,
            is_over: has_ended(setup, &transcript.answers, transcript.is_given_up),
            is_fresh: timeline.is_empty(),
            is_advised: setup.guesser == Guesser::Advised
                || timeline.played().iter().any(|round| round.reply == Reply::Instead),
            players: Vec::new(),
            programs: transcript.answers,
        })
    }
}

impl ComputerGame {
    pub(crate) fn record(&self) -> ComputerRecord {
        ComputerRecord {
            setup: SetupRecord::new(self.setup),
            seed: self.seed,
            opening: NumberRecord::new(self.opening),
            moves: TimelineRecord::new(&self.timeline, RoundRecord::new),
            secret_typed: self.was_secret_typed,
        }
    }

    pub(crate) fn from_record(record: &ComputerRecord) -> Result<Self, DamagedRecord> {
        let setup = record.setup.restore()?;
        let opening = record.opening.restore()?;
        if setup.guesser == Guesser::Me || !setup.rules.allows(opening) {
            return Err(DamagedRecord::Setup);
        }
        let timeline = record.moves.restore(RoundRecord::restore)?;

        let mut game = Self::with_opening(setup, record.seed, opening);
        for (round, number) in timeline.all_moves().zip(1..) {
            if !game.is_legal(&round.reply) || !setup.rules.allows(round.next_guess) {
                return Err(DamagedRecord::Move(number));
            }
            game.apply(&round.reply);
            game.ask(round.next_guess);
            if game.strategist.secrets().is_empty() {
                return Err(DamagedRecord::Move(number));
            }
        }
        game.was_secret_typed = record.secret_typed;
        game.timeline = timeline;
        game.replay();
        Ok(game)
    }

    /// Whether `reply` can be made now, leaving aside whether any secret fits it.
    fn is_legal(&self, reply: &Reply) -> bool {
        let is_on = self.ending().is_none();
        let is_possible = |given: Feedback| {
            let counts = [given.correct(), given.exact()];
            is_on && Scoring::CorrectExact.feedback(counts, self.setup.rules.length()).is_ok()
        };
        let can_correct = |correction: &Correction| {
            correction.row < self.rows().len() && is_possible(correction.feedback)
        };
        match reply {
            Reply::Answer { feedback, .. } => is_possible(*feedback),
            Reply::Fix { correction, .. } => can_correct(correction),
            Reply::Reveal { corrections } => corrections.iter().all(can_correct),
            Reply::Instead | Reply::Reread | Reply::GiveUp => is_on,
            Reply::Restart => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RoundRecord {
    #[serde(flatten)]
    reply: ReplyRecord,
    next: NumberRecord,
}

impl RoundRecord {
    fn new(round: &AnsweredGuess) -> Self {
        Self { reply: ReplyRecord::new(&round.reply), next: NumberRecord::new(round.next_guess) }
    }

    fn restore(&self) -> Result<AnsweredGuess, DamagedRecord> {
        Ok(AnsweredGuess { reply: self.reply.restore()?, next_guess: self.next.restore()? })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "snake_case")]
enum ReplyRecord {
    Answer {
        correct: usize,
        exact: usize,
        insisted: bool,
    },
    Fix {
        #[serde(flatten)]
        correction: CorrectionRecord,
        insisted: bool,
    },
    Reveal {
        corrections: Vec<CorrectionRecord>,
    },
    Instead,
    Reread,
    GiveUp,
    Restart,
}

impl ReplyRecord {
    fn new(reply: &Reply) -> Self {
        match *reply {
            Reply::Answer { feedback, insisted } => {
                Self::Answer { correct: feedback.correct(), exact: feedback.exact(), insisted }
            }
            Reply::Fix { ref correction, insisted } => {
                Self::Fix { correction: CorrectionRecord::new(correction), insisted }
            }
            Reply::Reveal { ref corrections } => Self::Reveal {
                corrections: corrections.iter().map(CorrectionRecord::new).collect(),
            },
            Reply::Instead => Self::Instead,
            Reply::Reread => Self::Reread,
            Reply::GiveUp => Self::GiveUp,
            Reply::Restart => Self::Restart,
        }
    }

    fn restore(&self) -> Result<Reply, DamagedRecord> {
        Ok(match *self {
            Self::Answer { correct, exact, insisted } => {
                Reply::Answer { feedback: restore_feedback(correct, exact)?, insisted }
            }
            Self::Fix { ref correction, insisted } => {
                Reply::Fix { correction: correction.restore()?, insisted }
            }
            Self::Reveal { ref corrections } => {
                let corrections = corrections.iter().map(CorrectionRecord::restore);
                Reply::Reveal { corrections: corrections.collect::<Result<_, _>>()? }
            }
            Self::Instead => Reply::Instead,
            Self::Reread => Reply::Reread,
            Self::GiveUp => Reply::GiveUp,
            Self::Restart => Reply::Restart,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct CorrectionRecord {
    /// From 0.
    row: usize,
    correct: usize,
    exact: usize,
}

impl CorrectionRecord {
    fn new(correction: &Correction) -> Self {
        let Correction { row, feedback } = *correction;
        Self { row, correct: feedback.correct(), exact: feedback.exact() }
    }

    fn restore(&self) -> Result<Correction, DamagedRecord> {
        Ok(Correction { row: self.row, feedback: restore_feedback(self.correct, self.exact)? })
    }
}

fn restore_feedback(correct: usize, exact: usize) -> Result<Feedback, DamagedRecord> {
    Feedback::new(correct, exact).ok_or_else(|| {
        DamagedRecord::Value(format!("no guess gets the answer Correct={correct} Exact={exact}"))
    })
}
