//! The guesses worth searching in a position, judged by the sizes of the groups that they make.

use deduce::guess::Code;

use crate::cost::{Outlook, SCALE, answers_with, outlooks};
use crate::symmetry::Symmetry;
use crate::table::{ANSWERS, Secret, Table};

/// The secrets that are left, and how they were reached.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub secrets: &'a [Secret],
    /// How many guesses have been made.
    pub depth: usize,
    pub symmetry: &'a Symmetry,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub guess: Code,
    pub outlook: Outlook,
}

/// One length of code, to be found within a number of guesses.
pub struct Problem<const ORDERS: usize> {
    pub table: Table<ORDERS>,
    pub most_guesses: usize,
    /// By depth, then size.
    outlooks: Vec<Vec<Outlook>>,
}

impl<const ORDERS: usize> Problem<ORDERS> {
    pub fn new(table: Table<ORDERS>, most_guesses: usize) -> Self {
        let outlooks = (0..=most_guesses).rev().map(|left| outlooks(table.length, left)).collect();
        Self { table, most_guesses, outlooks }
    }

    pub fn floor(&self, size: usize, depth: usize) -> u32 {
        self.outlooks[depth][size].floor
    }

    /// The most promising of the guesses that could be the secret.
    pub fn best_fitting(&self, position: Position) -> Option<Candidate> {
        let mut best: Option<Candidate> = None;
        for &secret in position.secrets {
            let guess = self.table.code(secret);
            let counts = self.table.tally(position.secrets, guess);
            let outlook = self.weigh(position, |answer| counts[answer]);
            if best.is_none_or(|best| outlook.estimate < best.outlook.estimate) {
                best = Some(Candidate { guess, outlook });
            }
            if outlook.floor < 2 * position.secrets.len() as u32 {
                break;
            }
        }
        best
    }

    /// The `width` most promising guesses that could cost less than `bound`, best first.
    pub fn shortlist(&self, position: Position, bound: u32, width: usize) -> Vec<Candidate> {
        let Position { secrets, symmetry, .. } = position;
        let dead = self.table.dead_digits(secrets);
        // A group of k costs at least 2k - 1, so only a guess with enough groups can beat the bound.
        // One that makes a single group tells nothing.
        let merit_needed = (3 * secrets.len() as u32 + 1).saturating_sub(bound).max(2) as u16;
        let mut list: Vec<Candidate> = Vec::new();
        // Once the list is full, the estimate that a guess has to beat.
        let mut cutoff = u32::MAX;
        for (ideal, family) in self.families(position, merit_needed) {
            if ideal >= cutoff {
                break;
            }
            let counts = self.table.tally_family(secrets, family);
            let merits = self.merits(&counts);
            for order in (0..ORDERS).filter(|&order| merits[order] >= merit_needed) {
                let guess = self.table.families[family][order];
                let outlook = self.weigh(position, |answer| counts[answer][order]);
                if outlook.floor < bound
                    && outlook.estimate < cutoff
                    && symmetry.is_first_of_its_kind(guess, dead)
                {
                    list.push(Candidate { guess, outlook });
                }
            }
            if list.len() >= width {
                keep_best(&mut list, width);
                cutoff = list[width - 1].outlook.estimate;
            }
        }
        keep_best(&mut list, width);
        list
    }

    /// The merit of each guess of a family: how many different answers it gets, and one more if it
    /// can win.
    fn merits(&self, counts: &[[u16; ORDERS]; ANSWERS]) -> [u16; ORDERS] {
        let mut merits = counts[self.table.win()];
        for counts in &counts[..=self.table.win()] {
            for (merit, &count) in merits.iter_mut().zip(counts) {
                *merit += u16::from(count > 0);
            }
        }
        merits
    }

    /// The families that could reach a merit, best first. Each comes with its ideal: the estimate
    /// if Exact were to split the secrets of each Correct evenly.
    fn families(&self, position: Position, merit_needed: u16) -> Vec<(u32, usize)> {
        let length = self.table.length;
        let below = &self.outlooks[position.depth + 1];
        let answers: [u16; 8] = std::array::from_fn(|correct| answers_with(correct, length) as u16);
        let merit = |counts: &[u16; 8]| {
            let groups: u16 =
                counts.iter().zip(answers).map(|(&count, most)| count.min(most)).sum();
            groups + counts[length.get()].min(1)
        };
        let evenly = |(&count, groups): (&u16, u16)| {
            let (size, larger) = (usize::from(count / groups), u32::from(count % groups));
            let smaller = u32::from(groups) - larger;
            below[size].estimate * smaller + below[size + 1].estimate * larger
        };
        let own = position.secrets.len() as u32 * SCALE;
        let ideal = |counts: &[u16; 8]| {
            own + counts[..=length.get()].iter().zip(answers).map(evenly).sum::<u32>()
                - u32::from(counts[length.get()].min(1)) * SCALE
        };
        let tallies = self.table.tally_correct(position.secrets);
        let hopeful = tallies.iter().zip(0..).filter(|(counts, _)| merit(counts) >= merit_needed);
        let mut families: Vec<_> =
            hopeful.map(|(counts, family)| (ideal(counts), family)).collect();
        families.sort_unstable();
        families
    }

    fn weigh(&self, position: Position, count: impl Fn(usize) -> u16) -> Outlook {
        let below = &self.outlooks[position.depth + 1];
        let size = position.secrets.len() as u32;
        let groups = (0..self.table.win()).map(|answer| below[usize::from(count(answer))]);
        groups.fold(Outlook { floor: size, estimate: size * SCALE }, |sum, group| Outlook {
            floor: sum.floor + group.floor,
            estimate: sum.estimate + group.estimate,
        })
    }
}

fn keep_best(list: &mut Vec<Candidate>, width: usize) {
    list.sort_by_key(|candidate| candidate.outlook.estimate);
    list.truncate(width);
}
