//! How the commands treat their output.

use std::process::Stdio;

use taka::files::{Content, FileError, GrowingFile, IfExists, WholeFile};

use crate::{Folder, self_play_game};

const WRITERS: [&str; 4] = ["fmt", "merge", "export", "find"];

fn folder() -> Folder {
    Folder::with(&[("in.tmn", &self_play_game(1)), ("old", "precious")])
}

#[test]
fn a_file_is_overwritten_only_by_force() {
    for command in WRITERS {
        let folder = folder();
        folder.run(&format!("{command} in.tmn --out old")).assert_failed(1, "--force");
        assert_eq!(folder.read("old"), "precious");
        assert_eq!(folder.run(&format!("{command} in.tmn --out old --force")).clean(), "");
        assert_eq!(folder.read("old"), folder.run(&format!("{command} in.tmn --out -")).clean());
    }
}

#[test]
fn an_input_is_never_overwritten() {
    for command in WRITERS {
        let folder = folder();
        let before = folder.read("in.tmn");
        folder
            .run(&format!("{command} in.tmn --out ./in.tmn --force"))
            .assert_failed(2, "is an input");
        assert_eq!(folder.read("in.tmn"), before);
    }
}

#[test]
fn a_mistyped_input_leaves_the_output_alone() {
    for command in WRITERS {
        let folder = folder();
        folder
            .run(&format!("{command} typo.tmn --out old --force"))
            .assert_failed(1, "cannot open");
        assert_eq!(folder.read("old"), "precious");
    }
}

#[test]
fn what_is_gzipped_on_the_way_out_reads_back() {
    let folder = folder();
    folder.run("fmt in.tmn --out in.tmn.gz").clean();
    assert!(std::fs::read(folder.path("in.tmn.gz")).unwrap().starts_with(&[0x1f, 0x8b]));
    assert_eq!(folder.run("fmt in.tmn.gz").clean(), folder.read("in.tmn"));
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    for command in ["check", "stats", "explore", "export --format jsonl"].into_iter().chain(WRITERS)
    {
        let folder = folder();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = folder.command(&format!("{command} in.tmn"));
        let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{command:?}: {output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    for command in WRITERS {
        let ran = folder().run(&format!("{command} in.tmn --out /dev/full --force"));
        ran.assert_failed(1, "cannot write /dev/full: No space left");
    }
}

#[test]
fn a_growing_archive_can_be_read_and_not_replaced() {
    let folder = folder();
    let path = folder.path("run.tmn");
    let begun_earlier = WholeFile::create(&path, Content::Games).unwrap();
    let mut run = GrowingFile::open(&path, Content::Games, IfExists::Refuse).unwrap();
    run.append(self_play_game(1).as_bytes()).unwrap();

    assert_eq!(folder.run("find run.tmn --count").clean(), "1\n");
    folder.run("fmt in.tmn --out run.tmn --force").assert_failed(1, "another run is writing");
    assert!(matches!(begun_earlier.finish(), Err(FileError::Locked(_))));
    drop(run);

    let mut resumed = GrowingFile::open(&path, Content::Games, IfExists::Keep).unwrap();
    resumed.append(self_play_game(2).as_bytes()).unwrap();
    assert_eq!(folder.read("run.tmn"), self_play_game(1) + &self_play_game(2));
}
