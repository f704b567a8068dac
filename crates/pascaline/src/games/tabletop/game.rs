//! A session with its save file, and the sentences that it has given.

use crate::failure::Outcome;
use crate::flags::Threads;
use crate::host::Host;
use crate::host::Progress;
use crate::saves::Slot;
use crate::terminal::Console;
use pascaline_core::tabletop::play::{Action, Command, IllegalMove, Kind, Record, Session, View};
use pascaline_core::{Engine, Limits};
use pascaline_core::{Fault, Refusal, tabletop};
use pascaline_dice::Budget;
use pascaline_report::say;
use pascaline_report::tabletop::play::Narrator;

pub struct SavedGame {
    pub session: Session,
    pub console: Console,
    slot: Slot,
    /// It holds all that has happened in this game, a sentence at a time.
    pub journal: Vec<String>,
    /// So many sentences at the end of the journal have not been taken as news.
    unread: usize,
    pub save_error: Option<String>,
}

pub enum Reply {
    Done,
    /// These paragraphs are to be shown, and the same player goes again.
    Say(Vec<String>),
    Quit,
}

/// Solving the game can take a moment, so it shows its progress.
fn solving<T>(
    host: &Host<'_>,
    open: impl FnOnce(&Engine, &Budget) -> Result<T, Refusal<tabletop::Fault>>,
) -> Outcome<T> {
    let engine = host.engine(Threads::default().count());
    host.compute(Limits::USUAL, Progress::Steps, |budget| {
        open(&engine, budget).map_err(|refusal| refusal.map(Fault::Tabletop))
    })
}

impl SavedGame {
    fn new(session: Session, slot: Slot, console: Console) -> Self {
        let journal = Narrator::new(&session, console.locale).events(session.view().journal);
        Self { session, console, slot, journal, unread: 0, save_error: None }
    }

    pub fn begin(record: Record, host: &Host<'_>) -> Outcome<Self> {
        let slot = Slot::new(record.kind().name());
        let session = solving(host, |engine, budget| Session::begin(record, engine, budget))?;
        Ok(Self::new(session, slot, *host.console))
    }

    pub fn resume(kind: Kind, host: &Host<'_>) -> Outcome<Self> {
        let take_up = |record: Record| {
            if record.kind() != kind {
                return None;
            }
            solving(host, |engine, budget| Session::open(record, engine, budget)).ok()?
        };
        let (slot, session) = Slot::resume(kind.name(), host.console, take_up)?;
        Ok(Self::new(session, slot, *host.console))
    }

    pub fn view(&self) -> View<'_> {
        self.session.view()
    }

    pub fn narrator(&self) -> Narrator<'_> {
        Narrator::new(&self.session, self.console.locale)
    }

    pub fn exit_message(&self) -> Option<String> {
        self.slot.exit_message(self.console.locale)
    }

    /// Gives the sentences that were added to the journal since the last call.
    pub fn take_news(&mut self) -> &[String] {
        let unread = std::mem::take(&mut self.unread);
        &self.journal[self.journal.len() - unread..]
    }

    /// Gives false if it is not the computer's turn.
    pub fn play_for_computer(&mut self) -> bool {
        self.view().is_computers_turn() && self.play(Action::Play(self.session.best_move())).is_ok()
    }

    fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        let is_computers_move =
            self.view().is_computers_turn() && matches!(action, Action::Play(_));
        let events = self.session.play(action.clone())?;
        let mut news = self.narrator().events(&events);
        if matches!(action, Action::Undo | Action::NewGame) {
            self.journal = self.narrator().events(self.view().journal);
            self.unread = 0;
        }
        if action == Action::NewGame {
            // An unfinished game keeps its save.
            news.extend(
                self.slot.is_saved().then(|| say!(self.console.locale, "game-last-is-kept")),
            );
            self.slot = self.slot.another();
        }
        self.unread += news.len();
        self.journal.extend(news);
        // The computer's moves can be worked out again, so only people's need saving at once.
        if !is_computers_move || self.view().is_over() {
            let record = self.session.is_worth_saving().then(|| self.session.record());
            self.save_error = self.slot.keep(record, &self.console);
        }
        Ok(())
    }

    pub fn execute(&mut self, typed: &str) -> Reply {
        let locale = self.console.locale;
        Reply::Say(match self.session.read(typed, locale.language) {
            Ok(Command::Act(action)) => match self.play(action) {
                Ok(()) => return Reply::Done,
                Err(illegal) => vec![self.narrator().illegal_move(illegal)],
            },
            Ok(Command::Wait) => return Reply::Done,
            Ok(Command::Quit) => return Reply::Quit,
            Ok(Command::Hint) => self.narrator().hint(),
            Ok(Command::Rules) => self.narrator().rules(),
            Ok(Command::Help) => vec![say!(locale, "tabletop-help")],
            Err(misread) => vec![self.narrator().misread(&misread)],
        })
    }
}
