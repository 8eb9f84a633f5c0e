//! When a record is given out: a line at once, and a grid when what follows it is known.

use std::cell::Cell;
use std::io::{self, Read};

use super::*;

/// The end of what a pipe has for now. It notes that the reader has come to wait.
struct Pause<'a>(&'a Cell<bool>);

impl Read for Pause<'_> {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.set(true);
        Ok(0)
    }
}

/// How many records are given out before the reader waits for more than this text.
fn answered(text: &str, options: &ReadOptions) -> usize {
    let has_waited = Cell::new(false);
    read(text.as_bytes().chain(Pause(&has_waited)), options)
        .take_while(|_| !has_waited.get())
        .count()
}

#[test]
fn a_puzzle_on_one_line_is_answered_at_once() {
    let line = big().to_string();
    let mut lines = vec![
        line.clone(),
        format!("7,{line},easy"),
        format!("Monday\n{line}"),
        line[1..].to_owned(),
    ];
    lines.extend([4, 6, 16, 36].map(|side| sample(side, 0).to_string()));
    lines.extend([
        format!("{} diagonal", bundled("small").unwrap()),
        format!("{{\"puzzle\": \"{line}\"}}"),
    ]);
    lines.push(format!("{:?}", cells(&big(), "0")).replace('"', ""));
    let codes = variant_samples::all().into_iter().map(|(text, _)| text);
    lines.extend(codes.filter(|text| !text.contains('\n')));
    for text in lines {
        assert_eq!(answered(&format!("{text}\n"), &ReadOptions::default()), 1, "{text}");
    }
    for damaged in [&line[..40], "12345678", "no solution"] {
        assert_eq!(
            answered(&format!("{line}\n{damaged}\n"), &ReadOptions::default()),
            2,
            "{damaged}"
        );
    }
}

#[test]
fn sixteen_cells_with_no_value_twice_wait_unless_the_size_is_given() {
    let small = format!("{}\n", bundled("small").unwrap());
    assert_eq!(answered(&small, &ReadOptions::default()), 0);
    assert_eq!(answered(&small, &sized(4)), 1);
    assert_eq!(answered(&format!("{small}{}\n", sample(4, 0)), &ReadOptions::default()), 2);
}

#[test]
fn a_grid_is_answered_when_the_next_has_begun() {
    let options = ReadOptions::default();
    for text in [
        packed(&big()) + "\n",
        grid(&big(), "0", ",") + "\n",
        written("grid", &[big().into()]) + "\n",
    ] {
        assert_eq!(answered(&text, &options), 0, "{text}");
        assert_eq!(answered(&text.repeat(2), &options), 1, "{text}");
        assert_eq!(answered(&format!("{text}{}\n", big()), &options), 2, "{text}");
    }
}
