//! The moves of a sudoku, and what each does to the state.
//!
//! A move says exactly what changes, so it replays alike under any settings. Working out which move
//! a key means, such as whether it adds a mark or strikes one, is the job of `marking`.

use crate::sudoku::{
    Cage, Cell, Colour, Digit, DigitSet, MarkKind, Notes, Position, Shape, Worksheet,
};

/// Something that the player does, and can take back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Enter(Cell, Digit),
    /// Takes out a cell's value.
    Erase(Cell),
    /// Adds a pencil mark.
    Write(Cell, MarkKind, Digit),
    /// Takes a pencil mark away.
    RubOut(Cell, MarkKind, Digit),
    /// Makes a cell's options its centre marks, as far as its cage's sum allows.
    WriteIn(Cell),
    ClearMarks(Cell),
    /// Replaces a cell's marks and colours, where a move of an old save left them otherwise.
    SetNotes(Cell, Box<Notes>),
    Paint(Cell, Option<Colour>),
    PaintMark(Cell, Digit, Option<Colour>),
    /// Strikes a combination of this cell's cage, or brings it back.
    StrikeCombination(Cell, DigitSet),
    /// Gives a draft a cage or a region, in place of any that it overlaps.
    Outline(Cage),
    /// Takes away the one that has this cell.
    RemoveOutline(Cell),
    /// Several moves, which are made and undone as one.
    Together(Vec<Self>),
    /// Writes in every cell that has no centre marks.
    MarkAll,
    /// Keeps a copy of the worksheet to go back to.
    SetCheckpoint,
    LiftCheckpoint,
    BackToCheckpoint,
    Restart,
    GiveUp,
}

impl Move {
    /// All of `moves` as one.
    pub(crate) fn together(mut moves: Vec<Self>) -> Self {
        if moves.len() == 1 { moves.remove(0) } else { Self::Together(moves) }
    }

    /// The moves that this one is made of, or else itself.
    pub(super) fn parts(&self) -> &[Self] {
        if let Self::Together(moves) = self { moves } else { std::slice::from_ref(self) }
    }

    /// The part that the whole move is named for: its entry, or else its first after writing in.
    pub(crate) fn main_part(&self) -> Option<&Self> {
        let parts = self.parts();
        let entry = parts.iter().find(|part| matches!(part, Self::Enter(..)));
        let marking = parts.iter().find(|part| !matches!(part, Self::WriteIn(_)));
        entry.or(marking)
    }

    /// What it does, in words that can follow `Undid`.
    pub(crate) fn deed(&self, shape: Shape) -> String {
        let words = match self {
            Self::Enter(_, digit) => return format!("entering {}", shape.spell(*digit)),
            Self::Together(_) => match self.main_part() {
                Some(part) => return part.deed(shape),
                None => "a move",
            },
            Self::Erase(_) => "erasing",
            Self::Write(..) | Self::WriteIn(_) | Self::SetNotes(..) => "marking",
            Self::RubOut(..) | Self::ClearMarks(_) => "unmarking",
            Self::Paint(..) | Self::PaintMark(..) => "colouring",
            Self::StrikeCombination(..) => "striking a combination",
            Self::MarkAll => "marking every cell",
            Self::SetCheckpoint => "setting the checkpoint",
            Self::LiftCheckpoint => "lifting the checkpoint",
            Self::BackToCheckpoint => "going back to the checkpoint",
            Self::Outline(_) => "outlining",
            Self::RemoveOutline(_) => "removing an outline",
            Self::Restart => "the restart",
            Self::GiveUp => "giving up",
        };
        words.to_owned()
    }

    /// The centre marks that it takes away.
    pub(crate) fn rubbed_out(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.parts().iter().filter_map(|part| match *part {
            Self::RubOut(cell, MarkKind::Centre, digit) => Some((cell, digit)),
            _ => None,
        })
    }

    /// The cell that the move is about.
    pub(crate) fn cell(&self) -> Option<Cell> {
        match self {
            Self::Enter(cell, _)
            | Self::Erase(cell)
            | Self::Write(cell, ..)
            | Self::RubOut(cell, ..)
            | Self::WriteIn(cell)
            | Self::SetNotes(cell, _)
            | Self::ClearMarks(cell)
            | Self::RemoveOutline(cell)
            | Self::StrikeCombination(cell, _)
            | Self::Paint(cell, _)
            | Self::PaintMark(cell, ..) => Some(*cell),
            Self::Outline(cage) => Some(cage.head()),
            Self::Together(_) => self.main_part()?.cell(),
            Self::MarkAll
            | Self::SetCheckpoint
            | Self::LiftCheckpoint
            | Self::BackToCheckpoint
            | Self::Restart
            | Self::GiveUp => None,
        }
    }
}

/// What the moves have made of the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub(super) sheet: Worksheet,
    pub(super) checkpoint: Option<Box<Worksheet>>,
    pub(super) is_given_up: bool,
}

impl State {
    pub(super) fn new(start: &Position) -> Self {
        Self { sheet: Worksheet::new(start), checkpoint: None, is_given_up: false }
    }

    pub(super) fn apply(&mut self, next: &Move, start: &Position) {
        let sheet = &mut self.sheet;
        match *next {
            Move::Enter(cell, digit) => sheet.set_entry(cell, Some(digit)),
            Move::Erase(cell) => sheet.set_entry(cell, None),
            Move::Write(cell, kind, digit) => sheet.write(cell, kind, digit),
            Move::RubOut(cell, kind, digit) => sheet.rub_out(cell, kind, digit),
            Move::WriteIn(cell) => sheet.write_in_within_clues(cell),
            Move::ClearMarks(cell) => sheet.notes_mut(cell).clear_marks(),
            Move::SetNotes(cell, ref notes) => *sheet.notes_mut(cell) = **notes,
            Move::Paint(cell, colour) => sheet.notes_mut(cell).colour = colour,
            Move::PaintMark(cell, digit, colour) => sheet.notes_mut(cell).paint_mark(digit, colour),
            Move::StrikeCombination(cell, set) => sheet.toggle_struck(cell, set),
            Move::Outline(ref cage) => sheet.change_rules(|rules| rules.with_cage(cage.clone())),
            Move::RemoveOutline(cell) => {
                sheet.change_rules(|rules| rules.without_cages_at(&[cell]));
            }
            Move::Together(ref moves) => {
                for part in moves {
                    self.apply(part, start);
                }
            }
            Move::MarkAll => sheet.mark_all(),
            Move::SetCheckpoint => self.checkpoint = Some(Box::new(sheet.clone())),
            Move::LiftCheckpoint => self.checkpoint = None,
            Move::BackToCheckpoint => {
                if let Some(checkpoint) = &self.checkpoint {
                    sheet.clone_from(checkpoint);
                }
            }
            Move::Restart => *self = Self::new(start),
            Move::GiveUp => self.is_given_up = true,
        }
    }
}
