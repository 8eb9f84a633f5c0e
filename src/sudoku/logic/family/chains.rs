//! Alternating chains: if the first candidate is false, link after link makes the last one true.
//!
//! So one of the two ends is true, and whatever clashes with both is false.

use crate::sudoku::logic::layout::Layout;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::web::{Choice, Node, Reach, Web};
use crate::sudoku::logic::{Candidate, Grid, Pattern, Premise, Slot};

/// The options of `slot` in two parts: if those that are `off` are false, one that is `on` is true.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub(crate) slot: Slot,
    pub(crate) off: Vec<Candidate>,
    /// Empty where a supposition has ruled out every option.
    pub(crate) on: Vec<Candidate>,
}

impl Link {
    /// The link that leaves `choice` with only `on`.
    pub(super) fn leaving(web: &Web, choice: Choice, on: Option<Node>) -> Self {
        let others = web.members(choice).iter().filter(|&&node| Some(node) != on);
        let off = others.map(|&node| web.candidate(node)).collect();
        Self { slot: web.slot(choice), off, on: Vec::from_iter(on.map(|node| web.candidate(node))) }
    }

    pub(crate) fn premise(&self, layout: &Layout) -> Premise {
        let options = self.off.iter().chain(&self.on).map(|&each| layout.option(self.slot, each));
        Premise { slot: self.slot, options: options.collect() }
    }
}

/// The tenths that a chain of `length` candidates adds: one past each of 4, 6, 8, 12, 16, 24, ...
pub(crate) fn length_cost(length: usize) -> usize {
    (0..).take_while(|&tenths| length > (4 + 2 * (tenths % 2)) << (tenths / 2)).count()
}

/// Which chains a rung of the ladder is after.
#[derive(Clone, Copy)]
struct Kind {
    /// Where a link may lie.
    reach: Reach,
    /// Only cycles: chains whose two ends clash.
    must_close: bool,
}

pub(crate) fn x_cycle(grid: &Grid, search: &mut Search) {
    find(grid, search, Kind { reach: Reach::Houses, must_close: true });
}

pub(crate) fn xy_cycle(grid: &Grid, search: &mut Search) {
    find(grid, search, Kind { reach: Reach::Cell, must_close: true });
}

pub(crate) fn x_chain(grid: &Grid, search: &mut Search) {
    find(grid, search, Kind { reach: Reach::Houses, must_close: false });
}

pub(crate) fn xy_chain(grid: &Grid, search: &mut Search) {
    find(grid, search, Kind { reach: Reach::Cell, must_close: false });
}

pub(crate) fn alternating(grid: &Grid, search: &mut Search) {
    find(grid, search, Kind { reach: Reach::All, must_close: false });
}

/// A true node, with the link that made it so.
#[derive(Clone, Copy)]
struct Reached {
    node: Node,
    by: Choice,
    /// Where the node before it stands in the queue.
    after: Option<usize>,
    /// The candidates of the chain up to here.
    length: usize,
}

/// Searches breadth first from every start, so each pair of ends is joined by a shortest chain.
fn find(grid: &Grid, search: &mut Search, kind: Kind) {
    let web = search.web(grid);
    let onward = Onward::new(&web, kind.reach);
    let mut reached_from = vec![Node::MAX; web.len()];
    let mut queue: Vec<Reached> = Vec::new();
    for start in 0..web.len() {
        queue.clear();
        reached_from[start] = start;
        let mut links: &[(Choice, Node)] = &Vec::from_iter(web.partners(start, kind.reach));
        let (mut after, mut length) = (None, 2);
        let mut work = 4;
        loop {
            work += 4 + links.len();
            for &(by, node) in links {
                if std::mem::replace(&mut reached_from[node], start) != start {
                    queue.push(Reached { node, by, after, length });
                }
            }
            let next = after.map_or(0, |index| index + 1);
            let Some(&end) = queue.get(next) else { break };
            if !search.wants(length_cost(end.length - 2)) {
                break;
            }
            // A chain reads the same from either end.
            if end.node > start && end.length > 2 {
                offer(grid, search, &web, kind, start, &queue[..=next]);
            }
            (links, after, length) = (onward.from(end.node), Some(next), end.length + 2);
        }
        if !search.spend(work) {
            return;
        }
    }
}

/// Offers the chain from `start` to the last node of `queue`.
fn offer(grid: &Grid, search: &mut Search, web: &Web, kind: Kind, start: Node, queue: &[Reached]) {
    let Some(&end) = queue.last() else { return };
    let (first, last) = (web.candidate(start), web.candidate(end.node));
    let share_house = grid.layout().sees(first.cell, last.cell);
    let closes = share_house && first.digit == last.digit;
    if kind.must_close && !closes {
        return;
    }
    let removed = if first.digit == last.digit {
        grid.seeing_all(first.digit, [first.cell, last.cell].into_iter())
    } else if kind.reach != Reach::All {
        return;
    } else if first.cell == last.cell {
        let others = grid.digits(first.cell).without(first.digit).without(last.digit);
        others.iter().map(|digit| Candidate { digit, ..first }).collect()
    } else if share_house {
        let crossed =
            [Candidate { digit: last.digit, ..first }, Candidate { digit: first.digit, ..last }];
        crossed.into_iter().filter(|&candidate| grid.has(candidate)).collect()
    } else {
        return;
    };
    search.remove(length_cost(end.length - if closes { 2 } else { 0 }), removed, || {
        let back = std::iter::successors(Some(end), |reached| Some(queue[reached.after?]));
        let mut links =
            Vec::from_iter(back.map(|each| Link::leaving(web, each.by, Some(each.node))));
        links.reverse();
        Pattern::Chain(links)
    });
}

/// For each node, the links that it sets off by being true. They are the same from every start.
struct Onward {
    links: Vec<(Choice, Node)>,
    starts: Vec<usize>,
}

impl Onward {
    fn new(web: &Web, reach: Reach) -> Self {
        let between_links = if reach == Reach::All { Reach::All } else { Reach::Houses };
        let mut onward = Self { links: Vec::new(), starts: vec![0] };
        for node in 0..web.len() {
            if web.partners(node, reach).next().is_some() {
                let links =
                    web.rivals(node, between_links).flat_map(|off| web.partners(off, reach));
                onward.links.extend(links.filter(|&(_, on)| on != node));
            }
            onward.starts.push(onward.links.len());
        }
        onward
    }

    fn from(&self, node: Node) -> &[(Choice, Node)] {
        &self.links[self.starts[node]..self.starts[node + 1]]
    }
}
