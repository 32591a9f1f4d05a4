//! Standard output, a whole flushed line at a time.

use std::fmt::Display;
use std::io::{self, Write};

use taka_protocol::uci::Reply;

pub(super) fn send(message: impl Display) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(format!("{message}\n").as_bytes())?;
    output.flush()
}

pub(super) fn send_all(replies: impl IntoIterator<Item = Reply>) -> io::Result<()> {
    replies.into_iter().try_for_each(send)
}

pub(super) fn send_error(error: impl Display) -> io::Result<()> {
    send(Reply::Error(format!("{error:#}")))
}
