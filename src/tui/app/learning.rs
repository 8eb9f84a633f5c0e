//! Going into the course and out of it, and doing what a lesson asks for.

use super::{App, Job};
use crate::session::{CourseEntry, Practice, Tab};
use crate::sudoku::{Board, Lesson, Unit};
use crate::tui::dialogs::course::CourseList;
use crate::tui::input::Input;
use crate::tui::job::Lane;
use crate::tui::request::Request;
use crate::tui::sudoku::lesson::{DrillEnd, LessonAction, LessonScreen, Series, Subject};
use crate::tui::widgets::{Note, Tone};

impl App {
    /// The lesson that has the sudoku screen, while that screen is chosen.
    pub(crate) fn open_lesson(&self) -> Option<&LessonScreen> {
        if self.tab == Tab::Sudoku { self.lesson.as_ref() } else { None }
    }

    /// The key for learning: the lesson that the screen speaks of, or else the whole course.
    pub(super) fn learn(&mut self) {
        let screen = self.sudoku.as_ref().filter(|screen| !screen.is_paused());
        let spoken_of = screen.and_then(|screen| screen.hint_lesson());
        match spoken_of.or(self.suggestion().map(|suggestion| suggestion.lesson())) {
            Some(lesson) if self.lesson.is_none() => self.start_unit(Unit::Lesson(lesson), false),
            _ => self.open_course(),
        }
    }

    pub(super) fn open_course(&mut self) {
        let list = match self.lesson.as_ref().and_then(LessonScreen::unit) {
            Some(unit) => CourseList::at(unit),
            None => CourseList::near(self.progress.bookmark()),
        };
        self.close_lesson();
        self.tab = Tab::Sudoku;
        self.outbox.store(Request::Progress);
        self.open(list);
    }

    pub(super) fn start_unit(&mut self, unit: Unit, is_from_course: bool) {
        let subject = match unit {
            Unit::Primer(chapter) => Subject::Primer(chapter),
            Unit::Lesson(_) => Subject::Lesson,
            Unit::Mixed(chapter) => Subject::Series(Series::new(
                Some(chapter),
                chapter.mixed_drills(self.dealer.next_seed()),
            )),
            Unit::Puzzle(chapter) => Subject::Series(Series::new(Some(chapter), Vec::new())),
        };
        self.start_subject(subject, unit.lesson(), is_from_course);
        if let Unit::Puzzle(_) = unit {
            self.await_puzzle(unit.lesson());
        }
    }

    pub(super) fn start_practice(&mut self) {
        let series = Series::new(None, self.progress.practice(self.today));
        self.start_subject(Subject::Series(series), Lesson::default(), false);
    }

    fn start_subject(&mut self, subject: Subject, lesson: Lesson, is_from_course: bool) {
        self.close_lesson();
        self.tab = Tab::Sudoku;
        self.lesson = LessonScreen::new(subject, lesson, is_from_course);
        if self.lesson.as_ref().and_then(LessonScreen::series).is_some() {
            self.await_drill();
        }
    }

    pub(super) fn close_lesson(&mut self) {
        self.outbox.cancel(Lane::Learning);
        self.lesson = None;
    }

    pub(super) fn lesson_input(&mut self, input: Input) {
        let Some(screen) = &mut self.lesson else { return };
        let (lesson, is_from_course) = (screen.lesson, screen.is_from_course);
        match (screen.input(input, &self.settings), screen.unit()) {
            (LessonAction::Nothing, _) => {}
            (LessonAction::Record(end), _) => self.record_drill(end),
            (LessonAction::Drill, _) => self.await_drill(),
            (LessonAction::Read, Some(primer @ Unit::Primer(_))) => {
                self.record(vec![CourseEntry::Finished(primer)]);
                self.go_on_in_course();
            }
            (LessonAction::Read, _) => {
                self.record(vec![CourseEntry::Practised(lesson, Practice::Read)]);
                self.await_drill();
            }
            (LessonAction::GoOn, _) => self.go_on_in_course(),
            (LessonAction::WholePuzzle, _) => self.await_puzzle(lesson),
            (LessonAction::ReadAgain, _) => self.start_unit(Unit::Lesson(lesson), is_from_course),
            (LessonAction::Leave, _) => self.leave_lesson(),
        }
    }

    fn leave_lesson(&mut self) {
        if self.lesson.as_ref().is_some_and(|screen| screen.is_from_course) {
            self.open_course();
        } else {
            self.close_lesson();
            self.show(Tab::Sudoku);
        }
    }

    fn go_on_in_course(&mut self) {
        match self.unit_to_go_on_to() {
            Some(next) => self.start_unit(next, true),
            None if self.lesson.as_ref().and_then(LessonScreen::next_drill).is_some() => {
                self.await_drill();
            }
            None => self.leave_lesson(),
        }
    }

    /// What follows the open unit, once that is done. A visit from a game stays with its own lesson.
    pub(crate) fn unit_to_go_on_to(&self) -> Option<Unit> {
        let open = self.lesson.as_ref().filter(|open| open.is_from_course)?;
        let unit = open.unit()?;
        let is_done = open.series().map_or(self.progress.is_done(unit), Series::is_passed);
        if is_done { unit.next() } else { None }
    }

    /// Where the course goes on, if the screen shows a chapter's closing puzzle, solved.
    pub(crate) fn unit_after_puzzle(&self) -> Option<Unit> {
        if self.tab != Tab::Sudoku {
            return None;
        }
        match CourseEntry::of_puzzle(&self.sudoku.as_ref()?.play)? {
            CourseEntry::Finished(unit) => unit.next(),
            _ => None,
        }
    }

    fn await_drill(&mut self) {
        if let Some(screen) = &mut self.lesson
            && let Some(order) = screen.next_drill()
        {
            self.outbox.run(Job::Drill(order, self.dealer.next_seed()));
            screen.wait();
        }
    }

    fn await_puzzle(&mut self, lesson: Lesson) {
        if let Some(screen) = &mut self.lesson {
            self.outbox.run(Job::PuzzleFor(lesson, self.dealer.next_seed()));
            screen.wait();
        }
    }

    fn record_drill(&mut self, end: DrillEnd) {
        let Some(screen) = &self.lesson else { return };
        let mut entries = Vec::new();
        if end != DrillEnd::GivenUp {
            let (time, is_clean) = (screen.clock, end == DrillEnd::Clean);
            let drilled = Practice::Drilled { time, is_clean, day: self.today };
            entries.push(CourseEntry::Practised(screen.lesson, drilled));
        }
        if let Some(series) = screen.series() {
            let own_board = series.latest().and_then(|order| order.board.clone());
            entries.extend(own_board.map(CourseEntry::Revisited));
            if series.is_passed() {
                entries.extend(screen.unit().map(CourseEntry::Finished));
            }
        }
        self.record(entries);
    }

    pub(super) fn record(&mut self, entries: Vec<CourseEntry>) {
        for entry in &entries {
            self.progress.add(entry.clone());
        }
        self.outbox.store(Request::Practise(entries));
    }

    /// Leaves the lesson for a puzzle that needs its technique.
    pub(super) fn start_puzzle_for(&mut self, lesson: Lesson, puzzle: Board) {
        let chapter = self.lesson.as_ref().and_then(|screen| screen.series()?.chapter);
        self.close_lesson();
        self.start_generated(puzzle, lesson.level());
        if let Some(screen) = &mut self.sudoku {
            let of_shelf = screen.controls.note.take().map(|note| note.text).unwrap_or_default();
            screen.controls.note =
                Note::some(Tone::Plain, format!("This puzzle calls for: {lesson}. {of_shelf}"));
            if let Some(chapter) = chapter {
                screen.play.title = Some(chapter.puzzle_title());
                self.outbox.save(screen.snapshot());
            }
        }
    }
}
