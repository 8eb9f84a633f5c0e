//! The saved form of a duel: its two games, the order of their moves, and the score before it.
//!
//! Released files depend on the names in these records: add to them, and change none.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{Duel, RunningScore, Side};
use crate::guess::record::{Outline, has_ended};
use crate::guess::{ComputerGame, ComputerRecord, PlayerGame, PlayerRecord};
use crate::timeline::{DamagedRecord, TimelineRecord};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DuelRecord {
    player: PlayerRecord,
    computer: ComputerRecord,
    sides: TimelineRecord<SideRecord>,
    won: u32,
    lost: u32,
    drawn: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unfinished: Option<NonZeroU32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SideRecord {
    Player,
    Computer,
}

impl DuelRecord {
    pub(crate) fn outline(&self) -> Result<Outline, DamagedRecord> {
        let (player, computer) = (self.player.outline()?, self.computer.outline()?);
        // The program gets its reply to the user's last guess, unless the user has given up.
        let is_owed_a_guess = computer.programs.len() < player.players.len()
            && has_ended(player.setup, &player.players, false);
        Ok(Outline {
            setup: computer.setup,
            is_over: computer.is_over || player.is_over && !is_owed_a_guess,
            is_fresh: player.is_fresh && computer.is_fresh,
            is_advised: false,
            players: player.players,
            programs: computer.programs,
        })
    }
}

impl Duel {
    pub(crate) fn record(&self) -> DuelRecord {
        let RunningScore { won, lost, drawn, unfinished } = self.score_before;
        let sides = TimelineRecord::new(&self.sides, |side| match side {
            Side::Player => SideRecord::Player,
            Side::Computer => SideRecord::Computer,
        });
        DuelRecord {
            player: self.player.record(),
            computer: self.computer.record(),
            sides,
            won,
            lost,
            drawn,
            unfinished: NonZeroU32::new(unfinished),
        }
    }

    pub(crate) fn from_record(record: &DuelRecord) -> Result<Self, DamagedRecord> {
        let player = PlayerGame::from_record(&record.player)?;
        let computer = ComputerGame::from_record(&record.computer)?;
        if player.setup() != computer.setup() {
            return Err(DamagedRecord::Setup);
        }
        let sides = record.sides.restore(|side| match side {
            SideRecord::Player => Ok(Side::Player),
            SideRecord::Computer => Ok(Side::Computer),
        })?;
        let moves_of = |side: Side| sides.played().iter().filter(|&&other| other == side).count();
        let is_in_step = moves_of(Side::Player) == player.move_count()
            && moves_of(Side::Computer) == computer.move_count()
            && computer.rows().len() <= player.rows().len();
        if !is_in_step {
            return Err(DamagedRecord::value("the two sides of the duel are out of step"));
        }
        let DuelRecord { won, lost, drawn, .. } = *record;
        let unfinished = record.unfinished.map_or(0, NonZeroU32::get);
        let score_before = RunningScore { won, lost, drawn, unfinished };
        Ok(Self { player, computer, sides, score_before })
    }
}
