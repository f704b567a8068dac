//! Compiles the engine to WebAssembly, and installs what that needs.

use crate::{in_project, succeed};
use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// The stack is that of a native main thread, which the limits on nesting count on.
const FLAGS: &str = "-Ctarget-feature=+simd128 -Clink-arg=-zstack-size=8388608";
/// Each is a feature of the crate, and the name of its module.
pub const BUILDS: [&str; 6] = ["rolls", "games", "tabletop", "weapons", "tables", "connect4"];

fn output(command: &mut Command) -> anyhow::Result<String> {
    let done = command.output().with_context(|| format!("{command:?}"))?;
    ensure!(done.status.success(), "{command:?} failed");
    Ok(String::from_utf8(done.stdout)?.trim().to_owned())
}

/// `WASM_TOOLCHAIN` names the folder of another Rust, for a machine whose own cannot get the target.
fn tool(name: &str) -> PathBuf {
    std::env::var_os("WASM_TOOLCHAIN")
        .map_or(name.into(), |folder| Path::new(&folder).join("bin").join(name))
}

fn install_target() -> anyhow::Result<()> {
    let library =
        output(Command::new(tool("rustc")).args(["--print", "target-libdir", "--target", TARGET]))?;
    if Path::new(&library).exists() {
        return Ok(());
    }
    succeed(Command::new("rustup").args(["target", "add", TARGET])).with_context(|| {
        format!("the site needs Rust's {TARGET} target: install it, or set WASM_TOOLCHAIN to the folder of a Rust that has it")
    })
}

/// Gives a folder with each build's module and its bindings.
pub fn build() -> anyhow::Result<TempDir> {
    install_target()?;
    let folder = in_project("target/wasm");
    let bound = tempfile::tempdir()?;
    for name in BUILDS {
        succeed(
            Command::new(tool("cargo"))
                .args(["build", "--locked", "--package", "pascaline-wasm", "--profile", "site"])
                .args(["--target", TARGET, "--features", name, "--target-dir"])
                .arg(&folder)
                .env("RUSTC", tool("rustc"))
                .env("RUSTFLAGS", FLAGS)
                .current_dir(in_project("")),
        )?;
        Bindgen::new()
            .input_path(folder.join(TARGET).join("site/pascaline_wasm.wasm"))
            .web(true)?
            .typescript(false)
            .remove_name_section(true)
            .out_name(name)
            .generate(bound.path())?;
    }
    Ok(bound)
}
