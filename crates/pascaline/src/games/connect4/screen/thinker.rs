//! The solver on a thread of its own, so that the screen stays alive.

use pascaline_core::connect4::{Answer, Question};
use pascaline_core::{Engine, Limits};
use pascaline_dice::Budget;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::Scope;

pub struct Thinker {
    questions: Sender<(Question, Budget)>,
    answers: Receiver<(Question, Answer)>,
    /// The latest question, and its answer once it has come.
    current: Option<(Question, Budget, Option<Answer>)>,
}

impl Thinker {
    pub fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        engine: &'scope mut Engine,
    ) -> std::io::Result<Self> {
        let (questions, asked) = mpsc::channel::<(Question, Budget)>();
        let (answered, answers) = mpsc::channel();
        std::thread::Builder::new().spawn_scoped(scope, move || {
            for (question, budget) in asked {
                if let Ok(answer) = engine.think(&question, &budget) {
                    let _ = answered.send((question, answer));
                }
            }
        })?;
        Ok(Self { questions, answers, current: None })
    }

    /// Gives the answer if it is ready. Work on any other question is dropped.
    pub fn ask(&mut self, question: Option<Question>) -> Option<Answer> {
        if self.current.as_ref().map(|current| &current.0) != question.as_ref() {
            if let Some((_, budget, _)) = self.current.take() {
                budget.cancel();
            }
            let question = question?;
            let budget = Limits::HIGHEST.budget();
            let _ = self.questions.send((question.clone(), budget.clone()));
            self.current = Some((question, budget, None));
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
