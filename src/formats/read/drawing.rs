//! A board that is drawn wall by wall, or copied from the full screen with its labels and panel.
//!
//! ```text
//!  .---.-------.      +16=+19=====+4==+     With sums, the heavy and the dotted walls part regions,
//!  | . | .   9 |      # 7 | 6   . # . |     and the heavy and the light ones part cages.
//!  |   '---.   |      +   +       +...+
//!  | .   . | 4 |      # . | .   . : . |
//! ```
//!
//! The top edge gives the width, and whatever stands beyond that is not the board's.

use std::collections::BTreeMap;

use super::draft::{Draft, Record};
use super::line::Kind;
use super::lines::Lines;
use super::row::{self, GridRow, is_bar, is_box_drawing};
use super::token::Token;
use super::vocabulary::{rules_in, words};
use super::{cages, cells, regions, rows};
use crate::formats::error::Cause;
use crate::formats::options::ReadOptions;
use crate::sudoku::{Cage, Cell, Constraints, Shape};

/// A 25×25 whose cells are five lines high has no more.
const MOST_LINES: usize = 128;

/// With its wall, a cell takes this many columns at least. In a line dialog, more make room for
/// pencil marks.
const PLAIN_WIDTH: usize = 4;

/// What the full screen puts in a cell to point at it, or to show a diagonal.
const POINTERS: [char; 7] = ['[', ']', '*', '!', '╲', '╱', '╳'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum DrawnWall {
    Open,
    Light,
    Heavy,
    /// A region's wall that a cage crosses.
    Dotted,
}

/// A drawing whose cells are all of one size, so that each wall has a known place.
struct Walls<'a> {
    lines: &'a [Vec<char>],
    shape: Shape,
    /// The size of a cell, with one wall.
    width: usize,
    height: usize,
    /// What lies between each pair of [`cages::neighbours`].
    walls: Vec<DrawnWall>,
}

pub(super) fn read(lines: &mut Lines<'_>) -> Option<Record> {
    // The numbers of the columns may stand above it.
    let top = usize::from(
        lines.get(0)?.rows.iter().any(GridRow::may_be_header) && lines.get(0)?.kind == Kind::Row,
    );
    let (mut left, span) = top_edge(&lines.get(top)?.text)?;
    let (mut drawn, mut labelled): (Vec<Vec<char>>, Vec<usize>) = Default::default();
    while let Some(line) = lines.get(top + drawn.len()).filter(|_| drawn.len() < MOST_LINES) {
        // A copy may begin at the corner, without the margin that the other lines have.
        if drawn.len() == 1
            && left == 0
            && line.text.trim_start().starts_with(char::is_alphanumeric)
        {
            left = line.text.chars().position(is_edge)?;
        }
        let signs: Vec<char> =
            line.text.chars().chain([' '].into_iter().cycle()).skip(left).take(span + 1).collect();
        // Without corners, a line of walls may be open at its ends, or even empty.
        let is_walls = signs.iter().all(|&sign| is_edge(sign) || sign == ' ');
        let last = drawn.last().map(String::from_iter).unwrap_or_default();
        let is_after_rule =
            drawn.len() > 1 && !last.starts_with(|sign| is_bar(sign) || sign == '#');
        let has_sides = is_edge(signs[0]) && is_edge(signs[span]);
        if !(has_sides || is_walls) || is_after_rule && !is_bar(signs[0]) && signs[0] != '#' {
            break;
        }
        if line.text.chars().take(left).any(char::is_alphanumeric) {
            labelled.push(drawn.len());
        }
        drawn.push(signs);
    }
    let walled = |shape: Shape| Walls::find(&drawn, shape).filter(Walls::is_irregular);
    let mut outcome = match Shape::PLAYABLE.into_iter().find_map(walled) {
        Some(walls) => walls.puzzle(&lines.options),
        None if labelled.len() > 1 && !"-=_".contains(drawn[0][0]) => {
            copied_classic(&drawn, &labelled, &lines.options)
        }
        None => return None,
    };
    for line in lines.take(top + drawn.len()) {
        if let Ok(draft) = &mut outcome {
            draft.notes.mention(rules_in(&words(&line.text)));
        }
    }
    Some(outcome.map_err(Into::into))
}

fn is_edge(sign: char) -> bool {
    is_box_drawing(sign) || "-_=#+.:'`|".contains(sign)
}

/// The column of a drawing's left wall, and how far its right wall is from that, given its top.
fn top_edge(text: &str) -> Option<(usize, usize)> {
    let left = text.chars().position(|sign| sign != ' ')?;
    // A side panel stands two spaces off. A second board that stood there would be lost.
    let (top, panel) = text.trim().split_once("  ").unwrap_or((text.trim(), ""));
    let strokes = top.replace(|sign: char| sign.is_alphanumeric() || sign == '#', "");
    if !top.starts_with(is_edge) || !row::is_rule(&strokes) || panel.trim_start().starts_with(top) {
        return None;
    }
    // With no corners, the side walls stand just outside it.
    let has_corners = left == 0 || !top.starts_with(['-', '_']) || !top.contains(' ');
    let length = top.chars().count();
    Some(if has_corners { (left, length - 1) } else { (left - 1, length + 1) })
}

/// A frame whose rows have labels. Where a cell is several lines high, the others hold only marks.
fn copied_classic(
    drawn: &[Vec<char>],
    labelled: &[usize],
    options: &ReadOptions,
) -> Result<Draft, Cause> {
    let mut readings = Vec::new();
    let mut rules_after = Vec::new();
    for (index, signs) in drawn.iter().enumerate().skip(1) {
        let text = String::from_iter(signs);
        let has_pointer = text.matches('*').count() == 1;
        let text = text
            .replace('#', "|")
            .replace(|sign| POINTERS.contains(&sign) && (has_pointer || sign != '*'), " ");
        if labelled.contains(&index) {
            readings.push(row::readings(&text));
        } else if row::is_rule(&text) {
            rules_after
                .extend(Some(readings.len()).filter(|count| (1..labelled.len()).contains(count)));
        } else if text.contains(char::is_alphanumeric) {
            return Err(Cause::Marked);
        }
    }
    let shape = Shape::with_side(labelled.len());
    let rows: Option<Vec<&GridRow>> =
        readings.iter().map(|rows| rows.iter().find(|row| Some(row.shape) == shape)).collect();
    let rows = rows.ok_or(Cause::Marked)?;
    let mut draft = rows::read(&rows, &rules_after, options).map_err(|(_, cause)| cause)?;
    draft.notes.doubt(Cause::Copied);
    Ok(draft)
}

impl DrawnWall {
    /// The wall that these signs draw, between two corners or between two cells.
    fn of(signs: &[char]) -> Option<Self> {
        match *signs {
            // A label hides its wall. The wall of a box is the one that must not be missed.
            [] => Some(Self::Heavy),
            ['=' | '━', ' ', ..] => Some(Self::Dotted),
            [first, ..] if signs.iter().any(|&sign| sign != first) => None,
            [' ', ..] => Some(Self::Open),
            ['=' | '#' | '━' | '┃' | '═' | '║', ..] => Some(Self::Heavy),
            ['.' | ':' | '┆' | '┇', ..] => Some(Self::Dotted),
            ['-' | '_' | '─' | '|' | '│', ..] => Some(Self::Light),
            _ => None,
        }
    }
}

impl<'a> Walls<'a> {
    fn find(lines: &'a [Vec<char>], shape: Shape) -> Option<Self> {
        let (across, down, side) = (lines.first()?.len() - 1, lines.len() - 1, shape.side());
        let mut found =
            Self { lines, shape, width: across / side, height: down / side, walls: Vec::new() };
        if across % side != 0
            || down % side != 0
            || found.width < PLAIN_WIDTH - 1
            || found.height < 2
        {
            return None;
        }
        for (one, other) in cages::neighbours(shape) {
            let cell = shape.cell_at(other);
            let signs =
                if other == one + 1 { &found.middle(cell)[..1] } else { found.above(cell).1 };
            found.walls.push(DrawnWall::of(signs)?);
        }
        Some(found)
    }

    /// What lies between the corners above a cell: a cage's label, if any, and the rest.
    fn above(&self, cell: Cell) -> (String, &'a [char]) {
        let span =
            &self.lines[cell.row * self.height][cell.column * self.width + 1..][..self.width - 1];
        let (label, rest) =
            span.split_at(span.iter().take_while(|sign| sign.is_alphanumeric()).count());
        (String::from_iter(label), rest)
    }

    /// The line through the middle of a cell, from its left wall on.
    fn middle(&self, cell: Cell) -> &'a [char] {
        &self.lines[cell.row * self.height + self.height / 2][cell.column * self.width..]
            [..self.width]
    }

    fn has_sums(&self) -> bool {
        self.shape.cells().any(|cell| !self.above(cell).0.is_empty())
    }

    /// A label for each cell, shared by all that are joined through these kinds of wall.
    fn groups(&self, kinds: &[DrawnWall]) -> Vec<usize> {
        let pairs = cages::neighbours(self.shape).into_iter().zip(&self.walls);
        let joins: Vec<(usize, usize)> =
            pairs.filter(|(_, wall)| kinds.contains(wall)).map(|(pair, _)| pair).collect();
        regions::numbered(cages::connect(self.shape, &joins))
    }

    /// The heavy walls part the regions if there are any, and else all do.
    fn regions(&self) -> Vec<usize> {
        self.groups(if self.has_heavy_walls() {
            &[DrawnWall::Open, DrawnWall::Light]
        } else {
            &[DrawnWall::Open]
        })
    }

    /// Only the upright ones tell, since some draw every wall across with `=`.
    fn has_heavy_walls(&self) -> bool {
        self.walls[..self.walls.len() / 2].contains(&DrawnWall::Heavy)
    }

    /// Whether this is more than a frame around the usual boxes, or around every cell.
    fn is_irregular(&self) -> bool {
        let (shape, upright) = (self.shape, &self.walls[..self.walls.len() / 2]);
        let (rows, columns) = (shape.box_rows(), shape.box_columns());
        self.has_sums()
            || upright.chunks(shape.side() - 1).any(|row| !upright.starts_with(row))
            || rows != columns && self.regions() == regions::box_labels(shape, columns, rows)
    }

    fn puzzle(&self, options: &ReadOptions) -> Result<Draft, Cause> {
        let texts: Vec<String> =
            self.shape.cells().map(|cell| String::from_iter(&self.middle(cell)[1..])).collect();
        // Where values are in brackets, any other digits are pencil marks.
        let has_marks = texts.iter().filter(|text| text.contains('[')).count() > 1;
        let values =
            texts.iter().map(|text| if has_marks && !text.contains('[') { "" } else { text });
        let tokens: Option<Vec<Token>> =
            values.map(|text| Token::of_word(&text.replace(POINTERS, ""))).collect();
        let mut draft = Draft::from(cells::position(&tokens.ok_or(Cause::Marked)?, options)?);
        let cages = self.cages();
        if self.has_sums()
            && cages.iter().map(|cage| cage.cells().len()).sum::<usize>() < texts.len()
        {
            draft.notes.doubt(Cause::ForeignRule("a drawn cage with no sum".into()));
        } else if self.width > PLAIN_WIDTH {
            draft.notes.doubt(Cause::Copied);
        }
        // A killer that is drawn with one kind of wall has the usual boxes.
        let regions = (self.has_heavy_walls() || cages.is_empty()).then(|| self.regions());
        draft.add(Constraints { regions, cages, ..Constraints::default() })?;
        Ok(draft)
    }

    /// The cages that have a label. One in several pieces has a letter after its sum in each.
    fn cages(&self) -> Vec<Cage> {
        let groups = self.groups(&[DrawnWall::Open, DrawnWall::Dotted]);
        let mut cages: BTreeMap<(String, Option<usize>), Vec<Cell>> = BTreeMap::new();
        for (head, &group) in self.shape.cells().zip(&groups) {
            let label = self.above(head).0;
            if !label.is_empty() {
                let piece =
                    self.shape.cells().filter(|&cell| groups[self.shape.index_of(cell)] == group);
                let only_piece = (!label.ends_with(char::is_alphabetic)).then_some(group);
                cages.entry((label, only_piece)).or_default().extend(piece);
            }
        }
        let sum = |label: &str| label.trim_end_matches(char::is_alphabetic).parse().ok();
        cages.into_iter().map(|((label, _), cells)| Cage::new(sum(&label), cells)).collect()
    }
}
