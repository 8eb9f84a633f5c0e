//! A page of reasoning in the panel: its text, the terms that it is the first to use, and a legend.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::sudoku::{Glossary, Page, Role};
use crate::tui::widgets::{Look, Row, Sheet};

/// The last of `pages`, under `heading`. The legend is left out if it does not fit.
pub(crate) fn sheet(look: Look<'_>, heading: &str, pages: &[Page], room: Size) -> Sheet {
    let mut sheet = Sheet::new(room.width);
    let Some((page, earlier)) = pages.split_last() else { return sheet };
    sheet.paragraph(heading, look.theme.accent);
    sheet.paragraph(&page.text, Style::new());
    sheet.keep_in_view();

    let mut glossary = Glossary::default();
    for read in earlier {
        glossary.explain(&read.text);
    }
    let meanings = glossary.explain(&page.text);
    if !meanings.is_empty() {
        sheet.gap();
        sheet.paragraph(meanings.join(" "), look.theme.muted);
    }
    // A page that needs no marks is plain without a legend.
    let legend = legend(look, page, room.width);
    if page.candidates.is_some() && sheet.height() + legend.height() <= room.height {
        sheet.append(legend);
    }
    sheet
}

/// What each of the page's lights means, in that light's own style.
fn legend(look: Look<'_>, page: &Page, width: u16) -> Sheet {
    let has_mark = |wanted: Role| page.lit.iter().any(|&(_, _, role)| role == wanted);
    let lights = [
        (!page.causes.is_empty(), "cause", look.theme.cause),
        (!page.changes.is_empty(), "effect", look.theme.change),
        (has_mark(Role::On), "if true", look.theme.mark_on),
        (has_mark(Role::Off), "if false", look.theme.mark_off),
        (has_mark(Role::Removed), "removed", look.theme.mark_removed),
    ];
    let mut samples = Vec::new();
    for (is_on_page, meaning, style) in lights {
        if is_on_page {
            samples.push(Row::new(format!(" {meaning} "), style.not_bold()));
        }
    }
    let mut sheet = Sheet::new(width);
    sheet.flow(samples, 1);
    sheet
}
