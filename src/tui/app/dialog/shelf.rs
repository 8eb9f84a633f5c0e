//! The shelf of collections and unfinished games: one can be continued, or deleted after a question.

use super::confirm::Answer;
use super::list::ListInput;
use super::{Press, Response};
use crate::config::Command;
use crate::session::{Shelved, ShelvedCollection};
use crate::tui::input::Input;

/// Deletes a game, as the keys for erasing do.
const DELETE_LETTER: char = 'x';

#[derive(Debug)]
pub(crate) enum Shelf {
    /// The store has not answered yet.
    Loading,
    Browsing(Listing),
    /// The player is being asked whether to delete the selected row.
    AskingToDelete(Listing),
}

/// What is on the shelf. Its rows are the collections, and then the games.
#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub(crate) collections: Vec<ShelvedCollection>,
    pub(crate) games: Vec<Shelved>,
    /// A message for each file that could not be read.
    pub(crate) unreadable: Vec<String>,
    pub(crate) selected: usize,
}

/// A row of the shelf.
#[derive(Clone, Copy)]
pub(crate) enum ShelfRow<'a> {
    Collection(&'a ShelvedCollection),
    Game(&'a Shelved),
}

impl Shelf {
    pub(super) fn input(&mut self, press: Press) -> Response {
        match self {
            Self::Loading => leave_or_stay(press.input),
            Self::Browsing(listing) => {
                if let Some(response) = listing.browse(press.input) {
                    return response;
                }
                // The letter gives way if the player has bound it to a way out of the dialog.
                let response = leave_or_stay(press.input);
                let is_delete = press.input == Input::Command(Command::Erase)
                    || press.letter == Some(DELETE_LETTER);
                if is_delete && listing.can_delete() && matches!(response, Response::Stay) {
                    *self = Self::AskingToDelete(std::mem::take(listing));
                }
                response
            }
            // Deleting cannot be undone, so anything but a yes keeps the game.
            Self::AskingToDelete(listing) => {
                let response = match Answer::of(press) {
                    Some(Answer::Yes) => listing.remove_selected(),
                    Some(Answer::No) | None => Response::Stay,
                };
                *self = Self::Browsing(std::mem::take(listing));
                response
            }
        }
    }
}

impl Listing {
    /// The newest game is selected, if there is one.
    pub(crate) fn new(
        games: Vec<Shelved>,
        collections: Vec<ShelvedCollection>,
        unreadable: Vec<String>,
    ) -> Self {
        let selected = if games.is_empty() { 0 } else { collections.len() };
        Self { collections, games, unreadable, selected }
    }

    pub(crate) fn row_count(&self) -> usize {
        self.collections.len() + self.games.len()
    }

    pub(crate) fn row(&self, row: usize) -> Option<ShelfRow<'_>> {
        match self.collections.get(row) {
            Some(collection) => Some(ShelfRow::Collection(collection)),
            None => self.games.get(row - self.collections.len()).map(ShelfRow::Game),
        }
    }

    pub(crate) fn can_delete(&self) -> bool {
        match self.row(self.selected) {
            Some(ShelfRow::Collection(_)) => true,
            Some(ShelfRow::Game(game)) => game.reason_to_keep().is_none(),
            None => false,
        }
    }

    /// Moves to a row or opens it. `None` if the input does neither.
    fn browse(&mut self, input: Input) -> Option<Response> {
        match ListInput::of(input, self.selected, self.row_count())? {
            ListInput::Select(row) => {
                self.selected = row;
                Some(Response::Stay)
            }
            ListInput::OpenSelected => match self.row(self.selected)? {
                ShelfRow::Collection(collection) => {
                    Some(Response::UnshelveCollection(collection.id))
                }
                ShelfRow::Game(game) => Some(Response::Unshelve(game.id)),
            },
        }
    }

    fn remove_selected(&mut self) -> Response {
        let response = match self.selected.checked_sub(self.collections.len()) {
            Some(index) => Response::Delete(self.games.remove(index).id),
            None => Response::DeleteCollection(self.collections.remove(self.selected).id),
        };
        self.selected = self.selected.min(self.row_count().saturating_sub(1));
        response
    }
}

/// The key that opens the shelf closes it too.
fn leave_or_stay(input: Input) -> Response {
    match input {
        Input::Command(Command::Shelf) => Response::Close,
        _ => Response::usual(input),
    }
}
