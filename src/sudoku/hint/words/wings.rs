//! The words for wings.

use super::Narrator;
use super::voice::count;
use crate::english::list;
use crate::sudoku::DigitSet;
use crate::sudoku::hint::{Page, Role};
use crate::sudoku::logic::Candidate;
use crate::sudoku::logic::family::Wing;

impl Narrator {
    pub(super) fn wing(&self, wing: &Wing, marks: &[Candidate]) -> Vec<Page> {
        let mut targets = marks.to_vec();
        targets.retain(|mark| mark.digit == wing.target);
        let why = match wing.body[..] {
            [_, _] => self.wing_by_pivot(wing),
            _ => self.wing_by_counting(wing),
        };
        let last = format!(
            "So at least one of {} is {}. {}",
            self.voice.cells(targets.iter().map(|mark| mark.cell), "and"),
            self.voice.digit(wing.target),
            self.voice.seen_by_all(targets.len(), wing.target)
        );
        vec![why.lighting(Role::Cause, marks), Page::new(last).lighting(Role::Cause, &targets)]
    }

    /// Three cells are easiest to see from the one in the middle.
    fn wing_by_pivot(&self, wing: &Wing) -> Page {
        let voice = self.voice;
        let mut body = wing.body.clone();
        body.sort_by_key(|(_, digits)| !digits.contains(wing.link));
        let ((pivot, options), (other_tip, _)) = (body[0], body[1]);
        let target = voice.digit(wing.target);
        let cases = options.without(wing.target).iter().map(|digit| {
            let tip = if digit == wing.link { wing.tip } else { other_tip };
            format!(
                " If it is {}, {} is left with only {target}.",
                voice.digit(digit),
                voice.cell(tip)
            )
        });
        let text = format!("{} is {}.", voice.cell(pivot), voice.digits(options, "or"));
        Page::new(text + &String::from_iter(cases))
            .within([wing.house])
            .within(voice.shape.shared_house(pivot, wing.tip))
    }

    fn wing_by_counting(&self, wing: &Wing) -> Page {
        let voice = self.voice;
        let all = wing.body.iter().fold(DigitSet::EMPTY, |all, &(_, digits)| all | digits);
        let (link, target) = (voice.digit(wing.link), voice.digit(wing.target));
        let text = format!(
            "{} is {target} or {link}. If it is {link}, then {} are left with only {}. These {size} \
             cells of {} need all {size} values, so one of them is {target}.",
            voice.cell(wing.tip),
            list(wing.body.iter().map(|&(cell, _)| voice.cell(cell)), "and"),
            voice.digits(all.without(wing.link), "and"),
            voice.house(wing.house),
            size = count(wing.body.len()),
        );
        Page::new(text).within([wing.house])
    }
}
