//! The keys that the footer offers on the sudoku screen, the most useful first.

use super::SudokuScreen;
use super::hinting::Hinting;
use crate::config::Command::{
    Accept, Close, Erase, HintBack, MarkAll, New, Pause, Pencil, Restart, Undo, Verify,
};
use crate::config::{Command, Key, Scope};
use crate::session::OpenHint;
use crate::session::Tool;
use crate::sudoku::{Digit, Hint, Page, Remedy, Shape};
use crate::tui::widgets::{RenderContext, Row};

pub(crate) fn offers(context: RenderContext<'_>, screen: &SudokuScreen) -> Vec<Row> {
    let game = screen.game();
    if screen.is_paused() {
        return vec![context.key(Pause, "resume")];
    }

    let mut offers = Vec::new();
    if let Some(note) = shift_note(context, game.shape()) {
        offers.push(note);
    }
    let usual = |command: Command| context.command(command);
    // In SudokuPad's keys, Space goes through all the modes instead.
    let has_pencil_key = context.keymap.keys(Pencil).next().is_some();
    let pencil = if has_pencil_key { Pencil } else { Command::NextMode };
    if game.is_draft() {
        offers.push(context.key(
            Accept,
            if screen.controls.is_outlining(screen.game()) { "outline" } else { "lock the clues" },
        ));
        offers.extend([Undo, Erase].map(usual));
    } else if let Some(hinting) = &screen.hint {
        offers.extend(of_hint(context, hinting, screen.hint_lesson().is_some()));
    } else if screen.controls.prompt.is_some() {
        offers.push(context.key(Close, "cancel"));
    } else if !screen.controls.saved.selection.is_empty() {
        offers.push(context.key(Close, "deselect"));
        offers.extend(
            [Command::Strike, Command::Colour, Undo, Command::SelectCell, Erase].map(usual),
        );
    } else if screen.controls.tool != Tool::Pen {
        offers.push(context.key(Close, "enter values"));
        if screen.controls.saved.light.is_some() {
            offers.push(usual(Command::NextPlace));
        }
        offers.extend([MarkAll, Command::Hint, Undo, Erase, Verify].map(usual));
    } else if screen.controls.saved.light.is_some() {
        offers.extend([usual(Command::NextPlace), context.key(Close, "light off")]);
        offers.extend([Command::Hint, pencil, Undo, MarkAll, Verify].map(usual));
    } else {
        let commands = [Command::Hint, pencil, Undo, Restart, New, MarkAll, Verify, Pause];
        offers.extend(commands.map(usual));
    }
    offers
}

fn of_hint(context: RenderContext<'_>, hinting: &Hinting, has_lesson: bool) -> Vec<Row> {
    let lesson = has_lesson.then(|| context.key(Command::Learn, "lesson"));
    let close = context.command(Close);
    let OpenHint { hint, pages_read } = match hinting {
        Hinting::Shown(open) => open,
        Hinting::Awaited { .. } | Hinting::AskingValue => {
            return vec![context.key(Close, "cancel")];
        }
        Hinting::Listing { .. } => {
            let choose = context.key_group(&[Command::Up, Command::Down], "choose");
            return [choose, context.key(Accept, "explain"), close]
                .into_iter()
                .chain(lesson)
                .collect();
        }
    };
    let mut offers = vec![context.key(Command::Hint, next_hint_press(hint, *pages_read)), close];
    if *pages_read == 0 {
        offers.extend([Command::Steps, Command::WhyNot].map(|command| context.command(command)));
        return offers;
    }
    let is_brief = hinting.page().is_some_and(Page::is_brief);
    offers.extend(is_brief.then(|| context.key(Accept, "in full")));
    offers.extend(lesson);
    if hint.pages.len() > 1 {
        offers.push(context.command(HintBack));
        offers.extend((!is_brief).then(|| context.key(Accept, "skip")));
    }
    offers
}

/// What the hint key would do now.
fn next_hint_press(hint: &Hint, pages_read: usize) -> &'static str {
    if pages_read == 0 {
        return "explain";
    }
    if pages_read < hint.pages.len() {
        return "next page";
    }
    match hint.remedy {
        Some(Remedy::Place(_)) => "place it",
        Some(Remedy::Erase) => "erase it",
        Some(Remedy::RuleOut(_)) => "remove them",
        None => "done",
    }
}

/// Names the values whose small letters are commands, if this board has any.
fn shift_note(context: RenderContext<'_>, shape: Shape) -> Option<Row> {
    let is_command = |symbol: &char| {
        context.keymap.command(Key::Char(symbol.to_ascii_lowercase()), Scope::Sudoku).is_some()
    };
    let symbols = shape.digits().iter().filter_map(Digit::symbol);
    let letters: Vec<String> = symbols.filter(is_command).map(String::from).collect();
    if letters.is_empty() {
        None
    } else {
        Some(context.keys_named(&letters.join(" "), "need Shift"))
    }
}
