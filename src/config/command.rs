//! The one table of commands behind the key bindings, the footer, the help and the manual.
//!
//! A new command needs a row here, and an arm in the `match` of the screen that acts on it.

use super::Key::{self, Backspace, Char, Ctrl, Delete, Enter, Esc, Function, Tab};

/// Where a command applies. The two games may use one key for different things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Everywhere,
    Sudoku,
    Guess,
}

impl Scope {
    /// Whether there is a screen on which both apply.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        self == other || self == Self::Everywhere || other == Self::Everywhere
    }
}

/// What happens when the player binds a command's default key to another command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyPriority {
    /// The binding is refused, since the game is hard to play without this command.
    Firm,
    /// The player's binding wins, without a word. Every new command must be so, because a settings
    /// file may have given its key away already.
    Overridable,
}

/// One row of the table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Description {
    /// What the settings file calls the command.
    pub(crate) name: &'static str,
    pub(crate) scope: Scope,
    pub(crate) priority: KeyPriority,
    pub(crate) default_keys: &'static [Key],
    /// A word for the footer.
    pub(crate) label: &'static str,
    /// A phrase for the help.
    pub(crate) help: &'static str,
}

/// Declares the enum and its table together, so that no command can lack a row.
macro_rules! commands {
    ($(
        $command:ident: $name:literal, $scope:ident, $priority:ident, $keys:expr, $label:literal, $help:literal;
    )*) => {
        /// Something that a key, or a click on its label, asks for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Command {
            $($command,)*
        }

        impl Command {
            pub(crate) const ALL: &[Self] = &[$(Self::$command,)*];

            pub(crate) const fn description(self) -> Description {
                match self {
                    $(Self::$command => Description {
                        name: $name,
                        scope: Scope::$scope,
                        priority: KeyPriority::$priority,
                        default_keys: &$keys,
                        label: $label,
                        help: $help,
                    },)*
                }
            }
        }
    };
}

commands! {
    // Command: name in the settings, scope, priority, default keys, footer's label, help's text;
    Up: "up", Everywhere, Firm, [Key::Up], "move", "move up";
    Down: "down", Everywhere, Firm, [Key::Down], "move", "move down";
    Left: "left", Everywhere, Firm, [Key::Left], "move", "move left";
    Right: "right", Everywhere, Firm, [Key::Right], "move", "move right";
    Accept: "accept", Everywhere, Firm, [Enter], "accept", "accept";
    Erase: "erase", Everywhere, Firm, [Backspace, Delete], "erase", "erase";
    Hint: "hint", Everywhere, Firm, [Char('h')], "hint", "a hint; again for more";
    Undo: "undo", Everywhere, Firm, [Char('u')], "undo", "undo";
    Redo: "redo", Everywhere, Firm, [Ctrl('r')], "redo", "redo";
    Restart: "restart", Everywhere, Firm, [Char('r')], "restart", "restart this game";
    New: "new", Everywhere, Firm, [Char('n')], "new", "new game";
    GiveUp: "give_up", Everywhere, Firm, [Char('x')], "give up", "give up this game";
    Switch: "switch", Everywhere, Firm, [Tab], "switch", "switch to the other game";
    Shelf: "shelf", Everywhere, Firm, [Char('t')], "shelf", "the shelf of unfinished games";
    Daily: "daily", Everywhere, Overridable, [Ctrl('d')], "calendar", "the daily calendar";
    Statistics: "statistics", Everywhere, Firm, [Char('s')], "statistics", "statistics";
    Settings: "settings", Everywhere, Overridable, [Ctrl('o')], "settings", "settings";
    Help: "help", Everywhere, Firm, [Char('?'), Function(1)], "help", "help; again for the rules";
    PageUp: "page_up", Everywhere, Firm, [Key::PageUp], "back", "scroll text up";
    PageDown: "page_down", Everywhere, Firm, [Key::PageDown], "more", "scroll text down";
    Close: "close", Everywhere, Firm, [Esc], "close", "close a dialog or hint";
    Redraw: "redraw", Everywhere, Firm, [Ctrl('l')], "redraw", "redraw the screen";
    Suspend: "suspend", Everywhere, Firm, [Ctrl('z')], "suspend", "suspend to the shell";
    Quit: "quit", Everywhere, Firm, [Char('q'), Ctrl('c')], "quit", "quit";

    Pencil: "pencil", Sudoku, Firm, [Char(' ')], "pencil", "pencil mode on or off";
    HintBack: "hint_back", Sudoku, Firm, [Char('<')], "back", "a hint's previous step";
    Steps: "steps", Sudoku, Overridable, [Ctrl('e')], "steps", "every step that can be taken now";
    WhyNot: "why_not", Sudoku, Overridable, [Ctrl('w')], "why", "why not this value here?";
    MarkAll: "mark_all", Sudoku, Firm, [Char('w')], "all marks", "write in all marks";
    Verify: "verify", Sudoku, Firm, [Char('v')], "verify", "check for mistakes";
    Copy: "copy", Sudoku, Firm, [Char('y')], "copy", "copy the puzzle";
    CopyLink: "copy_link", Sudoku, Overridable, [Ctrl('k')], "link", "copy a SudokuPad link";
    Pause: "pause", Sudoku, Firm, [Char('z')], "pause", "pause";
    Puzzles: "puzzles", Sudoku, Overridable, [Ctrl('p')], "puzzles", "this puzzle's collection";
    Learn: "learn", Sudoku, Overridable, [Char('!'), Function(3)], "learn", "the course, or a hint's lesson";
    Practice: "practice", Everywhere, Overridable, [Ctrl('t')], "practice", "today's practice";
    Reviews: "reviews", Everywhere, Overridable, [Ctrl('f')], "reviews", "review a finished sudoku";
    WholePuzzle: "whole_puzzle", Sudoku, Overridable, [Char('>')], "puzzle", "a puzzle that needs this lesson";

    NextMode: "next_mode", Sudoku, Overridable, [Char('|')], "next mode", "value, corner, centre, colour: the next";
    ValueMode: "value_mode", Sudoku, Overridable, [], "value", "let digits enter values";
    CornerMode: "corner_mode", Sudoku, Overridable, [], "corner", "let digits write corner marks";
    CentreMode: "centre_mode", Sudoku, Overridable, [], "centre", "let digits write centre marks";
    ColourMode: "colour_mode", Sudoku, Overridable, [], "colour", "let digits colour cells";
    Value: "value", Sudoku, Overridable, [Char('=')], "value", "enter one value";
    CentreMark: "centre_mark", Sudoku, Overridable, [Char('.')], "centre", "one centre mark";
    CornerMark: "corner_mark", Sudoku, Overridable, [Char('\'')], "corner", "one corner mark";
    Strike: "strike", Sudoku, Overridable, [Char('-')], "strike", "strike one mark";
    StrikeCombination: "strike_combination", Sudoku, Overridable, [Char('*')], "strike", "strike a combination of this cage";
    Colour: "colour", Sudoku, Overridable, [Char('#')], "colour", "colour the cell";
    ColourMark: "colour_mark", Sudoku, Overridable, [Char('@')], "on mark", "colour a mark";
    Light: "light", Sudoku, Overridable, [Char('/')], "light", "hold a value lit";
    LightPairs: "light_pairs", Sudoku, Overridable, [Char('"')], "pairs", "light the pairs";
    Checkpoint: "checkpoint", Sudoku, Overridable, [Char('('), Function(5)], "checkpoint", "set a checkpoint";
    GoBack: "go_back", Sudoku, Overridable, [Char(')'), Function(9)], "back", "go back to the checkpoint";
    SelectMode: "select_mode", Sudoku, Overridable, [Char('\\')], "select", "select cells by moving over them";
    SelectUp: "select_up", Sudoku, Overridable, [Key::ShiftUp], "select", "select upwards";
    SelectDown: "select_down", Sudoku, Overridable, [Key::ShiftDown], "select", "select downwards";
    SelectLeft: "select_left", Sudoku, Overridable, [Key::ShiftLeft], "select", "select leftwards";
    SelectRight: "select_right", Sudoku, Overridable, [Key::ShiftRight], "select", "select rightwards";
    SelectCell: "select_cell", Sudoku, Overridable, [Char('+')], "pick", "pick this cell too";
    SelectAll: "select_all", Sudoku, Overridable, [Ctrl('a')], "select", "select the lit places, or all cells";
    NextBox: "next_box", Sudoku, Overridable, [Char('}')], "next box", "the next box";
    PreviousBox: "previous_box", Sudoku, Overridable, [Char('{')], "back", "the previous box";
    BoxUp: "box_up", Sudoku, Overridable, [Key::CtrlUp], "box", "a box up";
    BoxDown: "box_down", Sudoku, Overridable, [Key::CtrlDown], "box", "a box down";
    BoxLeft: "box_left", Sudoku, Overridable, [Key::CtrlLeft], "box", "a box left";
    BoxRight: "box_right", Sudoku, Overridable, [Key::CtrlRight], "box", "a box right";
    NextEmpty: "next_empty", Sudoku, Overridable, [Char(']')], "next empty", "the next empty cell";
    PreviousEmpty: "previous_empty", Sudoku, Overridable, [Char('[')], "back", "the previous empty cell";
    NextPlace: "next_place", Sudoku, Overridable, [Char(';')], "next place", "the next lit place";
    PreviousPlace: "previous_place", Sudoku, Overridable, [Char(',')], "back", "the previous lit place";
    RowStart: "row_start", Sudoku, Overridable, [Key::Home], "start", "the row's start";
    RowEnd: "row_end", Sudoku, Overridable, [Key::End], "end", "the row's end";
    ColumnTop: "column_top", Sudoku, Overridable, [Key::CtrlHome], "top", "the column's top";
    ColumnBottom: "column_bottom", Sudoku, Overridable, [Key::CtrlEnd], "bottom", "the column's bottom";
    GoTo: "go_to", Sudoku, Overridable, [Char(':')], "go to", "go to a named cell";

    Fix: "fix", Guess, Firm, [Char('w')], "fix", "fix an earlier answer";
    Reveal: "reveal", Guess, Firm, [Char('v')], "reveal", "type your number, to find a slip";
    Insist: "insist", Guess, Firm, [Char('!')], "insist", "insist on an answer";
    CrossOut: "cross_out", Guess, Firm, [Char(' ')], "notes", "open or leave your notepad";
    FillNotes: "fill_notes", Guess, Overridable, [Char('a')], "fill in", "note all that one answer proves";
    Yes: "yes", Guess, Overridable, [Char('y')], "yes", "yes, that is my number";
    Instead: "instead", Guess, Overridable, [Char('i')], "instead", "say what you played instead";
    ShowSecret: "show_secret", Guess, Overridable, [Char('m')], "my number", "show your typed number";
    Scoring: "scoring", Guess, Overridable, [Char('b')], "scoring", "bulls and cows, or not";
    StillFit: "still_fit", Guess, Overridable, [Char('f')], "still fit", "hide or show how many still fit";
}
