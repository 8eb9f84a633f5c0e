//! The methods against each other, and against boards whose verdict is known.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::*;
use crate::sudoku::logic::tests::NEVER;
use crate::sudoku::rules::tests::unusual_rules;
use crate::sudoku::{Cage, Constraints};
use crate::sudoku::{Cell, Digit, Rules};

fn shapes() -> impl Iterator<Item = Shape> {
    (0..=64).filter_map(Shape::with_side)
}

fn rng(seed: u64) -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(seed)
}

fn full_board(rules: &'static Rules, rng: &mut impl Rng) -> Board {
    random_solution(&Board::under(rules), rng, NEVER).unwrap()
}

/// A random solution with about this share of its cells kept.
fn sample(shape: Shape, share: f64, rng: &mut impl Rng) -> Board {
    let mut board = full_board(Rules::classic(shape), rng);
    for cell in shape.cells() {
        if !rng.random_bool(share) {
            board.set(cell, None);
        }
    }
    board
}

/// A puzzle that has one solution and no clue to spare.
fn minimal(rules: &'static Rules, rng: &mut impl Rng) -> Board {
    let mut puzzle = full_board(rules, rng);
    let mut clues: Vec<(Cell, Digit)> = puzzle.filled_cells().collect();
    clues.shuffle(rng);
    for (cell, digit) in clues {
        puzzle.set(cell, None);
        if !matches!(solve(&puzzle), Verdict::Unique(_)) {
            puzzle.set(cell, Some(digit));
        }
    }
    puzzle
}

/// A minimal puzzle, then with a clue less, with a legal value more, and with any value more.
fn variations(rules: &'static Rules, rng: &mut impl Rng) -> [Board; 4] {
    let puzzle = minimal(rules, rng);
    let changed = |cell: Cell, value: Option<Digit>| {
        let mut board = puzzle.clone();
        board.set(cell, value);
        board
    };
    let (clue, _) = puzzle.filled_cells().choose(rng).unwrap();
    let blank = puzzle.empty_cells().choose(rng).unwrap();
    [
        puzzle.clone(),
        changed(clue, None),
        changed(blank, puzzle.options(blank).iter().choose(rng)),
        changed(blank, rules.shape().digits().iter().choose(rng)),
    ]
}

/// The verdict of one method alone, which must reach it within the full budget.
fn decide_by(
    method: fn(Propagator, &mut Budget) -> Result<Verdict, Exhausted>,
    board: &Board,
) -> Verdict {
    match Propagator::new(board) {
        Some(start) => method(start, &mut Budget::new(FULL_WORK, NEVER)).unwrap(),
        None => Verdict::NoSolution,
    }
}

fn sat_alone(start: Propagator, budget: &mut Budget) -> Result<Verdict, Exhausted> {
    sat::decide(&start, None, budget)
}

fn assert_completes(solution: &Board, puzzle: &Board) {
    assert!(solution.is_solved(), "{puzzle}");
    assert!(puzzle.filled_cells().all(|(cell, clue)| solution.get(cell) == Some(clue)), "{puzzle}");
}

/// The word for a verdict, once its solution has been checked.
fn kind(verdict: &Verdict, puzzle: &Board) -> &'static str {
    match verdict {
        Verdict::Unique(solution) => {
            assert_completes(solution, puzzle);
            "unique"
        }
        Verdict::NoSolution => "none",
        Verdict::Multiple => "multiple",
        Verdict::Undecided => "undecided",
    }
}

#[test]
fn the_bit_parallel_solver_agrees_with_the_general_one() {
    let mut kinds = std::collections::BTreeSet::new();
    for seed in 0..300 {
        let rng = &mut rng(seed);
        let arbitrary = sample(Shape::CLASSIC, rng.random(), rng);
        for board in variations(Rules::classic(Shape::CLASSIC), rng).into_iter().chain([arbitrary])
        {
            let expected =
                decide_by_general_methods(&board, Budget::new(FULL_WORK, NEVER)).unwrap();
            assert_eq!(classic::decide(&board).unwrap(), expected, "{board}");
            assert_eq!(classic::decide_portably(&board).unwrap(), expected, "{board}");
            kinds.insert(kind(&expected, &board));
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["multiple", "none", "unique"]);
}

#[test]
fn the_sat_solver_agrees_with_backtracking() {
    let classic = [(4, 20), (6, 20), (9, 40), (12, 4)]
        .map(|(side, seeds)| (Rules::classic(Shape::with_side(side).unwrap()), seeds));
    for (rules, seeds) in classic.into_iter().chain(unusual_rules().map(|rules| (rules, 4))) {
        let mut kinds = std::collections::BTreeSet::new();
        for board in (0..seeds).flat_map(|seed| variations(rules, &mut rng(seed))) {
            let verdict = decide_by(sat_alone, &board);
            assert_eq!(verdict, decide_by(backtrack::decide, &board), "{board}");
            kinds.insert(kind(&verdict, &board));
        }
        assert_eq!(Vec::from_iter(kinds), ["multiple", "none", "unique"], "{rules:?}");
    }
}

#[test]
fn the_sat_solver_handles_cells_with_many_candidates() {
    let board = sample(Shape::with_side(16).unwrap(), 0.03, &mut rng(0));
    assert_eq!(decide_by(sat_alone, &board), Verdict::Multiple);
}

#[test]
fn local_search_keeps_the_clues_and_breaks_no_rule() {
    let classic = shapes().map(|shape| sample(shape, 0.2, &mut rng(1)));
    for puzzle in classic.chain(unusual_rules().map(Board::under)) {
        let solution = random_solution(&puzzle, &mut rng(2), NEVER).unwrap();
        assert_completes(&solution, &puzzle);
    }
}

#[test]
fn empty_and_nearly_empty_boards_have_multiple_solutions_at_every_size() {
    for shape in shapes() {
        for share in [0.0, 0.02] {
            let board = sample(shape, share, &mut rng(3));
            assert_eq!(solve_quickly(&board, NEVER), Verdict::Multiple, "{board}");
        }
    }
}

#[test]
fn a_full_board_is_its_own_solution_at_every_size() {
    for shape in shapes() {
        let full = full_board(Rules::classic(shape), &mut rng(4));
        assert_eq!(solve_quickly(&full, NEVER), Verdict::Unique(full));
    }
}

#[test]
fn clashing_clues_have_no_solution_at_every_size() {
    for shape in shapes() {
        let far = shape.side() - 1;
        for rival in [Cell::new(0, far), Cell::new(far, 0), Cell::new(1, 1)] {
            let mut board = Board::empty(shape);
            board.set(Cell::new(0, 0), shape.digit(1));
            board.set(rival, shape.digit(1));
            assert_eq!(solve_quickly(&board, NEVER), Verdict::NoSolution, "{board}");
        }
    }
}

/// The first box has more digits kept out of its other rows than its last row has cells.
fn overcrowded(shape: Shape) -> Board {
    let (rows, columns) = (shape.box_rows(), shape.box_columns());
    let mut board = Board::empty(shape);
    for row in 0..rows - 1 {
        for value in 0..=columns {
            let column = columns + (row * columns + value) % (shape.side() - columns);
            // The last digit spills into the next box, and must not meet itself there.
            board.set(Cell::new(row, column), shape.digit(value + 1));
        }
    }
    board
}

#[test]
fn a_sparse_board_with_no_clash_and_no_solution_is_refuted_at_every_size() {
    for board in shapes().filter(|shape| shape.box_rows() > 2).map(overcrowded) {
        assert_eq!(board.clashes(), []);
        assert_eq!(solve_quickly(&board, NEVER), Verdict::NoSolution, "{board}");
    }
}

#[test]
fn a_search_past_its_budget_is_undecided() {
    let board = sample(Shape::with_side(25).unwrap(), 0.45, &mut rng(5));
    for steps in [0, 1_000, 10_000_000] {
        assert_eq!(
            solve_within(&board, Budget::new(QUICK_WORK, NEVER).share(steps)),
            Verdict::Undecided
        );
    }
    assert_eq!(solve(&board), Verdict::Multiple);
}

#[test]
fn a_cancelled_search_is_undecided() {
    let board = sample(Shape::with_side(16).unwrap(), 0.3, &mut rng(5));
    let cancel = CancelToken::new();
    assert_eq!(solve_quickly(&board, &cancel), Verdict::Multiple);
    cancel.cancel();
    assert_eq!(solve_quickly(&board, &cancel), Verdict::Undecided);
}

#[test]
fn verdicts_display_as_the_command_prints_them() {
    let words = [Verdict::NoSolution, Verdict::Multiple, Verdict::Undecided].map(|v| v.to_string());
    assert_eq!(words, ["no solution", "multiple solutions", "undecided"]);
}

#[test]
fn line_form_reads_back_at_every_size() {
    for shape in shapes() {
        let board = sample(shape, 0.5, &mut rng(6));
        assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
        assert_eq!(board.to_string().to_lowercase().replace('.', "0").parse(), Ok(board));
    }
}

/// Checks lines of a puzzle and, after a tab, its verdict if that is not `usual`.
fn check_verdicts(lines: &str, usual: &str) {
    assert!(!lines.is_empty());
    for line in lines.lines() {
        let (text, expected) = line.split_once('\t').unwrap_or((line, usual));
        let puzzle: Board = text.split(' ').next().unwrap().parse().unwrap();
        assert_eq!(kind(&solve(&puzzle), &puzzle), expected, "{puzzle}");
    }
}

#[test]
#[ignore = "slow"]
fn hard_large_boards_get_their_verdicts() {
    check_verdicts(include_str!("../../../benches/peers/hard-16x16.txt"), "unique");
    check_verdicts(include_str!("../../../benches/peers/hard-25x25.txt"), "unique");
}

#[test]
#[ignore = "reads the puzzles in $DEDUCE_DATA"]
fn published_puzzles_get_their_verdicts() {
    let folder = std::path::PathBuf::from(std::env::var_os("DEDUCE_DATA").unwrap()).join("puzzles");
    let read = |name: &str| std::fs::read_to_string(folder.join(format!("{name}.txt"))).unwrap();
    let rated = ["se-easy", "se-medium", "se-bank"];
    let others = ["awkward", "top1465", "hardest1106", "17-clue", "16x16", "25x25"];
    for name in rated.into_iter().chain(others) {
        check_verdicts(&read(name), "unique");
    }
    check_verdicts(&read("25x25-multiple"), "multiple");
}

#[test]
fn the_variants_solver_agrees_with_trying_every_grid() {
    let shape = Shape::with_side(4).unwrap();
    let mut grids: Vec<Board> =
        (0..4000).map(|seed| full_board(Rules::classic(shape), &mut rng(seed))).collect();
    grids.sort_by_cached_key(Board::to_string);
    grids.dedup();
    assert_eq!(grids.len(), 288);
    let mut kinds = std::collections::BTreeSet::new();
    for seed in 0..300 {
        let mut rng = rng(seed);
        let source = full_board(Rules::classic(shape), &mut rng);
        // Scattered cages that leave some cells out, with sums that may not all hold.
        let order = crate::sudoku::disguise::shuffled(16, &mut rng);
        let cage = |indices: &[usize]| {
            let values = indices.iter().filter_map(|&index| source.values()[index]);
            let sum = values.map(|digit| usize::from(digit.get())).sum();
            Cage::new(Some(sum), indices.iter().map(|&index| shape.cell_at(index)))
        };
        let cages =
            order[..rng.random_range(6..=16)].chunks(rng.random_range(2..=3)).map(cage).collect();
        let constraints = Constraints { cages, ..Constraints::default() };
        let Ok(puzzle) = Board::empty(shape).with_constraints(constraints.clone()) else {
            continue;
        };
        let mut fitting: Vec<Board> =
            grids.iter().map(|grid| grid.with_constraints(constraints.clone()).unwrap()).collect();
        fitting.retain(Board::is_solved);
        kinds.insert(fitting.len().min(2));
        let expected = match fitting.len() {
            0 => Verdict::NoSolution,
            1 => Verdict::Unique(fitting.remove(0)),
            _ => Verdict::Multiple,
        };
        assert_eq!(solve(&puzzle), expected, "{puzzle}");
    }
    assert_eq!(kinds.len(), 3);
}
