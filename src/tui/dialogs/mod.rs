//! The dialogs, which hide a screen and take its input.
//!
//! Each is one file with its state, keys, drawing and footer: a type that implements [`Dialog`].
//! It sees the app only as an [`Overview`], and asks for changes with a [`Response`].
//! To add one, name its file here and pass it to `App::open`.

pub(crate) mod calendar;
pub(crate) mod choose;
pub(crate) mod confirm;
pub(crate) mod copied;
pub(crate) mod course;
pub(crate) mod finished;
pub(crate) mod help;
pub(crate) mod new_game;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod shelf;
pub(crate) mod splits;
pub(crate) mod statistics;
pub(crate) mod welcome;

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, StatefulWidget, Widget};

use self::confirm::Question;
use self::new_game::GameKind;
use crate::config::{Change, Command};
use crate::session::{Choices, Day, Fingerprint, KeptCollection};
use crate::sudoku::{Cell, Game, Unit};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::request::Request;
use crate::tui::sudoku::board::scene::Scene;
use crate::tui::sudoku::layout::BoardAndSidebar;
use crate::tui::widgets::{Anchor, Drawn, Panel, RenderContext, Row, ScrollView};

/// The frame, with two spaces inside it to the left and the right.
const TIGHT_MARGIN: Margin = Margin::new(3, 1);

/// The frame and its spaces, with an empty line at the top and the bottom, where there is room.
const ROOMY_MARGIN: Margin = Margin::new(3, 2);

/// How many files that could not be read are named. More would bury the dialog.
const MOST_UNREADABLE_NAMED: usize = 2;

pub(crate) trait Dialog: Any + Debug {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        Response::usual(input)
    }

    /// The command that `letter` stands for in this dialog, such as accepting for `y`, if that comes
    /// before the one that it is `bound` to. So rebinding a game's key changes nothing here.
    fn own_letter(&self, _letter: char, _bound: Option<Command>) -> Option<Command> {
        None
    }

    fn title(&self, app: &Overview<'_>) -> &'static str;

    /// The contents, no wider than `room`. If they are higher, they scroll.
    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel;

    /// The keys on offer, the most useful first.
    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        vec![context.command(Command::Close)]
    }

    fn has_frame(&self) -> bool {
        true
    }

    /// A board to show, with the panel as its sidebar in place of a frame.
    fn scene<'a>(&'a self, _: RenderContext<'a>, _: &Overview<'_>) -> Option<Scene<'a>> {
        None
    }
}

/// What a dialog asks of the app.
#[derive(Debug)]
pub(crate) enum Response {
    /// Stay open. The dialog has dealt with the input, or ignores it.
    Stay,
    /// Stay open, and scroll the text down by this many lines.
    Scroll(isize),
    /// Stay open, but be about the other game.
    SwitchGame,
    /// Stay open, and send this to the store.
    Store(Request),
    /// Stay open, and delete this collection.
    DeleteCollection(Fingerprint),
    /// Stay open, and change a setting.
    Set(Change),
    /// Give way to another dialog.
    ReturnTo(Box<dyn Dialog>),
    Close,
    /// Close, and let the screen have this input.
    HandOver(Input),
    /// Close, and take the step that was asked about.
    Confirmed(Question),
    /// Close, and start a game.
    Start(GameKind, Choices),
    /// Close, and play this day's game on the screen that is chosen.
    PlayDaily(Day),
    /// Close, and play the puzzle at this place.
    Open(Arc<KeptCollection>, usize),
    /// Close, and open this part of the course.
    Learn(Unit),
    /// Stay open, until the review of this game takes the dialog's place.
    Review(Box<Game>),
}

impl Response {
    pub(crate) fn stays_open(&self) -> bool {
        use Response::{DeleteCollection, Review, Scroll, Set, Stay, Store, SwitchGame};
        matches!(
            self,
            Stay | Scroll(_) | SwitchGame | Store(_) | DeleteCollection(_) | Set(_) | Review(_)
        )
    }

    /// For input that a dialog has no use of its own for: it can be closed, or left for a screen,
    /// the settings, the calendar, practice or the reviews.
    fn usual(input: Input) -> Self {
        match input {
            Input::Command(Command::Close) => Self::Close,
            Input::Command(
                Command::Switch
                | Command::Settings
                | Command::Daily
                | Command::Practice
                | Command::Reviews,
            )
            | Input::Tab(_) => Self::HandOver(input),
            _ => Self::Stay,
        }
    }
}

/// Draws `dialog` in a frame at the centre of `body`.
pub(crate) fn draw(
    context: RenderContext<'_>,
    app: &Overview<'_>,
    dialog: &dyn Dialog,
    body: Rect,
    buffer: &mut Buffer,
    drawn: &mut Drawn,
) {
    if let Some(scene) = &dialog.scene(context, app) {
        let sidebar = &|room: Size| dialog.panel(context, app, room);
        let origin = Cell::default();
        return BoardAndSidebar { context, scene, origin, sidebar }.render(body, buffer, drawn);
    }
    let panel = dialog.panel(context, app, body.inner(TIGHT_MARGIN).as_size());
    let mut inside = body.inner(Margin::new(0, 1));
    if dialog.has_frame() {
        let is_roomy = panel.height() <= body.inner(ROOMY_MARGIN).height;
        let margin = if is_roomy { ROOMY_MARGIN } else { TIGHT_MARGIN };
        let width = panel.width() + 2 * margin.horizontal;
        let height = panel.height().saturating_add(2 * margin.vertical);
        let frame = body.centered(Constraint::Length(width), Constraint::Length(height));

        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(context.theme.box_line)
            .title(Span::styled(format!(" {} ", dialog.title(app)), context.theme.heading))
            .render(frame, buffer);
        inside = frame.inner(margin);
    }
    ScrollView::new(context, panel, Anchor::Top).render(inside, buffer, drawn);
}

/// The first few of the store's messages about files that it could not read.
fn unreadable_files(context: RenderContext<'_>, messages: &[String], width: u16) -> Panel {
    let mut panel = Panel::new(width);
    for message in messages.iter().take(MOST_UNREADABLE_NAMED) {
        panel.paragraph(message, context.theme.warning);
    }
    panel
}
