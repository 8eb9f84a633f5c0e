//! The rules that a puzzle can have besides the classic ones, by name.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{ConstraintKind, Shape};
use crate::bit_set::BitSet;
use crate::english::list;

/// A rule that is added to the classic ones. A puzzle may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The values of a cage differ, and add up to its sum.
    Killer,
    /// Irregular regions take the place of the boxes.
    Jigsaw,
    /// Each long diagonal has every value once.
    Diagonal,
    /// Four more boxes, the windows, each have every value once. They start at r2c2, r2c6, r6c2 and r6c6.
    Windoku,
    /// Any other rule, such as `anti-knight` or `thermo`. Get one by parsing its name.
    Constraint(ConstraintKind),
}

impl Variant {
    /// Those that are no constraint.
    pub(crate) const BUILT_IN: [Self; 4] =
        [Self::Killer, Self::Jigsaw, Self::Diagonal, Self::Windoku];

    pub(crate) const THERMO: Self = Self::first_kind("thermo");
    pub(crate) const ARROW: Self = Self::first_kind("arrow");
    pub(crate) const KROPKI: Self = Self::first_kind("white-dots");
    pub(crate) const XV: Self = Self::first_kind("x-pairs");
    pub(crate) const WHISPERS: Self = Self::first_kind("whispers");
    pub(crate) const RENBAN: Self = Self::first_kind("renban");
    pub(crate) const ANTI_KNIGHT: Self = Self::first_kind("anti-knight");

    /// The constraints that are generated.
    pub(crate) const MODERN: [Self; 7] = [
        Self::THERMO,
        Self::ARROW,
        Self::KROPKI,
        Self::XV,
        Self::WHISPERS,
        Self::RENBAN,
        Self::ANTI_KNIGHT,
    ];

    const fn first_kind(name: &str) -> Self {
        Self::Constraint(ConstraintKind::named(name).expect("each is in the table of kinds"))
    }

    /// The variant of which this is a kind, as `kropki` is of white dots and of black ones.
    pub(crate) fn of(kind: ConstraintKind) -> Self {
        Self::Constraint(kind.family().next().unwrap_or(kind))
    }

    /// Those that are offered for a new game.
    pub(crate) fn generated() -> impl Iterator<Item = Self> {
        Self::BUILT_IN.into_iter().chain(Self::MODERN)
    }

    /// Every variant that is played.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        static ALL: LazyLock<BTreeSet<Variant>> = LazyLock::new(|| {
            Variant::BUILT_IN.into_iter().chain(ConstraintKind::all().map(Variant::of)).collect()
        });
        ALL.iter().copied()
    }

    /// The name of every list that line form can have, such as `cages`.
    pub(crate) fn layouts() -> impl Iterator<Item = &'static str> {
        let listed = ConstraintKind::all().map(Self::Constraint);
        Self::BUILT_IN.into_iter().chain(listed).filter_map(Self::layout)
    }

    /// Its bit among [`Variants`].
    fn index(self) -> usize {
        match self {
            Self::Killer => 0,
            Self::Jigsaw => 1,
            Self::Diagonal => 2,
            Self::Windoku => 3,
            Self::Constraint(kind) => Self::BUILT_IN.len() + kind.index(),
        }
    }

    /// What it lists in line form, as in `cages=…`, unless its name says all.
    pub(crate) fn layout(self) -> Option<&'static str> {
        match self {
            Self::Killer => Some("cages"),
            Self::Jigsaw => Some("regions"),
            Self::Constraint(kind) if kind.definition().has_cells() => Some(kind.definition().name),
            _ => None,
        }
    }

    pub(crate) fn needs_layout(self) -> bool {
        self.layout().is_some()
    }

    /// `a killer`, `an anti-knight`
    pub(crate) fn with_article(self) -> String {
        let is_vowel_next = self.name().starts_with(['a', 'e', 'i', 'o', 'u', 'x'])
            && !self.name().starts_with("one");
        format!("{} {self}", if is_vowel_next { "an" } else { "a" })
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Constraint(kind) => kind.variant_name(),
        }
    }

    /// What it usually adds to a 9×9, in a sentence or two.
    pub(crate) fn rule(self) -> String {
        let sentence = match self {
            Self::Killer => "A cage's values differ and make its sum.",
            Self::Jigsaw => "Each region has every value once.",
            Self::Diagonal => "Each diagonal has every value once.",
            Self::Windoku => "Each window has every value once.",
            Self::Constraint(kind) => {
                let sentences = kind.family().map(|each| each.statement(Shape::CLASSIC, &[]));
                return Vec::from_iter(sentences).join(" ");
            }
        };
        sentence.to_owned()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

/// The text names no [`Variant`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a variant: choose {choices}", choices = list(Variant::generated(), "or"))]
pub struct ParseVariantError(String);

impl FromStr for Variant {
    type Err = ParseVariantError;

    /// Reads a name in either case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::all().find(|variant| text.eq_ignore_ascii_case(variant.name()));
        named.ok_or_else(|| ParseVariantError(text.to_owned()))
    }
}

/// All that one puzzle has. It displays as their names, as in `killer diagonal`. A classic has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Variants(u64);

impl Variants {
    pub(crate) fn iter(self) -> impl Iterator<Item = Variant> {
        // Going by the bits costs a classic nothing, and the reader asks several times for each.
        let indices = BitSet::<usize>::from_bits(self.0).iter();
        indices.map(|index| match index.checked_sub(Variant::BUILT_IN.len()) {
            Some(kind) => Variant::Constraint(ConstraintKind::at(kind)),
            None => Variant::BUILT_IN[index],
        })
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn contains(self, variant: Variant) -> bool {
        BitSet::<usize>::from_bits(self.0).contains(variant.index())
    }
}

impl FromIterator<Variant> for Variants {
    fn from_iter<Each: IntoIterator<Item = Variant>>(variants: Each) -> Self {
        Self(variants.into_iter().map(Variant::index).collect::<BitSet>().bits())
    }
}

impl fmt::Display for Variants {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.iter().map(Variant::name).collect::<Vec<_>>().join(" "))
    }
}
