//! The lessons on lines, dots and the knight's move.

use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        name: "constraint single",
        also_called: &[],
        look_for: "A line or a dot is a constraint: it ties some cells together. Look for one with a \
            value on it, which leaves another of its cells one or two choices.",
        why: "Beside a 3, a black dot has a 6. A white dot has a 2 or a 4, and the row, column or \
            box may have one of those already.",
        rule: "The cell must be on a line or a dot whose values leave it one choice, or two of \
            which it sees one.",
    },
    Text {
        name: "thermometer",
        also_called: &["thermo"],
        look_for: "Values rise from the bulb to the tip. Count up from the bulb for the least that each \
            cell can be, and down from the tip for the most.",
        why: "Each cell needs room below it and above it. With five cells, the bulb is at most 5 \
            and the tip at least 5. A value or a candidate on the way narrows all the rest.",
        rule: "The removal is from a thermometer, of a value that leaves no room before it or after \
            it.",
    },
    Text {
        name: "arrow",
        also_called: &[],
        look_for: "The values on an arrow add up to the one in its circle. Add up the least that its \
            cells can be: those that see each other differ, and others may repeat.",
        why: "The circle is at least that sum, and at most 9. So three cells in one box put 6 or \
            more in the circle, and none of them is above 6.",
        rule: "The removal is from an arrow or its circle, of a value with which the sum cannot \
            come out.",
    },
    Text {
        name: "kropki dots",
        also_called: &["kropki"],
        look_for: "At a white dot, two values differ by 1. At a black dot, one is twice the other. Go \
            through the candidates on one side, and look for their partners on the other.",
        why: "A candidate with no partner cannot be true. A black dot holds 1-2, 2-4, 3-6 or 4-8, \
            and so never 5, 7 or 9. Where there is no dot, anything may stand.",
        rule: "The removal is from a cell at a dot, of a value that has no partner on the other \
            side.",
    },
    Text {
        name: "X and V",
        also_called: &["xv"],
        look_for: "Two values at an X add up to 10, and two at a V to 5. Go through the candidates on \
            one side, and look for their partners on the other.",
        why: "A V holds 1-4 or 2-3. An X holds 1-9, 2-8, 3-7 or 4-6, and never a 5, as that would \
            need another.",
        rule: "The removal is from a cell at an X or a V, of a value that has no partner on the \
            other side.",
    },
    Text {
        name: "whisper line",
        also_called: &["whispers", "German whispers"],
        look_for: "Neighbours on a whisper line differ by at least 5. Look for a cell that is known to \
            be low, 1 to 4, or high, 6 to 9.",
        why: "No value is far enough from 5, so the line has none, and goes low, high, low in \
            turn. A 4 needs a 9 on each side, and a 6 needs a 1.",
        rule: "The removal is from a whisper line, of a value that is too near to all that a \
            neighbour can be.",
    },
    Text {
        name: "renban line",
        also_called: &["renban"],
        look_for: "A renban line holds a run of consecutive values, in any order. List the runs of its \
            length that its values and candidates allow.",
        why: "Three cells with an 8 hold 6-7-8 or 7-8-9. A value that the line cannot have splits \
            the runs: without a 4, four cells are all above it.",
        rule: "The removal is from a renban line, of a value that no run which fits puts in that \
            cell.",
    },
    Text {
        name: "constraint pointing",
        also_called: &[],
        look_for: "Look for a value that a line or a dot holds however it is filled, and then for a \
            cell that sees all of its places there.",
        why: "Every run of five values has a 5, and a white dot among 1, 2 and 3 has a 2. Wherever \
            that goes, the other cell cannot have it too.",
        rule: "The removal is of a value that a line or a dot must hold, from a cell that sees all \
            its places there.",
    },
    Text {
        name: "shared peer",
        also_called: &["anti-knight"],
        look_for: "Under anti-knight, values that are a knight's move apart differ: two cells one way \
            and one the other. Look for a value with two or three places in a box.",
        why: "A cell may see one place along a line, and another by a knight's move. Whichever \
            place has the value, that cell cannot.",
        rule: "The removal is of a value from a cell that sees all its places in some row, column \
            or box.",
    },
    Text {
        name: "either place",
        also_called: &[],
        look_for: "Look for a value whose few places in a row, column or box are on or near a line or a \
            dot. Try each place, and see what it rules out.",
        why: "One of the places is right. If the row's 5 is at one end of a white dot or the \
            other, neither end can be anything but 4, 5 or 6.",
        rule: "The removal is of a candidate that each place of one value rules out.",
    },
    Text {
        name: "blocked filling",
        also_called: &[],
        look_for: "Take a line or a dot with few ways to fill it, and try each against its neighbours. \
            Look for one that leaves a cell no value, or a value no place.",
        why: "That way cannot be the one. Any candidate that only such ways have goes with them.",
        rule: "The removal is from a line or a dot, of a value that only blocked ways of filling it \
            put there.",
    },
];
