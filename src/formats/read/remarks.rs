//! What a line holds beside a puzzle's cells: its rules, its solution, further puzzles and words.
//!
//! ```text
//! CELLS diagonal cages=3:r1c1+r1c2     line form
//! CELLS|REGIONS|X                      Andoku, whose X is diagonal and whose H is windoku
//! 7,CELLS,SOLUTION,easy                a row of a table
//! ```

use super::draft::{Annotations, Draft, SHORT_NAME};
use super::progress::includes;
use super::table::Table;
use super::tidy::split_comment;
use super::token::{DELIMITERS, is_cell_sign, link_page};
use super::vocabulary::{self, rules_of_page};
use super::{cells, regions};
use crate::formats::error::{Cause, excerpt};
use crate::formats::options::ReadOptions;
use crate::sudoku::{ConstraintKind, Constraints, Position, Variant};

/// What parts the fields of a table or of a link. A comma also parts cages.
const FIELD_ENDS: [char; 6] = ['\t', '"', ';', '|', ',', '&'];

/// On the scale of Jaro, this allows a slip or two in a name.
const NEARLY_THE_SAME: f64 = 0.85;

fn starts_with(text: &str, name: &str) -> bool {
    text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
}

/// Whether it starts with a rule that says where something lies, and so cannot be a stray remark.
pub(super) fn starts_with_layout(text: &str) -> bool {
    let Some((name, _)) = text.split_once('=') else { return false };
    Variant::layouts().any(|layout| layout.eq_ignore_ascii_case(name))
}

/// The text up to any layout, such as `regions=`, whose labels would pass for cells.
pub(super) fn before_layouts(text: &str) -> &str {
    let is_in_name = |sign: char| sign.is_alphabetic() || sign == '-';
    let mut names =
        text.match_indices('=').map(|(end, _)| text[..end].trim_end_matches(is_in_name));
    names.find(|before| starts_with_layout(&text[before.len()..])).unwrap_or(text)
}

/// The puzzles of a line in which `symbols` have been read as `position`.
pub(super) fn read(
    line: &str,
    symbols: &str,
    position: Position,
    table: &mut Table,
    options: &ReadOptions,
) -> Result<Vec<Draft>, Cause> {
    let (text, comment) = split_comment(line);
    let (mut before, after) = text.split_once(symbols).unwrap_or_default();
    let mut draft = Draft::from(position);
    comment.clone_into(&mut draft.notes.title);
    // It is a title, so a name such as "Killer" or "Hyper" is only a mention.
    if !comment.is_empty() {
        let words = vocabulary::words(comment);
        let is_constraint = |rule: Variant| matches!(rule, Variant::Constraint(_));
        if !vocabulary::are_understood(&words)
            || vocabulary::rules_in(&words).iter().any(is_constraint)
        {
            draft.notes.heed_comment(comment);
        }
    }
    if let Some(page) = link_page(before) {
        heed_page(page, &mut draft.notes);
        before = before.rsplit_once('?').unwrap_or_default().1;
    }
    let is_in_table = table.has_row(text);
    let own_field = after.split(DELIMITERS).next().unwrap_or_default();
    let mut boards = Vec::new();
    let mut words = split(before, &mut draft, &mut boards)?;
    words.extend(split(after, &mut draft, &mut boards)?);
    for field in words {
        if !is_in_table || own_field.contains(&field) {
            heed(&field, after.starts_with('|'), &mut draft.notes);
        }
    }
    if is_in_table {
        table.heed_row(text, &mut draft.notes);
    }

    let mut drafts = vec![draft];
    let mut has_other_board = false;
    for board in &boards {
        let Ok(other) = cells::of_symbols(board, options) else { continue };
        has_other_board |= add_board(other.into(), &mut drafts, is_in_table);
    }
    table.has_solutions |= drafts[0].solution.is_some();
    // Where the puzzle is damaged or missing, its solution would be read in its place.
    let should_have_two = table.has_solutions && text.contains(DELIMITERS) || !boards.is_empty();
    if drafts[0].is_full() && should_have_two && !has_other_board {
        return Err(Cause::Malformed("this row has a solution, but no readable puzzle"));
    }
    Ok(drafts)
}

/// Takes note of the rules that a link's page is about, as `killersudoku.htm` is.
pub(super) fn heed_page(page: &str, notes: &mut Annotations) {
    notes.state(rules_of_page(page).iter());
    let name = page.trim_end_matches('/').rsplit_once('/').unwrap_or_default().1;
    let stem = name.split('.').next().unwrap_or_default();
    notes.heed_words(&stem.to_lowercase().replace("sudoku", " sudoku "));
}

/// Adds the rules that stand below a grid in line form.
pub(super) fn add_rules(text: &str, draft: &mut Draft) -> Result<(), Cause> {
    for field in split(text, draft, &mut Vec::new())? {
        heed(&field, false, &mut draft.notes);
    }
    Ok(())
}

/// Gives `draft` the layouts in `text`, and `boards` whatever is like a board.
/// Returns the other words of each field.
fn split<'a>(
    text: &'a str,
    draft: &mut Draft,
    boards: &mut Vec<&'a str>,
) -> Result<Vec<String>, Cause> {
    let shape = draft.position.shape();
    let mut fields = Vec::new();
    let mut layouts = String::new();
    let mut is_in_list = false;
    for part in text.split_inclusive(FIELD_ENDS) {
        let mut words = Vec::new();
        for word in part.trim_end_matches(FIELD_ENDS).split(' ').filter(|word| !word.is_empty()) {
            let value = word.rsplit(['=', ':']).next().unwrap_or_default().trim_matches('\'');
            let is_like_board = value.matches(is_cell_sign).count() * 2 > shape.cell_count()
                || value.len() == shape.cell_count() && !value.contains('+');
            // A cage or a line with a slip in it must be reported, and not taken for a remark.
            let is_item = is_in_list
                && (word.contains(char::is_numeric) && !is_like_board || word.contains("+r"))
                || !layouts.is_empty() && word.to_ascii_lowercase().contains(":r");
            is_in_list =
                if starts_with_layout(word) { !starts_with(word, "regions=") } else { is_item };
            if starts_with_layout(word) {
                layouts = format!("{layouts} {word}");
            } else if is_item {
                layouts += ",";
                layouts += word;
            } else if let Some(slip) = misspelt_layout(word) {
                return Err(slip);
            } else if regions::is_map(value.as_bytes(), shape) && !value.contains('+') {
                layouts = format!("{layouts} regions={value}");
            } else if is_like_board && vocabulary::rule(word).is_none() {
                boards.push(value);
            } else if word.split_once('=').is_none_or(|(name, _)| name.len() > SHORT_NAME) {
                words.push(word);
            }
        }
        is_in_list &= part.ends_with(',');
        if words.iter().any(|word| word.contains(char::is_alphabetic)) {
            fields.push(words.join(" "));
        }
    }
    if !layouts.is_empty() {
        draft.add(Constraints::parse(&layouts)?)?;
    }
    Ok(fields)
}

/// The error for a list of cells under a name that is nearly one of ours, as in `thermos=r1c1+r1c2`.
fn misspelt_layout(word: &str) -> Option<Cause> {
    let (name, list) = word.split_once('=')?;
    let (name, list) = (name.to_ascii_lowercase(), list.to_ascii_lowercase());
    let cells = list.split_once(':').map_or(list.as_str(), |(_, cells)| cells);
    cells
        .strip_prefix('r')
        .filter(|rest| rest.starts_with(char::is_numeric) && rest.contains('c'))?;
    let is_meant = |layout: &&str| {
        let variant = ConstraintKind::named(layout).map(ConstraintKind::variant_name);
        variant == Some(&name)
            || layout.split('-').next() == Some(&name)
            || strsim::jaro(layout, &name) > NEARLY_THE_SAME
    };
    let meant =
        Vec::from_iter(Variant::layouts().filter(is_meant).map(|layout| format!("{layout}=")));
    (!meant.is_empty())
        .then(|| Cause::Misspelt { found: excerpt(&name), meant: meant.join(" or ") })
}

/// Takes note of the words in one field. Names of rules that stand alone there are those rules.
fn heed(field: &str, is_between_bars: bool, notes: &mut Annotations) {
    let rules: Option<Vec<Variant>> = field.split(' ').map(vocabulary::rule).collect();
    match (rules, field.to_ascii_uppercase().as_str()) {
        (Some(rules), _) => notes.state(rules),
        (_, "X") if is_between_bars => notes.state([Variant::Diagonal]),
        (_, "H") if is_between_bars => notes.state([Variant::Windoku]),
        _ => notes.heed_words(field),
    }
}

/// Takes another board of the line as a solution or as a further puzzle, and returns whether it has
/// the same shape. One that continues the puzzle before it is none, and nor is one whose values
/// clash, such as a mask of 0s and 1s.
fn add_board(other: Draft, drafts: &mut Vec<Draft>, is_in_table: bool) -> bool {
    let Some(last) = drafts.last_mut() else { return false };
    let (old, new) = (last.clues(), other.clues());
    if old.shape() != new.shape() {
        return false;
    }
    if other.is_full() {
        last.solution.get_or_insert_with(|| new.clone());
        return true;
    }
    let are_stages = old.values() != new.values() && (includes(old, new) || includes(new, old));
    if !is_in_table && !are_stages && new.clashes().is_empty() {
        let notes = Annotations { title: String::new(), ..last.notes.clone() };
        drafts.push(Draft { notes, ..other });
    }
    true
}
