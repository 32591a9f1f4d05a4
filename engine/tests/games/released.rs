//! Archives that version 0.1.0 wrote.

use crate::support::{Folder, games, tag_values, undated};

/// `selfplay --games 4 --seed 1`
const RUN: &str = include_str!("data/run-0.1.0.tmn");

const SHARD: &str = include_str!("data/shard-0.1.0.tmn");
const SHARD_SETTINGS: &str =
    "--shard 2/2 --nodes 100 --max-plies 12 --evals --white level=easy --book book.tmn";

/// A change that is meant to alter the search alters these games and their `Engine` tag too.
#[test]
fn the_same_seed_gives_the_same_games() {
    assert_eq!(undated(&Folder::new().output("selfplay --games 4 --seed 1")), undated(RUN));
}

#[test]
fn a_torn_run_resumes_to_what_it_would_have_been() {
    let folder = Folder::new();
    folder.write("games.tmn", &RUN[..RUN.len() - 30]);
    assert_eq!(folder.json("selfplay --games 4 --out games.tmn --resume")["new_games"], 1);
    assert_eq!(undated(&folder.read("games.tmn")), undated(RUN));
}

#[test]
fn a_shard_is_extended() {
    let folder = Folder::new();
    folder.write("book.tmn", include_str!("data/book-drawn-tag.tmn"));
    folder.write("shard.tmn", SHARD);
    folder.output(&format!("selfplay --games 6 {SHARD_SETTINGS} --out shard.tmn --resume"));
    let extended = folder.read("shard.tmn");
    assert!(extended.starts_with(SHARD) && games(&extended).len() == 3);
    assert_eq!(tag_values(&extended, "Round"), ["2", "4", "6"]);
}
