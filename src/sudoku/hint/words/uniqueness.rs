//! The words for the patterns that would give a puzzle two solutions.

use super::Narrator;
use super::wording::{LONGEST_LIST, in_words};
use crate::english::capitalised;
use crate::sudoku::hint::Page;
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::family::{Deadly, Escape};
use crate::sudoku::{Digit, House};

impl Narrator<'_> {
    /// Two pages: the danger, and the way out of it.
    pub(super) fn deadly(&self, deadly: &Deadly) -> Vec<Page> {
        let exits = || deadly.exits().map(|exit| exit.cell);
        vec![Page::new(self.danger(deadly)).caused_by(exits()), self.escape(deadly)]
    }

    /// Why the cells must not be left with only their pairs.
    fn danger(&self, deadly: &Deadly) -> String {
        let wording = self.wording;
        let pair = deadly.cells[0].pair;
        if deadly.is_loop() {
            let cells = wording.cells(deadly.cells.iter().map(|member| member.cell), "and");
            return format!(
                "If {cells} held only {}, the two values could swap places. That is a deadly \
                 pattern, and this puzzle has just one solution.",
                wording.digits(pair, "and")
            );
        }
        let mut marks = Vec::new();
        for exit in deadly.exits() {
            marks.extend(exit.extras.iter().map(|digit| Candidate { cell: exit.cell, digit }));
        }
        let extras = if marks.len() <= LONGEST_LIST {
            wording.marks(&marks, "in")
        } else {
            format!("{} extra candidates", in_words(marks.len()))
        };
        format!(
            "Without {extras}, every empty cell would have two candidates, and each of those two \
             places in its row, column and box. That is a deadly pattern."
        )
    }

    /// What follows from one of the extra candidates being true.
    fn escape(&self, deadly: &Deadly) -> Page {
        let wording = self.wording;
        let exits = || deadly.exits().map(|exit| exit.cell);
        let (either, all) = (wording.cells(exits(), "or"), wording.cells(exits(), "and"));
        let extras = wording.digits(deadly.extras(), "or");
        match deadly.escape {
            Escape::OneCell => {
                Page::new(format!("Only {either} can prevent that, so it must be {extras}."))
            }
            Escape::OneDigit(digit) => Page::new(format!(
                "To prevent that, at least one of {all} is {extras}. {}",
                wording.seen_by_all(exits().count(), digit)
            )),
            Escape::Subset { house, places, digits } => Page::new(format!(
                "To prevent that, {either} is {extras}. With {}, that makes {} cells of {} that \
                 can only be {}, and so use those values up.",
                wording.cells(self.rules().cells_at(house, places), "and"),
                in_words(digits.len()),
                wording.house(house),
                wording.digits(digits, "or"),
            ))
            .within([house]),
            Escape::Locked { house, digit } => Page::new(format!(
                "To prevent that, one of {all} is {extras}. The other is {digit}, as {} has no \
                 other place for {digit}. That leaves no room for their other candidates.",
                wording.house(house),
                digit = wording.digit(digit)
            ))
            .within([house]),
            Escape::Crossed { lines, digit } => Page::new(format!(
                "{} have their {digit}s only in the rectangle, so in opposite corners. If those \
                 were {all}, the other two would be {}, and the pattern complete.",
                capitalised(&wording.houses(&lines)),
                wording.digits(deadly.cells[0].pair.without(digit), "or"),
                digit = wording.digit(digit)
            ))
            .within(lines),
            Escape::Hidden { lines, digit } => self.hidden_rectangle(deadly, lines, digit),
        }
    }

    fn hidden_rectangle(&self, deadly: &Deadly, lines: [House; 2], digit: Digit) -> Page {
        let wording = self.wording;
        let corner = |index: usize| deadly.cells[index].cell;
        let other = wording.digits(deadly.cells[0].pair.without(digit), "or");
        let digit = wording.digit(digit);
        Page::new(format!(
            "{} and {} have their {digit}s only in the rectangle. If {} were {other}, then {} would \
             be {digit}, {} would be {other}, and the pattern complete.",
            capitalised(&wording.house(lines[0])),
            wording.house(lines[1]),
            wording.cell(corner(2)),
            wording.cells([corner(1), corner(3)], "and"),
            wording.cell(corner(0)),
        ))
        .within(lines)
    }
}
