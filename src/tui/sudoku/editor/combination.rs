//! Striking a combination of the cursor's cage, by typing its values or by a click.

use super::Editor;
use super::prompt::Prompt;
use crate::sudoku::DigitSet;
use crate::tui::widgets::{Note, Tone};

impl Editor<'_> {
    pub(super) fn ask_for_combination(&mut self) {
        if self.combinations().is_empty() {
            self.controls.note =
                Note::some(Tone::Plain, "This cell has no combinations to strike.");
        } else {
            self.controls.prompt = Some(Prompt::Combination(DigitSet::EMPTY));
        }
    }

    /// Waits for all the values even when fewer would tell, or the rest would be entered on the board.
    pub(super) fn type_combination(&mut self, typed: DigitSet, symbol: char) {
        let typed = self.value_or_complain(symbol).map_or(typed, |digit| typed.with(digit));
        if self.combinations().first().is_some_and(|set| typed.len() < set.len()) {
            self.controls.prompt = Some(Prompt::Combination(typed));
        } else {
            self.strike_combination(typed);
        }
    }

    /// Strikes `set`, or brings it back.
    pub(super) fn strike_combination(&mut self, set: DigitSet) {
        if self.combinations().contains(&set) {
            self.make_move(self.game.sheet().striking_combination(self.cursor(), set));
        } else {
            self.controls.note = Note::some(Tone::Warning, "That is none of its combinations.");
        }
    }

    fn combinations(&self) -> Vec<DigitSet> {
        let sheet = self.game.sheet();
        let cage = sheet.rules().cage_of(self.cursor());
        cage.map(|cage| sheet.combinations(cage)).unwrap_or_default()
    }
}
