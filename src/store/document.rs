//! One versioned JSON file, read with care and replaced in one step.
//!
//! A file is written whole under a draft name, flushed to the disk, and then renamed over the old
//! one, so a crash leaves the old file or the new one and never a mix. Writing needs the
//! [`WriteLock`]. Reading needs nothing, since no file is ever seen half written.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{FileError, FileFault};

/// Every file is written in this version, and every earlier one is read.
const VERSION: u32 = 3;

/// The most that is read of a file. A game of a million moves is smaller.
const MOST_BYTES: u64 = 64 << 20;

/// Some editors put this at the start of a file, and JSON does not allow it.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Only the holder of the lock writes, so one name serves for every draft in a folder. A draft that
/// a crash leaves behind is then overwritten by the next.
const DRAFT_NAME: &str = ".saving";

/// The lock is waited for two seconds in all: a window that was suspended in the middle of a save
/// must not hang this one.
const LOCK_ATTEMPTS: u32 = 1000;
const PAUSE_BETWEEN_ATTEMPTS: Duration = Duration::from_millis(2);

#[derive(Serialize)]
struct Versioned<'a, Content> {
    version: u32,
    #[serde(flatten)]
    content: &'a Content,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u32,
}

/// The content of `path`, or nothing if there is no such file.
pub(super) fn read<Content: DeserializeOwned>(path: &Path) -> Result<Option<Content>, FileError> {
    match File::open(path) {
        Ok(file) => parse(file).map(Some).map_err(|fault| FileError::new(path, fault)),
        Err(error) if is_absent(&error) => Ok(None),
        Err(error) => Err(FileError::new(path, error)),
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

pub(super) fn parse<Content: DeserializeOwned>(file: impl Read) -> Result<Content, FileFault> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let json = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes);
    // The version is read first, so that a newer file of another shape is not called damaged.
    let VersionOnly { version } = serde_json::from_slice(json)?;
    if version > VERSION {
        return Err(FileFault::Newer);
    }
    Ok(serde_json::from_slice(json)?)
}

/// The documents in `folder`. A folder that cannot be read has none.
pub(super) fn list(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let paths = entries.filter_map(Result::ok).map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect()
}

/// The right to write, which one window has at a time. It ends when it is dropped, or with the
/// process, however that ends.
pub(super) struct WriteLock(File);

impl WriteLock {
    pub(super) fn take(lock_file: &Path) -> Result<Self, FileError> {
        #[cfg(unix)]
        survive_file_size_limit();
        let file = open_for_locking(lock_file).map_err(|error| FileError::new(lock_file, error))?;
        for _ in 0..LOCK_ATTEMPTS {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(PAUSE_BETWEEN_ATTEMPTS),
                // On a file system without locks, saving unguarded beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self(file)),
            }
        }
        Err(FileError::new(lock_file, io::Error::other("another window keeps the files locked")))
    }

    /// Replaces `path` whole or not at all.
    pub(super) fn write(&self, path: &Path, content: &impl Serialize) -> Result<(), FileError> {
        let draft = path.with_file_name(DRAFT_NAME);
        if let Err(fault) = write_through_draft(&draft, path, content) {
            // Clearing up may fail too, but the first fault is the one to report.
            let _ = fs::remove_file(&draft);
            return Err(FileError::new(path, fault));
        }
        Ok(())
    }

    /// Renames a file that cannot be read, so that it is kept when its name is written to.
    pub(super) fn set_aside(&self, path: &Path) -> Result<(), FileError> {
        let aside = path.with_extension(format!("unreadable-{:08x}", rand::random::<u32>()));
        fs::rename(path, aside).map_err(|error| FileError::new(path, error))
    }

    pub(super) fn delete(&self, path: &Path) -> Result<(), FileError> {
        fs::remove_file(path).map_err(|error| FileError::new(path, error))
    }
}

impl Drop for WriteLock {
    fn drop(&mut self) {
        // Closing the file lifts the lock too, but Windows takes its time over that.
        let _ = self.0.unlock();
    }
}

/// A write past the limit of `ulimit -f` kills the process, unless SIGXFSZ is caught. It then fails
/// as on a full disk.
#[cfg(unix)]
fn survive_file_size_limit() {
    use std::sync::atomic::AtomicBool;
    use std::sync::{Arc, Once};

    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        let unread = Arc::new(AtomicBool::new(false));
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, unread);
    });
}

fn write_through_draft(
    draft: &Path,
    path: &Path,
    content: &impl Serialize,
) -> Result<(), FileFault> {
    let mut json = serde_json::to_vec(&Versioned { version: VERSION, content })?;
    json.push(b'\n');
    let mut file = create(draft)?;
    file.write_all(&json)?;
    file.sync_data()?;
    fs::rename(draft, path)?;
    sync_folder_of(path);
    Ok(())
}

/// A rename is on disk only once its folder is. Not every system can sync a folder, and the file is
/// whole either way.
pub(super) fn sync_folder_of(path: &Path) {
    if let Some(folder) = path.parent()
        && let Ok(folder) = File::open(folder)
    {
        let _ = folder.sync_all();
    }
}

/// Opens a file that is only for locking, and makes it and its folder if need be.
///
/// NFS gives a shared lock only on a file that is open for reading, and an exclusive one only on a
/// file that is open for writing. Windows refuses to empty a file that another window has locked.
pub(super) fn open_for_locking(path: &Path) -> io::Result<File> {
    create_folder_of(path)?;
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Creates the file, and its folder if need be.
pub(super) fn create(path: &Path) -> io::Result<File> {
    create_folder_of(path)?;
    File::create(path)
}

fn create_folder_of(path: &Path) -> io::Result<()> {
    let Some(folder) = path.parent() else { return Ok(()) };
    let mut builder = DirBuilder::new();
    // For the owner alone, as the XDG specification asks.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    /// Writing here stands for NFS's exclusive lock, and reading for its shared one.
    #[test]
    fn a_file_for_locking_can_be_read_and_written_and_is_never_emptied() {
        let home = TempDir::new().unwrap();
        let path = home.path().join("open/game");
        open_for_locking(&path).unwrap().write_all(b"kept").unwrap();
        assert_eq!(io::read_to_string(open_for_locking(&path).unwrap()).unwrap(), "kept");
    }
}
