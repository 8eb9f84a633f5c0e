//! A puzzle book as a PDF: the puzzles, then their solutions.
//!
//! This file deals the grids out to pages, and gives each page its heading and number. [`layout`]
//! says where the grids go, and [`figure`], [`cages`], [`decorations`] and [`caption`] draw each one, with the
//! strokes of [`page`] and the fonts of [`style`]. [`document`] binds the pages. Lengths are in
//! points.

mod cages;
mod caption;
mod decorations;
mod document;
mod figure;
mod geometry;
mod layout;
mod page;
mod style;

pub(crate) use layout::{Paper, PerPage};
pub(crate) use style::can_show;

use crate::sudoku::{Board, Level, Shape, Variant, Verdict};
use layout::{Arrangement, MARGIN};
use page::{PageWriter, Point};
use style::{Font, Ink, TextStyle};

const SOLUTIONS_NOTE: &str = "The clues are in bold.";

const HEADING_STYLE: TextStyle = TextStyle { font: Font::Bold, size: 15.0, ink: Ink::Black };
const SMALL_PRINT: TextStyle = TextStyle { font: Font::Regular, size: 9.0, ink: Ink::Grey };

/// How far the heading's baseline is below the top margin: about the height of its capitals.
const HEADING_DROP: f32 = 10.0;
/// How far the line under the heading is below that baseline.
const UNDERLINE_DROP: f32 = 8.0;
const UNDERLINE_WIDTH: f32 = 0.6;
/// How far below that line a note stands, when a title leaves no room for it above.
const NOTE_DROP: f32 = 11.0;
/// How far the page number lies into the bottom margin.
const PAGE_NUMBER_DROP: f32 = 8.0;

/// With more lines of rules under it, a grid that shares its page is too small to write in.
const MOST_RULES_ON_SHARED_PAGE: usize = 10;

/// One puzzle of a book.
pub(crate) struct BookPuzzle {
    pub(crate) clues: Board,
    pub(crate) title: Option<String>,
    /// A puzzle with no single solution is printed with its verdict in place of a level.
    pub(crate) answer: Result<Solved, Verdict>,
}

/// What a book says of a puzzle that has one solution.
pub(crate) struct Solved {
    pub(crate) level: Level,
    pub(crate) solution: Board,
}

#[derive(Clone, Copy)]
pub(crate) struct BookOptions<'a> {
    /// The heading of the pages of puzzles.
    pub(crate) title: Option<&'a str>,
    pub(crate) paper: Paper,
    /// `None` leaves it to the size and the number of the puzzles.
    pub(crate) per_page: Option<PerPage>,
    pub(crate) has_solutions: bool,
}

/// The bytes of the PDF. The same puzzles always give the same bytes.
pub(crate) fn book(puzzles: &[BookPuzzle], options: BookOptions<'_>) -> Vec<u8> {
    let numbered: Vec<(usize, &BookPuzzle)> = (1..).zip(puzzles).collect();
    let mut book = Book { paper: options.paper, pages: Vec::new() };
    book.add_puzzles(&numbered, options);
    if options.has_solutions {
        book.add_solutions(&numbered);
    }
    document::bind(&book.pages, book.paper, options.title.unwrap_or("Sudoku"))
}

struct Book {
    paper: Paper,
    /// The drawing commands of each finished page.
    pages: Vec<Vec<u8>>,
}

impl Book {
    fn add_puzzles(&mut self, numbered: &[(usize, &BookPuzzle)], options: BookOptions<'_>) {
        let largest = largest_shape(numbered.iter().map(|(_, puzzle)| &puzzle.clues));
        let rule_count = |some: &[(usize, &BookPuzzle)]| {
            some.iter()
                .map(|(_, puzzle)| caption::rule_lines(&puzzle.clues).len())
                .max()
                .unwrap_or(0)
        };
        let arrangement = match options.per_page {
            Some(per_page) => per_page.arrangement(),
            None if rule_count(numbered) > MOST_RULES_ON_SHARED_PAGE => {
                Arrangement::for_puzzles(largest, 1)
            }
            None => Arrangement::for_puzzles(largest, numbered.len()),
        };
        for on_page in numbered.chunks(arrangement.capacity()) {
            let squares = arrangement.squares(self.paper, rule_count(on_page));
            let mut page =
                self.start_page(options.title.unwrap_or("SUDOKU"), &instruction(on_page));
            for (&(number, puzzle), &square) in on_page.iter().zip(&squares) {
                caption::of_puzzle(&mut page, square, number, puzzle);
                figure::draw_puzzle(&mut page, square, &puzzle.clues);
            }
            self.pages.push(page.finish());
        }
    }

    /// Leaves out the puzzles that have no single solution. The others keep their numbers.
    fn add_solutions(&mut self, numbered: &[(usize, &BookPuzzle)]) {
        let mut solutions = Vec::new();
        for &(number, puzzle) in numbered {
            if let Ok(solved) = &puzzle.answer {
                solutions.push((number, puzzle, &solved.solution));
            }
        }
        let largest = largest_shape(solutions.iter().map(|&(_, _, solution)| solution));
        let has_cages = solutions.iter().any(|(_, puzzle, _)| !puzzle.clues.cages().is_empty());
        let squares = Arrangement::for_solutions(largest, has_cages).squares(self.paper, 0);
        for on_page in solutions.chunks(squares.len()) {
            let mut page = self.start_page("SOLUTIONS", SOLUTIONS_NOTE);
            for (&(number, puzzle, solution), &square) in on_page.iter().zip(&squares) {
                caption::of_solution(&mut page, square, number, puzzle);
                figure::draw_solution(&mut page, square, &puzzle.clues, solution);
            }
            self.pages.push(page.finish());
        }
    }

    /// The next page, with its running head and its number.
    fn start_page(&self, heading: &str, note: &str) -> PageWriter {
        let mut page = PageWriter::new();
        let baseline = self.paper.height() - MARGIN - HEADING_DROP;
        let y = baseline - UNDERLINE_DROP;
        let room = self.paper.width() - 2.0 * MARGIN;
        let start = Point { x: MARGIN, y: baseline };
        let beside = format!("     {note}");
        if HEADING_STYLE.width(heading) + SMALL_PRINT.width(&beside) <= room {
            page.text(start, &[(HEADING_STYLE, heading), (SMALL_PRINT, &beside)]);
        } else {
            page.text(start, &[(HEADING_STYLE, &HEADING_STYLE.shorten(heading.to_owned(), room))]);
            page.text(Point { x: MARGIN, y: y - NOTE_DROP }, &[(SMALL_PRINT, note)]);
        }

        let underline = [Point { x: MARGIN, y }, Point { x: self.paper.width() - MARGIN, y }];
        page.lines(&[underline], UNDERLINE_WIDTH, Ink::Black);

        let number = self.pages.len() + 1;
        let foot = Point { x: self.paper.width() / 2.0, y: MARGIN - PAGE_NUMBER_DROP };
        page.centred_text(foot, SMALL_PRINT, &number.to_string());
        page
    }
}

/// The rule that all the puzzles of a page share.
fn instruction(on_page: &[(usize, &BookPuzzle)]) -> String {
    let is_jigsaw = |(_, puzzle): &(usize, &BookPuzzle)| {
        puzzle.clues.rules().variants().contains(Variant::Jigsaw)
    };
    let houses = if on_page.iter().all(is_jigsaw) {
        "a row, a column or a region"
    } else if on_page.iter().any(is_jigsaw) {
        "a row, a column, a box or a region"
    } else {
        "a row, a column or a box"
    };
    format!("Fill the grid so that no value comes twice in {houses}.")
}

/// All the pages of a part share one arrangement, which must suit its largest board.
fn largest_shape<'a>(boards: impl Iterator<Item = &'a Board>) -> Shape {
    boards.map(Board::shape).max().unwrap_or(Shape::CLASSIC)
}
