//! Every screen fits its terminal, whatever its size and its characters.

use super::*;
use crate::tui::widgets::ascii;

#[test]
fn every_page_of_every_lesson_fits_at_80_by_24() {
    for lesson in Lesson::all() {
        let mut rig = Rig::new(Start::Learn(Some(lesson)), "");
        for _ in 0..rig.app.open_lesson().unwrap().pages.len() {
            let text = usual(&mut rig);
            assert!(!text.contains("pgdn"), "{text}");
            rig.hold_jobs().press("enter");
        }
    }
}

#[test]
fn a_small_terminal_shows_refusals_scores_and_hints_without_paging() {
    let cases = [
        (Rig::sudoku("big"), "4", "already"),
        (Rig::sudoku("small"), "h", "Look at"),
        (Rig::guess(Guesser::Computer), "1 1 enter", "must have"),
        (Rig::guess(Guesser::Computer), "enter 0 0 enter 0 enter", "find the slip"),
        (Rig::guess(Guesser::Me), "1 2 3 4 enter", "Exact="),
    ];
    for (mut rig, keys, news) in cases {
        let screen = Picture::of(rig.press(keys), 40, 15).text();
        assert!(screen.contains(news), "{screen}");
    }
}

#[test]
fn a_tiny_terminal_says_so_and_the_game_comes_back() {
    let mut rig = Rig::sudoku("big");
    let before = usual(rig.press("3 down"));
    assert!(Picture::of(&mut rig, 20, 5).text().contains("too small"));
    Picture::of(&mut rig, 1, 1);
    assert_eq!(rig.app.next_tick(), None);
    assert_eq!(usual(&mut rig), before);
}

#[test]
fn the_help_shows_the_keys_in_force_and_fits() {
    let mut rig = Rig::sudoku_with("small", "key_set = 'vi'\nkeys.undo = 'f9'");
    let help = usual(rig.press("?"));
    assert!(help.contains("f2 ") && help.contains("f9 ") && !help.contains("▼ more"), "{help}");
}

#[test]
fn text_that_does_not_fit_can_be_paged_to_its_end() {
    let mut rig = Rig::sudoku("small");
    assert!(!Picture::of(rig.press("?"), 40, 14).text().contains("statistics"));
    let mut seen = String::new();
    for _ in 0..20 {
        seen += &Picture::of(rig.press("pgdn"), 40, 14).text();
    }
    assert!(seen.contains("statistics") && seen.contains("suspend"));
}

/// A frame at some size, and then a key, or a click if there is no key.
#[derive(Debug)]
struct Step {
    width: u16,
    height: u16,
    key: Option<Key>,
}

fn any_step() -> impl Strategy<Value = Step> {
    let keymap = Keymap::default();
    let mut keys: Vec<Key> =
        Command::ALL.iter().filter_map(|&command| keymap.keys(command).next()).collect();
    // Values, hints and Enter come more often than the rest, so that games get somewhere.
    keys.extend("0011223349ahhG".repeat(2).chars().map(Key::Char));
    keys.extend([Key::Enter; 6]);
    let key = prop::option::weighted(0.85, prop::sample::select(keys));
    (key, 0..140_u16, 0..50_u16).prop_map(|(key, width, height)| Step { width, height, key })
}

const STARTS: [fn() -> Rig; 13] = [
    || Rig::new(Start::Learn(Lesson::all().next()), ""),
    || Rig::new(Start::Learn("x-wing".parse().ok()), ""),
    || Rig::new(Start::Resume, ""),
    || Rig::guess(Guesser::Me),
    || Rig::guess(Guesser::Both(Strength::Easy)),
    mastermind,
    || variant(Variant::Killer),
    || variant(Variant::Jigsaw),
    blank_25,
    || Rig::sudoku("..1.4......2.3..\n.214412314322341"),
    || Rig::sudoku("small"),
    || Rig::sudoku("big"),
    || Rig::sudoku("giant"),
];

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_sequence_of_actions_panics_at_any_size_and_ascii_stays_ascii(
        start in 0..STARTS.len(),
        steps in prop::collection::vec(any_step(), 0..120),
    ) {
        let mut rig = STARTS[start]();
        rig.app.settings.ascii = true;
        for Step { width, height, key } in steps {
            let picture = Picture::of(rig.hold_jobs(), width, height);
            prop_assert!(picture.buffer.content.iter().all(|cell| cell.symbol().is_ascii()));
            let gestures = [Gesture::Click, Gesture::ModifiedClick, Gesture::RightClick, Gesture::Drag];
            let gesture = gestures[usize::from(height) % gestures.len()];
            let clicked = picture.drawn.meaning(gesture, Position::new(width / 3, height / 2));
            if let Some(key) = key {
                rig.act(Action::Key(key));
            } else if let Some(input) = clicked {
                rig.act(Action::Click(input));
            }
            // At one step in three the jobs stay held, as they would be late on a slow machine.
            if width % 3 > 0 {
                rig.release_jobs();
            }
        }
    }
}

#[test]
fn every_sign_on_every_screen_has_an_ascii_lookalike() {
    let snapshots =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/tui/tests/snapshots")).unwrap();
    for snapshot in snapshots {
        let text = std::fs::read_to_string(snapshot.unwrap().path()).unwrap().replace('?', " ");
        let mut buffer = Buffer::with_lines(text.lines());
        ascii::simplify(&mut buffer);
        assert!(buffer.content.iter().all(|cell| cell.symbol() != "?"), "{text}");
    }
}
