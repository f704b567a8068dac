//! The server, over a real socket on loopback.

use crate::{User, json};
use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

struct Server {
    child: Child,
    address: String,
    user: User,
}

impl Server {
    fn start() -> Self {
        Self::with(&[])
    }

    fn with(flags: &[&str]) -> Self {
        let user = User::new();
        let mut child = user.command(&[&["serve", "--port", "0"], flags].concat()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address =
            line.split(' ').find_map(|word| word.strip_prefix("http://")).unwrap().to_owned();
        Self { child, address, user }
    }

    fn send(&self, head: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        stream
    }

    /// The status, the head and the body.
    fn exchange(&self, head: &str, body: &str) -> (u16, String, String) {
        let mut text = String::new();
        self.send(head, body).read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.to_owned(), body.to_owned())
    }

    fn post(&self, route: &str, body: &str) -> (u16, Value) {
        let (status, _, body) =
            self.exchange(&format!("POST /api/{route} HTTP/1.1\r\nHost: {}", self.address), body);
        (status, serde_json::from_str(&body).unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

#[test]
fn each_route_gives_the_report_of_its_command() {
    let server = Server::start();
    assert!(server.address.starts_with("127.0.0.1:"));
    let cases: [(&str, &str, &[&str]); 16] = [
        ("dice", r#"{"rolls": ["2d6", "Axe: d12"], "target": 7}"#, &["2d6", "Axe: d12", "-t", "7"]),
        (
            "dice",
            r#"{"rolls": "-(n)d4", "for": "n=1..2", "view": "summary"}"#,
            &["-(n)d4", "--for", "n=1..2", "--view", "summary"],
        ),
        (
            "weapons",
            r#"{"weapons": ["2d6", "d12+1"], "ac": 12, "hp": 9, "advantage": true}"#,
            &["weapons", "2d6", "d12+1", "--ac", "12", "--hp", "9", "--advantage"],
        ),
        ("421/odds", r#"{"beat": 666}"#, &["421", "odds", "--beat", "666"]),
        (
            "yams/odds",
            r#"{"rules": "yatzy", "dice": "66"}"#,
            &["yams", "odds", "--rules", "yatzy", "--dice", "66"],
        ),
        ("classics/mere", "", &["classics", "mere"]),
        ("classics/points", r#"{"needs": [2, "3"]}"#, &["classics", "points", "2", "3"]),
        (
            "roll",
            r#"{"rolls": "4d6kh3", "times": 2, "seed": "7"}"#,
            &["roll", "4d6kh3", "-n2", "--seed=7"],
        ),
        (
            "duel",
            r#"{"first": "2d6", "second": "d12", "hp": 9}"#,
            &["duel", "2d6", "d12", "--hp=9"],
        ),
        (
            "421/simulate",
            r#"{"games": 99, "seed": 7}"#,
            &["421", "simulate", "--games=99", "--seed=7"],
        ),
        (
            "421/advise",
            r#"{"dice": 651, "rerolls": 1, "tokens": 4}"#,
            &["421", "advise", "--dice=651", "--rerolls=1", "--tokens=4"],
        ),
        (
            "yams/solve",
            r#"{"rules": "yahtzee", "joker": "libre"}"#,
            &["yams", "solve", "--rules=yahtzee", "--joker=free"],
        ),
        (
            "yams/advise",
            r#"{"dice": 66612, "rerolls": 2}"#,
            &["yams", "advise", "--dice=66612", "--rerolls=2"],
        ),
        ("connect4/review", r#"{"moves": "4141"}"#, &["connect4", "review", "4141"]),
        ("connect4/puzzle", r#"{"seed": 4}"#, &["connect4", "puzzle", "--seed", "4"]),
        ("connect4/analyze", r#"{"moves": 4453}"#, &["connect4", "analyze", "4453"]),
    ];
    for (route, body, words) in cases {
        assert_eq!(server.post(route, body), (200, json(words)), "{body}");
    }
    let piped = |words: &[&str], text: &str| {
        serde_json::from_str::<Value>(&server.user.types(words, text).out).unwrap()
    };
    assert_eq!(
        server.post("connect4/solve", r#"{"positions": ["4453", "48"]}"#).1,
        piped(&["connect4", "solve", "--json"], "4453\n48")
    );
    assert!(server.post("roll", r#"{"rolls": "d6"}"#).1["seed"].is_u64());
    assert_eq!(
        server.post("run", r#"{"program": "output 2d6"}"#).1,
        piped(&["run", "-", "--json"], "output 2d6")
    );
    assert_eq!(
        server.post("weapons", r#"{"table": "Nom;Dégâts\nÉpée;d8"}"#).1,
        piped(&["weapons", "-f", "-", "--json"], "Nom;Dégâts\nÉpée;d8")
    );
}

#[test]
fn the_examples_of_the_manual_are_true() {
    let (server, page) = (Server::start(), include_str!("../../../../docs/server.md"));
    let lines: Vec<_> = page.lines().collect();
    let calls: Vec<_> = lines.windows(2).filter(|pair| pair[0].starts_with("curl ")).collect();
    assert!(calls.len() >= 2);
    for call in calls {
        let (route, body) = call[0].split_once("/api/").unwrap().1.split_once(" -d ").unwrap();
        assert_eq!(
            server.post(route, body.trim_matches('\'')).1,
            serde_json::from_str::<Value>(&call[1][2..]).unwrap()
        );
    }
}

#[test]
fn a_bad_or_oversized_request_is_refused_with_its_cause() {
    let server = Server::start();
    std::fs::write(server.user.0.path().join("own.toml"), crate::run(&["yams", "rules"]).out)
        .unwrap();
    for (route, body, status, cause) in [
        ("dice", "[1", 400, "not a JSON object"),
        ("dice", "{}", 400, "`rolls` is missing"),
        ("dice", r#"{"rolls": [["d6"]]}"#, 400, "`rolls`"),
        ("dice", r#"{"rolls": ["d6"], "target": "x"}"#, 422, "will not do for `target`"),
        ("dice", r#"{"rolls": ["d6"], "target": [3, 4]}"#, 400, "`target`"),
        ("dice", r#"{"rolls": ["d6"], "plot": "a.svg"}"#, 400, "no key `plot`"),
        ("dice", r#"{"rolls": ["--plot=a.svg"]}"#, 422, "`plot` has no meaning"),
        ("weapons", r#"{"file": "own.toml"}"#, 400, "no key `file`"),
        ("yams/odds", r#"{"rules": "own.toml"}"#, 422, "`rules`"),
        ("dice", r#"{"rolls": ["d6"], "target": true}"#, 400, "`target`"),
        ("dice", r#"{"rolls": ["d6"], "transposed": "yes"}"#, 400, "`transposed`"),
        ("yams/odds", r#"{"rules": ["own.toml"]}"#, 400, "`rules`"),
        ("dice", r#"{"rolls": ["2d"], "lang": "fr"}"#, 422, "faces"),
        ("dice", r#"{"rolls": ["1000000d1000"]}"#, 422, "limit"),
        ("dice", r#"{"rolls": ["3000d6"]}"#, 422, "longer than 8 MB"),
        ("dice", &" ".repeat(3 << 20), 413, "2 MB at most"),
        ("dice", r#"{"rolls": "d6", "lang": "frog"}"#, 400, "`lang`"),
        ("duel", r#"{"first": "d6"}"#, 400, "`second` is missing"),
        ("duel", r#"{"first": 1, "second": 1, "hp": 1, "format": "csv"}"#, 400, "no CSV form"),
        ("421/odds", r#"{"throws": 0, "format": "page"}"#, 422, "will not do for `Throws`"),
        ("nothing", "{}", 404, "no such route"),
    ] {
        let (got, reply) = server.post(route, body);
        assert!(
            got == status && reply["error"]["message"].as_str().unwrap().contains(cause),
            "{got} {reply}"
        );
    }
    assert_eq!(server.post("dice", r#"{"rolls": ["2d6 +", "3"]}"#).0, 422);
    let error = &server.post("run", r#"{"program": "output 1\n  output X"}"#).1["error"];
    assert_eq!((&error["line"], &error["column"]), (&2.into(), &10.into()));
}

#[test]
fn only_its_own_page_and_local_programs_are_answered() {
    let server = Server::start();
    let status = |headers: &str| server.exchange(&format!("GET / HTTP/1.1\r\n{headers}"), "").0;
    assert_eq!(status("Host: localhost:1\r\nOrigin: http://localhost:1"), 200);
    for foreign in [
        "Host: example.com",
        "Host: 127.0.0.1.example.com",
        "Host: localhost\r\nOrigin: http://example.com",
        "Host: localhost\r\nOrigin: null",
        "Accept: */*",
    ] {
        assert_eq!(status(foreign), 403, "{foreign}");
    }
    assert!(
        server
            .exchange("GET / HTTP/1.1\r\nHost: localhost", "")
            .1
            .contains("content-security-policy: default-src 'none'")
    );
    assert_eq!(server.exchange("GET /../Cargo.toml HTTP/1.1\r\nHost: localhost", "").0, 404);
    let taken =
        server.user.types(&["serve", "--port", server.address.rsplit(':').next().unwrap()], "");
    assert!(taken.status == 2 && taken.errors.contains("already in use"));
}

#[test]
fn a_reverse_proxy_is_let_in_by_its_public_address() {
    let server = Server::with(&["--public-address", "https://dice.example.org:443/odds/"]);
    let status = |host: &str, origin: &str| {
        let head =
            format!("POST /api/classics/mere HTTP/1.1\r\nHost: {host}\r\nOrigin: https://{origin}");
        server.exchange(&head, "").0
    };
    assert_eq!(status("dice.example.org", "dice.example.org"), 200);
    assert_eq!(status(&server.address, "dice.example.org"), 200);
    assert_eq!(status("dice.example.org", "other.example.org"), 403);
    assert_eq!(status("other.example.org", "other.example.org"), 403);
}

#[test]
fn a_post_to_the_page_is_told_which_methods_it_takes() {
    let server = Server::start();
    let (status, head, _) = server.exchange("POST / HTTP/1.1\r\nHost: localhost", "");
    assert_eq!(status, 405);
    assert!(head.contains("allow: GET, HEAD"), "{head}");
}
