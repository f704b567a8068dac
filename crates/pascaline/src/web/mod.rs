//! `pascaline serve`: the calculator as a page, and as JSON routes.

mod lanes;
mod question;
mod reply;
mod request;
mod routes;
mod topics;

use crate::cli::Common;
use crate::cli::values::{BadValue, whole};
use crate::failure::Outcome;
use crate::say;
use crate::terminal::{Console, Note, progress, tell};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use lanes::Lanes;
use routes::Site;
use std::io::{self, Write};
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
pub struct Arguments {
    /// The year of Pascal's letters to Fermat.
    #[arg(long, value_name = "N", default_value_t = 1654, value_parser = whole(0, u16::MAX))]
    port: u16,
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into(), value_parser = address)]
    host: IpAddr,
}

fn address(text: &str) -> Result<IpAddr, BadValue> {
    if text == "localhost" {
        Ok(Ipv4Addr::LOCALHOST.into())
    } else {
        text.parse().map_err(|_| BadValue::new("usage-want-address"))
    }
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let (language, wanted) = (console.language, SocketAddr::new(arguments.host, arguments.port));
    let listener = TcpListener::bind(wanted).map_err(|error| {
        let note = Note::new(say!(
            language,
            "web-cannot-listen",
            address = wanted.to_string(),
            cause = console.cause(&error)
        ));
        note.hint(say!(language, "web-cannot-listen-hint"))
    })?;
    let (address, is_private) =
        (format!("http://{}", listener.local_addr()?), arguments.host.is_loopback());
    if common.json {
        crate::output::json::write(out, &crate::output::json::keyed("address", address), &[])?;
    } else {
        writeln!(out, "{}", say!(language, "web-listening", address = address))?;
    }
    out.flush()?;
    if !is_private {
        tell(&console.warning(&Note::new(say!(language, "web-public"))));
    }
    // The allocator keeps some freed memory for each thread, so there are no more than can work.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(Lanes::places().iter().sum())
        .thread_stack_size(8 << 20)
        .build()?;
    Ok(runtime.block_on(accept(listener, Site::new(is_private, common.lang, language)))?)
}

async fn accept(listener: TcpListener, site: Site) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let (listener, site) = (tokio::net::TcpListener::from_std(listener)?, Arc::new(site));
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
