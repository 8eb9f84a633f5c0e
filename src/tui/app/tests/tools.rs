//! The tools for hard puzzles: marks, lights, selections, colours, jumps and hints by the step.

use proptest::prelude::*;

use super::*;
use crate::seeded;
use crate::session::{Light, Tool};
use crate::sudoku::Recipe;
use crate::sudoku::{Board, Hint, MarkKind, Remedy, Worksheet, generate};

/// Its 3s in the middle left box are in r4c3 and r6c3, and r1c3 may hold a 7 or an 8.
const EXPERT: &str =
    "32..15...9.........64.3..9..5.....26...3.4...78.....1..3..2.98.........4...78..65";

impl Rig {
    fn generated(level: Level, seed: u64) -> Self {
        Self::sudoku(&generate(Shape::CLASSIC, level, seed).unwrap().to_string())
    }

    fn sheet(&self) -> &Worksheet {
        self.grid().game().sheet()
    }

    /// The centre marks of `cell`, a slash, and its corner marks.
    fn marks(&self, cell: Cell) -> String {
        let list = |kind| self.sheet().marks(cell, kind).iter().map(|d| d.to_string()).collect();
        let lists: [String; 2] = [MarkKind::Centre, MarkKind::Corner].map(list);
        lists.join("/")
    }

    fn cursor(&self) -> (usize, usize) {
        (self.grid().cursor().row, self.grid().cursor().column)
    }

    fn next_hint(&mut self) -> Hint {
        self.press("h").grid().hint.as_ref().unwrap().hint().unwrap().clone()
    }

    fn board_input(&mut self, input: BoardInput) -> &mut Self {
        self.act(Action::Click(Input::Board(input)));
        self
    }
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

#[test]
fn one_mark_is_two_keys_or_a_chord_and_leaves_the_pen_in_hand() {
    let mut rig = Rig::sudoku("big");
    rig.press(". 1 ' 2");
    rig.press(". 3");
    rig.act(Action::Key(Key::Alt('5')));
    assert_eq!(rig.marks(CORNER), "13/25");
    assert_eq!(rig.press("- 2 - 3").marks(CORNER), "1/5");
    assert_eq!(rig.press("2").value(CORNER), Some(2));
}

#[test]
fn a_tool_s_key_twice_keeps_it_in_hand() {
    let mut rig = Rig::sudoku("big");
    assert_eq!(rig.press("' ' 1 2 . 3").marks(CORNER), "3/12");
    assert_eq!(rig.press("= 2").value(CORNER), Some(2));
    assert_eq!(rig.grid().controls.tool, Tool::Corner);
    assert_eq!(rig.press("space").grid().controls.tool, Tool::Pen);
}

#[test]
fn a_prompt_takes_letters_as_values_and_gives_way_to_any_other_command() {
    let mut rig = Rig::sudoku(&".".repeat(625));
    assert_eq!(rig.press(". h . n").marks(CORNER), "HN/");
    assert_eq!(rig.press(". right 1").value(Cell::new(0, 1)), Some(1));
    assert_eq!(rig.press(". ? esc 2").value(Cell::new(0, 1)), Some(2));
    assert!(matches!(rig.press(". x").dialog(), Some(Confirm { question: Question::GiveUp, .. })));
    assert_eq!(rig.press("esc 3").value(Cell::new(0, 1)), Some(3));
}

#[test]
fn partial_notes_do_not_sway_a_hint() {
    let expected = Rig::sudoku(EXPERT).next_hint();
    for notes in [": 4 3 . 3 : 6 3 . 3", ": 4 3 ' 3 : 6 3 ' 3", ": 1 3 . 8 : 1 8 . 4 # 1"] {
        let mut rig = Rig::sudoku(EXPERT);
        let hint = rig.press(notes).press(": 1 3").next_hint();
        assert_eq!(Hint { has_wrong_marks: false, ..hint }, expected, "{notes}");
    }
}

#[test]
fn verify_names_the_cell_whose_marks_lack_the_answer_and_the_hint_does_not() {
    for keys in ["w - 3", ". 2"] {
        let mut rig = Rig::sudoku("small");
        assert_eq!(rig.press(keys).press("v").note(), "The marks of r1c1 leave out the answer.");
        let hint = rig.press("down down").next_hint();
        assert!(hint.has_wrong_marks && hint.cell != CORNER);
        assert_eq!(rig.press(": 1 1 . 3 v").note(), "No mistakes so far.");
    }
}

#[test]
fn writing_in_all_marks_adds_none_to_the_player_s() {
    let mut rig = Rig::generated(Level::Expert, 2);
    assert_eq!(rig.press(": 8 2 . 7 . 9 w").marks(Cell::new(7, 1)), "79/");
}

#[test]
fn a_move_that_changes_several_cells_says_so_and_how_to_take_it_back() {
    let mut rig = Rig::sudoku("small");
    assert_eq!(rig.press("w").note(), "12 cells changed. u takes it back.");
    assert!(rig.press("3").grid().controls.note.is_none());
    assert_eq!(rig.press("right 2 ctrl+a backspace").note(), "2 cells changed. u takes it back.");
    assert_eq!(rig.press("u").note(), "2 cells changed. ctrl+r takes it back.");
}

#[test]
fn the_hint_s_star_is_no_key_unless_the_player_binds_it() {
    assert!(Rig::sudoku("small").press("*").grid().controls.saved.selection.is_empty());
    let mut rig = Rig::sudoku_with("small", "[keys]\nselect_all = '*'");
    assert_eq!(rig.press("*").grid().controls.saved.selection.len(), 16);
}

#[test]
fn one_esc_puts_down_any_tool() {
    for keys in ["space", ". .", "' '", "- -", "# #", "/ 4 - -"] {
        assert_eq!(
            Rig::sudoku("small").press(keys).press("esc 3").value(CORNER),
            Some(3),
            "{keys}"
        );
    }
}

#[test]
fn a_tool_does_not_survive_quitting() {
    let home = tempfile::TempDir::new().unwrap();
    Rig::at_home(home.path(), Rig::opening("small")).press("space 2");
    let mut rig = Rig::at_home(home.path(), Rig::opening("small"));
    assert_eq!(rig.marks(CORNER), "2/");
    assert_eq!(rig.press("3").value(CORNER), Some(3));
}

/// The keys that may leave something open on the grid, and some to go between them.
const KEYS_ON_THE_GRID: &str = "space . ' - # @ = / \" : + ctrl+a shift+right shift+down ( ) h < v w y z \
    ? t s n x ! enter backspace down right u 1 2 5";

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn after_a_few_presses_of_esc_digits_enter_values(
        keys in prop::collection::vec(
            prop::sample::select(Vec::from_iter(KEYS_ON_THE_GRID.split_whitespace())),
            0..12,
        ),
    ) {
        let mut rig = Rig::sudoku("big");
        rig.press(&keys.join(" ")).press("esc esc esc esc esc");
        prop_assume!(!rig.grid().game().is_over() && !rig.grid().game().is_draft());
        let board = rig.sheet().board();
        let cell = board.empty_cells().find(|&cell| !board.options(cell).is_empty()).unwrap();
        let value = board.options(cell).first().unwrap().get();
        let (row, column) = (cell.row + 1, cell.column + 1);
        rig.press(&format!(": {row} {column} {value}"));
        prop_assert_eq!(rig.value(cell), Some(value));
    }
}

#[test]
fn what_a_hint_removes_stays_removed_and_pressing_on_solves_the_puzzle() {
    for (seed, first_keys) in [(1, ""), (2, "w"), (3, "")] {
        let mut rig = Rig::generated(Level::Expert, seed);
        rig.press(first_keys);
        let mut removed: Vec<(Cell, Digit)> = Vec::new();
        while !rig.grid().game().is_solved() {
            let hint = rig.next_hint();
            let before = rig.sheet().clone();
            rig.press("enter h");
            let Some(Remedy::RuleOut(marks)) = hint.remedy else { continue };
            assert!(hint.gist.to_lowercase().starts_with(&hint.pages[0].title.to_lowercase()));
            assert!(marks.iter().all(|mark| !removed.contains(mark)));
            assert_eq!(rig.sheet().board(), before.board());
            assert_eq!(rig.press("u").sheet(), &before);
            removed.extend(marks);
            rig.press("ctrl+r");
            for &(cell, digit) in &removed {
                let marks = rig.sheet().marks(cell, MarkKind::Centre);
                assert!(rig.value(cell).is_some() || !marks.is_empty() && !marks.contains(digit));
            }
        }
        assert!(!removed.is_empty());
    }
}

#[test]
fn a_selection_is_marked_struck_coloured_and_erased_as_one_move() {
    let mut rig = Rig::sudoku("big");
    let cells = [CORNER, Cell::new(0, 1), Cell::new(0, 2)];
    let state = |rig: &Rig| cells.map(|cell| (rig.marks(cell), rig.sheet().colour(cell).is_some()));
    rig.press("shift+right shift+right 3");
    for keys in ["9", "- 3", "# 2", "0"] {
        let before = state(&rig);
        let after = state(rig.press(keys));
        assert!(before.iter().zip(&after).all(|(old, new)| old != new), "{keys}");
        assert_eq!(state(rig.press("u")), before, "{keys}");
    }
    assert!(rig.press("down").grid().controls.saved.selection.is_empty());
}

#[test]
fn cells_are_selected_by_dragging_by_picking_and_by_their_lit_value() {
    let selected = |rig: &Rig| Vec::from_iter(rig.grid().controls.saved.selection.iter().copied());
    let mut rig = Rig::sudoku("small");
    rig.board_input(BoardInput::DragTo(Cell::new(2, 0)));
    assert_eq!(selected(&rig), [CORNER, Cell::new(1, 0), Cell::new(2, 0)]);
    rig.press("esc + right right + up");
    assert_eq!(selected(&rig), [Cell::new(2, 0), Cell::new(2, 2)]);
    rig.press("esc / 1 ctrl+a");
    assert_eq!(
        selected(&rig),
        [(1, 1), (2, 0), (2, 1), (3, 0), (3, 3)].map(|(r, c)| Cell::new(r, c))
    );
}

#[test]
fn the_light_is_held_while_the_cursor_moves_and_esc_puts_it_out() {
    let mut rig = Rig::sudoku("small");
    assert_eq!(
        rig.press("/ 4 down right").grid().controls.saved.light,
        Some(Light::Value(digit(4)))
    );
    assert_eq!(rig.press("w \" ;").cursor(), (1, 2));
    assert_eq!(rig.press("esc").grid().controls.saved.light, None);
    rig.press(": 1 3").board_input(BoardInput::Pad(digit(2)));
    assert_eq!(rig.grid().controls.saved.light, Some(Light::Value(digit(2))));
}

#[test]
fn a_single_mark_takes_a_colour_and_loses_it_again() {
    let mut rig = Rig::sudoku("small");
    let colour =
        |rig: &Rig| rig.sheet().mark_colour(CORNER, digit(3)).map(|colour| colour.number());
    assert_eq!(rig.press("@ 3 2").note(), "No 3 is marked there.");
    assert_eq!(colour(rig.press("w @ 3 2")), Some(2));
    assert_eq!(colour(rig.press("@ 3 0")), None);
}

#[test]
fn the_cursor_jumps_by_box_to_edges_to_empty_cells_and_to_a_name() {
    let mut rig = Rig::sudoku("big");
    let stops = [
        ("ctrl+right ctrl+down", (3, 3)),
        ("ctrl+left ctrl+left", (3, 6)),
        ("end", (3, 8)),
        ("ctrl+end home", (8, 0)),
        (": 2 3 ]", (1, 6)),
        ("[", (1, 2)),
        (": r 4 c 7", (3, 6)),
        ("enter", (3, 7)),
        (": 1 . 2", (0, 1)),
    ];
    for (keys, cell) in stops {
        assert_eq!(rig.press(keys).cursor(), cell, "{keys}");
    }
    let mut large = Rig::sudoku("giant");
    for (keys, cell) in
        [(": 1 2 3", (11, 2)), (": 1 , 1 6", (0, 15)), (": 1 7", (0, 6)), (": 2 1 enter", (1, 0))]
    {
        assert_eq!(large.press(keys).cursor(), cell, "{keys}");
    }
    assert_eq!(Rig::sudoku("small").press(": 5").note(), "Rows and columns run from 1 to 4.");
}

#[test]
fn the_vi_set_has_its_usual_motions_and_a_capital_is_a_value_where_it_can_be() {
    let mut rig = Rig::sudoku_with("big", "key_set = 'vi'");
    for (keys, cell) in [("e }", (3, 3)), ("$ G", (8, 8)), ("b {", (5, 5)), ("^ g g", (0, 0))] {
        assert_eq!(rig.press(keys).cursor(), cell, "{keys}");
    }
    let mut large = Rig::sudoku_with(&".".repeat(256), "key_set = 'vi'");
    assert_eq!(large.press("G").value(CORNER), Some(16));
}

/// The empty cells that are the only place for `value` in a house.
fn sole_places(board: &Board, value: Digit) -> Vec<Cell> {
    let rules = board.rules();
    let mut cells = Vec::new();
    for &house in rules.houses() {
        let mut places = rules.cells_of(house).to_vec();
        places.retain(|&cell| board.options(cell).contains(value));
        if let [only] = places[..] {
            cells.push(only);
        }
    }
    cells
}

/// How many keys, other than the entries themselves, it takes to solve value by value: first with
/// arrows alone by the shortest way, and then by lighting each value and pressing only `;`.
fn keys_to_solve(mut rig: Rig) -> (usize, usize) {
    let around = |from: usize, to: usize| from.abs_diff(to).min(9 - from.abs_diff(to));
    let (mut arrows, mut jumps) = (0, 0);
    // An easy puzzle is done within a few rounds of the values.
    for value in (1..=9).cycle().take(90).map(digit) {
        if sole_places(rig.sheet().board(), value).is_empty() {
            continue;
        }
        rig.press(&format!("/ {value}"));
        jumps += 2;
        while !sole_places(rig.sheet().board(), value).is_empty() {
            let from = rig.grid().cursor();
            while !sole_places(rig.sheet().board(), value).contains(&rig.grid().cursor()) {
                rig.press(";");
                jumps += 1;
            }
            let to = rig.grid().cursor();
            arrows += around(from.row, to.row) + around(from.column, to.column);
            rig.press(&value.to_string());
        }
    }
    assert!(rig.grid().game().is_solved());
    (arrows, jumps)
}

#[test]
fn lighting_a_value_and_jumping_halves_the_keys_for_an_easy_puzzle() {
    let with_seed_1 = Rig::new(Start::Generate(Recipe::default()), "");
    assert_eq!(keys_to_solve(with_seed_1), (172, 85));
}

#[test]
fn eighty_one_keys_type_in_a_puzzle() {
    let puzzle = bundled("big").unwrap();
    for blank in ["0", ".", "space"] {
        let mut rig = Rig::sudoku("big");
        rig.press("n up right enter");
        for symbol in puzzle.to_string().chars() {
            rig.press(&symbol.to_string().replace('.', blank));
        }
        assert_eq!(rig.grid().game().puzzle(), &puzzle);
    }
}

#[test]
fn in_a_draft_a_clashing_clue_is_taken_and_shown_and_backspace_steps_back() {
    let mut rig = Rig::sudoku("big");
    assert_eq!(rig.press("n up right enter 5 5").cursor(), (0, 2));
    assert_eq!(rig.faulty_cells(), [CORNER, Cell::new(0, 1)]);
    assert_eq!(rig.press("backspace").cursor(), (0, 1));
    assert_eq!(rig.value(Cell::new(0, 1)), None);
}

#[test]
fn a_restart_says_how_to_take_it_back() {
    assert_eq!(Rig::sudoku("small").press("3 r").note(), "Restarted. u takes it back.");
}

#[test]
fn passing_through_the_smallest_size_keeps_the_level() {
    let mut rig = Rig::sudoku("small");
    rig.press("n down right right up left left right right enter");
    assert_eq!(rig.grid().game().level, Some(Level::Hard));
}
