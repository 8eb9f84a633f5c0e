//! Whole duels: the turns, the endings, the score, and how well each strength plays.

use super::*;
use crate::guess::{Code, Exchange, Guesser, Mark, Progress, Rules, Strength};

fn duel(strength: Strength, limit: usize, seed: u64) -> Duel {
    Duel::new(Setup { guesser: Guesser::Both(strength), limit, ..Setup::default() }, seed, None)
}

impl Duel {
    fn guess(&mut self, guess: Code) {
        assert_eq!(self.turn(), Some(Side::Player));
        self.with_player(|game| game.guess(&guess.to_string())).unwrap();
    }

    fn miss(&mut self) {
        let secret = self.player.secret();
        self.guess(*Rules::default().numbers().iter().find(|&&number| number != secret).unwrap());
    }

    fn answer(&mut self, correct: usize, exact: usize) {
        assert_eq!(self.turn(), Some(Side::Computer));
        let progress =
            self.with_computer(|game| Exchange::default().give_both(game, correct, exact));
        assert_eq!(progress, Progress::Answered);
    }

    fn reopened(&self) -> Self {
        let text = serde_json::to_string(&self.record()).unwrap();
        Self::from_record(&serde_json::from_str(&text).unwrap()).unwrap()
    }
}

#[test]
fn fewer_guesses_win_and_the_score_runs_on() {
    let mut last = duel(Strength::Perfect, 1, 0);
    for (player_finds, computer_finds, winner, score) in [
        (true, false, Winner::Player, "You 1, computer 0"),
        (false, true, Winner::Computer, "You 1, computer 1"),
        (true, true, Winner::Neither, "You 1, computer 1, 1 draw"),
        (false, false, Winner::Neither, "You 1, computer 1, 2 draws"),
    ] {
        let mut duel = Duel::new(last.setup(), 5, Some(&last));
        if player_finds {
            duel.guess(duel.player.secret());
        } else {
            duel.miss();
        }
        assert_eq!(duel.winner(), None);
        if computer_finds {
            duel.answer(4, 4);
        } else {
            duel.answer(1, 0);
        }
        last = duel.reopened();
        assert_eq!((last.winner(), last.score().to_string()), (Some(winner), score.to_owned()));
    }
    let other = Duel::new(duel(Strength::Easy, 1, 0).setup(), 5, Some(&last));
    assert_eq!(other.score(), RunningScore::default());
}

#[test]
fn giving_up_loses_in_either_turn() {
    let mut duel = duel(Strength::Medium, 15, 1);
    for _ in 0..2 {
        assert!(duel.control(Control::GiveUp) && !duel.control(Control::GiveUp));
        assert_eq!(duel.winner(), Some(Winner::Computer));
        assert!(duel.control(Control::Undo));
        if duel.turn() == Some(Side::Player) {
            duel.guess(duel.player.secret());
        }
    }
}

#[test]
fn undo_goes_back_through_both_sides_in_order() {
    let mut duel = duel(Strength::Medium, 15, 1);
    duel.miss();
    duel.answer(2, 1);
    duel.with_player(|game| game.mark(Mark::In(3)));
    duel.miss();
    let end = duel.record();
    for turn in [Side::Player, Side::Player, Side::Computer, Side::Player] {
        assert!(duel.control(Control::Undo));
        duel = duel.reopened();
        assert_eq!(duel.turn(), Some(turn));
    }
    assert!(!duel.control(Control::Restart) && duel.player.is_assisted());
    while duel.control(Control::Redo) {}
    assert_eq!(duel.computer.record(), Duel::from_record(&end).unwrap().computer.record());
    assert_eq!(duel.player.rows().len(), 2);
}

#[test]
fn the_programs_last_chance_is_a_number_that_fits() {
    for seed in 0..20 {
        let mut duel = duel(Strength::Perfect, 15, seed);
        duel.miss();
        duel.answer(3, 0);
        duel.guess(duel.player.secret());
        assert!(duel.computer.secrets().contains(&duel.computer.guess().unwrap()));
    }
}

#[test]
fn a_typed_secret_changes_no_guess_and_each_strength_has_its_average() {
    for (strength, range) in
        [(Strength::Easy, 8.0..9.5), (Strength::Medium, 6.2..7.0), (Strength::Perfect, 5.0..5.4)]
    {
        let secrets: Vec<Code> = Rules::default().numbers().iter().copied().step_by(10).collect();
        let mut total = 0;
        for (&secret, seed) in secrets.iter().zip(0..) {
            let mut private = duel(strength, usize::MAX, seed).computer;
            let mut checked = private.clone();
            checked.start(&secret.to_string()).unwrap();
            while let Some(guess) = private.guess() {
                assert_eq!(checked.guess(), Some(guess));
                for game in [&mut private, &mut checked] {
                    let feedback = secret.score(guess);
                    game.answer(feedback.correct(), feedback.exact()).unwrap();
                }
                total += 1;
            }
        }
        let mean = f64::from(total) / secrets.len() as f64;
        println!("{strength}: {mean:.2}");
        assert!(range.contains(&mean), "{strength}: {mean}");
    }
}
