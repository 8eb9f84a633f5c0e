//! How soon the real binary draws its first frame, answers a key, and has a move on disk.
//!
//! `cargo bench --bench frames` prints a Markdown table. Each time is taken from outside, through a
//! pseudo-terminal, so it includes the terminal's own share.
#![allow(missing_docs, reason = "nothing here is exported")]
#![allow(clippy::print_stdout, reason = "the report is the output")]
#![allow(clippy::unwrap_used, reason = "as in a test, any failure should stop the run")]

#[cfg(unix)]
#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/integration/terminal/window.rs"]
mod window;

fn main() {
    #[cfg(unix)]
    frames::report();
}

#[cfg(unix)]
mod frames {
    use std::fs;
    use std::path::{Path, PathBuf};
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use tempfile::TempDir;

    use crate::window::{BINARY, Window, command};

    // The waits that the program aims to stay within.
    const FIRST_FRAME_BUDGET: Duration = Duration::from_millis(20);
    const KEY_BUDGET: Duration = Duration::from_millis(2);
    const SAVE_BUDGET: Duration = Duration::from_millis(100);

    // How many times each wait is measured.
    const STARTS: usize = 40;
    const KEY_PRESSES: usize = 200;
    const SAVES: usize = 40;

    /// A pause before each measurement, so that the work of the one before is over.
    const REST: Duration = Duration::from_millis(20);
    /// How often to look at the saved game. It is short beside the time that a save takes.
    const POLL_INTERVAL: Duration = Duration::from_micros(200);
    /// A move adds at least this many bytes to a saved game. A save of just the clock adds fewer.
    const BYTES_PER_MOVE: u64 = 5;

    const DOWN_ARROW: &str = "\x1b[B";
    const PENCIL_MODE: &str = " ";
    const WRITE_ALL_MARKS: &str = "w";
    const LIGHT_AND_SELECT_ALL_ONES: &str = "/1\x01";
    const COLOUR: &str = "#1";
    const RESTART: &str = "r";

    pub fn report() {
        println!("| Wait | Median | 95th percentile | Median against the budget |");
        println!("|---|---|---|---|");
        report_starts();
        for (columns, rows) in [(80, 24), (160, 50)] {
            report_keys(columns, rows);
        }
    }

    /// Resuming a 9×9 should not slow down as finished games pile up.
    fn report_starts() {
        let folder = TempDir::new().unwrap();
        let home = folder.path();
        finish_a_game(home);
        quit(Window::open(home, &["sudoku", "big"]).see("medium"));
        print_row("the first frame, 1 finished game", FIRST_FRAME_BUDGET, time_starts(home));
        multiply_results(home, 1000);
        print_row("the first frame, 1,000 finished games", FIRST_FRAME_BUDGET, time_starts(home));
    }

    /// A 25×25 with all its pencil marks is the most that there is to draw and to save.
    fn report_keys(columns: u16, rows: u16) {
        let home = TempDir::new().unwrap();
        let program = command(home.path(), BINARY, &["sudoku", "--size", "25", "--seed", "1"]);
        let mut window = Window::run(program, columns, rows);
        // The footer speaks of Shift once the board is there.
        window.see("Shift").send(WRITE_ALL_MARKS).see("marks").send(PENCIL_MODE);

        let scene = format!("25×25 with all marks, {columns}×{rows}");
        print_row(&format!("a mark, {scene}"), KEY_BUDGET, time_key(&mut window, "1"));
        print_row(&format!("an arrow, {scene}"), KEY_BUDGET, time_key(&mut window, DOWN_ARROW));
        window.send(LIGHT_AND_SELECT_ALL_ONES).see(" cell");
        let name = format!("a colour on every place of the lit value, {scene}");
        print_row(&name, KEY_BUDGET, time_key(&mut window, COLOUR));
        let saves = time_saves(home.path(), &mut window);
        print_row(&format!("a move on disk, {scene}"), SAVE_BUDGET, saves);
    }

    fn quit(window: &mut Window) {
        window.send("q").child.wait().unwrap();
    }

    /// Opens a 4×4 that lacks only a 3, and enters it.
    fn finish_a_game(home: &Path) {
        let mut window = Window::open(home, &["sudoku", ".214412314322341"]);
        quit(window.see("4×4").send("3").see("Solved"));
    }

    /// Copies the result of the one finished game until there are `count`.
    fn multiply_results(home: &Path, count: usize) {
        let folder = home.join(".local/share/deduce/results");
        let sample = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
        for copy in 1..count {
            fs::copy(&sample, folder.join(format!("{copy}.json"))).unwrap();
        }
    }

    fn time_starts(home: &Path) -> Vec<Duration> {
        let mut times = Vec::new();
        for _ in 0..STARTS {
            sleep(REST);
            let start = Instant::now();
            let mut window = Window::open(home, &[]);
            window.see("9×9");
            times.push(start.elapsed());
            quit(&mut window);
        }
        times
    }

    fn time_key(window: &mut Window, key: &str) -> Vec<Duration> {
        let mut times = Vec::new();
        for _ in 0..KEY_PRESSES {
            // Output is read during the rest, so that a tick of the game's clock is not mistaken
            // for the frame that answers the key.
            let end_of_rest = Instant::now() + REST;
            window.until("a rest", |_| Instant::now() > end_of_rest);
            let bytes_before = window.output.len();

            let start = Instant::now();
            window.send(key);
            window.until("a frame", |window| {
                window.output.len() > bytes_before && window.is_between_frames()
            });
            times.push(start.elapsed());
        }
        times
    }

    fn time_saves(home: &Path, window: &mut Window) -> Vec<Duration> {
        let game = saved_game(home);
        let file_size = || game.metadata().unwrap().len();
        let mut times = Vec::new();
        // Each of these keys reverses the other, so every press is a move that changes the board.
        for key in [RESTART, WRITE_ALL_MARKS].into_iter().cycle().take(SAVES) {
            sleep(REST);
            let size_before = file_size();
            let start = Instant::now();
            window.send(key);
            while file_size() < size_before + BYTES_PER_MOVE {
                sleep(POLL_INTERVAL);
            }
            times.push(start.elapsed());
        }
        times
    }

    /// The file of the one game in progress. A draft that is being written has no extension.
    fn saved_game(home: &Path) -> PathBuf {
        let games = fs::read_dir(home.join(".local/share/deduce/games")).unwrap();
        let mut paths = games.map(|entry| entry.unwrap().path());
        paths.find(|path| path.extension().is_some()).unwrap()
    }

    fn print_row(name: &str, budget: Duration, mut times: Vec<Duration>) {
        times.sort();
        let percentile = |percent: usize| milliseconds(times[times.len() * percent / 100]);
        let median = percentile(50);
        let slow = percentile(95);
        let budget = milliseconds(budget);
        let share = median / budget;
        println!("| {name} | {median:.1} ms | {slow:.1} ms | {share:.2} of {budget} ms |");
    }

    fn milliseconds(time: Duration) -> f64 {
        time.as_secs_f64() * 1000.0
    }
}
