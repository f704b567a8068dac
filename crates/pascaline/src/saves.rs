//! Games in progress, a file each in the user's data folder.
//!
//! While a game runs it holds a lock beside its file, so no other game takes it up. The system
//! frees the lock if the program is killed.

use crate::failure::Outcome;
use crate::files::{data_folder, write_atomically};
use crate::terminal::Console;
use pascaline_core::games::save::{self, SaveError};
use pascaline_core::input::Language;
use pascaline_report::Locale;
use pascaline_report::say;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs::{self, File, TryLockError};
use std::io;
use std::io::Read;
use std::path::{Path, PathBuf};

const LARGEST_FILE: u64 = 1 << 20;

/// Where one game is saved. Nothing is written before its first save.
pub struct Slot {
    game: &'static str,
    held: Option<(PathBuf, File)>,
}

fn folder() -> io::Result<PathBuf> {
    Ok(data_folder().ok_or(io::ErrorKind::NotFound)?.join("games"))
}

/// `None` if another game holds it. Where files cannot be locked at all, it is ours.
fn lock(save: &Path) -> io::Result<Option<File>> {
    let file = File::create(save.with_extension("lock"))?;
    Ok((!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some(file))
}

fn read<T: DeserializeOwned>(path: &Path, game: &str) -> Result<T, SaveError> {
    let mut text = String::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE).read_to_string(&mut text))
        .map_err(|_| SaveError::Damaged)?;
    save::read(&text, game)
}

impl Slot {
    pub fn new(game: &'static str) -> Self {
        Self { game, held: None }
    }

    /// Makes a slot for another game of the same kind.
    pub fn another(&self) -> Self {
        Self::new(self.game)
    }

    /// Gives the latest save that `take_up` accepts, after a warning for each later one.
    pub fn resume<T: DeserializeOwned, G>(
        game: &'static str,
        console: &Console,
        take_up: impl Fn(T) -> Option<G>,
    ) -> Outcome<(Self, G)> {
        let entries = folder().and_then(fs::read_dir).into_iter().flatten().flatten();
        let is_ours = |name: &str| name.starts_with(&format!("{game}-")) && name.ends_with(".json");
        let ours = entries.filter(|entry| is_ours(&entry.file_name().to_string_lossy()));
        let mut saves: Vec<_> = ours
            .map(|entry| (entry.metadata().and_then(|data| data.modified()).ok(), entry.path()))
            .collect();
        saves.sort();
        for (_, path) in saves.into_iter().rev() {
            let warn =
                |key| console.warn(say!(console.locale, key, file = path.display().to_string()));
            // In a folder that cannot be written, the game goes on without its lock or its saves.
            let held = match lock(&path) {
                Ok(Some(lock)) => Some((path.clone(), lock)),
                Err(_) => None,
                Ok(None) => {
                    warn("error-save-in-use");
                    continue;
                }
            };
            let slot = Self { game, held };
            match read(&path, game).and_then(|record| take_up(record).ok_or(SaveError::Damaged)) {
                Ok(session) => return Ok((slot, session)),
                Err(SaveError::Damaged) => warn("error-save-damaged"),
                Err(SaveError::Newer) => warn("error-save-newer"),
            }
        }
        Err(console.refuse(say!(console.locale, "error-no-save")))
    }

    fn save(&mut self, record: &impl Serialize) -> io::Result<()> {
        let (path, _) = match &mut self.held {
            Some(held) => held,
            None => {
                fs::create_dir_all(folder()?)?;
                let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
                let path =
                    folder()?.join(format!("{}-{now}-{}.json", self.game, std::process::id()));
                let lock = lock(&path)?.ok_or(io::ErrorKind::ResourceBusy)?;
                self.held.insert((path, lock))
            }
        };
        write_atomically(path, save::write(record, self.game)?.as_bytes())
    }

    /// Saves the record or, for a game with nothing to go on with, removes its file. It says why
    /// if the game could not be saved.
    pub fn keep(&mut self, record: Option<&impl Serialize>, console: &Console) -> Option<String> {
        if let Some(record) = record {
            return self.save(record).err().map(|error| console.cannot_save(&error));
        }
        if let Some((path, _)) = &self.held {
            let _ = fs::remove_file(path);
        }
        None
    }

    /// Says how to go on with the game, if there is a save.
    pub fn exit_message(&self, locale: Locale) -> Option<String> {
        let game = if self.game == "connect4" && locale.language == Language::French {
            "puissance4"
        } else {
            self.game
        };
        self.is_saved().then(|| say!(locale, "error-saved", game = game))
    }

    pub fn is_saved(&self) -> bool {
        self.held.as_ref().is_some_and(|(path, _)| path.exists())
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.held {
            let _ = fs::remove_file(path.with_extension("lock"));
        }
    }
}
