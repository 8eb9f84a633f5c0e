//! Checks the coach against known totals, and its books against the search.

use super::authoring::{BOOKS, FEWEST_IN_BOOK, large_positions, positions_after, searched};
use super::*;

const NEVER: &CancelToken = &CancelToken::NEVER;

fn number(text: &str) -> Code {
    Code::with_any_digits(text).unwrap()
}

/// The position after these guesses for a secret.
fn position(rules: Rules, secret: &str, guesses: &[&str]) -> Coach {
    let answer = |guess: &&str| (number(guess), number(secret).score(number(guess)));
    Coach::new(rules, guesses.iter().map(answer))
}

#[test]
fn the_books_are_what_the_search_finds() {
    for (_, rules) in BOOKS {
        let positions = large_positions(rules, book::MOST_ANSWERS);
        assert!(positions.values().all(|coach| book::look_up(rules, &coach.answers).is_some()));
        let small = positions.values().filter(|coach| coach.secrets.len() < 2 * FEWEST_IN_BOOK);
        for coach in small.step_by(20) {
            assert_eq!(book::look_up(rules, &coach.answers), searched(coach));
        }
    }
}

#[test]
fn best_play_has_the_published_totals() {
    for (rules, total) in [(Rules::default(), 26_274.0), (Rules::MASTERMIND, 5_625.0)] {
        let best = Coach::new(rules, []).best(NEVER).unwrap();
        assert_eq!((best.expected, best.is_exact), (total / rules.numbers().len() as f64, true));
    }
}

#[test]
fn after_1234_and_5678_best_play_takes_27160_guesses() {
    let start = Coach::new(Rules::default(), []);
    let mut total = start.secrets.len();
    for second in positions_after(&start, number("1234")) {
        total += second.secrets.len();
        for third in positions_after(&second, number("5678")) {
            total += third.best_play(&mut third.budget(NEVER)).unwrap().total;
        }
    }
    assert_eq!(total, 27_160);
}

#[test]
fn the_best_guess_is_worth_what_it_promises_under_any_relabelling() {
    for (rules, secret, guesses) in [
        (Rules::default(), "2468", &["9852"][..]),
        (Rules::default(), "2468", &["9852", "9852", "7301"]),
        (Rules::MASTERMIND, "3352", &["6446"]),
    ] {
        let coach = position(rules, secret, guesses);
        let best = coach.best(NEVER).unwrap();
        let compared = coach.compare(best.guess, number(secret).score(best.guess), NEVER).unwrap();
        assert!(best.is_exact);
        assert_eq!(compared.expected, best.expected);
    }
}

#[test]
fn a_guess_that_tells_nothing_costs_one_whole_guess() {
    let coach = position(Rules::default(), "2468", &["1357"]);
    let compared = coach.compare(number("7531"), Feedback::from_counts(0, 0), NEVER).unwrap();
    assert!((compared.expected - compared.best.expected - 1.0).abs() < 1e-9);
}

#[test]
fn a_large_position_of_five_digits_gets_the_trees_guess_and_an_estimate() {
    let coach = position(Rules::standard(Length::Five), "90417", &["86420"]);
    let best = coach.best(NEVER).unwrap();
    assert_eq!((Some(best.guess), best.is_exact), (coach.tree_guess(), false));
    assert!(best.to_string().ends_with("(an estimate)"));
}

#[test]
fn the_estimate_is_near_the_known_figures() {
    for (rules, known) in [
        (Rules::standard(Length::Three), 4.965),
        (Rules::standard(Length::Four), 5.213),
        (Rules::standard(Length::Five), 5.674),
        (Rules::MASTERMIND, 4.340),
    ] {
        let estimated = Coach::new(rules, []).estimated_best().unwrap().expected;
        assert!((estimated - known).abs() < 0.15, "{rules}: {estimated}");
    }
}

#[test]
fn par_is_the_mean_of_the_best_tree_to_the_nearest_guess() {
    let standard = [Length::Three, Length::Four, Length::Five].map(Rules::standard);
    let others = [Rules::default().barring_leading_zero(true), Rules::MASTERMIND];
    let pars = Vec::from_iter(standard.into_iter().chain(others).map(Rules::par));
    assert_eq!(pars, [4.967, 5.213, 5.674, 5.133, 4.341].map(|mean: f64| mean.round() as usize));
}
