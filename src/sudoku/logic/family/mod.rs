//! The techniques, one family a file. Each looks at the candidates and offers its steps to a search.
//!
//! In the pictures, `12` is a cell with the candidates 1 and 2, `×` is a candidate that the step
//! removes, and `-` is a cell that cannot have the digit in question.

pub(super) mod alternating;
pub(super) mod cages;
pub(super) mod chains;
pub(super) mod colouring;
pub(super) mod constraints;
pub(super) mod dynamic;
pub(super) mod finned;
pub(super) mod fish;
pub(super) mod forcing;
pub(super) mod leftovers;
pub(super) mod locked;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod turbots;
pub(super) mod two_links;
pub(super) mod uniqueness;
pub(super) mod w_wing;
pub(super) mod wings;

mod house_links;

pub(crate) use alternating::{Basis, Chain, ChainKind, StrongLink};
pub(crate) use cages::{Blocker, Inference, Reckoning, Sum, SumOrigin};
pub(crate) use chains::Link;
pub(crate) use colouring::{Colouring, RemotePair};
pub(crate) use constraints::net::{Clue, Consequence, Net, Reason};
pub(crate) use constraints::{Finding, Limit, SharedPeer};
pub(crate) use dynamic::Refutation;
pub(crate) use fish::Fish;
pub(crate) use forcing::Cases;
pub(crate) use leftovers::{LeftoverMatch, Leftovers};
pub(crate) use locked::Locked;
pub(crate) use subsets::Subset;
pub(crate) use two_links::{TwoLinkForm, TwoLinks};
pub(crate) use uniqueness::{Deadly, Escape};
pub(crate) use w_wing::WWing;
pub(crate) use wings::Wing;
