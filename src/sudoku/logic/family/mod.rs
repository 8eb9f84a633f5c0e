//! The techniques, one family a file. Each looks at a grid and offers steps to a search.

pub(super) mod chains;
pub(super) mod dynamic;
pub(super) mod fish;
pub(super) mod forcing;
pub(super) mod locked;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod turbots;
pub(super) mod uniqueness;
pub(super) mod wings;

pub(crate) use chains::Link;
pub(crate) use dynamic::Refutation;
pub(crate) use fish::Fish;
pub(crate) use forcing::Cases;
pub(crate) use locked::Locked;
pub(crate) use subsets::Subset;
pub(crate) use uniqueness::{Deadly, Escape};
pub(crate) use wings::Wing;
