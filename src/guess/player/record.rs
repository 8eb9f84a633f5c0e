//! The saved form of a game in which the user guesses.
//!
//! The program's secret is written out, so the game does not depend on how secrets are drawn.
//! Restoring plays each move through, the undone ones too, to check that it is legal.
//!
//! Released files depend on the names in these records: add to them, and change none.

use serde::{Deserialize, Serialize};

use super::{HelpTaken, Mark, PlayerGame, PlayerMove, PlayerState};
use crate::guess::Guesser;
use crate::guess::record::{NumberRecord, Outline, SetupRecord, has_ended};
use crate::timeline::{DamagedRecord, TimelineRecord};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayerRecord {
    setup: SetupRecord,
    seed: u64,
    secret: NumberRecord,
    help: HelpRecord,
    moves: TimelineRecord<PlayerMoveRecord>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct HelpRecord {
    hinted: bool,
    took_back: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    suggested: Vec<NumberRecord>,
}

impl PlayerRecord {
    pub(crate) fn outline(&self) -> Result<Outline, DamagedRecord> {
        let setup = self.setup.restore()?;
        let secret = self.secret.restore()?;
        let timeline = self.moves.restore(PlayerMoveRecord::restore)?;
        let mut page = PlayerState::BLANK;
        for &made in timeline.played() {
            if !matches!(made, PlayerMove::Mark(_) | PlayerMove::FillNotes) {
                page.apply(made, setup.rules, secret);
            }
        }
        if !page.guesses.iter().chain([&secret]).all(|&number| setup.rules.allows(number)) {
            return Err(DamagedRecord::Setup);
        }
        let answers: Vec<_> =
            page.guesses.iter().map(|&guess| (guess, secret.score(guess))).collect();
        Ok(Outline {
            setup,
            is_over: has_ended(setup, &answers, page.is_given_up),
            is_fresh: timeline.is_empty(),
            is_advised: false,
            players: answers,
            programs: Vec::new(),
        })
    }
}

impl PlayerGame {
    pub(crate) fn record(&self) -> PlayerRecord {
        let HelpTaken { hinted, took_back, ref suggested } = self.help;
        let suggested = suggested.iter().copied().map(NumberRecord::new).collect();
        PlayerRecord {
            setup: SetupRecord::new(self.setup),
            seed: self.seed,
            secret: NumberRecord::new(self.secret),
            help: HelpRecord { hinted, took_back, suggested },
            moves: TimelineRecord::new(&self.timeline, PlayerMoveRecord::new),
        }
    }

    pub(crate) fn from_record(record: &PlayerRecord) -> Result<Self, DamagedRecord> {
        let setup = record.setup.restore()?;
        let secret = record.secret.restore()?;
        if matches!(setup.guesser, Guesser::Computer | Guesser::Advised)
            || !setup.rules.allows(secret)
        {
            return Err(DamagedRecord::Setup);
        }
        let timeline = record.moves.restore(PlayerMoveRecord::restore)?;

        let mut game = Self::with_secret(setup, record.seed, secret);
        for (&saved, number) in timeline.all_moves().zip(1..) {
            if !game.play(saved) {
                return Err(DamagedRecord::Move(number));
            }
        }
        game.timeline = timeline;
        game.replay();
        // This comes last, because going back over the undone moves was noted as taking them back.
        let HelpRecord { hinted, took_back, ref suggested } = record.help;
        let suggested = suggested.iter().map(NumberRecord::restore).collect::<Result<_, _>>()?;
        game.help = HelpTaken { hinted, took_back, suggested };
        Ok(game)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "snake_case")]
enum PlayerMoveRecord {
    Guess { guess: NumberRecord },
    Cross { digit: u8 },
    In { digit: u8 },
    At { place: usize, digit: u8 },
    FillNotes,
    GiveUp,
    Restart,
}

impl PlayerMoveRecord {
    fn new(made: &PlayerMove) -> Self {
        match *made {
            PlayerMove::Guess(guess) => Self::Guess { guess: NumberRecord::new(guess) },
            PlayerMove::Mark(Mark::Out(digit)) => Self::Cross { digit },
            PlayerMove::Mark(Mark::In(digit)) => Self::In { digit },
            PlayerMove::Mark(Mark::At { place, digit }) => Self::At { place, digit },
            PlayerMove::FillNotes => Self::FillNotes,
            PlayerMove::GiveUp => Self::GiveUp,
            PlayerMove::Restart => Self::Restart,
        }
    }

    fn restore(&self) -> Result<PlayerMove, DamagedRecord> {
        Ok(match *self {
            Self::Guess { ref guess } => PlayerMove::Guess(guess.restore()?),
            Self::Cross { digit } => PlayerMove::Mark(Mark::Out(digit)),
            Self::In { digit } => PlayerMove::Mark(Mark::In(digit)),
            Self::At { place, digit } => PlayerMove::Mark(Mark::At { place, digit }),
            Self::FillNotes => PlayerMove::FillNotes,
            Self::GiveUp => PlayerMove::GiveUp,
            Self::Restart => PlayerMove::Restart,
        })
    }
}
