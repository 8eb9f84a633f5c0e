//! Which guesses are the same guess, given what has been asked so far.

use deduce::guess::{Code, Length};

/// A set of digits, one bit each.
pub type DigitBits = u16;

pub fn digit_bits(code: Code) -> DigitBits {
    code.digits().fold(0, |bits, digit| bits | 1 << digit)
}

/// A code's digits by place, padded with zeros.
type Spelling = [u8; 5];

fn spell(digits: impl Iterator<Item = u8>) -> Spelling {
    let mut spelling = [0; 5];
    spelling.iter_mut().zip(digits).for_each(|(slot, digit)| *slot = digit);
    spelling
}

/// A reordering of the places with a renaming of the tried digits.
#[derive(Clone, Copy)]
struct Relabelling {
    /// Where each place takes its digit from.
    sources: Spelling,
    names: [u8; 10],
}

/// The relabellings that turn every guess so far into itself, and so keep the set of secrets.
pub struct Symmetry {
    length: usize,
    /// All but the one that changes nothing.
    relabellings: Vec<Relabelling>,
    tried: DigitBits,
}

impl Symmetry {
    /// Before the first guess.
    pub fn full(length: Length) -> Self {
        // The codes made of the lowest digits spell out every order of the places.
        let orders = length.codes().iter().filter(|&&code| digit_bits(code) >> length.get() == 0);
        let names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        let reorder = |order: &Code| Relabelling { sources: spell(order.digits()), names };
        Self { length: length.get(), relabellings: orders.skip(1).map(reorder).collect(), tried: 0 }
    }

    /// What is left once `guess` has been asked.
    pub fn after(&self, guess: Code) -> Self {
        let digits = spell(guess.digits());
        let is_tried = |digit: u8| self.tried >> digit & 1 == 1;
        let extend = |&Relabelling { sources, mut names }: &Relabelling| {
            for place in 0..self.length {
                let (from, to) = (digits[usize::from(sources[place])], digits[place]);
                match (is_tried(from), is_tried(to)) {
                    (false, false) => names[usize::from(from)] = to,
                    (true, true) if names[usize::from(from)] == to => {}
                    _ => return None,
                }
            }
            Some(Relabelling { sources, names })
        };
        let relabellings = self.relabellings.iter().filter_map(extend).collect();
        Self { length: self.length, relabellings, tried: self.tried | digit_bits(guess) }
    }

    /// Whether `guess` is the lowest of the guesses like it. The `dead` digits are in no secret.
    pub fn is_first_of_its_kind(&self, guess: Code, dead: DigitBits) -> bool {
        let digits = spell(guess.digits());
        let relabel = |Relabelling { sources, names }: &Relabelling| {
            sources.map(|source| names[usize::from(digits[usize::from(source)])])
        };
        self.lowest(digits, dead) == digits
            && self.relabellings.iter().all(|other| self.lowest(relabel(other), dead) >= digits)
    }

    /// Any dead digit is as good as another, and so is any untried one: this takes the lowest.
    fn lowest(&self, digits: Spelling, dead: DigitBits) -> Spelling {
        let kinds = [dead, !(dead | self.tried)];
        let mut unused = kinds;
        spell(digits[..self.length].iter().map(|&digit| {
            let Some(kind) = kinds.iter().position(|kind| kind >> digit & 1 == 1) else {
                return digit;
            };
            let lowest = unused[kind].trailing_zeros() as u8;
            unused[kind] &= unused[kind] - 1;
            lowest
        }))
    }
}
