//! How a game ended: a banner that agrees with the sentence below it, the secret, and the offer of another game.

use ratatui::style::Style;

use super::cards;
use super::view::View;
use crate::config::Command;
use crate::guess::{ComputerGame, Ending, GuessGame, Winner};
use crate::tui::widgets::{Panel, Row};

pub(super) fn panel(view: View<'_>) -> Panel {
    let View { context, screen, .. } = view;
    let game = &screen.play.game;
    let (headline, is_glad) = headline(game);
    let style = if is_glad { context.theme.success } else { context.theme.warning };

    let mut panel = Panel::new(view.room.turn_width());
    let width = usize::from(panel.width());
    let padding = view.room.metrics.has_large_digits.then_some("");
    for line in padding.into_iter().chain([headline]).chain(padding) {
        panel.push(Row::new(format!("{line:^width$}"), style.reversed()));
    }
    if let Some(secret) =
        game.programs_secret().or(game.computer().and_then(ComputerGame::found_secret))
    {
        view.room.space_rows(&mut panel);
        if game.duel().is_some() {
            panel.paragraph("My number was", context.theme.muted);
        }
        panel.append_without_gap(cards::of_number(view, secret, style));
    }
    view.room.space_rows(&mut panel);
    panel.paragraph(game.result().unwrap_or_default(), Style::new());
    panel.keep_in_view();
    if let Some(duel) = game.duel() {
        panel.paragraph(format!("Wins: {}", duel.score()), context.theme.heading);
    }
    if let Some(slip) = game.computer().and_then(ComputerGame::slip) {
        panel.gap();
        panel.paragraph(slip, context.theme.warning);
    }
    panel.append(context.note(screen.note.as_ref(), panel.width()));
    view.room.space_rows(&mut panel);
    match screen.play.daily() {
        Some(open) => {
            panel.append_without_gap(view.app.overview().daily_ending(
                context,
                open,
                panel.width(),
            ));
        }
        None => panel.push(context.key(Command::Yes, "another game")),
    }
    panel
}

/// The banner's words, and whether they are good news.
fn headline(game: &GuessGame) -> (&'static str, bool) {
    match game {
        GuessGame::Duel(duel) => match duel.winner() {
            Some(Winner::Player) => ("* * *  YOU WIN  * * *", true),
            Some(Winner::Computer) => ("I WIN", false),
            _ => ("A DRAW", true),
        },
        GuessGame::Player(game) if game.ending() == Some(Ending::Won) => {
            ("* * *  YOU WIN  * * *", true)
        }
        GuessGame::Computer(game) if game.ending() == Some(Ending::Won) => {
            ("* * *  FOUND IT  * * *", true)
        }
        _ => ("GAME OVER", false),
    }
}
