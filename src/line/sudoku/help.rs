//! The lists of commands. That of `--speech` is in sentences, as columns mean nothing to the ear.

pub(super) const PLAIN: &str = "\
i j x       put x (12 or C) in row i, column j, counting from 0; x = 0 erases
h, hint     mark the easiest cell with *; again for the reasoning
u, undo     take back the last move; redo makes it again
r, restart  go back to the board as it was loaded
n k d       a new game with boxes of k by k (2 to 5) at level d (1 to 5)
p N         open puzzle N of the file
row N       that row in words; also column N, box N, diagonal N and window N
cell i j    its value, or its options and marks
board       every row in words; cages lists the cages
check       name the entries and the marks that are wrong
mark i j x  pencil in one or more values; mark all fills the unmarked cells
unmark i j  take out the marks named after it, or all; marks lists them
q, quit     end";

pub(super) const WELCOME: &str = "\
Welcome to sudoku. Rows and columns count from 1, from the top left.
To move, type a row, a column and a value, with spaces between. Type board to hear the puzzle, \
help for all the commands, or q to quit. Your game is saved as you play.";

pub(super) const SPEECH: &str = "\
To move, type a row, a column and a value, as in 1 2 3. The value 0 erases.
To listen, type row, column or box and its number, or board for every row.
Type cell, a row and a column for its value or its options.
Where the puzzle has them, type diagonal or window and its number, or cages.
To pencil values in, type mark, a row, a column and the values. Type unmark in the same way to take \
them out, mark all to write every option into the unmarked cells, and marks to hear them.
Type hint for the easiest cell, and again for the reasoning. Type check to find wrong entries and marks.
Type undo, redo or restart to go back and forth.
Type new for another puzzle like this one, or new and a level, from easy to master. For another \
size, type new, the side of a box and a level, as in new 4 easy.
In a collection, type next for the next unsolved puzzle, p and a number for any other, and puzzles \
to hear which are solved.
At the end of a daily, type share for a result that you can show to others.
Type shelf to hear your collections and unfinished puzzles, and resume and a number to continue one.
Type q to quit.";
