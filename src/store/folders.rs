//! Where the files live.
//!
//! ```text
//! CONFIG/deduce/config.toml          the settings
//! DATA/deduce/games/NAME.json        a game
//! DATA/deduce/results/NAME.json      its result
//! DATA/deduce/finished/NAME.json     a sudoku as it ended
//! DATA/deduce/open/NAME              held by the windows that have it open
//! DATA/deduce/collections/NAME.json  the puzzles of a file or a paste
//! DATA/deduce/course.json            the progress in the course
//! DATA/deduce/lock                   held by the window that is writing
//! STATE/deduce/session.json          where the player left off
//! ```

use std::path::PathBuf;
use std::{env, io};

use etcetera::BaseStrategy;

/// This program's own folders. None needs to exist yet.
#[derive(Clone, Debug)]
pub(crate) struct Folders {
    pub(super) config: PathBuf,
    pub(super) data: PathBuf,
    pub(super) state: PathBuf,
}

impl Folders {
    /// The platform's usual folders, or those that the XDG variables name, on any platform.
    pub(crate) fn find() -> io::Result<Self> {
        let platform = etcetera::choose_base_strategy().ok();
        let config = platform.as_ref().map(BaseStrategy::config_dir);
        let data = platform.as_ref().map(BaseStrategy::data_dir);
        // Windows has no folder for state.
        let state = platform.as_ref().and_then(BaseStrategy::state_dir).or(data.clone());
        Ok(Self {
            config: own_folder("XDG_CONFIG_HOME", config)?,
            data: own_folder("XDG_DATA_HOME", data)?,
            state: own_folder("XDG_STATE_HOME", state)?,
        })
    }

    /// All three in one folder.
    #[cfg(test)]
    pub(crate) fn all_in(home: &std::path::Path) -> Self {
        Self { config: home.into(), data: home.into(), state: home.into() }
    }

    pub(crate) fn settings_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub(super) fn session_file(&self) -> PathBuf {
        self.state.join("session.json")
    }

    pub(super) fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub(super) fn results(&self) -> PathBuf {
        self.data.join("results")
    }

    pub(super) fn finished(&self) -> PathBuf {
        self.data.join("finished")
    }

    pub(super) fn finished_file(&self, name: &str) -> PathBuf {
        self.finished().join(format!("{name}.json"))
    }

    pub(super) fn collections(&self) -> PathBuf {
        self.data.join("collections")
    }

    pub(super) fn collection_file(&self, name: &str) -> PathBuf {
        self.collections().join(format!("{name}.json"))
    }

    pub(super) fn game_file(&self, name: &str) -> PathBuf {
        self.games().join(format!("{name}.json"))
    }

    pub(super) fn result_file(&self, name: &str) -> PathBuf {
        self.results().join(format!("{name}.json"))
    }

    pub(super) fn open_lock_file(&self, name: &str) -> PathBuf {
        self.data.join("open").join(name)
    }

    pub(super) fn course_file(&self) -> PathBuf {
        self.data.join("course.json")
    }

    /// Where new settings are written before they replace the old.
    pub(super) fn settings_draft(&self) -> PathBuf {
        self.data.join(".saving-settings")
    }

    pub(super) fn lock_file(&self) -> PathBuf {
        self.data.join("lock")
    }
}

/// This program's folder inside the one that `variable` names, or else inside the usual one.
fn own_folder(variable: &str, usual: Option<PathBuf>) -> io::Result<PathBuf> {
    // The XDG specification says to ignore a relative path.
    let named = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    match named.or(usual) {
        Some(base) => Ok(base.join("deduce")),
        None => Err(io::Error::other(format!("no home folder: set HOME or {variable}"))),
    }
}
