//! The table of guesses and answers, oldest first.
//!
//! ```text
//!   #  Guess     Correct Exact  Still fit
//!   1  1 3 5 7      0      0          360
//! ! 2  2 8 9 0      2      1           48     a suspect; the selected row has ▸
//!   3  2 4 8 6      ·      ·                  the guess that waits for its answer
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::Text;
use ratatui::widgets::{Row as TableRow, StatefulWidget, Table, Widget};

use super::grid;
use super::view::View;
use crate::config::Theme;
use crate::guess::{Code, Feedback, HistoryRow, Scoring, Standing};
use crate::tui::input::Input;
use crate::tui::widgets::{Drawn, Panel, Row, coordinate};

/// A sign and two digits.
const NUMBER_WIDTH: u16 = 3;

/// How a digit in some place is to be shown.
pub(super) type Standings<'a> = &'a dyn Fn(usize, u8) -> Standing;

pub(super) struct HistoryTable<'a> {
    pub(super) view: View<'a>,
    pub(super) width: u16,
    pub(super) rows: &'a [HistoryRow],
    pub(super) standings: Standings<'a>,
    /// The guess that waits for its answer.
    pub(super) pending: Option<Code>,
    /// Rows that conflict with a refused answer.
    pub(super) suspects: &'a [usize],
    pub(super) selected: Option<usize>,
    /// Whether a click on a row asks to fix it.
    pub(super) can_be_fixed: bool,
    pub(super) shows_fit: bool,
}

/// How roomy the columns are.
#[derive(Clone, Copy)]
struct Columns {
    /// What one digit takes, with its space.
    digit_width: usize,
    /// Whether the counts have their whole names, or only initials.
    has_names: bool,
    gap: u16,
}

impl Columns {
    /// From the roomiest. The last is taken if none fits.
    const ALL: [Self; 9] = [
        Self { digit_width: 4, has_names: true, gap: 2 },
        Self { digit_width: 3, has_names: true, gap: 1 },
        Self { digit_width: 2, has_names: true, gap: 2 },
        Self { digit_width: 2, has_names: true, gap: 1 },
        Self { digit_width: 3, has_names: false, gap: 1 },
        Self { digit_width: 1, has_names: true, gap: 1 },
        Self { digit_width: 2, has_names: false, gap: 2 },
        Self { digit_width: 1, has_names: false, gap: 2 },
        Self { digit_width: 1, has_names: false, gap: 1 },
    ];

    fn names(self, view: View<'_>) -> [&'static str; 2] {
        view.setup.scoring.names().map(|name| if self.has_names { name } else { &name[..1] })
    }

    fn fit_heading(self) -> &'static str {
        if self.digit_width == 1 { "  Fit" } else { "Still fit" }
    }
}

impl HistoryTable<'_> {
    pub(super) fn panel(&self) -> Panel {
        let least_width = self.widths(self.columns()).iter().sum();
        let width = if self.shows_fit { self.width } else { least_width };
        let height = 1 + self.rows.len() + usize::from(self.pending.is_some());
        let table = Panel::rendered(Size::new(width, coordinate(height)), |area, buffer, drawn| {
            self.render(area, buffer, drawn);
        });
        let mut panel = Panel::new(self.width);
        for row in table.rows() {
            self.view.room.space_rows(&mut panel);
            panel.push(row.clone());
        }
        panel
    }

    /// The roomiest columns that fit.
    fn columns(&self) -> Columns {
        let [.., narrowest] = Columns::ALL;
        // A width of three is only for digits with colours, which fill it.
        let suits =
            |columns: &Columns| columns.digit_width != 3 || !self.view.setup.rules.has_zero();
        let fits = |&columns: &Columns| self.widths(columns).iter().sum::<u16>() <= self.width;
        Columns::ALL.into_iter().filter(suits).find(fits).unwrap_or(narrowest)
    }

    /// The least widths of the number, the guess, the two counts, the pegs and the secrets that fit.
    fn widths(&self, columns: Columns) -> [u16; 6] {
        let view = self.view;
        // Among spaced digits, a row's number needs more than one space to stand apart.
        let first_gap = if columns.digit_width == 2 { 2 } else { columns.gap };
        let any_guess = view.setup.rules.numbers()[0];
        let guess = digits(view, any_guess, &|_, _| Standing::Open, columns.digit_width).width();
        let [first, second] = columns.names(view).map(|name| coordinate(name.len()));
        let fit = if self.shows_fit { 1 + coordinate(columns.fit_heading().len()) } else { 0 };
        [
            NUMBER_WIDTH + first_gap,
            guess.max(coordinate("Guess".len())) + columns.gap,
            first + columns.gap,
            second,
            pegs(view, Feedback::NOTHING).width(),
            fit,
        ]
    }

    /// The sign before a row, and its style.
    fn marking(&self, index: usize) -> (char, Style) {
        let theme = self.view.context.theme;
        if self.selected == Some(index) {
            ('▸', theme.selected)
        } else if self.suspects.contains(&index) {
            ('!', theme.warning)
        } else if self.rows[index].is_win() {
            (' ', theme.success)
        } else {
            (' ', Style::new())
        }
    }
}

impl StatefulWidget for &HistoryTable<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let (view, columns) = (self.view, self.columns());
        let Theme { accent, muted, .. } = *view.context.theme;
        let names = columns.names(view);
        // The first four cells of a row, with each count centred under its name.
        let cells = |label: String, guess: Row, counts: [&str; 2], style: Style| {
            let count = |index: usize| {
                Row::new(format!("{:^1$}", counts[index], names[index].len()), style)
            };
            Vec::from([Row::new(label, style), guess, count(0), count(1)].map(Text::from))
        };
        let fit = |text: &str| Text::from(Row::new(text, muted)).right_aligned();
        let guess = |number: Code| digits(view, number, self.standings, columns.digit_width);

        let heading =
            Row::default().space(usize::from(columns.digit_width > 2)).text("Guess", muted);
        let mut header = cells("  #".to_owned(), heading, names, muted);
        header.extend([Text::default(), fit(columns.fit_heading())]);
        let mut rows = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let (sign, style) = self.marking(index);
            let [first, second] =
                view.setup.scoring.counts(row.feedback).map(|count| count.to_string());
            let mut line = cells(
                format!("{sign}{:>2}", index + 1),
                guess(row.guess),
                [&first, &second],
                style,
            );
            line.extend([pegs(view, row.feedback).into(), fit(&row.remaining.to_string())]);
            rows.push(TableRow::new(line));
        }
        if let Some(pending) = self.pending {
            let label = format!(" {:>2}", self.rows.len() + 1);
            rows.push(TableRow::new(cells(label, guess(pending), ["·", "·"], accent)));
        }

        // The last column takes whatever room is left.
        let mut widths = self.widths(columns).map(Constraint::Length);
        widths[5] = Constraint::Fill(1);
        let table = Table::new(rows, widths).header(TableRow::new(header)).column_spacing(0);
        Widget::render(table, area, buffer);
        if self.can_be_fixed {
            for (index, line) in (0..self.rows.len()).zip(area.rows().skip(1)) {
                drawn.target(line, Input::Row(index));
            }
        }
    }
}

/// A guess, with `width` columns for each digit. Where digits have colours, they are like pegs.
pub(super) fn digits(view: View<'_>, guess: Code, standings: Standings<'_>, width: usize) -> Row {
    let mut row = Row::default();
    for (place, digit) in guess.digits().enumerate() {
        let standing = standings(place, digit);
        let mut style = grid::style(view, digit, standing);
        let mut face = if width > 2 { format!(" {digit} ") } else { digit.to_string() };
        if view.colour_of(digit).is_some() && standing != Standing::Out {
            style = style.reversed();
            if standing == Standing::Here {
                style = style.underlined();
                face = if width > 2 { format!("({digit})") } else { face };
            }
        }
        let is_last = place + 1 == view.setup.rules.length().get();
        let space = if is_last && width == 2 { 0 } else { width - face.len() };
        row = if style.add_modifier.contains(Modifier::REVERSED) || width <= 2 {
            row.text(face, style).space(space)
        } else {
            // A line under or through the digit would run on under its spaces.
            row.space(1).text(digit, style).space(width - 2)
        };
    }
    row
}

/// A full peg for each bull and a hollow one for each cow, in a game that has pegs.
pub(super) fn pegs(view: View<'_>, feedback: Feedback) -> Row {
    if !view.setup.has_pegs() {
        return Row::default();
    }
    let theme = view.context.theme;
    let [bulls, cows] = Scoring::BullsCows.counts(feedback);
    let holes = view.setup.rules.length().get() - bulls - cows;
    let row = Row::default().space(1).text("●".repeat(bulls), theme.heading);
    row.text("○".repeat(cows), theme.heading).text("·".repeat(holes), theme.faint)
}
