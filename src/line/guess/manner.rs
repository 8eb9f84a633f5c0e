//! All that differs between `--plain` and `--speech` in Guess, as a table, and the help of each.

use crate::guess::{Phrasing, Scoring};

pub(super) struct Manner {
    pub(super) phrasing: Phrasing,
    /// The width that the welcome wraps at. Every other message is one line, for the sake of scripts.
    pub(super) welcome_width: usize,
    /// The command for help that the welcome names.
    pub(super) help_command: &'static str,
    /// Lays out the help, from the meaning of the counts and the commands of the side in play.
    pub(super) help: fn(Scoring, &[HelpLine<'_>]) -> String,
    /// Between the number of a guess and the limit.
    pub(super) out_of: &'static str,
    /// Between a guess and its answer.
    pub(super) has: &'static str,
    /// What the program calls its own guess in a duel.
    pub(super) rivals_guess: &'static str,
    pub(super) offer_of_new_game: &'static str,
    /// Whether the whole history follows each move, and not only what the move did.
    pub(super) repeats_history: bool,
    /// Whether giving up, or a reply that looks like a slip, is questioned. A script would not
    /// expect a question.
    pub(super) questions_slips: bool,
}

pub(super) const PLAIN: Manner = Manner {
    phrasing: Phrasing::Written,
    welcome_width: 79,
    help_command: "?",
    help: help_in_columns,
    out_of: "/",
    has: " ",
    rivals_guess: "Guess",
    offer_of_new_game: "Start a new game (y/n)? ",
    repeats_history: true,
    questions_slips: false,
};

/// A screen reader pauses at the end of each line, and may skip a sign such as `?` or `/`.
pub(super) const SPEECH: Manner = Manner {
    phrasing: Phrasing::Spoken,
    welcome_width: usize::MAX,
    help_command: "help",
    help: help_in_sentences,
    out_of: " of ",
    has: " has ",
    rivals_guess: "My guess",
    offer_of_new_game: "Start a new game, yes or no? ",
    repeats_history: false,
    questions_slips: true,
};

/// The ways to type a command, and what it does.
pub(super) type HelpLine<'a> = (&'a [&'a str], &'a str);

const COMMON_COMMANDS: &[HelpLine<'_>] = &[
    (&["switch"], "score with bulls and cows, or with Correct and Exact"),
    (&["u", "undo"], "take back the last move"),
    (&["redo"], "make it again"),
    (&["r", "restart"], "start again with the same secret"),
    (&["x"], "end this game"),
    (&["q", "quit"], "leave"),
    (&["?"], "this help"),
];

const SPEECH_COMMANDS: &[HelpLine<'_>] = &[
    (&["history"], "every guess so far, with its answer"),
    (&["new"], "another game; this one goes on the shelf"),
    (&["new me", "new computer"], "another game in which that side guesses"),
    (&["new duel", "new mastermind", "new advice"], "another way to play"),
    (&["shelf"], "your other unfinished games"),
    (&["resume N"], "continue one of those"),
];

const CORRECT_AND_EXACT: [&str; 3] = [
    "Correct counts the guess's digits that are anywhere in the secret. Exact counts",
    "those of them that are in the right place. If the secret is 487, the guess 478",
    "has 3 correct and 1 exact.",
];

const BULLS_AND_COWS: [&str; 3] = [
    "Bulls are the guess's digits that are in the right place. Cows are those that",
    "are elsewhere in the secret. If the secret is 487, the guess 478 has 1 bull and",
    "2 cows.",
];

fn explanation(scoring: Scoring) -> [&'static str; 3] {
    match scoring {
        Scoring::CorrectExact => CORRECT_AND_EXACT,
        Scoring::BullsCows => BULLS_AND_COWS,
    }
}

fn help_in_columns(scoring: Scoring, commands: &[HelpLine<'_>]) -> String {
    let mut lines = vec![explanation(scoring).join("\n"), "Commands:".to_owned()];
    for (names, effect) in [commands, COMMON_COMMANDS].concat() {
        lines.push(format!("  {:<20} {effect}", names.join(", ")));
    }
    lines.join("\n")
}

fn help_in_sentences(scoring: Scoring, commands: &[HelpLine<'_>]) -> String {
    let mut lines = vec![explanation(scoring).join(" "), "The commands are:".to_owned()];
    for (names, effect) in [commands, SPEECH_COMMANDS, COMMON_COMMANDS].concat() {
        lines.push(format!("{}: {effect}.", names.join(" or ")));
    }
    lines.join("\n")
}
