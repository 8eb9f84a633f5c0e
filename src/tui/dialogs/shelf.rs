//! The shelf of collections and unfinished games, with a preview of the selected one. It can be
//! continued, or deleted after a question.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Dialog, Response, confirm, unreadable_files};
use crate::config::Command;
use crate::guess::{Code, Feedback, Scoring};
use crate::session::{History, Preview, Shelved, ShelvedCollection};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::request::Request;
use crate::tui::widgets::words::TITLE_WIDTH;
use crate::tui::widgets::{Panel, RenderContext, Row, coordinate, list, thumbnail, words};

const WIDEST: u16 = 72;

/// The lines that a long list leaves free: the gap under it, and one at each end of the dialog.
const BLANK_LINES: u16 = 3;

/// A 9×9 with a line between its boxes. Every preview is as high, so that the list stands still.
const PREVIEW_HEIGHT: u16 = 11;

/// The list, a gap and the question need the rest. In less room there is no preview.
const LEAST_HEIGHT_FOR_PREVIEW: u16 = PREVIEW_HEIGHT + 7;

/// Room for one side's guesses, as in `12  01234  Correct=2 Exact=1`.
const HISTORY_WIDTH: u16 = 30;

/// Deletes a game, as the keys for erasing do.
const DELETE_LETTER: char = 'x';

#[derive(Debug)]
pub(crate) enum Shelf {
    /// The store has not answered yet.
    Loading,
    Browsing(Listing),
    /// The player is being asked whether to delete the selected row.
    AskingToDelete(Listing),
}

/// What is on the shelf. Its rows are the collections, and then the games.
#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub(crate) collections: Vec<ShelvedCollection>,
    pub(crate) games: Vec<Shelved>,
    /// A message for each file that could not be read.
    pub(crate) unreadable: Vec<String>,
    pub(crate) selected: usize,
}

/// A row of the shelf.
#[derive(Clone, Copy)]
pub(crate) enum ShelfRow<'a> {
    Collection(&'a ShelvedCollection),
    Game(&'a Shelved),
}

impl Listing {
    /// The newest game is selected, if there is one.
    pub(crate) fn new(
        games: Vec<Shelved>,
        collections: Vec<ShelvedCollection>,
        unreadable: Vec<String>,
    ) -> Self {
        let selected = if games.is_empty() { 0 } else { collections.len() };
        Self { collections, games, unreadable, selected }
    }

    pub(crate) fn row_count(&self) -> usize {
        self.collections.len() + self.games.len()
    }

    pub(crate) fn row(&self, row: usize) -> Option<ShelfRow<'_>> {
        match self.collections.get(row) {
            Some(collection) => Some(ShelfRow::Collection(collection)),
            None => self.games.get(row - self.collections.len()).map(ShelfRow::Game),
        }
    }

    pub(crate) fn can_delete(&self) -> bool {
        match self.row(self.selected) {
            Some(ShelfRow::Collection(_)) => true,
            Some(ShelfRow::Game(game)) => game.reason_to_keep().is_none(),
            None => false,
        }
    }

    fn browse(&mut self, input: Input) -> Response {
        if !list::opens(input, self.selected) {
            self.selected = list::moved(input, self.selected, self.row_count());
            return Response::usual(input);
        }
        match self.row(self.selected) {
            Some(ShelfRow::Collection(collection)) => {
                Response::Store(Request::UnshelveCollection(collection.id))
            }
            Some(ShelfRow::Game(game)) => Response::Store(Request::Unshelve(game.id)),
            None => Response::Stay,
        }
    }

    fn remove_selected(&mut self) -> Response {
        let response = match self.selected.checked_sub(self.collections.len()) {
            Some(index) => Response::Store(Request::Forget(self.games.remove(index).id)),
            None => Response::DeleteCollection(self.collections.remove(self.selected).id),
        };
        self.selected = self.selected.min(self.row_count().saturating_sub(1));
        response
    }
}

impl Dialog for Shelf {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        match (&mut *self, input) {
            // Deleting cannot be undone, so anything but a yes keeps the game.
            (Self::AskingToDelete(listing), _) => {
                let is_yes = input == Input::Command(Command::Accept);
                let response = if is_yes { listing.remove_selected() } else { Response::Stay };
                *self = Self::Browsing(std::mem::take(listing));
                response
            }
            (_, Input::Command(Command::Shelf)) => Response::Close,
            (Self::Browsing(listing), Input::Command(Command::Erase)) if listing.can_delete() => {
                *self = Self::AskingToDelete(std::mem::take(listing));
                Response::Stay
            }
            (Self::Browsing(listing), _) => listing.browse(input),
            (Self::Loading, _) => Response::usual(input),
        }
    }

    fn own_letter(&self, letter: char, bound: Option<Command>) -> Option<Command> {
        use Command::{Accept, Close, Daily, Down, Left, Right, Settings, Shelf, Switch, Up};
        match (self, bound) {
            (Self::AskingToDelete(_), _) => confirm::yes_or_no(letter, bound),
            // The letter gives way if the player has bound it to moving, opening or leaving.
            (
                _,
                Some(Up | Down | Left | Right | Accept | Close | Daily | Settings | Shelf | Switch),
            ) => None,
            _ => (letter == DELETE_LETTER).then_some(Command::Erase),
        }
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        match self {
            Self::Browsing(listing) | Self::AskingToDelete(listing)
                if !listing.collections.is_empty() =>
            {
                "Shelf: collections and games"
            }
            _ => "Shelf: unfinished games",
        }
    }

    fn panel(&self, context: RenderContext<'_>, _: &Overview<'_>, room: Size) -> Panel {
        let room = Size { width: room.width.min(WIDEST), ..room };
        match self {
            Self::Loading => {
                let mut panel = Panel::new(room.width);
                panel.paragraph("Looking…", context.theme.muted);
                panel
            }
            Self::Browsing(listing) => {
                let mut remarks = unreadable_files(context, &listing.unreadable, room.width);
                if let Some(ShelfRow::Game(game)) = listing.row(listing.selected)
                    && let Some(reason) = game.reason_to_keep()
                {
                    remarks.paragraph(reason, context.theme.muted);
                }
                games_over(context, listing, remarks, room)
            }
            Self::AskingToDelete(listing) => {
                let mut question = Panel::new(room.width);
                let words = Row::new("Delete it for good?", context.theme.warning);
                question.flow([words, confirm::buttons(context, "Delete", "Keep")], 3);
                games_over(context, listing, question, room)
            }
        }
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        match self {
            Self::AskingToDelete(_) => {
                vec![context.key(Command::Accept, "yes"), context.key(Command::Close, "no")]
            }
            Self::Browsing(listing) if listing.row_count() > 0 => {
                let mut offers =
                    vec![context.key(Command::Accept, "continue"), context.command(Command::Close)];
                if listing.can_delete() {
                    offers.push(context.key(Command::Erase, "delete"));
                }
                offers.push(context.key_group(&[Command::Up, Command::Down], "choose"));
                offers
            }
            _ => vec![context.command(Command::Close)],
        }
    }
}

/// The games and the preview in whatever room `remarks` leave, with the remarks below.
fn games_over(context: RenderContext<'_>, listing: &Listing, remarks: Panel, room: Size) -> Panel {
    let mut panel = Panel::new(room.width);
    let Some(selected) = listing.row(listing.selected) else {
        panel.paragraph("None. A game that you leave for a new one waits here.", Style::new());
        panel.append(remarks);
        return panel;
    };
    let mut below = Panel::new(room.width);
    if room.height >= LEAST_HEIGHT_FOR_PREVIEW + remarks.height().saturating_sub(1) {
        below = preview(context, selected, room.width);
        // A remark that comes and goes has its line kept free.
        if remarks.height() == 0 {
            below.push(Row::default().space(1));
        }
    }
    below.append_without_gap(remarks);
    let height = room.height.saturating_sub(below.height() + BLANK_LINES);
    let line = |row: usize| match listing.row(row) {
        Some(ShelfRow::Collection(collection)) => {
            Row::new(describe_collection(collection, room.width), Style::new())
        }
        Some(ShelfRow::Game(game)) => Row::new(describe(game, room.width), Style::new()),
        None => Row::default(),
    };
    panel.append(list::panel(
        context,
        listing.row_count(),
        listing.selected,
        Size { height, ..room },
        line,
    ));
    panel.append(below);
    panel
}

/// The title, the kind, how far it has come and when it was last played, in columns.
fn describe(shelved: &Shelved, width: u16) -> String {
    let progress = match &shelved.preview {
        Preview::Sudoku(board) if board.is_draft => {
            format!("{} typed", words::clues(board.entry_count()))
        }
        Preview::Sudoku(board) => {
            let time = words::clock(shelved.clock.as_secs());
            format!("{}/{} in {time}", board.entry_count(), board.blank_count())
        }
        Preview::Guess(history) => format!("at guess {}", history.guess_number),
    };
    let kind = words::category(shelved.category);
    let age =
        if shelved.is_open_elsewhere { "open now".to_owned() } else { words::ago(shelved.age) };
    in_columns([&shelved.title, &kind, &progress, &age], width)
}

fn describe_collection(collection: &ShelvedCollection, width: u16) -> String {
    let ShelvedCollection { name, count, solved_count, age, .. } = collection;
    let progress = format!("{solved_count} of {count} solved");
    in_columns([name, "collection", &progress, &words::ago(*age)], width)
}

/// A narrow shelf leaves out whole columns, as a number that is cut short would be a false one.
fn in_columns([title, kind, progress, age]: [&str; 4], width: u16) -> String {
    let title = format!(" {:<TITLE_WIDTH$}", words::shortened(title));
    // A long kind, as of a duel under other rules, takes room from the progress.
    let both = format!("{kind:<19}  {progress}");
    let lines = [
        format!("{title} {both:<39}{age:>12}"),
        format!("{title} {both}"),
        format!("{title} {progress}"),
    ];
    // The list's pointer takes a column.
    lines.into_iter().find(|line| line.chars().count() < usize::from(width)).unwrap_or(title)
}

fn preview(context: RenderContext<'_>, row: ShelfRow<'_>, width: u16) -> Panel {
    let picture = match row {
        ShelfRow::Game(game) => match &game.preview {
            Preview::Sudoku(board) => thumbnail::panel(context, board),
            Preview::Guess(history) => both_sides(context, history, width),
        },
        ShelfRow::Collection(collection) => match &collection.next {
            Some(board) => thumbnail::panel(context, board),
            None => Panel::new(width),
        },
    };
    let mut panel = Panel::new(width);
    for line in 0..usize::from(PREVIEW_HEIGHT) {
        panel.push(
            Row::default().space(2).then(picture.rows().get(line).cloned().unwrap_or_default()),
        );
    }
    panel
}

fn both_sides(context: RenderContext<'_>, history: &History, width: u16) -> Panel {
    let players = side(context, "Your guesses", &history.players, history.scoring);
    let programs = side(context, "My guesses", &history.programs, history.scoring);
    match (history.players.is_empty(), history.programs.is_empty()) {
        (false, false) if width > 2 * HISTORY_WIDTH => players.beside(programs, 2),
        (false, _) => players,
        (true, false) => programs,
        (true, true) => {
            let mut panel = Panel::new(width);
            panel.paragraph("No guess has been answered.", context.theme.muted);
            panel
        }
    }
}

/// The latest guesses that fit under the heading.
fn side(
    context: RenderContext<'_>,
    heading: &str,
    rows: &[(Code, Feedback)],
    scoring: Scoring,
) -> Panel {
    let mut panel = Panel::new(HISTORY_WIDTH);
    panel.push(Row::new(heading, context.theme.heading));
    let left_out = coordinate(rows.len()).saturating_sub(PREVIEW_HEIGHT - 1);
    for (index, &(guess, feedback)) in rows.iter().enumerate().skip(left_out.into()) {
        let number = Row::new(format!("{:>2}  ", index + 1), context.theme.muted);
        let answer = scoring.say(feedback);
        panel.push(number.text(guess, Style::new()).space(2).text(answer, context.theme.muted));
    }
    panel
}
