//! Going into the course and out of it, and doing what a lesson asks for.

use super::{App, Job};
use crate::session::{Practice, Suggestion, Tab};
use crate::sudoku::{Board, Lesson};
use crate::tui::dialogs::course::CourseList;
use crate::tui::input::Input;
use crate::tui::job::Lane;
use crate::tui::request::Request;
use crate::tui::sudoku::lesson::{LessonAction, LessonScreen};
use crate::tui::widgets::{Note, Tone};

impl App {
    /// The lesson that has the sudoku screen, while that screen is chosen.
    pub(crate) fn open_lesson(&self) -> Option<&LessonScreen> {
        if self.tab == Tab::Sudoku { self.lesson.as_ref() } else { None }
    }

    /// What to practise next, once the sudoku on screen is over.
    pub(crate) fn suggestion(&self) -> Option<Suggestion> {
        let screen = self.sudoku.as_ref().filter(|screen| screen.game().is_over())?;
        let needed =
            screen.grade()?.techniques().filter_map(|(technique, _)| Lesson::of(technique));
        let hardest = needed.max();
        if screen.game().is_given_up() && screen.hinted.is_empty() {
            return hardest.map(Suggestion::Learn);
        }
        self.progress.suggestion(&screen.hinted, hardest)
    }

    /// The key for learning: the lesson that the screen speaks of, or else the whole course.
    pub(super) fn learn(&mut self) {
        let screen = self.sudoku.as_ref().filter(|screen| !screen.is_paused());
        let spoken_of = screen.and_then(|screen| screen.hint_lesson());
        match spoken_of.or(self.suggestion().map(Suggestion::lesson)) {
            Some(lesson) if self.lesson.is_none() => self.start_lesson(lesson, false),
            _ => self.open_course(),
        }
    }

    pub(super) fn open_course(&mut self) {
        let selected = self.lesson.as_ref().map(|open| open.lesson).or(self.progress.bookmark());
        self.close_lesson();
        self.tab = Tab::Sudoku;
        self.outbox.store(Request::Progress);
        self.open(CourseList::at(selected));
    }

    pub(super) fn start_lesson(&mut self, lesson: Lesson, is_from_course: bool) {
        self.close_lesson();
        self.tab = Tab::Sudoku;
        self.lesson = LessonScreen::new(lesson, is_from_course);
    }

    pub(super) fn close_lesson(&mut self) {
        self.outbox.cancel(Lane::Learning);
        self.lesson = None;
    }

    pub(super) fn lesson_input(&mut self, input: Input) {
        let Some(screen) = &mut self.lesson else { return };
        let (lesson, is_from_course) = (screen.lesson, screen.is_from_course);
        match screen.input(input, &self.settings) {
            LessonAction::Nothing => {}
            LessonAction::Record(practice) => self.practise(lesson, practice),
            LessonAction::Drill(practice) => {
                if let Some(practice) = practice {
                    self.practise(lesson, practice);
                }
                self.await_in_lesson(Job::Drill);
            }
            LessonAction::GoOn => match self.lesson_to_go_on_to() {
                Some(next) => self.start_lesson(next, true),
                None => self.await_in_lesson(Job::Drill),
            },
            LessonAction::WholePuzzle => self.await_in_lesson(Job::PuzzleFor),
            LessonAction::ReadAgain => self.start_lesson(lesson, is_from_course),
            LessonAction::Leave if is_from_course => self.open_course(),
            LessonAction::Leave => self.close_lesson(),
        }
    }

    /// The lesson after the open one, once that is learnt. A visit from a game stays with its own.
    pub(crate) fn lesson_to_go_on_to(&self) -> Option<Lesson> {
        let open = self.lesson.as_ref()?;
        let is_done = open.is_from_course && self.progress.standing(open.lesson).is_learnt();
        if is_done { open.lesson.next() } else { None }
    }

    fn await_in_lesson(&mut self, job: fn(Lesson, u64) -> Job) {
        if let Some(screen) = &mut self.lesson {
            self.outbox.run(job(screen.lesson, self.dealer.next_seed()));
            screen.wait();
        }
    }

    pub(super) fn practise(&mut self, lesson: Lesson, practice: Practice) {
        self.progress.add(lesson, practice);
        self.outbox.store(Request::Practise(lesson, practice));
    }

    /// Leaves the lesson for a puzzle that needs its technique.
    pub(super) fn start_puzzle_for(&mut self, lesson: Lesson, puzzle: Board) {
        self.close_lesson();
        self.start_generated(puzzle, lesson.level());
        if let Some(screen) = &mut self.sudoku {
            let of_shelf = screen.controls.note.take().map(|note| note.text).unwrap_or_default();
            screen.controls.note =
                Note::some(Tone::Plain, format!("This puzzle calls for: {lesson}. {of_shelf}"));
        }
    }
}
