//! The embedded strategy trees, which `search::tests::trees` writes, and how a game walks down one.
//!
//! A node is a guess, and has a child for each answer that leaves two or more secrets. Where one
//! secret is left there is no node: that secret is the guess. A tree is its nodes in preorder,
//! three bytes each, and is read in place. Nothing points to a child: each node holds its depth,
//! and its subtree is the run of deeper nodes that follows it.
//!
//! ```text
//!      A            node    A  B  D  E  C
//!    ┌─┴─┐          depth   0  1  2  2  1
//!    B   C                     └─────┘
//!  ┌─┴─┐                       the subtree of B
//!  D   E
//! ```

use super::relabelling::Relabelling;
use super::{Code, Feedback, Length, Rules};

macro_rules! trees {
    ($($name:literal: $rules:expr,)*) => {
        &[$(($rules, include_bytes!(concat!("../../assets/strategy/", $name, ".tree"))),)*]
    };
}

/// The games that have a tree, each after the name of its file in `assets/strategy`.
const TREES: &[(Rules, &[u8])] = trees! {
    "3": Rules::standard(Length::Three),
    "4": Rules::standard(Length::Four),
    "5": Rules::standard(Length::Five),
    "4-no-leading-zero": Rules::standard(Length::Four).barring_leading_zero(true),
    "mastermind": Rules::MASTERMIND,
};

/// A byte for the depth and the answer that leads here, and two for the guess.
type Node = [u8; 3];

/// The low bits of a node's first byte are the answer, and the rest are the depth.
pub(super) const ANSWER_BITS: u32 = 5;

/// How many guesses come before this node's.
fn depth(node: &Node) -> usize {
    usize::from(node[0] >> ANSWER_BITS)
}

/// The [`Feedback::index`] of the answer that leads to this node.
fn answer_index(node: &Node) -> usize {
    usize::from(node[0] & ((1 << ANSWER_BITS) - 1))
}

/// Where this node's guess comes in [`Rules::numbers`].
fn guess_rank(node: &Node) -> usize {
    usize::from(u16::from_le_bytes([node[1], node[2]]))
}

/// A place in a tree, as one game sees it.
///
/// Renaming the digits and reordering the places changes no score, so each game plays its own
/// relabelled copy of the tree, and all the copies are equally good.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    rules: Rules,
    /// This node and all below it. It is empty once a single secret is left.
    nodes: &'static [Node],
    /// Turns a stored guess into this game's.
    relabelling: Relabelling,
}

impl Branch {
    /// The top of the tree for these rules, if they have one.
    pub(super) fn root(rules: Rules, relabelling: Relabelling) -> Option<Self> {
        let (_, bytes) = TREES.iter().find(|&&(other, _)| other == rules)?;
        let (nodes, _) = bytes.as_chunks();
        Some(Self { rules, nodes, relabelling })
    }

    /// The guess to make, given the secrets that still fit here.
    pub(super) fn guess(&self, secrets: &[Code]) -> Option<Code> {
        let Some(node) = self.nodes.first() else {
            return match secrets {
                [only] => Some(*only),
                _ => None,
            };
        };
        let stored = self.rules.numbers().get(guess_rank(node))?;
        Some(self.relabelling.apply(*stored))
    }

    /// Where this answer to the branch's guess leads.
    pub(super) fn after(self, feedback: Feedback) -> Self {
        let Some((here, below)) = self.nodes.split_first() else { return self };
        let child_depth = depth(here) + 1;
        let mut subtrees = below.chunk_by(|_, next| depth(next) > child_depth);
        let subtree = subtrees.find(|subtree| answer_index(&subtree[0]) == feedback.index());
        Self { nodes: subtree.unwrap_or_default(), ..self }
    }

    /// The most guesses that any secret takes from here.
    pub(super) fn worst_case(&self) -> usize {
        let Some(deepest) = self.nodes.iter().map(depth).max() else { return 1 };
        let levels = deepest - depth(&self.nodes[0]) + 1;
        // After the deepest node, the one secret that is left has still to be guessed.
        levels + 1
    }
}
