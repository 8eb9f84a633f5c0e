//! The full screen from end to end, through the real binary.
//!
//! Each test runs the program on a pseudo-terminal with a home folder of its own, sends it bytes as
//! a keyboard would, and waits for text to show. None of them sleeps to wait for a frame.

mod differences;
mod manners;
mod playing;
mod saving;
mod strays;
mod window;

use std::fs;
use std::path::{Path, PathBuf};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;
use window::Window;

/// What a terminal sends for the arrow keys.
const RIGHT: &str = "\x1b[C";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";

const ESC: &str = "\x1b";
const CTRL_C: &str = "\x03";
const CTRL_R: &str = "\x12";
const CTRL_Z: &str = "\x1a";

fn home() -> TempDir {
    TempDir::new().unwrap()
}

/// The files in `folder` under the data folder.
fn data_files(home: &Path, folder: &str) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(home.join(".local/share/deduce").join(folder)) else {
        return Vec::new();
    };
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect()
}

fn write_settings(home: &Path, settings: &str) {
    fs::create_dir_all(home.join(".config/deduce")).unwrap();
    fs::write(home.join(".config/deduce/config.toml"), settings).unwrap();
}

impl Window {
    fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(Pid::from_raw(self.child.process_id().unwrap().cast_signed()), signal).unwrap();
        self
    }

    /// Waits until the terminal is as a shell expects it.
    fn see_restored(&mut self) -> &mut Self {
        self.until("a restored terminal", |window| {
            let screen = window.emulator.screen();
            let modes = format!("{:?}", window.pty.get_termios().unwrap().local_flags);
            !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && modes.contains("ICANON")
        })
    }

    fn see_clean_exit(&mut self) {
        assert!(self.see_restored().child.wait().unwrap().success());
    }

    fn quit(&mut self) {
        self.send("q").see_clean_exit();
    }
}
