//! The rules of a puzzle in words, as the panel, the PDF, the line dialogs and links give them.

use std::collections::BTreeSet;

use super::{Decoration, Rules};
use crate::sudoku::Variant;

/// One sentence.
pub(crate) struct Statement {
    pub(crate) variant: Variant,
    pub(crate) text: String,
    /// What the board shows for it, to draw beside it as a key.
    pub(crate) sample: Option<Decoration>,
}

impl Rules {
    /// All that it adds to the classic rules.
    pub(crate) fn statements(&self) -> Vec<Statement> {
        let plain = |(variant, text): (Variant, String)| Statement { variant, text, sample: None };
        let built_in = self.variants.iter().filter(|variant| Variant::BUILT_IN.contains(variant));
        let mut statements: Vec<Statement> =
            built_in.map(|each| plain((each, each.rule()))).collect();
        let mut caveats = Vec::new();
        for alike in self.other_constraints().chunk_by(|one, next| one.kind() == next.kind()) {
            let kind = alike[0].kind();
            let numbers = BTreeSet::from_iter(alike.iter().map(|each| each.number(self.shape)));
            let plainest = alike.iter().min_by_key(|each| each.numbers().len());
            statements.push(Statement {
                variant: Variant::of(kind),
                text: kind.statement(self.shape, &Vec::from_iter(numbers)),
                sample: plainest.and_then(|each| each.decorations(self.shape).into_iter().next()),
            });
            caveats.extend(kind.caveat(self).map(|text| (Variant::of(kind), text.to_owned())));
        }
        caveats.dedup();
        statements.extend(caveats.into_iter().map(plain));
        statements
    }
}
