//! The server's addresses. They serve its own page, and are not an API.

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use serde_json::{Value, json};
use taka_search::Level;

use super::engine::Engines;
use super::guard::guard;
use super::{assets, records};
use crate::games::bot_name;
use crate::options::level_name;

const MIB: usize = 1 << 20;
const LARGEST_ARCHIVE_MIB: usize = 128;
const LARGEST_MESSAGE: usize = MIB;

/// A status, and the reason in words that the page can show.
type Refusal = (StatusCode, String);

pub(super) fn router(port: u16, engines: Engines) -> Router {
    Router::new()
        .route("/engine", get(engine))
        .route("/levels", get(levels))
        .route("/puzzles", get(puzzles))
        .route("/archive", post(archive).layer(DefaultBodyLimit::max(LARGEST_ARCHIVE_MIB * MIB)))
        .route("/record", post(record))
        .fallback(get(asset))
        .layer(middleware::from_fn_with_state(port, guard))
        .with_state(engines)
}

async fn asset(uri: Uri) -> Result<impl IntoResponse, Refusal> {
    let asset = assets::find(uri.path()).ok_or((StatusCode::NOT_FOUND, "no such page".into()))?;
    Ok(([(header::CONTENT_TYPE, asset.media_type())], asset.text))
}

async fn engine(
    State(engines): State<Engines>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    let engine = engines.start().map_err(refusal(StatusCode::SERVICE_UNAVAILABLE))?;
    Ok(upgrade.max_message_size(LARGEST_MESSAGE).on_upgrade(|socket| engine.serve(socket)))
}

async fn levels() -> Response {
    let levels = (1..=Level::FULL.get()).filter_map(Level::new).map(|level| {
        json!({ "level": level.get(), "nickname": level_name(level), "player": bot_name(level) })
    });
    json_response(levels.collect::<Value>().to_string())
}

async fn puzzles() -> Response {
    json_response(records::archive_as_json(assets::PUZZLES.as_bytes()))
}

async fn archive(upload: Result<Bytes, BytesRejection>) -> Result<Response, Refusal> {
    let upload = upload.map_err(|rejection| match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            (status, format!("an archive may take {LARGEST_ARCHIVE_MIB} MiB at most"))
        }
        status => (status, rejection.body_text()),
    })?;
    // Off the one thread that carries the engines' lines.
    let reading = tokio::task::spawn_blocking(move || records::archive_as_json(&upload)).await;
    reading.map(json_response).map_err(refusal(StatusCode::INTERNAL_SERVER_ERROR))
}

async fn record(game: Bytes) -> Result<String, Refusal> {
    records::game_as_tmn(&game).map_err(refusal(StatusCode::BAD_REQUEST))
}

fn json_response(json: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], json).into_response()
}

fn refusal<E: Into<anyhow::Error>>(status: StatusCode) -> impl Fn(E) -> Refusal {
    move |error| (status, format!("{:#}", error.into()))
}
