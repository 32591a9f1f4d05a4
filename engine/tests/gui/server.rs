//! A server of the test's own, and a client that sends it exactly the headers that it is given.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, WebSocket};

/// Only a hang takes this long.
pub(crate) const TIMEOUT: Duration = Duration::from_mins(1);

pub(crate) type Socket = WebSocket<TcpStream>;

pub(crate) struct Server {
    pub(crate) process: Child,
    /// As in `127.0.0.1:8252`.
    pub(crate) host: String,
}

pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) head: String,
    pub(crate) body: String,
}

pub(crate) fn taka_gui(port: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_taka"));
    command.args(["gui", "--no-open", "--port", port]);
    command
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::with_flags(&[])
    }

    pub(crate) fn with_flags(flags: &[&str]) -> Self {
        let mut process = taka_gui("0").args(flags).stdout(Stdio::piped()).spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let address = address.expect("an address is printed").unwrap();
        let host = address.trim_start_matches("http://").trim_end_matches('/').to_owned();
        Self { process, host }
    }

    pub(crate) fn port(&self) -> &str {
        self.host.strip_prefix("127.0.0.1:").expect("the server listens on loopback")
    }

    pub(crate) fn origin(&self) -> String {
        format!("http://{}", self.host)
    }

    pub(crate) fn get(&self, path: &str) -> Response {
        self.send(&format!("GET {path}"), &[("Host", &self.host)], b"")
    }

    pub(crate) fn send(&self, request: &str, headers: &[(&str, &str)], body: &[u8]) -> Response {
        let mut message = Vec::new();
        write!(message, "{request} HTTP/1.1\r\nConnection: close\r\n").unwrap();
        for (name, value) in headers {
            write!(message, "{name}: {value}\r\n").unwrap();
        }
        write!(message, "Content-Length: {}\r\n\r\n", body.len()).unwrap();
        message.extend(body);
        let mut stream = self.stream();
        stream.write_all(&message).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Response { status, head: head.to_owned(), body: body.to_owned() }
    }

    pub(crate) fn engine(&self) -> Socket {
        self.engine_for(Some(&self.origin())).unwrap()
    }

    pub(crate) fn engine_for(&self, origin: Option<&str>) -> Result<Socket, u16> {
        self.socket("engine", origin)
    }

    /// The socket, or the status with which it was refused.
    pub(crate) fn socket(&self, path: &str, origin: Option<&str>) -> Result<Socket, u16> {
        let mut request = format!("ws://{}/{path}", self.host).into_client_request().unwrap();
        if let Some(origin) = origin {
            request.headers_mut().insert("origin", origin.parse().unwrap());
        }
        match tungstenite::client(request, self.stream()) {
            Ok((socket, _)) => Ok(socket),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        stream
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
