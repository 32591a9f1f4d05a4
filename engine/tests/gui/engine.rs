//! Each WebSocket has an engine of its own, for as long as it is open.

use std::thread;
use std::time::{Duration, Instant};

use tungstenite::Message;

use crate::server::{Server, Socket, TIMEOUT};

fn ask(socket: &mut Socket, commands: &str) -> String {
    socket.send(Message::text(commands)).unwrap();
    socket.read().unwrap().into_text().unwrap().as_str().to_owned()
}

fn wait_until(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < TIMEOUT, "it never happened");
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn sockets_do_not_share_an_engine() {
    let server = Server::start();
    let (mut first, mut second) = (server.engine(), server.engine());
    assert_eq!(ask(&mut first, "position startpos moves e3-e5\nquery p1turn"), "response false");
    assert_eq!(ask(&mut second, "query p1turn"), "response true");
}

#[test]
fn more_commands_and_replies_than_the_pipes_hold_all_pass() {
    const COMMANDS: usize = 10_000;
    let server = Server::start();
    let mut socket = server.engine();
    socket.send(Message::text("query gameover\n".repeat(COMMANDS))).unwrap();
    for _ in 0..COMMANDS {
        assert_eq!(socket.read().unwrap(), Message::text("response false"));
    }
}

#[test]
fn the_socket_closes_when_the_engine_quits() {
    let server = Server::start();
    let mut socket = server.engine();
    socket.send(Message::text("quit")).unwrap();
    assert!(socket.read().unwrap().is_close());
}

#[test]
fn engines_are_limited_and_a_closed_socket_frees_a_place() {
    let server = Server::start();
    let origin = server.origin();
    let mut sockets: Vec<_> = (0..32).map(|_| server.engine()).collect();
    assert_eq!(server.engine_for(Some(&origin)).err(), Some(503));
    assert_eq!(server.get("/refusal").body, "32 engines are running already");
    sockets.pop();
    wait_until(|| server.engine_for(Some(&origin)).is_ok());
}

#[test]
fn the_rules_flag_reaches_the_engines_and_the_page() {
    let server = Server::with_flags(&["--rules", "kicks=three"]);
    let turns = ask(&mut server.engine(), "moves");
    assert_eq!(turns, ask(&mut server.engine(), "setoption name Rules value kicks=three\nmoves"));
    assert_ne!(turns, ask(&mut Server::start().engine(), "moves"));
    let mut page = server.socket("page", Some(&server.origin())).unwrap();
    let rules: taka::Rules = "kicks=three".parse().unwrap();
    assert!(ask(&mut page, r#"{"ask":"catalogue"}"#).contains(&format!(r#""rules":"{rules}""#)));
}

#[cfg(target_os = "linux")]
#[test]
fn a_searching_engine_ends_with_its_socket() {
    let server = Server::start();
    let parent = format!("\nPPid:\t{}\n", server.process.id());
    let children = || {
        let processes = std::fs::read_dir("/proc").unwrap().flatten();
        let statuses =
            processes.flat_map(|each| std::fs::read_to_string(each.path().join("status")));
        statuses.filter(|status| status.contains(&parent)).count()
    };
    let mut socket = server.engine();
    assert!(ask(&mut socket, "go movetime 600000").starts_with("info"));
    assert_eq!(children(), 1);
    drop(socket);
    wait_until(|| children() == 0);
}
