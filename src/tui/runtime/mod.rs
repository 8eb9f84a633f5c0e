//! The event loop: it feeds the app its actions, draws it, and carries out its effects.
//!
//! ```text
//! input ───┐                                              ┌─▶ the terminal
//! signals ─┼─▶ Event ─▶ Action ─▶ App::update ─▶ Effects ─┼─▶ the saver
//! saver ───┤                           │                  └─▶ a job
//! jobs ────┘                           ▼
//!                                  draw
//! ```
//!
//! Whatever can block has a thread: reading the terminal, waiting for signals, the disk and each
//! slow job. All of them send to one channel, and only this loop touches the app, so nothing needs
//! a lock. The loop sleeps on that channel, and wakes by itself only when the app's clock needs it
//! to.

mod abilities;
mod background;
mod escape;
mod event;
#[cfg(unix)]
mod hangup;
mod inbox;
mod input;
mod jobs;
mod paste;
mod saver;
#[cfg(unix)]
mod signals;
mod terminal;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use ratatui::layout::Position;

use self::event::Event;
use self::inbox::Inbox;
use self::jobs::Jobs;
use self::saver::Saver;
use self::terminal::Terminal;
use crate::config::{Background, Key, Settings, Theme};
use crate::formats::printable;
use crate::session::Day;
use crate::store::{Folders, Store};
use crate::tui::app::{Action, App, Input, Launch, Start};
use crate::tui::draw::draw;
use crate::tui::input::BoardInput;
use crate::tui::outbox::Effect;
use crate::tui::widgets::{Drawn, Gesture};

/// How long the first frame waits to learn the background, rather than flash the wrong theme.
const BACKGROUND_WAIT: Duration = Duration::from_millis(3);

/// Plays full screen until the user quits or the terminal goes away.
pub(crate) fn play(launch: Launch) -> io::Result<()> {
    let folders = Folders::find()?;
    let mut settings = Settings::for_terminal(abilities::needs_ascii());
    let mut notices = settings.load(&folders.settings_file());
    let (store, resumed) = Store::open(folders, &mut notices);
    let app = App::new(settings, resumed, notices, rand::random());

    let mut runtime = Runtime::start(app, store)?;
    let ended = runtime.launch(launch).and_then(|()| runtime.run());
    runtime.shut_down();
    // Writing fails once the terminal has closed, which is an ordinary end.
    if io::stdout().is_terminal() { ended } else { Ok(()) }
}

struct Runtime {
    app: App,
    theme: Theme,
    /// Whether the terminal is light or dark, if it has told.
    background: Option<Background>,
    terminal: Terminal,
    saver: Saver,
    jobs: Jobs,
    #[cfg(unix)]
    signals: signals::Signals,
    inbox: Inbox,
    /// The last frame, for finding what a click hit.
    drawn: Drawn,
    /// Whether the last press of a button was on a cell. Only a drag from there selects.
    is_press_on_board: bool,
    /// When the app was last told how much time had passed.
    clock_read_at: Instant,
    is_quitting: bool,
}

impl Runtime {
    fn run(&mut self) -> io::Result<()> {
        while !self.is_quitting {
            if self.is_frame_due() {
                self.draw()?;
            }
            let event = self.inbox.next(self.app.next_tick());
            // The time that passed belongs to the state before the event, which may stop the clock.
            self.pass_time()?;
            if let Some(event) = event {
                self.handle(event)?;
            }
        }
        Ok(())
    }

    /// Events that are already waiting share one frame, so drawing never falls behind the keys. A
    /// saved game that is about to arrive is not preceded by a flash of the old one.
    fn is_frame_due(&mut self) -> bool {
        self.inbox.is_empty() && !(self.app.is_loading() && self.inbox.is_holding_input())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.terminal.draw(|frame| self.drawn = draw(&self.app, &self.theme, frame))?;
        self.update(Action::Drawn(self.drawn.viewport))
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Key(key) => self.update(Action::Key(key))?,
            Event::Paste(text) => self.update(Action::Paste(text))?,
            Event::Burst(text) if paste::is_paste(&text, &self.app) => {
                self.update(Action::Paste(text))?;
            }
            // Each key may start something that the next one has to wait for.
            Event::Burst(text) => self.inbox.put_back(text.chars().map(Key::typing)),
            Event::Mouse(gesture, position) => self.handle_mouse(gesture, position)?,
            Event::Wheel(command) => self.update(Action::Click(Input::Command(command)))?,
            Event::Finished(ticket, result) => {
                self.jobs.forget(ticket);
                self.update(Action::Finished(ticket, result))?;
            }
            Event::Stored(report) => self.update(Action::Stored(report))?,
            Event::Resize => self.terminal.forget_screen()?,
            Event::Background(background) => {
                self.background = Some(background);
                self.theme = theme_for(&self.app, self.background);
            }
            Event::Quit => self.is_quitting = true,
            #[cfg(unix)]
            Event::Suspend => self.suspend()?,
            #[cfg(unix)]
            Event::Resumed => self.resume()?,
        }
        Ok(())
    }

    /// Every action reaches the app through here.
    fn update(&mut self, action: Action) -> io::Result<()> {
        for effect in self.app.update(action) {
            self.carry_out(effect)?;
        }
        if !self.app.wants_input_held() {
            self.inbox.release_input();
        }
        Ok(())
    }

    fn carry_out(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Store(request) => self.saver.send(request),
            Effect::Run(ticket, job) => self.jobs.start(ticket, job)?,
            Effect::Cancel(ticket) => self.jobs.cancel(ticket),
            Effect::HoldInput(longest) => self.inbox.hold_input(longest),
            Effect::Copy(text) => self.terminal.copy(&text)?,
            Effect::Redraw => self.terminal.forget_screen()?,
            Effect::Reconfigure => {
                self.theme = theme_for(&self.app, self.background);
                self.terminal.want_mouse(self.app.settings.mouse)?;
            }
            #[cfg(unix)]
            Effect::Suspend if signals::has_job_control() => self.suspend()?,
            Effect::Suspend => {}
            Effect::Quit => self.is_quitting = true,
        }
        Ok(())
    }

    fn handle_mouse(&mut self, gesture: Gesture, position: Position) -> io::Result<()> {
        if gesture == Gesture::Drag && !self.is_press_on_board {
            return Ok(());
        }
        // An event since the last frame may have moved things.
        self.draw()?;
        let meaning = self.drawn.meaning(gesture, position);
        if gesture != Gesture::Drag {
            self.is_press_on_board =
                matches!(meaning, Some(Input::Cell(_) | Input::Board(BoardInput::AddCell(_))));
        }
        if let Some(input) = meaning {
            self.update(Action::Click(input))?;
        }
        Ok(())
    }

    fn pass_time(&mut self) -> io::Result<()> {
        let now = Instant::now();
        let elapsed = now - self.clock_read_at;
        self.clock_read_at = now;
        self.update(Action::Elapsed(elapsed))?;
        self.tell_date()
    }

    fn tell_date(&mut self) -> io::Result<()> {
        let today = Day::today();
        if today == self.app.today { Ok(()) } else { self.update(Action::Today(today)) }
    }

    /// Takes the terminal over, and starts the threads.
    fn start(app: App, store: Store) -> io::Result<Self> {
        let (sender, events) = mpsc::channel();
        // Signals are caught first, so that none can end the program while it has the terminal.
        #[cfg(unix)]
        let signals = signals::Signals::listen(&sender)?;
        let terminal = Terminal::open(app.settings.mouse)?;
        input::listen(&sender)?;
        #[cfg(unix)]
        hangup::watch(&sender)?;

        let background = background::announced_background();
        Ok(Self {
            theme: theme_for(&app, background),
            background,
            app,
            terminal,
            saver: Saver::start(store, &sender)?,
            jobs: Jobs::new(sender),
            #[cfg(unix)]
            signals,
            inbox: Inbox::new(events),
            drawn: Drawn::default(),
            is_press_on_board: false,
            clock_read_at: Instant::now(),
            is_quitting: false,
        })
    }

    /// Gets the first frame ready: its theme, and what the command line asks for.
    fn launch(&mut self, launch: Launch) -> io::Result<()> {
        if cfg!(unix) {
            self.terminal.send(background::ASK_FOR_BACKGROUND)?;
        }
        // Only the terminal's reply can pass this hold, so no key comes before the launch.
        self.inbox.hold_input(BACKGROUND_WAIT);
        if let Some(reply) = self.inbox.next(None) {
            self.handle(reply)?;
        }
        // Finding the time zone takes a moment, which only a daily's first frame has to wait for.
        if let Start::Daily(..) = launch.start {
            self.tell_date()?;
        }
        self.update(Action::Launch(launch))
    }

    /// Runs however the loop ended. It cannot fail, as the terminal may be gone.
    fn shut_down(&mut self) {
        self.jobs.cancel_all();
        let _ = self.update(Action::Leaving);
        terminal::restore();
        if let Err(cause) = self.saver.flush() {
            // The cause names a path, which may hold anything.
            let cause = printable(&cause);
            let _ = writeln!(io::stderr(), "deduce: the game was not saved: {cause}");
        }
    }

    /// Hands the terminal back to the shell, and returns once the shell has continued the program.
    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        // The program may be killed while it is stopped. A failure to save shows once it is back.
        self.update(Action::Leaving)?;
        let _ = self.saver.flush();
        terminal::restore();
        signals::stop()?;
        self.resume()
    }

    #[cfg(unix)]
    fn resume(&mut self) -> io::Result<()> {
        // A shell that kills a stopped program continues it in the background, just to let it end.
        // The terminal is not ours there.
        if self.signals.is_ending() {
            self.is_quitting = true;
            return Ok(());
        }
        self.clock_read_at = Instant::now();
        self.terminal.retake()
    }
}

fn theme_for(app: &App, background: Option<Background>) -> Theme {
    Theme::new(app.settings.theme, abilities::colours(), background)
}
