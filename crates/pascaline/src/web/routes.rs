//! From an HTTP request to its response.

use super::lanes::{LONGEST_JOB, Lanes, Stopped};
use super::question::LIMITS;
use super::reply::{JSON, Reply};
use super::request;
use super::topics::Topic;
use crate::i18n::Language;
use crate::say;
use crate::terminal::Note;
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::http::uri::Authority;
use hyper::{Method, Request, Response, StatusCode};
use std::net::IpAddr;
use std::time::Duration;

const LARGEST_BODY_MB: usize = 2;
const SLOWEST_BODY: Duration = Duration::from_secs(10);
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types chart";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// All that can be fetched: no route reads the disk.
const FILES: [(&str, &str, &str); 10] = [
    ("/", "text/html; charset=utf-8", include_str!("page/index.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("page/style.css")),
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
    ("/main.js", SCRIPT, include_str!("page/main.js")),
    ("/answer.js", SCRIPT, include_str!("page/answer.js")),
    ("/chart.js", SCRIPT, include_str!("page/chart.js")),
    ("/dom.js", SCRIPT, include_str!("page/dom.js")),
    ("/fields.js", SCRIPT, include_str!("page/fields.js")),
    ("/server.js", SCRIPT, include_str!("page/server.js")),
    ("/tabs.js", SCRIPT, include_str!("page/tabs.js")),
];

pub struct Site {
    /// Whether it listens on loopback only.
    is_private: bool,
    /// The language given on the command line, which comes before the browser's.
    chosen: Option<Language>,
    usual: Language,
    lanes: Lanes,
}

fn header_of(request: &Request<Incoming>, name: HeaderName) -> Option<&str> {
    request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
}

impl Site {
    pub fn new(is_private: bool, chosen: Option<Language>, usual: Language) -> Self {
        Self { is_private, chosen, usual, lanes: Lanes::new() }
    }

    pub async fn respond(&self, request: Request<Incoming>) -> Response<Full<Bytes>> {
        let Reply { status, kind, body } = self.reply(request).await;
        let mut response = Response::new(Full::from(body));
        *response.status_mut() = status;
        let mut add = |name, value| {
            drop(response.headers_mut().insert(name, HeaderValue::from_static(value)))
        };
        add(header::CONTENT_TYPE, kind);
        add(header::CONTENT_SECURITY_POLICY, POLICY);
        add(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
        add(header::CACHE_CONTROL, "no-cache");
        match status {
            StatusCode::SERVICE_UNAVAILABLE => add(header::RETRY_AFTER, "2"),
            StatusCode::METHOD_NOT_ALLOWED => add(header::ALLOW, "POST"),
            _ => {}
        }
        response
    }

    fn language(&self, request: &Request<Incoming>) -> Language {
        let known = Language::of_code;
        let asked = request
            .uri()
            .query()
            .and_then(|query| query.split('&').find_map(|pair| known(pair.strip_prefix("lang=")?)));
        let accepted = || header_of(request, header::ACCEPT_LANGUAGE)?.split(',').find_map(known);
        asked.or(self.chosen).or_else(accepted).unwrap_or(self.usual)
    }

    /// Another site could make a browser call this one, directly or under a name of its own.
    fn is_foreign(&self, request: &Request<Incoming>) -> bool {
        let host = header_of(request, header::HOST).unwrap_or_default();
        let is_local = host.parse::<Authority>().is_ok_and(|authority| {
            let name = authority.host().trim_matches(['[', ']']);
            name.eq_ignore_ascii_case("localhost")
                || name.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
        });
        let is_ours = |origin: &str| {
            origin.split_once("://").is_some_and(|(_, other)| other.eq_ignore_ascii_case(host))
        };
        (self.is_private && !is_local) || !header_of(request, header::ORIGIN).is_none_or(is_ours)
    }

    async fn reply(&self, request: Request<Incoming>) -> Reply {
        let (language, path) = (self.language(&request), request.uri().path());
        let refuse = |status, key| Reply::error(status, &Note::new(say!(language, key)));
        let is_fetch = matches!(*request.method(), Method::GET | Method::HEAD);
        if self.is_foreign(&request) {
            refuse(StatusCode::FORBIDDEN, "web-foreign")
        } else if let Some(&(_, kind, text)) = FILES.iter().find(|file| is_fetch && file.0 == path)
        {
            Reply::new(kind, text)
        } else if is_fetch && path == "/words" {
            Reply::new(
                JSON,
                serde_json::json!({ "lang": language.code(), "words": language.messages("page") })
                    .to_string(),
            )
        } else {
            match Topic::at(path) {
                Some(topic) if request.method() == Method::POST => {
                    self.answer(topic, request.into_body(), language).await
                }
                Some(_) => refuse(StatusCode::METHOD_NOT_ALLOWED, "web-post-only"),
                None => refuse(StatusCode::NOT_FOUND, "web-no-route"),
            }
        }
    }

    async fn answer(&self, topic: Topic, body: Incoming, language: Language) -> Reply {
        let refuse = |status, key, limit: u64| {
            Reply::error(status, &Note::new(say!(language, key, limit = limit)))
        };
        let too_large =
            || refuse(StatusCode::PAYLOAD_TOO_LARGE, "web-body-too-large", LARGEST_BODY_MB as u64);
        let is_too_large = body.size_hint().lower() > (LARGEST_BODY_MB as u64) << 20;
        let mut body = body;
        let bytes = match tokio::time::timeout(
            SLOWEST_BODY,
            Limited::new(&mut body, if is_too_large { 0 } else { LARGEST_BODY_MB << 20 }).collect(),
        )
        .await
        {
            Ok(Ok(collected)) => collected.to_bytes(),
            Ok(Err(error)) if error.is::<LengthLimitError>() => {
                // A client that is still sending would see a broken connection, and not why.
                let _ = tokio::time::timeout(Duration::from_secs(1), async {
                    while let Some(Ok(_)) = body.frame().await {}
                })
                .await;
                return too_large();
            }
            _ => return refuse(StatusCode::REQUEST_TIMEOUT, "web-body-unfinished", 0),
        };
        let job = move |budget: &_| match request::Request::read(topic, &bytes, language)
            .map(request::Request::question)
        {
            Ok(Ok(question)) => Reply::to(&question, budget),
            Ok(Err(note)) => Reply::error(StatusCode::UNPROCESSABLE_ENTITY, &note),
            Err(note) => Reply::error(StatusCode::BAD_REQUEST, &note),
        };
        match self.lanes.run(|| LIMITS.budget(), job).await {
            Ok(reply) => reply,
            Err(Stopped::Busy) => refuse(StatusCode::SERVICE_UNAVAILABLE, "web-busy", 0),
            Err(Stopped::OutOfTime) => {
                let message = say!(language, "web-out-of-time", limit = LONGEST_JOB.as_secs());
                Reply::error(StatusCode::UNPROCESSABLE_ENTITY, &Note::over_budget(message))
            }
            Err(Stopped::Crashed) => refuse(StatusCode::INTERNAL_SERVER_ERROR, "web-crashed", 0),
        }
    }
}
