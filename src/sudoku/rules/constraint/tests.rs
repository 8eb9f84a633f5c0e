//! Each rule against a plain statement of it, and random constraints for other tests to use.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Constraint, ConstraintKind, Extent, Numbers};
use crate::budget::CancelToken;
use crate::sudoku::solve::random_variant_solution;
use crate::sudoku::{Board, Cell, Constraints, DigitSet, Shape};

/// A full board under some rules in line form.
pub(crate) fn full_board(side: usize, rules: &str, rng: &mut Pcg64Mcg) -> Board {
    let empty: Board = format!("{} {rules}", ".".repeat(side * side)).parse().unwrap();
    (0..200).find_map(|_| random_variant_solution(&empty, rng, &CancelToken::NEVER)).unwrap()
}

/// `full` with `count` more constraints that it keeps, of every kind with cells in turn from any.
pub(crate) fn with_true_constraints(full: &Board, count: usize, rng: &mut Pcg64Mcg) -> Board {
    let mut rules = full.rules().constraints().clone();
    let kinds = kinds_with_cells();
    for &kind in kinds.iter().cycle().skip(rng.random_range(0..kinds.len())).take(count) {
        let mut tries = (0..2000).filter_map(|_| any_constraint(kind, full, rng));
        rules.others.extend(tries.find(|each| holds(each, full)));
    }
    full.with_constraints(rules).unwrap()
}

fn kinds_with_cells() -> Vec<ConstraintKind> {
    ConstraintKind::all().filter(|kind| kind.definition().has_cells()).collect()
}

/// One that lies as its kind may, and that `full` keeps now and then.
fn any_constraint(kind: ConstraintKind, full: &Board, rng: &mut Pcg64Mcg) -> Option<Constraint> {
    let (shape, definition) = (full.shape(), kind.definition());
    let start = shape.cells().choose(rng)?;
    let straight = |step: (isize, isize)| {
        let back = std::iter::successors(Some(start), |&cell| shape.step(cell, (-step.0, -step.1)));
        Vec::from_iter(std::iter::successors(back.last(), |&cell| shape.step(cell, step)))
    };
    let cells = match definition.extent {
        Extent::Board | Extent::Cell => vec![start],
        Extent::Pair => vec![start, shape.neighbours(start).choose(rng)?],
        Extent::Square => {
            let steps = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
            steps.map(|step| shape.step(start, step)).collect::<Option<_>>()?
        }
        Extent::Group => shape.cells().sample(rng, 4),
        Extent::Twins => shape.cells().sample(rng, 2),
        Extent::Diagonal => straight(*[(1, 1), (1, -1), (-1, 1), (-1, -1)].choose(rng)?),
        Extent::Across => straight(*[(0, 1), (1, 0), (0, -1), (-1, 0)].choose(rng)?),
        Extent::Line | Extent::Trail | Extent::Arrow => {
            let mut line = vec![start];
            for _ in 0..rng.random_range(2..5) {
                let step = (rng.random_range(-1_i8..=1).into(), rng.random_range(-1_i8..=1).into());
                line.push(
                    shape.step(line[line.len() - 1], step).filter(|next| !line.contains(next))?,
                );
            }
            line
        }
    };
    let numbers = match definition.numbers {
        Numbers::None => Vec::new(),
        Numbers::One => vec![rng.random_range(0..30)],
        Numbers::Optional(_) => vec![rng.random_range(1..=3)],
        Numbers::Values => {
            (0..rng.random_range(1..=3)).map(|_| rng.random_range(1..=shape.side())).collect()
        }
    };
    Constraint::new(kind, cells).with_numbers(numbers).checked(shape).ok()
}

/// The rules as a setter would state them, with none of the reasoning that they are played by.
fn holds(constraint: &Constraint, full: &Board) -> bool {
    let value = |cell: &Cell| usize::from(full.get(*cell).unwrap().get());
    let (cells, number) = (constraint.cells(), constraint.number(full.shape()));
    let values = Vec::from_iter(cells.iter().map(value));
    let (first, last, sum) = (values[0], values[values.len() - 1], values.iter().sum::<usize>());
    let count = |list: &[usize], wanted: usize| list.iter().filter(|&&each| each == wanted).count();
    let differ = values.iter().all(|&each| count(&values, each) == 1);
    let mut beside = full.shape().neighbours(cells[0]).map(|cell| value(&cell));
    match constraint.definition().name {
        "extra-region" => differ,
        "clone" => first == last,
        "thermo" => values.is_sorted() && differ,
        "whispers" => values.windows(2).all(|pair| pair[0].abs_diff(pair[1]) >= number),
        "renban" => {
            differ && values.iter().max().unwrap() - values.iter().min().unwrap() < values.len()
        }
        "palindrome" => values.iter().eq(values.iter().rev()),
        "region-sum" => {
            let pieces = cells.chunk_by(|&one, next| full.region(one).contains(next));
            let sums = Vec::from_iter(pieces.map(|piece| piece.iter().map(value).sum::<usize>()));
            count(&sums, sums[0]) == sums.len()
        }
        "between" => values[1..values.len() - 1]
            .iter()
            .all(|&each| first.min(last) < each && each < first.max(last)),
        "arrow" => {
            let bulb = values[..number].iter().fold(0, |all, digit| 10 * all + digit);
            bulb == values[number..].iter().sum::<usize>()
        }
        "odd" => first % 2 == 1,
        "even" => first % 2 == 0,
        "one-of" => constraint.numbers().contains(&first),
        "minimum" => beside.all(|other| first < other),
        "maximum" => beside.all(|other| first > other),
        "white-dots" => first.abs_diff(last) == number,
        "black-dots" => first.min(last) * number == first.max(last),
        "x-pairs" => sum == 10,
        "v-pairs" => sum == 5,
        "quadruple" => {
            let listed = constraint.numbers();
            listed.iter().all(|&each| count(&values, each) >= count(listed, each))
        }
        "little-killer" => sum == number,
        "sandwich" => {
            let filling = values.split(|&each| each == 1 || each == values.len()).nth(1).unwrap();
            filling.iter().sum::<usize>() == number
        }
        other => panic!("{other} needs a statement here"),
    }
}

fn under(full: &Board, constraint: Constraint) -> Option<Board> {
    full.with_constraints(Constraints { others: vec![constraint], ..Constraints::default() }).ok()
}

#[test]
fn a_full_board_is_solved_exactly_if_it_keeps_the_rule() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let boards = [9, 6].map(|side| full_board(side, "diagonal", &mut rng));
    for kind in kinds_with_cells() {
        let mut counts = [0; 2];
        for full in boards.iter().cycle().take(4000) {
            let Some(constraint) = any_constraint(kind, full, &mut rng) else { continue };
            let is_kept = holds(&constraint, full);
            counts[usize::from(is_kept)] += 1;
            if counts[usize::from(is_kept)] <= 25 {
                let judged = under(full, constraint.clone());
                assert_eq!(
                    judged.is_some_and(|board| board.is_solved()),
                    is_kept,
                    "{full} {constraint:?}"
                );
            }
        }
        assert!(!counts.contains(&0), "{kind:?}");
    }
}

#[test]
fn no_relation_rules_out_a_true_value() {
    let mut rng = Pcg64Mcg::seed_from_u64(2);
    for side in [9, 6, 9, 4, 9, 9] {
        let full = with_true_constraints(&full_board(side, "diagonal", &mut rng), 42, &mut rng);
        for relation in full.rules().relations().iter().cycle().take(600) {
            let truths = Vec::from_iter(relation.cells.iter().map(|&cell| full.get(cell).unwrap()));
            let mut with_noise = |&truth| {
                DigitSet::from_bits(rng.random::<u64>() & rng.random::<u64>()).with(truth)
                    & full.shape().digits()
            };
            let mut options = Vec::from_iter(truths.iter().map(&mut with_noise));
            let needed = relation.narrow(&mut options);
            assert!((needed - truths.iter().copied().collect()).is_empty(), "{relation:?}");
            let possible = relation.possible(&options);
            assert!(
                truths.iter().zip(possible).all(|(&truth, left)| left.contains(truth)),
                "{relation:?}"
            );
        }
    }
}

#[test]
fn a_rule_of_the_whole_board_holds_for_all_its_pairs() {
    type Breaks = fn(Cell, Cell, usize, usize) -> bool;
    let rules: [(&str, Breaks); 7] = [
        ("anti-king", |one, other, value, next| value == next && one.distance(other) == 2),
        ("disjoint", |one, other, value, next| {
            value == next && one.row % 3 == other.row % 3 && one.column % 3 == other.column % 3
        }),
        ("falling-diagonal", |one, other, value, next| {
            value == next && one.row == one.column && other.row == other.column
        }),
        ("rising-diagonal", |one, other, value, next| {
            value == next && one.row + one.column == 8 && other.row + other.column == 8
        }),
        ("non-consecutive", |one, other, value, next| {
            one.distance(other) == 1 && value.abs_diff(next) == 1
        }),
        ("all-black-dots", |one, other, value, next| one.distance(other) == 1 && value == 2 * next),
        ("all-xv", |one, other, value, next| {
            one.distance(other) == 1 && [5, 10].contains(&(value + next))
        }),
    ];
    for (name, breaks) in rules {
        let full = full_board(9, name, &mut Pcg64Mcg::seed_from_u64(3));
        for (one, value) in full.filled_cells() {
            for (other, next) in full.filled_cells().filter(|&(other, _)| other != one) {
                assert!(!breaks(one, other, value.get().into(), next.get().into()), "{full}");
            }
        }
    }
}

#[test]
fn a_mark_lifts_the_rule_for_unmarked_neighbours() {
    let is_broken = |text: &str| text.parse::<Board>().unwrap().broken_cells().count() > 0;
    for (rule, mark) in [("non-consecutive", "black-dots"), ("all-black-dots", "white-dots")] {
        assert!(is_broken(&format!("12.............. {rule}")));
        assert!(!is_broken(&format!("12.............. {rule} {mark}=r1c1+r1c2")));
    }
    assert!(
        is_broken("14.............. all-xv")
            && !is_broken("14.............. all-xv v-pairs=r1c1+r1c2")
    );
    assert!(
        is_broken("21.............. minimum=r1c1")
            && !is_broken("21.............. minimum=r1c1,r1c2")
    );
}

#[test]
fn a_constraint_that_cannot_lie_there_is_refused_with_its_place() {
    for (rules, message) in [
        ("white-dots=r1c1+r2c2", "the white dot at r1c1 joins it to r2c2, which is not beside it"),
        (
            "renban=r2c2+r2c3+r2c4+r2c5",
            "the renban line at r2c2 has r2c5, which is not on a 4×4 board",
        ),
        ("arrow=r1c1+r1c3", "the arrow at r1c1 jumps from r1c1 to r1c3"),
        (
            "arrow=2:r1c1+r1c2",
            "the arrow at r1c1 must have a circle of at most three cells, and then a line",
        ),
        (
            "quadruple=1:r1c1+r1c2+r1c3+r2c1",
            "the quadruple at r1c1 must have the four cells round one corner",
        ),
        (
            "quadruple=7:r1c1+r1c2+r2c1+r2c2",
            "the quadruple at r1c1 cannot have the number 7 on a 4×4 board",
        ),
        (
            "little-killer=4:r2c2+r3c3",
            "the little killer at r2c2 must have a whole diagonal, from edge to edge",
        ),
        (
            "sandwich=r1c1+r1c2+r1c3+r1c4",
            "the sandwich at r1c1 lacks its number, which goes before its cells, as in 5:r1c1",
        ),
        ("x-pairs=r1c1+r1c2", "the X at r1c1 cannot be filled so that its values add up to 10"),
    ] {
        let error = format!("................ {rules}").parse::<Board>().unwrap_err();
        assert_eq!(error.to_string(), message);
    }
    let sums = Vec::from_iter((0..500).map(|sum| format!("{sum}:r1c1"))).join(",");
    let crowded = Board::empty(Shape::CLASSIC)
        .with_constraints(Constraints::parse(&format!("little-killer={sums}")).unwrap());
    assert!(crowded.unwrap_err().to_string().starts_with("a puzzle may have 400"));
}
