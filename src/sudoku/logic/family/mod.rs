//! The techniques, one family a file. Each looks at a grid and offers steps to a search.

pub(super) mod fish;
pub(super) mod locked;
pub(super) mod singles;
pub(super) mod subsets;

pub(crate) use fish::Fish;
pub(crate) use locked::Locked;
pub(crate) use subsets::Subset;
