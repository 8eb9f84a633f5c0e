//! A finished sudoku, move by move, with what the review says of each.

use std::sync::Arc;

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Dialog, Response};
use crate::config::Command::{Accept, Close, Down, Hint, Left, Right, Up};
use crate::sudoku::{Game, Glossary, Moment, Page, Review};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::sudoku::board::scene::{Overlay, Scene};
use crate::tui::sudoku::editor::Controls;
use crate::tui::sudoku::sidebar::page;
use crate::tui::widgets::{Panel, RenderContext, Row, words};

#[derive(Debug)]
pub(crate) struct Replay {
    review: Arc<Review>,
    /// Among the review's moments.
    place: usize,
    /// The page of the moment's reasoning that is on show, from 1. With 0, the move itself is.
    page_number: usize,
    game: Game,
    controls: Controls,
    /// The dialog that closing leads back to.
    back: Option<Box<dyn Dialog>>,
}

impl Replay {
    pub(crate) fn new(review: Arc<Review>, place: usize, back: Box<dyn Dialog>) -> Self {
        let game = review.game.as_after(0);
        let controls = Controls::new(&game, None);
        let mut replay = Self { review, place, page_number: 0, game, controls, back: Some(back) };
        replay.show(place, 0);
        replay
    }

    fn moment(&self) -> &Moment {
        &self.review.moments[self.place]
    }

    fn page(&self) -> Option<&Page> {
        self.moment().pages.get(self.page_number.checked_sub(1)?)
    }

    fn show(&mut self, place: usize, page_number: usize) {
        (self.place, self.page_number) = (place.min(self.review.moments.len() - 1), page_number);
        let moment = &self.review.moments[self.place];
        // The reasoning for an entry is about the board before it.
        let is_before = page_number > 0 && moment.entry.is_some();
        self.game = self.review.game.as_after(moment.events - usize::from(is_before));
        self.controls.flagged.clone_from(&moment.wrong_cells);
        self.controls.saved.cursor = moment.cell.unwrap_or(self.controls.saved.cursor);
    }

    /// The first of `places` with an entry or a stall.
    fn landmark(&self, mut places: impl Iterator<Item = usize>) -> Option<usize> {
        let moments = &self.review.moments;
        places.find(|&place| moments[place].entry.is_some() || moments[place].stall.is_some())
    }
}

impl Dialog for Replay {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        let (place, count) = (self.place, self.review.moments.len());
        match input {
            Input::Command(Left) => self.show(place.saturating_sub(1), 0),
            Input::Command(Right) => self.show(place + 1, 0),
            Input::Command(Up) => self.show(self.landmark((0..place).rev()).unwrap_or(0), 0),
            Input::Command(Down) => self.show(self.landmark(place + 1..count).unwrap_or(count), 0),
            Input::Command(Hint | Accept) => {
                self.show(place, (self.page_number + 1) % (self.moment().pages.len() + 1));
            }
            Input::Command(Close) if self.page_number > 0 => self.show(place, 0),
            Input::Command(Close) => {
                return self.back.take().map_or(Response::Close, Response::ReturnTo);
            }
            _ => return Response::usual(input),
        }
        Response::Stay
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        "Replay"
    }

    fn scene<'a>(&'a self, context: RenderContext<'a>, app: &Overview<'_>) -> Option<Scene<'a>> {
        let (cell, is_stall) = (self.moment().cell, self.moment().stall.is_some());
        let overlay = Overlay {
            starred: if is_stall { cell } else { None },
            page: self.page(),
            has_cursor: self.page().is_none() && cell.is_some() && !is_stall,
            ..Overlay::default()
        };
        Some(Scene::new(&self.game, &self.controls, overlay, app.settings, context.theme))
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let (theme, moment) = (context.theme, self.moment());
        let mut panel = Panel::new(room.width);
        let time = moment.time.map(words::clock).unwrap_or_default();
        panel.push(
            Row::new(self.title(app), theme.heading)
                .spread(Row::new(time, Style::new()), room.width),
        );
        let moves = self.review.moments.last().map_or(0, |last| last.events);
        panel.paragraph(format!("Move {} of {moves}", moment.events), theme.muted);
        panel.gap();
        if let Some(shown) = self.page() {
            let heading = format!("{}/{} · {}", self.page_number, moment.pages.len(), shown.title);
            let read = &moment.pages[..self.page_number];
            let below = Size { height: room.height.saturating_sub(panel.height()), ..room };
            panel.append(page::panel(context, &heading, read, Glossary::default(), below));
            return panel;
        }
        panel.paragraph(&moment.text, Style::new());
        if !moment.pages.is_empty() {
            panel.gap();
            panel.push(context.key(Hint, "show the way"));
        }
        panel
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        let mut offers = vec![
            context.key_group(&[Left, Right], "move"),
            context.key_group(&[Up, Down], "entry or stall"),
            context.key(Close, "back"),
        ];
        if self.page_number < self.moment().pages.len() {
            offers.push(
                context.key(Hint, if self.page_number == 0 { "show the way" } else { "next page" }),
            );
        }
        offers
    }
}
