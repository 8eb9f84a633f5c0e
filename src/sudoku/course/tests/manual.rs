//! The lessons of `docs/techniques.md` are the game's own words.
//!
//! All that follows the marker in that file is written here. With `UPDATE_DOCS` set, the test writes
//! it afresh.

use std::fmt::Write;

use crate::english::{capitalised, list};
use crate::sudoku::hint::glossary::TERMS;
use crate::sudoku::{Board, Cell, Chapter, Lesson, Notation, Page, Reading, Role};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/techniques.md");
const MARKER: &str = "<!-- The rest is written from src/sudoku/course by its tests. -->\n";
const LINE_WIDTH: usize = 100;
/// A cell of a sketch that plays no part.
const UNIMPORTANT: &str = ".";
/// Room for a value in brackets.
const NARROWEST_CELL: usize = 3;
/// Room for a row's label.
const MARGIN: &str = "    ";

#[test]
fn the_manual_has_the_words_of_every_lesson() {
    let manual = std::fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    let (opening, _) = manual.split_once(MARKER).unwrap();
    let mut fresh = format!("{opening}{MARKER}\n## Terms\n\n");
    for (_, meaning) in TERMS {
        writeln!(fresh, "- {meaning}").unwrap();
    }
    for chapter in Chapter::all() {
        write!(fresh, "\n## {chapter}\n\n{}\n", chapter.goal()).unwrap();
        fresh.extend(chapter.families().flatten().map(section));
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(PATH, fresh).unwrap();
    } else {
        assert!(fresh == manual, "docs/techniques.md is stale: run this test with UPDATE_DOCS=1");
    }
}

fn section(lesson: Lesson) -> String {
    let Reading { position, pages } = lesson.reading(Notation::FromOne).unwrap();
    let (general, example) = pages.split_at(Reading::GENERAL_PAGES);
    let mut about = format!("`{}`", lesson.id());
    if !lesson.text().also_called.is_empty() {
        write!(about, ", also called {}", list(lesson.text().also_called, "or")).unwrap();
    }
    let paragraphs = [format!("{about}."), format!("{} {}", general[0].text, general[1].text)];
    let quote = |page: &Page| textwrap::indent(&textwrap::fill(&page.text, LINE_WIDTH - 2), "> ");
    format!(
        "\n### {} ({})\n\n{}\n\n```text\n{}```\n\n{}\n",
        capitalised(&lesson.to_string()),
        lesson.technique().rating(),
        paragraphs.map(|text| textwrap::fill(&text, LINE_WIDTH)).join("\n\n"),
        if lesson.variant().is_some() {
            position.text() + "\n"
        } else {
            sketch(position.board(), example)
        },
        Vec::from_iter(example.iter().map(quote)).join("\n>\n")
    )
}

/// The rows that the pages speak of, with only the cells that matter.
fn sketch(board: &Board, pages: &[Page]) -> String {
    let shape = board.shape();
    let entries = Vec::from_iter(shape.cells().map(|cell| entry(board, pages, cell)));
    let width = entries.iter().map(String::len).fold(NARROWEST_CELL, Ord::max);
    let line = |label: &str, cells: &[String]| {
        let padded = Vec::from_iter(cells.iter().map(|cell| format!("{cell:^width$}")));
        let boxes = Vec::from_iter(padded.chunks(shape.box_columns()).map(|cells| cells.join(" ")));
        format!("{label:2}  {}", boxes.join(" | ")).trim_end().to_owned() + "\n"
    };
    let heading = line("", &Vec::from_iter((1..=shape.side()).map(|number| format!("c{number}"))));

    // The rule runs under the heading, and on to the end of the last cell's padding.
    let under_heading = heading.trim_end().chars().skip(MARGIN.len());
    let dashes = String::from_iter(under_heading.map(|above| if above == '|' { '+' } else { '-' }));
    let rule = format!("{MARGIN}{dashes}{}\n", "-".repeat((width - 1) / 2));

    let mut sketch = heading;
    let mut last_band = None;
    for (row, cells) in entries.chunks(shape.side()).enumerate() {
        if cells.iter().all(|cell| cell == UNIMPORTANT) {
            continue;
        }
        let band = Some(row / shape.box_rows());
        if band != last_band {
            sketch += &rule;
            last_band = band;
        }
        sketch += &line(&format!("r{}", row + 1), cells);
    }
    sketch
}

/// One cell of a sketch, in the symbols that the manual explains.
fn entry(board: &Board, pages: &[Page], cell: Cell) -> String {
    let has_marks = pages[0].candidates.is_some();
    if let Some(digit) = board.get(cell) {
        let is_lit =
            pages.iter().any(|page| page.causes.contains(&cell) || page.changes.contains(&cell));
        let mut houses = pages.iter().flat_map(|page| &page.houses);
        let is_in_house = houses.any(|&house| board.rules().is_in(house, cell));
        let matters = is_lit || (is_in_house && !has_marks);
        return if matters { format!("[{digit}]") } else { UNIMPORTANT.to_owned() };
    }
    if !has_marks && pages[pages.len() - 1].changes.contains(&cell) {
        return "*".to_owned();
    }
    let mut marks = String::new();
    for digit in board.options(cell).iter() {
        let mut lit = pages.iter().flat_map(|page| &page.lit);
        match lit.rfind(|&&(lit_cell, lit_digit, _)| (lit_cell, lit_digit) == (cell, digit)) {
            Some((_, _, Role::Removed)) => marks += &format!("({digit})"),
            Some(_) => marks += &digit.to_string(),
            None => {}
        }
    }
    if marks.is_empty() { UNIMPORTANT.to_owned() } else { marks.replace(")(", "") }
}
