//! The server under load on loopback: small rolls among oversized ones.

use super::duration;
use super::server::Server;
use anyhow::{Context, ensure};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

const ROUNDS: usize = 6;
const ROUND: Duration = Duration::from_secs(10);
const LIGHT_CLIENTS: usize = 4;
const HEAVY_CLIENTS: usize = 8;
const HEAVY: [(&str, &str); 5] = [
    ("dice", r#"{"rolls": ["1000000d1000"]}"#),
    ("dice", r#"{"rolls": ["1000d100"]}"#),
    ("dice", r#"{"rolls": ["matching(600d100)"]}"#),
    ("run", r#"{"program": "loop A over {1..99999} { loop B over {1..99999} { C: A } }"}"#),
    ("weapons", r#"{"weapons": ["d2"], "hp": 1000000, "rounds": 1000, "hit_chance": "1/3"}"#),
];

/// Each status with its seconds. A small roll must get its own answer.
fn client(server: &Server, number: usize, end: Instant) -> anyhow::Result<Vec<(u16, f64)>> {
    let request = |turn: usize| {
        let (start, dice) = (Instant::now(), 1 + turn % 20);
        let status = if number < LIGHT_CLIENTS {
            let (status, reply) = server.post("dice", &format!(r#"{{"rolls": ["{dice}d7"]}}"#))?;
            ensure!(
                status != 200 || reply.contains(&format!(r#""mean":{{"exact":"{}""#, 4 * dice)),
                "a wrong answer: {reply}"
            );
            status
        } else {
            server.post(HEAVY[turn % HEAVY.len()].0, HEAVY[turn % HEAVY.len()].1)?.0
        };
        ensure!([200, 422, 503].contains(&status), "status {status}");
        Ok((status, start.elapsed().as_secs_f64()))
    };
    (number..).take_while(|_| Instant::now() < end).map(request).collect()
}

/// From Linux's `/proc`.
fn megabytes(process: u32, key: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split(key).nth(1)?.split_whitespace().next()?.parse::<u64>().ok()? >> 10)
}

fn load(server: &Server) -> anyhow::Result<()> {
    println!(
        "| Round | Small rolls | Median | 99th percentile | Oversized ones | Memory after | Peak |\n|--:|---|--:|--:|---|--:|--:|"
    );
    for round in 1..=ROUNDS {
        let end = Instant::now() + ROUND;
        let seen = std::thread::scope(|scope| {
            let clients: Vec<_> = (0..LIGHT_CLIENTS + HEAVY_CLIENTS)
                .map(|number| scope.spawn(move || client(server, number, end)))
                .collect();
            clients
                .into_iter()
                .map(|client| client.join().ok().context("a client failed")?)
                .collect::<anyhow::Result<Vec<_>>>()
        })?;
        let (mut light, heavy) = (seen[..LIGHT_CLIENTS].concat(), seen[LIGHT_CLIENTS..].concat());
        let statuses = |replies: &[(u16, f64)]| {
            let mut counts = BTreeMap::<u16, usize>::new();
            replies.iter().for_each(|reply| *counts.entry(reply.0).or_default() += 1);
            counts
                .iter()
                .map(|(status, count)| format!("{count} × {status}"))
                .collect::<Vec<_>>()
                .join(", ")
        };
        light.sort_by(|a, b| a.1.total_cmp(&b.1));
        let [median, slow] = [50, 99].map(|percent| duration(light[light.len() * percent / 100].1));
        let [after, peak] = ["VmRSS:", "VmHWM:"].map(|key| {
            megabytes(server.id(), key).map_or("?".to_owned(), |size| format!("{size} MB"))
        });
        println!(
            "| {round} | {} | {median} | {slow} | {} | {after} | {peak} |",
            statuses(&light),
            statuses(&heavy)
        );
    }
    Ok(())
}

pub fn run() -> anyhow::Result<()> {
    load(&Server::start()?)
}
