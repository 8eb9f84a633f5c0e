//! Walking through a hint, one press at a time.
//!
//! The first press starts a job that finds the hint, and then only its cell is shown. Each further
//! press turns a page of the reasoning, and the press after the last page makes the move: it
//! fills a cell, or makes the removals of one step.

use super::SudokuScreen;
use super::editor::{Editor, seen_sheet};
use crate::config::{Command, Settings};
use crate::session::OpenHint;
use crate::sudoku::{Cell, DigitSet, Hint, Lesson, Notation, Page, Remedy};
use crate::tui::job::{Job, Lane};
use crate::tui::outbox::Outbox;
use crate::tui::widgets::{Note, Tone};

#[derive(Debug)]
pub(crate) enum Hinting {
    /// The job is still looking. Further presses are counted, so that none is lost.
    Awaited {
        presses: usize,
    },
    Shown(OpenHint),
}

impl Hinting {
    pub(crate) fn hint(&self) -> Option<&Hint> {
        if let Self::Shown(open) = self { Some(&open.hint) } else { None }
    }

    /// The step of the reasoning that is on screen.
    pub(crate) fn page(&self) -> Option<&Page> {
        if let Self::Shown(open) = self { open.page() } else { None }
    }
}

impl SudokuScreen {
    /// The lesson on the technique of the hint that is on show.
    pub(crate) fn hint_lesson(&self) -> Option<Lesson> {
        Lesson::of(self.hint.as_ref()?.hint()?.technique?)
    }

    /// One press of the hint key.
    pub(super) fn advance_hint(&mut self, settings: &Settings, outbox: &mut Outbox) {
        match &mut self.hint {
            None => self.seek_hint(settings, outbox),
            Some(Hinting::Awaited { presses }) => *presses += 1,
            Some(Hinting::Shown(open)) if !open.is_read() => open.turn_page(),
            Some(Hinting::Shown(open)) => {
                let hint = open.hint.clone();
                self.close_hint(outbox);
                self.carry_out(&hint, settings, outbox);
            }
        }
    }

    fn carry_out(&mut self, hint: &Hint, settings: &Settings, outbox: &mut Outbox) {
        self.controls.saved.cursor = hint.cell;
        if let Some(remedy) = hint.as_move(self.game().sheet()) {
            let mut editor = Editor::new(&mut self.play.game, &mut self.controls, settings);
            editor.make_move(remedy);
            if let Some(edit) = editor.finish() {
                self.after_edit(edit, settings, outbox);
            }
        }
        if let Some(Remedy::RuleOut(removed)) = &hint.remedy {
            let mut cells: Vec<Cell> = removed.iter().map(|&(cell, _)| cell).collect();
            cells.sort();
            cells.dedup();
            let names = Notation::FromOne.some_cells(&cells);
            let digits: DigitSet = removed.iter().map(|&(_, digit)| digit).collect();
            let what = match digits.single() {
                Some(digit) => format!("{digit} is"),
                None => "Those marks are".to_owned(),
            };
            let undo = settings.keymap.label(Command::Undo);
            let text = format!("{what} now ruled out of {names}. {undo} takes it back.");
            self.controls.note = Note::some(Tone::Plain, text);
        }
    }

    fn seek_hint(&mut self, settings: &Settings, outbox: &mut Outbox) {
        if self.game().is_over() {
            self.controls.note = Note::some(Tone::Plain, "There is nothing left to work out.");
            return;
        }
        outbox.run(Job::Hint {
            sheet: seen_sheet(self.game(), settings).into_owned(),
            verdict: self.verdict().cloned(),
            level: self.game().level,
            cursor: self.cursor(),
        });
        self.hint = Some(Hinting::Awaited { presses: 0 });
    }

    /// Shows the hint that the job found, and catches up with the presses made meanwhile.
    pub(super) fn take_hint(
        &mut self,
        hint: Option<Hint>,
        settings: &Settings,
        outbox: &mut Outbox,
    ) {
        let Some(Hinting::Awaited { presses }) = self.hint else { return };
        let Some(hint) = hint else {
            self.hint = None;
            self.controls.note = Note::some(Tone::Plain, Hint::NONE);
            return;
        };
        self.controls.drop_selection();
        self.controls.saved.cursor = hint.cell;
        let assistance_before = self.game().assistance;
        self.hint = Some(Hinting::Shown(self.play.open_hint(hint)));
        self.hinted.extend(self.hint_lesson());
        if self.game().assistance != assistance_before {
            self.save(outbox);
        }
        for _ in 0..presses {
            self.advance_hint(settings, outbox);
        }
    }

    pub(super) fn turn_hint_back(&mut self) {
        if let Some(Hinting::Shown(open)) = &mut self.hint {
            open.turn_back();
        }
    }

    pub(super) fn skip_to_last_page(&mut self) {
        if let Some(Hinting::Shown(open)) = &mut self.hint {
            open.read_to_end();
        }
    }

    pub(super) fn close_hint(&mut self, outbox: &mut Outbox) {
        outbox.cancel(Lane::Hinting);
        if let Some(Hinting::Shown(open)) = self.hint.take() {
            for page in &open.hint.pages[..open.pages_read] {
                self.glossary.explain(&page.text);
            }
        }
    }
}
