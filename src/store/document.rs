//! One versioned JSON file, read with care and replaced in one step.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::records::SaveFailure;

/// Raise this when older releases could no longer read the files, and keep reading the older ones.
const VERSION: u32 = 1;

/// A game of a million moves is smaller.
const MOST_BYTES: u64 = 64 << 20;

/// What went wrong, and with which file.
#[derive(Debug, thiserror::Error)]
#[error("{cause} ({})", path.display())]
pub(crate) struct FileError {
    pub(super) path: PathBuf,
    pub(super) cause: Cause,
}

impl From<FileError> for SaveFailure {
    fn from(error: FileError) -> Self {
        Self { cause: error.cause.to_string(), place: error.path.display().to_string() }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("{}", .0.to_string().split(" (os error").next().unwrap_or_default())]
    Io(#[from] io::Error),
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error("the file is from a newer version of deduce")]
    Newer,
}

impl From<serde_json::Error> for Cause {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// Runs `work`, and names `path` in its error.
pub(super) fn at<T>(path: &Path, work: impl FnOnce() -> Result<T, Cause>) -> Result<T, FileError> {
    work().map_err(|cause| FileError { path: path.to_owned(), cause })
}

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
    at(path, || {
        let mut bytes = Vec::new();
        match File::open(path) {
            Ok(file) => file.take(MOST_BYTES).read_to_end(&mut bytes)?,
            Err(error) if is_absent(&error) => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        // An editor may have added a byte order mark.
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if serde_json::from_slice::<VersionOnly>(json)?.version > VERSION {
            return Err(Cause::Newer);
        }
        Ok(Some(serde_json::from_slice(json)?))
    })
}

/// The documents in `folder`.
pub(super) fn list(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "json")).collect()
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// The right to write, which one window has at a time. It ends with the process, however that ends.
pub(super) struct Pen {
    _lock: File,
}

impl Pen {
    pub(super) fn take(lock_file: &Path) -> Result<Self, FileError> {
        at(lock_file, || {
            let lock = create(lock_file)?;
            // A window that was stopped in the middle of a save must not hang this one.
            for _ in 0..1000 {
                match lock.try_lock() {
                    Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
                    // On a file system without locks, saving unguarded beats not saving.
                    Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self { _lock: lock }),
                }
            }
            Err(io::Error::other("another window keeps the files locked").into())
        })
    }

    /// Replaces `path` whole or not at all.
    pub(super) fn write(&self, path: &Path, content: &impl Serialize) -> Result<(), FileError> {
        // The pen makes a fixed name safe, and with one, kills leave no pile of fragments.
        let draft = path.with_file_name(".saving");
        let written = at(path, || {
            let mut json = serde_json::to_vec(&Versioned { version: VERSION, content })?;
            json.push(b'\n');
            let mut file = create(&draft)?;
            file.write_all(&json)?;
            file.sync_data()?;
            Ok(fs::rename(&draft, path)?)
        });
        written.inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    /// Like [`Pen::write`], but a file that cannot be read is first renamed to keep it.
    pub(super) fn write_over<Content: Serialize + DeserializeOwned>(
        &self,
        path: &Path,
        content: &Content,
    ) -> Result<(), FileError> {
        if read::<Content>(path).is_err() {
            let aside = path.with_extension(format!("unreadable-{:08x}", rand::random::<u32>()));
            at(path, || Ok(fs::rename(path, aside)?))?;
        }
        self.write(path, content)
    }
}

fn create(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create(path)
}
