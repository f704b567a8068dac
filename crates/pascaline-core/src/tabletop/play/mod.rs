//! A game of 421 or Yams, played one action at a time.

mod board;
mod cafe;
mod coach;
mod commands;
mod event;
mod misread;
mod reasons;
mod record;
mod review;
mod scoring;
mod session;
mod setup;
mod skill;
mod tray;

pub use board::{Board, Turn};
pub use cafe::CafeMatch;
pub use coach::Coaches;
pub use commands::Command;
pub use event::Event;
pub use misread::Misread;
pub use reasons::Reason;
pub use record::{Kind, Record};
pub use review::{Account, Decision, Review};
pub use session::{Action, IllegalMove, Session, View};
pub use setup::{RulesRequest, Seating};
pub use skill::Skill;
pub use tray::{Die, Tray};
