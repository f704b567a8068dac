//! The project's own tools: `cargo xtask --help`.

mod bench;
mod book;
mod opening;
mod policy;
mod site;

use anyhow::{Context, ensure};
use clap::Parser;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Parser)]
enum Task {
    /// Measure beside the peers, and check that the answers agree
    #[command(subcommand)]
    Bench(bench::Bench),
    /// Solve the Connect Four opening book; stop and start it at will
    Book(book::Arguments),
    /// Measure which Connect Four moves have the shortest proofs, and append them to a file
    PolicySamples(policy::sampling::Arguments),
    /// Fit the move-ordering network to those samples
    PolicyTrain(policy::training::Arguments),
    /// Write the static site to target/site
    Site,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(bench) => bench::run(&bench),
        Task::Site => site::run(),
        Task::Book(arguments) => book::run(&arguments),
        Task::PolicySamples(arguments) => policy::sampling::run(&arguments),
        Task::PolicyTrain(arguments) => policy::training::run(&arguments),
    }
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn succeed(command: &mut Command) -> anyhow::Result<()> {
    ensure!(
        command.status().with_context(|| format!("{command:?}"))?.success(),
        "{command:?} failed"
    );
    Ok(())
}
