//! The solver checks every doubt.
//!
//! An added rule only removes solutions. So it does no harm to leave one out if one solution
//! remains, and a rule that is only mentioned is needed exactly if it takes that rule to have one.

use std::mem;

use super::draft::{Annotations, Draft};
use super::progress::includes;
use super::vocabulary::{rules_in, words};
use crate::budget::CancelToken;
use crate::formats::error::{Cause, ReadError};
use crate::formats::options::ReadOptions;
use crate::formats::puzzle::Puzzle;
use crate::sudoku::{Board, Constraints, Variant, Verdict, solve_quickly};

pub(super) fn check(mut draft: Draft, options: &ReadOptions) -> Result<Puzzle, ReadError> {
    let mut notes = mem::take(&mut draft.notes);
    match settle(&mut draft, &mut notes, options) {
        Ok(found) => {
            let solution = found.filter(|board| !board.rules().is_classic()).map(Box::new);
            Ok(Puzzle { solution, ..Puzzle::titled(draft.position, &notes.title, &notes.author) })
        }
        Err(cause) => Err(cause.at(draft.line)),
    }
}

/// Gives the one solution, if it took that to settle a doubt.
fn settle(
    draft: &mut Draft,
    notes: &mut Annotations,
    options: &ReadOptions,
) -> Result<Option<Board>, Cause> {
    options.check_size(draft.position.shape())?;
    for rule in notes.stated.iter() {
        match rule {
            _ if draft.has(rule) => {}
            _ if rule.needs_layout() => notes.doubts.insert(0, Cause::OnlyNamed(rule)),
            _ => draft.add(Constraints::of(rule))?,
        }
    }
    // Regions are no added rule, but replace the boxes. So if a jigsaw is stated, or named beside
    // something else that was not understood, even a single solution could be wrong.
    let no_regions = Cause::OnlyNamed(Variant::Jigsaw);
    let is_more_than_title = notes.stated.contains(Variant::Jigsaw) || notes.doubts.len() > 1;
    if is_more_than_title && notes.doubts.contains(&no_regions) && !draft.has(Variant::Jigsaw) {
        return Err(no_regions);
    }
    if let Some(wanted) = options.variant {
        add_asked(draft, wanted)?;
    }
    if !notes.title.is_empty() {
        notes.mention(rules_in(&words(&notes.title)));
    }
    let is_in_doubt = !notes.doubts.is_empty() || !notes.mentioned.is_empty();
    let found = if is_in_doubt { settle_doubts(draft, notes)? } else { None };
    match &draft.solution {
        Some(solution) if !solves(solution, draft.clues()) => Err(Cause::OtherSolution),
        _ => Ok(found),
    }
}

/// Gives bare cells the rule that `--variant` names. A puzzle with rules must have it already.
fn add_asked(draft: &mut Draft, wanted: Variant) -> Result<(), Cause> {
    let found = draft.position.rules().variants();
    match wanted {
        _ if found.contains(wanted) => Ok(()),
        _ if draft.has_all_rules || !found.is_empty() => Err(Cause::OtherVariant { found, wanted }),
        _ if wanted.needs_layout() => Err(Cause::OnlyAsked(wanted)),
        _ => draft.add(Constraints::of(wanted)),
    }
}

fn settle_doubts(draft: &mut Draft, notes: &Annotations) -> Result<Option<Board>, Cause> {
    let is_settled = |doubt: &Cause| matches!(doubt, Cause::OnlyNamed(rule) if draft.has(*rule));
    let doubt = notes.doubts.iter().find(|doubt| !is_settled(doubt));
    let is_missing = |rule: &Variant| !rule.needs_layout() && !draft.has(*rule);
    let missing: Vec<Variant> = notes.mentioned.iter().filter(is_missing).collect();
    // Each rule is tried alone, and then all together.
    let mut trials: Vec<&[Variant]> = missing.chunks(1).collect();
    if missing.len() > 1 {
        trials.push(&missing);
    }
    if doubt.is_none() && trials.is_empty() {
        return Ok(None);
    }
    match verdict(draft) {
        Verdict::Unique(solution) => return Ok(Some(solution)),
        // A board too hard to decide gives no reason to refuse it.
        Verdict::Undecided => return Ok(None),
        Verdict::NoSolution | Verdict::Multiple => {}
    }
    for rules in trials {
        let mut trial = draft.clone();
        let suits_board = rules.iter().all(|&rule| trial.add(Constraints::of(rule)).is_ok());
        if suits_board && matches!(verdict(&trial), Verdict::Unique(_)) {
            *draft = trial;
            return Ok(None);
        }
    }
    doubt.cloned().map_or(Ok(None), Err)
}

fn verdict(draft: &Draft) -> Verdict {
    solve_quickly(draft.clues(), &CancelToken::NEVER)
}

/// Whether a board is full, and keeps these clues and their rules.
pub(super) fn solves(solution: &Board, clues: &Board) -> bool {
    if solution.values().contains(&None) || !includes(solution, clues) {
        return false;
    }
    if clues.rules().is_classic() {
        // The solver is the quickest judge, and a table may have a million solutions.
        return matches!(solve_quickly(solution, &CancelToken::NEVER), Verdict::Unique(_));
    }
    solution
        .with_constraints(clues.rules().constraints().clone())
        .is_ok_and(|board| board.is_solved())
}
