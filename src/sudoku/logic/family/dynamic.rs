//! Nishio and dynamic forcing chains: suppose a candidate true, and fill in singles until
//! something has no option left. Then the candidate is false.
//!
//! ```text
//!   suppose r1c1 is 5 ─▶ r4c2 is 5 ─┬─▶ r7c9 is 5 ─▶ box 3 has no place for a 5
//!           └───────────────────────┘
//! ```
//!
//! Unlike in a plain chain, each link may use all that came before it: above, it takes two earlier
//! 5s to leave only r7c9. Nishio stays with one digit, and a dynamic forcing chain uses them all.
//!
//! The singles are filled in waves, so that the first dead end is a near one. The proof is then
//! traced back from it, and leaves out the singles that played no part.

use super::chains::Link;
use crate::sudoku::logic::graph::{ImplicationGraph, LinkScope, Node, SlotId};
use crate::sudoku::logic::rating_bonus::RatingBonus;
use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::{Candidate, Candidates, Pattern};

/// Starting a supposition looks at each of the candidate's few slots.
const WORK_PER_SUPPOSITION: usize = 4;
/// A node that is settled has its slots counted down, and later up again.
const WORK_PER_SETTLED_NODE: usize = 8;
/// Measuring a clash traces two proofs, each of which may pass every settled node.
const WORK_PER_CLASH_AND_NODE: usize = 2;

/// If `supposed` were true, each link would place a value, and the last would have none to place.
#[derive(Clone, Debug)]
pub(crate) struct Refutation {
    pub(crate) supposed: Candidate,
    pub(crate) links: Vec<Link>,
}

pub(crate) fn nishio(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, LinkScope::Houses);
}

pub(crate) fn any_digit(candidates: &Candidates, search: &mut Search) {
    find(candidates, search, LinkScope::All);
}

fn find(candidates: &Candidates, search: &mut Search, scope: LinkScope) {
    let graph = search.graph(candidates);
    let mut consequences = Consequences::new(&graph, scope);
    for supposed in 0..graph.node_count() {
        let clashes = consequences.follow(supposed);
        let measured = clashes.iter().map(|&clash| (consequences.proof_length(clash), clash));
        if let Some((length, clash)) = measured.min() {
            let removed = vec![graph.candidate(supposed)];
            search.offer_removal(RatingBonus::forcing_chain(length), removed, || {
                Pattern::Refutation(Box::new(consequences.refutation(supposed, clash)))
            });
        }
        let settled_nodes = consequences.true_nodes.len() + consequences.false_nodes.len();
        let work_per_node = WORK_PER_SETTLED_NODE + WORK_PER_CLASH_AND_NODE * clashes.len();
        if search.spend(WORK_PER_SUPPOSITION + settled_nodes * work_per_node).is_err() {
            return;
        }
    }
}

/// What a supposition has made of a node, and why.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Truth {
    Open,
    Supposed,
    True { last_of: SlotId },
    False { rival_of: Node },
}

/// A dead end: `victim` was the last option of a slot, and `rival`, also true, rules it out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Clash {
    victim: Node,
    rival: Node,
}

/// What follows from one supposition. The arrays are used again for the next.
struct Consequences<'graph> {
    graph: &'graph ImplicationGraph,
    scope: LinkScope,
    /// By node.
    truths: Vec<Truth>,
    /// By slot: how many of its members are not false.
    options_left: Vec<usize>,
    /// In the order in which they became true.
    true_nodes: Vec<Node>,
    false_nodes: Vec<Node>,
}

impl<'graph> Consequences<'graph> {
    fn new(graph: &'graph ImplicationGraph, scope: LinkScope) -> Self {
        Self {
            graph,
            scope,
            truths: vec![Truth::Open; graph.node_count()],
            options_left: (0..graph.slot_count()).map(|slot| graph.members(slot).len()).collect(),
            true_nodes: Vec::new(),
            false_nodes: Vec::new(),
        }
    }

    /// Follows a supposition wave by wave, and gives the clashes of the first wave that has any.
    fn follow(&mut self, supposed: Node) -> Vec<Clash> {
        self.clear();
        self.truths[supposed] = Truth::Supposed;
        self.true_nodes.push(supposed);
        let mut clashes = Vec::new();
        let mut wave_start = 0;
        while clashes.is_empty() && wave_start < self.true_nodes.len() {
            let wave_end = self.true_nodes.len();
            for position in wave_start..wave_end {
                self.rule_out_rivals(self.true_nodes[position], &mut clashes);
            }
            wave_start = wave_end;
        }
        clashes
    }

    fn rule_out_rivals(&mut self, node: Node, clashes: &mut Vec<Clash>) {
        for other in self.graph.rivals(node, self.scope) {
            match self.truths[other] {
                Truth::Open => self.set_false(other, node),
                Truth::True { .. } => clashes.push(Clash { victim: other, rival: node }),
                Truth::Supposed | Truth::False { .. } => {}
            }
        }
    }

    /// Makes `node` false, and makes true any option that this leaves alone in its slot.
    fn set_false(&mut self, node: Node, rival_of: Node) {
        self.truths[node] = Truth::False { rival_of };
        self.false_nodes.push(node);
        for &slot in self.graph.slots_of(node, self.scope) {
            self.options_left[slot] -= 1;
            if self.options_left[slot] != 1 {
                continue;
            }
            let mut members = self.graph.members(slot).iter();
            if let Some(&last) = members.find(|&&member| self.truths[member] == Truth::Open) {
                self.truths[last] = Truth::True { last_of: slot };
                self.true_nodes.push(last);
            }
        }
    }

    fn clear(&mut self) {
        for node in self.false_nodes.drain(..) {
            self.truths[node] = Truth::Open;
            for &slot in self.graph.slots_of(node, self.scope) {
                self.options_left[slot] += 1;
            }
        }
        for node in self.true_nodes.drain(..) {
            self.truths[node] = Truth::Open;
        }
    }

    /// `node`, and every node that its truth rests on.
    fn grounds(&self, node: Node) -> Vec<Node> {
        let mut grounds = vec![node];
        let mut position = 0;
        while let Some(&node) = grounds.get(position) {
            let causes = match &self.truths[node] {
                Truth::True { last_of } => self.graph.members(*last_of),
                Truth::False { rival_of } => std::slice::from_ref(rival_of),
                Truth::Open | Truth::Supposed => &[],
            };
            for cause in causes {
                if !grounds.contains(cause) {
                    grounds.push(*cause);
                }
            }
            position += 1;
        }
        grounds
    }

    /// The candidates in the proof that the victim is true, and in the proof that it is false. The
    /// second is the proof of its rival, and then the victim once more.
    fn proof_length(&self, clash: Clash) -> usize {
        self.grounds(clash.victim).len() + self.grounds(clash.rival).len() + 1
    }

    /// The singles that lead to `clash`, in order, and last the victim's slot with nothing left.
    fn refutation(&self, supposed: Node, clash: Clash) -> Refutation {
        let grounds = [self.grounds(clash.victim), self.grounds(clash.rival)].concat();
        let mut links = Vec::new();
        for &node in &self.true_nodes {
            if let Truth::True { last_of } = self.truths[node]
                && node != clash.victim
                && grounds.contains(&node)
            {
                links.push(Link::leaving(self.graph, last_of, Some(node)));
            }
        }
        if let Truth::True { last_of } = self.truths[clash.victim] {
            links.push(Link::leaving(self.graph, last_of, None));
        }
        Refutation { supposed: self.graph.candidate(supposed), links }
    }
}
