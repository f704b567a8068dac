//! The solver on a thread of its own, so that the screen stays alive.

use crate::connect4::review::{self, Slip};
use pascaline_connect4::{Cancelled, Column, Control, Level, Position, Score, Solver};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::Scope;

#[derive(Clone, PartialEq)]
pub enum Question {
    Move { position: Position, level: Level, luck: u64 },
    Columns(Position),
    Review(Vec<Column>),
}

#[derive(Clone)]
pub enum Answer {
    Move(Option<Column>),
    Columns([Option<Score>; 7]),
    Review(Vec<Slip>),
}

pub struct Thinker {
    questions: Sender<(Question, Arc<Control>)>,
    answers: Receiver<(Question, Answer)>,
    /// The latest question, and its answer once it has come.
    current: Option<(Question, Arc<Control>, Option<Answer>)>,
}

fn answer(
    question: &Question,
    solver: &mut Solver,
    control: &Control,
) -> Result<Answer, Cancelled> {
    Ok(match *question {
        Question::Move { position, level, luck } => {
            Answer::Move(solver.choose(position, level, luck, control)?)
        }
        Question::Columns(position) => Answer::Columns(solver.columns(position, control)?),
        Question::Review(ref moves) => Answer::Review(review::slips(moves, solver, control)?),
    })
}

impl Thinker {
    pub fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        solver: &'scope mut Solver,
    ) -> std::io::Result<Self> {
        let ((questions, asked), (answered, answers)) =
            (mpsc::channel::<(Question, Arc<Control>)>(), mpsc::channel());
        std::thread::Builder::new().spawn_scoped(scope, move || {
            for (question, control) in asked {
                let _ = answer(&question, solver, &control)
                    .map(|answer| answered.send((question, answer)));
            }
        })?;
        Ok(Self { questions, answers, current: None })
    }

    /// The answer if it is ready. Work on any other question is dropped.
    pub fn ask(&mut self, question: Option<Question>) -> Option<Answer> {
        if self.current.as_ref().map(|current| &current.0) != question.as_ref() {
            self.current.take().inspect(|(_, control, _)| control.cancel());
            let control = Arc::new(Control::new());
            self.current = question.map(|question| (question, control, None));
            self.current.iter().for_each(|(question, control, _)| {
                _ = self.questions.send((question.clone(), control.clone()))
            });
        }
        let (question, _, answer) = self.current.as_mut()?;
        if let Some((_, fresh)) =
            self.answers.try_iter().filter(|(asked, _)| asked == question).last()
        {
            *answer = Some(fresh);
        }
        answer.clone()
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.current, Some((.., None)))
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.ask(None);
    }
}
