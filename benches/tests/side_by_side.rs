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

/// Two shell scripts stand in for builds.
#[cfg(unix)]
mod builds {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;

    /// Whether the comparison succeeds, and all that it prints.
    fn compare(scripts: [&str; 2], args: &[&str]) -> (bool, String) {
        let folder = tempfile::tempdir().unwrap();
        let programs = ["first", "second"].map(|name| folder.path().join(name));
        for (program, script) in programs.iter().zip(scripts) {
            fs::write(program, format!("#!/bin/sh\n{script}\n")).unwrap();
            fs::set_permissions(program, Permissions::from_mode(0o755)).unwrap();
        }
        let mut command = Command::new(env!("CARGO_BIN_EXE_side-by-side"));
        let output = command.arg("builds").args(programs).args(args).output().unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    #[test]
    fn the_ratio_is_of_the_second_build_to_the_first_and_only_the_second_gets_the_rules() {
        let scripts = [
            r#"[ "$*" = 'bench --json' ] && echo '{"nodes": 1}'"#,
            r#"[ "$*" = 'bench --json --rules=1 kicks=three' ] && echo '{"nodes": 1000000000}'"#,
        ];
        let (is_ok, text) = compare(scripts, &["--only", "alpha-beta", "--rules", "kicks=three"]);
        assert!(is_ok, "{text}");
        let row = text.lines().find(|line| line.starts_with("| alpha-beta  ")).unwrap();
        assert!(row.split('|').nth(2).unwrap().trim().parse::<f64>().unwrap() > 1.0, "{text}");
    }

    #[test]
    fn a_build_that_fails_or_does_nothing_gets_no_figure() {
        let sound = "echo 'info nodes 5'; echo 'bestmove e3-e4'";
        for (script, cause) in [
            ("echo 'out of order' >&2; exit 3", "out of order"),
            ("echo 'info string error: no such option'; echo 'info nodes 5'", "no work done"),
            ("true", "no work done"),
        ] {
            let (is_ok, text) = compare([sound, script], &["--only", "mcts"]);
            assert!(!is_ok && text.contains("second") && text.contains(cause), "{text}");
        }
    }
}
