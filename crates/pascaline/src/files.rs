//! Reading and writing whole files, and where the user's own are kept.

use pascaline_core::input::decoded;
use std::fs::File;
use std::io;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// `-` is standard input.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// Reads a whole file as text. It gives `None` if it has more than `largest` bytes.
pub fn read_text(path: &Path, largest: u64) -> io::Result<Option<String>> {
    let bytes = read_bytes(path, largest)?;
    Ok((bytes.len() as u64 <= largest).then(|| decoded(&bytes)))
}

/// Of a file that is too large, only one byte too many is read, so that it can be refused.
pub fn read_bytes(path: &Path, largest: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.take(largest + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whatever happens, the file holds either what it held before or all of `contents`.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(folder)?;
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

/// The user's history and saved games go here.
pub fn data_folder() -> Option<PathBuf> {
    use etcetera::BaseStrategy;
    Some(etcetera::choose_base_strategy().ok()?.data_dir().join("pascaline"))
}
