//! The calendar of dailies, in which any day up to today can be picked and played. It shows the
//! streak, a month with a sign for each day's result, and the selected day in words.
//!
//! ```text
//!  ◀         December 2026         ▶
//!  Mo   Tu   We   Th   Fr   Sa   Su
//!  21✓  22+  23×  24… [25 ] 26   27
//! ```

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Dialog, Response};
use crate::config::Command;
use crate::session::{Daily, DailyResult, Day, Tab};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext, Row};

const WIDEST: u16 = 48;

const WEEKDAYS: [&str; Day::IN_WEEK] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/// A month touches up to six weeks. All have their line, so that the dialog keeps its size.
const MOST_WEEKS: usize = 6;

/// A week of days that each have room for a number, a sign and two brackets.
const WEEK_WIDTH: u16 = 35;

const WON: char = '✓';
const WON_LATE: char = '+';
const LOST: char = '×';
const BEGUN: char = '…';

#[derive(Debug)]
pub(crate) struct Calendar {
    pub(crate) selected: Day,
}

impl Dialog for Calendar {
    /// A click selects a day, and a second click plays it.
    fn input(&mut self, input: Input, app: &Overview<'_>) -> Response {
        // The last day may have gone back since, with the clock or a switch to the other game.
        let last_day = app.last_daily_day();
        self.selected = self.selected.min(last_day);
        let wanted = match input {
            Input::Command(Command::Accept) => return Response::PlayDaily(self.selected),
            Input::Day(day) if day == self.selected => return Response::PlayDaily(day),
            Input::Day(day) => Some(day),
            Input::Command(Command::Left) => self.selected.plus_days(-1),
            Input::Command(Command::Right) => self.selected.plus_days(1),
            Input::Command(Command::Up) => self.selected.plus_days(-7),
            Input::Command(Command::Down) => self.selected.plus_days(7),
            Input::Command(Command::Switch) => return Response::SwitchGame,
            Input::Command(Command::Daily) => return Response::Close,
            _ => return Response::usual(input),
        };
        if let Some(day) = wanted {
            self.selected = day.min(last_day);
        }
        Response::Stay
    }

    fn title(&self, app: &Overview<'_>) -> &'static str {
        if app.tab == Tab::Guess { "Daily secret" } else { "Daily sudoku" }
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let theme = context.theme;
        let selected = Daily { tab: app.tab, day: self.selected };
        let width = room.width.min(WIDEST);
        let mut panel = Panel::new(width);
        panel.push(Row::new(app.streak(app.tab), theme.heading).centred(width));
        panel.gap();
        for row in month(context, app, self.selected, width >= WEEK_WIDTH) {
            panel.push(row.centred(width));
        }
        let legend = [(WON, "solved"), (WON_LATE, "late"), (LOST, "lost"), (BEGUN, "begun")]
            .map(|(sign, meaning)| Row::new(format!("{sign} {meaning}"), theme.muted));
        if width >= WEEK_WIDTH {
            panel.push(Row::joined(legend, 2).centred(width));
        }
        panel.gap();
        let lead = if selected.day == app.today { "Today, " } else { "" };
        let mut words = Panel::new(width);
        words.paragraph(format!("{lead}{}", selected.day.in_full()), theme.heading);
        words.paragraph(app.daily_standing(selected), Style::new());
        for row in words.rows() {
            panel.push(row.clone().centred(width));
        }
        panel
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        vec![
            context.key(Command::Accept, "play"),
            context.command(Command::Close),
            context.arrows("choose"),
            context.key(Command::Switch, "other game"),
        ]
    }
}

/// The rows of the month of `selected`, all equally wide.
fn month(
    context: RenderContext<'_>,
    app: &Overview<'_>,
    selected: Day,
    has_brackets: bool,
) -> Vec<Row> {
    let plain = |text: &str| {
        let cell = if has_brackets { format!(" {text:<4}") } else { format!("{text:<3}") };
        Row::new(cell, context.theme.muted)
    };
    let weekdays = Row::joined(WEEKDAYS.map(plain), 0);

    let mut cells = Vec::new();
    for day in selected.month() {
        if cells.is_empty() {
            cells.resize(day.weekday(), plain(""));
        }
        cells.push(day_cell(context, app, day, day == selected, has_brackets));
    }
    cells.resize(MOST_WEEKS * Day::IN_WEEK, plain(""));

    let mut rows =
        vec![month_heading(context, selected, app.last_daily_day(), weekdays.width()), weekdays];
    rows.extend(cells.chunks(Day::IN_WEEK).map(|week| Row::joined(week.to_vec(), 0)));
    rows
}

/// The month's name between two arrows, which lead to the months around it.
fn month_heading(context: RenderContext<'_>, selected: Day, last_day: Day, width: u16) -> Row {
    let arrow = |sign: &str, day: Option<Day>| match day {
        Some(day) => Row::new(sign, context.theme.accent).link(Input::Day(day)),
        None => Row::new(sign, context.theme.faint),
    };
    let has_begun = |day: &Day| day.month().any(|other| other <= last_day);
    let earlier = arrow(" ◀ ", selected.plus_months(-1));
    let later = arrow(" ▶ ", selected.plus_months(1).filter(has_begun));
    let name = Row::new(selected.month_name(), context.theme.heading);
    let name = name.centred(width - earlier.width() - later.width());
    earlier.then(name).spread(later, width)
}

fn day_cell(
    context: RenderContext<'_>,
    app: &Overview<'_>,
    day: Day,
    is_selected: bool,
    has_brackets: bool,
) -> Row {
    let theme = context.theme;
    let (sign, style) = match app.daily_result(Daily { tab: app.tab, day }) {
        None if day > app.last_daily_day() => (' ', theme.faint),
        None => (' ', Style::new()),
        Some(DailyResult { outcome: None, .. }) => (BEGUN, theme.accent),
        Some(result) if !result.is_won() => (LOST, theme.warning),
        Some(result) => (if result.is_late { WON_LATE } else { WON }, theme.success),
    };
    let style = if is_selected { theme.selected } else { style };
    let text = format!("{:>2}{sign}", day.number());
    let cell =
        if has_brackets { context.option(text, is_selected, style) } else { Row::new(text, style) };
    if day <= app.last_daily_day() { cell.link(Input::Day(day)) } else { cell }
}
