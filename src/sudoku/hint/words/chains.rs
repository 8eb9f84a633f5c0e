//! The words for chains, one link a page. Every page lights the whole chain.
//!
//! A link's two ends are lists of candidates, as an end may be several cells that act as one.
//! `on` is the end that is supposed true, and `off` the end that is supposed false.

use super::wording::in_words;
use super::{Narrator, cells_of};
use crate::sudoku::hint::{Page, Role};
use crate::sudoku::logic::family::{Basis, Chain, ChainKind, StrongLink};
use crate::sudoku::logic::{Candidate, Slot};
use crate::sudoku::{Cell, DigitSet, House, PeerRule};

impl Narrator<'_> {
    /// A page for each link, and one for what the two ends mean together.
    pub(super) fn chain(&self, chain: &Chain) -> Vec<Page> {
        if let Some(pages) = self.two_sets(chain) {
            return pages;
        }
        let (whole, mut pages) = self.walk_along(chain);
        let ends = chain.ends().concat();
        pages.push(whole.saying(self.what_the_ends_mean(chain)).caused_by(cells_of(&ends)));
        pages
    }

    pub(super) fn what_the_ends_mean(&self, chain: &Chain) -> String {
        let wording = self.wording;
        let [first, last] = chain.ends();
        let either = format!("So either {}, or else {}.", wording.is(first), wording.is(last));
        let mut ends = chain.ends().concat();
        ends.sort();
        ends.dedup();
        let has_one_digit = first[0].digit == last[0].digit;
        if !self.rules().relations().is_empty()
            && let Some(loss) = self.loss_by_constraint(&ends, &chain.removals(&self.candidates))
        {
            return format!("{either} {loss}");
        }
        match ends[..] {
            [_] => {
                format!(
                    "Supposing otherwise has led back to it, so {} after all.",
                    wording.is(first)
                )
            }
            [_, _] if has_one_digit && first.len() == last.len() => {
                format!("{either} {}", wording.seen_by_all(ends.len(), first[0].digit))
            }
            _ if has_one_digit => format!(
                "Whether the supposition is right or wrong, {}. {}",
                wording.is(&ends),
                wording.seen_by_all(ends.len(), first[0].digit)
            ),
            [one, other] if one.cell == other.cell => format!("{either} It can be nothing else."),
            [_, _] => {
                format!("{either} They see each other, so neither can take the other's value.")
            }
            _ => format!("{either} A candidate that clashes with both is false."),
        }
    }

    /// A page for each link, one that closes the loop, and one for each thing that it removes.
    pub(super) fn closed_loop(&self, chain: &Chain, removed: &[Candidate]) -> Vec<Page> {
        let (whole, mut pages) = self.walk_along(chain);
        let [first, last] = chain.ends();
        let closing = whole.saying(format!(
            "{} That is where the chain began, so it is a loop. It holds all the way round, or is \
             reversed all the way, so every weak link has one true end.",
            self.rules_out(last, first)
        ));
        pages.push(closing.caused_by(cells_of(last)).changing(cells_of(first)));

        let mut untold = removed.to_vec();
        for list in chain.certainties(&self.candidates) {
            let is_lost =
                |each: &mut Candidate| list.iter().all(|truth| truth.excludes(self.rules(), *each));
            let lost: Vec<Candidate> = untold.extract_if(.., is_lost).collect();
            if lost.is_empty() {
                continue;
            }
            let digits = self.wording.digits(list.iter().map(|truth| truth.digit).collect(), "or");
            let is_by_constraint = self.relation_against(list[0], list[list.len() - 1]).is_some();
            let mut text = match list[..] {
                [one, other] if is_by_constraint => {
                    format!(
                        "So {}, or else {}.",
                        self.wording.is(&[one]),
                        self.wording.is(&[other])
                    )
                }
                _ => format!("So {} is {digits}.", self.wording.cells(cells_of(&list), "or")),
            };
            text.extend(self.loss_by_constraint(&list, &lost).map(|loss| format!(" {loss}")));
            pages.extend(self.with_removal(whole.saying(text).caused_by(cells_of(&list)), &lost));
        }
        pages
    }

    /// The lights of the whole chain, and a page for each of its links.
    fn walk_along(&self, chain: &Chain) -> (Page, Vec<Page>) {
        let whole = self.whole_chain(chain);
        let first = &chain.links[0];
        let opening = whole.saying(format!(
            "Follow {} strong links. Suppose {}. {}",
            in_words(chain.links.len()),
            self.wording.is_not(&first.off, ""),
            self.what_is_left(first)
        ));
        let mut pages = vec![self.on_link(opening.caused_by(cells_of(&first.off)), first)];
        for pair in chain.links.windows(2) {
            pages.push(self.next_link(&whole, &pair[0].on, &pair[1]));
        }
        (whole, pages)
    }

    /// The lights of a whole chain.
    pub(super) fn whole_chain(&self, chain: &Chain) -> Page {
        let page = self.with_chain(Page::default(), &chain.links);
        let [first, last] = chain.ends();
        if chain.is_loop { page.with_link(last[0], first[0], false) } else { page }
    }

    /// Lights the ends of all the `links`, and joins them in order.
    pub(super) fn with_chain(&self, mut page: Page, links: &[StrongLink]) -> Page {
        for link in links {
            page = page.with_marks(Role::Off, link.off.iter().copied());
            page = page.with_marks(Role::On, link.on.iter().copied());
            page = page.with_link(link.off[0], link.on[0], true);
        }
        for pair in links.windows(2) {
            page = page.with_link(pair[0].on[0], pair[1].off[0], false);
        }
        page
    }

    /// The page on which `on` sets off `link`. `whole` has the lights of the chain.
    pub(super) fn next_link(&self, whole: &Page, on: &[Candidate], link: &StrongLink) -> Page {
        let text = format!("{} {}", self.rules_out(on, &link.off), self.what_is_left(link));
        let page = whole.saying(text).within(self.shared_house(on, &link.off));
        self.on_link(page.caused_by(cells_of(on)), link)
    }

    fn on_link(&self, page: Page, link: &StrongLink) -> Page {
        page.within(link.house()).caused_by(self.cells_in(link)).changing(cells_of(&link.on))
    }

    /// `Then r1c7, in the same row, is not 5.`
    pub(super) fn rules_out(&self, on: &[Candidate], off: &[Candidate]) -> String {
        let (rules, from, to) = (self.rules(), on[0].cell, off[0].cell);
        let aside = if let Some(relation) = self.relation_against(on[0], off[0]) {
            format!(", by the {},", relation.constraint.definition().noun)
        } else if let Some(house) = self.shared_house(on, off) {
            format!(", in the same {},", house.name())
        } else if from != to && rules.share_cage(from, to) {
            ", in the same cage,".to_owned()
        } else if let ([_], [_], Some(PeerRule::Constraint(kind))) =
            (on, off, rules.peer_rule(from, to))
        {
            format!(", {},", kind.definition().peer_phrase)
        } else {
            String::new()
        };
        format!("Then {}.", self.wording.is_not(off, &aside))
    }

    /// What follows once the `off` end of a link is false.
    pub(super) fn what_is_left(&self, link: &StrongLink) -> String {
        let wording = self.wording;
        let digit = wording.digit(link.on[0].digit);
        match link.basis {
            Basis::Slot(Slot::Cell(_)) => format!("So it is {digit}."),
            Basis::Slot(Slot::House(house, _)) => format!(
                "So {} has its {digit} at {}.",
                wording.house(house),
                wording.cells(cells_of(&link.on), "or")
            ),
            Basis::Set(set) => format!(
                "That leaves the almost locked set {} only {}. It needs each, so {}.",
                wording.cells(self.cells_in(link), "and"),
                wording.digits(set.digits.without(link.off[0].digit), "and"),
                wording.is(&link.on)
            ),
        }
    }

    /// The usual ALS-XZ, which is a shape rather than a chain. `None` for any other chain.
    pub(super) fn two_sets(&self, chain: &Chain) -> Option<Vec<Page>> {
        let [first, second] = &chain.links[..] else { return None };
        let (shared, target) = (first.on[0].digit, first.off[0].digit);
        let is_usual = second.off[0].digit == shared && second.on[0].digit == target;
        let ends = chain.ends().concat();
        let is_by_sight = first.on[0].clashes(self.rules(), second.off[0])
            && self.loss_by_constraint(&ends, &chain.removals(&self.candidates)).is_none();
        if chain.kind() != ChainKind::AlsXz || !is_usual || !is_by_sight {
            return None;
        }
        let wording = self.wording;
        let mut page = Page::default();
        let mut sets = Vec::new();
        for (link, letter) in [(first, 'a'), (second, 'b')] {
            let cells = self.cells_in(link);
            let digits = match link.basis {
                Basis::Set(set) => set.digits,
                Basis::Slot(_) => DigitSet::only(shared).with(target),
            };
            let (names, values) =
                (wording.cells(cells.clone(), "and"), wording.digits(digits, "and"));
            sets.push(format!("Set {letter}, {names}, has only {values}."));
            page = page.labelled(letter, cells.clone()).caused_by(cells);
            page = page.with_marks(Role::Cause, link.ends());
        }
        let (shared, consequence) =
            (wording.digit(shared), wording.seen_by_all(ends.len(), target));
        Some(vec![
            page.saying(format!("Two almost locked sets. {}", sets.join(" "))),
            page.saying(format!(
                "Their {shared}s all see each other, so one set goes without {shared}, and needs \
                 each of its other values. So {}. {consequence}",
                wording.is(&ends)
            )),
        ])
    }

    /// The cells that a link rests on.
    pub(super) fn cells_in(&self, link: &StrongLink) -> Vec<Cell> {
        match link.basis {
            Basis::Set(set) => self.rules().cells_at(set.house, set.places).collect(),
            Basis::Slot(_) => link.ends().map(|end| end.cell).collect(),
        }
    }

    /// The house that holds both ends, unless they are the same cell.
    pub(super) fn shared_house(&self, end: &[Candidate], other: &[Candidate]) -> Option<House> {
        if end[0].cell == other[0].cell {
            return None;
        }
        let cells: Vec<Cell> = cells_of(end).chain(cells_of(other)).collect();
        self.rules().shared_house(&cells)
    }
}
