//! Archives that version 0.1.0 wrote.

use crate::support::{Folder, games, tag_values, undated};

/// `selfplay --games 4 --seed 1`
const RUN: &str = include_str!("data/run-0.1.0.tmn");

const SHARD: &str = include_str!("data/shard-0.1.0.tmn");
const SHARD_SETTINGS: &str =
    "--shard 2/2 --nodes 100 --max-plies 12 --evals --white level=easy --book book.tmn";

/// The same command today. A change that is meant to alter the search alters these games and their
/// `Engine` tag too, and if a release had that tag, it then joins those in `games/lineage.rs`.
const TODAYS_RUN: &str = include_str!("data/run-today.tmn");

#[test]
fn the_same_seed_gives_the_same_games() {
    assert_eq!(undated(&Folder::new().output("selfplay --games 4 --seed 1")), undated(TODAYS_RUN));
}

#[test]
fn a_torn_run_keeps_its_whole_games_and_goes_on_with_todays_engine() {
    let last_game = |run: &str| run.rfind("[Event ").unwrap();
    let (kept, added) = (&RUN[..last_game(RUN)], &TODAYS_RUN[last_game(TODAYS_RUN)..]);
    for end in [RUN.len() - 30, RUN.rfind("[Engine ").unwrap(), kept.len() + 3] {
        let folder = Folder::new();
        folder.write("games.tmn", &RUN[..end]);
        assert_eq!(folder.json("selfplay --games 4 --out games.tmn --resume")["new_games"], 1);
        assert_eq!(undated(&folder.read("games.tmn")), undated(&format!("{kept}{added}")));
        assert_eq!(folder.json("selfplay --games 5 --out games.tmn --resume")["new_games"], 1);
    }
}

#[test]
fn its_other_settings_must_still_agree() {
    let folder = Folder::new();
    folder.write("games.tmn", RUN);
    for (flag, setting) in [("--max-plies 50", "(max-plies)"), ("--book best", "(book)")] {
        folder.assert_fails(
            &format!("selfplay --games 5 {flag} --out games.tmn --resume"),
            1,
            setting,
        );
    }
    assert_eq!(folder.read("games.tmn"), RUN);
}

#[test]
fn a_match_is_extended() {
    let (folder, played) = (Folder::new(), include_str!("data/match-0.1.0.tmn"));
    folder.write("match.tmn", played);
    folder.output(
        "match --games 4 --nodes 50 --engine name=a --engine name=b --out match.tmn --resume",
    );
    let extended = folder.read("match.tmn");
    assert!(extended.starts_with(played) && games(&extended).len() == 4);
}

#[test]
fn its_games_merge_with_those_of_one_later_engine() {
    let folder = Folder::new();
    folder.write("old.tmn", RUN);
    let [fifth, sixth] = [5, 6]
        .map(|shard| folder.output(&format!("selfplay --games 6 --seed 1 --shard {shard}/6")));
    folder.write("new.tmn", format!("{fifth}{sixth}"));
    assert_eq!(games(&folder.output("merge --games 6 old.tmn new.tmn")).len(), 6);
    folder.write(
        "new.tmn",
        format!("{fifth}{}", sixth.replace("[Engine \"taka ", "[Engine \"other ")),
    );
    folder.assert_fails("merge --games 6 old.tmn new.tmn", 1, "another run");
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
