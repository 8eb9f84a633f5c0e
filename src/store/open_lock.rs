//! How a window tells the others that it has a game open.
//!
//! It holds a shared lock on an empty file with the game's name. The system lifts the lock when the
//! process ends, however it ends, so no lock outlives its window.

use std::fs::{File, TryLockError};
use std::path::Path;

use super::document;

/// One window's hold on one game. It ends when it is dropped.
#[derive(Debug)]
pub(super) struct OpenLock(File);

impl OpenLock {
    /// `None` if the file cannot be made or locked. The game can be played all the same.
    pub(super) fn take(path: &Path) -> Option<Self> {
        let file = document::open_for_locking(path).ok()?;
        file.try_lock_shared().ok()?;
        Some(Self(file))
    }

    /// Whether any window has a lock on `path`.
    pub(super) fn is_taken(path: &Path) -> bool {
        if !path.exists() {
            return false;
        }
        let Ok(file) = document::open_for_locking(path) else { return false };
        let trial = Self(file);
        matches!(trial.0.try_lock(), Err(TryLockError::WouldBlock))
    }
}

impl Drop for OpenLock {
    fn drop(&mut self) {
        // Closing the file lifts the lock too, but Windows takes its time over that.
        let _ = self.0.unlock();
    }
}
