//! Drills: positions in which one technique is the step to find.
//!
//! A drill is made by solving a fresh puzzle. The easier techniques go on until they are stuck, and if
//! the lesson's technique then has a step that no simpler one matches, that position is the drill.
//! Otherwise some harder step is taken, and the easier ones go on again.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::{Lesson, Unit, bundled};
use crate::budget::{Budget, CancelToken};
use crate::english::list;
use crate::sudoku::generate::attempt;
use crate::sudoku::hint::{Narrator, Wording};
use crate::sudoku::logic::{Candidate, Candidates, Effort, REPERTOIRE, Rating, Reasoner, Step};
use crate::sudoku::{
    Board, Cell, DigitSet, Level, Notation, Page, Position, Technique, Worksheet, solve,
};

/// A technique without seeds turns up within a few hundred puzzles.
const MOST_PUZZLES: usize = 20_000;
/// The work allowed for one round of reasoning: far more than a 9×9 takes.
const WORK_PER_ROUND: u64 = 50_000_000;
/// A cell of a killer or a jigsaw has room for no more at 80×24.
const MOST_MARKS_IN_VARIANT: usize = 5;

/// Forcing chains are drilled only where no chain up to this rating helps.
const HARDEST_PLAIN_CHAIN: Rating = Rating::from_tenths(74);

/// A drill that is yet to be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DrillOrder {
    pub(crate) lesson: Lesson,
    /// Whether the technique goes unnamed, so that any of its chapter is right.
    pub(crate) is_unnamed: bool,
    /// A position from a game of the player's, to be used if it makes a drill.
    pub(crate) board: Option<Board>,
    /// Why it was chosen, if the player did not choose it.
    pub(crate) reason: Option<&'static str>,
}

impl DrillOrder {
    pub(crate) fn new(lesson: Lesson) -> Self {
        Self { lesson, is_unnamed: false, board: None, reason: None }
    }

    /// As for [`Drill::new`].
    pub(crate) fn drill(
        &self,
        seed: u64,
        notation: Notation,
        cancel: &CancelToken,
    ) -> Option<Drill> {
        let own =
            self.board.as_ref().and_then(|board| Drill::in_puzzle(self.lesson, board, notation));
        let drill = own.or_else(|| Drill::new(self.lesson, seed, notation, cancel))?;
        if self.is_unnamed { drill.unnamed() } else { Some(drill) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Drill {
    pub(crate) lesson: Lesson,
    pub(crate) is_unnamed: bool,
    /// With every candidate marked, unless the technique needs no marks.
    pub(crate) position: Position,
    pub(super) solution: Board,
    /// All that counts as right. The first is the one that help leads to.
    pub(super) instances: Vec<Step>,
    /// The first technique of the repertoire, before this one, that removes each candidate.
    pub(super) removed_by_others: BTreeMap<Candidate, Technique>,
    pub(super) wording: Wording,
}

impl Drill {
    /// What to say when there is no drill.
    pub(crate) const NONE: &str = "No drill turned up for this technique. Try again.";

    /// A new drill on a 9×9. `None` if it was cancelled, or, in theory, if none turned up.
    pub(crate) fn new(
        lesson: Lesson,
        seed: u64,
        notation: Notation,
        cancel: &CancelToken,
    ) -> Option<Self> {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let seeds = bundled::seeds(lesson);
        for _ in 0..MOST_PUZZLES {
            let puzzle = match bundled::varied(&seeds, &mut rng) {
                Some(varied) => Some(varied),
                None => attempt(lesson.recipe(), &mut rng, cancel),
            };
            if cancel.is_cancelled() {
                break;
            }
            if let Some(drill) =
                puzzle.and_then(|puzzle| Self::in_puzzle(lesson, &puzzle, notation))
            {
                return Some(drill);
            }
        }
        None
    }

    /// The first position on the way through `puzzle` that makes a drill, if there is one.
    pub(super) fn in_puzzle(lesson: Lesson, puzzle: &Board, notation: Notation) -> Option<Self> {
        let mut board = puzzle.clone();
        let mut candidates = Candidates::new(puzzle)?;
        loop {
            while advance(&mut candidates, &mut board, done_first(lesson)) {}
            if let Some(drill) = Self::at(lesson, &board, &candidates, notation) {
                return Some(drill);
            }
            if !advance(&mut candidates, &mut board, HARDEST_PLAIN_CHAIN) {
                return None;
            }
        }
    }

    fn at(lesson: Lesson, board: &Board, left: &Candidates, notation: Notation) -> Option<Self> {
        // Without marks, the player knows nothing of earlier removals.
        let candidates = if lesson.fills_a_cell() { &Candidates::new(board)? } else { left };
        let is_crowded = |cell: Cell| candidates.digits(cell).len() > MOST_MARKS_IN_VARIANT;
        if lesson.variant().is_some()
            && !lesson.fills_a_cell()
            && board.empty_cells().any(is_crowded)
        {
            return None;
        }
        let mut instances = lesson.method().instances(candidates);
        let is_own = |step: &Step| step.technique == lesson.technique();
        if !instances.iter().any(is_own) {
            return None;
        }
        let mut others = Vec::new();
        for earlier in REPERTOIRE.iter().take_while(|other| other.technique != lesson.technique()) {
            // The variants come last in the repertoire, but few of its classic techniques are easier.
            if lesson.variant().is_none() || earlier.technique < lesson.technique() {
                others.extend(earlier.instances(candidates));
            }
        }
        others.retain(|step| !is_own(step));
        instances.sort_by_key(Effort::of);
        let is_worth_finding =
            |step: &Step| is_own(step) && !others.iter().any(|other| makes_needless(other, step));
        let best = instances.iter().position(is_worth_finding)?;
        instances[..=best].rotate_right(1);

        let mut removed_by_others = BTreeMap::new();
        for step in &others {
            for &removed in step.removals() {
                removed_by_others.entry(removed).or_insert(step.technique);
            }
        }
        let mut position = Position::new(board.clone());
        if !lesson.fills_a_cell() {
            for cell in board.empty_cells() {
                position.set_marks(cell, candidates.digits(cell));
            }
        }
        let (solution, wording) =
            (solve(board).solution()?.clone(), Wording::new(board.shape(), notation));
        let is_unnamed = false;
        Some(Self { lesson, is_unnamed, position, solution, instances, removed_by_others, wording })
    }

    /// The same drill, in which the other techniques of its chapter are right too.
    fn unnamed(mut self) -> Option<Self> {
        let sheet = Worksheet::new(&self.position);
        let candidates = marked_candidates(&sheet)?;
        for other in Unit::Lesson(self.lesson).chapter().families().flatten() {
            if other != self.lesson && other.fills_a_cell() == self.lesson.fills_a_cell() {
                self.instances.extend(other.method().instances(&candidates));
            }
        }
        Some(Self { is_unnamed: true, ..self })
    }

    /// What the player is asked to do.
    pub(crate) fn task(&self) -> &'static str {
        match (self.lesson.fills_a_cell(), self.is_unnamed) {
            (true, false) => "Find one, and enter the value that it gives.",
            (false, false) => "Find one, and remove a candidate that it rules out.",
            (true, true) => "Fill a cell, by any technique of this chapter.",
            (false, true) => "Remove a candidate, by any technique of this chapter.",
        }
    }

    /// Help in stages: what to look for, its values, its cells, and then the pages of the answer.
    pub(crate) fn help(&self) -> Vec<Page> {
        let answer = self.answer();
        let Some(first) = answer.first() else { return answer };
        let step = &self.instances[0];
        let digits: DigitSet = match step.placement() {
            Some(placement) => DigitSet::only(placement.candidate.digit),
            None if self.lesson.variant().is_some() => {
                step.removals().iter().map(|removed| removed.digit).collect()
            }
            None => first.lit.iter().map(|&(_, digit, _)| digit).collect(),
        };
        let houses = list(first.houses.iter().map(|&house| self.wording.house(house)), "and");
        let start = start_of(first, step);
        let place = match self.position.rules().cage_of(start) {
            Some(cage) if first.houses.is_empty() => {
                format!("Look at {}.", self.wording.cage(cage))
            }
            _ if first.houses.is_empty() || step.settles_cell() => {
                format!("Look at {}.", self.wording.cell(start))
            }
            _ => format!("Look at {houses}."),
        };
        let mut pages = vec![
            Page::new(self.lesson.text().look_for.to_owned()).titled("Look for"),
            Page::new(format!("There is one with {}.", self.wording.digits(digits, "and")))
                .titled("Its values"),
            Page::new(place).titled("Where").within(first.houses.iter().copied()),
        ];
        pages.extend(answer);
        pages
    }

    /// The pages of the instance that help leads to.
    pub(crate) fn answer(&self) -> Vec<Page> {
        self.tell(&self.instances[0])
    }

    pub(super) fn tell(&self, step: &Step) -> Vec<Page> {
        let sheet = Worksheet::new(&self.position);
        let Some(candidates) = marked_candidates(&sheet) else { return Vec::new() };
        Narrator::new(self.wording, sheet.board().clone(), candidates).tell(step.clone())
    }
}

fn marked_candidates(sheet: &Worksheet) -> Option<Candidates<'_>> {
    let mut candidates = Candidates::new(sheet.board())?;
    for cell in sheet.board().empty_cells() {
        for digit in sheet.left_out(cell).iter() {
            candidates.remove(Candidate { cell, digit });
        }
    }
    Some(candidates)
}

fn start_of(page: &Page, step: &Step) -> Cell {
    let filled = step.placement().map(|placement| placement.candidate.cell);
    filled.or(page.causes.first().copied()).unwrap_or_default()
}

/// The steps up to this rating are all taken before a drill, so that none is left to distract.
fn done_first(lesson: Lesson) -> Rating {
    match lesson.level() {
        _ if lesson.method().is_forcing() => HARDEST_PLAIN_CHAIN,
        Level::Master => Rating::top_of(Level::Expert),
        Level::Expert => Rating::top_of(Level::Hard),
        _ => Rating::from_tenths(lesson.technique().rating().tenths() - 1),
    }
}

/// Takes the easiest steps up to `ceiling`, and says if there were any.
fn advance(candidates: &mut Candidates, board: &mut Board, ceiling: Rating) -> bool {
    let budget = Budget::new(WORK_PER_ROUND, &CancelToken::NEVER);
    let mut reasoner = Reasoner::new(candidates.clone(), budget).up_to(ceiling);
    reasoner.advance(|mut step| {
        candidates.apply(&mut step.conclusion);
        if let Some(placement) = step.placement() {
            board.set(placement.candidate.cell, Some(placement.candidate.digit));
        }
    })
}

/// Whether `other` is no harder to read than `step`, and does all that it does.
fn makes_needless(other: &Step, step: &Step) -> bool {
    let does_as_much = match (other.placement(), step.placement()) {
        (Some(one), Some(another)) => one.candidate == another.candidate,
        (None, None) => step.removals().iter().all(|removed| other.removals().contains(removed)),
        _ => false,
    };
    does_as_much && Effort::of(other) <= Effort::of(step)
}
