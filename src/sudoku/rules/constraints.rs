//! What a puzzle adds to the classic rules, and the checks on it.

use super::build::usual_boxes;
use super::cage::{Cage, LARGEST_CAGED_SIDE, combinations};
use super::constraint::Constraint;
use crate::sudoku::{Cell, Notation, Shape, Variant, Variants};

/// A region's label is one symbol, and the full screen goes no further.
const LARGEST_SIDE: usize = 25;

/// A dot on every edge and a sign in every cell are fewer. It bounds the work on a hostile file.
const MOST_CONSTRAINTS: usize = 400;
/// The cells of all the constraints together, which is twelve for each cell of a 9×9.
const MOST_CONSTRAINED_CELLS: usize = 1000;

/// The default adds nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Constraints {
    pub(crate) is_diagonal: bool,
    pub(crate) is_windoku: bool,
    /// A label for each cell in reading order, unless the regions are the usual boxes. Once checked,
    /// they are numbered from 0 in order of first appearance.
    pub(crate) regions: Option<Vec<usize>>,
    /// Once checked, in the order of their first cells.
    pub(crate) cages: Vec<Cage>,
    /// Every other rule. Once checked, they are sorted, and each comes once.
    pub(crate) others: Vec<Constraint>,
}

/// Why some rules cannot be played. Cells count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RulesError {
    #[error("{0:?} is a rule that is not played here")]
    Unknown(String),
    #[error("{0} is given twice")]
    Repeated(&'static str),
    #[error("{0:?} is not a cage such as 18:r1c1+r1c2+r2c1")]
    Spelling(String),
    #[error("{0:?} is not a list of cells such as r1c1+r1c2+r2c1")]
    Cells(String),
    #[error("the {noun} at {} {fault}", named(*at))]
    Constraint { noun: &'static str, at: Cell, fault: String },
    #[error(
        "a puzzle may have {MOST_CONSTRAINTS} lines, dots and signs, with {MOST_CONSTRAINED_CELLS} cells in all"
    )]
    TooMany,
    #[error("a {shape} board cannot be {}", variant.with_article())]
    Size { variant: Variant, shape: Shape },
    #[error("the regions have {found} labels, and a {shape} board has {} cells", shape.cell_count())]
    LabelCount { found: usize, shape: Shape },
    #[error("the region at {} has {found} cells, and each must have {side}", named(*at))]
    RegionSize { at: Cell, found: usize, side: usize },
    #[error("a cage has no cells")]
    EmptyCage,
    #[error("a cage has {}, which is not on a {shape} board", named(*at))]
    OffBoard { at: Cell, shape: Shape },
    #[error("cages overlap at {}", named(*.0))]
    Overlap(Cell),
    #[error("the cage at {} has {found} cells, more than there are values", named(*at))]
    CageSize { at: Cell, found: usize },
    #[error("the cage at {} has an impossible sum: {count} different values make {least} to {most}, not {sum}", named(*at))]
    Sum { at: Cell, sum: usize, count: usize, least: usize, most: usize },
}

impl RulesError {
    pub(super) fn of_constraint(constraint: &Constraint, fault: String) -> Self {
        Self::Constraint { noun: constraint.definition().noun, at: constraint.head(), fault }
    }
}

pub(super) fn named(cell: Cell) -> String {
    Notation::FromOne.cell(cell)
}

impl Constraints {
    /// The rules of a variant that needs nothing but its name. Any other variant gets none.
    pub(crate) fn of(variant: Variant) -> Self {
        let others = match variant {
            Variant::Constraint(kind) if !variant.needs_layout() => {
                vec![Constraint::new(kind, Vec::new())]
            }
            _ => Vec::new(),
        };
        Self {
            is_diagonal: variant == Variant::Diagonal,
            is_windoku: variant == Variant::Windoku,
            others,
            ..Self::default()
        }
    }

    pub(crate) fn variants(&self) -> Variants {
        let has =
            [!self.cages.is_empty(), self.regions.is_some(), self.is_diagonal, self.is_windoku];
        let built_in = Variant::BUILT_IN.into_iter().zip(has).filter(|&(_, has)| has);
        let alike = self.others.chunk_by(|one, next| one.kind() == next.kind());
        let others = alike.map(|alike| Variant::of(alike[0].kind()));
        built_in.map(|(variant, _)| variant).chain(others).collect()
    }

    /// These rules with `cage`, in place of any that it overlaps.
    pub(crate) fn with_cage(self, cage: Cage) -> Self {
        let mut rest = self.without_cages_at(cage.cells());
        rest.cages.push(cage);
        rest
    }

    pub(crate) fn without_cages_at(mut self, cells: &[Cell]) -> Self {
        self.cages.retain(|cage| !cage.cells().iter().any(|cell| cells.contains(cell)));
        self
    }

    /// The same rules in their one way of being written, if they suit a board of this shape.
    pub(super) fn checked(mut self, shape: Shape) -> Result<Self, RulesError> {
        if let Some(labels) = &self.regions {
            self.regions = checked_regions(labels, shape)?;
        }
        for variant in self.variants().iter() {
            let suits = match variant {
                Variant::Killer | Variant::Constraint(_) => shape.side() <= LARGEST_CAGED_SIDE,
                Variant::Windoku => shape == Shape::CLASSIC,
                Variant::Jigsaw | Variant::Diagonal => shape.side() <= LARGEST_SIDE,
            };
            if !suits {
                return Err(RulesError::Size { variant, shape });
            }
        }
        let mut is_caged = vec![false; shape.cell_count()];
        for cage in &self.cages {
            check_cage(cage, shape, &mut is_caged)?;
        }
        self.cages.sort_by_key(Cage::head);
        for constraint in &mut self.others {
            let checked = constraint.clone().checked(shape);
            *constraint = checked.map_err(|fault| RulesError::of_constraint(constraint, fault))?;
        }
        self.others.sort();
        self.others.dedup();
        let cell_count: usize = self.others.iter().map(|each| each.cells().len()).sum();
        if self.others.len() > MOST_CONSTRAINTS || cell_count > MOST_CONSTRAINED_CELLS {
            return Err(RulesError::TooMany);
        }
        self.join_diagonals();
        Ok(self)
    }

    /// Both diagonals are one rule.
    fn join_diagonals(&mut self) {
        let is_single = |each: &Constraint| each.definition().name.ends_with("-diagonal");
        self.is_diagonal |= self.others.iter().filter(|each| is_single(each)).count() == 2;
        if self.is_diagonal {
            self.others.retain(|each| !is_single(each));
        }
    }

    /// The cells of each region, or else of each usual box.
    pub(super) fn tiles(&self, shape: Shape) -> Vec<Vec<Cell>> {
        let Some(labels) = &self.regions else { return usual_boxes(shape) };
        let mut regions = vec![Vec::new(); shape.side()];
        for (cell, &label) in shape.cells().zip(labels) {
            regions[label].push(cell);
        }
        regions
    }
}

/// The labels renumbered, or `None` if the regions are the usual boxes.
fn checked_regions(labels: &[usize], shape: Shape) -> Result<Option<Vec<usize>>, RulesError> {
    if labels.len() != shape.cell_count() {
        return Err(RulesError::LabelCount { found: labels.len(), shape });
    }
    let mut seen = Vec::new();
    let mut renumbered = Vec::new();
    for (at, label) in shape.cells().zip(labels) {
        let number = seen.iter().position(|other| other == label).unwrap_or(seen.len());
        if number == seen.len() {
            let found = labels.iter().filter(|&other| other == label).count();
            if found != shape.side() {
                return Err(RulesError::RegionSize { at, found, side: shape.side() });
            }
            seen.push(*label);
        }
        renumbered.push(number);
    }
    let is_one_region = |cells: &Vec<Cell>| {
        cells
            .iter()
            .all(|&cell| renumbered[shape.index_of(cell)] == renumbered[shape.index_of(cells[0])])
    };
    let are_boxes = usual_boxes(shape).iter().all(is_one_region);
    Ok((!are_boxes).then_some(renumbered))
}

/// `is_caged` has the cells of the cages so far, and gets those of this one.
fn check_cage(cage: &Cage, shape: Shape, is_caged: &mut [bool]) -> Result<(), RulesError> {
    for &at in cage.cells() {
        if !shape.contains(at) {
            return Err(RulesError::OffBoard { at, shape });
        }
        if std::mem::replace(&mut is_caged[shape.index_of(at)], true) {
            return Err(RulesError::Overlap(at));
        }
    }
    let (at, count) = (cage.head(), cage.cells().len());
    match cage.sum() {
        _ if count == 0 => Err(RulesError::EmptyCage),
        _ if count > shape.side() => Err(RulesError::CageSize { at, found: count }),
        Some(sum) if combinations(count, sum, shape.digits()).next().is_none() => {
            let least = count * (count + 1) / 2;
            Err(RulesError::Sum { at, sum, count, least, most: count * (shape.side() + 1) - least })
        }
        _ => Ok(()),
    }
}
