//! Joins a WebSocket to an engine process of its own, a line to a message.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Arc;

use anyhow::Context;
use axum::extract::ws::{Message, WebSocket};
use taka_movegen::Rules;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Each is a process, so the pages that are open may not start them without end.
const MAX_ENGINES: usize = 32;

/// Starts engines, up to a limit.
pub(super) struct Engines {
    program: PathBuf,
    /// The commands that each engine is given first.
    preamble: String,
    places: Arc<Semaphore>,
}

impl Engines {
    pub(super) fn new(program: PathBuf, rules: Rules, weights: Option<&Path>) -> Self {
        let mut preamble = format!("setoption name Rules value {rules}\n");
        preamble.extend(
            weights.map(|path| format!("setoption name EvalFile value {}\n", path.display())),
        );
        Self { program, preamble, places: Arc::new(Semaphore::new(MAX_ENGINES)) }
    }

    /// Why no engine can start now, if none can.
    pub(super) fn refusal(&self) -> Option<String> {
        (self.places.available_permits() == 0).then(no_place)
    }

    pub(super) fn start(&self) -> anyhow::Result<Engine> {
        let place = Arc::clone(&self.places).try_acquire_owned().ok();
        let place = place.with_context(no_place)?;
        let process = Command::new(&self.program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .with_context(|| format!("cannot start {}", self.program.display()))?;
        Ok(Engine { process, preamble: self.preamble.clone(), _place: place })
    }
}

fn no_place() -> String {
    format!("{MAX_ENGINES} engines are running already")
}

/// A running engine. Dropping it ends the process.
pub(super) struct Engine {
    process: Child,
    preamble: String,
    _place: OwnedSemaphorePermit,
}

impl Engine {
    /// Carries lines both ways until either side ends, and then ends the other.
    pub(super) async fn serve(mut self, mut socket: WebSocket) {
        // A failure here only means that one side has gone, as the other is about to learn.
        let _ = self.relay(&mut socket).await;
        let _ = self.process.kill().await;
        let _ = socket.send(Message::Close(None)).await;
    }

    async fn relay(&mut self, socket: &mut WebSocket) -> anyhow::Result<()> {
        let mut input = self.process.stdin.take().context("the engine has no input")?;
        let output = self.process.stdout.take().context("the engine has no output")?;
        let mut replies = BufReader::new(output).lines();
        // Written a piece at a time between replies, or two full pipes would wait for each other.
        let mut unwritten: VecDeque<u8> = self.preamble.bytes().collect();
        loop {
            tokio::select! {
                reply = replies.next_line() => match reply? {
                    Some(reply) => socket.send(Message::text(reply)).await?,
                    None => return Ok(()),
                },
                written = input.write(unwritten.as_slices().0), if !unwritten.is_empty() => {
                    unwritten.drain(..written?);
                }
                message = socket.recv(), if unwritten.is_empty() => match message.transpose()? {
                    Some(Message::Close(_)) | None => return Ok(()),
                    Some(Message::Ping(_) | Message::Pong(_)) => {}
                    Some(commands) => unwritten.extend(commands.into_data().iter().chain(b"\n")),
                },
            }
        }
    }
}
