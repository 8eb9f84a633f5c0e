//! A day of the calendar, with no time and no zone.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use jiff::{Span, ToSpan};

/// A date. It displays as `2026-12-25`, and is read only in that form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub(crate) Date);

impl Day {
    pub(crate) const IN_WEEK: usize = 7;

    /// The local date. This reads the clock, so the app is told it instead of asking.
    pub(crate) fn today() -> Self {
        Self(jiff::ZonedDateTime::now().date())
    }

    /// From 0 for Monday to 6 for Sunday.
    pub(crate) fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset().unsigned_abs().into()
    }

    /// The day of the month, from 1.
    pub(crate) fn number(self) -> usize {
        self.0.day().unsigned_abs().into()
    }

    /// The day that is `days` later, or earlier if negative, if there is one.
    pub(crate) fn plus_days(self, days: i16) -> Option<Self> {
        self.plus(days.days())
    }

    pub(crate) fn plus_months(self, months: i16) -> Option<Self> {
        self.plus(months.months())
    }

    /// A year before 0 could not be written in four digits.
    fn plus(self, span: Span) -> Option<Self> {
        self.0.checked_add(span).ok().filter(|date| date.year() >= 0).map(Self)
    }

    /// All the days of its month.
    pub(crate) fn month(self) -> impl Iterator<Item = Self> {
        let last = self.0.last_of_month();
        self.0.first_of_month().series(1.day()).take_while(move |&date| date <= last).map(Self)
    }

    /// `December 2026`.
    pub(crate) fn month_name(self) -> String {
        self.0.strftime("%B %Y").to_string()
    }

    /// `Friday 25 December 2026`.
    pub(crate) fn in_full(self) -> String {
        self.0.strftime("%A %-d %B %Y").to_string()
    }

    /// `Fri 2026-12-25`.
    pub(crate) fn with_weekday(self) -> String {
        format!("{} {self}", self.0.strftime("%a"))
    }

    /// `20261225`.
    pub(super) fn as_digits(self) -> u64 {
        let (year, month) = (self.0.year().unsigned_abs(), self.0.month().unsigned_abs());
        u64::from(year) * 10_000 + u64::from(month) * 100 + self.number() as u64
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // The library would take a time of day too, and other spellings.
        let form: String = text.replace(|symbol: char| symbol.is_ascii_digit(), "0");
        if form != "0000-00-00" {
            return Err("give the date as YYYY-MM-DD, such as 2025-01-31");
        }
        text.parse().map(Self).map_err(|_| "the calendar has no such day")
    }
}
