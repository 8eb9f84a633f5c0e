//! The rows of the help: their order, the other words that find them, and the search itself.

use crate::config::Command::*;
use crate::config::{Command, Key, Keymap};
use crate::session::{GuessMode, Tool};
use crate::tui::input::Input;

/// A command that matters just now, and what it does here.
pub(crate) type Offer = (Command, &'static str);

/// The commands of each topic, the most wanted first, with the words that people may know them by.
const TOPICS: [(&str, &[(Command, &str)]); 6] = [
    (
        "Play",
        &[
            (Hint, "stuck clue explain solve"),
            (Steps, "hints list what else available moves"),
            (WhyNot, "hint rules out explain candidate"),
            (Undo, "back"),
            (Redo, ""),
            (Erase, "delete clear remove"),
            (Verify, "verify errors wrong review"),
            (Pause, "resume stop clock"),
            (CrossOut, "notes cross out marks"),
            (FillNotes, "notes notepad auto fill"),
            (Fix, "change correct mistake wrong"),
            (Reveal, "reveal mistake wrong"),
            (Insist, ""),
            (Yes, ""),
            (Instead, "another own guess"),
            (ShowSecret, "secret forgot"),
            (Scoring, "scoring correct exact"),
            (StillFit, "bar count remaining"),
            (HintBack, "back"),
            (Restart, "reset again clear"),
            (GiveUp, "solution answer reveal end resign"),
        ],
    ),
    (
        "Games",
        &[
            (
                New,
                "sudoku level size easy medium hard expert master difficulty killer jigsaw diagonal windoku variant type newspaper digits",
            ),
            (Daily, "today streak"),
            (Learn, "learn techniques tutorial drills chapters lessons"),
            (Practice, "drills practise due"),
            (Reviews, "replay history analysis games"),
            (Shelf, "saved continue resume load open"),
            (Puzzles, "list book file"),
            (Switch, "guess sudoku"),
            (Statistics, "stats times best scores records"),
            (
                Settings,
                "options theme dark light keys vi sudokupad keyboard layout mouse clock auto ascii large",
            ),
            (Copy, "share export clipboard"),
            (CopyLink, "share export clipboard browser web"),
        ],
    ),
    (
        "Mark",
        &[
            (Pencil, "notes marks candidates"),
            (MarkAll, "notes candidates pencil fill auto"),
            (ValueMode, "pen normal mode"),
            (CornerMode, "pencil notes snyder mode"),
            (CentreMode, "pencil notes candidates center mode"),
            (ColourMode, "color paint mode"),
            (NextMode, "tool"),
            (Value, ""),
            (CornerMark, ""),
            (CentreMark, "center"),
            (Strike, "remove eliminate candidate"),
            (StrikeCombination, "killer sum calculator"),
            (Colour, "color paint"),
            (ColourMark, "color candidate"),
        ],
    ),
    (
        "See",
        &[
            (Light, "light highlight digit number show"),
            (LightPairs, "highlight bivalue"),
            (SelectMode, "several"),
            (SelectCell, "select"),
            (SelectAll, ""),
            (SelectUp, ""),
            (SelectDown, ""),
            (SelectLeft, ""),
            (SelectRight, ""),
            (Checkpoint, "bookmark try"),
            (GoBack, "bookmark"),
        ],
    ),
    (
        "Move",
        &[
            (NextEmpty, "jump"),
            (PreviousEmpty, "jump"),
            (NextPlace, "jump"),
            (PreviousPlace, "jump"),
            (NextBox, "jump"),
            (PreviousBox, "jump"),
            (GoTo, "jump row column"),
            (Up, "arrows"),
            (Down, "arrows"),
            (Left, "arrows"),
            (Right, "arrows"),
            (BoxUp, "jump"),
            (BoxDown, "jump"),
            (BoxLeft, "jump"),
            (BoxRight, "jump"),
            (RowStart, ""),
            (RowEnd, ""),
            (ColumnTop, ""),
            (ColumnBottom, ""),
        ],
    ),
    ("Program", &[(Quit, "exit leave"), (Suspend, ""), (Redraw, "refresh")]),
];

/// Something that can be done.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(super) topic: &'static str,
    pub(crate) label: &'static str,
    synonyms: &'static str,
    pub(crate) input: Input,
    /// Whether it belongs to the other game, and so is listed only for those who look for it.
    is_elsewhere: bool,
}

impl Entry {
    /// The rules, what is offered `now`, the commands that `can` be given, and the ways to play Guess.
    pub(crate) fn all(now: &[Offer], can: impl Fn(Command) -> bool, is_guess: bool) -> Vec<Self> {
        let entry = |topic: &'static str, (command, label): Offer| Self {
            topic,
            label,
            synonyms: synonyms_of(command),
            input: Input::Command(command),
            is_elsewhere: is_guess && matches!(command, Learn | Practice | Reviews),
        };
        let mut entries: Vec<Self> = now.iter().map(|&offer| entry("Now", offer)).collect();
        entries.push(entry("Play", (Help, "the rules, and how to play")));
        for (topic, commands) in TOPICS {
            for &(command, _) in commands {
                if can(command) && now.iter().all(|&(offered, _)| offered != command) {
                    entries.push(entry(topic, (command, command.description().help)));
                }
                if command == New {
                    entries.extend(GuessMode::ALL.map(|mode| Self {
                        topic,
                        label: mode.name(),
                        synonyms: "new guess play",
                        input: Input::Mode(mode),
                        is_elsewhere: !is_guess,
                    }));
                }
            }
        }
        entries
    }

    /// The names of its keys. A mode without a key of its own is reached by its tool's key, twice.
    pub(super) fn keys(&self, keymap: &Keymap) -> Vec<String> {
        let Input::Command(command) = self.input else { return Vec::new() };
        let mut keys: Vec<String> = keymap.keys(command).map(Key::label).collect();
        if keys.is_empty()
            && let Some(tool) = Tool::MODES.into_iter().find(|tool| tool.mode() == Some(command))
        {
            keys.extend(keymap.keys(tool.command()).map(|key| format!("{key} twice")));
        }
        keys
    }
}

fn synonyms_of(wanted: Command) -> &'static str {
    let mut rows = TOPICS.iter().flat_map(|&(_, commands)| commands);
    rows.find(|&&(command, _)| command == wanted).map_or("", |&(_, synonyms)| synonyms)
}

/// The entries in which each word of `query` starts a word. Those whose own label does come first,
/// then those that go by a synonym or a key, and last those of the other game.
pub(super) fn matching<'a>(entries: &'a [Entry], query: &str, keymap: &Keymap) -> Vec<&'a Entry> {
    let query = query.to_lowercase();
    let has_all = |text: &str| {
        let text = text.to_lowercase();
        query.split_whitespace().all(|sought| text.split(' ').any(|word| word.starts_with(sought)))
    };
    let is_found = |entry: &&Entry| {
        let Entry { topic, label, synonyms, .. } = entry;
        let keys = entry.keys(keymap).join(" ");
        let is_listed = !entry.is_elsewhere || !query.trim().is_empty();
        is_listed && has_all(&format!("{label} {synonyms} {topic} {keys}"))
    };
    let mut found: Vec<&Entry> = entries.iter().filter(is_found).collect();
    found.sort_by_key(|entry| (entry.is_elsewhere, !has_all(entry.label)));
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_a_topic_unless_a_screen_offers_it_when_it_applies() {
        let offered_by_screens = [Accept, Close, PageUp, PageDown, WholePuzzle];
        let entries = Entry::all(&[], |_| true, false);
        for &command in Command::ALL {
            let count = entries.iter().filter(|row| row.input == Input::Command(command)).count();
            assert_eq!(count, usize::from(!offered_by_screens.contains(&command)), "{command:?}");
        }
    }
}
