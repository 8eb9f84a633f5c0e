//! The keys that the footer offers under each dialog, the most useful first.

use crate::config::Command;
use crate::config::Command::{Accept, Close, Down, Left, Right, Up};
use crate::session::Tab;
use crate::tui::app::dialog::Dialog;
use crate::tui::app::dialog::choose::Chooser;
use crate::tui::app::dialog::shelf::{Listing, Shelf};
use crate::tui::widgets::{RenderContext, Row};

pub(super) fn offers(context: RenderContext<'_>, dialog: &Dialog, tab: Tab) -> Vec<Row> {
    match dialog {
        Dialog::Welcome => vec![
            context.key_group(&[Left, Right], "choose"),
            context.key(Accept, "play"),
            context.command(Command::Help),
            context.command(Command::Quit),
        ],
        Dialog::Help(_) => in_help(context, tab),
        Dialog::Settings(_) => {
            vec![context.command(Close), context.key_group(&[Up, Down, Left, Right], "choose")]
        }
        Dialog::Calendar(_) => vec![
            context.key(Accept, "play"),
            context.command(Close),
            context.key_group(&[Up, Down, Left, Right], "choose"),
            context.key(Command::Switch, "other game"),
        ],
        Dialog::Statistics => vec![
            context.command(Close),
            context.key_group(&[Up, Down], "scroll"),
            context.key(Command::Switch, "other game"),
        ],
        Dialog::NewGame(_) => vec![
            context.key(Accept, "start"),
            context.key(Close, "cancel"),
            context.key_group(&[Up, Down, Left, Right], "choose"),
            context.command(Command::Shelf),
        ],
        Dialog::Confirm(_) | Dialog::Shelf(Shelf::AskingToDelete(_)) => {
            vec![context.key(Accept, "yes"), context.key(Close, "no")]
        }
        Dialog::Shelf(Shelf::Browsing(listing)) if listing.row_count() > 0 => {
            on_shelf(context, listing)
        }
        Dialog::Shelf(_) | Dialog::Copied(_) => vec![context.command(Close)],
        Dialog::Course(_) => {
            vec![
                context.key(Accept, "open"),
                context.command(Close),
                context.key_group(&[Up, Down], "choose"),
            ]
        }
        Dialog::Choose(chooser) => among_puzzles(context, chooser),
    }
}

fn in_help(context: RenderContext<'_>, tab: Tab) -> Vec<Row> {
    let arrows = match tab {
        Tab::Sudoku => context.key_group(&[Left, Right], "more keys"),
        Tab::Guess => context.key_group(&[Up, Down], "scroll"),
    };
    let other_game = context.key(Command::Switch, "other game");
    vec![context.command(Close), arrows, context.command(Command::Settings), other_game]
}

fn among_puzzles(context: RenderContext<'_>, chooser: &Chooser) -> Vec<Row> {
    let mut offers = vec![context.key(Accept, "open"), context.key(Close, "cancel")];
    if chooser.collection.has_several() {
        offers.push(context.key_group(&[Up, Down], "choose"));
        offers.push(context.keys_named("0-9", "go to number"));
    }
    offers
}

fn on_shelf(context: RenderContext<'_>, listing: &Listing) -> Vec<Row> {
    let mut offers = vec![context.key(Accept, "continue"), context.command(Close)];
    if listing.can_delete() {
        offers.push(context.key(Command::Erase, "delete"));
    }
    offers.push(context.key_group(&[Up, Down], "choose"));
    offers
}
