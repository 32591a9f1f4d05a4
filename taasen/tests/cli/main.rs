//! The `taasen` program, run as its users run it.

mod commands;
mod reading;
mod rules;

use std::time::Duration;

use assert_cmd::Command;

const HANG_GUARD: Duration = Duration::from_mins(2);

const OPENING: &str = "RT11\nWP3\nRT5\nGS15\nRT6\nWP2 (RT13)\n";
const CRUSH: &str = "GT=6, RP=10, RS=11, GS=12\nGT5 (xRS)\n";

#[derive(Debug)]
struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

fn taasen(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_taasen"));
    command.args(args).write_stdin(input.as_ref()).timeout(HANG_GUARD);
    let output = command.output().expect("the program runs");
    let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// What `command` prints for a record that it accepts without remark.
#[track_caller]
fn output(command: &str, record: impl AsRef<[u8]>) -> String {
    let run = taasen(&[command, "-"], record);
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    run.out
}

#[track_caller]
fn assert_fault(record: impl AsRef<[u8]>, line: usize, rule: &str) {
    let run = taasen(&["check", "-"], record);
    assert_eq!((run.code, run.out.as_str()), (Some(1), ""), "{run:?}");
    assert!(run.err.contains(&format!("line {line}: ")) && run.err.contains(rule), "{run:?}");
}
