//! The puzzle in hand: each command on it becomes a move or a question, and then an answer.

use std::time::Duration;

use super::looking::Look;
use super::parse::{parse_cell, parse_index, parse_marks};
use super::{Reply, telling};
use crate::budget::CancelToken;
use crate::line::daily;
use crate::session::{OpenHint, Play};
use crate::sudoku::{
    Cell, Game, Glossary, Hint, HintRequest, HouseName, MarkKind, Move, Notation, Page, Reach,
    Verdict, Worksheet, grade_solved, hint, solve_quickly,
};

/// The game being played, and what the dialog remembers between two commands.
pub(super) struct OpenPuzzle {
    pub(super) play: Play<Game>,
    is_by_ear: bool,
    verdict: Verdict,
    /// Among cells that are equally easy, a hint takes the nearest to this.
    last_played: Cell,
    /// The hint just given, whose reasoning comes next.
    hint: Option<OpenHint>,
    glossary: Glossary,
}

impl OpenPuzzle {
    pub(super) fn plain(play: Play<Game>) -> Self {
        Self {
            verdict: solve_quickly(play.game.puzzle(), &CancelToken::NEVER),
            play,
            is_by_ear: false,
            last_played: Cell::default(),
            hint: None,
            glossary: Glossary::default(),
        }
    }

    /// It grades the puzzle too, as the welcome and the statistics name its level.
    pub(super) fn by_ear(play: Play<Game>) -> Self {
        let mut open = Self { is_by_ear: true, ..Self::plain(play) };
        let game = &mut open.play.game;
        if game.lacks_level()
            && let Some(solution) = open.verdict.solution()
        {
            game.level = Some(grade_solved(game.puzzle(), solution, &CancelToken::NEVER).level());
        }
        open
    }

    fn notation(&self) -> Notation {
        if self.is_by_ear { Notation::FromOne } else { Notation::FromZero }
    }

    pub(super) fn look(&self) -> Look<'_> {
        Look { sheet: self.play.game.sheet(), notation: self.notation() }
    }

    pub(super) fn cell(&self, row: &str, column: &str) -> Result<Cell, String> {
        parse_cell(row, column, self.play.game.shape(), self.notation())
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        if !self.play.has_ended_before() {
            self.play.clock += time;
        }
    }

    /// The puzzle, any rule that it adds, and a notice if it has no single solution.
    pub(super) fn introduction(&self) -> String {
        let game = &self.play.game;
        let mut lines = Vec::from_iter(self.play.daily().map(daily::heading));
        lines.push(if self.is_by_ear { telling::introduction(&self.play) } else { self.grid() });
        for variant in game.variants().iter() {
            lines.push(telling::rule(variant));
        }
        if let Some(notice) = self.verdict.notice(game.puzzle(), self.notation()) {
            lines.push(format!("Notice: {notice}"));
        }
        lines.join("\n")
    }

    fn grid(&self) -> String {
        let mut text = self.play.game.board().text();
        if self.play.game.is_solved() {
            text.push_str("Solved! Type n k d for a new game, or q to quit.");
        }
        text.trim_end().to_owned()
    }

    /// `arguments` is to be the number of a house with this name.
    pub(super) fn read_house(&self, name: HouseName, arguments: &[&str]) -> Reply {
        // A jigsaw's regions take the place of the boxes.
        let is_meant =
            |own: HouseName| own == name || (own, name) == (HouseName::Region, HouseName::Box);
        let mut houses = self.play.game.board().rules().houses().to_vec();
        houses.retain(|house| is_meant(house.name()));
        if houses.is_empty() {
            return Err(format!("This puzzle has no {name}s."));
        }
        let &[number] = arguments else {
            return Err(format!("Type {name} and its number, as in: {name} 1"));
        };
        let index = parse_index(number, houses[0].name(), houses.len(), self.notation())?;
        Ok(self.look().house(houses[index]))
    }

    pub(super) fn enter(&mut self, row: &str, column: &str, value: &str) -> Reply {
        let shape = self.play.game.shape();
        let side = shape.side();
        let cell = self.cell(row, column)?;
        match shape.parse_digit(value) {
            Some(digit) => {
                let told = self.hint.as_ref().map(OpenHint::told_removals).unwrap_or_default();
                self.make(self.play.game.sheet().entering_after(told, cell, digit))
            }
            None if value.parse() == Ok(0) => self.make(Move::Erase(cell)),
            None => Err(format!("{value} is not a value: give 1 to {side}, or 0 to erase.")),
        }
    }

    /// Makes a move that the board would show.
    pub(super) fn make(&mut self, next: Move) -> Reply {
        let cell = next.cell();
        let before = self.play.game.sheet().clone();
        self.apply(next)?;
        if !self.is_by_ear {
            return Ok(self.grid());
        }
        let change = match cell {
            Some(cell) => self.look().content(cell),
            None => "The board is as it began.".to_owned(),
        };
        Ok(telling::with_progress(&self.with_extent(&change, &before), &self.play))
    }

    /// `news`, and if several cells differ from `before`, how many and how to get them back.
    fn with_extent(&self, news: &str, before: &Worksheet) -> String {
        match self.play.game.sheet().cells_changed_from(before) {
            0 | 1 => news.to_owned(),
            count => format!("{news} {count} cells changed: u takes it back."),
        }
    }

    pub(super) fn mark(&mut self, row: &str, column: &str, values: &[&str]) -> Reply {
        let cell = self.cell(row, column)?;
        let game = &self.play.game;
        let mut moves = Vec::new();
        for digit in parse_marks(values, game.shape())? {
            if !game.sheet().marks(cell, MarkKind::Centre).contains(digit) {
                moves.push(Move::Write(cell, MarkKind::Centre, digit));
            }
        }
        self.apply(Move::together(moves))?;
        Ok(self.look().content(cell))
    }

    /// Takes out the marks of `values`, or all of them if it names none.
    pub(super) fn unmark(&mut self, row: &str, column: &str, values: &[&str]) -> Reply {
        let cell = self.cell(row, column)?;
        let game = &self.play.game;
        let mut moves = Vec::new();
        for digit in parse_marks(values, game.shape())? {
            // A game from the full screen may have corner marks too.
            for kind in [MarkKind::Centre, MarkKind::Corner] {
                if game.sheet().marks(cell, kind).contains(digit) {
                    moves.push(Move::RubOut(cell, kind, digit));
                }
            }
        }
        self.apply(if values.is_empty() { Move::ClearMarks(cell) } else { Move::together(moves) })?;
        Ok(self.look().content(cell))
    }

    pub(super) fn mark_all(&mut self) -> Reply {
        let before = self.play.game.sheet().clone();
        self.apply(Move::MarkAll)?;
        Ok(self
            .with_extent("Every empty cell that had no marks is marked with its options.", &before))
    }

    fn apply(&mut self, next: Move) -> Result<(), String> {
        let cell = next.cell();
        match self.play.game.play(next) {
            Ok(has_changed) => self.play.begun |= has_changed,
            Err(refusal) => return Err(refusal.explain(self.play.game.shape(), self.notation())),
        }
        self.last_played = cell.unwrap_or_default();
        self.hint = None;
        Ok(())
    }

    pub(super) fn undo(&mut self) -> String {
        let undone = self.play.game.undo();
        self.after_retracing(undone, "undo", "Undid")
    }

    pub(super) fn redo(&mut self) -> String {
        let redone = self.play.game.redo();
        self.after_retracing(redone, "redo", "Redid")
    }

    fn after_retracing(&mut self, retraced: Option<Move>, verb: &str, past: &str) -> String {
        self.hint = None;
        match retraced {
            None if self.is_by_ear => format!("Nothing to {verb}."),
            None => format!("Nothing to {verb}.\n{}", self.grid()),
            Some(retraced) if self.is_by_ear => {
                let mut text = format!("{past} {}.", telling::deed(&retraced, &self.play.game));
                if let Some(cell) = retraced.cell() {
                    text = format!("{text} {}", self.look().content(cell));
                }
                telling::with_progress(&text, &self.play)
            }
            Some(_) => self.grid(),
        }
    }

    pub(super) fn check(&mut self) -> String {
        let Some(solution) = self.verdict.solution() else {
            return "Without a single solution there is nothing to check against.".to_owned();
        };
        let mistakes = self.play.verify(solution);
        telling::mistakes(&mistakes, self.notation())
    }

    /// Names a cell, and in `--plain` stars it. Asked again before any move, it gives the reasoning.
    pub(super) fn hint(&mut self) -> String {
        let is_asked_again = self.hint.is_some();
        if !is_asked_again {
            self.find_hint();
        }
        let notation = self.notation();
        let Some(open) = &mut self.hint else {
            return Hint::NONE.to_owned();
        };
        let mut lines = Vec::new();
        if is_asked_again {
            lines = reasoning(open.read_to_end(), &mut self.glossary);
        } else if open.hint.has_wrong_marks {
            lines.push(Hint::WRONG_MARKS.to_owned());
        }
        let hint = &open.hint;
        let gist = format!("Hint: {}: {}", notation.cell(hint.cell), hint.gist);
        if !self.is_by_ear {
            let grid = self.play.game.board().text_with_star(Some(hint.cell));
            [vec![gist], lines, vec![grid.trim_end().to_owned()]].concat().join("\n")
        } else if is_asked_again {
            lines.join("\n")
        } else {
            let gist = format!("{}. Ask again for the reasoning.", gist.trim_end_matches('.'));
            [vec![gist], lines].concat().join("\n")
        }
    }

    fn find_hint(&mut self) {
        let request = HintRequest {
            sheet: self.play.game.sheet(),
            solution: self.verdict.solution(),
            level: self.play.game.level,
            cursor: self.last_played,
            reach: Reach::FilledCell,
            notation: self.notation(),
        };
        self.hint = hint(request, &CancelToken::NEVER).map(|hint| self.play.open_hint(hint));
    }
}

/// A line for each page. The first of each step names its technique.
pub(in crate::line) fn reasoning(pages: &[Page], glossary: &mut Glossary) -> Vec<String> {
    let mut lines = Vec::new();
    for page in pages {
        let text = glossary.glossed(&page.text);
        lines.push(if page.is_sequel { text } else { format!("{}: {text}", page.title) });
    }
    lines
}
