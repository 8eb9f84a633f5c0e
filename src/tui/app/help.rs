//! Opening the help, with the list of what can be done here and now.

use super::App;
use super::keys::Layer;
use crate::config::Command;
use crate::session::Tab;
use crate::tui::dialogs::confirm::Confirm;
use crate::tui::dialogs::help::{Entry, Help, Offer};

impl App {
    pub(super) fn open_help(&mut self) {
        let entries = Entry::all(&self.offers(), |each| self.can(each), self.tab == Tab::Guess);
        // A question is not kept waiting, as its game may be replaced meanwhile.
        let covered = if self.is_open::<Confirm>() { None } else { self.dialog.take() };
        self.open(Help::new(entries, covered));
    }

    /// Whether `text`, which has arrived all at once, is a search being typed into the help.
    pub(crate) fn could_be_query(&self, text: &str) -> bool {
        self.dialog_ref::<Help>().is_some_and(|help| help.could_be_query(text))
    }

    /// The commands that matter most just now, or that mean something special here.
    fn offers(&self) -> Vec<Offer> {
        let copy = if self.tab == Tab::Guess { Command::Yes } else { Command::Copy };
        match (self.layer(), &self.lesson, &self.guess, &self.sudoku) {
            (Layer::Dialog, ..) => Vec::new(),
            (Layer::Lesson, Some(lesson), ..) => lesson.offers(),
            _ if self.is_at_finished_daily() => vec![(copy, "copy the result, to share it")],
            (Layer::Guess, _, Some(screen), _) => screen.offers(),
            (Layer::Sudoku, ..) if self.has_nothing_to_play() => {
                let next = self.next_in_collection();
                let next = next.map(|_| (Command::Accept, "the collection's next puzzle"));
                next.into_iter().chain([(Command::Verify, "review this game")]).collect()
            }
            (Layer::Sudoku, .., Some(screen)) => screen.offers(),
            _ => Vec::new(),
        }
    }

    fn can(&self, command: Command) -> bool {
        use Command::{
            Daily, Learn, New, Practice, Puzzles, Quit, Redraw, Reviews, Settings, Shelf,
            Statistics, Suspend, Switch,
        };
        match (command, self.layer()) {
            (Daily | Learn | Practice | Reviews | Settings | Shelf | Statistics | Switch, _) => {
                true
            }
            (Quit | Redraw | Suspend, _) => true,
            _ if !command.description().scope.overlaps(self.scope()) => false,
            (New, _) => self.open_lesson().is_none(),
            (_, Layer::Dialog) => false,
            (_, Layer::Lesson) => self.lesson.as_ref().is_some_and(|lesson| lesson.can(command)),
            (_, Layer::Guess) => self.guess.as_ref().is_some_and(|screen| screen.can(command)),
            (Puzzles, _) => self.collection_on_screen().is_some(),
            (_, Layer::Sudoku) => self.sudoku.as_ref().is_some_and(|screen| screen.can(command)),
        }
    }
}
