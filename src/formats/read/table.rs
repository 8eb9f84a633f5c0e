//! Tables with a puzzle in each row, and what the other columns say of it.

use super::draft::Annotations;
use super::prose;
use super::token::{DELIMITERS, fields};
use super::vocabulary::CLUE_FIELDS;

/// What the header and the rows so far have shown.
#[derive(Default)]
pub(super) struct Table {
    header: Option<Header>,
    pub(super) has_solutions: bool,
}

struct Header {
    delimiter: char,
    column_count: usize,
    /// The columns that may say something of the rules, with their names.
    telling_columns: Vec<(usize, String)>,
}

impl Table {
    /// The table that starts here, if these are names of columns and one of them holds puzzles.
    pub(super) fn of_header(text: &str) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| Self::with_delimiter(text, delimiter))
    }

    fn with_delimiter(header: &str, delimiter: char) -> Option<Self> {
        let fields = fields(header, delimiter);
        let names: Vec<&str> = fields.iter().map(|name| name.trim_matches([' ', '"'])).collect();
        let names_clues = |name: &&str| {
            let noun = name.split_once([' ', '_']).map_or(*name, |(_, rest)| rest);
            CLUE_FIELDS.iter().any(|known| known.eq_ignore_ascii_case(noun))
        };
        // A title on a spreadsheet has empty fields beside it. A header has one at most.
        let unnamed = names.iter().filter(|name| name.is_empty()).count();
        if unnamed > 1 || names.len() - unnamed < 2 || !names.iter().any(names_clues) {
            return None;
        }
        let mut telling_columns = Vec::new();
        for (column, &name) in names.iter().enumerate() {
            let mut notes = Annotations::default();
            notes.heed_field(name, "unheard of");
            if notes != Annotations::default() && !names_clues(&name) {
                telling_columns.push((column, name.to_owned()));
            }
        }
        Some(Self {
            header: Some(Header { delimiter, column_count: names.len(), telling_columns }),
            has_solutions: names.iter().any(|name| prose::is_solution_field(name)),
        })
    }

    /// Whether this line has the columns of the header.
    pub(super) fn has_row(&self, text: &str) -> bool {
        let header = self.header.as_ref();
        header.is_some_and(|header| fields(text, header.delimiter).len() == header.column_count)
    }

    /// Takes note of what the columns of this row say.
    pub(super) fn heed_row(&self, text: &str, notes: &mut Annotations) {
        let Some(Header { delimiter, telling_columns, .. }) = &self.header else { return };
        if telling_columns.is_empty() {
            return;
        }
        let values = fields(text, *delimiter);
        for (column, name) in telling_columns {
            notes.heed_field(name, values.get(*column).unwrap_or(&""));
        }
    }
}
