//! The Guess screen, with the program guessing and with the player guessing.

use super::*;
use crate::guess::{Code, Count, Ending, Length, Rules, Scoring, Setup, Side, Standing, Strength};
use crate::session::Category;

impl Rig {
    fn guessing(&self) -> &Guessing {
        &self.guess_screen().guessing
    }

    fn answering(&self) -> &Answering {
        &self.guess_screen().answering
    }

    fn picked(&self) -> [usize; 2] {
        self.answering().pickers.values(&self.answering().exchange, self.program())
    }

    fn score(&self) -> String {
        self.guess_screen().play.game.duel().unwrap().score().to_string()
    }

    fn give(&mut self, correct: usize, exact: usize) {
        self.press(&format!("{correct} {exact} enter"));
    }

    fn answer_until_certain(&mut self) {
        while !self.program().is_certain() {
            let guess = self.program().guess().unwrap();
            let other = self.program().secrets().iter().find(|&&secret| secret != guess).unwrap();
            let feedback = other.score(guess);
            self.give(feedback.correct(), feedback.exact());
        }
    }

    /// Answers truthfully until the game ends or an answer is refused.
    fn answer_for(&mut self, secret: Code) {
        while let Some(guess) = self.program().guess() {
            self.give(secret.score(guess).correct(), secret.score(guess).exact());
            if self.answering().exchange.refused.is_some() {
                return;
            }
        }
    }
}

#[test]
fn ending_the_program_s_game_by_accident_costs_nothing() {
    let mut rig = Rig::guess(Guesser::Computer);
    assert_eq!(rig.press("enter x").last_save().outcome, Some(Outcome::Lost));
    let outcome = rig.press("u 4 enter 4 enter").last_save().outcome;
    assert_eq!(outcome, Some(Outcome::Guessed { guesses: 1, assisted: false }));
}

#[test]
fn pickers_start_at_zero_and_stop_on_every_value() {
    let mut rig = Rig::guess(Guesser::Computer);
    assert_eq!(rig.press("enter left right right enter right").picked(), [2, 1]);
    assert_eq!(rig.answering().pickers.focus, Count::Second);
    assert_eq!(rig.press("right right right right up").picked(), [2, 4]);
}

#[test]
fn enter_gives_a_dimmed_value_only_once_it_is_chosen() {
    // After the first answer, neither Correct 0 nor Correct 1 with any Exact fits.
    for (unchosen, choice) in [("enter", "left"), ("down enter", "0"), ("1 down enter", "0")] {
        let mut rig = Rig::guess(Guesser::Computer);
        let screen = rig.press("enter 0 0 enter").press(unchosen).answering();
        assert!(screen.note.as_ref().unwrap().text.starts_with("Choose "), "{unchosen}");
        assert_eq!(screen.exchange.refused, None);
        assert!(
            rig.press("up").press(choice).press("enter").answering().exchange.refused.is_some()
        );
    }
}

#[test]
fn enter_accepts_the_number_that_it_must_be() {
    for keys in ["enter enter", "b enter"] {
        let mut rig = Rig::guess(Guesser::Computer);
        rig.press("enter").answer_until_certain();
        assert_eq!(rig.press(keys).program().ending(), Some(Ending::Won), "{keys}");
    }
}

#[test]
fn a_zero_for_the_skipped_exact_does_not_answer_the_next_guess() {
    let setup = Setup { rules: Rules::standard(Length::Three), ..Setup::default() };
    for exact in ["0 enter", "enter"] {
        let mut rig = Rig::new(Start::Guess(setup), "");
        assert_eq!(rig.press("enter 0 enter").press(exact).program().rows().len(), 1);
        assert!(rig.answering().note.as_ref().unwrap().text.contains("is a new guess"));
        assert_eq!(rig.press("0 enter").program().rows().len(), 2);
    }
    for answers in ["0 0 enter 0 enter", "0 enter 0 0 enter", "0 enter 1 0 enter"] {
        let mut rig = Rig::new(Start::Guess(setup), "");
        assert_eq!(rig.press("enter").press(answers).program().rows().len(), 2, "{answers}");
    }
}

#[test]
fn a_guess_may_be_typed_with_spaces_and_a_second_space_opens_the_notepad() {
    let mut rig = Rig::guess(Guesser::Me);
    rig.press("1 space 2 space 3 space 4 space enter");
    assert_eq!(rig.player().rows()[0].guess.to_string(), "1234");
    assert!(rig.player().notes().absent.is_empty());
    assert!(rig.press("5 space space 6").player().notes().absent.contains(6));

    let start = Start::Guess(Setup { guesser: Guesser::Me, ..Setup::default() });
    let mut rig = Rig::new(start, "[keys]\ncross_out = 'c'");
    assert!(rig.press("5 c 6").player().notes().absent.contains(6));
}

#[test]
fn giving_up_is_asked_about_unless_the_program_guesses_alone() {
    let duel = Guesser::Both(Strength::Easy);
    for (guesser, keys) in [(Guesser::Me, ""), (duel, "enter"), (duel, "enter 1 2 3 4 enter")] {
        let mut rig = Rig::guess(guesser);
        assert!(!rig.press(keys).press("x esc").guess_screen().play.game.is_over());
        assert_eq!(rig.press("x enter").last_save().outcome, Some(Outcome::Lost));
        assert!(rig.press("x").app.dialog.is_none());
    }
}

#[test]
fn a_duel_takes_back_an_answer_or_a_note_but_no_guess_and_no_ending() {
    let mut rig = Rig::guess(Guesser::Both(Strength::Easy));
    let rows = |rig: &Rig| (rig.player().rows().len(), rig.program().rows().len());
    assert_eq!(rows(rig.press("enter 1 2 3 4 enter 2 1 enter space 9 space r")), (1, 1));
    assert!(rig.press("u").player().notes().absent.is_empty());
    assert_eq!(rows(rig.press("u")), (1, 0));
    assert_eq!(rows(rig.press("u r")), (1, 0));
    assert!(rig.guess_screen().note.as_ref().unwrap().text.contains("every guess counts"));
    assert_eq!(rig.press("4 4 enter u r").score(), "You 0, computer 1");
}

#[test]
fn a_duel_that_is_left_stays_in_the_score_and_on_the_shelf() {
    let home = tempfile::TempDir::new().unwrap();
    let setup = Setup { guesser: Guesser::Both(Strength::Easy), ..Setup::default() };
    let mut rig = Rig::at_home(home.path(), Start::Guess(setup));
    assert_eq!(rig.press("enter 1 2 3 4 enter n enter").score(), "You 0, computer 0, 1 unfinished");
    rig.press("enter x enter");
    let mut rig = Rig::at_home(home.path(), Start::Resume);
    assert_eq!(rig.score(), "You 0, computer 1, 1 unfinished");
    assert_eq!(rig.press("t x y enter").player().rows().len(), 1);
    assert_eq!(rig.press("4 4 enter").score(), "You 0, computer 2");
}

#[test]
fn a_second_window_cannot_play_a_duel_over() {
    let home = tempfile::TempDir::new().unwrap();
    let setup = Setup { guesser: Guesser::Both(Strength::Easy), ..Setup::default() };
    let mut first = Rig::at_home(home.path(), Start::Guess(setup));
    first.press("enter");
    let mut second = Rig::at_home(home.path(), Start::Resume);
    first.press("x enter");
    assert_eq!(second.press("1 2 3 4 enter").score(), "You 0, computer 1");
}

#[test]
fn a_reopened_game_knows_that_its_typed_secret_is_gone_until_it_is_revealed() {
    for (secret, is_warned) in [("2 4 6 8", true), ("", false)] {
        let home = tempfile::TempDir::new().unwrap();
        let mut rig = Rig::at_home(home.path(), Start::Continue(Tab::Guess));
        assert_eq!(rig.press(secret).press("enter").program().unchecked_warning(), None);
        let mut rig = Rig::at_home(home.path(), Start::Resume);
        assert_eq!(rig.program().unchecked_warning().is_some(), is_warned);
        assert_eq!(rig.press("v 2 4 6 8 enter").program().unchecked_warning(), None);
        assert_eq!(rig.program().typed_secret().is_some(), is_warned);
    }
}

#[test]
fn two_digits_in_a_row_are_correct_and_exact() {
    let cases = [
        ("2 1 enter", (2, 1)),
        ("2 space 1 enter", (2, 1)),
        ("2 enter 1 enter", (2, 1)),
        ("0 0 enter", (0, 0)),
        ("3 backspace 2 1 enter", (2, 1)),
        ("7 2 1 enter", (2, 1)),
        ("2 2 1 enter", (2, 1)),
    ];
    for (keys, answer) in cases {
        let mut rig = Rig::guess(Guesser::Computer);
        let [row] = rig.press("enter").press(keys).program().rows() else { panic!("{keys}") };
        assert_eq!((row.feedback.correct(), row.feedback.exact()), answer, "{keys}");
    }
}

#[test]
fn y_takes_up_the_offer_of_a_new_game() {
    let mut rig = Rig::guess(Guesser::Computer);
    let first = rig.press("enter y 4 4 enter").guess_screen().play.id;
    assert_eq!(rig.program().ending(), Some(Ending::Won));
    assert_ne!(rig.press("y").guess_screen().play.id, first);
}

#[test]
fn impossible_answers_are_refused_and_use_no_attempt() {
    let cases = [
        ("7 enter", "only 4"),
        ("1 enter 2 enter", "more than 1"),
        ("4 enter 3 enter", "nowhere else"),
    ];
    for (keys, reason) in cases {
        let mut rig = Rig::guess(Guesser::Computer);
        let screen = rig.press("enter").press(keys).answering();
        assert!(screen.note.as_ref().unwrap().text.contains(reason), "{:?}", screen.note);
        assert!(rig.program().rows().is_empty());
    }
}

/// A game whose first answer is wrong, played until an answer is refused.
fn slipped() -> (Rig, Code) {
    let mut rig = Rig::guess(Guesser::Computer);
    let secret = rig.press("enter").program().guess().unwrap();
    rig.give(0, 0);
    rig.answer_for(secret);
    assert!(
        !rig.answering().exchange.refused.as_ref().unwrap().reason.conflicting_rows().is_empty()
    );
    (rig, secret)
}

#[test]
fn a_slip_is_mended_by_fixing_revealing_or_insisting() {
    let (mut rig, _) = slipped();
    assert_eq!(rig.press("w 1 enter 4 enter 4 enter").program().ending(), Some(Ending::Won));
    assert_eq!(rig.press("u").program().ending(), None);

    let (mut rig, secret) = slipped();
    let digits = secret.digits().map(|digit| format!("{digit} ")).collect::<String>();
    let note = &rig.press("v").press(&digits).press("enter").answering().note;
    assert!(note.as_ref().unwrap().text.starts_with("Answer 1 was wrong"));

    let (mut rig, secret) = slipped();
    let exact = secret.score(rig.program().guess().unwrap()).exact();
    if rig.press("!").answering().exchange.is_insisting {
        rig.press(&format!("{exact} enter"));
    }
    rig.answer_for(secret);
    assert_eq!(rig.program().slip().unwrap().row, 0);
}

#[test]
fn a_guess_with_a_repeat_or_a_wrong_length_costs_nothing() {
    let mut rig = Rig::guess(Guesser::Me);
    for keys in ["1 1 2 3 enter", "1 2 enter", "1 2 3 4 5 enter"] {
        assert_eq!(rig.press(keys).guessing().note.as_ref().unwrap().tone, Tone::Warning);
    }
    rig.press("esc right enter right right enter 5 4 backspace 6 enter");
    assert_eq!(rig.player().rows()[0].guess.to_string(), "0156");
}

#[test]
fn following_the_hints_wins_and_is_reviewed() {
    let mut rig = Rig::guess(Guesser::Me);
    while rig.player().ending().is_none() {
        rig.press("h h enter");
    }
    assert!(matches!(rig.last_save().outcome, Some(Outcome::Guessed { assisted: true, .. })));
    assert_eq!(rig.guess_screen().review.as_ref().unwrap().rows.len(), rig.player().rows().len());
}

#[test]
fn after_a_skipped_exact_the_screen_says_that_the_guess_is_new() {
    let mut rig = Rig::guess(Guesser::Computer);
    let note = &rig.press("enter 0 enter").answering().note;
    assert!(note.as_ref().unwrap().text.starts_with("This is a new guess"));
}

#[test]
fn y_says_yes_once_one_secret_is_left() {
    let mut rig = Rig::guess(Guesser::Computer);
    assert!(rig.press("enter y").program().rows().is_empty());
    rig.answer_until_certain();
    assert_eq!(rig.press("y").program().ending(), Some(Ending::Won));
}

#[test]
fn a_typed_secret_can_be_shown_again() {
    let mut rig = Rig::guess(Guesser::Computer);
    let note = &rig.press("2 4 6 8 enter m").guess_screen().note;
    assert_eq!(note.as_ref().unwrap().text, "Your number is 2468.");
}

#[test]
fn a_guess_played_instead_gets_the_coachs_advice_and_is_counted_apart() {
    let mut rig = Rig::guess(Guesser::Computer);
    rig.hold_jobs().press("enter i 1 2 3 4 enter 2 1 enter");
    assert!(rig.guess_screen().is_thinking);
    assert_eq!(rig.press("0 enter").program().rows().len(), 1);
    rig.release_jobs();
    let advice = format!("I would play {}.", rig.program().guess().unwrap());
    assert!(rig.answering().note.as_ref().unwrap().text.starts_with(&advice));
    assert_eq!(rig.last_save().game.category(), Category::Advised(Rules::default()));

    rig.hold_jobs().press("1 0 enter u");
    rig.release_jobs();
    assert!(!rig.guess_screen().is_thinking && rig.answering().note.is_none());
}

#[test]
fn the_scoring_comes_from_the_settings_or_a_key_and_stays_for_the_next_game() {
    let mut rig = Rig::new(Start::Continue(Tab::Guess), "scoring = 'bulls-cows'");
    let feedback = rig.press("enter 1 2 enter").program().rows()[0].feedback;
    assert_eq!((feedback.correct(), feedback.exact()), (3, 1));
    assert_eq!(rig.press("b n enter").program().setup().scoring, Scoring::CorrectExact);
}

#[test]
fn a_refusal_offers_bulls_and_cows_to_those_who_answer_in_them() {
    let mut rig = Rig::guess(Guesser::Computer);
    rig.press("enter 1 1 enter 1 2 enter");
    assert!(rig.answering().exchange.refused.as_ref().unwrap().fits_as_cows);
    let feedback = rig.press("b").program().rows()[0].feedback;
    assert_eq!(Scoring::BullsCows.counts(feedback), [1, 1]);
}

#[test]
fn a_repeated_guess_is_questioned_first() {
    let mut rig = Rig::guess(Guesser::Me);
    assert_eq!(rig.press("1 2 3 4 enter 1 2 3 4 enter").player().rows().len(), 1);
    assert_eq!(rig.press("5 6 7 8 enter 1 2 3 4 enter").player().rows().len(), 2);
    assert_eq!(rig.press("enter").player().rows().len(), 3);
}

#[test]
fn the_notepad_has_a_row_for_out_for_in_and_for_each_place() {
    let mut rig = Rig::guess(Guesser::Me);
    let notes = rig.press("space 1 up 2 up 3 4 4 5 space 6").player().notes();
    let standings = [1, 2, 3, 4, 5, 6].map(|digit| notes.standing(3, digit));
    let expected = [
        Standing::Out,
        Standing::In,
        Standing::Open,
        Standing::NotHere,
        Standing::Here,
        Standing::Open,
    ];
    assert_eq!((standings, rig.guessing().draft.digits[0]), (expected, Some(6)));
}

#[test]
fn a_duel_alternates_and_its_score_runs_into_the_next() {
    let mut rig = Rig::guess(Guesser::Both(Strength::Easy));
    assert_eq!(rig.press("enter").guess_screen().side(), Some(Side::Player));
    assert_eq!(rig.press("1 2 3 4 enter").guess_screen().side(), Some(Side::Computer));
    assert_eq!(rig.press("4 4 enter").last_save().outcome, Some(Outcome::Lost));
    assert!(rig.guess_screen().review.is_some());
    let score = rig.press("y").guess_screen().play.game.duel().unwrap().score();
    assert_eq!(score.to_string(), "You 0, computer 1");
}

#[test]
fn the_form_offers_named_rules_and_a_strength_for_duels() {
    let mut rig = Rig::guess(Guesser::Computer);
    let setup = rig
        .press("n left down right right down right down down right right right enter")
        .program()
        .setup();
    let guesser = Guesser::Both(Strength::Perfect);
    assert_eq!(setup, Setup { rules: Rules::MASTERMIND, guesser, ..Setup::default() });
}
