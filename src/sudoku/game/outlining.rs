//! Typing in a killer's cages or a jigsaw's regions, which change the rules of a draft.
//!
//! Regions make sense only once they are all there. Until then a jigsaw has just its rows and columns,
//! and each region is a cage with no sum. That says the same, so its verdict is right all along.

use super::{Game, Refusal};
use crate::sudoku::{Board, Cage, Constraints, Position, RulesError, Shape, Variant};

impl Game {
    /// A blank grid whose entries are to become the clues of another game.
    pub(crate) fn draft_of(variant: Option<Variant>, shape: Shape) -> Self {
        let mut constraints = variant.map(Constraints::of).unwrap_or_default();
        if variant == Some(Variant::Jigsaw) {
            constraints.regions = Some(shape.cells().map(|cell| cell.row).collect());
        }
        let blank = Board::empty(shape);
        let start = Position::new(blank.with_constraints(constraints).unwrap_or(blank));
        Self { is_draft: true, takes_cages: variant == Some(Variant::Killer), ..Self::new(start) }
    }

    /// The variant whose cages or regions this draft takes.
    pub(crate) fn outlines(&self) -> Option<Variant> {
        match self.is_draft {
            true if self.takes_cages => Some(Variant::Killer),
            true if self.board().rules().lacks_regions() => Some(Variant::Jigsaw),
            _ => None,
        }
    }

    /// How many regions of a jigsaw are still to be outlined.
    pub(crate) fn missing_regions(&self) -> usize {
        let wanted = if self.outlines() == Some(Variant::Jigsaw) { self.shape().side() } else { 0 };
        wanted.saturating_sub(self.board().cages().len())
    }

    /// The game whose clues are what this draft has so far.
    pub(crate) fn locked(&self) -> Self {
        let clues = self.with_outlines_as_regions().unwrap_or_else(|| self.board().clone());
        Self::new(Position::new(clues))
    }

    /// `None` unless this is the draft of a jigsaw, with every cell in an outline.
    fn with_outlines_as_regions(&self) -> Option<Board> {
        if self.outlines() != Some(Variant::Jigsaw) {
            return None;
        }
        let mut labels = Vec::new();
        for cell in self.shape().cells() {
            labels.push(self.board().rules().cage_number(cell)?);
        }
        self.board()
            .with_constraints(Constraints { regions: Some(labels), ..Constraints::default() })
            .ok()
    }

    pub(super) fn check_outline(&self, cage: &Cage) -> Result<(), Refusal> {
        let (found, side) = (cage.cells().len(), self.shape().side());
        if self.outlines() == Some(Variant::Jigsaw) && found != side {
            return Err(Refusal::Rules(RulesError::RegionSize { at: cage.head(), found, side }));
        }
        let outlined = self.board().rules().constraints().clone().with_cage(cage.clone());
        self.board().with_constraints(outlined).map(drop).map_err(Refusal::Rules)
    }
}
