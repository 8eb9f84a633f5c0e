//! How many guesses the program takes, counted over every secret.
//!
//! The count comes from the real game, not from its strategy tree. Secrets that have given the
//! same answers so far share one game, which is copied where their answers part.

use super::{Code, ComputerGame, Rules, Setup};

/// How many secrets take each number of guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Census {
    /// Entry 0 counts the secrets found with one guess. The last entry is never zero.
    pub(crate) histogram: Vec<usize>,
}

impl Census {
    pub(crate) fn secrets(&self) -> usize {
        self.histogram.iter().sum()
    }

    /// The guesses of all games together.
    pub(crate) fn total(&self) -> usize {
        self.histogram.iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum()
    }

    /// The most guesses that any secret takes.
    pub(crate) fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// Plays `game` to its end for each of `secrets`.
    pub(super) fn play(&mut self, game: &ComputerGame, secrets: &mut [Code]) {
        let Some(guess) = game.guess() else {
            let guesses = game.rows().len();
            if self.histogram.len() < guesses {
                self.histogram.resize(guesses, 0);
            }
            self.histogram[guesses - 1] += secrets.len();
            return;
        };
        secrets.sort_unstable_by_key(|secret| secret.score(guess).index());
        for alike in secrets.chunk_by_mut(|one, other| one.score(guess) == other.score(guess)) {
            let feedback = alike[0].score(guess);
            let mut game = game.clone();
            if game.answer(feedback.correct(), feedback.exact()).is_ok() {
                self.play(&game, alike);
            }
        }
    }
}

/// Replays every secret through the real game.
pub(crate) fn census(rules: Rules) -> Census {
    let mut census = Census::default();
    // A seed only relabels a tree. Without one, it also breaks ties, which moves the counts a little.
    let seed = 0;
    census.play(&ComputerGame::new(Setup::unlimited(rules), seed), &mut rules.numbers().to_vec());
    census
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::Length;

    #[test]
    fn the_totals_are_the_documented_ones_under_any_relabelling() {
        for (rules, total, worst) in [
            (Rules::standard(Length::Three), 3_576, 6),
            (Rules::standard(Length::Four), 26_274, 7),
            (Rules::standard(Length::Five), 171_594, 8),
            (Rules::default().barring_leading_zero(true), 23_283, 7),
            (Rules::MASTERMIND, 5_626, 5),
        ] {
            let census = census(rules);
            assert_eq!(census.secrets(), rules.numbers().len());
            assert_eq!((census.total(), census.worst()), (total, worst));
            let mut relabelled = Census::default();
            let game = ComputerGame::new(Setup::unlimited(rules), 99);
            relabelled.play(&game, &mut rules.numbers().to_vec());
            assert_eq!(relabelled, census);
        }
    }

    #[test]
    fn every_secret_of_three_digits_is_found_under_any_rules() {
        for rules in Rules::all().into_iter().filter(|rules| rules.length() == Length::Three) {
            let census = census(rules);
            assert_eq!(census.secrets(), rules.numbers().len());
            assert!(census.worst() <= 8, "{rules}: {census:?}");
        }
    }
}
