//! Where the files live.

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
        let usual = etcetera::choose_base_strategy().ok();
        let folder = |variable: &str, usual: Option<PathBuf>| {
            let named = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
            let missing = || io::Error::other(format!("no home folder: set HOME or {variable}"));
            named.or(usual).map(|path| path.join("deduce")).ok_or_else(missing)
        };
        let usual = usual.as_ref();
        Ok(Self {
            config: folder("XDG_CONFIG_HOME", usual.map(|it| it.config_dir()))?,
            data: folder("XDG_DATA_HOME", usual.map(|it| it.data_dir()))?,
            state: folder(
                "XDG_STATE_HOME",
                usual.map(|it| it.state_dir().unwrap_or(it.data_dir())),
            )?,
        })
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

    pub(super) fn lock_file(&self) -> PathBuf {
        self.data.join("lock")
    }
}
