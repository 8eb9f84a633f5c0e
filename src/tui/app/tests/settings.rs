//! Changing the settings in the game.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::guess::Scoring;

#[test]
fn a_setting_takes_effect_at_once_and_is_written_with_the_comments_kept() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("config.toml");
    fs::write(&path, "# Mine.\nkey_set = 'standard' # for now\n").unwrap();
    let mut rig = Rig::at_home(home.path(), Rig::opening("small"));
    // The second half of these keys are vi's already.
    rig.press("ctrl+o down down right j j j l esc l");
    assert_eq!((rig.app.settings.hide_clock, rig.grid().cursor()), (true, Cell::new(0, 1)));
    let written = fs::read_to_string(&path).unwrap();
    assert_eq!(written, "# Mine.\nkey_set = \"vi\" # for now\nhide_clock = true\n");
}

#[test]
fn a_setting_that_cannot_be_written_still_applies_and_says_why() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("config.toml"), "\nmouse = maybe").unwrap();
    let mut rig = Rig::at_home(home.path(), Rig::opening("small"));
    assert!(rig.press("ctrl+o down right").app.settings.ascii);
    assert!(rig.app.notices[0].starts_with("This setting lasts only until you quit: line 2: "));
}

#[test]
fn the_scoring_changes_in_the_game_on_screen_and_for_the_next() {
    let mut rig = Rig::guess(Guesser::Me);
    rig.press("ctrl+o up up right right esc");
    assert_eq!(rig.guess_screen().play.game.setup().scoring, Scoring::BullsCows);
    assert_eq!(rig.app.choices.guess.scoring, Scoring::BullsCows);
}

#[test]
fn turning_flags_on_over_a_wrong_entry_counts_as_help() {
    let is_assisted_after = |entry: &str| {
        let mut rig = Rig::sudoku("small");
        rig.press(entry).press("ctrl+o up up up right esc");
        assert!(rig.app.settings.flag_mistakes);
        rig.grid().game().is_assisted()
    };
    assert_eq!((is_assisted_after("3"), is_assisted_after("2")), (false, true));
}
