//! Runs, shards and matches that earlier releases wrote.

use serde_json::{Value, json};

use crate::support::{Folder, errors, games, tag_values, undated};

/// `selfplay --games 4 --seed 1`
const RUNS: [&str; 2] = [include_str!("data/run-0.1.0.tmn"), include_str!("data/run-0.2.0.tmn")];

/// Shard 2/2 of four games.
const SHARDS: [&str; 2] =
    [include_str!("data/shard-0.1.0.tmn"), include_str!("data/shard-0.2.0.tmn")];
const SHARD_RUN: &str = "selfplay --games 6 --seed 7 --nodes 100 --max-plies 12 --evals \
                         --white level=easy --book book.tmn";

const MATCHES: [&str; 2] =
    [include_str!("data/match-0.1.0.tmn"), include_str!("data/match-0.2.0.tmn")];

fn last_game(run: &str) -> usize {
    run.rfind("[Event ").unwrap()
}

/// Checks that a stored pair of games gives its figures, and is refused a third game for `cause`.
#[track_caller]
fn assert_opens_and_ends_there(folder: &Folder, command: &str, stored: &str, cause: &str) -> Value {
    folder.write("match.tmn", stored);
    let command = format!("{command} --out match.tmn --resume");
    let figures = folder.json(&format!("{command} --games 2"));
    assert_eq!((&figures["games"], &figures["score"]), (&json!(2), &json!(0.5)));

    let refused = folder.taka(&format!("{command} --games 3 --json")).code(1);
    assert!(errors(&refused).contains(cause), "{}", errors(&refused));
    assert_eq!(serde_json::from_slice::<Value>(&refused.get_output().stdout).unwrap(), figures);
    assert_eq!(folder.read("match.tmn"), stored);
    figures
}

#[test]
fn a_seed_draws_the_openings_that_it_drew_in_0_2_0() {
    let folder = Folder::new();
    let lines = ["e7-d7", "f7-g7", "e3-e5", "d5-b7"].map(|turn| format!("1. {turn} *\n\n"));
    folder.write("book.tmn", lines.concat());
    let run = games(&folder.output("selfplay --games 8 --seed 1 --book book.tmn --max-plies 1"));
    let drawn: Vec<_> = run.iter().map(|(game, _)| game.line.turns[0].turn.to_string()).collect();
    assert_eq!(drawn.join(" "), "e3-e5 d5-b7 f7-g7 e7-d7 e3-e5 e7-d7 d5-b7 f7-g7");
}

#[test]
fn a_torn_run_keeps_its_whole_games_and_goes_on_with_todays_engine() {
    let today = Folder::new().output("selfplay --games 4 --seed 1");
    for run in RUNS {
        let (kept, added) = (&run[..last_game(run)], &today[last_game(&today)..]);
        for end in [run.len() - 30, run.rfind("[Engine ").unwrap(), kept.len() + 3] {
            let folder = Folder::new();
            folder.write("games.tmn", &run[..end]);
            assert_eq!(folder.json("selfplay --games 4 --out games.tmn --resume")["new_games"], 1);
            assert_eq!(undated(&folder.read("games.tmn")), undated(&format!("{kept}{added}")));
            assert_eq!(folder.json("selfplay --games 5 --out games.tmn --resume")["new_games"], 1);
        }
    }
}

#[test]
fn a_runs_other_settings_must_still_agree() {
    let folder = Folder::new();
    for run in RUNS {
        folder.write("games.tmn", run);
        for (flag, setting) in [("--max-plies 50", "(max-plies)"), ("--book best", "(book)")] {
            let resume = format!("selfplay --games 5 {flag} --out games.tmn --resume");
            folder.assert_fails(&resume, 1, setting);
        }
        assert_eq!(folder.read("games.tmn"), run);
    }
}

#[test]
fn the_games_of_all_releases_merge_with_those_of_one_build_of_this_one() {
    let folder = Folder::new();
    let [first, second] = RUNS;
    folder.write("old.tmn", first[..last_game(first)].to_owned() + &second[last_game(second)..]);
    let [fifth, sixth] = [5, 6]
        .map(|shard| folder.output(&format!("selfplay --games 6 --seed 1 --shard {shard}/6")));
    folder.write("new.tmn", format!("{fifth}{sixth}"));
    assert_eq!(games(&folder.output("merge --games 6 old.tmn new.tmn")).len(), 6);

    let engine = &tag_values(&sixth, "Engine")[0];
    for other in [&format!("{engine}0"), "taka 99.0.0 951c96af", "other 0.1.0 951c96af"] {
        folder.write("new.tmn", format!("{fifth}{}", sixth.replace(engine, other)));
        folder.assert_fails("merge --games 6 old.tmn new.tmn", 1, "another run");
    }
}

#[test]
fn a_shard_is_extended_and_merges_with_a_new_one() {
    let folder = Folder::new();
    folder.write("book.tmn", include_str!("data/book-drawn-tag.tmn"));
    folder.output(&format!("{SHARD_RUN} --shard 1/2 --out 1.tmn"));
    for shard in SHARDS {
        folder.write("2.tmn", shard);
        folder.output(&format!("{SHARD_RUN} --shard 2/2 --out 2.tmn --resume"));
        let extended = folder.read("2.tmn");
        assert!(extended.starts_with(shard));
        assert_eq!(tag_values(&extended, "Round"), ["2", "4", "6"]);
        assert_eq!(games(&folder.output("merge --games 6 1.tmn 2.tmn")).len(), 6);
    }
}

#[test]
fn a_match_gives_its_figures_and_is_not_extended_by_todays_engine() {
    let command = "match --nodes 50 --engine name=a --engine name=b";
    for stored in MATCHES {
        let cause = "another engine than `a`: it was taka 0.1.0";
        assert_opens_and_ends_there(&Folder::new(), command, stored, cause);
    }
}

#[cfg(unix)]
#[test]
fn a_match_of_outside_engines_keeps_its_names_and_is_not_extended_by_unknown_builds() {
    let folder = Folder::new();
    folder.write("engine.sh", include_str!("data/engine.sh"));
    let engine = |turn| format!("--engine \"cmd=sh engine.sh 'echo bestmove {turn}'\"");
    let command =
        format!("match {} {} --max-plies 1 --book none", engine("e3-e5"), engine("e7-d7"));
    let stored = include_str!("data/outside-match-0.2.0.tmn");
    let figures = assert_opens_and_ends_there(&folder, &command, stored, "which build");
    assert_eq!(figures["engines"], json!(["sh (1)", "sh (2)"]));
}
