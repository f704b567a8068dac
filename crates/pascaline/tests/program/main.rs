//! The built program, run as users and scripts run it.

mod anydice;
mod connect4;
mod dice;
mod fixtures;
mod hints;
mod pads;
mod saves;
mod tabletop;
#[cfg(unix)]
mod terminal;
mod weapons;
mod web;
mod whole_games;

use std::io::Write;
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_pascaline");

/// Someone with an empty home folder, in English.
struct User(tempfile::TempDir);

struct Run {
    status: i32,
    out: String,
    errors: String,
}

impl User {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn environment(&self) -> [(&'static str, &std::ffi::OsStr); 5] {
        let home = self.0.path().as_os_str();
        [
            ("HOME", home),
            ("XDG_DATA_HOME", home),
            ("APPDATA", home),
            ("COLUMNS", "80".as_ref()),
            ("LC_ALL", "C".as_ref()),
        ]
    }

    fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(words).envs(self.environment()).current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn types(&self, words: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(words).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let done = child.wait_with_output().unwrap();
        Run {
            status: done.status.code().unwrap(),
            out: String::from_utf8(done.stdout).unwrap(),
            errors: String::from_utf8(done.stderr).unwrap(),
        }
    }

    fn saves(&self) -> Vec<std::path::PathBuf> {
        let files = self
            .0
            .path()
            .join("pascaline/games")
            .read_dir()
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        files.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect()
    }
}

fn run(words: &[&str]) -> Run {
    User::new().types(words, "")
}

fn json(words: &[&str]) -> serde_json::Value {
    serde_json::from_str(&run(&[words, &["--json"]].concat()).out).unwrap()
}

/// `TRYCMD=overwrite cargo test` rewrites their output.
#[test]
fn the_examples_in_the_docs_are_true() {
    let user = User::new();
    // Every other test names its folder.
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    let cases = trycmd::TestCases::new();
    for (name, value) in user.environment() {
        cases.env(name, value.to_string_lossy());
    }
    cases
        .register_bin("pascaline", std::path::Path::new(PROGRAM))
        .case("README.md")
        .case("docs/*.md")
        .run();
}

#[test]
fn completions_and_man_pages_cover_the_commands_in_either_language() {
    assert!(run(&["completions", "fish"]).out.contains("-l real-dice"));
    let user = User::new();
    assert_eq!(user.types(&["man", "pages", "--lang", "fr"], "").status, 0);
    let page = std::fs::read_to_string(user.0.path().join("pages/pascaline-yams-jouer.1")).unwrap();
    assert!(page.contains("Saisir de vrais"), "{page}");
}
