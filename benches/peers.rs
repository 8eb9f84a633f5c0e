//! Our solver and generator against `qqwing` and `sgt-solo`, on one thread, by CPU time.
//!
//! `DEDUCE_DATA=folder cargo bench --bench peers [-- solving|generating|latency|large|variants|modern]`
//!
//! Each part prints Markdown tables. `latency` and `large` time the library alone, and the others race
//! whole programs. The folder has published sets of puzzles, one to a line, in
//! `puzzles/NAME.txt`; `docs/performance.md` says which.
#![allow(clippy::print_stdout, reason = "the report is the output")]

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use color_eyre::eyre::{OptionExt, Result, WrapErr, ensure};
use deduce::sudoku::{
    Board, GenerateError, Level, Shape, Variant, Verdict, generate, generate_variant, levels, solve,
};

/// Each program's figure is its best of this many turns, which leaves out most of the noise.
const TURNS: usize = 3;
/// Runs in each of our turns at solving, which would otherwise be too short to time.
const SOLVING_RUNS: usize = 10;
/// Puzzles made at each size and level: enough for a 95th percentile that is not just the slowest.
const LATENCY_SEEDS: u64 = 40;

/// CPU time, user and system together.
type Seconds = f64;

/// Measures and prints one table.
type Part = fn() -> Result<()>;

fn main() -> Result<()> {
    let parts: [(&str, Part); 6] = [
        ("solving", solving),
        ("generating", generating),
        ("latency", latency),
        ("large", large),
        ("variants", variants),
        ("modern", modern),
    ];
    // Cargo adds `--bench` to the arguments.
    let chosen: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            part()?;
        }
    }
    Ok(())
}

/// Solving whole files of 9×9 puzzles, and proving each solution unique.
fn solving() -> Result<()> {
    print_heading(&["Set", "Puzzles", "`deduce`", "`qqwing`", "Ratio"]);
    for set in ["top1465", "hardest1106", "17-clue"] {
        let path = published_set(set)?;
        let count = read_puzzles(&path)?.len();
        let ours = || {
            let mut total = 0.0;
            for _ in 0..SOLVING_RUNS {
                total += time_command(deduce(&["solve", "--threads", "1"]).arg(&path), count)?;
            }
            Ok(total / SOLVING_RUNS as f64)
        };
        let theirs = || {
            let mut qqwing = peer("qqwing", &["--solve", "--count-solutions", "--one-line"]);
            // It prints a solution and a count for each puzzle.
            time_command(qqwing.stdin(File::open(&path)?), 2 * count)
        };
        println!("| {set} | {count} | {}", race(ours, theirs)?);
    }
    Ok(())
}

/// One of our sizes and levels, and the nearest type of `sgt-solo`. Each program makes as many
/// puzzles as suits its speed.
struct Contest {
    side: &'static str,
    level: &'static str,
    our_count: usize,
    solo_type: &'static str,
    solo_count: usize,
}

const CONTESTS: [Contest; 4] = [
    Contest { side: "9", level: "medium", our_count: 2000, solo_type: "3x3db", solo_count: 500 },
    Contest { side: "9", level: "master", our_count: 200, solo_type: "3x3de", solo_count: 50 },
    Contest { side: "16", level: "hard", our_count: 50, solo_type: "4x4da", solo_count: 5 },
    Contest { side: "25", level: "medium", our_count: 20, solo_type: "5x5db", solo_count: 1 },
];

/// The mean time to make a puzzle.
fn generating() -> Result<()> {
    print_heading(&["Puzzle", "`sgt-solo` type", "`deduce`", "`sgt-solo`", "Ratio"]);
    for Contest { side, level, our_count, solo_type, solo_count } in CONTESTS {
        let ours = || {
            let mut command = deduce(&["generate", "--size", side, "--level", level]);
            command.args(["--seed", "1", "--threads", "1", "--count", &our_count.to_string()]);
            Ok(time_command(&mut command, our_count)? / our_count as f64)
        };
        let theirs = || {
            let with_seed = format!("{solo_type}#1");
            let mut command =
                peer("sgt-solo", &["--generate", &solo_count.to_string(), &with_seed]);
            Ok(time_command(&mut command, solo_count)? / solo_count as f64)
        };
        println!("| {side}×{side} {level} | `{solo_type}` | {}", race(ours, theirs)?);
    }
    Ok(())
}

/// Sets of killers, and the time that Interactive Sudoku Solver takes for each, as a multiple of
/// `qqwing`'s for top1465.
const KILLER_SETS: [(&str, f64); 3] =
    [("killer-tarek", 1.05), ("killer-extreme", 1.4), ("killer-hardest", 29.0)];

/// Solving the hardest killers, making hard variants, and the wait for a new one.
fn variants() -> Result<()> {
    let unit = unit_of_iss()?;
    print_heading(&["Set", "`deduce`", "ISS", "Ratio"]);
    for (set, multiple) in KILLER_SETS {
        let path = published_set(&format!("../variants/{set}"))?;
        let puzzles = read_puzzles(&path)?;
        let (verdicts, ours) =
            time_call(|| Vec::from_iter(puzzles.iter().map(|puzzle| solve(puzzle).to_string())))?;
        ensure!(
            fs::read_to_string(path.with_extension("solved"))?.lines().eq(verdicts),
            "{set} is solved wrongly"
        );
        let theirs = multiple * unit;
        println!(
            "| {set} | {} | {} | {:.1}× |",
            milliseconds(ours),
            milliseconds(theirs),
            theirs / ours
        );
    }

    print_heading(&["Hard 9×9", "`sgt-solo` type", "`deduce`", "`sgt-solo`", "Ratio"]);
    for (variant, solo_type) in [("killer", "3x3kda"), ("jigsaw", "9jda"), ("diagonal", "3x3xda")] {
        let ours = || {
            let mut command = deduce(&["generate", "--variant", variant, "--level", "hard"]);
            Ok(time_command(
                command.args(["--seed", "1", "--threads", "1", "--count", "100"]),
                100,
            )? / 100.0)
        };
        let theirs = || {
            Ok(time_command(
                &mut peer("sgt-solo", &["--generate", "20", &format!("{solo_type}#1")]),
                20,
            )? / 20.0)
        };
        println!("| {variant} | `{solo_type}` | {}", race(ours, theirs)?);
    }

    print_variants_waits(&["killer", "jigsaw", "diagonal", "windoku"])
}

/// Sets of f-puzzles codes, likewise.
const MODERN_SETS: [(&str, f64); 5] =
    [("gas", 1.56), ("ccby", 0.76), ("setters", 0.61), ("iss", 0.79), ("iss-hard", 5.69)];

/// Reading and solving puzzles with lines and dots, and the wait for a new one.
fn modern() -> Result<()> {
    print_heading(&["Set", "Puzzles", "`deduce`", "ISS", "Ratio"]);
    for (set, multiple) in MODERN_SETS {
        let path = published_set(&format!("../modern/{set}"))?;
        let solved = fs::read_to_string(path.with_extension("solved"))?;
        let solving = || {
            let mut command = deduce(&["solve", "--threads", "1"]);
            command.arg(&path);
            command
        };
        ensure!(solving().output()?.stdout == solved.as_bytes(), "{set} is solved wrongly");
        let count = solved.lines().count();
        let ours = || time_command(&mut solving(), count);
        println!("| {set} | {count} | {}", race(ours, || Ok(multiple * unit_of_iss()?))?);
    }
    print_variants_waits(&["thermo", "arrow", "kropki", "xv", "whispers", "renban", "anti-knight"])
}

/// The time of `qqwing` for top1465.
fn unit_of_iss() -> Result<Seconds> {
    let classics = published_set("top1465")?;
    let mut qqwing = peer("qqwing", &["--solve", "--count-solutions", "--one-line"]);
    time_command(qqwing.stdin(File::open(&classics)?), 2 * read_puzzles(&classics)?.len())
}

fn print_variants_waits(names: &[&str]) -> Result<()> {
    print_heading(&["Variant", "Easy", "Medium", "Hard", "Expert", "Master"]);
    for name in names {
        let variant: Variant = name.parse()?;
        for shape in [9, 6]
            .into_iter()
            .filter_map(Shape::with_side)
            .filter(|&shape| !variant.levels(shape).is_empty())
        {
            print_waits(&format!("{shape} {variant}"), variant.levels(shape), |level, seed| {
                generate_variant(variant, shape, level, seed)
            })?;
        }
    }
    Ok(())
}

/// How long a player waits for a new puzzle: the median and the 95th percentile.
fn latency() -> Result<()> {
    print_heading(&["Size", "Easy", "Medium", "Hard", "Expert", "Master"]);
    for shape in (4..=25).filter_map(Shape::with_side) {
        print_waits(&shape.to_string(), levels(shape), |level, seed| generate(shape, level, seed))?;
    }
    Ok(())
}

/// One row of such a table.
fn print_waits(
    name: &str,
    levels: &[Level],
    make: impl Fn(Level, u64) -> Result<Board, GenerateError>,
) -> Result<()> {
    print!("| {name} |");
    for &level in levels {
        let mut times = Vec::new();
        for seed in 0..LATENCY_SEEDS {
            let (puzzle, time) = time_call(|| make(level, seed))?;
            puzzle?;
            times.push(time);
        }
        let median = milliseconds(percentile(&mut times, 50)?);
        let slow = milliseconds(percentile(&mut times, 95)?);
        print!(" {median} / {slow} |");
    }
    println!();
    Ok(())
}

/// Solving the boards that are large, sparse or otherwise awkward.
fn large() -> Result<()> {
    print_heading(&["Set", "Boards", "Median", "Slowest"]);
    for set in ["awkward", "16x16", "25x25", "25x25-multiple"] {
        print_solving_times(set, &read_puzzles(&published_set(set)?)?)?;
    }
    let own_sets = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers");
    for set in ["hard-16x16", "hard-25x25"] {
        print_solving_times(set, &read_puzzles(&own_sets.join(format!("{set}.txt")))?)?;
    }
    let empty: Vec<Board> = (4..=64).filter_map(Shape::with_side).map(Board::empty).collect();
    print_solving_times("empty, at each size", &empty)
}

fn print_solving_times(name: &str, boards: &[Board]) -> Result<()> {
    let mut times = Vec::new();
    for board in boards {
        let (verdict, time) = time_call(|| solve(board))?;
        ensure!(verdict != Verdict::Undecided, "undecided: {board}");
        times.push(time);
    }
    let median = milliseconds(percentile(&mut times, 50)?);
    let slowest = milliseconds(percentile(&mut times, 100)?);
    println!("| {name} | {} | {median} | {slowest} |", boards.len());
    Ok(())
}

fn published_set(set: &str) -> Result<PathBuf> {
    let folder = env::var_os("DEDUCE_DATA").ok_or_eyre("set DEDUCE_DATA to the data folder")?;
    Ok(Path::new(&folder).join("puzzles").join(format!("{set}.txt")))
}

/// The board in the first field of each line.
fn read_puzzles(path: &Path) -> Result<Vec<Board>> {
    let text = fs::read_to_string(path).wrap_err_with(|| format!("reading {}", path.display()))?;
    text.lines()
        .filter_map(|line| line.split('\t').next())
        .map(|field| Ok(field.parse()?))
        .collect()
}

fn deduce(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_deduce"));
    command.args(arguments);
    command
}

/// Debian keeps games in a folder that is not always on the path.
fn peer(name: &str, arguments: &[&str]) -> Command {
    let among_games = Path::new("/usr/games").join(name);
    let mut command = Command::new(if among_games.exists() { among_games } else { name.into() });
    command.args(arguments);
    command
}

/// Times both in turns, and gives the end of a table's row: our best, theirs, and the ratio.
fn race(
    ours: impl Fn() -> Result<Seconds>,
    theirs: impl Fn() -> Result<Seconds>,
) -> Result<String> {
    let mut our_best = Seconds::INFINITY;
    let mut their_best = Seconds::INFINITY;
    for _ in 0..TURNS {
        our_best = our_best.min(ours()?);
        their_best = their_best.min(theirs()?);
    }
    let ratio = their_best / our_best;
    Ok(format!("{} | {} | {ratio:.1}× |", milliseconds(our_best), milliseconds(their_best)))
}

/// The time of a command, which must succeed and print this many lines.
fn time_command(command: &mut Command, lines: usize) -> Result<Seconds> {
    let before = cpu_seconds(Processes::EndedChildren)?;
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.wrap_err_with(|| format!("running {command:?}"))?;
    let printed = String::from_utf8_lossy(&output.stdout).lines().count();
    ensure!(output.status.success(), "{command:?} failed");
    ensure!(printed == lines, "{command:?} printed {printed} lines, not {lines}");
    Ok(cpu_seconds(Processes::EndedChildren)? - before)
}

/// What a call in this process returns, and its time.
fn time_call<T>(call: impl FnOnce() -> T) -> Result<(T, Seconds)> {
    let before = cpu_seconds(Processes::This)?;
    let returned = call();
    Ok((returned, cpu_seconds(Processes::This)? - before))
}

enum Processes {
    This,
    EndedChildren,
}

/// The time that these processes have used so far.
#[cfg(unix)]
fn cpu_seconds(processes: Processes) -> Result<Seconds> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(match processes {
        Processes::This => UsageWho::RUSAGE_SELF,
        Processes::EndedChildren => UsageWho::RUSAGE_CHILDREN,
    })?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

#[cfg(not(unix))]
fn cpu_seconds(_: Processes) -> Result<Seconds> {
    color_eyre::eyre::bail!("this benchmark reads CPU time through Unix's getrusage")
}

/// The least of the times that `percent` in a hundred of them do not exceed.
fn percentile(times: &mut [Seconds], percent: usize) -> Result<Seconds> {
    ensure!(!times.is_empty(), "there is nothing to time");
    times.sort_by(Seconds::total_cmp);
    Ok(times[(times.len() * percent).div_ceil(100) - 1])
}

/// A shorter time gets more decimals.
fn milliseconds(time: Seconds) -> String {
    match time * 1000.0 {
        millis @ ..1.0 => format!("{millis:.2} ms"),
        millis @ ..100.0 => format!("{millis:.1} ms"),
        millis => format!("{millis:.0} ms"),
    }
}

fn print_heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
