//! A lesson and its drills as a line dialog. Rows and columns count from 0, as in the plain sudoku.

use std::io::{self, BufRead, Write};

use super::dialog::LineDialog;
use super::sudoku::{parse_cell, reasoning};
use crate::budget::CancelToken;
use crate::english::capitalised;
use crate::session::Dealer;
use crate::sudoku::{Drill, Glossary, Lesson, Notation, Page, Reading, Try};

const COMMANDS: &str = "\
i j x       answer with the value x in row i, column j, counting from 0
i j -x      remove the candidate x; i j =x enters the value x
h, hint     help, a little more each time
s, show     give up, and see the answer
n, next     another drill
l, lesson   the lesson again
q, quit     end";

/// A line dialog has no course to choose from, and gets the list of lessons instead.
pub(super) fn list(dialog: &mut LineDialog<impl BufRead, impl Write>) -> io::Result<()> {
    for lesson in Lesson::all() {
        dialog.say(format_args!("{}\t{lesson}\t{}", lesson.id(), lesson.level()))?;
    }
    Ok(())
}

/// Prints the lesson, and then sets drills until the input ends.
pub(super) fn play(
    lesson: Lesson,
    dealer: &mut Dealer,
    mut dialog: LineDialog<impl BufRead, impl Write>,
) -> io::Result<()> {
    let mut glossary = Glossary::default();
    dialog.say(lesson_text(lesson, &mut glossary))?;
    'drills: loop {
        let drill = Drill::new(lesson, dealer.next_seed(), Notation::FromZero, &CancelToken::NEVER);
        let drill = drill.ok_or_else(|| io::Error::other(Drill::NONE))?;
        let verb = if lesson.fills_a_cell() { "enter" } else { "remove" };
        dialog.say(format!("\nDrill: {lesson}. {}\n{}", drill.task(), drill.position.text()))?;
        dialog.say(format!("Type i j x to {verb} x in row i, column j, or ? for the commands."))?;
        let mut help = drill.help().into_iter();
        while let Some(line) = dialog.ask("> ")? {
            let mut told = |pages: &[Page]| reasoning(pages, &mut glossary).join("\n");
            let words: Vec<&str> = line.split(' ').collect();
            match words[..] {
                [""] => {}
                ["q" | "quit"] => break,
                ["?" | "help"] => dialog.say(COMMANDS)?,
                ["l" | "lesson"] => dialog.say(lesson_text(lesson, &mut Glossary::default()))?,
                ["n" | "next"] => continue 'drills,
                ["h" | "hint"] => match help.next() {
                    Some(page) => dialog.say(format!("Hint: {}", glossary.glossed(&page.text)))?,
                    None => dialog.say("Hint: that is all of it. Now make the move.")?,
                },
                ["s" | "show"] => {
                    dialog.say(told(&drill.answer()))?;
                    continue 'drills;
                }
                [row, column, value] => {
                    match parse_try(&drill, row, column, value).map(|tried| drill.judge(tried)) {
                        Ok(Ok(answer)) => {
                            dialog.say(format!("Correct! {}", told(&answer)))?;
                            continue 'drills;
                        }
                        Ok(Err(fault)) => dialog.say(format!("Wrong: {fault}"))?,
                        Err(cause) => dialog.say(format!("Error: {cause}"))?,
                    }
                }
                _ => dialog
                    .say("Error: Give a row, a column and a value, or type ? for the commands.")?,
            }
        }
        return Ok(());
    }
}

fn lesson_text(lesson: Lesson, glossary: &mut Glossary) -> String {
    let mut lines = vec![format!("{} ({})", capitalised(&lesson.to_string()), lesson.level())];
    let Some(Reading { position, pages }) = lesson.reading(Notation::FromZero) else {
        return lines.concat();
    };
    let (general, example) = pages.split_at(Reading::GENERAL_PAGES);
    lines.extend(reasoning(general, glossary));
    lines.push(position.text());
    lines.push("Rows and columns count from 0: (2, 5) is row 2, column 5.".to_owned());
    lines.extend(reasoning(example, glossary));
    lines.join("\n")
}

fn parse_try(drill: &Drill, row: &str, column: &str, value: &str) -> Result<Try, String> {
    let shape = drill.position.shape();
    let cell = parse_cell(row, column, shape, Notation::FromZero)?;
    let digit = shape.parse_digit(value.strip_prefix(['-', '=']).unwrap_or(value));
    let digit =
        digit.ok_or_else(|| format!("{value} is not a value: give 1 to {}.", shape.side()))?;
    let is_entry = value.starts_with('=') || drill.lesson.fills_a_cell() && !value.starts_with('-');
    Ok(if is_entry { Try::Enter(cell, digit) } else { Try::Remove(cell, digit) })
}
