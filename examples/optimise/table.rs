//! Scores laid out so that all the orders of one set of digits are tried at once.
//!
//! The guesses that share their digits form a *family*. A secret gives a whole family the same
//! Correct, which is often enough to dismiss it, and a row of Exacts that vector instructions can
//! tally.

use std::collections::{BTreeMap, HashMap};

use deduce::guess::{Code, Feedback, Length};

use crate::symmetry::{DigitBits, digit_bits};

/// A secret, as its rank among all codes.
pub type Secret = u16;

/// One more than the largest [`answer_index`].
pub const ANSWERS: usize = 21;

/// The rank of an answer when all are ordered by Correct, then Exact.
pub const fn answer_index(correct: usize, exact: usize) -> usize {
    correct * (correct + 1) / 2 + exact
}

fn index_of(feedback: Feedback) -> usize {
    answer_index(feedback.correct(), feedback.exact())
}

/// What a secret answers to a family.
#[derive(Clone, Copy)]
struct Reply {
    correct: u8,
    /// An index into [`Table::exacts`].
    row: u16,
}

/// `ORDERS` is the size of a family: the factorial of the length.
pub struct Table<const ORDERS: usize> {
    pub length: Length,
    pub families: Vec<Vec<Code>>,
    codes: &'static [Code],
    digits: Vec<DigitBits>,
    /// By secret, then family.
    replies: Vec<Vec<Reply>>,
    /// Few rows differ, so they are shared and stay in the cache.
    exacts: Vec<[u16; ORDERS]>,
}

impl<const ORDERS: usize> Table<ORDERS> {
    pub fn new(length: Length) -> Self {
        let codes = length.codes();
        let mut by_digits: BTreeMap<DigitBits, Vec<Code>> = BTreeMap::new();
        for &code in codes {
            by_digits.entry(digit_bits(code)).or_default().push(code);
        }
        let mut exacts = Vec::new();
        let mut rows: HashMap<u32, u16> = HashMap::new();
        let mut reply = |secret: Code, (&bits, family): (&DigitBits, &Vec<Code>)| {
            // The row depends only on where the secret has the family's first digit, its second...
            let rank = |digit: u8| u32::from(bits >> digit & 1) * (bits >> digit).count_ones();
            let pattern = secret.digits().fold(0, |pattern, digit| pattern * 8 + rank(digit));
            let row = *rows.entry(pattern).or_insert_with(|| {
                exacts
                    .push(std::array::from_fn(|order| secret.score(family[order]).exact() as u16));
                exacts.len() as u16 - 1
            });
            Reply { correct: secret.score(family[0]).correct() as u8, row }
        };
        let replies = codes
            .iter()
            .map(|&secret| by_digits.iter().map(|family| reply(secret, family)).collect())
            .collect();
        let digits = codes.iter().map(|&code| digit_bits(code)).collect();
        Self { length, families: by_digits.into_values().collect(), codes, digits, replies, exacts }
    }

    pub fn code(&self, secret: Secret) -> Code {
        self.codes[usize::from(secret)]
    }

    /// The index of the winning answer.
    pub fn win(&self) -> usize {
        answer_index(self.length.get(), self.length.get())
    }

    /// The digits that are in none of the secrets.
    pub fn dead_digits(&self, secrets: &[Secret]) -> DigitBits {
        secrets.iter().fold(0x3ff, |dead, &secret| dead & !self.digits[usize::from(secret)])
    }

    /// How many secrets give each answer to one guess.
    pub fn tally(&self, secrets: &[Secret], guess: Code) -> [u16; ANSWERS] {
        let mut counts = [0; ANSWERS];
        secrets.iter().for_each(|&secret| counts[self.answer(secret, guess)] += 1);
        counts
    }

    /// For each family, how many secrets give each Correct.
    pub fn tally_correct(&self, secrets: &[Secret]) -> Vec<[u16; 8]> {
        let mut counts = vec![[0; 8]; self.families.len()];
        for &secret in secrets {
            for (counts, reply) in counts.iter_mut().zip(&self.replies[usize::from(secret)]) {
                counts[usize::from(reply.correct % 8)] += 1;
            }
        }
        counts
    }

    /// For each answer, how many secrets give it to each guess of a family.
    pub fn tally_family(&self, secrets: &[Secret], family: usize) -> [[u16; ORDERS]; ANSWERS] {
        let mut counts = [[0; ORDERS]; ANSWERS];
        for &secret in secrets {
            let Reply { correct, row } = self.replies[usize::from(secret)][family];
            let exacts = &self.exacts[usize::from(row)];
            for exact in 0..=u16::from(correct) {
                let counts = &mut counts[answer_index(correct.into(), exact.into())];
                for (count, &given) in counts.iter_mut().zip(exacts) {
                    *count += u16::from(given == exact);
                }
            }
        }
        counts
    }

    /// The secrets that `guess` does not find, grouped by the index of their answer.
    pub fn split(&self, secrets: &[Secret], guess: Code) -> [Vec<Secret>; ANSWERS] {
        let mut groups = [const { Vec::new() }; ANSWERS];
        for &secret in secrets.iter().filter(|&&secret| self.code(secret) != guess) {
            groups[self.answer(secret, guess)].push(secret);
        }
        groups
    }

    fn answer(&self, secret: Secret, guess: Code) -> usize {
        index_of(self.code(secret).score(guess))
    }
}
