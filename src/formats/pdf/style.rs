//! The look of text and lines in the book, and how wide a text will be.
//!
//! The fonts are two of those that every PDF viewer has, so none is embedded. That keeps the file
//! small, but limits text to the characters of Windows-1252, and leaves us to know their widths.

use encoding_rs::WINDOWS_1252;
use pdf_writer::Name;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Font {
    Regular,
    Bold,
}

impl Font {
    pub(super) const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    /// The height of digits and capitals, as a share of the font's size.
    const CAP_HEIGHT: f32 = 0.71;

    pub(super) fn name(self) -> Name<'static> {
        match self {
            Self::Regular => Name(b"Helvetica"),
            Self::Bold => Name(b"Helvetica-Bold"),
        }
    }

    /// The width of a character, as a share of the font's size. For the symbols of a board, which
    /// must be centred, it is Helvetica's own figure. For the rest it only decides where a caption
    /// is cut, so it is a guess on the wide side.
    fn width(self, character: char) -> f32 {
        match (character, self) {
            ('I' | ' ' | '.' | ',' | 'i' | 'l' | '·', _) => 0.278,
            ('J', Self::Regular) => 0.5,
            ('0'..='9' | 'J', _) | ('L', Self::Regular) => 0.556,
            ('F' | 'L', _) => 0.611,
            ('E' | 'P' | 'V' | 'X', _) | ('A' | 'B' | 'K', Self::Regular) => 0.667,
            ('A'..='D' | 'H' | 'K' | 'N', _) => 0.722,
            ('M' | 'm', _) => 0.833,
            ('G' | 'O' | 'Q'..='U' | 'w', _) => 0.778,
            ('a'..='z', _) => 0.556,
            _ => 1.0,
        }
    }
}

/// The book uses only greys, so it looks the same from any printer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Black,
    Grey,
    Faint,
    /// For a narrow line that is still written over.
    Line,
    /// It shows on shading, and can still be written on.
    Decoration,
    /// Light enough to write on.
    Shade,
    White,
}

impl Ink {
    /// From 0 for black to 1 for white.
    pub(super) fn lightness(self) -> f32 {
        match self {
            Self::Black => 0.0,
            Self::Grey => 0.35,
            Self::Line => 0.62,
            Self::Decoration => 0.75,
            Self::Faint => 0.82,
            Self::Shade => 0.88,
            Self::White => 1.0,
        }
    }
}

/// How a text looks. The size is in points, and so are the lengths that it gives.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct TextStyle {
    pub(super) font: Font,
    pub(super) size: f32,
    pub(super) ink: Ink,
}

impl TextStyle {
    pub(super) fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.font.width(character)).sum::<f32>() * self.size
    }

    /// The height of digits and capitals.
    pub(super) fn cap_height(self) -> f32 {
        self.size * Font::CAP_HEIGHT
    }

    /// `text` if it is no wider than `room`, or else as much of it as fits before an ellipsis.
    pub(super) fn shorten(self, mut text: String, room: f32) -> String {
        if self.width(&text) <= room {
            return text;
        }
        while !text.is_empty() && self.width(&text) + self.width("…") > room {
            text.pop();
        }
        text + "…"
    }
}

/// Whether the fonts have every character of the text.
pub(crate) fn can_show(text: &str) -> bool {
    let (_, _, has_unknown_characters) = WINDOWS_1252.encode(text);
    !has_unknown_characters
}

/// The bytes by which the fonts know the characters of the text.
pub(super) fn encode(text: &str) -> Vec<u8> {
    let (bytes, _, _) = WINDOWS_1252.encode(text);
    bytes.into_owned()
}
