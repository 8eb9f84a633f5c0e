//! How a game ended: a banner that says who won, the secret, and the offer of another game.

use ratatui::style::Style;

use super::{Scene, cards};
use crate::config::Command;
use crate::guess::{ComputerGame, Ending, GuessGame, Winner};
use crate::tui::daily;
use crate::tui::widgets::{Row, Sheet};

pub(super) fn sheet(scene: Scene<'_>) -> Sheet {
    let Scene { look, screen, .. } = scene;
    let game = &screen.play.game;
    let (headline, is_glad) = headline(game);
    let style = if is_glad { look.theme.success } else { look.theme.warning };

    let mut sheet = Sheet::new(scene.room.turn_width());
    let width = usize::from(sheet.width());
    let padding = scene.room.metrics.has_large_digits.then_some("");
    for line in padding.into_iter().chain([headline]).chain(padding) {
        sheet.push(Row::new(format!("{line:^width$}"), style.reversed()));
    }
    if let Some(secret) =
        game.programs_secret().or(game.computer().and_then(ComputerGame::found_secret))
    {
        scene.room.space_rows(&mut sheet);
        sheet.append_without_gap(cards::of_number(scene, secret, style));
    }
    scene.room.space_rows(&mut sheet);
    sheet.paragraph(game.result().unwrap_or_default(), Style::new());
    sheet.keep_in_view();
    if let Some(duel) = game.duel() {
        sheet.paragraph(duel.score(), look.theme.heading);
    }
    if let Some(slip) = game.computer().and_then(ComputerGame::slip) {
        sheet.gap();
        sheet.paragraph(slip, look.theme.warning);
    }
    sheet.append(look.note(screen.note.as_ref(), sheet.width()));
    scene.room.space_rows(&mut sheet);
    match screen.play.daily() {
        Some(open) => sheet.append_without_gap(daily::ending(look, scene.app, open, sheet.width())),
        None => sheet.push(look.key(Command::Yes, "another game")),
    }
    sheet
}

/// The banner's words, and whether they are good news.
fn headline(game: &GuessGame) -> (&'static str, bool) {
    match game {
        GuessGame::Duel(duel) => match duel.winner() {
            Some(Winner::Player) => ("* * *  YOU WIN  * * *", true),
            Some(Winner::Computer) => ("I WIN", false),
            _ => ("A DRAW", true),
        },
        GuessGame::Player(game) => match game.ending() {
            Some(Ending::Won) => ("* * *  YOU WIN  * * *", true),
            _ => ("I WIN", false),
        },
        GuessGame::Computer(game) => match (game.ending(), game.is_advised()) {
            (Some(Ending::Won), false) => ("* * *  I WIN  * * *", true),
            (Some(Ending::Won), true) => ("* * *  WE WIN  * * *", true),
            (Some(Ending::Limit), false) => ("* * *  YOU WIN  * * *", true),
            _ => ("GAME OVER", false),
        },
    }
}
