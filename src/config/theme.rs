//! Styles by role, from the themes in `assets/themes`.
//!
//! The view never names a colour. It asks for a role, such as `clue` or `warning`, and a theme file
//! gives each role a style. The files are built into the program, and one is picked by the player's
//! choice and by what is known of the terminal.

use ratatui::style::{Color, Modifier, Style};
use serde::{Deserialize, Deserializer};

const DARK: &str = include_str!("../../assets/themes/dark.toml");
const LIGHT: &str = include_str!("../../assets/themes/light.toml");
const HIGH_CONTRAST: &str = include_str!("../../assets/themes/high-contrast.toml");
const NO_COLOUR: &str = include_str!("../../assets/themes/no-colour.toml");

/// What the settings file asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ThemeChoice {
    Auto,
    Dark,
    Light,
    HighContrast,
    #[serde(alias = "no-color")]
    NoColour,
}

/// How many colours the terminal has, or the user allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    None,
    Sixteen,
    /// The palette of 256.
    Many,
    /// Any colour, by its red, green and blue.
    Millions,
}

/// The shade of the terminal's own background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Background {
    Dark,
    Light,
}

/// Declares [`Theme`] with one style a role, each read from words such as `"bold 75 on 236"`.
macro_rules! roles {
    ($($(#[$doc:meta])* $role:ident,)*) => {
        /// A style for each role. Later styles are laid over earlier ones, so most set little.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct Theme {
            $($(#[$doc])* #[serde(deserialize_with = "read_style")] pub(crate) $role: Style,)*
            /// For the digits 1 to 9, in a game of Guess with fewer than ten.
            #[serde(deserialize_with = "read_colours")]
            symbols: Vec<Color>,
            /// The backgrounds of cages and regions, the most used first. There may be none.
            #[serde(default, deserialize_with = "read_colours")]
            shades: Vec<Color>,
            /// For each kind of line on a board: its signs, the band under it, and that band at the
            /// cursor. There may be none.
            #[serde(default, deserialize_with = "read_colours")]
            pens: Vec<Color>,
            #[serde(default, deserialize_with = "read_colours")]
            bands: Vec<Color>,
            #[serde(default, deserialize_with = "read_colours")]
            lit_bands: Vec<Color>,
        }
    };
}

roles! {
    /// Under everything.
    base,
    heading,
    /// Labels and asides.
    muted,
    /// What is used up or ruled out.
    faint,
    /// Keys, and whatever else invites a press.
    accent,
    /// The chosen tab, option or button.
    selected,
    /// An option or button that is not chosen.
    button,
    success,
    warning,
    box_line,
    cell_line,
    /// The outline of a cage, and its sum.
    cage,
    /// A letter or a number on the grid's lines, or outside them.
    label,
    /// A white one has the style of a clue.
    black_dot,
    /// The numbers in a white dot, and in a black one.
    badge,
    dark_badge,
    clue,
    entry,
    /// An entry made after the checkpoint.
    tentative,
    mark,
    corner_mark,
    cursor,
    pencil_cursor,
    /// The cursor's row, column and box.
    peer,
    /// A diagonal or a window.
    extra_house,
    /// Without a background, a selected cell is hatched.
    selection,
    /// The lit value, wherever it stands.
    same,
    lit_mark,
    /// A cell with a lit mark, while the light is held.
    lit_place,
    /// The player's colours for cells.
    colour_1,
    colour_2,
    colour_3,
    colour_4,
    /// The colours of single marks. Without a background, a mark is followed by its colour's sign.
    mark_colour_1,
    mark_colour_2,
    mark_colour_3,
    mark_colour_4,
    clash,
    /// The cell with the `*`.
    hint,
    /// The rows, columns and boxes that a step of a hint speaks of.
    hint_house,
    /// The cells that a step rests on.
    cause,
    /// The cells that a step changes.
    change,
    /// A mark that a step rests on, or that a chain supposes true.
    mark_on,
    /// A mark that a chain supposes false.
    mark_off,
    mark_removed,
}

/// A theme file. Without `many`, the sixteen-colour styles serve everywhere.
#[derive(Deserialize)]
struct ThemeFile {
    /// In place of the shades of `many`, since that palette has no faint dark colours.
    #[serde(default, deserialize_with = "read_colours")]
    fine_shades: Vec<Color>,
    many: Option<Theme>,
    sixteen: Theme,
}

impl Theme {
    pub(crate) fn cell_colours(&self) -> [Style; 4] {
        [self.colour_1, self.colour_2, self.colour_3, self.colour_4]
    }

    pub(crate) fn mark_colours(&self) -> [Style; 4] {
        [self.mark_colour_1, self.mark_colour_2, self.mark_colour_3, self.mark_colour_4]
    }

    /// The colour of a digit from 1, if the theme has colours.
    pub(crate) fn symbol_colour(&self, digit: u8) -> Option<Color> {
        self.symbols.get(usize::from(digit).checked_sub(1)?).copied()
    }

    /// The background for a cage or a region with this number, if the theme has such.
    pub(crate) fn shade(&self, number: usize) -> Option<Color> {
        self.shades.get(number.checked_rem(self.shades.len())?).copied()
    }

    pub(crate) fn pen(&self, number: usize) -> Option<Color> {
        self.pens.get(number).copied()
    }

    pub(crate) fn band(&self, number: usize, is_lit: bool) -> Option<Color> {
        let colours = if is_lit { &self.lit_bands } else { &self.bands };
        colours.get(number.checked_rem(colours.len())?).copied()
    }

    /// The theme for a choice on a given terminal, whose background may be unknown.
    pub(crate) fn new(
        choice: ThemeChoice,
        colours: Colours,
        background: Option<Background>,
    ) -> Self {
        let (source, made_for) = match choice {
            ThemeChoice::Auto if colours == Colours::None => (NO_COLOUR, None),
            ThemeChoice::Auto if background == Some(Background::Light) => (LIGHT, background),
            ThemeChoice::Auto | ThemeChoice::Dark => (DARK, Some(Background::Dark)),
            ThemeChoice::Light => (LIGHT, Some(Background::Light)),
            ThemeChoice::HighContrast => (HIGH_CONTRAST, None),
            ThemeChoice::NoColour => (NO_COLOUR, None),
        };
        let file: ThemeFile = toml::from_str(source).expect("the tests read every embedded theme");
        let mut theme = match file.many {
            Some(many) if colours == Colours::Millions => Self { shades: file.fine_shades, ..many },
            Some(many) if colours == Colours::Many => many,
            _ => file.sixteen,
        };
        // The terminal's own colours show through only where they are known to suit the theme.
        if background.is_some() && background == made_for {
            theme.base = Style::new();
        }
        theme
    }
}

/// Reads words in any order: modifiers, a colour for the text, and `on` before one for the
/// background.
fn read_style<'de, Source: Deserializer<'de>>(source: Source) -> Result<Style, Source::Error> {
    let text = String::deserialize(source)?;
    let colour = |word: &str| word.parse::<Color>().map_err(serde::de::Error::custom);
    let mut style = Style::new();
    let mut words = text.split_whitespace();
    while let Some(word) = words.next() {
        style = match Modifier::from_name(&word.to_uppercase()) {
            // Emphasis has to win over the dimness of whatever lies below it.
            Some(Modifier::BOLD) => style.bold().not_dim(),
            Some(modifier) => style.add_modifier(modifier),
            None if word == "on" => style.bg(colour(words.next().unwrap_or_default())?),
            None => style.fg(colour(word)?),
        };
    }
    Ok(style)
}

fn read_colours<'de, Source: Deserializer<'de>>(
    source: Source,
) -> Result<Vec<Color>, Source::Error> {
    let text = String::deserialize(source)?;
    text.split_whitespace().map(|word| word.parse().map_err(serde::de::Error::custom)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_theme() -> impl Iterator<Item = Theme> {
        use ThemeChoice::{Auto, Dark, HighContrast, Light, NoColour};
        [Auto, Dark, Light, HighContrast, NoColour].into_iter().flat_map(|choice| {
            [Colours::None, Colours::Sixteen, Colours::Many, Colours::Millions]
                .map(|colours| Theme::new(choice, colours, None))
        })
    }

    #[test]
    fn clues_cursor_and_clashes_stand_out_without_colour_in_every_theme() {
        for theme in every_theme() {
            assert_ne!(theme.clue.add_modifier, theme.entry.add_modifier);
            assert_ne!(theme.mark.add_modifier, theme.entry.add_modifier);
            assert_ne!(theme.cause.add_modifier, theme.change.add_modifier);
            assert_ne!(theme.mark_on.add_modifier, theme.mark_off.add_modifier);
            assert!(theme.mark_removed.add_modifier.contains(Modifier::CROSSED_OUT));
            assert!(
                theme.cursor.add_modifier.contains(Modifier::REVERSED) || theme.cursor.bg.is_some()
            );
        }
    }

    #[test]
    fn no_color_gives_a_theme_with_no_colours_at_all() {
        let theme = format!("{:?}", Theme::new(ThemeChoice::Auto, Colours::None, None));
        assert!(theme.contains("reversed") && !theme.contains("fg(") && !theme.contains("bg("));
    }

    #[test]
    fn sixteen_colour_terminals_get_no_colour_beyond_those() {
        for choice in [ThemeChoice::Dark, ThemeChoice::Light, ThemeChoice::HighContrast] {
            let theme = format!("{:?}", Theme::new(choice, Colours::Sixteen, None));
            assert!(!theme.contains("Indexed") && !theme.contains("Rgb"));
        }
    }

    #[test]
    fn a_theme_paints_its_own_background_unless_the_terminal_is_known_to_match() {
        let base = |choice, background| Theme::new(choice, Colours::Many, background).base.bg;
        assert_eq!(base(ThemeChoice::Auto, Some(Background::Light)), None);
        assert!(base(ThemeChoice::Auto, None).is_some());
        assert!(base(ThemeChoice::Dark, Some(Background::Light)).is_some());
    }
}
