//! The candidates as a graph, for the techniques that follow implications.
//!
//! A node is a candidate that is still possible. Each slot (a cell, or a digit in a house) joins
//! its candidates, of which exactly one is true. That gives two kinds of link:
//!
//! | Link | Between | Says | Here |
//! |---|---|---|---|
//! | weak | any two members of a slot, one digit in two peers, or two that a constraint does not allow together | if one is true, the other is false | `rivals` |
//! | strong | the members of a slot that has just two | if one is false, the other is true | `partners` |
//!
//! The graph is a snapshot with nodes and slots numbered from 0, so that searches can use arrays.

use super::candidates::Candidates;
use super::slot::{Candidate, Slot};
use crate::sudoku::lists::Lists;

/// The number of a candidate in the graph.
pub(super) type Node = usize;

/// The number of an open slot in the graph.
pub(super) type SlotId = usize;

/// Which of a candidate's slots a technique may reason through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LinkScope {
    /// Only its cell.
    Cell,
    /// Only its houses, so that the reasoning stays with one digit.
    Houses,
    All,
}

/// A strong link, followed from a false node: it leaves `slot` with only `on`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Partner {
    pub(super) slot: SlotId,
    pub(super) on: Node,
}

#[derive(Debug)]
pub(super) struct ImplicationGraph {
    /// By node.
    candidates: Vec<Candidate>,
    /// By node: its cell, then its houses.
    slots_of: Lists<SlotId>,
    /// By slot.
    slots: Vec<Slot>,
    /// By slot.
    members: Lists<Node>,
    /// By node: the same digit in the peers that share no house with its cell.
    further_rivals: Lists<Node>,
    /// By node: those that only a constraint rules out.
    excluded: Lists<Node>,
}

impl ImplicationGraph {
    pub(super) fn new(live: &Candidates) -> Self {
        let rules = live.rules();
        let side = rules.side();
        let mut graph = Self {
            candidates: Vec::new(),
            slots_of: Lists::new(),
            slots: Vec::new(),
            members: Lists::new(),
            further_rivals: Lists::new(),
            excluded: Lists::new(),
        };

        // A cell's nodes are consecutive, in the order of their digits.
        let mut first_node_of_cell = vec![0; live.by_cell().len()];
        for cell in live.empty_cells() {
            let first = graph.node_count();
            first_node_of_cell[rules.index_of(cell)] = first;
            graph
                .candidates
                .extend(live.digits(cell).iter().map(|digit| Candidate { cell, digit }));
            graph.add_slot(Slot::Cell(cell), first..graph.node_count());
        }
        let node_of = |Candidate { cell, digit }| {
            let lower_digits = live.digits(cell).iter().take_while(|&other| other < digit);
            first_node_of_cell[rules.index_of(cell)] + lower_digits.count()
        };

        // By house, then digit.
        let mut house_slots = vec![0; rules.houses().len() * side];
        for &house in rules.houses() {
            for digit in live.missing(house).iter() {
                let slot = Slot::House(house, digit);
                let members = slot.candidates(rules, live.options(slot)).map(node_of);
                house_slots[house.index() * side + digit.index()] = graph.add_slot(slot, members);
            }
        }

        // The cells were the first slots, so an empty cell's number is that of its slot.
        for (cell_slot, cell) in live.empty_cells().enumerate() {
            for digit in live.digits(cell).iter() {
                let houses = rules.houses_of(cell);
                let in_houses =
                    houses.map(|house| house_slots[house.index() * side + digit.index()]);
                graph.slots_of.push(std::iter::once(cell_slot).chain(in_houses));
                let rivals = further_rivals(live, Candidate { cell, digit });
                graph.further_rivals.push(rivals.map(node_of));
                graph
                    .excluded
                    .push(live.excluded_by_constraints(Candidate { cell, digit }).map(node_of));
            }
        }
        graph
    }

    fn add_slot(&mut self, slot: Slot, members: impl Iterator<Item = Node>) -> SlotId {
        self.slots.push(slot);
        self.members.push(members)
    }

    pub(super) fn node_count(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn slot_count(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn candidate(&self, node: Node) -> Candidate {
        self.candidates[node]
    }

    pub(super) fn slot(&self, slot: SlotId) -> Slot {
        self.slots[slot]
    }

    pub(super) fn members(&self, slot: SlotId) -> &[Node] {
        self.members.get(slot)
    }

    /// The slots of `node` that are within `scope`.
    pub(super) fn slots_of(&self, node: Node, scope: LinkScope) -> &[SlotId] {
        let slots = self.slots_of.get(node);
        match scope {
            LinkScope::Cell => &slots[..1],
            LinkScope::Houses => &slots[1..],
            LinkScope::All => slots,
        }
    }

    /// The nodes that are false if `node` is true. One that shares two slots with it comes twice.
    pub(super) fn rivals(&self, node: Node, scope: LinkScope) -> impl Iterator<Item = Node> {
        let members = self.slots_of(node, scope).iter().flat_map(|&slot| self.members(slot));
        let further = if scope == LinkScope::Cell { &[] } else { self.further_rivals.get(node) };
        let excluded = if scope == LinkScope::All { self.excluded.get(node) } else { &[] };
        members.chain(further).chain(excluded).copied().filter(move |&rival| rival != node)
    }

    /// The nodes that are true if `node` is false.
    pub(super) fn partners(&self, node: Node, scope: LinkScope) -> impl Iterator<Item = Partner> {
        self.slots_of(node, scope).iter().filter_map(move |&slot| match *self.members(slot) {
            [one, other] => Some(Partner { slot, on: if one == node { other } else { one } }),
            _ => None,
        })
    }
}

/// The rivals of a candidate that share no slot with it.
///
/// A killer is rated by chains that do not pass through cages, so those peers are left out. That
/// only makes some chains longer.
fn further_rivals(live: &Candidates, candidate: Candidate) -> impl Iterator<Item = Candidate> {
    let (rules, Candidate { cell, digit }) = (live.rules(), candidate);
    let peers = rules.further_peers(rules.index_of(cell)).map(|peer| rules.shape().cell_at(peer));
    let rivals = peers.map(move |cell| Candidate { cell, digit });
    rivals.filter(move |&rival| live.has(rival) && !rules.share_cage(cell, rival.cell))
}
