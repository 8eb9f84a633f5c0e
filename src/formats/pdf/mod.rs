//! A puzzle book as a PDF: the puzzles, then their solutions.

mod canvas;
mod figure;
mod layout;

use pdf_writer::{Name, Pdf, Rect, Ref, TextStr};

pub(crate) use layout::{Paper, PerPage};

use crate::sudoku::{Board, Level, Shape, Verdict};
use canvas::{Canvas, Font, Ink, Point, Style};
use layout::{Layout, MARGIN};

/// One puzzle of a book.
pub(crate) struct Entry {
    pub(crate) clues: Board,
    pub(crate) title: Option<String>,
    /// The level and the solution, or why there are none.
    pub(crate) answer: Result<(Level, Board), Verdict>,
}

#[derive(Clone, Copy)]
pub(crate) struct BookOptions {
    pub(crate) paper: Paper,
    /// `None` leaves it to the size and the number of the puzzles.
    pub(crate) per_page: Option<PerPage>,
    pub(crate) has_solutions: bool,
}

/// The bytes of the PDF. The same entries always give the same bytes.
pub(crate) fn book(entries: &[Entry], options: BookOptions) -> Vec<u8> {
    let paper = options.paper;
    let mut numbered: Vec<(&Entry, usize)> = entries.iter().zip(1..).collect();
    let mut pages = Vec::new();

    let layout = Layout::for_puzzles(options.per_page, largest(&numbered), entries.len());
    for sheet in numbered.chunks(layout.capacity()) {
        let mut canvas = page(paper, "SUDOKU", RULE, pages.len() + 1);
        for (&(entry, number), place) in sheet.iter().zip(layout.places(paper)) {
            figure::puzzle(&mut canvas, place, number, entry);
        }
        pages.push(canvas.finish());
    }

    numbered.retain(|(entry, _)| options.has_solutions && entry.answer.is_ok());
    let layout = Layout::for_solutions(largest(&numbered));
    for sheet in numbered.chunks(layout.capacity()) {
        let mut canvas = page(paper, "SOLUTIONS", "The clues are in bold.", pages.len() + 1);
        for (&(entry, number), place) in sheet.iter().zip(layout.places(paper)) {
            figure::solution(&mut canvas, place, number, entry);
        }
        pages.push(canvas.finish());
    }
    bind(&pages, paper)
}

fn largest(numbered: &[(&Entry, usize)]) -> Shape {
    numbered.iter().map(|(entry, _)| entry.clues.shape()).max().unwrap_or(Shape::CLASSIC)
}

const RULE: &str = "Fill the grid so that no value comes twice in a row, a column or a box.";

/// A page with its running head and its number.
fn page(paper: Paper, heading: &str, note: &str, number: usize) -> Canvas {
    let Point { x: width, y: height } = paper.size();
    let mut canvas = Canvas::new();
    let top = height - MARGIN - 10.0;
    let heading_style = Style { font: Font::Bold, size: 15.0, ink: Ink::Black };
    let small = Style { font: Font::Regular, size: 9.0, ink: Ink::Grey };
    let note = format!("     {note}");
    canvas.text(Point { x: MARGIN, y: top }, &[(heading_style, heading), (small, &note)]);
    let ends = [MARGIN, width - MARGIN].map(|x| Point { x, y: top - 8.0 });
    canvas.lines([ends], 0.6, Ink::Black);
    canvas.centred(Point { x: width / 2.0, y: MARGIN - 8.0 }, small, &number.to_string());
    canvas
}

/// Makes a document of the pages' content.
fn bind(pages: &[Vec<u8>], paper: Paper) -> Vec<u8> {
    let mut next = Ref::new(1);
    let [catalog, tree, info] = [(); 3].map(|()| next.bump());
    let fonts = Font::ALL.map(|font| (font, next.bump()));
    let ids: Vec<(Ref, Ref)> = pages.iter().map(|_| (next.bump(), next.bump())).collect();

    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr("Sudoku")).creator(TextStr("deduce"));
    let count = i32::try_from(pages.len()).unwrap_or(i32::MAX);
    pdf.pages(tree).kids(ids.iter().map(|&(page, _)| page)).count(count);
    for (font, id) in fonts {
        pdf.type1_font(id).base_font(font.name()).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let size = paper.size();
    for (content, (page_id, content_id)) in pages.iter().zip(ids) {
        pdf.stream(content_id, content);
        let mut page = pdf.page(page_id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, size.x, size.y)).contents(content_id);
        page.resources().fonts().pairs(fonts.map(|(font, id)| (font.name(), id)));
    }
    pdf.finish()
}
