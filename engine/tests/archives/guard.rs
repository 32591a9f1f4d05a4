//! No command destroys a file that it reads, and no failure one that it was to replace.

use std::fs::{self, File};
use std::io::Write;
#[cfg(unix)]
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

use crate::{Folder, Ran, SAMPLE};

/// Each reads `in.tmn`, and ends in the flag that names its output.
const WRITERS: [&str; 10] = [
    "fmt in.tmn --force --out",
    "merge in.tmn --force --out",
    "export in.tmn --force --out",
    "find in.tmn --force --out",
    "stats in.tmn --force --html",
    "annotate in.tmn --nodes 1 --force --out",
    "puzzles in.tmn --force --out",
    "diagram in.tmn --force --out",
    "match --engine nodes=1 --engine nodes=2 --games 2 --book in.tmn --force --out",
    "match --engine nodes=1 --engine nodes=2 --games 2 --book in.tmn --force --log",
];

const PRINTERS: [&str; 10] =
    ["check", "fmt", "stats", "merge", "export", "find", "rate", "explore", "book", "solve"];

fn folder() -> Folder {
    Folder::with(&[("in.tmn", SAMPLE), ("old", "precious")])
}

fn run(command: &mut Command) -> Ran {
    command.output().unwrap().into()
}

fn files(folder: &Folder) -> usize {
    fs::read_dir(&folder.0).unwrap().count()
}

#[test]
fn no_link_makes_an_input_an_output() {
    let folder = folder();
    fs::hard_link(folder.path("in.tmn"), folder.path("hard")).unwrap();
    #[cfg(unix)]
    symlink("in.tmn", folder.path("soft")).unwrap();
    // Windows lets few users make a symbolic link, but ignores the case of a name.
    let other_name = if cfg!(unix) { "soft" } else { "IN.TMN" };
    for command in WRITERS {
        for name in ["hard", other_name] {
            folder.run(&format!("{command} {name}")).assert_failed(2, "is an input");
        }
    }
    let mut selfplay = Command::new(env!("CARGO_BIN_EXE_selfplay"));
    selfplay.args("--games 1 --book in.tmn --force --out hard".split(' ')).current_dir(&folder.0);
    run(&mut selfplay).assert_failed(2, "is an input");
    assert_eq!(folder.read("in.tmn"), SAMPLE);
}

#[test]
fn no_redirection_makes_an_input_an_output() {
    let folder = folder();
    let input = File::open(folder.path("in.tmn")).unwrap();
    run(folder.command("fmt - -o in.tmn --force").stdin(input)).assert_failed(2, "is an input");
    for command in PRINTERS {
        let end = File::options().append(true).open(folder.path("in.tmn")).unwrap();
        run(folder.command(&format!("{command} in.tmn")).stdout(end))
            .assert_failed(2, "is an input");
    }
    assert_eq!(folder.read("in.tmn"), SAMPLE);
}

#[test]
fn a_run_that_is_killed_leaves_the_old_file_and_no_litter() {
    let folder = folder();
    let mut child = folder.command("fmt - -o old --force").stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe and the reader hold, so the program is at work when this returns.
    let mut pipe = child.stdin.take().unwrap();
    pipe.write_all(SAMPLE.repeat(2000).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!((folder.read("old").as_str(), files(&folder)), ("precious", 2));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file() {
    let folder = folder();
    let mut shell = Command::new("sh");
    let script = r#"ulimit -f 1; exec "$0" export in.tmn -o old --force"#;
    shell.args(["-c", script, env!("CARGO_BIN_EXE_taka")]).current_dir(&folder.0);
    run(&mut shell).assert_failed(1, "cannot write old");
    assert_eq!((folder.read("old").as_str(), files(&folder)), ("precious", 2));
}

#[test]
fn an_input_without_a_good_game_replaces_nothing() {
    let folder = folder();
    folder.pipe("fmt - -o old --force", "1. e3-f6").assert_failed(1, "left as it was");
    assert_eq!(folder.read("old"), "precious");
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_links_and_its_permissions() {
    let folder = folder();
    fs::set_permissions(folder.path("old"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("old", folder.path("link")).unwrap();
    folder.run("fmt in.tmn -o link --force").clean();
    assert_eq!(folder.read("old"), SAMPLE);
    assert_eq!(fs::metadata(folder.path("old")).unwrap().permissions().mode() & 0o777, 0o640);
}

/// Each ends in the flag that names an output which is no archive.
const WRITERS_OF_OTHER_THINGS: [&str; 9] = [
    "stats in.tmn --html",
    "export in.tmn --out",
    "export in.tmn --format jsonl --out",
    "find in.tmn --count --out",
    "find in.tmn --json --out",
    "puzzles in.tmn --goal-in 2 --format csv --out",
    "puzzles in.tmn --goal-in 2 --json --out",
    "diagram in.tmn --out",
    "match --engine nodes=1 --engine nodes=2 --games 2 --max-plies 4 --book none --log",
];

#[test]
fn only_games_replace_games() {
    let archives = [("a.tmn", "1. e3&gt;e5"), ("bare", "1. e3-e5"), ("bad", "[Round \"1\"] zz")];
    let folder = Folder::with(&[&archives[..], &[("in.tmn", SAMPLE)]].concat());
    for command in WRITERS_OF_OTHER_THINGS {
        for (name, text) in archives {
            for force in ["", " --force"] {
                let ran = folder.run(&format!("{command} {name}{force}"));
                ran.assert_failed(2, "holds games");
                assert!(!ran.err.contains("--force") && folder.read(name) == text, "{command}");
            }
        }
    }
}

#[test]
fn what_is_no_archive_is_not_taken_for_one() {
    let folder = folder();
    for command in WRITERS_OF_OTHER_THINGS.into_iter().chain(["diagram --out"]) {
        let ran = folder.run(&format!("{command} old --force"));
        assert_eq!(ran.code, 0, "{command}: {}", ran.err);
    }
}

#[cfg(unix)]
#[test]
fn a_name_for_standard_output_is_written_through() {
    let folder = folder();
    symlink("/dev/stdout", folder.path("link")).unwrap();
    for name in ["/dev/stdout", "link"] {
        let end = File::options().append(true).open(folder.path("old")).unwrap();
        run(folder.command(&format!("fmt in.tmn -o {name}")).stdout(end)).clean();
    }
    assert_eq!(folder.read("old"), format!("precious{SAMPLE}{SAMPLE}"));
}
