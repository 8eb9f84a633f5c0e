//! Playing by mouse alone.

use super::*;

#[test]
fn the_mouse_alone_reaches_the_settings_and_last_month_s_daily() {
    let home = tempfile::TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), Start::Continue(Tab::Sudoku));
    for text in ["help", "pgdn", "settings", "hidden"] {
        click(&mut rig, text);
    }
    insta::assert_snapshot!("settings", usual(&mut rig));
    for text in ["close", "new", "the daily", "calendar", "◀", "17", "17"] {
        click(&mut rig, text);
    }
    let text = usual(&mut rig);
    assert!(text.contains("Daily · Tue 2026-11-17") && !text.contains("00:00"), "{text}");
}

#[test]
fn a_question_shows_the_keys_in_force_and_its_buttons_work() {
    let mut rig = Rig::sudoku_with("small", "keys.accept = 'f5'\nkeys.close = 'f6'");
    assert!(usual(rig.press("x")).contains("f5 yes  f6 no"));
    click(&mut rig, "Play on");
    assert!(rig.app.dialog.is_none() && !rig.grid().game().is_given_up());
    click(rig.press("x"), "f5 Give up");
    assert!(rig.grid().game().is_given_up());
}

#[test]
fn the_mouse_alone_marks_lights_selects_and_colours() {
    let gesture = |rig: &mut Rig, gesture: Gesture, text: &str| {
        let picture = Picture::of(rig, 80, 24);
        let position = picture.find(text).unwrap();
        rig.act(Action::Click(picture.drawn.meaning(gesture, position).unwrap()));
    };
    let mut rig = Rig::sudoku("big");
    for text in ["pencil", "all marks"] {
        click(&mut rig, text);
    }
    // The first cell has 1, 2, 3, 5, 6 and 9.
    gesture(&mut rig, Gesture::RightClick, "23 │");
    assert!(usual(&mut rig).contains("marks 1 3 5 6 9"));
    gesture(&mut rig, Gesture::RightClick, "2 3 4 5");
    assert!(usual(&mut rig).contains("marks 1 2 3 5 6 9"));

    for text in ["help", "pgdn", "pgdn", "hold a value lit", "3 4 5 6", "help", "pgdn", "pgdn"] {
        click(&mut rig, text);
    }
    for text in ["select the lit places", "# colour", "2▲"] {
        click(&mut rig, text);
    }
    let sheet = rig.grid().game().sheet();
    for cell in Shape::CLASSIC.cells() {
        let has_three = sheet.all_marks(cell).iter().any(|mark| mark.get() == 3);
        assert_eq!(sheet.colour(cell).is_some(), has_three);
    }
    click(&mut rig, "= value");
    gesture(&mut rig, Gesture::Drag, "4  │");
    assert!(rig.grid().controls.saved.selection.contains(&Cell::new(1, 0)));
}

#[test]
fn the_mouse_works_on_cells_the_pad_tabs_pickers_and_dialogs() {
    let mut rig = Rig::sudoku("..1.4......2.3..");
    let picture = Picture::of(&mut rig, 80, 24);
    let place = picture.places(Cell::new(0, 1)).next().unwrap();
    rig.act(Action::Click(picture.drawn.target_at(place).unwrap()));
    click(&mut rig, "2   3   4");
    assert_eq!(rig.grid().game().board().to_string(), ".21.4......2.3..");
    for text in ["new", "6×6", "enter Start"] {
        click(&mut rig, text);
    }
    assert_eq!(rig.grid().game().shape().side(), 6);
    for text in ["Guess", "enter start", "2   3   4", "accept"] {
        click(&mut rig, text);
    }
    assert!(usual(&mut rig).contains("[2]"));
}
