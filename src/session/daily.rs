//! The dailies: which sudoku and which secret each day has, and the streak that their results make.
//!
//! A daily follows from its date alone, which is its seed. So everyone plays the same game, in
//! every release, and nothing has to be fetched.

use std::collections::BTreeMap;

use super::{Day, Outcome, Tab};
use crate::budget::CancelToken;
use crate::english::amount;
use crate::guess::{GuessGame, Guesser, Length, Rules, Scoring, Setup};
use crate::sudoku::{Game, GenerateError, Level, Recipe};

/// The first and the last time zone are 26 hours apart.
const MOST_DAYS_BETWEEN_ZONES: i16 = 2;

/// From Monday to Sunday.
const LEVELS: [Level; Day::IN_WEEK] = [
    Level::Easy,
    Level::Medium,
    Level::Medium,
    Level::Hard,
    Level::Hard,
    Level::Expert,
    Level::Master,
];

/// From Monday to Sunday, with the limit on guesses. Each has more secrets than the day before, or
/// fewer guesses.
const SECRETS: [(Rules, usize); Day::IN_WEEK] = [
    (Rules::standard(Length::Three), 10),
    (Rules::standard(Length::Three), 8),
    (Rules::standard(Length::Four), 10),
    (Rules::standard(Length::Four), 9),
    (Rules::standard(Length::Four).with_repeats(true), 9),
    (Rules::standard(Length::Five), 10),
    (Rules::standard(Length::Five).with_repeats(true), 10),
];

impl Day {
    pub(crate) fn recipe(self) -> Recipe {
        Recipe { level: LEVELS[self.weekday()], ..Recipe::default() }
    }

    pub(crate) fn sudoku(self, cancel: &CancelToken) -> Result<Game, GenerateError> {
        let recipe = self.recipe();
        Ok(Game::at_level(recipe.generate(self.as_digits(), cancel)?, recipe.level))
    }

    pub(crate) fn setup(self, scoring: Scoring) -> Setup {
        let (rules, limit) = SECRETS[self.weekday()];
        Setup { rules, limit, guesser: Guesser::Me, scoring }
    }

    pub(crate) fn secret(self, scoring: Scoring) -> GuessGame {
        GuessGame::new(self.setup(scoring), self.as_digits(), None)
    }
}

/// One day's sudoku, or its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Daily {
    pub(crate) tab: Tab,
    pub(crate) day: Day,
}

impl Daily {
    pub(crate) fn noun(self) -> &'static str {
        match self.tab {
            Tab::Guess => "secret",
            Tab::Sudoku => "sudoku",
        }
    }
}

/// How far the player has come with a daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyResult {
    pub(crate) outcome: Option<Outcome>,
    /// Whether it was first opened after its day.
    pub(crate) is_late: bool,
}

impl DailyResult {
    pub(crate) fn is_won(self) -> bool {
        self.outcome.is_some_and(Outcome::is_win)
    }

    fn is_in_streak(self) -> bool {
        self.is_won() && !self.is_late
    }
}

/// The dailies that were begun.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DailyResults(pub(super) BTreeMap<Daily, DailyResult>);

impl DailyResults {
    pub(crate) fn get(&self, daily: Daily) -> Option<DailyResult> {
        self.0.get(&daily).copied()
    }

    /// Today, or a later day whose daily was begun before the player flew west.
    pub(crate) fn last_day(&self, tab: Tab, today: Day) -> Day {
        let mut later = (1..=MOST_DAYS_BETWEEN_ZONES).filter_map(|days| today.plus_days(days));
        later.rfind(|&day| self.get(Daily { tab, day }).is_some()).unwrap_or(today)
    }

    pub(crate) fn streak(&self, tab: Tab, today: Day) -> Streak {
        let today = self.last_day(tab, today);
        let mut best = 0;
        let mut run = 0;
        let mut last_day = None;
        for (daily, result) in &self.0 {
            if daily.tab == tab && daily.day <= today && result.is_in_streak() {
                run = if last_day == daily.day.plus_days(-1) { run + 1 } else { 1 };
                best = best.max(run);
                last_day = Some(daily.day);
            }
        }
        // A run that ended yesterday lives for as long as today's game can still be won.
        let has_today_ended =
            self.get(Daily { tab, day: today }).is_some_and(|result| result.outcome.is_some());
        let day_to_reach = if has_today_ended { Some(today) } else { today.plus_days(-1) };
        Streak { current: if last_day == day_to_reach { run } else { 0 }, best }
    }
}

/// Days in a row whose daily was opened on its day, and won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Streak {
    pub(crate) current: usize,
    pub(crate) best: usize,
}

impl Streak {
    /// `Streak: 3 days, best 5`.
    pub(crate) fn in_words(self) -> String {
        let Self { current, best } = self;
        let record = if best > current { format!(", best {best}") } else { String::new() };
        format!("Streak: {}{record}", amount(current, "day"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::Control;

    fn day(text: &str) -> Day {
        text.parse().unwrap()
    }

    #[test]
    fn the_week_gets_harder_and_each_day_has_its_own_games() {
        let monday = day("2026-12-21");
        let week: Vec<Day> = (0..7).map(|days| monday.plus_days(days).unwrap()).collect();
        let hardness = |day: Day| {
            let setup = day.setup(Scoring::default());
            (setup.rules.numbers().len(), usize::MAX - setup.limit)
        };
        for pair in week.windows(2) {
            assert!(pair[0].recipe().level <= pair[1].recipe().level);
            assert!(hardness(pair[0]) < hardness(pair[1]));
        }
        let sudoku = |day: Day| day.sudoku(&CancelToken::NEVER).unwrap();
        assert_eq!(sudoku(monday), sudoku(monday));
        assert_ne!(sudoku(monday), sudoku(day("2026-12-28")));
    }

    /// Players compare results across releases, so a change that moves these is a fault.
    #[test]
    fn the_dailies_of_a_week_are_those_of_the_first_release() {
        let secrets = ["278", "643", "3985", "1095", "0235", "41350", "54649"];
        let sudokus = [
            "8....36..23..41...45.96.1.3..5.12....2845637....89.4..3.9.24.16...13..84..46....7",
            "1.2..4.7....2......461..3...5...681...9...6...849...5...7..812......3....6.4..9.5",
            ".7.........13..49....26...54...9..76.63...98.78..3...43...82....47..35.........6.",
            ".....2...34.795.....6..4.5.92.5...4...4...1...6...3.85.8.4..7.....327.14...1.....",
            "94...........9..3....368.....61...728..6.2..912...38.....824....5..3...........41",
            ".8.1.56......982...9...2.3...8.7..265.......326..8.1...4.3...6...385......54.9.1.",
            "..9.7...6..85..9.1.......8.1..3.5..7..6...3..4..8.6..9.6.......2.3..48..7...8.2..",
        ];
        for (days, (secret, sudoku)) in (0..).zip(secrets.into_iter().zip(sudokus)) {
            let day = day("2025-01-06").plus_days(days).unwrap();
            let mut game = day.secret(Scoring::default());
            game.control(Control::GiveUp);
            assert_eq!(game.programs_secret().unwrap().to_string(), secret, "{day}");
            let game = day.sudoku(&CancelToken::NEVER).unwrap();
            assert_eq!(game.puzzle().to_string(), sudoku, "{day}");
        }
    }

    #[test]
    fn a_streak_is_of_days_won_in_time_and_lives_until_today_is_lost_or_gone() {
        let won = Some(Outcome::Solved { seconds: 1, assisted: true });
        let mut results = DailyResults::default();
        let mut note = |text: &str, outcome: Option<Outcome>, is_late: bool| {
            let daily = Daily { tab: Tab::Sudoku, day: day(text) };
            results.0.insert(daily, DailyResult { outcome, is_late });
            results.clone()
        };
        for text in ["2024-02-28", "2024-02-29", "2024-03-01", "2024-03-03", "2024-03-04"] {
            note(text, won, false);
        }
        note("2024-03-02", won, true);
        let begun = note("2024-03-05", None, false);
        let streak = |results: &DailyResults, today| results.streak(Tab::Sudoku, day(today));
        assert_eq!(streak(&begun, "2024-03-04"), Streak { current: 2, best: 3 });
        assert_eq!(streak(&begun, "2024-03-05").current, 2);
        assert_eq!(streak(&begun, "2024-03-06").current, 0);
        assert_eq!(begun.streak(Tab::Guess, day("2024-03-04")).best, 0);
        assert_eq!(streak(&note("2024-03-05", won, false), "2024-03-05").current, 3);
        assert_eq!(
            streak(&note("2024-03-05", Some(Outcome::Lost), false), "2024-03-05").current,
            0
        );
    }
}
