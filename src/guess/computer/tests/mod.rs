//! Whole games with true answers, and the refusals. The exchange, wrong answers and saving have
//! their own files, which share the helpers here.

mod exchange;
mod other_rules;
mod saving;
mod slips;

use super::*;
use crate::guess::census::Census;
use crate::guess::scoring::ImpossibleAnswer;
use crate::guess::{Count, Feedback, Length, Rules};

fn number(text: &str) -> Code {
    Code::with_any_digits(text).unwrap()
}

fn game(length: Length, seed: u64) -> ComputerGame {
    ComputerGame::new(Setup { rules: Rules::standard(length), ..Setup::default() }, seed)
}

/// A game whose guesses are dictated, so that it does not depend on the trees. Each row is a guess
/// with its Correct and Exact.
fn scripted(rows: &[(&str, usize, usize)], current: &str) -> ComputerGame {
    let guesses: Vec<Code> =
        rows.iter().map(|&(guess, ..)| number(guess)).chain([number(current)]).collect();
    let setup = Setup { rules: Rules::standard(guesses[0].length()), ..Setup::default() };
    let mut game = ComputerGame::with_opening(setup, 0, guesses[0]);
    for (&(_, correct, exact), &next_guess) in rows.iter().zip(&guesses[1..]) {
        let feedback = Feedback::new(correct, exact).unwrap();
        let reply = Reply::Answer { feedback, insisted: false };
        game.timeline.push(AnsweredGuess { reply, next_guess });
    }
    game.replay();
    game
}

fn answer_truly(game: &mut ComputerGame, secret: Code) -> Result<(), AnswerRefusal> {
    let feedback = secret.score(game.guess().unwrap());
    let [first, second] = game.setup.scoring.counts(feedback);
    game.answer(first, second)
}

fn finish(game: &mut ComputerGame, secret: Code) {
    while game.ending().is_none() {
        answer_truly(game, secret).unwrap();
    }
}

/// Everything that a screen could show of a game.
fn visible_state(game: &ComputerGame) -> String {
    let texts = (game.probe(), game.promise(), game.result(), game.slip());
    format!("{:?}", (game.rows(), game.guess(), game.knowledge(), texts))
}

#[test]
fn rows_count_the_secrets_that_still_fit() {
    let game = scripted(&[("1357", 0, 0), ("2890", 2, 1)], "8294");
    assert_eq!(game.rows().iter().map(|row| row.remaining).collect::<Vec<_>>(), [360, 48]);
}

#[test]
fn each_impossible_answer_has_its_reason_and_changes_nothing() {
    let mut game = scripted(&[("1357", 0, 0)], "2890");
    let before = visible_state(&game);
    for typed in ["", "two", "-1", "1.5", "1 1"] {
        assert_eq!(game.read_count(typed), Err(AnswerRefusal::NotANumber(Length::Four)));
    }
    for typed in ["5", "99999999999999999999999"] {
        assert_eq!(game.read_count(typed), Err(ImpossibleAnswer::AboveLength(Length::Four).into()));
    }
    assert_eq!(game.answer(5, 0), Err(ImpossibleAnswer::AboveLength(Length::Four).into()));
    assert_eq!(game.answer(2, 3), Err(ImpossibleAnswer::ExactAboveCorrect { correct: 2 }.into()));
    assert_eq!(game.answer(4, 3), Err(ImpossibleAnswer::NowhereElse(Length::Four).into()));
    assert_eq!(game.insist(4, 3), Err(ImpossibleAnswer::NowhereElse(Length::Four).into()));
    assert_eq!(game.check_first(1), Err(AnswerRefusal::Conflict { rows: vec![0] }));
    assert_eq!(visible_state(&game), before);
}

#[test]
fn the_pickers_allow_just_the_answers_that_some_secret_gives() {
    let mut game = game(Length::Four, 3);
    while let Some(guess) = game.guess() {
        let fits = |secret: &&Code| game.rows().iter().all(|row| row.fits(**secret));
        let given: Vec<Feedback> = Rules::standard(Length::Four)
            .numbers()
            .iter()
            .filter(fits)
            .map(|secret| secret.score(guess))
            .collect();
        for correct in 0..7 {
            let expected = given.iter().any(|feedback| feedback.correct() == correct);
            assert_eq!(game.allows_first(correct), expected);
            assert_eq!(game.check_first(correct).is_ok(), expected);
            for exact in 0..7 {
                let expected =
                    Feedback::new(correct, exact).is_some_and(|answer| given.contains(&answer));
                assert_eq!(game.allows(correct, exact), expected);
                assert_eq!(game.check(correct, exact).is_ok(), expected);
            }
        }
        answer_truly(&mut game, number("9041")).unwrap();
    }
}

#[test]
fn a_typed_secret_checks_answers_and_changes_no_guess() {
    let mut checked = game(Length::Four, 5);
    let mut private = checked.clone();
    assert!(checked.start("2462").is_err() && checked.start("246").is_err());
    checked.start("2468").unwrap();
    private.start(" ").unwrap();
    let wrong = (number("2468").score(checked.guess().unwrap()).correct() + 1) % 4;
    assert_eq!(checked.check_first(wrong), Err(AnswerRefusal::NotTheSecret));
    assert_eq!(private.check_first(wrong), Ok(()));
    finish(&mut checked, number("2468"));
    finish(&mut private, number("2468"));
    // All that is saved of the secret is that one was typed.
    let mut expected = serde_json::to_value(private.record()).unwrap();
    expected["secret_typed"] = true.into();
    assert_eq!(serde_json::to_value(checked.record()).unwrap(), expected);
}

#[test]
fn the_hint_explains_scoring_and_scores_a_typed_secret() {
    let mut game = scripted(&[], "2890");
    assert!(game.hint().unwrap().starts_with("Correct: how many of 2, 8, 9 and 0 are anywhere"));
    game.start("2468").unwrap();
    assert_eq!(
        game.hint().unwrap(),
        "Of 2890, the digits 2 and 8 are in your number and the digit 2 is in the right place: Correct=2 Exact=1."
    );
}

#[test]
fn the_three_endings_stop_the_game_and_can_be_undone() {
    let mut won = game(Length::Three, 0);
    finish(&mut won, number("487"));
    let mut limited = ComputerGame::new(Setup { limit: 1, ..Setup::default() }, 0);
    assert_eq!(limited.most_guesses_left(), None);
    limited.answer(1, 0).unwrap();
    let mut ended = game(Length::Five, 0);
    assert!(ended.give_up());
    for (mut game, ending, start) in [
        (won, Ending::Won, "Congratulations! Your number is 487"),
        (limited, Ending::Limit, "Game over"),
        (ended, Ending::GivenUp, "You ended"),
    ] {
        assert_eq!((game.ending(), game.guess()), (Some(ending), None));
        assert!(game.result().unwrap().starts_with(start));
        assert_eq!(game.answer(1, 0), Err(AnswerRefusal::GameOver));
        assert!(!game.give_up());
        assert!(game.control(Control::Undo) && game.ending().is_none());
    }
}

#[test]
fn a_win_on_the_last_allowed_guess_is_a_win() {
    let mut game = ComputerGame::new(Setup { limit: 1, ..Setup::default() }, 0);
    game.answer(4, 4).unwrap();
    assert_eq!(game.ending(), Some(Ending::Won));
}

#[test]
fn the_last_allowed_guess_is_never_a_probe() {
    let mut probes_avoided = 0;
    for (correct, exact) in [(1, 0), (2, 2), (3, 0), (3, 3), (4, 0), (4, 2)] {
        let mut limited = ComputerGame::new(Setup { limit: 2, ..Setup::default() }, 0);
        let mut free = game(Length::Four, 0);
        limited.answer(correct, exact).unwrap();
        free.answer(correct, exact).unwrap();
        assert!(limited.allows(4, 4));
        if free.probe().is_some() {
            probes_avoided += 1;
        }
    }
    assert!(probes_avoided > 0);
}

#[test]
fn a_restart_can_be_undone_and_idle_moves_are_not_recorded() {
    let mut game = game(Length::Four, 8);
    let start = visible_state(&game);
    assert!(!game.restart() && !game.control(Control::Undo) && game.is_fresh());
    game.answer(2, 1).unwrap();
    let answered = visible_state(&game);
    game.fix(0, 2, 1).unwrap();
    assert_eq!(game.timeline.played().len(), 1);
    assert!(game.restart());
    assert_eq!(visible_state(&game), start);
    assert!(game.control(Control::Undo));
    assert_eq!(visible_state(&game), answered);
}

/// Checks the promise and the probe note here and below, and returns the most guesses needed.
fn check_promises(game: &ComputerGame) -> usize {
    let Some(guess) = game.guess() else { return 0 };
    assert_eq!(game.probe().is_some(), !game.strategist.secrets().contains(&guess));
    let mut most = 0;
    for correct in 0..=4 {
        for exact in (0..=correct).filter(|&exact| game.allows(correct, exact)) {
            let mut next = game.clone();
            next.answer(correct, exact).unwrap();
            most = most.max(1 + check_promises(&next));
        }
    }
    assert_eq!(game.most_guesses_left(), Some(most));
    most
}

#[test]
fn the_promise_is_exact_and_probes_are_named_in_every_position() {
    assert_eq!(check_promises(&game(Length::Four, 12)), 7);
}

#[test]
fn off_the_tree_every_secret_is_still_found_within_eight() {
    for (opening, ceiling) in [("975", 3_650), ("9753", 26_500)] {
        let game = scripted(&[], opening);
        assert_eq!(game.most_guesses_left(), None);
        let mut secrets = game.setup.rules.numbers().to_vec();
        let mut census = Census::default();
        census.play(&game, &mut secrets);
        assert_eq!(census.secrets(), secrets.len());
        assert!(census.worst() <= 8 && census.total() < ceiling, "{census:?}");
    }
}
