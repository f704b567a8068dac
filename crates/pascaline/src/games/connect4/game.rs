//! A session with its save file.

use crate::failure::Outcome;
use crate::saves::Slot;
use crate::terminal::Console;
use pascaline_core::Fault;
use pascaline_core::connect4::{Action, IllegalMove, NAME, Session, Setup, View};

pub struct SavedGame {
    pub session: Session,
    pub console: Console,
    slot: Slot,
    pub save_error: Option<String>,
}

impl SavedGame {
    pub fn begin(setup: &Setup, console: &Console) -> Outcome<Self> {
        let session =
            Session::begin(setup).map_err(|refusal| console.refusal(refusal, Fault::Connect4))?;
        Ok(Self { session, console: *console, slot: Slot::new(NAME), save_error: None })
    }

    pub fn resume(console: &Console) -> Outcome<Self> {
        let (slot, session) = Slot::resume(NAME, console, Session::resume)?;
        Ok(Self { session, console: *console, slot, save_error: None })
    }

    pub fn view(&self) -> View<'_> {
        self.session.view()
    }

    pub fn exit_message(&self) -> Option<String> {
        self.slot.exit_message(self.console.locale)
    }

    pub fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        self.session.play(action)?;
        if action == Action::NewGame {
            // An unfinished game keeps its save.
            self.slot = self.slot.another();
        }
        let record = self.session.is_worth_saving().then(|| self.session.record());
        self.save_error = self.slot.keep(record.as_ref(), &self.console);
        Ok(())
    }
}
