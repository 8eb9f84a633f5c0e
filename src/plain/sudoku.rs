//! Sudoku as a line dialog. Rows and columns count from 0.

use std::io::{self, BufRead, Write};

use super::dialog::Dialog;
use crate::seeds::Seeds;
use crate::sudoku::{
    Cell, Game, Hint, Level, Move, Notation, Position, Shape, Verdict, generate, hint,
    solve_quickly,
};

const COMMANDS: &str = "\
i j x       put x (12 or C) in row i, column j, counting from 0; x = 0 erases
h, hint     mark the easiest cell with *; again for the reasoning
u, undo     take back the last move; redo makes it again
r, restart  go back to the board as it was loaded
n k d       a new game with boxes of k by k (2 to 5) at level d (1 to 5)
p N         open puzzle N of the file
q, quit     end";

/// Plays `puzzles[0]`, which must exist. New games are made from `seeds`.
pub(crate) fn sudoku(
    puzzles: Vec<Position>,
    mut seeds: Seeds,
    mut dialog: Dialog<impl BufRead, impl Write>,
) -> io::Result<()> {
    let mut table = Table::new(&puzzles[0]);
    dialog.say(table.opening())?;
    if puzzles.len() > 1 {
        dialog.say(format!("This is puzzle 1 of {}. Type p N for another.", puzzles.len()))?;
    }
    while let Some(line) = dialog.ask("> ")? {
        let mut open = |position: Position| {
            table = Table::new(&position);
            table.opening()
        };
        let reply = match line.split(' ').collect::<Vec<_>>()[..] {
            [""] => continue,
            ["q" | "quit"] => break,
            ["?" | "help"] => Ok(COMMANDS.to_owned()),
            ["n" | "new", k, level] => new_puzzle(k, level, seeds.draw()).map(open),
            ["p", number] => numbered(&puzzles, number).map(|puzzle| open(puzzle.clone())),
            ["h" | "hint"] => Ok(table.hint()),
            ["u" | "undo"] => Ok(table.retrace(Game::undo, "undo")),
            ["redo"] => Ok(table.retrace(Game::redo, "redo")),
            ["r" | "restart"] => table.play(Move::Restart),
            [row, column, value] => table.enter(row, column, value),
            _ => Err("Give a row, a column and a value, or type ? for the commands.".to_owned()),
        };
        dialog.say(reply.unwrap_or_else(|cause| format!("Error: {cause}")))?;
    }
    Ok(())
}

fn new_puzzle(k: &str, level: &str, seed: u64) -> Result<Position, String> {
    let boxes = k.parse::<usize>().ok().filter(|k| (2..=5).contains(k));
    let shape = boxes.and_then(|k| Shape::with_side(k * k));
    let shape = shape.ok_or_else(|| format!("{k} is not a box size: choose 2 to 5."))?;
    let level = level.parse::<Level>().map_err(|error| error.to_string())?;
    generate(shape, level, seed).map(Position::new).map_err(|error| error.to_string())
}

fn numbered<'a>(puzzles: &'a [Position], number: &str) -> Result<&'a Position, String> {
    let puzzle =
        number.parse::<usize>().ok().and_then(|number| puzzles.get(number.checked_sub(1)?));
    puzzle.ok_or_else(|| format!("There is no puzzle {number}: choose 1 to {}.", puzzles.len()))
}

/// The game in hand. Each method returns what to print, or the cause of an error.
struct Table {
    game: Game,
    verdict: Verdict,
    /// Hints look near the last move.
    cursor: Cell,
    /// The hint just given, whose reasoning comes next.
    hint: Option<Hint>,
}

impl Table {
    fn new(puzzle: &Position) -> Self {
        // Marks cannot be seen here, so hints must not lean on them.
        let mut position = Position::new(puzzle.clues().clone());
        puzzle.entries().for_each(|(cell, digit)| position.set_entry(cell, Some(digit)));
        let verdict = solve_quickly(position.clues());
        Self { game: Game::new(position), verdict, cursor: Cell::default(), hint: None }
    }

    fn opening(&self) -> String {
        let notice = self.verdict.notice(self.game.puzzle(), Notation::FromZero);
        notice.into_iter().fold(self.board(), |board, notice| format!("{board}\nNotice: {notice}"))
    }

    fn board(&self) -> String {
        let solved = if self.game.is_solved() {
            "Solved! Type n k d for a new game, or q to quit."
        } else {
            ""
        };
        (self.game.board().text() + solved).trim_end().to_owned()
    }

    fn enter(&mut self, row: &str, column: &str, value: &str) -> Result<String, String> {
        let (shape, side) = (self.game.shape(), self.game.shape().side());
        let index = |text: &str, line: &str| {
            let index = text.parse::<usize>().ok().filter(|&index| index < side);
            index.ok_or_else(|| {
                format!("{text} is not a {line}: give a number from 0 to {}.", side - 1)
            })
        };
        let cell = Cell::new(index(row, "row")?, index(column, "column")?);
        match shape.parse_digit(value) {
            Some(digit) => self.play(Move::Enter(cell, digit)),
            None if value.parse() == Ok(0) => self.play(Move::Erase(cell)),
            None => Err(format!("{value} is not a value: give 1 to {side}, or 0 to erase.")),
        }
    }

    fn play(&mut self, next: Move) -> Result<String, String> {
        let shape = self.game.shape();
        self.game.play(next).map_err(|refusal| refusal.explain(shape, Notation::FromZero))?;
        (self.cursor, self.hint) = (next.cell().unwrap_or_default(), None);
        Ok(self.board())
    }

    fn retrace(&mut self, step: fn(&mut Game) -> Option<Move>, verb: &str) -> String {
        self.hint = None;
        match step(&mut self.game) {
            Some(_) => self.board(),
            None => format!("Nothing to {verb}.\n{}", self.board()),
        }
    }

    fn hint(&mut self) -> String {
        let (position, solution) = (self.game.position(), self.verdict.solution());
        let wants_reasoning = self.hint.is_some();
        self.hint =
            self.hint.take().or_else(|| hint(position, solution, self.cursor, Notation::FromZero));
        let Some(hint) = &self.hint else {
            return Hint::NONE.to_owned();
        };
        let place = Notation::FromZero.cell(hint.cell);

        let pages = hint.pages.iter().filter(|_| wants_reasoning);
        let reasoning: String =
            pages.map(|page| format!("{}: {}\n", page.title, page.text)).collect();
        let board = self.game.board().text_with_star(Some(hint.cell));
        format!("Hint: {place}: {}\n{reasoning}{}", hint.gist, board.trim_end())
    }
}
