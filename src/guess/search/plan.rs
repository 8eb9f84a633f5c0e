//! How hard to search for each tree.
//!
//! The guess for a situation is chosen by a knockout. Its first round searches many guesses
//! narrowly, trying few guesses in each situation below them. Each later round searches the best of
//! those more widely. Where the game is small enough, one round tries everything.

use super::bound::Widths;
use crate::guess::{Length, Rules};

pub(super) struct Plan {
    /// The name of its file in `assets/strategy`.
    pub(super) name: &'static str,
    pub(super) rules: Rules,
    /// No secret may take more.
    pub(super) most_guesses: usize,
    /// How to choose the guess at each depth. The last entry serves all deeper ones.
    knockouts: &'static [&'static [Round]],
}

/// A stage of the search, in which a number of the best guesses so far are each searched with given
/// widths.
pub(super) struct Round {
    pub(super) entrants: usize,
    pub(super) widths: Widths,
}

const ALL: usize = usize::MAX;

/// Every guess in every situation, which proves the result.
const EXHAUSTIVE: &[&[Round]] = &[&[Round { entrants: ALL, widths: &[ALL] }]];

/// What five digits can afford: a knockout for the first, second, third and each later guess.
/// The widths of the depths that are already settled are never read, and are given as 0.
const NARROWED: &[&[Round]] = &[
    // All first guesses are alike.
    &[Round { entrants: 1, widths: &[0] }],
    &[
        Round { entrants: 50, widths: &[0, 0, 3, 2] },
        Round { entrants: 8, widths: &[0, 0, 30, 4, 2] },
        Round { entrants: 2, widths: &[0, 0, 150, 8, 3] },
    ],
    &[
        Round { entrants: 4000, widths: &[0, 0, 0, 1, 2] },
        Round { entrants: 250, widths: &[0, 0, 0, 10, 3] },
        Round { entrants: 32, widths: &[0, 0, 0, 150, 8] },
    ],
    &[Round { entrants: 3000, widths: &[3] }, Round { entrants: 100, widths: &[50] }],
];

/// With no leading zero, few guesses are alike, so there are too many to try them all in full.
const WIDE: &[&[Round]] = &[
    &[Round { entrants: ALL, widths: &[0, 20, 10, 3] }],
    &[Round { entrants: ALL, widths: &[0, 0, 30, 5] }, Round { entrants: 8, widths: &[ALL] }],
    &[Round { entrants: ALL, widths: &[ALL] }],
];

impl Plan {
    pub(super) const ALL: [Self; 5] = [
        Self::new("3", Rules::standard(Length::Three), 6, EXHAUSTIVE),
        Self::new("4", Rules::standard(Length::Four), 7, EXHAUSTIVE),
        Self::new("5", Rules::standard(Length::Five), 8, NARROWED),
        Self::new(
            "4-no-leading-zero",
            Rules::standard(Length::Four).barring_leading_zero(true),
            7,
            WIDE,
        ),
        Self::new("mastermind", Rules::MASTERMIND, 5, EXHAUSTIVE),
    ];

    const fn new(
        name: &'static str,
        rules: Rules,
        most_guesses: usize,
        knockouts: &'static [&'static [Round]],
    ) -> Self {
        Self { name, rules, most_guesses, knockouts }
    }

    /// The knockout for a situation after `depth` guesses.
    pub(super) fn rounds(&self, depth: usize) -> &[Round] {
        self.knockouts[depth.min(self.knockouts.len() - 1)]
    }
}
