//! The help: one list of all that can be done here and now, and the rules of the game behind it.
//!
//! Typing narrows the list, each row shows its keys, and Enter or a click does it. So no command
//! depends on a key that a terminal may keep for itself. The help can be opened over a screen or over
//! another dialog, and goes back to either.

mod entries;
mod rules;

use ratatui::layout::Size;
use ratatui::style::Style;

pub(crate) use self::entries::{Entry, Offer};
use super::{Dialog, Response};
use crate::config::{Command, Key};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext, Row, list, words};

const WIDEST: u16 = 66;

/// A longer list would only be harder to take in.
const TALLEST: u16 = 36;

/// In less height, the list gets the lines that the gist of the rules would take.
const HEIGHT_FOR_GIST: u16 = 16;

/// In less width, the list has no column for the topics.
const WIDTH_FOR_TOPICS: u16 = 60;

/// The longest topic, and a gap.
const TOPIC_WIDTH: u16 = 9;

/// No search needs more, and this much fits in the narrowest terminal.
const LONGEST_QUERY: usize = 22;

#[derive(Debug)]
pub(crate) struct Help {
    entries: Vec<Entry>,
    query: String,
    /// Its place among the entries that match.
    selected: usize,
    shows_rules: bool,
    /// The dialog to go back to.
    covered: Option<Box<dyn Dialog>>,
}

impl Help {
    pub(crate) fn new(entries: Vec<Entry>, covered: Option<Box<dyn Dialog>>) -> Self {
        Self { entries, query: String::new(), selected: 0, shows_rules: false, covered }
    }

    /// Whether `text` could be a search that was typed quickly, rather than a paste.
    pub(crate) fn could_be_query(&self, text: &str) -> bool {
        let line = text.strip_suffix('\n').unwrap_or(text);
        !self.shows_rules && line.len() <= LONGEST_QUERY && !line.contains(char::is_control)
    }

    /// Letters are the search here, so the list has fixed keys, whatever the player has bound.
    pub(crate) fn own_meaning(&self, key: Key, bound: Option<Command>) -> Option<Input> {
        let command = match (key, bound) {
            _ if self.shows_rules => return None,
            (_, Some(Command::Quit)) if self.query.is_empty() => return None,
            (Key::Char(sign), Some(Command::Help)) if !sign.is_alphabetic() => return None,
            (Key::Char(symbol), _) => return Some(Input::Symbol(symbol)),
            (Key::Up, _) => Command::Up,
            (Key::Down, _) => Command::Down,
            (Key::Enter, _) => Command::Accept,
            (Key::Esc, _) => Command::Close,
            (Key::Backspace, _) => Command::Erase,
            _ => return None,
        };
        Some(Input::Command(command))
    }

    /// The entries that the query finds, the best first.
    pub(crate) fn matches(&self, app: &Overview<'_>) -> Vec<&Entry> {
        entries::matching(&self.entries, &self.query, &app.settings.keymap)
    }

    fn close(&mut self) -> Response {
        self.covered.take().map_or(Response::Close, Response::ReturnTo)
    }

    fn run(&mut self, row: usize, app: &Overview<'_>) -> Response {
        match self.matches(app).get(row).map(|entry| entry.input) {
            Some(Input::Command(Command::Help)) => self.shows_rules = true,
            Some(input) => return Response::HandOver(input),
            None => {}
        }
        Response::Stay
    }

    fn list_input(&mut self, input: Input, app: &Overview<'_>) -> Response {
        match input {
            Input::Command(Command::Close) => return self.close(),
            Input::Command(Command::Help) => self.shows_rules = true,
            Input::Command(Command::Accept) => return self.run(self.selected, app),
            Input::Row(row) => return self.run(row, app),
            Input::Symbol(symbol) if self.query.chars().count() < LONGEST_QUERY => {
                self.query.push(symbol);
                self.selected = 0;
            }
            Input::Command(Command::Erase) => {
                self.query.pop();
                self.selected = 0;
            }
            _ => self.selected = list::moved(input, self.selected, self.matches(app).len()),
        }
        Response::usual(input)
    }

    fn list_panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let theme = context.theme;
        let mut panel = Panel::new(room.width);
        if room.height >= HEIGHT_FOR_GIST {
            panel.paragraph(rules::gist(app), Style::new());
            panel.gap();
        }
        let typed = Row::new("Find: ", theme.accent).text(&self.query, theme.heading);
        let invitation = if self.query.is_empty() { " type what you want to do" } else { "" };
        panel.push(typed.text("_", theme.accent).text(invitation, theme.muted));

        let found = self.matches(app);
        if found.is_empty() {
            panel.paragraph("Nothing here matches. Try another word.", theme.warning);
        } else {
            let line = |row: usize| {
                let starts_topic = row == 0 || found[row - 1].topic != found[row].topic;
                entry_row(context, found[row], starts_topic, room.width)
            };
            let below = Size { height: room.height.saturating_sub(panel.height()), ..room };
            panel.append_without_gap(list::panel(context, found.len(), self.selected, below, line));
        }
        // The dialog keeps its size as the list narrows.
        while panel.height() < room.height {
            panel.push(Row::default().space(1));
        }
        panel
    }
}

impl Dialog for Help {
    fn input(&mut self, input: Input, app: &Overview<'_>) -> Response {
        match input {
            _ if !self.shows_rules => self.list_input(input, app),
            Input::Command(Command::Help | Command::Accept | Command::Close) => self.close(),
            Input::Command(Command::Up) => Response::Scroll(-1),
            Input::Command(Command::Down) => Response::Scroll(1),
            _ => Response::usual(input),
        }
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        if self.shows_rules { "Help: the rules" } else { "Help" }
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let room = Size::new(room.width.min(WIDEST), room.height.min(TALLEST));
        if self.shows_rules {
            rules::panel(context, app, room.width)
        } else {
            self.list_panel(context, app, room)
        }
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        if self.shows_rules {
            return vec![context.command(Command::Close)];
        }
        let fixed = |key: Key, label: &str, command: Command| {
            context.keys_named(&key.label(), label).link(Input::Command(command))
        };
        vec![
            fixed(Key::Enter, "do it", Command::Accept),
            fixed(Key::Esc, "close", Command::Close),
            context.key(Command::Help, "the rules"),
            context.keys_named("↑↓", "choose"),
            context.command(Command::PageDown),
        ]
    }
}

/// The topic, what the entry does, and at the right its keys. They matter more than the end of the words.
fn entry_row(context: RenderContext<'_>, entry: &Entry, shows_topic: bool, width: u16) -> Row {
    let mut row = Row::default().space(1);
    if width >= WIDTH_FOR_TOPICS {
        let topic = if shows_topic { entry.topic } else { "" };
        row = row.text(topic, context.theme.muted).pad(1 + TOPIC_WIDTH);
    }
    let keys = Row::new(entry.keys(context.keymap).join("  "), context.theme.accent).space(1);
    // The list's pointer takes a column, and a space parts the words from the keys.
    let room = width.saturating_sub(row.width() + keys.width() + 2);
    row.text(words::cut(entry.label, room), Style::new()).spread(keys, width - 1)
}
