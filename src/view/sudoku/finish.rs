//! The panel of a game that is over.

use ratatui::style::Style;

use crate::app::{App, SudokuScreen};
use crate::records::{Category, Outcome};
use crate::view::sheet::{Row, Sheet};
use crate::view::{Look, words};

pub(super) fn sheet(look: Look<'_>, app: &App, screen: &SudokuScreen, width: u16) -> Sheet {
    let (theme, game) = (look.theme, screen.game());
    let mut sheet = Sheet::new(width);
    if game.is_solved() {
        sheet.push(Row::new(format!("{:^1$}", "Solved!", width.into()), theme.selected));
        standing(app, screen).into_iter().for_each(|line| sheet.paragraph(line, theme.success));
    } else {
        sheet.paragraph("Given up", theme.warning);
        let shown = match (screen.solution(), &screen.verdict) {
            (Some(_), _) => "The solution is on the board.",
            (None, None) => "Finding the solution…",
            (None, Some(_)) => "There is no single solution to show.",
        };
        sheet.paragraph(shown, Style::new());
    }

    sheet.gap();
    let rating = screen.grade.as_ref().map(|grade| ("Rating", grade.rating().to_string()));
    let facts = [
        ("Time", words::clock(screen.play.clock.as_secs())),
        ("Hints", game.assistance.hints.to_string()),
        ("Checks", game.assistance.checks.to_string()),
    ];
    for (name, value) in facts.into_iter().chain(rating) {
        sheet.push(Row::new(name, theme.muted).spread(Row::new(value, Style::new()), width));
    }

    if let Some(grade) = &screen.grade {
        sheet.gap();
        sheet.push(Row::new("It needed", theme.muted));
        for (technique, times) in grade.techniques().rev() {
            let (name, times) =
                (Row::new(technique, Style::new()), Row::new(format!("×{times}"), theme.muted));
            if name.width() + times.width() < width {
                sheet.push(name.spread(times, width));
            } else {
                sheet.paragraph(technique, Style::new());
            }
        }
    }
    sheet
}

/// How an unaided time compares with the player's others.
fn standing(app: &App, screen: &SudokuScreen) -> Option<String> {
    let Outcome::Solved { seconds, assisted: false } = screen.play.outcome? else { return None };
    let category = Category::Sudoku(screen.game().shape(), screen.game().level);
    let times = &app.statistics.as_ref()?.summaries.get(&category)?.unaided;
    let best = times.best().filter(|_| times.count() > 1)?;
    Some(if seconds <= best {
        "Your best time yet!".to_owned()
    } else {
        format!("Your best is {}.", words::clock(best))
    })
}
