//! The embedded strategy trees, which `examples/optimise` writes.
//!
//! A tree is a list of nodes in preorder, read in place. `docs/strategy.md` gives the format.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::{Code, Feedback, Length};

type Node = [u8; 3];

fn depth(node: &Node) -> usize {
    usize::from(node[0] >> 5)
}

fn answer_index(node: &Node) -> usize {
    usize::from(node[0] & 0b1_1111)
}

/// A place in a tree, as one game sees it.
///
/// Renaming the digits and reordering the places changes no score, so each game plays its own
/// relabelled copy of the tree, and all the copies are equally good.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    length: Length,
    /// This node and all below it. It is empty once a single secret is left.
    nodes: &'static [Node],
    digit_names: [u8; 10],
    place_order: [usize; 5],
}

impl Branch {
    pub(super) fn root(length: Length, seed: u64) -> Self {
        let bytes: &[u8] = match length {
            Length::Three => include_bytes!("../../assets/strategy/3.tree"),
            Length::Four => include_bytes!("../../assets/strategy/4.tree"),
            Length::Five => include_bytes!("../../assets/strategy/5.tree"),
        };
        let mut random = Pcg64::seed_from_u64(seed);
        let mut digit_names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        let mut place_order = [0, 1, 2, 3, 4];
        digit_names.shuffle(&mut random);
        place_order[..length.get()].shuffle(&mut random);
        Self { length, nodes: bytes.as_chunks().0, digit_names, place_order }
    }

    /// The guess to make, given the secrets that still fit here.
    pub(super) fn guess(&self, secrets: &[Code]) -> Option<Code> {
        let Some(&[_, low, high]) = self.nodes.first() else {
            return secrets.first().copied().filter(|_| secrets.len() == 1);
        };
        let stored = self.length.codes().get(usize::from(u16::from_le_bytes([low, high])))?;
        let renamed: Vec<u8> =
            stored.digits().map(|digit| self.digit_names[usize::from(digit)]).collect();
        Some(Code::from_distinct(
            self.place_order[..renamed.len()].iter().map(|&place| renamed[place]),
        ))
    }

    /// Where this answer to the branch's guess leads.
    pub(super) fn after(self, feedback: Feedback) -> Self {
        let Some((here, below)) = self.nodes.split_first() else { return self };
        // Each child starts a run of nodes that ends before the next child.
        let mut children = below.chunk_by(|_, next| depth(next) > depth(here) + 1);
        let child = children.find(|child| answer_index(&child[0]) == feedback.index());
        Self { nodes: child.unwrap_or_default(), ..self }
    }

    /// The most guesses that any secret takes from here.
    pub(super) fn worst_case(&self) -> usize {
        let deepest = self.nodes.iter().map(depth).max();
        // The deepest node's guess is followed by one that has no node.
        deepest.map_or(1, |deepest| deepest - depth(&self.nodes[0]) + 2)
    }
}
