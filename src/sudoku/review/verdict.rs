//! The few lines that a review opens with.

use std::collections::BTreeMap;

use super::{Label, Moment, Reasoning, Review};
use crate::english::{agree, amount};
use crate::sudoku::Lesson;
use crate::sudoku::game::Event;

impl Review {
    /// How the game ended, and with what help.
    pub(crate) fn ending(&self) -> String {
        let events = self.events();
        let is_solved = self.game.as_after(events.len()).is_solved();
        let time = self.duration().map(|time| self.notation.time(time));
        let outcome = match (is_solved, time) {
            (true, Some(time)) => format!("Solved in {time}"),
            (true, None) => "Solved".to_owned(),
            (false, Some(time)) => format!("Given up after {time}"),
            (false, None) => "Given up".to_owned(),
        };
        match (self.game.assistance.hints as usize, self.game.assistance.checks as usize) {
            (0, 0) => format!("{outcome}, without help."),
            (hints, 0) => format!("{outcome}, with {}.", amount(hints, "hint")),
            (0, checks) => format!("{outcome}, with {}.", amount(checks, "check")),
            (hints, checks) => {
                format!(
                    "{outcome}, with {} and {}.",
                    amount(hints, "hint"),
                    amount(checks, "check")
                )
            }
        }
    }

    /// Each with a heading of one word.
    pub(crate) fn findings(&self) -> Vec<(&'static str, String)> {
        vec![
            ("Hardest", self.about_reasoning()),
            ("Time", self.about_time()),
            ("Mistakes", self.about_mistakes()),
        ]
    }

    /// The place among the moments of the unaided entry that needs the hardest reasoning.
    pub(crate) fn hardest_entry(&self) -> Option<(usize, &Reasoning)> {
        self.reasoned().max_by_key(|&(place, reasoning)| (reasoning.rating, usize::MAX - place))
    }

    pub(crate) fn first_wrong_entry(&self) -> Option<usize> {
        self.places_of(&Label::Wrong).next()
    }

    /// The hardest technique that took a hint or was available in a stall, and which of the two.
    pub(crate) fn to_practise(&self) -> Option<(Lesson, &'static str)> {
        let hinted = self.hinted().map(|lesson| (lesson, "which took a hint"));
        let stalled = self.stalls().filter_map(|(_, stall)| stall.lesson);
        let stalled = stalled.map(|lesson| (lesson, "which was available in a stall"));
        stalled.chain(hinted).max_by_key(|(lesson, _)| lesson.rating())
    }

    /// The techniques of the entries, the hints and the stalls, with how often each came up, the
    /// hardest first.
    pub(crate) fn techniques(&self) -> Vec<(Lesson, usize)> {
        let mut counts: BTreeMap<Lesson, usize> = BTreeMap::new();
        counts.extend(self.stalls().filter_map(|(_, stall)| Some((stall.lesson?, 0))));
        let reasoned = self.reasoned().filter_map(|(_, reasoning)| reasoning.lesson);
        for lesson in reasoned.chain(self.hinted()) {
            *counts.entry(lesson).or_default() += 1;
        }
        // A stall and the entry that ends it are mostly one meeting.
        let mut techniques =
            Vec::from_iter(counts.into_iter().map(|(lesson, count)| (lesson, count.max(1))));
        techniques.sort_by_key(|(lesson, _)| lesson.rating());
        techniques.reverse();
        techniques
    }

    fn events(&self) -> &[Event] {
        &self.game.journal().events()[..self.moments.last().map_or(0, |last| last.events)]
    }

    fn hinted(&self) -> impl Iterator<Item = Lesson> {
        self.game.journal().hinted()
    }

    fn reasoned(&self) -> impl Iterator<Item = (usize, &Reasoning)> {
        self.entries().filter_map(|(place, entry)| match &entry.label {
            Label::Reasoned(reasoning) => Some((place, reasoning)),
            _ => None,
        })
    }

    fn places_of(&self, label: &Label) -> impl Iterator<Item = usize> {
        self.entries().filter(move |(_, entry)| entry.label == *label).map(|(place, _)| place)
    }

    /// `9 at r4c3`, of the entry at this place.
    fn entry_at(&self, place: usize) -> String {
        let moment = &self.moments[place];
        let value = moment.entry.as_ref().map(|entry| self.game.shape().spell(entry.digit));
        let cell = self.notation.cell(moment.cell.unwrap_or_default());
        format!("{} at {cell}", value.unwrap_or_default())
    }

    fn about_reasoning(&self) -> String {
        // An old save does not tell which entries its hints were for.
        let is_known = self.game.assistance.hints == 0
            || self.events().iter().any(|event| matches!(event, Event::Hint(_)));
        let unaided = if is_known { ", unaided" } else { "" };
        let hardest = match self.hardest_entry() {
            Some((place, Reasoning { rating, name, .. })) => {
                format!(
                    "{}{unaided}. Its easiest reasoning: {name} ({rating}).",
                    self.entry_at(place)
                )
            }
            None => "No entry shows reasoning of your own.".to_owned(),
        };
        match self.places_of(&Label::Leap).count() {
            0 => hardest,
            1 => format!("{hardest} One entry was a leap, with no easy way found."),
            leaps => format!("{hardest} {leaps} entries were leaps, with no easy way found."),
        }
    }

    fn about_time(&self) -> String {
        let time = |seconds: u64| self.notation.time(seconds);
        let Some(longest) = self.waits().into_iter().max_by_key(|wait| wait.seconds) else {
            return "This game was saved without the times of its moves.".to_owned();
        };
        let Some((_, stall)) = self.stalls().max_by_key(|(_, stall)| stall.seconds) else {
            return format!(
                "No stall. The longest wait for an entry was {}.",
                time(longest.seconds)
            );
        };
        let began = time(self.moments[longest.from].time.unwrap_or_default());
        let total = time(self.stalls().map(|(_, stall)| stall.seconds).sum());
        match self.stalls().count() {
            1 => format!("One stall took {total}, from {began}. {}", stall.available),
            count => format!(
                "{count} stalls took {total}. The longest took {}, from {began}. {}",
                time(stall.seconds),
                stall.available
            ),
        }
    }

    fn about_mistakes(&self) -> String {
        let Some(place) = self.first_wrong_entry() else { return "No wrong entry.".to_owned() };
        let wrong = &self.moments[place];
        let cell = wrong.cell.unwrap_or_default();
        let later = &self.moments[place + 1..];
        let is_replaced = |moment: &&Moment| moment.entry.is_some() && moment.cell == Some(cell);
        let until_replaced = later.iter().take_while(|moment| !is_replaced(moment)).count();
        // An undo takes it away for good only if no redo brings it back.
        let has_it = |moment: &Moment| moment.wrong_cells.contains(&cell);
        let gone = later[..until_replaced].iter().rposition(has_it).map_or(0, |last| last + 1);
        let stood = (gone < later.len()).then_some(gone);
        let how_long = match stood {
            None => "to the end".to_owned(),
            Some(moves) => {
                let count = later[..moves].iter().filter(|moment| moment.entry.is_some()).count();
                let entries = format!("{count} more {}", agree(count, "entry", "entries"));
                match later[moves].time.zip(wrong.time) {
                    Some((end, start)) if count == 0 => {
                        format!("for {}", self.notation.time(end.saturating_sub(start)))
                    }
                    Some((end, start)) => {
                        format!(
                            "for {} and {entries}",
                            self.notation.time(end.saturating_sub(start))
                        )
                    }
                    None => format!("for {entries}"),
                }
            }
        };
        let when = wrong.time.map(|time| format!(", at {}", self.notation.time(time)));
        let which = match self.places_of(&Label::Wrong).count() {
            1 => "The one wrong entry".to_owned(),
            count => format!("The first of {count} wrong entries"),
        };
        format!(
            "{which} was {}{}. It stood {how_long}.",
            self.entry_at(place),
            when.unwrap_or_default()
        )
    }
}
