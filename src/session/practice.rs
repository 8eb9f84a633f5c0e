//! Today's practice: a few drills, chosen from what games have shown and from what is due again.

use std::cmp::Reverse;

use super::{CourseProgress, Day};
use crate::sudoku::{DrillOrder, Lesson, Unit};

const MOST_DRILLS: usize = 5;
/// With less than this to do, the course's next lessons fill in.
const FEWEST_DRILLS: usize = 3;
const MOST_OWN_STALLS: usize = 2;

impl CourseProgress {
    /// Each technique comes once, for the first reason that it has.
    pub(crate) fn practice(&self, today: Day) -> Vec<DrillOrder> {
        let order = |reason: &'static str| {
            move |lesson: Lesson| DrillOrder { reason: Some(reason), ..DrillOrder::new(lesson) }
        };
        let mut wanted = Vec::new();
        for (lesson, board) in self.stalls.iter().rev().take(MOST_OWN_STALLS) {
            let board = Some(board.clone());
            wanted.push(DrillOrder { board, ..order("You stalled on this in a game.")(*lesson) });
        }

        let trouble = |lesson: Lesson| {
            let standing = self.standing(lesson);
            standing.recent_hints.saturating_add(standing.recent_stalls)
        };
        let mut weak = Vec::from_iter(Lesson::all().filter(|&lesson| trouble(lesson) > 0));
        weak.sort_by_key(|&lesson| Reverse(trouble(lesson)));
        wanted.extend(weak.into_iter().map(order("It took a hint, or held you up, in a game.")));

        let mut due = Vec::from_iter(Lesson::all().filter(|&lesson| {
            let standing = self.standing(lesson);
            standing.drills > 0 && standing.due.is_none_or(|due| due <= today)
        }));
        due.sort_by_key(|&lesson| self.standing(lesson).due);
        wanted.extend(due.into_iter().map(order("It is due again.")));
        let mut chosen = distinct(wanted, MOST_DRILLS);

        if chosen.len() < FEWEST_DRILLS {
            let bookmark = self.bookmark();
            let ahead = Unit::all().skip_while(|&unit| Some(unit) != bookmark);
            let next = ahead.filter(|&unit| matches!(unit, Unit::Lesson(_)) && !self.is_done(unit));
            chosen.extend(next.map(Unit::lesson).map(order("It is next in the course.")));
            chosen.extend(Unit::main_lessons().map(order("To keep your hand in.")));
            chosen = distinct(chosen, FEWEST_DRILLS);
        }
        chosen
    }
}

fn distinct(orders: Vec<DrillOrder>, most: usize) -> Vec<DrillOrder> {
    let mut chosen: Vec<DrillOrder> = Vec::new();
    for order in orders {
        if chosen.len() < most && chosen.iter().all(|other| other.lesson != order.lesson) {
            chosen.push(order);
        }
    }
    chosen
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::session::{CourseEntry, Practice};
    use crate::sudoku::bundled;

    #[test]
    fn practice_takes_own_stalls_then_weak_techniques_then_those_that_are_due() {
        let [kite, pointing, x_wing, pair] =
            ["kite", "pointing", "x-wing", "naked-pair"].map(|id| id.parse().unwrap());
        let [monday, friday] = ["2025-01-06", "2025-01-10"].map(|day| day.parse().unwrap());
        let drilled = |day| Practice::Drilled { time: Duration::ZERO, is_clean: true, day };
        let mut progress = CourseProgress::default();
        assert_eq!(progress.practice(monday).len(), FEWEST_DRILLS);
        for (lesson, practice) in
            [(pointing, drilled(monday)), (pair, drilled(friday)), (x_wing, Practice::Hinted)]
        {
            progress.add(CourseEntry::Practised(lesson, practice));
        }
        progress.add(CourseEntry::Stall(kite, bundled("big").unwrap()));

        let orders = progress.practice(friday);
        assert_eq!(
            Vec::from_iter(orders.iter().map(|order| order.lesson)),
            [kite, x_wing, pointing]
        );
        progress.add(CourseEntry::Revisited(orders[0].board.clone().unwrap()));
        assert_eq!(progress.practice(friday)[0].lesson, x_wing);
    }
}
