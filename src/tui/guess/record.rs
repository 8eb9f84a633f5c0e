//! What has happened so far: the history, or both of a duel, and how far the field has narrowed.

use ratatui::style::Style;

use super::answering::Stage;
use super::history::HistoryTable;
use super::view::View;
use super::{grid, history};
use crate::guess::{ComputerGame, Duel, GuessGame, Guesser, PlayerGame, Side, Standing};
use crate::tui::widgets::{Panel, Row};

/// The secrets that still fit are named once they are this few.
const MOST_NAMED: usize = 6;

/// Between the two histories of a duel, and between two numbers in a list.
const SPACING: u16 = 2;

pub(super) fn panel(view: View<'_>) -> Panel {
    let width = view.room.record_width();
    match &view.screen.play.game {
        GuessGame::Computer(game) => {
            let mut panel = programs_history(view, game, width, view.shows_fit);
            if game.ending().is_none() {
                panel.append(narrowing(view, game.secrets().len()));
                panel.append_without_gap(last_secrets(view, game));
                panel.append(grid::of_knowledge(view, &game.knowledge()));
            }
            panel
        }
        GuessGame::Player(game) => {
            let mut panel = players_history(view, game, width, view.shows_fit);
            panel.append(narrowing(view, game.remaining()));
            panel
        }
        GuessGame::Duel(duel) => both_histories(view, duel),
    }
}

/// The program's guesses in a duel, in few lines.
pub(super) fn programs_guesses(view: View<'_>) -> Panel {
    let mut panel = Panel::new(view.room.record_width());
    let rows = view.screen.play.game.computer().map(ComputerGame::rows).unwrap_or_default();
    if !rows.is_empty() {
        let guesses =
            rows.iter().map(|row| history::digits(view, row.guess, &|_, _| Standing::Open, 1));
        panel.flow(
            [Row::new("I guessed", view.context.theme.muted)].into_iter().chain(guesses),
            SPACING,
        );
    }
    panel
}

fn programs_history(view: View<'_>, game: &ComputerGame, width: u16, shows_fit: bool) -> Panel {
    let screen = view.screen;
    let is_asking = screen.side() == Some(Side::Computer);
    let known = game.knowledge();
    // Its digits are dimmed only once they are out, or the table would be all lights.
    let standings = |place: usize, digit: u8| match known.standing(place, digit) {
        Standing::Out => Standing::Out,
        _ => Standing::Open,
    };
    let history = HistoryTable {
        view,
        width,
        rows: game.rows(),
        standings: &standings,
        pending: if is_asking && !screen.is_thinking { game.guess() } else { None },
        suspects: screen.answering.exchange.suspects(),
        selected: match screen.answering.stage {
            Stage::ChooseRow(row) | Stage::Fix(row) => Some(row),
            _ => None,
        },
        can_be_fixed: is_asking,
        shows_fit,
    };
    history.panel()
}

fn players_history(view: View<'_>, game: &PlayerGame, width: u16, shows_fit: bool) -> Panel {
    let standings = |place: usize, digit: u8| game.notes().standing(place, digit);
    let history = HistoryTable {
        view,
        width,
        rows: game.rows(),
        standings: &standings,
        pending: None,
        suspects: &[],
        selected: None,
        can_be_fixed: false,
        shows_fit,
    };
    history.panel()
}

fn both_histories(view: View<'_>, duel: &Duel) -> Panel {
    let theme = view.context.theme;
    let width = view.room.record_width();
    let half = width.saturating_sub(SPACING) / 2;
    let column = |side: Side, name: &str, history: Panel, remaining: usize| {
        let style = if view.screen.side() == Some(side) { theme.accent } else { theme.muted };
        let mut panel = Panel::new(half);
        panel.push(Row::new(format!("  {name}"), style));
        if view.shows_fit {
            panel.push(Row::new(format!("  {remaining} still fit"), theme.muted));
        }
        panel.append_without_gap(history);
        panel
    };
    let (player, computer) = (duel.player(), duel.computer());
    let yours = column(
        Side::Player,
        "Your guesses",
        players_history(view, player, half, false),
        player.remaining(),
    );
    let mine = column(
        Side::Computer,
        "My guesses",
        programs_history(view, computer, half, false),
        computer.secrets().len(),
    );

    let mut panel = Panel::new(width);
    if let Guesser::Both(strength) = view.setup.guesser {
        panel.push(Row::new(format!("  I play at {strength} strength."), theme.muted));
        panel.push(Row::new("  Wins  ", theme.muted).text(duel.score(), theme.heading));
    }
    panel.append(yours.beside(mine, SPACING));
    panel
}

/// What the pegs mean, and a bar for the share of the secrets that still fit.
fn narrowing(view: View<'_>, remaining: usize) -> Panel {
    let theme = view.context.theme;
    let mut panel = Panel::new(view.room.record_width());
    if view.setup.has_pegs() {
        panel.push(Row::new(" ● in place   ○ elsewhere", theme.muted));
    }
    if !view.shows_fit {
        return panel;
    }
    let all = view.setup.rules.numbers().len();
    let digits = all.to_string().len();
    let count = Row::new(format!(" {remaining:>digits$} of {all} still fit"), theme.muted);
    let length = usize::from(panel.width().saturating_sub(count.width() + 1));
    // Rounded up, so that the last secret still shows.
    let full = (remaining * length).div_ceil(all);
    let bar = Row::default().space(1).text("█".repeat(full), theme.accent);
    panel.gap();
    panel.push(bar.text("░".repeat(length - full), theme.faint).then(count));
    panel
}

fn last_secrets(view: View<'_>, game: &ComputerGame) -> Panel {
    let mut panel = Panel::new(view.room.record_width());
    if view.shows_fit && (2..=MOST_NAMED).contains(&game.secrets().len()) {
        let names =
            game.secrets().iter().map(|secret| Row::new(format!(" {secret}"), Style::new()));
        panel.flow([Row::new(" One of", view.context.theme.muted)].into_iter().chain(names), 0);
    }
    panel
}
