//! A limit on work, which unlike a limit on time gives the same verdict on every machine.

/// The steps that a search may still take. A step is about one look at a cell's candidates.
#[derive(Debug)]
pub(super) struct Budget(u64);

/// The search ran out of budget.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Exhausted;

impl Budget {
    pub(super) const QUICK: Self = Self(400_000_000);
    pub(super) const FULL: Self = Self(60 * Self::QUICK.0);

    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        self.0 = self.0.saturating_sub(steps as u64);
        if self.is_spent() { Err(Exhausted) } else { Ok(()) }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Sets aside `steps` for one attempt, but never more than half of what is left.
    pub(super) fn share(&mut self, steps: u64) -> Self {
        let share = steps.min(self.0 / 2);
        self.0 -= share;
        Self(share)
    }
}
