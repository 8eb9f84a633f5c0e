//! All that differs between what `--plain` and `--speech` answer in sudoku: the one prints the
//! board, and the other says what has changed.

use super::board_words::BoardWords;
use super::game_words;
use crate::line::speech::in_sentence_case;
use crate::session::Play;
use crate::sudoku::{Cell, Game, Hint, Move, Notation, Worksheet};

pub(super) trait Manner {
    fn notation(&self) -> Notation;

    fn help(&self) -> &'static str;

    /// The puzzle, as it is opened.
    fn opening(&self, play: &Play<Game>) -> String;

    /// After a move in `cell`, or on the whole board, which was `before`.
    fn moved(&self, play: &Play<Game>, cell: Option<Cell>, before: &Worksheet) -> String;

    /// After `made` was undone or redone. `verb` is `Undid` or `Redid`.
    fn retraced(&self, play: &Play<Game>, made: &Move, verb: &str) -> String;

    /// `remark`, which tells why the board is as it was.
    fn unchanged(&self, game: &Game, remark: String) -> String;

    /// The first answer to `hint`. `remarks` are a line each.
    fn hint(&self, game: &Game, hint: &Hint, remarks: Vec<String>) -> String;

    /// The second answer to `hint`, with a line for each of the `pages`.
    fn reasoning(&self, game: &Game, hint: &Hint, pages: Vec<String>) -> String;

    /// Lines of the game's own words, which may start with the name of a cell.
    fn sentences(&self, text: &str) -> String;
}

pub(super) struct Plain;

impl Manner for Plain {
    fn notation(&self) -> Notation {
        Notation::FromZero
    }

    fn help(&self) -> &'static str {
        PLAIN_HELP
    }

    fn opening(&self, play: &Play<Game>) -> String {
        grid(&play.game)
    }

    fn moved(&self, play: &Play<Game>, _: Option<Cell>, _: &Worksheet) -> String {
        grid(&play.game)
    }

    fn retraced(&self, play: &Play<Game>, _: &Move, _: &str) -> String {
        grid(&play.game)
    }

    fn unchanged(&self, game: &Game, remark: String) -> String {
        format!("{remark}\n{}", grid(game))
    }

    fn hint(&self, game: &Game, hint: &Hint, remarks: Vec<String>) -> String {
        let grid = game.board().text_with_star(Some(hint.cell)).trim_end().to_owned();
        [vec![gist(hint, self.notation())], remarks, vec![grid]].concat().join("\n")
    }

    fn reasoning(&self, game: &Game, hint: &Hint, pages: Vec<String>) -> String {
        self.hint(game, hint, pages)
    }

    fn sentences(&self, text: &str) -> String {
        text.to_owned()
    }
}

pub(super) struct Speech;

impl Manner for Speech {
    fn notation(&self) -> Notation {
        Notation::Spoken
    }

    /// The help is in sentences, as columns mean nothing to the ear.
    fn help(&self) -> &'static str {
        SPEECH_HELP
    }

    fn opening(&self, play: &Play<Game>) -> String {
        game_words::introduction(play)
    }

    fn moved(&self, play: &Play<Game>, cell: Option<Cell>, before: &Worksheet) -> String {
        let change = match cell {
            Some(cell) => spoken_content(&play.game, cell),
            None => "The board is as it began.".to_owned(),
        };
        game_words::with_progress(&game_words::with_extent(&change, &play.game, before), play)
    }

    fn retraced(&self, play: &Play<Game>, made: &Move, verb: &str) -> String {
        let mut sentences = vec![format!("{verb} {}.", made.deed(play.game.shape()))];
        sentences.extend(made.cell().map(|cell| spoken_content(&play.game, cell)));
        game_words::with_progress(&sentences.join(" "), play)
    }

    fn unchanged(&self, _: &Game, remark: String) -> String {
        remark
    }

    fn hint(&self, _: &Game, hint: &Hint, remarks: Vec<String>) -> String {
        let gist = gist(hint, self.notation());
        let gist = format!("{}. Ask again for the reasoning.", gist.trim_end_matches('.'));
        in_sentence_case(&[vec![gist], remarks].concat().join("\n"))
    }

    fn reasoning(&self, _: &Game, _: &Hint, pages: Vec<String>) -> String {
        in_sentence_case(&pages.join("\n"))
    }

    fn sentences(&self, text: &str) -> String {
        in_sentence_case(text)
    }
}

fn grid(game: &Game) -> String {
    let mut text = game.board().text();
    if game.is_solved() {
        text.push_str("Solved! Type n k d for a new game, or q to quit.");
    }
    text.trim_end().to_owned()
}

fn gist(hint: &Hint, notation: Notation) -> String {
    format!("Hint: {}: {}", notation.cell(hint.cell), hint.gist)
}

fn spoken_content(game: &Game, cell: Cell) -> String {
    BoardWords { sheet: game.sheet(), notation: Notation::Spoken }.content(cell)
}

const PLAIN_HELP: &str = "\
i j x       put x (12 or C) in row i, column j, counting from 0; x = 0 erases
h, hint     mark the easiest cell with *; again for the reasoning
steps       every step that can be taken now; steps N tells one of them
why i j x   why x cannot go in row i, column j
review      once the game is over, how it went; review all has every move
u, undo     take back the last move; redo makes it again
r, restart  go back to the board as it was loaded
n k d       a new game with boxes of k by k (2 to 5) at level d (1 to 5)
p N         open puzzle N of the file
row N       that row in words; also column N, box N, diagonal N and window N
cell i j    its value, or its options and marks
board       every row in words; cages lists the cages, and rules the lines and dots
check       name the entries and the marks that are wrong
mark i j x  pencil in one or more values; mark all fills the unmarked cells
unmark i j  take out the marks named after it, or all; marks lists them
q, quit     end";

pub(super) const SPEECH_WELCOME: &str = "\
Welcome to sudoku. Rows and columns count from 1, from the top left.
To move, type a row, a column and a value, with spaces between. Type board to hear the puzzle, \
help for all the commands, or q to quit. Your game is saved as you play.";

const SPEECH_HELP: &str = "\
To move, type a row, a column and a value, as in 1 2 3, or row 1 column 2 is 3. The value 0 erases.
To listen, type row, column or box and its number, or board for every row.
Type cell, a row and a column for its value or its options.
Where the puzzle has them, type diagonal or window and its number, or cages. Type rules for any added rules, lines and dots.
To pencil values in, type mark, a row, a column and the values. Type unmark in the same way to take \
them out, mark all to write every option into the unmarked cells, and marks to hear them.
Type hint for the easiest cell, and again for the reasoning. Type check to find wrong entries and marks.
Type steps for every step that you could take now, and steps and a number for its reasoning. Type \
why, a row, a column and a value to hear what rules that value out.
Type review to hear how your last game went, and review all for each move of it.
Type undo, redo or restart to go back and forth.
Type new for another puzzle like this one, or new and a level, from easy to master, or new and a variant, such as killer or thermo. For another \
size, type new, the side of a box and a level, as in new 4 easy.
In a collection, type next for the next unsolved puzzle, p and a number for any other, and puzzles \
to hear which are solved.
At the end of a daily, type share for a result that you can show to others.
Type shelf to hear your collections and unfinished puzzles, and resume and a number to continue one.
Type q to quit.";
