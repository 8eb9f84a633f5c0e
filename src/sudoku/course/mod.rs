//! The course: a lesson on each technique that hints use, with drills and puzzles to practise on.
//!
//! | Module | Job |
//! |---|---|
//! | `chapters`, `primers` | the order of the lessons, and the pages that open a chapter |
//! | `texts` | what each lesson says |
//! | `drill` | a position in which a technique is the step to find, and help in stages |
//! | `judge` | whether a try follows from the technique, and if not, why |
//! | `puzzles` | whole puzzles that need a technique |
//! | `bundled` | the worked examples, and seeds for the techniques that are too rare to wait for |

mod bundled;
mod chapters;
mod drill;
mod judge;
#[cfg(any(test, feature = "assets"))]
pub(super) mod mining;
mod primers;
mod puzzles;
#[cfg(test)]
mod tests;
mod texts;

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

pub(crate) use chapters::{Chapter, Unit};
pub(crate) use drill::{Drill, DrillOrder};
pub(crate) use judge::Try;
pub(crate) use puzzles::PuzzleError;
use texts::Text;

use super::logic::{Method, REPERTOIRE, TechniqueScope};
use super::{Glossary, Level, Notation, Page, Position, Rating, Technique, Variant};
use crate::english::list;

/// How many ids are offered in place of an unknown one.
const NEAREST_IDS: usize = 3;

/// Each technique of the repertoire with its text. Only that of the rules that are not generated has none.
static COURSE: LazyLock<Vec<(&Method, &Text)>> = LazyLock::new(|| {
    let with_text = |name: &str| {
        let method = REPERTOIRE.iter().find(|method| method.technique.name() == name)?;
        Some((method, texts::all().find(|text| text.name == name)?))
    };
    chapters::lesson_names().filter_map(with_text).collect()
});

/// One lesson. It displays as its technique's name, and sorts in the order of the course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Lesson(usize);

impl Lesson {
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..COURSE.len()).map(Self)
    }

    /// The lesson that teaches a technique of a hint or of a grade.
    pub(crate) fn of(technique: Technique) -> Option<Self> {
        Self::named(technique.name())
    }

    /// The lesson with this id, or with this name in any case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        static BY_ID: LazyLock<BTreeMap<String, Lesson>> = LazyLock::new(|| {
            Lesson::all().flat_map(|lesson| lesson.ids().map(move |id| (id, lesson))).collect()
        });
        BY_ID.get(&id_of(name)).copied()
    }

    /// The lowest rating of its steps.
    pub(crate) fn rating(self) -> Rating {
        self.technique().rating()
    }

    fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    /// How commands and saved files name it: `naked-pair`.
    pub(crate) fn id(self) -> String {
        id_of(self.text().name)
    }

    pub(crate) fn level(self) -> Level {
        self.method().level()
    }

    /// The rule that it reasons from, if that is not a classic one.
    pub(crate) fn variant(self) -> Option<Variant> {
        match self.method().scope {
            TechniqueScope::Any => None,
            TechniqueScope::Variant(variant) => Some(variant),
            TechniqueScope::Constraints(variant) => variant,
        }
    }

    /// Whether its steps fill a cell, rather than remove candidates.
    pub(crate) fn fills_a_cell(self) -> bool {
        self.method().fills_a_cell()
    }

    pub(crate) fn text(self) -> &'static Text {
        COURSE[self.0].1
    }

    fn method(self) -> &'static Method {
        COURSE[self.0].0
    }

    fn technique(self) -> Technique {
        self.method().technique
    }

    fn ids(self) -> impl Iterator<Item = String> {
        self.text().also_called.iter().map(|name| id_of(name)).chain([self.id()])
    }
}

/// A lesson as it is read: on one board, what to look for, why it works, and then the example.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) position: Position,
    pub(crate) pages: Vec<Page>,
}

impl Reading {
    /// The pages that come before the example.
    pub(crate) const GENERAL_PAGES: usize = 2;

    /// About what the panel holds beside a board at 80×24, in characters.
    const FULL_PAGE: usize = 300;

    /// Puts the terms on a page of their own in front, if they would overfill the first page.
    pub(crate) fn with_terms_first(mut self) -> Self {
        let Some(first) = self.pages.first() else { return self };
        let meanings = Glossary::default().explain(&first.text).join("\n");
        if first.text.len() + meanings.len() > Self::FULL_PAGE && !meanings.is_empty() {
            self.pages.insert(0, first.saying(&meanings).titled("Words"));
        }
        self
    }
}

impl Lesson {
    /// `None` only if its bundled example is damaged.
    pub(crate) fn reading(self, notation: Notation) -> Option<Reading> {
        let example = Drill::in_puzzle(self, &bundled::example(self)?, notation)?;
        let mut steps = example.answer();
        let lights = steps.first()?.clone();
        for page in &mut steps {
            page.title = "Example".to_owned();
        }
        let mut pages = vec![
            lights.saying(self.text().look_for).titled("Look for"),
            lights.saying(self.text().why).titled("Why it works"),
        ];
        pages.extend(steps);
        Some(Reading { position: example.position, pages })
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.text().name)
    }
}

/// The text names no lesson.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no technique has that id; the nearest are {}, and `deduce learn --list` has them all",
    list(nearest, "and")
)]
pub(crate) struct UnknownLesson {
    nearest: Vec<String>,
}

impl FromStr for Lesson {
    type Err = UnknownLesson;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(lesson) = Self::named(text) {
            return Ok(lesson);
        }
        let wanted = id_of(text);
        let likeness = |lesson: Self| {
            let of_id = |id: String| {
                f64::from(u8::from(id.contains(&wanted)))
                    + strsim::normalized_levenshtein(&id, &wanted)
            };
            lesson.ids().map(of_id).fold(0.0, f64::max)
        };
        let mut lessons: Vec<Self> = Self::all().collect();
        lessons.sort_by(|&one, &other| likeness(other).total_cmp(&likeness(one)));
        Err(UnknownLesson {
            nearest: lessons.into_iter().take(NEAREST_IDS).map(Self::id).collect(),
        })
    }
}

fn id_of(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '_'], "-")
}
