//! A session with its save file, and the sentences that it has given.

use crate::failure::Outcome;
use crate::flags::Threads;
use crate::host::Host;
use crate::host::Progress;
use crate::saves::Slot;
use crate::terminal::Console;
use pascaline_core::games::save::{self, SaveError};
use pascaline_core::tabletop::play::{Action, Command, IllegalMove, Kind, Record, Session, View};
use pascaline_core::{Engine, Limits};
use pascaline_core::{Fault, Refusal, tabletop};
use pascaline_dice::Budget;
use pascaline_report::say;
use pascaline_report::tabletop::play::Narrator;

pub struct SavedGame {
    pub session: Session,
    pub console: Console,
    pub slot: Slot,
    /// It holds all that has happened in this game, a sentence at a time.
    pub journal: Vec<String>,
    /// So many sentences at the end of the journal have not been taken as news.
    unread: usize,
    /// Whether to say what each of a person's choices cost.
    pub shows_costs: bool,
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
        Self { session, console, slot, journal, unread: 0, shows_costs: false }
    }

    pub fn begin(record: Record, host: &Host<'_>) -> Outcome<Self> {
        let slot = Slot::new(record.kind().name());
        let session = solving(host, |engine, budget| Session::begin(record, engine, budget))?;
        Ok(Self::new(session, slot, *host.console))
    }

    pub fn resume(kind: Kind, which: Option<&str>, host: &Host<'_>) -> Outcome<Self> {
        let open = |text: &str| {
            let record = match kind.read(text) {
                Ok(record) => record,
                Err(error) => return Ok(Err(error)),
            };
            solving(host, |engine, budget| match Session::open(record, engine, budget) {
                Err(Refusal::Engine(error)) => Err(Refusal::Engine(error)),
                opened => Ok(opened.ok().flatten().ok_or(SaveError::Damaged)),
            })
        };
        let (slot, session) = Slot::resume(kind.name(), which, host.console, open)?;
        Ok(Self::new(session, slot, *host.console))
    }

    pub fn view(&self) -> View<'_> {
        self.session.view()
    }

    pub fn narrator(&self) -> Narrator<'_> {
        Narrator::new(&self.session, self.console.locale)
    }

    /// Gives the sentences that were added to the journal since the last call.
    pub fn take_news(&mut self) -> &[String] {
        let unread = std::mem::take(&mut self.unread);
        &self.journal[self.journal.len() - unread..]
    }

    /// Gives false if it is not the computer's turn.
    pub fn play_for_computer(&mut self) -> bool {
        self.session.computers_move().is_some_and(|chosen| self.play(Action::Play(chosen)).is_ok())
    }

    fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        let is_computers_move =
            self.view().is_computers_turn() && matches!(action, Action::Play(_));
        let events = self.session.play(action.clone())?;
        let mut news = self.narrator().events(&events);
        if self.shows_costs && matches!(action, Action::Play(_)) && !is_computers_move {
            news.splice(..0, self.narrator().comment().map(|comment| comment.text));
        }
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
            let record = self.session.record();
            let text = || save::write(record, record.kind().name());
            self.slot.keep(self.session.is_worth_saving().then(text), &self.console);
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
            Ok(Command::HintToWin) => self.narrator().hint_to_win(),
            Ok(Command::Rules) => self.narrator().rules(),
            Ok(Command::Help) => vec![self.narrator().help()],
            Err(misread) => vec![self.narrator().misread(&misread)],
        })
    }
}
