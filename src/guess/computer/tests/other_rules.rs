//! Games under other rules, scored with bulls and cows, or played elsewhere with advice.

use super::*;
use crate::budget::CancelToken;

fn reopened(game: &ComputerGame) -> ComputerGame {
    let text = serde_json::to_string(&game.record()).unwrap();
    ComputerGame::from_record(&serde_json::from_str(&text).unwrap()).unwrap()
}

/// A game whose first answer was wrong, at the refusal of a true one.
fn after_a_slip(rules: Rules, secret: Code) -> ComputerGame {
    let mut game =
        ComputerGame::new(Setup { scoring: Scoring::BullsCows, ..Setup::unlimited(rules) }, 3);
    let truth = Scoring::BullsCows.counts(secret.score(game.opening));
    let wrong = [[1, 1], [0, 2], [1, 2], [2, 1], [2, 2], [1, 3], [2, 3]];
    let is_taken =
        |game: &mut ComputerGame, [bulls, cows]: [usize; 2]| game.answer(bulls, cows).is_ok();
    assert!(wrong.into_iter().any(|counts| counts != truth && is_taken(&mut game, counts)));
    while answer_truly(&mut game, secret).is_ok() {}
    game
}

#[test]
fn fix_reveal_and_insist_work_under_any_rules() {
    for rules in Rules::all() {
        let secret = rules.numbers()[rules.numbers().len() * 2 / 3];
        let slipped = after_a_slip(rules, secret);
        let counts = |guess: Code| Scoring::BullsCows.counts(secret.score(guess));
        let [mut fixed, mut revealed, mut insisted] = [(); 3].map(|()| reopened(&slipped));

        let [bulls, cows] = counts(slipped.opening);
        fixed.fix(0, bulls, cows).unwrap();
        assert!(revealed.reveal(&secret.to_string()).unwrap()[0].contains("gets Bulls="));
        let [bulls, cows] = counts(slipped.guess().unwrap());
        insisted.insist(bulls, cows).unwrap();
        for game in [&mut fixed, &mut revealed, &mut insisted] {
            finish(game, secret);
            assert_eq!(game.found_secret(), Some(secret), "{rules}");
            assert!(game.rows().iter().all(|row| rules.allows(row.guess)));
        }
        assert_eq!(insisted.slip().unwrap().row, 0);
    }
}

#[test]
fn cows_are_asked_for_after_no_bulls_but_not_after_all() {
    let mut game = scripted(&[], "1357");
    game.set_scoring(Scoring::BullsCows);
    let mut exchange = Exchange::default();
    assert_eq!(exchange.give(&mut game, 0), Progress::AskSecond { first: 0 });
    assert_eq!(exchange.give(&mut game, 3), Progress::Answered);
    assert_eq!(game.rows()[0].feedback, Feedback::from_counts(3, 0));
    game.control(Control::Undo);
    assert_eq!(exchange.give(&mut game, 4), Progress::Answered);
    assert_eq!(game.ending(), Some(Ending::Won));
}

#[test]
fn someone_who_gives_cows_for_correct_is_offered_the_switch_and_then_found_out() {
    let mut offers = 0;
    for (&secret, seed) in Rules::default().numbers().iter().step_by(101).zip(0..) {
        let mut game = game(Length::Four, seed);
        let mut exchange = Exchange::default();
        while let Some(guess) = game.guess()
            && exchange.refused.is_none()
        {
            let [bulls, cows] = Scoring::BullsCows.counts(secret.score(guess));
            if exchange.give(&mut game, cows) == (Progress::AskSecond { first: cows }) {
                exchange.give(&mut game, bulls);
            }
        }
        let before = visible_state(&game);
        assert!(exchange.reread(&mut game), "{secret}");
        offers += 1;
        assert!(game.control(Control::Undo) && game.setup.scoring == Scoring::CorrectExact);
        assert_eq!(visible_state(&game), before);
        assert!(game.control(Control::Redo));
        let mut game = reopened(&game);
        finish(&mut game, secret);
        assert_eq!(game.found_secret(), Some(secret));
    }
    assert_eq!(offers, 50);
}

#[test]
fn the_switch_is_not_offered_to_answers_that_fit_neither_reading() {
    let mut game = scripted(&[], "1357");
    let mut exchange = Exchange::default();
    exchange.give_both(&mut game, 4, 3);
    assert!(!exchange.reread(&mut game));
}

#[test]
fn the_hint_counts_a_repeated_digit_as_often_as_it_is_in_both() {
    let setup = Setup { rules: Rules::MASTERMIND, scoring: Scoring::BullsCows, ..Setup::default() };
    let mut game = ComputerGame::with_opening(setup, 0, number("1112"));
    game.start("1341").unwrap();
    assert_eq!(
        game.hint().unwrap(),
        "Of 1112, the digit 1 is in the right place and the digit 1 is elsewhere in your number: Bulls=1 Cows=1."
    );
}

#[test]
fn after_a_guess_of_the_users_the_coach_chooses_the_next() {
    let secret = number("2468");
    let mut game = game(Length::Four, 1);
    assert!(game.play_instead("1123").is_err() && !game.is_advised());
    game.play_instead("1234").unwrap();
    assert!(game.is_advised() && game.coach().is_none());
    answer_truly(&mut game, secret).unwrap();
    while let Some(coach) = game.coach() {
        let best = coach.best(&CancelToken::NEVER).unwrap();
        game.take_advice(best);
        assert!(best.is_exact);
        assert_eq!(reopened(&game).guess(), Some(best.guess));
        answer_truly(&mut game, secret).unwrap();
    }
    assert_eq!(game.rows()[0].guess, number("1234"));
    assert!(game.result().unwrap().starts_with("Congratulations! The secret is 2468"));
}
