//! The screen on which the player answers.

use ratatui::style::Style;

use super::controls::{Card, Picker, cards};
use super::history::History;
use super::{Parts, Room};
use crate::app::{Answering, Count, Stage};
use crate::config::Command;
use crate::guess::{ComputerGame, Digits, Ending};
use crate::view::Look;
use crate::view::sheet::{Row, Sheet};

pub(super) fn parts(look: Look<'_>, screen: &Answering, room: Room) -> Parts {
    let game = &screen.play.game;
    if let Stage::Welcome(typed) = &screen.stage {
        let (history, notes) = (rules(look, game, room.history_width), Sheet::new(0));
        return Parts { turn: welcome(look, screen, typed, room), history, notes };
    }
    let history = History {
        rows: game.rows(),
        pending: game.guess(),
        suspects: screen.refused.as_ref().map_or(&[], |it| it.reason.conflicting_rows()),
        selected: if let Stage::ChooseRow(row) | Stage::Fix(row) = screen.stage {
            Some(row)
        } else {
            None
        },
    };
    Parts {
        turn: game
            .ending()
            .map_or_else(|| turn(look, screen, room), |it| ending(look, game, it, room)),
        history: history.sheet(look, room.history_width),
        notes: knowledge(look, game, room.history_width),
    }
}

fn welcome(look: Look<'_>, screen: &Answering, typed: &str, room: Room) -> Sheet {
    let game = &screen.play.game;
    let mut sheet = Sheet::new(room.turn_width);
    sheet.paragraph("Think of a number", look.theme.heading);
    sheet.gap();
    sheet.paragraph(game.welcome(), Style::new());
    sheet.append(typed_cards(look, game, typed, room));
    sheet.gap();
    sheet.push(look.key(Command::Accept, "start, and keep it private"));
    sheet.gap();
    let offer = "Or type it first, and I will check your answers. My guesses never see it.";
    sheet.paragraph(offer, look.theme.muted);
    sheet.append(look.note(screen.note.as_ref(), room.turn_width));
    sheet
}

/// The scoring, shown by an example of this game's length.
fn rules(look: Look<'_>, game: &ComputerGame, width: u16) -> Sheet {
    let (theme, length) = (look.theme, game.setup().length.get());
    let mut sheet = Sheet::new(width);
    sheet.paragraph("How to answer", theme.heading);
    let meanings = [
        ("Correct", "How many digits of my guess are anywhere in your number."),
        ("Exact", "How many of those are also in the right place."),
    ];
    for (name, meaning) in meanings {
        sheet.gap();
        sheet.paragraph(name, theme.accent);
        sheet.paragraph(meaning, Style::new());
    }
    sheet.gap();
    for (label, digits) in [("If yours is", "2 4 8 6 0"), ("and I guess", "2 8 9 5 1")] {
        sheet.push(
            Row::new(label, theme.muted).space(2).text(&digits[..2 * length - 1], theme.heading),
        );
    }
    sheet.paragraph(
        "then Correct is 2, for the 2 and the 8, and Exact is 1, for the 2.",
        theme.muted,
    );
    sheet
}

fn typed_cards(look: Look<'_>, game: &ComputerGame, typed: &str, room: Room) -> Sheet {
    let (length, count) = (game.setup().length.get(), typed.chars().count());
    let card = |place: usize| Card {
        face: typed.chars().nth(place).unwrap_or(' '),
        frame: match place {
            _ if place >= length => look.theme.warning,
            _ if place == count => look.theme.accent,
            _ => look.theme.box_line,
        },
    };
    cards(look, &(0..length.max(count)).map(card).collect::<Vec<_>>(), room)
}

fn turn(look: Look<'_>, screen: &Answering, room: Room) -> Sheet {
    let (theme, game) = (look.theme, &screen.play.game);
    let mut sheet = Sheet::new(room.turn_width);
    let (title, guess) = match screen.stage {
        Stage::Reveal(_) => ("Reveal your number".to_owned(), None),
        Stage::ChooseRow(row) => {
            ("Which answer was wrong?".to_owned(), Some(game.rows()[row].guess))
        }
        Stage::Fix(row) => {
            (format!("Answer guess {} again", row + 1), Some(game.rows()[row].guess))
        }
        _ => (format!("Guess {} of {}", game.rows().len() + 1, game.setup().limit), game.guess()),
    };
    sheet.paragraph(title, theme.heading);
    sheet.append(
        guess.map_or(Sheet::new(0), |it| cards(look, &Card::all_of(it, theme.accent), room)),
    );
    match &screen.stage {
        Stage::Reveal(typed) => {
            sheet.append(typed_cards(look, game, typed, room));
            sheet.gap();
            sheet.paragraph(
                "Type it, and I will show each wrong answer and put it right.",
                theme.muted,
            );
        }
        Stage::ChooseRow(_) => {
            sheet.gap();
            sheet.paragraph(
                "Choose a row of the history. All the other answers are kept.",
                theme.muted,
            );
            return sheet;
        }
        _ => sheet.append(pickers(look, screen, room)),
    }
    sheet.append(remarks(look, screen, room.turn_width));
    sheet
}

fn pickers(look: Look<'_>, screen: &Answering, room: Room) -> Sheet {
    let (game, pickers) = (&screen.play.game, screen.pickers);
    // What is possible is known only for the current guess, and is beside the point when insisting.
    let dims = screen.stage == Stage::Answer && !screen.is_insisting;
    let is_useful = |count: Count, value: usize| match count {
        Count::Correct => !dims || game.allows_correct(value),
        Count::Exact => value <= pickers.correct && (!dims || game.allows(pickers.correct, value)),
    };
    let mut sheet = Sheet::new(room.turn_width);
    for (count, name, meaning, chosen) in [
        (Count::Correct, "Correct", ": digits in your number", pickers.correct),
        (Count::Exact, "Exact", ": of those, in place", pickers.exact),
    ] {
        let has_focus = pickers.focus == count;
        let useful = (0..=game.setup().length.get()).map(|value| is_useful(count, value)).collect();
        let spacing = if room.is_ample { 3 } else { 1 };
        let picker =
            Picker { row: count as usize, chosen: Some(chosen), has_focus, useful, spacing };
        let style = if has_focus { look.theme.heading } else { look.theme.muted };
        sheet.gap();
        sheet.push(Row::new(name, style).text(meaning, look.theme.muted));
        sheet.push(picker.row(look));
    }
    sheet
}

/// A note with the ways out of a slip, or else what the program thinks of its guess.
fn remarks(look: Look<'_>, screen: &Answering, width: u16) -> Sheet {
    let game = &screen.play.game;
    let mut sheet = look.note(screen.note.as_ref(), width);
    let reason = screen.refused.as_ref().map(|refused| &refused.reason);
    let (can_mend, can_insist) =
        reason.map_or((false, false), |it| (it.can_mend(), it.can_insist()));
    if can_mend || can_insist {
        sheet.gap();
        sheet.paragraph("Answer again, or:", Style::new());
        let ways = [
            (can_mend, Command::Fix, "fix an earlier answer"),
            (can_mend, Command::Reveal, "reveal your number"),
            (can_insist, Command::Insist, "insist, and I will play on"),
        ];
        ways.iter()
            .filter(|way| way.0)
            .for_each(|&(_, command, label)| sheet.push(look.key(command, label)));
        sheet.keep_in_view();
    } else if screen.is_insisting {
        sheet.paragraph("Very well. How many are exact?", Style::new());
    } else if screen.note.is_none() && screen.stage == Stage::Answer {
        game.promise().into_iter().for_each(|promise| sheet.paragraph(promise, Style::new()));
        game.probe().into_iter().for_each(|probe| sheet.paragraph(probe, look.theme.muted));
    }
    sheet
}

fn ending(look: Look<'_>, game: &ComputerGame, ending: Ending, room: Room) -> Sheet {
    let theme = look.theme;
    let mut sheet = Sheet::new(room.turn_width);
    let found = game.rows().last().filter(|_| ending == Ending::Won);
    let style = if found.is_some() { theme.success } else { theme.warning };
    sheet.paragraph(game.result().unwrap_or_default(), style);
    sheet.append(
        found.map_or(Sheet::new(0), |row| cards(look, &Card::all_of(row.guess, style), room)),
    );
    if let Some(slip) = game.slip() {
        sheet.gap();
        sheet.paragraph(slip, theme.warning);
    }
    sheet.gap();
    sheet.flow([look.key(Command::New, "new game"), look.key(Command::Quit, "quit")], 3);
    sheet
}

fn knowledge(look: Look<'_>, game: &ComputerGame, width: u16) -> Sheet {
    let mut sheet = Sheet::new(width);
    if game.ending().is_some() || game.rows().is_empty() {
        return sheet;
    }
    let known = game.knowledge();
    let line = |label: &str, value: String| {
        Row::new(format!("  {label:<11}"), look.theme.muted).text(value, Style::new())
    };
    let settled = |place: &Digits| place.single().map_or("_".to_owned(), |digit| digit.to_string());
    sheet.push(Row::new("  What I know", look.theme.heading));
    // Until a digit is in or out, what is known does not fit a table.
    if known.maybe == Digits::ALL {
        let mut facts = Sheet::new(width.saturating_sub(2));
        facts.paragraph(game.proven(), Style::new());
        facts.rows().iter().for_each(|row| sheet.push(Row::default().space(2).then(row.clone())));
        return sheet;
    }
    for (label, digits) in
        [("Not in it", known.absent), ("In it", known.present), ("Maybe", known.maybe)]
    {
        if !digits.is_empty() {
            sheet.push(line(label, digits.to_string()));
        }
    }
    if known.places.iter().any(|place| place.single().is_some()) {
        sheet
            .push(line("In place", known.places.iter().map(settled).collect::<Vec<_>>().join(" ")));
    }
    sheet
}
