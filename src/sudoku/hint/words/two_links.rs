//! The words for two strong links on one digit: first the shape, then what its far ends rule out.

use super::{Narrator, cells_of};
use crate::english::capitalised;
use crate::sudoku::hint::Page;
use crate::sudoku::logic::family::{TwoLinkForm, TwoLinks};
use crate::sudoku::{Cell, House};

impl Narrator<'_> {
    pub(super) fn two_links(&self, two: &TwoLinks) -> Vec<Page> {
        let [first, second] = &two.links;
        let houses: Vec<House> = two.links.iter().filter_map(|link| link.slot.house()).collect();
        let near: Vec<Cell> = cells_of(&first.on).chain(cells_of(&second.off)).collect();
        let far: Vec<Cell> = cells_of(&first.off).chain(cells_of(&second.on)).collect();
        let (wording, digit) = (self.wording, self.wording.digit(first.on[0].digit));
        let (near_name, far_name) = match two.figure {
            TwoLinkForm::Skyscraper => ("feet", "tops"),
            TwoLinkForm::Kite | TwoLinkForm::EmptyRectangle | TwoLinkForm::Turbot => {
                ("near ends", "far ends")
            }
        };
        let page = Page::default().within(houses.iter().copied()).caused_by(near.iter().copied());
        vec![
            page.saying(format!(
                "{} The {near_name}, {}, share {}, so at most one of them is {digit}.",
                self.shape_of(two, &houses),
                wording.cells(near, "and"),
                wording.house(two.bridge)
            )),
            page.saying(format!(
                "So at least one of the {far_name}, {}, is {digit}. {}",
                wording.cells(far.iter().copied(), "and"),
                wording.seen_by_all(far.len(), first.on[0].digit)
            )),
        ]
    }

    /// What a player would notice first. The links lie in these two `houses`.
    fn shape_of(&self, two: &TwoLinks, houses: &[House]) -> String {
        let (wording, digit) = (self.wording, self.wording.digit(two.links[0].on[0].digit));
        let (first, second) = (capitalised(&wording.house(houses[0])), wording.house(houses[1]));
        if two.figure == TwoLinkForm::EmptyRectangle {
            format!(
                "{first} has room for {digit} only along one row and one column. {} has just two \
                 places for it.",
                capitalised(&second)
            )
        } else if two.is_grouped() {
            format!(
                "{first} and {second} each have a strong link on {digit}, with a group for an end."
            )
        } else {
            format!("{first} and {second} each have just two places for {digit}: two strong links.")
        }
    }
}
