//! Cages for a killer, laid over a solution as a setter would: connected, of mixed sizes, and the same
//! when the board is turned half way round.
//!
//! Each cage grows from the free cell that is most hemmed in, so that few cells are left alone, and
//! its twin across the centre grows with it. Larger cages say less, and so make a harder puzzle.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::sudoku::{Board, Cage, Cell, Level, Shape};

/// A cell that is left alone joins a neighbouring cage of up to this size.
const LARGEST_TO_JOIN: usize = 5;

/// The sizes to draw from, each as often as it is wanted.
fn sizes(level: Level) -> &'static [usize] {
    match level {
        Level::Easy => &[2, 2, 2, 3, 3, 3, 4],
        Level::Medium => &[2, 2, 2, 2, 3, 3, 4],
        Level::Hard => &[2, 2, 2, 3, 3, 3, 4, 4],
        Level::Expert => &[2, 2, 3, 3, 3, 4, 4, 5],
        Level::Master => &[2, 2, 3, 3, 3, 4, 4, 4, 5],
    }
}

/// `None` if some cell is left that no cage can take.
pub(super) fn random_cages(
    solution: &Board,
    level: Level,
    rng: &mut impl Rng,
) -> Option<Vec<Cage>> {
    let shape = solution.shape();
    let mut layout = CageLayout {
        solution,
        shape,
        groups: Vec::new(),
        free: shape.cells().collect(),
        is_free: vec![true; shape.cell_count()],
    };
    layout.free.shuffle(rng);
    layout.add_centre(rng);
    while let Some(&start) =
        layout.free.iter().min_by_key(|&&cell| layout.free_neighbours(cell).count())
    {
        let size = *sizes(level).choose(rng)?;
        let mut group = vec![start];
        layout.take(start);
        while group.len() < size
            && let Some(&next) = layout.extensions(&group).choose(rng)
        {
            group.push(next);
            layout.take(next);
        }
        if group.len() > 1 {
            layout.groups.push(group);
        } else {
            layout.join_neighbour(start)?;
        }
    }
    Some(layout.cages())
}

struct CageLayout<'a> {
    solution: &'a Board,
    shape: Shape,
    /// One cage of each pair of twins, and any that is its own twin.
    groups: Vec<Vec<Cell>>,
    /// The cells in no cage, in random order.
    free: Vec<Cell>,
    /// By cell: whether it is in no cage yet. It is asked too often to be looked up.
    is_free: Vec<bool>,
}

impl CageLayout<'_> {
    fn opposite(&self, cell: Cell) -> Cell {
        let last = self.shape.side() - 1;
        Cell::new(last - cell.row, last - cell.column)
    }

    fn take(&mut self, cell: Cell) {
        let opposite = self.opposite(cell);
        self.free.retain(|&other| other != cell && other != opposite);
        self.is_free[self.shape.index_of(cell)] = false;
        self.is_free[self.shape.index_of(opposite)] = false;
    }

    fn free_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.shape.neighbours(cell).filter(|&other| self.is_free[self.shape.index_of(other)])
    }

    fn free_around(&self, group: &[Cell]) -> Vec<Cell> {
        group.iter().flat_map(|&cell| self.free_neighbours(cell)).collect()
    }

    /// Whether `cell` can join `group`, and its opposite the group's twin, with no value twice.
    fn can_join(&self, group: &[Cell], cell: Cell) -> bool {
        let differ = |one: Cell, other: Cell| self.solution.get(one) != self.solution.get(other);
        group.iter().all(|&member| {
            differ(member, cell) && differ(self.opposite(member), self.opposite(cell))
        })
    }

    fn extensions(&self, group: &[Cell]) -> Vec<Cell> {
        let mut cells = self.free_around(group);
        cells.retain(|&cell| self.can_join(group, cell));
        cells
    }

    /// The centre of an odd board gets a cage that is its own twin: three cells in a line.
    fn add_centre(&mut self, rng: &mut impl Rng) {
        let Some(centre) = self.shape.cells().find(|&cell| cell == self.opposite(cell)) else {
            return;
        };
        let arm = self.free_around(&[centre]).choose(rng).copied().unwrap_or(centre);
        self.take(centre);
        self.take(arm);
        self.groups.push(vec![arm, centre, self.opposite(arm)]);
    }

    /// Adds `cell`, or its opposite, to the smallest cage beside it that can take it.
    fn join_neighbour(&mut self, cell: Cell) -> Option<()> {
        let mut choices = Vec::new();
        for (index, group) in self.groups.iter().enumerate() {
            for joiner in [cell, self.opposite(cell)] {
                let touches = self.shape.neighbours(joiner).any(|other| group.contains(&other));
                if touches
                    && group.len() <= LARGEST_TO_JOIN
                    && !self.is_own_twin(group)
                    && self.can_join(group, joiner)
                {
                    choices.push((group.len(), index, joiner));
                }
            }
        }
        let (_, index, joiner) = choices.into_iter().min()?;
        self.groups[index].push(joiner);
        Some(())
    }

    fn is_own_twin(&self, group: &[Cell]) -> bool {
        group.contains(&self.opposite(group[0]))
    }

    fn cages(&self) -> Vec<Cage> {
        let cage = |cells: Vec<Cell>| {
            let values = cells.iter().filter_map(|&cell| self.solution.get(cell));
            Cage::new(Some(values.map(|digit| usize::from(digit.get())).sum()), cells)
        };
        let mut cages = Vec::new();
        for group in &self.groups {
            cages.push(cage(group.clone()));
            if !self.is_own_twin(group) {
                cages.push(cage(group.iter().map(|&cell| self.opposite(cell)).collect()));
            }
        }
        cages
    }
}
