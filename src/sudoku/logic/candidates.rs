//! What is still possible on a board: the pencil marks, as a careful player would keep them.
//!
//! They are kept twice, as the digits of each cell and as the places of each digit in each house.
//! Every removal updates both, so that no technique has to count.

use super::slot::{Candidate, Slot};
use super::step::Conclusion;
use crate::bit_set::BitSet;
use crate::sudoku::{Board, Cell, Digit, DigitSet, House, Places, Rules};

#[derive(Clone, Debug)]
pub(crate) struct Candidates<'rules> {
    rules: &'rules Rules,
    /// By cell; empty for a filled one.
    digits: Vec<DigitSet>,
    /// By house, then digit; empty once the house has the digit.
    places: Vec<Places>,
    /// By house.
    summaries: Vec<HouseSummary>,
    empty_cell_count: usize,
    /// By cell. Only the variants' techniques ask, so a classic does without.
    values: Vec<Option<Digit>>,
}

#[derive(Clone, Copy, Debug)]
struct HouseSummary {
    /// The places of the empty cells.
    vacant: Places,
    /// The digits that are yet to be placed.
    missing: DigitSet,
    /// The digits with just one place left.
    hidden_singles: DigitSet,
}

impl<'rules> Candidates<'rules> {
    /// Everything that the values on `board` allow, or `None` if they clash.
    pub(crate) fn new(board: &'rules Board) -> Option<Self> {
        let rules = board.rules();
        let (side, house_count) = (rules.side(), rules.houses().len());
        let empty_house = HouseSummary {
            vacant: Places::first_n(side),
            missing: rules.shape().digits(),
            hidden_singles: DigitSet::EMPTY,
        };
        let mut candidates = Self {
            rules,
            digits: vec![DigitSet::EMPTY; side * side],
            places: vec![Places::EMPTY; house_count * side],
            summaries: vec![empty_house; house_count],
            empty_cell_count: 0,
            values: if rules.is_classic() { Vec::new() } else { board.values().to_vec() },
        };
        for (cell, &value) in board.values().iter().enumerate() {
            if let Some(digit) = value {
                candidates.note_value(cell, digit)?;
            }
        }
        for &row in rules.rows() {
            for place in candidates.vacant(row).iter() {
                candidates.open(rules.cell_indices_of(row)[place]);
            }
        }
        candidates.find_hidden_singles();
        if !rules.is_classic() {
            for (cell, digit) in board.filled_cells() {
                let cell = rules.index_of(cell);
                if rules.further_peers(cell).any(|peer| board.values()[peer] == Some(digit)) {
                    return None;
                }
                candidates.clear_further_peers(cell, digit);
            }
        }
        Some(candidates)
    }

    /// Tells its houses that the cell with this index has `digit`. `None` if one has it already.
    fn note_value(&mut self, cell: usize, digit: Digit) -> Option<()> {
        for seat in self.rules.seats_by_index(cell) {
            let summary = &mut self.summaries[seat.house.index()];
            if !summary.missing.contains(digit) {
                return None;
            }
            summary.missing = summary.missing.without(digit);
            summary.vacant.remove(seat.place());
        }
        Some(())
    }

    fn find_hidden_singles(&mut self) {
        let places_by_house = self.places.chunks(self.rules.side());
        for (summary, places) in self.summaries.iter_mut().zip(places_by_house) {
            for digit in summary.missing.iter() {
                let single = DigitSet::only_if(digit, places[digit.index()].is_single());
                summary.hidden_singles = summary.hidden_singles | single;
            }
        }
    }

    /// Gives the empty cell with this index every digit that all of its houses lack.
    fn open(&mut self, cell: usize) {
        let seats = self.rules.seats_by_index(cell);
        let mut digits = self.rules.shape().digits();
        for seat in seats {
            digits = digits & self.missing(seat.house);
        }
        self.digits[cell] = digits;
        self.empty_cell_count += 1;
        let side = self.rules.side();
        for digit in digits.iter() {
            for seat in seats {
                self.places[seat.house.index() * side + digit.index()].insert(seat.place());
            }
        }
    }

    pub(crate) fn rules(&self) -> &'rules Rules {
        self.rules
    }

    /// Whether every cell has its value.
    pub(crate) fn is_full(&self) -> bool {
        self.empty_cell_count == 0
    }

    /// Whether some cell has one candidate left, or some digit one place in a house.
    pub(crate) fn has_single(&self) -> bool {
        self.summaries.iter().any(|summary| !summary.hidden_singles.is_empty())
            || self.digits.iter().any(|digits| digits.single().is_some())
    }

    /// Whether `candidate` is the last option of its cell, or of a house.
    pub(crate) fn is_single(&self, candidate: Candidate) -> bool {
        self.has(candidate)
            && candidate.slots(self.rules()).any(|slot| self.options(slot).is_single())
    }

    /// The candidates of every cell, in reading order.
    pub(crate) fn by_cell(&self) -> &[DigitSet] {
        &self.digits
    }

    pub(crate) fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[self.rules.index_of(cell)]
    }

    /// The value in a cell of a variant.
    pub(super) fn value(&self, cell: Cell) -> Option<Digit> {
        self.values[self.rules.index_of(cell)]
    }

    /// What the values on the board of a variant leave an empty cell, whatever steps have removed.
    pub(super) fn unmarked(&self, cell: Cell) -> DigitSet {
        let peers = self.rules.peers_by_index(self.rules.index_of(cell));
        self.rules.shape().digits() - peers.filter_map(|peer| self.values[peer]).collect()
    }

    /// Whether a slot of a variant has several options, or has only one because steps removed the others.
    pub(super) fn seems_open(&self, slot: Slot) -> bool {
        let is_allowed = |each: Candidate| {
            self.value(each.cell).is_none() && self.unmarked(each.cell).contains(each.digit)
        };
        let mut others = slot.candidates_except(self.rules, self.options(slot));
        !self.options(slot).is_single() || others.any(is_allowed)
    }

    /// The digits of the cell at `place` in `house`.
    pub(super) fn digits_at(&self, house: House, place: usize) -> DigitSet {
        self.digits[self.rules.cell_indices_of(house)[place]]
    }

    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    /// Where `digit` can still go in `house`.
    pub(super) fn places(&self, house: House, digit: Digit) -> Places {
        self.places[house.index() * self.rules.side() + digit.index()]
    }

    /// The options that `slot` has left.
    pub(crate) fn options(&self, slot: Slot) -> BitSet {
        match slot {
            Slot::Cell(cell) => self.digits(cell).indices(),
            Slot::House(house, digit) => self.places(house, digit),
        }
    }

    /// The places of the empty cells of `house`.
    pub(crate) fn vacant(&self, house: House) -> Places {
        self.summaries[house.index()].vacant
    }

    /// The digits that `house` lacks.
    pub(super) fn missing(&self, house: House) -> DigitSet {
        self.summaries[house.index()].missing
    }

    /// The digits with just one place left in `house`.
    pub(super) fn hidden_singles(&self, house: House) -> DigitSet {
        self.summaries[house.index()].hidden_singles
    }

    /// How many cells could still be `digit`.
    pub(super) fn count(&self, digit: Digit) -> usize {
        self.rules.rows().iter().map(|&row| self.places(row, digit).len()).sum()
    }

    /// The empty cells, in reading order.
    pub(super) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.rules.rows().iter().flat_map(|&row| self.rules.cells_at(row, self.vacant(row)))
    }

    /// The cells with exactly two candidates, in reading order.
    pub(super) fn bivalue_cells(&self) -> impl Iterator<Item = Cell> {
        self.empty_cells().filter(|&cell| self.digits(cell).len() == 2)
    }

    /// The candidates for any of `digits` at these `places` of `house`.
    pub(super) fn among(&self, house: House, places: Places, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in self.rules.cells_at(house, places) {
            for digit in (self.digits(cell) & digits).iter() {
                found.push(Candidate { cell, digit });
            }
        }
        found
    }

    /// The candidates for `digit` that are lost whichever of `cells` holds it.
    pub(super) fn seeing_all(
        &self,
        digit: Digit,
        cells: impl Iterator<Item = Cell> + Clone,
    ) -> Vec<Candidate> {
        let mut seeing: Vec<Candidate> = Vec::new();
        // Whatever sees them all sees the first, and so is among its peers.
        let Some(first) = cells.clone().next() else { return seeing };
        for house in self.rules.houses_of(first) {
            let mut places = self.places(house, digit);
            for cell in cells.clone() {
                places = places & self.rules.peers_in(house, cell);
            }
            for candidate in Slot::House(house, digit).candidates(self.rules, places) {
                if !seeing.contains(&candidate) {
                    seeing.push(candidate);
                }
            }
        }
        for peer in self.rules.further_peers(self.rules.index_of(first)) {
            let cell = self.rules.shape().cell_at(peer);
            let candidate = Candidate { cell, digit };
            let sees_all = cells.clone().all(|other| self.rules.sees(cell, other));
            if sees_all && self.has(candidate) {
                seeing.push(candidate);
            }
        }
        seeing
    }

    /// The candidates that are lost whichever of `truths` is true.
    pub(super) fn clashing_with_all(&self, truths: &[Candidate]) -> Vec<Candidate> {
        let Some(&first) = truths.first() else { return Vec::new() };
        let Some(&other) = truths.iter().find(|truth| truth.digit != first.digit) else {
            let mut lost = self.seeing_all(first.digit, truths.iter().map(|truth| truth.cell));
            if truths.iter().all(|truth| truth.cell == first.cell) {
                lost.extend(self.cell_mates(first));
            }
            return lost;
        };
        // What is lost to two digits lies in the cell of one of them.
        let mut lost: Vec<Candidate> = self.cell_mates(first).collect();
        if other.cell != first.cell {
            lost.extend(self.cell_mates(other));
        }
        lost.retain(|&each| truths.iter().all(|&truth| each.clashes(self.rules, truth)));
        lost
    }

    /// Those, and any that are lost to some of `truths` by way of a constraint.
    pub(super) fn excluded_by_all(&self, truths: &[Candidate]) -> Vec<Candidate> {
        if self.rules.relations().is_empty() {
            return self.clashing_with_all(truths);
        }
        let Some(&first) = truths.first() else { return Vec::new() };
        let mut lost = self.clashing_with_all(&[first]);
        lost.extend(self.excluded_by_constraints(first));
        lost.retain(|&each| truths[1..].iter().all(|truth| truth.excludes(self.rules, each)));
        lost
    }

    /// The candidates that do not clash with `truth`, but that a constraint rules out if it is true.
    pub(super) fn excluded_by_constraints(
        &self,
        truth: Candidate,
    ) -> impl Iterator<Item = Candidate> {
        let by_cell = self.rules.excluded_by(truth.cell, truth.digit).iter().zip(&self.digits);
        by_cell.enumerate().flat_map(move |(index, (&excluded, &digits))| {
            let candidate =
                move |digit| Candidate { cell: self.rules.shape().cell_at(index), digit };
            (excluded & digits).iter().map(candidate)
        })
    }

    /// The other candidates of the same cell.
    fn cell_mates(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = Candidate> {
        self.digits(cell).without(digit).iter().map(move |digit| Candidate { cell, digit })
    }

    pub(crate) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.remove_by_index(self.rules.index_of(cell), digit);
    }

    /// The innermost loop of generating a large puzzle, where the cost of a call shows.
    #[inline(always)]
    fn remove_by_index(&mut self, cell: usize, digit: Digit) {
        self.digits[cell] = self.digits[cell].without(digit);
        let side = self.rules.side();
        // As slices, the tables need not be fetched from `self` again after each write.
        let (places, summaries) = (&mut self.places[..], &mut self.summaries[..]);
        for seat in self.rules.seats_by_index(cell) {
            let places = &mut places[seat.house.index() * side + digit.index()];
            places.remove(seat.place());
            let singles = &mut summaries[seat.house.index()].hidden_singles;
            *singles = singles.without(digit) | DigitSet::only_if(digit, places.is_single());
        }
    }

    /// Fills a cell: it loses all its candidates, and its peers lose this digit.
    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let cell = self.rules.index_of(cell);
        for lost in self.digits[cell].iter() {
            self.remove_by_index(cell, lost);
        }
        for seat in self.rules.seats_by_index(cell) {
            let members = self.rules.cell_indices_of(seat.house);
            for place in self.places(seat.house, digit).iter() {
                self.remove_by_index(members[place], digit);
            }
            let summary = &mut self.summaries[seat.house.index()];
            summary.vacant.remove(seat.place());
            summary.missing = summary.missing.without(digit);
        }
        self.empty_cell_count -= 1;
        if let Some(value) = self.values.get_mut(cell) {
            *value = Some(digit);
            self.clear_further_peers(cell, digit);
        }
    }

    /// Takes `digit` from the peers that share no house with the cell of this index.
    fn clear_further_peers(&mut self, cell: usize, digit: Digit) {
        for peer in self.rules.further_peers(cell) {
            self.remove_by_index(peer, digit);
        }
    }

    /// Places singles until there are none, with no record of which or why.
    pub(super) fn fill_singles(&mut self) {
        loop {
            let empty_before = self.empty_cell_count;
            self.place_naked_singles();
            self.place_hidden_singles();
            if self.empty_cell_count == empty_before || self.is_full() {
                return;
            }
        }
    }

    fn place_naked_singles(&mut self) {
        for &row in self.rules.rows() {
            for cell in self.rules.cells_at(row, self.vacant(row)) {
                if let Some(digit) = self.digits(cell).single() {
                    self.place(Candidate { cell, digit });
                }
            }
        }
    }

    fn place_hidden_singles(&mut self) {
        for &house in self.rules.houses() {
            while let Some(digit) = self.hidden_singles(house).first()
                && let Some(place) = self.places(house, digit).first()
            {
                self.place(Candidate { cell: self.rules.cell_at(house, place), digit });
            }
        }
    }

    /// Carries out what is still new in `conclusion`, cuts it down to that, and says if any was.
    pub(crate) fn apply(&mut self, conclusion: &mut Conclusion) -> bool {
        match conclusion {
            Conclusion::Place(placement) => {
                let is_new = self.has(placement.candidate);
                if is_new {
                    self.place(placement.candidate);
                }
                is_new
            }
            Conclusion::Remove(removed) => {
                removed.retain(|&candidate| self.has(candidate));
                for &candidate in removed.iter() {
                    self.remove(candidate);
                }
                !removed.is_empty()
            }
        }
    }
}
