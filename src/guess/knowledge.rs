//! What the answers so far prove about the secret's digits.

use super::words::list;
use super::{Code, Digits};
use crate::english::agree;

/// What all the secrets that still fit agree on.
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

/// More would not fit a hint's panel, or a reader's head.
const MOST_FACTS: usize = 3;

impl Knowledge {
    pub(super) fn new(secrets: &[Code]) -> Self {
        let places = Code::digits_by_place(secrets);
        let possible = places.iter().fold(Digits::default(), |all, &place| all | place);
        let present = secrets.iter().fold(possible, |all, secret| all & secret.digit_set());
        let maybe = possible & !present;
        Self { absent: !possible, present, maybe, places, remaining: secrets.len() }
    }
}

/// What all of `secrets` agree on, as a sentence or two.
pub(super) fn proven(secrets: &[Code]) -> String {
    if secrets.len() == 1 {
        return "Only one number fits all the answers.".into();
    }
    let known = Knowledge::new(secrets);
    let side = |digits: Digits, side: &str| {
        let verb = agree(digits.len(), "is", "are");
        (!digits.is_empty()).then(|| format!("{} {verb} {side}", list(digits.iter())))
    };
    let quota = quota(secrets, known.maybe).map(|(digits, count)| {
        // In words, or the count would read as one more digit.
        let (word, verb) =
            (["none", "one", "two", "three", "four", "five"][count], agree(count, "is", "are"));
        format!("exactly {word} of {} {verb} in", list(digits.iter()))
    });
    let places = || known.places.iter().zip(ORDINALS);
    let settled =
        list(places().filter_map(|(digits, nth)| Some(format!("{} is {nth}", digits.single()?))));
    let barred = places().filter_map(|(&digits, nth)| {
        let digits = !known.absent & !digits;
        (!digits.is_empty()).then(|| format!("{} cannot be {nth}", list(digits.iter())))
    });
    let settled = (!settled.is_empty()).then_some(settled);
    let strongest = [side(known.present, "in"), side(known.absent, "out"), settled, quota];
    let facts: Vec<String> =
        strongest.into_iter().flatten().chain(barred).take(MOST_FACTS).collect();
    let mut facts =
        if facts.is_empty() { "nothing is settled yet".into() } else { facts.join("; ") };
    facts[..1].make_ascii_uppercase();
    format!("{facts}. That leaves {} numbers.", secrets.len())
}

/// The smallest part of `maybe` from which every secret takes the same number of digits.
fn quota(secrets: &[Code], maybe: Digits) -> Option<(Digits, usize)> {
    let parts = maybe.iter().fold(vec![Digits::default()], |parts, digit| {
        parts.into_iter().flat_map(|part| [part, part.toggled(digit)]).collect()
    });
    let quota = |part: Digits| {
        let mut counts = secrets.iter().map(|secret| (secret.digit_set() & part).len());
        let first = counts.next()?;
        counts.all(|count| count == first).then_some((part, first))
    };
    let proper = parts.into_iter().filter(|&part| !part.is_empty() && part != maybe);
    proper.filter_map(quota).min_by_key(|(part, _)| part.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::Length;

    /// The secrets that answer these guesses as 2468 does.
    fn after(guesses: &[&str]) -> Vec<Code> {
        let secret: Code = "2468".parse().unwrap();
        let mut secrets = Length::Four.codes().to_vec();
        for guess in guesses.iter().map(|guess| guess.parse().unwrap()) {
            secrets.retain(|other| other.score(guess) == secret.score(guess));
        }
        secrets
    }

    #[test]
    fn digits_are_sorted_into_out_in_and_maybe() {
        let known = Knowledge::new(&after(&["1357", "2890"]));
        let sets = [known.absent, known.present, known.maybe].map(|set| set.to_string());
        assert_eq!(sets, ["1 3 5 7", "4 6", "0 2 8 9"]);
    }

    #[test]
    fn the_strongest_facts_are_put_into_words() {
        for (guesses, facts) in [
            (&[][..], "Nothing is settled yet. That leaves 5040 numbers."),
            (&["1357", "2890"], "4 and 6 are in; 1, 3, 5 and 7 are out. That leaves 48 numbers."),
            (
                &["1357", "2135"],
                "2 is in; 1, 3, 5 and 7 are out; 2 is first. That leaves 60 numbers.",
            ),
            (
                &["1357", "1302"],
                "1, 3, 5 and 7 are out; exactly one of 0 and 2 is in; 0 cannot be third.",
            ),
            (
                &["8294"],
                "Exactly three of 2, 4, 8 and 9 are in; 8 cannot be first; 2 cannot be second.",
            ),
        ] {
            let text = proven(&after(guesses));
            assert!(text.starts_with(facts), "{text}");
        }
    }
}
