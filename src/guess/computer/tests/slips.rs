//! Games with wrong answers in them: how a conflict is reported, and the three ways past it.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;

/// The secret is 2468, and answer 2 should have been 2 and 1. The true answer now is 4 and 2.
fn slipped() -> ComputerGame {
    scripted(&[("1357", 0, 0), ("2890", 3, 1), ("1379", 0, 0)], "2486")
}

/// A game with one random wrong answer, played truly from there until that shows.
struct Slip {
    game: ComputerGame,
    secret: Code,
    /// Where the wrong answer was given.
    row: usize,
    /// The first answer that the game did not take: a true one, or the wrong one itself.
    refused: Feedback,
}

fn random_slip(length: Length, seed: u64) -> Slip {
    let mut random = Pcg64::seed_from_u64(!seed);
    let mut game = ComputerGame::new(Setup::unlimited(Rules::standard(length)), seed);
    let secrets: Vec<Code> = Rules::standard(length)
        .numbers()
        .iter()
        .copied()
        .filter(|&code| code != game.opening)
        .collect();
    let secret = *secrets.choose(&mut random).unwrap();
    // Play the true game through to learn its length, and go back to a row before the last.
    finish(&mut game, secret);
    let row = random.random_range(0..game.rows().len() - 1);
    while game.rows().len() > row {
        game.control(Control::Undo);
    }
    let truth = secret.score(game.guess().unwrap());
    let mut refused = loop {
        let (correct, exact) = (random.random_range(0..6), random.random_range(0..6));
        match game.possible(correct, exact) {
            Ok(wrong) if wrong != truth && !wrong.wins(length) => break wrong,
            _ => {}
        }
    };
    while game.answer(refused.correct(), refused.exact()).is_ok() {
        refused = secret.score(game.guess().unwrap());
    }
    Slip { game, secret, row, refused }
}

/// The guesses that each of so many games takes when the user insists.
fn insist_on_slips(length: Length, games: u64) -> Vec<usize> {
    let play = |seed: u64| {
        let Slip { mut game, secret, row, refused } = random_slip(length, seed);
        match game.insist(refused.correct(), refused.exact()) {
            Ok(()) => finish(&mut game, secret),
            Err(refusal) => panic!("seed {seed}: {refusal}"),
        }
        let slip = game.slip().unwrap();
        assert_eq!((slip.row, slip.right), (row, secret.score(slip.guess)));
        assert!(slip.to_string().starts_with(&format!("Answer {} was wrong", row + 1)));
        assert_eq!(game.rows().last().unwrap().guess, secret);
        game.rows().len()
    };
    (0..games).map(play).collect()
}

#[test]
fn insisting_finds_the_secret_and_names_the_wrong_answer() {
    for (length, games) in [(Length::Three, 150), (Length::Four, 50), (Length::Five, 10)] {
        assert!(insist_on_slips(length, games).iter().all(|&guesses| guesses <= 10));
    }
}

#[test]
#[ignore = "plays 3,000 games"]
fn slip_figures() {
    for (length, total, worst) in
        [(Length::Three, 6_533, 10), (Length::Four, 6_686, 9), (Length::Five, 7_075, 9)]
    {
        let guesses = insist_on_slips(length, 1_000);
        let sum: usize = guesses.iter().sum();
        let most = guesses.iter().copied().max().unwrap();
        let mean = sum as f64 / guesses.len() as f64;
        println!("{length} digits: {mean} guesses on average, {most} at most");
        assert!(sum <= total && most <= worst);
    }
}

#[test]
fn a_conflict_names_a_smallest_set_of_rows() {
    for seed in 0..200 {
        let Slip { game, refused, row, .. } = random_slip(Length::Three, seed);
        let refusal = game.check(refused.correct(), refused.exact()).unwrap_err();
        let named = refusal.conflicting_rows();
        let conflicts = |rows: &[usize]| {
            !Rules::standard(Length::Three).numbers().iter().any(|&secret| {
                secret.score(game.guess().unwrap()) == refused
                    && rows.iter().all(|&row| game.rows()[row].fits(secret))
            })
        };
        assert!(conflicts(named));
        assert!(named.contains(&row) || row == game.rows().len());
        // Each bit of `subset` says whether one row is in it.
        let row_count = game.rows().len();
        for subset in 0..1_u32 << row_count {
            let rows: Vec<usize> = (0..row_count).filter(|row| subset >> row & 1 == 1).collect();
            assert!(rows.len() >= named.len() || !conflicts(&rows));
        }
    }
}

#[test]
fn fixing_the_wrong_row_keeps_the_others_and_finds_the_secret() {
    for seed in 0..60 {
        let Slip { mut game, secret, row, .. } = random_slip(Length::Four, seed);
        let guesses: Vec<Code> = game.rows().iter().map(|row| row.guess).collect();
        if let Some(&guess) = guesses.get(row) {
            let right = secret.score(guess);
            game.fix(row, right.correct(), right.exact()).unwrap();
        }
        finish(&mut game, secret);
        assert!(game.rows().iter().map(|row| row.guess).take(guesses.len()).eq(guesses));
        assert!(game.rows().iter().all(|row| row.fits(secret)));
        assert_eq!((game.ending(), game.slip()), (Some(Ending::Won), None));
    }
}

#[test]
fn a_fix_keeps_the_guess_that_the_user_has_scored() {
    let mut game = slipped();
    let refusal = game.answer(4, 2).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "No number fits this answer together with answer 2. It is wrong, or an earlier one is."
    );
    game.fix(1, 2, 1).unwrap();
    assert_eq!(game.guess(), Some(number("2486")));
    assert_eq!(game.answer(4, 2), Ok(()));
}

#[test]
fn the_promise_survives_a_fix_only_on_the_tree() {
    let mut game = game(Length::Four, 2);
    game.answer(1, 0).unwrap();
    game.fix(0, 2, 0).unwrap();
    assert!(game.most_guesses_left().is_some());
    game.answer(2, 0).unwrap();
    game.fix(0, 3, 1).unwrap();
    assert_eq!((game.most_guesses_left(), game.promise()), (None, None));
}

#[test]
fn a_fix_that_conflicts_is_refused_unless_insisted_on() {
    let mut game = slipped();
    assert_eq!(game.fix(3, 1, 0), Err(AnswerRefusal::NoSuchRow { rows: 3 }));
    assert_eq!(game.fix(0, 3, 0), Err(AnswerRefusal::Conflict { rows: vec![1] }));
    assert_eq!(visible_state(&game), visible_state(&slipped()));
    game.insist_on_fix(0, 3, 0).unwrap();
    assert!(game.is_forgiving());
    game.fix(0, 0, 0).unwrap();
    assert!(!game.is_forgiving());
}

#[test]
fn revealing_lists_and_mends_the_wrong_answers_without_saving_the_secret() {
    let mut game = scripted(&[("1357", 1, 0), ("2890", 3, 1)], "4019");
    let before = visible_state(&game);
    assert!(matches!(game.reveal("2268"), Err(AnswerRefusal::Rules(_))));
    assert_eq!(
        game.reveal("2468").unwrap(),
        [
            "Answer 1 was wrong: 1357 gets Correct=0 Exact=0, not Correct=1 Exact=0.",
            "Answer 2 was wrong: 2890 gets Correct=2 Exact=1, not Correct=3 Exact=1."
        ]
    );
    assert_eq!(game.rows()[1].remaining, 48);
    assert!(!serde_json::to_string(&game.record()).unwrap().contains("2468"));
    assert!(game.reveal("2468").unwrap()[0].starts_with("Every answer so far is right"));
    game.control(Control::Undo);
    assert_eq!(visible_state(&game), before);
}

#[test]
fn a_mended_row_that_was_the_secret_wins_there() {
    let mut game = scripted(&[("2468", 4, 2), ("1357", 0, 0)], "2486");
    game.fix(0, 4, 4).unwrap();
    assert_eq!((game.ending(), game.rows().len()), (Some(Ending::Won), 1));
}

#[test]
fn two_wrong_answers_end_in_the_offer_to_reveal() {
    let mut game = scripted(&[("0123", 0, 0)], "4567");
    game.insist(0, 0).unwrap();
    let refusal = loop {
        if let Err(refusal) = game.insist(0, 0) {
            break refusal;
        }
    };
    assert_eq!(refusal, AnswerRefusal::TwoWrong);
    assert!(refusal.can_mend() && !refusal.can_insist() && refusal.to_string().contains("Reveal"));
    assert!(game.reveal("2468").unwrap().len() >= 2);
    finish(&mut game, number("2468"));
}

#[test]
fn a_claimed_win_is_never_the_forgiven_answer() {
    let mut game = scripted(&[("0123", 0, 0), ("0145", 0, 0)], "0167");
    assert_eq!(game.insist(4, 4), Err(AnswerRefusal::TwoWrong));
}

#[test]
fn insisting_against_a_typed_secret_allows_for_a_slip_in_either() {
    for (real, slip) in [("2468", Some(0)), ("1468", None)] {
        let mut game = scripted(&[], "1357");
        game.start("2468").unwrap();
        assert_eq!(game.answer(1, 1), Err(AnswerRefusal::NotTheSecret));
        game.insist(1, 1).unwrap();
        assert_eq!(game.secret(), None);
        finish(&mut game, number(real));
        assert_eq!(game.slip().map(|slip| slip.row), slip);
        game.restart();
        assert_eq!(game.secret(), Some(number("2468")));
    }
}
