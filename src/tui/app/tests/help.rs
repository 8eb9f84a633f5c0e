//! Finding and doing things through the help, and the keys that arrive in every terminal.

use super::*;
use crate::config::Command;
use crate::session::{Light, Tool};
use crate::sudoku::MarkKind;
use crate::tui::dialogs::calendar::Calendar;
use crate::tui::dialogs::settings::SettingsForm;

impl Rig {
    fn search(&mut self, words: &str) -> &mut Self {
        self.press("f1");
        for letter in words.chars() {
            self.act(Action::Key(Key::Char(letter)));
        }
        self
    }

    fn found(&self) -> Vec<Input> {
        let help = self.dialog::<Help>().unwrap();
        help.matches(&self.app.overview()).iter().map(|entry| entry.input).collect()
    }

    fn offers(&mut self, command: Command) -> bool {
        let is_listed = self.search("").found().contains(&Input::Command(command));
        self.press("esc");
        is_listed
    }
}

#[test]
fn a_newcomer_s_words_lead_to_what_they_mean() {
    let mut rig = Rig::sudoku("big");
    assert_eq!(rig.search("corner").press("enter").grid().controls.tool, Tool::Corner);
    let light = rig.search("highlight").press("enter 5").grid().controls.saved.light;
    assert_eq!(light, Digit::new(5).map(Light::Value));
    assert!(rig.search("daily").press("enter").app.is_open::<Calendar>());
    assert!(rig.search("Course").press("enter").app.is_open::<CourseList>());
    assert!(rig.search("theme").press("enter").app.is_open::<SettingsForm>());
    assert!(rig.search("duel").press("enter").guess_screen().play.game.setup().is_duel());
    assert!(!rig.grid().game().is_touched());
}

#[test]
fn letters_are_the_search_whatever_they_are_bound_to() {
    let mut rig = Rig::sudoku_with("big", "key_set = 'vi'\nkeys.close = 'y'\nkeys.accept = 'a'");
    assert_eq!(rig.search("daily cal").found(), [Input::Command(Command::Daily)]);
    assert!(rig.press("x enter").app.is_open::<Help>() && rig.found().is_empty());
    assert!(rig.press("esc").app.dialog.is_none());
}

#[test]
fn q_quits_only_before_anything_is_typed() {
    let quits = |rig: &mut Rig| {
        let effects = rig.app.update(Action::Key(Key::Char('q')));
        effects.iter().any(|effect| matches!(effect, Effect::Quit))
    };
    assert!(quits(Rig::sudoku("small").search("")));
    assert!(!quits(Rig::sudoku("small").search("uni")));
}

#[test]
fn only_what_can_be_done_now_is_listed() {
    let mut rig = Rig::sudoku("small");
    assert!(rig.offers(Command::Pencil) && !rig.offers(Command::GoBack));
    assert!(!rig.offers(Command::StrikeCombination) && !rig.offers(Command::Scoring));
    assert!(rig.press("(").offers(Command::GoBack));
    assert!(!rig.press("z").offers(Command::Hint) && rig.offers(Command::Pause));
    assert!(!rig.press("z").solve().offers(Command::Pencil) && rig.offers(Command::Undo));
    assert!(rig.press("tab enter").offers(Command::Reveal) && !rig.offers(Command::Instead));
    assert!(!rig.offers(Command::CrossOut) && !rig.offers(Command::Learn));
}

#[test]
fn plain_keys_move_by_box_and_select() {
    let mut rig = Rig::sudoku("big");
    assert_eq!(rig.press(": 2 2 } } }").grid().cursor(), Cell::new(4, 1));
    assert_eq!(rig.press(": 1 1 {").grid().cursor(), Cell::new(6, 6));
    assert_eq!(rig.press(": 1 1 \\ right right down").grid().controls.saved.selection.len(), 4);
    assert_eq!(rig.press("\\ down").grid().controls.saved.selection.len(), 4);
    assert!(rig.press("esc down").grid().controls.saved.selection.is_empty());
}

#[test]
fn sudokupad_s_keys_mark_corners_with_shift_on_each_layout() {
    for (layout, signs) in [("us", "! @ # ("), ("uk", "! \" £ ("), ("qwertz", "! \" § )")] {
        let mut rig =
            Rig::sudoku_with("big", &format!("key_set = 'sudokupad'\nlayout = '{layout}'"));
        let marks = rig.press(signs).grid().game().sheet().marks(CORNER, MarkKind::Corner);
        assert_eq!(Vec::from_iter(marks.iter().map(Digit::get)), [1, 2, 3, 9], "{layout}");
        assert!(rig.app.dialog.is_none() && !rig.grid().game().has_checkpoint());
    }
}

#[test]
fn sudokupad_s_keys_choose_modes_and_undo_and_give_way_to_the_player_s() {
    let mut rig = Rig::sudoku_with("big", "key_set = 'sudokupad'\nkeys.copy = '@'");
    let modes =
        ["x", "space", "v", "space", "c", "z"].map(|key| rig.press(key).grid().controls.tool);
    let expected = [Tool::Corner, Tool::Centre, Tool::Colour, Tool::Pen, Tool::Centre, Tool::Pen];
    assert_eq!(modes, expected);
    assert_eq!(rig.press("2 ctrl+z").value(CORNER), None);
    assert!(!rig.press("@").clipboard.is_empty());
}
