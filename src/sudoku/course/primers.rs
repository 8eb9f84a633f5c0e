//! The pages that open a chapter with an idea rather than a technique, each on a board of its own.

use super::Reading;
use crate::sudoku::logic::Candidate;
use crate::sudoku::{Board, Cell, Digit, Page, Position, Role};
use Spot::{BoxOf, Cause, Column, Effect, Mark, Row, Strong, Weak};

pub(super) struct Primer {
    pub(super) title: &'static str,
    board: &'static str,
    has_marks: bool,
    /// A title, a text and its lights.
    pages: &'static [(&'static str, &'static str, &'static [Spot])],
}

/// Something that a page lights. The cell r4c7 is written 47, and its mark 5 is 475.
#[derive(Clone, Copy)]
enum Spot {
    Row(usize),
    Column(usize),
    BoxOf(usize),
    Cause(usize),
    Effect(usize),
    Mark(usize, Role),
    Strong(usize, usize),
    Weak(usize, usize),
}

const OPENING: &str =
    ".........4..789...78.....56.2.36.8....5..7.1.8..2....5..164.97....9.........3...2";

pub(super) const BOARD: Primer = Primer {
    title: "the board and its names",
    board: OPENING,
    has_marks: false,
    pages: &[
        (
            "The rule",
            "Every row, every column and every box takes the values 1 to 9, once each. One of each \
             is lit. The values that are there from the start are the clues.",
            &[Row(2), Column(8), BoxOf(71)],
        ),
        (
            "Names",
            "Rows count from the top, and columns from the left. The cell in row 4 and column 7 is \
             called r4c7, and it holds an 8. Boxes count like words on a page: this is box 6.",
            &[BoxOf(47), Cause(47)],
        ),
        (
            "Scanning",
            "A value shuts itself out of its own row and column. These three 6s shut 6 out of row \
             3, column 4 and column 5.",
            &[Row(3), Column(4), Column(5), Cause(39), Cause(74), Cause(45)],
        ),
        (
            "No guessing",
            "Box 2 needs a 6, and only r1c6 is left for it. Every puzzle here can be solved so: \
             enter a value only when you can say why.",
            &[BoxOf(16), Cause(39), Cause(74), Cause(45), Effect(16)],
        ),
    ],
};

pub(super) const MARKS: Primer = Primer {
    title: "keeping marks",
    board: OPENING,
    has_marks: true,
    pages: &[
        (
            "Candidates",
            "When scanning runs dry, write small in each cell what it could still be. Row 4 has 2, \
             3, 6 and 8, and column 8 has 1, 5 and 7. That leaves r4c8 the marks 4 and 9.",
            &[Row(4), Column(8), Mark(484, Role::Cause), Mark(489, Role::Cause)],
        ),
        (
            "Marks go",
            "A cell with one mark left is solved: r5c5 is 9. Enter it, and 9 goes from the marks \
             of its row, column and box by itself.",
            &[
                Mark(559, Role::Cause),
                Mark(519, Role::Removed),
                Mark(529, Role::Removed),
                Mark(599, Role::Removed),
                Mark(659, Role::Removed),
            ],
        ),
        (
            "What is next",
            "From here on, a technique fills no cell. It removes a mark, and enough removals leave \
             a single. In a game, pencil mode writes marks, and the footer has the key that writes them all.",
            &[],
        ),
    ],
};

pub(super) const LINKS: Primer = Primer {
    title: "strong and weak links",
    board: "3.91..6844.8.6.31..618439.77.4.3.168.864.17931937864..915372846832614579647598231",
    has_marks: true,
    pages: &[
        (
            "Either, or",
            "Row 1 has just two places for 2. If r1c2 is not 2, then r1c5 is, and the other way \
             round. That is a strong link.",
            &[Row(1), Strong(122, 152)],
        ),
        (
            "In a cell",
            "The two marks of r5c1 are a strong link too: if it is not 2, it is 5.",
            &[Strong(512, 515)],
        ),
        (
            "Not both",
            "Two 2s in one row, column or box make a weak link: if r1c5 is 2, then r5c5 is not.",
            &[Column(5), Weak(152, 552)],
        ),
        (
            "Joined",
            "Go strong, weak, strong. If r1c2 is not 2, r1c5 is. Then r5c5 is not, so r5c1 is. One \
             of r1c2 and r5c1 is 2, and a cell that sees both is not.",
            &[
                Strong(122, 152),
                Weak(152, 552),
                Strong(552, 512),
                Mark(312, Role::Removed),
                Mark(422, Role::Removed),
            ],
        ),
    ],
};

pub(super) const CHAINS: Primer = Primer {
    title: "reading a chain",
    board: "....62..1362519487.9147.2.6....9.815.3.157..4159.4...3625781349784935162913624..8",
    has_marks: true,
    pages: &[
        (
            "One link",
            "Players write a strong link with =. So (8=3)r3c6 says: if r3c6 is not 8, it is 3.",
            &[Strong(368, 363)],
        ),
        (
            "The next",
            "They write a weak link with -. So (8=3)r3c6 - (3=6)r4c6 goes on: then r4c6 is not 3, \
             and so it is 6.",
            &[Strong(368, 363), Weak(363, 463), Strong(463, 466)],
        ),
        (
            "The ends",
            "(8=3)r3c6 - (3=6)r4c6 - (6=7)r4c3 - (7=8)r1c3\nRead from the left: if the first 8 is \
             false, the last is true. So a cell that sees both ends is not 8.",
            &[
                Strong(368, 363),
                Weak(363, 463),
                Strong(463, 466),
                Weak(466, 436),
                Strong(436, 437),
                Weak(437, 137),
                Strong(137, 138),
                Mark(148, Role::Removed),
                Mark(318, Role::Removed),
            ],
        ),
    ],
};

impl Primer {
    pub(super) fn reading(&self) -> Option<Reading> {
        let board: Board = self.board.parse().ok()?;
        let mut pages = Vec::new();
        for &(title, text, spots) in self.pages {
            let mut page = Page::new(text.to_owned()).titled(title);
            page.candidates = self.has_marks.then(|| board.all_options().into());
            for &spot in spots {
                page = spot.light(page, &board);
            }
            pages.push(page);
        }
        Some(Reading { position: Position::new(board), pages })
    }
}

impl Spot {
    fn light(self, page: Page, board: &Board) -> Page {
        let cell = |name: usize| Cell::new(name / 10 - 1, name % 10 - 1);
        let mark = |name: usize| Candidate {
            cell: cell(name / 10),
            digit: Digit::from_index(name % 10 - 1),
        };
        let link = |page: Page, [off, on]: [usize; 2]| {
            page.with_marks_and_cells(Role::Off, &[mark(off)])
                .with_marks_and_cells(Role::On, &[mark(on)])
        };
        let rules = board.rules();
        match self {
            Row(number) => page.within([rules.rows()[number - 1]]),
            Column(number) => page.within([rules.columns()[number - 1]]),
            BoxOf(name) => page.within([rules.box_of(cell(name))]),
            Cause(name) => page.caused_by([cell(name)]),
            Effect(name) => page.changing([cell(name)]),
            Mark(name, role) => page.with_marks_and_cells(role, &[mark(name)]),
            Strong(from, to) => link(page, [from, to]).with_link(mark(from), mark(to), true),
            Weak(from, to) => link(page, [to, from]).with_link(mark(from), mark(to), false),
        }
    }
}
