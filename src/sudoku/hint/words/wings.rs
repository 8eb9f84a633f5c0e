//! The words for wings: why one of the cells holds the target value, then what that rules out.

use super::wording::in_words;
use super::{Narrator, cells_of};
use crate::english::{capitalised, list};
use crate::sudoku::DigitSet;
use crate::sudoku::hint::Page;
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::family::{WWing, Wing};

impl Narrator<'_> {
    pub(super) fn wing(&self, wing: &Wing, marks: &[Candidate]) -> Vec<Page> {
        let mut targets = marks.to_vec();
        targets.retain(|mark| mark.digit == wing.target);
        let why = self.wing_by_pivot(wing).unwrap_or_else(|| self.wing_by_counting(wing));
        let last = why.saying(format!(
            "So at least one of {} is {}. {}",
            self.wording.cells(cells_of(&targets), "and"),
            self.wording.digit(wing.target),
            self.wording.seen_by_all(targets.len(), wing.target)
        ));
        vec![why, last]
    }

    /// Three cells are easiest to see from the one in the middle. `None` for any other wing.
    fn wing_by_pivot(&self, wing: &Wing) -> Option<Page> {
        let wording = self.wording;
        // The pivot is the one cell of the body that has the link value.
        let (with_link, without): (Vec<_>, Vec<_>) =
            wing.body.iter().partition(|(_, digits)| digits.contains(wing.link));
        let (&[&(pivot, options)], &[&(other_pincer, _)]) = (&with_link[..], &without[..]) else {
            return None;
        };

        let mut text =
            format!("The pivot {} is {}.", wording.cell(pivot), wording.digits(options, "or"));
        for digit in options.without(wing.target).iter() {
            let pincer = if digit == wing.link { wing.tip } else { other_pincer };
            text += &format!(
                " If it is {}, the pincer {} is left with only {}.",
                wording.digit(digit),
                wording.cell(pincer),
                wording.digit(wing.target)
            );
        }
        let page = Page::new(text).caused_by([pivot]).labelled('p', [pivot]);
        Some(page.within([wing.house]).within(self.rules().shared_house(&[pivot, wing.tip])))
    }

    /// A larger wing is told by counting the values that its body has left.
    fn wing_by_counting(&self, wing: &Wing) -> Page {
        let wording = self.wording;
        let all = wing.body.iter().fold(DigitSet::EMPTY, |all, &(_, digits)| all | digits);
        let (link, target) = (wording.digit(wing.link), wording.digit(wing.target));
        let text = format!(
            "{} is {target} or {link}. If it is {link}, then {} are left with only {}. These {size} \
             cells of {} need all {size} values, so one of them is {target}.",
            wording.cell(wing.tip),
            list(wing.body.iter().map(|&(cell, _)| wording.cell(cell)), "and"),
            wording.digits(all.without(wing.link), "and"),
            wording.house(wing.house),
            size = in_words(wing.body.len()),
        );
        Page::new(text).within([wing.house])
    }

    pub(super) fn w_wing(&self, wing: &WWing) -> Vec<Page> {
        let (wording, link) = (self.wording, &wing.link);
        let other = wording.digit(link.on[0].digit);
        let house = link.slot.house();
        let page = Page::default().within(house).caused_by(wing.pincers);
        vec![
            page.saying(format!(
                "The pincers {} can each only be {}. {} has its {other} at {}, and each of those \
                 sees a pincer.",
                wording.cells(wing.pincers, "and"),
                wording.digits(wing.pair, "or"),
                capitalised(&house.map(|house| wording.house(house)).unwrap_or_default()),
                wording.cells(cells_of(&link.off).chain(cells_of(&link.on)), "or"),
            )),
            page.saying(format!(
                "So the pincers are not both {other}, and one of them is {}. {}",
                wording.digit(wing.target),
                wording.seen_by_all(wing.pincers.len(), wing.target)
            )),
        ]
    }
}
