//! The commands that start a game or a lesson.
//!
//! A game runs full screen where there is a terminal for it, and as a line dialog where there is
//! none or `--plain` or `--speech` asks for one. On the full screen and by ear, a command with no
//! options continues the unfinished game, and any option starts a new one.

use std::env;
use std::ffi::OsStr;
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;

use color_eyre::eyre::{Report, Result, bail};

use super::args::{GuessArgs, LearnArgs, SudokuArgs};
use super::input;
use super::status::{Status, complain};
use crate::config::Settings;
use crate::formats::{Collection, printable};
use crate::guess::Scoring;
use crate::line::{self, Games};
use crate::session::{Daily, Day, KeptCollection, Start, Tab};
use crate::store::Folders;
use crate::sudoku::{Recipe, Shape};
use crate::tui::app::Launch;
use crate::tui::runtime;

/// The three ways to play.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    FullScreen,
    Plain,
    Speech,
}

impl Face {
    fn choose(wants_plain: bool, wants_speech: bool, has_keys: bool) -> Self {
        if wants_speech {
            Self::Speech
        } else if wants_plain || !has_screen() || !has_keys {
            Self::Plain
        } else {
            Self::FullScreen
        }
    }

    fn play(self, start: Start, seed: Option<u64>) -> Result<Status> {
        if self == Self::FullScreen {
            runtime::play(Launch { start, seed })?;
            return Ok(Status::Fine);
        }
        let folders = if self == Self::Speech { Some(Folders::find()?) } else { None };
        let mut games = Games::new(seed, folders);
        if let Some(scoring) = scoring_in_settings() {
            games.choices.guess.scoring = scoring;
        }
        line::play(start, games, dialog())?;
        Ok(Status::Fine)
    }
}

/// `deduce` with no command.
pub(super) fn resume(wants_plain: bool, wants_speech: bool) -> Result<Status> {
    let face = Face::choose(wants_plain, wants_speech, has_keyboard());
    if face == Face::Plain && !wants_plain {
        bail!(
            "the full screen needs a terminal; `deduce --plain` and `deduce --speech` play without one"
        );
    }
    face.play(Start::Resume, None)
}

/// `deduce guess`.
pub(super) fn guess(args: &GuessArgs) -> Result<Status> {
    let setup = args.setup(chosen_scoring(args.scoring)).map_err(Report::msg)?;
    let start = if let Some(daily) = daily(Tab::Guess, args.daily)? {
        Start::Daily(daily, args.scoring)
    } else if args.asks_for_new_game() {
        Start::Guess(setup)
    } else {
        Start::Continue(Tab::Guess)
    };
    Face::choose(args.plain, args.speech, has_keyboard()).play(start, args.seed)
}

/// `deduce sudoku`.
pub(super) fn sudoku(args: &SudokuArgs) -> Result<Status> {
    // With the puzzle on standard input, the full screen reads its keys from the terminal itself.
    let has_keys = has_keyboard() || args.puzzle.as_deref() == Some(OsStr::new("-"));
    let face = Face::choose(args.plain, args.speech, has_keys);
    let start = if let Some(daily) = daily(Tab::Sudoku, args.daily)? {
        Start::Daily(daily, None)
    } else if let Some(argument) = &args.puzzle {
        return open_puzzles(argument, args, face);
    } else if args.asks_for_new_game() {
        let recipe = recipe(args);
        recipe.check()?;
        Start::Generate(recipe)
    } else {
        Start::Continue(Tab::Sudoku)
    };
    face.play(start, args.seed)
}

fn open_puzzles(argument: &OsStr, args: &SudokuArgs, face: Face) -> Result<Status> {
    let records = input::puzzles(argument, &args.reading.options())?;
    let name = collection_name(argument);
    match face {
        Face::FullScreen => {
            let collection = KeptCollection::playable(name, records).map_err(Report::msg)?;
            face.play(Start::Open(collection), args.seed)
        }
        Face::Speech => {
            let collection = KeptCollection::gather(name, records).map_err(Report::msg)?;
            if let Some(remark) = &collection.remark {
                complain(remark);
            }
            face.play(Start::Open(collection), args.seed)
        }
        Face::Plain => {
            let file = Collection::gather(records).map_err(Report::msg)?;
            if let Some(remark) = &file.remark {
                complain(remark);
            }
            line::play_file(file.puzzles, Games::new(args.seed, None), dialog())?;
            Ok(Status::Fine)
        }
    }
}

/// `deduce learn`.
pub(super) fn learn(args: &LearnArgs) -> Result<Status> {
    let face = Face::choose(args.plain || args.list, false, has_keyboard());
    face.play(Start::Learn(args.technique), args.seed)
}

/// The daily that `--daily` asks for, with a date or without.
fn daily(tab: Tab, flag: Option<Option<Day>>) -> Result<Option<Daily>> {
    let Some(date) = flag else { return Ok(None) };
    let today = Day::today();
    let daily = Daily { tab, day: date.unwrap_or(today) };
    // A player who has flown west may have begun it already.
    if daily.day > today && !Folders::find().is_ok_and(|folders| folders.has_daily(daily)) {
        bail!("the daily of {} is not out yet: today is {today}", daily.day);
    }
    Ok(Some(daily))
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
