//! Input on which the fuzzer made the reader panic or hang, cut down to what it takes.

use crate::formats::fuzzing::read_puzzles;

#[test]
fn what_the_fuzzer_found_is_read_like_anything_else() {
    let finds = [
        // A row with fewer fields between its tabs than cells between its spaces.
        "4\t\t\t. . . 9 . . . . .\n. . . . 3 . . . 2\n",
        "\t\t\t\t4 . . 9 . . . . .\n",
    ];
    for find in finds {
        read_puzzles(find.as_bytes());
    }
}
