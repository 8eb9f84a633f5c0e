//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

/// Global because the panic hook has no other way to know.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Room for a whole frame, so that it reaches the terminal in one piece.
const FRAME_BYTES: usize = 1 << 16;

/// The terminal in full-screen mode, until this is dropped.
pub(super) struct Terminal {
    /// Never dropped: ratatui's own clean-up prints, which aborts on a closed terminal.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
}

impl Terminal {
    pub(super) fn open(mouse: bool) -> io::Result<Self> {
        restore_before_panicking();
        // The theme decides about colour; crossterm would drop it even from a chosen theme.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let terminal = Self { screen: ManuallyDrop::new(ratatui::Terminal::new(backend)?), mouse };
        terminal.take()?;
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, view: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.screen.draw(view).map(drop)
    }

    /// Makes the next frame a whole one. `clear` would stall waiting on the input thread.
    pub(super) fn forget_screen(&mut self) -> io::Result<()> {
        let size = self.screen.size()?;
        self.screen.resize(size.into())
    }

    /// Takes the terminal again after the shell has had it.
    #[cfg(unix)]
    pub(super) fn retake(&mut self) -> io::Result<()> {
        // Crossterm believes that raw mode is still on, and would do nothing.
        disable_raw_mode()?;
        self.take()?;
        self.forget_screen()
    }

    /// Puts `text` on the clipboard with OSC 52, which works over SSH too.
    pub(super) fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    pub(super) fn send(&mut self, sequence: &str) -> io::Result<()> {
        let mut out = io::stdout();
        out.write_all(sequence.as_bytes())?;
        out.flush()
    }

    fn take(&self) -> io::Result<()> {
        enable_raw_mode()?;
        if !IS_TAKEN.swap(true, Ordering::SeqCst) {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        // An old Windows console has no bracketed paste, and plays well without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Gives the terminal back. It is silent and safe to call twice, as the terminal may be gone.
pub(super) fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}

/// Only a panic on this thread ends the game. The others are caught, and arrive as events.
fn restore_before_panicking() {
    let (report, owner) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |info| {
        if thread::current().id() == owner {
            restore();
            report(info);
        }
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again on a pseudo-terminal, and that copy panics.
    #[test]
    fn a_panic_restores_the_terminal_and_is_then_reported() {
        const CHILD: &str = "DEDUCE_TEST_PANIC";
        if std::env::var_os(CHILD).is_some() {
            std::mem::forget(Terminal::open(true).unwrap());
            let _ = thread::spawn(|| panic!("a worker's panic")).join();
            assert!(IS_TAKEN.load(Ordering::SeqCst));
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios().unwrap().local_flags;
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_restores_the_terminal"]);
        command.env(CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());

        let mut parser = vt100::Parser::new(50.try_into().unwrap(), 200.try_into().unwrap(), 0);
        parser.process(&output);
        let screen = parser.screen();
        assert!(!screen.alternate_screen() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
        assert_eq!(pty.master.get_termios().unwrap().local_flags, modes);
    }
}
