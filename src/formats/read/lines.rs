//! The coming lines of plain text, read from the source only as far as they are looked at.
//!
//! Each is first unwrapped: the lines of one CSV row are joined, colours and the like are tidied
//! away, and a bracketed list is opened out into rows.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::{iter, mem};

use super::line::{Context, Line};
use super::list::ListReader;
use super::quoted;
use super::source::{Markup, Source, TextLine};
use super::tidy::tidy;
use super::token::SMALLEST_SIDE;
use crate::formats::error::{Cause, ReadError};
use crate::formats::options::ReadOptions;

/// Why plain text has ended: markup starts, the input is over, or it cannot be read.
pub(super) type TextEnd = Result<Option<Markup>, ReadError>;

pub(super) struct Lines<'a> {
    pub(super) source: Source<'a>,
    pub(super) options: ReadOptions,
    list: ListReader,
    context: Context,
    ahead: VecDeque<Line>,
    end: Option<TextEnd>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(source: Source<'a>, options: &ReadOptions) -> Self {
        let (list, context, ahead) = Default::default();
        Self { source, options: options.clone(), list, context, ahead, end: None }
    }

    /// The line that is `index` lines ahead. This waits for it.
    pub(super) fn get(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index && self.end.is_none() {
            self.fetch();
        }
        self.ahead.get(index)
    }

    /// The index of the first line from `start` on that is not `wanted`, or else `most`.
    pub(super) fn skip_while(
        &mut self,
        start: usize,
        most: usize,
        mut wanted: impl FnMut(&Line) -> bool,
    ) -> usize {
        (start..most).find(|&index| !self.get(index).is_some_and(&mut wanted)).unwrap_or(most)
    }

    /// The next `count` lines, or as many as there are.
    pub(super) fn peek(&mut self, count: usize) -> Vec<&Line> {
        self.skip_while(0, count, |_| true);
        self.ahead.iter().take(count).collect()
    }

    pub(super) fn next(&mut self) -> Option<Line> {
        self.get(0)?;
        self.ahead.pop_front()
    }

    pub(super) fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        if wanted(self.get(0)?) { self.next() } else { None }
    }

    pub(super) fn take(&mut self, count: usize) -> Vec<Line> {
        iter::from_fn(|| self.next()).take(count).collect()
    }

    pub(super) fn put_back(&mut self, lines: Vec<Line>) {
        for line in lines.into_iter().rev() {
            self.ahead.push_front(line);
        }
    }

    /// Why there are no more lines. After any markup, they may go on.
    pub(super) fn finish(&mut self) -> TextEnd {
        self.context = Context::default();
        self.end.take().unwrap_or(Ok(None))
    }

    fn fetch(&mut self) {
        match self.text_line() {
            Some(line) if quoted::opens_field(&line.text) => {
                for line in quoted::rest_of_row(line, iter::from_fn(|| self.text_line())) {
                    self.unwrap(line);
                }
            }
            Some(line) => self.unwrap(line),
            None => {}
        }
        if matches!(self.end, Some(Ok(_)))
            && let Some(number) = mem::take(&mut self.list).open_line()
        {
            let puzzles = vec![Err(Cause::Malformed("the list is never closed"))];
            self.ahead.push_back(Line { number, puzzles, ..Line::default() });
        }
    }

    fn text_line(&mut self) -> Option<TextLine> {
        self.end = Some(match self.source.markup() {
            Ok(None) => match self.source.line() {
                Ok(Some(line)) => return Some(line),
                outcome => outcome.map(|_| None),
            },
            markup => markup,
        });
        None
    }

    fn unwrap(&mut self, TextLine { number, text }: TextLine) {
        let text = match tidy(&text) {
            Cow::Borrowed(same) if same.len() == text.len() => text,
            tidied => tidied.into_owned(),
        };
        // A list with a name before it is part of a program, whose next line may have its regions.
        let is_bare = self.list.open_line().is_none() && text.starts_with('[');
        match self.list.push(number, &text) {
            Ok(None) => self.push(number, text),
            Ok(Some(rows)) => {
                let is_whole_grid =
                    is_bare && self.list.open_line().is_none() && rows.len() > SMALLEST_SIDE;
                for row in rows {
                    self.push(number, row);
                }
                // Nothing looks past a puzzle's line, so an empty one has the grid answered at once.
                if is_whole_grid {
                    self.ahead.push_back(Line { number, ..Line::default() });
                }
            }
            Err(error) => self.end = Some(Err(error)),
        }
    }

    fn push(&mut self, number: usize, text: String) {
        self.ahead.push_back(Line::read(number, text, &mut self.context, &self.options));
    }
}
