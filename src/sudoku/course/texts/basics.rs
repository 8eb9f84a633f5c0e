//! The lessons up to hard: singles, locked candidates, subsets and the plain fish.

use super::Text;

pub(super) const TEXTS: &[Text] = &[
    Text {
        name: "last empty cell of a house",
        also_called: &["full house", "last digit"],
        look_for: "Look for a house with one empty cell, and count off the values that it has.",
        why: "Every house holds each value once. So the one value that is missing goes in \
            the one cell that is empty.",
        rule: "The cell must be the only empty one of its row, its column or its box.",
    },
    Text {
        name: "hidden single in a box",
        also_called: &["hidden single", "cross-hatching"],
        look_for: "Pick a value, and run your eye along the rows and columns that have it. Look \
            for a box where they cross every empty cell but one.",
        why: "The box must have the value somewhere, and the crossed cells cannot take it. \
            It is hidden because other values would fit that cell too.",
        rule: "The value must have no other place in the cell's box.",
    },
    Text {
        name: "hidden single in a row or column",
        also_called: &[],
        look_for: "Pick a row or a column that is nearly full, and a value that it lacks. Try \
            that value in each of its empty cells.",
        why: "The line must have the value somewhere. If every empty cell but one sees that \
            value already, it goes in the last.",
        rule: "The value must have no other place in the cell's row, or none in its column.",
    },
    Text {
        name: "naked single",
        also_called: &["sole candidate"],
        look_for: "Pick a cell whose row, column and box are crowded, and count off the values in \
            all three. Look for one that has a single candidate left.",
        why: "A cell must hold something. If it sees every value but one, it holds that one.",
        rule: "The cell must see every other value.",
    },
    Text {
        name: "direct pointing",
        also_called: &["direct claiming"],
        look_for: "Look for a box whose places for a value all lie on one line. Treat that line \
            as if it had the value, and scan the next boxes along it.",
        why: "Whichever place it is, the line gets the value in that box. That crosses out \
            cells in the other boxes, and may leave one of them a single place.",
        rule: "The value must have one place left in its box, once a line from another box is \
            crossed out.",
    },
    Text {
        name: "direct hidden pair",
        also_called: &[],
        look_for: "Look for two values that fit only in the same two cells of a house. Treat \
            those cells as filled, and scan the house for a third value.",
        why: "The two values need both cells, so nothing else can go there. A third value \
            may then have a single place left.",
        rule: "The value must have one place left in a house, once two cells there are kept \
            for two other values.",
    },
    Text {
        name: "direct hidden triple",
        also_called: &[],
        look_for: "Look for three values that fit only in the same three cells of a house. Treat \
            those cells as filled, and scan the house for a fourth value.",
        why: "The three values need all three cells, so nothing else can go there. A fourth \
            value may then have a single place left.",
        rule: "The value must have one place left in a house, once three cells there are kept \
            for three other values.",
    },
    Text {
        name: "pointing",
        also_called: &["locked candidates", "pointing pair"],
        look_for: "From here on, a step removes candidates, and so clears the way for a single. \
            Look for a box in which all the candidates for a value lie on one line.",
        why: "The box must have the value, so the line gets it inside that box. The line \
            cannot have it again outside.",
        rule: "A box must have the value only on one line, and the rest of that line loses it.",
    },
    Text {
        name: "claiming",
        also_called: &["box-line reduction"],
        look_for: "Look for a row or a column in which all the candidates for a value lie in one \
            box.",
        why: "The line must have the value, so the box gets it on that line. The box cannot \
            have it again on another.",
        rule: "A line must have the value only in one box, and the rest of that box loses it.",
    },
    Text {
        name: "naked pair",
        also_called: &["locked pair"],
        look_for: "Look for two cells of a house with the same two candidates, and no others.",
        why: "One of the cells takes one value and the other takes the other, so both values \
            are used up in that house.",
        rule: "The removal is of one of the two values, from another cell of the house that \
            the pair shares.",
    },
    Text {
        name: "hidden pair",
        also_called: &[],
        look_for: "Look for two values that are candidates in only two cells of a house, the same \
            two. Other candidates there hide them.",
        why: "Each value needs one of the two cells, which leaves no room in them for \
            anything else.",
        rule: "The two cells of the pair lose all but its two values.",
    },
    Text {
        name: "naked triple",
        also_called: &["locked triple"],
        look_for: "Look for three cells of a house with only three candidates between them. No \
            cell needs all three: 12, 23 and 13 will do.",
        why: "Three cells need three different values, so they use all of them up in that \
            house.",
        rule: "The removal is of one of the three values, from another cell of the house.",
    },
    Text {
        name: "X-wing",
        also_called: &[],
        look_for: "Take one value. Look for two rows that have it as a candidate only in the same \
            two columns, or two columns that have it only in the same two rows. This is \
            the smallest fish.",
        why: "The two rows cannot use the same column, so they take opposite corners. Either \
            way, both columns get the value there.",
        rule: "The removal is in one of the two crossing lines, away from the four corners.",
    },
    Text {
        name: "swordfish",
        also_called: &[],
        look_for: "Take one value. Look for three rows whose candidates for it all lie in the \
            same three columns, or the other way round. A row may have just two of the \
            three.",
        why: "Each of the three rows puts the value in a different one of the three columns. \
            So all three columns get it from those rows.",
        rule: "The removal is in one of the three crossing lines, outside the three lines \
            that make the fish.",
    },
];
