//! Nishio and dynamic forcing chains: suppose a candidate true, and fill in singles until
//! something has no option left. Unlike in a plain chain, each link may use all that came before.

use super::chains::{Link, length_cost};

use crate::sudoku::logic::search::Search;
use crate::sudoku::logic::web::{Choice, Node, Reach, Web};
use crate::sudoku::logic::{Candidate, Grid, Pattern};

/// If `supposed` were true, each link would place a value, and the last would have none to place.
#[derive(Clone, Debug)]
pub(crate) struct Refutation {
    pub(crate) supposed: Candidate,
    pub(crate) links: Vec<Link>,
}

pub(crate) fn nishio(grid: &Grid, search: &mut Search) {
    find(grid, search, Reach::Houses);
}

pub(crate) fn any_digit(grid: &Grid, search: &mut Search) {
    find(grid, search, Reach::All);
}

fn find(grid: &Grid, search: &mut Search, reach: Reach) {
    let web = search.web(grid);
    let mut run = Run::new(&web, reach);
    for supposed in 0..web.len() {
        let clashes = run.follow(supposed);
        let measured = clashes.iter().map(|&clash| (run.length(clash), clash));
        if let Some((length, clash)) = measured.min() {
            let pattern = || Pattern::Refutation(Box::new(run.refutation(clash)));
            search.remove(length_cost(length - 2), vec![web.candidate(supposed)], pattern);
        }
        if !search.spend(4 + (8 + 2 * clashes.len()) * (run.ons.len() + run.offs.len())) {
            return;
        }
    }
}

/// What a supposition has made of a node.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    Supposed,
    /// True, as the last member of this choice.
    On(Choice),
    /// False, as a rival of this node.
    Off(Node),
}

/// Two true nodes that are rivals.
type Clash = (Node, Node);

/// The consequences of one supposition. The arrays are reused for the next.
struct Run<'web> {
    web: &'web Web,
    reach: Reach,
    states: Vec<State>,
    /// By choice: how many members are not off.
    left: Vec<usize>,
    /// In the order in which they became true.
    ons: Vec<Node>,
    offs: Vec<Node>,
}

impl<'web> Run<'web> {
    fn new(web: &'web Web, reach: Reach) -> Self {
        let left = (0..web.choice_count()).map(|choice| web.members(choice).len()).collect();
        let states = vec![State::Open; web.len()];
        Self { web, reach, states, left, ons: Vec::new(), offs: Vec::new() }
    }

    /// Follows a supposition wave by wave, and gives the clashes of the first wave that has any.
    fn follow(&mut self, supposed: Node) -> Vec<Clash> {
        self.clear();
        self.ons.push(supposed);
        let mut wave = 0..1;

        self.states[supposed] = State::Supposed;
        let mut clashes = Vec::new();
        while clashes.is_empty() && !wave.is_empty() {
            for index in wave.clone() {
                let on = self.ons[index];
                for rival in self.web.rivals(on, self.reach) {
                    match self.states[rival] {
                        State::Open => self.turn_off(rival, on),
                        State::On(_) => clashes.push((rival, on)),
                        State::Supposed | State::Off(_) => {}
                    }
                }
            }
            wave = wave.end..self.ons.len();
        }
        clashes
    }

    fn turn_off(&mut self, node: Node, by: Node) {
        self.states[node] = State::Off(by);
        self.offs.push(node);
        for &choice in self.web.choices(node, self.reach) {
            self.left[choice] -= 1;
            if self.left[choice] == 1 {
                let mut members = self.web.members(choice).iter();
                if let Some(&last) = members.find(|&&member| self.states[member] == State::Open) {
                    self.states[last] = State::On(choice);
                    self.ons.push(last);
                }
            }
        }
    }

    fn clear(&mut self) {
        for node in self.offs.drain(..) {
            self.states[node] = State::Open;
            self.web.choices(node, self.reach).iter().for_each(|&choice| self.left[choice] += 1);
        }
        self.ons.drain(..).for_each(|node| self.states[node] = State::Open);
    }

    /// `node`, and every node that its state rests on.
    fn grounds(&self, node: Node) -> Vec<Node> {
        let mut grounds = vec![node];
        let mut next = 0;
        while let Some(&node) = grounds.get(next) {
            let causes = match &self.states[node] {
                &State::On(choice) => self.web.members(choice),
                State::Off(by) => std::slice::from_ref(by),
                State::Open | State::Supposed => &[],
            };
            for cause in causes {
                if !grounds.contains(cause) {
                    grounds.push(*cause);
                }
            }
            next += 1;
        }
        grounds
    }

    /// The candidates in the proof that a node is true, and in the proof that it is false.
    fn length(&self, (victim, rival): Clash) -> usize {
        self.grounds(victim).len() + self.grounds(rival).len() + 1
    }

    fn refutation(&self, (victim, rival): Clash) -> Refutation {
        let grounds = [self.grounds(victim), self.grounds(rival)].concat();
        let placed = self.ons.iter().filter(|&node| *node != victim && grounds.contains(node));
        let links = placed.chain([&victim]).filter_map(|&node| match self.states[node] {
            State::On(by) => Some(Link::leaving(self.web, by, (node != victim).then_some(node))),
            _ => None,
        });
        Refutation { supposed: self.web.candidate(self.ons[0]), links: links.collect() }
    }
}
