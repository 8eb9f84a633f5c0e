//! Taking the terminal over, and giving it back whatever happens.
//!
//! The full screen needs raw mode, the alternate screen, and reports of pastes and clicks. A
//! shell that inherits any of these is unusable, so one function, [`restore`], undoes them all: on
//! quitting, on an error, before a panic's message and before suspending.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::{self, ManuallyDrop};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

/// Whether the terminal is in full-screen mode. It is global because the panic hook has to know.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Makes the keypad type digits, whichever mode the last program left it in.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// Asks for clicks, drags, and the form of report that fits any width. Crossterm would ask for every
/// movement of the pointer too.
const REPORT_CLICKS_AND_DRAGS: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";

/// Room for a whole frame, so that it reaches the terminal in one piece.
const FRAME_BYTES: usize = 1 << 16;

/// The terminal in full-screen mode, until this is dropped.
pub(super) struct Terminal {
    /// Never dropped: ratatui's own clean-up prints, which aborts on a closed terminal.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    wants_mouse: bool,
}

impl Terminal {
    pub(super) fn open(wants_mouse: bool) -> io::Result<Self> {
        restore_before_panicking();
        // The theme decides about colour; crossterm would drop it even from a chosen theme.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let screen = ManuallyDrop::new(ratatui::Terminal::new(backend)?);
        let terminal = Self { screen, wants_mouse };
        terminal.take()?;
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, view: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.screen.draw(view)?;
        Ok(())
    }

    /// Makes the next frame a whole one, by resizing to the same size. Ratatui's `clear` would ask
    /// where the cursor is, and wait for a reply that the input thread has already taken.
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

    /// Takes the mouse, or leaves it to the terminal.
    pub(super) fn want_mouse(&mut self, wants_mouse: bool) -> io::Result<()> {
        match (mem::replace(&mut self.wants_mouse, wants_mouse), wants_mouse) {
            (false, true) => take_mouse(),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Puts `text` on the clipboard with OSC 52, which works over SSH too.
    pub(super) fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Writes an escape sequence that crossterm has no command for.
    pub(super) fn send(&mut self, sequence: &str) -> io::Result<()> {
        let mut out = io::stdout();
        out.write_all(sequence.as_bytes())?;
        out.flush()
    }

    fn take(&self) -> io::Result<()> {
        enable_raw_mode()?;
        let was_taken = IS_TAKEN.swap(true, Ordering::SeqCst);
        if !was_taken {
            // Where there is no alternate screen, the shell's text would show through the board.
            execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
            if cfg!(unix) {
                execute!(io::stdout(), Print(NUMERIC_KEYPAD))?;
            }
        }
        // An old Windows console has no bracketed paste, and plays well without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.wants_mouse {
            take_mouse()?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take_mouse() -> io::Result<()> {
    // A Windows console is asked through its own interface, which has no finer choice.
    if cfg!(windows) {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), Print(REPORT_CLICKS_AND_DRAGS))
    }
}

/// Gives the terminal back. It is silent and safe to call twice, as the terminal may be gone.
pub(super) fn restore() {
    let was_taken = IS_TAKEN.swap(false, Ordering::SeqCst);
    if was_taken {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}

/// Only a panic on this thread ends the game. The others are caught, and arrive as events.
fn restore_before_panicking() {
    let report = panic::take_hook();
    let owner = thread::current().id();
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
            // Never dropped, so that only the panic hook can restore it.
            let wants_mouse = true;
            std::mem::forget(Terminal::open(wants_mouse).unwrap());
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
