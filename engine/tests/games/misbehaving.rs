//! Matches against engines that do not behave.

use std::process::Command;
use std::time::{Duration, Instant};

use rustix::process::Signal;
use serde_json::json;

use crate::support::{Folder, await_that, errors, games, tag_values};

/// A folder with the bad engine in it, and the start of a match in which that engine is the first.
fn bad_match(on_go: &str, settings: &str) -> (Folder, String) {
    let folder = Folder::new();
    folder.write("engine.sh", include_str!("data/engine.sh"));
    folder.write("on-go.sh", on_go);
    let bad = format!("name=Bad,cmd=sh engine.sh '. ./on-go.sh',{settings}");
    let arguments = format!(
        "match --engine \"{bad}\" --engine name=Good,nodes=1,hash=1 --book none --out match.tmn"
    );
    (folder, arguments)
}

/// Checks that the bad engine loses both games of a pair, each in a new process that is then gone.
#[track_caller]
fn assert_forfeits(on_go: &str, settings: &str, termination: &str, cause: &str) {
    let (folder, arguments) = bad_match(on_go, settings);
    let figures = folder.json(&format!("{arguments} --games 2"));
    assert_eq!(figures["losses"], 2);
    assert_eq!(figures["forfeits"][0][termination], 2);

    let archive = folder.read("match.tmn");
    assert_eq!(tag_values(&archive, "Result"), ["0-1", "1-0"]);
    assert_eq!(tag_values(&archive, "Termination"), [termination; 2]);
    assert!(archive.contains(&format!("White {cause}")), "{archive}");
    assert!(archive.contains(&format!("Black {cause}")), "{archive}");
    assert_eq!(folder.read("heard").lines().filter(|&line| line == "uci").count(), 2);
    assert_nothing_is_left(&folder);
}

fn assert_nothing_is_left(folder: &Folder) {
    for id in folder.read("started").lines() {
        await_that(|| has_ended(id));
    }
}

/// An orphan that has ended may stay a zombie, where nobody collects it.
fn has_ended(id: &str) -> bool {
    if cfg!(target_os = "linux") {
        let status = std::fs::read_to_string(format!("/proc/{id}/status"));
        return !status.is_ok_and(|status| !status.contains("zombie"));
    }
    !Command::new("kill").args(["-0", id]).output().unwrap().status.success()
}

const HANG_WITH_A_CHILD: &str = "sleep 600 & echo $! >>started; wait";

#[test]
fn a_crash_loses() {
    assert_forfeits("exit 3", "nodes=1", "crash", "ended before its bestmove");
}

#[test]
fn an_illegal_turn_loses() {
    assert_forfeits("echo bestmove a1-a2", "nodes=1", "illegal", "played an illegal turn: `a1-a2");
}

#[test]
fn an_answer_that_is_no_turn_loses() {
    for answer in ["'(none)'", "", "'}{'", "$(printf '\\377\\033')"] {
        let on_go = format!("echo bestmove {answer}");
        assert_forfeits(&on_go, "depth=1", "illegal", "played an illegal turn");
    }
}

#[test]
fn a_flood_loses_with_line_ends_or_without() {
    for flood in ["yes \"info string $(printf %01000d 0)\"", "cat /dev/zero"] {
        assert_forfeits(flood, "movetime=100000", "crash", "flooded its output");
    }
}

#[test]
fn overstepping_a_clock_or_a_movetime_loses() {
    assert_forfeits(HANG_WITH_A_CHILD, "tc=0.05+5", "time", "gave no bestmove within 50 ms");
    assert_forfeits(HANG_WITH_A_CHILD, "movetime=1", "time", "gave no bestmove within 1001 ms");
}

#[test]
fn silence_under_a_node_limit_loses() {
    let (folder, arguments) = bad_match(":", "nodes=1");
    let figures = folder.json(&format!("{arguments} --games 1 --timeout 5"));
    assert_eq!(figures["forfeits"][0]["time"], 1);
    assert!(folder.read("match.tmn").contains("gave no bestmove, and was silent for 5000 ms"));
    assert_nothing_is_left(&folder);
}

#[test]
fn an_engine_that_only_talks_loses_after_ten_times_its_allowed_silence() {
    let (folder, arguments) = bad_match("while echo info depth 1; do sleep 0.1; done", "nodes=1");
    folder.output(&format!("{arguments} --games 1 --timeout 2"));
    assert!(folder.read("match.tmn").contains("White gave no bestmove within 20000 ms"));
}

#[test]
fn an_engine_plays_on_after_its_restart() {
    let on_go = "[ -e crashed ] || { touch crashed; exit; }; echo noise >&2; echo bestmove e8-d8";
    let (folder, arguments) = bad_match(on_go, "nodes=1");
    folder.write("book.tmn", "[Round \"1\"]\n\n[Round \"2\"]\n1. e7-d7\n");
    folder.output(&format!("{} --games 4 --max-plies 2", arguments.replace("none", "book.tmn")));
    let terminations = tag_values(&folder.read("match.tmn"), "Termination");
    assert_eq!((&*terminations[0], &*terminations[3]), ("crash", "maxplies"));
}

#[test]
fn a_tournament_goes_on_round_an_engine_that_fails_in_every_way() {
    let on_go = format!(
        "case $(grep -c '^uci$' heard) in 1) exit;; 2) cat /dev/zero;; 3) echo bestmove;; \
         *) {HANG_WITH_A_CHILD};; esac"
    );
    let (folder, arguments) = bad_match(&on_go, "movetime=2000");
    let third = "--engine name=Third,nodes=2,hash=1";
    let figures = folder.json(&format!("{arguments} {third} --games 2 --max-plies 4"));
    let forfeits = figures["forfeits"][0].as_object().unwrap().values();
    assert_eq!(forfeits.filter_map(serde_json::Value::as_u64).sum::<u64>(), 4);
    assert_eq!((&figures["players"][2]["name"], &figures["games"]), (&json!("Bad"), &json!(6)));
    assert_eq!(figures["pairings"][2]["draws"], 2);
    assert_nothing_is_left(&folder);
}

#[test]
fn an_engine_is_asked_for_the_basic_verbs_alone() {
    let (folder, arguments) = bad_match("echo bestmove e7-d7", "tc=60+0.5,moveoverhead=7");
    folder.output(&format!("{arguments} --games 1 --max-plies 3"));
    let heard = folder.read("heard");
    let heard: Vec<_> = heard.lines().collect();
    let opening = [
        "uci",
        "setoption name Move Overhead value 7",
        "isready",
        "ucinewgame",
        "isready",
        "position startpos",
        "go wtime 60000 btime 60000 winc 500 binc 500",
    ];
    assert_eq!(heard[..opening.len()], opening);
    assert_eq!(heard[7], "isready");
    assert!(heard[8].starts_with("position startpos moves e7-d7 "));
    let left: u64 = heard[9].split(' ').nth(2).unwrap().parse().unwrap();
    assert!((500..60_500).contains(&left), "the clock did not run: {left}");
}

#[test]
fn a_spare_bestmove_is_named_and_not_played() {
    let (folder, arguments) = bad_match("echo bestmove e7-d7; echo bestmove e3-e5", "nodes=1");
    let ended = folder.taka(&format!("{arguments} --games 1")).success();
    assert!(errors(&ended).contains("Bad gave a second bestmove for one go: `bestmove e3-e5`"));
    assert_eq!(games(&folder.read("match.tmn"))[0].1.turns().len(), 2);
}

#[test]
fn a_bound_is_not_recorded_as_a_score() {
    for (told, recorded) in [("", "1. e7-d7\n"), ("echo info score cp 12;", "{[%eval cp 12]}")] {
        let on_go = format!("{told} echo info score cp 900 lowerbound; echo bestmove e7-d7");
        let (folder, arguments) = bad_match(&on_go, "nodes=1");
        folder.output(&format!("{arguments} --games 1 --max-plies 1 --evals"));
        assert!(folder.read("match.tmn").contains(recorded));
    }
}

#[test]
fn unknown_words_and_bare_returns_are_no_fault() {
    let (folder, arguments) =
        bad_match("printf 'bestmove e7-d7 joho\\r'", "nodes=1,moveoverhead=1");
    let greeting = "max 9 step 1\\ruciok joho\\r";
    folder.write("engine.sh", folder.read("engine.sh").replace("max 9\\r\\nuciok\\r\\n", greeting));
    assert!(folder.read("engine.sh").contains(greeting));
    assert_eq!(folder.json(&format!("{arguments} --games 1 --max-plies 1"))["draws"], 1);
}

#[test]
fn a_forfeit_shows_the_last_lines_and_the_log_has_them_all() {
    let (folder, arguments) =
        bad_match("echo info depth 1; echo out of ideas >&2; exit 1", "nodes=1");
    let shown = errors(&folder.taka(&format!("{arguments} --games 2 --log log")).success());
    let log = folder.read("log");
    for line in ["> go nodes 1", "< info depth 1", "! out of ideas"] {
        assert!(shown.contains(&format!("\n    {line}\n")), "{shown}");
        let logged = log.lines().find(|logged| logged.ends_with(line)).unwrap();
        let (seconds, rest) = logged.trim_start().split_once(' ').unwrap();
        assert!(seconds.parse::<f64>().is_ok() && rest.starts_with("Bad["), "{logged}");
    }
    assert!(log.lines().any(|line| line.contains(" Good[") && line.contains("] < bestmove ")));
    folder.output(&format!("{arguments} --games 3 --log log --resume"));
    assert!(folder.read("log").starts_with(&log) && folder.read("log") != log);
}

#[test]
fn a_flood_of_errors_holds_nothing_up_and_fills_no_disk() {
    let on_go = "head -c 5000000 /dev/zero | tr '\\0' x >&2; echo bestmove e7-d7";
    let (folder, arguments) = bad_match(on_go, "movetime=100000");
    assert_eq!(folder.json(&format!("{arguments} --games 1 --max-plies 1 --log log"))["draws"], 1);
    assert!(folder.read("log").len() < 2 << 20);
}

#[test]
#[cfg(target_os = "linux")]
fn a_log_that_cannot_be_written_is_an_error() {
    let (folder, arguments) = bad_match("exit", "nodes=1");
    folder.assert_fails(&format!("{arguments} --log /dev/full"), 1, "No space left");
}

#[test]
fn a_command_may_have_commas_and_a_folder() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("my, bot")).unwrap();
    folder.write("my, bot/engine.sh", include_str!("data/engine.sh"));
    std::os::unix::fs::symlink("/bin/sh", folder.path("my, bot/sh")).unwrap();
    let bot = "cmd=./sh engine.sh 'echo a=1,b=2 >said; echo bestmove e7-d7',dir='my, bot',nodes=7";
    let run =
        format!("match --engine \"{bot}\" --engine hash=1 --book none --games 1 --max-plies 1");
    assert_eq!(folder.json(&run)["draws"], 1);
    assert_eq!(folder.read("my, bot/said"), "a=1,b=2\n");
    assert!(folder.read("my, bot/heard").contains("go nodes 7"));
}

#[test]
fn no_output_replaces_an_engines_script() {
    let (folder, arguments) = bad_match("exit", "nodes=1");
    folder.assert_fails(&format!("{arguments} --log engine.sh --force"), 2, "is an input");
    assert_eq!(folder.read("engine.sh"), include_str!("data/engine.sh"));
}

#[test]
fn an_engine_that_knows_no_rule_sets_is_refused_one() {
    let (folder, arguments) = bad_match("exit", "nodes=1");
    folder.assert_fails(
        &format!("{arguments} --rules chips=two"),
        2,
        "`Bad` has no option `Rules`",
    );
    assert!(!folder.path("match.tmn").exists());
}

#[test]
fn no_engine_outlives_a_runner_that_is_killed() {
    let (folder, arguments) = bad_match(HANG_WITH_A_CHILD, "movetime=3600000");
    let mut run = folder.spawn(&arguments);
    await_that(|| folder.path("started").exists() && folder.read("started").lines().count() == 2);
    run.signal(Signal::KILL);
    run.finish().interrupted();
    assert_nothing_is_left(&folder);
}

/// The clock may lose any time but the pause, so a busy machine cannot fail this.
#[test]
fn a_pause_of_the_runner_is_charged_to_nobody() {
    const CLOCK: Duration = Duration::from_hours(1);
    const PAUSE: Duration = Duration::from_secs(2);
    let pause = format!("kill -STOP $PPID; sleep {}; kill -CONT $PPID", PAUSE.as_secs());
    let on_go = format!("[ -e paused ] || {{ touch paused; {pause}; }}; echo bestmove e7-d7");
    let (folder, arguments) = bad_match(&on_go, &format!("tc={}", CLOCK.as_secs()));
    let started = Instant::now();
    folder.output(&format!("{arguments} --games 1 --max-plies 3"));
    let running = started.elapsed().saturating_sub(PAUSE);

    let heard = folder.read("heard");
    let (_, clock) = heard.rsplit_once("go wtime ").unwrap();
    let left = Duration::from_millis(clock.split(' ').next().unwrap().parse().unwrap());
    assert!(left < CLOCK && left + running >= CLOCK, "{left:?} left after {running:?}");
}

#[test]
fn a_program_that_is_no_engine_is_an_error() {
    let folder = Folder::new();
    folder.assert_fails("match --engine cmd=true --engine nodes=1", 1, "ended before its uciok");
    let mute = "match --engine cmd=cat --engine nodes=1 --timeout 1";
    folder.assert_fails(mute, 1, "gave no uciok");
}

#[test]
fn a_clean_sweep_ends_a_test_with_finite_figures() {
    let (folder, arguments) = bad_match("exit", "nodes=1");
    let figures = folder.json(&format!("{arguments} --sprt 0,200 --concurrency 2"));
    // Each lost pair adds ln((1 - 0.7597) / 0.5) = -0.733, and the fifth passes -2.944.
    assert_eq!(figures["pentanomial"], json!([5, 0, 0, 0, 0]));
    assert_eq!(figures["sprt"]["verdict"], "failed");
    assert!(figures["elo"].as_f64().unwrap() < figures["elo_high"].as_f64().unwrap());
    assert_eq!(games(&folder.read("match.tmn")).len(), 10);
    assert_nothing_is_left(&folder);
}

#[test]
fn ctrl_c_leaves_whole_games_and_no_process() {
    let on_go = format!("[ -e crashed ] || {{ touch crashed; exit; }}; {HANG_WITH_A_CHILD}");
    let (folder, arguments) = bad_match(&on_go, "movetime=3600000");
    let mut run = folder.spawn(&arguments);
    folder.await_games("match.tmn", 1);
    await_that(|| folder.read("started").lines().count() == 3);
    run.signal(Signal::INT);
    let ended = run.finish().code(130);
    assert!(errors(&ended).contains("game 1: Bad ended before its bestmove"));
    assert!(String::from_utf8_lossy(&ended.get_output().stdout).contains("Games     1:"));
    assert_eq!(games(&folder.read("match.tmn")).len(), 1);
    assert_nothing_is_left(&folder);
}
