//! A game together with what its moves do not tell: its identity, its clock and how it first ended.
//!
//! A screen holds a [`Play`] of its own kind of game. To be saved or shelved, that becomes a
//! `Play<AnyGame>`.

use std::time::Duration;

use super::{Category, CollectionPlace, Daily, EditorState, OpenHint, Outcome, Tab, Tally};
use crate::guess::{Control, Duel, Ending, GuessGame, HistoryRow, Winner};
use crate::sudoku::{self, Board, Hint, Lesson, Mistakes};

/// Tells the games of one window apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId(pub(crate) u64);

/// A game of any kind.
#[derive(Clone, Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "few are held at once, and most of those are sudokus"
)]
pub(crate) enum AnyGame {
    Sudoku(sudoku::Game),
    Guess(GuessGame),
}

impl AnyGame {
    pub(crate) fn tab(&self) -> Tab {
        match self {
            Self::Sudoku(_) => Tab::Sudoku,
            Self::Guess(_) => Tab::Guess,
        }
    }

    pub(crate) fn category(&self) -> Category {
        match self {
            Self::Sudoku(game) => Category::of_sudoku(game),
            Self::Guess(GuessGame::Computer(game)) if game.is_advised() => {
                Category::Advised(game.setup().rules)
            }
            Self::Guess(game) => Category::Guess(game.setup().guesser, game.setup().rules),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Sudoku(game) => game.is_over(),
            Self::Guess(game) => game.is_over(),
        }
    }

    /// Whether there is anything to come back to: a puzzle left to solve, or moves made.
    pub(crate) fn is_worth_shelving(&self) -> bool {
        if self.is_over() {
            return false;
        }
        match self {
            Self::Sudoku(game) => !game.is_draft() || game.is_touched(),
            Self::Guess(game) => !game.is_fresh(),
        }
    }

    /// How the game has ended, if it has.
    fn outcome(&self, clock: Duration) -> Option<Outcome> {
        match self {
            Self::Sudoku(game) if game.is_given_up() => Some(Outcome::Lost),
            Self::Sudoku(game) if game.is_solved() => {
                Some(Outcome::Solved { seconds: clock.as_secs(), assisted: game.is_assisted() })
            }
            Self::Sudoku(_) => None,
            Self::Guess(GuessGame::Computer(game)) => {
                Some(guess_outcome(game.ending()?, game.rows(), game.is_forgiving()))
            }
            Self::Guess(GuessGame::Duel(duel)) => duel_outcome(duel),
            Self::Guess(GuessGame::Player(game)) => {
                Some(guess_outcome(game.ending()?, game.rows(), game.is_assisted()))
            }
        }
    }

    /// Whether a loss stops counting once it is undone. When the program guesses, losing shows the
    /// player nothing new, whereas in the other games it shows the answer.
    fn forgets_a_loss(&self) -> bool {
        matches!(self, Self::Guess(GuessGame::Computer(_)))
    }
}

fn guess_outcome(ending: Ending, rows: &[HistoryRow], assisted: bool) -> Outcome {
    match ending {
        Ending::Won => Outcome::Guessed { guesses: rows.len() as u64, assisted },
        Ending::Limit | Ending::GivenUp => Outcome::Lost,
    }
}

/// How the duel has ended, from the player's side.
fn duel_outcome(duel: &Duel) -> Option<Outcome> {
    Some(match duel.winner()? {
        Winner::Player => {
            guess_outcome(Ending::Won, duel.player().rows(), duel.player().is_assisted())
        }
        Winner::Computer => Outcome::Lost,
        Winner::Neither => Outcome::Drawn,
    })
}

/// Where a game comes from, if that is to remember its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Daily {
        daily: Daily,
        /// Whether it was first opened after its day.
        is_late: bool,
    },
    Collection(CollectionPlace),
}

/// A game with its identity, clock and first outcome.
#[derive(Clone, Debug)]
pub(crate) struct Play<Kind> {
    pub(crate) id: GameId,
    pub(crate) game: Kind,
    /// Whether the player has done more than look at it. Only then does it count as played.
    pub(crate) begun: bool,
    pub(crate) clock: Duration,
    /// How it ended the first time. Undoing a win or a look at the answer changes nothing here.
    pub(crate) outcome: Option<Outcome>,
    /// The cursor and so on. Only a sudoku has them, once it has been on screen.
    pub(crate) editor: Option<EditorState>,
    /// What the puzzle's file calls it.
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) origin: Option<Origin>,
}

impl<Kind> Play<Kind> {
    pub(crate) fn new(id: GameId, game: Kind) -> Self {
        Self {
            id,
            game,
            begun: false,
            clock: Duration::ZERO,
            outcome: None,
            editor: None,
            title: None,
            author: None,
            origin: None,
        }
    }

    pub(crate) fn daily(&self) -> Option<Daily> {
        if let Some(Origin::Daily { daily, .. }) = self.origin { Some(daily) } else { None }
    }

    pub(crate) fn place(&self) -> Option<CollectionPlace> {
        if let Some(Origin::Collection(place)) = self.origin { Some(place) } else { None }
    }

    /// Whether the game has an outcome, even if the move that ended it was undone since.
    pub(crate) fn has_ended_before(&self) -> bool {
        self.outcome.is_some()
    }

    /// Takes the place in a collection that `fresh`, a new copy of the same puzzle, was to have.
    pub(crate) fn stand_in_for<Other>(&mut self, fresh: &Play<Other>) {
        if fresh.place().is_some() && self.daily().is_none() {
            self.origin = fresh.origin;
            self.title.clone_from(&fresh.title);
            self.author.clone_from(&fresh.author);
        }
    }

    /// A copy of this play that holds `game`, which is the same game in another type.
    pub(crate) fn with<Other>(&self, game: Other) -> Play<Other> {
        Play {
            id: self.id,
            game,
            begun: self.begun,
            clock: self.clock,
            outcome: self.outcome,
            editor: self.editor.clone(),
            title: self.title.clone(),
            author: self.author.clone(),
            origin: self.origin,
        }
    }

    /// Notes the outcome if the game has just ended, and gives a copy to save. `wrap` is the
    /// variant of [`AnyGame`] for this kind.
    pub(crate) fn settle(&mut self, wrap: fn(Kind) -> AnyGame) -> Play<AnyGame>
    where
        Kind: Clone,
    {
        let game = wrap(self.game.clone());
        let is_forgotten = self.outcome == Some(Outcome::Lost) && game.forgets_a_loss();
        if self.outcome.is_none() || is_forgotten {
            self.outcome = game.outcome(self.clock);
        }
        self.with(game)
    }
}

/// Help that is taken after the game has ended does not count against its result.
impl Play<sudoku::Game> {
    pub(crate) fn open_hint(&mut self, hint: Hint) -> OpenHint {
        self.count_help(hint.technique.and_then(Lesson::of));
        OpenHint::new(hint)
    }

    pub(crate) fn count_help(&mut self, lesson: Option<Lesson>) {
        self.game.count_hint(lesson, self.has_ended_before());
    }

    /// Gives the latest moves the time that the clock shows.
    pub(crate) fn note_time(&mut self) {
        self.game.note_time(self.clock);
    }

    pub(crate) fn verify(&mut self, solution: &Board) -> Mistakes {
        self.game.verify(solution, self.has_ended_before())
    }
}

impl Play<GuessGame> {
    /// In a daily or a duel, the player's guesses and the ending stand.
    pub(crate) fn allows(&self, control: Control) -> bool {
        let has_stakes = self.daily().is_some() || self.game.setup().is_duel();
        !(has_stakes && self.game.would_take_back(control))
    }

    /// An error tells the player why nothing changed.
    pub(crate) fn control(&mut self, control: Control) -> Result<(), String> {
        if self.allows(control) {
            let has_changed = self.game.control(control);
            return if has_changed { Ok(()) } else { Err(control.nothing_to_do().to_owned()) };
        }
        let kind = if self.daily().is_some() { "daily" } else { "duel" };
        Err(if self.game.is_over() {
            format!("The result of a {kind} stands.")
        } else {
            format!("In a {kind} every guess counts, so none can be taken back.")
        })
    }
}

impl Play<AnyGame> {
    pub(crate) fn as_guess(&self) -> Option<Play<GuessGame>> {
        let AnyGame::Guess(game) = &self.game else { return None };
        Some(self.with(game.clone()))
    }

    pub(crate) fn as_sudoku(&self) -> Option<Play<sudoku::Game>> {
        let AnyGame::Sudoku(game) = &self.game else { return None };
        Some(self.with(game.clone()))
    }

    /// Whether a streak or a running score rests on it.
    pub(crate) fn has_stakes(&self) -> bool {
        self.daily().is_some() || matches!(self.game, AnyGame::Guess(GuessGame::Duel(_)))
    }

    /// What this adds to the statistics.
    pub(crate) fn tally(&self) -> Option<Tally> {
        self.begun.then(|| Tally {
            category: self.game.category(),
            outcome: self.outcome,
            origin: self.origin,
        })
    }

    /// Whether its file stays when another game takes its screen.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        match (self.origin, &self.game) {
            // Asked for again, a daily is shown as it was left, even if it is over.
            (Some(Origin::Daily { .. }), _) => true,
            // A puzzle that was only looked at is still in its collection.
            (Some(Origin::Collection(_)), AnyGame::Sudoku(game)) if !game.is_touched() => false,
            _ => self.game.is_worth_shelving(),
        }
    }
}
