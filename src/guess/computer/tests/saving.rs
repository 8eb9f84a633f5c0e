//! Undo, redo and records, under any sequence of moves.

use proptest::prelude::*;

use super::*;
use crate::timeline::DamagedRecord;

/// Every kind of move. Later releases must open this text and write it back.
const SAMPLE: &str = concat!(
    r#"{"setup":{"digits":4,"limit":15,"guesser":"computer"},"seed":7,"opening":"0123","moves":{"#,
    r#""played":[{"move":"answer","correct":0,"exact":0,"insisted":false,"next":"4567"},"#,
    r#"{"move":"answer","correct":1,"exact":0,"insisted":true,"next":"2890"},"#,
    r#"{"move":"fix","row":0,"correct":2,"exact":0,"insisted":false,"next":"2890"},"#,
    r#"{"move":"reveal","corrections":[{"row":0,"correct":1,"exact":0},"#,
    r#"{"row":1,"correct":2,"exact":1}],"next":"2890"}],"#,
    r#""undone":[{"move":"restart","next":"0123"},{"move":"give_up","next":"2890"}]}}"#
);

/// `None` if the text is not even the JSON of a record.
fn open(text: &str) -> Option<Result<ComputerGame, DamagedRecord>> {
    let record = serde_json::from_str(text).ok()?;
    Some(ComputerGame::from_record(&record))
}

#[test]
fn the_saved_format_opens_with_its_own_guesses_and_undone_moves() {
    let mut game = open(SAMPLE).unwrap().unwrap();
    assert_eq!(serde_json::to_string(&game.record()).unwrap(), SAMPLE);
    assert_eq!((game.rows().len(), game.guess()), (2, Some(number("2890"))));
    assert!(game.control(Control::Redo) && game.ending() == Some(Ending::GivenUp));
    assert!(game.control(Control::Undo));
    finish(&mut game, number("2468"));
    assert_eq!(game.ending(), Some(Ending::Won));
}

#[test]
fn a_record_that_breaks_the_rules_is_refused() {
    for (from, to, damage) in [
        (r#""limit":15"#, r#""limit":0"#, DamagedRecord::Setup),
        ("computer", "me", DamagedRecord::Setup),
        (r#""digits":4"#, r#""digits":5"#, DamagedRecord::Setup),
        ("4567", "456", DamagedRecord::Move(1)),
        ("4567", "4467", DamagedRecord::Move(1)),
        ("true", "false", DamagedRecord::Move(2)),
        (r#""limit":15"#, r#""limit":2"#, DamagedRecord::Move(3)),
        (r#""row":1"#, r#""row":2"#, DamagedRecord::Move(4)),
        ("restart", "give_up", DamagedRecord::Move(6)),
    ] {
        assert_eq!(open(&SAMPLE.replace(from, to)).unwrap().unwrap_err(), damage);
    }
}

#[test]
fn a_value_that_means_nothing_is_named() {
    for (from, to, cause) in [
        (r#""digits":4"#, r#""digits":7"#, "no game has 7 digits"),
        ("4567", "45x7", r#""45x7" is neither a secret nor a guess"#),
        (r#""digits":4"#, r#""digits":4,"symbols":3"#, "no game has 3 symbols"),
        (r#""exact":1"#, r#""exact":3"#, "no guess gets the answer Correct=2 Exact=3"),
    ] {
        let damage = open(&SAMPLE.replace(from, to)).unwrap().unwrap_err();
        assert!(damage.to_string().starts_with(cause), "{damage}");
    }
}

#[test]
fn no_changed_digit_in_a_record_panics() {
    let mut opened = 0;
    for (place, _) in SAMPLE.match_indices(|symbol: char| symbol.is_ascii_digit()) {
        for digit in ["", "0", "1", "3", "4", "5", "9"] {
            let text = format!("{}{digit}{}", &SAMPLE[..place], &SAMPLE[place + 1..]);
            let Some(Ok(mut game)) = open(&text) else { continue };
            opened += 1;
            while game.control(Control::Redo) {}
            while game.control(Control::Undo) {
                assert!(game.knowledge().remaining > 0, "{}", visible_state(&game));
            }
        }
    }
    assert!(opened > 0);
}

/// Something that a user might try in a game of three digits, legal or not.
#[derive(Clone, Copy, Debug)]
enum Attempt {
    Answer((usize, usize)),
    Insist((usize, usize)),
    Fix(usize, (usize, usize)),
    InsistOnFix(usize, (usize, usize)),
    Reveal(Code),
    Instead(Code),
    Control(Control),
}

fn any_attempt() -> impl Strategy<Value = Attempt> {
    let counts = || (0..4_usize, 0..3_usize);
    let row = || 0..4_usize;
    prop_oneof![
        4 => counts().prop_map(Attempt::Answer),
        4 => counts().prop_map(Attempt::Insist),
        2 => (row(), counts()).prop_map(|(row, counts)| Attempt::Fix(row, counts)),
        1 => (row(), counts()).prop_map(|(row, counts)| Attempt::InsistOnFix(row, counts)),
        1 => prop::sample::select(Rules::standard(Length::Three).numbers()).prop_map(Attempt::Reveal),
        1 => prop::sample::select(Rules::standard(Length::Three).numbers()).prop_map(Attempt::Instead),
        1 => Just(Attempt::Control(Control::Restart)),
        1 => Just(Attempt::Control(Control::GiveUp)),
    ]
}

/// Returns whether the game accepted it.
fn make(attempt: Attempt, game: &mut ComputerGame) -> bool {
    match attempt {
        Attempt::Answer((correct, exact)) => game.answer(correct, exact).is_ok(),
        Attempt::Insist((correct, exact)) => game.insist(correct, exact).is_ok(),
        Attempt::Fix(row, (correct, exact)) => game.fix(row, correct, exact).is_ok(),
        Attempt::InsistOnFix(row, (correct, exact)) => {
            game.insist_on_fix(row, correct, exact).is_ok()
        }
        Attempt::Reveal(secret) => game.reveal(&secret.to_string()).is_ok(),
        Attempt::Instead(guess) => game.play_instead(&guess.to_string()).is_ok(),
        Attempt::Control(control) => game.control(control),
    }
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn any_move_can_be_undone_redone_and_saved(
        seed: u64,
        typed in prop::sample::select(&["", "487"][..]),
        attempts in prop::collection::vec(any_attempt(), 0..25),
    ) {
        let mut game = game(Length::Three, seed);
        game.start(typed).unwrap();
        for attempt in attempts {
            let before = visible_state(&game);
            let count = game.timeline.played().len();
            let accepted = make(attempt, &mut game);
            let after = visible_state(&game);
            prop_assert!(game.knowledge().remaining > 0);
            if game.timeline.played().len() == count {
                prop_assert_eq!(after, before);
                continue;
            }
            prop_assert!(accepted && after != before && game.control(Control::Undo));
            game = open(&serde_json::to_string(&game.record()).unwrap()).unwrap().unwrap();
            game.start(typed).unwrap();
            prop_assert_eq!(visible_state(&game), before);
            prop_assert!(game.control(Control::Redo));
            prop_assert_eq!(visible_state(&game), after);
        }
    }
}
