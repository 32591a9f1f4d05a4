//! Writes replies, a whole flushed line at a time.

use std::fmt::Display;
use std::io::{self, Write};

use taka_protocol::uci::Reply;

pub(super) fn send(out: &mut dyn Write, message: impl Display) -> io::Result<()> {
    out.write_all(format!("{message}\n").as_bytes())?;
    out.flush()
}

pub(super) fn send_all(
    out: &mut dyn Write,
    replies: impl IntoIterator<Item = Reply>,
) -> io::Result<()> {
    replies.into_iter().try_for_each(|reply| send(out, reply))
}

pub(super) fn send_error(out: &mut dyn Write, error: impl Display) -> io::Result<()> {
    send(out, Reply::Error(error.to_string()))
}
