//! Settles the strategy from the top down, and encodes it as `docs/strategy.md` describes.

use deduce::guess::Code;

use crate::cost::IMPOSSIBLE;
use crate::plan::{Plan, Round};
use crate::search::Search;
use crate::shortlist::{Position, Problem};
use crate::symmetry::Symmetry;
use crate::table::{Secret, Table};

#[derive(Default)]
pub struct Tree {
    pub bytes: Vec<u8>,
    /// How many secrets are found with one guess, with two, and so on.
    pub histogram: Vec<usize>,
}

/// The best tree that the plan finds, if any keeps within its number of guesses.
pub fn build<const ORDERS: usize>(plan: &Plan) -> Option<Tree> {
    let problem = Problem::new(Table::<ORDERS>::new(plan.length), plan.most_guesses);
    let secrets: Vec<Secret> = (0..plan.length.codes().len() as Secret).collect();
    let root = Position { secrets: &secrets, depth: 0, symmetry: &Symmetry::full(plan.length) };
    let mut tree = Tree { bytes: Vec::new(), histogram: vec![0; plan.most_guesses] };
    tree.grow(&problem, plan, root, 0)?;
    Some(tree)
}

impl Tree {
    fn grow<const ORDERS: usize>(
        &mut self,
        problem: &Problem<ORDERS>,
        plan: &Plan,
        position: Position,
        answer: usize,
    ) -> Option<()> {
        let Position { secrets, depth, symmetry } = position;
        if secrets.len() < 2 {
            *self.histogram.get_mut(depth)? += secrets.len();
            return Some(());
        }
        let guess = choose(problem, position, plan.rounds(depth))?;
        let rank = plan.length.codes().iter().position(|&code| code == guess)?;
        self.bytes.push((depth << 5 | answer) as u8);
        self.bytes.extend((rank as u16).to_le_bytes());
        self.histogram[depth] += usize::from(secrets.contains(&(rank as Secret)));
        let symmetry = symmetry.after(guess);
        for (answer, secrets) in problem.table.split(secrets, guess).iter().enumerate() {
            let next = Position { secrets, depth: depth + 1, symmetry: &symmetry };
            self.grow(problem, plan, next, answer)?;
        }
        Some(())
    }
}

/// The winner of a knockout in which each round searches fewer guesses more widely.
fn choose<const ORDERS: usize>(
    problem: &Problem<ORDERS>,
    position: Position,
    rounds: &[Round],
) -> Option<Code> {
    let shortlist = problem.shortlist(position, IMPOSSIBLE, rounds.first()?.entrants);
    let mut guesses: Vec<Code> = shortlist.iter().map(|candidate| candidate.guess).collect();
    for (index, round) in rounds.iter().enumerate() {
        if guesses.len() == 1 {
            break;
        }
        let places = rounds.get(index + 1).map_or(1, |next| next.entrants);
        let mut search = Search::new(problem, round.widths);
        let mut leaders: Vec<(u32, Code)> = Vec::new();
        for guess in guesses {
            let to_beat = leaders.get(places - 1).map_or(IMPOSSIBLE, |&(cost, _)| cost);
            let cost = search.cost_of(guess, position, to_beat).unwrap_or(IMPOSSIBLE);
            leaders.insert(leaders.partition_point(|&(other, _)| other <= cost), (cost, guess));
            leaders.truncate(places);
        }
        guesses = leaders.into_iter().map(|(_, guess)| guess).collect();
    }
    guesses.first().copied()
}
