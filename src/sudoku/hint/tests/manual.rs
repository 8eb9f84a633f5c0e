//! The examples of `docs/techniques.md` are the engine's own words.
//!
//! Each stands between a comment that names a technique and a position, and a closing comment.
//! With `UPDATE_DOCS` set, the test writes them afresh.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::sudoku::hint::words::{Narrator, Voice};
use crate::sudoku::hint::{Page, Role};
use crate::sudoku::logic::tests::{Sample, steps_by_technique};
use crate::sudoku::logic::{Candidate, Effect, Grid, Step};
use crate::sudoku::{Board, Cell, Notation, Shape};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/techniques.md");
const OPEN: &str = "<!-- example of ";
const CLOSE: &str = "<!-- end -->";

#[test]
fn the_manual_has_a_true_example_of_every_technique() {
    let manual = std::fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    let mut parts = manual.split(OPEN);
    let mut fresh = parts.next().unwrap().to_owned();
    let blank = Grid::new(&Board::empty(Shape::PLAYABLE[0])).unwrap();
    let mut untaught: BTreeSet<String> =
        steps_by_technique(&blank).map(|(technique, _)| technique.to_string()).collect();
    for part in parts {
        let (label, _) = part.split_once(" -->").unwrap();
        let (name, line) = label.split_once(": ").unwrap();
        let (_, rest) = part.split_once(CLOSE).unwrap();
        let example = example(name, &Sample::parse(line).puzzle);
        write!(fresh, "{OPEN}{label} -->\n{example}{CLOSE}{rest}").unwrap();
        untaught.remove(name);
    }
    assert_eq!(untaught, BTreeSet::new());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(PATH, fresh).unwrap();
    } else {
        assert!(fresh == manual, "docs/techniques.md is stale: run this test with UPDATE_DOCS=1");
    }
}

fn removed(step: &Step) -> &[Candidate] {
    match &step.effect {
        Effect::Remove(removed) => removed,
        Effect::Place(_) => &[],
    }
}

/// The technique's shortest step on `board` that no easier one would do, as a sketch and in words.
fn example(name: &str, board: &Board) -> String {
    let grid = Grid::new(board).unwrap();
    let voice = Voice::new(board.shape(), Notation::FromOne);
    let mut ladder = Vec::from_iter(steps_by_technique(&grid));
    let rung = ladder.iter().position(|(technique, _)| technique.to_string() == name).unwrap();
    let (_, steps) = ladder.swap_remove(rung);
    let easier =
        Vec::from_iter(ladder[..rung].iter().flat_map(|(_, steps)| steps).flat_map(removed));
    let told = steps.into_iter().map(|step| {
        let is_overkill = removed(&step).iter().all(|each| easier.contains(&each));
        let pages = Narrator::new(voice, board.clone(), grid.clone()).tell(step);
        ((is_overkill, pages.iter().map(|page| page.text.len()).sum::<usize>()), pages)
    });
    let (_, pages) = told.min_by_key(|&(rank, _)| rank).unwrap();
    let words = Vec::from_iter(
        pages.iter().map(|page| textwrap::indent(&textwrap::fill(&page.text, 96), "> ")),
    );
    format!("```text\n{}```\n\n{}\n", sketch(board, &pages), words.join("\n>\n"))
}

/// The rows that the pages speak of, with only the cells that matter.
fn sketch(board: &Board, pages: &[Page]) -> String {
    let shape = board.shape();
    let entries = Vec::from_iter(shape.cells().map(|cell| entry(board, pages, cell)));
    let width = entries.iter().map(String::len).fold(3, Ord::max);
    let line = |label: String, cells: &[String]| {
        let padded = Vec::from_iter(cells.iter().map(|cell| format!("{cell:^width$}")));
        let boxes = Vec::from_iter(padded.chunks(shape.box_columns()).map(|cells| cells.join(" ")));
        format!("{label:2}  {}", boxes.join(" | ")).trim_end().to_owned() + "\n"
    };
    let mut sketch =
        line(String::new(), &Vec::from_iter((1..=shape.side()).map(|n| format!("c{n}"))));
    let rule = sketch.trim_end().chars().map(|c| if c == '|' { '+' } else { '-' }).skip(4);
    let rule = format!("    {}{}\n", String::from_iter(rule), "-".repeat((width - 1) / 2));
    let mut last_band = None;
    for (row, cells) in entries.chunks(shape.side()).enumerate() {
        if cells.iter().any(|cell| cell != ".") {
            if last_band.replace(row / shape.box_rows()) != Some(row / shape.box_rows()) {
                sketch += &rule;
            }
            sketch += &line(format!("r{}", row + 1), cells);
        }
    }
    sketch
}

fn entry(board: &Board, pages: &[Page], cell: Cell) -> String {
    let is_lit =
        pages.iter().any(|page| page.causes.contains(&cell) || page.changes.contains(&cell));
    let houses = board.shape().houses_of(cell);
    let is_in_house =
        pages.iter().any(|page| page.houses.iter().any(|house| houses.contains(house)));
    let has_marks = pages[0].candidates.is_some();
    if let Some(digit) = board.get(cell) {
        return if is_lit || (is_in_house && !has_marks) {
            format!("[{digit}]")
        } else {
            ".".to_owned()
        };
    }
    if !has_marks && pages[pages.len() - 1].changes.contains(&cell) {
        return "*".to_owned();
    }
    let lit = Vec::from_iter(pages.iter().flat_map(|page| &page.lit).filter(|lit| lit.0 == cell));
    let marks = board.options(cell).iter().filter_map(|digit| {
        let &&(_, _, role) = lit.iter().rfind(|lit| lit.1 == digit)?;
        Some(if role == Role::Removed { format!("({digit})") } else { digit.to_string() })
    });
    Some(String::from_iter(marks).replace(")(", ""))
        .filter(|marks| !marks.is_empty())
        .unwrap_or(".".to_owned())
}
