//! The static site in Chromium, beside the same requests answered natively.

use super::playing::{position_sets, ranks};
use super::{best_of, connect4, duration, rounded, timed};
use crate::{in_project, site};
use anyhow::{Context, ensure};
use pascaline_connect4::Options;
use pascaline_core::Limits;
use pascaline_core::input::Language;
use pascaline_report::api::{Route, Status, Terms};
use pascaline_report::{Locale, Naming};
use serde_json::{Value, json};
use std::path::Path;
use std::process::{Command, Stdio};

const SUMS: [&str; 3] = ["1000d100", "10000d6", "300d20+300d12+300d8"];
const POOLS: [&str; 4] = ["100d100kh50", "500d20kh250", "matching(100d10)", "20d10!!kh5"];
const PROGRAMS: [&str; 4] = ["best-set", "opposed-pools", "best-set-large", "opposed-pools-large"];
/// The two sides take turns, so that a slow spell of the machine does not fall on only one of them.
const ROUNDS: usize = 3;

/// Each has its name, its route and its keys.
fn cases() -> anyhow::Result<Vec<(String, &'static str, Value)>> {
    let mut cases = Vec::new();
    for roll in SUMS.into_iter().chain(POOLS) {
        cases.push((format!("`{roll}`"), "dice", json!({ "rolls": roll, "view": "summary" })));
    }
    for name in PROGRAMS {
        let program = std::fs::read_to_string(in_project(&format!("xtask/programs/{name}.dice")))?;
        cases.push((format!("`{name}`"), "run", json!({ "program": program, "view": "summary" })));
    }
    cases.push(("Solving Yahtzee".to_owned(), "yams/solve", json!({ "rules": "yahtzee" })));
    Ok(cases)
}

/// Answers a request as the site does, and times that.
fn natively(route: &str, keys: &Value) -> anyhow::Result<(f64, Vec<u8>)> {
    let locale = Locale { language: Language::English, naming: Naming::Keys };
    let limits = Limits { work: 100, ..Limits::USUAL };
    let terms = Terms { limits, largest_reply_mb: 8, seed: 0, further_advice: "web-go-further" };
    let route = Route::named(route).ok_or(anyhow::anyhow!("there is no route {route}"))?;
    timed(|| {
        let reply = route.reply(keys.to_string().as_bytes(), locale, terms, &limits.budget());
        ensure!(reply.status == Status::OK, "{keys} is refused");
        Ok(reply.body)
    })
}

fn in_chromium(arguments: &[&str]) -> anyhow::Result<Value> {
    let done = Command::new("node")
        .arg("browser/bench.js")
        .args(arguments)
        .current_dir(in_project(""))
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(done.status.success(), "the browser's side failed; it needs `npm ci` and Chromium");
    Ok(serde_json::from_slice(&done.stdout)?)
}

pub fn run() -> anyhow::Result<()> {
    site::build()?;
    println!(
        "| First page | Fetched before its answer, with gzip | The whole site |\n|---|--:|--:|"
    );
    for tool in ["home", "yams", "weapons", "connect4"] {
        let sizes = in_chromium(&["", tool])?;
        println!("| {tool} | {} kB | {} kB |", sizes["first"], sizes["whole"]);
    }
    println!(
        "\n| Question | Native | Chromium | Ratio | First time in Chromium |\n|---|--:|--:|--:|--:|"
    );
    for (name, route, keys) in cases()? {
        let [mut native, mut best, mut first] = [f64::INFINITY; 3];
        for _ in 0..ROUNDS {
            let (seconds, body) = best_of(10, || natively(route, &keys))?;
            let theirs = in_chromium(&[route, &keys.to_string()])?;
            ensure!(
                theirs["body"].as_str().map(str::as_bytes) == Some(&body),
                "{name}: the answers differ"
            );
            let time = |key: &str| theirs[key].as_f64().context("Chromium gave no time");
            native = native.min(seconds);
            best = best.min(time("best")?);
            first = first.min(time("first")?);
        }
        println!(
            "| {name} | {} | {} | {} | {} |",
            duration(native),
            duration(best),
            rounded(best / native),
            duration(first)
        );
    }
    Ok(())
}

/// Both sides have the book and the site's table.
pub fn search(folder: Option<&Path>, instructions: &str) -> anyhow::Result<()> {
    site::build()?;
    let options = Options::default().table_bytes(32 << 20);
    println!(
        "| Positions | Nodes | Native, {instructions} | Chromium | Ratio |\n|---|--:|--:|--:|--:|"
    );
    for (name, positions) in connect4::position_sets(folder)? {
        let (mut native, mut chromium, mut nodes) = (f64::INFINITY, f64::INFINITY, 0);
        for _ in 0..ROUNDS {
            let (seconds, (scores, count)) =
                best_of(5, || connect4::solve(&positions, instructions, &options))?;
            let theirs =
                in_chromium(&["connect4/solve", &json!({ "positions": positions }).to_string()])?;
            let body: Value = serde_json::from_str(theirs["body"].as_str().context("no body")?)?;
            let solved = body["positions"].as_array().context("Chromium solved nothing")?;
            ensure!(
                solved.iter().map(|it| it["score"].to_string()).eq(scores),
                "{name}: the scores differ"
            );
            chromium = chromium.min(theirs["best"].as_f64().context("Chromium gave no time")?);
            (native, nodes) = (native.min(seconds), count);
        }
        let cells = [duration(native), duration(chromium), rounded(chromium / native)];
        println!("| {name} | {} M | {} |", rounded(nodes as f64 / 1e6), cells.join(" | "));
    }
    Ok(())
}

/// Each position keeps its best time on each side.
pub fn waits() -> anyhow::Result<()> {
    const ROUTE: &str = "connect4/analyze";
    site::build()?;
    println!(
        "| Positions of 0 to 16 tokens | Where | Median | 99th percentile | Worst | Ratio at the 99th |\n|---|---|--:|--:|--:|--:|"
    );
    let mut longest_stall = 0.0_f64;
    for (name, openings) in position_sets()? {
        let requests: Vec<_> = openings.iter().map(|it| json!({ "moves": it.moves })).collect();
        let mut best = vec![[f64::INFINITY; 2]; requests.len()];
        for _ in 0..ROUNDS {
            let theirs = in_chromium(&[ROUTE, &json!(requests).to_string()])?;
            longest_stall = longest_stall.max(theirs["stall"].as_f64().context("no stall")?);
            for (index, (keys, best)) in requests.iter().zip(&mut best).enumerate() {
                let (seconds, body) = natively(ROUTE, keys)?;
                let other = &theirs["answers"][index];
                ensure!(other["body"].as_str().map(str::as_bytes) == Some(&body), "{keys} differs");
                let other = other["seconds"].as_f64().context("Chromium gave no time")?;
                *best = [best[0].min(seconds), best[1].min(other)];
            }
        }
        let [native, chromium] = [0, 1].map(|side| ranks(best.iter().map(|it| it[side]).collect()));
        let ratio = rounded(chromium[1] / native[1]);
        println!("| {} {name} | Native | {} | |", best.len(), native.map(duration).join(" | "));
        println!("| | Chromium | {} | {ratio} |", chromium.map(duration).join(" | "));
    }
    println!("\nThe page's own thread never waited more than {}.", duration(longest_stall));
    Ok(())
}
