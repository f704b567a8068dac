//! The server on each side of its stated limits.

use super::server::{Server, reply};
use anyhow::ensure;
use std::io::Write;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

const ROLL: &str = r#"{"rolls": ["2d6"]}"#;

type Reply = anyhow::Result<(u16, String)>;
type Trial = fn(&Server, usize) -> Reply;

/// Each with a size that is answered and one that is not.
const LIMITS: [(&str, [usize; 2], Trial); 7] = [
    ("Bytes of a request", [2 << 20, (2 << 20) + 1], |server, bytes| {
        server.post("dice", &(" ".repeat(bytes - ROLL.len()) + ROLL))
    }),
    ("Items in a list", [10_000, 10_001], |server, items| {
        server
            .post("weapons", &format!(r#"{{"weapons": {:?}, "format": "csv"}}"#, vec!["1"; items]))
    }),
    ("A reply of 8 MB, by the sides of a die", [119_501, 120_001], |server, sides| {
        server.post("dice", &format!(r#"{{"rolls": ["d{sides}"]}}"#))
    }),
    ("Seconds for a head", [4, 6], |server, seconds| paused(server, |_| 10, seconds)),
    ("Seconds for a body", [9, 11], |server, seconds| paused(server, |all| all - 1, seconds)),
    ("Seconds of work", [7, 11], frozen),
    ("Connections", [128, 129], crowded),
];

fn paused(server: &Server, place: fn(usize) -> usize, seconds: usize) -> Reply {
    let (mut stream, request) = (server.connect()?, server.request("dice", ROLL));
    let (first, rest) = request.split_at(place(request.len()));
    stream.write_all(first.as_bytes())?;
    sleep(Duration::from_secs(seconds as u64));
    stream.write_all(rest.as_bytes())?;
    reply(stream)
}

/// No admitted job takes so long on an idle machine, so the server is held still in the middle of one.
fn frozen(server: &Server, seconds: usize) -> Reply {
    let job = r#"{"program": "loop A over {1..3000} { loop B over {1..3000} { C: A } } output 1"}"#;
    let mut stream = server.connect()?;
    stream.write_all(server.request("run", job).as_bytes())?;
    for (wait, signal) in [(0.03, "STOP"), (seconds as f64, "CONT")] {
        sleep(Duration::from_secs_f64(wait));
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", server.id())]).status()?;
    }
    reply(stream)
}

/// The last connection makes a request, and waits a second for its answer.
fn crowded(server: &Server, connections: usize) -> Reply {
    let _idle = (1..connections).map(|_| server.connect()).collect::<Result<Vec<_>, _>>()?;
    let mut stream = server.connect()?;
    stream.set_read_timeout(Some(Duration::from_secs(1)))?;
    stream.write_all(server.request("dice", ROLL).as_bytes())?;
    reply(stream)
}

pub fn run() -> anyhow::Result<()> {
    let (server, mut all_hold) = (Server::start()?, true);
    println!("\n| Limit of the server | Under | Over |\n|---|--:|--:|");
    for (name, sizes, trial) in LIMITS {
        let statuses = sizes.map(|size| trial(&server, size).ok().map(|reply| reply.0));
        let [under, over] = statuses.map(|status| {
            status.map_or("no reply".to_owned(), |status| format!("status {status}"))
        });
        println!("| {name} | {}: {under} | {}: {over} |", sizes[0], sizes[1]);
        all_hold &= statuses[0] == Some(200) && statuses[1] != Some(200);
    }
    ensure!(all_hold, "a limit of the server is not where it is stated to be");
    Ok(())
}
