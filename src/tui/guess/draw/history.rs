//! The table of guesses and answers, oldest first.
//!
//! ```text
//!   #  Guess     Correct Exact  Still fit
//!   1  1 3 5 7      0      0          360
//! ! 2  2 8 9 0      2      1           48     a suspect; the selected row has ▸
//!   3  2 4 8 6      ·      ·                  the guess that waits for its answer
//! ```

use ratatui::style::{Modifier, Style};

use super::{View, grid};
use crate::guess::{Feedback, HistoryRow, Number, Scoring, Standing};
use crate::tui::input::Input;
use crate::tui::widgets::{Panel, Row};

/// How a digit in some place is to be shown.
pub(super) type Standings<'a> = &'a dyn Fn(usize, u8) -> Standing;

pub(super) struct History<'a> {
    pub(super) rows: &'a [HistoryRow],
    pub(super) standings: Standings<'a>,
    /// The guess that waits for its answer.
    pub(super) pending: Option<Number>,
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
    gap: usize,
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
}

impl<'a> History<'a> {
    /// Just the rows.
    pub(super) fn of(rows: &'a [HistoryRow]) -> Self {
        Self {
            rows,
            standings: &|_, _| Standing::Open,
            pending: None,
            suspects: &[],
            selected: None,
            can_be_fixed: false,
            shows_fit: false,
        }
    }

    pub(super) fn panel(&self, view: View<'_>, width: u16) -> Panel {
        let theme = view.context.theme;
        let [.., narrowest] = Columns::ALL;
        // Three columns are only for digits with colours, which fill them.
        let suits = |columns: &Columns| columns.digit_width != 3 || !view.setup.rules.has_zero();
        let fits = |&columns: &Columns| {
            suits(&columns) && self.headings(view, columns, 0).width() <= width
        };
        let columns = Columns::ALL.into_iter().find(fits).unwrap_or(narrowest);

        let mut panel = Panel::new(width);
        panel.push(self.headings(view, columns, width));
        for (index, row) in self.rows.iter().enumerate() {
            let (sign, style) = self.marking(view, index);
            let counts = view.setup.scoring.counts(row.feedback).map(|count| count.to_string());
            let digits = digits(view, row.guess, self.standings, columns.digit_width);
            let label = Row::new(format!("{sign}{:>2}", index + 1), style);
            let mut line =
                columns.line(view, label, digits, counts, style).then(pegs(view, row.feedback));
            if self.shows_fit {
                line = line.spread(Row::new(row.remaining, theme.muted), width);
            }
            view.room.space_rows(&mut panel);
            panel.push(if self.can_be_fixed { line.link(Input::Row(index)) } else { line });
        }
        if let Some(guess) = self.pending {
            let label = Row::new(format!(" {:>2}", self.rows.len() + 1), theme.accent);
            let digits = digits(view, guess, self.standings, columns.digit_width);
            view.room.space_rows(&mut panel);
            panel.push(columns.line(
                view,
                label,
                digits,
                ["·", "·"].map(String::from),
                theme.accent,
            ));
        }
        panel
    }

    fn headings(&self, view: View<'_>, columns: Columns, width: u16) -> Row {
        let muted = view.context.theme.muted;
        let guess = Row::default().space(usize::from(columns.digit_width > 2)).text("Guess", muted);
        let row = columns.line(view, Row::new("  #", muted), guess, columns.names(view), muted);
        let pegs_width = pegs(view, Feedback::NOTHING).width();
        let row = row.space(pegs_width.into());
        match (self.shows_fit, columns.digit_width) {
            (false, _) => row,
            (true, 1) => row.spread(Row::new("  Fit", muted), width),
            (true, _) => row.spread(Row::new("Still fit", muted), width),
        }
    }

    /// The sign before a row, and its style.
    fn marking(&self, view: View<'_>, index: usize) -> (char, Style) {
        let theme = view.context.theme;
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

impl Columns {
    fn names(self, view: View<'_>) -> [String; 2] {
        let shown =
            |name: &str| if self.has_names { name.to_owned() } else { name[..1].to_owned() };
        view.setup.scoring.names().map(shown)
    }

    /// A line as far as its two counts, each centred under its name.
    fn line(
        self,
        view: View<'_>,
        label: Row,
        guess: Row,
        counts: [String; 2],
        style: Style,
    ) -> Row {
        let guess_width =
            digits(view, view.setup.rules.numbers()[0], &|_, _| Standing::Open, self.digit_width)
                .width();
        // Among spaced digits, a row's number needs more than one space to stand apart.
        let first_gap = if self.digit_width == 2 { 2 } else { self.gap };
        let mut line =
            label.space(first_gap).then(guess.pad(guess_width.max("Guess".len() as u16)));
        for (count, name) in counts.iter().zip(self.names(view)) {
            line = line.space(self.gap).text(format!("{count:^width$}", width = name.len()), style);
        }
        line
    }
}

/// A guess, with `width` columns for each digit. Where digits have colours, they are like pegs.
pub(super) fn digits(view: View<'_>, guess: Number, standings: Standings<'_>, width: usize) -> Row {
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

/// A full peg for each bull and a hollow one for each cow, if the scoring is that.
pub(super) fn pegs(view: View<'_>, feedback: Feedback) -> Row {
    if view.setup.scoring != Scoring::BullsCows {
        return Row::default();
    }
    let theme = view.context.theme;
    let [bulls, cows] = Scoring::BullsCows.counts(feedback);
    let holes = view.setup.rules.length().get() - bulls - cows;
    let row = Row::default().space(1).text("●".repeat(bulls), theme.heading);
    row.text("○".repeat(cows), theme.heading).text("·".repeat(holes), theme.faint)
}
