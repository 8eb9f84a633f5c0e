//! What has happened so far: the history, or both of a duel, and how far the field has narrowed.

use ratatui::style::Style;

use super::history::History;
use super::{Scene, grid, history};
use crate::guess::{ComputerGame, Duel, GuessGame, Guesser, PlayerGame, Side, Standing};
use crate::tui::guess::answering::Stage;
use crate::tui::widgets::{Row, Sheet};

/// Up to so many secrets are named.
const MOST_NAMED: usize = 6;

/// Between the two histories of a duel, and between two numbers in a list.
const SPACING: u16 = 2;

pub(super) fn sheet(scene: Scene<'_>) -> Sheet {
    let width = scene.room.record_width();
    match &scene.screen.play.game {
        GuessGame::Computer(game) => {
            let mut sheet = programs_history(scene, game, width, scene.shows_fit);
            if game.ending().is_none() {
                sheet.append(narrowing(scene, game.secrets().len()));
                sheet.append_without_gap(last_secrets(scene, game));
                sheet.append(grid::of_knowledge(scene, &game.knowledge()));
            }
            sheet
        }
        GuessGame::Player(game) => {
            let mut sheet = players_history(scene, game, width, scene.shows_fit);
            sheet.append(narrowing(scene, game.remaining()));
            sheet
        }
        GuessGame::Duel(duel) => both_histories(scene, duel),
    }
}

/// The program's guesses in a duel, in few lines.
pub(super) fn programs_guesses(scene: Scene<'_>) -> Sheet {
    let mut sheet = Sheet::new(scene.room.record_width());
    let rows = scene.screen.play.game.computer().map(ComputerGame::rows).unwrap_or_default();
    if !rows.is_empty() {
        let guesses =
            rows.iter().map(|row| history::digits(scene, row.guess, &|_, _| Standing::Open, 1));
        sheet.flow(
            [Row::new("I guessed", scene.look.theme.muted)].into_iter().chain(guesses),
            SPACING,
        );
    }
    sheet
}

fn programs_history(scene: Scene<'_>, game: &ComputerGame, width: u16, shows_fit: bool) -> Sheet {
    let screen = scene.screen;
    let is_asking = screen.side() == Some(Side::Computer);
    let known = game.knowledge();
    // Its digits are dimmed only once they are out, or the table would be all lights.
    let standings = |place: usize, digit: u8| match known.standing(place, digit) {
        Standing::Out => Standing::Out,
        _ => Standing::Open,
    };
    let history = History {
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
    history.sheet(scene, width)
}

fn players_history(scene: Scene<'_>, game: &PlayerGame, width: u16, shows_fit: bool) -> Sheet {
    let standings = |place: usize, digit: u8| game.notes().standing(place, digit);
    History { standings: &standings, shows_fit, ..History::of(game.rows()) }.sheet(scene, width)
}

fn both_histories(scene: Scene<'_>, duel: &Duel) -> Sheet {
    let theme = scene.look.theme;
    let width = scene.room.record_width();
    let half = width.saturating_sub(SPACING) / 2;
    let column = |side: Side, name: &str, history: Sheet, remaining: usize| {
        let style = if scene.screen.side() == Some(side) { theme.accent } else { theme.muted };
        let mut heading = Row::new(format!("  {name}"), style);
        if scene.shows_fit {
            heading = heading.text(format!(": {remaining} fit"), theme.muted);
        }
        let mut sheet = Sheet::new(half);
        sheet.push(heading);
        sheet.append_without_gap(history);
        sheet
    };
    let (player, computer) = (duel.player(), duel.computer());
    let yours = column(
        Side::Player,
        "You",
        players_history(scene, player, half, false),
        player.remaining(),
    );
    let mine = column(
        Side::Computer,
        "Me",
        programs_history(scene, computer, half, false),
        computer.secrets().len(),
    );

    let mut sheet = Sheet::new(width);
    if let Guesser::Both(strength) = scene.setup.guesser {
        let score = Row::new(format!("  {}", duel.score()), theme.heading);
        sheet.push(score.spread(Row::new(strength, theme.muted), width));
    }
    sheet.append(yours.beside(mine, SPACING));
    sheet
}

/// A bar for the secrets that still fit. Its scale is logarithmic, so that every halving shows alike.
fn narrowing(scene: Scene<'_>, remaining: usize) -> Sheet {
    let theme = scene.look.theme;
    let mut sheet = Sheet::new(scene.room.record_width());
    if !scene.shows_fit {
        return sheet;
    }
    let all = scene.setup.rules.numbers().len();
    let count = Row::new(
        format!(" {remaining:>width$} of {all}", width = all.to_string().len()),
        theme.muted,
    );
    let length = usize::from(sheet.width().saturating_sub(count.width() + 1));
    let share = (remaining as f64).ln() / (all as f64).ln();
    let full = ((share * length as f64).ceil() as usize).max(1).min(length);
    let bar = Row::default().space(1).text("█".repeat(full), theme.accent);
    sheet.push(bar.text("░".repeat(length - full), theme.faint).then(count));
    sheet
}

fn last_secrets(scene: Scene<'_>, game: &ComputerGame) -> Sheet {
    let mut sheet = Sheet::new(scene.room.record_width());
    if scene.shows_fit && (2..=MOST_NAMED).contains(&game.secrets().len()) {
        let names =
            game.secrets().iter().map(|secret| Row::new(format!(" {secret}"), Style::new()));
        sheet.flow([Row::new(" One of", scene.look.theme.muted)].into_iter().chain(names), 0);
    }
    sheet
}
