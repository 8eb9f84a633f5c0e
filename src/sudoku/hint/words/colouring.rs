//! The words for simple colouring and the remote pair. The two colours are called a and b.

use super::Narrator;
use crate::english::list;
use crate::sudoku::Cell;
use crate::sudoku::hint::{Page, Role};
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::family::{Colouring, RemotePair};

const COLOURS: [char; 2] = ['a', 'b'];

impl Narrator<'_> {
    pub(super) fn colouring(&self, colouring: &Colouring) -> Vec<Page> {
        let (wording, digit) = (self.wording, colouring.digit);
        let mut page = Page::default();
        for ((cells, letter), role) in
            colouring.colours.iter().zip(COLOURS).zip([Role::Off, Role::On])
        {
            let marks: Vec<Candidate> =
                cells.iter().map(|&cell| Candidate { cell, digit }).collect();
            page = page.with_marks_and_cells(role, &marks).labelled(letter, cells.iter().copied());
        }
        let [first, second] = colouring.colours.clone().map(|cells| wording.cells(cells, "and"));
        let digit = wording.digit(digit);
        let consequence = match colouring.wrap {
            Some(cells) => format!(
                "But {} are both a, and see each other. So it is b.",
                wording.cells(cells, "and")
            ),
            None => format!("A cell that sees both colours cannot be {digit}."),
        };
        vec![
            page.saying(format!(
                "Follow the strong links on {digit}, and colour their ends in turn. Colour a is \
                 {first}. Colour b is {second}."
            )),
            page.saying(format!(
                "Each link has one {digit}, so every cell of one colour is {digit}, and none of \
                 the other. {consequence}"
            )),
        ]
    }

    pub(super) fn remote_pair(&self, remote: &RemotePair) -> Vec<Page> {
        let wording = self.wording;
        let mut page = Page::default();
        for (&cell, letter) in remote.cells.iter().zip(COLOURS.into_iter().cycle()) {
            page = page.labelled(letter, [cell]);
        }
        let ends: [Cell; 2] = [remote.cells[0], remote.cells[remote.cells.len() - 1]];
        vec![
            page.saying(format!(
                "{} can each only be {}, and each sees the next. So the two values take turns \
                 along them.",
                list(remote.cells.iter().map(|&cell| wording.cell(cell)), "and"),
                wording.digits(remote.pair, "or")
            )),
            page.saying(format!(
                "The ends, {}, are an odd number of steps apart, so they differ. A cell that sees \
                 both can have neither value.",
                wording.cells(ends, "and")
            )),
        ]
    }
}
