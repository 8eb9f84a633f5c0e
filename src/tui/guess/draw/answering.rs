//! The turn in which the player answers the program's guess.
//!
//! It shows what the screen's stage asks for: mostly a guess on cards, over a picker for each count.
//!
//! ```text
//!  Correct: digits in your number
//!  ◂  0  [1]  2   3  ▸
//! ```

use ratatui::style::Style;

use super::{Parts, Scene, cards, record, welcome};
use crate::config::{Command, Theme};
use crate::guess::{ComputerGame, Count, Number, PlayerGame, RefusedClaim, Scoring};
use crate::tui::guess::answering::{Answering, Stage};
use crate::tui::input::Input;
use crate::tui::widgets::{Look, Row, Sheet};

pub(super) fn parts(scene: Scene<'_>, game: &ComputerGame) -> Parts {
    let turn = match (&scene.screen.answering.stage, game.guess()) {
        (Stage::Welcome(typed), _) => return welcome::parts(scene, typed),
        (&Stage::Fix(row), _) => question(
            scene,
            game,
            &format!("Answer guess {} again", row + 1),
            game.rows()[row].guess,
        ),
        (&Stage::ChooseRow(row), _) => {
            let cards = cards::of_number(scene, game.rows()[row].guess, scene.look.theme.accent);
            let advice = "Choose a row of the history. All the other answers are kept.";
            request(scene, "Which answer was wrong?", cards, advice)
        }
        (Stage::Reveal(typed), _) => {
            let advice = "Type it, and I will show each wrong answer and put it right.";
            request(scene, "Reveal your number", cards::of_typed(scene, typed), advice)
        }
        (Stage::Instead(typed), _) => {
            let advice = "Type the guess that you made in your own game, and then its answer. I \
                          will advise you from there.";
            request(scene, "What did you play?", cards::of_typed(scene, typed), advice)
        }
        (Stage::Answer, Some(guess)) if !scene.screen.is_thinking => {
            question(scene, game, &title(scene, game), guess)
        }
        (Stage::Answer, _) => {
            let unknown = "?".repeat(scene.setup.rules.length().get());
            request(scene, &title(scene, game), cards::of_typed(scene, &unknown), "Thinking…")
        }
    };
    Parts { turn, record: record::sheet(scene) }
}

fn title(scene: Scene<'_>, game: &ComputerGame) -> String {
    let whose = if scene.setup.is_duel() {
        "My guess"
    } else if game.is_users_guess() {
        "Your guess"
    } else {
        "Guess"
    };
    format!("{whose} {} of {}", game.rows().len() + 1, scene.setup.limit)
}

/// A guess, and the pickers to answer it with.
fn question(scene: Scene<'_>, game: &ComputerGame, title: &str, guess: Number) -> Sheet {
    let mut sheet = Sheet::new(scene.room.turn_width());
    sheet.paragraph(title, scene.look.theme.heading);
    sheet.append(cards::of_number(scene, guess, scene.look.theme.accent));
    sheet.append(picker(scene, game, Count::First));
    sheet.append(picker(scene, game, Count::Second));
    sheet.append(remarks(scene, game));
    sheet
}

/// Anything else that the screen asks for.
fn request(scene: Scene<'_>, title: &str, cards: Sheet, advice: &str) -> Sheet {
    let mut sheet = Sheet::new(scene.room.turn_width());
    sheet.paragraph(title, scene.look.theme.heading);
    sheet.append(cards);
    sheet.gap();
    sheet.paragraph(advice, scene.look.theme.muted);
    if !matches!(scene.screen.answering.stage, Stage::ChooseRow(_)) {
        sheet.append(scene.look.note(scene.screen.answering.note.as_ref(), sheet.width()));
    }
    sheet
}

/// The picker for one count, under its label. Values that no secret gives are dimmed.
fn picker(scene: Scene<'_>, game: &ComputerGame, count: Count) -> Sheet {
    let Scene { look, setup, .. } = scene;
    let Answering { exchange, pickers, .. } = &scene.screen.answering;
    let meaning = match (setup.scoring, count) {
        (Scoring::CorrectExact, Count::First) => format!(": digits in {}", game.the_secret()),
        (Scoring::CorrectExact, Count::Second) => ": of those, in place".to_owned(),
        (Scoring::BullsCows, Count::First) => " ●: in the right place".to_owned(),
        (Scoring::BullsCows, Count::Second) => " ○: in it, but elsewhere".to_owned(),
    };
    let has_focus = pickers.focus == count;
    let [first, second] = pickers.values(exchange, game);
    // Only the picker in focus has arrows. The other keeps the space, so that the values line up.
    let arrow = |sign: &str, command: Command| {
        if has_focus {
            Row::new(sign, look.theme.accent).link(Input::Command(command))
        } else {
            Row::default().space(2)
        }
    };
    let option = |value: usize| {
        let (is_chosen, is_offered) = match count {
            Count::First => (value == first, exchange.offers_first(game, value)),
            Count::Second => (value == second, exchange.offers_second(game, first, value)),
        };
        let style = match (is_offered, is_chosen && has_focus) {
            (true, _) => offered_style(look.theme, is_chosen, has_focus),
            (false, true) => look.theme.muted.reversed(),
            (false, false) => look.theme.faint,
        };
        look.option(value, is_chosen, style).link(Input::Pick { row: count as usize, value })
    };
    let options = Row::joined(
        (0..=setup.rules.length().get()).map(option),
        scene.room.metrics.count_gap as u16,
    );

    let mut sheet = Sheet::new(scene.room.turn_width());
    let style = if has_focus { look.theme.heading } else { look.theme.muted };
    sheet.push(
        Row::new(setup.scoring.names()[count as usize], style).text(meaning, look.theme.muted),
    );
    scene.room.space_rows(&mut sheet);
    sheet.push(arrow("◂ ", Command::Left).then(options).then(arrow(" ▸", Command::Right)));
    sheet
}

fn offered_style(theme: &Theme, is_chosen: bool, has_focus: bool) -> Style {
    match (is_chosen, has_focus) {
        (true, true) => theme.selected,
        (true, false) => theme.accent,
        (false, true) => theme.button,
        (false, false) => theme.muted,
    }
}

/// A note with the ways past a refusal, or else what the program thinks of its guess.
fn remarks(scene: Scene<'_>, game: &ComputerGame) -> Sheet {
    let look = scene.look;
    let screen = &scene.screen.answering;
    let mut sheet = look.note(screen.note.as_ref(), scene.room.turn_width());
    if let Some(refused) = &screen.exchange.refused {
        sheet.append(ways_forward(look, refused, sheet.width()));
    } else if screen.exchange.is_insisting {
        let [_, second] = scene.setup.scoring.names();
        sheet.paragraph(format!("Very well. Now give {second}."), Style::new());
    } else if screen.stage == Stage::Answer && scene.screen.note.is_none() {
        if screen.note.is_none() {
            sheet.append(thoughts(scene, game));
        }
        sheet.gap();
        if game.is_certain() {
            sheet.push(look.key(Command::Yes, "yes, that is it"));
        } else if !scene.setup.is_duel() {
            sheet.push(look.key(Command::Instead, "I played another guess instead"));
        }
        if let Some(warning) = game.unchecked_warning() {
            sheet.paragraph(warning, look.theme.warning);
            sheet.push(look.key(Command::Reveal, "type it again"));
        }
    }
    sheet
}

fn thoughts(scene: Scene<'_>, game: &ComputerGame) -> Sheet {
    let theme = scene.look.theme;
    let mut sheet = Sheet::new(scene.room.turn_width());
    let player = scene.screen.play.game.player();
    if player.is_some_and(|player| player.rows().last().is_some_and(|row| row.is_win())) {
        sheet.paragraph(
            "You have found my number! This guess is my last chance to draw.",
            theme.success,
        );
    } else if let Some(answer) = player.and_then(PlayerGame::last_answer) {
        sheet.paragraph(format!("Your {answer}"), Style::new());
    }
    if let Some(promise) = game.promise() {
        sheet.paragraph(promise, Style::new());
    }
    if let Some(probe) = game.probe() {
        sheet.paragraph(probe, theme.muted);
    }
    sheet
}

/// The keys that get past a refusal, other than answering again.
fn ways_forward(look: Look<'_>, refused: &RefusedClaim, width: u16) -> Sheet {
    let mut ways = Vec::new();
    if refused.reason.can_mend() {
        ways.push(look.key(Command::Fix, "fix an earlier answer"));
        ways.push(look.key(Command::Reveal, "reveal your number"));
    }
    if refused.reason.can_insist() {
        ways.push(look.key(Command::Insist, "insist, and I will play on"));
    }
    let mut sheet = Sheet::new(width);
    if refused.fits_as_cows {
        sheet.paragraph(RefusedClaim::AS_COWS, Style::new());
        ways.insert(0, look.key(Command::Scoring, "switch to bulls and cows"));
    } else if !ways.is_empty() {
        sheet.paragraph("Answer again, or:", Style::new());
    }
    for way in ways {
        sheet.push(way);
    }
    sheet.keep_in_view();
    sheet
}
