//! A puzzle as a record spells it, with all that the solver has yet to check.

use super::token::DELIMITERS;
use super::vocabulary::{self, are_understood, label_note, label_rules, rules_in, words};
use crate::formats::error::{Cause, ReadError, excerpt};
use crate::sudoku::{Board, Constraints, Position, Shape, Variant, Variants};

/// One doubt is reported. A few are kept, because some prove to be settled.
const MOST_DOUBTS: usize = 8;

/// A name no longer than this is no rule's, as a link's `d=3` or a rated list's `ED=4.5` is not.
pub(super) const SHORT_NAME: usize = 2;

/// A draft, or the reason why there is none in its place.
pub(super) type Record = Result<Draft, ReadError>;

#[derive(Clone)]
pub(super) struct Draft {
    /// Where the record starts.
    pub(super) line: usize,
    pub(super) position: Position,
    /// The solution that the file gives.
    pub(super) solution: Option<Board>,
    /// Whether its format spells out every rule, so that even a classic is not bare cells.
    pub(super) has_all_rules: bool,
    pub(super) notes: Annotations,
}

impl From<Position> for Draft {
    fn from(position: Position) -> Self {
        Self {
            line: 0,
            position,
            solution: None,
            has_all_rules: false,
            notes: Annotations::default(),
        }
    }
}

impl From<Board> for Draft {
    fn from(clues: Board) -> Self {
        Position::new(clues).into()
    }
}

impl Draft {
    /// For a format that spells out every rule.
    pub(super) fn with_rules(mut self, rules: Constraints) -> Result<Self, Cause> {
        self.add(rules)?;
        Ok(Self { has_all_rules: true, ..self })
    }

    /// A 9×9 with no clues.
    pub(super) fn blank() -> Self {
        Board::empty(Shape::CLASSIC).into()
    }

    pub(super) fn at(self, line: usize) -> Self {
        Self { line, ..self }
    }

    pub(super) fn clues(&self) -> &Board {
        self.position.clues()
    }

    pub(super) fn is_full(&self) -> bool {
        self.clues().values().iter().all(Option::is_some)
    }

    pub(super) fn has(&self, rule: Variant) -> bool {
        self.position.rules().variants().contains(rule)
    }

    /// Adds rules, and keeps the entries and the marks.
    pub(super) fn add(&mut self, more: Constraints) -> Result<(), Cause> {
        let own = self.position.rules().constraints().clone();
        let constraints = Constraints {
            is_diagonal: own.is_diagonal || more.is_diagonal,
            is_windoku: own.is_windoku || more.is_windoku,
            regions: more.regions.or(own.regions),
            cages: [own.cages, more.cages].concat(),
            others: [own.others, more.others].concat(),
        };
        let mut changed = Position::new(self.clues().with_constraints(constraints)?);
        for (cell, digit) in self.position.entries() {
            changed.set_entry(cell, Some(digit));
        }
        for cell in self.position.shape().cells() {
            changed.set_marks(cell, self.position.marks(cell));
        }
        self.position = changed;
        Ok(())
    }

    /// Adds regions, given by a label for each cell.
    pub(super) fn add_regions(&mut self, labels: Vec<usize>) -> Result<(), Cause> {
        self.add(Constraints { regions: Some(labels), ..Constraints::default() })
    }
}

/// What the words around a puzzle say of it.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Annotations {
    pub(super) title: String,
    pub(super) author: String,
    /// Rules that the record says it has, as `"variant": "diagonal"` does.
    pub(super) stated: Variants,
    /// Rules that it only mentions. They hold if the clues need them.
    pub(super) mentioned: Variants,
    /// Why to refuse the puzzle, should it have no single solution.
    pub(super) doubts: Vec<Cause>,
}

impl Annotations {
    pub(super) fn state(&mut self, rules: impl IntoIterator<Item = Variant>) {
        self.stated = self.stated.iter().chain(rules).collect();
    }

    pub(super) fn mention(&mut self, rules: Variants) {
        self.mentioned = self.mentioned.iter().chain(rules.iter()).collect();
    }

    pub(super) fn doubt(&mut self, cause: Cause) {
        if self.doubts.len() < MOST_DOUBTS && !self.doubts.contains(&cause) {
            self.doubts.push(cause);
        }
    }

    /// Adds other notes. The title and the author stay, if there are any.
    pub(super) fn merge(&mut self, other: &Self) {
        if self.title.is_empty() {
            self.title.clone_from(&other.title);
        }
        if self.author.is_empty() {
            self.author.clone_from(&other.author);
        }
        self.state(other.stated.iter());
        self.mention(other.mentioned);
        for doubt in &other.doubts {
            self.doubt(doubt.clone());
        }
    }

    /// Takes a heading or a remark, such as `Sudoku X 12` or `Source: the paper`.
    pub(super) fn heed_words(&mut self, text: &str) {
        let is_label_end = |sign: char| matches!(sign, ':' | '=') || DELIMITERS.contains(&sign);
        let (label, value) = text.split_once(is_label_end).unwrap_or_default();
        let (all, label) = (words(text), words(label));
        if label_rules(&label) && are_understood(&all) {
            return self.state(rules_in(&words(value)).iter());
        }
        self.mention(rules_in(&all));
        if label_note(&label) && !label_rules(&label) {
            return;
        }
        if !are_understood(&all) {
            self.doubt(Cause::NotUnderstood(excerpt(text)));
        }
        for rule in rules_in(&all).iter() {
            self.doubt(Cause::OnlyNamed(rule));
        }
    }

    /// A comment may say anything, so it raises a doubt only where it names a kind of sudoku.
    pub(super) fn heed_comment(&mut self, text: &str) {
        let words = words(text);
        if vocabulary::name_a_kind(&words) {
            self.heed_words(text);
        }
        self.mention(rules_in(&words));
    }

    /// Takes a JSON member, a column of a table or a section, by its name and its value.
    pub(super) fn heed_field(&mut self, name: &str, value: &str) {
        if vocabulary::is_denial(value) {
            return;
        }
        let label = words(name);
        if let Some(rule) = vocabulary::rule(name) {
            self.state([rule]);
        } else if label_rules(&label) && !are_understood(&words(value)) {
            self.mention(rules_in(&words(value)));
            self.doubt(Cause::NotUnderstood(excerpt(value.trim_matches(['"', '[', ']']))));
        } else if label_rules(&label) {
            self.state(rules_in(&words(value)).iter());
        } else if !label_note(&label) && name.len() > SHORT_NAME {
            self.heed_words(name);
        }
    }
}
