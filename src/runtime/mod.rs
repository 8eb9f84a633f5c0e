//! The event loop: it feeds the app its actions, draws it, and carries out its effects.
//!
//! Input, signals, the disk and slow jobs each have a thread, and all of them send to one channel.
//! The loop sleeps on that channel, and wakes by itself only when the app's clock needs it to.

mod colours;
mod event;
mod input;
mod saver;
#[cfg(unix)]
mod signals;
mod terminal;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use self::event::Event;
use self::saver::Saver;
use self::terminal::Terminal;
use crate::app::{Action, App, Effect, Job, Launch, Ticket};
use crate::config::{Background, Settings, Theme};
use crate::store::{Folders, Store};
use crate::view::{self, Drawn};

/// How long the first frame waits to learn the background, rather than flash the wrong theme.
const BACKGROUND_WAIT: Duration = Duration::from_millis(3);

/// How long keys wait for a job just started, so that those typed ahead meet its result.
const JOB_WAIT: Duration = Duration::from_millis(40);

/// Plays full screen until the user quits or the terminal goes away.
pub(crate) fn play(launch: Launch) -> io::Result<()> {
    let folders = Folders::find()?;
    let (settings, mut notices) = Settings::load(&folders.settings_file());
    let (store, resumed) = Store::open(folders, &mut notices);

    let mut runtime = Runtime::start(App::new(settings, resumed, notices, rand::random()), store)?;
    let ended = runtime.run(launch);
    // However the loop ended, the app gets to save its clock.
    let _ = runtime.update(Action::Leaving);
    terminal::restore();
    if let Some(cause) = runtime.saver.flush() {
        let _ = writeln!(io::stderr(), "deduce: the game was not saved: {cause}");
    }
    // A terminal that has closed is an ordinary end.
    ended.or_else(
        |error| if io::IsTerminal::is_terminal(&io::stdout()) { Err(error) } else { Ok(()) },
    )
}

struct Runtime {
    app: App,
    theme: Theme,
    terminal: Terminal,
    saver: Saver,
    #[cfg(unix)]
    signals: signals::Signals,
    sender: Sender<Event>,
    events: Receiver<Event>,
    /// Events set aside while waiting for a job.
    backlog: VecDeque<Event>,
    /// The job that the next input waits for, and until when.
    fresh_job: Option<(Ticket, Instant)>,
    /// The last frame, for finding what a click hit.
    drawn: Drawn,
    clock_read_at: Instant,
    is_quitting: bool,
}

impl Runtime {
    fn start(app: App, store: Store) -> io::Result<Self> {
        let (sender, events) = mpsc::channel();
        #[cfg(unix)]
        let signals = signals::Signals::listen(&sender)?;
        let mut terminal = Terminal::open(app.settings.mouse)?;
        input::listen(&sender)?;
        let mut backlog = VecDeque::new();
        if cfg!(unix) {
            terminal.send(colours::ASK_FOR_BACKGROUND)?;
        }
        let mut background = colours::announced_background();
        match events.recv_timeout(BACKGROUND_WAIT) {
            Ok(Event::Background(reported)) => background = Some(reported),
            other => backlog.extend(other),
        }
        Ok(Self {
            theme: theme_for(&app, background),
            saver: Saver::start(store, &sender)?,
            app,
            #[cfg(unix)]
            signals,
            terminal,
            sender,
            events,
            backlog,
            fresh_job: None,
            drawn: Drawn::default(),
            clock_read_at: Instant::now(),
            is_quitting: false,
        })
    }

    fn run(&mut self, launch: Launch) -> io::Result<()> {
        self.update(Action::Launch(launch))?;
        while !self.is_quitting {
            self.draw()?;
            let mut next = self.wait_for_event();
            let elapsed = std::mem::replace(&mut self.clock_read_at, Instant::now()).elapsed();
            self.update(Action::Elapsed(elapsed))?;
            // Whatever else is waiting shares this frame, so drawing never falls behind the keys.
            while let Some(event) = next.filter(|_| !self.is_quitting) {
                self.handle(event)?;
                next = self.backlog.pop_front().or_else(|| self.events.try_recv().ok());
            }
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.terminal.draw(|frame| self.drawn = view::draw(&self.app, &self.theme, frame))?;
        self.update(Action::Drawn(self.drawn.viewport))
    }

    /// The next event, or nothing if the clock is due first.
    fn wait_for_event(&mut self) -> Option<Event> {
        self.backlog.pop_front().or_else(|| match self.app.next_tick() {
            Some(tick) => self.events.recv_timeout(tick).ok(),
            None => self.events.recv().ok(),
        })
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Keys(keys) => match input::unbracketed_paste(&keys) {
                Some(text) if self.app.is_on_grid() => self.input(Action::Paste(text)),
                _ => keys.into_iter().try_for_each(|key| self.input(Action::Key(key))),
            },
            Event::Paste(text) => self.input(Action::Paste(text)),
            Event::Click(at) => {
                // An earlier event of this frame may have moved things.
                self.draw()?;
                self.drawn.target_at(at).map_or(Ok(()), |target| self.input(Action::Click(target)))
            }
            Event::Resize => self.terminal.forget_screen(),
            Event::Background(background) => {
                self.theme = theme_for(&self.app, Some(background));
                Ok(())
            }
            Event::Quit => self.carry_out(Effect::Quit),
            #[cfg(unix)]
            Event::Suspend => self.suspend(),
            // A job killed while stopped is in the background, where the terminal is not ours.
            #[cfg(unix)]
            Event::Resumed if self.signals.is_ending() => self.carry_out(Effect::Quit),
            #[cfg(unix)]
            Event::Resumed => {
                self.clock_read_at = Instant::now();
                self.terminal.retake()
            }
            Event::Action(action) => self.update(action),
        }
    }

    /// Passes on what the user did, after giving a job that has only just started time to finish.
    fn input(&mut self, action: Action) -> io::Result<()> {
        while let Some((_, deadline)) = self.fresh_job {
            match self.events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Event::Action(done @ Action::Finished(..))) => self.update(done)?,
                Ok(other) => self.backlog.push_back(other),
                Err(_) => self.fresh_job = None,
            }
        }
        if self.is_quitting { Ok(()) } else { self.update(action) }
    }

    fn update(&mut self, action: Action) -> io::Result<()> {
        if let Action::Finished(ticket, _) = action {
            self.fresh_job.take_if(|(awaited, _)| *awaited == ticket);
        }
        self.app.update(action).into_iter().try_for_each(|effect| self.carry_out(effect))
    }

    fn carry_out(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Store(request) => self.saver.send(request),
            Effect::Run(ticket, job) => self.start_job(ticket, job)?,
            Effect::Copy(text) => self.terminal.copy(&text)?,
            Effect::Redraw => self.terminal.forget_screen()?,
            #[cfg(unix)]
            Effect::Suspend if signals::has_job_control() => self.suspend()?,
            Effect::Suspend => {}
            Effect::Quit => self.is_quitting = true,
        }
        Ok(())
    }

    fn start_job(&mut self, ticket: Ticket, job: Job) -> io::Result<()> {
        if job.changes_what_keys_do() {
            self.fresh_job = Some((ticket, Instant::now() + JOB_WAIT));
        }
        let finished = move |result| Event::Action(Action::Finished(ticket, result));
        let work = move |events: &Sender<Event>| drop(events.send(finished(job.run())));
        event::spawn(&self.sender, work, move |cause| finished(Err(cause)))
    }

    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        self.update(Action::Leaving)?;
        self.saver.flush();
        terminal::restore();
        signals::stop()?;
        self.handle(Event::Resumed)
    }
}

fn theme_for(app: &App, background: Option<Background>) -> Theme {
    Theme::new(app.settings.theme, colours::available(), background)
}
