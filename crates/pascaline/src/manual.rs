//! Shell completions and man pages, made from the help.

use crate::cli::{Common, help};
use crate::failure::Outcome;
use crate::i18n::Language;
use crate::output::write_atomically;
use crate::say;
use crate::terminal::Console;
use clap::Command;
use clap_complete::Shell;
use std::io::{self, Write};
use std::path::Path;

pub fn completions(
    shell: Shell,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    common.refuse_json(console)?;
    // `dice` can be left out, so its flags also follow the bare program.
    let command = help::translated(console);
    let dice = command.find_subcommand("dice").into_iter().flat_map(Command::get_arguments);
    let flags: Vec<_> = dice.filter(|argument| !argument.is_positional()).cloned().collect();
    let mut command = command.args(flags);
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "pascaline", &mut script);
    Ok(out.write_all(&script)?)
}

/// The generator's own headings are in English.
const HEADINGS: [(&str, &str); 2] = [("NAME", "usage-name"), ("EXTRA", "usage-more")];

fn write_pages(command: &Command, folder: &Path, language: Language) -> io::Result<()> {
    let (page, mut roff) = (
        clap_mangen::Man::new(command.clone())
            .source(concat!("pascaline ", env!("CARGO_PKG_VERSION"))),
        Vec::new(),
    );
    page.render(&mut roff)?;
    let retitled = |roff: String, (english, key): (&str, &str)| {
        roff.replace(&format!(".SH {english}\n"), &format!(".SH \"{}\"\n", say!(language, key)))
    };
    let roff = HEADINGS.into_iter().fold(String::from_utf8_lossy(&roff).into_owned(), retitled);
    write_atomically(&folder.join(page.get_filename()), roff.as_bytes())?;
    command.get_subcommands().try_for_each(|inner| write_pages(inner, folder, language))
}

pub fn pages(folder: &Path, common: &Common, console: &Console) -> Outcome {
    common.refuse_json(console)?;
    let mut command = help::translated(console);
    command.build();
    std::fs::create_dir_all(folder)
        .and_then(|()| write_pages(&command, folder, console.language))
        .map_err(|error| {
            console.refuse(say!(
                console.language,
                "error-cannot-write",
                file = folder.display().to_string(),
                cause = console.cause(&error)
            ))
        })
}
