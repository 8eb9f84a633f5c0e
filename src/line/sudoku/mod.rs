//! Sudoku as a line dialog: it answers each command, or gives one line of error.
//!
//! `--plain` counts rows and columns from 0, and answers a move with the board. `--speech` counts
//! from 1, and answers with a sentence: `manner` has both. This file reads the commands and changes
//! puzzles, `open` plays the one in hand, `board_words` and `game_words` have the words, and
//! `parse` reads the numbers.

mod board_words;
mod game_words;
mod manner;
mod open;
mod parse;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use self::manner::Manner;
use self::open::OpenPuzzle;
pub(super) use self::open::reasoning;
pub(super) use self::parse::parse_cell;
use self::parse::{parse_house_name, parse_level, parse_shape, parse_within};
use super::dialog::LineDialog;
use super::games::{Games, NO_COLLECTION};
use super::{collection, daily, shelf, speech};
use crate::formats::Puzzle;
use crate::session::{AnyGame, CourseEntry, Play, Practice, Tab};
use crate::store::Store;
use crate::sudoku::{Game, Move, Recipe, Shape, Variant};

/// A dialog cannot be paused, so a player who is silent for longer is taken to have been away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(5 * 60);

/// What to print after a command, or the cause of an error.
type CommandResult = Result<String, String>;

/// Plays `first`. If `--plain` has it from a file, `puzzles` are all of that file's.
pub(super) fn play(
    first: Play<Game>,
    puzzles: Vec<Puzzle>,
    mut games: Games,
    mut dialog: LineDialog<impl BufRead, impl Write>,
) -> io::Result<()> {
    let mut manner: &dyn Manner = &manner::Plain;
    if games.are_saved() {
        manner = &manner::Speech;
        dialog = dialog.by_ear();
        dialog.say(manner::SPEECH_WELCOME)?;
    }
    let open = open_puzzle(first, manner, &mut games);
    SudokuDialog { open, puzzles, games }.run(dialog)
}

fn open_puzzle(play: Play<Game>, manner: &'static dyn Manner, games: &mut Games) -> OpenPuzzle {
    games.fetch_collection(play.place());
    let mut open = OpenPuzzle::new(play, manner);
    // The statistics go by level. A script has none, and should not wait for the grade.
    if games.are_saved() {
        open.grade();
    }
    open
}

/// The puzzle in hand, and where the next can come from.
struct SudokuDialog {
    open: OpenPuzzle,
    /// The file of `--plain`. By ear, `games` has the collection.
    puzzles: Vec<Puzzle>,
    games: Games,
}

impl SudokuDialog {
    fn run(&mut self, mut dialog: LineDialog<impl BufRead, impl Write>) -> io::Result<()> {
        let mut answer = self.open.introduction();
        let count = self.puzzle_count();
        if count > 1 {
            let number = self.open.play.place().map_or(1, |place| place.index.saturating_add(1));
            answer
                .push_str(&format!("\nThis is puzzle {number} of {count}. Type p N for another."));
        }
        // A script has read the manual, and the welcome by ear names the help.
        if dialog.is_at_terminal() && !self.games.are_saved() {
            answer.push_str("\nType a row, a column and a value, or ? for the commands.");
        }
        let mut was_over = false;
        loop {
            self.note_practice();
            // Saving comes first, so that a move that was answered is never lost.
            self.save(Games::keep);
            if !answer.is_empty() {
                dialog.say(&answer)?;
            }
            let is_over = self.open.play.game.is_over();
            if is_over
                && !was_over
                && let Some(farewell) = self.farewell()
            {
                dialog.say(farewell)?;
            }
            was_over = is_over;
            dialog.notify(&self.games.take_notices())?;
            let asked_at = Instant::now();
            let line = dialog.ask("> ")?;
            self.open.pass_time(asked_at.elapsed().min(LONGEST_THOUGHT));
            answer = match line.as_deref() {
                None | Some("q" | "quit") => {
                    self.save(Games::keep_clock);
                    return dialog.notify(&self.games.take_notices());
                }
                Some("") => String::new(),
                Some(line) => match self.catch_up() {
                    Some(newer) => self.take_up(newer),
                    None => self.obey(line).unwrap_or_else(|cause| format!("Error: {cause}")),
                },
            };
        }
    }

    /// The daily in hand as it stands now, if another window has played on in it.
    fn catch_up(&mut self) -> Option<Play<Game>> {
        self.games.catch_up(self.open.play.id)?.as_sudoku()
    }

    fn obey(&mut self, line: &str) -> CommandResult {
        let is_by_ear = self.games.are_saved();
        let line = if is_by_ear { speech::move_in_short(line) } else { line.to_owned() };
        let words: Vec<&str> = line.split(' ').collect();
        if let Some(name) = parse_house_name(words[0]) {
            return self.open.read_house(name, &words[1..]);
        }
        if let Some(reply) = self.obey_speech_command(&words) {
            return reply;
        }
        match words[..] {
            ["?" | "help"] => Ok(self.open.manner.help().to_owned()),
            ["n" | "new", box_side, level] => {
                let (shape, level) = (parse_shape(box_side)?, parse_level(level)?);
                self.start_new(Recipe { variant: None, shape, level })
            }
            ["p", number] => self.start_numbered(number),
            ["share"] if self.open.play.daily().is_some() => {
                daily::shared_result(&self.open.play.settle(AnyGame::Sudoku), &self.games)
            }
            ["h" | "hint"] => Ok(self.open.hint()),
            ["steps"] => self.open.steps(None),
            ["steps", number] => self.open.steps(Some(number)),
            ["why", row, column, value] => self.open.why_not(row, column, value),
            ["why", ..] => {
                Err("Type why, a row, a column and a value, as in: why 1 2 3".to_owned())
            }
            ["review"] | ["review", "all"] => self.review(words.len() > 1),
            ["u" | "undo"] => Ok(self.open.undo()),
            ["redo"] => Ok(self.open.redo()),
            ["r" | "restart"] => self.open.make(Move::Restart),
            ["board"] => Ok(self.open.words().board()),
            ["cages"] => Ok(self.open.words().cages()),
            ["rules"] => {
                Ok(self.open.rules().unwrap_or_else(|| "It has no added rule.".to_owned()))
            }
            ["marks"] => Ok(self.open.words().marks()),
            ["check"] => Ok(self.open.check()),
            ["cell" | "cage", row, column] => {
                Ok(self.open.words().cell(self.open.cell(row, column)?))
            }
            ["cell" | "cage", ..] => {
                Err("Type cell, a row and a column, as in: cell 1 2".to_owned())
            }
            ["mark", "all"] => self.open.mark_all(),
            ["mark", row, column, _, ..] => self.open.mark(row, column, &words[3..]),
            ["unmark", row, column, ref values @ ..] => self.open.unmark(row, column, values),
            [verb @ ("mark" | "unmark"), ..] => {
                Err(format!("Type {verb}, a row, a column and some values, as in: {verb} 1 2 3 4"))
            }
            _ if is_by_ear && line.starts_with(char::is_alphabetic) => {
                Err(format!("{} is not a command. {}", words[0], speech::ABOUT_HELP))
            }
            [row, column, value] => self.open.enter(row, column, value),
            _ => {
                let help = if is_by_ear { "help" } else { "?" };
                Err(format!("Give a row, a column and a value, or type {help} for the commands."))
            }
        }
    }

    /// `None` unless `words` are a command that only `--speech` has, and this is that dialog.
    fn obey_speech_command(&mut self, words: &[&str]) -> Option<CommandResult> {
        let found = match words {
            _ if !self.games.are_saved() => return None,
            ["shelf" | "resume"] => return Some(Ok(shelf::read(&mut self.games, Tab::Sudoku))),
            ["n" | "new"] => return Some(self.start_another(None)),
            ["n" | "new", name] if name.parse::<Variant>().is_ok() => {
                let level = self.open.play.game.level.unwrap_or_default();
                return Some(self.start_new(Recipe {
                    variant: name.parse().ok(),
                    level,
                    ..Recipe::default()
                }));
            }
            ["n" | "new", level] => return Some(self.start_another(Some(level))),
            ["puzzles"] => return Some(collection::read(&self.games)),
            ["next"] => self.games.next_puzzle(self.open.play.place()),
            ["resume", number] => match shelf::resume(&mut self.games, Tab::Sudoku, number) {
                Ok(play) => Ok(play.as_sudoku()?),
                Err(cause) => Err(cause),
            },
            _ => return None,
        };
        Some(found.map(|play| self.take_up(play)))
    }

    /// The review of the game in hand if that is over, and else of the last one that was finished.
    fn review(&self, all: bool) -> CommandResult {
        let review = if self.open.play.game.is_over() {
            self.open.review()?
        } else {
            let finished = self.games.store.as_ref().map(Store::finished_games).unwrap_or_default();
            let last = finished.into_iter().next().ok_or("A game is reviewed once it is over.")?;
            OpenPuzzle::new(last.play, self.open.manner).review()?
        };
        let suggestion = self.games.progress().suggestion(&review);
        Ok(self.open.manner.sentences(&game_words::review(&review, suggestion, all)))
    }

    /// Tells the course of a new hint, and what a game shows as it first ends.
    fn note_practice(&mut self) {
        let Some(store) = &mut self.games.store else { return };
        if let Some(lesson) = self.open.just_hinted.take() {
            store.practise(vec![CourseEntry::Practised(lesson, Practice::Hinted)]);
        }
        self.open.play.note_time();
        let play = &self.open.play;
        if play.game.is_over()
            && !play.has_ended_before()
            && let Ok(review) = self.open.review()
        {
            store.practise(CourseEntry::of_review(&review));
            store.practise(Vec::from_iter(CourseEntry::of_puzzle(play)));
        }
    }

    /// What there is to add once a daily, or a puzzle of a collection, is over.
    fn farewell(&mut self) -> Option<String> {
        if let Some(open) = self.open.play.daily() {
            return Some(daily::farewell(open, &self.games));
        }
        self.open.play.place()?;
        let share = collection::solved_share(&self.games)?;
        Some(format!("{share} Type next for the next unsolved one."))
    }

    /// How many puzzles `p N` can choose from.
    fn puzzle_count(&self) -> usize {
        self.games.collection.as_ref().map_or(self.puzzles.len(), |collection| collection.count())
    }

    /// Starts a puzzle of the same kind as the one in hand, at `level` or else at the same level.
    fn start_another(&mut self, level: Option<&str>) -> CommandResult {
        let level = level.map(parse_level).transpose()?;
        let game = &self.open.play.game;
        self.start_new(Recipe {
            variant: game
                .variants()
                .iter()
                .find(|variant| Variant::generated().any(|each| each == *variant)),
            shape: game.shape(),
            level: level.or(game.level).unwrap_or_default(),
        })
    }

    fn start_new(&mut self, recipe: Recipe) -> CommandResult {
        let play = self.games.new_sudoku(recipe).map_err(|error| error.to_string())?;
        Ok(self.take_up(play))
    }

    /// `number` counts from 1.
    fn start_numbered(&mut self, number: &str) -> CommandResult {
        let count = self.puzzle_count();
        if count < 2 {
            return Err(NO_COLLECTION.to_owned());
        }
        let Some(number) = parse_within(number, 1..=count) else {
            return Err(format!("There is no puzzle {number}: choose 1 to {count}."));
        };
        let play = match self.games.collection.clone() {
            Some(collection) => self.games.puzzle_of(&collection, number - 1)?,
            None => {
                self.games.dealer.begin(Game::without_marks(&self.puzzles[number - 1].position))
            }
        };
        Ok(self.take_up(play))
    }

    /// Leaves the game in hand for `play`.
    fn take_up(&mut self, play: Play<Game>) -> String {
        // The clock has run since the old game was last saved.
        self.save(Games::keep_clock);
        self.open = open_puzzle(play, self.open.manner, &mut self.games);
        self.open.introduction()
    }

    /// Hands the game to `keep`, which is one of the two ways of saving it.
    fn save(&mut self, keep: fn(&mut Games, Play<AnyGame>)) {
        if self.games.are_saved() {
            let play = self.open.play.settle(AnyGame::Sudoku);
            if can_be_saved(self.open.play.game.shape()) {
                keep(&mut self.games, play);
            }
        }
    }
}

/// Every saved game must open on the full screen too.
fn can_be_saved(shape: Shape) -> bool {
    Shape::PLAYABLE.contains(&shape)
}
