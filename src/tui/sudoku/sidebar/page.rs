//! A page of reasoning in the sidebar: its text, the terms that it is the first to use, and a legend.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::sudoku::{Glossary, Page, Role};
use crate::tui::widgets::{Panel, RenderContext, Row};

/// The last of `pages`, under `heading`. `glossary` has the terms met before them. The legend is left out if it does not fit.
pub(crate) fn panel(
    context: RenderContext<'_>,
    heading: &str,
    pages: &[Page],
    mut glossary: Glossary,
    room: Size,
) -> Panel {
    let mut panel = Panel::new(room.width);
    let Some((page, earlier)) = pages.split_last() else { return panel };
    panel.paragraph(heading, context.theme.accent);
    panel.paragraph(&page.text, Style::new());
    panel.keep_in_view();

    for read in earlier {
        glossary.explain(&read.text);
    }
    let meanings = glossary.explain(&page.text);
    if !meanings.is_empty() {
        panel.gap();
        panel.paragraph(meanings.join(" "), context.theme.muted);
    }
    // A page that needs no marks is plain without a legend.
    let legend = legend(context, page, room.width);
    if page.candidates.is_some() && panel.height() + legend.height() <= room.height {
        panel.append(legend);
    }
    panel
}

/// What each of the page's lights means, in that light's own style.
fn legend(context: RenderContext<'_>, page: &Page, width: u16) -> Panel {
    let has_mark = |wanted: Role| page.lit.iter().any(|&(_, _, role)| role == wanted);
    let lights = [
        (!page.causes.is_empty(), "cause", context.theme.cause),
        (!page.changes.is_empty(), "effect", context.theme.change),
        (has_mark(Role::On), "if true", context.theme.mark_on),
        (has_mark(Role::Off), "if false", context.theme.mark_off),
        (has_mark(Role::Removed), "removed", context.theme.mark_removed),
    ];
    let mut samples = Vec::new();
    for (is_on_page, meaning, style) in lights {
        if is_on_page {
            samples.push(Row::new(format!(" {meaning} "), style.not_bold()));
        }
    }
    let mut panel = Panel::new(width);
    panel.flow(samples, 1);
    panel
}
