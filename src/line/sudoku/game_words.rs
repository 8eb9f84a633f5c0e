//! The game in words: what it is, what a move did, and how far there is to go.

use super::can_be_saved;
use crate::english::{agree, amount, capitalised, list};
use crate::session::{Play, Suggestion};
use crate::sudoku::{
    Available, Cell, Game, Mistakes, Notation, Review, Rules, Statement, Variant, Worksheet,
};

/// Past this side, values are letters too.
const LARGEST_SIDE_OF_DIGITS: usize = 9;

/// What `--speech` says in place of the first board.
pub(super) fn introduction(play: &Play<Game>) -> String {
    let game = &play.game;
    let shape = game.shape();
    let lead = if game.is_touched() && !game.is_over() { "You are continuing" } else { "This is" };
    // A daily has been named already, and better.
    let title = match &play.title {
        Some(title) if play.daily().is_none() => format!(" {title},"),
        _ => String::new(),
    };
    let level = game.level.map(|level| format!(", level {level}")).unwrap_or_default();
    let author = play.author.as_ref().map(|author| format!(" by {author}")).unwrap_or_default();
    let mut sentences = vec![format!("{lead}{title} a {shape} puzzle{author}{level}.")];

    let side = shape.side();
    if game.variants().contains(Variant::Jigsaw) {
        sentences.push(format!("Each row and column takes the values 1 to {side}, once each."));
    } else {
        let (rows, columns) = (shape.box_rows(), shape.box_columns());
        sentences.push(format!(
            "Each row, column and box takes the values 1 to {side}, once each. A box is {rows} rows \
             by {columns} columns."
        ));
    }
    if side > LARGEST_SIDE_OF_DIGITS && !shape.is_decimal() {
        sentences.push("A is 10, B is 11, and so on: type either.".to_owned());
    }
    if !can_be_saved(shape) {
        sentences.push("A board of this size is not saved.".to_owned());
    }
    with_progress(&sentences.join(" "), play)
}

/// A line for each added rule, with the command that reads its part of the board.
pub(super) fn rules(rules: &Rules) -> Vec<String> {
    let line = |statement: Statement| {
        let command = match statement.variant {
            Variant::Killer => "Each is named by that sum: type cages to list them.",
            Variant::Jigsaw => "Type box and a number for a region.",
            Variant::Diagonal => "Type diagonal and a number for one.",
            Variant::Windoku => "Type window and a number for one.",
            Variant::Constraint(_) => return format!("Rule: {}", statement.text),
        };
        format!("{} rule: {} {command}", capitalised(statement.variant.name()), statement.text)
    };
    rules.statements().into_iter().map(line).collect()
}

/// `news`, and then how the game stands. `Solved` starts a line, as it does in `--plain`.
pub(super) fn with_progress(news: &str, play: &Play<Game>) -> String {
    let game = &play.game;
    if game.is_solved() {
        let time = Notation::Spoken.time(play.clock.as_secs());
        return format!(
            "{news}\nSolved in {time}! Type new for another puzzle, review to hear how it went, or q to quit."
        );
    }
    match game.board().empty_cells().count() {
        _ if game.is_given_up() => format!("{news} This game was given up."),
        0 => format!("{news} The board is full, but breaks a rule: type check."),
        left => format!("{news} {} to go.", amount(left, "cell")),
    }
}

/// `news`, and if several cells differ from `before`, how many and how to get them back.
pub(super) fn with_extent(news: &str, game: &Game, before: &Worksheet) -> String {
    match game.sheet().cells_changed_from(before) {
        0 | 1 => news.to_owned(),
        count => format!("{news} {count} cells changed: u takes it back."),
    }
}

/// Where the mistakes are. It gives no value away.
pub(super) fn mistakes(mistakes: &Mistakes, notation: Notation) -> String {
    let name = |cells: &[Cell]| list(cells.iter().map(|&cell| notation.cell(cell)), "and");
    let mut sentences = Vec::new();
    if !mistakes.entries.is_empty() {
        let count = mistakes.entries.len();
        let subject = agree(count, "entry is", "entries are");
        sentences.push(format!("{count} {subject} wrong: {}.", name(&mistakes.entries)));
    }
    if !mistakes.marks.is_empty() {
        sentences.push(format!("The marks of {} leave out the answer.", name(&mistakes.marks)));
    }
    if sentences.is_empty() { "No mistakes so far.".to_owned() } else { sentences.join(" ") }
}

/// A numbered line for each step.
pub(super) fn steps(steps: &[Available]) -> String {
    let count = amount(steps.len(), "step");
    let mut lines = vec![format!("{count} now. Type steps and a number for its reasoning.")];
    let first_harder = steps.iter().position(|step| step.is_harder);
    for (index, step) in steps.iter().enumerate() {
        if first_harder == Some(index) {
            lines.push("The rest are shortcuts, harder than this puzzle needs.".to_owned());
        }
        let Available { rating, outcome, .. } = step;
        lines.push(format!("{}. {} ({rating}): {outcome}.", index + 1, step.name()));
    }
    lines.join("\n")
}

/// The verdict, and then the stalls, or else `all` that happened.
pub(super) fn review(review: &Review, suggestion: Option<Suggestion>, all: bool) -> String {
    let mut lines = vec![review.ending()];
    let findings = review.findings().into_iter().chain(suggestion.map(Suggestion::finding));
    lines.extend(findings.map(|(heading, text)| format!("{heading}: {text}")));
    for moment in review.moments.iter().skip(1) {
        if all || moment.stall.is_some() {
            lines.push(review.with_time(moment));
        }
    }
    if !all {
        lines.push("Type review all for every move.".to_owned());
    }
    lines.join("\n")
}
