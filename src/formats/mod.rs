//! Puzzle files in and out.
//!
//! [`read()`] takes any text and tells the format from the content. A [`Writer`] writes one of the
//! formats in [`Format::ALL`], each of which reads back as the same puzzles. [`pdf`] lays puzzles
//! out for paper.

#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
pub(crate) mod pdf;

mod alphabet;
mod collection;
mod error;
mod options;
mod puzzle;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use alphabet::Alphabet;
pub(crate) use collection::Collection;
pub(crate) use error::{ReadError, excerpt, printable};
pub(crate) use options::ReadOptions;
pub(crate) use puzzle::Puzzle;
pub(crate) use read::read;
pub(crate) use write::sudokupad::{LARGEST_SIDE as LARGEST_LINKED_SIDE, link};
pub(crate) use write::{
    Format, INVALID, WriteError, Writer, in_short_lines, write_cells, write_grid,
};
