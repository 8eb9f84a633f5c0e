//! Turns the text after an option into its value.
//!
//! An error says only what to type instead, because clap puts the option and the wrong text first.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

use crate::formats::pdf::{Paper, PerPage, can_show};
use crate::formats::{Format, printable};
use crate::guess::{Length, SYMBOL_COUNTS, Scoring};
use crate::sudoku::{Lesson, Level, ParseLevelError, Shape, Variant};

/// The length of a secret.
pub(super) fn length(text: &str) -> Result<Length, &'static str> {
    text.parse().ok().and_then(Length::new).ok_or("choose 3, 4 or 5")
}

/// How many different digits a game has.
pub(super) fn symbols(text: &str) -> Result<u8, &'static str> {
    text.parse().ok().filter(|count| SYMBOL_COUNTS.contains(count)).ok_or("choose 6 to 10")
}

pub(super) fn scoring() -> impl TypedValueParser<Value = Scoring> {
    PossibleValuesParser::new(Scoring::ALL.map(Scoring::id)).try_map(|id| id.parse::<Scoring>())
}

pub(super) fn positive(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number, 1 or more")
}

/// The side of any board that can be read and solved.
pub(super) fn any_size(text: &str) -> Result<Shape, &'static str> {
    let shape = text.parse().ok().and_then(Shape::with_side);
    shape.ok_or("choose 4, 6, 9, 12, 16 or 25 (or 36, 49 or 64 for a puzzle that is read)")
}

/// The side of a board that can also be generated.
pub(super) fn playable_size(text: &str) -> Result<Shape, &'static str> {
    match any_size(text) {
        Ok(shape) if Shape::PLAYABLE.contains(&shape) => Ok(shape),
        _ => Err("choose 4, 6, 9, 12, 16 or 25"),
    }
}

pub(super) fn variant() -> impl TypedValueParser<Value = Variant> {
    let names =
        Variant::generated().map(|variant| PossibleValue::new(variant.name()).help(variant.rule()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Variant>())
}

/// One level, or a range such as `easy-hard`, in either order.
pub(super) fn levels(text: &str) -> Result<RangeInclusive<Level>, ParseLevelError> {
    let (one, other) = text.split_once('-').unwrap_or((text, text));
    let (one, other): (Level, Level) = (one.parse()?, other.parse()?);
    Ok(one.min(other)..=one.max(other))
}

/// The title of a book.
pub(super) fn title(text: &str) -> Result<String, &'static str> {
    let title = printable(text).trim().to_owned();
    if title.is_empty() {
        return Err("give some words");
    }
    if !can_show(&title) {
        return Err("the book's font has only Western European letters");
    }
    Ok(title)
}

pub(super) fn per_page(text: &str) -> Result<PerPage, &'static str> {
    text.parse().ok().and_then(PerPage::new).ok_or("choose 1, 2, 4 or 6")
}

/// A parser that knows its choices, so that the help and the completions can list them.
pub(super) fn paper() -> impl TypedValueParser<Value = Paper> {
    PossibleValuesParser::new(["a4", "letter"])
        .map(|name| if name.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter })
}

/// A parser whose choices are the formats that can be written, each with its description.
pub(super) fn format() -> impl TypedValueParser<Value = &'static Format> {
    let names = Format::ALL.iter().map(|format| PossibleValue::new(format.name).help(format.about));
    PossibleValuesParser::new(names).try_map(|name| Format::named(&name).ok_or("no such format"))
}

/// Reads a technique's id. It tells the completions all the ids, but an error only the nearest.
#[derive(Clone)]
pub(super) struct LessonParser;

impl TypedValueParser for LessonParser {
    type Value = Lesson;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> Result<Lesson, clap::Error> {
        (|text: &str| text.parse::<Lesson>()).parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Lesson::all().map(|lesson| PossibleValue::new(lesson.id()))))
    }
}
