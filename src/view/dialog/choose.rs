//! The puzzles of a file or a paste, with a look at the selected one.

use ratatui::layout::Size;

use super::{confirm, list};
use crate::formats::{Collection, Puzzle};
use crate::sudoku::{Cell, Position};
use crate::view::sheet::{Row, Sheet, cells};
use crate::view::{Look, words};

pub(super) fn sheet(look: Look<'_>, collection: &Collection, selected: usize, room: Size) -> Sheet {
    let puzzles = &collection.puzzles;
    let mut below = Sheet::new(room.width);
    collection.remark.iter().for_each(|remark| below.paragraph(remark, look.theme.warning));
    let height = room.height.saturating_sub(below.height() + 1).min(19);
    let preview = Some(preview(look, &puzzles[selected].position));
    let preview = preview.filter(|it| it.height() <= height && it.width() + 30 <= room.width);
    let width = room.width - preview.as_ref().map_or(0, |it| it.width() + 3);

    let left = if let [only] = &puzzles[..] {
        let mut offer = Sheet::new(width.min(36));
        offer.paragraph(describe(only), look.theme.heading);
        offer.gap();
        offer.paragraph("An unfinished game goes to the shelf.", look.theme.muted);
        offer.gap();
        offer.push(confirm::buttons(look, "Open", "Cancel"));
        offer
    } else {
        let digits = puzzles.len().to_string().len();
        let line = |row: usize| format!(" {:>digits$}  {}", row + 1, describe(&puzzles[row]));
        list::sheet(look, puzzles.len(), selected, Size::new(width, height), line)
    };
    let mut sheet = preview.into_iter().fold(left, |left, preview| left.beside(preview, 3));
    if collection.remark.is_some() {
        let mut whole = Sheet::new(room.width);
        whole.append(sheet);
        whole.append(below);
        sheet = whole;
    }
    sheet
}

fn describe(puzzle: &Puzzle) -> String {
    let clues = puzzle.position.clues();
    let title = puzzle.title.as_ref().map(|title| format!(" · {title}")).unwrap_or_default();
    format!("{} · {}{title}", clues.shape(), words::clues(clues.filled_cells().count()))
}

fn preview(look: Look<'_>, position: &Position) -> Sheet {
    let (theme, shape) = (look.theme, position.shape());
    let mut sheet = Sheet::new(cells(2 * shape.side() + shape.box_rows() - 2));
    for row in 0..shape.side() {
        if row % shape.box_rows() == 0 {
            sheet.gap();
        }
        sheet.push((0..shape.side()).fold(Row::default(), |line, column| {
            let cell = Cell::new(row, column);
            let line = line.space(
                usize::from(column > 0) * (1 + usize::from(column % shape.box_columns() == 0)),
            );
            match position.board().get(cell) {
                Some(digit) => {
                    line.text(digit, if position.is_clue(cell) { theme.clue } else { theme.entry })
                }
                None => line.text('·', theme.faint),
            }
        }));
    }
    sheet
}
