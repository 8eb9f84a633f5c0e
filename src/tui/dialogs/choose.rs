//! Choosing one of the puzzles of a file or a paste, by moving to it or by typing its number. Each
//! is listed with its level and its result, and the selected one has a preview where there is room.
//! The levels are found a batch at a time while the list is open, and can narrow it.

use std::ops::Range;
use std::sync::Arc;

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Dialog, Response, confirm};
use crate::config::Command;
use crate::english::amount;
use crate::session::{
    Category, KeptCollection, KeptPuzzle, Outcome, PuzzleResults, Tally, Thumbnail,
};
use crate::sudoku::{Game, Level};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext, Row, coordinate, list, thumbnail, words};

const WIDEST: u16 = 68;

/// The height of a 16×16 preview. A longer list would only be harder to take in.
const TALLEST: u16 = 19;

/// A single puzzle is offered in a few short lines.
const WIDEST_OFFER: u16 = 36;

/// The preview is left out rather than leave the list less than this.
const NARROWEST_LIST: u16 = 27;

/// Between the list and the preview.
const SPACING: u16 = 3;

/// How many levels one job finds. Few enough that the list fills in as it is read, and enough that
/// drawing it after each job costs little.
const BATCH: usize = 100;

/// Narrows the list to the next level.
const LEVEL_KEY: char = ' ';

#[derive(Debug)]
pub(crate) struct Chooser {
    pub(crate) collection: Arc<KeptCollection>,
    pub(crate) selected: usize,
    /// Whether the selection is the player's. Until then it is the first unsolved puzzle.
    has_chosen: bool,
    /// The puzzle's number as far as it has been typed, or 0. Any other input starts it afresh.
    typed_number: usize,
    /// For each batch of puzzles whose levels are known, those levels.
    levels: Vec<Option<Vec<Option<Level>>>>,
    /// The level to which the list is narrowed.
    only: Option<Level>,
}

impl Chooser {
    pub(crate) fn new(collection: Arc<KeptCollection>, chosen: Option<usize>) -> Self {
        let selected = chosen.unwrap_or_default().min(collection.count() - 1);
        let levels = vec![None; collection.count().div_ceil(BATCH)];
        let has_chosen = chosen.is_some();
        Self { collection, selected, has_chosen, typed_number: 0, levels, only: None }
    }

    /// The puzzles whose levels to find next: those at the selection, or else the nearest to it.
    pub(crate) fn next_to_level(&self) -> Option<Range<usize>> {
        let unknown = (0..self.levels.len()).filter(|&batch| self.levels[batch].is_none());
        let first = BATCH * unknown.min_by_key(|batch| batch.abs_diff(self.selected / BATCH))?;
        Some(first..self.collection.count().min(first + BATCH))
    }

    pub(crate) fn take_levels(&mut self, first: usize, levels: &[Option<Level>]) {
        self.levels[first / BATCH] = Some(levels.to_vec());
    }

    fn level(&self, index: usize) -> Option<Level> {
        self.levels[index / BATCH].as_ref()?[index % BATCH]
    }

    /// The index of each puzzle that is listed.
    fn listed(&self) -> Vec<usize> {
        let is_listed = |&index: &usize| self.only.is_none() || self.level(index) == self.only;
        (0..self.collection.count()).filter(is_listed).collect()
    }

    /// What the list can be narrowed to: no level at all, and each that some puzzle is known to have.
    fn filters(&self) -> Vec<Option<Level>> {
        let mut filters = vec![None];
        for level in Level::ALL.map(Some) {
            if self.levels.iter().flatten().any(|batch| batch.contains(&level)) {
                filters.push(level);
            }
        }
        filters
    }

    /// The selection goes to the next puzzle that is still listed.
    fn narrow_to(&mut self, only: Option<Level>) {
        self.only = only;
        let listed = self.listed();
        let next = listed.iter().find(|&&index| index >= self.selected).or(listed.first());
        self.selected = next.copied().unwrap_or(self.selected);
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
        self.only = self.only.filter(|&level| self.level(self.selected) == Some(level));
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
        let (listed, filters) = (self.listed(), self.filters());
        let row = listed.partition_point(|&index| index < self.selected);
        match input {
            _ if list::opens(input, row) => {
                return Response::Open(Arc::clone(&self.collection), self.selected);
            }
            Input::Symbol(LEVEL_KEY) => {
                let mut later = filters.into_iter().skip_while(|&filter| filter != self.only);
                self.narrow_to(later.nth(1).flatten());
            }
            Input::Pick { value, .. } => self.narrow_to(filters.get(value).copied().flatten()),
            _ => self.selected = listed[list::moved(input, row, listed.len())],
        }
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
            offers.push(context.keys_named("space", "level").link(Input::Symbol(LEVEL_KEY)));
            offers.push(context.keys_named("0-9", "go to number"));
        }
        offers
    }
}

/// A numbered list under the collection's name, or just an offer if there is one puzzle.
fn puzzles(context: RenderContext<'_>, app: &Overview<'_>, chooser: &Chooser, room: Size) -> Panel {
    let collection = &chooser.collection;
    if let [only] = &collection.entries[..] {
        return offer(context, only, chooser.level(0), room.width.min(WIDEST_OFFER));
    }
    let results = app.puzzle_results();
    let mut panel = Panel::new(room.width);
    let mut heading = vec![Row::new(&collection.name, context.theme.heading)];
    if let Some(results) = results {
        heading.push(Row::new(words::solved_share(collection, results), context.theme.muted));
    }
    panel.flow(heading, 2);

    let mut filters = Vec::new();
    for (value, filter) in chooser.filters().into_iter().enumerate() {
        let is_chosen = filter == chooser.only;
        let style = if is_chosen { context.theme.accent } else { context.theme.muted };
        let option = context.option(filter.map_or("all", Level::name), is_chosen, style);
        filters.push(option.link(Input::Pick { row: 0, value }));
    }
    if chooser.next_to_level().is_some() {
        filters.push(Row::new("…", context.theme.muted));
    }
    panel.flow(filters, 0);

    let listed = chooser.listed();
    let number_width = collection.count().to_string().len();
    let line = |row: usize| {
        let index = listed[row];
        let about = describe(&collection.entries[index], chooser.level(index));
        let puzzle = format!(" {:>number_width$}  {about}", index + 1);
        let text = match results.and_then(|results| collection.result(index, results)) {
            Some(tally) => with_result(&puzzle, tally, room.width),
            None => words::cut(&puzzle, room.width - 1),
        };
        Row::new(text, Style::new())
    };
    let list_room = Size { height: room.height.saturating_sub(panel.height() + 1), ..room };
    let row = listed.partition_point(|&index| index < chooser.selected);
    let mut rows = list::panel(context, listed.len(), row, list_room, line);
    // The dialog keeps its size as the list narrows.
    while rows.height() < list_room.height.min(coordinate(collection.count())) {
        rows.push(Row::default().space(1));
    }
    panel.append(rows);
    panel
}

/// The result stands at the right, and the puzzle's description gives way to it.
fn with_result(puzzle: &str, tally: Tally, width: u16) -> String {
    let result = match tally.outcome {
        Some(Outcome::Solved { seconds, assisted }) => {
            let help = if assisted { ", helped" } else { "" };
            format!("✓ {}{help}", words::clock(seconds))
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

fn offer(
    context: RenderContext<'_>,
    entry: &KeptPuzzle,
    level: Option<Level>,
    width: u16,
) -> Panel {
    let mut panel = Panel::new(width);
    panel.paragraph(describe(entry, level), context.theme.heading);
    panel.gap();
    panel.paragraph("An unfinished game goes to the shelf.", context.theme.muted);
    panel.gap();
    panel.push(confirm::buttons(context, "Open", "Cancel"));
    panel
}

/// What tells most comes first, as a narrow list loses the end.
fn describe(entry: &KeptPuzzle, level: Option<Level>) -> String {
    let Ok(clues) = entry.board() else { return "damaged".to_owned() };
    let kind = words::category(Category::Sudoku(clues.rules().variants(), clues.shape(), None));
    let givens = match clues.cages().len() {
        0 => words::clues(clues.filled_cells().count()),
        count => amount(count, "cage"),
    };
    let mut parts = Vec::from_iter(level.map(|level| level.to_string()));
    parts.extend(entry.title.clone());
    parts.extend(entry.author.as_ref().map(|author| format!("by {author}")));
    parts.extend([kind, givens]);
    parts.join(" · ")
}

fn preview(context: RenderContext<'_>, game: &Game) -> Panel {
    let mut panel = thumbnail::panel(context, &Thumbnail::new(game));
    if !game.variants().is_empty() {
        panel.paragraph(game.variants(), context.theme.accent);
    }
    panel
}
