//! The routes: a JSON object in, a status and a body out.
//!
//! The server and the browser's worker both answer through this, so they cannot disagree.

mod games;
mod question;
mod reply;
mod sheet;

pub use reply::{JSON, Reply, Status};

use crate::commands::presented;
use crate::i18n::{Locale, Naming};
use crate::page::aids::Aids;
use games::GameRoute;
use pascaline_core::input::{Contents, Keys, decoded};
use pascaline_core::{Command, Engine, Error, Limits, Part, Refusal, SearchOptions};
use pascaline_dice::Budget;
use question::Question;
use serde_json::{Value, json};

const SEARCH: SearchOptions = SearchOptions { uses_book: true, table_mb: 32 };

#[derive(Clone, Copy)]
pub enum Route {
    Command(Command),
    Game(GameRoute),
    /// The page asks for what it shows of a pad of Yams.
    Sheet,
    /// The page asks for the text of a file.
    Text,
}

/// What a host allows one request.
#[derive(Clone, Copy)]
pub struct Terms {
    pub limits: Limits,
    pub largest_reply_mb: usize,
    /// A request that throws dice and has no seed is given this one.
    pub seed: u64,
    /// This is the key of the advice that comes with a refusal for size.
    pub further_advice: &'static str,
}

impl Route {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "page/sheet" => Some(Self::Sheet),
            "page/text" => Some(Self::Text),
            _ => Command::named(name).map(Self::Command).or(GameRoute::named(name).map(Self::Game)),
        }
    }

    pub fn reply(self, body: &[u8], locale: Locale, terms: Terms, budget: &Budget) -> Reply {
        let keys = match question::keys(body, locale) {
            Ok(keys) => keys,
            Err(note) => return Reply::error(Status::BAD_REQUEST, &note),
        };
        let mut exchange = Exchange { locale, terms, budget };
        let reply = match self {
            Self::Command(command) => exchange.answer(command, keys),
            Self::Game(route) => exchange.game(route, keys),
            Self::Sheet => sheet::answer(keys, locale).map(|sheet| Reply::json(&sheet)),
            Self::Text => text(keys).map(|text| Reply::json(&text)),
        };
        reply.unwrap_or_else(|error| exchange.refusal(&error))
    }
}

/// The page fetches the sentences of each when it first needs them.
pub const PAGE_TOPICS: [&str; 2] = ["page", "play"];

/// Gives the page's own sentences on one of its topics, with the code of their language.
pub fn words(topic: &str, locale: Locale) -> String {
    let locale = Locale { naming: Naming::Labels, ..locale };
    json!({ "lang": locale.language.code(), "words": locale.messages(topic) }).to_string()
}

struct Exchange<'a> {
    locale: Locale,
    terms: Terms,
    budget: &'a Budget,
}

impl Exchange<'_> {
    fn engine(&self) -> Engine {
        Engine::new(1, self.locale.language).with_search(SEARCH)
    }

    fn answer(&mut self, command: Command, keys: Keys) -> Result<Reply, Error> {
        let Question { mut request, format } = Question::read(command, keys, &mut self.locale)?;
        request.fill_seed(|| self.terms.seed);
        let report = self.engine().answer(&request, self.budget)?;
        let aids = || Aids::of_report(&report, self.locale);
        Ok(self.report(presented(&report), aids, format))
    }
}

fn text(mut keys: Keys) -> Result<Value, Error> {
    #[derive(serde::Deserialize)]
    struct File {
        file: Contents,
    }
    if !Part::Files.is_built() {
        return Err(Refusal::LeftOut);
    }
    let File { file: Contents(bytes) } = keys.read()?;
    Ok(decoded(&bytes.unwrap_or_default()).into())
}
