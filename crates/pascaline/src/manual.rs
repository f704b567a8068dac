//! Shell completions and man pages, made from the help.

use crate::cli::{Cli, Common, help};
use crate::failure::Outcome;
use crate::output::write_atomically;
use crate::say;
use crate::terminal::Console;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use std::io::{self, Write};
use std::path::Path;

pub fn completions(
    shell: Shell,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    common.refuse_json("completions", console)?;
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut help::translated(Cli::command(), console),
        "pascaline",
        &mut script,
    );
    Ok(out.write_all(&script)?)
}

fn write_pages(command: &Command, folder: &Path) -> io::Result<()> {
    let (page, mut roff) = (
        clap_mangen::Man::new(command.clone())
            .source(concat!("pascaline ", env!("CARGO_PKG_VERSION"))),
        Vec::new(),
    );
    page.render(&mut roff)?;
    write_atomically(&folder.join(page.get_filename()), &roff)?;
    command.get_subcommands().try_for_each(|inner| write_pages(inner, folder))
}

pub fn pages(folder: &Path, common: &Common, console: &Console) -> Outcome {
    common.refuse_json("man", console)?;
    let mut command = help::translated(Cli::command(), console);
    command.build();
    std::fs::create_dir_all(folder).and_then(|()| write_pages(&command, folder)).map_err(|error| {
        console.refuse(say!(
            console.language,
            "error-cannot-write",
            file = folder.display().to_string(),
            cause = console.cause(&error)
        ))
    })
}
