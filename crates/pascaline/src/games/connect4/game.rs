//! A session with its save file.

use crate::failure::Outcome;
use crate::saves::Slot;
use crate::terminal::Console;
use pascaline_connect4::{Column, Position};
use pascaline_core::connect4::{Action, IllegalMove, NAME, Scores, Session, View};
use pascaline_core::games::save;
use pascaline_report::connect4::coach;

pub struct SavedGame {
    pub session: Session,
    pub console: Console,
    pub slot: Slot,
    /// Whether to say what each of a person's moves cost.
    pub shows_costs: bool,
    /// This move of a person, played in this position, has not been commented on yet.
    pub to_comment: Option<(Position, Column)>,
}

impl SavedGame {
    fn new(session: Session, slot: Slot, console: &Console) -> Self {
        Self { session, console: *console, slot, shows_costs: false, to_comment: None }
    }

    pub fn begin(session: Session, console: &Console) -> Self {
        Self::new(session, Slot::new(NAME), console)
    }

    pub fn resume(which: Option<&str>, console: &Console) -> Outcome<Self> {
        let (slot, session) = Slot::resume(NAME, which, console, |text| Ok(Session::read(text)))?;
        Ok(Self::new(session, slot, console))
    }

    pub fn view(&self) -> View<'_> {
        self.session.view()
    }

    /// Gives the comment on the move that waits for one, from the scores of its position. A wrong
    /// move in a puzzle is taken back.
    pub fn comment(&mut self, scores: &Scores) -> Option<String> {
        let (position, played) = self.to_comment.take()?;
        let goal = self.view().goal;
        let comment = coach::comment(position, played, scores, goal, self.console.locale)?;
        if comment.is_mistake && goal.is_some() {
            self.play(Action::Undo).ok()?;
        }
        Some(comment.text)
    }

    pub fn play(&mut self, action: Action) -> Result<(), IllegalMove> {
        let before = self.view();
        let is_commented = (self.shows_costs || before.goal.is_some()) && !before.is_fair;
        let to_comment = match action {
            Action::Drop(column) if is_commented && !before.is_computers_turn() => {
                Some((before.position, column))
            }
            _ => None,
        };
        self.session.play(action)?;
        self.to_comment = to_comment;
        if action == Action::NewGame {
            // An unfinished game keeps its save.
            self.slot = self.slot.another();
        }
        let text = || save::write(&self.session.record(), NAME);
        self.slot.keep(self.session.is_worth_saving().then(text), &self.console);
        Ok(())
    }
}
