//! The words for locked candidates, subsets and fish.

use super::Narrator;
use super::wording::in_words;
use crate::english::{agree, capitalised};
use crate::sudoku::House;
use crate::sudoku::hint::Page;
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::family::{Fish, Locked, Subset};

impl Narrator<'_> {
    pub(super) fn locked(&self, locked: &Locked, marks: &[Candidate]) -> Page {
        let wording = self.wording;
        let (base, cover) = (wording.house(locked.base), wording.house(locked.cover));
        let digit = wording.digit(locked.digit);
        let cells = wording.cells(marks.iter().map(|mark| mark.cell), "or");
        let text = format!(
            "{} has room for {digit} only at {cells}. Whichever it is, {cover} gets its {digit} \
             there, and can have no other.",
            capitalised(&base)
        );
        Page::new(text).within([locked.base, locked.cover])
    }

    pub(super) fn subset(&self, subset: &Subset) -> Page {
        let wording = self.wording;
        let cells = wording.cells(self.rules().cells_at(subset.house, subset.places), "and");
        let (house, size) = (wording.house(subset.house), in_words(subset.digits.len()));
        let text = if subset.is_hidden {
            format!(
                "The only places for {} in {house} are {cells}. These {size} values fill those \
                 {size} cells, and leave no room there for any other.",
                wording.digits(subset.digits, "and")
            )
        } else {
            format!(
                "{cells} can only be {}. These {size} cells use up those {size} values, so no \
                 other cell of {house} can have them.",
                wording.digits(subset.digits, "or")
            )
        };
        Page::new(text).within([subset.house])
    }

    pub(super) fn fish(&self, fish: &Fish) -> Vec<Page> {
        let wording = self.wording;
        let (bases, covers) = (wording.houses(&fish.bases), wording.houses(&fish.covers));
        let (digit, size) = (wording.digit(fish.digit), in_words(fish.bases.len()));
        let (base, cover) = (fish.bases[0].name(), fish.covers[0].name());
        let shape = format!("{} have room for {digit} only in {covers}", capitalised(&bases));
        let page = Page::default().within(fish.bases.iter().copied());
        let Some(&first_fin) = fish.fins.first() else {
            return vec![page.saying(format!(
                "{shape}. So between them, these {size} {base}s give each of those {cover}s its \
                 {digit}, and the {cover}s can have no other."
            ))];
        };

        let rules = self.rules();
        let holds_fins = |&house: &House| fish.fins.iter().all(|&fin| rules.is_in(house, fin));
        let fin_box =
            rules.houses_of(first_fin).find(holds_fins).unwrap_or(rules.box_of(first_fin));
        let page = page.labelled('f', fish.fins.iter().copied());
        let count = fish.fins.len();
        vec![
            page.saying(format!(
                "{shape}, but for {} at {}.",
                agree(count, "a fin", "fins"),
                wording.cells(fish.fins.iter().copied(), "and")
            )),
            page.within([fin_box]).saying(format!(
                "If {} fin is {digit}, {} can have no other. If not, the rest is a fish, and those \
                 {cover}s can have no other. Either way, it goes where they cross that box.",
                agree(count, "the", "a"),
                wording.house(fin_box)
            )),
        ]
    }
}
