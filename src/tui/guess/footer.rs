//! The keys that the footer offers on the Guess screen, the most useful first.

use super::GuessScreen;
use super::answering::Stage;
use super::guessing::NoteRow;
use crate::config::Command;
use crate::config::Command::{
    Accept, Close, CrossOut, Down, FillNotes, Fix, GiveUp, Hint, Left, New, Restart, Right,
    Scoring, ShowSecret, Statistics, Undo, Up, Yes,
};
use crate::guess::Side;
use crate::tui::widgets::{RenderContext, Row};

pub(crate) fn offers(context: RenderContext<'_>, screen: &GuessScreen) -> Vec<Row> {
    let (mut offers, others): (Vec<Row>, &[Command]) = match screen.side() {
        None => (vec![context.key(Yes, "play again")], &[New, Undo, Restart, Statistics]),
        Some(Side::Computer) if screen.answering.stage == Stage::Answer => {
            let turn_picker = context.key_group(&[Left, Right], "choose");
            let others = &[Undo, Restart, New, Hint, GiveUp, Fix, ShowSecret];
            (vec![turn_picker, context.command(Accept)], others)
        }
        Some(Side::Computer) => return at_other_stage(context, screen),
        Some(Side::Player) => match screen.guessing.note_row {
            Some(row) => return on_notepad(context, row),
            None => {
                (vec![context.key(Accept, "guess")], &[Hint, CrossOut, Restart, New, GiveUp, Undo])
            }
        },
    };
    for &command in others {
        if matches!(command, New | Statistics) || screen.can(command) {
            offers.push(context.command(command));
        }
    }
    offers
}

fn at_other_stage(context: RenderContext<'_>, screen: &GuessScreen) -> Vec<Row> {
    let up_and_down = context.key_group(&[Up, Down], "choose");
    let cancel = context.key(Close, "cancel");
    match screen.answering.stage {
        Stage::Welcome(_) => {
            let mut offers = vec![context.key(Accept, "start")];
            offers.extend(screen.is_at_door().then_some(up_and_down));
            offers.extend([context.key(New, "other rules"), context.command(Scoring)]);
            offers
        }
        Stage::ChooseRow(_) => vec![up_and_down, context.key(Accept, "fix it"), cancel],
        Stage::Fix(_) => {
            vec![context.key_group(&[Left, Right], "choose"), context.command(Accept), cancel]
        }
        _ => vec![context.command(Accept), cancel],
    }
}

fn on_notepad(context: RenderContext<'_>, row: NoteRow) -> Vec<Row> {
    let effect = match row {
        NoteRow::Place(_) => "here, or not",
        NoteRow::In => "in, or not",
        NoteRow::Out => "out, or not",
    };
    vec![
        context.keys_named("digit", effect),
        context.key_group(&[Up, Down], "row"),
        context.key(CrossOut, "done"),
        context.command(FillNotes),
    ]
}
