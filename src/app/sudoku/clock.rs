//! The passing of time on the sudoku screen.

use std::time::Duration;

use super::SudokuScreen;
use crate::app::Outbox;

/// A running clock is woken every second, so a longer gap means that the process was not running.
const LONGEST_GAP: Duration = Duration::from_millis(1500);

/// The most thinking time that a killed process loses.
const SAVE_EVERY: Duration = Duration::from_secs(5);

const CELEBRATION: Duration = Duration::from_millis(700);
const CELEBRATION_FRAME: Duration = Duration::from_millis(35);

impl SudokuScreen {
    /// How far the wave that crosses a solved board has come, from 0 to 1.
    pub(crate) fn celebration(&self) -> Option<f32> {
        self.celebration.map(|time| time.div_duration_f32(CELEBRATION))
    }

    pub(in crate::app) fn next_tick(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.play.clock.subsec_nanos().into());
        let next_second = self.is_timed().then(|| Duration::from_secs(1) - into_second);
        self.celebration.map(|_| CELEBRATION_FRAME).or(next_second)
    }

    pub(in crate::app) fn pass_time(&mut self, time: Duration, outbox: &mut Outbox) {
        self.celebration =
            self.celebration.map(|so_far| so_far + time).filter(|&it| it < CELEBRATION);
        if self.is_timed() && time <= LONGEST_GAP {
            self.play.clock += time;
            if self.play.clock >= self.saved_clock + SAVE_EVERY {
                self.save(outbox);
            }
        }
    }

    pub(in crate::app) fn save_clock(&mut self, outbox: &mut Outbox) {
        if self.play.clock != self.saved_clock {
            self.save(outbox);
        }
    }

    fn is_timed(&self) -> bool {
        let game = self.game();
        !(self.is_paused || self.play.outcome.is_some() || game.is_draft() || game.is_over())
    }
}
