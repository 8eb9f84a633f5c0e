//! The event loop: it feeds the app its actions, draws it, and carries out its effects.
//!
//! ```text
//! input ───┐                                              ┌─▶ the terminal
//! signals ─┼─▶ Event ─▶ Action ─▶ App::update ─▶ Effects ─┼─▶ the saver
//! saver ───┤                           │                  └─▶ a job
//! jobs ────┘                           ▼
//!                                  view::draw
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
mod input;
mod jobs;
mod paste;
mod saver;
#[cfg(unix)]
mod signals;
mod terminal;

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ratatui::layout::Position;

use self::event::Event;
use self::jobs::Jobs;
use self::saver::Saver;
use self::terminal::Terminal;
use crate::config::{Background, Key, Settings, Theme};
use crate::formats::printable;
use crate::session::{Day, Report, Request};
use crate::store::{Folders, Store};
use crate::tui::app::{Action, App, BoardInput, Effect, Input, Launch, Start};
use crate::tui::view::{self, Drawn, Gesture};

/// How long the first frame waits to learn the background, rather than flash the wrong theme.
const BACKGROUND_WAIT: Duration = Duration::from_millis(3);

/// How long input waits for a saved game or collection, so that keys typed ahead go to that.
const UNSHELVING_WAIT: Duration = Duration::from_millis(200);

/// Plays full screen until the user quits or the terminal goes away.
pub(crate) fn play(launch: Launch) -> io::Result<()> {
    let folders = Folders::find()?;
    let mut settings = Settings::for_terminal(abilities::needs_ascii());
    let mut notices = settings.load(&folders.settings_file());
    let (store, resumed) = Store::open(folders, &mut notices);
    let app = App::new(settings, resumed, notices, rand::random());

    let mut runtime = Runtime::start(app, store)?;
    let ended = runtime.run(launch);
    runtime.shut_down();
    // Writing fails once the terminal has closed, which is an ordinary end.
    if io::stdout().is_terminal() { ended } else { Ok(()) }
}

struct Runtime {
    app: App,
    theme: Theme,
    /// The terminal's, if it has told.
    background: Option<Background>,
    terminal: Terminal,
    saver: Saver,
    jobs: Jobs,
    #[cfg(unix)]
    signals: signals::Signals,
    events: Receiver<Event>,
    /// Events that came while the loop was waiting for a certain other one. They go first.
    backlog: VecDeque<Event>,
    /// The last frame, for finding what a click hit.
    drawn: Drawn,
    /// Whether the last press of a button was on a cell. Only a drag from there selects.
    is_press_on_board: bool,
    /// Until when input waits, while one of those is on its way from the store.
    unshelving_until: Option<Instant>,
    /// When the app was last told how much time had passed.
    clock_read_at: Instant,
    is_quitting: bool,
}

impl Runtime {
    /// Takes the terminal over, and starts the threads.
    fn start(app: App, store: Store) -> io::Result<Self> {
        let (sender, events) = mpsc::channel();
        // Signals are caught first, so that none can end the program while it has the terminal.
        #[cfg(unix)]
        let signals = signals::Signals::listen(&sender)?;
        let mut terminal = Terminal::open(app.settings.mouse)?;
        input::listen(&sender)?;
        #[cfg(unix)]
        hangup::watch(&sender)?;

        if cfg!(unix) {
            terminal.send(background::ASK_FOR_BACKGROUND)?;
        }
        let mut background = background::announced_background();
        let mut backlog = VecDeque::new();
        match events.recv_timeout(BACKGROUND_WAIT) {
            Ok(Event::Background(reported)) => background = Some(reported),
            Ok(other) => backlog.push_back(other),
            Err(_) => {}
        }

        Ok(Self {
            theme: theme_for(&app, background),
            background,
            app,
            terminal,
            saver: Saver::start(store, &sender)?,
            jobs: Jobs::new(sender),
            #[cfg(unix)]
            signals,
            events,
            backlog,
            drawn: Drawn::default(),
            is_press_on_board: false,
            unshelving_until: None,
            clock_read_at: Instant::now(),
            is_quitting: false,
        })
    }

    fn run(&mut self, launch: Launch) -> io::Result<()> {
        // Finding the time zone takes a moment, which only a daily's first frame has to wait for.
        if let Start::Daily(..) = launch.start {
            self.tell_date()?;
        }
        self.update(Action::Launch(launch))?;
        self.wait_for_unshelving()?;
        while !self.is_quitting {
            self.draw()?;
            let event = self.wait_for_event();
            // The time that passed belongs to the state before the event, which may stop the clock.
            self.pass_time()?;
            let Some(event) = event else { continue };
            self.handle(event)?;
            // Whatever else is waiting shares the next frame, so drawing never falls behind the
            // keys.
            while !self.is_quitting
                && let Some(event) = self.waiting_event()
            {
                self.handle(event)?;
            }
        }
        Ok(())
    }

    /// Runs however the loop ended. It cannot fail, as the terminal may be gone.
    fn shut_down(&mut self) {
        self.jobs.cancel_all();
        let _ = self.update(Action::Leaving);
        terminal::restore();
        if let Err(cause) = self.saver.flush() {
            // It names a path, which may hold anything.
            let cause = printable(&cause);
            let _ = writeln!(io::stderr(), "deduce: the game was not saved: {cause}");
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        self.terminal.draw(|frame| self.drawn = view::draw(&self.app, &self.theme, frame))?;
        self.update(Action::Drawn(self.drawn.viewport))
    }

    /// Sleeps until the next event, or gives `None` if the app's clock is due first.
    fn wait_for_event(&mut self) -> Option<Event> {
        if let Some(event) = self.waiting_event() {
            return Some(event);
        }
        match self.app.next_tick() {
            Some(tick) => self.events.recv_timeout(tick).ok(),
            None => self.events.recv().ok(),
        }
    }

    /// The next event, if it is there already.
    fn waiting_event(&mut self) -> Option<Event> {
        match self.backlog.pop_front() {
            Some(event) => Some(event),
            None => self.events.try_recv().ok(),
        }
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

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Key(key) => self.input(Action::Key(key))?,
            Event::Burst(text) => self.handle_burst(text)?,
            Event::Paste(text) => self.input(Action::Paste(text))?,
            Event::Mouse(gesture, position) => self.handle_mouse(gesture, position)?,
            Event::Action(action) => self.update(action)?,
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

    fn handle_burst(&mut self, text: String) -> io::Result<()> {
        if paste::is_paste(&text, &self.app) {
            return self.input(Action::Paste(text));
        }
        for symbol in text.chars() {
            self.input(Action::Key(Key::typing(symbol)))?;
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
            self.input(Action::Click(input))?;
        }
        Ok(())
    }

    /// Passes on what the user did, after giving a job that has only just started time to finish.
    fn input(&mut self, action: Action) -> io::Result<()> {
        self.wait_for_unshelving()?;
        while let Some(wait) = self.jobs.input_wait() {
            match self.events.recv_timeout(wait) {
                Ok(Event::Action(finished @ Action::Finished(..))) => self.update(finished)?,
                Ok(other) => self.backlog.push_back(other),
                Err(_) => self.jobs.release_input(),
            }
        }
        // Keys that follow the one for quitting were meant for the shell.
        if self.is_quitting { Ok(()) } else { self.update(action) }
    }

    fn wait_for_unshelving(&mut self) -> io::Result<()> {
        while let Some(deadline) = self.unshelving_until {
            match self.events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Event::Action(report @ Action::Stored(_))) => self.update(report)?,
                Ok(other) => self.backlog.push_back(other),
                Err(_) => self.unshelving_until = None,
            }
        }
        Ok(())
    }

    /// Every action reaches the app through here.
    fn update(&mut self, action: Action) -> io::Result<()> {
        match action {
            Action::Finished(ticket, _) => self.jobs.forget(ticket),
            Action::Stored(
                Report::Unshelved(_) | Report::UnshelvedCollection(_) | Report::Daily(..),
            ) => self.unshelving_until = None,
            _ => {}
        }
        for effect in self.app.update(action) {
            self.carry_out(effect)?;
        }
        Ok(())
    }

    fn carry_out(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Store(request) => {
                if let Request::Unshelve(_)
                | Request::UnshelveCollection(_)
                | Request::FindDaily(_) = request
                {
                    self.unshelving_until = Some(Instant::now() + UNSHELVING_WAIT);
                }
                self.saver.send(request);
            }
            Effect::Run(ticket, job) => self.jobs.start(ticket, job)?,
            Effect::Cancel(ticket) => self.jobs.cancel(ticket),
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
