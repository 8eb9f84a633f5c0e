//! The help: the rules of the game on screen, and every key in force, grouped by task. It can be
//! opened over a screen or over another dialog, and goes back to either.
//!
//! The keys come from the keymap, and a test checks that the sudoku's pages leave out no command.

mod topics;

use ratatui::layout::Size;
use ratatui::style::Style;

pub(crate) use self::topics::HelpPage;
use self::topics::{Topic, topic};
use super::{Dialog, Response};
use crate::config::{Command, Key, Scope};
use crate::session::Tab;
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext, Row};

const WIDEST: u16 = 72;

/// The sudoku's pages are all this high if there is room, so that their tabs stay in one place.
const PAGE_HEIGHT: u16 = 18;

/// From this width on, the keys are listed in two columns.
const WIDTH_FOR_COLUMNS: u16 = 70;

/// The left column is the wider one, as it has the commands with several keys.
const LEFT_COLUMN_WIDTH: u16 = 38;

/// Between the columns, and between a key and its meaning.
const SPACING: u16 = 2;

const GUESS_RULES: &str = "Correct counts the digits of a guess that are anywhere in the secret, \
    and Exact those in the right place. Bulls are in place, and cows elsewhere. \
    Type the two counts, or turn the pickers with the arrows.";

/// Commands for the four directions, which share one line, and what that says.
const FOURSOMES: [([Command; 4], &str); 3] = [
    ([Command::Up, Command::Down, Command::Left, Command::Right], "move"),
    ([Command::BoxUp, Command::BoxDown, Command::BoxLeft, Command::BoxRight], "move by a box"),
    ([Command::SelectUp, Command::SelectDown, Command::SelectLeft, Command::SelectRight], "select"),
];

/// One line of the list of keys.
struct KeyLine {
    keys: Row,
    meaning: &'static str,
}

#[derive(Debug, Default)]
pub(crate) struct Help {
    pub(crate) page: HelpPage,
    /// The dialog to go back to.
    covered: Option<Box<dyn Dialog>>,
}

impl Help {
    pub(crate) fn at(page: HelpPage) -> Self {
        Self { page, covered: None }
    }

    pub(crate) fn over(covered: Option<Box<dyn Dialog>>) -> Self {
        Self { covered, ..Self::default() }
    }

    /// Goes `pages` on, or back if negative, and tells whether there is such a page.
    pub(crate) fn turn(&mut self, pages: isize) -> bool {
        let index = (self.page as usize).checked_add_signed(pages);
        let Some(&page) = index.and_then(|index| HelpPage::ALL.get(index)) else { return false };
        self.page = page;
        true
    }
}

impl Dialog for Help {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        match input {
            Input::Command(Command::Help | Command::Accept | Command::Close) => {
                self.covered.take().map_or(Response::Close, Response::ReturnTo)
            }
            Input::Command(Command::Up) => Response::Scroll(-1),
            Input::Command(Command::Down) => Response::Scroll(1),
            Input::Command(command @ (Command::Left | Command::Right)) => {
                self.turn(if command == Command::Left { -1 } else { 1 });
                Response::Stay
            }
            Input::Pick { value, .. } => {
                self.page = HelpPage::ALL.get(value).copied().unwrap_or_default();
                Response::Stay
            }
            Input::Command(Command::Switch) => Response::SwitchGame,
            _ => Response::usual(input),
        }
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        "Help"
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let width = room.width.min(WIDEST);
        let mut panel = Panel::new(width);
        if app.tab == Tab::Guess {
            let mut commands = Command::ALL.to_vec();
            commands.retain(|command| command.description().scope.overlaps(Scope::Guess));
            panel.paragraph(GUESS_RULES, Style::new());
            panel.append(keys(context, &commands, width));
            return panel;
        }

        let tab = |(index, other): (usize, HelpPage)| {
            let style =
                if other == self.page { context.theme.selected } else { context.theme.button };
            context
                .option(topic(other).name, other == self.page, style)
                .link(Input::Pick { row: 0, value: index })
        };
        panel.flow(HelpPage::ALL.into_iter().enumerate().map(tab), 1);
        let Topic { texts: [above, below], commands, .. } = topic(self.page);
        panel.gap();
        panel.paragraph(above, Style::new());
        panel.append(keys(context, commands, width));
        panel.gap();
        panel.paragraph(below, context.theme.muted);
        while panel.height() < PAGE_HEIGHT.min(room.height) {
            panel.push(Row::default());
        }
        panel
    }

    fn footer(&self, context: RenderContext<'_>, app: &Overview<'_>) -> Vec<Row> {
        let arrows = match app.tab {
            Tab::Sudoku => context.key_group(&[Command::Left, Command::Right], "more keys"),
            Tab::Guess => context.key_group(&[Command::Up, Command::Down], "scroll"),
        };
        vec![
            context.command(Command::Close),
            arrows,
            context.command(Command::Settings),
            context.key(Command::Switch, "other game"),
        ]
    }
}

fn keys(context: RenderContext<'_>, commands: &[Command], width: u16) -> Panel {
    let entries: Vec<KeyLine> =
        commands.iter().filter_map(|&command| entry(context, command)).collect();
    if width < WIDTH_FOR_COLUMNS {
        return column(&entries, width);
    }
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    let right = column(right, width - LEFT_COLUMN_WIDTH - SPACING);
    column(left, LEFT_COLUMN_WIDTH).beside(right, SPACING)
}

/// A command has no line if it is a direction after the first, or if its key was given to another.
fn entry(context: RenderContext<'_>, command: Command) -> Option<KeyLine> {
    let (commands, meaning) = match FOURSOMES.iter().find(|(four, _)| four.contains(&command)) {
        Some((four, _)) if four[0] != command => return None,
        Some((four, meaning)) => (four.to_vec(), *meaning),
        None => (vec![command], command.description().help),
    };
    let mut keys: Vec<Key> = commands.iter().flat_map(|&each| context.keymap.keys(each)).collect();
    // The letters of a foursome come before its arrows.
    keys.sort_by_key(|key| !matches!(key, Key::Char(_)));
    let names = key_names(&keys);
    (!names.is_empty()).then(|| KeyLine {
        keys: Row::new(names, context.theme.accent).space(SPACING.into()),
        meaning,
    })
}

/// The names of `keys`. Arrows with the same modifier share it, as in `shift+↑↓←→`.
fn key_names(keys: &[Key]) -> String {
    let mut names: Vec<String> = Vec::new();
    for &key in keys {
        let label = key.label();
        let arrow = key.unmodified().label();
        let modifier = label.strip_suffix(&arrow).filter(|modifier| !modifier.is_empty());
        match modifier.and_then(|start| names.iter_mut().find(|name| name.starts_with(start))) {
            Some(shared) => *shared += &arrow,
            None => names.push(label),
        }
    }
    names.join(" ")
}

/// The meanings line up after the longest keys, unless those would take more than half the width.
fn column(entries: &[KeyLine], width: u16) -> Panel {
    let longest_keys = entries.iter().map(|entry| entry.keys.width()).max().unwrap_or_default();
    let indent = longest_keys.min(width / 2);
    let mut panel = Panel::new(width);
    for entry in entries {
        panel.flow([entry.keys.clone().pad(indent), Row::new(entry.meaning, Style::new())], 0);
    }
    panel
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_of_the_sudoku_is_on_a_page() {
        let mut listed: Vec<Command> =
            FOURSOMES.iter().flat_map(|(four, _)| four[1..].to_vec()).collect();
        listed.extend(HelpPage::ALL.into_iter().flat_map(|page| topic(page).commands));
        for command in Command::ALL {
            let applies = command.description().scope.overlaps(Scope::Sudoku);
            assert_eq!(listed.contains(command), applies, "{command:?}");
        }
    }
}
