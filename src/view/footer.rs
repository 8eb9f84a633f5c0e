//! The bottom line: the keys that apply now, as many as fit.

use super::{Look, sheet::Row};
use crate::app::{Answering, App, Dialog, GuessScreen, Guessing, Hinting, Stage, SudokuScreen};
use crate::config::Command::{self, *};
use crate::config::{Key, Scope};
use crate::records::Tab;
use crate::sudoku::Remedy;

pub(super) fn row(look: Look<'_>, app: &App, width: u16) -> Row {
    let (keys, spacing) = (Keys(look), if width < 90 { 2_u16 } else { 3 });
    let (offers, last) = match &app.dialog {
        Some(dialog) => (keys.dialog(dialog), Vec::new()),
        None => {
            let offers = match (app.tab, &app.guess, &app.sudoku) {
                (Tab::Guess, Some(GuessScreen::Answering(screen)), _) => keys.answering(screen),
                (Tab::Guess, Some(GuessScreen::Guessing(screen)), _) => keys.guessing(screen),
                (Tab::Sudoku, ..) if app.is_generating => vec![look.key(Close, "cancel")],
                (Tab::Sudoku, _, Some(screen)) => keys.sudoku(screen),
                _ => keys.all(&[New, Shelf]),
            };
            let other = if app.tab == Tab::Guess { "sudoku" } else { "guess" };
            (offers, vec![keys.one(Help), look.key(Switch, other), keys.one(Quit)])
        }
    };

    // The way to the help is never dropped, nor the ways out of the game where there is room.
    let mut room = width + spacing;
    let mut fits =
        |row: &Row| room.checked_sub(row.width() + spacing).inspect(|left| room = *left).is_some();
    let (reserved, optional) = last.split_at(last.len().min(if width < 70 { 1 } else { 3 }));
    let reserved: Vec<Row> = reserved.iter().filter(|row| fits(row)).cloned().collect();
    let shown: Vec<Row> =
        offers.iter().chain(optional).take_while(|row| fits(row)).cloned().collect();
    let line = shown.into_iter().chain(reserved.into_iter().rev());
    line.reduce(|line, next| line.space(spacing.into()).then(next))
        .unwrap_or_default()
        .centred(width)
}

struct Keys<'a>(Look<'a>);

impl Keys<'_> {
    fn one(&self, command: Command) -> Row {
        self.0.key(command, command.description().label)
    }

    fn all(&self, commands: &[Command]) -> Vec<Row> {
        commands.iter().map(|&command| self.one(command)).collect()
    }

    /// Several keys under one label.
    fn group(&self, commands: &[Command], label: &str) -> Row {
        self.typing(&commands.iter().map(|&it| self.0.keymap.label(it)).collect::<String>(), label)
    }

    fn typing(&self, keys: &str, label: &str) -> Row {
        Row::new(keys, self.0.theme.accent).text(format!(" {label}"), self.0.theme.muted)
    }

    fn over(&self) -> Vec<Row> {
        [vec![self.0.key(New, "new game")], self.all(&[Undo, Statistics])].concat()
    }

    fn dialog(&self, dialog: &Dialog) -> Vec<Row> {
        let (look, choose) = (self.0, self.group(&[Up, Down], "choose"));
        match dialog {
            Dialog::Welcome => {
                vec![
                    self.group(&[Left, Right], "choose"),
                    look.key(Accept, "play"),
                    self.one(Help),
                    self.one(Quit),
                ]
            }
            Dialog::Help { .. } | Dialog::Statistics => {
                vec![
                    self.one(Close),
                    self.group(&[Up, Down], "scroll"),
                    look.key(Switch, "other game"),
                ]
            }
            Dialog::NewGame(_) => vec![
                look.key(Accept, "start"),
                look.key(Close, "cancel"),
                self.group(&[Up, Down, Left, Right], "choose"),
                self.one(Shelf),
            ],
            Dialog::Shelf(Some(shelf)) if !shelf.is_deleting && !shelf.games.is_empty() => {
                vec![
                    look.key(Accept, "continue"),
                    self.one(Close),
                    choose,
                    look.key(Erase, "delete"),
                ]
            }
            Dialog::Confirm(_)
            | Dialog::Shelf(Some(crate::app::Shelf { is_deleting: true, .. })) => {
                vec![look.key(Accept, "yes"), look.key(Close, "no")]
            }
            Dialog::Shelf(_) => vec![self.one(Close)],
            Dialog::Choose { collection, .. } if collection.puzzles.len() == 1 => {
                vec![look.key(Accept, "open"), look.key(Close, "cancel")]
            }
            Dialog::Choose { .. } => {
                vec![
                    look.key(Accept, "open"),
                    look.key(Close, "cancel"),
                    choose,
                    self.typing("0-9", "go to number"),
                ]
            }
        }
    }

    fn sudoku(&self, screen: &SudokuScreen) -> Vec<Row> {
        let (look, game) = (self.0, screen.game());
        let offers = match &screen.hint {
            _ if screen.is_paused => return vec![look.key(Pause, "resume")],
            _ if game.is_over() => return self.over(),
            _ if game.is_draft() => {
                [vec![look.key(Accept, "lock the clues")], self.all(&[Undo, Erase])].concat()
            }
            Some(Hinting::Shown { hint, pages_read }) => {
                let next = match hint.remedy {
                    _ if *pages_read == 0 => "explain",
                    _ if *pages_read < hint.pages.len() => "next step",
                    Some(Remedy::Place(_)) => "place it",
                    Some(Remedy::Erase) => "erase it",
                    Some(Remedy::Mark(_)) => "mark it",
                    None => "done",
                };
                let mut offers = vec![look.key(Hint, next), self.one(Close)];
                if hint.pages.len() > 1 {
                    offers.extend([self.one(HintBack), look.key(Accept, "skip")]);
                }
                offers
            }
            _ if screen.is_pencilling => {
                let rest = self.all(&[MarkAll, Hint, Undo, Erase, Verify]);
                [vec![look.key(Pencil, "pencil off")], rest].concat()
            }
            _ => self.all(&[Hint, Pencil, Undo, Restart, New, MarkAll, Verify, Pause]),
        };
        self.shift_note(screen).into_iter().chain(offers).collect()
    }

    /// Names the values whose small letters are commands.
    fn shift_note(&self, screen: &SudokuScreen) -> Option<Row> {
        let is_command = |letter: &char| {
            self.0.keymap.command(Key::Char(letter.to_ascii_lowercase()), Scope::Sudoku).is_some()
        };
        let symbols = screen.game().shape().digits().iter().filter_map(|digit| digit.symbol());
        let letters =
            symbols.filter(is_command).map(String::from).reduce(|all, next| all + " " + &next)?;
        Some(self.typing(&letters, "need Shift"))
    }

    fn answering(&self, screen: &Answering) -> Vec<Row> {
        let (look, cancel) = (self.0, self.0.key(Close, "cancel"));
        let choose = self.group(&[Left, Right], "choose");
        match screen.stage {
            _ if screen.play.game.ending().is_some() => self.over(),
            Stage::Welcome(_) => {
                vec![look.key(Accept, "start"), look.key(New, "more ways to play")]
            }
            Stage::Answer => {
                let rest = self.all(&[Undo, Hint]);
                [
                    vec![choose, self.one(Accept)],
                    rest,
                    vec![look.key(GiveUp, "end")],
                    self.all(&[Fix, New]),
                ]
                .concat()
            }
            Stage::ChooseRow(_) => {
                vec![self.group(&[Up, Down], "choose"), look.key(Accept, "fix it"), cancel]
            }
            Stage::Fix(_) => vec![choose, self.one(Accept), cancel],
            Stage::Reveal(_) => vec![look.key(Accept, "reveal"), cancel],
        }
    }

    fn guessing(&self, screen: &Guessing) -> Vec<Row> {
        if screen.play.game.ending().is_some() {
            self.over()
        } else if screen.is_crossing {
            vec![self.typing("0-9", "cross out or bring back"), self.0.key(CrossOut, "done")]
        } else {
            [vec![self.0.key(Accept, "guess")], self.all(&[CrossOut, Hint, GiveUp, Undo, New])]
                .concat()
        }
    }
}
