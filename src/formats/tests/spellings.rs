//! However a puzzle is spelled, it reads as the same puzzle.

use super::*;

#[test]
fn a_line_is_found_among_other_fields() {
    let (line, solved) = (big().to_string(), solution(&big()));
    let zeros = line.replace('.', "0");
    let texts = ["0", "X", "x", "*", "_", "-", "?", "·"].map(|blank| line.replace('.', blank));
    let others = [
        format!("# 123 comment\n// more\n\n  {line}  # 42 easy"),
        format!("00023f11679e {zeros} 4.2"),
        format!("{} {zeros}", "0f1e2d3c".repeat(8)),
        format!("{line}\t1.5\tmedium\thidden single"),
        format!("quizzes,solutions\n{zeros},{solved}\n"),
        format!("id;solution;puzzle\n7;\"{solved}\";\"{line}\"\n"),
        format!("{solved},{line}"),
        format!("Puzzle: {line}\nSolution: {solved}\n"),
        format!("https://example.org/play/?d=3&s={zeros}&t=1234#top"),
        format!("puzzle = '{line}'"),
        format!("[12] {line}"),
        format!("```text\n{line}\n```\n"),
        line.replace("...", "…"),
        line.replace('4', "４"),
    ];
    assert_all_read(texts.into_iter().chain(others), &[&big()]);
}

#[test]
fn separators_may_run_along_one_line() {
    for board in [4, 6, 9, 16].map(|side| sample(side, 0)) {
        let flat = [(".", " "), ("0", ","), ("", ";"), ("0", ", "), ("0", "\t")];
        let flat = flat.map(|(blank, separator)| rows(&board, blank, separator).join(separator));
        let by_rows = [" ", "/", "|", ","].map(|mark| packed(&board).trim().replace('\n', mark));
        assert_all_read(flat.into_iter().chain(by_rows), &[&board]);
    }
}

#[test]
fn grids_take_any_separator_and_blank_at_every_size() {
    for board in [4, 6, 9, 12, 16, 25, 36].map(|side| sample(side, 0)) {
        let spaced =
            [".", "0", "00", "_", "-", "*", "x", ".."].map(|blank| grid(&board, blank, " "));
        let tables = [",", ";", "\t", ", ", " | ", "|"]
            .into_iter()
            .flat_map(|separator| ["", "0", "."].map(|blank| grid(&board, blank, separator)));
        assert_all_read(spaced.into_iter().chain(tables), &[&board]);
    }
}

#[test]
fn a_row_of_blanks_is_not_taken_for_a_rule() {
    let texts =
        ["-", "*", "_"].into_iter().flat_map(|blank| ["", " "].map(|gap| grid(&big(), blank, gap)));
    let tables = [",", "\t"].map(|separator| grid(&big(), "", separator));
    assert_all_read(texts.chain(tables), &[&big()]);
}

#[test]
fn spreadsheets_add_titles_labels_quotes_and_spare_separators() {
    let board = sample(9, 0);
    let table = grid(&board, "", ",");
    let each = |edit: &dyn Fn(usize, &str) -> String| -> String {
        table.lines().enumerate().map(|(index, row)| edit(index, row) + "\n").collect()
    };
    let texts = [
        format!("Sunday,,,,,,,,\n,,,,,,,,\n{}", table.trim_end()),
        format!("sep=,\n{table}"),
        format!("Sunday,,,,,,,,\n,,,,,,,,\n{table},,,,,,,,\n,,,,,,,,\n"),
        format!("Exported,2024-05-01\n2024-05-01 12:30\nBy,me\n\n{table}"),
        format!("A,B,C,D,E,F,G,H,I\n{table}"),
        format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{table}"),
        format!(",0,1,2,3,4,5,6,7,8\n{}", each(&|index, row| format!("{index},{row}"))),
        each(&|_, row| format!("{row},")),
        each(&|_, row| format!(",{row}")),
        each(&|_, row| format!("\"{}\"", row.replace(',', "\",\""))),
        each(&|index, row| format!("{row}{}", if index == 4 { "\n,,,,,,,," } else { "" })),
        table.replace('5', "5.0").replace('7', "7.000000000000000000e+00"),
    ];
    assert_all_read(texts, &[&board]);
}

#[test]
fn titles_rulers_and_labels_are_not_cells() {
    let spaced = grid(&big(), ".", " ");
    let titles = [
        "Evil",
        "Medium",
        "Difficult",
        "Grid 01",
        "2024",
        "17",
        "No. 1234",
        "01/02/2024",
        "9 9",
        "[Easy]",
        "=== Puzzle 3 ===",
        "1 2 3 4 5 6 7 8 9",
    ];
    let titled = titles
        .into_iter()
        .flat_map(|title| ["\n", "\n\n"].map(|gap| format!("{title}{gap}{spaced}")));
    let labelled = |label: &dyn Fn(u8) -> String, text: &str| -> String {
        text.lines().zip(0..).map(|(row, index)| format!("{}{row}\n", label(index))).collect()
    };
    let others = [
        labelled(&|index| format!("{} ", char::from(b'A' + index)), &spaced),
        labelled(&|index| format!("{}: ", index + 1), &packed(&big())),
        labelled(&|index| format!("{} | ", index + 1), &spaced),
        labelled(&|index| format!("Row {}: ", index + 1), &spaced),
        labelled(&|_| "> ".into(), &spaced),
        labelled(&|_| "\t".into(), &spaced),
        labelled(&|_| "| ".into(), &spaced.replace('\n', " |\n")),
        spaced.replace('\n', "\n\n"),
        spaced.replace('4', "\x1b[1;32m4\x1b[0m"),
        spaced.replace('4', "\x1b[31m\x1b[K4\x1b(B\x1b[m"),
        spaced.replace(' ', "\u{a0}"),
    ];
    assert_all_read(titled.chain(others), &[&big()]);
    assert_eq!(puzzles(&format!("Grid 01\n{spaced}"))[0].title.as_deref(), Some("Grid 01"));
}

#[test]
fn markdown_tables_read_with_or_without_a_header() {
    let body: Vec<String> =
        rows(&big(), " ", " | ").iter().map(|row| format!("| {row} |\n")).collect();
    let rule = "|---".repeat(9) + "|\n";
    let texts = [
        format!("{}|\n{rule}{}", "|   ".repeat(9), body.concat()),
        format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{rule}{}", body.concat()),
        format!("{}{rule}{}", body[0], body[1..].concat()),
    ];
    assert_all_read(texts, &[&big()]);
}

#[test]
fn nested_lists_read_from_any_language() {
    for board in [4, 9, 16].map(|side| proper(side, 0)) {
        let lists = |blank, separator, between| {
            format!("[[{}]]", rows(&board, blank, separator).join(between))
        };
        let numbers: Vec<Vec<u8>> = serde_json::from_str(&lists("0", ",", "],[")).unwrap();
        let texts = [
            lists("0", ",", "],["),
            lists("null", ", ", "],\n ["),
            lists("0", " ", "]\n ["),
            serde_json::to_string_pretty(&numbers).unwrap(),
            format!("board = {}  # to do", lists("None", ", ", "],\n  [")),
            format!("array({}, dtype=int8)", lists("0", ", ", "],\n  [")),
            format!(
                "int grid[N][N] = {};",
                lists("0", ", ", "],\n[").replace('[', "{").replace(']', "}")
            ),
            format!("let grid = {};", lists("0", ", ", "],\n[").replace('[', "vec![")),
            format!("{:?}", cells(&board, ".")),
            format!("{:?}", cells(&board, "")).replace('"', "'"),
            format!("{:?}", numbers.concat()),
            format!("{:#?}", packed(&board).lines().collect::<Vec<_>>()),
            numbers.iter().map(|row| format!("{row:?},\n")).collect(),
            format!("{{\"date\": \"2024-01-02\", \"clues\": 30, \"board\": {numbers:?}}}"),
            format!("{{\"new\": {{\"grids\": [{{\"value\": {numbers:?}, \"solution\": [1]}}]}}}}"),
        ];
        assert_all_read(texts, &[&board]);
    }
}

#[test]
fn collections_keep_their_order_in_every_form() {
    let [one, two] = [proper(9, 0), proper(9, 1)];
    let [first, second] = [packed(&one), packed(&two)];
    let texts = [
        format!("{first}{second}"),
        format!("{first}\n{second}"),
        format!("{first}========\n{second}"),
        format!("1\n{first}2\n{second}"),
        format!("{one}\nThe second\n{second}"),
        format!("Day 1\n{one}\nDay 2\n{two}\n"),
        format!("[\"{one}\", \"{two}\"]"),
        format!("{:?}", [cells(&one, "0"), cells(&two, "0")]),
        format!("{{\"id\": 1, \"puzzle\": \"{one}\"}}\n{{\"puzzle\": \"{two}\"}}"),
        format!("{{\"z\": \"{one}\", \"a\": \"{two}\"}}"),
        format!(
            "<opensudoku><game data='{one}'/><folder><game data=\"{two}\"></game></folder></opensudoku>"
        ),
    ];
    assert_all_read(texts, &[&one, &two]);
}

#[test]
fn a_solution_printed_under_its_grid_is_not_another_puzzle() {
    let solved = solution(&big());
    let text = format!("{}\n{}\nDifficulty: Easy\n", packed(&big()), packed(&solved));
    let lists = format!("{:?}\n{:?}\n", cells(&big(), "0"), cells(&solved, "0"));
    assert_all_read([text, lists], &[&big()]);
    assert_all_read([packed(&solved)], &[&solved]);
    let both = [big().into(), solved.clone().into()];
    assert_all_read(
        ["line", "grid", "sdk"].map(|format| written(format, &both)),
        &[&big(), &solved],
    );
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let text = format!("Café\n{}", grid(&big(), "·", " "));
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let inputs: [Vec<u8>; 6] = [
        marked.clone().into(),
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \r\n").into(),
        format!("{text}\x1a").into(),
    ];
    for input in inputs {
        let found: Vec<_> = read(input.as_slice(), &ReadOptions::default()).collect();
        assert_eq!(found, [Ok(Puzzle { title: Some("Café".into()), ..big().into() })]);
    }
}

#[test]
fn a_byte_in_another_encoding_spoils_only_what_it_is_part_of() {
    let dotted = grid(&big(), "·", " ");
    assert_eq!(records([b"# caf\xe9\n", dotted.as_bytes()].concat()), [big().to_string()]);
    let latin: Vec<u8> = dotted.chars().map(|sign| sign as u8).collect();
    let unmarked: Vec<u8> = packed(&big()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    // A no-break space at the end of each line.
    let spaced =
        |text: String| text.replace('\n', "\u{a0}\n").chars().map(|sign| sign as u8).collect();
    let [rows, line] = [grid(&big(), ".", ""), format!("{}\n", big())].map(spaced);
    for found in [latin, unmarked, rows, line].map(records) {
        assert!(found.len() == 1 && found[0].contains("UTF-8"), "{found:?}");
    }
}

#[test]
fn the_alphabet_of_a_large_board_is_worked_out_or_named() {
    let board = sample(16, 0);
    let spell = |symbols: &str, blank: char| -> String {
        let symbol = |value: &Option<Digit>| {
            value.map_or(blank, |digit| symbols.as_bytes()[digit.index()].into())
        };
        board.values().iter().map(symbol).collect()
    };
    let guessed = [
        ("0123456789abcdef", '.'),
        ("ABCDEFGHIJKLMNOP", '-'),
        ("ABCDEFGHIJKLMNOP", '0'),
        ("123456789ABCDEFG", '0'),
    ];
    assert_all_read(guessed.map(|(symbols, blank)| spell(symbols, blank)), &[&board]);
    for (named, symbols) in [("1-9 0 A-F", "1234567890ABCDEF"), ("k-z", "KLMNOPQRSTUVWXYZ")] {
        let options =
            ReadOptions { alphabet: Some(named.parse().unwrap()), ..ReadOptions::default() };
        assert_eq!(records_with(spell(symbols, '.'), &options), [board.to_string()]);
    }
}

#[test]
fn sixteen_small_puzzles_are_not_one_large_one() {
    let small = bundled("small").unwrap();
    assert_all_read([format!("{small}\n").repeat(16)], &[&small; 16]);
    let large = records_with(format!("{small}\n").repeat(16), &sized(16));
    assert_eq!(large, [small.to_string().repeat(16)]);

    let mut rows = packed(&sample(16, 0));
    rows.replace_range(..16, &small.to_string());
    assert_eq!(records(&rows), [rows.replace('\n', "")]);

    let sparse = "..1.............\n".repeat(16);
    assert_eq!(
        records(&sparse),
        ["line 1: this could be one 16×16 or 16 of 4×4: say which with --size"]
    );
    assert_eq!(records_with(&sparse, &sized(4)).len(), 16);
}

#[test]
fn a_solo_game_id_reads() {
    let small = bundled("small").unwrap();
    let texts =
        ["2x2:b1a4f2a3b", "2x2db:b1a4c_c2a3b", "https://example.org/solo.html#2x2:b1a4f2a3b"];
    assert_all_read(texts.map(String::from), &[&small]);
}

#[test]
fn clashing_clues_are_still_read() {
    let clashing: Board = big().to_string().replacen("..", "44", 1).parse().unwrap();
    assert_all_read([clashing.to_string(), clashing.text(), packed(&clashing)], &[&clashing]);
}
