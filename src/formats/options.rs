//! What the user says of input that could be read in two ways.

use super::alphabet::Alphabet;
use super::error::Cause;
use crate::sudoku::{Shape, Variant};

/// `--size`, `--alphabet` and `--variant`.
#[derive(Clone, Debug, Default)]
pub(crate) struct ReadOptions {
    pub(crate) size: Option<Shape>,
    pub(crate) alphabet: Option<Alphabet>,
    /// The rule that bare cells have.
    pub(crate) variant: Option<Variant>,
}

impl ReadOptions {
    /// The shape that every puzzle must have, if the user has named one.
    pub(super) fn shape(&self) -> Option<Shape> {
        self.size.or(self.alphabet.as_ref().map(Alphabet::shape))
    }

    /// Refuses a puzzle of another shape than the user has named.
    pub(super) fn check_size(&self, found: Shape) -> Result<(), Cause> {
        match self.shape() {
            Some(wanted) if wanted != found => Err(Cause::OtherSize { found, wanted }),
            _ => Ok(()),
        }
    }
}
