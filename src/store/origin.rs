//! The saved form of an [`Origin`], in a game's file and in its result's.

use serde::{Deserialize, Serialize};

use crate::session::{CollectionPlace, Daily, Fingerprint, Origin, Tab};
use crate::timeline::DamagedRecord;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum OriginRecord {
    Daily {
        day: String,
        late: bool,
    },
    Collection {
        /// The name of the collection's file.
        name: String,
        index: usize,
        puzzle: String,
    },
}

impl OriginRecord {
    pub(super) fn new(origin: Origin) -> Self {
        match origin {
            Origin::Daily { daily, is_late } => {
                Self::Daily { day: daily.day.to_string(), late: is_late }
            }
            Origin::Collection(CollectionPlace { collection, index, puzzle }) => {
                Self::Collection { name: in_hex(collection), index, puzzle: in_hex(puzzle) }
            }
        }
    }

    /// `tab` is that of the game.
    pub(super) fn restore(&self, tab: Tab) -> Result<Origin, DamagedRecord> {
        match self {
            Self::Daily { day, late } => {
                let damage = |cause| DamagedRecord::Value(format!("its day is {day:?}: {cause}"));
                let daily = Daily { tab, day: day.parse().map_err(damage)? };
                Ok(Origin::Daily { daily, is_late: *late })
            }
            Self::Collection { name, index, puzzle } => {
                let (collection, puzzle) = (from_hex(name)?, from_hex(puzzle)?);
                Ok(Origin::Collection(CollectionPlace { collection, index: *index, puzzle }))
            }
        }
    }
}

/// Text, as many readers of JSON would round so large a number.
pub(super) fn in_hex(fingerprint: Fingerprint) -> String {
    format!("{:016x}", fingerprint.0)
}

fn from_hex(text: &str) -> Result<Fingerprint, DamagedRecord> {
    let number = u64::from_str_radix(text, 16);
    number.map(Fingerprint).map_err(|_| DamagedRecord::Value(format!("{text:?} is no fingerprint")))
}
