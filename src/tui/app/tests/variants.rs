//! Killers and jigsaws on the sudoku screen: playing them, and typing them in.

use super::*;
use crate::sudoku::{Game, Recipe, Variant, Verdict};

impl Rig {
    /// A blank 6×6 for a variant, which is so many steps along the form's row of rules.
    fn drafting(steps: usize) -> Self {
        let mut rig = Self::sudoku("small");
        rig.press("n left up up").press(&"right ".repeat(steps)).press("down right enter");
        rig
    }

    fn pick(&mut self, cells: &[Cell]) -> &mut Self {
        for cell in cells {
            self.press(&format!(": {} {} +", cell.row + 1, cell.column + 1));
        }
        self
    }

    fn note_text(&self) -> &str {
        &self.grid().controls.note.as_ref().unwrap().text
    }
}

fn recipe(variant: Variant, side: usize) -> Recipe {
    Recipe { variant: Some(variant), shape: Shape::with_side(side).unwrap(), level: Level::Hard }
}

fn reopened(game: &Game) -> Game {
    let text = serde_json::to_string(&game.record()).unwrap();
    Game::from_record(&serde_json::from_str(&text).unwrap()).unwrap()
}

#[test]
fn hints_alone_solve_each_variant() {
    for variant in Variant::generated() {
        let mut rig = Rig::new(Start::Generate(recipe(variant, 9)), "");
        for _ in 0..2000 {
            rig.press("h");
        }
        let game = rig.grid().game();
        assert!(game.is_solved() && game.variants().iter().eq([variant]), "{variant}");
        assert_eq!(&reopened(game), game);
    }
}

#[test]
fn a_refusal_names_the_rule_that_was_broken() {
    let open = |rules: &str| {
        let mut rig = Rig::sudoku("small");
        let puzzle = format!("................ {rules}").parse().unwrap();
        rig.app.start_sudoku(Game::at_level(puzzle, Level::Easy));
        rig
    };
    for (rules, keys, reason) in [
        ("diagonal", "1 : 4 4 1", "1 is already in the falling diagonal at r1c1."),
        ("regions=1112133233424442", "1 : 2 2 2 : 3 1 2", "2 is already in region 3 at r2c2."),
        ("cages=6:r1c1+r2c3+r3c4", "1 : 2 3 1", "1 is already in this cage at r1c1."),
        ("cages=6:r1c1+r2c3+r3c4", "4", "The 6 cage at r1c1 cannot make its sum with 4 in it."),
        ("cages=5:r1c1+r1c2", "1 right 2", "The 5 cage at r1c1 would add up to 3."),
    ] {
        assert_eq!(open(rules).press(keys).note_text(), reason);
    }
}

#[test]
fn a_puzzle_without_a_title_is_named_on_the_shelf_for_what_it_is() {
    let title = |recipe: Recipe| {
        let rig = Rig::new(Start::Generate(recipe), "");
        crate::store::shelved(rig.last_save(), Duration::ZERO).title
    };
    let killer = Recipe { variant: Some(Variant::Killer), level: Level::Hard, ..Recipe::default() };
    let small = Recipe { shape: Shape::with_side(6).unwrap(), ..Recipe::default() };
    assert_eq!(
        [Recipe::default(), killer, small].map(title),
        ["Easy sudoku", "Hard killer", "Easy 6×6"]
    );
}

#[test]
fn a_killer_is_typed_in_with_a_live_verdict() {
    let puzzle =
        recipe(Variant::Killer, 6).generate(1, &crate::budget::CancelToken::NEVER).unwrap();
    let mut rig = Rig::drafting(1);
    assert!(rig.press("shift+right 2 0 enter").note_text().contains("make 3 to 11, not 20"));
    assert_eq!(rig.press("7 enter").grid().game().board().cages().len(), 1);
    assert!(rig.press("left -").grid().game().board().cages().is_empty());
    assert_eq!(rig.grid().verdict(), Some(&Verdict::Multiple));
    for cage in puzzle.cages() {
        let sum = cage.sum().unwrap().to_string().replace("", " ");
        rig.pick(cage.cells()).press(&sum).press("enter");
    }
    assert_eq!(&reopened(rig.grid().game()), rig.grid().game());
    assert!(rig.grid().solution().is_some());
    assert!(!rig.press("enter").grid().game().is_draft());
    assert_eq!(rig.grid().game().puzzle(), &puzzle);
}

#[test]
fn a_jigsaw_is_typed_in_region_by_region() {
    let puzzle =
        recipe(Variant::Jigsaw, 6).generate(1, &crate::budget::CancelToken::NEVER).unwrap();
    let mut rig = Rig::drafting(2);
    assert_eq!(rig.press("enter").note_text(), "Outline 6 more regions first.");
    assert!(
        rig.press("shift+right enter").note_text().contains("has 2 cells, and each must have 6")
    );
    rig.press("esc");
    for &region in puzzle.rules().boxes() {
        rig.pick(puzzle.rules().cells_of(region)).press("enter");
    }
    for symbol in puzzle.symbols() {
        rig.press(&char::from(symbol).to_string());
    }
    assert_eq!(rig.press("enter").grid().game().puzzle(), &puzzle);
}
