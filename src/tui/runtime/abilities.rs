//! What the environment says that the terminal can show: how many colours, and which characters.

use std::env;

use crate::config::Colours;

/// Terminals that have 256 colours, though their `TERM` does not say so.
const COLOURFUL_TERMINALS: [&str; 6] =
    ["kitty", "alacritty", "foot", "ghostty", "wezterm", "contour"];

/// What else in `TERM` promises as many.
const COLOURFUL_SUFFIXES: [&str; 4] = ["256", "direct", "truecolor", "24bit"];

/// The variables that name the locale's encoding. The first that is set decides.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

pub(super) fn colours() -> Colours {
    if variable("NO_COLOR").is_some() {
        return Colours::None;
    }
    if is_one_of("COLORTERM", &["truecolor", "24bit"]) {
        return Colours::Millions;
    }
    let term = variable("TERM").unwrap_or_default();
    let is_named =
        COLOURFUL_TERMINALS.iter().chain(&COLOURFUL_SUFFIXES).any(|name| term.contains(name));
    let has_many = is_named
        || is_one_of("TERM_PROGRAM", &["iTerm.app", "Apple_Terminal"])
        // `FORCE_COLOR=1` asks for at least sixteen colours, and so says nothing of more.
        || is_one_of("FORCE_COLOR", &["2", "3"]);
    if has_many { Colours::Many } else { Colours::Sixteen }
}

/// Whether the lines and signs of the board would come out wrong. An unset locale says nothing, and
/// most terminals speak UTF-8 then.
pub(super) fn needs_ascii() -> bool {
    let locale = LOCALE_VARIABLES.into_iter().find_map(variable);
    let is_utf8 = |name: String| name.to_lowercase().replace('-', "").contains("utf8");
    // The Linux console has a few hundred glyphs, and no heavy lines or raised digits among them.
    let is_linux_console = variable("TERM").is_some_and(|term| term.starts_with("linux"));
    is_linux_console || !locale.is_none_or(is_utf8)
}

fn is_one_of(name: &str, values: &[&str]) -> bool {
    variable(name).is_some_and(|value| values.contains(&value.as_str()))
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}
