//! Reordering the places and renaming the digits, which changes no score.
//!
//! So a strategy that was worked out for one set of guesses serves for all that are like them:
//!
//! ```text
//!  swap the first two places, and rename 0 1 2 3 4 5 as 7 5 9 2 0 1
//!  0123, then 0145   ─▶   5792, then 5701
//! ```

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::code::{DIGIT_COUNT, MOST_PLACES};
use super::{Code, Rules};

/// A number's digits by place, padded with zeros.
pub(super) type Spelling = [u8; MOST_PLACES];

pub(super) fn spell(number: Code) -> Spelling {
    let mut spelling = Spelling::default();
    for (place, digit) in number.digits().enumerate() {
        spelling[place] = digit;
    }
    spelling
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Relabelling {
    /// Where each place takes its digit from.
    pub(super) sources: [usize; MOST_PLACES],
    /// What each digit becomes.
    pub(super) names: [u8; DIGIT_COUNT as usize],
}

impl Relabelling {
    pub(super) const NONE: Self =
        Self { sources: [0, 1, 2, 3, 4], names: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] };

    /// One that keeps to the rules, as the seed decides.
    pub(super) fn random(rules: Rules, seed: u64) -> Self {
        let mut random = Pcg64::seed_from_u64(seed);
        let mut relabelling = Self::NONE;
        // The digits that can trade names are a run, with no gap.
        let digits = rules.interchangeable_digits();
        let lowest = usize::from(digits.first().unwrap_or_default());
        relabelling.names[lowest..lowest + digits.len()].shuffle(&mut random);
        relabelling.sources[fixed_places(rules)..rules.length().get()].shuffle(&mut random);
        relabelling
    }

    /// Every order of the places that keeps to the rules. The first changes nothing.
    pub(super) fn reorderings(rules: Rules) -> Vec<Self> {
        let mut orders = vec![Self::NONE];
        for place in fixed_places(rules)..rules.length().get() {
            for order in std::mem::take(&mut orders) {
                for later in place..rules.length().get() {
                    let mut swapped = order;
                    swapped.sources.swap(place, later);
                    orders.push(swapped);
                }
            }
        }
        orders
    }

    /// The one that turns `guesses` into the lowest that are like them.
    pub(super) fn to_lowest(rules: Rules, guesses: &[Code]) -> Self {
        let named = Self::reorderings(rules).into_iter().map(|order| order.naming(rules, guesses));
        let spelt = |relabelling: &Self| -> Vec<Spelling> {
            guesses.iter().map(|&guess| spell(relabelling.apply(guess))).collect()
        };
        named.min_by_key(spelt).unwrap_or(Self::NONE)
    }

    /// The same order of places, with the digits named in the order in which `guesses` use them.
    fn naming(self, rules: Rules, guesses: &[Code]) -> Self {
        let all = rules.interchangeable_digits();
        let used = guesses.iter().flat_map(|&guess| self.apply(guess).digits());
        let mut named = self;
        let mut unnamed = all;
        let mut names = all.iter();
        for digit in used.chain(all.iter()) {
            if unnamed.contains(digit)
                && let Some(name) = names.next()
            {
                named.names[usize::from(digit)] = name;
                unnamed.remove(digit);
            }
        }
        named
    }

    /// The one that undoes this.
    pub(super) fn inverse(self) -> Self {
        let mut inverse = Self::NONE;
        for (place, &source) in self.sources.iter().enumerate() {
            inverse.sources[source] = place;
        }
        for (digit, &name) in (0..).zip(&self.names) {
            inverse.names[usize::from(name)] = digit;
        }
        inverse
    }

    pub(super) fn apply(&self, number: Code) -> Code {
        Code::new(self.respell(spell(number)).into_iter().take(number.length().get()))
    }

    /// What comes out in the padding means nothing.
    pub(super) fn respell(&self, digits: Spelling) -> Spelling {
        self.sources.map(|source| self.names[usize::from(digits[source])])
    }
}

/// How many places, from the left, are unlike the others.
fn fixed_places(rules: Rules) -> usize {
    usize::from(rules.bars_leading_zero())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relabelling_keeps_rules_and_scores_and_has_the_same_lowest_form() {
        for (rules, seed) in Rules::all().into_iter().zip(0..) {
            let numbers = rules.numbers();
            let pair = [numbers[numbers.len() / 3], numbers[numbers.len() - 7]];
            let relabelling = Relabelling::random(rules, seed);
            let twins = pair.map(|number| relabelling.apply(number));
            assert!(twins.iter().all(|&twin| rules.allows(twin)));
            assert_eq!(twins[0].score(twins[1]), pair[0].score(pair[1]));
            assert_eq!(twins.map(|twin| relabelling.inverse().apply(twin)), pair);

            let lowest = |guesses: [Code; 2]| {
                guesses.map(|guess| Relabelling::to_lowest(rules, &guesses).apply(guess))
            };
            assert_eq!(lowest(twins), lowest(pair));
        }
    }
}
