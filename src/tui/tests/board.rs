//! What the sudoku board shows, with colour and without.

use super::*;
use crate::budget::CancelToken;
use crate::sudoku::{Level, Recipe, Shape, Variant};

#[test]
fn a_cage_in_pieces_has_its_sum_on_each_and_in_the_preview() {
    let line = "................ cages=3:r1c1+r3c3,7:r4c1+r4c2";
    let text = usual(&mut Rig::sudoku(line));
    assert_eq!((text.matches("3a").count(), text.matches("7b").count()), (2, 0), "{text}");
    let text = usual(&mut Rig::sudoku(&format!("{line}\n{line}")));
    assert!(text.contains("2 cages") && text.contains(" 7  ·   ·  ·"), "{text}");
}

#[test]
fn all_nine_marks_of_every_cell_show_at_80_by_24() {
    let mut rig = Rig::sudoku(&".".repeat(81));
    let picture = Picture::of(rig.press("w"), 80, 24);
    for cell in Shape::CLASSIC.cells() {
        let shown: String = picture.places(cell).map(|at| picture.buffer[at].symbol()).collect();
        assert_eq!(shown.replace(|sign: char| !sign.is_ascii_digit(), ""), "123456789");
    }
}

#[test]
fn the_cursor_and_its_marks_stay_in_view_on_a_board_that_scrolls() {
    for (width, height) in [(80, 24), (40, 16)] {
        let mut rig = blank_25();
        for key in ["down", "right", "up", "left"].into_iter().flat_map(|key| [key; 26]) {
            let picture = Picture::of(rig.press(key), width, height);
            assert!(picture.places(rig.grid().cursor()).next().is_some());
            assert!(picture.text().contains(" more "));
        }
    }
    assert!(usual(blank_25().press("space 1 a P")).contains("1 A P"));
}

#[test]
fn a_copy_of_the_screen_reads_as_its_puzzle_or_not_at_all() {
    for (puzzle, width, height) in
        [("small", 80, 24), ("big", 80, 24), ("big", 120, 40), ("giant", 80, 24), ("giant", 60, 24)]
    {
        for (keys, settings) in ["", "space 1", "space 2", "space 3", "space 5", "w"]
            .into_iter()
            .flat_map(|keys| [(keys, ""), (keys, "large_values = false")])
        {
            let mut rig = Rig::sudoku_with(puzzle, settings);
            let copy = Picture::of(rig.press(keys), width, height).text();
            let boards: Vec<_> = read(copy.as_bytes(), &ReadOptions::default()).flatten().collect();
            assert!(
                boards.iter().all(|copied| copied.position.clues() == rig.grid().game().puzzle()),
                "{copy}"
            );
            let is_plain_text = keys.is_empty() && !copy.contains('█');
            assert!(boards.len() == 1 || !is_plain_text, "{copy}");
        }
    }
}

#[test]
fn a_copy_of_the_screen_keeps_a_variant_s_rules() {
    for variant in Variant::generated() {
        let recipe = Recipe { variant: Some(variant), shape: Shape::CLASSIC, level: Level::Medium };
        let puzzle = recipe.generate(1, &CancelToken::NEVER).unwrap();
        for (width, height) in [(80, 23), (80, 24), (100, 32), (120, 40)] {
            let copy = Picture::of(&mut Rig::sudoku(&puzzle.to_string()), width, height).text();
            let boards: Vec<_> = read(copy.as_bytes(), &ReadOptions::default()).flatten().collect();
            // Neither large values nor the underlining between cages come along as text.
            let is_whole = height < 40 && (variant, height) != (Variant::Killer, 24);
            let is_refused = boards.is_empty() && !(puzzle.rules().has_walls() && is_whole);
            assert!(
                is_refused || boards.len() == 1 && boards[0].position.clues() == &puzzle,
                "{copy}"
            );
        }
    }
}

#[test]
fn a_finished_board_still_answers_keys() {
    assert!(usual(Rig::sudoku(".214412314322341").press("3 h")).contains("nothing left"));
}

#[test]
fn cursor_clue_entry_and_hint_differ_without_colour() {
    let mut rig = Rig::sudoku("small");
    let picture = Picture::of(rig.press("3 h"), 80, 24);
    let star = rig.grid().cursor();
    let picture_after = Picture::of(rig.press("down"), 80, 24);
    let look = |picture: &Picture, cell| {
        // A cell here is 7×3, and takes the clicks on the line to its right too: 8 places a line.
        let middle = picture.places(cell).nth(8 + 3).unwrap();
        (picture.buffer[middle].symbol() == "*", picture.buffer[middle].modifier)
    };
    let looks = [
        look(&picture, star),
        look(&picture, Cell::new(0, 0)),
        look(&picture, Cell::new(0, 2)),
        look(&picture_after, rig.grid().cursor()),
    ];
    assert_eq!(HashSet::from(looks).len(), 4, "{looks:?}");
}

/// The look of each character of `cell`, for comparing two screens.
fn look_of(rig: &mut Rig, cell: Cell) -> Vec<ratatui::buffer::Cell> {
    let picture = Picture::of(rig, 80, 24);
    picture.places(cell).map(|at| picture.buffer[at].clone()).collect()
}

#[test]
fn marks_colours_lights_and_selections_all_differ_without_colour() {
    let scripts = [
        "",
        ". 1",
        "' 1",
        "# 1",
        "# 2",
        "# 3",
        "# 4",
        ". 1 @ 1 1",
        ". 1 @ 1 2",
        ". 1 @ 1 3",
        ". 1 @ 1 4",
        ". 1 / 1",
        "+",
        "2",
        "( 2",
    ];
    let mut looks = Vec::new();
    for keys in scripts {
        let look = look_of(Rig::sudoku("big").press(keys).press(": 9 1"), Cell::new(0, 0));
        assert!(!looks.contains(&look), "{keys}");
        looks.push(look);
    }
}

#[test]
fn underlining_on_the_board_means_only_a_row_s_edge() {
    let underlined = |keys: &str| -> Vec<bool> {
        let picture = Picture::of(Rig::sudoku("big").press(keys), 80, 24);
        picture
            .buffer
            .content
            .iter()
            .map(|cell| cell.modifier.contains(Modifier::UNDERLINED))
            .collect()
    };
    for keys in ["w / 8", "h h", "4", "w \" *"] {
        assert_eq!(underlined(keys), underlined(""), "{keys}");
    }
}

#[test]
fn the_board_stays_where_it_is_when_marking_begins() {
    for puzzle in ["small", "big", "giant"] {
        for (width, height) in [(60, 20), (80, 24), (100, 30), (120, 40), (160, 50)] {
            let places = |keys: &str| -> Vec<Position> {
                let picture = Picture::of(Rig::sudoku(puzzle).press(keys), width, height);
                picture.places(Cell::new(3, 3)).collect()
            };
            assert_eq!(places("space w"), places(""), "{puzzle} at {width}×{height}");
        }
    }
}

#[test]
fn a_16_by_16_shows_all_its_marks_at_160_by_50() {
    assert!(!Picture::of(Rig::sudoku("giant").press("w"), 160, 50).text().contains('…'));
}

#[test]
fn a_beginner_is_offered_no_tools() {
    assert!(!usual(Rig::sudoku("big").press("2 down h h h")).contains("corner"));
    for puzzle in ["big", "giant"] {
        assert!(usual(Rig::sudoku(puzzle).press("space space")).contains("corner"));
    }
}

#[test]
fn a_thermometer_shows_its_bulb_and_its_path_with_and_without_marks() {
    let mut rig = Rig::sudoku(&format!("{} thermo=r2c2+r2c3+r3c4+r4c4", ".".repeat(81)));
    let text = usual(&mut rig);
    assert!(["│(   )══", "─ ╲ ─", "━ ║ ━"].iter().all(|part| text.contains(part)), "{text}");
    let text = usual(rig.press("w"));
    assert!(text.contains("( 1-6 ═ 2-7"), "{text}");
}

#[test]
fn a_board_with_every_kind_of_constraint_is_drawn_and_told_at_any_size() {
    let mut rng = <rand_pcg::Pcg64Mcg as rand::SeedableRng>::seed_from_u64(1);
    let full = crate::sudoku::full_board(9, "rising-diagonal", &mut rng);
    let mut puzzle = crate::sudoku::with_true_constraints(&full, 21, &mut rng);
    for cell in Shape::CLASSIC.cells().step_by(2) {
        puzzle.set(cell, None);
    }
    let mut rig = Rig::sudoku(&puzzle.to_string());
    insta::assert_snapshot!("every_constraint", usual(&mut rig));
    for keys in ["w", ": 9 9", ": 1 9", "h h"] {
        rig.press(keys);
        for (width, height) in [(40, 16), (45, 20), (60, 22), (80, 24), (100, 32), (200, 70)] {
            assert!(Picture::of(&mut rig, width, height).text().contains('┃'), "{width}×{height}");
        }
    }
}

#[test]
fn the_sidebar_states_a_rule_and_tells_the_constraint_at_the_cursor() {
    let mut rig = Rig::sudoku("................ white-dots=2:r1c1+r1c2");
    let text = Picture::of(&mut rig, 100, 30).text();
    assert!(text.contains("A white dot's values differ by 2."), "{text}");
    assert!(text.contains("The white dot between r1c1 and"), "{text}");
    assert!(!Picture::of(rig.press("down"), 100, 30).text().contains("between r1c1"));
    rig.press("ctrl+k");
    assert!(rig.clipboard.starts_with("https://sudokupad.app/fpuzzlesN4Ig"), "{}", rig.clipboard);
}
