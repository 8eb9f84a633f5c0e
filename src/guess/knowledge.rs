//! What the answers so far prove about the secret's digits.

use std::fmt;

use super::words::{agree, list};
use super::{Code, Digits};

/// What all the secrets that still fit agree on. It displays as a few short sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Knowledge {
    /// The digits that are not in the secret.
    pub(crate) absent: Digits,
    /// The digits that are in it.
    pub(crate) present: Digits,
    /// All the others.
    pub(crate) maybe: Digits,
    /// The digits that can stand in each place, from the left.
    pub(crate) places: Vec<Digits>,
    /// How many secrets still fit.
    pub(crate) remaining: usize,
}

const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];

impl Knowledge {
    pub(super) fn new(secrets: &[Code]) -> Self {
        let places = Code::digits_by_place(secrets);
        let possible = places.iter().fold(Digits::default(), |all, &place| all | place);
        let present = secrets.iter().fold(possible, |all, secret| all & secret.digit_set());
        let maybe = possible & !present;
        Self { absent: !possible, present, maybe, places, remaining: secrets.len() }
    }

    /// The places that are settled, or failing that, where digits cannot stand.
    fn place_facts(&self) -> Vec<String> {
        let places = || self.places.iter().zip(ORDINALS);
        let settled =
            places().filter_map(|(digits, nth)| Some(format!("{} is {nth}", digits.single()?)));
        let barred = places().filter_map(|(&digits, nth)| {
            let digits = !self.absent & !digits;
            (!digits.is_empty()).then(|| format!("{} cannot be {nth}", list(digits.iter())))
        });
        let settled: Vec<String> = settled.collect();
        if settled.is_empty() { barred.take(2).collect() } else { vec![list(settled)] }
    }
}

impl fmt::Display for Knowledge {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.remaining == 1 {
            return write!(out, "Only one number fits all the answers: you can work it out.");
        }
        let mut facts: Vec<String> = [(self.present, "in"), (self.absent, "out")]
            .into_iter()
            .filter(|(digits, _)| !digits.is_empty())
            .map(|(digits, side)| {
                format!("{} {} {side}", list(digits.iter()), agree(digits.len(), "is", "are"))
            })
            .chain(self.place_facts())
            .collect();
        if facts.is_empty() {
            facts.push("No digit is settled yet".into());
        }
        write!(out, "{}. That leaves {} numbers.", facts.join("; "), self.remaining)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::Length;

    fn after(secret: &str, guesses: &[&str]) -> Knowledge {
        let secret: Code = secret.parse().unwrap();
        let mut secrets = Length::Four.codes().to_vec();
        for guess in guesses.iter().map(|guess| guess.parse().unwrap()) {
            secrets.retain(|other| other.score(guess) == secret.score(guess));
        }
        Knowledge::new(&secrets)
    }

    #[test]
    fn digits_are_sorted_into_out_in_and_maybe() {
        let known = after("2468", &["1357", "2890"]);
        let sets = [known.absent, known.present, known.maybe].map(|set| set.to_string());
        assert_eq!(sets, ["1 3 5 7", "4 6", "0 2 8 9"]);
        assert_eq!(
            known.to_string(),
            "4 and 6 are in; 1, 3, 5 and 7 are out. That leaves 48 numbers."
        );
    }

    #[test]
    fn places_are_named_when_settled_or_barred() {
        assert_eq!(
            after("2468", &[]).to_string(),
            "No digit is settled yet. That leaves 5040 numbers."
        );
        assert!(after("2468", &["8294"]).to_string().contains("8 cannot be first"));
        assert!(after("2468", &["1357", "2135"]).to_string().contains("2 is first"));
    }
}
