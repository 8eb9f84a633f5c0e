//! Puzzles with added rules: each way of writing them, and what is refused.

use serde_json::{Value, json};

use super::variant_samples::{self as written_by, REGIONS, jigsaw, killer, with};
use super::*;
use crate::sudoku::{Cage, HouseName, Level, Variant, generate_variant};

fn diagonal() -> Board {
    with(&big(), "diagonal")
}

fn asking(variant: Variant) -> ReadOptions {
    ReadOptions { variant: Some(variant), ..ReadOptions::default() }
}

fn f_puzzles_with(members: Value) -> String {
    doubts::f_puzzles_with(&big(), &members)
}

#[test]
fn each_program_gives_its_variant_alone_and_among_classics() {
    let mut samples = written_by::all();
    samples.push((written_by::letters(&killer(), false), killer()));
    samples.push((written_by::letters(&killer(), true).replace('a', "Z"), killer()));
    for (text, board) in samples {
        assert_all_read([text.clone()], &[&board]);
        let among = format!("{}\n{text}\n{text}\n{}\n", big(), big());
        assert_all_read([among], &[&big(), &board, &board, &big()]);
    }
}

#[test]
fn rules_in_line_form_are_read_in_any_field_and_any_order() {
    let board = with(&jigsaw(), "diagonal cages=9:r1c1+r1c2,:r2c1+r3c1");
    let (line, labels) = (big().to_string(), REGIONS.replace('1', "x"));
    let texts = [
        format!("{board}\t2.3\tmedium"),
        format!("7,\"{board}\",easy"),
        format!("id,puzzle,level\n7,{board},easy"),
        format!("{board} # Monday"),
        format!("[\"{board}\"]"),
        format!("{line} CAGES=:R3C1+R2C1, 9:r1c1+r1c2 regions={labels} Diagonal"),
        format!("{line}\tregions={labels}\tcages=9:r1c1+r1c2,:r2c1+r3c1\tdiagonal"),
        format!("{line} {labels} diagonal cages=9:r1c1+r1c2,:r2c1+r3c1"),
        format!("{}cages=9:r1c1+r1c2,:r2c1+r3c1 diagonal\nregions={labels}", packed(&big())),
    ];
    assert_all_read(texts, &[&board]);
    let remarks = ["easy", "by a friend", "2.3 diagonal symmetry", "# diagonal symmetry"];
    assert_all_read(remarks.map(|remark| format!("{line} {remark}")), &[&big()]);
}

#[test]
fn a_map_of_regions_may_stand_before_or_after_the_clues() {
    let (line, rows) = (big().to_string(), packed(&big()));
    let map: String = (0..9).map(|row| format!("{}\n", &REGIONS[row * 9..][..9])).collect();
    let numbers: Vec<u8> = REGIONS.bytes().map(|label| label - b'1').collect();
    let mut texts = ["|", " ", "", ",", "\t"].map(|gap| format!("{line}{gap}{REGIONS}")).to_vec();
    texts.extend([
        format!("id,puzzle,regions\n1,{line},{REGIONS}"),
        format!("Jigsaw Sudoku\n{rows}\nRegions:\n{map}"),
        format!("{rows}\n{map}"),
        format!("{map}{rows}"),
        format!("{map}{line}"),
        format!(
            "grid = {:?}\nregions = {:?}",
            cells(&big(), "0"),
            Vec::from_iter(numbers.chunks(9))
        ),
        format!("{rows}\nRegion map\n{map}"),
        format!("{rows}Regions: {REGIONS}"),
        format!("Shapes: {REGIONS}\n{rows}"),
        super::rows(&big(), "0", ",")
            .iter()
            .zip(map.lines())
            .map(|(row, labels)| {
                format!("{row},{}\n", labels.replace("", ",").trim_end_matches(','))
            })
            .collect(),
        format!("Regions:\n{}\nClues:\n{rows}", map.replace('1', "A")),
        format!("[Puzzle]\n{rows}[Regions]\n{map}"),
        json!({"puzzle": line, "regions": REGIONS}).to_string(),
        json!({"grid": line, "type": "jigsaw", "regions": numbers.chunks(9).collect::<Vec<_>>()})
            .to_string(),
    ]);
    assert_all_read(texts, &[&jigsaw()]);
    assert_all_read(
        [format!("{map}\n{rows}\n"), format!("{rows}{map}"), format!("Regions:\n{map}\n{rows}\n")]
            .map(|text| text.repeat(2)),
        &[&jigsaw(); 2],
    );
    let clashing = packed(&filled(9, 0)).replacen('9', ".", 1).replacen("1234", "1233", 1);
    let after = |above: &str| records(format!("{above}\n{map}{rows}")).pop();
    for above in [format!("Puzzle 1\n{rows}\nPuzzle 2"), clashing] {
        assert_eq!(after(&above), Some(jigsaw().to_string()), "{above}");
    }
    assert_all_read([format!("{line} {}", solution(&big()))], &[&big()]);
}

#[test]
fn a_map_of_regions_in_json_may_have_any_name() {
    let jigsaw = generate_variant(Variant::Jigsaw, Shape::CLASSIC, Level::Easy, 1).unwrap();
    let line = jigsaw.to_string();
    let (clues, labels) = line.split_once(" regions=").unwrap();
    let texts = [
        json!({"puzzle": clues, "boxes": labels}),
        json!({"grid": clues, "zones": labels.as_bytes().chunks(9).collect::<Vec<_>>()}),
    ];
    assert_all_read(texts.map(|text| text.to_string()), &[&jigsaw]);
}

#[test]
fn a_list_of_cages_may_follow_the_grid_or_stand_in_json() {
    let (line, rows) = (big().to_string(), packed(&big()));
    let in_json = |cells: Value| json!({"puzzle": line, "cages": [{"sum": 9, "cells": cells}]});
    let texts = [
        format!("Killer\n{rows}Cages:\n9: r1c1 r1c2\n"),
        format!("{rows}[Cages]\nR1C1+R1C2 = 9\n"),
        in_json(json!(["r1c1", "r1c2"])).to_string(),
        in_json(json!([[0, 0], [0, 1]])).to_string(),
        in_json(json!([0, 1])).to_string(),
        in_json(json!([[0.0, "0"], [0, 1.0]])).to_string(),
        in_json(json!([{"row": 0, "col": 0}, {"row": 0, "col": 1}])).to_string(),
        json!({"grid": line, "variants": {"killer": {"cages": [{"sum": 9, "cells": [0, 1]}]}}})
            .to_string(),
        json!({"initialBoard": line, "killerCages": r#"[{"sum": 9, "cells": [0, 1]}]"#})
            .to_string(),
    ];
    assert_all_read(texts, &[&with(&big(), "cages=9:r1c1+r1c2")]);
    assert_refused(&in_json(json!([[1, 1], [1, 2]])).to_string(), "from 0 or from 1");
}

#[test]
fn a_killer_may_be_nothing_but_its_cages() {
    let killer = killer();
    let pairs = |cage: &Cage| -> Vec<[usize; 2]> {
        cage.cells().iter().map(|cell| [cell.row, cell.column]).collect()
    };
    let objects: Vec<Value> = killer
        .cages()
        .iter()
        .map(|cage| json!({"sum": cage.sum(), "cells": pairs(cage)}))
        .collect();
    let listed = |cage: &Cage| {
        let cells: Vec<String> =
            pairs(cage).iter().map(|[row, column]| format!("{row}{column}")).collect();
        format!("{} {}\n", cage.sum().unwrap(), cells.join(" "))
    };
    let in_rows = |words: Vec<String>| -> String {
        words.chunks(9).map(|row| row.join(" ") + "\n").collect()
    };
    let sums = written_by::sums(&killer).map(|sum| sum.map_or("-".into(), |sum| sum.to_string()));
    let numbers = written_by::cage_numbers(&killer).into_iter().map(|number| number.to_string());
    let texts = [
        json!(objects).to_string(),
        json!({"cages": objects}).to_string(),
        killer.cages().iter().map(listed).collect(),
        format!("9 9\n{}{}", in_rows(sums.collect()), in_rows(numbers.collect())),
    ];
    assert_all_read(texts, &[&killer]);
    assert_refused(r#"[{"sum": "n/a", "cells": [0, 1]}]"#, "this cage is not a sum");
}

#[test]
fn a_stated_name_is_enough_for_diagonals_and_windows() {
    let (line, rows) = (big().to_string(), packed(&big()));
    let texts = [
        format!("{line},diagonal"),
        format!("{line}||X"),
        format!("variant,puzzle\ndiagonal,{line}"),
        format!("[Puzzle]\n{rows}[Diagonal]\nyes"),
        format!("{rows}Each diagonal has every value once.  \n"),
        format!("https://example.org/SudokuX.aspx?bd={line}"),
        json!({"puzzle": line, "variant": "diagonal"}).to_string(),
        json!({"puzzle": line, "diagonal": true, "cages": []}).to_string(),
        f_puzzles_with(json!({"diagonal+": true, "diagonal-": true, "antiking": false})),
    ];
    assert_all_read(texts, &[&diagonal()]);

    let windoku = with(&big(), "windoku");
    let windows = windoku.rules().boxes().iter().filter(|house| house.name() == HouseName::Window);
    let areas = windows.map(|&it| json!({"cells": written_by::area(windoku.rules().cells_of(it))}));
    let link = f_puzzles_with(json!({"extraregion": areas.collect::<Vec<_>>()}));
    assert_all_read([format!("Variant: hyper\n{rows}"), link], &[&windoku]);
}

#[test]
fn a_name_holds_for_its_own_puzzles_only() {
    let classic = doubts::needs_diagonals();
    let (line, diagonal) = (classic.to_string(), with(&classic, "diagonal"));
    let texts = [
        format!("{line}\n# Diagonal\n{line}\n{line}\n# Classic\n{line}"),
        format!("{line}\n{line} # Sudoku X\n{line} diagonal\n{line}"),
        format!(r#"{{"a": "{line}", "diagonal": ["{line}", "{line}"], "b": "{line}"}}"#),
    ];
    assert_all_read(texts, &[&classic, &diagonal, &diagonal, &classic]);
}

#[test]
fn a_game_in_progress_keeps_its_rules_entries_and_marks() {
    let save = samples::solo_save(&["R0,0,2", "P1,0,1", "P1,0,3"], 3).replace("3x3m4di", "3x3xrdi");
    // In base 32, the entry 2 is 4, the marks 1 and 3 are 10, and a clue has its lowest bit set.
    let clue = |value: &Option<Digit>| value.map_or(0, |digit| (1 << digit.get()) + 1);
    let numeral = |number: u32| char::from_digit(number, 32).unwrap();
    let clues: String =
        big().values()[2..].iter().map(clue).flat_map(|n| [n / 32, n % 32].map(numeral)).collect();
    let link = format!("https://example.org/sudokux.htm?bd=040a{clues}");
    for text in [save, link, samples::sudokuwiki().replacen('S', "X", 1)] {
        let found = puzzles(&text);
        let position = &found[0].position;
        assert_eq!(position.clues(), &diagonal(), "{text}");
        assert_eq!(position.board().values(), samples::begun().board().values());
        assert_eq!(position.marks(samples::MARKED_CELL).bits(), 0b101);
        assert_eq!(puzzles(&written("json", &found)), found);
    }
}

#[test]
fn an_f_puzzles_code_is_read_from_any_link_with_its_title_and_author() {
    let link = f_puzzles_with(json!({"title": "Killer", "author": "x"}));
    let (_, code) = link.split_once('=').unwrap();
    let escaped = code.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        code.trim_end_matches('=').to_owned(),
        format!("https://sudokupad.app/fpuzzles{escaped}?setting=1"),
        format!("https://sudokupad.app/?puzzleid=fpuz{code}"),
        String::from_utf16(&lz_str::decompress_from_base64(code).unwrap()).unwrap(),
    ] {
        let (title, author) = (Some("Killer".into()), Some("x".into()));
        assert_eq!(puzzles(&text), [Puzzle { title, author, ..big().into() }]);
    }
}

#[test]
fn a_packed_link_has_a_limit_and_a_short_one_holds_no_puzzle() {
    assert_refused(&format!("N4Ig{}", "A".repeat(8189)), "limit of 8,192 characters");
    assert_refused(&format!("N4Ig{}", "A".repeat(8188)), "damaged or cut short");
    assert_refused("https://sudokupad.app/abc123", "short link holds no puzzle");
}

#[test]
fn a_first_arrow_is_not_taken_for_a_quotation() {
    let code = written_by::arrows(&killer());
    let turned = format!(">{}{}", &code[..1], &code[2..]);
    assert_all_read([turned.clone(), format!("> {turned}"), format!("> > {code}")], &[&killer()]);
}

#[test]
fn upright_boxes_are_regions() {
    let six = sample(6, 0);
    let rows: Vec<String> = cells(&six, ".")
        .iter()
        .map(|row| row.chunks(2).map(|pair| pair.join(" ")).collect::<Vec<_>>().join(" | ") + "\n")
        .collect();
    let in_bands = |height: usize| {
        rows.chunks(height).map(<[String]>::concat).collect::<Vec<_>>().join("----+-----+----\n")
    };
    let solo = format!("3x2:{}", super::rows(&six, "a", "_").join("_"));
    let upright = with(&six, "regions=112233112233112233445566445566445566");
    assert_all_read([in_bands(3), in_bands(1), solo], &[&upright]);
    assert_refused(&in_bands(2), "make no boxes");
}

#[test]
fn bad_rules_are_refused_with_the_cause_and_the_place() {
    let (line, killer) = (big().to_string(), killer());
    let uneven = REGIONS.replacen('9', "8", 1);
    let arrows = written_by::arrows(&killer);
    let letters = written_by::letters(&killer, true);
    let damaged = [
        (format!("{line} regions={uneven}"), "line 1: the region at r7c4 has 10 cells"),
        (format!("{line}|{uneven}"), "the region at r7c4 has 10 cells"),
        (format!("{line}|{}", &REGIONS[..80]), "the regions have 80 labels"),
        (format!("{line}|{}", &REGIONS[..50]), "the regions have 50 labels"),
        (format!("{line} cages=3:r1c1+r1c2;4:r1c2+r1c3"), "cages overlap at r1c2"),
        (format!("{line} cages=3:r1c1+r1c2,4:r1c2+r1c3"), "cages overlap at r1c2"),
        (format!("{line} cages=3:r1c1+r1c2,4r2c2+r2c3"), "\"4r2c2+r2c3\" is not a cage"),
        (format!("{line} cages=3:r1c1+r1c2,4"), "\"4\" is not a cage"),
        (format!("{line} cages=18:r2c1+r2c2"), "the cage at r2c1 has an impossible sum"),
        (format!("{} diagonal", &line[1..]), "80 cells"),
        (format!("^{}", &arrows[1..]), "row 1, column 1: this arrow points off the board"),
        (format!(">{}", &arrows[1..]), "row 1, column 1: the way from this cell"),
        (written_by::solo(&killer).replacen(",a", ",", 1), "walls of this Solo game ID"),
        ("3x3k:zzzc".into(), "lacks its regions, cages or sums"),
        (written_by::perfect_sudoku(&killer) + "1:", "not have 81 numbers"),
        (written_by::sumocue(&killer).replacen("+0", "+99", 1), "row 1, column 2: \"99\""),
        (written_by::sudokuwiki(&killer) + "0", "SudokuWiki link is damaged"),
        (letters.replacen("b=", "?=", 1), "line 10: \"?="),
        (letters[..letters.find("b=").unwrap()].into(), "row 1, column 3: the letter"),
        (
            format!("https://example.org/jigsaw.aspx?shape=33&bd={line}"),
            "the number of its regions",
        ),
    ];
    for (text, cause) in damaged {
        assert_refused(&text, cause);
    }
}

#[test]
fn the_option_gives_bare_cells_a_rule_and_must_agree_with_any_others() {
    let read = |text: String, variant: Variant| records_with(text, &asking(variant)).concat();
    for text in [big().to_string(), packed(&big()), diagonal().to_string()] {
        assert_eq!(read(text, Variant::Diagonal), diagonal().to_string());
    }
    assert_eq!(read(written_by::letters(&killer(), false), Variant::Killer), killer().to_string());
    let refused = [
        (big().to_string(), Variant::Killer, "line 1: --variant killer needs cages"),
        (big().to_string(), Variant::Jigsaw, "--variant jigsaw needs regions"),
        (jigsaw().to_string(), Variant::Diagonal, "a jigsaw puzzle, but --variant asks for diag"),
        (samples::sudokuwiki(), Variant::Windoku, "a classic puzzle, but --variant asks for win"),
        (sample(6, 0).to_string(), Variant::Windoku, "a 6×6 board cannot be a windoku"),
    ];
    for (text, variant, cause) in refused {
        let found = read(text, variant);
        assert!(found.contains(cause), "{found}");
    }
}
