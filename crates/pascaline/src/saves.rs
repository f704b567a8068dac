//! Games in progress, a file each in the user's data folder.
//!
//! A file is `{"version": 1, "game": NAME, "state": …}`. While a game runs it holds a lock beside
//! its file, so no other game takes it up; the system frees the lock if the program is killed.

use crate::failure::Outcome;
use crate::i18n::Language;
use crate::output::write_atomically;
use crate::say;
use crate::terminal::{Console, Note, tell};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const VERSION: u64 = 1;
const LARGEST_FILE: u64 = 1 << 20;

#[derive(Serialize, serde::Deserialize)]
struct Envelope<T> {
    version: u64,
    game: String,
    state: T,
}

/// Where one game is saved. Nothing is written before its first save.
pub struct Slot {
    game: &'static str,
    held: Option<(PathBuf, File)>,
}

/// A save that could not be taken up. It is left as it is.
pub enum Trouble {
    Damaged,
    Newer,
    InUse,
}

fn folder() -> io::Result<PathBuf> {
    Ok(crate::data_folder().ok_or(io::ErrorKind::NotFound)?.join("games"))
}

/// `None` if another game holds it. Where files cannot be locked at all, it is ours.
fn lock(save: &Path) -> io::Result<Option<File>> {
    let file = File::create(save.with_extension("lock"))?;
    Ok((!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some(file))
}

fn read<T: DeserializeOwned>(path: &Path, game: &str) -> Result<T, Trouble> {
    let mut text = String::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE).read_to_string(&mut text))
        .map_err(|_| Trouble::Damaged)?;
    parse(&text, game)
}

pub fn parse<T: DeserializeOwned>(text: &str, game: &str) -> Result<T, Trouble> {
    let document: serde_json::Value =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| Trouble::Damaged)?;
    if document["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(Trouble::Newer);
    }
    let envelope = serde_json::from_value::<Envelope<T>>(document).ok();
    envelope
        .filter(|envelope| envelope.game == game)
        .map(|envelope| envelope.state)
        .ok_or(Trouble::Damaged)
}

impl Slot {
    pub fn new(game: &'static str) -> Self {
        Self { game, held: None }
    }

    /// For another game of the same kind.
    pub fn another(&self) -> Self {
        Self::new(self.game)
    }

    /// The latest save that `take_up` accepts, after a warning for each later one.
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
            // In a folder that cannot be written, the game goes on without its lock or its saves.
            let slot = match lock(&path) {
                Ok(None) => Err(Trouble::InUse),
                locked => {
                    Ok(Self { game, held: locked.ok().flatten().map(|lock| (path.clone(), lock)) })
                }
            };
            let key = match slot
                .and_then(|slot| Ok((slot, take_up(read(&path, game)?).ok_or(Trouble::Damaged)?)))
            {
                Ok(found) => return Ok(found),
                Err(Trouble::Damaged) => "error-save-damaged",
                Err(Trouble::Newer) => "error-save-newer",
                Err(Trouble::InUse) => "error-save-in-use",
            };
            tell(&console.warning(&Note::new(say!(
                console.language,
                key,
                file = path.display().to_string()
            ))));
        }
        Err(console.refuse(say!(console.language, "error-no-save")))
    }

    pub fn save(&mut self, state: &impl Serialize) -> io::Result<()> {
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
        write_atomically(
            path,
            &serde_json::to_vec_pretty(&Envelope {
                version: VERSION,
                game: self.game.to_owned(),
                state,
            })?,
        )
    }

    /// For a game with nothing to go on with.
    pub fn discard(&mut self) {
        if let Some((path, _)) = &self.held {
            let _ = fs::remove_file(path);
        }
    }

    /// How to go on with the game, if there is a save.
    pub fn farewell(&self, language: Language) -> Option<String> {
        let game = if self.game == "connect4" && language == Language::French {
            "puissance4"
        } else {
            self.game
        };
        self.is_saved().then(|| say!(language, "error-saved", game = game))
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
