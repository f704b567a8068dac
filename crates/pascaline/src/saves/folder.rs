//! The folder of saved games: what it holds, and who is using it.

use crate::files::{data_folder, read_text};
use pascaline_core::games::save::{LARGEST_SAVE, SaveError};
use same_file::Handle;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// A save is first written under a name that starts so.
pub(super) const DRAFT_PREFIX: &str = ".tmp";
/// A draft is locked as soon as it is made, and an empty one is left alone for this long.
const YOUNG_DRAFT: Duration = Duration::from_secs(60);

pub struct SaveFile {
    /// It is the name of the file without `.json`, such as `yams-3`.
    pub name: String,
    pub path: PathBuf,
    pub modified: Option<SystemTime>,
}

impl SaveFile {
    pub fn game(&self) -> &str {
        self.name.split('-').next().unwrap_or_default()
    }
}

pub fn path() -> io::Result<PathBuf> {
    Ok(data_folder().ok_or(io::ErrorKind::NotFound)?.join("games"))
}

fn entries() -> impl Iterator<Item = fs::DirEntry> {
    path().and_then(fs::read_dir).into_iter().flatten().flatten()
}

/// Gives every save, the latest first.
pub fn saves() -> Vec<SaveFile> {
    let save = |entry: fs::DirEntry| {
        let name = entry.file_name().to_str()?.strip_suffix(".json")?.to_owned();
        let modified = entry.metadata().and_then(|data| data.modified()).ok();
        Some(SaveFile { name, path: entry.path(), modified })
    };
    let mut saves: Vec<_> = entries().filter_map(save).collect();
    saves.sort_by(|a, b| (b.modified, &b.name).cmp(&(a.modified, &a.name)));
    saves
}

/// It gives `None` if a game holds the file. Where files cannot be locked at all, it is ours.
pub fn lock(path: &Path) -> io::Result<Option<File>> {
    let file = File::open(path)?;
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        return Ok(None);
    }
    // A game that saved in the meantime has put another file at this path, and holds that one.
    let is_current = Handle::from_file(file.try_clone()?)? == Handle::from_path(path)?;
    Ok(is_current.then_some(file))
}

pub fn text_of(path: &Path) -> io::Result<Result<String, SaveError>> {
    Ok(read_text(path, LARGEST_SAVE as u64)?.ok_or(SaveError::TooLarge))
}

/// Removes the drafts of games that were killed as they saved, and the lock files of the first release.
pub fn sweep() {
    for entry in entries() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_settled = |data: fs::Metadata| {
            let age = data.modified().ok().and_then(|time| time.elapsed().ok());
            data.len() > 0 || age.is_some_and(|age| age > YOUNG_DRAFT)
        };
        let is_a_draft = name.starts_with(DRAFT_PREFIX) && entry.metadata().is_ok_and(is_settled);
        if (is_a_draft || name.ends_with(".lock"))
            && let Ok(Some(_lock)) = lock(&entry.path())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
