//! Outside engines that behave: their names, their pace and their builds.

use serde_json::json;

use crate::support::{Folder, tag_values};

const ENGINE: &str = include_str!("data/engine.sh");

/// `engine.sh`, with an argument that it runs at each `go`.
const RASCAL: &str = "cmd=sh engine.sh 'echo bestmove e3-e5'";
const ONE_TURN: &str = "--book none --max-plies 1";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("engine.sh", ENGINE);
    folder
}

#[test]
fn a_slow_engine_that_keeps_reporting_plays_under_its_own_name() {
    let folder = Folder::new();
    folder.write("slow-bot.sh", include_str!("data/slow-bot.sh"));
    let figures = folder.json(
        "match --engine 'cmd=sh slow-bot.sh' --engine name=Taka --nodes 100 --games 1 --book none \
         --max-plies 2",
    );
    assert_eq!(figures["engines"], json!(["Slowcoach 1.0", "Taka"]));
    assert_eq!(figures["draws"], 1);
}

#[test]
fn a_given_name_comes_before_the_id_name_and_that_before_the_files() {
    let folder = folder();
    folder.write("nameless.sh", ENGINE.replace("id name", "id author"));
    folder.write("noisy.sh", ENGINE.replace("Rascal", r"\033Noisy\t"));
    let [nameless, noisy] =
        ["nameless.sh", "noisy.sh"].map(|file| RASCAL.replace("engine.sh", file));
    let [ann, limited] = ["name=Ann", "nodes=5"].map(|item| format!("{RASCAL},{item}"));
    let engines = [RASCAL, RASCAL, &ann, &limited, &nameless, &noisy];
    let engines = engines.map(|engine| format!("--engine \"{engine}\"")).join(" ");
    let run = format!("match {engines} --gauntlet --games 1 {ONE_TURN} --out match.tmn --log log");
    let names =
        ["Rascal 1.0 (1)", "Rascal 1.0 (2)", "Ann", "Rascal 1.0 nodes=5", "sh", "Noisy 1.0"];
    assert_eq!(folder.json(&run)["engines"], json!(names));
    assert_eq!(tag_values(&folder.read("match.tmn"), "Black"), names[1..]);
    let log = folder.read("log");
    let mut searches = log.lines().filter(|line| line.contains("> go ")).peekable();
    assert!(searches.peek().is_some() && searches.all(|line| line.contains(" Rascal 1.0 (1)[")));
}

#[test]
fn one_name_is_rated_apart_for_each_limit_and_each_build() {
    let folder = folder();
    let play = |nodes: u32, out: &str| {
        let engines = format!("--engine \"{RASCAL}\" --engine name=Ann,nodes=1,hash=1");
        folder.output(&format!("match {engines} --nodes {nodes} {ONE_TURN} --games 1 --out {out}"));
    };
    let players =
        |files: &str| folder.json(&format!("rate {files}"))["players"].as_array().unwrap().len();
    for (nodes, out) in [(1, "first"), (1, "again"), (2, "longer")] {
        play(nodes, out);
    }
    folder.write("engine.sh", format!("{ENGINE}# stronger\n"));
    play(1, "rebuilt");
    assert_eq!(["first again", "first longer", "first rebuilt"].map(players), [2, 3, 3]);
}

#[test]
fn a_match_does_not_go_on_with_a_program_that_was_rebuilt() {
    let folder = folder();
    folder.write("net.bin", "first");
    // The engine writes to `heard`, as a program does to its log.
    folder.write("heard", "");
    let run = format!(
        "match --engine hash=1,nodes=1 --engine \"{RASCAL} net.bin heard\" {ONE_TURN} \
         --out match.tmn --resume"
    );
    folder.output(&format!("{run} --games 1"));
    assert_eq!(folder.json(&format!("{run} --games 2"))["games"], 2);

    let stored = folder.read("match.tmn");
    for (script, weights, name) in [
        (format!("{ENGINE}# stronger\n"), "first", "`Rascal 1.0`"),
        (ENGINE.replace("1.0", "1.1"), "first", "`Rascal 1.1`"),
        (ENGINE.to_owned(), "second", "`Rascal 1.0`"),
    ] {
        folder.write("engine.sh", script);
        folder.write("net.bin", weights);
        folder.assert_fails(&format!("{run} --games 3"), 1, &format!("another engine than {name}"));
        assert_eq!(folder.json(&format!("{run} --games 2"))["engines"][1], "Rascal 1.0");
        assert_eq!(folder.read("match.tmn"), stored);
    }
    folder.write("net.bin", "first");
    assert_eq!(folder.json(&format!("{run} --games 3"))["games"], 3);
}

/// As Slurm does when it requeues a job.
#[test]
fn a_signal_that_reaches_an_engine_before_the_match_costs_it_no_game() {
    let folder = folder();
    let engine = "cmd=sh engine.sh 'exec >&-; sleep 0.02; kill $PPID'";
    let run = format!("match --engine \"{engine}\" --engine nodes=1 {ONE_TURN} --out match.tmn");
    folder.assert_fails(&run, 130, "Interrupted");
    assert_eq!(folder.read("match.tmn"), "");
}
