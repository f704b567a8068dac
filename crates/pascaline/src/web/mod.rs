//! `pascaline serve`: the calculator as a page, and as JSON routes.

mod files;
mod lanes;
mod routes;

use crate::failure::Outcome;
use crate::flags::values::BadValue;
use crate::flags::values::whole;
use crate::host::Host;
use crate::terminal::progress;
use hyper::Uri;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use lanes::Lanes;
use pascaline_report::Note;
use pascaline_report::json;
use pascaline_report::say;
use routes::Site;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

/// Further ones wait in the system's queue.
const MOST_CONNECTIONS: usize = 128;
const LONGEST_HEAD: Duration = Duration::from_secs(5);
/// A connection carries one request, so this bounds a client that reads slowly.
const LONGEST_CONNECTION: Duration = Duration::from_secs(30);
const TICK: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct Flags {
    // This is the year of Pascal's letters to Fermat.
    #[arg(long, value_name = "N", default_value_t = 1654, value_parser = whole(0, u16::MAX))]
    port: u16,
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into(), value_parser = address)]
    host: IpAddr,
    #[arg(long, value_name = "URL", value_parser = url)]
    public_address: Option<Uri>,
}

fn url(text: &str) -> Result<Uri, BadValue> {
    let url: Uri = text.parse().map_err(|_| BadValue::NotAUrl)?;
    // A browser leaves the usual port out of `Host` and `Origin`.
    match (url.scheme_str(), url.port_u16(), url.host()) {
        (Some("http"), Some(80), Some(host)) | (Some("https"), Some(443), Some(host)) => {
            host.parse().map_err(|_| BadValue::NotAUrl)
        }
        (Some("http" | "https"), ..) => Ok(url),
        _ => Err(BadValue::NotAUrl),
    }
}

fn address(text: &str) -> Result<IpAddr, BadValue> {
    if text == "localhost" {
        Ok(Ipv4Addr::LOCALHOST.into())
    } else {
        text.parse().map_err(|_| BadValue::NotAnAddress)
    }
}

pub fn run(flags: &Flags, host: &mut Host<'_>) -> Outcome {
    let Host { common, console, out } = host;
    let locale = console.locale;
    let wanted = SocketAddr::new(flags.host, flags.port);
    let listener = TcpListener::bind(wanted).map_err(|error| {
        let note = Note::new(say!(
            locale,
            "web-cannot-listen",
            address = wanted.to_string(),
            cause = console.cause(&error)
        ));
        note.hint(say!(locale, "web-cannot-listen-hint"))
    })?;
    let address = format!("http://{}", listener.local_addr()?);
    let is_private = flags.host.is_loopback();
    if common.json {
        json::write(*out, &json::keyed("address", address), &[])?;
    } else {
        writeln!(out, "{}", say!(locale, "web-listening", address = address))?;
    }
    out.flush()?;
    if !is_private || flags.public_address.is_some() {
        console.warn(say!(locale, "web-public"));
    }
    // The allocator keeps some freed memory for each thread, so there are no more than can work.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(Lanes::places().iter().sum())
        .thread_stack_size(8 << 20)
        .build()?;
    let site = Site::new(is_private, flags.public_address.clone(), common.lang, locale.language);
    Ok(runtime.block_on(accept(listener, site))?)
}

async fn accept(listener: TcpListener, site: Site) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let site = Arc::new(site);
    let connections = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    while !progress::take_interrupt() {
        let permit = Arc::clone(&connections).acquire_owned().await;
        let stream = match timeout(TICK, listener.accept()).await {
            Ok(Ok((stream, _))) => stream,
            // Such as too many open files, which passes.
            Ok(Err(_)) => {
                sleep(TICK).await;
                continue;
            }
            Err(_) => continue,
        };
        let site = Arc::clone(&site);
        tokio::spawn(async move {
            let service = hyper::service::service_fn(|request| async {
                Ok::<_, io::Error>(site.respond(request).await)
            });
            let mut builder = http1::Builder::new();
            builder
                .keep_alive(false)
                .timer(TokioTimer::new())
                .header_read_timeout(LONGEST_HEAD)
                .max_buf_size(64 << 10);
            let _ = timeout(
                LONGEST_CONNECTION,
                builder.serve_connection(TokioIo::new(stream), service),
            )
            .await;
            drop(permit);
        });
    }
    Ok(())
}
