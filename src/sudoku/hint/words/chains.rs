//! The words for chains, one link a page.

use super::Narrator;
use super::voice::{LONGEST_LIST, count};
use crate::english::list;
use crate::sudoku::hint::{Page, Role};
use crate::sudoku::logic::family::{Cases, Link, Refutation};
use crate::sudoku::logic::{Candidate, Slot};
use crate::sudoku::{Cell, House};

impl Narrator {
    pub(super) fn chain(&self, links: &[Link], removed: &[Candidate]) -> Vec<Page> {
        let ([first, rest @ ..], Some(last)) = (links, links.last()) else { return Vec::new() };
        let opening = format!("Suppose {}. {}", self.is_not(&first.off), self.so(first));
        let mut pages = vec![link_page(opening, &links[..1])];
        for (index, link) in rest.iter().enumerate() {
            pages.push(self.next_link(&links[index].on, link, &links[..index + 2]));
        }
        let ends = [&first.off[..], &last.on[..]].concat();

        let outcome = if ends.iter().all(|end| end.digit == ends[0].digit) {
            self.voice.seen_by_all(ends.len(), ends[0].digit)
        } else if ends.iter().all(|end| end.cell == ends[0].cell) {
            "It can be nothing else.".to_owned()
        } else {
            let house = self.shared_house(ends[0], last.on[0]).map(|house| self.voice.house(house));
            let lost = list(removed.iter().map(|&mark| self.is_not(&[mark])), "and");
            format!(
                "A cell has one value, and {} has each once, so either way {lost}.",
                house.unwrap_or_default()
            )
        };
        let text = format!(
            "So either {}, or else, by this chain, {}. {outcome}",
            self.is(&first.off),
            self.is(&last.on)
        );
        pages.push(Page::new(text).lighting(Role::Cause, &ends));
        pages
    }

    pub(super) fn cases(&self, cases: &Cases, removed: &[Candidate]) -> Vec<Page> {
        let (voice, &[target]) = (self.voice, removed) else { return Vec::new() };
        let options: Vec<Candidate> = cases.cases.iter().map(|&(option, _)| option).collect();
        let choice = match cases.slot {
            Slot::Cell(cell) => {
                let digits = options.iter().map(|option| option.digit).collect();
                format!("{} must be {}", voice.cell(cell), voice.digits(digits, "or"))
            }
            Slot::House(house, digit) => {
                let cells = voice.cells(cells_of(&options), "or");
                format!("The {} of {} must go in {cells}", voice.digit(digit), voice.house(house))
            }
        };
        let overview =
            |text| Page::new(text).within(house_of(cases.slot)).lighting(Role::Cause, &options);
        let mut pages = vec![overview(format!(
            "{choice}. Take each case in turn, and watch the mark {} in {}.",
            voice.digit(target.digit),
            voice.cell(target.cell)
        ))];
        for (number, (option, links)) in (1..).zip(&cases.cases) {
            let mut on = std::slice::from_ref(option);
            let start = pages.len();
            for (index, link) in links.iter().enumerate() {
                pages.push(self.next_link(on, link, &links[..=index]).tracing(Role::On, [*option]));
                on = &link.on;
            }
            let end = link_page(self.rules_out(on, &[target]), links)
                .within(self.shared_house(on[0], target));
            let end = Page { causes: Vec::new(), ..end }.tracing(Role::On, [*option]);
            pages.push(end.lighting(Role::On, on).lighting(Role::Removed, removed));
            pages[start].text.insert_str(0, &format!("Case {}. ", count(number)));
        }
        pages.push(overview(format!(
            "In all {} cases, {}.",
            count(options.len()),
            self.is_not(removed)
        )));
        pages
    }

    pub(super) fn refutation(&self, Refutation { supposed, links }: &Refutation) -> Vec<Page> {
        let mut on = vec![*supposed];
        let opening = format!("Suppose {}, and see where that leads.", self.is(&on));
        let mut pages = vec![Page::new(opening).lighting(Role::On, &on)];
        for (index, link) in links.iter().enumerate() {
            let culprit = |&off: &Candidate| on.iter().copied().find(|&on| self.clash(on, off));
            let culprits: Vec<Candidate> = link.off.iter().filter_map(culprit).collect();
            let given = if culprits.len() <= LONGEST_LIST {
                self.voice.marks(&culprits, "at")
            } else {
                "the values supposed so far".to_owned()
            };
            let text = format!("Given {given}, {}", self.outcome(link));
            let page = link_page(text, &links[..=index]).tracing(Role::On, [*supposed]);
            pages.push(page.caused_by(cells_of(&culprits)));
            on.extend(&link.on);
        }
        let (cell, digit) = self.voice.parts(*supposed);
        pages.push(Page::new(format!(
            "That dead end came from supposing that {cell} is {digit}, so it is not."
        )));
        pages
    }

    /// What a supposition has ruled out of a link's slot, and what that leaves.
    fn outcome(&self, link: &Link) -> String {
        let voice = self.voice;
        let (lost, dead_end) = match link.slot {
            Slot::Cell(cell) => {
                let digits = voice.digits(link.off.iter().map(|off| off.digit).collect(), "or");
                (format!("{} cannot be {digits}", voice.cell(cell)), "it no value".to_owned())
            }
            Slot::House(house, digit) => {
                let (cells, digit) = (voice.cells(cells_of(&link.off), "or"), voice.digit(digit));
                let dead_end = format!("{} no place for {digit}", voice.house(house));
                (format!("there is no room for {digit} at {cells}"), dead_end)
            }
        };
        if link.on.is_empty() {
            format!("{lost}. That leaves {dead_end}, which is impossible.")
        } else {
            format!("{lost}. {}", self.so(link))
        }
    }

    /// The page on which `on` sets off `link`, the last of the links `so_far`.
    fn next_link(&self, on: &[Candidate], link: &Link, so_far: &[Link]) -> Page {
        link_page(format!("{} {}", self.rules_out(on, &link.off), self.so(link)), so_far)
            .within(self.joint(on, &link.off))
            .lighting(Role::On, on)
    }

    /// `If r1c2 is 5, then r1c7 is not, as they share row 1.`
    fn rules_out(&self, on: &[Candidate], off: &[Candidate]) -> String {
        match self.joint(on, off).map(|house| self.voice.house(house)) {
            Some(house) => {
                format!("If {}, then {}, as they share {house}.", self.is(on), self.is_not(off))
            }
            None => format!("If {}, it is not {}.", self.is(on), self.voice.digit(off[0].digit)),
        }
    }

    /// What follows once the `off` side of a link is false.
    fn so(&self, link: &Link) -> String {
        let (cells, digit) =
            (self.voice.cells(cells_of(&link.on), "or"), self.voice.digit(link.on[0].digit));
        match link.slot {
            Slot::Cell(_) => format!("That leaves {cells} with only {digit}."),
            Slot::House(house, _) => {
                format!("That leaves only {cells} for the {digit} of {}.", self.voice.house(house))
            }
        }
    }

    /// `r1c2 or r1c3 is 5`
    fn is(&self, group: &[Candidate]) -> String {
        format!(
            "{} is {}",
            self.voice.cells(cells_of(group), "or"),
            self.voice.digit(group[0].digit)
        )
    }

    /// `r1c2 and r1c3 are not 5`
    fn is_not(&self, group: &[Candidate]) -> String {
        let verb = if group.len() == 1 { "is" } else { "are" };
        let cells = self.voice.cells(cells_of(group), "and");
        format!("{cells} {verb} not {}", self.voice.digit(group[0].digit))
    }

    /// The house that holds both groups, unless they are the same cell.
    fn joint(&self, on: &[Candidate], off: &[Candidate]) -> Option<House> {
        let shape = self.voice.shape;
        let holds_all = |house: &House| {
            on.iter().chain(off).all(|each| shape.houses_of(each.cell).contains(house))
        };
        shape
            .houses_of(on[0].cell)
            .into_iter()
            .rev()
            .find(holds_all)
            .filter(|_| on[0].cell != off[0].cell)
    }

    fn shared_house(&self, a: Candidate, b: Candidate) -> Option<House> {
        self.voice.shape.shared_house(a.cell, b.cell)
    }

    fn clash(&self, a: Candidate, b: Candidate) -> bool {
        if a.digit == b.digit { self.shared_house(a, b).is_some() } else { a.cell == b.cell }
    }
}

/// A page that shows the whole chain `so_far`, and lights the cells of its last link.
fn link_page(text: String, so_far: &[Link]) -> Page {
    let trace = |page: Page, link: &Link| {
        page.tracing(Role::Off, link.off.iter().copied()).tracing(Role::On, link.on.iter().copied())
    };
    let page = so_far.iter().fold(Page::new(text), trace);
    let Some(last) = so_far.last() else { return page };
    page.within(house_of(last.slot)).caused_by(cells_of(&last.off)).changing(cells_of(&last.on))
}

fn house_of(slot: Slot) -> Option<House> {
    match slot {
        Slot::Cell(_) => None,
        Slot::House(house, _) => Some(house),
    }
}

fn cells_of(candidates: &[Candidate]) -> impl Iterator<Item = Cell> {
    candidates.iter().map(|candidate| candidate.cell)
}
