//! The forms of an answer. Those for programs never depend on the language.

mod answer;
pub mod json;

pub use answer::{Answer, Exports};

use std::io::{self, Write};
use std::path::Path;

/// Users' text as one CSV cell, which a spreadsheet will not run as a formula.
pub fn csv_text(text: &str) -> String {
    let text = crate::terminal::printable(text);
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', '"', ';']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// Whatever happens, the file holds either what it held before or all of `contents`.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(folder)?;
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}
