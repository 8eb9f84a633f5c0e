//! Killers and jigsaws, and how other programs write them.

use serde_json::{Value, json};

use super::{big, filled, packed, rows};
use crate::sudoku::{Board, Cage, Cell, Constraints, Digit, Shape};

const SHAPE: Shape = Shape::CLASSIC;

/// The usual boxes, but for two cells that the first two have swapped.
pub(super) const REGIONS: &str =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

/// `board` with these rules in line form.
pub(super) fn with(board: &Board, rules: &str) -> Board {
    format!("{board} {rules}").parse().unwrap()
}

pub(super) fn jigsaw() -> Board {
    with(&big(), &format!("regions={REGIONS}"))
}

/// A killer with no clues. Each cell joins the cage to its left for a roll of 1 and the one above
/// for 2, unless that cage has its value already.
pub(super) fn killer_of(rolls: &[u8]) -> Board {
    let solution = filled(9, 0);
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for (cell, roll) in SHAPE.cells().zip(rolls.iter().cycle()) {
        let neighbour = match roll {
            1 => Cell::new(cell.row, cell.column.wrapping_sub(1)),
            2 => Cell::new(cell.row.wrapping_sub(1), cell.column),
            _ => cell,
        };
        let is_new =
            |group: &[Cell]| group.iter().all(|&at| solution.get(at) != solution.get(cell));
        match groups.iter_mut().find(|group| group.contains(&neighbour) && is_new(group)) {
            Some(group) => group.push(cell),
            None => groups.push(vec![cell]),
        }
    }
    let value = |cell: &Cell| usize::from(solution.get(*cell).unwrap().get());
    let cage = |cells: Vec<Cell>| Cage::new(Some(cells.iter().map(value).sum()), cells);
    let cages = groups.into_iter().map(cage).collect();
    Board::empty(SHAPE).with_constraints(Constraints { cages, ..Constraints::default() }).unwrap()
}

/// Cages in blocks, none of them a single cell.
pub(super) fn killer() -> Board {
    killer_of(&[0, 1, 0, 1, 0, 1, 0, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 1])
}

/// One sample of each format, with the puzzle that it holds.
pub(super) fn all() -> Vec<(String, Board)> {
    let (killer, jigsaw, line) = (killer(), jigsaw(), big().to_string());
    let digits = line.replace('.', "0");
    let mut samples = vec![
        (letters(&killer, true), killer.clone()),
        (format!("{line}|{REGIONS}"), jigsaw.clone()),
        (format!("{line}|{REGIONS}|X"), with(&jigsaw, "diagonal")),
        (format!("{line}||H"), with(&big(), "windoku")),
        (format!("9j:{},{}", rows(&big(), "a", "_").join("_"), walls(&regions())), jigsaw.clone()),
        (
            format!("https://example.org/jigsaw?shape=3&bd={digits}&jigmap={REGIONS}"),
            jigsaw.clone(),
        ),
        (sumocue_jigsaw(), jigsaw.clone()),
        (f_puzzles_link(&f_puzzles(&jigsaw)), jigsaw),
        (sumocue(&killer), killer.clone()),
        (sudokuwiki(&killer), killer.clone()),
    ];
    samples.extend(any_killer(&killer).map(|text| (text, killer.clone())));
    samples
}

/// A killer in each format that can hold any cages.
pub(super) fn any_killer(board: &Board) -> [String; 5] {
    let link = f_puzzles_link(&f_puzzles(board));
    [board.to_string(), solo(board), perfect_sudoku(board), arrows(board), link]
}

fn regions() -> Vec<usize> {
    REGIONS.bytes().map(|label| usize::from(label - b'1')).collect()
}

pub(super) fn cage_numbers(board: &Board) -> Vec<usize> {
    SHAPE.cells().map(|cell| board.rules().cage_number(cell).unwrap()).collect()
}

/// The sum in the first cell of each cage.
pub(super) fn sums(board: &Board) -> impl Iterator<Item = Option<usize>> {
    let sum = |cell| board.rules().cage_of(cell).filter(|cage| cage.head() == cell)?.sum();
    SHAPE.cells().map(sum)
}

fn walls(groups: &[usize]) -> String {
    let across = (0..72).map(|edge| (edge / 8 * 9 + edge % 8, 1));
    let down = (0..72).map(|edge| (edge % 8 * 9 + edge / 8, 9));
    let are_open = across.chain(down).map(|(cell, step)| groups[cell] == groups[cell + step]);
    let mut code = String::new();
    let mut run = 0;
    for is_open in are_open.chain([false]) {
        if !is_open {
            code.push(if run == 0 { '_' } else { char::from(b'a' + run - 1) });
        } else if run == 24 {
            code.push('z');
        }
        run = if is_open { (run + 1) % 25 } else { 0 };
    }
    code
}

pub(super) fn solo(board: &Board) -> String {
    let sums: String = sums(board).map(|sum| sum.map_or("a".into(), |n| format!("{n}_"))).collect();
    format!("3x3k:zzzc,{},{sums}", walls(&cage_numbers(board)))
}

pub(super) fn perfect_sudoku(board: &Board) -> String {
    let number = |cage: usize| format!("{}:", board.cages()[cage].sum().unwrap() * 256 + cage);
    format!("3x3::k:{}", cage_numbers(board).into_iter().map(number).collect::<String>())
}

pub(super) fn arrows(board: &Board) -> String {
    let numerals: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='j').collect();
    let cages = cage_numbers(board);
    let sign = |(index, sum): (usize, Option<usize>)| match sum {
        Some(sum) => numerals[sum],
        None if index >= 9 && cages[index - 9] == cages[index] => '^',
        None => '<',
    };
    sums(board).enumerate().map(sign).collect()
}

pub(super) fn sumocue(board: &Board) -> String {
    let cell = |(cage, sum): (usize, Option<usize>)| match sum {
        Some(sum) => format!("={sum}"),
        None => format!("+{}", SHAPE.index_of(board.cages()[cage].head())),
    };
    let cells: String = cage_numbers(board).into_iter().zip(sums(board)).map(cell).collect();
    format!("SumoCueV1{cells}")
}

fn sumocue_jigsaw() -> String {
    let cell = |(value, region): (&Option<Digit>, usize)| {
        format!("={}J{region}", value.map_or(0, Digit::get))
    };
    format!("SumoCueV1{}", big().values().iter().zip(regions()).map(cell).collect::<String>())
}

/// There are colours enough for [`killer`] to have one for each cage.
pub(super) fn sudokuwiki(board: &Board) -> String {
    let colour = |cage: usize| char::from_digit(cage as u32, 36).unwrap();
    let colours: String = cage_numbers(board).into_iter().map(colour).collect();
    let sums: String = sums(board).map(|sum| format!("{:02}", sum.unwrap_or(0))).collect();
    format!("https://example.org/killersudoku.htm?bd={colours},{sums}")
}

pub(super) fn letters(board: &Board, is_beside: bool) -> String {
    let letters: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    let cages = cage_numbers(board);
    let labels = cages.chunks(9).map(|row| row.iter().map(|&cage| letters[cage]).collect());
    let clues = packed(&Board::empty(SHAPE));
    let mut text = if is_beside { String::new() } else { clues.clone() };
    for (clues, labels) in clues.lines().zip(labels.collect::<Vec<String>>()) {
        text += &if is_beside { format!("{clues} {labels}\n") } else { labels + "\n" };
    }
    for (cage, letter) in board.cages().iter().zip(letters) {
        text += &format!("{letter}={} ", cage.sum().unwrap());
    }
    text + "\n"
}

pub(super) fn area(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| format!("R{}C{}", cell.row + 1, cell.column + 1)).collect()
}

pub(super) fn f_puzzles(board: &Board) -> Value {
    let cell = |cell: Cell| {
        let (value, region) = (board.get(cell), board.rules().box_of(cell).number());
        json!({"value": value.map_or(1, Digit::get), "given": value.is_some(), "region": region})
    };
    let cells: Vec<Value> = SHAPE.cells().map(cell).collect();
    let cage = |cage: &Cage| json!({"cells": area(cage.cells()), "value": cage.sum().unwrap().to_string()});
    let cages: Vec<Value> = board.cages().iter().map(cage).collect();
    json!({"grid": cells.chunks(9).collect::<Vec<_>>(), "killercage": cages})
}

/// The site writes the size first, which gives every code the same start.
pub(super) fn f_puzzles_link(object: &Value) -> String {
    let json = format!("{{\"size\":9,{}", &object.to_string()[1..]);
    format!("https://example.org/?load={}", lz_str::compress_to_base64(&json))
}
