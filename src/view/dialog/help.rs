//! The rules of the game on screen, and every key in force.

use ratatui::style::Style;

use crate::config::{Command, Key, Scope};
use crate::view::Look;
use crate::view::sheet::{Row, Sheet};

const SUDOKU_RULES: &str = "Fill the grid so that no row, column or box has a value twice. Type 1-9 or A-P to enter a \
    value, and 0 to erase. Pencil marks note what a cell might hold. Paste a puzzle to open it. \
    In hints, r4c7 is row 4, column 7, and boxes count from 1 in reading order.";

const GUESS_RULES: &str = "The secret has no digit twice. Correct counts the digits of a guess that are anywhere in \
    it, and Exact those in the right place. Type a digit, or turn a picker left and right; up and down change picker.";

const MOVES: [Command; 4] = [Command::Up, Command::Down, Command::Left, Command::Right];

pub(super) fn sheet(look: Look<'_>, scope: Scope, width: u16) -> Sheet {
    let keys_of = |command| look.keymap.keys(command).map(Key::label).collect::<Vec<_>>();
    let has_columns = width >= 70;
    let commands = Command::ALL
        .iter()
        .filter(|it| !MOVES.contains(it) && it.description().scope.overlaps(scope));
    let entries: Vec<(String, &str)> =
        std::iter::once((MOVES.map(keys_of).concat().join(" "), "move"))
            .chain(
                commands.map(|&command| (keys_of(command).join(" "), command.description().help)),
            )
            .collect();
    let column = |entries: &[(String, &str)], width: u16| {
        let keys = entries.iter().map(|(keys, _)| Row::new(keys, look.theme.accent).space(2));
        let indent = keys.clone().map(|keys| keys.width()).max().unwrap_or_default().min(width / 2);
        let mut sheet = Sheet::new(width);
        keys.zip(entries).for_each(|(keys, (_, help))| {
            sheet.flow([keys.pad(indent), Row::new(help, Style::new())], 0)
        });
        sheet
    };

    let mut sheet = Sheet::new(width);
    sheet.paragraph(if scope == Scope::Sudoku { SUDOKU_RULES } else { GUESS_RULES }, Style::new());
    if has_columns {
        let (left, right) = entries.split_at(entries.len().div_ceil(2));
        sheet.append(column(left, 38).beside(column(right, width - 40), 2));
    } else {
        sheet.append(column(&entries, width));
    }
    sheet
}
