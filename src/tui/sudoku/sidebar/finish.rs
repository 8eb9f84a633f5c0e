//! The panel of a game that is over: how it ended, what comes next, its time and help, what to
//! practise, and the techniques it needed.

use std::fmt::Display;

use ratatui::style::Style;

use crate::config::Command;
use crate::session::{Category, Outcome, Suggestion};
use crate::sudoku::{Grade, Verdict};
use crate::tui::app::App;
use crate::tui::daily;
use crate::tui::sudoku::SudokuScreen;
use crate::tui::widgets::{Look, Row, Sheet, words};

pub(super) fn sheet(look: Look<'_>, app: &App, screen: &SudokuScreen, width: u16) -> Sheet {
    let theme = look.theme;
    let game = screen.game();
    let mut sheet = Sheet::new(width);
    if game.is_solved() {
        sheet.push(Row::new(format!("{:^1$}", "Solved!", width.into()), theme.selected));
        if let Some(standing) = standing(app, screen) {
            sheet.paragraph(standing, theme.success);
        }
    } else {
        sheet.paragraph("Given up", theme.warning);
        let about_solution = match screen.verdict() {
            None => "Finding the solution…",
            Some(Verdict::Unique(_)) => "The solution is on the board.",
            Some(_) => "There is no single solution to show.",
        };
        sheet.paragraph(about_solution, Style::new());
    }
    if let Some(open) = screen.play.daily() {
        sheet.append(daily::ending(look, app, open, width));
    }
    sheet.append(rest_of_collection(look, app, width));

    sheet.gap();
    sheet.push(fact(look, "Time", words::clock(screen.play.clock.as_secs()), width));
    sheet.push(fact(look, "Hints", game.assistance.hints, width));
    sheet.push(fact(look, "Checks", game.assistance.checks, width));
    if let Some(grade) = screen.grade() {
        sheet.push(fact(look, "Rating", grade.rating(), width));
        if let Some(suggestion) = app.suggestion() {
            sheet.append(what_next(look, suggestion, width));
        }
        sheet.append(techniques(look, grade, width));
    }
    sheet
}

/// How much of the puzzle's collection is solved, and the offer of its next puzzle.
fn rest_of_collection(look: Look<'_>, app: &App, width: u16) -> Sheet {
    let mut sheet = Sheet::new(width);
    if let Some((collection, _)) = app.collection_on_screen()
        && let Some(results) = app.puzzle_results()
    {
        sheet.paragraph(words::solved_share(collection, results), look.theme.heading);
        if let Some(next) = app.next_in_collection() {
            sheet.push(look.key(Command::Accept, &format!("next: no. {}", next + 1)));
        }
        sheet.push(look.key(Command::Puzzles, "all puzzles"));
    }
    sheet
}

fn what_next(look: Look<'_>, suggestion: Suggestion, width: u16) -> Sheet {
    let verb = match suggestion {
        Suggestion::Practise(_) => "practise next:",
        Suggestion::Learn(_) => "learn next:",
    };
    let mut sheet = Sheet::new(width);
    sheet.push(look.key(Command::Learn, verb));
    sheet.paragraph(suggestion.lesson(), Style::new());
    sheet
}

fn fact(look: Look<'_>, name: &str, value: impl Display, width: u16) -> Row {
    Row::new(name, look.theme.muted).spread(Row::new(value, Style::new()), width)
}

/// The hardest first, each with how often it was needed if that fits on its line.
fn techniques(look: Look<'_>, grade: &Grade, width: u16) -> Sheet {
    let mut sheet = Sheet::new(width);
    sheet.push(Row::new("It needed", look.theme.muted));
    for (technique, times) in grade.techniques().rev() {
        let name = Row::new(technique, Style::new());
        let times = Row::new(format!("×{times}"), look.theme.muted);
        if name.width() + times.width() < width {
            sheet.push(name.spread(times, width));
        } else {
            sheet.paragraph(technique, Style::new());
        }
    }
    sheet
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
