//! Cell and region forcing chains: every option of a slot starts a chain to the same removal.
//!
//! ```text
//!              ┌─ 1 ─▶ … ─▶ r5c5 is 7 ─┐
//!   r1c1 is ───┼─ 2 ─▶ … ─▶ r5c8 is 7 ─┼─▶  whichever it is, r5c2 is not 7
//!              └─ 3 ─▶ … ─▶ r5c2 is 4 ─┘
//! ```
//!
//! The slot is a cell with its digits, as here, or a digit with its places in a house (a *region*).
//!
//! A chain reads the same backwards, so the search starts at the removal, its *target*. It supposes
//! the target true, spreads that breadth first along plain chains, and looks for a slot whose every
//! option has become false. One spread then serves all slots.

use super::chains::Link;
use crate::budget::Exhausted;
use crate::sudoku::Rules;
use crate::sudoku::logic::graph::{ImplicationGraph, LinkScope, Node, Partner, SlotId};
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Pattern, Premise, Slot};

/// Each false node has the members of its slots looked at, to pass it on and to find a full slot.
const WORK_PER_FALSE_NODE: usize = 16;
/// A slot with fewer options gives an alternating chain, which is rated lower.
const FEWEST_CASES: usize = 3;
/// A case has at least two candidates: its option, and the target that this rules out.
const SHORTEST_CASE: usize = 2;

/// One of the options of `slot` is true, and each in its own way rules out the same candidate.
#[derive(Clone, Debug)]
pub(crate) struct Cases {
    pub(crate) slot: Slot,
    /// Each option, and the links that follow from it.
    pub(crate) cases: Vec<(Candidate, Vec<Link>)>,
}

impl Cases {
    pub(crate) fn premises(&self, rules: &Rules) -> Vec<Premise> {
        let options = self.cases.iter().map(|&(option, _)| option);
        let mut premises = vec![Premise::only(rules, self.slot, options)];
        for (_, links) in &self.cases {
            premises.extend(links.iter().map(|link| link.premise(rules)));
        }
        premises
    }
}

pub(crate) fn by_cell(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, LinkScope::Cell);
}

pub(crate) fn by_region(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, LinkScope::Houses);
}

/// `scope` says which kind of slot gives the cases.
fn find(candidates: &Candidates, search: &mut Search, scope: LinkScope) {
    let graph = search.graph(candidates);
    let mut spread = Spread::new(&graph);
    for node in 0..graph.node_count() {
        spread.suppose_true(node);
        if spread.offer_cases(search, scope, node).is_err() {
            return;
        }
        // Cases that all show `node` to be true rule out its partner, and are a candidate shorter.
        if let Some(partner) = graph.partners(node, LinkScope::All).next() {
            spread.suppose_false(node);
            if spread.offer_cases(search, scope, partner.on).is_err() {
                return;
            }
        }
    }
}

/// How a node came to be false.
#[derive(Clone, Copy)]
struct Falsehood {
    /// The number of candidates on the way from the supposition to here.
    length: usize,
    /// The strong link before it, unless it follows from the supposition at once.
    cause: Option<ForcedBy>,
    /// Its position in [`Spread::false_nodes`].
    position: usize,
}

/// `off` was false, which left `slot` with one true node.
#[derive(Clone, Copy)]
struct ForcedBy {
    off: Node,
    slot: SlotId,
}

/// Everything that one supposition makes false through plain chains.
struct Spread<'graph> {
    graph: &'graph ImplicationGraph,
    /// By node.
    falsehoods: Vec<Option<Falsehood>>,
    /// By node.
    is_true: Vec<bool>,
    /// Nearest first. It is also the queue of the search.
    false_nodes: Vec<Node>,
}

impl<'graph> Spread<'graph> {
    fn new(graph: &'graph ImplicationGraph) -> Self {
        Self {
            graph,
            falsehoods: vec![None; graph.node_count()],
            is_true: vec![false; graph.node_count()],
            false_nodes: Vec::new(),
        }
    }

    fn suppose_true(&mut self, node: Node) {
        self.clear();
        self.set_true(node, 1, None);
    }

    fn suppose_false(&mut self, node: Node) {
        self.clear();
        self.set_false(node, 1, None);
    }

    fn clear(&mut self) {
        for node in self.false_nodes.drain(..) {
            self.falsehoods[node] = None;
        }
        self.is_true.fill(false);
    }

    /// Makes `node` true at the end of a chain of `length` candidates, and so its rivals false.
    fn set_true(&mut self, node: Node, length: usize, cause: Option<ForcedBy>) {
        if self.is_true[node] {
            return;
        }
        self.is_true[node] = true;
        for rival in self.graph.rivals(node, LinkScope::All) {
            self.set_false(rival, length + 1, cause);
        }
    }

    fn set_false(&mut self, node: Node, length: usize, cause: Option<ForcedBy>) {
        if self.falsehoods[node].is_none() {
            let position = self.false_nodes.len();
            self.falsehoods[node] = Some(Falsehood { length, cause, position });
            self.false_nodes.push(node);
        }
    }

    /// Spreads the supposition, and offers to remove `target` for each slot that it empties.
    fn offer_cases(
        &mut self,
        search: &mut Search,
        scope: LinkScope,
        target: Node,
    ) -> Result<(), Exhausted> {
        let graph = self.graph;
        let mut position = 0;
        while let Some(&off) = self.false_nodes.get(position)
            && let Some(Falsehood { length, .. }) = self.falsehoods[off]
        {
            let shortest_total = length + (FEWEST_CASES - 1) * SHORTEST_CASE;
            if !search.wants(RatingBonus::forcing_chain(shortest_total)) {
                break;
            }
            for &slot in graph.slots_of(off, scope) {
                if let Some(total) = self.total_length(slot, position) {
                    let removed = vec![graph.candidate(target)];
                    search.offer_removal(RatingBonus::forcing_chain(total), removed, || {
                        Pattern::Cases(Box::new(self.cases(slot, target)))
                    });
                }
            }
            for Partner { slot, on } in graph.partners(off, LinkScope::All) {
                self.set_true(on, length + 1, Some(ForcedBy { off, slot }));
            }
            position += 1;
        }
        search.spend(WORK_PER_FALSE_NODE * self.false_nodes.len())
    }

    /// The length of all the cases of `slot` together, if its members are all among the false nodes
    /// up to `position`. So a slot is offered once, when the search comes to its last member.
    fn total_length(&self, slot: SlotId, position: usize) -> Option<usize> {
        let members = self.graph.members(slot);
        if members.len() < FEWEST_CASES {
            return None;
        }
        let mut total = 0;
        for &member in members {
            let falsehood = self.falsehoods[member]?;
            if falsehood.position > position {
                return None;
            }
            total += falsehood.length;
        }
        Some(total)
    }

    fn cases(&self, slot: SlotId, target: Node) -> Cases {
        let case = |&option: &Node| (self.graph.candidate(option), self.links_from(option, target));
        let cases = self.graph.members(slot).iter().map(case).collect();
        Cases { slot: self.graph.slot(slot), cases }
    }

    /// Reads the way to `option` backwards, which turns each false node into a true one, until one
    /// of them rules out `target`.
    fn links_from(&self, option: Node, target: Node) -> Vec<Link> {
        let rules_out_target =
            |node: Node| self.graph.rivals(target, LinkScope::All).any(|rival| rival == node);
        let mut links = Vec::new();
        let mut on = option;
        while !rules_out_target(on)
            && let Some(Falsehood { cause: Some(cause), .. }) = self.falsehoods[on]
        {
            links.push(Link::leaving(self.graph, cause.slot, Some(cause.off)));
            on = cause.off;
        }
        links
    }
}
