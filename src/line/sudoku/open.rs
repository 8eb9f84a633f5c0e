//! The puzzle in hand: each command on it becomes a move or a question, and then an answer.

use std::cell::OnceCell;
use std::time::Duration;

use super::board_words::BoardWords;
use super::manner::Manner;
use super::parse::{parse_cell, parse_index, parse_marks, parse_within};
use super::{CommandResult, game_words};
use crate::budget::CancelToken;
use crate::line::daily;
use crate::session::{OpenHint, Play};
use crate::sudoku::{
    Cell, Game, Glossary, Hint, HintRequest, HouseName, Lesson, MarkKind, Move, Page, Rating,
    Reach, Review, Verdict, available_steps, hint, rating_of, solve_quickly, why_not,
};

/// The game being played, and what the dialog remembers between two commands.
pub(super) struct OpenPuzzle {
    pub(super) play: Play<Game>,
    pub(super) manner: &'static dyn Manner,
    verdict: Verdict,
    /// It is worked out when it is first needed, which a script that only makes moves never does.
    rating: OnceCell<Rating>,
    /// Among cells that are equally easy, a hint takes the nearest to this.
    last_played: Cell,
    /// The hint just given, whose reasoning comes next.
    hint: Option<OpenHint>,
    /// The lesson behind the last hint, until the course has been told.
    pub(super) just_hinted: Option<Lesson>,
    glossary: Glossary,
}

impl OpenPuzzle {
    pub(super) fn new(play: Play<Game>, manner: &'static dyn Manner) -> Self {
        Self {
            verdict: solve_quickly(play.game.puzzle(), &CancelToken::NEVER),
            rating: OnceCell::new(),
            play,
            manner,
            last_played: Cell::default(),
            hint: None,
            just_hinted: None,
            glossary: Glossary::default(),
        }
    }

    /// Finds the level, if the puzzle came without one.
    pub(super) fn grade(&mut self) {
        if self.play.game.lacks_level() && self.verdict.solution().is_some() {
            self.play.game.level = Some(self.rating().level());
        }
    }

    fn rating(&self) -> Rating {
        *self
            .rating
            .get_or_init(|| rating_of(self.play.game.puzzle(), &self.verdict, &CancelToken::NEVER))
    }

    pub(super) fn words(&self) -> BoardWords<'_> {
        BoardWords { sheet: self.play.game.sheet(), notation: self.manner.notation() }
    }

    pub(super) fn cell(&self, row: &str, column: &str) -> Result<Cell, String> {
        parse_cell(row, column, self.play.game.shape(), self.manner.notation())
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        self.play.note_time();
        if !self.play.has_ended_before() {
            self.play.clock += time;
        }
    }

    /// The puzzle, any rule that it adds, and a notice if it has no single solution.
    pub(super) fn introduction(&self) -> String {
        let game = &self.play.game;
        let mut lines = Vec::from_iter(self.play.daily().map(daily::heading));
        lines.push(self.manner.opening(&self.play));
        lines.extend(self.rules());
        if let Some(notice) = self.verdict.notice(game.puzzle(), self.manner.notation()) {
            lines.push(format!("Notice: {notice}"));
        }
        lines.join("\n")
    }

    /// Each added rule and the cells of each line and dot, if there are any.
    pub(super) fn rules(&self) -> Option<String> {
        let rules = self.play.game.board().rules();
        let mut lines = game_words::rules(rules);
        lines.extend(self.manner.notation().constraint_cells(rules));
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// `arguments` is to be the number of a house with this name.
    pub(super) fn read_house(&self, name: HouseName, arguments: &[&str]) -> CommandResult {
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
        let index = parse_index(number, houses[0].name(), houses.len(), self.manner.notation())?;
        Ok(self.words().house(houses[index]))
    }

    pub(super) fn enter(&mut self, row: &str, column: &str, value: &str) -> CommandResult {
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
    pub(super) fn make(&mut self, next: Move) -> CommandResult {
        let cell = next.cell();
        let before = self.play.game.sheet().clone();
        self.apply(next)?;
        Ok(self.manner.moved(&self.play, cell, &before))
    }

    pub(super) fn mark(&mut self, row: &str, column: &str, values: &[&str]) -> CommandResult {
        let cell = self.cell(row, column)?;
        let game = &self.play.game;
        let mut moves = Vec::new();
        for digit in parse_marks(values, game.shape())? {
            if !game.sheet().marks(cell, MarkKind::Centre).contains(digit) {
                moves.push(Move::Write(cell, MarkKind::Centre, digit));
            }
        }
        self.apply(Move::together(moves))?;
        Ok(self.words().content(cell))
    }

    /// Takes out the marks of `values`, or all of them if it names none.
    pub(super) fn unmark(&mut self, row: &str, column: &str, values: &[&str]) -> CommandResult {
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
        Ok(self.words().content(cell))
    }

    pub(super) fn mark_all(&mut self) -> CommandResult {
        let before = self.play.game.sheet().clone();
        self.apply(Move::MarkAll)?;
        let news = "Every empty cell that had no marks is marked with its options.";
        Ok(game_words::with_extent(news, &self.play.game, &before))
    }

    fn apply(&mut self, next: Move) -> Result<(), String> {
        let cell = next.cell();
        match self.play.game.play(next) {
            Ok(has_changed) => self.play.begun |= has_changed,
            Err(refusal) => {
                return Err(refusal.explain(self.play.game.shape(), self.manner.notation()));
            }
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
            Some(made) => self.manner.retraced(&self.play, &made, past),
            None => self.manner.unchanged(&self.play.game, format!("Nothing to {verb}.")),
        }
    }

    pub(super) fn check(&mut self) -> String {
        let Some(solution) = self.verdict.solution() else {
            return "Without a single solution there is nothing to check against.".to_owned();
        };
        let mistakes = self.play.verify(solution);
        game_words::mistakes(&mistakes, self.manner.notation())
    }

    /// Names a cell. Asked again before any move, it gives the reasoning, and then its branches.
    pub(super) fn hint(&mut self) -> String {
        if let Some(open) = &mut self.hint {
            if open.is_read() {
                open.hint.unfold(|_| true);
            }
            let mut pages = reasoning(open.read_to_end(), &mut self.glossary);
            if open.hint.pages.iter().any(Page::is_brief) {
                pages.push("Ask again for the branches.".to_owned());
            }
            return self.manner.reasoning(&self.play.game, &open.hint, pages);
        }
        let Some(mut found) = hint(self.request(), &CancelToken::NEVER) else {
            return Hint::NONE.to_owned();
        };
        found.unfold_chains();
        self.just_hinted = found.technique.and_then(Lesson::of);
        let remarks = Vec::from_iter(found.has_wrong_marks.then(|| Hint::WRONG_MARKS.to_owned()));
        let open = self.hint.insert(self.play.open_hint(found));
        self.manner.hint(&self.play.game, &open.hint, remarks)
    }

    /// A line for each step that can be taken now. With a `number` from that list, that step in full.
    pub(super) fn steps(&mut self, number: Option<&str>) -> CommandResult {
        if self.play.game.is_over() {
            return Ok(Hint::NONE.to_owned());
        }
        let mut steps = match available_steps(self.request(), &CancelToken::NEVER) {
            Ok(steps) => steps,
            Err(obstacle) => return Ok(self.answer(*obstacle)),
        };
        let Some(number) = number else {
            self.play.count_help(None);
            return Ok(game_words::steps(&steps));
        };
        match parse_within(number, 1..=steps.len()) {
            Some(number) => Ok(self.answer(steps.remove(number - 1).hint)),
            None => Err(format!("There is no step {number}: choose 1 to {}.", steps.len())),
        }
    }

    pub(super) fn why_not(&mut self, row: &str, column: &str, value: &str) -> CommandResult {
        let cell = self.cell(row, column)?;
        let digits = parse_marks(&[value], self.play.game.shape())?;
        Ok(self.answer(why_not(self.request(), cell, digits[0], &CancelToken::NEVER)))
    }

    /// The answer to a question, all at once and at length.
    fn answer(&mut self, mut answer: Hint) -> String {
        answer.unfold(|_| true);
        self.play.count_help(None);
        self.manner.sentences(&reasoning(&answer.pages, &mut self.glossary).join("\n"))
    }

    pub(super) fn review(&self) -> Result<Review, String> {
        let solution = self.verdict.solution().ok_or(Review::NO_SOLUTION)?;
        let (rating, notation) = (self.rating(), self.manner.notation());
        Ok(Review::new(&self.play.game, solution, rating, notation, &CancelToken::NEVER))
    }

    fn request(&self) -> HintRequest<'_> {
        HintRequest {
            sheet: self.play.game.sheet(),
            solution: self.verdict.solution(),
            rating: self.rating(),
            cursor: self.last_played,
            reach: Reach::FilledCell,
            notation: self.manner.notation(),
        }
    }
}

/// A line for each page. The first of each step names its technique.
pub(in crate::line) fn reasoning(pages: &[Page], glossary: &mut Glossary) -> Vec<String> {
    let mut lines = Vec::new();
    for page in pages {
        let text = glossary.glossed(&page.text).replace('\n', " ");
        lines.push(if page.is_sequel || page.title.is_empty() {
            text
        } else {
            format!("{}: {text}", page.title)
        });
    }
    lines
}
