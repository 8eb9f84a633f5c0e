//! Games in which the user guesses: the endings, the help, the review and the saved form.

use std::collections::HashSet;

use super::*;
use crate::budget::CancelToken;
use crate::guess::{
    Coach, CodeError, GuessGame, Guesser, Length, Prospect, Rules, Standing, find_secret, spaced,
};
use crate::timeline::DamagedRecord;

/// Every kind of move. Later releases must open this text and write it back.
const SAMPLE: &str = concat!(
    r#"{"setup":{"digits":4,"limit":3,"guesser":"me"},"seed":7,"secret":"0468","#,
    r#""help":{"hinted":true,"took_back":false},"moves":{"#,
    r#""played":[{"move":"guess","guess":"1357"},{"move":"cross","digit":3}],"#,
    r#""undone":[{"move":"restart"},{"move":"give_up"}]}}"#
);

fn open(text: &str) -> Result<PlayerGame, DamagedRecord> {
    PlayerGame::from_record(&serde_json::from_str(text).unwrap())
}

/// A game for the secret 2468, after these guesses.
fn played(limit: usize, guesses: &[&str]) -> PlayerGame {
    let setup = Setup { limit, guesser: Guesser::Me, ..Setup::default() };
    let mut game = PlayerGame::with_secret(setup, 0, "2468".parse().unwrap());
    for guess in guesses {
        game.guess(guess).unwrap();
    }
    game
}

#[test]
fn the_secret_comes_from_the_seed_and_is_hidden_until_the_end() {
    let secret = |seed: u64| {
        let mut game =
            GuessGame::new(Setup { guesser: Guesser::Me, ..Setup::default() }, seed, None);
        assert_eq!(game.programs_secret(), None);
        game.control(Control::GiveUp);
        game.programs_secret().unwrap()
    };
    assert_eq!(secret(1), secret(1));
    assert!((0..50).map(secret).collect::<HashSet<Code>>().len() > 45);
}

#[test]
fn a_bad_guess_is_refused_and_costs_nothing() {
    let mut game = played(1, &[]);
    let refusal = |cause: CodeError| Err(RuleBreach::from(cause).into());
    let short = CodeError::WrongLength { expected: Length::Four, found: 3 };
    assert_eq!(game.guess("123"), refusal(short));
    assert_eq!(game.guess("1232"), refusal(CodeError::Repeated(2)));
    assert_eq!(game.guess("12x4"), refusal(CodeError::NotADigit));
    assert!(
        !game.mark(Mark::Out(10))
            && !game.control(Control::Restart)
            && !game.control(Control::Undo)
    );
    assert!(game.is_fresh() && !game.is_assisted());
}

#[test]
fn every_ending_shows_the_secret() {
    let won = played(2, &["1357", "2468"]);
    assert_eq!(won.result().unwrap(), "Congratulations! You found 2468 in 2 guesses.");
    let mut limited = played(2, &["1357", "2890"]);
    assert_eq!(limited.rows().iter().map(|row| row.remaining).collect::<Vec<_>>(), [360, 48]);
    assert_eq!(
        limited.result().unwrap(),
        "Game over: you have used your 2 guesses. The secret was 2468."
    );
    assert_eq!(limited.guess("2468"), Err(GuessRefusal::GameOver));
    let mut ended = played(2, &["1357"]);
    assert!(ended.control(Control::GiveUp));
    assert_eq!(ended.result().unwrap(), "You gave up after 1 guess. The secret was 2468.");
}

#[test]
fn crossing_out_is_a_move_but_not_help() {
    let mut game = played(15, &["1357"]);
    assert!(game.mark(Mark::Out(1)) && game.mark(Mark::Out(3)) && game.mark(Mark::Out(1)));
    assert_eq!(spaced(game.notes().absent.iter()), "3");
    game.control(Control::Undo);
    assert_eq!(spaced(game.notes().absent.iter()), "1 3");
    assert!(
        game.control(Control::Restart) && game.notes().absent.is_empty() && game.rows().is_empty()
    );
    assert!(
        game.control(Control::Undo) && game.notes().absent.len() == 2 && game.rows().len() == 1
    );

    let mut tidy = played(15, &["1357"]);
    assert!(tidy.mark(Mark::Out(1)) && tidy.control(Control::Undo) && !tidy.is_assisted());
}

#[test]
fn taking_back_is_noted_for_good() {
    let take_backs: [fn(&mut PlayerGame) -> bool; 3] = [
        |game| game.control(Control::Undo) && game.control(Control::Redo),
        |game| game.control(Control::Restart) && game.control(Control::Undo),
        |game| game.control(Control::GiveUp) && game.control(Control::Undo),
    ];
    for take_back in take_backs {
        let mut game = played(15, &["1357"]);
        assert!(take_back(&mut game));
        let mut game = PlayerGame::from_record(&game.record()).unwrap();
        game.guess("2468").unwrap();
        assert!(game.is_assisted() && game.result().unwrap().ends_with("You took back a move."));
    }
}

#[test]
fn a_note_wins_over_those_that_it_contradicts() {
    let mut game = played(15, &[]);
    let here = Mark::At { place: 1, digit: 4 };
    for (mark, in_place, elsewhere) in [
        (Mark::Out(4), Standing::Out, Standing::Out),
        (Mark::In(4), Standing::In, Standing::In),
        (here, Standing::Here, Standing::In),
        (here, Standing::NotHere, Standing::In),
        (here, Standing::In, Standing::In),
        (here, Standing::Here, Standing::In),
        (Mark::Out(4), Standing::Out, Standing::Out),
        (Mark::Out(4), Standing::Open, Standing::Open),
    ] {
        assert!(game.mark(mark));
        game = PlayerGame::from_record(&game.record()).unwrap();
        assert_eq!(
            (game.notes().standing(1, 4), game.notes().standing(0, 4)),
            (in_place, elsewhere)
        );
    }
    assert!(!game.mark(Mark::At { place: 4, digit: 4 }));
}

fn best_guess(game: &PlayerGame) -> Prospect {
    game.coach().best(&CancelToken::NEVER).unwrap()
}

#[test]
fn the_hint_gives_facts_and_then_guesses_that_win_and_are_not_judged() {
    let mut game = played(15, &["1357"]);
    assert_eq!(game.hint_facts(), "1, 3, 5 and 7 are out. That leaves 360 numbers.");
    while game.ending().is_none() {
        let best = best_guess(&game);
        assert!(game.hint_guess(best).starts_with(&format!("Try {}", best.guess)));
        game.guess(&best.guess.to_string()).unwrap();
    }
    assert!(game.ending() == Some(Ending::Won) && game.rows().len() <= 7);
    assert!(game.result().unwrap().ends_with("You used a hint."));
    let review =
        PlayerGame::from_record(&game.record()).unwrap().review(&CancelToken::NEVER).unwrap();
    assert!(review.rows[1..].iter().all(|row| row.grade == Grade::Hinted && row.better.is_none()));
    assert_eq!(review.skill(), None);
}

#[test]
fn the_same_guesses_without_a_hint_are_flawless() {
    for limit in [15, 4] {
        let mut game = played(limit, &["1357"]);
        while game.ending().is_none() {
            game.guess(&best_guess(&game).guess.to_string()).unwrap();
        }
        assert_eq!(game.review(&CancelToken::NEVER).unwrap().skill(), Some(100));
    }
}

#[test]
fn the_last_guess_is_never_advised_to_be_a_probe() {
    let guesses = ["2460", "2461"];
    for (limit, fits) in [(15, false), (3, true)] {
        let game = played(limit, &guesses);
        assert_eq!(game.rows().iter().all(|row| row.fits(best_guess(&game).guess)), fits);
    }
}

#[test]
fn costs_and_luck_add_up_to_the_guesses_taken() {
    let game = played(15, &["1357", "1357", "2890", "8294", "2468"]);
    let review = game.review(&CancelToken::NEVER).unwrap();
    let cost: f64 = review.rows.iter().map(|row| row.cost).sum();
    let at_start = Coach::new(Rules::default(), []).best(&CancelToken::NEVER).unwrap().expected;
    assert!((at_start + cost - review.luck() - 5.0).abs() < 1e-9 && review.is_exact());
    assert_eq!((review.rows[0].grade, review.rows[1].grade), (Grade::Opener, Grade::Wasted));
    assert!(
        review.rows[1]
            .in_words(crate::guess::Phrasing::Written)
            .starts_with("1357 left 360 of 360: wasted. It cost 1.000 guesses")
    );

    let mut line = Vec::new();
    find_secret(Length::Four, 0, |guess| {
        line.push(guess);
        game.secret.score(guess)
    });
    assert_eq!(review.program_line, line);
}

#[test]
fn a_cancelled_review_gives_nothing() {
    let cancel = CancelToken::new();
    cancel.cancel();
    assert_eq!(played(15, &["1357", "2468"]).review(&cancel), None);
}

#[test]
fn the_saved_format_opens_with_its_secret_and_undone_moves() {
    let mut game = open(SAMPLE).unwrap();
    assert_eq!(serde_json::to_string(&game.record()).unwrap(), SAMPLE);
    assert!(game.notes().absent.contains(3) && game.control(Control::Redo));
    assert_eq!(
        game.result().unwrap(),
        "You gave up after 1 guess. The secret was 0468. You used a hint."
    );
}

#[test]
fn a_record_that_breaks_the_rules_is_refused() {
    for (from, to, damage) in [
        ("0468", "046", DamagedRecord::Setup),
        ("1357", "13579", DamagedRecord::Move(1)),
        ("1357", "0468", DamagedRecord::Move(2)),
        (r#""digit":3"#, r#""digit":200"#, DamagedRecord::Move(2)),
        ("restart", "give_up", DamagedRecord::Move(4)),
    ] {
        assert_eq!(open(&SAMPLE.replace(from, to)).unwrap_err(), damage);
    }
}

#[test]
fn filling_the_notes_takes_what_each_answer_proves_alone_and_is_no_help() {
    let mut game = played(15, &["1357", "8294"]);
    assert!(game.fill_notes() && !game.fill_notes() && !game.is_assisted());
    assert_eq!(spaced(game.notes().absent.iter()), "1 3 5 7");
    let standings =
        [(0, 8), (1, 8), (0, 6)].map(|(place, digit)| game.notes().standing(place, digit));
    assert_eq!(standings, [Standing::NotHere, Standing::Open, Standing::Open]);
    assert_eq!(PlayerGame::from_record(&game.record()).unwrap().notes(), game.notes());
    game.control(Control::Undo);
    assert!(game.notes().is_blank());
}
