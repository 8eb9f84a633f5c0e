//! The turn in which the player answers the program's guess.
//!
//! It shows what the screen's stage asks for: mostly a guess on cards, over a picker for each count.
//!
//! ```text
//!  Correct: digits in your number
//!  ◂  0  [1]  2   3  ▸
//! ```

use ratatui::style::Style;
use ratatui::widgets::StatefulWidget;

use super::{Answering, Stage, welcome};
use crate::config::Command;
use crate::guess::{Code, ComputerGame, Count, PlayerGame, RefusedClaim, Scoring};
use crate::tui::guess::view::{Parts, View};
use crate::tui::guess::{cards, record};
use crate::tui::widgets::{Panel, Picker, RenderContext, Row};

pub(in crate::tui::guess) fn parts(view: View<'_>, game: &ComputerGame) -> Parts {
    let turn = match (&view.screen.answering.stage, game.guess()) {
        (Stage::Welcome(typed), _) => return welcome::parts(view, typed),
        (&Stage::Fix(row), _) => {
            question(view, game, &format!("Answer guess {} again", row + 1), game.rows()[row].guess)
        }
        (&Stage::ChooseRow(row), _) => {
            let cards = cards::of_number(view, game.rows()[row].guess, view.context.theme.accent);
            let advice = "Choose a row of the history. All the other answers are kept.";
            request(view, "Which answer was wrong?", cards, advice)
        }
        (Stage::Reveal(typed), _) => {
            let advice = "I will show each wrong answer, and put it right.";
            request(view, "Type your number", cards::of_typed(view, typed), advice)
        }
        (Stage::Instead(typed), _) => {
            let advice = "Type the guess that you made in your own game, and then its answer. I \
                          will advise you from there.";
            request(view, "What did you play?", cards::of_typed(view, typed), advice)
        }
        (Stage::Answer, Some(guess)) if !view.screen.is_thinking => {
            question(view, game, &title(view, game), guess)
        }
        (Stage::Answer, _) => {
            let unknown = "?".repeat(view.setup.rules.length().get());
            request(view, &title(view, game), cards::of_typed(view, &unknown), "Thinking…")
        }
    };
    Parts { turn, record: record::panel(view) }
}

fn title(view: View<'_>, game: &ComputerGame) -> String {
    let whose = if view.setup.is_duel() {
        "My guess"
    } else if game.is_users_guess() {
        "Your guess"
    } else if game.is_advised() {
        "Advice for guess"
    } else {
        "Guess"
    };
    format!("{whose} {} of {}", game.rows().len() + 1, view.setup.limit)
}

/// A guess, and the pickers to answer it with.
fn question(view: View<'_>, game: &ComputerGame, title: &str, guess: Code) -> Panel {
    let mut panel = Panel::new(view.room.turn_width());
    panel.paragraph(title, view.context.theme.heading);
    panel.append(cards::of_number(view, guess, view.context.theme.accent));
    panel.append(picker(view, game, Count::First));
    panel.append(picker(view, game, Count::Second));
    panel.append(remarks(view, game));
    panel
}

/// Anything else that the screen asks for.
fn request(view: View<'_>, title: &str, cards: Panel, advice: &str) -> Panel {
    let mut panel = Panel::new(view.room.turn_width());
    panel.paragraph(title, view.context.theme.heading);
    panel.append(cards);
    panel.gap();
    panel.paragraph(advice, view.context.theme.muted);
    if !matches!(view.screen.answering.stage, Stage::ChooseRow(_)) {
        panel.append(view.context.note(view.screen.answering.note.as_ref(), panel.width()));
    }
    panel
}

/// The picker for one count, under its label. Values that no secret gives are dimmed.
fn picker(view: View<'_>, game: &ComputerGame, count: Count) -> Panel {
    let View { context, setup, .. } = view;
    let Answering { exchange, pickers, .. } = &view.screen.answering;
    let meaning = match (setup.scoring, count) {
        (Scoring::CorrectExact, Count::First) => format!(": digits in {}", game.the_secret()),
        (Scoring::CorrectExact, Count::Second) => ": of those, in place".to_owned(),
        (Scoring::BullsCows, Count::First) => " ●: in the right place".to_owned(),
        (Scoring::BullsCows, Count::Second) => " ○: in it, but elsewhere".to_owned(),
    };
    let has_focus = pickers.focus == count;
    let [first, second] = pickers.values(exchange, game);
    let is_possible = |value: usize| match count {
        Count::First => exchange.offers_first(game, value),
        Count::Second => exchange.offers_second(game, first, value),
    };
    let picker = Picker {
        context,
        row: count as usize,
        possible: (0..=setup.rules.length().get()).map(is_possible).collect(),
        chosen: if count == Count::First { first } else { second },
        has_focus,
        spacing: view.room.metrics.count_gap,
    };

    let mut panel = Panel::new(view.room.turn_width());
    let style = if has_focus { context.theme.heading } else { context.theme.muted };
    panel.push(
        Row::new(setup.scoring.names()[count as usize], style).text(meaning, context.theme.muted),
    );
    view.room.space_rows(&mut panel);
    panel.append_without_gap(Panel::rendered(picker.size(), |area, buffer, drawn| {
        picker.render(area, buffer, drawn);
    }));
    panel
}

/// A note with the ways past a refusal, or else what the program thinks of its guess.
fn remarks(view: View<'_>, game: &ComputerGame) -> Panel {
    let context = view.context;
    let screen = &view.screen.answering;
    let mut panel = context.note(screen.note.as_ref(), view.room.turn_width());
    if let Some(refused) = &screen.exchange.refused {
        panel.append(way_forward(context, game, refused, panel.width()));
    } else if screen.exchange.is_insisting {
        let [_, second] = view.setup.scoring.names();
        panel.paragraph(format!("Very well. Now give {second}."), Style::new());
    } else if screen.stage == Stage::Answer && view.screen.note.is_none() {
        if screen.note.is_none() {
            panel.append(thoughts(view, game));
        }
        panel.gap();
        if game.is_certain() {
            panel.push(context.key(Command::Yes, "yes, that is it"));
        } else if game.is_advised() {
            panel.push(context.key(Command::Instead, "I played another guess instead"));
        }
        if let Some(warning) = game.unchecked_warning() {
            panel.paragraph(warning, context.theme.warning);
            panel.push(context.key(Command::Reveal, "type it again"));
        }
    }
    panel
}

fn thoughts(view: View<'_>, game: &ComputerGame) -> Panel {
    let theme = view.context.theme;
    let mut panel = Panel::new(view.room.turn_width());
    let player = view.screen.play.game.player();
    if player.is_some_and(|player| player.rows().last().is_some_and(|row| row.is_win())) {
        panel.paragraph(
            "You have found my number! This guess is my last chance to draw.",
            theme.success,
        );
    } else if let Some(answer) = player.and_then(PlayerGame::last_answer) {
        panel.paragraph(format!("Your {answer}"), Style::new());
    }
    if game.is_users_guess() {
        panel.paragraph("Give the answer that your guess got.", Style::new());
    } else if game.is_advised() && game.rows().is_empty() {
        panel.paragraph("Play it in your own game, and give the answer that it got.", Style::new());
    } else if let Some(promise) = game.promise() {
        panel.paragraph(promise, Style::new());
    }
    if let Some(probe) = game.probe() {
        panel.paragraph(probe, theme.muted);
    }
    panel
}

/// The one thing that best gets past a refusal, other than answering again. The help has the others.
fn way_forward(
    context: RenderContext<'_>,
    game: &ComputerGame,
    refused: &RefusedClaim,
    width: u16,
) -> Panel {
    let mut panel = Panel::new(width);
    let best = match (refused.reason.can_mend(), refused.reason.can_insist()) {
        // A player who takes advice does not know the secret.
        (true, _) if game.is_advised() => context.key(Command::Fix, "fix an earlier answer"),
        (true, _) => context.key(Command::Reveal, "type your number to find the slip"),
        (false, true) => context.key(Command::Hint, "show what it gives"),
        (false, false) => return panel,
    };
    panel.push(best);
    panel.push(context.key(Command::Help, "other ways"));
    panel.keep_in_view();
    panel
}
