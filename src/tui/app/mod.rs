//! The state of the full screen, and [`App::update`], the only thing that changes it.
//!
//! Nothing here touches a terminal, a file, a thread or a clock. Whatever happens outside comes in
//! as an [`Action`], and whatever must be done outside goes out as an [`Effect`]. So a test can
//! play a whole game by passing in keys and looking at the state.
//!
//! | Module | Job |
//! |---|---|
//! | `keys` | says what a key means, and who gets it |
//! | `commands` | follows the commands that belong to no screen or dialog |
//! | `help` | lists what can be done here and now |
//! | `responses` | does what a dialog asks for |
//! | `learning` | goes in and out of the course |
//! | `reviewing` | shows the review of a sudoku, and feeds the course with it |
//! | `launch` | starts, resumes and shelves games |
//! | `daily`, `collection` | open a day's game, and work through the puzzles of a file |

mod action;
mod collection;
mod commands;
mod daily;
mod help;
mod keys;
mod launch;
mod learning;
mod responses;
mod reviewing;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use self::action::Action;
pub(crate) use self::launch::Launch;
use super::dialogs::Dialog;
use super::dialogs::choose::Chooser;
use super::dialogs::copied::Copied;
use super::dialogs::finished::FinishedList;
use super::dialogs::shelf::{Listing, Shelf};
use super::guess::GuessScreen;
pub(crate) use super::input::Input;
use super::job::{Job, JobOutput, Lane, Ticket};
use super::outbox::{Effect, Outbox};
use super::overview::Overview;
use super::sudoku::SudokuScreen;
use super::sudoku::lesson::LessonScreen;
use super::widgets::{Note, Tone, Viewport};
use crate::config::{Scope, Settings};
pub(crate) use crate::session::Start;
use crate::session::{
    AnyGame, Choices, CourseEntry, CourseProgress, Daily, Day, Dealer, KeptCollection, Practice,
    ResumePoint, Resumed, SaveFailure, Statistics, Tab,
};
use crate::tui::request::{Report, Request};

/// Both screens, and what lies over them.
#[derive(Debug)]
pub(crate) struct App {
    pub(crate) settings: Settings,
    /// Which of the two screens is showing.
    pub(crate) tab: Tab,
    /// Each screen gets its first game when it is first shown.
    pub(crate) guess: Option<GuessScreen>,
    pub(crate) sudoku: Option<SudokuScreen>,
    /// While there is one, it has the sudoku screen, and that game waits.
    lesson: Option<LessonScreen>,
    pub(crate) dialog: Option<Box<dyn Dialog>>,
    /// The size, level and so on of the next new game.
    pub(crate) choices: Choices,
    /// Problems outside the games, shown until the next key.
    pub(crate) notices: Vec<String>,
    /// Why saving fails, for as long as it does.
    pub(crate) save_failure: Option<SaveFailure>,
    /// The statistics as last read from disk.
    pub(crate) statistics: Option<Statistics>,
    pub(crate) progress: CourseProgress,
    /// The local date. The runtime tells it before any key.
    pub(crate) today: Day,
    /// The daily that the store is looking for, or that a job is making.
    pub(crate) awaited_daily: Option<Daily>,
    /// The collection that was last played from.
    collection: Option<Arc<KeptCollection>>,
    /// What the last frame had room for.
    pub(crate) viewport: Viewport,
    /// How many lines the player has scrolled text that does not fit. Upwards is negative.
    pub(crate) scroll: isize,
    outbox: Outbox,
    dealer: Dealer,
}

impl App {
    /// The app as it was left. All of its randomness comes from `entropy`.
    pub(crate) fn new(
        settings: Settings,
        resumed: Resumed,
        notices: Vec<String>,
        entropy: u64,
    ) -> Self {
        let mut app = Self {
            settings,
            tab: resumed.tab,
            guess: None,
            sudoku: None,
            lesson: None,
            dialog: None,
            choices: resumed.choices,
            notices,
            save_failure: None,
            statistics: None,
            progress: resumed.progress,
            today: Day::default(),
            awaited_daily: None,
            collection: None,
            viewport: Viewport::default(),
            scroll: 0,
            outbox: Outbox::default(),
            dealer: Dealer::new(entropy),
        };
        if let Some(scoring) = app.settings.scoring {
            app.choices.guess.scoring = scoring;
        }
        for play in &resumed.plays {
            app.put_on_screen(play);
        }
        app
    }

    /// Takes one action, and returns what the runtime is to do about it.
    pub(crate) fn update(&mut self, action: Action) -> Vec<Effect> {
        let session_before = self.session();
        let is_only_time = matches!(action, Action::Elapsed(_) | Action::Leaving);
        match action {
            Action::Launch(launch) => self.launch(launch),
            Action::Key(key) => self.press_key(key),
            Action::Click(input) => self.route(input),
            Action::Paste(text) => self.paste(text),
            Action::Elapsed(time) => self.pass_time(time),
            Action::Today(day) => self.today = day,
            Action::Drawn(viewport) => self.viewport = viewport,
            Action::Finished(ticket, result) => self.finish_job(ticket, result),
            Action::Stored(report) => self.take_report(report),
            Action::Leaving => self.save_if_behind(),
        }

        self.find_more_levels();

        // Of several open windows, the next start is to follow the one last played in. So a move
        // stores the session again, while a clock that merely runs does not.
        let has_played = !is_only_time && self.outbox.holds_save();
        let session = self.session();
        let has_session_changed = session != session_before && !session.open.is_empty();
        if has_played || has_session_changed {
            self.outbox.store(Request::Remember(session));
        }
        let effects = self.outbox.take_effects();
        // Some terminals ignore a request to copy, and none answers it, so the text is shown too.
        for effect in &effects {
            if let Effect::Copy(text) = effect {
                self.open(Copied(text.clone()));
            }
        }
        effects
    }

    /// How soon the app wants to hear that time has passed, if at all.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        match &self.lesson {
            _ if !self.is_player_at_board() => None,
            Some(lesson) => lesson.next_tick(),
            None => self.sudoku.as_ref()?.next_tick(),
        }
    }

    pub(crate) fn overview(&self) -> Overview<'_> {
        let in_lesson = self.lesson.as_ref().map(|lesson| &lesson.game);
        let board = in_lesson.or(self.sudoku.as_ref().map(SudokuScreen::game));
        Overview {
            settings: &self.settings,
            tab: self.tab,
            scope: self.scope(),
            rules: board.map(|game| game.board().rules()),
            setup: self.guess.as_ref().map_or(self.choices.guess, |open| open.play.game.setup()),
            today: self.today,
            choices: self.choices,
            statistics: self.statistics.as_ref(),
            progress: &self.progress,
            puzzle_notice: self.sudoku.as_ref().and_then(SudokuScreen::puzzle_notice),
        }
    }

    /// Whether the sudoku screen is showing, with no dialog over it.
    pub(crate) fn is_on_grid(&self) -> bool {
        self.tab == Tab::Sudoku && self.dialog.is_none()
    }

    /// Whether `key_count` keys at once could be a puzzle's clues being typed in, one key to a cell.
    pub(crate) fn could_be_clues(&self, key_count: usize) -> bool {
        let draft = self.sudoku.as_ref().map(SudokuScreen::game).filter(|game| game.is_draft());
        self.lesson.is_none() && draft.is_some_and(|draft| key_count <= draft.shape().cell_count())
    }

    /// Whether something is on its way that changes what keys do.
    pub(crate) fn wants_input_held(&self) -> bool {
        self.outbox.wants_input_held()
    }

    /// Whether a saved game or collection is on its way from the store.
    pub(crate) fn is_loading(&self) -> bool {
        self.outbox.is_loading()
    }

    /// Whether a new puzzle is being made.
    pub(crate) fn is_generating(&self) -> bool {
        self.outbox.is_awaiting(Lane::Generating)
    }

    /// Which game's commands apply.
    fn scope(&self) -> Scope {
        match self.tab {
            Tab::Guess => Scope::Guess,
            Tab::Sudoku => Scope::Sudoku,
        }
    }

    /// Only then does time count against the player.
    fn is_player_at_board(&self) -> bool {
        self.is_on_grid() && !self.is_generating() && !self.viewport.is_too_small
    }

    /// What the next start needs in order to come back to this place.
    fn session(&self) -> ResumePoint {
        let mut open = Vec::new();
        if let Some(screen) = &self.guess {
            open.push(screen.play.id);
        }
        if let Some(screen) = &self.sudoku {
            open.push(screen.play.id);
        }
        ResumePoint { tab: self.tab, choices: self.choices, open }
    }

    fn pass_time(&mut self, time: Duration) {
        if !self.is_player_at_board() {
            return;
        }
        if let Some(lesson) = &mut self.lesson {
            lesson.pass_time(time);
        } else if let Some(screen) = &mut self.sudoku {
            screen.pass_time(time, &mut self.outbox);
        }
    }

    fn save_if_behind(&mut self) {
        if let Some(screen) = &mut self.sudoku {
            screen.save_if_behind(&mut self.outbox);
        }
    }

    fn finish_job(&mut self, ticket: Ticket, result: Result<JobOutput, String>) {
        // A job that was cancelled still reports, but nobody waits for it.
        let Some(lane) = self.outbox.redeem(ticket) else { return };
        match result {
            Ok(output) => self.deliver(output),
            Err(cause) => {
                self.notices.push(cause);
                if lane == Lane::Hinting
                    && let Some(screen) = &mut self.sudoku
                {
                    screen.hint = None;
                } else if lane == Lane::Learning {
                    self.open_course();
                } else if lane == Lane::Generating {
                    self.drop_awaited_daily(Tab::Sudoku);
                }
            }
        }
    }

    /// Hands what a job made to whoever asked for it.
    fn deliver(&mut self, output: JobOutput) {
        match output {
            JobOutput::Generated(puzzle, level) => self.start_generated(puzzle, level),
            JobOutput::Daily(daily, game) => self.begin_daily(daily, AnyGame::Sudoku(*game)),
            JobOutput::Pasted(puzzles) => self.choose_from(Arc::new(puzzles), None),
            JobOutput::Sudoku(finding) => {
                if let Some(screen) = &mut self.sudoku {
                    let hints_before = screen.game().journal().hinted().count();
                    screen.take_finding(
                        finding,
                        self.viewport.draws_links,
                        &self.settings,
                        &mut self.outbox,
                    );
                    let hinted = screen.game().journal().hinted().nth(hints_before);
                    if let Some(lesson) = hinted {
                        self.record(vec![CourseEntry::Practised(lesson, Practice::Hinted)]);
                    }
                }
            }
            JobOutput::SolveReviewed(review, purpose) => self.take_review(review, purpose),
            JobOutput::Drill(drill) => {
                if let Some(lesson) = &mut self.lesson {
                    lesson.start_drill(drill);
                }
            }
            JobOutput::PuzzleFor(lesson, puzzle) => self.start_puzzle_for(lesson, puzzle),
            JobOutput::Levels(first, levels) => self.take_levels(first, &levels),
            JobOutput::Reviewed(review) => {
                if let Some(screen) = &mut self.guess {
                    screen.review = review;
                }
            }
            JobOutput::BestGuess(best) => {
                if let Some(screen) = &mut self.guess {
                    screen.take_best_guess(best, &mut self.outbox);
                }
            }
        }
    }

    fn take_report(&mut self, report: Report) {
        self.outbox.receive(&report);
        match report {
            Report::Saving(Ok(())) => self.save_failure = None,
            Report::Saving(Err(failure)) => {
                // The header keeps warning, so the whole reason is shown only once.
                if self.save_failure.is_none() {
                    self.notices.push(format!("Your game is not being saved: {failure}"));
                }
                self.save_failure = Some(failure);
            }
            Report::Shelf(games, collections, unreadable) => {
                if let Some(shelf) = self.dialog_mut::<Shelf>() {
                    *shelf = Shelf::Browsing(Listing::new(games, collections, unreadable));
                }
            }
            Report::Unshelved(found) => self.continue_unshelved(found),
            Report::Begun(play) => self.continue_begun(*play),
            Report::Overtaken(stale, newer) => self.catch_up(stale, &newer),
            Report::Daily(daily, found) => self.continue_daily(daily, found),
            Report::UnshelvedCollection(found) => self.list_unshelved(found),
            Report::Collection(found) => self.take_collection(found),
            Report::Statistics(statistics) => {
                if let Some(chooser) = self.dialog_mut::<Chooser>() {
                    chooser.take_results(&statistics.puzzles);
                }
                self.statistics = Some(statistics);
            }
            Report::Finished(games) => {
                if let Some(list) = self.dialog_mut::<FinishedList>() {
                    list.games = Some(games);
                }
            }
            Report::Progress(progress) => self.progress = progress,
            Report::NotSet(failure) => {
                self.notices = vec![format!("This setting lasts only until you quit: {failure}")];
            }
        }
    }
}
