//! Pascaline's routes for a browser's worker. `site/worker.js` is their only caller.

use pascaline_core::Limits;
use pascaline_core::input::Language;
use pascaline_report::api::{self, Route, Status, Terms};
use pascaline_report::{Locale, Naming, Note, say};
use wasm_bindgen::prelude::wasm_bindgen;

/// A reply may take this share of the memory, since it is copied on its way out.
const REPLY_SHARE: u32 = 4;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(steps: f64);
}

/// It is what the server would send.
#[wasm_bindgen]
pub struct Reply(api::Reply);

#[wasm_bindgen]
impl Reply {
    /// It is a status of HTTP.
    pub fn status(&self) -> u16 {
        self.0.status.0
    }

    /// It is the media type of the body.
    pub fn kind(&self) -> String {
        self.0.kind.to_owned()
    }

    /// Gives the body, and frees the reply.
    pub fn into_body(self) -> Vec<u8> {
        self.0.body
    }
}

/// Answers one request. `work` is in billions of steps, and `memory` in megabytes.
#[wasm_bindgen]
pub fn reply(route: &str, keys: &str, lang: &str, seed: u64, work: u32, memory: u32) -> Reply {
    let language = Language::of_code(lang).unwrap_or(Language::English);
    let locale = Locale { language, naming: Naming::Keys };
    let Some(route) = Route::named(route) else {
        return Reply(api::Reply::error(
            Status::NOT_FOUND,
            &Note::new(say!(locale, "web-no-route")),
        ));
    };
    let terms = Terms {
        limits: Limits { work: work.into(), memory: memory.into() },
        largest_reply_mb: (memory / REPLY_SHARE) as usize,
        seed,
        further_advice: "web-beyond-the-device",
    };
    let budget = terms.limits.budget().watched(|steps| report_progress(steps as f64));
    Reply(route.reply(keys.as_bytes(), locale, terms, &budget))
}
