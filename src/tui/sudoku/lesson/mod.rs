//! A lesson and its drills, a primer, or a series of drills. Each takes the place of the game on the
//! sudoku screen for a while.
//!
//! ```text
//! Reading ─▶ Waiting ─▶ Drilling ─▶ Reviewing
//!               ▲                       │
//!               └───────────────────────┘
//! ```
//!
//! The game stays as it is, with its clock stopped. The lesson has a board of its own, which is never
//! saved, and on which the same [`Editor`] works as in a game.

pub(crate) mod draw;
mod series;

use std::time::Duration;

pub(crate) use self::series::Series;
use super::clock::{LONGEST_GAP, until_next_second};
use super::editor::{self, Controls, Editor};
use crate::config::{Command, Settings};
use crate::session::Tool;
use crate::sudoku::{
    Board, Cell, Chapter, Drill, DrillOrder, Game, Lesson, Notation, Page, Position, Reading,
    Shape, Try, Unit,
};
use crate::tui::dialogs::help::Offer;
use crate::tui::input::Input;
use crate::tui::widgets::{Note, Tone};

/// A drill is too short for these, and is in no collection.
const NOT_IN_DRILLS: [Command; 7] = [
    Command::Steps,
    Command::WhyNot,
    Command::Verify,
    Command::Pause,
    Command::Copy,
    Command::CopyLink,
    Command::Puzzles,
];

#[derive(Debug)]
pub(crate) struct LessonScreen {
    pub(crate) subject: Subject,
    /// The technique in hand.
    pub(crate) lesson: Lesson,
    pub(crate) activity: Activity,
    pub(crate) game: Game,
    pub(crate) controls: Controls,
    /// How long the drill has taken.
    pub(crate) clock: Duration,
    /// The lesson, a drill's help, or its answer.
    pub(crate) pages: Vec<Page>,
    /// The number of the page on show, from 1. A drill starts with none.
    pub(crate) page_number: usize,
    /// Whether leaving goes to the list of lessons, rather than back to the game.
    pub(crate) is_from_course: bool,
}

#[derive(Debug)]
pub(crate) enum Subject {
    Primer(Chapter),
    Lesson,
    Series(Series),
}

#[derive(Debug)]
pub(crate) enum Activity {
    Reading,
    /// A drill or a puzzle is being made.
    Waiting,
    Drilling {
        drill: Box<Drill>,
        /// Whether there has been no help and no wrong try.
        is_clean: bool,
    },
    /// The drill is over, and its answer is on show.
    Reviewing(DrillEnd),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrillEnd {
    Clean,
    Helped,
    GivenUp,
}

/// What a lesson asks of the app.
pub(crate) enum LessonAction {
    Nothing,
    Drill,
    /// The last page has been read.
    Read,
    /// A drill is over.
    Record(DrillEnd),
    /// Another drill, or whatever comes next once this is done.
    GoOn,
    WholePuzzle,
    ReadAgain,
    Leave,
}

impl LessonScreen {
    /// A series shows an empty board until its first drill is made.
    pub(crate) fn new(subject: Subject, lesson: Lesson, is_from_course: bool) -> Option<Self> {
        let Reading { position, pages } = match subject {
            Subject::Primer(chapter) => chapter.primer()?,
            Subject::Lesson => lesson.reading(Notation::FromOne)?.with_terms_first(),
            Subject::Series(_) => {
                Reading { position: Position::new(Board::empty(Shape::CLASSIC)), pages: Vec::new() }
            }
        };
        let game = Game::new(position);
        Some(Self {
            subject,
            lesson,
            activity: Activity::Reading,
            controls: Controls::new(&game, None),
            game,
            clock: Duration::ZERO,
            pages,
            page_number: 1,
            is_from_course,
        })
    }

    /// Its place in the course. Today's practice has none.
    pub(crate) fn unit(&self) -> Option<Unit> {
        match &self.subject {
            Subject::Primer(chapter) => Some(Unit::Primer(*chapter)),
            Subject::Lesson => Some(Unit::Lesson(self.lesson)),
            Subject::Series(series) => series.chapter.map(Unit::Mixed),
        }
    }

    pub(crate) fn series(&self) -> Option<&Series> {
        if let Subject::Series(series) = &self.subject { Some(series) } else { None }
    }

    /// The drill to set now, unless there is none left.
    pub(crate) fn next_drill(&self) -> Option<DrillOrder> {
        match &self.subject {
            Subject::Primer(_) => None,
            Subject::Lesson => Some(DrillOrder::new(self.lesson)),
            Subject::Series(series) => series.coming().cloned(),
        }
    }

    pub(crate) fn page(&self) -> Option<&Page> {
        self.pages.get(self.page_number.checked_sub(1)?)
    }

    /// The cell that the page on show fills.
    pub(crate) fn starred(&self) -> Option<Cell> {
        let has_star = self.lesson.fills_a_cell() && !matches!(self.subject, Subject::Primer(_));
        if has_star { self.page()?.changes.first().copied() } else { None }
    }

    pub(crate) fn is_drilling(&self) -> bool {
        matches!(self.activity, Activity::Drilling { .. })
    }

    pub(crate) fn has_next_page(&self) -> bool {
        self.page_number < self.pages.len()
    }

    pub(crate) fn wait(&mut self) {
        self.activity = Activity::Waiting;
        self.controls.note = None;
    }

    pub(crate) fn start_drill(&mut self, drill: Box<Drill>) {
        self.lesson = drill.lesson;
        self.game = Game::new(drill.position.clone());
        self.controls = Controls::new(&self.game, None);
        self.clock = Duration::ZERO;
        if !self.lesson.fills_a_cell() {
            self.controls.hold(Tool::Strike);
        }
        (self.pages, self.page_number) = (drill.help(), 0);
        self.activity = Activity::Drilling { drill, is_clean: true };
    }

    pub(crate) fn next_tick(&self) -> Option<Duration> {
        self.is_drilling().then(|| until_next_second(self.clock))
    }

    pub(crate) fn pass_time(&mut self, time: Duration) {
        if self.is_drilling() && time <= LONGEST_GAP {
            self.clock += time;
        }
    }

    /// What the help lists first: a lesson gives several keys a meaning of its own.
    pub(crate) fn offers(&self) -> Vec<Offer> {
        let mut offers = match self.activity {
            Activity::Waiting => Vec::new(),
            Activity::Drilling { .. } => vec![
                (Command::Hint, "help with this drill; again for more"),
                (Command::GiveUp, "show the answer"),
            ],
            Activity::Reading | Activity::Reviewing(_) => {
                vec![(Command::Accept, "go on"), (Command::Left, "the previous page")]
            }
        };
        if let Subject::Lesson = self.subject {
            offers.extend([
                (Command::New, "a new drill"),
                (Command::Restart, "read the lesson again"),
                (Command::WholePuzzle, Command::WholePuzzle.description().help),
            ]);
        }
        if !self.has_something_to_close() {
            offers.push((Command::Close, "leave the lesson"));
        }
        offers
    }

    /// Whether the board has a use for `command` just now.
    pub(crate) fn can(&self, command: Command) -> bool {
        let is_barred = NOT_IN_DRILLS.contains(&command) || command == Command::Restart;
        self.is_drilling() && !is_barred && editor::can(&self.game, command)
    }

    pub(crate) fn input(&mut self, input: Input, settings: &Settings) -> LessonAction {
        let command = if let Input::Command(command) = input { Some(command) } else { None };
        match (command, &self.activity) {
            (Some(Command::Close), _) if !self.has_something_to_close() => LessonAction::Leave,
            (Some(Command::Restart | Command::New | Command::WholePuzzle), _)
                if !matches!(self.subject, Subject::Lesson) =>
            {
                LessonAction::Nothing
            }
            (Some(Command::Restart), _) => LessonAction::ReadAgain,
            (_, Activity::Waiting) => LessonAction::Nothing,
            (Some(Command::New), _) => LessonAction::Drill,
            (Some(Command::WholePuzzle), _) => LessonAction::WholePuzzle,
            (_, Activity::Drilling { .. }) => self.drill_input(input, settings),
            (Some(Command::Accept), Activity::Reviewing(_)) => LessonAction::GoOn,
            (Some(command), _) => self.turn_page(command),
            (None, _) => LessonAction::Nothing,
        }
    }

    fn has_something_to_close(&self) -> bool {
        self.is_drilling() && (self.page_number > 0 || self.controls.has_something_to_close())
    }

    fn turn_page(&mut self, command: Command) -> LessonAction {
        use Command::{Accept, Hint, HintBack, Left, NextMode, Pencil, Right};
        let is_reading = matches!(self.activity, Activity::Reading);
        match command {
            HintBack | Left => self.page_number = (self.page_number - 1).max(1),
            Accept | Hint | Right | Pencil | NextMode if self.has_next_page() => {
                self.page_number += 1;
            }
            Accept | Hint | Right | Pencil | NextMode if is_reading => {
                return LessonAction::Read;
            }
            _ => {}
        }
        LessonAction::Nothing
    }

    fn drill_input(&mut self, input: Input, settings: &Settings) -> LessonAction {
        self.controls.note = None;
        match input {
            Input::Command(Command::Hint) => {
                self.page_number = self.pages.len().min(self.page_number + 1);
                self.note_slip_or_help();
            }
            Input::Command(Command::HintBack) => {
                self.page_number = self.page_number.saturating_sub(1);
            }
            Input::Command(Command::Close)
                if self.page_number > 0 && self.controls.prompt.is_none() =>
            {
                self.page_number = 0;
            }
            Input::Command(Command::GiveUp) => {
                if let Activity::Drilling { drill, .. } = &self.activity {
                    return self.review(drill.answer(), DrillEnd::GivenUp);
                }
            }
            Input::Command(command) if NOT_IN_DRILLS.contains(&command) => {}
            _ => return self.play(input, settings),
        }
        LessonAction::Nothing
    }

    /// Lets the board have `input`, and judges any answer that comes of it.
    fn play(&mut self, input: Input, settings: &Settings) -> LessonAction {
        let before = self.game.clone();
        let mut editor = Editor::new(&mut self.game, &mut self.controls, settings);
        editor.input(input, &[]);
        if editor.finish().is_none() {
            return LessonAction::Nothing;
        }
        let Activity::Drilling { drill, is_clean } = &self.activity else {
            return LessonAction::Nothing;
        };
        if !drill.has_marks_left_in(self.game.sheet()) {
            self.game = before;
            self.controls.note = Note::some(Tone::Plain, "A drill's marks go one at a time.");
            return LessonAction::Nothing;
        }
        let tries = drill.tries_in(self.game.sheet());
        let verdicts: Result<Vec<Vec<Page>>, String> =
            tries.iter().map(|&tried| drill.judge(tried)).collect();
        let is_clean = *is_clean;
        match verdicts.map(|answers| answers.into_iter().next()) {
            Ok(None) => LessonAction::Nothing,
            Ok(Some(answer)) => {
                // The answer's pages show the marks as they were, which an entry would cover.
                if !self.lesson.fills_a_cell() && matches!(tries[0], Try::Enter(..)) {
                    self.game = before;
                }
                self.review(answer, if is_clean { DrillEnd::Clean } else { DrillEnd::Helped })
            }
            Err(fault) => {
                self.game = before;
                self.controls.note = Note::some(Tone::Warning, fault);
                self.page_number = 0;
                self.note_slip_or_help();
                LessonAction::Nothing
            }
        }
    }

    fn note_slip_or_help(&mut self) {
        if let Activity::Drilling { is_clean, .. } = &mut self.activity {
            *is_clean = false;
        }
    }

    /// A player who found the step sees all that it removes. One who gave up reads it from the start.
    fn review(&mut self, answer: Vec<Page>, end: DrillEnd) -> LessonAction {
        self.page_number = if end == DrillEnd::GivenUp { 1 } else { answer.len() };
        self.pages = answer;
        self.activity = Activity::Reviewing(end);
        self.controls.prompt = None;
        self.controls.saved.selection.clear();
        if let Subject::Series(series) = &mut self.subject {
            series.results.push(end == DrillEnd::Clean);
        }
        LessonAction::Record(end)
    }
}
