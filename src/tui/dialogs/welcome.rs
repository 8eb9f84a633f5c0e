//! The first thing that a new player sees: a card for each game, with one of them chosen.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Dialog, Response};
use crate::config::Command;
use crate::config::Command::{Accept, Down, Left, Right, Switch, Up};
use crate::session::Tab;
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::{Panel, RenderContext, Row};

const WIDEST: u16 = 70;

/// From this width on, the cards stand side by side, which leaves height for their pictures.
const WIDTH_FOR_COLUMNS: u16 = 60;

/// Between the two cards.
const SPACING: u16 = 6;

#[derive(Clone, Copy)]
struct GameCard {
    tab: Tab,
    name: &'static str,
    picture: &'static [&'static str],
    blurb: &'static str,
}

const GUESS: GameCard = GameCard {
    tab: Tab::Guess,
    name: "Guess",
    picture: &[
        "╭───╮ ╭───╮ ╭───╮ ╭───╮",
        "│ 2 │ │ 8 │ │ ? │ │ ? │",
        "╰───╯ ╰───╯ ╰───╯ ╰───╯",
        "",
        "Correct 2     Exact 1",
    ],
    blurb: "Think of a number with no repeated digit, and I will find it from your answers. \
        Or take a turn at finding mine.",
};

#[rustfmt::skip]
const SUDOKU: GameCard = GameCard {
    tab: Tab::Sudoku,
    name: "Sudoku",
    picture: &[
        "┏━━━┯━━━┳━━━┯━━━┓",
        "┃ 3 │   ┃ 1 │   ┃",
        "┠───┼───╂───┼───┨",
        "┃ 4 │ * ┃   │ 3 ┃",
        "┣━━━┿━━━╋━━━┿━━━┫",
    ],
    blurb: "Fill a grid from 4×4 to 25×25, at five levels. \
        Hints point at the easiest cell, and explain why.",
};

/// The game that is chosen is the app's tab.
#[derive(Debug)]
pub(crate) struct Welcome;

impl Dialog for Welcome {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        match input {
            Input::Command(Left | Right | Up | Down | Switch) => Response::SwitchGame,
            Input::Command(Accept) => Response::Close,
            _ => Response::usual(input),
        }
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        "Welcome"
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let width = room.width.min(WIDEST);
        let mut panel = Panel::new(width);
        panel.push(Row::new("Two games of deduction", context.theme.heading).centred(width));
        if width >= WIDTH_FOR_COLUMNS {
            let card_width = (width - SPACING) / 2;
            let guess = GUESS.panel(context, app.tab, card_width);
            panel.append(guess.beside(SUDOKU.panel(context, app.tab, card_width), SPACING));
        } else {
            for card in [GUESS, SUDOKU] {
                panel.append(GameCard { picture: &[], ..card }.panel(context, app.tab, width));
            }
        }
        panel.gap();
        panel.paragraph("Your game is saved, so quit whenever you like.", context.theme.muted);
        panel
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        vec![
            context.key_group(&[Left, Right], "choose"),
            context.key(Accept, "play"),
            context.command(Command::Help),
            context.command(Command::Quit),
        ]
    }
}

impl GameCard {
    fn panel(self, context: RenderContext<'_>, chosen: Tab, width: u16) -> Panel {
        let theme = context.theme;
        let (label, label_style, picture_style) = if self.tab == chosen {
            (format!("[ {} ]", self.name), theme.selected, theme.accent.not_bold())
        } else {
            (self.name.to_owned(), theme.button, theme.muted)
        };
        let link = Input::Tab(self.tab);

        let mut panel = Panel::new(width);
        panel.push(Row::new(format!("{label:^0$}", width.into()), label_style).link(link));
        panel.gap();
        for line in self.picture {
            panel.push(Row::new(line, picture_style).centred(width).link(link));
        }
        panel.gap();
        panel.paragraph(self.blurb, Style::new());
        panel
    }
}
