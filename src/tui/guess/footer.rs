//! The keys that the footer offers on the Guess screen, the most useful first.

use super::GuessScreen;
use super::answering::Stage;
use super::guessing::{Guessing, NoteRow};
use crate::config::Command::{
    Accept, Close, CrossOut, Down, Fix, GiveUp, Hint, Left, New, Right, Scoring, ShowSecret,
    Statistics, StillFit, Undo, Up, Yes,
};
use crate::guess::{ComputerGame, Control, Side};
use crate::tui::widgets::{Look, Row};

pub(crate) fn offers(look: Look<'_>, screen: &GuessScreen) -> Vec<Row> {
    let undo = screen.play.allows(Control::Undo).then(|| look.command(Undo));
    match (screen.side(), screen.play.game.computer()) {
        (None, _) => {
            let mut offers = vec![look.key(Yes, "play again"), look.command(New)];
            offers.extend(undo);
            offers.push(look.command(Statistics));
            offers
        }
        (Some(Side::Computer), Some(game)) => {
            while_answering(look, &screen.answering.stage, game, undo)
        }
        _ => while_guessing(look, &screen.guessing, undo),
    }
}

fn while_answering(
    look: Look<'_>,
    stage: &Stage,
    game: &ComputerGame,
    undo: Option<Row>,
) -> Vec<Row> {
    let turn_picker = look.key_group(&[Left, Right], "choose");
    let cancel = look.key(Close, "cancel");
    match stage {
        Stage::Welcome(_) => {
            vec![
                look.key(Accept, "start"),
                look.key(New, "more ways to play"),
                look.command(Scoring),
            ]
        }
        Stage::Answer => {
            let mut offers = vec![turn_picker, look.command(Accept)];
            offers.extend(undo);
            offers.extend([look.command(Hint), look.key(GiveUp, "end"), look.command(Fix)]);
            offers.extend(game.typed_secret().map(|_| look.command(ShowSecret)));
            offers.push(look.command(New));
            offers
        }
        Stage::ChooseRow(_) => {
            vec![look.key_group(&[Up, Down], "choose"), look.key(Accept, "fix it"), cancel]
        }
        Stage::Fix(_) => vec![turn_picker, look.command(Accept), cancel],
        Stage::Reveal(_) => vec![look.key(Accept, "reveal"), cancel],
        Stage::Instead(_) => vec![look.command(Accept), cancel],
    }
}

fn while_guessing(look: Look<'_>, screen: &Guessing, undo: Option<Row>) -> Vec<Row> {
    let Some(row) = screen.note_row else {
        let mut offers = vec![look.key(Accept, "guess")];
        offers.extend([CrossOut, Hint, GiveUp].map(|command| look.command(command)));
        offers.extend(undo);
        offers.extend([New, StillFit].map(|command| look.command(command)));
        return offers;
    };
    let effect = match row {
        NoteRow::Place(_) => "here, or not here",
        NoteRow::In => "in, or not",
        NoteRow::Out => "out, or not",
    };
    vec![
        look.keys_named("digit", effect),
        look.key_group(&[Up, Down], "row"),
        look.key(CrossOut, "done"),
    ]
}
