//! The statistics of the game on screen.
//!
//! They are a table with a line for each kind of game played. A score is a time in sudoku, and
//! a number of guesses in Guess. Games with help are counted, but their scores get a line apart.

use std::cmp::Reverse;

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::widgets::{Sparkline, Widget};

use super::{Dialog, Response, unreadable_files};
use crate::config::Command;
use crate::guess::Guesser;
use crate::session::{
    Category, CourseProgress, LessonStanding, Scores, Statistics, Summary, Tab, Trend,
};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext, Row, coordinate, words};

const WIDEST: u16 = 66;

/// What the four columns of figures take at the right of a line.
const FIGURES_WIDTH: u16 = 32;

const LONGEST_BAR: usize = 16;

/// A full bar stands for at least this many games, so that a first game does not fill it.
const LEAST_GAMES_IN_FULL_BAR: usize = 8;

/// A sparkline of one line has eight heights. The best score gets the lowest.
const TREND_HEIGHTS: u64 = 8;

/// The columns to the right of a line's name.
type Figures = [String; 4];

/// The app keeps the figures, as a solved board shows some of them too.
#[derive(Debug)]
pub(crate) struct StatisticsDialog;

impl Dialog for StatisticsDialog {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        match input {
            Input::Command(Command::Statistics | Command::Accept) => Response::Close,
            Input::Command(Command::Up) => Response::Scroll(-1),
            Input::Command(Command::Down) => Response::Scroll(1),
            Input::Command(Command::Switch) => Response::SwitchGame,
            _ => Response::usual(input),
        }
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        "Statistics"
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let width = room.width.min(WIDEST);
        let mut panel = Panel::new(width);
        let Some(statistics) = app.statistics else {
            panel.paragraph("Counting…", context.theme.muted);
            return panel;
        };
        panel.append(unreadable_files(context, &statistics.unreadable, width));
        panel.append(table(context, statistics, app.tab, width));
        if app.tab == Tab::Sudoku {
            panel.append(techniques(context, app.progress, width));
        }
        panel
    }

    fn footer(&self, context: RenderContext<'_>, app: &Overview<'_>) -> Vec<Row> {
        let mut offers = vec![
            context.command(Command::Close),
            context.key_group(&[Command::Up, Command::Down], "scroll"),
            context.key(Command::Switch, "other game"),
        ];
        offers.extend((app.tab == Tab::Sudoku).then(|| context.command(Command::Reviews)));
        offers
    }
}

fn table(context: RenderContext<'_>, statistics: &Statistics, tab: Tab, width: u16) -> Panel {
    let theme = context.theme;
    let mut panel = Panel::new(width);
    let title = Row::new(if tab == Tab::Sudoku { "Sudoku" } else { "Guess" }, theme.heading);
    add_line(
        &mut panel,
        title,
        &["Played", "Finished", "Best", "Median"].map(str::to_owned),
        theme.muted,
    );

    let summaries: Vec<(&Category, &Summary)> =
        statistics.summaries.iter().filter(|&(&category, _)| category.tab() == tab).collect();
    if summaries.is_empty() {
        panel.paragraph("No games yet.", theme.muted);
    }
    for (&category, summary) in summaries {
        let name = Row::new(words::category(category), Style::new());
        let is_duel = matches!(category, Category::Guess(Guesser::Both(_), _));
        let Summary { lost, drawn, unaided, assisted, .. } = summary;
        let won = unaided.count() + assisted.count();
        // A duel is played to its end whoever wins it.
        let finished = if is_duel { won + drawn + lost } else { won };
        // The counts are of all games, but the best and the median are of those without help.
        let [best, median] = best_and_median(unaided, tab);
        let figures = [summary.played.to_string(), finished.to_string(), best, median];
        add_line(&mut panel, name, &figures, Style::new());
        if is_duel {
            panel.paragraph(format!("  won {won}, drawn {drawn}, lost {lost}"), theme.muted);
        }
        if tab == Tab::Guess {
            add_histogram(&mut panel, context, &summary.unaided);
        }
        if let Category::Guess(Guesser::Me, rules) = category
            && let Some(score) = summary.against_par(rules.par())
        {
            panel.paragraph(format!("  par {}: {score:+} in all", rules.par()), theme.muted);
        }
        if let Some(trend) = summary.trend() {
            add_trend(&mut panel, context, &trend, tab);
        }
        if summary.assisted.count() > 0 {
            let name = Row::new("  of those, assisted", theme.muted);
            let [best, median] = best_and_median(assisted, tab);
            let figures = [String::new(), assisted.count().to_string(), best, median];
            add_line(&mut panel, name, &figures, theme.muted);
        }
    }
    panel
}

/// For each technique that reviews have found to be the easiest step: how often the player passed it,
/// in what time, and how often they stalled or took a hint. Those that hold them up most come first.
fn techniques(context: RenderContext<'_>, progress: &CourseProgress, width: u16) -> Panel {
    let mut panel = Panel::new(width);
    let trouble =
        |standing: &LessonStanding| u64::from(standing.stalls) + u64::from(standing.hints);
    let met = |standing: &LessonStanding| trouble(standing) + u64::from(standing.passes);
    let mut standings = Vec::from_iter(progress.standings.iter().filter(|(_, each)| met(each) > 0));
    standings
        .sort_by_key(|(_, each)| Reverse((100 * trouble(each) / met(each), each.mean_pass_time())));
    if !standings.is_empty() {
        let headings = ["Found", "Time", "Stalls", "Hints"].map(str::to_owned);
        add_line(
            &mut panel,
            Row::new("Techniques", context.theme.heading),
            &headings,
            context.theme.muted,
        );
    }
    for (lesson, standing) in standings {
        let time = standing.mean_pass_time().map(|time| time.as_secs_f64());
        let [passes, stalls, hints] =
            [standing.passes, standing.stalls, standing.hints].map(|count| count.to_string());
        let figures = [passes, spell(time, Tab::Sudoku), stalls, hints];
        add_line(&mut panel, Row::new(lesson, Style::new()), &figures, Style::new());
    }
    panel
}

/// Where the panel is too narrow for both, the figures go under the name.
fn add_line(panel: &mut Panel, name: Row, figures: &Figures, style: Style) {
    let [first, second, third, fourth] = figures;
    let figures = Row::new(format!("{first:>6} {second:>8} {third:>7} {fourth:>7}"), style);
    panel.flow([name.pad(panel.width().saturating_sub(FIGURES_WIDTH)), figures], 0);
}

/// A bar for each number of guesses, as long as the games that took that many.
fn add_histogram(panel: &mut Panel, context: RenderContext<'_>, scores: &Scores) {
    let most_games = scores.histogram().map(|(_, games)| games).max().unwrap_or_default();
    let games_in_full_bar = most_games.max(LEAST_GAMES_IN_FULL_BAR);
    for (guesses, games) in scores.histogram() {
        let bar = "█".repeat((games * LONGEST_BAR).div_ceil(games_in_full_bar));
        let label = Row::new(format!("  in {guesses:<3}"), context.theme.muted);
        panel.push(
            label.text(bar, context.theme.accent).text(format!(" {games}"), context.theme.muted),
        );
    }
}

/// A bar for each recent game, the newest last, and how the newer of them compare with the older.
fn add_trend(panel: &mut Panel, context: RenderContext<'_>, trend: &Trend<'_>, tab: Tab) {
    let best = trend.scores.iter().copied().min().unwrap_or_default();
    let spread = trend.scores.iter().map(|score| score - best).max().unwrap_or_default().max(1);
    let height = |score: &u64| {
        1 + ((score - best) as f64 / spread as f64 * (TREND_HEIGHTS - 1) as f64).round() as u64
    };
    let sparkline = Sparkline::default()
        .data(trend.scores.iter().map(height))
        .max(TREND_HEIGHTS)
        .style(context.theme.accent);
    let size = Size::new(coordinate(trend.scores.len()), 1);
    let bars = Panel::rendered(size, |area, buffer, _| sparkline.render(area, buffer));
    let label = Row::new(format!("  last {:<3}", trend.scores.len()), context.theme.muted);
    let (lately, before) = (spell(Some(trend.lately), tab), spell(Some(trend.before), tab));
    let style =
        if trend.lately < trend.before { context.theme.success } else { context.theme.muted };
    let comparison = Row::new(format!("  {lately} lately, {before} before"), style);
    panel.flow([label.then(bars.rows()[0].clone()), comparison], 0);
}

fn spell(score: Option<f64>, tab: Tab) -> String {
    match (score, tab) {
        (None, _) => "-".to_owned(),
        (Some(seconds), Tab::Sudoku) => words::clock(seconds.round() as u64),
        (Some(guesses), Tab::Guess) => guesses.to_string(),
    }
}

fn best_and_median(scores: &Scores, tab: Tab) -> [String; 2] {
    [spell(scores.best().map(|best| best as f64), tab), spell(scores.median(), tab)]
}
