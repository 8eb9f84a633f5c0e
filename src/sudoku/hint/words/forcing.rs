//! The words for forcing chains, one link a page.

use super::wording::{LONGEST_LIST, in_words};
use super::{Narrator, cells_of};
use crate::sudoku::hint::{Page, Role};
use crate::sudoku::logic::family::{Cases, Link, Refutation, StrongLink};
use crate::sudoku::logic::{Candidate, Slot};

impl Narrator<'_> {
    /// The cases, then the chain of each, then what they have in common.
    pub(super) fn cases(&self, cases: &Cases, removed: &[Candidate]) -> Vec<Page> {
        let &[target] = removed else { return Vec::new() };
        let options: Vec<Candidate> = cases.cases.iter().map(|&(option, _)| option).collect();
        let overview = |text: String| {
            Page::new(text).within(cases.slot.house()).with_marks_and_cells(Role::Cause, &options)
        };
        let (cell, digit) = self.wording.cell_and_digit(target);
        let mut pages = vec![overview(format!(
            "{}. Take each case in turn, and watch the {digit} in {cell}.",
            self.must_be_one_of(cases.slot, &options)
        ))];
        for (number, (option, links)) in (1..).zip(&cases.cases) {
            let mut case = self.case(*option, links, target);
            let opening = format!("Case {}: {}. ", in_words(number), self.wording.is(&[*option]));
            case[0].text.insert_str(0, &opening);
            pages.extend(case);
        }
        let count = in_words(options.len());
        pages
            .push(overview(format!("In all {count} cases, {}.", self.wording.is_not(removed, ""))));
        pages
    }

    /// `r1c2 must be 1, 2 or 3`
    pub(super) fn must_be_one_of(&self, slot: Slot, options: &[Candidate]) -> String {
        let wording = self.wording;
        match slot {
            Slot::Cell(cell) => {
                let digits = options.iter().map(|option| option.digit).collect();
                format!("{} must be {}", wording.cell(cell), wording.digits(digits, "or"))
            }
            Slot::House(house, digit) => {
                let cells = wording.cells(cells_of(options), "or");
                format!(
                    "The {} of {} must go in {cells}",
                    wording.digit(digit),
                    wording.house(house)
                )
            }
        }
    }

    /// The pages that lead from `option` being true to `target` being false: at least one.
    fn case(&self, option: Candidate, links: &[Link], target: Candidate) -> Vec<Page> {
        let links: Vec<StrongLink> = links.iter().cloned().map(StrongLink::from).collect();
        let whole = Page::default().with_marks(Role::On, [option]);
        let whole = self.with_chain(whole, &links);
        let mut pages = Vec::new();
        let mut on = std::slice::from_ref(&option);
        for link in &links {
            pages.push(self.next_link(&whole, on, link));
            on = &link.on;
        }
        let end = whole.saying(self.rules_out(on, &[target]));
        pages.push(
            end.within(self.shared_house(on, &[target]))
                .caused_by(cells_of(on))
                .with_marks_and_cells(Role::Removed, &[target]),
        );
        pages
    }

    /// The supposition, each value that follows from it, and the dead end.
    pub(super) fn refutation(&self, Refutation { supposed, links }: &Refutation) -> Vec<Page> {
        let mut whole = Page::default();
        for link in links {
            whole = whole.with_marks(Role::Off, link.off.iter().copied());
            whole = whole.with_marks(Role::On, link.on.iter().copied());
        }
        let whole = whole.with_marks(Role::On, [*supposed]);

        let mut on = vec![*supposed];
        let opening = format!("Suppose {}, and follow where that leads.", self.wording.is(&on));
        let mut pages = vec![whole.saying(opening).caused_by([supposed.cell])];
        for link in links {
            // For each option that the link loses, the first supposed value that rules it out.
            let culprit =
                |&off: &Candidate| on.iter().copied().find(|on| on.excludes(self.rules(), off));
            let culprits: Vec<Candidate> = link.off.iter().filter_map(culprit).collect();
            let so_far = if culprits.len() <= LONGEST_LIST {
                self.wording.marks(&culprits, "at")
            } else {
                "the values supposed so far".to_owned()
            };
            let mut pairs = link.off.iter().zip(&culprits);
            let by = pairs.find_map(|(&off, &culprit)| self.relation_against(culprit, off));
            let by =
                by.map(|relation| format!(" and the {}", relation.constraint.definition().noun));
            let so_far = so_far + &by.unwrap_or_default();
            let page = whole.saying(format!("With {so_far}, {}", self.what_is_lost_and_left(link)));
            let page = page.within(link.slot.house()).changing(cells_of(&link.on));
            pages.push(page.caused_by(cells_of(&link.off).chain(cells_of(&culprits))));
            on.extend(&link.on);
        }
        pages.push(whole.saying(self.refuted(*supposed)));
        pages
    }

    pub(super) fn refuted(&self, supposed: Candidate) -> String {
        let (cell, digit) = self.wording.cell_and_digit(supposed);
        format!("That dead end came from supposing that {cell} is {digit}, so it is not.")
    }

    /// What a supposition has ruled out of a link's slot, and what that leaves.
    pub(super) fn what_is_lost_and_left(&self, link: &Link) -> String {
        let wording = self.wording;
        let (lost, dead_end) = match link.slot {
            Slot::Cell(cell) => {
                let digits = wording.digits(link.off.iter().map(|off| off.digit).collect(), "or");
                (format!("{} cannot be {digits}", wording.cell(cell)), "it no value".to_owned())
            }
            Slot::House(_, digit) => {
                let (cells, digit) =
                    (wording.cells(cells_of(&link.off), "or"), wording.digit(digit));
                (format!("there is no room for {digit} at {cells}"), self.dead_end(link.slot))
            }
        };
        if link.on.is_empty() {
            format!("{lost}. That leaves {dead_end}, which is impossible.")
        } else {
            format!("{lost}. {}", self.what_is_left(&link.clone().into()))
        }
    }

    /// `row 4 no place for 5`, to follow `leaves`.
    pub(super) fn dead_end(&self, slot: Slot) -> String {
        match slot {
            Slot::Cell(cell) => format!("{} no value", self.wording.cell(cell)),
            Slot::House(house, digit) => {
                format!("{} no place for {}", self.wording.house(house), self.wording.digit(digit))
            }
        }
    }
}
