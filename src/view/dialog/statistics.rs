//! The statistics of both games, the one on screen first.

use ratatui::style::Style;

use crate::app::App;
use crate::records::{Category, Scores, Statistics, Summary, Tab};
use crate::view::sheet::{Row, Sheet};
use crate::view::{Look, words};

pub(super) fn sheet(look: Look<'_>, app: &App, width: u16) -> Sheet {
    let mut sheet = Sheet::new(width);
    let Some(statistics) = &app.statistics else {
        sheet.paragraph("Counting…", look.theme.muted);
        return sheet;
    };
    statistics.unreadable.iter().take(2).for_each(|it| sheet.paragraph(it, look.theme.warning));
    for tab in [app.tab, app.tab.other()] {
        sheet.append(table(look, statistics, tab, width));
    }
    sheet
}

fn table(look: Look<'_>, statistics: &Statistics, tab: Tab, width: u16) -> Sheet {
    let theme = look.theme;
    let mut sheet = Sheet::new(width);
    let line = |sheet: &mut Sheet,
                name: Row,
                [played, finished, best, median]: [String; 4],
                style: Style| {
        let figures = format!("{played:>6} {finished:>8} {best:>7} {median:>7}");
        sheet.flow([name.pad(width.saturating_sub(32)), Row::new(figures, style)], 0);
    };
    let title = Row::new(if tab == Tab::Sudoku { "Sudoku" } else { "Guess" }, theme.heading);
    line(
        &mut sheet,
        title,
        ["Played", "Finished", "Best", "Median"].map(String::from),
        theme.muted,
    );

    let is_sudoku = |category: &Category| matches!(category, Category::Sudoku(..));
    let summaries =
        statistics.summaries.iter().filter(|(it, _)| is_sudoku(it) == (tab == Tab::Sudoku));
    let summaries: Vec<_> = summaries.collect();
    if summaries.is_empty() {
        sheet.paragraph("No games yet.", theme.muted);
    }
    for (&category, summary) in summaries {
        let name = Row::new(words::category(category), Style::new());
        line(&mut sheet, name, figures(Some(summary), &summary.unaided, tab), Style::new());
        if tab == Tab::Guess {
            histogram(look, &summary.unaided).into_iter().for_each(|bar| sheet.push(bar));
        }
        if summary.assisted.count() > 0 {
            line(
                &mut sheet,
                Row::new("  of those, assisted", theme.muted),
                figures(None, &summary.assisted, tab),
                theme.muted,
            );
        }
    }
    sheet
}

/// With a summary, the counts are of all its games, though the scores are only some.
fn figures(all: Option<&Summary>, scores: &Scores, tab: Tab) -> [String; 4] {
    let score = |score: Option<f64>| match (score, tab) {
        (None, _) => "-".to_owned(),
        (Some(seconds), Tab::Sudoku) => words::clock(seconds.round() as u64),
        (Some(guesses), Tab::Guess) => guesses.to_string(),
    };
    let played = all.map(|all| all.played.to_string()).unwrap_or_default();
    let finished = scores.count() + all.map_or(0, |all| all.assisted.count());
    [
        played,
        finished.to_string(),
        score(scores.best().map(|best| best as f64)),
        score(scores.median()),
    ]
}

fn histogram(look: Look<'_>, guesses: &Scores) -> Vec<Row> {
    const LONGEST_BAR: usize = 16;
    let most = guesses.histogram().map(|(_, games)| games).max().unwrap_or(1);
    let bar = |(guesses, games): (u64, usize)| {
        let label = format!("  in {guesses:<3}");
        let bar = "█".repeat((games * LONGEST_BAR).div_ceil(most.max(8)));
        Row::new(label, look.theme.muted)
            .text(bar, look.theme.accent)
            .text(format!(" {games}"), look.theme.muted)
    };
    guesses.histogram().map(bar).collect()
}
