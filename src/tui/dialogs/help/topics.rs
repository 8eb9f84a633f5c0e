//! What each page of the sudoku's help says, and which commands it lists.

use crate::config::Command;
use crate::config::Command::*;

/// The sudoku's help has a page for each task. That of Guess is all on one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum HelpPage {
    #[default]
    Playing,
    Marking,
    Seeing,
    Moving,
    Learning,
    Program,
}

impl HelpPage {
    pub(crate) const ALL: [Self; 6] =
        [Self::Playing, Self::Marking, Self::Seeing, Self::Moving, Self::Learning, Self::Program];
}

pub(super) struct Topic {
    pub(super) name: &'static str,
    /// Above the keys and below them.
    pub(super) texts: [&'static str; 2],
    /// Of the four commands for the directions, the first stands for all.
    pub(super) commands: &'static [Command],
}

pub(super) fn topic(page: HelpPage) -> Topic {
    match page {
        HelpPage::Playing => PLAYING,
        HelpPage::Marking => MARKING,
        HelpPage::Seeing => SEEING,
        HelpPage::Moving => MOVING,
        HelpPage::Learning => LEARNING,
        HelpPage::Program => PROGRAM,
    }
}

const PLAYING: Topic = Topic {
    name: "Play",
    texts: [
        "Fill the grid so that no row, column or box has a value twice. Type 1-9 or A-P to \
         enter a value, and 0 to erase. In hints, r4c7 is row 4, column 7, and boxes count \
         from 1 in reading order.",
        "A new game can be a killer, a jigsaw, a diagonal or a windoku. Paste a puzzle to open it. \
         The other pages have tools for hard puzzles.",
    ],
    commands: &[
        Up, Erase, Undo, Redo, Restart, New, GiveUp, Hint, HintBack, Pencil, Verify, Pause, Accept,
        Close,
    ],
};

const MARKING: Topic = Topic {
    name: "Mark",
    texts: [
        "Centre marks are the values that you still allow in a cell; corner marks are notes. \
         Press a tool's key and then a value, or the key twice to keep the tool in hand.",
        "Alt with a digit is a corner mark, and a right click marks too. An entry only hides \
         marks. A hint passes over the removals that your centre marks have made.",
    ],
    commands: &[CentreMark, CornerMark, Strike, Value, Pencil, MarkAll],
};

const SEEING: Topic = Topic {
    name: "See",
    texts: [
        "After the key for a light, type its value. After that for a colour, type 1-4, or 0 \
         for none; a mark takes its value first. Marks, colours and erasing go to every \
         selected cell.",
        "Drag to select, and click with Ctrl to add a cell. Click a count under the pad to \
         light its value. Entries made after the checkpoint get a ?.",
    ],
    commands: &[
        Light, LightPairs, SelectUp, SelectCell, SelectAll, Colour, ColourMark, Checkpoint, GoBack,
        Close,
    ],
};

const MOVING: Topic = Topic {
    name: "Move",
    texts: [
        "To fill in one value at a time, light it and jump between its places. Name a cell \
         by its row and its column: 47 is r4c7.",
        "Enter goes to the next empty cell too.",
    ],
    commands: &[
        Up,
        BoxUp,
        RowStart,
        RowEnd,
        ColumnTop,
        ColumnBottom,
        NextEmpty,
        PreviousEmpty,
        NextPlace,
        PreviousPlace,
        GoTo,
    ],
};

const LEARNING: Topic = Topic {
    name: "Learn",
    texts: [
        "The course has a lesson on each technique that hints use, from singles to chains. A \
         lesson shows an example, and goes on to drills. Your game waits meanwhile.",
        "In a drill, make one entry or removal that follows from the technique. The key for a \
         hint helps in stages, giving up shows the answer, a new game is another drill, and \
         restarting reads the lesson again.",
    ],
    commands: &[Learn, WholePuzzle, Hint, GiveUp, New, Restart],
};

const PROGRAM: Topic = Topic {
    name: "Program",
    texts: [
        "Your game is saved as you play. Quit at any time, and come back to it.",
        "Each day has a sudoku and a secret: at their end, the key for copying gives your \
         result. A file or a paste of several puzzles stays on the shelf, as a collection.",
    ],
    commands: &[
        Switch, Shelf, Daily, Puzzles, Statistics, Settings, Copy, Help, Quit, PageUp, PageDown,
        Redraw, Suspend,
    ],
};
