//! The keys that the footer offers under each dialog, the most useful first.

use crate::config::Command;
use crate::config::Command::{Accept, Close, Down, Left, Right, Up};
use crate::session::Tab;
use crate::tui::app::dialog::Dialog;
use crate::tui::app::dialog::choose::Chooser;
use crate::tui::app::dialog::shelf::{Listing, Shelf};
use crate::tui::widgets::{Look, Row};

pub(super) fn offers(look: Look<'_>, dialog: &Dialog, tab: Tab) -> Vec<Row> {
    match dialog {
        Dialog::Welcome => vec![
            look.key_group(&[Left, Right], "choose"),
            look.key(Accept, "play"),
            look.command(Command::Help),
            look.command(Command::Quit),
        ],
        Dialog::Help(_) => in_help(look, tab),
        Dialog::Settings(_) => {
            vec![look.command(Close), look.key_group(&[Up, Down, Left, Right], "choose")]
        }
        Dialog::Calendar(_) => vec![
            look.key(Accept, "play"),
            look.command(Close),
            look.key_group(&[Up, Down, Left, Right], "choose"),
            look.key(Command::Switch, "other game"),
        ],
        Dialog::Statistics => vec![
            look.command(Close),
            look.key_group(&[Up, Down], "scroll"),
            look.key(Command::Switch, "other game"),
        ],
        Dialog::NewGame(_) => vec![
            look.key(Accept, "start"),
            look.key(Close, "cancel"),
            look.key_group(&[Up, Down, Left, Right], "choose"),
            look.command(Command::Shelf),
        ],
        Dialog::Confirm(_) | Dialog::Shelf(Shelf::AskingToDelete(_)) => {
            vec![look.key(Accept, "yes"), look.key(Close, "no")]
        }
        Dialog::Shelf(Shelf::Browsing(listing)) if listing.row_count() > 0 => {
            on_shelf(look, listing)
        }
        Dialog::Shelf(_) | Dialog::Copied(_) => vec![look.command(Close)],
        Dialog::Course(_) => {
            vec![
                look.key(Accept, "open"),
                look.command(Close),
                look.key_group(&[Up, Down], "choose"),
            ]
        }
        Dialog::Choose(chooser) => among_puzzles(look, chooser),
    }
}

fn in_help(look: Look<'_>, tab: Tab) -> Vec<Row> {
    let arrows = match tab {
        Tab::Sudoku => look.key_group(&[Left, Right], "more keys"),
        Tab::Guess => look.key_group(&[Up, Down], "scroll"),
    };
    let other_game = look.key(Command::Switch, "other game");
    vec![look.command(Close), arrows, look.command(Command::Settings), other_game]
}

fn among_puzzles(look: Look<'_>, chooser: &Chooser) -> Vec<Row> {
    let mut offers = vec![look.key(Accept, "open"), look.key(Close, "cancel")];
    if chooser.collection.has_several() {
        offers.push(look.key_group(&[Up, Down], "choose"));
        offers.push(look.keys_named("0-9", "go to number"));
    }
    offers
}

fn on_shelf(look: Look<'_>, listing: &Listing) -> Vec<Row> {
    let mut offers = vec![look.key(Accept, "continue"), look.command(Close)];
    if listing.can_delete() {
        offers.push(look.key(Command::Erase, "delete"));
    }
    offers.push(look.key_group(&[Up, Down], "choose"));
    offers
}
