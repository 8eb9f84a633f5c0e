//! Scores laid out so that all the orders of one set of digits are tried at once.
//!
//! The guesses that share their digits form a *family*. A secret gives a whole family the same
//! Correct, which is often enough to dismiss it, and a row of Exacts that vector instructions can
//! tally.
//!
//! ```text
//!  the family of 1, 2 and 3    123  132  213  231  312  321
//!  Exact for the secret 142     1    2    0    0    1    0     Correct is 2 for all
//! ```

use std::array;
use std::collections::{BTreeMap, HashMap};

use crate::budget::{Budget, Exhausted};
use crate::guess::rules::PerRules;
use crate::guess::{Code, Digits, Feedback, Rules};

/// A secret, as its rank among those of a table.
pub(super) type Secret = u16;

/// Making one entry of the table takes about as long as this many scores in a tally.
const WORK_PER_ENTRY: usize = 100;

/// Repeats and the rule against a leading zero make some families smaller. Their rows are filled up
/// with this, which is never tallied.
const NO_GUESS: u16 = u16::MAX;

/// Correct is at most 5, but eight counts fill a vector register.
const CORRECT_SLOTS: usize = 8;

/// A number for each value of Correct.
pub(super) type CorrectCounts = [u16; CORRECT_SLOTS];

/// What a secret answers to a family.
#[derive(Clone, Copy)]
struct FamilyScore {
    correct: u8,
    /// An index into [`ScoreTable::exacts`].
    row: u16,
}

/// `ORDERS` is the size of a full family: the factorial of the length.
pub(super) struct ScoreTable<const ORDERS: usize> {
    pub(super) rules: Rules,
    pub(super) families: &'static [Vec<Code>],
    /// By secret.
    numbers: Vec<Code>,
    /// By secret, then family.
    scores: Vec<Vec<FamilyScore>>,
    /// Rows of Exacts. Few differ, so they are shared and stay in the cache.
    exacts: Vec<[u16; ORDERS]>,
}

impl<const ORDERS: usize> ScoreTable<ORDERS> {
    pub(super) fn new(
        rules: Rules,
        secrets: &[Code],
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let families = families(rules);
        Secret::try_from(secrets.len()).map_err(|_| Exhausted)?;
        budget.spend(secrets.len() * families.len() * WORK_PER_ENTRY)?;

        let mut exacts: Vec<[u16; ORDERS]> = Vec::new();
        let mut rows_by_pattern: HashMap<[u16; 2], u16> = HashMap::new();
        let mut scores = vec![Vec::new(); secrets.len()];
        for family in families {
            let digits = family[0].digit_set();
            let shape = pattern(family[0], digits);
            for (&secret, by_family) in secrets.iter().zip(&mut scores) {
                let next_row = exacts.len() as u16;
                let row =
                    *rows_by_pattern.entry([shape, pattern(secret, digits)]).or_insert(next_row);
                if row == next_row {
                    let exact = |&guess: &Code| secret.score(guess).exact() as u16;
                    exacts.push(array::from_fn(|order| family.get(order).map_or(NO_GUESS, exact)));
                }
                by_family
                    .push(FamilyScore { correct: secret.score(family[0]).correct() as u8, row });
            }
        }
        Ok(Self { rules, families, numbers: secrets.to_vec(), scores, exacts })
    }

    /// All of the table's secrets.
    pub(super) fn secrets(&self) -> Vec<Secret> {
        (0..self.numbers.len() as Secret).collect()
    }

    pub(super) fn number(&self, secret: Secret) -> Code {
        self.numbers[usize::from(secret)]
    }

    /// The index of the winning answer.
    pub(super) fn win(&self) -> usize {
        Feedback::win(self.rules.length()).index()
    }

    /// The digits that are in none of the secrets, and that can stand in for each other.
    pub(super) fn dead_digits(&self, secrets: &[Secret]) -> Digits {
        let all = self.rules.interchangeable_digits();
        secrets.iter().fold(all, |dead, &secret| dead - self.number(secret).digit_set())
    }

    /// How many secrets give each answer to one guess.
    pub(super) fn tally(&self, secrets: &[Secret], guess: Code) -> [u16; Feedback::COUNT] {
        let mut counts = [0; Feedback::COUNT];
        for &secret in secrets {
            counts[self.answer(secret, guess)] += 1;
        }
        counts
    }

    /// For each family, how many secrets give each Correct.
    pub(super) fn tally_correct(&self, secrets: &[Secret]) -> Vec<CorrectCounts> {
        let mut counts = vec![[0; CORRECT_SLOTS]; self.families.len()];
        for &secret in secrets {
            for (counts, score) in counts.iter_mut().zip(&self.scores[usize::from(secret)]) {
                // The remainder changes nothing, but spares the check of the index.
                counts[usize::from(score.correct) % CORRECT_SLOTS] += 1;
            }
        }
        counts
    }

    /// For each answer, how many secrets give it to each guess of a family.
    pub(super) fn tally_family(
        &self,
        secrets: &[Secret],
        family: usize,
    ) -> [[u16; ORDERS]; Feedback::COUNT] {
        let mut counts = [[0; ORDERS]; Feedback::COUNT];
        for &secret in secrets {
            let FamilyScore { correct, row } = self.scores[usize::from(secret)][family];
            let exacts = &self.exacts[usize::from(row)];
            for exact in 0..=u16::from(correct) {
                let counts =
                    &mut counts[Feedback::from_counts(correct.into(), exact.into()).index()];
                for (count, &given) in counts.iter_mut().zip(exacts) {
                    // In this hot loop, having no branch lets it compile to vector instructions.
                    *count += u16::from(given == exact);
                }
            }
        }
        counts
    }

    /// The secrets that `guess` does not find, grouped by the index of their answer.
    pub(super) fn split(&self, secrets: &[Secret], guess: Code) -> [Vec<Secret>; Feedback::COUNT] {
        let mut groups = [const { Vec::new() }; Feedback::COUNT];
        for &secret in secrets.iter().filter(|&&secret| self.number(secret) != guess) {
            groups[self.answer(secret, guess)].push(secret);
        }
        groups
    }

    fn answer(&self, secret: Secret, guess: Code) -> usize {
        self.number(secret).score(guess).index()
    }
}

/// All the numbers, grouped by the digits that they are made of.
fn families(rules: Rules) -> &'static [Vec<Code>] {
    static FAMILIES: PerRules<Vec<Vec<Code>>> = PerRules::new();
    FAMILIES.get(rules, || {
        let mut by_digits: BTreeMap<u64, Vec<Code>> = BTreeMap::new();
        for &number in rules.numbers() {
            by_digits.entry(number.family_key()).or_default().push(number);
        }
        by_digits.into_values().collect()
    })
}

/// Where `number` has a family's highest digit, its second highest and so on, as an octal figure for
/// each place, with 0 for a digit from outside. A row of Exacts depends only on this pattern of the
/// secret, and on that of the family's first guess.
fn pattern(number: Code, family: Digits) -> u16 {
    let rank =
        |digit: u8| if family.contains(digit) { (family.bits() >> digit).count_ones() } else { 0 };
    number.digits().fold(0, |pattern, digit| pattern * 8 + rank(digit) as u16)
}
