//! What a dialog may know of the app, and the words for a daily that follow from it.

use crate::config::{Command, Scope, Settings};
use crate::english::capitalised;
use crate::guess::Setup;
use crate::session::{
    Choices, CourseProgress, Daily, DailyResult, Day, PuzzleResults, Statistics, Tab,
};
use crate::sudoku::Rules;
use crate::tui::widgets::{Panel, RenderContext, Row};

pub(crate) struct Overview<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) tab: Tab,
    /// Which game's commands and settings apply.
    pub(crate) scope: Scope,
    /// The rules of the two games that are open.
    pub(crate) rules: Option<&'a Rules>,
    pub(crate) setup: Setup,
    pub(crate) today: Day,
    pub(crate) choices: Choices,
    /// `None` until the results have been read from disk.
    pub(crate) statistics: Option<&'a Statistics>,
    pub(crate) progress: &'a CourseProgress,
    /// What is wrong with the open sudoku, if it is known to have no single solution.
    pub(crate) puzzle_notice: Option<String>,
}

impl Overview<'_> {
    pub(crate) fn puzzle_results(&self) -> Option<&PuzzleResults> {
        Some(&self.statistics?.puzzles)
    }

    /// The last day that the calendar offers.
    pub(crate) fn last_daily_day(&self) -> Day {
        self.statistics.map_or(self.today, |all| all.dailies.last_day(self.tab, self.today))
    }

    /// `None` if it was not begun, or the results are still being read.
    pub(crate) fn daily_result(&self, daily: Daily) -> Option<DailyResult> {
        self.statistics?.dailies.get(daily)
    }

    /// What kind of game it is, and how far the player has come: `Hard: solved in 04:12`.
    pub(crate) fn daily_standing(&self, daily: Daily) -> String {
        let kind = match daily.tab {
            Tab::Sudoku => capitalised(daily.day.recipe().level.name()),
            Tab::Guess => daily.day.setup(self.choices.guess.scoring).rules.to_string(),
        };
        match self.daily_result(daily).map(|result| result.outcome) {
            Some(Some(outcome)) => format!("{kind}: {}", outcome.in_words()),
            Some(None) => format!("{kind}: begun"),
            None => format!("{kind}: not played"),
        }
    }

    /// The streak in words, which are empty until the results have been read.
    pub(crate) fn streak(&self, tab: Tab) -> String {
        let streak = self.statistics.map(|all| all.dailies.streak(tab, self.today));
        streak.map(|streak| streak.in_words()).unwrap_or_default()
    }

    /// The streak and what to do next, under a daily that is over.
    pub(crate) fn daily_ending(
        &self,
        context: RenderContext<'_>,
        daily: Daily,
        width: u16,
    ) -> Panel {
        let mut panel = Panel::new(width);
        if self.daily_result(daily).is_some_and(|result| result.is_late) {
            panel.paragraph("Late: not in the streak.", context.theme.muted);
        } else {
            panel.paragraph(self.streak(daily.tab), context.theme.heading);
        }
        panel.flow(daily_ending_keys(context, daily.tab), 2);
        panel
    }
}

pub(super) fn daily_ending_keys(context: RenderContext<'_>, tab: Tab) -> [Row; 2] {
    let copy = if tab == Tab::Guess { Command::Yes } else { Command::Copy };
    [context.key(copy, "copy result"), context.key(Command::Accept, "calendar")]
}
