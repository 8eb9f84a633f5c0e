//! The turn in which the player guesses the program's number.
//!
//! It shows the draft of a guess on cards, over the picker of the place in focus. Once the notepad is
//! open or has notes, its rows for the places are the pickers, except while notes are being made.

use ratatui::style::Style;

use super::NoteRow;
use crate::config::Command;
use crate::guess::{PlayerGame, Standing};
use crate::tui::guess::cards::Card;
use crate::tui::guess::grid::PLACES;
use crate::tui::guess::view::{Parts, View};
use crate::tui::guess::{cards, grid, record};
use crate::tui::input::Input;
use crate::tui::widgets::{Panel, Row};

pub(in crate::tui::guess) fn parts(view: View<'_>, game: &PlayerGame) -> Parts {
    let View { context, screen, setup, .. } = view;
    let mut turn = Panel::new(view.room.turn_width());
    let heading = format!("Your guess {} of {}", game.rows().len() + 1, setup.limit);
    let par = Row::new(format!("par {}", setup.rules.par()), context.theme.muted);
    turn.flow([Row::new(heading, context.theme.heading), par], 3);
    turn.append(draft_cards(view));
    turn.append(notepad(view, game));
    turn.gap();
    if screen.is_thinking {
        turn.paragraph("Thinking…", context.theme.muted);
    } else if screen.guessing.note.is_some() && screen.guessing.note_row.is_none() {
        turn.append(context.note(screen.guessing.note.as_ref(), turn.width()));
    } else if let Some(row) = screen.guessing.note_row {
        turn.paragraph(what_a_digit_does(row), context.theme.muted);
        turn.push(context.key(Command::FillNotes, "fill in what one answer proves"));
        turn.push(context.key(Command::CrossOut, "back to the guess"));
        turn.append(context.note(screen.guessing.note.as_ref(), turn.width()));
    } else if game.notes().is_blank() {
        turn.push(context.keys_named("digits", "type a guess"));
        turn.push(context.key(Command::Accept, "make it"));
        turn.push(context.key(Command::CrossOut, "open a notepad"));
    }

    let mut record = record::panel(view);
    if game.rows().is_empty() {
        let mut rules = Panel::new(record.width());
        rules.paragraph(game.welcome(), Style::new());
        rules.gap();
        rules.paragraph(setup.scoring.explain(), context.theme.muted);
        record.append(rules);
    }
    Parts { turn, record }
}

fn what_a_digit_does(row: NoteRow) -> &'static str {
    match row {
        NoteRow::Place(_) => "Type a digit once for here, and twice for not here.",
        NoteRow::In => "Type the digits that are in.",
        NoteRow::Out => "Type the digits that are out.",
    }
}

/// A digit that the rules refuse gets a frame of warning, and so does one more card for any digits
/// too many.
fn draft_cards(view: View<'_>) -> Panel {
    let (theme, rules) = (view.context.theme, view.setup.rules);
    let screen = &view.screen.guessing;
    let digits = &screen.draft.digits;
    let mut hand = Vec::new();
    for (place, digit) in digits.iter().enumerate() {
        let is_repeat = digit.is_some() && digits[..place].contains(digit) && !rules.has_repeats();
        let frame = if is_repeat || digit.is_some_and(|digit| !rules.digits().contains(digit)) {
            theme.warning
        } else if place == screen.draft.focus() && screen.note_row.is_none() {
            theme.accent
        } else {
            theme.box_line
        };
        hand.push(Card { face: digit.map_or(' ', |digit| char::from(b'0' + digit)), frame });
    }
    if screen.draft.surplus > 0 {
        hand.push(Card { face: '…', frame: theme.warning });
    }
    cards::of_hand(view, &hand)
}

fn notepad(view: View<'_>, game: &PlayerGame) -> Panel {
    let screen = &view.screen.guessing;
    let focus = screen.note_row.unwrap_or(NoteRow::Place(screen.draft.focus()));
    let mut panel = Panel::new(view.room.turn_width());
    let is_open = screen.note_row.is_some() || !game.notes().is_blank();
    for row in if is_open { NoteRow::all(view.setup.rules) } else { vec![focus] } {
        let label = match row {
            NoteRow::Place(place) => PLACES[place],
            NoteRow::In => "In",
            NoteRow::Out => "Out",
        };
        if row == NoteRow::In {
            panel.gap();
        }
        view.room.space_rows(&mut panel);
        panel.push(grid::row(view, label, row == focus, |digit| cell(view, game, row, digit)));
    }
    panel
}

fn cell(view: View<'_>, game: &PlayerGame, row: NoteRow, digit: u8) -> Row {
    let theme = view.context.theme;
    let screen = &view.screen.guessing;
    let notes = game.notes();
    // The signs show a note on terminals that have no styles for it.
    let shown = match row {
        NoteRow::Place(place) if screen.note_row.is_none() => {
            let shown = if screen.draft.digits[place] == Some(digit) {
                view.context.option(digit, true, theme.selected)
            } else {
                grid::cell(view, digit, notes.standing(place, digit))
            };
            return shown.link(Input::Pick { row: place, value: digit.into() });
        }
        NoteRow::Place(place) => grid::cell(view, digit, notes.standing(place, digit)),
        NoteRow::In if notes.present.contains(digit) => {
            Row::new(format!("+{digit}+"), theme.accent)
        }
        NoteRow::Out if notes.absent.contains(digit) => {
            Row::new(format!("-{digit}-"), theme.warning)
        }
        NoteRow::In | NoteRow::Out if screen.note_row == Some(row) => {
            grid::cell(view, digit, Standing::Open)
        }
        NoteRow::In | NoteRow::Out => Row::new(format!(" {digit} "), theme.faint),
    };
    shown.link(Input::Mark(row.mark(digit)))
}
