//! Reviews of games that are played to order.

use std::time::Duration;

use super::*;
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::tests::{NEVER, Sample};
use crate::sudoku::{HintRequest, Move, Position, Reach, hint};

/// It needs an XY-wing at once, and only singles after that.
const NEEDS_XY_WING: &str =
    "..59....6.46.15.....74.65..7125.43..384..9.5.569.3....278.4...5493652817651897234";

/// A game, and a clock that runs three seconds a move.
struct Table {
    sample: Sample,
    game: Game,
    clock: u64,
}

impl Table {
    fn new(sample: Sample) -> Self {
        Self { game: Game::new(Position::new(sample.puzzle.clone())), sample, clock: 0 }
    }

    fn tick(&mut self) {
        self.clock += 3;
        self.game.note_time(Duration::from_secs(self.clock));
    }

    fn play(&mut self, next: Move) {
        assert_eq!(self.game.play(next), Ok(true));
        self.tick();
    }

    /// The entries in the order of `explain`.
    fn entries(&self) -> Vec<Move> {
        let placements = self.sample.path().into_iter().filter_map(|step| step.placement());
        placements.map(|each| Move::Enter(each.candidate.cell, each.candidate.digit)).collect()
    }

    fn review(&self) -> Review {
        let Sample { solution, .. } = &self.sample;
        Review::new(&self.game, solution, self.sample.rating(), Notation::FromOne, NEVER)
    }
}

fn labels(review: &Review) -> Vec<&Label> {
    review.entries().map(|(_, entry)| &entry.label).collect()
}

#[test]
fn a_solve_by_logic_has_no_leap_and_no_label_above_the_puzzle() {
    let classics = (0..20).map(|seed| Sample::minimal(9, seed));
    let mut checked = 0;
    // Here the removals leave a single that stays unfilled, and that an entry then rests on.
    let spoilt = Sample::parse(
        "....2..38......9....3.1..6...4..2....2.....9....9..4...4..9.6....2......87..3.... anti-knight",
    );
    for sample in classics.chain(Sample::variants(1)).chain(Sample::constrained(1)).chain([spoilt])
    {
        let (rating, mut table) = (sample.rating(), Table::new(sample));
        if rating > Rating::from_tenths(59) {
            continue;
        }
        for entry in table.entries() {
            table.play(entry);
        }
        for label in labels(&table.review()) {
            let is_fitting = matches!(label, Label::Reasoned(found) if found.rating <= rating);
            assert!(is_fitting, "{}: {label:?}", table.sample.puzzle);
        }
        checked += 1;
    }
    assert!(checked > 15);
}

#[test]
fn what_was_left_out_of_the_marks_for_the_player_is_no_credit_to_them() {
    let sample = Sample::parse("................ thermo=r1c1+r1c2+r1c3+r1c4,r3c4+r3c3+r3c2+r3c1");
    let first_label = |has_marks: bool| {
        let mut table = Table::new(sample.clone());
        if has_marks {
            table.play(Move::MarkAll);
        }
        table.play(Move::Enter(Cell::new(0, 0), Digit::new(1).unwrap()));
        let review = table.review();
        let Label::Reasoned(reasoning) = labels(&review)[0] else { panic!() };
        reasoning.name.clone()
    };
    assert_eq!(first_label(false), "thermometer");
    assert!(first_label(true).contains("single"), "{}", first_label(true));
}

#[test]
fn a_stall_a_slip_and_the_hardest_entry_are_told_with_their_times() {
    let mut table = Table::new(Sample::parse(NEEDS_XY_WING));
    let entries = table.entries();
    table.clock += 240;
    table.play(entries[0].clone());
    let Some(&Move::Enter(cell, truth)) = entries.last() else { panic!() };
    let slip = table.game.board().options(cell).without(truth).first().unwrap();
    table.play(Move::Enter(cell, slip));
    table.game.undo();
    table.game.redo();
    table.tick();
    table.clock += 3;
    table.game.undo();
    table.tick();
    for entry in &entries[1..] {
        table.play(entry.clone());
    }
    table.game = Game::from_record(&table.game.record()).unwrap();

    let review = table.review();
    let [(_, hardest), (_, time), (_, mistakes)] = &review.findings()[..] else { panic!() };
    assert!(hardest.ends_with("unaided. Its easiest reasoning: XY-wing (4.2)."), "{hardest}");
    assert!(time.starts_with("One stall took 04:03, from 00:00. Available: XY-wing"), "{time}");
    assert!(mistakes.ends_with("at 04:06. It stood for 00:09."), "{mistakes}");
    assert_eq!(review.to_practise().map(|(lesson, _)| lesson.id()).unwrap(), "xy-wing");
    assert!(review.passes().iter().all(|&(lesson, _)| lesson.id() != "xy-wing"));
}

#[test]
fn what_a_hint_gave_is_no_credit_to_the_player() {
    let mut table = Table::new(Sample::parse(NEEDS_XY_WING));
    let (sheet, solution) = (table.game.sheet(), Some(&table.sample.solution));
    let (rating, cursor) = (table.sample.rating(), Cell::default());
    let request = HintRequest {
        sheet,
        solution,
        rating,
        cursor,
        reach: Reach::OneStep,
        notation: Notation::FromOne,
    };
    let found = hint(request, NEVER).unwrap();
    let (removal, lesson) = (found.as_move(sheet).unwrap(), found.technique.and_then(Lesson::of));
    table.game.count_hint(lesson, false);
    table.play(removal);
    for entry in table.entries() {
        table.play(entry);
    }
    let review = table.review();
    assert_eq!(labels(&review)[0], &Label::Aided);
    assert!(review.hardest_entry().unwrap().1.rating < rating);
    assert_eq!(review.to_practise().map(|(lesson, _)| lesson), lesson);
    assert_eq!(review.techniques()[0], (lesson.unwrap(), 1));
}

#[test]
fn a_lucky_guess_is_a_leap_and_a_game_without_times_has_no_stall() {
    let mut table = Table::new(Sample::of(crate::sudoku::bundled("big").unwrap()));
    let Some(&Move::Enter(cell, digit)) = table.entries().last() else { panic!() };
    assert!(table.sample.is_true(Candidate { cell, digit }));
    table.game.play(Move::Enter(cell, digit)).unwrap();
    table.game.play(Move::GiveUp).unwrap();
    let review = table.review();
    assert_eq!(labels(&review), [&Label::Leap]);
    assert_eq!((review.duration(), review.stalls().count()), (None, 0));
    assert_eq!(review.ending(), "Given up, without help.");
}
