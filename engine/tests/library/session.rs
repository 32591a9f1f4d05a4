//! The protocol on one thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use taka::session::{Session, Urgency, serve};

/// A client that always has another line ready, which is a `stop` only if it says so.
struct Client {
    session: Session,
    will_stop: Arc<AtomicBool>,
}

impl Client {
    fn new() -> Self {
        let will_stop = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&will_stop);
        let is_waiting = move |urgency| urgency == Urgency::AnyLine || flag.load(Ordering::Relaxed);
        Self { session: Session::new(is_waiting), will_stop }
    }

    fn send(&mut self, lines: &str) -> Vec<String> {
        let mut replies = Vec::new();
        self.session.hear(lines);
        self.session.work(&mut replies).unwrap();
        without_news(&replies)
    }
}

/// The replies, but for those that tell of a search's progress and so hold times.
fn without_news(replies: &[u8]) -> Vec<String> {
    let lines = str::from_utf8(replies).unwrap().lines();
    lines.filter(|line| !line.starts_with("info depth")).map(str::to_owned).collect()
}

#[test]
fn a_script_gets_the_same_replies_as_on_threads() {
    let script = "uci\nposition startpos moves f3>e3:s\nmoves e12:\nnonsense\ngo nodes 2000\n\
                  go perft 2\nposition startpos moves e3-f6\ngo depth 1";
    let mut on_threads = Vec::new();
    serve(script.as_bytes(), &mut on_threads).unwrap();
    assert_eq!(Client::new().send(script), without_news(&on_threads));
}

#[test]
fn an_endless_search_outlives_questions_and_ends_at_stop() {
    let mut client = Client::new();
    assert_eq!(client.send("go infinite"), [""; 0]);
    assert_eq!(client.send("isready\nquery p1turn").len(), 2);
    let replies = client.send("stop\nisready");
    assert!(replies[0].starts_with("bestmove ") && replies[0] != "bestmove (none)");
    assert_eq!(replies[1..], ["readyok"]);
}

#[test]
fn pondering_ends_by_its_limit_after_the_hit() {
    let mut client = Client::new();
    assert_eq!(client.send("go ponder nodes 500"), [""; 0]);
    assert!(client.send("ponderhit")[0].starts_with("bestmove "));
}

#[test]
fn a_perft_that_is_broken_off_for_nothing_goes_on() {
    let mut client = Client::new();
    client.will_stop.store(true, Ordering::Relaxed);
    let mut replies = client.send("go perft 2");
    client.will_stop.store(false, Ordering::Relaxed);
    replies.extend(client.send(""));
    assert_eq!((replies.len(), replies[404].as_str()), (405, "Nodes searched: 168614"));
}

#[test]
fn quit_answers_the_search_and_nothing_after_it() {
    let mut client = Client::new();
    client.will_stop.store(true, Ordering::Relaxed);
    assert_eq!(client.send("go movetime 3600000"), [""; 0]);
    let replies = client.send("quit\nisready");
    assert!(replies.len() == 1 && replies[0].starts_with("bestmove "), "{replies:?}");
    assert!(client.session.has_quit());
}
