//! The built server on loopback, and requests to it.

use super::dice::built_program;
use anyhow::Context;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

pub struct Server {
    child: Child,
    address: String,
}

impl Server {
    pub fn start() -> anyhow::Result<Self> {
        let mut command = Command::new(built_program()?);
        let child = command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).spawn()?;
        let (mut server, mut line) = (Self { child, address: String::new() }, String::new());
        BufReader::new(server.child.stdout.take().context("no output")?).read_line(&mut line)?;
        let address = line.split(' ').find_map(|word| word.strip_prefix("http://"));
        server.address = address.context("no address")?.to_owned();
        Ok(server)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn connect(&self) -> std::io::Result<TcpStream> {
        TcpStream::connect(&self.address)
    }

    pub fn request(&self, route: &str, body: &str) -> String {
        let (address, length) = (&self.address, body.len());
        format!(
            "POST /api/{route} HTTP/1.1\r\nHost: {address}\r\nContent-Length: {length}\r\n\r\n{body}"
        )
    }

    pub fn post(&self, route: &str, body: &str) -> anyhow::Result<(u16, String)> {
        let mut stream = self.connect()?;
        stream.write_all(self.request(route, body).as_bytes())?;
        reply(stream)
    }
}

/// The status, and the whole text.
pub fn reply(mut stream: TcpStream) -> anyhow::Result<(u16, String)> {
    let mut reply = String::new();
    stream.read_to_string(&mut reply)?;
    Ok((reply.get(9..12).context("no reply")?.parse()?, reply))
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}
