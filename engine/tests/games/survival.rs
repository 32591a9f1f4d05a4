//! Self-play under signals, full disks and rivals.

use rustix::process::Signal;

use crate::support::{Folder, Running, TAKA, await_that, errors, games, tag_values, undated};

const RUN: &str = "selfplay --nodes 100 --max-plies 20 --threads 2";

/// Extends `games.tmn` by a few games, and checks that it is then what an unbroken run writes.
#[track_caller]
fn assert_resumes(folder: &Folder) {
    let count = folder.read("games.tmn").matches("[Event ").count() + 2;
    let seed = &folder.json(&format!("{RUN} --games {count} --out games.tmn --resume"))["seed"];
    let unbroken = folder.output(&format!("{RUN} --games {count} --seed {seed}"));
    assert_eq!(undated(&folder.read("games.tmn")), undated(&unbroken));
}

#[test]
fn a_run_that_is_killed_again_and_again_ends_as_an_unbroken_one() {
    let folder = Folder::new();
    for count in [1, 10, 20] {
        let mut run = folder.spawn(&format!("{RUN} --games 1000000 --out games.tmn --resume"));
        folder.await_games("games.tmn", count);
        run.signal(Signal::KILL);
        run.finish().interrupted();
    }
    assert_resumes(&folder);
}

#[test]
fn ctrl_c_and_termination_leave_whole_games_and_tell_how_to_go_on() {
    for signal in [Signal::INT, Signal::TERM] {
        let folder = Folder::new();
        let mut run = folder.spawn(&format!("{RUN} --games 1000000 --out=games.tmn --force"));
        folder.await_games("games.tmn", 2);
        run.signal(signal);
        let errors = errors(&run.finish().code(130));
        let count = games(&folder.read("games.tmn")).len();

        let (_, advice) = errors.lines().last().unwrap().split_once(" selfplay ").unwrap();
        let advice = advice.replace("1000000", &(count + 1).to_string());
        assert_eq!(folder.json(&format!("selfplay {advice}"))["new_games"], 1);
        assert_resumes(&folder);
    }
}

#[test]
fn ctrl_c_does_not_wait_for_a_search() {
    let folder = Folder::new();
    let mut run = folder.spawn("selfplay --games 1 --seed 1 --movetime 3600000 --out games.tmn");
    await_that(|| folder.path("games.tmn").exists());
    run.signal(Signal::INT);
    assert!(errors(&run.finish().code(130)).contains("--resume"));
    assert_eq!(folder.read("games.tmn"), "");
}

/// Each game is one search of a small part of its clock, so the pause falls into a search, and
/// nothing but the pause is long enough to lose on time.
#[test]
fn a_pause_is_charged_to_no_clock() {
    const CLOCK_SECONDS: u64 = 3;
    let folder = Folder::new();
    let mut run = folder.spawn(&format!(
        "selfplay --games 100000 --threads 1 --tc {CLOCK_SECONDS} --book none --random-plies 0 \
         --max-plies 1 --out games.tmn"
    ));
    folder.await_games("games.tmn", 1);
    run.signal(Signal::STOP);
    std::thread::sleep(std::time::Duration::from_secs(CLOCK_SECONDS));
    let count = folder.read("games.tmn").matches("[Event ").count();
    run.signal(Signal::CONT);
    folder.await_games("games.tmn", count + 2);
    run.signal(Signal::INT);
    run.finish().code(130);
    let endings = tag_values(&folder.read("games.tmn"), "Termination");
    assert!(endings.iter().all(|ending| ending == "maxplies"), "{endings:?}");
}

#[test]
fn a_run_under_nohup_outlives_its_terminal() {
    let folder = Folder::new();
    let arguments = format!("'{TAKA}' {RUN} --games 1000000 --out games.tmn");
    let mut run = Running::start(folder.command("nohup", &arguments));
    folder.await_games("games.tmn", 1);
    run.signal(Signal::HUP);
    let count = folder.read("games.tmn").matches("[Event ").count();
    folder.await_games("games.tmn", count + 70);
    assert!(run.child().try_wait().unwrap().is_none());
}

#[test]
fn a_disk_that_fills_up_is_an_error_and_leaves_whole_games() {
    let folder = Folder::new();
    let script = format!("ulimit -f 8; exec \"$0\" {RUN} --games 1000 --out games.tmn");
    let ended = Running::start(folder.command("sh", &format!("-c '{script}' '{TAKA}'"))).finish();
    assert!(errors(&ended.code(1)).contains("cannot write to games.tmn"));
    assert!(!games(&folder.read("games.tmn")).is_empty());
    assert_resumes(&folder);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_device_is_an_error() {
    let folder = Folder::new();
    folder.assert_fails(&format!("{RUN} --games 9 --out /dev/full"), 1, "No space left");
    let full = std::fs::File::create("/dev/full").unwrap();
    let ended = folder.command(TAKA, &format!("{RUN} --games 9")).stdout(full).output().unwrap();
    assert_eq!(ended.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&ended.stderr).contains("cannot write to standard output"));
}

#[test]
fn two_runs_cannot_write_one_file() {
    let folder = Folder::new();
    let mut first = folder.spawn(&format!("{RUN} --games 1000000 --out games.tmn"));
    folder.await_games("games.tmn", 1);
    first.signal(Signal::STOP);
    for flag in ["--resume", "--force"] {
        folder.assert_fails(&format!("{RUN} --games 9 --out games.tmn {flag}"), 1, "another run");
    }
    drop(first);
    assert_resumes(&folder);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_the_games() {
    use std::io::{BufRead, BufReader};

    const ALLOWED_GROWTH_KB: u64 = 1500;
    let folder = Folder::new();
    let run = "selfplay --games 1000000 --threads 2 --max-plies 4 --random-plies 0";
    let mut run = folder.spawn(run);
    let status = format!("/proc/{}/status", run.child().id());
    let lines = BufReader::new(run.child().stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut game_starts = lines.filter(|line| line.starts_with("[Event "));
    let mut peak_kb_after = |games| -> u64 {
        game_starts.nth(games).unwrap();
        let status = std::fs::read_to_string(&status).unwrap();
        let (_, peak) = status.split_once("VmHWM:").unwrap();
        peak.split_whitespace().next().unwrap().parse().unwrap()
    };
    let (early, late) = (peak_kb_after(500), peak_kb_after(5000));
    assert!(late < early + ALLOWED_GROWTH_KB, "from {early} kB to {late} kB");
}
