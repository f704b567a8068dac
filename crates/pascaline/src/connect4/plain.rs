//! The line-by-line game. The classroom's `jouer` runs it; this gives it words, and the computer.

use super::game::Game;
use super::{searching, words};
use crate::failure::Outcome;
use crate::saves::Slot;
use crate::say;
use crate::terminal::input::Lines;
use crate::terminal::{Console, Note, shortened, tell};
use pascaline_connect4::classroom::{self, Dialogue, Look, News, Tab};
use pascaline_connect4::{Column, Position, Solver};
use std::io::{self, ErrorKind, IsTerminal, Write};

fn tab(position: Position) -> Tab {
    std::array::from_fn(|row| {
        Column::ALL.map(|column| position.token(column, 5 - row).map_or(0, words::number))
    })
}

/// A dialogue that only shows.
struct Picture<'a> {
    out: &'a mut dyn Write,
    look: Look,
}

impl<'a> Picture<'a> {
    fn new(out: &'a mut dyn Write, digits: bool, console: &Console) -> Self {
        let shapes = if console.colour { Look::Colours } else { Look::Shapes };
        Self { out, look: if digits { Look::Digits } else { shapes } }
    }
}

impl Dialogue for Picture<'_> {
    fn ask(&mut self, _: u8) -> io::Result<Option<String>> {
        Ok(None)
    }

    fn tell(&mut self, _: News) -> io::Result<()> {
        Ok(())
    }

    fn show(&mut self, drawing: &str) -> io::Result<()> {
        writeln!(self.out, "{drawing}")
    }

    fn look(&self) -> Look {
        self.look
    }
}

pub fn draw(position: Position, console: &Console, out: &mut dyn Write) -> io::Result<()> {
    classroom::display(&tab(position), &mut Picture::new(out, false, console))
}

pub fn write_moves(game: &Game, console: &Console, out: &mut dyn Write) -> io::Result<()> {
    if game.moves().is_empty() {
        Ok(())
    } else {
        writeln!(
            out,
            "{}",
            say!(console.language, "connect4-moves", moves = words::digits(game.moves()))
        )
    }
}

struct Table<'a> {
    game: &'a mut Game,
    slot: &'a mut Slot,
    solver: &'a mut Solver,
    console: &'a Console,
    picture: Picture<'a>,
    /// Opened at the first question, since opening waits for input.
    lines: Option<Lines>,
    save_has_failed: bool,
}

pub fn play(
    game: &mut Game,
    slot: &mut Slot,
    solver: &mut Solver,
    digits: bool,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    console.paragraph(out, &say!(console.language, "connect4-plain-help"), crate::terminal::DIM)?;
    writeln!(out)?;
    let mut table = Table {
        game,
        slot,
        solver,
        console,
        picture: Picture::new(out, digits, console),
        lines: None,
        save_has_failed: false,
    };
    loop {
        match classroom::jouer(&mut tab(table.game.position()), &mut table) {
            // An undo or a redo: the game goes on from another grid.
            Err(error) if error.kind() == ErrorKind::Interrupted => table.save(),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                return Ok(write_moves(table.game, console, table.picture.out)?);
            }
            result => return Ok(result.map(drop)?),
        }
    }
}

impl Table<'_> {
    fn say(&mut self, sentence: &str) -> io::Result<()> {
        writeln!(self.picture.out, "{sentence}")
    }

    fn save(&mut self) {
        if let Err(error) = self.game.save(self.slot)
            && !std::mem::replace(&mut self.save_has_failed, true)
        {
            tell(&self.console.warning(&Note::new(self.console.cannot_save(&error))));
        }
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        self.picture.out.flush()?;
        let lines = match &mut self.lines {
            Some(lines) => lines,
            None => self.lines.insert(Lines::new(Box::new(io::stdin()))?),
        };
        let line = lines.next().transpose()?;
        // A terminal has echoed the line itself.
        if line.is_none() || !io::stdin().is_terminal() {
            self.say(&shortened(line.as_deref().unwrap_or_default(), 40))?;
        }
        Ok(line)
    }
}

impl Dialogue for Table<'_> {
    fn ask(&mut self, joueur: u8) -> io::Result<Option<String>> {
        let (language, position, luck) =
            (self.console.language, self.game.position(), self.game.luck());
        if let Some(level) = self.game.computer_to_move() {
            self.picture.out.flush()?;
            let Ok(Some(column)) = searching(self.console, |control| {
                self.solver.choose(position, level, luck, control)
            }) else {
                return Ok(None);
            };
            self.say(&say!(language, "connect4-computer-plays", column = column.number()))?;
            return Ok(Some(column.to_string()));
        }
        loop {
            let symbol = if self.picture.look == Look::Digits {
                String::new()
            } else {
                format!(" {}", words::symbol(position.turn()))
            };
            let name = self.game.name(position.turn());
            let name = name.unwrap_or_else(|| say!(language, "game-player", player = joueur));
            write!(
                self.picture.out,
                "{} ",
                say!(language, "connect4-ask", name = name, symbol = symbol)
            )?;
            let Some(line) = self.read_line()? else { return Ok(None) };
            let reply = match &*line.trim().to_lowercase() {
                "quit" | "q" | "quitter" => return Ok(None),
                "undo" | "annuler" if self.game.undo() => return Err(ErrorKind::Interrupted.into()),
                "redo" | "refaire" if self.game.redo() => return Err(ErrorKind::Interrupted.into()),
                "undo" | "annuler" => say!(language, "game-nothing-to-undo"),
                "redo" | "refaire" => say!(language, "game-nothing-to-redo"),
                "help" | "aide" | "rules" | "règles" | "regles" => {
                    say!(language, "connect4-plain-help")
                }
                "best" | "meilleur" => {
                    let scores =
                        searching(self.console, |control| self.solver.columns(position, control));
                    return Ok(scores
                        .ok()
                        .and_then(|scores| words::favourite(&scores))
                        .map(|column| column.to_string()));
                }
                "hint" | "conseil" | "?" => {
                    let scores =
                        searching(self.console, |control| self.solver.columns(position, control));
                    scores
                        .map(|scores| words::hint(&scores, position, language))
                        .unwrap_or_default()
                }
                _ => return Ok(Some(line)),
            };
            self.console.paragraph(self.picture.out, &reply, anstyle::Style::new())?;
        }
    }

    fn tell(&mut self, news: News) -> io::Result<()> {
        let language = self.console.language;
        let sentence = match news {
            News::NotAColumn => say!(language, "connect4-type-a-column"),
            News::Full(index) => say!(language, "connect4-choose-another", column = index + 1),
            News::Played(index) => {
                self.game.play(Column::ALL[index]).map_err(io::Error::other)?;
                self.save();
                String::new()
            }
            News::Won(_) | News::Draw => {
                write_moves(self.game, self.console, self.picture.out)?;
                words::status_of(self.game, language)
            }
        };
        self.say(&sentence)
    }

    fn show(&mut self, drawing: &str) -> io::Result<()> {
        self.picture.show(drawing)
    }

    fn look(&self) -> Look {
        self.picture.look
    }
}
