//! Sudoku as a line dialog: it answers each command, or gives one line of error.
//!
//! `--plain` counts rows and columns from 0, and answers a move with the board. `--speech` counts
//! from 1, and answers with a sentence. This file reads the commands and changes puzzles, `open`
//! plays the one in hand, `looking` and `telling` have the words, and `parse` reads the numbers.

mod help;
mod looking;
mod open;
mod parse;
mod telling;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use self::open::OpenPuzzle;
pub(super) use self::open::reasoning;
pub(super) use self::parse::parse_cell;
use self::parse::{parse_house_name, parse_level, parse_shape, parse_within};
use super::collection::NO_COLLECTION;
use super::daily;
use super::dialog::LineDialog;
use super::saves::{Saves, as_sudoku, new_play};
use crate::budget::CancelToken;
use crate::formats::Puzzle;
use crate::seeds::Seeds;
use crate::session::{AnyGame, Play, Tab};
use crate::sudoku::{Game, Level, Move, Recipe, Shape, Variant};

/// A dialog cannot be paused, so a player who is silent for longer is taken to have been away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(5 * 60);

/// What to print after a command, or the cause of an error.
type Reply = Result<String, String>;

/// Plays `first` as `--plain`. If it is from a file, `puzzles` are all of that file's. New games are
/// made from `seeds`.
pub(crate) fn sudoku(
    first: Play<Game>,
    puzzles: Vec<Puzzle>,
    seeds: Seeds,
    dialog: LineDialog<impl BufRead, impl Write>,
) -> io::Result<()> {
    Table { open: OpenPuzzle::plain(first), puzzles, seeds, saves: None }.run(dialog)
}

/// Plays `first` as `--speech`.
pub(crate) fn sudoku_by_ear(
    first: Play<Game>,
    seeds: Seeds,
    mut saves: Saves,
    dialog: LineDialog<impl BufRead, impl Write>,
) -> io::Result<()> {
    let mut dialog = dialog.by_ear();
    dialog.say(help::WELCOME)?;
    saves.follow(first.place());
    Table { open: OpenPuzzle::by_ear(first), puzzles: Vec::new(), seeds, saves: Some(saves) }
        .run(dialog)
}

/// The puzzle in hand, and where the next can come from.
struct Table {
    open: OpenPuzzle,
    /// The file of `--plain`. By ear, a collection is among the saves.
    puzzles: Vec<Puzzle>,
    seeds: Seeds,
    /// Only `--speech` has any.
    saves: Option<Saves>,
}

impl Table {
    fn run(&mut self, mut dialog: LineDialog<impl BufRead, impl Write>) -> io::Result<()> {
        let mut answer = self.open.introduction();
        let count = self.puzzle_count();
        if count > 1 {
            let number = self.open.play.place().map_or(1, |place| place.index.saturating_add(1));
            answer
                .push_str(&format!("\nThis is puzzle {number} of {count}. Type p N for another."));
        }
        let mut was_over = false;
        loop {
            // Saving comes first, so that a move that was answered is never lost.
            self.save(Saves::keep);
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
            dialog.notify(&self.take_notices())?;
            let asked_at = Instant::now();
            let line = dialog.ask("> ")?;
            self.open.pass_time(asked_at.elapsed().min(LONGEST_THOUGHT));
            answer = match line.as_deref() {
                None | Some("q" | "quit") => {
                    self.save(Saves::keep_clock);
                    return dialog.notify(&self.take_notices());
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
        as_sudoku(&self.saves.as_mut()?.catch_up(self.open.play.id)?)
    }

    fn obey(&mut self, line: &str) -> Reply {
        let is_by_ear = self.saves.is_some();
        let words: Vec<&str> = line.split(' ').collect();
        if let Some(name) = parse_house_name(words[0]) {
            return self.open.read_house(name, &words[1..]);
        }
        if let Some(reply) = self.use_saves(&words) {
            return reply;
        }
        match words[..] {
            ["?" | "help"] => Ok(if is_by_ear { help::SPEECH } else { help::PLAIN }.to_owned()),
            ["n" | "new", box_side, level] => {
                let (shape, level) = (parse_shape(box_side)?, parse_level(level)?);
                self.start_new(Recipe { variant: None, shape, level })
            }
            ["n" | "new"] if is_by_ear => self.start_new(self.recipe_for_another(None)),
            ["n" | "new", level] if is_by_ear => {
                self.start_new(self.recipe_for_another(Some(parse_level(level)?)))
            }
            ["p", number] => self.start_numbered(number),
            ["share"] if self.open.play.daily().is_some() => {
                daily::shared_result(&self.open.play.settle(AnyGame::Sudoku), self.saves.as_mut())
            }
            ["h" | "hint"] => Ok(self.open.hint()),
            ["u" | "undo"] => Ok(self.open.undo()),
            ["redo"] => Ok(self.open.redo()),
            ["r" | "restart"] => self.open.make(Move::Restart),
            ["board"] => Ok(self.open.look().board()),
            ["cages"] => Ok(self.open.look().cages()),
            ["marks"] => Ok(self.open.look().marks()),
            ["check"] => Ok(self.open.check()),
            ["cell" | "cage", row, column] => {
                Ok(self.open.look().cell(self.open.cell(row, column)?))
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
            [row, column, value] => self.open.enter(row, column, value),
            _ => Err("Give a row, a column and a value, or type ? for the commands.".to_owned()),
        }
    }

    /// `None` unless `words` are a command about the shelf or a collection, and this dialog saves.
    fn use_saves(&mut self, words: &[&str]) -> Option<Reply> {
        let saves = self.saves.as_mut()?;
        let found = match words {
            ["shelf" | "resume"] => return Some(Ok(saves.read_shelf(Tab::Sudoku))),
            ["puzzles"] => return Some(saves.read_collection()),
            ["next"] => saves.next_puzzle(self.open.play.place()),
            ["resume", number] => match saves.resume(Tab::Sudoku, number) {
                Ok(play) => Ok(as_sudoku(&play)?),
                Err(cause) => Err(cause),
            },
            _ => return None,
        };
        Some(found.map(|play| self.take_up(play)))
    }

    /// What there is to add once a daily, or a puzzle of a collection, is over.
    fn farewell(&mut self) -> Option<String> {
        if let Some(open) = self.open.play.daily() {
            return Some(daily::farewell(open, self.saves.as_mut()));
        }
        self.open.play.place()?;
        let share = self.saves.as_mut()?.solved_share()?;
        Some(format!("{share} Type next for the next unsolved one."))
    }

    /// How many puzzles `p N` can choose from.
    fn puzzle_count(&self) -> usize {
        let kept = self.saves.as_ref().and_then(|saves| saves.collection.as_ref());
        kept.map_or(self.puzzles.len(), |collection| collection.count())
    }

    /// A puzzle of the same kind as the one in hand, at `level` or else at the same level.
    fn recipe_for_another(&self, level: Option<Level>) -> Recipe {
        let game = &self.open.play.game;
        Recipe {
            variant: game.variants().iter().find(|variant| Variant::ALL.contains(variant)),
            shape: game.shape(),
            level: level.or(game.level).unwrap_or_default(),
        }
    }

    fn start_new(&mut self, recipe: Recipe) -> Reply {
        let clues = recipe.generate(self.seeds.draw(), &CancelToken::NEVER);
        let clues = clues.map_err(|error| error.to_string())?;
        let mut play = new_play(Game::at_level(clues, recipe.level));
        if let Some(saves) = &mut self.saves {
            saves.choices.sudoku = recipe;
            play = saves.begin_or_continue(play);
        }
        Ok(self.take_up(play))
    }

    /// `number` counts from 1.
    fn start_numbered(&mut self, number: &str) -> Reply {
        let count = self.puzzle_count();
        if count < 2 {
            return Err(NO_COLLECTION.to_owned());
        }
        let Some(number) = parse_within(number, 1..=count) else {
            return Err(format!("There is no puzzle {number}: choose 1 to {count}."));
        };
        let play = if let Some(saves) = &mut self.saves
            && let Some(collection) = saves.collection.clone()
        {
            saves.puzzle_of(&collection, number - 1)?
        } else {
            new_play(Game::without_marks(&self.puzzles[number - 1].position))
        };
        Ok(self.take_up(play))
    }

    /// Leaves the game in hand for `play`.
    fn take_up(&mut self, play: Play<Game>) -> String {
        // The clock has run since the old game was last saved.
        self.save(Saves::keep_clock);
        self.open = match &mut self.saves {
            Some(saves) => {
                saves.follow(play.place());
                OpenPuzzle::by_ear(play)
            }
            None => OpenPuzzle::plain(play),
        };
        self.open.introduction()
    }

    /// Hands the game to `keep`, which is one of the two ways of saving it.
    fn save(&mut self, keep: fn(&mut Saves, Play<AnyGame>)) {
        if let Some(saves) = &mut self.saves {
            let play = self.open.play.settle(AnyGame::Sudoku);
            if can_be_saved(self.open.play.game.shape()) {
                keep(saves, play);
            }
        }
    }

    fn take_notices(&mut self) -> Vec<String> {
        self.saves.as_mut().map(Saves::take_notices).unwrap_or_default()
    }
}

/// Every saved game must open on the full screen too.
fn can_be_saved(shape: Shape) -> bool {
    Shape::PLAYABLE.contains(&shape)
}
