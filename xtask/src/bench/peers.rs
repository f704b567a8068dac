//! The peers are Python packages, installed apart from the project and only ever run.

use crate::{in_project, succeed};
use anyhow::{Context, ensure};
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub struct Peers {
    python: PathBuf,
}

impl Peers {
    /// With the interpreter that `PYTHON` names, else `python3`. icepool 2.2 needs 3.12.
    pub fn install() -> anyhow::Result<Self> {
        let folder = in_project("target/peers");
        let peers = Self { python: folder.join("bin/python") };
        if !peers.python.exists() {
            succeed(
                Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()))
                    .args(["-m", "venv"])
                    .arg(&folder),
            )?;
        }
        let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r"];
        succeed(
            Command::new(&peers.python)
                .args(install)
                .arg(in_project("xtask/peers/requirements.txt")),
        )?;
        println!("{}\n", peers.run(&["versions"], "")?.1.join(" "));
        Ok(peers)
    }

    pub fn install_our_package(&self) -> anyhow::Result<()> {
        let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"];
        succeed(Command::new(&self.python).args(install).arg(in_project("")))
    }

    /// The peer's own measure of its time, and its answers.
    pub fn run(&self, job: &[&str], input: &str) -> anyhow::Result<(f64, Vec<String>)> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes()).and_then(|()| file.rewind())?;
        let done = Command::new(&self.python)
            .arg(in_project("xtask/peers/peers.py"))
            .args(job)
            .stdin(file)
            .stderr(Stdio::inherit())
            .output()?;
        ensure!(done.status.success(), "the peer failed on {job:?}");
        let text = String::from_utf8(done.stdout)?;
        let mut words = text.split_whitespace();
        Ok((
            words.next().context("the peer printed nothing")?.parse()?,
            words.map(str::to_owned).collect(),
        ))
    }
}
