//! The `ascii` setting: one pass over the finished frame, so that no widget needs to know of it.

use ratatui::buffer::Buffer;

/// The signs that the view draws, and the ASCII character that stands in for them.
const LOOKALIKES: [(&str, char); 30] = [
    ("━┅┉═≡", '='),
    ("─╌┄┈", '-'),
    ("┃┇┋¦", '|'),
    ("│╎┊", ':'),
    ("┆", '\''),
    ("╲↘↖", '\\'),
    ("╱↗↙", '/'),
    ("║", 'H'),
    ("▫÷", ':'),
    ("←◂◀", '<'),
    ("→▸▶", '>'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("·…", '.'),
    ("×╳", 'x'),
    ("▁▂", '_'),
    ("▃▄", '-'),
    ("▅▆", '='),
    ("▀▇█■", '#'),
    ("●", 'o'),
    ("○", '_'),
    ("◆", '%'),
    ("░", '~'),
    ("✓", '*'),
    ("≈", 'w'),
    ("▪", ';'),
    ("◦", '`'),
    ("▵", '"'),
    ("◊", '&'),
    ("▿", ','),
];

/// The digits of corner marks and of dots, from 1. In ASCII, only their place and style tell them apart.
const SPECIAL_DIGITS: &str = "¹²³⁴⁵⁶⁷⁸⁹①②③④⑤⑥⑦⑧⑨❶❷❸❹❺❻❼❽❾";

/// Anything else that is not ASCII, as in the title of a puzzle, becomes `?`.
pub(crate) fn simplify(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let lookalike = LOOKALIKES.iter().find(|(symbols, _)| symbols.contains(cell.symbol()));
        let raised = SPECIAL_DIGITS
            .chars()
            .zip(('1'..='9').cycle())
            .find(|&(sign, _)| cell.symbol().contains(sign));
        // Any other piece of a line is a corner or a crossing.
        let joint = cell.symbol().starts_with(|sign| ('─'..='╿').contains(&sign)).then_some('+');
        let ascii = lookalike.map(|&(_, ascii)| ascii).or(raised.map(|(_, digit)| digit)).or(joint);
        cell.set_char(ascii.unwrap_or('?'));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_of_a_grid_and_every_bar_has_a_stand_in() {
        let signs: String = ('─'..='╋').chain('▁'..='█').chain("╲╱▫".chars()).collect();
        let mut buffer = Buffer::with_lines([signs.as_str()]);
        simplify(&mut buffer);
        let drawn: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
        assert!(drawn.is_ascii() && !drawn.contains('?'), "{drawn}");
        assert!(drawn.starts_with("-=:|-='|-=:|++"), "{drawn}");
    }
}
