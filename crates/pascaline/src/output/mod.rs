//! The forms of an answer. Those for programs never depend on the language.

mod answer;
mod csv;
pub mod json;

pub use answer::{Answer, Exports};
pub use csv::{Cell, Csv, CsvFlags};

use std::io::{self, Write};
use std::path::Path;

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
