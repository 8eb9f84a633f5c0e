//! Working on a board: the cursor, the selection, the tools, and the moves that they make.
//!
//! A game and a lesson's drill both use it. Each keeps its [`Controls`] beside its [`Game`], and
//! lends the two to an [`Editor`] for one input. The editor has no effects: it notes an [`Edit`],
//! which the game then saves and the drill judges.

mod combination;
mod cursor;
mod draft;
mod moves;
mod prompt;
mod tools;

use std::borrow::Cow;

use self::draft::BLANKS;
pub(crate) use self::prompt::Prompt;
use crate::config::{Command, Key, Settings};
use crate::session::{EditorState, Light, Tool};
use crate::sudoku::{Cell, Digit, Game, Move, Worksheet};
use crate::tui::input::{BoardInput, Input};
use crate::tui::widgets::{Note, Tone};

#[derive(Debug)]
pub(crate) struct Controls {
    /// The part that is saved with a game.
    pub(crate) saved: EditorState,
    pub(crate) tool: Tool,
    /// The tool that closing leads back to: the pen, except in a drill.
    usual_tool: Tool,
    pub(crate) prompt: Option<Prompt>,
    pub(crate) note: Option<Note>,
    /// The cells that the note is about.
    pub(crate) flagged: Vec<Cell>,
    /// Whether the player has gone beyond entering values. From then on the sidebar has the
    /// switch of modes, so that it does not vanish from under the mouse.
    pub(crate) uses_tools: bool,
    pub(crate) selecting: Selecting,
}

/// What moving the cursor does to the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selecting {
    /// It drops it.
    No,
    /// It keeps it, as cells are being picked one by one.
    ByPicking,
    /// It adds each cell that the cursor comes to.
    ByMoving,
}

/// A change to the board.
#[derive(Clone, Copy)]
pub(crate) struct Edit {
    /// The cell that got a value, if the change was an entry.
    pub(crate) entered_cell: Option<Cell>,
}

pub(crate) struct Editor<'a> {
    game: &'a mut Game,
    controls: &'a mut Controls,
    settings: &'a Settings,
    edit: Option<Edit>,
}

impl Controls {
    /// Without a `saved` state, the cursor starts on the first empty cell.
    pub(crate) fn new(game: &Game, saved: Option<EditorState>) -> Self {
        let cursor = game.board().empty_cells().next().unwrap_or_default();
        let mut controls = Self {
            saved: saved.unwrap_or(EditorState { cursor, ..EditorState::default() }),
            tool: Tool::Pen,
            usual_tool: Tool::Pen,
            prompt: None,
            note: None,
            flagged: Vec::new(),
            uses_tools: false,
            selecting: Selecting::No,
        };
        controls.note_use_of_tools(game);
        controls
    }

    /// Takes `tool` in hand, as the one that closing leads back to.
    pub(crate) fn hold(&mut self, tool: Tool) {
        (self.tool, self.usual_tool) = (tool, tool);
    }

    pub(crate) fn has_several_selected(&self) -> bool {
        self.saved.selection.len() > 1
    }

    pub(crate) fn drop_selection(&mut self) {
        self.saved.selection.clear();
        self.selecting = Selecting::No;
    }

    /// Whether accepting is about outlines now, rather than about locking the clues.
    pub(crate) fn is_outlining(&self, game: &Game) -> bool {
        game.outlines().is_some() && !self.saved.selection.is_empty() || game.missing_regions() > 0
    }

    pub(crate) fn has_something_to_close(&self) -> bool {
        self.prompt.is_some()
            || !self.saved.selection.is_empty()
            || self.tool != self.usual_tool
            || self.saved.light.is_some()
    }

    /// What `key` means on the board, if that comes before the command that it is `bound` to.
    pub(crate) fn own_meaning(
        &self,
        game: &Game,
        key: Key,
        bound: Option<Command>,
    ) -> Option<Input> {
        let symbol = match key {
            // Not with a small letter: a Mac sends Option with ← and → as Alt with `b` and `f`.
            Key::Alt(symbol) if !symbol.is_lowercase() => {
                let digit = value_of(game, symbol)?;
                return Some(Input::Board(BoardInput::Chord(Tool::Corner, digit)));
            }
            Key::Char(symbol) => symbol,
            _ => return None,
        };
        let is_value = value_of(game, symbol).is_some();
        let is_for_prompt = match self.prompt {
            // People write r4c7, 4,7 or 4-7, and none of those may make a move.
            Some(Prompt::Cell(_)) => "rcRC ".contains(symbol) || symbol.is_ascii_punctuation(),
            Some(_) => is_value,
            None => false,
        };
        // A key that the player has bound to something of use in a draft keeps that job.
        let is_idle = bound.is_none_or(|command| Input::Command(command).is_only_for_play());
        let is_blank = game.is_draft() && BLANKS.contains(&symbol) && is_idle;
        let is_taken = is_value && symbol.is_uppercase() || is_for_prompt || is_blank;
        is_taken.then_some(Input::Symbol(symbol))
    }

    fn note_use_of_tools(&mut self, game: &Game) {
        self.uses_tools = self.uses_tools
            || self.tool != Tool::Pen
            || !self.saved.selection.is_empty()
            || matches!(self.prompt, Some(Prompt::Value(_) | Prompt::MarkToColour))
            || game.has_checkpoint()
            || game.sheet().has_writing();
    }
}

impl<'a> Editor<'a> {
    pub(crate) fn new(
        game: &'a mut Game,
        controls: &'a mut Controls,
        settings: &'a Settings,
    ) -> Self {
        Self { game, controls, settings, edit: None }
    }

    /// Takes `input`. A command that is among `reserved` is handed back for the owner to follow,
    /// unless a prompt or a draft wants it.
    pub(crate) fn input(&mut self, input: Input, reserved: &[Command]) -> Option<Command> {
        self.controls.note = None;
        self.controls.flagged.clear();
        if self.answer_prompt(input) || self.outline_input(input) || !self.allows(input) {
            return None;
        }
        match input {
            Input::Command(command) if reserved.contains(&command) => return Some(command),
            Input::Command(command) => self.command(command),
            Input::Cell(cell) => self.go_to(cell),
            Input::Symbol(symbol) => self.type_symbol(symbol),
            Input::Board(input) => self.board_input(input),
            _ => {}
        }
        None
    }

    /// Ends the loan, and tells whether the board has changed.
    pub(crate) fn finish(self) -> Option<Edit> {
        self.controls.note_use_of_tools(self.game);
        self.edit
    }

    fn cursor(&self) -> Cell {
        self.controls.saved.cursor
    }

    /// Whether `input` makes sense at this stage. A draft has no marks yet, and a finished game
    /// shows none.
    fn allows(&mut self, input: Input) -> bool {
        if self.game.is_draft() && input.is_only_for_play() {
            // A hand that slips during a click meant nothing by it.
            if !matches!(input, Input::Board(BoardInput::DragTo(_))) {
                self.controls.note =
                    Note::some(Tone::Plain, "Lock the clues first, and then play.");
            }
            return false;
        }
        !(self.game.is_over() && input.is_solving_aid())
    }

    fn command(&mut self, command: Command) {
        if self.follow_motion(command) || self.extend_selection(command) {
            return;
        }
        match command {
            Command::GoTo => self.controls.prompt = Some(Prompt::Cell(String::new())),
            Command::SelectMode => self.toggle_selecting_by_moving(),
            Command::SelectCell => self.pick_cursor_cell(),
            Command::SelectAll => self.select_lit_places(),
            Command::Light => self.controls.prompt = Some(Prompt::Light),
            Command::LightPairs => self.toggle_light(Light::Pairs),

            Command::Pencil => self.toggle_pencil(),
            Command::NextMode => self.take_next_mode(),
            Command::ValueMode => self.controls.tool = Tool::Pen,
            Command::CornerMode => self.controls.tool = Tool::Corner,
            Command::CentreMode => self.controls.tool = Tool::Centre,
            Command::ColourMode => self.controls.tool = Tool::Colour,
            Command::StrikeCombination => self.ask_for_combination(),
            Command::Value => self.controls.prompt = Some(Prompt::Value(Tool::Pen)),
            Command::CentreMark => self.controls.prompt = Some(Prompt::Value(Tool::Centre)),
            Command::CornerMark => self.controls.prompt = Some(Prompt::Value(Tool::Corner)),
            Command::Strike => self.controls.prompt = Some(Prompt::Value(Tool::Strike)),
            Command::Colour => self.controls.prompt = Some(Prompt::Value(Tool::Colour)),
            Command::ColourMark => self.controls.prompt = Some(Prompt::MarkToColour),

            Command::Erase if self.game.is_draft() => self.erase_backwards(),
            Command::Erase => self.erase(self.controls.tool),
            Command::MarkAll => self.make_move(Move::MarkAll),
            Command::Checkpoint => self.toggle_checkpoint(),
            Command::GoBack => self.go_back_to_checkpoint(),
            Command::Restart => self.restart(),
            Command::GiveUp if !self.game.is_over() => self.make_move(Move::GiveUp),
            Command::Undo => self.retrace(Game::undo, "undo", Command::Redo),
            Command::Redo => self.retrace(Game::redo, "redo", Command::Undo),
            Command::Accept => self.command(Command::NextEmpty),
            Command::Close => self.close_topmost(),
            _ => {}
        }
    }

    fn board_input(&mut self, input: BoardInput) {
        match input {
            BoardInput::Pad(digit) => self.press_pad(digit),
            BoardInput::PadMark(digit) => self.use_tool(self.pencil(), digit),
            BoardInput::Chord(tool, digit) => self.use_tool(tool, digit),
            BoardInput::MarkAt(cell, pointed) => self.mark_at(cell, pointed),
            BoardInput::Combination(set) => self.strike_combination(set),
            BoardInput::Light(digit) => self.toggle_light(Light::Value(digit)),
            BoardInput::Colour(colour) => self.paint(colour),
            BoardInput::DragTo(cell) => self.drag_to(cell),
            BoardInput::AddCell(cell) => self.toggle_selected(cell),
        }
    }

    /// Drops the selection, else puts down the tool, else puts out the light.
    fn close_topmost(&mut self) {
        if !self.controls.saved.selection.is_empty() {
            self.controls.drop_selection();
        } else if self.controls.tool != self.controls.usual_tool {
            self.controls.tool = self.controls.usual_tool;
        } else {
            self.controls.saved.light = None;
        }
    }
}

/// Whether an editor has a use for `command` in `game`, as that stands.
pub(crate) fn can(game: &Game, command: Command) -> bool {
    use Command::{
        Erase, GoBack, SelectCell, SelectDown, SelectLeft, SelectMode, SelectRight, SelectUp,
        StrikeCombination,
    };
    let input = Input::Command(command);
    match command {
        SelectCell | SelectMode | SelectUp | SelectDown | SelectLeft | SelectRight
            if game.outlines().is_some() =>
        {
            true
        }
        _ if game.is_draft() => !input.is_only_for_play(),
        _ if game.is_over() => !input.is_only_for_play() && command != Erase,
        GoBack => game.has_checkpoint(),
        StrikeCombination => !game.board().cages().is_empty(),
        _ => true,
    }
}

/// The value that `symbol` stands for on the board of `game`.
pub(crate) fn value_of(game: &Game, symbol: char) -> Option<Digit> {
    Digit::from_symbol(symbol).filter(|&digit| game.shape().digits().contains(digit))
}

/// The worksheet as the player sees it: with automatic marks, if those are on.
pub(crate) fn seen_sheet<'a>(game: &'a Game, settings: &Settings) -> Cow<'a, Worksheet> {
    if settings.auto_marks {
        game.sheet_with_automatic_marks()
    } else {
        Cow::Borrowed(game.sheet())
    }
}
