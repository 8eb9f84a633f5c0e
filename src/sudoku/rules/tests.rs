//! The tables agree with each other, under the classic rules and under others.

use std::sync::LazyLock;

use super::{Border, Constraints, Rules};
use crate::sudoku::{Board, Cell, Digit, Shape};

/// Empty boards whose rules show up any code that counts on three houses a cell: one with a cell in
/// five houses, one whose boxes overlap, and one whose boxes are no rectangles.
fn unusual_boards() -> impl Iterator<Item = &'static Board> {
    static BOARDS: LazyLock<[Board; 3]> = LazyLock::new(|| {
        let jigsaw = "regions=000011020111222331223333444555444555";
        [(81, "diagonal"), (81, "windoku"), (36, jigsaw)]
            .map(|(cells, rules)| format!("{} {rules}", ".".repeat(cells)).parse().unwrap())
    });
    BOARDS.iter()
}

pub(crate) fn unusual_rules() -> impl Iterator<Item = &'static Rules> {
    unusual_boards().map(Board::rules)
}

impl Board {
    /// A board with no values, to be filled under `rules`.
    pub(crate) fn under(rules: &Rules) -> Self {
        Self::empty(rules.shape()).with_constraints(rules.constraints().clone()).unwrap()
    }
}

fn small_rules() -> impl Iterator<Item = &'static Rules> {
    (0..=16).filter_map(Shape::with_side).map(Rules::classic).chain(unusual_rules())
}

#[test]
fn every_cell_sits_where_its_seats_say() {
    let all_sizes = (0..=70).filter_map(Shape::with_side).map(Rules::classic);
    for rules in all_sizes.chain(unusual_rules()) {
        let mut seat_count = 0;
        for cell in rules.shape().cells() {
            for seat in rules.seats(cell) {
                assert_eq!(rules.cell_at(seat.house, seat.place()), cell);
                seat_count += 1;
            }
        }
        assert_eq!(seat_count, rules.houses().len() * rules.side());
    }
}

#[test]
fn peers_are_the_other_cells_of_a_shared_house() {
    for rules in small_rules() {
        for cell in rules.shape().cells() {
            let shares_house = |&other: &Cell| rules.shared_house(&[cell, other]).is_some();
            let others = || rules.shape().cells().filter(|&other| other != cell);
            let expected: Vec<Cell> = others().filter(shares_house).collect();
            let mut peers: Vec<Cell> = rules.peers(cell).collect();
            peers.sort();
            assert_eq!(peers, expected);
            assert!(rules.shape().cells().filter(|&other| rules.sees(cell, other)).eq(expected));
        }
    }
}

#[test]
fn an_overlap_is_the_cells_in_both_houses() {
    for rules in small_rules() {
        for &house in rules.houses() {
            for &other in rules.houses() {
                let cells = rules.cells_of(house).iter().copied();
                let in_both = cells.filter(|&cell| rules.is_in(other, cell));
                assert!(rules.cells_at(house, rules.overlap(house, other)).eq(in_both));
            }
        }
    }
}

#[test]
fn a_classic_cell_has_twenty_peers() {
    assert_eq!(Rules::classic(Shape::CLASSIC).peers(Cell::new(4, 7)).count(), 20);
}

#[test]
fn a_six_by_six_has_boxes_of_two_rows_and_three_columns() {
    let rules = Rules::classic(Shape::with_side(6).unwrap());
    let border = |row, column, neighbour| rules.border_between(Cell::new(row, column), neighbour);
    assert_eq!(border(0, 1, Cell::new(0, 2)), Border::Cell);
    assert_eq!(border(0, 2, Cell::new(0, 3)), Border::Box);
    assert_eq!(border(0, 0, Cell::new(1, 0)), Border::Cell);
    assert_eq!(border(1, 0, Cell::new(2, 0)), Border::Box);
}

#[test]
fn a_further_house_limits_options_and_makes_clashes() {
    let mut board = unusual_boards().next().unwrap().clone();
    let (corner, centre) = (Cell::new(0, 0), Cell::new(4, 4));
    board.set(corner, Digit::new(7));
    assert_eq!(board.options(centre).len(), 8);
    board.set(centre, Digit::new(7));
    assert_eq!(board.clashes(), [(corner, centre)]);
    assert!(!board.rules().is_classic());
}

fn four_by_four(rules: &str) -> Result<Board, String> {
    let constraints = Constraints::parse(rules).map_err(|error| error.to_string())?;
    Board::empty(Shape::with_side(4).unwrap())
        .with_constraints(constraints)
        .map_err(|error| error.to_string())
}

#[test]
fn rules_are_read_in_any_order_and_written_in_one() {
    let board = four_by_four("cages=:r4c4,3:R2C1+r1c1 regions=bbbabccaccdaddda DIAGONAL").unwrap();
    assert_eq!(
        board.to_string(),
        "................ diagonal regions=1112133233424442 cages=3:r1c1+r2c1,:r4c4"
    );
    assert_eq!(board.to_string().parse(), Ok(board));
    assert!(four_by_four("regions=aabbaabbccddccdd").unwrap().rules().is_classic());
}

#[test]
fn rules_that_cannot_be_played_are_refused_with_the_cause() {
    for (rules, cause) in [
        ("zipper", "\"zipper\" is a rule that is not played"),
        ("windoku", "a 4×4 board cannot be a windoku"),
        ("regions=1122", "have 4 labels"),
        ("regions=1112112233443344", "the region at r1c1 has 5 cells"),
        ("cages=3:r1c1+r1c2,4:r1c2+r1c3", "overlap at r1c2"),
        ("cages=8:r1c1+r1c2", "2 different values make 3 to 7, not 8"),
        ("cages=3:r1c1+r5c1", "r5c1, which is not on"),
        ("cages=3:r1c1+x", "is not a cage"),
        ("thermo=r1c1+r1c3", "the thermometer at r1c1 jumps from r1c1 to r1c3"),
        ("thermo=r4c4+r5c4", "r5c4, which is not on"),
        ("thermo=r1c1+r1c2+r1c1", "has r1c1 twice"),
        ("thermo=r1c1+r1c2+r1c3+r1c4+r2c4", "cannot be filled"),
        ("thermo=r1c1", "has only one cell"),
        ("thermo", "is not a list of cells"),
        ("anti-knight=r1c1", "takes no cells"),
    ] {
        let error = four_by_four(rules).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_cage_keeps_its_values_apart_and_holds_them_to_its_sum() {
    let mut board = four_by_four("cages=6:r2c2+r2c3+r3c3").unwrap();
    let (first, last) = (Cell::new(1, 1), Cell::new(2, 2));
    board.set(first, Digit::new(1));
    assert_eq!((board.options(last).len(), board.all_options()[10].len()), (3, 3));
    board.set(last, Digit::new(1));
    assert_eq!(board.clashes(), [(first, last)]);
    board.set(last, Digit::new(4));
    assert_eq!(board.broken_cages().count(), 1);
}

#[test]
fn the_peers_that_a_constraint_adds_hold_everywhere() {
    let mut board = four_by_four("thermo=r2c2+r3c3 ANTI-KNIGHT").unwrap();
    assert_eq!(board.to_string(), "................ anti-knight thermo=r2c2+r3c3");
    let bulb = Cell::new(1, 1);
    board.set(bulb, Digit::new(1));
    for peer in [Cell::new(2, 2), Cell::new(0, 3)] {
        let index = board.shape().index_of(peer);
        assert_eq!((board.options(peer).len(), board.all_options()[index].len()), (3, 3));
        let mut clashing = board.clone();
        clashing.set(peer, Digit::new(1));
        assert_eq!(clashing.clashes(), [(peer.min(bulb), peer.max(bulb))]);
    }
}
