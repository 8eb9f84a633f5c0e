//! The sidebar of a game that is over: how it ended, what comes next, its time and help, what to
//! practise, and the techniques that came up in it.

use std::fmt::Display;

use ratatui::style::Style;

use crate::config::Command;
use crate::session::{Category, Outcome, Suggestion};
use crate::sudoku::{Review, Verdict};
use crate::tui::app::App;
use crate::tui::sudoku::SudokuScreen;
use crate::tui::widgets::{Panel, RenderContext, Row, words};

pub(super) fn panel(
    context: RenderContext<'_>,
    app: &App,
    screen: &SudokuScreen,
    width: u16,
) -> Panel {
    let theme = context.theme;
    let game = screen.game();
    let mut panel = Panel::new(width);
    if game.is_solved() {
        panel.push(Row::new(format!("{:^1$}", "Solved!", width.into()), theme.selected));
        if let Some(standing) = standing(app, screen) {
            panel.paragraph(standing, theme.success);
        }
    } else {
        panel.paragraph("Given up", theme.warning);
        let about_solution = match screen.verdict() {
            None => "Finding the solution…",
            Some(Verdict::Unique(_)) => "The solution is on the board.",
            Some(_) => "There is no single solution to show.",
        };
        panel.paragraph(about_solution, Style::new());
    }
    if let Some(open) = screen.play.daily() {
        panel.append(app.overview().daily_ending(context, open, width));
    }
    panel.append(rest_of_collection(context, app, width));
    if let Some(next) = app.unit_after_puzzle() {
        panel.push(context.key(Command::Accept, "next chapter:"));
        panel.paragraph(next.chapter(), Style::new());
    }

    panel.gap();
    panel.push(fact(context, "Time", words::clock(screen.play.clock.as_secs()), width));
    panel.push(fact(context, "Hints", game.assistance.hints, width));
    panel.push(fact(context, "Checks", game.assistance.checks, width));
    if let Some(grade) = screen.grade() {
        panel.push(fact(context, "Rating", grade.rating(), width));
    }
    if let Some(review) = &screen.review {
        panel.gap();
        panel.push(context.key(Command::Verify, "review this game"));
        if let Some(suggestion) = app.suggestion() {
            panel.append_without_gap(what_next(context, suggestion, width));
        }
        panel.append(techniques(context, review, width));
    }
    panel
}

/// How much of the puzzle's collection is solved, and the offer of its next puzzle.
fn rest_of_collection(context: RenderContext<'_>, app: &App, width: u16) -> Panel {
    let mut panel = Panel::new(width);
    if let Some((collection, _)) = app.collection_on_screen()
        && let Some(results) = app.puzzle_results()
    {
        panel.paragraph(words::solved_share(collection, results), context.theme.heading);
        if let Some(next) = app.next_in_collection() {
            panel.push(context.key(Command::Accept, &format!("next: no. {}", next + 1)));
        }
        panel.push(context.key(Command::Puzzles, "all puzzles"));
    }
    panel
}

fn what_next(context: RenderContext<'_>, suggestion: Suggestion, width: u16) -> Panel {
    let verb = match suggestion {
        Suggestion::Practise(..) => "practise next:",
        Suggestion::Learn(_) => "learn next:",
    };
    let mut panel = Panel::new(width);
    panel.push(context.key(Command::Learn, verb));
    panel.paragraph(suggestion.lesson(), Style::new());
    panel
}

fn fact(context: RenderContext<'_>, name: &str, value: impl Display, width: u16) -> Row {
    Row::new(name, context.theme.muted).spread(Row::new(value, Style::new()), width)
}

/// The hardest first, each with how often it came up if that fits on its line.
fn techniques(context: RenderContext<'_>, review: &Review, width: u16) -> Panel {
    let mut panel = Panel::new(width);
    for (technique, times) in review.techniques() {
        if panel.height() == 0 {
            panel.push(Row::new("You met", context.theme.muted));
        }
        let name = Row::new(technique, Style::new());
        let times = Row::new(format!("×{times}"), context.theme.muted);
        if name.width() + times.width() < width {
            panel.push(name.spread(times, width));
        } else {
            panel.paragraph(technique, Style::new());
        }
    }
    panel
}

/// How an unaided time compares with the player's others, if there are any.
fn standing(app: &App, screen: &SudokuScreen) -> Option<String> {
    let Outcome::Solved { seconds, assisted: false } = screen.play.outcome? else { return None };
    let category = Category::of_sudoku(screen.game());
    let times = &app.statistics.as_ref()?.summaries.get(&category)?.unaided;
    // This game is among the times already.
    if times.count() <= 1 {
        return None;
    }
    let best = times.best()?;
    if seconds <= best {
        Some("Your best time yet!".to_owned())
    } else {
        Some(format!("Your best is {}.", words::clock(best)))
    }
}
