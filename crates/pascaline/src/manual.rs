//! Shell completions and man pages, made from the help.

use crate::cli::{Cli, help};
use crate::failure::Outcome;
use crate::files::write_atomically;
use crate::host::Host;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use pascaline_report::Locale;
use pascaline_report::say;
use std::io;
use std::path::Path;

pub fn completions(shell: Shell, host: &mut Host<'_>) -> Outcome {
    host.refuse_json()?;
    // `dice` can be left out, so its flags also follow the bare program.
    let command = help::translated(Cli::command(), host.console);
    let dice = command.find_subcommand("dice").into_iter().flat_map(Command::get_arguments);
    let flags: Vec<_> = dice.filter(|argument| !argument.is_positional()).cloned().collect();
    let mut command = command.args(flags);
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "pascaline", &mut script);
    Ok(host.out.write_all(&script)?)
}

/// The generator's own headings are in English.
const HEADINGS: [(&str, &str); 2] = [("NAME", "usage-name"), ("EXTRA", "usage-more")];

fn write_pages(command: &Command, folder: &Path, locale: Locale) -> io::Result<()> {
    let page = clap_mangen::Man::new(command.clone())
        .source(concat!("pascaline ", env!("CARGO_PKG_VERSION")));
    let mut roff = Vec::new();
    page.render(&mut roff)?;
    let retitled = |roff: String, (english, key): (&str, &str)| {
        roff.replace(&format!(".SH {english}\n"), &format!(".SH \"{}\"\n", say!(locale, key)))
    };
    let roff = HEADINGS.into_iter().fold(String::from_utf8_lossy(&roff).into_owned(), retitled);
    write_atomically(&folder.join(page.get_filename()), roff.as_bytes())?;
    command.get_subcommands().try_for_each(|inner| write_pages(inner, folder, locale))
}

pub fn pages(folder: &Path, host: &Host<'_>) -> Outcome {
    host.refuse_json()?;
    let mut command = help::translated(Cli::command(), host.console);
    command.build();
    let console = host.console;
    let written = std::fs::create_dir_all(folder)
        .and_then(|()| write_pages(&command, folder, console.locale));
    Ok(written.map_err(|error| console.cannot_write(folder, console.cause(&error)))?)
}
