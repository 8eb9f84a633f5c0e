//! The keys that the footer offers on the Guess screen, the most useful first.

use super::GuessScreen;
use super::answering::Stage;
use super::guessing::{Guessing, NoteRow};
use crate::config::Command::{
    Accept, Close, CrossOut, Down, Fix, GiveUp, Hint, Left, New, Right, Scoring, ShowSecret,
    Statistics, StillFit, Undo, Up, Yes,
};
use crate::guess::{ComputerGame, Control, Side};
use crate::tui::widgets::{RenderContext, Row};

pub(crate) fn offers(context: RenderContext<'_>, screen: &GuessScreen) -> Vec<Row> {
    let undo = screen.play.allows(Control::Undo).then(|| context.command(Undo));
    match (screen.side(), screen.play.game.computer()) {
        (None, _) => {
            let mut offers = vec![context.key(Yes, "play again"), context.command(New)];
            offers.extend(undo);
            offers.push(context.command(Statistics));
            offers
        }
        (Some(Side::Computer), Some(game)) => {
            while_answering(context, &screen.answering.stage, game, undo)
        }
        _ => while_guessing(context, &screen.guessing, undo),
    }
}

fn while_answering(
    context: RenderContext<'_>,
    stage: &Stage,
    game: &ComputerGame,
    undo: Option<Row>,
) -> Vec<Row> {
    let turn_picker = context.key_group(&[Left, Right], "choose");
    let cancel = context.key(Close, "cancel");
    match stage {
        Stage::Welcome(_) => {
            vec![
                context.key(Accept, "start"),
                context.key(New, "more ways to play"),
                context.command(Scoring),
            ]
        }
        Stage::Answer => {
            let mut offers = vec![turn_picker, context.command(Accept)];
            offers.extend(undo);
            offers.extend([
                context.command(Hint),
                context.key(GiveUp, "end"),
                context.command(Fix),
            ]);
            offers.extend(game.typed_secret().map(|_| context.command(ShowSecret)));
            offers.push(context.command(New));
            offers
        }
        Stage::ChooseRow(_) => {
            vec![context.key_group(&[Up, Down], "choose"), context.key(Accept, "fix it"), cancel]
        }
        Stage::Fix(_) => vec![turn_picker, context.command(Accept), cancel],
        Stage::Reveal(_) => vec![context.key(Accept, "reveal"), cancel],
        Stage::Instead(_) => vec![context.command(Accept), cancel],
    }
}

fn while_guessing(context: RenderContext<'_>, screen: &Guessing, undo: Option<Row>) -> Vec<Row> {
    let Some(row) = screen.note_row else {
        let mut offers = vec![context.key(Accept, "guess")];
        offers.extend([CrossOut, Hint, GiveUp].map(|command| context.command(command)));
        offers.extend(undo);
        offers.extend([New, StillFit].map(|command| context.command(command)));
        return offers;
    };
    let effect = match row {
        NoteRow::Place(_) => "here, or not here",
        NoteRow::In => "in, or not",
        NoteRow::Out => "out, or not",
    };
    vec![
        context.keys_named("digit", effect),
        context.key_group(&[Up, Down], "row"),
        context.key(CrossOut, "done"),
    ]
}
