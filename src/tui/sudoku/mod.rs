//! The sudoku screen: a game with its clock, its hint and what is known of its solution.
//!
//! | Module | Job |
//! |---|---|
//! | `editor` | the cursor, the tools and the moves, which a lesson uses too |
//! | `hinting` | walking through a hint, the list of steps, and the question why |
//! | `assessment` | the solution and the grade, and checking entries |
//! | `clock` | thinking time, pausing, and the celebration at the end |
//! | `lesson` | a lesson and its drills, which take the game's place for a while |
//! | `draw`, `layout` | share the screen between the `board` and the `sidebar` |
//! | `footer` | the keys on offer |

mod assessment;
pub(crate) mod board;
mod clock;
pub(crate) mod draw;
pub(crate) mod editor;
pub(crate) mod footer;
mod hinting;
pub(crate) mod layout;
pub(crate) mod lesson;
pub(crate) mod sidebar;

use std::sync::Arc;
use std::time::Duration;

use self::assessment::Assessment;
use self::clock::Phase;
use self::editor::{Controls, Edit, Editor};
pub(crate) use self::hinting::Hinting;
use crate::config::{Command, Settings};
use crate::formats::{LARGEST_LINKED_SIDE, Puzzle, link};
use crate::session;
use crate::session::{OpenHint, Play};
use crate::sudoku::{Cell, Game, Glossary, Page, Review};
use crate::tui::dialogs::confirm::Question;
use crate::tui::dialogs::help::Offer;
use crate::tui::input::Input;
use crate::tui::job::{Lane, Query, ReviewPurpose, SudokuFinding};
use crate::tui::outbox::{Effect, Outbox};
use crate::tui::request::Request;
use crate::tui::widgets::{Note, Tone};

/// The screen follows these itself, and the editor all others.
const OWN_COMMANDS: [Command; 8] = [
    Command::Hint,
    Command::HintBack,
    Command::Steps,
    Command::WhyNot,
    Command::Verify,
    Command::Pause,
    Command::Copy,
    Command::CopyLink,
];

#[derive(Debug)]
pub(crate) struct SudokuScreen {
    pub(crate) play: Play<Game>,
    pub(crate) controls: Controls,
    pub(crate) hint: Option<Hinting>,
    /// The terms that earlier hints have explained.
    glossary: Glossary,
    /// It comes a moment after the game is over.
    pub(crate) review: Option<Arc<Review>>,
    phase: Phase,
    assessment: Assessment,
    /// The clock as it was last saved.
    saved_clock: Duration,
}

impl SudokuScreen {
    /// Starts solving the puzzle, and cancels the jobs of the screen that this one replaces.
    pub(super) fn new(mut play: Play<Game>, outbox: &mut Outbox) -> Self {
        outbox.cancel(Lane::Hinting);
        let controls = Controls::new(&play.game, play.editor.take());
        play.editor = Some(controls.saved.clone());
        let screen = Self {
            controls,
            hint: None,
            glossary: Glossary::default(),
            review: None,
            phase: Phase::Playing,
            assessment: Assessment::start(&play.game, outbox),
            saved_clock: play.clock,
            play,
        };
        if screen.game().is_over() {
            screen.start_review(
                ReviewPurpose::Finish { id: screen.play.id, is_first: false },
                outbox,
            );
        }
        screen
    }

    pub(crate) fn game(&self) -> &Game {
        &self.play.game
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.controls.saved.cursor
    }

    /// A copy of the game, as it is saved.
    pub(super) fn snapshot(&mut self) -> Play<session::AnyGame> {
        self.play.editor = Some(self.controls.saved.clone());
        self.play.note_time();
        self.play.settle(session::AnyGame::Sudoku)
    }

    /// What the app must ask before this input can take effect.
    pub(super) fn question_before(&self, input: Input) -> Option<Question> {
        if self.is_paused() || self.game().is_over() {
            return None;
        }
        match input {
            Input::Command(Command::Accept)
                if self.controls.prompt.is_some() || self.controls.is_outlining(self.game()) =>
            {
                None
            }
            Input::Command(Command::Accept) if self.game().is_draft() => Some(Question::Lock),
            Input::Command(Command::GiveUp) if !self.game().is_draft() => Some(Question::GiveUp),
            _ => None,
        }
    }

    /// What the help lists first.
    pub(super) fn offers(&self) -> Vec<Offer> {
        if self.is_paused() {
            vec![(Command::Pause, "resume")]
        } else if self.controls.is_outlining(self.game()) {
            vec![(Command::Accept, "outline the selected cells")]
        } else if self.game().is_draft() {
            vec![(Command::Accept, "lock the clues, and play")]
        } else if let Some(Hinting::Listing { .. }) = self.hint {
            vec![(Command::Accept, "explain this step"), (Command::Close, "close the list")]
        } else if let Some(hinting) = &self.hint {
            let is_brief = hinting.page().is_some_and(Page::is_brief);
            vec![
                (Command::Hint, "go on with the hint"),
                (
                    Command::Accept,
                    if is_brief { "tell it in full" } else { "skip to the hint's last page" },
                ),
                (Command::Close, "close the hint"),
            ]
        } else if self.controls.has_something_to_close() {
            vec![(Command::Close, "drop the selection, the mode or the light")]
        } else {
            Vec::new()
        }
    }

    /// Whether `command` has a use just now.
    pub(super) fn can(&self, command: Command) -> bool {
        match command {
            _ if self.is_paused() => false,
            Command::HintBack => self.hint.is_some(),
            _ => editor::can(self.game(), command),
        }
    }

    pub(super) fn input(&mut self, input: Input, settings: &Settings, outbox: &mut Outbox) {
        if self.is_paused() {
            if let Input::Command(Command::Pause | Command::Close | Command::Accept) = input {
                self.phase = Phase::Playing;
            }
            return;
        }
        if self.answer_question(input, settings, outbox) {
            return;
        }
        let light_before = self.controls.saved.light;
        let mut reserved = OWN_COMMANDS.to_vec();
        if self.hint.is_some() {
            reserved.extend([Command::Accept, Command::Close]);
        }
        let mut editor = Editor::new(&mut self.play.game, &mut self.controls, settings);
        let command = editor.input(input, &reserved);
        if let Some(edit) = editor.finish() {
            self.after_edit(edit, settings, outbox);
        }
        match command {
            Some(Command::Hint) => self.advance_hint(settings, outbox),
            Some(Command::HintBack) => self.turn_hint_back(),
            Some(Command::Steps) => self.ask(Query::Steps, settings, outbox),
            Some(Command::WhyNot) if !self.game().is_over() => {
                self.close_hint(outbox);
                self.hint = Some(Hinting::AskingValue);
            }
            Some(Command::Accept) => self.unfold_or_skip(),
            Some(Command::Close) => self.close_hint(outbox),
            Some(Command::Verify) if self.game().is_over() => {
                self.start_review(ReviewPurpose::Dialog, outbox);
            }
            Some(Command::Verify) => self.verify(outbox),
            Some(Command::Pause) if !self.game().is_over() => self.phase = Phase::Paused,
            Some(Command::Copy) => outbox.push(Effect::Copy(self.game().puzzle().to_string())),
            Some(Command::CopyLink) => self.copy_link(outbox),
            _ => {}
        }
        // A change of light is saved at once. The cursor moves too often, and goes with the clock.
        if self.controls.saved.light != light_before {
            self.save(outbox);
        }
    }

    fn copy_link(&mut self, outbox: &mut Outbox) {
        if self.game().shape().side() > LARGEST_LINKED_SIDE {
            self.controls.note =
                Note::some(Tone::Plain, "SudokuPad has no board as large as this.");
            return;
        }
        let (title, author) = (self.play.title.clone(), self.play.author.clone());
        let puzzle = Puzzle { title, author, ..self.game().puzzle().clone().into() };
        outbox.push(Effect::Copy(link(&puzzle, self.solution())));
    }

    /// Takes the result of a job that this screen started.
    pub(super) fn take_finding(
        &mut self,
        mut finding: SudokuFinding,
        draws_links: bool,
        settings: &Settings,
        outbox: &mut Outbox,
    ) {
        if !draws_links {
            finding.unfold_chains();
        }
        match finding {
            SudokuFinding::Verdict(verdict) => self.take_verdict(verdict, outbox),
            SudokuFinding::Grade(grade) => self.take_grade(grade, outbox),
            SudokuFinding::Hint(hint) => self.take_hint(hint, settings, outbox),
            SudokuFinding::Steps(steps) => {
                self.show_answer(Hinting::Listing { steps, selected: 0 }, outbox);
            }
            SudokuFinding::Answer(hint) => {
                self.show_answer(Hinting::Shown(OpenHint { hint, pages_read: 1 }), outbox);
            }
        }
    }

    /// Every change to the board ends here, so that no move goes unsaved and no hint outlives the
    /// position that it was for.
    fn after_edit(&mut self, edit: Edit, settings: &Settings, outbox: &mut Outbox) {
        if settings.flag_mistakes
            && let Some(cell) = edit.entered_cell
        {
            self.flag_if_wrong(cell);
        }
        self.close_hint(outbox);
        if self.game().is_draft() {
            // Each clue makes it another puzzle.
            self.assessment = Assessment::start(self.game(), outbox);
        } else {
            self.play.begun = true;
        }
        let is_first = !self.play.has_ended_before();
        self.save(outbox);

        self.review = None;
        if self.game().is_over() {
            self.start_review(ReviewPurpose::Finish { id: self.play.id, is_first }, outbox);
            // For comparing this time with the player's others, and for the streak.
            outbox.store(Request::Statistics);
        }
        if self.game().is_solved() {
            self.phase = Phase::CELEBRATION_START;
        } else if let Phase::Celebrating { .. } = self.phase {
            self.phase = Phase::Playing;
        }
    }

    fn save(&mut self, outbox: &mut Outbox) {
        self.saved_clock = self.play.clock;
        outbox.save(self.snapshot());
    }
}
