//! Choosing one of the puzzles of a file or a paste, by moving to it or by typing its number. Each
//! is listed with its result, and the selected one has a preview where there is room.

use std::sync::Arc;

use ratatui::layout::Size;

use super::{Dialog, Response, confirm};
use crate::config::Command;
use crate::english::amount;
use crate::session::{
    Category, KeptCollection, KeptPuzzle, Outcome, PuzzleResults, Tally, Thumbnail,
};
use crate::sudoku::Game;
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext, Row, list, thumbnail, words};

const WIDEST: u16 = 68;

/// The height of a 16×16 preview. A longer list would only be harder to take in.
const TALLEST: u16 = 19;

/// A single puzzle is offered in a few short lines.
const WIDEST_OFFER: u16 = 36;

/// The preview is left out rather than leave the list less than this.
const NARROWEST_LIST: u16 = 27;

/// Between the list and the preview.
const SPACING: u16 = 3;

#[derive(Debug)]
pub(crate) struct Chooser {
    pub(crate) collection: Arc<KeptCollection>,
    pub(crate) selected: usize,
    /// Whether the selection is the player's. Until then it is the first unsolved puzzle.
    has_chosen: bool,
    /// The puzzle's number as far as it has been typed, or 0. Any other input starts it afresh.
    typed_number: usize,
}

impl Chooser {
    pub(crate) fn new(collection: Arc<KeptCollection>, chosen: Option<usize>) -> Self {
        let selected = chosen.unwrap_or_default().min(collection.count() - 1);
        Self { collection, selected, has_chosen: chosen.is_some(), typed_number: 0 }
    }

    pub(crate) fn take_results(&mut self, results: &PuzzleResults) {
        if !self.has_chosen {
            self.selected = self.collection.first_unsolved(results).unwrap_or_default();
        }
    }

    /// A digit that would take the number past the last puzzle starts a new number.
    fn type_digit(&mut self, digit: usize) {
        let count = self.collection.count();
        let longer = self.typed_number * 10 + digit;
        self.typed_number = if longer <= count { longer } else { digit };
        self.selected = self.typed_number.clamp(1, count) - 1;
    }
}

impl Dialog for Chooser {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        self.has_chosen = true;
        if let Input::Symbol(symbol) = input
            && let Some(digit) = symbol.to_digit(10)
        {
            self.type_digit(digit as usize);
            return Response::Stay;
        }
        self.typed_number = 0;
        if list::opens(input, self.selected) {
            return Response::Open(Arc::clone(&self.collection), self.selected);
        }
        self.selected = list::moved(input, self.selected, self.collection.count());
        Response::usual(input)
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        if self.collection.has_several() { "Choose a puzzle" } else { "Open this puzzle?" }
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let collection = &self.collection;
        let width = room.width.min(WIDEST);
        let mut remark = Panel::new(width);
        if let Some(text) = &collection.remark {
            remark.paragraph(text, context.theme.warning);
        }
        let height = room.height.saturating_sub(remark.height() + 1).min(TALLEST);

        let game = collection.entries[self.selected].game();
        let preview = game.map_or(Panel::new(0), |game| preview(context, &game));
        let width_beside_preview = width.saturating_sub(preview.width() + SPACING);
        let puzzles = if preview.height() <= height && width_beside_preview >= NARROWEST_LIST {
            puzzles(context, app, self, Size::new(width_beside_preview, height))
                .beside(preview, SPACING)
        } else {
            puzzles(context, app, self, Size::new(width, height))
        };
        if collection.remark.is_none() {
            return puzzles;
        }
        let mut panel = Panel::new(width);
        panel.append(puzzles);
        panel.append(remark);
        panel
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        let mut offers =
            vec![context.key(Command::Accept, "open"), context.key(Command::Close, "cancel")];
        if self.collection.has_several() {
            offers.push(context.key_group(&[Command::Up, Command::Down], "choose"));
            offers.push(context.keys_named("0-9", "go to number"));
        }
        offers
    }
}

/// A numbered list under the collection's name, or just an offer if there is one puzzle.
fn puzzles(context: RenderContext<'_>, app: &Overview<'_>, chooser: &Chooser, room: Size) -> Panel {
    let collection = &chooser.collection;
    if let [only] = &collection.entries[..] {
        return offer(context, only, room.width.min(WIDEST_OFFER));
    }
    let results = app.puzzle_results();
    let mut panel = Panel::new(room.width);
    let mut heading = vec![Row::new(&collection.name, context.theme.heading)];
    if let Some(results) = results {
        heading.push(Row::new(words::solved_share(collection, results), context.theme.muted));
    }
    panel.flow(heading, 2);

    let number_width = collection.count().to_string().len();
    let line = |row: usize| {
        let puzzle = format!(" {:>number_width$}  {}", row + 1, describe(&collection.entries[row]));
        match results.and_then(|results| collection.result(row, results)) {
            Some(tally) => with_result(&puzzle, tally, room.width),
            None => puzzle,
        }
    };
    let list_room = Size { height: room.height.saturating_sub(panel.height() + 1), ..room };
    panel.append(list::panel(context, collection.count(), chooser.selected, list_room, line));
    panel
}

/// The result stands at the right, and the puzzle's description gives way to it.
fn with_result(puzzle: &str, tally: Tally, width: u16) -> String {
    let level = match tally.category {
        Category::Sudoku(_, _, Some(level)) => format!(" {level}"),
        _ => String::new(),
    };
    let result = match tally.outcome {
        Some(Outcome::Solved { seconds, assisted }) => {
            let help = if assisted { ", helped" } else { "" };
            format!("✓ {}{level}{help}", words::clock(seconds))
        }
        Some(_) => "× given up".to_owned(),
        None => "… begun".to_owned(),
    };
    // The list's pointer takes a column, and so do the spaces around the result.
    let room = usize::from(width).saturating_sub(result.chars().count() + 3);
    let mut parts: Vec<&str> = puzzle.split(" · ").collect();
    while parts.len() > 1 && parts.join(" · ").chars().count() > room {
        parts.pop();
    }
    format!("{:<room$.room$} {result}", parts.join(" · "))
}

fn offer(context: RenderContext<'_>, entry: &KeptPuzzle, width: u16) -> Panel {
    let mut panel = Panel::new(width);
    panel.paragraph(describe(entry), context.theme.heading);
    panel.gap();
    panel.paragraph("An unfinished game goes to the shelf.", context.theme.muted);
    panel.gap();
    panel.push(confirm::buttons(context, "Open", "Cancel"));
    panel
}

fn describe(entry: &KeptPuzzle) -> String {
    let Ok(clues) = entry.board() else { return "damaged".to_owned() };
    let kind = words::category(Category::Sudoku(clues.rules().variants(), clues.shape(), None));
    let givens = match clues.cages().len() {
        0 => words::clues(clues.filled_cells().count()),
        count => amount(count, "cage"),
    };
    let kind_and_clues = format!("{kind} · {givens}");
    match &entry.title {
        Some(title) => format!("{kind_and_clues} · {title}"),
        None => kind_and_clues,
    }
}

fn preview(context: RenderContext<'_>, game: &Game) -> Panel {
    let mut panel = thumbnail::panel(context, &Thumbnail::new(game));
    if !game.variants().is_empty() {
        panel.paragraph(game.variants(), context.theme.accent);
    }
    panel
}
