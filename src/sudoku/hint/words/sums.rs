//! The words for a killer's steps: where a total comes from, and what follows from it.

use std::collections::BTreeSet;

use super::Narrator;
use crate::english::{agree, capitalised, list};
use crate::sudoku::hint::Page;
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::family::{Blocker, Inference, Reckoning, Sum, SumOrigin};
use crate::sudoku::rules::{Area, Balance};
use crate::sudoku::{Cage, Cell, Digit, DigitSet};

/// A page counts more combinations than this, rather than list them.
const MOST_LISTED: usize = 5;

/// A page names more cells than this, and leaves their candidates to the board.
const MOST_CELLS_SPELT: usize = 2;

/// A page gives only the total of more terms than this.
const MOST_TERMS: usize = 7;

impl Narrator<'_> {
    pub(super) fn reckoning(&self, reckoning: &Reckoning) -> Vec<Page> {
        let Reckoning { sum, options, inference, .. } = reckoning;
        let (opening, lights) = match sum.origin {
            SumOrigin::Cage(number) => self.cage_total(&self.rules().cages()[number], sum),
            SumOrigin::Area(number, balance) => {
                self.area_total(&self.rules().areas()[number], balance, sum)
            }
        };
        let mut pages = match inference {
            Inference::LastCell => return vec![lights.saying(opening)],
            Inference::Fillings => vec![lights.saying(self.fillings(reckoning))],
            &Inference::MustHold(digit) => vec![lights.saying(self.must_hold(reckoning, digit))],
            Inference::Blocked(blocked) => {
                let mut pages = vec![lights.saying(self.ways(sum, options))];
                pages.extend(
                    blocked.iter().map(|(set, blocker)| self.blocked(&lights, *set, blocker)),
                );
                pages
            }
        };
        // An area's arithmetic fills a page.
        if matches!(sum.origin, SumOrigin::Area(..)) {
            pages.insert(0, lights.saying(opening));
        } else {
            pages[0].text = format!("{opening} {}", pages[0].text);
        }
        pages
    }

    /// What a cage's empty cells must make, and its lights.
    fn cage_total(&self, cage: &Cage, sum: &Sum) -> (String, Page) {
        let name = capitalised(&self.wording.cage(cage));
        let entered = self.board.values_in(cage);
        let text = match (&sum.cells[..], entered.is_empty()) {
            (&[cell], true) => {
                format!("{name} has one cell, so {} is {}.", self.wording.cell(cell), sum.total)
            }
            (cells, true) => format!("{name} has {} cells.", super::in_words(cells.len())),
            (_, false) => format!(
                "{name} has {} already. So {}.",
                self.wording.plus(entered),
                self.equation(sum)
            ),
        };
        (text, Page::default().caused_by(cage.cells().iter().copied()))
    }

    /// How an area's total leaves its innies and outies, and their lights.
    fn area_total(&self, area: &Area, balance: Balance, sum: &Sum) -> (String, Page) {
        let rules = self.rules();
        let value = |&cell: &Cell| self.board.get(cell).map(|digit| usize::from(digit.get()));
        let (innies, outies) = (rules.cells_in(balance.innies), rules.cells_in(balance.outies));
        let mut terms: Vec<usize> = Vec::new();
        for cage in rules.cages() {
            let cells = rules.set_of(cage.cells());
            if !(cells & (area.cells - balance.innies)).is_empty() {
                let sticking_out: usize = cage
                    .cells()
                    .iter()
                    .filter(|cell| outies.contains(cell))
                    .filter_map(value)
                    .sum();
                terms.extend(cage.sum().map(|sum| sum.saturating_sub(sticking_out)));
            }
        }
        terms.extend(innies.iter().filter_map(value));
        let total: usize = terms.iter().sum();
        let working = match terms.len() {
            2..=MOST_TERMS => format!(
                "{} = {total}",
                Vec::from_iter(terms.iter().map(usize::to_string)).join(" + ")
            ),
            _ => total.to_string(),
        };

        let mut asides = Vec::new();
        for (verb, noun, cells) in [("leave out", "innie", &innies), ("take in", "outie", &outies)]
        {
            let open: Vec<Cell> =
                cells.iter().copied().filter(|cell| sum.cells.contains(cell)).collect();
            if !open.is_empty() {
                asides.push(format!(
                    "{verb} the {noun}{} {}",
                    agree(open.len(), "", "s"),
                    self.wording.cells(open, "and")
                ));
            }
        }
        let text = format!(
            "{} {} up to {}. The cages and values there make {working}, but {}. So {}.",
            capitalised(&self.wording.houses(&area.houses)),
            agree(area.houses.len(), "adds", "add"),
            area.houses.len() * rules.shape().digits().total(),
            asides.join(" and "),
            self.equation(sum)
        );
        (
            text,
            Page::default()
                .within(area.houses.iter().copied())
                .caused_by(sum.cells.iter().copied()),
        )
    }

    /// `r1c2 is 5`, `r1c2 and r1c3 make 11`, or `r1c2 is 3 more than r4c4`.
    fn equation(&self, sum: &Sum) -> String {
        let (added, taken) = sum.cells.split_at(sum.cells.len() - sum.subtracted);
        let named = |cells: &[Cell]| self.wording.cells(cells.iter().copied(), "and");
        let start = format!("{} {}", named(added), agree(added.len(), "is", "make"));
        let others = format!("{}{}", named(taken), agree(taken.len(), "", " together"));
        match sum.total {
            total if taken.is_empty() => format!("{start} {total}"),
            0 => format!("{start} the same as {others}"),
            total @ 1.. => format!("{start} {total} more than {others}"),
            total => format!("{start} {} less than {others}", -total),
        }
    }

    /// The combinations that are left.
    fn ways(&self, sum: &Sum, options: &[DigitSet]) -> String {
        let sets = sum.combinations(options);
        let names = list(sets.iter().map(|&set| self.wording.plus(set)), "or");
        if sets.len() > MOST_LISTED {
            format!("They can take {} combinations.", super::in_words(sets.len()))
        } else {
            format!("They can only be {names}.")
        }
    }

    /// The marks that a step rests on, as a sentence, or nothing.
    fn marks_given(&self, reckoning: &Reckoning) -> String {
        let marked = reckoning.premises.iter().flat_map(|&premise| self.marks_of(premise));
        let cells: BTreeSet<Cell> = marked.map(|mark| mark.cell).collect();
        let spelt = |&cell: &Cell| {
            format!(
                "{} is {}. ",
                self.wording.cell(cell),
                self.wording.digits(self.candidates.digits(cell), "or")
            )
        };
        if cells.len() <= MOST_CELLS_SPELT {
            cells.iter().map(spelt).collect()
        } else {
            format!("Go by the candidates of {}. ", self.wording.cells(cells, "and"))
        }
    }

    /// Why candidates go from a sum that has no combinations to list, by the example of the first.
    fn misfits(&self, sum: &Sum, options: &[DigitSet]) -> String {
        let lost = sum.candidates_outside(&self.candidates, &sum.possible(options));
        let Some(&Candidate { cell, digit }) = lost.first() else { return String::new() };
        let more = if lost.len() > 1 { " Some other candidates fail in the same way." } else { "" };
        format!(
            "With {} at {}, no values of the rest fit that.{more}",
            self.wording.digit(digit),
            self.wording.cell(cell)
        )
    }

    fn fillings(&self, reckoning: &Reckoning) -> String {
        let Reckoning { sum, options, .. } = reckoning;
        let given = self.marks_given(reckoning);
        if !sum.is_like_cage() {
            return given + &self.misfits(sum, options);
        }
        let in_some =
            sum.combinations(options).into_iter().fold(DigitSet::EMPTY, |all, set| all | set);
        let is_all_said =
            sum.possible(options).iter().zip(options).all(|(&kept, &had)| kept == had & in_some);
        let rest = if is_all_said { "" } else { " Only some orders fit the cells." };
        format!("{given}{}{rest}", self.ways(sum, options))
    }

    fn must_hold(&self, reckoning: &Reckoning, digit: Digit) -> String {
        let Reckoning { sum, options, .. } = reckoning;
        let ways = if sum.is_like_cage() { self.ways(sum, options) + " " } else { String::new() };
        let places = sum.places(options, digit);
        format!(
            "{}{ways}They cannot do without {}, so it is at {}. {}",
            self.marks_given(reckoning),
            self.wording.digit(digit),
            self.wording.cells(places.iter().copied(), "or"),
            self.wording.seen_by_all(places.len(), digit)
        )
    }

    fn blocked(&self, lights: &Page, set: DigitSet, blocker: &Blocker) -> Page {
        let wording = self.wording;
        let (victim, page) = match blocker {
            &Blocker::Cell(cell) => {
                (format!("{} with no value", wording.cell(cell)), lights.clone())
            }
            &Blocker::House(house, digit) => (
                format!("{} with no place for {}", wording.house(house), wording.digit(digit)),
                lights.clone().within([house]),
            ),
            Blocker::Cage(other) => {
                let name = self
                    .rules()
                    .cage_of(other.cells[0])
                    .map(|cage| wording.cage(cage))
                    .unwrap_or_default();
                (format!("{name} with no combination"), lights.clone())
            }
        };
        page.saying(format!("{} would leave {victim}.", wording.plus(set)))
    }
}
