//! `deduce advise`: the best next guess in a game of Guess that is played elsewhere.

use std::io::{self, Write};

use color_eyre::eyre::{OptionExt, Result, WrapErr};

use super::args::AdviseArgs;
use super::play::chosen_scoring;
use super::status::{Status, complain};
use crate::budget::CancelToken;
use crate::english::list;
use crate::guess::{Coach, Code, Feedback, Length, Rules, Scoring};

/// The secrets that still fit are named if there are no more than this.
const MOST_NAMED: usize = 20;

pub(super) fn run(args: &AdviseArgs) -> Result<Status> {
    let first_guess = args.answers.first().and_then(|text| text.split('=').next());
    let length = first_guess.and_then(|guess| Length::new(guess.trim().len()));
    let rules = args.rules.rules(length.unwrap_or_default());
    let scoring = chosen_scoring(args.scoring);
    let answers = read_answers(&args.answers, rules, scoring)?;

    let coach = Coach::new(rules, answers.iter().copied());
    let mut out = io::stdout().lock();
    writeln!(out, "Still fit: {}", coach.secrets().len())?;
    let Some(best) = coach.best(&CancelToken::NEVER) else {
        complain(conflict(&args.answers, &answers, rules, scoring));
        return Ok(Status::NoSingleSolution);
    };
    writeln!(out, "Best guess: {}", best.guess)?;
    writeln!(out, "Expected guesses: {best}")?;
    if coach.secrets().len() <= MOST_NAMED {
        let names: Vec<String> = coach.secrets().iter().map(Code::to_string).collect();
        writeln!(out, "Secrets: {}", names.join(" "))?;
    }
    Ok(Status::Fine)
}

fn read_answers(texts: &[String], rules: Rules, scoring: Scoring) -> Result<Vec<(Code, Feedback)>> {
    let read = |(text, number): (&String, usize)| {
        read_answer(text, rules, scoring).wrap_err_with(|| format!("answer {number}, {text}"))
    };
    texts.iter().zip(1..).map(read).collect()
}

fn read_answer(text: &str, rules: Rules, scoring: Scoring) -> Result<(Code, Feedback)> {
    let parts = || {
        let (guess, counts) = text.split_once('=')?;
        let (first, second) = counts.split_once(',')?;
        Some((guess, [first.trim().parse().ok()?, second.trim().parse().ok()?]))
    };
    let form = scoring.names().join(",").to_uppercase();
    let (guess, counts) =
        parts().ok_or_eyre(format!("write it as GUESS={form}, as in 1234=2,1"))?;
    Ok((rules.read(guess)?, scoring.feedback(counts, rules.length())?))
}

/// Names the fewest answers that conflict, and the other scoring if they would all fit that.
fn conflict(
    texts: &[String],
    answers: &[(Code, Feedback)],
    rules: Rules,
    scoring: Scoring,
) -> String {
    let rows = Coach::conflict(rules, answers).unwrap_or_default();
    let named = list(rows.iter().map(|&row| format!("answer {} ({})", row + 1, texts[row])), "and");
    let other = scoring.other();
    let fits_other = read_answers(texts, rules, other)
        .is_ok_and(|reread| Coach::conflict(rules, &reread).is_none());
    let clue = if fits_other {
        format!("; they do fit with --scoring {}", other.id())
    } else {
        String::new()
    };
    if rows.len() == 1 {
        return format!("no secret gives {named}{clue}");
    }
    format!("these conflict, as no secret fits them all: {named}{clue}")
}
