//! The review of a sudoku: its verdict, a chart of progress against time, and the ways into the replay.
//!
//! ```text
//!                        ▁▃▅▇
//!            ▂▃▃▃▃▃▃▃▄▆▇█████
//!    ▁▂▃▄▅▆██████████████████
//!    00:00     1━━━━━   12:40
//! ```

use std::sync::Arc;

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use super::replay::Replay;
use super::{Dialog, Response};
use crate::config::Command;
use crate::session::Suggestion;
use crate::sudoku::{Review, Unit};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext, Row, coordinate, words};

const WIDEST: u16 = 96;
const HEADING_WIDTH: u16 = 10;
const CHART_HEIGHTS: std::ops::RangeInclusive<u16> = 3..=10;
/// The lines under the bars, and the gaps around the chart.
const AROUND_CHART: u16 = 4;

#[derive(Clone, Debug)]
pub(crate) struct ReviewDialog {
    review: Arc<Review>,
    suggestion: Option<Suggestion>,
    selected: usize,
}

/// Where a button leads.
#[derive(Clone, Copy)]
enum Destination {
    Moment(usize),
    Course(Unit),
}

impl ReviewDialog {
    pub(crate) fn new(review: Arc<Review>, suggestion: Option<Suggestion>) -> Self {
        Self { review, suggestion, selected: 0 }
    }

    fn buttons(&self) -> Vec<(String, Destination)> {
        let review = &self.review;
        let mut places = vec![("Replay".to_owned(), 0)];
        for ((place, _), number) in review.stalls().zip(1..) {
            places.push((format!("Stall {number}"), place));
        }
        places.extend(review.hardest_entry().map(|(place, _)| ("Hardest".to_owned(), place)));
        places.extend(review.first_wrong_entry().map(|place| ("Mistake".to_owned(), place)));
        let lesson = self.suggestion.map(|suggestion| Unit::Lesson(suggestion.lesson()));
        let lesson = lesson.map(|unit| ("Practise".to_owned(), Destination::Course(unit)));
        let moments = places.into_iter().map(|(name, place)| (name, Destination::Moment(place)));
        moments.chain(lesson).collect()
    }
}

impl Dialog for ReviewDialog {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        use Command::{Accept, Down, Left, Right, Up};
        let buttons = self.buttons();
        match input {
            Input::Command(Left | Up) => self.selected = self.selected.saturating_sub(1),
            Input::Command(Right | Down) => {
                self.selected = (self.selected + 1).min(buttons.len() - 1);
            }
            Input::Row(row) => self.selected = row.min(buttons.len() - 1),
            _ => {}
        }
        match (input, buttons[self.selected].1) {
            (Input::Command(Accept) | Input::Row(_), Destination::Course(unit)) => {
                Response::Learn(unit)
            }
            (Input::Command(Accept) | Input::Row(_), Destination::Moment(place)) => {
                let replay = Replay::new(Arc::clone(&self.review), place, Box::new(self.clone()));
                Response::ReturnTo(Box::new(replay))
            }
            _ => Response::usual(input),
        }
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        "Review"
    }

    fn panel(&self, context: RenderContext<'_>, _: &Overview<'_>, room: Size) -> Panel {
        let (theme, width) = (context.theme, room.width.min(WIDEST));
        let mut panel = Panel::new(width);
        panel.paragraph(self.review.ending(), theme.heading);
        panel.gap();
        for (name, finding) in
            self.review.findings().into_iter().chain(self.suggestion.map(Suggestion::finding))
        {
            let (mut heading, mut text) =
                (Panel::new(HEADING_WIDTH), Panel::new(width.saturating_sub(HEADING_WIDTH)));
            heading.paragraph(name, theme.muted);
            text.paragraph(finding, Style::new());
            panel.append_without_gap(heading.beside(text, 0));
        }

        let button = |(index, (name, _)): (usize, (String, Destination))| {
            let is_chosen = index == self.selected;
            let style = if is_chosen { theme.selected } else { theme.button };
            context.option(name, is_chosen, style).link(Input::Row(index))
        };
        let mut buttons = Panel::new(width);
        buttons.flow(self.buttons().into_iter().enumerate().map(button), 1);

        let free = room.height.saturating_sub(panel.height() + buttons.height() + AROUND_CHART);
        let size = Size::new(width, free.clamp(*CHART_HEIGHTS.start(), *CHART_HEIGHTS.end()));
        if let Some(chart) = chart(context, &self.review, size) {
            panel.append(chart);
        }
        panel.append(buttons);
        panel
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        vec![
            context.key(Command::Accept, "open"),
            context.key_group(&[Command::Left, Command::Right], "choose"),
            context.command(Command::Close),
        ]
    }
}

/// A bar for each slice of the time, as high as the cells that were right by its end. Each stall has
/// its number below. `None` for a game without times.
fn chart(context: RenderContext<'_>, review: &Review, size: Size) -> Option<Panel> {
    let theme = context.theme;
    let duration = review.duration().filter(|&duration| duration > 0)?;
    let columns = usize::from(size.width);
    let column_of =
        |time: u64| ((time as f64 / duration as f64 * columns as f64) as usize).min(columns - 1);

    let mut heights = vec![0; columns];
    for moment in &review.moments {
        heights[column_of(moment.time?)..].fill(moment.right_count as u64);
    }
    let mut styles = vec![theme.accent; columns];
    let mut marks = Row::default();
    for ((place, stall), number) in review.stalls().zip(1..) {
        let began = review.moments[place].time?;
        let (first, end) = (column_of(began), column_of(began.saturating_add(stall.seconds)));
        styles[first..end].fill(theme.warning);
        let line = format!("{number}{}", "━".repeat((end - first).saturating_sub(1)));
        marks = marks
            .pad(coordinate(first))
            .then(Row::new(line, theme.warning).link(Input::Row(number)));
    }

    let bars = heights
        .into_iter()
        .zip(styles)
        .map(|(height, style)| SparklineBar::from(height).style(style));
    let sparkline = Sparkline::default().data(bars).max(review.game.blank_count() as u64);
    let mut panel = Panel::rendered(size, |area, buffer, _| sparkline.render(area, buffer));
    panel.push(marks);
    let start = Row::new(words::clock(0), theme.muted);
    let caption = Row::new("cells filled, against time", theme.muted);
    let start = start.pad(size.width.saturating_sub(caption.width()) / 2).space(1).then(caption);
    panel.push(start.spread(Row::new(words::clock(duration), theme.muted), size.width));
    Some(panel)
}
