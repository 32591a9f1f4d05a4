//! The server's addresses. Only `/engine` is an API: the others serve its own page.

use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};
use taka_movegen::Rules;
use taka_search::Model;

use super::engine::Engines;
use super::guard::guard;
use super::{assets, library};
use crate::page::{MAX_ARCHIVE_BYTES, Page};

const MAX_COMMAND_BYTES: usize = 1 << 20;

/// A status, and the reason in words that the page can show.
type Refusal = (StatusCode, String);

/// What the flags decide for every page that is served.
pub(super) struct Site {
    pub(super) engines: Engines,
    pub(super) rules: Rules,
    pub(super) model: Model,
}

pub(super) fn router(port: u16, site: Site) -> Router {
    Router::new()
        .route("/engine", get(engine))
        .route("/page", get(page))
        .route("/refusal", get(refusal))
        .fallback(get(asset))
        .layer(middleware::from_fn_with_state(port, guard))
        .with_state(Arc::new(site))
}

async fn asset(uri: Uri) -> Result<impl IntoResponse, Refusal> {
    let asset = assets::find(uri.path()).ok_or((StatusCode::NOT_FOUND, "no such page".into()))?;
    Ok(([(header::CONTENT_TYPE, asset.media_type)], asset.bytes))
}

async fn engine(
    State(site): State<Arc<Site>>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    let engine = site.engines.start();
    let engine = engine.map_err(|error| (StatusCode::SERVICE_UNAVAILABLE, format!("{error:#}")))?;
    Ok(upgrade.max_message_size(MAX_COMMAND_BYTES).on_upgrade(|socket| engine.serve(socket)))
}

async fn page(State(site): State<Arc<Site>>, upgrade: WebSocketUpgrade) -> Response {
    let page = Page::new(site.rules, site.model.clone());
    let upgrade = upgrade.max_message_size(MAX_ARCHIVE_BYTES).max_frame_size(MAX_ARCHIVE_BYTES);
    upgrade.on_upgrade(|socket| library::serve(page, socket))
}

/// Why `/engine` would refuse now, or nothing. A page cannot read a refused handshake.
async fn refusal(State(site): State<Arc<Site>>) -> String {
    site.engines.refusal().unwrap_or_default()
}
