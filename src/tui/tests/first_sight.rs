//! What a newcomer finds on the screen, with no manual.

use super::*;
use crate::budget::CancelToken;
use crate::seeds::Seeds;
use crate::session::GuessMode;

/// The puzzle that `--seed` gives.
fn generated(variant: Option<Variant>, level: Level, seed: u64) -> Rig {
    let recipe = Recipe { variant, level, ..Recipe::default() };
    Rig::sudoku(&recipe.generate(Seeds::new(seed).draw(), &CancelToken::NEVER).unwrap().to_string())
}

#[test]
fn the_panel_says_how_to_play_until_the_first_entry() {
    let mut rig = Rig::sudoku("big");
    let steps = ["↑↓←→ move", "1-9 enter a value", "0 erase", "h get a hint"];
    let text = usual(rig.press("down up space space"));
    assert!(steps.iter().all(|step| text.contains(step)), "{text}");
    assert!(usual(rig.press("space")).contains("1-9 write a mark"));
    assert!(!usual(rig.press("space 2")).contains("enter a value"));
}

#[test]
fn space_shows_the_switch_and_each_other_tool_shows_once_it_is_used() {
    let mut rig = Rig::sudoku("big");
    let text = usual(rig.press("space"));
    assert!(text.contains("..[centre]") && text.contains("'' corner"), "{text}");
    for (keys, tool) in [("# #", "1●"), ("- -", "strike"), ("(", ") back")] {
        assert!(!text.contains(tool), "{text}");
        assert!(usual(rig.press(keys)).contains(tool), "{tool}");
    }
}

#[test]
fn no_hint_of_an_easy_puzzle_speaks_of_a_house() {
    let mut rig = generated(None, Level::Easy, 1);
    while !rig.grid().game().is_solved() {
        let text = usual(&mut rig);
        assert!(!text.contains("house"), "{text}");
        rig.press("h");
    }
}

#[test]
fn a_term_is_glossed_in_only_one_hint_of_a_game() {
    let mut rig = generated(None, Level::Master, 2);
    let mut seen = String::new();
    while !rig.grid().game().is_solved() {
        seen += &Picture::of(rig.press("h"), 120, 50).text();
    }
    let glosses = ["A candidate is", "Cells see each", "A strong link has"];
    assert_eq!(glosses.map(|gloss| seen.matches(gloss).count()).into_iter().max(), Some(1));
}

#[test]
fn settings_and_statistics_keep_to_the_game_on_screen() {
    let mut rig = Rig::sudoku("small");
    let text = usual(rig.press("ctrl+o"));
    assert!(text.contains("Auto marks") && !text.contains("Scoring"), "{text}");
    let text = usual(rig.press("tab ctrl+o"));
    assert!(!text.contains("Auto marks") && text.contains("Scoring"), "{text}");
    rig.press("esc s").act(Action::Stored(Report::Statistics(Statistics::default())));
    assert_eq!(usual(&mut rig).matches("No games yet").count(), 1);
}

#[test]
fn a_puzzle_shows_its_title_and_its_author_when_it_is_reopened_too() {
    let home = tempfile::TempDir::new().unwrap();
    let file = r#"{"title": "Tea Break", "author": "Ada", "puzzle": "..1.4......2.3.."}"#;
    assert!(usual(&mut Rig::at_home(home.path(), Rig::opening(file))).contains("Tea Break by Ada"));
    assert!(usual(&mut Rig::at_home(home.path(), Start::Resume)).contains("Tea Break by Ada"));
}

#[test]
fn a_collection_lists_levels_and_is_narrowed_by_them() {
    let line = |level: Level| generated(None, level, 1).grid().game().puzzle().to_string();
    let mut rig = Rig::sudoku(&[Level::Easy, Level::Hard, Level::Medium].map(line).join("\n"));
    let text = usual(&mut rig);
    assert!(text.contains("1  easy") && text.contains("2  hard"), "{text}");
    let text = usual(rig.press("space space space"));
    assert!(text.contains("[hard]") && text.contains("2  hard") && !text.contains("1  easy"));
    assert_eq!(rig.press("down enter").grid().game().level, Some(Level::Hard));
}

#[test]
fn every_way_to_play_guess_starts_from_the_first_screen() {
    let signs =
        ["Guess 1 of", "Your guess 1 of", "We each hold", "Daily", "in place", "Advice for guess"];
    for (row, sign) in signs.into_iter().enumerate().take(GuessMode::ALL.len()) {
        let home = tempfile::TempDir::new().unwrap();
        let mut rig = Rig::at_home(home.path(), Start::Continue(Tab::Guess));
        let text = usual(rig.press(&"down ".repeat(row)).press("enter"));
        assert!(text.contains(sign) && !text.contains("Ways to play"), "{text}");
        let is_advice = GuessMode::ALL[row] == GuessMode::Advice;
        assert_eq!(text.contains("another guess instead"), is_advice, "{text}");
    }
}

#[test]
fn a_refusal_says_to_answer_again_and_the_other_remedies_are_in_the_help() {
    let mut rig = Rig::guess(Guesser::Computer);
    let text = usual(rig.press("enter 0 0 enter 0 0 enter"));
    assert!(text.contains("Answer again") && text.contains("v type your number"), "{text}");
    assert!(!text.contains("cows") && !text.contains("insist"), "{text}");
    assert!(text.contains("r restart") && text.contains("n new"), "{text}");
    let text = usual(rig.press("?"));
    assert!(text.contains("fix an earlier") && text.contains("insist"), "{text}");
}

#[test]
fn the_bar_is_as_full_as_its_figures_say() {
    let text = usual(Rig::guess(Guesser::Computer).press("enter 1 0 enter"));
    let line = text.lines().find(|line| line.contains("1440 of 5040 still fit")).unwrap();
    let [full, empty] = ['█', '░'].map(|sign| line.matches(sign).count());
    assert_eq!(full, ((full + empty) * 1440).div_ceil(5040));
}

#[test]
fn the_notepad_opens_when_asked() {
    let mut rig = Rig::guess(Guesser::Me);
    assert!(!usual(&mut rig).contains("Out"));
    assert!(usual(rig.press("space")).contains("Out"));
}

#[test]
fn values_grow_with_the_terminal_and_a_clue_is_bolder_than_an_entry() {
    let mut rig = Rig::sudoku("big");
    rig.press(": 1 4 4 : 9 1");
    let mut dots = |cell: Cell, width: u16, height: u16| {
        let picture = Picture::of(&mut rig, width, height);
        let count = |at: Position| match picture.buffer[at].symbol() {
            "█" => 2,
            "▀" | "▄" => 1,
            _ => 0,
        };
        (picture.places(cell).map(count).sum::<usize>(), picture.places(cell).count())
    };
    let (clue, entry) = (Cell::new(1, 0), Cell::new(0, 3));
    let sizes = [(80, 24), (120, 40), (160, 50), (200, 60)].map(|(x, y)| dots(clue, x, y));
    assert!(sizes[0].0 == 0 && sizes.is_sorted_by(|small, large| small < large), "{sizes:?}");
    assert!((1..sizes[2].0).contains(&dots(entry, 160, 50).0));
}

#[test]
fn a_killer_shows_every_mark_at_80_by_24() {
    let mut rig = generated(Some(Variant::Killer), Level::Hard, 1);
    for keys in ["w", &"h ".repeat(30)] {
        let text = usual(rig.press(keys).press("esc"));
        assert!(!text.contains('…'), "{text}");
    }
}

#[test]
fn a_cage_s_combinations_heed_options_and_marks_and_one_can_be_struck() {
    let mut rig = generated(Some(Variant::Killer), Level::Easy, 3);
    let text = usual(rig.press(": 2 1"));
    assert!(text.contains(" 678") && !text.contains("489"), "{text}");

    let mut rig = generated(Some(Variant::Killer), Level::Hard, 1);
    assert!(usual(&mut rig).contains("128 137 146 236 245"));
    assert!(usual(rig.press(". 7 . 8")).contains("128 137\n"));
    let text = usual(rig.press("* 7 enter 3 1"));
    assert!(text.contains("marks 8\n") && text.contains("128\n"), "{text}");
    assert_eq!(rig.grid().game().entry_count(), 0);

    assert!(usual(rig.press("u u u * 7 3 1")).contains("128 ×137"));
    click(&mut rig, "×137");
    assert!(usual(&mut rig).contains("128 137") && usual(rig.press("u")).contains("×137"));
}

#[test]
fn a_refused_guess_can_be_mended_or_typed_afresh() {
    for mending in ["backspace backspace backspace 2 3 4", "1 2 3 4"] {
        let mut rig = Rig::guess(Guesser::Me);
        rig.press("1 1 2 3 enter").press(mending);
        assert!(usual(rig.press("enter")).contains("Your guess 2 of"), "{mending}");
    }
}
