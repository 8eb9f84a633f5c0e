//! The sudoku screen: a game, with the cursor and whatever is being said about it.
//!
//! This file holds the state, and says which input does what. The rules are in [`Game`].
//!
//! | Module | Job |
//! |---|---|
//! | `moving` | the cursor and its jumps |
//! | `selecting` | several cells at once |
//! | `tools` | what a value's key does: enter, mark, strike or colour |
//! | `prompt` | the keys that wait for another, such as `.` for a mark |
//! | `lighting` | the value that is held lit |
//! | `editing` | making moves, undo and redo |
//! | `drafting`, `outlining` | typing in a puzzle's clues, and its cages or regions |
//! | `hinting` | walking through a hint |
//! | `assessment` | the solution and the grade, and checking entries |
//! | `clock` | thinking time, pausing, and the celebration at the end |

mod assessment;
pub(crate) mod board;
mod clock;
mod drafting;
pub(crate) mod draw;
mod editing;
pub(crate) mod footer;
mod hinting;
mod layout;
pub(crate) mod lesson;
mod lighting;
mod moving;
mod outlining;
mod prompt;
mod selecting;
mod sidebar;
mod tools;

use std::borrow::Cow;
use std::time::Duration;

use self::assessment::Assessment;
use self::clock::Phase;
pub(crate) use self::hinting::Hinting;
pub(crate) use self::prompt::Prompt;
use crate::config::{Command, Settings};
use crate::session;
use crate::session::{EditorState, Light, Play, Tool};
use crate::sudoku::{Cell, Game, Lesson, Move, Worksheet};
use crate::tui::app::Effect;
use crate::tui::app::dialog::confirm::Question;
use crate::tui::app::job::{Finding, Lane};
use crate::tui::app::outbox::Outbox;
use crate::tui::input::{BoardInput, Input};
use crate::tui::widgets::{Note, Tone};

#[derive(Debug)]
pub(crate) struct SudokuScreen {
    pub(crate) play: Play<Game>,
    /// As it is now. `play` has it as it was last saved.
    pub(crate) desk: EditorState,
    pub(crate) tool: Tool,
    /// The tool that closing leads back to: the pen, except in a drill.
    pub(super) usual_tool: Tool,
    pub(crate) prompt: Option<Prompt>,
    pub(crate) note: Option<Note>,
    /// The cells that the note is about.
    pub(crate) flagged: Vec<Cell>,
    pub(crate) hint: Option<Hinting>,
    /// The lessons behind the hints that were given since the game was opened.
    pub(super) hinted: Vec<Lesson>,
    pub(crate) uses_tools: bool,
    /// Whether cells are being picked one by one, so that moving keeps the selection.
    is_picking: bool,
    phase: Phase,
    assessment: Assessment,
    /// The clock as it was last saved.
    saved_clock: Duration,
}

impl SudokuScreen {
    /// Starts solving the puzzle, and cancels the jobs of the screen that this one replaces.
    pub(super) fn new(mut play: Play<Game>, outbox: &mut Outbox) -> Self {
        outbox.cancel(Lane::Hinting);
        let cursor = play.game.board().empty_cells().next().unwrap_or_default();
        let desk =
            play.editor.get_or_insert(EditorState { cursor, ..EditorState::default() }).clone();
        let mut screen = Self {
            desk,
            tool: Tool::Pen,
            usual_tool: Tool::Pen,
            prompt: None,
            note: None,
            flagged: Vec::new(),
            hint: None,
            hinted: Vec::new(),
            uses_tools: false,
            is_picking: false,
            phase: Phase::Playing,
            assessment: Assessment::start(&play.game, outbox),
            saved_clock: play.clock,
            play,
        };
        screen.note_use_of_tools();
        screen
    }

    pub(crate) fn game(&self) -> &Game {
        &self.play.game
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.desk.cursor
    }

    /// The worksheet as the player sees it: with automatic marks, if those are on.
    pub(crate) fn sheet(&self, settings: &Settings) -> Cow<'_, Worksheet> {
        if settings.auto_marks {
            self.game().sheet_with_automatic_marks()
        } else {
            Cow::Borrowed(self.game().sheet())
        }
    }

    /// A copy of the game, as it is saved.
    pub(super) fn snapshot(&mut self) -> Play<session::AnyGame> {
        self.play.editor = Some(self.desk.clone());
        self.play.settle(session::AnyGame::Sudoku)
    }

    /// What the app must ask before this input can take effect.
    pub(super) fn question_before(&self, input: Input) -> Option<Question> {
        if self.is_paused() || self.game().is_over() {
            return None;
        }
        match input {
            Input::Command(Command::Accept) if self.prompt.is_some() || self.is_outlining() => None,
            Input::Command(Command::Accept) if self.game().is_draft() => Some(Question::Lock),
            Input::Command(Command::GiveUp) if !self.game().is_draft() => Some(Question::GiveUp),
            _ => None,
        }
    }

    pub(super) fn input(&mut self, input: Input, settings: &Settings, outbox: &mut Outbox) {
        if self.is_paused() {
            if let Input::Command(Command::Pause | Command::Close | Command::Accept) = input {
                self.phase = Phase::Playing;
            }
            return;
        }
        self.note = None;
        self.flagged.clear();
        let light_before = self.desk.light;

        let is_answered = self.answer_prompt(input, settings, outbox)
            || self.outline_input(input, settings, outbox);
        if !is_answered && self.allows(input) {
            match input {
                Input::Command(command) => self.command(command, settings, outbox),
                Input::Cell(cell) => self.go_to(cell),
                Input::Symbol(symbol) => self.type_symbol(symbol, settings, outbox),
                Input::Board(input) => self.board_input(input, settings, outbox),
                _ => {}
            }
        }
        self.note_use_of_tools();
        // A change of light is saved at once. The cursor moves too often, and goes with the clock.
        if self.desk.light != light_before {
            self.save(outbox);
        }
    }

    /// Takes the result of a job that this screen started.
    pub(super) fn take_finding(
        &mut self,
        finding: Finding,
        settings: &Settings,
        outbox: &mut Outbox,
    ) {
        match finding {
            Finding::Verdict(verdict) => self.take_verdict(verdict, outbox),
            Finding::Grade(grade) => self.take_grade(grade, outbox),
            Finding::Hint(hint) => self.take_hint(hint, settings, outbox),
        }
    }

    /// Whether `input` makes sense at this stage. A draft has no marks yet, and a finished game
    /// shows none.
    fn allows(&mut self, input: Input) -> bool {
        if self.game().is_draft() && input.is_only_for_play() {
            // A hand that slips during a click meant nothing by it.
            if !matches!(input, Input::Board(BoardInput::DragTo(_))) {
                self.note = Note::some(Tone::Plain, "Lock the clues first, and then play.");
            }
            return false;
        }
        !(self.game().is_over() && input.is_solving_aid())
    }

    fn command(&mut self, command: Command, settings: &Settings, outbox: &mut Outbox) {
        if self.follow_motion(command, settings) || self.extend_selection(command) {
            return;
        }
        let is_on = !self.game().is_over();
        match command {
            Command::GoTo => self.prompt = Some(Prompt::Cell(String::new())),
            Command::SelectCell => self.pick_cursor_cell(),
            Command::SelectAll => self.select_lit_places(settings),
            Command::Light => self.prompt = Some(Prompt::Light),
            Command::LightPairs => self.toggle_light(Light::Pairs, settings),

            Command::Pencil => self.toggle_pencil(),
            Command::Value => self.prompt = Some(Prompt::Value(Tool::Pen)),
            Command::CentreMark => self.prompt = Some(Prompt::Value(Tool::Centre)),
            Command::CornerMark => self.prompt = Some(Prompt::Value(Tool::Corner)),
            Command::Strike => self.prompt = Some(Prompt::Value(Tool::Strike)),
            Command::Colour => self.prompt = Some(Prompt::Value(Tool::Colour)),
            Command::ColourMark => self.prompt = Some(Prompt::MarkToColour),

            Command::Erase if self.game().is_draft() => self.erase_backwards(settings, outbox),
            Command::Erase => self.erase(self.tool, settings, outbox),
            Command::MarkAll => self.make_move(Move::MarkAll, settings, outbox),
            Command::Checkpoint => self.toggle_checkpoint(settings, outbox),
            Command::GoBack => self.go_back_to_checkpoint(settings, outbox),
            Command::Restart => self.restart(settings, outbox),
            Command::GiveUp if is_on => self.make_move(Move::GiveUp, settings, outbox),
            Command::Undo => self.retrace(Game::undo, "undo", Command::Redo, settings, outbox),
            Command::Redo => self.retrace(Game::redo, "redo", Command::Undo, settings, outbox),

            Command::Hint => self.advance_hint(settings, outbox),
            Command::HintBack => self.turn_hint_back(),
            Command::Accept if self.hint.is_some() => self.skip_to_last_page(),
            Command::Accept => self.command(Command::NextEmpty, settings, outbox),
            Command::Close => self.close_topmost(outbox),
            Command::Verify => self.verify(outbox),

            Command::Pause if is_on => self.phase = Phase::Paused,
            Command::Copy => outbox.push(Effect::Copy(self.game().puzzle().to_string())),
            _ => {}
        }
    }

    fn board_input(&mut self, input: BoardInput, settings: &Settings, outbox: &mut Outbox) {
        match input {
            BoardInput::Pad(digit) => self.press_pad(digit, settings, outbox),
            BoardInput::PadMark(digit) => self.use_tool(self.pencil(), digit, settings, outbox),
            BoardInput::Chord(tool, digit) => self.use_tool(tool, digit, settings, outbox),
            BoardInput::MarkAt(cell, pointed) => self.mark_at(cell, pointed, settings, outbox),
            BoardInput::Tool(tool) => self.toggle_tool(tool),
            BoardInput::Light(digit) => self.toggle_light(Light::Value(digit), settings),
            BoardInput::Colour(colour) => self.paint(colour, settings, outbox),
            BoardInput::DragTo(cell) => self.drag_to(cell),
            BoardInput::AddCell(cell) => self.toggle_selected(cell),
        }
    }

    pub(super) fn has_something_to_close(&self) -> bool {
        self.prompt.is_some()
            || !self.desk.selection.is_empty()
            || self.tool != self.usual_tool
            || self.desk.light.is_some()
    }

    /// Closes the hint, else drops the selection, else puts down the tool, else puts out the light.
    fn close_topmost(&mut self, outbox: &mut Outbox) {
        if self.hint.is_some() {
            self.close_hint(outbox);
        } else if !self.desk.selection.is_empty() {
            self.drop_selection();
        } else if self.tool != self.usual_tool {
            self.tool = self.usual_tool;
        } else {
            self.desk.light = None;
        }
    }

    /// Whether the game has an outcome, even if the move that ended it was undone since.
    fn has_ended_before(&self) -> bool {
        self.play.outcome.is_some()
    }

    fn save(&mut self, outbox: &mut Outbox) {
        self.saved_clock = self.play.clock;
        outbox.save(self.snapshot());
    }
}
