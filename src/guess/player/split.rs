//! Why one guess was better than another: how each would have split the secrets that were left.

use crate::english::list;
use crate::guess::secrets::split_into_groups;
use crate::guess::{Code, Feedback, Phrasing};

/// The secrets are named when no more than this many were left.
const MOST_NAMED: usize = 12;

/// A guess, and the secrets that would give each answer to it, the largest group first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grouping {
    pub(crate) guess: Code,
    pub(crate) groups: Vec<(Feedback, Vec<Code>)>,
}

impl Grouping {
    pub(super) fn new(guess: Code, secrets: &[Code]) -> Self {
        let mut groups = split_into_groups(secrets, guess);
        groups.sort_by_key(|(_, group)| usize::MAX - group.len());
        if secrets.contains(&guess) {
            groups.push((Feedback::win(guess.length()), vec![guess]));
        }
        Self { guess, groups }
    }

    pub(crate) fn largest(&self) -> usize {
        self.groups.first().map_or(0, |(_, group)| group.len())
    }

    pub(crate) fn are_few(&self) -> bool {
        self.sizes().sum::<usize>() <= MOST_NAMED
    }

    /// How many secrets are left after it on average. The one that it finds is not.
    pub(crate) fn mean_left(&self) -> f64 {
        let squares: usize = self.sizes().map(|size| size * size).sum();
        (squares - usize::from(self.can_win())) as f64 / self.sizes().sum::<usize>() as f64
    }

    pub(crate) fn can_win(&self) -> bool {
        self.groups.last().is_some_and(|(answer, _)| answer.wins(self.guess.length()))
    }

    /// `1234 splits them into 3, 2 and 1, and could win.`
    pub(crate) fn in_words(&self, phrasing: Phrasing) -> String {
        let named = |group: &[Code]| list(group.iter().map(|&each| phrasing.number(each)), "or");
        let groups = if self.are_few() {
            Vec::from_iter(self.groups.iter().map(|(_, group)| named(group))).join("; ")
        } else {
            list(self.sizes(), "and")
        };
        let chance = if self.can_win() { "It could win" } else { "It cannot win" };
        let (guess, left) = (phrasing.number(self.guess), self.mean_left());
        format!("{guess} splits them into {groups}. {chance}, and leaves {left:.1} on average.")
    }

    fn sizes(&self) -> impl Iterator<Item = usize> {
        self.groups.iter().map(|(_, group)| group.len())
    }
}
