//! The hard cases, as a formula for a SAT solver, which learns from each dead end.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::Verdict;
use super::budget::{Budget, Exhausted};
use super::grid::Grid;
use crate::sudoku::Digit;

/// Up to this many choices exclude each other pair by pair, which propagates fastest.
const MOST_PAIRWISE: usize = 12;
const STEPS_PER_CLAUSE: usize = 200;
const STEPS_PER_LEARNT_LITERAL: usize = 500;

/// Looks for a solution, forbids it, and looks for another.
pub(super) fn decide(grid: &Grid, budget: &mut Budget) -> Result<Verdict, Exhausted> {
    let mut formula = Formula::new(grid, budget)?;
    let Some(first) = formula.solve()? else { return Ok(Verdict::NoSolution) };
    formula.require(first.iter().map(|choice| !choice.literal).collect());
    if formula.solve()?.is_some() {
        return Ok(Verdict::Multiple);
    }
    let mut solution = grid.board();
    for choice in first {
        solution.set(grid.shape().cell_at(choice.cell), Some(choice.digit));
    }
    Ok(Verdict::Unique(solution))
}

/// The statement that an open cell holds a digit.
#[derive(Clone, Copy)]
struct Choice {
    cell: usize,
    digit: Digit,
    literal: Lit,
}

/// Charges the solver's work to the budget, and stops it when that is spent.
struct Meter<'a>(&'a mut Budget);

impl Callbacks for Meter<'_> {
    fn on_new_clause(&mut self, clause: &[Lit], _: ClauseKind) {
        self.0.spend(clause.len() * STEPS_PER_LEARNT_LITERAL).ok();
    }

    fn stop(&self) -> bool {
        self.0.is_spent()
    }
}

struct Formula<'a> {
    solver: Solver<Meter<'a>>,
    /// The choices of each cell: none if it is solved.
    choices: Vec<Vec<Choice>>,
}

impl<'a> Formula<'a> {
    fn new(grid: &Grid, budget: &'a mut Budget) -> Result<Self, Exhausted> {
        let open: usize = grid.candidates().iter().map(|set| set.len() - 1).sum();
        budget.spend(open * 12 * STEPS_PER_CLAUSE)?;
        let solver = Solver::new(SolverOpts::default(), Meter(budget));
        let mut formula = Self { solver, choices: Vec::new() };
        for (cell, candidates) in grid.candidates().iter().enumerate() {
            let digits = candidates.iter().filter(|_| candidates.len() > 1);
            let choices: Vec<Choice> =
                digits.map(|digit| Choice { cell, digit, literal: formula.variable() }).collect();
            formula.exactly_one(choices.iter().map(|choice| choice.literal).collect());
            formula.choices.push(choices);
        }
        for house in grid.houses() {
            let mut places = vec![Vec::new(); house.len()];
            for choice in house.iter().flat_map(|&cell| &formula.choices[cell]) {
                places[choice.digit.index()].push(choice.literal);
            }
            places.into_iter().for_each(|literals| formula.exactly_one(literals));
        }
        Ok(formula)
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn require(&mut self, mut any_of: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut any_of);
    }

    fn exactly_one(&mut self, literals: Vec<Lit>) {
        if !literals.is_empty() {
            self.at_most_one(&literals);
            self.require(literals);
        }
    }

    fn at_most_one(&mut self, literals: &[Lit]) {
        if literals.len() <= MOST_PAIRWISE {
            for (place, &a) in literals.iter().enumerate() {
                literals[..place].iter().for_each(|&b| self.require(vec![!a, !b]));
            }
            return;
        }
        // Laid out in a table, two choices differ in their row or their column.
        let width = literals.len().isqrt() + 1;
        let [rows, columns]: [Vec<Lit>; 2] =
            [(); 2].map(|()| (0..width).map(|_| self.variable()).collect());
        for (place, &literal) in literals.iter().enumerate() {
            self.require(vec![!literal, rows[place / width]]);
            self.require(vec![!literal, columns[place % width]]);
        }
        self.at_most_one(&rows);
        self.at_most_one(&columns);
    }

    /// The choices of a solution, if there is one.
    fn solve(&mut self) -> Result<Option<Vec<Choice>>, Exhausted> {
        let answer = self.solver.solve_limited(&[]);
        if answer == lbool::UNDEF {
            return Err(Exhausted);
        }
        let is_made = |choice: &Choice| self.solver.value_lit(choice.literal) == lbool::TRUE;
        let made = || self.choices.iter().flatten().copied().filter(is_made).collect();
        Ok((answer == lbool::TRUE).then(made))
    }
}
