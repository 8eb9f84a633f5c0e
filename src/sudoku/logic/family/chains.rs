//! Alternating chains: if the first candidate is false, link after link makes the last one true.
//!
//! ```text
//!   first  12 ───── 23       An XY-chain. If the first cell is not 1, it is 2. Then the
//!          ×1       │        second is 3, the third is 4, and the last is 1. So one of the
//!   last   14 ───── 34       two ends is a 1, and no cell that sees both can be.
//! ```
//!
//! The links alternate. A *strong* link lies in a slot with two options (a cell with two digits, or
//! a digit with two places in a house), and turns "false" into "true". A *weak* link joins two
//! candidates that clash, and turns "true" into "false". An X-chain has its strong links in houses,
//! an XY-chain has them in cells, and an alternating inference chain has both. If the two ends clash
//! with each other, the chain is a cycle.
//!
//! The search is breadth first from every candidate, so each pair of ends gets a shortest chain.

use super::Chain;
use crate::sudoku::Rules;
use crate::sudoku::lists::Lists;
use crate::sudoku::logic::graph::{ImplicationGraph, LinkScope, Node, Partner, SlotId};
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Pattern, Premise, Slot};

/// Starting a search, or going on from a node, costs about as much as following four links.
const WORK_PER_NODE: usize = 4;
/// Each strong link adds this many candidates to a chain.
const LINK_LENGTH: usize = 2;

/// The options of `slot` in two parts: if those that are `off` are false, one that is `on` is true.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub(crate) slot: Slot,
    pub(crate) off: Vec<Candidate>,
    /// Empty where a supposition has ruled out every option.
    pub(crate) on: Vec<Candidate>,
}

impl Link {
    /// The link that leaves `slot` with only `on`, or with nothing.
    pub(super) fn leaving(graph: &ImplicationGraph, slot: SlotId, on: Option<Node>) -> Self {
        let mut link = Self { slot: graph.slot(slot), off: Vec::new(), on: Vec::new() };
        for &node in graph.members(slot) {
            let side = if Some(node) == on { &mut link.on } else { &mut link.off };
            side.push(graph.candidate(node));
        }
        link
    }

    pub(crate) fn premise(&self, rules: &Rules) -> Premise {
        Premise::only(rules, self.slot, self.off.iter().chain(&self.on).copied())
    }
}

/// Which chains a rung of the ladder is after.
#[derive(Clone, Copy)]
struct Wanted {
    /// Where a strong link may lie.
    scope: LinkScope,
    only_cycles: bool,
}

pub(crate) fn x_cycle(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, Wanted { scope: LinkScope::Houses, only_cycles: true });
}

pub(crate) fn xy_cycle(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, Wanted { scope: LinkScope::Cell, only_cycles: true });
}

pub(crate) fn x_chain(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, Wanted { scope: LinkScope::Houses, only_cycles: false });
}

pub(crate) fn xy_chain(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, Wanted { scope: LinkScope::Cell, only_cycles: false });
}

pub(crate) fn alternating(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, Wanted { scope: LinkScope::All, only_cycles: false });
}

fn find(candidates: &Candidates, search: &mut Search, kind: Wanted) {
    let graph = search.graph(candidates);
    let next_links = next_links(&graph, kind.scope);
    let mut tree = ChainTree::new(&graph);
    for start in 0..graph.node_count() {
        let first_links: Vec<Partner> = graph.partners(start, kind.scope).collect();
        tree.restart(start, &first_links);
        let mut work = 2 * WORK_PER_NODE + first_links.len();
        let mut position = 0;
        while let Some(&end) = tree.ends.get(position) {
            // The ends come shortest first, and a cycle is the cheapest that one could be.
            if !search.wants(RatingBonus::cycle(end.length)) {
                break;
            }
            // Each chain is found from both of its ends, and one link alone is no chain.
            if end.link.on > start && end.length > LINK_LENGTH {
                offer(candidates, search, kind, &tree, end);
            }
            let links = next_links.get(end.link.on);
            tree.add(links, Some(position), end.length + LINK_LENGTH);
            work += WORK_PER_NODE + links.len();
            position += 1;
        }
        if search.spend(work).is_err() {
            return;
        }
    }
}

/// By node: the strong links that it sets off by being true. They are the same from every start.
fn next_links(graph: &ImplicationGraph, scope: LinkScope) -> Lists<Partner> {
    // An X-chain and an XY-chain both go from one strong link to the next through a house.
    let weak_scope = if scope == LinkScope::All { LinkScope::All } else { LinkScope::Houses };
    let mut next_links = Lists::new();
    for node in 0..graph.node_count() {
        let can_be_reached = graph.partners(node, scope).next().is_some();
        if can_be_reached {
            let links = graph.rivals(node, weak_scope).flat_map(|off| graph.partners(off, scope));
            next_links.push(links.filter(|link| link.on != node));
        } else {
            next_links.push([]);
        }
    }
    next_links
}

/// The true end of a chain.
#[derive(Clone, Copy)]
struct ChainEnd {
    /// The chain's last link.
    link: Partner,
    /// The position in [`ChainTree::ends`] of the chain without that link.
    previous: Option<usize>,
    /// The number of candidates in the chain.
    length: usize,
}

/// The shortest chain to each node that is true if `start` is false.
struct ChainTree<'graph> {
    graph: &'graph ImplicationGraph,
    start: Node,
    /// Shortest first. It is also the queue of the search.
    ends: Vec<ChainEnd>,
    /// By node: the latest start that reached it, which saves clearing a flag for each start.
    reached_from: Vec<Node>,
}

impl<'graph> ChainTree<'graph> {
    fn new(graph: &'graph ImplicationGraph) -> Self {
        Self {
            graph,
            start: 0,
            ends: Vec::new(),
            reached_from: vec![Node::MAX; graph.node_count()],
        }
    }

    fn restart(&mut self, start: Node, first_links: &[Partner]) {
        self.start = start;
        self.reached_from[start] = start;
        self.ends.clear();
        self.add(first_links, None, LINK_LENGTH);
    }

    /// Adds those of `links` that reach a new node.
    fn add(&mut self, links: &[Partner], previous: Option<usize>, length: usize) {
        for &link in links {
            if self.reached_from[link.on] != self.start {
                self.reached_from[link.on] = self.start;
                self.ends.push(ChainEnd { link, previous, length });
            }
        }
    }

    /// The chain from the start to `end`.
    fn links_to(&self, end: ChainEnd) -> Vec<Link> {
        let mut links = Vec::new();
        let mut next = Some(end);
        while let Some(ChainEnd { link, previous, .. }) = next {
            links.push(Link::leaving(self.graph, link.slot, Some(link.on)));
            next = previous.map(|position| self.ends[position]);
        }
        links.reverse();
        links
    }
}

fn offer(
    candidates: &Candidates,
    search: &mut Search,
    kind: Wanted,
    tree: &ChainTree,
    end: ChainEnd,
) {
    let first = tree.graph.candidate(tree.start);
    let last = tree.graph.candidate(end.link.on);
    let has_one_digit = first.digit == last.digit;
    // Only the general chain may start and end with different digits.
    if !has_one_digit && kind.scope != LinkScope::All {
        return;
    }
    let is_cycle = has_one_digit && candidates.rules().sees(first.cell, last.cell);
    if kind.only_cycles && !is_cycle {
        return;
    }
    let removed = candidates.excluded_by_all(&[first, last]);
    if removed.is_empty() {
        return;
    }
    let bonus =
        if is_cycle { RatingBonus::cycle(end.length) } else { RatingBonus::chain(end.length) };
    search.offer_removal(bonus, removed, || Pattern::Chain(Chain::open(tree.links_to(end))));
}
