//! The words for the patterns that would give a puzzle two solutions.

use super::Narrator;
use super::voice::{LONGEST_LIST, count};
use crate::sudoku::DigitSet;
use crate::sudoku::hint::{Page, Role};
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::family::{Deadly, Escape};

impl Narrator {
    pub(super) fn deadly(&self, deadly: &Deadly, marks: &[Candidate]) -> Vec<Page> {
        let is_paired = |mark: &Candidate| {
            deadly.cells.iter().any(|each| each.cell == mark.cell && each.pair.contains(mark.digit))
        };
        let (pairs, others): (Vec<_>, Vec<_>) = marks.iter().copied().partition(is_paired);
        vec![
            Page::new(self.danger(deadly)).lighting(Role::Cause, &pairs),
            self.escape(deadly).lighting(Role::Cause, &others),
        ]
    }

    fn danger(&self, deadly: &Deadly) -> String {
        let voice = self.voice;
        let pair = deadly.cells[0].pair;
        if deadly.cells.iter().all(|member| member.pair == pair) {
            let cells = voice.cells(deadly.cells.iter().map(|member| member.cell), "and");
            return format!(
                "If {cells} held only {}, the two values could swap places, and the puzzle would \
                 have two solutions. It has just one.",
                voice.digits(pair, "and")
            );
        }
        let extras = deadly
            .exits()
            .flat_map(|exit| exit.extras.iter().map(|digit| Candidate { cell: exit.cell, digit }));
        let extras = match Vec::from_iter(extras) {
            few if few.len() <= LONGEST_LIST => voice.marks(&few, "in"),
            many => format!("{} extra marks", count(many.len())),
        };
        format!(
            "Without {extras}, every empty cell would have two marks, and every mark two places in \
             its row, column and box. Such a board has two solutions or none, never one."
        )
    }

    fn escape(&self, deadly: &Deadly) -> Page {
        let voice = self.voice;
        let exits = || deadly.exits().map(|exit| exit.cell);
        let (either, all) = (voice.cells(exits(), "or"), voice.cells(exits(), "and"));
        let extras = deadly.exits().fold(DigitSet::EMPTY, |all, exit| all | exit.extras);
        let extras = voice.digits(extras, "or");
        match deadly.escape {
            Escape::OneCell => {
                Page::new(format!("Only {either} can prevent that, so it must be {extras}."))
            }
            Escape::OneDigit(digit) => Page::new(format!(
                "To prevent that, at least one of {all} is {extras}. {}",
                voice.seen_by_all(exits().count(), digit)
            )),
            Escape::Subset { house, places, digits } => Page::new(format!(
                "To prevent that, {either} is {extras}. With {}, that makes {} cells of {} that \
                 can only be {}, and so use those values up.",
                voice.cells(self.grid.layout().cells(house, places), "and"),
                count(digits.len()),
                voice.house(house),
                voice.digits(digits, "or"),
            ))
            .within([house]),
            Escape::Locked { house, digit } => Page::new(format!(
                "To prevent that, one of {all} is {extras}. The other is {digit}, as {} has no \
                 other place for {digit}. That leaves no room for their other marks.",
                voice.house(house),
                digit = voice.digit(digit)
            ))
            .within([house]),
        }
    }
}
