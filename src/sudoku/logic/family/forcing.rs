//! Cell and region forcing chains: every option of a slot starts a chain to the same removal.
//!
//! A chain reads the same backwards, so the search starts at the removal: it supposes a candidate
//! true, and looks for a slot whose every option is then false.

use super::chains::{Link, length_cost};
use crate::sudoku::logic::layout::Layout;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::web::{Choice, Node, Reach, Web};
use crate::sudoku::logic::{Candidate, Grid, Pattern, Premise, Slot};

/// One of the options of `slot` is true, and each in its own way rules out the same candidate.
#[derive(Clone, Debug)]
pub(crate) struct Cases {
    pub(crate) slot: Slot,
    /// Each option, and the links that follow from it.
    pub(crate) cases: Vec<(Candidate, Vec<Link>)>,
}

impl Cases {
    pub(crate) fn premises(&self, layout: &Layout) -> Vec<Premise> {
        let options = self.cases.iter().map(|&(option, _)| layout.option(self.slot, option));
        let links = self.cases.iter().flat_map(|(_, links)| links);
        let own = Premise { slot: self.slot, options: options.collect() };
        std::iter::once(own).chain(links.map(|link| link.premise(layout))).collect()
    }
}

pub(crate) fn by_cell(grid: &Grid, search: &mut Search) {
    find(grid, search, Reach::Cell);
}

pub(crate) fn by_region(grid: &Grid, search: &mut Search) {
    find(grid, search, Reach::Houses);
}

fn find(grid: &Grid, search: &mut Search, reach: Reach) {
    let web = search.web(grid);
    let mut spread = Spread::new(&web);
    for (target, only_rival) in suppositions(&web) {
        spread.start(target, only_rival);
        let mut next = 0;
        while let Some(&off) = spread.queue.get(next) {
            // The shortest that any other two cases could be is two candidates each.
            if !search.wants(length_cost(spread.falls[off].length + 2)) {
                break;
            }
            for &choice in web.choices(off, reach) {
                if let Some(length) = spread.closed_by(off, choice) {
                    let pattern = || Pattern::Cases(Box::new(spread.cases(choice, target)));
                    search.remove(length_cost(length - 2), vec![web.candidate(target)], pattern);
                }
            }
            spread.pass_on(off);
            next += 1;
        }
        if !search.spend(16 * spread.queue.len()) {
            return;
        }
    }
}

/// Each node to suppose true, and the one rival to follow from it, if not all.
///
/// A proof that runs through one partner alone shows that partner to be true, and is shorter by
/// the supposition itself.
fn suppositions(web: &Web) -> impl Iterator<Item = (Node, Option<Node>)> {
    (0..web.len()).flat_map(move |node| {
        let partner = web.partners(node, Reach::All).next();
        [Some((node, None)), partner.map(|(_, partner)| (partner, Some(node)))]
            .into_iter()
            .flatten()
    })
}

/// How a node came to be false.
#[derive(Clone, Copy, Default)]
struct Fall {
    /// The candidates on the way from the supposition to here, or 0 if the node stands.
    length: usize,
    /// The false node before this one, and the choice in which it left this one's rival true.
    after: Option<(Node, Choice)>,
    /// Its place in the queue.
    order: usize,
}

/// Everything that one supposition makes false through plain chains, nearest first.
struct Spread<'web> {
    web: &'web Web,
    falls: Vec<Fall>,
    is_on: Vec<bool>,
    queue: Vec<Node>,
}

impl<'web> Spread<'web> {
    fn new(web: &'web Web) -> Self {
        let (falls, is_on) = (vec![Fall::default(); web.len()], vec![false; web.len()]);
        Self { web, falls, is_on, queue: Vec::new() }
    }

    fn start(&mut self, target: Node, only_rival: Option<Node>) {
        self.queue.drain(..).for_each(|node| self.falls[node].length = 0);
        self.is_on.fill(false);
        match only_rival {
            Some(rival) => self.fell(rival, 1, None),
            None => self.raise(target, 2, None),
        }
    }

    fn raise(&mut self, on: Node, length: usize, after: Option<(Node, Choice)>) {
        if !std::mem::replace(&mut self.is_on[on], true) {
            self.web.rivals(on, Reach::All).for_each(|rival| self.fell(rival, length, after));
        }
    }

    fn fell(&mut self, node: Node, length: usize, after: Option<(Node, Choice)>) {
        if self.falls[node].length == 0 {
            self.falls[node] = Fall { length, after, order: self.queue.len() };
            self.queue.push(node);
        }
    }

    fn pass_on(&mut self, off: Node) {
        for (choice, on) in self.web.partners(off, Reach::All) {
            self.raise(on, self.falls[off].length + 2, Some((off, choice)));
        }
    }

    /// The length of all the cases together, if `off` is the last member of `choice` to fall.
    fn closed_by(&self, off: Node, choice: Choice) -> Option<usize> {
        // A choice of two is an alternating chain.
        let members = Some(self.web.members(choice)).filter(|members| members.len() > 2)?;
        let is_down = |fall: &Fall| fall.length > 0 && fall.order <= self.falls[off].order;
        members
            .iter()
            .map(|&node| Some(self.falls[node]).filter(is_down).map(|fall| fall.length))
            .sum()
    }

    /// Reads each way back from the slot, which turns false into true, until `target` is ruled out.
    fn cases(&self, choice: Choice, target: Node) -> Cases {
        let back = |on: Node| {
            let is_done = self.web.rivals(target, Reach::All).any(|rival| rival == on);
            self.falls[on].after.filter(|_| !is_done)
        };
        let case = |&option: &Node| {
            let way = std::iter::successors(back(option), |&(node, _)| back(node));
            let links = way.map(|(node, choice)| Link::leaving(self.web, choice, Some(node)));
            (self.web.candidate(option), links.collect())
        };
        Cases {
            slot: self.web.slot(choice),
            cases: self.web.members(choice).iter().map(case).collect(),
        }
    }
}
