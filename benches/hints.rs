//! How much there is to read, and how long the wait is, for a player who solves by hints alone,
//! and how long the review of a solve takes.
//!
//! `DEDUCE_DATA=folder DEDUCE_EARLIER=binary cargo bench --bench hints`
//!
//! It plays `deduce sudoku --plain` through pipes: `h`, `h`, and then the value. Both variables are
//! optional. The folder adds the rated puzzles of `puzzles/se-bank.txt`, and the binary is another
//! build to measure beside this one.
#![allow(clippy::print_stdout, reason = "the report is the output")]

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use color_eyre::eyre::{OptionExt, Result, bail};
use deduce::sudoku::{Board, Cell, Level, Shape, Verdict, generate, solve};

const GENERATED_PUZZLES: u64 = 200;
const BANK_PUZZLES: usize = 40;
const PROMPT: &str = "\n> ";
/// The names of the techniques that try cases or suppositions, rather than follow one line.
const FORCING: [&str; 2] = ["forcing chain", "Nishio"];

fn main() -> Result<()> {
    let mut sets =
        vec![("expert", generated(Level::Expert)?), ("master", generated(Level::Master)?)];
    if let Some(folder) = env::var_os("DEDUCE_DATA") {
        sets.push(("rated 8.1 to 9.0", from_bank(Path::new(&folder))?));
    }
    let mut builds = vec![("this", PathBuf::from(env!("CARGO_BIN_EXE_deduce")))];
    builds.extend(env::var_os("DEDUCE_EARLIER").map(|path| ("earlier", path.into())));

    println!("| Puzzles | Build | Words | Steps | Cells named | No forcing chain | Wait, ms |");
    println!("|---|---|---|---|---|---|---|");
    for (name, puzzles) in &sets {
        for (build, binary) in &builds {
            let games: Vec<Vec<Told>> =
                puzzles.iter().map(|puzzle| play(binary, puzzle)).collect::<Result<_>>()?;
            println!("| {} {name} | {build} | {} |", puzzles.len(), summary(&games));
        }
    }
    println!("\nOf each puzzle's longest hint, the median / 90th percentile.");
    println!("The wait is over all hints: the 99th percentile / the longest.");

    println!("\n| Puzzles | Review of a solve by logic, ms | Of one in reading order |");
    println!("|---|---|---|");
    for (name, puzzles) in &sets {
        let [logical, lucky] =
            [true, false].map(|by_logic| review_waits(&builds[0].1, puzzles, by_logic));
        println!("| {} {name} | {} | {} |", puzzles.len(), logical?, lucky?);
    }
    println!("\nThe median / the 99th percentile / the longest.");
    Ok(())
}

fn generated(level: Level) -> Result<Vec<Board>> {
    (0..GENERATED_PUZZLES).map(|seed| Ok(generate(Shape::CLASSIC, level, seed)?)).collect()
}

/// Puzzles at even steps through the bank's ratings from 8.1 to 9.0.
fn from_bank(folder: &Path) -> Result<Vec<Board>> {
    let text = fs::read_to_string(folder.join("puzzles/se-bank.txt"))?;
    let mut rated = Vec::new();
    for (puzzle, rating) in text.lines().filter_map(|line| line.split_once(' ')) {
        if (8.05..9.05).contains(&rating.trim().parse::<f64>()?) {
            rated.push((rating, puzzle));
        }
    }
    rated.sort_unstable();
    let picks = (0..BANK_PUZZLES).map(|pick| (2 * pick + 1) * rated.len() / (2 * BANK_PUZZLES));
    picks.map(|index| Ok(rated[index].1.parse()?)).collect()
}

/// One hint.
struct Told {
    cell: Cell,
    /// Everything but the board.
    text: String,
    wait: Duration,
}

impl Told {
    fn words(&self) -> usize {
        self.text.split_whitespace().count()
    }

    fn steps(&self) -> usize {
        // The gist counts the removals in words, and one more step fills the cell.
        let numbers = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let gist = self.text.lines().next().unwrap_or_default();
        let count = gist.split_once(" step").and_then(|(before, _)| before.rsplit(' ').next());
        let in_words = numbers.iter().position(|&number| Some(number) == count).map(|at| at + 1);
        1 + in_words.or_else(|| count?.parse().ok()).unwrap_or(0)
    }

    /// How many different cells it names, which no change of wording could lower.
    fn cells(&self) -> usize {
        let mut cells: Vec<Cell> = self.text.split('(').filter_map(leading_cell).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.len()
    }
}

/// The cell in `4, 3) and so on`.
fn leading_cell(text: &str) -> Option<Cell> {
    let (row, column) = text.split_once(')')?.0.split_once(", ")?;
    Some(Cell::new(row.parse().ok()?, column.parse().ok()?))
}

fn summary(games: &[Vec<Told>]) -> String {
    let longest = |measure: fn(&Told) -> usize| {
        let most = games.iter().map(|hints| hints.iter().map(measure).max().unwrap_or(0));
        let [median, high] = percentiles(most.collect(), [50, 90]);
        format!("{median} / {high}")
    };
    let is_forcing = |hint: &Told| FORCING.iter().any(|name| hint.text.contains(name));
    let without_forcing = games.iter().filter(|hints| !hints.iter().any(is_forcing)).count();
    let waits = games.iter().flatten().map(|hint| hint.wait).collect();
    let [wait, worst] = percentiles(waits, [99, 100]).map(|wait| wait.as_secs_f64() * 1000.0);
    let [words, steps, cells] = [Told::words, Told::steps, Told::cells].map(longest);
    format!("{words} | {steps} | {cells} | {without_forcing} | {wait:.1} / {worst:.0}")
}

fn percentiles<Value: Ord + Copy, const COUNT: usize>(
    mut values: Vec<Value>,
    ranks: [usize; COUNT],
) -> [Value; COUNT] {
    values.sort_unstable();
    ranks.map(|rank| values[(values.len() * rank).div_ceil(100) - 1])
}

fn play(binary: &Path, puzzle: &Board) -> Result<Vec<Told>> {
    let Verdict::Unique(solution) = solve(puzzle) else { bail!("{puzzle} has no single solution") };
    let mut dialog = Dialog::open(binary, puzzle)?;
    let mut hints = Vec::new();
    for _ in puzzle.to_string().matches('.') {
        let start = Instant::now();
        dialog.ask("h")?;
        let wait = start.elapsed();
        let reply = dialog.ask("h")?;
        let prose =
            reply.lines().filter(|line| !line.is_empty() && !line.starts_with(['|', '-', '>']));
        let text = prose.collect::<Vec<&str>>().join("\n");
        let cell = text.strip_prefix("Hint: (").and_then(leading_cell).ok_or_eyre("no hint")?;
        dialog.enter(cell, &solution)?;
        hints.push(Told { cell, text, wait });
    }
    dialog.close()?;
    Ok(hints)
}

/// Each puzzle is solved without help, in the order that hints would take or else cell by cell.
fn review_waits(binary: &Path, puzzles: &[Board], by_logic: bool) -> Result<String> {
    let mut waits = Vec::new();
    for puzzle in puzzles {
        let Verdict::Unique(solution) = solve(puzzle) else {
            bail!("{puzzle} has no single solution")
        };
        let mut cells = Vec::from_iter(play(binary, puzzle)?.into_iter().map(|hint| hint.cell));
        if !by_logic {
            cells.sort_unstable();
        }
        let mut dialog = Dialog::open(binary, puzzle)?;
        for cell in cells {
            dialog.enter(cell, &solution)?;
        }
        let start = Instant::now();
        dialog.ask("review")?;
        waits.push(start.elapsed());
        dialog.close()?;
    }
    let [median, high, worst] = percentiles(waits, [50, 99, 100]).map(|wait| wait.as_millis());
    Ok(format!("{median} / {high} / {worst}"))
}

struct Dialog {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Dialog {
    fn open(binary: &Path, puzzle: &Board) -> Result<Self> {
        let mut command = Command::new(binary);
        command.args(["sudoku", "--plain", &puzzle.to_string()]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let input = child.stdin.take().ok_or_eyre("no pipe to the dialog")?;
        let output = BufReader::new(child.stdout.take().ok_or_eyre("no pipe from the dialog")?);
        let mut dialog = Self { child, input, output };
        dialog.read_to_prompt()?;
        Ok(dialog)
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        self.input.write_all(format!("{command}\n").as_bytes())?;
        self.read_to_prompt()
    }

    fn enter(&mut self, cell: Cell, solution: &Board) -> Result<String> {
        let value = solution.get(cell).ok_or_eyre("the hint's cell is off the board")?;
        self.ask(&format!("{} {} {value}", cell.row, cell.column))
    }

    fn read_to_prompt(&mut self) -> Result<String> {
        let mut reply = Vec::new();
        while !reply.ends_with(PROMPT.as_bytes()) {
            if self.output.read_until(b' ', &mut reply)? == 0 {
                bail!("the dialog ended early");
            }
        }
        Ok(String::from_utf8(reply)?)
    }

    fn close(mut self) -> Result<()> {
        drop(self.input);
        self.child.wait()?;
        Ok(())
    }
}
