//! Prompts and replies, a line at a time.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

/// The most bytes kept of one reply, far above any real one.
const LONGEST_REPLY: u64 = 4096;

/// Stands in for what cannot be shown, and matches no command or number.
const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// A conversation with the user.
pub(crate) struct Dialog<Input, Output> {
    input: Input,
    output: Output,
    /// Whether a terminal shows each reply, and so ends the line of its prompt.
    is_echoed: bool,
}

impl<Input: BufRead, Output: Write> Dialog<Input, Output> {
    pub(crate) fn new(input: Input, output: Output, is_echoed: bool) -> Self {
        Self { input, output, is_echoed }
    }

    /// Writes `text` and ends the line.
    pub(super) fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.output, "{text}")?;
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
        let read = self.input.by_ref().take(LONGEST_REPLY).read_until(b'\n', &mut line)?;
        // Scripts know what follows by how its line starts.
        if read == 0 || !self.is_echoed {
            self.say("")?;
        }
        if read == 0 {
            return Ok(None);
        }
        if read as u64 == LONGEST_REPLY && !line.ends_with(b"\n") {
            // Its start alone could be mistaken for a command.
            self.input.skip_until(b'\n')?;
            return Ok(Some(UNREADABLE.into()));
        }
        Ok(Some(tidy(&String::from_utf8_lossy(&line))))
    }
}

fn tidy(line: &str) -> String {
    let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
    words.join(" ").to_lowercase().replace(char::is_control, &UNREADABLE.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn replies(input: &[u8]) -> Vec<String> {
        let mut dialog = Dialog::new(input, io::sink(), true);
        std::iter::from_fn(|| dialog.ask("> ").unwrap()).collect()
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
        assert_eq!(Dialog::new(&b""[..], &mut output, true).ask("> ").unwrap(), None);
        assert_eq!(output, b"> \n");
    }
}
