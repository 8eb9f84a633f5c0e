//! Walking through a hint, one press at a time, and the two questions that lead to one.
//!
//! The first press starts a job that finds the hint, and then only its cell is shown. Each further
//! press turns a page of the reasoning, and the press after the last page makes the move: it
//! fills a cell, or makes the removals of one step.

use super::SudokuScreen;
use super::editor::{Editor, seen_sheet, value_of};
use crate::config::{Command, Settings};
use crate::session::OpenHint;
use crate::sudoku::{Available, Cell, DigitSet, Hint, Lesson, Notation, Page, Remedy};
use crate::tui::input::{BoardInput, Input};
use crate::tui::job::{Job, Lane, Query};
use crate::tui::outbox::Outbox;
use crate::tui::widgets::{Note, Tone, list};

#[derive(Debug)]
pub(crate) enum Hinting {
    /// The job is still looking. Further presses are counted, so that none is lost.
    Awaited {
        presses: usize,
    },
    Shown(OpenHint),
    /// The next key names the value that the player asks "why not" of.
    AskingValue,
    /// Every step that can be taken now. There is at least one.
    Listing {
        steps: Vec<Available>,
        selected: usize,
    },
}

impl Hinting {
    pub(crate) fn hint(&self) -> Option<&Hint> {
        match self {
            Self::Shown(open) => Some(&open.hint),
            Self::Listing { steps, selected } => Some(&steps[*selected].hint),
            Self::Awaited { .. } | Self::AskingValue => None,
        }
    }

    /// The step of the reasoning that is on screen. A list shows the last, which has the outcome.
    pub(crate) fn page(&self) -> Option<&Page> {
        if let Self::Shown(open) = self { open.page() } else { self.hint()?.pages.last() }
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
            None | Some(Hinting::AskingValue | Hinting::Listing { .. }) => {
                self.ask(Query::Hint, settings, outbox);
            }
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

    /// Gives `input` to the list of steps or to the question why, and tells whether that used it up.
    pub(super) fn answer_question(
        &mut self,
        input: Input,
        settings: &Settings,
        outbox: &mut Outbox,
    ) -> bool {
        use Command::{Close, Down, Hint, Left, Right, Up};
        match (&mut self.hint, input) {
            (Some(Hinting::AskingValue), _) => {
                self.hint = None;
                let value = match input {
                    Input::Symbol(symbol) => value_of(self.game(), symbol),
                    Input::Board(BoardInput::Pad(digit)) => Some(digit),
                    _ => None,
                };
                let Some(digit) = value else { return input == Input::Command(Close) };
                self.ask(Query::WhyNot(digit), settings, outbox);
            }
            (Some(Hinting::Listing { steps, selected }), _)
                if list::opens(input, *selected) || input == Input::Command(Hint) =>
            {
                let hint = steps.swap_remove(*selected).hint;
                self.controls.saved.cursor = hint.cell;
                self.hint = Some(Hinting::Shown(OpenHint { hint, pages_read: 1 }));
            }
            (
                Some(Hinting::Listing { steps, selected }),
                Input::Command(Up | Down | Left | Right)
                | Input::Row(_)
                | Input::PageBefore(_)
                | Input::PageAfter(_),
            ) => {
                *selected = list::moved(input, *selected, steps.len());
                // A board that scrolls follows the cursor.
                self.controls.saved.cursor = steps[*selected].hint.cell;
            }
            _ => return false,
        }
        true
    }

    pub(super) fn ask(&mut self, question: Query, settings: &Settings, outbox: &mut Outbox) {
        self.close_hint(outbox);
        if self.game().is_over() {
            self.controls.note = Note::some(Tone::Plain, "There is nothing left to work out.");
            return;
        }
        let sheet = seen_sheet(self.game(), settings).into_owned();
        outbox.run(Job::Ask { question, sheet, cursor: self.cursor(), known: self.known() });
        self.hint = Some(Hinting::Awaited { presses: 0 });
    }

    /// Shows what came of a question, which counts as a hint.
    pub(super) fn show_answer(&mut self, answer: Hinting, outbox: &mut Outbox) {
        self.controls.drop_selection();
        if let Hinting::Listing { steps, .. } = &answer {
            self.controls.saved.cursor = steps[0].hint.cell;
        }
        self.hint = Some(answer);
        self.play.count_help(None);
        self.save(outbox);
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

    /// Tells a step that is in brief at length, or else goes to the hint's last page.
    pub(super) fn unfold_or_skip(&mut self) {
        if let Some(Hinting::Shown(open)) = &mut self.hint
            && !open.unfold_page()
        {
            open.read_to_end();
        }
    }

    pub(crate) fn close_hint(&mut self, outbox: &mut Outbox) {
        outbox.cancel(Lane::Hinting);
        if let Some(Hinting::Shown(open)) = self.hint.take() {
            for page in &open.hint.pages[..open.pages_read] {
                self.glossary.explain(&page.text);
            }
        }
    }
}
