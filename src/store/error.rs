//! What can go wrong with a file, in words for the player and with the file's path.

use std::io;
use std::path::{Path, PathBuf};

use crate::session::SaveFailure;
use crate::timeline::DamagedRecord;

/// What went wrong, and with which file.
#[derive(Debug, thiserror::Error)]
#[error("{fault} ({})", path.display())]
pub(crate) struct FileError {
    path: PathBuf,
    fault: FileFault,
}

impl FileError {
    pub(super) fn new(path: &Path, fault: impl Into<FileFault>) -> Self {
        Self { path: path.to_owned(), fault: fault.into() }
    }
}

impl From<FileError> for SaveFailure {
    fn from(error: FileError) -> Self {
        Self { cause: error.fault.to_string(), place: error.path.display().to_string() }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum FileFault {
    #[error("{}", without_error_number(.0))]
    Io(#[from] io::Error),
    /// It is not JSON, or not of the shape that its kind of file has.
    #[error("the file is damaged: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("the file is damaged: {0}")]
    Damaged(#[from] DamagedRecord),
    #[error("the file is from a newer version of deduce")]
    Newer,
}

/// The system's message without its ending, such as ` (os error 28)`, which helps no player.
fn without_error_number(error: &io::Error) -> String {
    let message = error.to_string();
    match message.split_once(" (os error") {
        Some((words, _)) => words.to_owned(),
        None => message,
    }
}
