//! The order in which people learn: eleven chapters, each with a goal.

use std::fmt;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::primers::{self, Primer};
use super::{DrillOrder, Lesson, Reading};

/// How many mixed drills end a chapter.
const MIXED_DRILLS: usize = 5;

struct Outline {
    /// How saved files name it.
    id: &'static str,
    title: &'static str,
    goal: &'static str,
    primer: Option<&'static Primer>,
    /// The name of each main lesson, followed by those of its variations.
    families: &'static [&'static [&'static str]],
    /// The technique that its closing puzzle needs.
    puzzle: &'static str,
}

const OUTLINES: [Outline; 11] = [
    Outline {
        id: "scanning",
        title: "Scanning",
        goal: "Solve easy and most medium puzzles by looking, with no marks.",
        primer: Some(&primers::BOARD),
        families: &[
            &["last empty cell of a house"],
            &["hidden single in a box"],
            &["hidden single in a row or column"],
            &["naked single"],
        ],
        puzzle: "hidden single in a row or column",
    },
    Outline {
        id: "marks",
        title: "Pencil marks",
        goal: "Keep marks, and remove some where a box and a line cross.",
        primer: Some(&primers::MARKS),
        families: &[&["pointing", "direct pointing"], &["claiming"]],
        puzzle: "pointing",
    },
    Outline {
        id: "sets",
        title: "Pairs and triples",
        goal: "Find cells that share a few values, which solves most hard puzzles.",
        primer: None,
        families: &[
            &["naked pair"],
            &["hidden pair", "direct hidden pair"],
            &["naked triple", "naked quad"],
            &["hidden triple", "direct hidden triple", "hidden quad"],
        ],
        puzzle: "naked pair",
    },
    Outline {
        id: "cages",
        title: "Killers and jigsaws",
        goal: "Reason from sums and from regions. No later chapter needs this one.",
        primer: None,
        families: &[
            &["last cell of a cage"],
            &["cage combinations", "blocked combination"],
            &["innie or outie", "innie-outie difference"],
            &["cage pointing"],
            &["hidden cage"],
            &["law of leftovers"],
        ],
        puzzle: "innie or outie",
    },
    Outline {
        id: "lines",
        title: "Lines and dots",
        goal: "Solve thermometers, arrows, dots and their kin. No later chapter needs this one.",
        primer: None,
        families: &[
            &["constraint single"],
            &["thermometer"],
            &["arrow", "blocked filling"],
            &["kropki dots", "either place"],
            &["X and V"],
            &["whisper line"],
            &["renban line", "constraint pointing"],
            &["shared peer"],
        ],
        puzzle: "thermometer",
    },
    Outline {
        id: "fish",
        title: "Fish",
        goal: "Follow one value across several rows and columns at once.",
        primer: None,
        families: &[
            &["X-wing"],
            &["swordfish", "jellyfish"],
            &[
                "finned X-wing",
                "sashimi X-wing",
                "finned swordfish",
                "sashimi swordfish",
                "finned jellyfish",
            ],
        ],
        puzzle: "X-wing",
    },
    Outline {
        id: "links",
        title: "Strong links",
        goal: "Join two \"either, or\" facts about one value, to open expert puzzles.",
        primer: Some(&primers::LINKS),
        families: &[
            &["skyscraper"],
            &["two-string kite"],
            &["turbot fish", "empty rectangle"],
            &["simple colouring"],
        ],
        puzzle: "skyscraper",
    },
    Outline {
        id: "wings",
        title: "Wings",
        goal: "Use the cells that have two or three candidates left.",
        primer: None,
        families: &[&["XY-wing"], &["XYZ-wing", "WXYZ-wing"], &["W-wing", "remote pair"]],
        puzzle: "XY-wing",
    },
    Outline {
        id: "uniqueness",
        title: "Uniqueness",
        goal: "Rule out what would give a puzzle a second solution.",
        primer: None,
        families: &[
            &[
                "unique rectangle",
                "unique rectangle type 2",
                "unique rectangle type 3",
                "unique rectangle type 4",
                "unique rectangle type 5",
                "unique rectangle type 6",
                "hidden rectangle",
                "unique loop",
            ],
            &["bivalue universal grave"],
        ],
        puzzle: "unique rectangle",
    },
    Outline {
        id: "chains",
        title: "Chains",
        goal: "Follow links across the board, which solves most master puzzles.",
        primer: Some(&primers::CHAINS),
        families: &[
            &["X-chain"],
            &["XY-chain"],
            &["alternating inference chain", "grouped chain"],
            &["continuous loop", "grouped loop"],
            &["ALS-XZ", "ALS chain"],
        ],
        puzzle: "alternating inference chain",
    },
    Outline {
        id: "forcing",
        title: "Forcing chains",
        goal: "Try each case, or a supposition, where no pattern helps.",
        primer: None,
        families: &[
            &["cell forcing chain", "region forcing chain"],
            &["Nishio"],
            &["dynamic forcing chain"],
        ],
        puzzle: "cell forcing chain",
    },
];

/// The name of every lesson, in the order of the course.
pub(super) fn lesson_names() -> impl Iterator<Item = &'static str> {
    OUTLINES.iter().flat_map(|outline| outline.families).flat_map(|family| *family).copied()
}

/// It displays as its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Chapter(usize);

/// One thing to do in a chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unit {
    /// Pages on an idea that the chapter's techniques share.
    Primer(Chapter),
    Lesson(Lesson),
    /// Drills that do not name their technique.
    Mixed(Chapter),
    Puzzle(Chapter),
}

impl Chapter {
    /// How many of the mixed drills must be right at once.
    pub(crate) const PASS_MARK: usize = MIXED_DRILLS - 1;

    pub(crate) fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..OUTLINES.len()).map(Self)
    }

    /// Its place in the course, from 0.
    pub(crate) fn index(self) -> usize {
        self.0
    }

    pub(crate) fn goal(self) -> &'static str {
        self.outline().goal
    }

    /// Each main lesson, followed by its variations.
    pub(crate) fn families(self) -> impl Iterator<Item = Vec<Lesson>> {
        let lessons =
            |names: &&[&str]| names.iter().filter_map(|name| Lesson::named(name)).collect();
        self.outline().families.iter().map(lessons)
    }

    /// What a learner takes, in order. The variations are not among them.
    pub(crate) fn units(self) -> Vec<Unit> {
        let mut units = Vec::from_iter(self.outline().primer.map(|_| Unit::Primer(self)));
        units.extend(self.families().map(|family| Unit::Lesson(family[0])));
        units.extend([Unit::Mixed(self), Unit::Puzzle(self)]);
        units
    }

    /// The title of its closing puzzle, by which that is known when it is solved.
    pub(crate) fn puzzle_title(self) -> String {
        format!("Chapter {}: {self}", self.0 + 1)
    }

    pub(crate) fn primer(self) -> Option<Reading> {
        self.outline().primer?.reading()
    }

    /// A few drills on its main lessons, in an order that gives nothing away.
    pub(crate) fn mixed_drills(self, seed: u64) -> Vec<DrillOrder> {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let mut lessons = Vec::from_iter(self.families().map(|family| family[0]));
        lessons.shuffle(&mut rng);
        lessons = lessons.into_iter().cycle().take(MIXED_DRILLS).collect();
        lessons.shuffle(&mut rng);
        let unnamed = |lesson: Lesson| DrillOrder { is_unnamed: true, ..DrillOrder::new(lesson) };
        lessons.into_iter().map(unnamed).collect()
    }

    fn outline(self) -> &'static Outline {
        &OUTLINES[self.0]
    }
}

impl fmt::Display for Chapter {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.outline().title)
    }
}

impl Unit {
    /// The whole course, without the variations.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Chapter::all().flat_map(Chapter::units)
    }

    pub(crate) fn main_lessons() -> impl Iterator<Item = Lesson> {
        Chapter::all().flat_map(Chapter::families).map(|family| family[0])
    }

    pub(crate) fn chapter(self) -> Chapter {
        match self {
            Self::Primer(chapter) | Self::Mixed(chapter) | Self::Puzzle(chapter) => chapter,
            Self::Lesson(lesson) => {
                let has_it =
                    |chapter: &Chapter| chapter.families().flatten().any(|each| each == lesson);
                Chapter::all().find(has_it).unwrap_or(Chapter(0))
            }
        }
    }

    /// Its technique, or else the one that its chapter's puzzle needs.
    pub(crate) fn lesson(self) -> Lesson {
        match self {
            Self::Lesson(lesson) => lesson,
            _ => Lesson::named(self.chapter().outline().puzzle).unwrap_or_default(),
        }
    }

    /// What follows it. After a variation, that is the next one of the same main lesson.
    pub(crate) fn next(self) -> Option<Self> {
        let mut main = self;
        if let Self::Lesson(lesson) = self {
            let family = self.chapter().families().find(|family| family.contains(&lesson))?;
            main = Self::Lesson(family[0]);
            if main != self && family.last() != Some(&lesson) {
                return lesson.next().map(Self::Lesson);
            }
        }
        Self::all().skip_while(|&unit| unit != main).nth(1)
    }

    /// How saved files name it.
    pub(crate) fn id(self) -> String {
        let chapter = self.chapter().outline().id;
        match self {
            Self::Primer(_) => format!("{chapter}-primer"),
            Self::Lesson(lesson) => lesson.id(),
            Self::Mixed(_) => format!("{chapter}-drills"),
            Self::Puzzle(_) => format!("{chapter}-puzzle"),
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Primer(chapter) => {
                out.pad(chapter.outline().primer.map_or("", |primer| primer.title))
            }
            Self::Lesson(lesson) => lesson.fmt(out),
            Self::Mixed(_) => out.pad("mixed drills"),
            Self::Puzzle(_) => out.pad("a puzzle"),
        }
    }
}
