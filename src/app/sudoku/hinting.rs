//! Walking through a hint, one press at a time.

use super::SudokuScreen;
use crate::app::job::Lane;
use crate::app::{Job, Note, Outbox, Tone};
use crate::config::Settings;
use crate::sudoku::{Hint, Move, Page, Remedy};

#[derive(Debug)]
pub(crate) enum Hinting {
    /// The worker is looking. Further presses are counted, so that none is lost.
    Awaited { presses: usize },
    /// With no page read yet, only the cell is shown.
    Shown { hint: Hint, pages_read: usize },
}

impl Hinting {
    pub(crate) fn hint(&self) -> Option<&Hint> {
        if let Self::Shown { hint, .. } = self { Some(hint) } else { None }
    }

    /// The step of the reasoning that is on screen.
    pub(crate) fn page(&self) -> Option<&Page> {
        let Self::Shown { hint, pages_read } = self else { return None };
        hint.pages.get(pages_read.checked_sub(1)?)
    }
}

impl SudokuScreen {
    pub(super) fn ask_hint(&mut self, settings: &Settings, outbox: &mut Outbox) {
        match &mut self.hint {
            None if self.play.game.is_over() => {
                self.note = Note::some(Tone::Plain, "There is nothing left to work out.");
            }
            None => {
                let position = self.position(settings).into_owned();
                outbox.run(Job::Hint {
                    position,
                    verdict: self.verdict.clone(),
                    cursor: self.cursor,
                });
                self.hint = Some(Hinting::Awaited { presses: 0 });
            }
            Some(Hinting::Awaited { presses }) => *presses += 1,
            Some(Hinting::Shown { hint, pages_read }) if *pages_read < hint.pages.len() => {
                *pages_read += 1
            }
            Some(Hinting::Shown { hint, .. }) => {
                let (cell, remedy) = (hint.cell, hint.remedy);
                let next = remedy.map(|remedy| match remedy {
                    Remedy::Place(digit) => Move::Enter(cell, digit),
                    Remedy::Erase => Move::Erase(cell),
                    Remedy::Mark(digit) => {
                        Move::Mark(cell, self.game().position().marks(cell).with(digit))
                    }
                });
                self.cursor = cell;
                self.close_hint(outbox);
                next.into_iter().for_each(|next| self.make(next, settings, outbox));
            }
        }
    }

    pub(in crate::app) fn hinted(
        &mut self,
        hint: Option<Hint>,
        settings: &Settings,
        outbox: &mut Outbox,
    ) {
        let Some(Hinting::Awaited { presses }) = self.hint.take() else { return };
        let Some(hint) = hint else {
            self.note = Note::some(Tone::Plain, Hint::NONE);
            return;
        };
        self.cursor = hint.cell;
        self.hint = Some(Hinting::Shown { hint, pages_read: 0 });
        if self.play.outcome.is_none() {
            let hints = &mut self.play.game.assistance.hints;
            *hints = hints.saturating_add(1);
            self.save(outbox);
        }
        (0..presses).for_each(|_| self.ask_hint(settings, outbox));
    }

    /// Goes to the page that `choose` picks from how many are read and how many there are.
    pub(super) fn turn_hint_to(&mut self, choose: fn(usize, usize) -> usize) {
        if let Some(Hinting::Shown { hint, pages_read }) = &mut self.hint {
            *pages_read = choose(*pages_read, hint.pages.len());
        }
    }

    pub(super) fn close_hint(&mut self, outbox: &mut Outbox) {
        outbox.cancel(Lane::Hinting);
        self.hint = None;
    }
}
