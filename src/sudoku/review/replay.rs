//! Goes through a game's journal, and says what each event was.

use std::collections::BTreeSet;

use super::reasoning::Knowledge;
use super::{Entry, Label, Moment, Reasoning};
use crate::budget::CancelToken;
use crate::english::capitalised;
use crate::sudoku::game::Event;
use crate::sudoku::hint::{Narrator, Wording, name_of, placements, removals_made};
use crate::sudoku::logic::{Candidate, Step};
use crate::sudoku::{Board, Game, Lesson, Move, Notation, Page, Rating};

/// The start, and each event up to the first ending.
pub(super) fn moments(
    played: &Game,
    solution: &Board,
    rating: Rating,
    notation: Notation,
    cancel: &CancelToken,
) -> Vec<Moment> {
    let mut replay = Replay {
        game: played.as_after(0),
        solution,
        wording: Wording::new(played.shape(), notation),
        knowledge: Knowledge::new(played.puzzle(), rating, cancel),
        entered: BTreeSet::new(),
        is_after_hint: false,
    };
    let journal = played.journal();
    let start = replay.moment("The start.".to_owned());
    let mut moments = vec![Moment { time: journal.time_of(0).and(Some(0)), ..start }];
    for (index, event) in journal.events().iter().enumerate() {
        if replay.game.is_over() || cancel.is_cancelled() {
            break;
        }
        let moment = replay.repeat(event);
        moments.push(Moment { events: index + 1, time: journal.time_of(index), ..moment });
    }
    moments
}

struct Replay<'a> {
    game: Game,
    solution: &'a Board,
    wording: Wording,
    knowledge: Knowledge,
    /// The right values that have been entered, even if they were taken back since.
    entered: BTreeSet<Candidate>,
    /// Whether there has been a hint since the last right entry.
    is_after_hint: bool,
}

impl Replay<'_> {
    fn repeat(&mut self, event: &Event) -> Moment {
        if let Event::Move(made) = event
            && let Some(&Move::Enter(cell, digit)) = made.main_part()
        {
            return self.enter(event, made, Candidate { cell, digit });
        }
        let made = self.game.repeat(event);
        self.is_after_hint |= matches!(event, Event::Hint(_));
        let cell = made.as_ref().and_then(Move::cell);
        let deed = made.map(|made| made.deed(self.game.shape())).unwrap_or_default();
        let place = cell.map(|cell| format!(" at {}", self.wording.cell(cell))).unwrap_or_default();
        let text = match event {
            Event::Move(Move::GiveUp) => "You gave up.".to_owned(),
            Event::Move(_) => format!("{}{place}.", capitalised(&deed)),
            Event::Undo => format!("You undid {deed}{place}."),
            Event::Redo => format!("You redid {deed}{place}."),
            Event::Hint(Some(lesson)) => format!("You took a hint: {lesson}."),
            Event::Hint(None) => "You asked for help.".to_owned(),
            Event::Check => "Your entries were checked.".to_owned(),
        };
        Moment { cell, ..self.moment(text) }
    }

    fn enter(&mut self, event: &Event, made: &Move, entry: Candidate) -> Moment {
        let before = self.right_values();
        // What writing in or a hint has taken from the marks is no credit to a later entry.
        let mut removed = BTreeSet::new();
        for cell in before.empty_cells() {
            removed.extend(
                self.game.sheet().withheld(cell).iter().map(|digit| Candidate { cell, digit }),
            );
        }
        if self.is_after_hint {
            removed.extend(removals_made(self.game.sheet()));
            removed.extend(made.rubbed_out().map(|(cell, digit)| Candidate { cell, digit }));
        }
        removed.retain(|&each| !self.is_right(each));
        self.knowledge.learn(removed);
        self.game.repeat(event);

        let is_new = self.is_right(entry) && self.entered.insert(entry);
        let Way { steps, pages, easiest } =
            if is_new { self.way_to(entry, &before).unwrap_or_default() } else { Way::default() };
        let hardest = steps.iter().max_by_key(|step| step.rating);
        let label = match hardest {
            _ if self.game.is_tentative(entry.cell) && hardest.is_none() => Label::Trial,
            _ if !self.is_right(entry) => Label::Wrong,
            _ if !is_new => Label::Again,
            _ if std::mem::take(&mut self.is_after_hint) => Label::Aided,
            Some(step) => Label::Reasoned(Reasoning {
                rating: step.rating,
                name: name_of(step),
                lesson: Lesson::of(step.technique),
            }),
            None => Label::Leap,
        };
        let text = format!("{}: {}.", self.wording.is(&[entry]), self.words_for(&label, &steps));
        let cell = Some(entry.cell);
        let entry = Some(Entry { digit: entry.digit, label, easiest });
        Moment { cell, pages, entry, ..self.moment(text) }
    }

    fn way_to(&mut self, entry: Candidate, before: &Board) -> Option<Way> {
        let start = self.knowledge.candidates(before)?;
        let at_once = placements(&start);
        let steps = self.knowledge.way_to(entry, &start, &at_once).unwrap_or_default();
        let easiest = at_once.iter().min_by_key(|step| step.rating);
        let easiest = easiest.or(steps.iter().max_by_key(|step| step.rating));
        let easiest = easiest.and_then(|step| Lesson::of(step.technique));
        let mut narrator = Narrator::new(self.wording, before.clone(), start);
        let pages = steps.iter().flat_map(|step| narrator.tell(step.clone())).collect();
        Some(Way { steps, pages, easiest })
    }

    fn words_for(&self, label: &Label, steps: &[Step]) -> String {
        let reasoning = match label {
            Label::Reasoned(Reasoning { rating, name, .. }) => format!("{name} ({rating})"),
            Label::Aided => return "the first entry after help".to_owned(),
            Label::Leap => {
                return "a leap. It is right, but no easy way to it was found".to_owned();
            }
            Label::Wrong => return "wrong".to_owned(),
            Label::Trial => return "a try, after the checkpoint".to_owned(),
            Label::Again => return "as before".to_owned(),
        };
        match (steps.len(), steps[0].placement()) {
            (1, _) => reasoning,
            (_, Some(first)) => {
                format!("{reasoning}, once {}", self.wording.is(&[first.candidate]))
            }
            (_, None) => format!("{reasoning}, the hardest step on the way"),
        }
    }

    fn is_right(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.solution.get(cell) == Some(digit)
    }

    /// The board without its wrong entries, from which nothing follows.
    fn right_values(&self) -> Board {
        let mut board = self.game.board().clone();
        for cell in self.game.wrong_entries(self.solution) {
            board.set(cell, None);
        }
        board
    }

    /// A moment with the board as it is now, and as yet no place in the journal.
    fn moment(&self, text: String) -> Moment {
        let wrong_cells = self.game.wrong_entries(self.solution);
        Moment {
            events: 0,
            time: None,
            right_count: self.game.entry_count() - wrong_cells.len(),
            cell: None,
            text,
            pages: Vec::new(),
            entry: None,
            stall: None,
            wrong_cells,
        }
    }
}

/// The easiest way to an entry. It has no steps if none was found.
#[derive(Default)]
struct Way {
    steps: Vec<Step>,
    pages: Vec<Page>,
    easiest: Option<Lesson>,
}
