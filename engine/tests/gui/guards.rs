//! Only the server's own page gets through.

use crate::server::{Server, taka_gui};

const FORBIDDEN: u16 = 403;

fn foreign_origins(server: &Server) -> [String; 6] {
    let host = &server.host;
    [
        "http://other.example".to_owned(),
        "null".to_owned(),
        "http://127.0.0.1".to_owned(),
        format!("https://{host}"),
        format!("http://{host}0"),
        format!("http://{host}.other.example"),
    ]
}

#[test]
fn both_names_of_this_machine_are_served() {
    let server = Server::start();
    for name in ["127.0.0.1", "localhost", "LocalHost"] {
        let host = format!("{name}:{}", server.port());
        let headers = [("Host", &*host), ("Origin", &format!("http://{host}"))];
        assert_eq!(server.send("GET /", &headers, b"").status, 200, "{host}");
    }
}

#[test]
fn another_host_is_refused_even_with_its_own_origin() {
    let server = Server::start();
    let port = server.port();
    let names = ["other.example", "127.0.0.1.other.example", "notlocalhost"];
    let hosts = names.map(|name| format!("{name}:{port}"));
    for host in hosts.iter().map(String::as_str).chain(["127.0.0.1", "127.0.0.1:1", ""]) {
        for request in ["GET /", "GET /page", "GET /engine", "GET /missing", "POST /archive"] {
            let headers = [("Host", host), ("Origin", &format!("http://{host}"))];
            assert_eq!(server.send(request, &headers, b"").status, FORBIDDEN, "{request} {host}");
            assert_eq!(server.send(request, &headers[..1], b"").status, FORBIDDEN);
        }
    }
}

#[test]
fn a_missing_or_doubled_host_is_refused() {
    let server = Server::start();
    assert_eq!(server.send("GET /", &[], b"").status, FORBIDDEN);
    let doubled = [("Host", &*server.host), ("Host", "other.example")];
    assert_eq!(server.send("GET /", &doubled, b"").status, FORBIDDEN);
}

#[test]
fn another_origin_is_refused() {
    let server = Server::start();
    for origin in foreign_origins(&server) {
        for request in ["GET /", "POST /archive", "GET /refusal", "OPTIONS /archive"] {
            let headers = [("Host", &*server.host), ("Origin", &origin)];
            assert_eq!(server.send(request, &headers, b"").status, FORBIDDEN, "{request} {origin}");
        }
        assert_eq!(server.engine_for(Some(&origin)).err(), Some(FORBIDDEN), "{origin}");
        assert_eq!(server.socket("page", Some(&origin)).err(), Some(FORBIDDEN), "{origin}");
    }
}

#[test]
fn uploads_and_engines_need_an_origin() {
    let server = Server::start();
    assert_eq!(server.send("POST /archive", &[("Host", &server.host)], b"").status, FORBIDDEN);
    assert_eq!(server.engine_for(None).err(), Some(FORBIDDEN));
    assert_eq!(server.socket("page", None).err(), Some(FORBIDDEN));
}

#[test]
fn the_page_cannot_be_framed_or_load_from_elsewhere() {
    let head = Server::start().get("/").head;
    for precaution in ["default-src 'self'", "frame-ancestors 'none'", "nosniff"] {
        assert!(head.contains(precaution), "{precaution} is missing from {head}");
    }
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start();
    let second = taka_gui(server.port()).output().unwrap();
    assert_eq!(second.status.code(), Some(1));
    let complaint = String::from_utf8(second.stderr).unwrap();
    assert!(complaint.contains(&format!("cannot listen on port {}", server.port())), "{complaint}");
}
