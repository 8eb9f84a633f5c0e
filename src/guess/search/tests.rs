//! Checks the search against one with no tricks.

use std::collections::HashMap;

use super::trees::{endless, tree};
use super::*;
use crate::budget::CancelToken;
use crate::guess::secrets::split_into_groups;

#[test]
fn the_smallest_tree_is_what_the_search_finds() {
    assert_eq!(tree("3").unwrap(), include_bytes!("../../../assets/strategy/3.tree"));
}

/// The least total, by trying every guess for every set.
fn by_brute_force(rules: Rules, secrets: &[Code], known: &mut HashMap<Vec<Code>, usize>) -> usize {
    if secrets.len() == 1 {
        return 1;
    }
    if let Some(&total) = known.get(secrets) {
        return total;
    }
    let mut least = usize::MAX;
    for &guess in rules.numbers() {
        let groups = split_into_groups(secrets, guess);
        if groups.iter().all(|(_, group)| group.len() < secrets.len()) {
            let below = groups.iter().map(|(_, group)| by_brute_force(rules, group, known));
            least = least.min(secrets.len() + below.sum::<usize>());
        }
    }
    known.insert(secrets.to_vec(), least);
    least
}

#[test]
fn no_shortcut_changes_the_result_under_any_rules() {
    let mut checked = 0;
    for rules in Rules::all().into_iter().filter(|rules| rules.length() == Length::Three) {
        let numbers = rules.numbers();
        let asked = [numbers[1], numbers[numbers.len() / 5]];
        for (_, first_group) in split_into_groups(numbers, asked[0]) {
            let mut groups = split_into_groups(&first_group, asked[1]);
            groups.retain(|(_, group)| (4..=9).contains(&group.len()));
            let Some((_, secrets)) = groups.pop() else { continue };
            let best = best_play(rules, &asked, &secrets, &mut endless()).unwrap();
            assert_eq!(best.total, by_brute_force(rules, &secrets, &mut HashMap::new()), "{rules}");
            assert!(rules.allows(best.guess));
            checked += 1;
        }
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn a_search_that_runs_out_of_work_claims_nothing() {
    let rules = Rules::standard(Length::Three);
    let mut budget = Budget::new(12_000_000, &CancelToken::NEVER);
    assert_eq!(best_play(rules, &[], rules.numbers(), &mut budget), Err(Exhausted));
    assert_eq!(best_play(rules, &[], rules.numbers(), &mut endless()).unwrap().total, 3_575);
}
