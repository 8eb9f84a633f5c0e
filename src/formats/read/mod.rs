//! One streaming reader that tells the format from the content.
//!
//! | Step | Module | Does |
//! |---|---|---|
//! | 1 | [`source`] | turns bytes into text, and keeps to the limits |
//! | 2 | [`records`] | splits plain text into records; [`json`], [`html`] and [`opensudoku`] split markup |
//! | 3 | [`codes`], [`blocks`] | the tables of formats, with one file for each row |
//! | | [`line_form`], [`grid`] | read any other line or grid |
//! | 4 | [`check`] | has the solver settle whatever is in doubt |
//!
//! Each step asks for input when it needs it, and none asks whether more has arrived. So the result
//! depends on the bytes alone.

mod arrows;
mod below;
mod blocks;
mod cage_lists;
mod cages;
mod cells;
mod check;
mod codes;
mod draft;
mod drawing;
mod exchange;
mod f_puzzles;
mod f_puzzles_rules;
mod gnome;
mod grid;
mod heading;
mod hodoku_grids;
mod hodoku_library;
mod html;
mod json;
mod json_cages;
mod json_search;
mod line;
mod line_form;
mod lines;
mod list;
mod maps;
mod opensudoku;
mod perfect_sudoku;
mod progress;
mod prose;
mod puzz_link;
mod quoted;
mod records;
mod regions;
mod remarks;
mod row;
mod rows;

mod sections;
mod simple_sudoku;
mod solo;
mod solo_save;
mod source;
mod spaces;
mod sudokuwiki;
mod sukaku;
mod sumocue;
mod table;
mod tidy;
mod token;
mod triples;
mod vocabulary;

use std::collections::VecDeque;
use std::io::Read;

use super::error::{Cause, ReadError};
use super::options::ReadOptions;
use super::puzzle::Puzzle;
use draft::Record;
use records::Records;
use source::{Markup, Source};

/// Input that starts with this many unreadable records is not a collection of puzzles.
const MAX_FALSE_STARTS: usize = 100;
const TOO_MANY_FALSE_STARTS: Cause = Cause::Limit("100 unreadable records before any puzzle");

/// The puzzles in `input`, in order. There is always at least one item.
///
/// Reading goes on after an unreadable record, and ends after any other error. A puzzle on one line
/// is given out at once. A grid waits for what follows it, which may be its regions or its entries.
pub(crate) fn read<'a>(
    input: impl Read + 'a,
    options: &ReadOptions,
) -> Box<dyn Iterator<Item = Result<Puzzle, ReadError>> + 'a> {
    Box::new(Reader {
        text: Records::new(Source::new(input), options),
        options: options.clone(),
        syntax: Syntax::Text,
        ready: VecDeque::new(),
        false_starts: Some(0),
    })
}

/// What the reader is in the middle of.
enum Syntax {
    Text,
    Json(json::Values),
    Html(html::WebPage),
    /// An XML file, and whether its root has begun.
    Xml(bool),
    End,
}

struct Reader<'a> {
    text: Records<'a>,
    options: ReadOptions,
    syntax: Syntax,
    ready: VecDeque<Record>,
    /// How many records have been unreadable, until the first that is not.
    false_starts: Option<usize>,
}

impl Iterator for Reader<'_> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !matches!(self.syntax, Syntax::End) {
            if let Err(error) = self.advance() {
                self.stop(error);
            }
        }
        let record = self.ready.pop_front()?;
        // One that is refused for its rules still shows that the input is a collection.
        if matches!(record, Ok(_) | Err(ReadError { cause: Cause::ForeignRule(_), .. })) {
            self.false_starts = None;
            self.text.lines.source.renew_limits();
        } else if let Some(count) = &mut self.false_starts {
            *count += 1;
            if *count == MAX_FALSE_STARTS {
                self.ready.clear();
                self.stop(TOO_MANY_FALSE_STARTS.into());
            }
        }
        Some(record.and_then(|draft| check::check(draft, &self.options)))
    }
}

impl Reader<'_> {
    /// Reads about one record further. An error ends the reading.
    fn advance(&mut self) -> Result<(), ReadError> {
        let (options, out) = (&self.options, &mut self.ready);
        let goes_on = match &mut self.syntax {
            Syntax::Text => self.text.advance(out),
            Syntax::Json(values) => values.advance(&mut self.text.lines.source, options, out)?,
            Syntax::Html(page) => page.advance(&mut self.text.lines.source, options, out)?,
            Syntax::Xml(is_open) => {
                opensudoku::advance(is_open, &mut self.text.lines.source, options, out)?
            }
            Syntax::End => true,
        };
        if goes_on {
            return Ok(());
        }
        if !matches!(self.syntax, Syntax::Text) {
            self.syntax = Syntax::Text;
            return Ok(());
        }
        self.syntax = match self.text.lines.finish()? {
            Some(Markup::JsonArray) => Syntax::Json(json::Values::in_array()),
            Some(Markup::JsonObject) => Syntax::Json(json::Values::Lone),
            Some(Markup::HtmlPage) => Syntax::Html(html::WebPage::whole()),
            Some(Markup::HtmlTable) => Syntax::Html(html::WebPage::default()),
            Some(Markup::Xml) => Syntax::Xml(false),
            None if self.false_starts == Some(0) => {
                return Err(self.text.first_words.take().unwrap_or(Cause::Empty.into()));
            }
            None => Syntax::End,
        };
        Ok(())
    }

    fn stop(&mut self, error: ReadError) {
        self.ready.push_back(Err(error));
        self.syntax = Syntax::End;
    }
}
