//! Checks `Host` and `Origin`, to keep other sites' pages out.
//!
//! Any page may have a browser call 127.0.0.1, but it cannot forge `Origin`. A page that points
//! its own name at 127.0.0.1 needs no `Origin`, but cannot forge `Host`.

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const LOCAL_NAMES: [&str; 2] = ["127.0.0.1", "localhost"];

/// Browsers leave this port out of an address.
const HTTP_PORT: u16 = 80;

const CONTENT_POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Sent with every response.
const PRECAUTIONS: [(&str, &str); 4] = [
    ("content-security-policy", CONTENT_POLICY),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    // Another build may serve the same address tomorrow.
    ("cache-control", "no-store"),
];

pub(super) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match check(&request, port) {
        Ok(()) => next.run(request).await,
        Err(refusal) => (StatusCode::FORBIDDEN, refusal).into_response(),
    };
    for (name, value) in PRECAUTIONS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn check(request: &Request, port: u16) -> Result<(), &'static str> {
    let headers = request.headers();
    let host = sole_value(headers, &header::HOST)
        .filter(|host| is_ours(host, port))
        .ok_or("refused: the Host header does not name this server")?;
    if only_reads(request) && !headers.contains_key(header::ORIGIN) {
        return Ok(());
    }
    match sole_value(headers, &header::ORIGIN).and_then(|origin| origin.strip_prefix("http://")) {
        Some(origin) if origin.eq_ignore_ascii_case(host) => Ok(()),
        _ => Err("refused: the Origin header does not name this server's page"),
    }
}

/// Browsers send `Origin` with every request but these.
fn only_reads(request: &Request) -> bool {
    matches!(*request.method(), Method::GET | Method::HEAD)
        && !request.headers().contains_key(header::UPGRADE)
}

fn sole_value<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    let mut values = headers.get_all(name).iter();
    values.next().filter(|_| values.next().is_none())?.to_str().ok()
}

fn is_ours(host: &str, port: u16) -> bool {
    let name = host.strip_suffix(&format!(":{port}")).or((port == HTTP_PORT).then_some(host));
    name.is_some_and(|name| LOCAL_NAMES.iter().any(|local| local.eq_ignore_ascii_case(name)))
}
