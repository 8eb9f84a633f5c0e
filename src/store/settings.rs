//! Writing a changed setting back to `config.toml`, which is the player's file and not the program's.
//!
//! A window never writes all of its settings. It changes one value in the file as it is then, under
//! the lock, so that it undoes neither another window's change nor an editor's.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::Store;
use super::document::{self, WriteLock};
use super::error::FileError;
use crate::config::{Change, MOST_SETTINGS_BYTES};

/// Linux follows this many symbolic links. More mean that the links go round in a circle.
const MOST_LINKS: usize = 40;

/// The name of a draft that has to lie beside the settings. With one name, drafts cannot pile up.
const DRAFT_NAME: &str = ".deduce-saving";

impl Store {
    pub(crate) fn write_setting(&self, change: Change) -> Result<(), FileError> {
        let _lock = WriteLock::take(&self.folders.lock_file())?;
        let path = self.folders.settings_file();
        let draft = self.folders.settings_draft();
        edit(&behind_links(&path), &draft, change).map_err(|error| FileError::new(&path, error))
    }
}

/// The file that `path` leads to, which need not exist. Replacing a link would cut it.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

fn edit(path: &Path, draft: &Path, change: Change) -> io::Result<()> {
    let bytes = read_for_editing(path)?;
    let (encoding, mark_length) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    let (byte_order_mark, body) = bytes.split_at(mark_length);
    let Some(text) = encoding.decode_without_bom_handling_and_without_replacement(body) else {
        return Err(io::Error::other(format!("the file is not valid {}", encoding.name())));
    };
    let edited = change.applied_to(&text).map_err(io::Error::other)?;
    let bytes = [byte_order_mark, &encode(&edited, encoding)].concat();
    // A kill leaves the draft behind, so it stays out of the player's folder wherever it can.
    match replace(path, draft, &bytes) {
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            replace(path, &path.with_file_name(DRAFT_NAME), &bytes)
        }
        replaced => replaced,
    }
}

/// All of the file, which is made if it is missing, unless it may not be changed.
fn read_for_editing(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            document::create(path)?.metadata()?
        }
        other => other?,
    };
    if !metadata.is_file() || metadata.len() > MOST_SETTINGS_BYTES {
        return Err(io::Error::other("it is not a file of settings"));
    }
    // A rename would replace even a file that may not be written, so that is asked first.
    if metadata.permissions().readonly() {
        return Err(io::Error::other("the file is read-only"));
    }
    let mut bytes = Vec::new();
    File::options().read(true).write(true).open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `encoding_rs` reads UTF-16, but does not write it.
fn encode(text: &str, encoding: &Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        text.as_bytes().to_vec()
    }
}

/// Replaces the file whole or not at all, and keeps its permissions.
fn replace(path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<()> {
    let replaced = write_draft(path, draft, bytes).and_then(|()| fs::rename(draft, path));
    match replaced {
        Ok(()) => document::sync_folder_of(path),
        // Clearing up may fail too, but the first fault is the one to report.
        Err(_) => _ = fs::remove_file(draft),
    }
    replaced
}

fn write_draft(path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(draft)?;
    file.set_permissions(fs::metadata(path)?.permissions())?;
    file.write_all(bytes)?;
    file.sync_data()
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::config::Setting;
    use crate::store::Folders;
    use crate::store::tests::open;

    /// The choice of a setting's second option.
    fn change(label: &str) -> Change {
        Setting::ALL.iter().find(|setting| setting.label == label).unwrap().change_to(1).unwrap()
    }

    #[test]
    fn two_windows_and_an_editor_all_keep_their_changes() {
        let home = TempDir::new().unwrap();
        let path = home.path().join("config.toml");
        let (first, second) = (open(home.path()).0, open(home.path()).0);
        first.write_setting(change("Theme")).unwrap();
        fs::write(&path, fs::read_to_string(&path).unwrap() + "mouse = false # mine\n").unwrap();
        second.write_setting(change("Clock")).unwrap();
        first.write_setting(change("Keys")).unwrap();
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            "theme = \"dark\"\nmouse = false # mine\nhide_clock = true\nkey_set = \"vi\"\n"
        );
    }

    #[test]
    fn the_draft_is_not_beside_the_settings_and_one_that_a_kill_left_is_used_up() {
        let (config, data) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let folders = Folders { config: config.path().into(), ..Folders::all_in(data.path()) };
        fs::write(folders.settings_draft(), "half of a longer file of sett").unwrap();
        Store::new(folders.clone()).write_setting(change("Clock")).unwrap();
        assert_eq!(fs::read_to_string(folders.settings_file()).unwrap(), "hide_clock = true\n");
        assert_eq!(fs::read_dir(config.path()).unwrap().count(), 1);
        assert!(!folders.settings_draft().exists());
    }

    #[test]
    fn a_file_keeps_its_encoding() {
        let home = TempDir::new().unwrap();
        let path = home.path().join("config.toml");
        for encoding in [UTF_8, UTF_16LE, UTF_16BE] {
            fs::write(&path, encode("\u{feff}ascii = false # é", encoding)).unwrap();
            open(home.path()).0.write_setting(change("ASCII only")).unwrap();
            assert_eq!(fs::read(&path).unwrap(), encode("\u{feff}ascii = true # é", encoding));
        }
    }

    #[test]
    fn a_faulty_or_read_only_file_is_named_and_left_as_it_is() {
        let cases: [(&[u8], bool, &str); 3] = [
            (b"# mine\ntheme = dark\n", false, "line 2: "),
            (b"# caf\xe9\n", false, "the file is not valid UTF-8"),
            (b"# mine\n", true, "the file is read-only"),
        ];
        for (content, is_read_only, cause) in cases {
            let home = TempDir::new().unwrap();
            let path = home.path().join("config.toml");
            fs::write(&path, content).unwrap();
            let mut permissions = fs::metadata(&path).unwrap().permissions();
            if is_read_only {
                permissions.set_readonly(true);
            }
            fs::set_permissions(&path, permissions).unwrap();

            let error = open(home.path()).0.write_setting(change("Clock")).unwrap_err().to_string();
            assert!(error.starts_with(cause) && error.contains("config.toml"), "{error}");
            assert_eq!(fs::read(&path).unwrap(), content);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link_and_its_file_keeps_its_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let home = TempDir::new().unwrap();
        let (link, file) = (home.path().join("config.toml"), home.path().join("dotfiles/own.toml"));
        symlink("dotfiles/own.toml", &link).unwrap();
        let (store, ..) = open(home.path());
        store.write_setting(change("Clock")).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        store.write_setting(change("Mouse")).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "hide_clock = true\nmouse = true\n");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
