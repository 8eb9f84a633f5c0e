//! What each lesson says. The game, the line dialog and `docs/techniques.md` all print these words.
//!
//! A term of the glossary needs no explaining here: each face adds its meaning where it first appears.

mod basics;
mod chains;
mod constraints;
mod patterns;
mod variants;

#[derive(Debug)]
pub(crate) struct Text {
    /// The name of its technique in the repertoire.
    pub(super) name: &'static str,
    /// Other players' names for it, and those under which a grade lists it.
    pub(crate) also_called: &'static [&'static str],
    pub(crate) look_for: &'static str,
    pub(crate) why: &'static str,
    /// What a move must be like to follow from the technique. A wrong try is reminded of it.
    pub(crate) rule: &'static str,
}

pub(super) fn all() -> impl Iterator<Item = &'static Text> {
    [basics::TEXTS, patterns::TEXTS, chains::TEXTS, variants::TEXTS, constraints::TEXTS]
        .into_iter()
        .flatten()
}
