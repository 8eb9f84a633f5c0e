//! The live candidates as a graph, for the techniques that follow implications.

use super::grid::Grid;
use super::layout::{Candidate, Slot};

/// A live candidate, numbered from 0.
pub(super) type Node = usize;

/// An open slot, numbered from 0. Exactly one of its members is true.
pub(super) type Choice = usize;

/// A snapshot of a grid with everything numbered densely, so that searches can use plain arrays.
#[derive(Debug, Default)]
pub(super) struct Web {
    candidates: Vec<Candidate>,
    /// By node: its cell, then its houses.
    choices: Vec<[Choice; 4]>,
    slots: Vec<Slot>,
    /// The members of every choice, end to end.
    members: Vec<Node>,
    /// By choice: where its members start. One more marks the end.
    starts: Vec<usize>,
}

impl Web {
    pub(super) fn new(grid: &Grid) -> Self {
        let layout = grid.layout();
        let mut web = Self { starts: vec![0], ..Self::default() };
        let mut first_node = vec![0; grid.marks().len()];
        for cell in grid.empty_cells() {
            let first = web.len();
            first_node[layout.cell_index(cell)] = first;
            web.candidates.extend(grid.digits(cell).iter().map(|digit| Candidate { cell, digit }));
            web.choices.resize(web.len(), [0; 4]);
            web.add_choice(Slot::Cell(cell), 0, first..web.len());
        }
        let node = |Candidate { cell, digit }| {
            let lower = grid.digits(cell).iter().take_while(|&other| other < digit);
            first_node[layout.cell_index(cell)] + lower.count()
        };
        for house in layout.houses() {
            let kind = 1 + layout.house_index(house) / layout.side();
            for slot in grid.missing(house).iter().map(|digit| Slot::House(house, digit)) {
                web.add_choice(slot, kind, layout.candidates(slot, grid.options(slot)).map(node));
            }
        }
        web
    }

    fn add_choice(&mut self, slot: Slot, kind: usize, members: impl Iterator<Item = Node>) {
        for node in members {
            self.choices[node][kind] = self.slots.len();
            self.members.push(node);
        }
        self.slots.push(slot);
        self.starts.push(self.members.len());
    }

    /// The number of nodes.
    pub(super) fn len(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn choice_count(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn candidate(&self, node: Node) -> Candidate {
        self.candidates[node]
    }

    pub(super) fn slot(&self, choice: Choice) -> Slot {
        self.slots[choice]
    }

    pub(super) fn members(&self, choice: Choice) -> &[Node] {
        &self.members[self.starts[choice]..self.starts[choice + 1]]
    }

    /// The choices of `node` that `reach` takes in.
    pub(super) fn choices(&self, node: Node, reach: Reach) -> &[Choice] {
        match reach {
            Reach::Cell => &self.choices[node][..1],
            Reach::Houses => &self.choices[node][1..],
            Reach::All => &self.choices[node],
        }
    }

    /// The nodes that are false if `node` is true. One may come twice.
    pub(super) fn rivals(&self, node: Node, reach: Reach) -> impl Iterator<Item = Node> {
        let members = self.choices(node, reach).iter().flat_map(|&choice| self.members(choice));
        members.copied().filter(move |&rival| rival != node)
    }

    /// The nodes that are true if `node` is false, each with the choice that has only those two.
    pub(super) fn partners(
        &self,
        node: Node,
        reach: Reach,
    ) -> impl Iterator<Item = (Choice, Node)> {
        self.choices(node, reach).iter().filter_map(move |&choice| match *self.members(choice) {
            [a, b] => Some((choice, if a == node { b } else { a })),
            _ => None,
        })
    }
}

/// Which of a candidate's four slots a technique may reason through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Cell,
    /// The reasoning stays with one digit.
    Houses,
    All,
}
