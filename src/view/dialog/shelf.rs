//! The unfinished games.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{confirm, list};
use crate::app::Shelf;
use crate::records::{Game, Shelved};
use crate::view::sheet::{Row, Sheet};
use crate::view::{Look, words};

pub(super) fn sheet(look: Look<'_>, shelf: Option<&Shelf>, room: Size) -> Sheet {
    let mut sheet = Sheet::new(room.width);
    let Some(shelf) = shelf else {
        sheet.paragraph("Looking…", look.theme.muted);
        return sheet;
    };
    let mut below = Sheet::new(room.width);
    if shelf.is_deleting {
        let question = Row::new("Delete it for good?", look.theme.warning);
        below.flow([question, confirm::buttons(look, "Delete", "Keep")], 3);
    } else {
        shelf.unreadable.iter().take(2).for_each(|it| below.paragraph(it, look.theme.warning));
    }
    if shelf.games.is_empty() {
        sheet.paragraph("None. A game that you leave for a new one waits here.", Style::new());
    } else {
        let room = Size { height: room.height.saturating_sub(below.height() + 3), ..room };
        sheet = list::sheet(look, shelf.games.len(), shelf.selected, room, |row| {
            describe(&shelf.games[row])
        });
    }
    sheet.append(below);
    sheet
}

fn describe(shelved: &Shelved) -> String {
    let play = &shelved.play;
    let (name, progress) = match &play.game {
        Game::Sudoku(game) if game.is_draft() => {
            ("Sudoku", words::clues(game.progress().0) + " typed")
        }
        Game::Sudoku(game) => {
            let (filled, all) = game.progress();
            ("Sudoku", format!("{filled}/{all} in {}", words::clock(play.clock.as_secs())))
        }
        Game::ComputerGuesses(game) => ("Guess", format!("at guess {}", game.rows().len() + 1)),
        Game::PlayerGuesses(game) => ("Guess", format!("at guess {}", game.rows().len() + 1)),
    };
    format!(
        " {name:<7} {:<21}{progress:<20}{:>12}",
        words::category(play.game.category()),
        words::ago(shelved.age)
    )
}
