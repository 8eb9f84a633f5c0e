//! The review of the player's guesses: a verdict on the game, and a line for each guess.
//!
//! ```text
//!   #  Guess    Answer  Left  Verdict            Cost  Better
//!   1  1 2 3 4   2 0    1260  opener
//!   2  5 6 7 8   1 0     300  fair  ███████░░░  0.121  1356
//! ```

use ratatui::style::Style;

use super::history;
use super::view::View;
use crate::config::Command;
use crate::guess::{Grade, Phrasing, PlayerGame, Review, ReviewRow, Standing};
use crate::tui::input::Input;
use crate::tui::widgets::{Panel, Row};

/// In less width than this, each guess gets a sentence instead of a row.
const NARROWEST_TABLE: u16 = 76;

/// What the table takes without its bars and its digits.
const FIXED_COLUMNS: u16 = 52;

/// Skill, luck and the program's own line.
pub(super) fn verdict(view: View<'_>) -> Panel {
    let theme = view.context.theme;
    let mut panel = Panel::new(view.room.record_width());
    let Some(review) = &view.screen.review else { return panel };
    let skill =
        Row::new("Your skill  ", theme.muted).text(review.skill_in_words(), theme.heading).space(2);
    let length = panel.width().saturating_sub(skill.width());
    let share = review.skill().map(|skill| f64::from(skill) / 100.0);
    panel.push(skill.then(bar(view, share, length, theme.accent)));
    view.room.space_rows(&mut panel);
    panel.push(Row::new("Your luck   ", theme.muted).text(review.luck_in_words(), theme.heading));
    panel.gap();
    if let Some(par) = view.screen.play.game.player().and_then(PlayerGame::against_par) {
        panel.paragraph(par, theme.heading);
    }
    panel.paragraph(review.program_line_in_words(Phrasing::Written), Style::new());
    panel
}

/// `None` if the game gets no review.
pub(super) fn table(view: View<'_>) -> Option<Panel> {
    let muted = view.context.theme.muted;
    let mut panel = Panel::new(view.room.whole_width());
    match &view.screen.review {
        _ if !view.screen.play.game.can_be_reviewed() => return None,
        None => panel.paragraph("Reviewing your guesses…", muted),
        Some(review) if panel.width() < NARROWEST_TABLE => {
            for row in &review.rows {
                panel.paragraph(row.in_words(Phrasing::Written), Style::new());
            }
        }
        Some(review) => {
            add_rows(view, review, &mut panel);
            let estimate = if review.is_exact() { "" } else { " ~ marks an estimate." };
            view.room.space_rows(&mut panel);
            panel.paragraph(format!("Cost: the guesses that it adds on average.{estimate}"), muted);
        }
    }
    if view.screen.has_faults_to_explain() {
        panel.push(view.context.key(Command::Hint, "see why another guess was better"));
    }
    Some(panel)
}

fn add_rows(view: View<'_>, review: &Review, panel: &mut Panel) {
    let theme = view.context.theme;
    let digit_width = if view.room.metrics.has_large_digits { 4 } else { 2 };
    let guess_width = (digit_width * view.setup.rules.length().get()) as u16;
    let bar_length = panel.width().saturating_sub(FIXED_COLUMNS + guess_width);
    let line = |label: String, guess: Row, answer: Row, left: String| {
        let start = Row::new(format!("{label:>3}  "), theme.muted).then(guess.pad(guess_width + 1));
        start.then(answer.pad(14)).text(format!("{left:>6}  "), theme.muted)
    };

    let [first, second] = view.setup.scoring.names();
    let heading = |text: &str| Row::new(text, theme.muted);
    let headings =
        line("#".into(), heading("Guess"), heading(&format!("{first} {second}")), "Left".into());
    panel.push(
        headings.then(heading("Verdict").pad(7 + bar_length)).then(heading("    Cost  Better")),
    );
    for (reviewed, number) in review.rows.iter().zip(1..) {
        let ReviewRow { row, grade, .. } = reviewed;
        let guess = history::digits(view, row.guess, &|_, _| Standing::Open, digit_width);
        let [first, second] = view.setup.scoring.counts(row.feedback);
        let answer = Row::new(format!("  {first}     {second}"), Style::new());
        let left = if row.is_win() { "✓".to_owned() } else { row.remaining.to_string() };
        let style = match grade {
            Grade::Opener | Grade::Hinted => theme.muted,
            Grade::Best => theme.success,
            Grade::Good | Grade::Fair => theme.accent,
            Grade::Weak | Grade::Poor | Grade::Wasted => theme.warning,
        };
        let verdict = Row::new(format!("{grade:<7}"), style).then(bar(
            view,
            reviewed.skill(),
            bar_length,
            style,
        ));
        view.room.space_rows(panel);
        let line =
            line(number.to_string(), guess, answer, left).then(verdict).then(fault(reviewed));
        panel.push(line.link(Input::Row(number - 1)));
    }
}

/// What a guess cost, and what was better.
fn fault(reviewed: &ReviewRow) -> Row {
    let Some(better) = reviewed.better else {
        let is_best_by_estimate = reviewed.grade == Grade::Best && !reviewed.is_exact;
        return Row::new(if is_best_by_estimate { "   ~0.00" } else { "" }, Style::new());
    };
    let cost = if reviewed.is_exact {
        format!("{:.3}", reviewed.cost)
    } else {
        format!("~{:.2}", reviewed.cost)
    };
    Row::new(format!("{cost:>8}  {better}"), Style::new())
}

/// A bar that is full for `share` of its length, or blank without one.
fn bar(view: View<'_>, share: Option<f64>, length: u16, style: Style) -> Row {
    let length = usize::from(length);
    let Some(share) = share else { return Row::default().space(length) };
    let full = ((share * length as f64) as usize).min(length);
    Row::new("■".repeat(full), style).text("·".repeat(length - full), view.context.theme.faint)
}
