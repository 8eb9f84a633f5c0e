//! Why a guess was not the best: two charts of how it and the better one split the secrets.
//!
//! ```text
//!  You played 5678          1356 was better
//!  1 0 ████████████ 300 ◂   2 0 ████████ 210
//!  2 0 ██████████ 260       1 0 ███████ 190
//! ```

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Dialog, Response};
use crate::config::Command::{Accept, Close, Down, Hint, Left, Right, Up};
use crate::english::amount;
use crate::guess::{Feedback, Grouping, ReviewRow, Scoring};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext, Row};

const WIDEST: u16 = 74;
const SPACING: u16 = 2;
const NARROWEST_CHART: u16 = 24;
/// What a line takes besides its bar: the answer, the count and the pointer.
const BESIDE_BAR: u16 = 13;

#[derive(Debug)]
pub(crate) struct Splits {
    /// The guesses that were not the best, each with its number in the game.
    faults: Vec<(usize, ReviewRow)>,
    selected: usize,
}

impl Splits {
    /// `None` if the guess at `chosen` could not have been better.
    pub(crate) fn new(rows: &[ReviewRow], chosen: usize) -> Option<Self> {
        let faults = Vec::from_iter(
            (1..).zip(rows.iter().cloned()).filter(|(_, row)| row.groupings.is_some()),
        );
        let selected = faults.iter().position(|&(number, _)| number == chosen + 1)?;
        Some(Self { faults, selected })
    }
}

impl Dialog for Splits {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        match input {
            Input::Command(Left) => self.selected = self.selected.saturating_sub(1),
            Input::Command(Right) => self.selected = (self.selected + 1).min(self.faults.len() - 1),
            Input::Command(Up) => return Response::Scroll(-1),
            Input::Command(Down) => return Response::Scroll(1),
            Input::Command(Accept | Hint) => return Response::Close,
            _ => return Response::usual(input),
        }
        Response::Stay
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        "Why"
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let width = room.width.min(WIDEST);
        let mut panel = Panel::new(width);
        let (number, reviewed) = &self.faults[self.selected];
        let Some([yours, better]) = &reviewed.groupings else { return panel };
        let [first, second] = app.setup.scoring.names();
        let left = amount(reviewed.before, "secret");
        panel.paragraph(
            format!("Guess {number}, with {left} left. Each bar has those that give one answer ({first}, {second}). Smaller groups end a game sooner."),
            Style::new(),
        );

        let half = width.saturating_sub(SPACING) / 2;
        let chart = Chart {
            context,
            scoring: app.setup.scoring,
            width: if half < NARROWEST_CHART { width } else { half },
            largest: yours.largest().max(better.largest()),
        };
        let own =
            chart.panel(format!("You played {}", yours.guess), yours, Some(reviewed.row.feedback));
        let other = chart.panel(format!("{} was better", better.guess), better, None);
        if chart.width == half {
            panel.append(own.beside(other, SPACING));
        } else {
            panel.append(own);
            panel.append(other);
        }
        panel
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        let others =
            (self.faults.len() > 1).then(|| context.key_group(&[Left, Right], "other guesses"));
        others.into_iter().chain([context.command(Close)]).collect()
    }
}

/// What the two charts share, so that their bars can be compared.
struct Chart<'a> {
    context: RenderContext<'a>,
    scoring: Scoring,
    width: u16,
    largest: usize,
}

impl Chart<'_> {
    /// The answer that the guess `got` has a pointer.
    fn panel(&self, heading: String, grouping: &Grouping, got: Option<Feedback>) -> Panel {
        let theme = self.context.theme;
        let mut panel = Panel::new(self.width);
        panel.paragraph(heading, theme.heading);
        let chance = if grouping.can_win() { "could win" } else { "cannot win" };
        panel.paragraph(
            format!("leaves {:.1} on average, {chance}", grouping.mean_left()),
            theme.muted,
        );
        let longest = if grouping.are_few() {
            self.largest
        } else {
            self.width.saturating_sub(BESIDE_BAR).into()
        };
        for (answer, secrets) in &grouping.groups {
            let [first, second] = self.scoring.counts(*answer);
            let is_got = got == Some(*answer);
            let bar = "■".repeat((secrets.len() * longest).div_ceil(self.largest));
            let start = Row::new(format!("{first} {second} "), theme.muted);
            let mut parts =
                vec![start.text(bar, if is_got { theme.warning } else { theme.accent })];
            if grouping.are_few() {
                parts.extend(secrets.iter().map(|secret| Row::new(secret, Style::new())));
            } else {
                parts.push(Row::new(secrets.len(), Style::new()));
            }
            parts.extend(is_got.then(|| Row::new("◂", theme.warning)));
            panel.flow(parts, 1);
        }
        panel
    }
}
