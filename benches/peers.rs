//! The real binary against `qqwing` and `sgt-solo`, on one thread, by CPU time.
//!
//! `DEDUCE_DATA=folder cargo bench --bench peers [-- solving|generating|latency|large]`
//!
//! See `docs/performance.md` for the method and for what the folder holds.
#![allow(clippy::print_stdout, reason = "the report is the output")]

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use color_eyre::eyre::{OptionExt, Result, WrapErr, ensure};
use deduce::sudoku::{Board, Shape, Verdict, generate, levels, solve};

/// Each program's figure is its best of this many turns, which leaves out most of the noise.
const TURNS: usize = 3;
/// Runs in each of our turns at solving, which would otherwise be too short to time.
const SOLVING_RUNS: usize = 10;
const SEEDS: u64 = 40;

/// Measures and prints one table.
type Table = fn() -> Result<()>;

fn main() -> Result<()> {
    let parts: [(&str, Table); 4] =
        [("solving", solving), ("generating", generating), ("latency", latency), ("large", large)];
    let chosen: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            part()?;
        }
    }
    Ok(())
}

fn solving() -> Result<()> {
    heading(&["Set", "Puzzles", "`deduce`", "`qqwing`", "Ratio"]);
    for set in ["top1465", "hardest1106", "17-clue"] {
        let path = published(set)?;
        let count = puzzles(&path)?.len();
        let ours = || {
            let run = |_| time(deduce(["solve", "--threads", "1"]).arg(&path), count);
            Ok((0..SOLVING_RUNS).map(run).sum::<Result<f64>>()? / SOLVING_RUNS as f64)
        };
        let theirs = || {
            let mut qqwing = peer("qqwing", ["--solve", "--count-solutions", "--one-line"]);
            // A solution and a count for each puzzle.
            time(qqwing.stdin(File::open(&path)?), 2 * count)
        };
        println!("| {set} | {count} | {}", race(ours, theirs)?);
    }
    Ok(())
}

fn generating() -> Result<()> {
    heading(&["Puzzle", "`sgt-solo` type", "`deduce`", "`sgt-solo`", "Ratio"]);
    let rows = [
        ("9", "medium", 2000, "3x3db", 500),
        ("9", "master", 200, "3x3de", 50),
        ("16", "hard", 50, "4x4da", 5),
        ("25", "medium", 20, "5x5db", 1),
    ];
    for (side, level, our_count, kind, their_count) in rows {
        let ours = || {
            let mut command = deduce(["generate", "--size", side, "--level", level, "--seed", "1"]);
            command.args(["--threads", "1", "--count", &our_count.to_string()]);
            Ok(time(&mut command, our_count)? / our_count as f64)
        };
        let theirs = || {
            let (count, seeded) = (their_count.to_string(), format!("{kind}#1"));
            let mut command = peer("sgt-solo", ["--generate", &count, &seeded]);
            Ok(time(&mut command, their_count)? / their_count as f64)
        };
        println!("| {side}×{side} {level} | `{kind}` | {}", race(ours, theirs)?);
    }
    Ok(())
}

fn latency() -> Result<()> {
    heading(&["Size", "Easy", "Medium", "Hard", "Expert", "Master"]);
    for shape in (4..=25).filter_map(Shape::with_side) {
        print!("| {shape} |");
        for &level in levels(shape) {
            let one = |seed: u64| time_here(|| Ok(generate(shape, level, seed).map(drop)?));
            let [median, slow] = percentiles((0..SEEDS).map(one), [50, 95])?;
            print!(" {} / {} |", milliseconds(median), milliseconds(slow));
        }
        println!();
    }
    Ok(())
}

fn large() -> Result<()> {
    heading(&["Set", "Boards", "Median", "Slowest"]);
    let own = |name: &str| Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers").join(name);
    let sets = ["awkward", "16x16", "25x25", "25x25-multiple"].map(published);
    for path in sets.into_iter().chain(["hard-16x16.txt", "hard-25x25.txt"].map(own).map(Ok)) {
        let path = path?;
        solving_times(&path.file_stem().unwrap_or_default().to_string_lossy(), &puzzles(&path)?)?;
    }
    let empty = (4..=64).filter_map(Shape::with_side).map(Board::empty);
    solving_times("empty, at each size", &Vec::from_iter(empty))
}

fn solving_times(name: &str, boards: &[Board]) -> Result<()> {
    let one = |board: &Board| {
        time_here(|| {
            ensure!(solve(board) != Verdict::Undecided, "undecided: {board}");
            Ok(())
        })
    };
    let [median, slowest] = percentiles(boards.iter().map(one), [50, 100])?.map(milliseconds);
    println!("| {name} | {} | {median} | {slowest} |", boards.len());
    Ok(())
}

fn published(set: &str) -> Result<PathBuf> {
    let folder = env::var_os("DEDUCE_DATA").ok_or_eyre("set DEDUCE_DATA to the data folder")?;
    Ok(Path::new(&folder).join("puzzles").join(format!("{set}.txt")))
}

/// The first field of each line.
fn puzzles(path: &Path) -> Result<Vec<Board>> {
    let text = fs::read_to_string(path).wrap_err_with(|| format!("reading {}", path.display()))?;
    text.lines()
        .filter_map(|line| line.split('\t').next())
        .map(|field| Ok(field.parse()?))
        .collect()
}

fn deduce<const COUNT: usize>(arguments: [&str; COUNT]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_deduce"));
    command.args(arguments);
    command
}

/// Debian keeps games in a folder that is not always on the path.
fn peer<const COUNT: usize>(name: &str, arguments: [&str; COUNT]) -> Command {
    let among_games = Path::new("/usr/games").join(name);
    let mut command = Command::new(if among_games.exists() { among_games } else { name.into() });
    command.args(arguments);
    command
}

/// Times both in turns, and gives the end of a table's row.
fn race(ours: impl Fn() -> Result<f64>, theirs: impl Fn() -> Result<f64>) -> Result<String> {
    let (mut our_best, mut their_best) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..TURNS {
        our_best = our_best.min(ours()?);
        their_best = their_best.min(theirs()?);
    }
    let ratio = their_best / our_best;
    Ok(format!("{} | {} | {ratio:.1}× |", milliseconds(our_best), milliseconds(their_best)))
}

/// The CPU seconds of a command, which must succeed and print this many lines.
fn time(command: &mut Command, lines: usize) -> Result<f64> {
    let before = cpu_seconds(Whose::Children)?;
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.wrap_err_with(|| format!("running {command:?}"))?;
    let printed = String::from_utf8_lossy(&output.stdout).lines().count();
    ensure!(output.status.success(), "{command:?} failed");
    ensure!(printed == lines, "{command:?} printed {printed} lines, not {lines}");
    Ok(cpu_seconds(Whose::Children)? - before)
}

fn time_here(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let before = cpu_seconds(Whose::Own)?;
    work()?;
    Ok(cpu_seconds(Whose::Own)? - before)
}

enum Whose {
    Own,
    Children,
}

/// User and system time so far.
#[cfg(unix)]
fn cpu_seconds(whose: Whose) -> Result<f64> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(match whose {
        Whose::Own => UsageWho::RUSAGE_SELF,
        Whose::Children => UsageWho::RUSAGE_CHILDREN,
    })?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

#[cfg(not(unix))]
fn cpu_seconds(_: Whose) -> Result<f64> {
    color_eyre::eyre::bail!("this benchmark reads CPU time through Unix's getrusage")
}

/// By the nearest rank.
fn percentiles<const COUNT: usize>(
    times: impl Iterator<Item = Result<f64>>,
    percents: [usize; COUNT],
) -> Result<[f64; COUNT]> {
    let mut times = times.collect::<Result<Vec<f64>>>()?;
    ensure!(!times.is_empty(), "there is nothing to time");
    times.sort_by(f64::total_cmp);
    Ok(percents.map(|percent| times[(times.len() * percent).div_ceil(100) - 1]))
}

fn milliseconds(seconds: f64) -> String {
    let decimals = usize::from(seconds < 0.1) + usize::from(seconds < 0.001);
    format!("{:.decimals$} ms", seconds * 1e3)
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
