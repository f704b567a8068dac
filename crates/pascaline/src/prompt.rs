//! `pascaline` alone on a terminal: one roll after another.

use crate::failure::{Failure, Outcome};
use crate::terminal::progress;
use crate::terminal::{Console, DIM, tell};
use crate::{cli, files};
use pascaline_core::input::Language;
use pascaline_lang::{ErrorKind, Roll, Rules};
use pascaline_report::i18n::english_flag;
use pascaline_report::say;
use rustyline::error::ReadlineError;
use std::ffi::OsString;
use std::io::{self, Write};

const ROLL_COMMANDS: [&str; 7] = ["dice", "dés", "des", "roll", "lancer", "simulate", "simuler"];

/// `execute` runs one command line, in a language.
pub fn run(
    execute: fn(Vec<OsString>, Option<Language>) -> u8,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let locale = console.locale;
    let broken = |error: ReadlineError| Failure::Broken(error.to_string());
    let mut editor = rustyline::DefaultEditor::new().map_err(broken)?;
    // Without a folder to keep it in, the history only lasts as long as the prompt.
    let history = files::data_folder()
        .filter(|folder| std::fs::create_dir_all(folder).is_ok())
        .map(|folder| folder.join("history.txt"));
    let _ = history.as_ref().map(|file| editor.load_history(file));
    progress::catch_interrupts();
    console.paragraph(out, &say!(locale, "prompt-welcome"), DIM)?;
    let (mut definitions, mut last) = (String::new(), String::new());
    loop {
        out.flush()?;
        progress::take_interrupt();
        let mut line = match editor.readline("pascaline> ") {
            Ok(line) => line,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(()),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => continue,
            Err(error) => return Err(broken(error)),
        };
        if line.trim_start().starts_with('#') && !line.contains('\n') {
            continue;
        }
        // A condition goes with the roll that was just answered.
        if ["given ", "sachant "].iter().any(|word| line.trim_start().starts_with(word)) {
            line = format!("{last}\n{line}");
        }
        while is_unfinished(&definitions, &line) {
            let Some(more) =
                editor.readline("         … ").ok().filter(|more| !more.trim().is_empty())
            else {
                break;
            };
            line = format!("{line}\n{more}");
        }
        last.clone_from(&line);
        let _ = editor.add_history_entry(&line);
        let _ = history.as_ref().map(|file| editor.append_history(file));
        match (&*line.trim().to_lowercase(), words(line.trim())) {
            ("", _) => continue,
            ("quit" | "exit" | "q" | "quitter", _) => return Ok(()),
            ("help" | "aide" | "?", _) => writeln!(out, "{}", say!(locale, "prompt-help"))?,
            (_, Some(words))
                if words.iter().any(|word| !word.starts_with("--")) || is_help(line.trim()) =>
            {
                match with_definitions(words, &mut definitions) {
                    Some(words) => drop(execute(
                        words.into_iter().map(with_home).collect(),
                        Some(locale.language),
                    )),
                    None => console.paragraph(out, &say!(locale, "prompt-defined"), DIM)?,
                }
            }
            _ => tell(&say!(locale, "prompt-unclear")),
        }
        writeln!(out)?;
    }
}

/// Returns the rolls among the words of a line, as one text, and how many words they are.
fn rolls_of(words: &[String]) -> Option<(String, usize)> {
    let rolls = words.get(1..).filter(|_| ROLL_COMMANDS.contains(&&*words[0]))?;
    let count = rolls
        .iter()
        .take_while(|word| !word.starts_with("--") && !["-n", "-t"].contains(&word.as_str()))
        .count();
    (count > 0).then(|| (rolls[..count].join("\n"), count))
}

fn is_unfinished(definitions: &str, line: &str) -> bool {
    let Some(words) = words(line.trim()) else { return false };
    let Some((rolls, _)) = rolls_of(&words).filter(|(_, count)| count + 1 == words.len()) else {
        return false;
    };
    Roll::parse_list(&format!("{definitions}{rolls}"), &Rules::default())
        .is_err_and(|it| it.is_unfinished())
}

/// Keeps the functions that a line shares, and gives those so far to its rolls. It returns the words
/// to run, or `None` if the line only gives functions.
fn with_definitions(mut words: Vec<String>, definitions: &mut String) -> Option<Vec<String>> {
    let is_a_dialect = |word: &String| word.starts_with("--dialect");
    let Some((rolls, count)) = rolls_of(&words).filter(|_| !words.iter().any(is_a_dialect)) else {
        return Some(words);
    };
    let list = format!("{definitions}{rolls}\n");
    match Roll::parse_list(&list, &Rules::default()) {
        Err(error) if error.kind == ErrorKind::Empty => {
            *definitions = list;
            return None;
        }
        Ok(read) => {
            definitions.clone_from(&list);
            read.iter().rev().for_each(|roll| definitions.replace_range(roll.place(), ""));
            *definitions = definitions
                .lines()
                .filter(|line| !line.is_empty())
                .flat_map(|line| [line, "\n"])
                .collect();
        }
        Err(_) => {}
    }
    if list.lines().count() > count {
        words.splice(1..=count, ["--list".to_owned(), list]);
    }
    Some(words)
}

fn is_help(word: &str) -> bool {
    word.strip_prefix("--").map(english_flag) == Some("help")
}

/// No shell is there to expand `~/`.
fn with_home(word: String) -> OsString {
    let path = word.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    path.map_or(word.into(), Into::into)
}

/// Rolls need no quotes here: they run up to the first flag, and `;` separates them.
fn words(line: &str) -> Option<Vec<String>> {
    let line = line.strip_prefix("pascaline ").unwrap_or(line).trim_start();
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    let (command, rest) = match first {
        _ if ROLL_COMMANDS.contains(&first) => (first, rest),
        _ if cli::is_command(first) || is_help(first) => return shlex::split(line),
        _ => ("dice", line),
    };
    if rest.starts_with(['"', '\'', '-'])
        && !rest[1..].starts_with(|next: char| next.is_ascii_digit() && rest.starts_with('-'))
    {
        return shlex::split(&format!("{command} {rest}"));
    }
    let (rolls, flags) = rest.split_at(
        [" --", " -n ", " -t "]
            .iter()
            .filter_map(|flag| rest.find(flag))
            .min()
            .unwrap_or(rest.len()),
    );
    // In a text of several lines, a comment may hold a semicolon.
    let separator = |sign| sign == ';' && !rolls.contains('\n');
    let rolls = rolls.split(separator).map(str::trim).filter(|roll| !roll.is_empty());
    Some(
        [command].into_iter().chain(rolls).map(str::to_owned).chain(shlex::split(flags)?).collect(),
    )
}
