//! Input without puzzles comes to an end, and input with puzzles may be of any length.

use std::io::{self, Read};

use super::*;

/// Gives its bytes over and over.
struct Endless<Bytes>(Bytes);

impl<Bytes: Iterator<Item = u8>> Read for Endless<Bytes> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_stops_at_a_limit() {
    let endless = [
        ("", "1", "4 MiB"),
        ("", "\n", "100,000 lines"),
        ("", "12345\n", "100 unreadable records"),
        ("", "|||\n", "100 unreadable records"),
        ("", "1 2 3\n", "100,000 lines"),
        ("SAVEFILE:1:x\n", "MOVE    :1:M\n", "100,000 lines"),
        ("[", "{\"a\":1},", "4 MiB"),
        ("", "[\n", "4 MiB"),
        ("", "[1,\n", "32 levels"),
        ("{\"a\":", "[", "4 MiB"),
        ("<table>", "<tr><td>1", "4 MiB"),
        ("<opensudoku>", "<a>", "4 MiB"),
        ("<opensudoku>", "text ", "4 MiB"),
    ];
    for (start, pattern, limit) in endless {
        let input = start.as_bytes().chain(Endless(pattern.bytes().cycle()));
        let last = read(input, &ReadOptions::default()).last().unwrap().unwrap_err();
        assert!(!last.is_record() && last.to_string().contains(limit), "{pattern:?}: {last}");
    }
    let deep = format!("{}1{}", "{\"a\":".repeat(50), "}".repeat(50));
    assert!(records(deep)[0].contains("32 levels"));
}

#[test]
fn collections_larger_than_the_limit_stream() {
    let many = vec![Puzzle::from(big()); 52_000];
    for format in ["line", "opensudoku", "json"] {
        let text = written(format, &many);
        assert!(text.len() > 4 << 20);
        assert_eq!(puzzles(&text).len(), many.len(), "{format}");
    }
    assert_eq!(puzzles(&packed(&big()).repeat(200)).len(), 200);
}

#[test]
fn any_number_of_empty_lines_may_come_before_a_grid() {
    assert_all_read((500..520).map(|count| "\n".repeat(count) + &packed(&big())), &[&big()]);
}
