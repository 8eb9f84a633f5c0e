//! The words for a killer's steps: where a total comes from, and what follows from it.

use super::{LONGEST_PAGE, Narrator};
use crate::english::{agree, capitalised, list};
use crate::sudoku::hint::Page;
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::family::{Blocker, Inference, Reckoning, Sum, SumOrigin};
use crate::sudoku::rules::{Area, Balance};
use crate::sudoku::{Cage, Cell, Digit, DigitSet};

/// A page gives only the total of more terms than this.
const MOST_TERMS: usize = 7;

impl Narrator<'_> {
    pub(super) fn reckoning(&self, reckoning: &Reckoning, removed: &[Candidate]) -> Vec<Page> {
        let Reckoning { sum, inference, .. } = reckoning;
        let (opening, lights) = match sum.origin {
            SumOrigin::Cage(number) => self.cage_total(&self.rules().cages()[number], sum),
            SumOrigin::Area(number, balance) => {
                self.area_total(&self.rules().areas()[number], balance, sum)
            }
        };
        let sentences = match inference {
            Inference::LastCell => Vec::new(),
            Inference::Fillings => self.misfits(sum, removed),
            &Inference::MustHold(digit) => self.must_hold(sum, digit),
            Inference::Blocked(_) => vec![self.ways(sum)],
        };
        let mut pages = vec![lights.saying(opening)];
        for sentence in sentences {
            match pages.last_mut() {
                Some(page) if page.text.len() + sentence.len() < LONGEST_PAGE => {
                    page.text += &format!(" {sentence}");
                }
                _ => pages.push(lights.saying(sentence)),
            }
        }
        if let Inference::Blocked(blocked) = inference {
            pages.extend(blocked.iter().map(|(set, blocker)| self.blocked(&lights, *set, blocker)));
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

    /// The combinations that the candidates leave. They are all that a reader can check on the board.
    fn ways(&self, sum: &Sum) -> String {
        let sets = sum.combinations(&sum.marks(&self.candidates));
        let names = list(sets.iter().map(|&set| self.wording.plus(set)), "or");
        format!("Their candidates allow only {names}.")
    }

    /// A sentence for the values that no combination has, and one for each cell that loses others.
    fn misfits(&self, sum: &Sum, removed: &[Candidate]) -> Vec<String> {
        let mut sentences = Vec::new();
        let mut unused = DigitSet::EMPTY;
        if sum.is_like_cage() {
            let sets = sum.combinations(&sum.marks(&self.candidates));
            unused = removed.iter().map(|each| each.digit).collect();
            unused = sets.into_iter().fold(unused, |unused, set| unused - set);
            sentences.push(self.ways(sum));
        }
        if !unused.is_empty() {
            sentences.push(format!("That has no {}.", self.wording.digits(unused, "or")));
        }
        for (index, &cell) in sum.cells.iter().enumerate() {
            let lost = removed.iter().filter(|each| each.cell == cell).map(|each| each.digit);
            let lost = DigitSet::from_iter(lost) - unused;
            if !lost.is_empty() {
                sentences.push(self.misfit(sum, index, lost));
            }
        }
        sentences
    }

    /// Why the cell at `index` cannot be any of `lost`: what the others would then have to make.
    fn misfit(&self, sum: &Sum, index: usize, lost: DigitSet) -> String {
        let (mut added, mut taken) = (Vec::new(), Vec::new());
        for (other, &cell) in sum.cells.iter().enumerate().filter(|&(other, _)| other != index) {
            if sum.sign(other) > 0 { &mut added } else { &mut taken }.push(self.wording.cell(cell));
        }
        let rest = |digit: Digit| sum.total - sum.sign(index) * isize::from(digit.get());
        let (others, rests): (String, Vec<isize>) = if added.is_empty() {
            (taken.join(" plus "), lost.iter().map(|digit| -rest(digit)).collect())
        } else {
            taken.insert(0, added.join(" plus "));
            (taken.join(" minus "), lost.iter().map(rest).collect())
        };
        format!(
            "With {} at {}, {others} would have to be {}, which no candidates left there give.",
            self.wording.digits(lost, "or"),
            self.wording.cell(sum.cells[index]),
            list(rests, "or")
        )
    }

    fn must_hold(&self, sum: &Sum, digit: Digit) -> Vec<String> {
        let places = sum.places(&sum.marks(&self.candidates), digit);
        let value = self.wording.digit(digit);
        let reason = if sum.is_like_cage() {
            format!("{} That always has {value}", self.ways(sum))
        } else {
            format!("Their other candidates cannot make that without {value}")
        };
        vec![
            format!("{reason}, so it is at {}.", self.wording.cells(places.iter().copied(), "or")),
            self.wording.seen_by_all(places.len(), digit),
        ]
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
