//! The line-by-line game.

use super::game::SavedGame;
use crate::failure::Outcome;
use crate::host::Host;
use crate::host::Progress;
use crate::terminal::input::Keyboard;
use crate::terminal::{BOLD, DIM, Tokens};
use pascaline_connect4::{Column, Position};
use pascaline_core::Fault;
use pascaline_core::connect4::{Action, Answer, Hint, IllegalMove, Question, Scores};
use pascaline_core::{Engine, Limits};
use pascaline_report::connect4::{coach, words};
use pascaline_report::say;
use pascaline_report::text::shortened;
use std::io;
use std::io::IsTerminal;

struct Dialogue<'a, 'h> {
    game: &'a mut SavedGame,
    engine: &'a mut Engine,
    tokens: Tokens,
    host: &'a mut Host<'h>,
    keyboard: Keyboard,
}

/// What a turn of the dialogue comes to.
enum Reply {
    Act(Action),
    Say(String),
    Quit,
}

pub fn think(question: &Question, engine: &mut Engine, host: &mut Host<'_>) -> Outcome<Answer> {
    host.out.flush()?;
    host.compute(Limits::HIGHEST, Progress::Positions, |budget| {
        engine.think(question, budget).map_err(|refusal| refusal.map(Fault::Connect4))
    })
}

pub fn play(
    game: &mut SavedGame,
    engine: &mut Engine,
    tokens: Tokens,
    host: &mut Host<'_>,
) -> Outcome {
    let console = host.console;
    console.paragraph(host.out, &say!(console.locale, "connect4-plain-help"), DIM)?;
    if let Some(task) = words::task_of(game.view(), console.locale) {
        console.paragraph(host.out, &task, BOLD)?;
    }
    writeln!(host.out)?;
    let mut dialogue = Dialogue { game, engine, tokens, host, keyboard: Keyboard::default() };
    let mut has_warned = false;
    loop {
        let view = dialogue.game.view();
        console.board(dialogue.host.out, &words::grid(view.position), tokens)?;
        if view.is_over() || !dialogue.take_a_turn()? {
            return Ok(());
        }
        dialogue.comment()?;
        if let Some(error) = &dialogue.game.slot.error
            && !has_warned
        {
            console.warn(error.clone());
            has_warned = true;
        }
    }
}

impl Dialogue<'_, '_> {
    /// Asks until the game changes. It gives false if the player leaves instead.
    fn take_a_turn(&mut self) -> io::Result<bool> {
        let console = self.host.console;
        loop {
            let reply = match self.game.session.computers_question() {
                Some(question) => self.ask_computer(&question)?,
                None => self.ask_person()?,
            };
            let sentence = match reply {
                Reply::Quit => return Ok(false),
                Reply::Say(sentence) => sentence,
                Reply::Act(action) => match (self.game.play(action), action) {
                    (Ok(()), Action::Drop(_)) => return writeln!(self.host.out).map(|()| true),
                    (Ok(()), _) => return Ok(true),
                    (Err(illegal), _) => words::illegal_move(illegal, console.locale),
                },
            };
            console.paragraph(self.host.out, &sentence, anstyle::Style::new())?;
        }
    }

    /// A search that is interrupted leaves the game.
    fn ask_computer(&mut self, question: &Question) -> io::Result<Reply> {
        let Ok(Answer::Move(Some(column))) = think(question, self.engine, self.host) else {
            return Ok(Reply::Quit);
        };
        let locale = self.host.console.locale;
        writeln!(
            self.host.out,
            "{}",
            say!(locale, "connect4-computer-plays", column = column.number())
        )?;
        Ok(Reply::Act(Action::Drop(column)))
    }

    fn scores(&mut self, position: Position) -> Option<Scores> {
        match think(&Question::Columns(position), self.engine, self.host) {
            Ok(Answer::Columns(scores)) => Some(scores),
            _ => None,
        }
    }

    fn hint(&mut self, position: Position) -> Option<Hint> {
        Hint::new(position, &self.scores(position)?)
    }

    fn comment(&mut self) -> io::Result<()> {
        let console = self.host.console;
        let Some((position, _)) = self.game.to_comment else { return Ok(()) };
        match self.scores(position).and_then(|scores| self.game.comment(&scores)) {
            Some(comment) => console.paragraph(self.host.out, &comment, BOLD),
            None => Ok(()),
        }
    }

    fn ask_person(&mut self) -> io::Result<Reply> {
        let locale = self.host.console.locale;
        let position = self.game.view().position;
        let symbol = match self.tokens {
            Tokens::Digits => String::new(),
            Tokens::Shapes => format!(" {}", words::symbol(position.turn())),
        };
        let name = words::name(self.game.view(), position.turn(), locale);
        write!(self.host.out, "{} ", say!(locale, "connect4-ask", name = name, symbol = symbol))?;
        self.host.out.flush()?;
        let line = self.keyboard.read_line()?;
        // A terminal has echoed the line itself.
        if line.is_none() || !io::stdin().is_terminal() {
            writeln!(self.host.out, "{}", shortened(line.as_deref().unwrap_or_default(), 40))?;
        }
        let Some(line) = line else { return Ok(Reply::Quit) };
        let drop_in = |column| Reply::Act(Action::Drop(column));
        Ok(match &*line.trim().to_lowercase() {
            "quit" | "q" | "quitter" => Reply::Quit,
            "undo" | "annuler" => Reply::Act(Action::Undo),
            "redo" | "refaire" => Reply::Act(Action::Redo),
            "help" | "aide" | "rules" | "règles" | "regles" => {
                Reply::Say(say!(locale, "connect4-plain-help"))
            }
            "best" | "meilleur" | "hint" | "conseil" | "?" if self.game.view().is_fair => {
                Reply::Say(words::illegal_move(IllegalMove::FairGame, locale))
            }
            "best" | "meilleur" => {
                self.hint(position).map_or(Reply::Quit, |hint| drop_in(hint.favourite))
            }
            "hint" | "conseil" | "?" => Reply::Say(
                self.hint(position)
                    .map(|hint| coach::hint(&hint, position, locale))
                    .unwrap_or_default(),
            ),
            typed => {
                match Column::ALL.into_iter().find(|column| typed.parse() == Ok(column.number())) {
                    Some(column) => drop_in(column),
                    None => Reply::Say(say!(locale, "connect4-type-a-column")),
                }
            }
        })
    }
}
