//! Matches in shards, and `taka merge` on those.

use crate::support::{Folder, errors, tag_values, undated};

const DUEL: &str = "match --engine nodes=20,hash=1 --engine nodes=5,hash=1 --max-plies 6";

/// The first engine wins nearly every game, so the verdict comes within a few pairs.
pub(crate) const SHORT_TEST: &str = "--engine nodes=50,hash=1 --engine nodes=1,hash=1 --sprt 0,300";

fn play_shards(folder: &Folder, run: &str, count: u32) {
    for shard in 1..=count {
        folder.output(&format!("{run} --shard {shard}/{count} --out {shard}.tmn --resume"));
    }
}

#[test]
fn shards_of_whole_pairs_merge_into_the_single_match() {
    let folder = Folder::new();
    let run = format!("{DUEL} --games 9");
    let figures = folder.json(&format!("{run} --out single.tmn"));
    play_shards(&folder, &format!("{DUEL} --games 3"), 3);
    play_shards(&folder, &run, 3);
    assert_eq!(tag_values(&folder.read("2.tmn"), "Round"), ["3", "4", "9"]);
    folder.output("merge 3.tmn 1.tmn 2.tmn --games 9 --out merged.tmn");
    assert_eq!(undated(&folder.read("merged.tmn")), undated(&folder.read("single.tmn")));
    assert_eq!(folder.json(&format!("{run} --out merged.tmn --resume")), figures);
    folder.assert_fails(&format!("{run} --shard 1/3 --out 2.tmn --resume"), 1, "(shard)");
    folder.assert_fails("merge 1.tmn 3.tmn --games 9", 1, "3 games missing: 3-4, 9");
}

#[test]
fn a_tournaments_shard_has_all_pairings_of_an_opening() {
    let folder = Folder::new();
    let run = format!("{DUEL} --engine nodes=1,hash=1 --games 4");
    play_shards(&folder, &run, 2);
    assert_eq!(tag_values(&folder.read("2.tmn"), "Round"), ["7", "8", "9", "10", "11", "12"]);
    let single = folder.output(&format!("{run} --out -"));
    assert_eq!(undated(&folder.output("merge 1.tmn 2.tmn --games 12")), undated(&single));
}

#[test]
fn a_shard_that_is_torn_loses_no_game_and_doubles_none() {
    let folder = Folder::new();
    let run = format!("{DUEL} --games 8 --shard 2/2 --out 2.tmn --resume");
    folder.output(&run);
    let whole = folder.read("2.tmn");
    for cut in (1..8).map(|eighth| whole.len() * eighth / 8) {
        folder.write("2.tmn", &whole[..cut]);
        folder.output(&run);
        assert_eq!(undated(&folder.read("2.tmn")), undated(&whole), "cut at byte {cut}");
    }
}

#[test]
fn the_test_is_judged_in_the_order_of_the_games_and_not_by_a_shard() {
    let folder = Folder::new();
    let run = format!("match {SHORT_TEST}");
    let figures = folder.json(&format!("{run} --out single.tmn"));
    let needed = figures["games"].as_u64().unwrap();
    let ahead = folder.json(&format!("{run} --games {} --shard 1/2 --out 1.tmn", 2 * needed + 4));
    assert!(ahead["sprt"].is_null() && ahead["games"] == needed + 2, "{ahead}");
    folder.assert_fails("merge 1.tmn", 1, "missing: 3-4");

    folder.output(&format!("{run} --games {needed} --shard 2/2 --out 2.tmn"));
    let merged = folder.taka("merge 1.tmn 2.tmn --games 1000 --out merged.tmn").success();
    assert!(errors(&merged).contains(&format!("at game {needed}:")));
    assert_eq!(undated(&folder.read("merged.tmn")), undated(&folder.read("single.tmn")));
    assert_eq!(folder.json(&format!("{run} --out merged.tmn --resume")), figures);
}

#[cfg(unix)]
#[test]
fn shards_of_other_settings_or_of_a_rebuilt_engine_are_not_merged() {
    let folder = Folder::new();
    let engine = include_str!("data/engine.sh");
    let run = "match --engine \"cmd=sh engine.sh 'echo bestmove e3-e5'\" --engine nodes=1,hash=1 \
               --book none --games 4 --force";
    let shard = |text: &str, shard, plies| {
        folder.write("engine.sh", text);
        folder.output(&format!("{run} --max-plies {plies} --shard {shard}/2 --out {shard}.tmn"));
    };
    shard(engine, 1, 1);
    for (text, plies, cause) in [
        (engine.to_owned(), 2, "Settings is"),
        (format!("{engine}# rebuilt\n"), 1, "WhiteBuild is"),
        (engine.replace("1.0", "1.1"), 1, "White is \"Rascal 1.1\""),
    ] {
        shard(&text, 2, plies);
        folder.assert_fails("merge 1.tmn 2.tmn --out all.tmn", 1, cause);
        assert!(!folder.path("all.tmn").exists());
    }
}
