//! A worked example of an answer, for any rules and either scoring.

use super::words::list;
use super::{Code, Rules, Scoring};

/// A secret and a guess, to be cut to the game's length. With six symbols and five places they must
/// share more.
const TEN_SYMBOLS: [[u8; 5]; 2] = [[2, 4, 8, 6, 0], [2, 8, 9, 5, 1]];
const FEWER_SYMBOLS: [[u8; 5]; 2] = [[2, 4, 6, 1, 3], [2, 6, 5, 3, 4]];

pub(crate) struct Example {
    pub(crate) secret: Code,
    pub(crate) guess: Code,
}

impl Rules {
    pub(crate) fn example(self) -> Example {
        let pair = if self.has_zero() { TEN_SYMBOLS } else { FEWER_SYMBOLS };
        let [secret, guess] =
            pair.map(|digits| Code::new(digits.into_iter().take(self.length().get())));
        Example { secret, guess }
    }
}

impl Example {
    /// The two counts, each with the digits that make it. Only the first digit is in place.
    pub(crate) fn reasoning(&self, scoring: Scoring) -> String {
        let in_both = self.guess.digits().filter(|&digit| self.secret.digit_set().contains(digit));
        let named: Vec<String> = in_both.map(|digit| format!("the {digit}")).collect();
        let (placed, misplaced) = named.split_at(1);
        let reasons = match scoring {
            Scoring::CorrectExact => [list(&named), list(placed)],
            Scoring::BullsCows => [list(placed), list(misplaced)],
        };
        let ([first_name, second_name], [first_reason, second_reason]) = (scoring.names(), reasons);
        let [first, second] = scoring.counts(self.secret.score(self.guess));
        format!(
            "{first_name} is {first}, for {first_reason}, and {second_name} is {second}, for {second_reason}."
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_is_legal_under_any_rules_with_its_first_digit_alone_in_place() {
        for rules in Rules::all() {
            let Example { secret, guess } = rules.example();
            assert!(rules.allows(secret) && rules.allows(guess));
            assert_eq!(
                (secret.score(guess).exact(), secret.digits().next()),
                (1, guess.digits().next())
            );
        }
        let reasoning = Rules::default().example().reasoning(Scoring::BullsCows);
        assert_eq!(reasoning, "Bulls is 1, for the 2, and Cows is 1, for the 8.");
    }
}
