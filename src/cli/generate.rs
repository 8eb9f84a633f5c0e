//! `deduce generate`: makes puzzles on all cores, and prints them as they come.
//!
//! Each puzzle has a seed of its own, drawn in order from the seed of the run. So the puzzles are
//! the same at any thread count, and a larger count only adds to them.

use std::io::{self, BufWriter};
use std::iter;

use color_eyre::eyre::Result;

use super::args::GenerateArgs;
use super::pipeline::{Destination, Feed, Pipeline};
use super::progress::ProgressLine;
use super::status::Status;
use crate::budget::CancelToken;
use crate::formats::{Puzzle, Writer};
use crate::seeds::Seeds;
use crate::sudoku::{Board, Lesson, Level, PuzzleError, Recipe};

pub(super) fn run(args: &GenerateArgs) -> Result<Status> {
    let format = args.output.to;
    let recipe = args.kind.recipe(args.size, args.variant, args.level);
    format.check(recipe.shape, recipe.variant.into_iter().collect())?;
    let series = Series {
        recipe,
        hardest: recipe.level,
        technique: args.kind.technique,
        count: args.count,
        seed: args.seed,
    };
    let pipeline = Pipeline::new(args.threads.threads, Destination::StandardOutput);
    let mut writer = Writer::new(format, BufWriter::new(io::stdout()));
    series.generate(pipeline, |puzzles| {
        for clues in puzzles {
            writer.write(&Puzzle::from(clues))?;
        }
        Ok(writer.flush()?)
    })?;
    writer.finish()?;
    Ok(Status::Fine)
}

/// Some new puzzles of one kind, the easiest first.
#[derive(Clone, Copy)]
pub(super) struct Series {
    /// The recipe of the first puzzle.
    pub(super) recipe: Recipe,
    /// The level to which the puzzles rise, in equal shares.
    pub(super) hardest: Level,
    pub(super) technique: Option<Lesson>,
    pub(super) count: usize,
    /// With no seed, every run gives other puzzles.
    pub(super) seed: Option<u64>,
}

impl Series {
    /// Makes the puzzles while showing progress, and gives them to `deliver` a few at a time.
    pub(super) fn generate(
        self,
        pipeline: Pipeline,
        mut deliver: impl FnMut(Vec<Board>) -> Result<()>,
    ) -> Result<()> {
        let mut progress = ProgressLine::out_of(self.count);
        pipeline.run(
            move |feed| self.draw_seeds(feed),
            move |(level, seed)| self.puzzle(level, seed),
            |results| {
                let puzzles = results.into_iter().collect::<Result<Vec<Board>, PuzzleError>>()?;
                let count = puzzles.len();
                progress.around_stdout(|| deliver(puzzles))?;
                progress.advance(count);
                Ok(())
            },
        )
    }

    /// The levels from the first puzzle's to the hardest.
    pub(super) fn levels(self) -> Vec<Level> {
        Level::ALL
            .into_iter()
            .filter(|level| (self.recipe.level..=self.hardest).contains(level))
            .collect()
    }

    /// The level of each puzzle. With fewer puzzles than levels, the hardest levels go without.
    pub(super) fn level_of_each(self) -> impl Iterator<Item = Level> {
        let levels = self.levels();
        let (share, spare) = (self.count / levels.len(), self.count % levels.len());
        let repeated =
            move |(index, level)| iter::repeat_n(level, share + usize::from(index < spare));
        levels.into_iter().enumerate().flat_map(repeated)
    }

    /// Refuses a level that cannot be made, before any time goes into the easier ones.
    pub(super) fn check(self) -> Result<(), PuzzleError> {
        for level in self.levels() {
            let recipe = Recipe { level, ..self.recipe };
            match self.technique {
                Some(lesson) => lesson.check(recipe)?,
                None => recipe.check()?,
            }
        }
        Ok(())
    }

    fn puzzle(self, level: Level, seed: u64) -> Result<Board, PuzzleError> {
        let recipe = Recipe { level, ..self.recipe };
        match self.technique {
            Some(lesson) => lesson.puzzle(recipe, seed, &CancelToken::NEVER),
            None => Ok(recipe.generate(seed, &CancelToken::NEVER)?),
        }
    }

    fn draw_seeds(self, feed: &mut Feed<'_, (Level, u64)>) -> Result<()> {
        let mut seeds = Seeds::new(self.seed.unwrap_or_else(rand::random));
        for level in self.level_of_each() {
            feed.push((level, seeds.draw()))?;
        }
        Ok(())
    }
}
