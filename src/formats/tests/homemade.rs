//! Layouts that people make up for their own programs are read, or refused in one message.

use super::samples::{triples, with_spaces};
use super::*;

#[test]
fn a_list_is_found_inside_other_text() {
    let list = |blank: &str| format!("[[{}]]", rows(&big(), blank, ",").join("],\n  ["));
    let texts = [
        format!("grid(1, {}).", list("_")),
        format!("problem(7, easy, {}).", list("_").replace('\n', "")),
        format!("solve({}, verbose=True)", list("0")),
        format!("(def board {})", list("0").replace(',', " ")),
        format!("Here it is {} and thanks", list("0")),
        format!("(setq grid {})", list("0").replace(',', " ").replace('[', "(").replace(']', ")")),
    ];
    assert_all_read(texts, &[&big()]);
    let remarks = [format!("Day (1, 2, 3) {}", big()), format!("7 {} (\"easy\")", big())];
    assert_all_read(remarks, &[&big()]);
}

#[test]
fn spaces_are_blanks_even_with_those_at_the_ends_cut() {
    // The first row of `big` is all blanks.
    for board in [big(), bundled("small").unwrap(), sample(6, 0), sample(9, 0), sample(16, 0)] {
        let uncut = packed(&board).replace('.', " ");
        assert_all_read([with_spaces(&board), uncut], &[&board]);
    }
    let [one, two] = [sample(9, 0), sample(9, 1)];
    let both = format!("Monday\n{}\n{}", with_spaces(&one), with_spaces(&two));
    assert_all_read([both], &[&one, &two]);
    // The empty row could be the first or the last.
    assert_refused(&format!("{}\n", with_spaces(&big())), "could be at its top or its bottom");
}

#[test]
fn sizes_and_symbols_above_a_grid_are_not_rows() {
    let headers =
        ["9 3 3\n123456789\n\n", "9\n1 2 3 4 5 6 7 8 9\n", "9\n3 3\n", "3 3\n\n", "9x9\n"];
    assert_all_read(headers.map(|header| format!("{header}{}", packed(&big()))), &[&big()]);
    let large = sample(16, 0);
    let headers = ["16 4 4\n123456789ABCDEFG\n\n", "16 16\n", "4\n4\n123456789ABCDEFG\n"];
    assert_all_read(headers.map(|header| format!("{header}{}", packed(&large))), &[&large]);
    let twice = format!("9 3 3\n123456789\n\n{}\n", packed(&big())).repeat(2);
    assert_all_read([twice], &[&big(), &big()]);
}

#[test]
fn a_percent_sign_starts_a_comment() {
    let line = big().to_string();
    let texts = [
        format!("% 3 (Level 3)\n{line}\n% 14\n{line} % 15"),
        format!("%1\n{}%2\n{}", packed(&big()), packed(&big()).replacen('\n', " % top\n", 1)),
    ];
    assert_all_read(texts, &[&big(), &big()]);
}

#[test]
fn clues_may_be_listed_by_row_column_and_value() {
    for board in [big(), sample(4, 0), sample(6, 0), sample(16, 0), sample(36, 0)] {
        let tuples: String =
            triples(&board, 0, ", ").lines().map(|triple| format!("({triple}),\n")).collect();
        let texts = [
            triples(&board, 0, " "),
            triples(&board, 1, "\t"),
            format!("row,column,value\n{}", triples(&board, 1, ",")),
            format!("{}\n{}", board.shape().side(), triples(&board, 0, " ")),
            tuples,
        ];
        assert_all_read(texts, &[&board]);
    }
    let list = triples(&big(), 0, " ");
    assert_all_read([format!("{list}\n{list}")], &[&big(), &big()]);
    assert_refused(&format!("{list}1 0 5\n"), "line 27: this cell has been given before");
    assert_refused(&list.replacen("1 3 7", "1 3", 1), "line 2: this is not a row, a column");
    assert_refused("1 1 4\n2 3 9\n4 7 1\n8 8 2\n", "no one size and numbering");
}

#[test]
fn a_cell_that_is_no_value_is_quoted_with_its_place() {
    for bad in ["N/A", "#REF!", "#DIV/0!", "oops", "4.5"] {
        for (blank, separator) in [("0", ","), ("", ";"), ("", "\t"), (".", " ")] {
            for (row, column) in [(1, 1), (4, 1), (5, 6), (9, 9)] {
                let mut table = cells(&sample(9, 0), blank);
                table[row - 1][column - 1] = bad.to_owned();
                let text: String = table.iter().map(|row| row.join(separator) + "\n").collect();
                let message =
                    format!("line {row}: row {row}, column {column}: \"{bad}\" is neither");
                assert_refused(&text, &message);
            }
        }
    }
}

#[test]
fn private_layouts_are_never_misread() {
    let digits = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    // These are 27 numbers of three digits, and so as many digits as a board has cells.
    let on_one_line = digits(&(triples(&big(), 1, "") + "112"));
    assert_refused(&on_one_line, "not the cells of a board");
    let objects: Vec<String> = cells(&big(), "null")
        .concat()
        .iter()
        .map(|value| format!("{{\"val\": {value}}}"))
        .collect();
    assert_refused(&format!("[{}]", objects.join(",")), "no puzzle in this JSON value");
    assert_refused(&rows(&big(), "0", ",").join("."), "line 1: ");
}

#[test]
fn every_puzzle_on_a_line_is_read_but_no_later_stage_of_one() {
    let [one, two] = [big(), sample(9, 0)];
    assert_all_read([" ", ",", "\t"].map(|gap| format!("{one}{gap}{two}")), &[&one, &two]);
    let state = samples::begun().board().to_string();
    let mask = one.to_string().replace(char::is_numeric, "1").replace('.', "0");
    let texts = [
        format!("{one} {state}"),
        format!("{one},{mask}"),
        format!("{one} # not {two}"),
        format!("puzzle,twin\n{one},{two}"),
    ];
    assert_all_read(texts, &[&one]);
}

#[test]
fn a_sheet_may_have_margins_labels_and_the_solution_beside_its_grid() {
    let board = proper(9, 0);
    let [puzzle, solved] = [&board, &filled(9, 0)].map(|board| rows(board, "", ","));
    let each =
        |edit: &dyn Fn(usize) -> String| -> String { (0..9).map(|row| edit(row) + "\n").collect() };
    let label = |row: usize, text: &'static str| if row == 0 { text } else { "" };
    let labelled = each(&|row| format!("{},{}", puzzle[row], label(row, "Start")));
    let texts = [
        each(&|row| format!(",,{},,,", puzzle[row])),
        each(&|row| format!("Line {row},{}", puzzle[row])),
        each(&|row| format!("{}{}", puzzle[row], label(row, ",Start"))),
        each(&|row| format!("{},{}", puzzle[row], solved[row])),
        format!(
            ",Puzzle,,,,,,,,,,Solution,,,,,,,,\n{}",
            each(&|row| format!(",{},,{}", puzzle[row], solved[row]))
        ),
        format!(
            "{labelled},,,,,,,,,\n{}",
            each(&|row| format!("{},{}", solved[row], label(row, "Solution")))
        ),
    ];
    let tabbed = texts.clone().map(|text| text.replace(',', "\t"));
    assert_all_read(texts.into_iter().chain(tabbed), &[&board]);
    for word in ["n/a", "#REF!"] {
        assert_refused(&labelled.replacen('2', word, 1), "line 1: a cell of this row is neither");
    }
    // Two puzzles side by side are not read as one, and an empty column could be a margin.
    assert_refused(
        &each(&|row| format!("{},,{}", puzzle[row], puzzle[row])),
        "where the grid begins",
    );
    assert_refused(
        &each(&|row| format!(",,{},,", &puzzle[row][puzzle[row].find(',').unwrap()..])),
        "where the grid begins",
    );
}

#[test]
fn bars_with_nothing_between_them_are_no_puzzle() {
    assert_refused(&"|||\n".repeat(4), "these lines have no cells");
}
