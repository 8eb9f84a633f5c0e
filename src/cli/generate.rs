//! `deduce generate`.

use std::io::{self, BufWriter};
use std::num::NonZeroUsize;

use color_eyre::eyre::Result;

use super::args::GenerateArgs;
use super::pipeline::{self, Feed};
use super::progress::Progress;
use super::status::Status;
use crate::formats::Writer;
use crate::seeds::Seeds;
use crate::sudoku::{Board, Level, Shape, generate};

/// Which puzzles to make.
pub(super) struct Order {
    pub(super) shape: Shape,
    pub(super) level: Level,
    pub(super) count: usize,
    pub(super) seed: Option<u64>,
}

pub(super) fn run(args: &GenerateArgs) -> Result<Status> {
    args.output.to.check(args.size)?;
    let order = Order { shape: args.size, level: args.level, count: args.count, seed: args.seed };
    let mut writer = Writer::new(args.output.to, BufWriter::new(io::stdout()));
    order.fill(args.threads.threads, |puzzles| {
        puzzles.into_iter().try_for_each(|clues| writer.write(&clues.into()))?;
        Ok(writer.flush()?)
    })?;
    writer.finish()?;
    Ok(Status::Fine)
}

impl Order {
    /// Makes the puzzles, and gives them to `deliver` a few at a time.
    pub(super) fn fill(
        &self,
        threads: Option<NonZeroUsize>,
        mut deliver: impl FnMut(Vec<Board>) -> Result<()> + Send,
    ) -> Result<()> {
        // Each puzzle has a seed of its own, drawn in order, so the threads cannot change it.
        let mut seeds = Seeds::new(self.seed.unwrap_or_else(rand::random));
        let draw = |feed: &Feed<'_, u64>| feed.extend((0..self.count).map(|_| seeds.draw()));
        let mut progress = Progress::new(Some(self.count));
        let make = |seed: u64| generate(self.shape, self.level, seed);
        pipeline::run(threads, draw, make, |made| {
            let puzzles: Vec<Board> = made.into_iter().collect::<Result<_, _>>()?;
            progress.advance(puzzles.len(), || deliver(puzzles))
        })
    }
}
