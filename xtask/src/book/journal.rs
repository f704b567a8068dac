//! The positions solved so far, a line each: moves, score and nodes.

use anyhow::{Context, bail};
use pascaline_connect4::Position;
use pascaline_connect4::workshop::canonical_key;
use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Solved {
    pub score: i32,
    pub nodes: u64,
}

pub struct Journal {
    file: File,
    solved: HashMap<u64, Solved>,
}

impl Journal {
    /// Drops a last line that an interruption cut short.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)
            .with_context(|| path.display().to_string())?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        file.set_len(text.len() as u64)?;
        let mut solved = HashMap::new();
        for (number, line) in (1..).zip(text.lines()) {
            let [moves, score, nodes] = line.split(' ').collect::<Vec<_>>()[..] else {
                bail!("line {number} of {} is damaged", path.display());
            };
            solved.insert(
                canonical_key(moves.parse()?),
                Solved { score: score.parse()?, nodes: nodes.parse()? },
            );
        }
        Ok(Self { file, solved })
    }

    pub fn get(&self, position: Position) -> Option<Solved> {
        self.solved.get(&canonical_key(position)).copied()
    }

    pub fn record(&mut self, moves: &str, score: i32, nodes: u64) -> anyhow::Result<()> {
        self.file.write_all(format!("{moves} {score} {nodes}\n").as_bytes())?;
        self.solved.insert(canonical_key(moves.parse()?), Solved { score, nodes });
        Ok(())
    }
}

#[test]
fn a_run_goes_on_after_a_line_cut_short() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("journal");
    std::fs::write(&path, "12 -1 500\n44 1")?;
    Journal::open(&path)?.record("43", -2, 7)?;
    let journal = Journal::open(&path)?;
    let score = |moves: &str| journal.get(moves.parse().unwrap()).map(|solved| solved.score);
    assert_eq!([score("76"), score("44"), score("43")], [Some(-1), None, Some(-2)]);
    Ok(())
}
