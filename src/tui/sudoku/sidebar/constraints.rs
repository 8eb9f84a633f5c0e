//! What the sidebar says of a variant: its rules, with a key to their signs, and the lines and dots at
//! the cursor.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::english::capitalised;
use crate::sudoku::{Decoration, Notation, Rules};
use crate::tui::sudoku::board::scene::Scene;
use crate::tui::sudoku::board::signs::{PATCH_SIGNS, badged, brackets_of, pen, sign_of};
use crate::tui::widgets::{Panel, RenderContext, Row};

/// The lines that are kept for the cursor's constraints, so that little jumps as it moves.
const RESERVED_HEIGHT: u16 = 3;
/// Two signs and a space.
const KEY_WIDTH: u16 = 3;

/// Also says whether that is all of them. Where they do not fit in `room`, those that the board shows
/// are left for the cursor to tell.
pub(super) fn rules(context: RenderContext<'_>, rules: &Rules, room: Size) -> (Panel, bool) {
    let (mut all, mut unseen) = (Panel::new(room.width), Panel::new(room.width));
    for statement in rules.statements() {
        let told = || {
            keyed(
                context,
                statement.sample.as_ref(),
                &statement.text,
                context.theme.muted,
                room.width,
            )
        };
        all.append_without_gap(told());
        if statement.sample.is_none() {
            unseen.append_without_gap(told());
        }
    }
    if all.height() <= room.height { (all, true) } else { (unseen, false) }
}

pub(super) fn reserved_height(scene: &Scene<'_>) -> u16 {
    let is_wanted = scene.page.is_none() && scene.rules().decorations().next().is_some();
    if is_wanted { RESERVED_HEIGHT } else { 0 }
}

/// Each says what it asks if the `room` allows, unless the rules above are `stated` and say as much.
pub(super) fn at_cursor(
    context: RenderContext<'_>,
    scene: &Scene<'_>,
    room: Size,
    stated: bool,
) -> Panel {
    let (mut full, mut brief) = (Panel::new(room.width), Panel::new(room.width));
    if scene.page.is_some() {
        return full;
    }
    let constraints = scene.rules().other_constraints().iter();
    for constraint in constraints.filter(|each| each.cells().contains(&scene.cursor())) {
        let sample = constraint.decorations(scene.shape()).into_iter().next();
        let told = |text: &str| keyed(context, sample.as_ref(), text, Style::new(), room.width);
        let name = capitalised(&Notation::FromOne.constraint(constraint));
        full.append_without_gap(if stated && constraint.numbers().is_empty() {
            told(&name)
        } else {
            told(&format!("{name}: {}.", constraint.reason(scene.shape())))
        });
        let numbers =
            String::from_iter(constraint.numbers().iter().map(|number| format!(" {number}")));
        brief.append_without_gap(told(&(capitalised(constraint.definition().noun) + &numbers)));
    }
    if full.height() <= room.height { full } else { brief }
}

fn keyed(
    context: RenderContext<'_>,
    sample: Option<&Decoration>,
    text: &str,
    style: Style,
    width: u16,
) -> Panel {
    let Some(key) = sample.and_then(|sample| key(context, sample)) else {
        let mut panel = Panel::new(width);
        panel.paragraph(text, style);
        return panel;
    };
    let (mut left, mut right) =
        (Panel::new(KEY_WIDTH), Panel::new(width.saturating_sub(KEY_WIDTH)));
    left.push(key);
    right.paragraph(text, style);
    left.beside(right, 0)
}

fn key(context: RenderContext<'_>, sample: &Decoration) -> Option<Row> {
    let theme = context.theme;
    let signs = match *sample {
        Decoration::Path(_, stroke) => {
            let style = Style { bg: theme.band(stroke as usize, false), ..pen(theme, sample) };
            return Some(Row::new(String::from_iter([sign_of(stroke, (0, 1)); 2]), style));
        }
        Decoration::Shape(_, outline) => brackets_of(outline).unwrap_or([PATCH_SIGNS[0], ' ']),
        Decoration::Label(ref cells, badge, ref text) if cells.len() == 2 => {
            let (text, style) = badged(theme, badge, text, theme.label);
            return Some(Row::new(text, style));
        }
        Decoration::Label(..) | Decoration::Outside(..) => return None,
    };
    Some(Row::new(String::from_iter(signs), pen(theme, sample)))
}
