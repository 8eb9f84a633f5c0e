//! The part of the screen on which the player guesses the program's number.
//!
//! Keys edit a [`GuessDraft`] until Enter hands it to the game. In a second mode, digits are marked on a
//! row of the notepad instead.

mod draft;
pub(super) mod draw;

use self::draft::GuessDraft;
use super::{FollowUp, typed_digit};
use crate::config::Command;
use crate::guess::{Mark, PlayerGame, Prospect, Rules};
use crate::tui::input::Input;
use crate::tui::widgets::{Note, Tone};

/// A row of the notepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoteRow {
    Place(usize),
    In,
    Out,
}

impl NoteRow {
    /// From top to bottom.
    pub(crate) fn all(rules: Rules) -> Vec<Self> {
        (0..rules.length().get()).map(Self::Place).chain([Self::In, Self::Out]).collect()
    }

    pub(crate) fn mark(self, digit: u8) -> Mark {
        match self {
            Self::Place(place) => Mark::At { place, digit },
            Self::In => Mark::In(digit),
            Self::Out => Mark::Out(digit),
        }
    }

    /// The row `step` below this one, wrapping at the ends.
    fn moved(self, step: isize, rules: Rules) -> Self {
        let rows = Self::all(rules);
        let index = rows.iter().position(|&row| row == self).unwrap_or_default();
        rows[(index + rows.len()).saturating_add_signed(step) % rows.len()]
    }
}

#[derive(Debug)]
pub(crate) struct Guessing {
    pub(crate) draft: GuessDraft,
    /// While there is one, typed digits are marked on it instead of going into the draft.
    pub(crate) note_row: Option<NoteRow>,
    pub(crate) note: Option<Note>,
    /// Whether the last input typed a digit into the draft.
    pub(super) is_after_digit: bool,
    /// Whether this turn has had its first hint.
    has_facts: bool,
    /// Whether the player has just been told that the draft repeats an earlier guess.
    is_questioned: bool,
    /// Whether the draft has just been refused. It can be mended, and a digit starts it afresh.
    is_refused: bool,
}

impl Guessing {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            draft: GuessDraft::blank(rules),
            note_row: None,
            note: None,
            is_after_digit: false,
            has_facts: false,
            is_questioned: false,
            is_refused: false,
        }
    }

    /// Clears what belonged to the last turn.
    pub(super) fn start_turn(&mut self, rules: Rules) {
        *self = Self { note_row: self.note_row, ..Self::new(rules) };
    }

    pub(super) fn input(&mut self, game: &mut PlayerGame, input: Input) -> FollowUp {
        let rules = game.setup().rules;
        self.is_after_digit = typed_digit(input).is_some() && self.note_row.is_none();
        // A warning goes at the next key, but a hint stays in view while the player types.
        let is_warning = self.note.as_ref().is_some_and(|note| note.tone == Tone::Warning);
        if is_warning || input == Input::Command(Command::Close) {
            self.note = None;
        }
        let was_questioned = std::mem::take(&mut self.is_questioned);
        let was_refused = std::mem::take(&mut self.is_refused);
        match input {
            Input::Command(Command::Accept) if was_questioned => return self.submit(game),
            Input::Symbol(_) | Input::Command(Command::Close) if was_questioned || was_refused => {
                self.draft = GuessDraft::blank(rules);
            }
            _ => {}
        }
        match (input, typed_digit(input), self.note_row) {
            (Input::Command(Command::Hint), ..) => return self.hint(game),
            (Input::Command(Command::FillNotes), ..) => return self.fill_notes(game),
            (Input::Command(command), _, Some(row)) => self.note_command(command, row, rules),
            (Input::Command(command), _, None) => return self.draft_command(game, command),
            (Input::Mark(mark), ..) => return mark_on(game, mark),
            (Input::Pick { row, value }, ..) => self.draft.pick(row, value),
            (_, Some(digit), Some(row)) => return mark_on(game, row.mark(digit)),
            (_, Some(digit), None) => self.draft.type_digit(digit),
            _ => {}
        }
        FollowUp::Nothing
    }

    /// Shows the coach's guess, ready to be played.
    pub(super) fn take_hint(&mut self, game: &mut PlayerGame, best: Prospect) {
        self.draft.fill(best.guess);
        self.note_row = None;
        self.note = Note::some(Tone::Plain, game.hint_guess(best));
    }

    fn note_command(&mut self, command: Command, row: NoteRow, rules: Rules) {
        match command {
            Command::Accept | Command::CrossOut | Command::Close => self.note_row = None,
            Command::Up => self.note_row = Some(row.moved(-1, rules)),
            Command::Down => self.note_row = Some(row.moved(1, rules)),
            _ => {}
        }
    }

    fn draft_command(&mut self, game: &mut PlayerGame, command: Command) -> FollowUp {
        match command {
            Command::Accept if self.draft.has_more_to_pick() => self.draft.focus_next(),
            Command::Accept => match game.earlier_row(&self.draft.text()) {
                Some(row) => self.question(row),
                None => return self.submit(game),
            },
            Command::CrossOut => self.note_row = Some(NoteRow::Out),
            Command::Up => self.draft.focus_previous(),
            Command::Down => self.draft.focus_next(),
            Command::Left => self.draft.turn(-1),
            Command::Right => self.draft.turn(1),
            Command::Erase => self.draft.erase(),
            _ => {}
        }
        FollowUp::Nothing
    }

    fn question(&mut self, row: usize) {
        self.is_questioned = true;
        let text = format!(
            "That was guess {} too. Type another, or accept to spend a guess on it.",
            row + 1
        );
        self.note = Note::some(Tone::Warning, text);
    }

    fn submit(&mut self, game: &mut PlayerGame) -> FollowUp {
        if let Err(reason) = game.guess(&self.draft.text()) {
            self.note = Note::some(Tone::Warning, reason);
            self.is_refused = true;
            return FollowUp::Nothing;
        }
        self.start_turn(game.setup().rules);
        // The answer is repeated here because a small screen may have no room for the history.
        self.note = game.last_answer().and_then(|answer| Note::some(Tone::Plain, answer));
        FollowUp::Game
    }

    fn fill_notes(&mut self, game: &mut PlayerGame) -> FollowUp {
        if game.fill_notes() {
            self.note = Note::some(Tone::Plain, "Noted: all that each answer proves by itself.");
            return FollowUp::Game;
        }
        self.note = Note::some(Tone::Plain, "No answer proves anything new by itself.");
        FollowUp::Nothing
    }

    fn hint(&mut self, game: &mut PlayerGame) -> FollowUp {
        if std::mem::replace(&mut self.has_facts, true) {
            return FollowUp::Question(game.coach());
        }
        self.note = Note::some(Tone::Plain, game.hint_facts());
        FollowUp::Game
    }
}

fn mark_on(game: &mut PlayerGame, mark: Mark) -> FollowUp {
    if game.mark(mark) { FollowUp::Game } else { FollowUp::Nothing }
}
