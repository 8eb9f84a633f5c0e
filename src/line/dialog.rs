//! Prompts and replies, a line at a time.
//!
//! Whatever comes in, a game sees a short, tidy reply or the end of input. Every prompt and message
//! is flushed at once, so that a script on the other end of a pipe can wait for it.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use crate::formats::printable;

/// The most bytes kept of one reply, far above any real one.
const LONGEST_REPLY: u64 = 4096;

/// Stands in for what cannot be shown, and matches no command or number.
const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// Some editors put this at the start of a script.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A conversation with the user.
pub(crate) struct LineDialog<Reader, Writer> {
    input: Reader,
    output: Writer,
    /// Whether a terminal shows each reply, and so ends the line of its prompt.
    is_echoed: bool,
    /// What stands for the sign in `9×9`, which a screen reader calls "times".
    by_sign: &'static str,
}

impl<Reader: BufRead, Writer: Write> LineDialog<Reader, Writer> {
    pub(crate) fn new(input: Reader, output: Writer, is_echoed: bool) -> Self {
        Self { input, output, is_echoed, by_sign: "×" }
    }

    /// Whether a person is typing, rather than a script.
    pub(super) fn is_at_terminal(&self) -> bool {
        self.is_echoed
    }

    pub(super) fn by_ear(self) -> Self {
        Self { by_sign: " by ", ..self }
    }

    /// Tells of trouble with files, whose names and contents may hold anything.
    pub(super) fn notify(&mut self, notices: &[String]) -> io::Result<()> {
        for notice in notices {
            writeln!(self.output, "Notice: {}", printable(notice))?;
        }
        self.output.flush()
    }

    /// Writes `text` and ends the line.
    pub(super) fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.output, "{}", text.to_string().replace('×', self.by_sign))?;
        self.output.flush()
    }

    /// Writes `prompt` and reads the reply, or `None` at the end of input.
    ///
    /// The reply is in lower case, with single spaces between its words and no control characters,
    /// so it is safe to quote.
    pub(super) fn ask(&mut self, prompt: impl Display) -> io::Result<Option<String>> {
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let mut line = Vec::new();
        self.input.by_ref().take(LONGEST_REPLY).read_until(b'\n', &mut line)?;
        let is_end_of_input = line.is_empty();
        // Without an echoed Enter, the next message would not start a line, as scripts expect.
        if is_end_of_input || !self.is_echoed {
            self.say("")?;
        }
        if is_end_of_input {
            return Ok(None);
        }
        let is_cut_short = line.len() as u64 == LONGEST_REPLY && !line.ends_with(b"\n");
        if is_cut_short {
            // The whole line is dropped, because its start alone could be taken for a command.
            self.input.skip_until(b'\n')?;
            return Ok(Some(UNREADABLE.into()));
        }
        Ok(Some(tidy(&String::from_utf8_lossy(&line))))
    }
}

fn tidy(line: &str) -> String {
    let words: Vec<&str> = line.trim_start_matches(BYTE_ORDER_MARK).split_whitespace().collect();
    words.join(" ").to_lowercase().replace(char::is_control, &UNREADABLE.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_a_terminal<Writer: Write>(input: &[u8], output: Writer) -> LineDialog<&[u8], Writer> {
        LineDialog::new(input, output, true)
    }

    fn replies(input: &[u8]) -> Vec<String> {
        let mut dialog = on_a_terminal(input, io::sink());
        let mut replies = Vec::new();
        while let Some(reply) = dialog.ask("> ").unwrap() {
            replies.push(reply);
        }
        replies
    }

    #[test]
    fn replies_ignore_case_spaces_and_line_ends() {
        assert_eq!(replies(b"\xef\xbb\xbf  FIX \t1  2 0\r\n\nQ"), ["fix 1 2 0", "", "q"]);
    }

    #[test]
    fn control_characters_and_invalid_bytes_are_replaced() {
        assert_eq!(replies(b"\x1b[2J\n1\xff\n"), ["\u{fffd}[2j", "1\u{fffd}"]);
    }

    #[test]
    fn an_overlong_line_is_one_unreadable_reply() {
        let input = format!("q{}z\nu\n", " ".repeat(100_000));
        assert_eq!(replies(input.as_bytes()), ["\u{fffd}", "u"]);
    }

    #[test]
    fn the_end_of_input_finishes_the_prompt_line() {
        let mut output = Vec::new();
        assert_eq!(on_a_terminal(b"", &mut output).ask("> ").unwrap(), None);
        assert_eq!(output, b"> \n");
    }
}
