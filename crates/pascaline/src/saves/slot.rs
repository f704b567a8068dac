//! Where one game is saved, and how it is taken up again.

use super::folder::{self, DRAFT_PREFIX, SaveFile};
use crate::failure::{Failure, Outcome};
use crate::terminal::Console;
use pascaline_core::games::save::{LARGEST_SAVE, SaveError};
use pascaline_core::input::{Language, decoded};
use pascaline_report::{Locale, Note, saves, say};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Nothing is written before the first save.
pub struct Slot {
    game: &'static str,
    held: Option<(PathBuf, File)>,
    /// The last save failed for this reason.
    pub error: Option<String>,
}

/// The outer error is that of solving the game, which is no fault of its save.
type Opened<G> = Outcome<Result<G, SaveError>>;

impl Slot {
    pub fn new(game: &'static str) -> Self {
        folder::sweep();
        Self { game, held: None, error: None }
    }

    /// Makes a slot for another game of the same kind.
    pub fn another(&self) -> Self {
        Self::new(self.game)
    }

    /// `which` is a name in the list of games, its number, or the path of a file. With none, the
    /// latest game is meant. `open` reads the text of a save.
    pub fn resume<G>(
        game: &'static str,
        which: Option<&str>,
        console: &Console,
        open: impl Fn(&str) -> Opened<G>,
    ) -> Outcome<(Self, G)> {
        let mut slot = Self::new(game);
        let saves = folder::saves();
        let Some(name) = which else {
            for save in saves.iter().filter(|save| save.game() == game) {
                match slot.take_up(&save.path, console, &open)? {
                    Ok(session) => return Ok((slot, session)),
                    Err(note) => {
                        console.warn(say!(console.locale, "error-save-left", cause = note.message))
                    }
                }
            }
            return Err(console.refuse(say!(console.locale, "error-no-save")));
        };
        let is_meant = |save: &&SaveFile| {
            let is_named = save.name == name || save.name == format!("{game}-{name}");
            is_named || same_file::is_same_file(&save.path, name).unwrap_or(false)
        };
        let session = match saves.iter().find(is_meant) {
            Some(save) => slot.take_up(&save.path, console, &open)??,
            None => import(Path::new(name), console, &open)?,
        };
        Ok((slot, session))
    }

    fn take_up<G>(
        &mut self,
        path: &Path,
        console: &Console,
        open: impl Fn(&str) -> Opened<G>,
    ) -> Outcome<Result<G, Note>> {
        let name = path.display().to_string();
        // Some systems only let a locked file be read through its lock.
        let read = |file: File| {
            let mut bytes = Vec::new();
            (&file).take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes)?;
            Ok((file, decoded(&bytes)))
        };
        let (file, text) = match folder::lock(path).and_then(|file| file.map(read).transpose()) {
            Ok(Some(locked)) => locked,
            Ok(None) => {
                return Ok(Err(Note::new(say!(console.locale, "error-save-in-use", file = name))));
            }
            Err(error) => return Ok(Err(console.cannot_read(path, &error))),
        };
        let session = open(&text)?;
        if session.is_ok() {
            self.held = Some((path.to_owned(), file));
        }
        Ok(session.map_err(|error| Note::new(saves::refusal(error, Some(&name), console.locale))))
    }

    /// Gives the draft the lowest number above all those of this game.
    fn add(&self, mut draft: NamedTempFile, folder: &Path) -> io::Result<(PathBuf, File)> {
        let number = |save: SaveFile| {
            save.name.strip_prefix(self.game)?.strip_prefix('-')?.parse::<u32>().ok()
        };
        let mut last = u64::from(folder::saves().into_iter().filter_map(number).max().unwrap_or(0));
        loop {
            last += 1;
            let path = folder.join(format!("{}-{last}.json", self.game));
            match draft.persist_noclobber(&path) {
                Ok(file) => return Ok((path, file)),
                Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                    draft = taken.file
                }
                Err(failure) => return Err(failure.error),
            }
        }
    }

    /// The file holds either the last save or all of this one, and is never left unlocked.
    fn save(&mut self, text: &str) -> io::Result<()> {
        let folder = folder::path()?;
        fs::create_dir_all(&folder)?;
        let mut draft = NamedTempFile::with_prefix_in(DRAFT_PREFIX, &folder)?;
        let _ = draft.as_file().lock();
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        self.held = Some(match &self.held {
            Some((path, _)) => (path.clone(), replace(path, draft)?),
            None => self.add(draft, &folder)?,
        });
        Ok(())
    }

    /// Saves the text or, for a game with nothing to go on with, removes its file.
    pub fn keep(&mut self, text: Option<String>, console: &Console) {
        self.error = None;
        if let Some(text) = text {
            self.error = self.save(&text).err().map(|error| console.cannot_save(&error));
        } else if let Some((path, _lock)) = self.held.take() {
            let _ = fs::remove_file(path);
        }
    }

    /// Says how to go on with the game, or what was lost.
    pub fn exit_message(&self, locale: Locale) -> Option<String> {
        let is_french = locale.language == Language::French;
        let game = if self.game == "connect4" && is_french { "puissance4" } else { self.game };
        let name =
            self.held.as_ref().filter(|(path, _)| path.exists()).and_then(|(path, _)| {
                Some(path.file_stem()?.to_str()?.split_once('-')?.1.to_owned())
            });
        let key = match (&self.error, &name) {
            (None, None) => return None,
            (None, Some(_)) => "error-saved",
            (Some(_), Some(_)) => "error-saved-earlier",
            (Some(_), None) => "error-never-saved",
        };
        Some(say!(locale, key, game = game, name = name.unwrap_or_default()))
    }

    pub fn is_saved(&self) -> bool {
        self.error.is_none() && self.held.is_some()
    }
}

/// On Windows, the standard library can replace a file that is open, and `persist` cannot.
fn replace(path: &Path, draft: NamedTempFile) -> io::Result<File> {
    let (file, draft) = draft.keep()?;
    fs::rename(&draft, path).inspect_err(|_| drop(fs::remove_file(&draft)))?;
    Ok(file)
}

/// A file from elsewhere is only read. Its game is saved with the others from the next move on.
fn import<G>(path: &Path, console: &Console, open: impl Fn(&str) -> Opened<G>) -> Outcome<G> {
    let locale = console.locale;
    let unreadable =
        |error| console.cannot_read(path, &error).hint(say!(locale, "error-saves-listed"));
    let session = match folder::text_of(path).map_err(unreadable)? {
        Ok(text) => open(&text)?,
        Err(error) => Err(error),
    };
    let name = path.display().to_string();
    session.map_err(|error| Failure::from(Note::new(saves::refusal(error, Some(&name), locale))))
}
