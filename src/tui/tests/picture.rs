//! A frame drawn in memory, for tests to read, to click on and to keep as a snapshot.

use std::sync::LazyLock;

use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Color;
use ratatui::{Terminal, buffer};

use crate::config::{Colours, Settings, Theme};
use crate::sudoku::Cell;
use crate::tui::app::Action;
use crate::tui::app::testing::Rig;
use crate::tui::draw::draw;
use crate::tui::input::Input;
use crate::tui::widgets::Drawn;

/// Read once, as the property tests draw thousands of frames.
static NO_COLOUR: LazyLock<Theme> =
    LazyLock::new(|| Theme::new(Settings::default().theme, Colours::None, None));

/// What stands for each style, in the order in which the styles first occur. The first is that of
/// the top left corner, which is empty, and so the empty parts of the screen stay blank.
const STYLE_LETTERS: &str = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(super) struct Picture {
    pub(super) buffer: Buffer,
    pub(super) drawn: Drawn,
}

impl Picture {
    /// Draws the app without colour, and tells it so, as the runtime does after each frame.
    pub(super) fn of(rig: &mut Rig, width: u16, height: u16) -> Self {
        Self::in_theme(rig, &NO_COLOUR, width, height)
    }

    pub(super) fn in_theme(rig: &mut Rig, theme: &Theme, width: u16, height: u16) -> Self {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let mut drawn = Drawn::default();
        let frame = terminal.draw(|frame| drawn = draw(&rig.app, theme, frame)).unwrap();
        let buffer = frame.buffer.clone();
        rig.act(Action::Drawn(drawn.viewport));
        Self { buffer, drawn }
    }

    pub(super) fn text(&self) -> String {
        let mut text = String::new();
        for line in self.lines() {
            let symbols: String = line.iter().map(buffer::Cell::symbol).collect();
            text += symbols.trim_end();
            text.push('\n');
        }
        text
    }

    /// The text, then the same grid with a letter for each character's style, then a legend.
    pub(super) fn styled_text(&self) -> String {
        let mut styles: Vec<String> = Vec::new();
        let mut text = self.text() + "\n";
        for line in self.lines() {
            let mut letters = String::new();
            for cell in line {
                let style = describe_style(cell);
                if !styles.contains(&style) {
                    styles.push(style.clone());
                }
                let index = styles.iter().position(|known| *known == style).unwrap();
                letters.push(STYLE_LETTERS.chars().nth(index).unwrap());
            }
            text += letters.trim_end();
            text.push('\n');
        }
        for (letter, style) in STYLE_LETTERS.chars().zip(styles) {
            text += &format!("\n'{letter}' {style}");
        }
        text
    }

    /// The places at which a click hits `cell`, in reading order.
    pub(super) fn places(&self, cell: Cell) -> impl Iterator<Item = Position> {
        let is_hit = move |at: &Position| self.drawn.target_at(*at) == Some(Input::Cell(cell));
        self.buffer.area.positions().filter(is_hit)
    }

    /// The first place where `text` stands.
    pub(super) fn find(&self, text: &str) -> Option<Position> {
        for (line, y) in self.text().lines().zip(0..) {
            if let Some((before, _)) = line.split_once(text) {
                return Some(Position::new(before.chars().count() as u16, y));
            }
        }
        None
    }

    fn lines(&self) -> impl Iterator<Item = &[buffer::Cell]> {
        self.buffer.content.chunks(self.buffer.area.width.into())
    }
}

/// In the words of the theme files, such as `bold 75 on 234`.
fn describe_style(cell: &buffer::Cell) -> String {
    let mut words: Vec<String> =
        cell.modifier.iter_names().map(|(name, _)| name.to_lowercase()).collect();
    if cell.fg != Color::Reset {
        words.push(cell.fg.to_string());
    }
    if cell.bg != Color::Reset {
        words.push(format!("on {}", cell.bg));
    }
    if words.is_empty() { "plain".to_owned() } else { words.join(" ") }
}
