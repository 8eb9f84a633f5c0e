//! What must hold for any bytes that are loaded as a saved file. The fuzzer and its finds ask.

use super::collection::CollectionFile;
use super::course::CourseFile;
use super::document::parse;
use super::format::{GameFile, GameRecord, ResultFile, SessionFile};
use crate::session::{GameId, Statistics};

/// Loads the bytes as each kind of file. Panics if a game that opens is not saved as it is.
pub fn load_save(bytes: &[u8]) {
    if let Ok(file) = parse::<GameFile>(bytes) {
        let _ = file.shelved(GameId(0), 0);
        if let Ok(play) = file.restore(GameId(0)) {
            let saved = GameRecord::new(&play.game);
            assert_eq!(saved.restore().map(|game| GameRecord::new(&game)).ok(), Some(saved));
            let _ = play.tally();
        }
    }
    if let Ok(Ok(tally)) = parse::<ResultFile>(bytes).map(|file| file.restore()) {
        // Twice, so that totals are put to the test.
        let mut statistics = Statistics::default();
        statistics.add(tally);
        statistics.add(tally);
    }
    let _ = parse::<SessionFile>(bytes).map(SessionFile::restore);
    let _ = parse::<CollectionFile>(bytes).map(|file| file.restore("0"));
    let _ = parse::<CourseFile>(bytes).map(|file| file.progress());
}
