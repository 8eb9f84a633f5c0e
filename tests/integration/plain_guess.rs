//! Whole games of `deduce guess --plain`, played through pipes as a script would.

use std::io::{BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use deduce::guess::{Code, Feedback};

use crate::command::NO_SETTINGS;

const START: &str = "to have your answers checked: ";
const CORRECT: &str = "How many correct digits? ";
const EXACT: &str = "How many exact digits? ";
const BULLS: &str = "How many bulls? ";
const COWS: &str = "How many cows? ";
const AGAIN: &str = "Start a new game (y/n)? ";
const REFUSED: &str = "Incorrect feedback";

fn is_prompt(line: &str) -> bool {
    let asks_for_a_guess = line.starts_with("Your guess ") && line.ends_with(": ");
    asks_for_a_guess
        || [START, CORRECT, EXACT, BULLS, COWS, AGAIN].iter().any(|prompt| line.ends_with(prompt))
}

/// The code in a line such as `Guess 2/15: 490`. A line of the history has more after it.
fn guess_put_in(line: &str) -> Option<Code> {
    let (_, code) = line.strip_prefix("Guess ")?.split_once(": ")?;
    code.parse().ok()
}

/// The running program. Each reply waits for the next prompt, so one that is not flushed hangs.
struct Run {
    child: Child,
    output: BufReader<ChildStdout>,
    /// What it wrote after the last reply.
    said: String,
    /// The last guess that it put.
    guess: Option<Code>,
}

impl Run {
    fn new(options: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_deduce"));
        command
            .args(["guess", "--plain"])
            .args(options.split_whitespace())
            .env(NO_SETTINGS.0, NO_SETTINGS.1);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut run = Self { child, output, said: String::new(), guess: None };
        run.listen();
        run
    }

    /// Past the start prompt, with the secret kept private.
    fn started(options: &str) -> Self {
        let mut run = Self::new(options);
        run.send("");
        run
    }

    /// Reads up to the next prompt or the end, and checks that all of it is plain ASCII.
    fn listen(&mut self) {
        self.said.clear();
        for byte in self.output.by_ref().bytes().map(Result::unwrap) {
            assert!(byte == b'\n' || (b' '..=b'~').contains(&byte), "{byte} after {}", self.said);
            self.said.push(byte.into());
            if self.said.lines().last().is_some_and(is_prompt) {
                break;
            }
        }
        if let Some(guess) = self.said.lines().rev().find_map(guess_put_in) {
            self.guess = Some(guess);
        }
    }

    /// Sends a line, and returns all that the program says up to its next prompt.
    fn send(&mut self, reply: impl ToString) -> &str {
        self.send_bytes(reply.to_string().as_bytes())
    }

    fn send_bytes(&mut self, reply: &[u8]) -> &str {
        self.child.stdin.as_mut().unwrap().write_all(&[reply, b"\n"].concat()).unwrap();
        self.listen();
        assert_eq!(self.said.remove(0), '\n', "a pipe has no echo to end the prompt's line");
        &self.said
    }

    /// Sends a reply that must be refused, and checks which prompt follows.
    fn refuses(&mut self, reply: impl ToString, prompt: &str) {
        let said = self.send(reply);
        assert!(said.starts_with(REFUSED) && said.ends_with(prompt), "{said}");
    }

    /// The right answer to the last guess.
    fn truth(&self, secret: &str) -> Feedback {
        secret.parse::<Code>().unwrap().score(self.guess.unwrap())
    }

    fn answer(&mut self, feedback: Feedback) {
        if self.send(feedback.correct()).ends_with(EXACT) {
            self.send(feedback.exact());
        }
    }

    /// Answers truly until the game ends or an answer is refused.
    fn play(&mut self, secret: &str) -> &str {
        loop {
            self.answer(self.truth(secret));
            if self.said.starts_with(REFUSED) || self.said.ends_with(AGAIN) {
                return &self.said;
            }
        }
    }

    /// Gives up a game of four digits in which the user guesses, and returns its secret.
    fn give_up(&mut self) -> String {
        let (_, rest) = self.send("x").split_once("The secret was ").unwrap();
        rest[..4].to_owned()
    }

    fn history(&self) -> Vec<&str> {
        let is_row = |line: &&str| line.starts_with("Guess ") && line.contains("Correct=");
        self.said.lines().filter(is_row).collect()
    }

    /// Closes the input, and checks that the program ends well.
    fn end(mut self) {
        drop(self.child.stdin.take());
        self.listen();
        assert_eq!(self.said.trim(), "");
        assert!(self.child.wait().unwrap().success());
    }
}

/// A game for the secret 2468 whose first answer was wrong, at the refusal that this leads to,
/// with what that answer should have been.
fn slipped(seed: u64) -> (Run, Feedback) {
    let mut run = Run::started(&format!("--seed {seed}"));
    let right = run.truth("2468");
    run.answer(Feedback::new((right.correct() + 1) % 4, 0).unwrap());
    let said = run.play("2468");
    assert!(said.starts_with(REFUSED) && said.contains("  Answer 1: ") && said.ends_with(CORRECT));
    (run, right)
}

#[test]
fn the_dialog_has_the_documented_shape() {
    let mut run = Run::new("--digits 3");
    assert!(run.said.contains("3 digits") && run.said.contains("write it down"));
    run.send("");
    let first = run.guess.unwrap();
    assert_eq!(run.said, format!("Guess 1/15: {first}\n{CORRECT}"));
    run.send(0);
    let second = run.guess.unwrap();
    let row = format!("Guess 1/15: {first} Correct=0 Exact=0\n");
    assert_eq!(run.said, format!("{row}Guess 2/15: {second}\n{CORRECT}"));
    run.refuses(4, CORRECT);
    assert_eq!(run.send(1), EXACT);
    run.refuses(2, EXACT);
    assert!(run.send(1).starts_with(&format!("{row}Guess 2/15: {second} Correct=1 Exact=1\n")));
    run.end();
}

#[test]
fn it_finds_a_secret_of_each_length() {
    for (secret, most) in [("087", 6), ("2468", 7), ("90417", 8)] {
        let mut run = Run::started(&format!("--digits {}", secret.len()));
        assert!(run.play(secret).contains(&format!("\nCongratulations! Your number is {secret}")));
        assert!(run.history().len() <= most && !run.said.contains("was wrong"));
        assert_eq!(run.send("n"), "");
        run.end();
    }
}

#[test]
fn a_refused_answer_uses_no_attempt() {
    let mut run = Run::started("");
    for reply in ["", "two", "-1", "5", "fix", "fix 1 1 1", "fix 0 1 1", "reveal", "insist"] {
        run.refuses(reply, CORRECT);
    }
    assert!(run.send("reveal 11").starts_with("Not a valid secret: The number must have 4"));
    assert!(run.send_bytes(b"\x1b[2J\xff").starts_with(REFUSED));
    run.refuses("1".repeat(100_000), CORRECT);
    run.send(4);
    run.refuses("x1", EXACT);
    run.refuses(3, CORRECT);
    assert!(run.send("  0 ").contains("\nGuess 2/15: "));
    run.refuses(0, CORRECT);
    run.end();
}

#[test]
fn both_counts_may_come_on_one_line() {
    let mut run = Run::started("--seed 1");
    run.refuses("1 2", CORRECT);
    run.refuses("4 3", CORRECT);
    assert!(run.send("2  1").contains("Correct=2 Exact=1"));
    assert_eq!(run.history().len(), 1);
    run.end();
}

#[test]
fn a_typed_secret_has_each_answer_checked() {
    let mut run = Run::new("--seed 1");
    assert!(
        run.send("2462").starts_with("Not a valid secret: The digit 2")
            && run.said.ends_with(START)
    );
    run.send("2468");
    assert!(run.send("secret").starts_with("Your number is 2468."));
    let right = run.truth("2468");
    run.refuses((right.correct() + 1) % 4, CORRECT);
    assert!(run.send("H").contains(&right.to_string()));
    assert!(run.play("2468").contains("Congratulations!"));
    run.end();
}

#[test]
fn a_second_lone_zero_is_taken_from_a_script_and_questioned_by_ear() {
    for (dialog, replies) in [("--plain", "\n0\n0\n"), ("--speech", "\n0\n0\n0\n")] {
        let home = tempfile::TempDir::new().unwrap();
        let mut program = assert_cmd::Command::new(env!("CARGO_BIN_EXE_deduce"));
        program.args(["guess", "--digits", "3", dialog]).env_clear().env("HOME", home.path());
        let said = String::from_utf8(program.write_stdin(replies).unwrap().stdout).unwrap();
        assert!(said.contains("Guess 3") && !said.contains("Guess 4"), "{said}");
        assert_eq!(said.contains("is a new guess"), dialog == "--speech");
    }
}

#[test]
fn the_limit_and_x_end_the_game() {
    let mut run = Run::started("--limit 1");
    assert!(run.send(0).contains("\nGame over") && run.said.ends_with(AGAIN));
    assert!(run.send("maybe").ends_with(AGAIN));
    for replies in [&["x"][..], &["2", "X"]] {
        assert!(run.send("Y").ends_with(START));
        run.send("");
        for reply in replies {
            run.send(reply);
        }
        assert!(run.said.starts_with("You ended the game") && run.said.ends_with(AGAIN));
    }
    run.end();
}

#[test]
fn games_of_a_run_repeat_with_a_seed_and_differ_without() {
    for (options, alike) in [("--digits 5 --seed 9", true), ("--digits 5", false)] {
        let mut run = Run::started(options);
        let first = run.play("90417").to_owned();
        run.send("y");
        run.send("");
        assert_eq!(run.play("90417") == first, alike);
        run.end();
    }
}

#[test]
fn u_takes_back_an_answer_at_either_question() {
    let mut run = Run::started("");
    let start = run.said.clone();
    for half_answered in [false, true] {
        let answered = run.send(0).to_owned();
        assert_eq!(run.send("u"), start);
        assert_eq!(run.send("redo"), answered);
        if half_answered {
            run.send(2);
        }
        assert_eq!(run.send("u"), start);
    }
    assert!(run.send("?").contains("fix N CORRECT EXACT") && run.said.ends_with(CORRECT));
    assert!(run.send("k").contains("within 7 more"));
    assert_eq!(run.send("q"), "");
    run.end();
}

#[test]
fn fix_mends_a_slip() {
    for seed in 0..4 {
        let (mut run, right) = slipped(seed);
        run.send(format!("FIX  1 {} {}", right.correct(), right.exact()));
        assert!(run.history()[0].ends_with(&right.to_string()));
        assert!(run.play("2468").contains("Congratulations!") && !run.said.contains("was wrong"));
        run.end();
    }
}

#[test]
fn reveal_lists_the_wrong_answer_and_can_be_undone() {
    let (mut run, right) = slipped(5);
    assert!(run.send("reveal 2468").starts_with("Answer 1 was wrong"));
    assert!(run.history()[0].ends_with(&right.to_string()));
    run.send("u");
    assert!(!run.history()[0].ends_with(&right.to_string()));
    run.end();
}

#[test]
fn insist_plays_on_and_names_the_wrong_answer() {
    let mut asked_for_exact = 0;
    for seed in 0..8 {
        let (mut run, right) = slipped(seed);
        let exact = run.truth("2468").exact();
        if run.send("insist") == EXACT {
            asked_for_exact += 1;
            run.send(exact);
        }
        if !run.said.ends_with(AGAIN) {
            run.play("2468");
        }
        let verdict = run.said.lines().find(|line| line.starts_with("Answer 1 was wrong")).unwrap();
        assert!(
            verdict.contains(&format!("gets {right}")) && run.said.contains("Congratulations!")
        );
        run.end();
    }
    assert!((1..8).contains(&asked_for_exact));
}

#[test]
fn two_wrong_answers_get_the_offer_to_reveal() {
    let mut run = Run::started("--seed 3");
    run.send(0);
    run.refuses(0, CORRECT);
    run.send("insist");
    while !run.send(0).starts_with(REFUSED) {}
    assert!(run.said.contains("two answers are wrong") && run.said.contains("reveal SECRET"));
    assert!(run.send("reveal 2468").matches("was wrong").count() >= 2);
    assert!(run.play("2468").contains("Congratulations!"));
    run.end();
}

#[test]
fn the_user_can_guess_with_hints_and_gets_a_review() {
    let mut run = Run::new("--guesser me --seed 4");
    assert!(run.said.ends_with("\nYour guess 1/15: "));
    for (reply, cause) in [("1123", "repeated"), ("123", "4 digits"), ("abcd", "0 to 9")] {
        assert!(run.send(reply).starts_with("Not a valid guess: ") && run.said.contains(cause));
        assert!(run.said.ends_with("Your guess 1/15: "));
    }
    run.refuses("cross x", "Your guess 1/15: ");
    assert!(run.send("0123").starts_with("Guess 1/15: 0123 Correct="));
    assert!(run.send("cross 7 3").starts_with("Crossed out: 3 7\n"));
    while !run.said.ends_with(AGAIN) {
        assert!(!run.send("h").contains("Try"));
        let advice = run.send("h").strip_prefix("Hint: Try ").unwrap()[..4].to_owned();
        run.send(advice);
    }
    for part in ["\nCongratulations!", "You used a hint.", "0123 left ", "I would have needed"] {
        assert!(run.said.contains(part), "{}", run.said);
    }
    run.end();
}

#[test]
fn giving_up_shows_the_secret_that_the_seed_gives() {
    let mut run = Run::new("--guesser me --seed 4");
    let first = run.give_up();
    run.send("y");
    assert_ne!(run.give_up(), first);
    run.end();

    let mut run = Run::new("--guesser me --seed 4 --limit 1");
    assert!(
        run.send(&first).contains(&format!("Congratulations! You found {first} in 1 guess.\n"))
    );
    run.end();
}

#[test]
fn a_game_on_paper_is_advised() {
    let mut run = Run::started("");
    assert!(run.send("guess 1123").starts_with("Not a valid guess"));
    for guess in ["1234", "5678"] {
        run.send(format!("guess {guess}"));
        assert_eq!(run.guess.unwrap().to_string(), guess);
        run.answer(run.truth("2468"));
        assert!(run.said.starts_with(&format!("I would play {}.", run.guess.unwrap())));
    }
    assert!(run.play("2468").contains("Congratulations! The secret is 2468"));
    run.end();
}

#[test]
fn bulls_and_cows_are_asked_for_and_offered_to_those_who_give_them() {
    let mut run = Run::started("--scoring bulls-cows");
    assert!(run.said.ends_with(BULLS));
    assert_eq!(run.send(0), COWS);
    assert!(run.send(2).contains(" Bulls=0 Cows=2\n"));
    run.end();

    let mut run = Run::started("");
    run.refuses("1 2", CORRECT);
    assert!(run.said.contains("Type switch") && run.send("switch").ends_with(BULLS));
    run.end();
}

#[test]
fn a_duel_takes_turns_and_keeps_the_score() {
    let mut run = Run::started("--guesser both --strength perfect --seed 1");
    for score in ["You 0, computer 1", "You 0, computer 2"] {
        while run.said.ends_with(": ") {
            assert!(run.send("0123").starts_with("Your guesses:\nGuess 1/15: 0123 Correct="));
            run.answer(run.truth("2468"));
        }
        assert!(
            run.said.contains("I win: I found 2468") && run.said.contains(score),
            "{}",
            run.said
        );
        assert_eq!(run.send("u"), format!("The result of a duel stands.\n{AGAIN}"));
        run.send("y");
        run.send("");
    }
    run.end();
}
