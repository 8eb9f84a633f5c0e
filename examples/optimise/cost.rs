//! What a set of secrets will cost, judged from its size alone.
//!
//! A cost is the number of guesses that all the secrets of a set take together.

use deduce::guess::Length;

/// The cost of a set that cannot be finished in the guesses left. Sums of it do not overflow.
pub const IMPOSSIBLE: u32 = 1 << 20;

/// Estimates count in this fraction of a guess.
pub const SCALE: u32 = 64;

/// Sizes and their mean costs in hundredths, from searches at five digits.
const TYPICAL: [(u64, u64); 14] = [
    (0, 0),
    (1, 100),
    (2, 300),
    (3, 502),
    (5, 925),
    (8, 1_600),
    (12, 2_580),
    (20, 4_750),
    (40, 10_600),
    (80, 23_500),
    (160, 52_000),
    (400, 149_000),
    (2_000, 870_000),
    (30_240, 17_200_000),
];

#[derive(Clone, Copy)]
pub struct Outlook {
    /// No strategy costs less.
    pub floor: u32,
    /// What it is likely to cost, times [`SCALE`]. It is never below the floor.
    pub estimate: u32,
}

/// The outlook for every size of set, with `left` guesses to go.
pub fn outlooks(length: Length, left: usize) -> Vec<Outlook> {
    let outlook = |size: usize| {
        let floor = floor(length, size, left);
        Outlook { floor, estimate: estimate(size as u64).max(floor * SCALE) }
    };
    (0..=length.codes().len()).map(outlook).collect()
}

/// How many answers have this Correct. Only the win has all digits but one in place.
pub fn answers_with(correct: usize, length: Length) -> usize {
    correct + usize::from(correct < length.get())
}

/// One guess finds at most one secret, and leads to one more guess for each other answer.
fn floor(length: Length, size: usize, left: usize) -> u32 {
    let answers: usize = (0..=length.get()).map(|correct| answers_with(correct, length)).sum();
    let (mut unfound, mut room, mut cost) = (size, 1_usize, 0);
    for _ in 0..left {
        cost += unfound as u32;
        unfound = unfound.saturating_sub(room);
        room = room.saturating_mul(answers - 1);
    }
    if unfound == 0 { cost } else { IMPOSSIBLE }
}

/// In whole numbers, so that every machine ranks the guesses alike.
fn estimate(size: u64) -> u32 {
    let above = TYPICAL.partition_point(|&(known, _)| known < size).max(1);
    let ((small, low), (large, high)) = (TYPICAL[above - 1], TYPICAL[above]);
    ((low + (high - low) * (size - small) / (large - small)) * u64::from(SCALE) / 100) as u32
}
