//! What the answers so far prove about the secret's digits, as sets and in words.
//!
//! No answer is reasoned about here. A fact is proven when it is true of every secret that still
//! fits, so all that is needed is to see what those secrets have in common.

use super::code::MOST_PLACES;
use super::secrets::Secrets;
use super::words::list;
use super::{Code, Digits};
use crate::english::{agree, capitalised};

const ORDINALS: [&str; MOST_PLACES] = ["first", "second", "third", "fourth", "fifth"];

/// Counts are spelled out, or they would read as one more digit.
const NUMBER_WORDS: [&str; MOST_PLACES + 1] = ["none", "one", "two", "three", "four", "five"];

/// What is known, or noted, about one digit in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// The digit is nowhere in the secret.
    Out,
    /// It is not in this place.
    NotHere,
    Open,
    /// It is in the secret, and may be in this place.
    In,
    Here,
}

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

impl Knowledge {
    pub(super) fn new(secrets: &Secrets) -> Self {
        let (all_digits, secrets) = (secrets.rules().digits(), secrets.numbers());
        let places = Code::digits_by_place(secrets);
        let in_some = places.iter().fold(Digits::EMPTY, |union, &place| union | place);
        let in_all = secrets.iter().fold(in_some, |shared, secret| shared & secret.digit_set());
        Self {
            absent: all_digits - in_some,
            present: in_all,
            maybe: in_some - in_all,
            places,
            remaining: secrets.len(),
        }
    }

    pub(crate) fn standing(&self, place: usize, digit: u8) -> Standing {
        let possible = self.places.get(place).copied().unwrap_or(Digits::EMPTY);
        if self.absent.contains(digit) {
            Standing::Out
        } else if !possible.contains(digit) {
            Standing::NotHere
        } else if possible.len() == 1 {
            Standing::Here
        } else if self.present.contains(digit) {
            Standing::In
        } else {
            Standing::Open
        }
    }
}

/// What all of `secrets` agree on, in a few sentences. The last says whether that is all there is.
pub(super) fn proven(secrets: &Secrets) -> String {
    if secrets.len() == 1 {
        return "Only one number fits all the answers.".into();
    }
    let known = Knowledge::new(secrets);
    let quota = Quota::smallest(secrets.numbers(), known.maybe);
    let facts = facts(&known, quota, secrets.rules().has_repeats());
    let sentence =
        if facts.is_empty() { "no digit is settled yet".into() } else { facts.join("; ") };

    let fits_facts = |number: &&Code| {
        known.present.is_subset(number.digit_set())
            && number.digits().zip(&known.places).all(|(digit, place)| place.contains(digit))
            && quota.is_none_or(|quota| (number.digit_set() & quota.digits).len() == quota.count)
    };
    let is_all = secrets.rules().numbers().iter().filter(fits_facts).count() == secrets.len();
    let rest = if is_all { "That leaves" } else { "The answers prove more than that, and leave" };
    format!("{}. {rest} {} numbers.", capitalised(&sentence), secrets.len())
}

/// Each fact as a clause, the most telling first.
fn facts(known: &Knowledge, quota: Option<Quota>, has_repeats: bool) -> Vec<String> {
    let mut facts = Vec::new();

    for (digits, side) in [(known.present, "in"), (known.absent, "out")] {
        if !digits.is_empty() {
            let verb = agree(digits.len(), "is", "are");
            facts.push(format!("{} {verb} {side}", list(digits.iter())));
        }
    }

    let mut settled = Vec::new();
    for (digits, nth) in known.places.iter().zip(ORDINALS) {
        if let Some(digit) = digits.single() {
            settled.push(format!("{digit} is {nth}"));
        }
    }
    if !settled.is_empty() {
        facts.push(list(settled));
    }

    if let Some(Quota { digits, count }) = quota {
        let verb = agree(count, "is", "are");
        facts.push(format!("exactly {} of {} {verb} in", NUMBER_WORDS[count], list(digits.iter())));
    }

    // Where no digit repeats, one whose place has been told is plainly in no other.
    let placed = known.places.iter().filter_map(|digits| digits.single());
    let told = if has_repeats { Digits::EMPTY } else { placed.collect() };
    for (&possible, nth) in known.places.iter().zip(ORDINALS) {
        let barred = (known.present | known.maybe) - possible - told;
        if !barred.is_empty() && !possible.is_single() {
            facts.push(format!("{} cannot be {nth}", list(barred.iter())));
        }
    }
    facts
}

/// Every secret has exactly `count` of these digits, though not the same ones.
#[derive(Clone, Copy)]
struct Quota {
    digits: Digits,
    count: usize,
}

impl Quota {
    /// The quota over the fewest of the `undecided` digits. One over all of them would only
    /// restate the length of the secret.
    fn smallest(secrets: &[Code], undecided: Digits) -> Option<Self> {
        subsets(undecided)
            .into_iter()
            .filter(|&digits| !digits.is_empty() && digits != undecided)
            .filter_map(|digits| Self::over(digits, secrets))
            .min_by_key(|quota| quota.digits.len())
    }

    fn over(digits: Digits, secrets: &[Code]) -> Option<Self> {
        let count_in = |secret: &Code| (secret.digit_set() & digits).len();
        let count = count_in(secrets.first()?);
        let is_same_in_all = secrets.iter().all(|secret| count_in(secret) == count);
        is_same_in_all.then_some(Self { digits, count })
    }
}

fn subsets(digits: Digits) -> Vec<Digits> {
    let mut subsets = vec![Digits::EMPTY];
    for digit in digits.iter() {
        subsets = subsets.into_iter().flat_map(|subset| [subset, subset.with(digit)]).collect();
    }
    subsets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::{Rules, spaced};

    /// The secrets that answer these guesses as 2468 does.
    fn after(guesses: &[&str]) -> Secrets {
        let secret: Code = "2468".parse().unwrap();
        let mut secrets = Secrets::new(Rules::default());
        for guess in guesses.iter().map(|guess| guess.parse().unwrap()) {
            secrets.narrow(guess, secret.score(guess));
        }
        secrets
    }

    #[test]
    fn digits_are_sorted_into_out_in_and_maybe() {
        let known = Knowledge::new(&after(&["1357", "2890"]));
        let sets = [known.absent, known.present, known.maybe].map(|set| spaced(set.iter()));
        assert_eq!(sets, ["1 3 5 7", "4 6", "0 2 8 9"]);
    }

    #[test]
    fn the_facts_are_all_told_and_say_whether_the_answers_prove_more() {
        for (guesses, facts) in [
            (&[][..], "No digit is settled yet. That leaves 5040 numbers."),
            (
                &["1357", "2890"],
                "4 and 6 are in; 1, 3, 5 and 7 are out. The answers prove more than that, and leave \
                 48 numbers.",
            ),
            (
                &["1357", "2135"],
                "2 is in; 1, 3, 5 and 7 are out; 2 is first. That leaves 60 numbers.",
            ),
            (
                &["8294"],
                "Exactly three of 2, 4, 8 and 9 are in; 8 cannot be first; 2 cannot be second; 9 \
                 cannot be third; 4 cannot be fourth. That leaves 264 numbers.",
            ),
        ] {
            assert_eq!(proven(&after(guesses)), facts);
        }
    }
}
