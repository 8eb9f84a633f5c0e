//! The sudokus that have ended, the newest first, to choose one to review.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Dialog, Response};
use crate::config::Command;
use crate::session::{FinishedGame, Outcome};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::words::TITLE_WIDTH;
use crate::tui::widgets::{Panel, RenderContext, Row, list, words};

const WIDEST: u16 = 64;

#[derive(Debug, Default)]
pub(crate) struct FinishedList {
    /// `None` until the store has answered.
    pub(crate) games: Option<Vec<FinishedGame>>,
    selected: usize,
}

impl Dialog for FinishedList {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        let games = self.games.as_deref().unwrap_or_default();
        if list::opens(input, self.selected)
            && let Some(chosen) = games.get(self.selected)
        {
            return Response::Review(chosen.play.game.clone().into());
        }
        self.selected = list::moved(input, self.selected, games.len());
        Response::usual(input)
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        "Finished sudokus"
    }

    fn panel(&self, context: RenderContext<'_>, _: &Overview<'_>, room: Size) -> Panel {
        let room = Size::new(room.width.min(WIDEST), room.height.saturating_sub(2));
        let mut panel = Panel::new(room.width);
        match self.games.as_deref() {
            None => panel.paragraph("Looking…", context.theme.muted),
            Some([]) => {
                panel
                    .paragraph("None yet. Each sudoku that you finish is kept here.", Style::new());
            }
            Some(games) => {
                let line = |row: usize| describe(&games[row], room.width);
                panel.append(list::panel(context, games.len(), self.selected, room, line));
            }
        }
        panel
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        vec![
            context.key(Command::Accept, "review"),
            context.command(Command::Close),
            context.key_group(&[Command::Up, Command::Down], "choose"),
        ]
    }
}

fn describe(game: &FinishedGame, width: u16) -> Row {
    let title = words::shortened(&game.title());
    let outcome = game.play.outcome.map(Outcome::in_words).unwrap_or_default();
    let line = format!(" {title:<TITLE_WIDTH$}  {outcome:<29}{:>13}", words::ago(game.age));
    Row::new(words::cut(&line, width.saturating_sub(1)), Style::new())
}
