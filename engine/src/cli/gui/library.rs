//! Joins a WebSocket to a [`Page`] of its own: text is a request, and bytes are an archive.

use axum::extract::ws::{Message, WebSocket};
use tokio::task::spawn_blocking;

use crate::page::Page;

/// Answers each message in turn, until the socket ends.
pub(super) async fn serve(mut page: Page, mut socket: WebSocket) {
    while let Some(Ok(message)) = socket.recv().await {
        // Off the one thread that carries the engines' lines.
        let work = spawn_blocking(move || (answer(&mut page, message), page));
        let Ok((answer, returned)) = work.await else { return };
        page = returned;
        if let Some(answer) = answer
            && socket.send(Message::text(answer)).await.is_err()
        {
            return;
        }
    }
}

fn answer(page: &mut Page, message: Message) -> Option<String> {
    match message {
        Message::Text(request) => Some(page.answer(&request)),
        Message::Binary(archive) => Some(page.open(archive)),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => None,
    }
}
