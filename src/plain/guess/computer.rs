//! The line dialog in which the program guesses.

use std::io::{self, BufRead, Write};

use super::{Dialog, Next};
use crate::guess::{ComputerGame, Refusal, Row};

const HOW_TO_PLAY: &str = "\
After each guess, tell me how many of its digits are correct, and how many of those are \
exactly in place. Type ? at any time for help, or x to end the game.";

const COMMANDS: &str = "  h, hint              how to score this guess
  k, known             what I know so far
  fix N CORRECT EXACT  change answer N, and keep the others
  reveal SECRET        list the wrong answers, and put them right
  insist               accept the refused answer; I assume that one is wrong";

const START_PROMPT: &str =
    "Press Enter to start, or first type your secret to have your answers checked: ";

/// Something that the user claimed.
#[derive(Clone, Copy)]
enum Claim {
    Correct(usize),
    Pair(usize, usize),
    Fix { row: usize, correct: usize, exact: usize },
}

#[derive(Clone, Copy)]
enum Question {
    Correct,
    Exact { correct: usize, insisted: bool },
}

struct Session<'a, Input, Output> {
    dialog: &'a mut Dialog<Input, Output>,
    game: ComputerGame,
    question: Question,
    /// What `insist` would accept.
    refused: Option<Claim>,
}

pub(super) fn play(
    dialog: &mut Dialog<impl BufRead, impl Write>,
    mut game: ComputerGame,
) -> io::Result<Next> {
    dialog.welcome(&game.welcome(), HOW_TO_PLAY)?;
    loop {
        let Some(reply) = dialog.ask_with_help(START_PROMPT, COMMANDS)? else {
            return Ok(Next::Quit);
        };
        if reply == "x" {
            game.give_up();
            break;
        }
        match game.start(&reply) {
            Ok(()) => break,
            Err(reason) => dialog.refuse(reason)?,
        }
    }
    Session { dialog, game, question: Question::Correct, refused: None }.run()
}

impl<Input: BufRead, Output: Write> Session<'_, Input, Output> {
    fn run(&mut self) -> io::Result<Next> {
        self.show_game()?;
        loop {
            if self.game.ending().is_some() {
                match self.dialog.offer_new_game(COMMANDS)? {
                    Some(next) => return Ok(next),
                    None => self.obey("undo")?,
                }
                continue;
            }
            let prompt = match self.question {
                Question::Correct => "How many correct digits? ",
                Question::Exact { .. } => "How many exact digits? ",
            };
            match self.dialog.ask_with_help(prompt, COMMANDS)? {
                Some(reply) => self.obey(&reply)?,
                None => return Ok(Next::Quit),
            }
        }
    }

    fn obey(&mut self, reply: &str) -> io::Result<()> {
        let (command, rest) = reply.split_once(' ').unwrap_or((reply, ""));
        match (command, rest) {
            ("x", "") => {
                self.game.give_up();
                self.show_next()
            }
            ("u" | "undo", "") => self.travel(ComputerGame::undo, "Nothing to undo."),
            ("redo", "") => self.travel(ComputerGame::redo, "Nothing to redo."),
            ("r" | "restart", "") => self.travel(ComputerGame::restart, "Nothing to restart."),
            ("h" | "hint", "") => self.dialog.say(self.game.hint().unwrap_or_default()),
            ("k" | "known", "") => {
                self.dialog.say(self.game.proven())?;
                self.game.promise().map_or(Ok(()), |promise| self.dialog.say(promise))
            }
            ("fix", _) => self.fix(rest),
            ("reveal", _) => self.reveal(rest),
            ("insist", "") => match self.refused {
                Some(claim) => self.claim(claim, true),
                None => self.dialog.refuse("There is no refused answer that insisting can save."),
            },
            _ => self.count(reply),
        }
    }

    fn travel(&mut self, step: fn(&mut ComputerGame) -> bool, otherwise: &str) -> io::Result<()> {
        if !step(&mut self.game) {
            self.dialog.say(otherwise)?;
        }
        self.show_game()
    }

    fn count(&mut self, reply: &str) -> io::Result<()> {
        match (self.game.read_count(reply), self.question) {
            (Err(refusal), _) => self.refuse(&refusal, None),
            (Ok(correct), Question::Correct) => self.claim(Claim::Correct(correct), false),
            (Ok(exact), Question::Exact { correct, insisted }) => {
                self.claim(Claim::Pair(correct, exact), insisted)
            }
        }
    }

    fn fix(&mut self, arguments: &str) -> io::Result<()> {
        let numbers: Result<Vec<usize>, _> = arguments.split(' ').map(str::parse).collect();
        let Ok(&[number, correct, exact]) = numbers.as_deref() else {
            return self
                .dialog
                .refuse("Type fix, the answer's number, Correct and Exact, as in: fix 1 2 0");
        };
        // Answer 0 becomes a row past the end, which the game refuses.
        self.claim(Claim::Fix { row: number.wrapping_sub(1), correct, exact }, false)
    }

    fn reveal(&mut self, secret: &str) -> io::Result<()> {
        if secret.is_empty() {
            return self.dialog.refuse("Type reveal and then your secret, on one line.");
        }
        match self.game.reveal(secret) {
            Ok(lines) => {
                self.dialog.say(lines.join("\n"))?;
                self.show_game()
            }
            Err(refusal) => self.dialog.refuse(refusal),
        }
    }

    fn claim(&mut self, claim: Claim, insisted: bool) -> io::Result<()> {
        let outcome = match claim {
            Claim::Correct(correct) => match self.game.check_correct(correct) {
                Err(refusal) if !insisted => Err(refusal),
                _ => return self.accept_correct(correct, insisted),
            },
            Claim::Pair(correct, exact) if insisted => self.game.insist(correct, exact),
            Claim::Pair(correct, exact) => self.game.answer(correct, exact),
            Claim::Fix { row, correct, exact } if insisted => {
                self.game.insist_on_fix(row, correct, exact)
            }
            Claim::Fix { row, correct, exact } => self.game.fix(row, correct, exact),
        };
        let Err(refusal) = outcome else { return self.show_game() };
        if matches!(claim, Claim::Pair(..)) && refusal.starts_over() {
            self.question = Question::Correct;
        }
        self.refuse(&refusal, Some(claim))
    }

    fn accept_correct(&mut self, correct: usize, insisted: bool) -> io::Result<()> {
        self.question = Question::Exact { correct, insisted };
        let implied = ComputerGame::implied_exact(correct);
        implied.map_or(Ok(()), |exact| self.claim(Claim::Pair(correct, exact), insisted))
    }

    fn refuse(&mut self, refusal: &Refusal, claim: Option<Claim>) -> io::Result<()> {
        // A mistyped command should not lose the answer that it was meant to save.
        if !matches!(refusal, Refusal::NotANumber(_)) {
            self.refused = claim.filter(|_| refusal.can_insist());
        }
        self.dialog.refuse(refusal)?;
        for &row in refusal.conflicting_rows() {
            let Row { guess, feedback, .. } = self.game.rows()[row];
            let (number, correct, exact) = (row + 1, feedback.correct(), feedback.exact());
            self.dialog.say(format_args!(
                "  Answer {number}: {guess} had {correct} correct, {exact} exact"
            ))?;
        }
        self.offer_ways_out(refusal)
    }

    fn offer_ways_out(&mut self, refusal: &Refusal) -> io::Result<()> {
        self.dialog.say(match (refusal.can_mend(), refusal.can_insist()) {
            (true, true) => "Answer again, or type: fix N CORRECT EXACT, reveal SECRET, or insist.",
            (true, false) => "Answer again, or type: fix N CORRECT EXACT, or reveal SECRET.",
            (false, true) => "Answer again, or type h to see the answer, or insist.",
            (false, false) => return Ok(()),
        })
    }

    fn show_game(&mut self) -> io::Result<()> {
        self.dialog.show_history(self.game.rows(), self.game.setup())?;
        self.show_next()
    }

    /// Puts the current guess, or tells how the game ended.
    fn show_next(&mut self) -> io::Result<()> {
        (self.question, self.refused) = (Question::Correct, None);
        let (number, limit) = (self.game.rows().len() + 1, self.game.setup().limit);
        let lines = [
            self.game.probe(),
            self.game.guess().map(|guess| format!("Guess {number}/{limit}: {guess}")),
            self.game.result(),
            self.game.slip().map(|slip| slip.to_string()),
        ];
        lines.into_iter().flatten().try_for_each(|line| self.dialog.say(line))
    }
}
