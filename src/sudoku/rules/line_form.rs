//! A puzzle's added rules in line form, where they follow its cells:
//!
//! ```text
//!  diagonal windoku regions=111222233114… cages=18:r1c1+r1c2+r2c1,10:r1c3+r2c3,…
//!  anti-knight thermo=r1c1+r1c2+r2c3,… quadruple=1+5:r1c1+r1c2+r2c1+r2c2,…
//! ```

use std::fmt;

use super::constraints::named;
use super::{Cage, Constraint, ConstraintKind, Constraints, RulesError};
use crate::sudoku::{Cell, Digit};

impl Constraints {
    /// Reads line form, with the rules in any order and any labels for the regions.
    pub(crate) fn parse(text: &str) -> Result<Self, RulesError> {
        let mut read = Self::default();
        for word in text.split_whitespace() {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            match (name.to_ascii_lowercase().as_str(), value) {
                ("diagonal", "") => read.is_diagonal = true,
                ("windoku", "") => read.is_windoku = true,
                ("regions", _) if read.regions.is_some() => {
                    return Err(RulesError::Repeated("regions"));
                }
                ("regions", labels) => {
                    read.regions = Some(labels.chars().map(|label| label as usize).collect());
                }
                ("cages", cages) => {
                    for cage in cages.trim_end_matches(',').split(',') {
                        read.cages.push(
                            parse_cage(cage).ok_or_else(|| RulesError::Spelling(start_of(cage)))?,
                        );
                    }
                }
                _ => read.others.extend(parse_others(name, value)?),
            }
        }
        Ok(read)
    }
}

/// Line form, with a space before each rule.
impl fmt::Display for Constraints {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_diagonal {
            out.write_str(" diagonal")?;
        }
        if self.is_windoku {
            out.write_str(" windoku")?;
        }
        if let Some(labels) = &self.regions {
            let symbols: String =
                labels.iter().map(|&label| Digit::from_index(label).to_string()).collect();
            write!(out, " regions={symbols}")?;
        }
        for (cage, index) in self.cages.iter().zip(0..) {
            let start = if index == 0 { " cages=" } else { "," };
            let sum = cage.sum().map(|sum| sum.to_string()).unwrap_or_default();
            write!(out, "{start}{sum}:{}", spell_cells(cage.cells()))?;
        }
        for alike in self.others.chunk_by(|one, next| one.kind() == next.kind()) {
            write!(out, " {}", alike[0].definition().name)?;
            if !alike[0].cells().is_empty() {
                write!(out, "={}", Vec::from_iter(alike.iter().map(spell_other)).join(","))?;
            }
        }
        Ok(())
    }
}

/// As much of some bad text as a message has room for.
fn start_of(text: &str) -> String {
    text.chars().take(40).collect()
}

fn parse_cage(text: &str) -> Option<Cage> {
    let (sum, cells) = text.split_once(':')?;
    let sum = if sum.is_empty() { None } else { Some(sum.parse().ok()?) };
    Some(Cage::new(sum, parse_cells(cells)?))
}

/// Reads `anti-knight`, or `thermo` with its lists of cells.
fn parse_others(name: &str, lists: &str) -> Result<Vec<Constraint>, RulesError> {
    let kind = ConstraintKind::named(name).ok_or_else(|| RulesError::Unknown(start_of(name)))?;
    if lists.is_empty() && !kind.definition().has_cells() {
        return Ok(vec![Constraint::new(kind, Vec::new())]);
    }
    let mut constraints = Vec::new();
    for list in lists.trim_end_matches(',').split(',') {
        constraints.push(parse_other(kind, list).ok_or_else(|| RulesError::Cells(start_of(list)))?);
    }
    Ok(constraints)
}

/// Reads `r1c1+r1c2`, or with numbers `1+5:r1c1+r1c2`.
fn parse_other(kind: ConstraintKind, text: &str) -> Option<Constraint> {
    let (numbers, cells) = text.split_once(':').unwrap_or(("", text));
    let numbers = numbers.split_terminator('+').map(|number| number.parse().ok());
    Some(Constraint::new(kind, parse_cells(cells)?).with_numbers(numbers.collect::<Option<_>>()?))
}

fn spell_other(constraint: &Constraint) -> String {
    let numbers = Vec::from_iter(constraint.numbers().iter().map(usize::to_string)).join("+");
    let colon = if numbers.is_empty() { "" } else { ":" };
    format!("{numbers}{colon}{}", spell_cells(constraint.cells()))
}

fn spell_cells(cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().copied().map(named)).join("+")
}

fn parse_cells(text: &str) -> Option<Vec<Cell>> {
    text.split('+').map(parse_cell).collect()
}

/// Reads `r1c2`.
fn parse_cell(name: &str) -> Option<Cell> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |number: &str| usize::from(number.parse::<u8>().ok()?).checked_sub(1);
    Some(Cell::new(index(row)?, index(column)?))
}
