//! The passing of time on the sudoku screen: the clock, pausing, and the celebration at the end.
//!
//! The screen never reads the time. It says how soon it wants to be woken, and is then told how
//! much has passed.

use std::time::Duration;

use super::SudokuScreen;
use crate::tui::outbox::Outbox;

/// A running clock is woken every second, so a longer gap means that the process was not running.
pub(super) const LONGEST_GAP: Duration = Duration::from_millis(1500);

/// The most thinking time that a killed process loses.
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// How long the wave takes to cross a solved board.
const CELEBRATION: Duration = Duration::from_millis(700);

/// About thirty frames a second, which is enough for the wave to look smooth.
const CELEBRATION_FRAME: Duration = Duration::from_millis(35);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Playing,
    /// The clock stands, and the board is hidden.
    Paused,
    /// The board has just been solved, and a wave of light crosses it. Keys work as usual.
    Celebrating {
        elapsed: Duration,
    },
}

impl Phase {
    pub(super) const CELEBRATION_START: Self = Self::Celebrating { elapsed: Duration::ZERO };
}

impl SudokuScreen {
    pub(crate) fn is_paused(&self) -> bool {
        self.phase == Phase::Paused
    }

    /// How far the wave that crosses a solved board has come, from 0 to 1.
    pub(crate) fn celebration(&self) -> Option<f32> {
        let Phase::Celebrating { elapsed } = self.phase else { return None };
        Some(elapsed.div_duration_f32(CELEBRATION))
    }

    /// How long until the picture changes by itself.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        if let Phase::Celebrating { .. } = self.phase {
            Some(CELEBRATION_FRAME)
        } else if self.is_clock_running() {
            Some(until_next_second(self.play.clock))
        } else {
            None
        }
    }

    pub(crate) fn pass_time(&mut self, time: Duration, outbox: &mut Outbox) {
        if let Phase::Celebrating { elapsed } = &mut self.phase {
            *elapsed += time;
            if *elapsed >= CELEBRATION {
                self.phase = Phase::Playing;
            }
        }
        if self.is_clock_running() && time <= LONGEST_GAP {
            self.play.clock += time;
            if self.play.clock >= self.saved_clock + SAVE_EVERY {
                self.save(outbox);
            }
        }
    }

    /// Saves the game if the clock has run or the cursor has moved since it was last saved.
    pub(crate) fn save_if_behind(&mut self, outbox: &mut Outbox) {
        if self.play.clock != self.saved_clock
            || self.play.editor.as_ref() != Some(&self.controls.saved)
        {
            self.save(outbox);
        }
    }

    fn is_clock_running(&self) -> bool {
        let game = self.game();
        !(self.is_paused() || self.play.has_ended_before() || game.is_draft() || game.is_over())
    }
}

/// How long until `clock` shows another time.
pub(super) fn until_next_second(clock: Duration) -> Duration {
    Duration::from_secs(1) - Duration::from_nanos(clock.subsec_nanos().into())
}
