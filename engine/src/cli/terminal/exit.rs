//! Turns a command's end into a message and an exit code.

use std::io;
use std::process::ExitCode;

use super::say;

/// As `clap` exits for a call that it refuses.
const WRONG_CALL: u8 = 2;

/// Arguments that parse one by one and still make no sense.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct WrongCall(pub(crate) String);

/// Reports a failure on standard error. A reader that stopped listening, as `head` does, is none.
pub(crate) fn exit_code(ending: anyhow::Result<ExitCode>) -> ExitCode {
    let error = match ending {
        Ok(code) => return code,
        Err(error) if is_closed_pipe(&error) => return ExitCode::SUCCESS,
        Err(error) => error,
    };
    say(format_args!("error: {error:#}"));
    if error.is::<WrongCall>() { ExitCode::from(WRONG_CALL) } else { ExitCode::FAILURE }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
