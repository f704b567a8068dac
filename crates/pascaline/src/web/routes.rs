//! From an HTTP request to its response.

use super::files;
use super::lanes::{LONGEST_JOB, Lanes, Stopped};
use crate::flags::fresh_seed;
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::http::uri::Authority;
use hyper::{Method, Request, Response, StatusCode, Uri};
use pascaline_core::Limits;
use pascaline_core::input::Language;
use pascaline_report::api::{self, JSON, Reply, Route, Status, Terms};
use pascaline_report::{Locale, Naming, Note, say};
use std::net::IpAddr;
use std::time::Duration;

const LIMITS: Limits = Limits { work: 5, memory: 256 };
const LARGEST_BODY_MB: usize = 2;
const LARGEST_REPLY_MB: usize = 8;
const SLOWEST_BODY: Duration = Duration::from_secs(10);
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types chart";

pub struct Site {
    /// Whether it listens on loopback only.
    is_private: bool,
    /// A reverse proxy shows the server at this address.
    public_address: Option<Uri>,
    /// The language given on the command line, which comes before the browser's.
    chosen: Option<Language>,
    usual: Language,
    lanes: Lanes,
}

fn header_of(request: &Request<Incoming>, name: HeaderName) -> Option<&str> {
    request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Gives the language that an `Accept-Language` header weighs most, of those that Pascaline has.
fn preferred(header: &str) -> Option<Language> {
    let weighed = |item: &str| {
        let (code, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight: f64 = weight.trim().trim_start_matches(['q', 'Q', '=']).parse().ok()?;
        Some((Language::of_code(code)?, weight)).filter(|_| weight > 0.0)
    };
    // Of equal weights the first counts, and `max_by` gives the last.
    header.rsplit(',').filter_map(weighed).max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
}

fn refusal(status: StatusCode, note: &Note) -> Reply {
    Reply::error(Status(status.as_u16()), note)
}

impl Site {
    pub fn new(
        is_private: bool,
        public_address: Option<Uri>,
        chosen: Option<Language>,
        usual: Language,
    ) -> Self {
        Self { is_private, public_address, chosen, usual, lanes: Lanes::new() }
    }

    pub async fn respond(&self, request: Request<Incoming>) -> Response<Full<Bytes>> {
        let allowed = if request.uri().path().starts_with("/api/") { "POST" } else { "GET, HEAD" };
        let Reply { status, kind, body } = self.reply(request).await;
        let status = StatusCode::from_u16(status.0).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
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
            StatusCode::METHOD_NOT_ALLOWED => add(header::ALLOW, allowed),
            _ => {}
        }
        response
    }

    fn locale(&self, request: &Request<Incoming>) -> Locale {
        let known = Language::of_code;
        let asked = request
            .uri()
            .query()
            .and_then(|query| query.split('&').find_map(|pair| known(pair.strip_prefix("lang=")?)));
        let accepted = || preferred(header_of(request, header::ACCEPT_LANGUAGE)?);
        let language = asked.or(self.chosen).or_else(accepted).unwrap_or(self.usual);
        Locale { language, naming: Naming::Keys }
    }

    /// Another site could make a browser call this one, directly or under a name of its own.
    fn is_foreign(&self, request: &Request<Incoming>) -> bool {
        let host = header_of(request, header::HOST).unwrap_or_default();
        let is_local = host.parse::<Authority>().is_ok_and(|authority| {
            let name = authority.host().trim_matches(['[', ']']);
            name.eq_ignore_ascii_case("localhost")
                || name.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
        });
        let public = self.public_address.as_ref().and_then(Uri::authority).map(Authority::as_str);
        let is_public = |name: &str| public.is_some_and(|public| public.eq_ignore_ascii_case(name));
        let is_ours = |origin: &str| {
            let name = origin.split_once("://").map(|(_, name)| name);
            name.is_some_and(|name| name.eq_ignore_ascii_case(host) || is_public(name))
        };
        (self.is_private && !is_local && !is_public(host))
            || !header_of(request, header::ORIGIN).is_none_or(is_ours)
    }

    async fn reply(&self, request: Request<Incoming>) -> Reply {
        let locale = self.locale(&request);
        let path = request.uri().path();
        let refuse = |status, key| refusal(status, &Note::new(say!(locale, key)));
        if self.is_foreign(&request) {
            let note =
                Note::new(say!(locale, "web-foreign")).hint(say!(locale, "web-foreign-hint"));
            return refusal(StatusCode::FORBIDDEN, &note);
        }
        let topic =
            api::PAGE_TOPICS.into_iter().find(|&it| path.strip_prefix("/words/") == Some(it));
        let file = match topic {
            Some(topic) => Some(Reply::new(JSON, api::words(topic, locale))),
            None => files::at(path).map(|(kind, text)| Reply::new(kind, text)),
        };
        match (file, path.strip_prefix("/api/").and_then(Route::named), request.method()) {
            (Some(file), _, &Method::GET | &Method::HEAD) => file,
            (Some(_), ..) => refuse(StatusCode::METHOD_NOT_ALLOWED, "web-get-only"),
            (_, Some(route), &Method::POST) => {
                self.answer(route, request.into_body(), locale).await
            }
            (_, Some(_), _) => refuse(StatusCode::METHOD_NOT_ALLOWED, "web-post-only"),
            _ => refuse(StatusCode::NOT_FOUND, "web-no-route"),
        }
    }

    async fn answer(&self, route: Route, mut body: Incoming, locale: Locale) -> Reply {
        let refuse =
            |status, key, limit: u64| refusal(status, &Note::new(say!(locale, key, limit = limit)));
        let too_large =
            || refuse(StatusCode::PAYLOAD_TOO_LARGE, "web-body-too-large", LARGEST_BODY_MB as u64);
        let is_too_large = body.size_hint().lower() > (LARGEST_BODY_MB as u64) << 20;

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
        let terms = Terms {
            limits: LIMITS,
            largest_reply_mb: LARGEST_REPLY_MB,
            seed: fresh_seed(),
            further_advice: "web-go-further",
        };
        let job = move |budget: &_| route.reply(&bytes, locale, terms, budget);
        match self.lanes.run(|| LIMITS.budget(), job).await {
            Ok(reply) => reply,
            Err(Stopped::Busy) => refuse(StatusCode::SERVICE_UNAVAILABLE, "web-busy", 0),
            Err(Stopped::OutOfTime) => {
                let message = say!(locale, "web-out-of-time", limit = LONGEST_JOB.as_secs());
                refusal(StatusCode::UNPROCESSABLE_ENTITY, &Note::over_budget(message))
            }
            Err(Stopped::Crashed) => refuse(StatusCode::INTERNAL_SERVER_ERROR, "web-crashed", 0),
        }
    }
}

#[test]
fn the_language_with_the_most_weight_is_preferred() {
    let headers = ["fr;q=0, en", "de, en;q=0.5, fr-CA;q=0.8", "fr, en", "fr; q=0", "de"];
    let [english, french] = [Some(Language::English), Some(Language::French)];
    assert_eq!(headers.map(preferred), [english, french, french, None, None]);
}
