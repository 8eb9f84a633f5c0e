//! The commands that start a game or a lesson.
//!
//! A game runs full screen where there is a terminal for it, and as a line dialog where there is
//! none or `--plain` or `--speech` asks for one. On the full screen and by ear, a command with no
//! options continues the unfinished game, and any option starts a new one.

use std::env;
use std::ffi::OsStr;
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;

use color_eyre::eyre::{Report, Result, bail};

use super::args::{GuessArgs, LearnArgs, SudokuArgs};
use super::input;
use super::status::{Status, complain};
use crate::budget::CancelToken;
use crate::config::Settings;
use crate::formats::{Collection, printable};
use crate::guess::{Scoring, Setup};
use crate::line;
use crate::line::Saves;
use crate::seeds::Seeds;
use crate::session::{Daily, Day, KeptCollection, Tab};
use crate::store::Folders;
use crate::sudoku::{Game, Lesson, Position, Recipe, Shape};
use crate::tui::app::{Launch, Start};
use crate::tui::runtime;

/// Bare `deduce`.
pub(super) fn resume() -> Result<Status> {
    if !has_screen() || !has_keyboard() {
        bail!(
            "the full screen needs a terminal; `deduce guess` and `deduce sudoku` play without one"
        );
    }
    runtime::play(Launch { start: Start::Resume, seed: None })?;
    Ok(Status::Fine)
}

/// `deduce guess`.
pub(super) fn guess(args: &GuessArgs) -> Result<Status> {
    let setup = args.setup(chosen_scoring(args.scoring)).map_err(Report::msg)?;
    let daily = daily(Tab::Guess, args.daily)?;
    if args.speech {
        guess_by_ear(args, setup, daily)?;
    } else if args.plain || !has_screen() || !has_keyboard() {
        line::guess(setup, daily, args.seed, dialog())?;
    } else {
        let start = if let Some(daily) = daily {
            Start::Daily(daily, args.scoring)
        } else if args.asks_for_new_game() {
            Start::Guess(setup)
        } else {
            Start::Continue(Tab::Guess)
        };
        runtime::play(Launch { start, seed: args.seed })?;
    }
    Ok(Status::Fine)
}

/// The daily that `--daily` asks for, with a date or without.
fn daily(tab: Tab, flag: Option<Option<Day>>) -> Result<Option<Daily>> {
    let Some(date) = flag else { return Ok(None) };
    let today = runtime::today();
    let daily = Daily { tab, day: date.unwrap_or(today) };
    // A player who has flown west may have begun it already.
    if daily.day > today && !Folders::find().is_ok_and(|folders| folders.has_daily(daily)) {
        bail!("the daily of {} is not out yet: today is {today}", daily.day);
    }
    Ok(Some(daily))
}

fn guess_by_ear(args: &GuessArgs, setup: Setup, daily: Option<Daily>) -> Result<()> {
    let mut saves = Saves::open(Folders::find()?);
    let mut first = None;
    if let Some(daily) = daily {
        let scoring = args.scoring.or_else(scoring_in_settings);
        first = Some(saves.daily_secret(daily, scoring.unwrap_or(saves.choices.guess.scoring)));
    } else if args.asks_for_new_game() {
        saves.choices.guess = setup;
    } else {
        first = saves.unfinished_guess();
        if let Some(scoring) = scoring_in_settings() {
            saves.choices.guess.scoring = scoring;
        }
    }
    Ok(line::guess_by_ear(first, args.seed, saves, dialog())?)
}

/// The scoring of `--scoring`, or else that of the settings.
pub(super) fn chosen_scoring(flag: Option<Scoring>) -> Scoring {
    flag.or_else(scoring_in_settings).unwrap_or_default()
}

/// The faults of the settings are for the full screen to report.
fn scoring_in_settings() -> Option<Scoring> {
    let mut settings = Settings::default();
    settings.load(&Folders::find().ok()?.settings_file());
    settings.scoring
}

/// `deduce sudoku`.
pub(super) fn sudoku(args: &SudokuArgs) -> Result<Status> {
    // With the puzzle on standard input, the full screen reads its keys from the terminal itself.
    let has_keys = has_keyboard() || args.puzzle.as_deref() == Some(OsStr::new("-"));
    let daily = daily(Tab::Sudoku, args.daily)?;
    if args.speech {
        sudoku_by_ear(args, daily)?;
    } else if args.plain || !has_screen() || !has_keys {
        plain_sudoku(args, daily)?;
    } else {
        runtime::play(Launch { start: sudoku_start(args, daily)?, seed: args.seed })?;
    }
    Ok(Status::Fine)
}

/// `deduce learn`. A line dialog has no course to choose from, and gets the list instead.
pub(super) fn learn(args: &LearnArgs) -> Result<Status> {
    let is_plain = args.plain || !has_screen() || !has_keyboard();
    if !is_plain && !args.list {
        runtime::play(Launch { start: Start::Learn(args.technique), seed: args.seed })?;
    } else if let Some(lesson) = args.technique {
        line::learn(lesson, Seeds::new(args.seed.unwrap_or_else(rand::random)), dialog())?;
    } else {
        let mut out = io::stdout().lock();
        for lesson in Lesson::all() {
            writeln!(out, "{}\t{lesson}\t{}", lesson.id(), lesson.level())?;
        }
    }
    Ok(Status::Fine)
}

/// What the full screen opens with.
fn sudoku_start(args: &SudokuArgs, daily: Option<Daily>) -> Result<Start> {
    if let Some(daily) = daily {
        return Ok(Start::Daily(daily, None));
    }
    if let Some(argument) = &args.puzzle {
        let records = input::puzzles(argument, &args.reading.options())?;
        let collection = KeptCollection::playable(collection_name(argument), records);
        return Ok(Start::Open(collection.map_err(Report::msg)?));
    }
    if !args.asks_for_new_game() {
        return Ok(Start::Continue(Tab::Sudoku));
    }
    recipe(args).check()?;
    Ok(Start::Generate(recipe(args)))
}

fn plain_sudoku(args: &SudokuArgs, daily: Option<Daily>) -> Result<()> {
    let mut seeds = Seeds::new(args.seed.unwrap_or_else(rand::random));
    let mut puzzles = Vec::new();
    let first = if let Some(daily) = daily {
        line::begin_daily(daily, daily.day.sudoku(&CancelToken::NEVER)?)
    } else if let Some(argument) = &args.puzzle {
        let records = input::puzzles(argument, &args.reading.options())?;
        let collection = Collection::gather(records).map_err(Report::msg)?;
        if let Some(remark) = &collection.remark {
            complain(remark);
        }
        puzzles = collection.puzzles;
        line::new_play(Game::without_marks(&puzzles[0].position))
    } else {
        let clues = recipe(args).generate(seeds.draw(), &CancelToken::NEVER)?;
        line::new_play(Game::new(Position::new(clues)))
    };
    Ok(line::sudoku(first, puzzles, seeds, dialog())?)
}

fn sudoku_by_ear(args: &SudokuArgs, daily: Option<Daily>) -> Result<()> {
    let mut seeds = Seeds::new(args.seed.unwrap_or_else(rand::random));
    let mut saves = Saves::open(Folders::find()?);
    let first = if let Some(daily) = daily {
        saves.daily_sudoku(daily)?
    } else if let Some(argument) = &args.puzzle {
        let records = input::puzzles(argument, &args.reading.options())?;
        let collection = KeptCollection::gather(collection_name(argument), records);
        let collection = collection.map_err(Report::msg)?;
        if let Some(remark) = &collection.remark {
            complain(remark);
        }
        saves.open_collection(Arc::new(collection)).map_err(Report::msg)?
    } else if let Some(unfinished) = saves.unfinished_sudoku()
        && !args.asks_for_new_game()
    {
        unfinished
    } else {
        if args.asks_for_new_game() {
            saves.choices.sudoku = recipe(args);
        }
        let recipe = saves.choices.sudoku;
        let clues = recipe.generate(seeds.draw(), &CancelToken::NEVER)?;
        saves.begin_or_continue(line::new_play(Game::at_level(clues, recipe.level)))
    };
    Ok(line::sudoku_by_ear(first, seeds, saves, dialog())?)
}

/// What to call the puzzles of `argument`: the name of their file, if they have one.
fn collection_name(argument: &OsStr) -> String {
    let path = Path::new(argument);
    match path.file_name() {
        Some(name) if path.is_file() => printable(&name.to_string_lossy()),
        _ => "Puzzles".to_owned(),
    }
}

fn recipe(args: &SudokuArgs) -> Recipe {
    Recipe {
        variant: args.reading.variant,
        shape: args.reading.size.unwrap_or(Shape::CLASSIC),
        level: args.level.unwrap_or_default(),
    }
}

/// A line dialog over standard input and output.
fn dialog() -> line::LineDialog<impl BufRead, impl Write> {
    // Whether what is typed shows up amid the output by itself, as it does on a terminal.
    let is_echoed = has_keyboard() && io::stdout().is_terminal();
    line::LineDialog::new(io::stdin().lock(), io::stdout().lock(), is_echoed)
}

/// Whether standard output is a terminal that can be drawn on.
fn has_screen() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn has_keyboard() -> bool {
    io::stdin().is_terminal()
}
