//! The side-by-side program, on as little work as it will do.

use std::process::{Command, Output};

fn side_by_side(args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_side-by-side"));
    command.args(["--rounds", "1", "--positions", "1"]).args(args).output().unwrap()
}

#[test]
fn it_prints_the_rows_asked_for_and_their_ratio() {
    let output = side_by_side(&["--only", "count,chess-count"]);
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    assert!(table.contains("| count / cozy-chess counting (chess) "), "{table}");
    assert!(!table.contains("| list "), "{table}");
}

#[test]
fn an_engine_that_cannot_start_is_named() {
    let output = side_by_side(&["--engine", "./no-such-engine"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("./no-such-engine"));
}
