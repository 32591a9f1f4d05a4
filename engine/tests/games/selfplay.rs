//! What an unbroken self-play run writes.

use std::collections::HashSet;

use taka_protocol::archive::{GameResult, Note};

use crate::support::{Folder, TAKA, errors, games, tag_values, undated};

const RUN: &str = "selfplay --seed 5 --nodes 200 --max-plies 30";

#[test]
fn players_with_threads_of_their_own_finish_their_games() {
    let players = "--white threads=2 --black threads=3,search=mcts";
    let archive = Folder::new().output(&format!("{RUN} --games 8 --threads 4 {players}"));
    assert_eq!(games(&archive).len(), 8);
}

#[test]
fn the_games_depend_on_the_seed_and_not_on_the_threads() {
    let folder = Folder::new();
    let run = |rest: &str| undated(&folder.output(&format!("{RUN} --games 8 {rest}")));
    assert_eq!(run("--threads 1"), run("--threads 64"));
    let turns = |seed| {
        let archive = folder.output(&format!("selfplay --games 1 --nodes 9 --seed {seed}"));
        games(&archive)[0].1.turns().to_vec()
    };
    assert_ne!(turns(1), turns(2));
}

#[test]
fn a_run_is_its_shards_merged() {
    let folder = Folder::new();
    for shard in 1..=3 {
        folder.output(&format!("{RUN} --games 7 --shard {shard}/3 --out {shard}.tmn"));
    }
    assert_eq!(tag_values(&folder.read("2.tmn"), "Round"), ["2", "5"]);
    let merged = folder.output("merge --games 7 3.tmn 1.tmn 2.tmn");
    assert_eq!(undated(&merged), undated(&folder.output(&format!("{RUN} --games 7"))));
    assert_eq!(folder.output(&format!("{RUN} --games 7 --shard 8/9")), "");
}

#[test]
fn both_programs_play_the_same_games() {
    let folder = Folder::new();
    let arguments = "--games 2 --seed 1 --depth 1 --max-plies 12";
    let own = folder.command(env!("CARGO_BIN_EXE_selfplay"), arguments).output().unwrap();
    let own = String::from_utf8(own.stdout).unwrap();
    assert_eq!(games(&own).len(), 2);
    assert_eq!(undated(&own), undated(&folder.output(&format!("selfplay {arguments}"))));
}

#[test]
fn games_differ_before_their_first_search() {
    let folder = Folder::new();
    for book in ["openings", "none"] {
        let run = format!("selfplay --games 200 --seed 3 --nodes 1 --max-plies 8 --book {book}");
        let games = games(&folder.output(&run));
        let distinct: HashSet<_> = games.iter().map(|(_, game)| game.turns()).collect();
        assert_eq!(distinct.len(), 200);
    }
}

#[test]
fn random_turns_neither_miss_nor_allow_a_goal() {
    let run = "selfplay --games 10 --seed 1 --nodes 50 --random-plies 255 --max-plies 80 --evals";
    let mut random_turns = 0;
    for (record, game) in games(&Folder::new().output(run)) {
        for (turn, positions) in record.line.turns.iter().zip(game.positions().windows(2)) {
            if turn.notes().any(|note| note == Note::Random) {
                assert!(!positions[0].has_goal() && !positions[1].has_goal());
                random_turns += 1;
            }
        }
    }
    assert!(random_turns > 40);
}

#[test]
fn evals_tell_the_source_of_every_turn() {
    let folder = Folder::new();
    folder.write("book.tmn", "1. e7-d7 e8-d8\n");
    let run = format!("{RUN} --games 1 --book book.tmn --random-plies 1");
    let (record, game) = &games(&folder.output(&format!("{run} --evals")))[0];
    let notes: Vec<_> = record.line.turns.iter().map(|turn| turn.notes().next().unwrap()).collect();
    assert_eq!(notes[..3], [Note::Book, Note::Book, Note::Random]);
    assert!(notes[3..].iter().all(|note| matches!(note, Note::Eval(_))));

    let plain = folder.output(&run);
    assert!(!plain.contains('{'));
    assert_eq!(games(&plain)[0].1.turns(), game.turns());
}

/// `--resume` and `merge` depend on these tags in archives that are already written.
#[test]
fn the_stored_form_is_kept() {
    let folder = Folder::new();
    folder.write("book.tmn", "1. e7-d7 e8-d8\n");
    let archive = folder.output(
        "selfplay --games 2 --seed 9 --shard 2/2 --book book.tmn --max-plies 2 --evals \
         --white 'Level=Easy,nodes=5' --black 'name=A \"B\",depth=1'",
    );
    let engine = &tag_values(&archive, "Engine")[0];
    assert!(engine.starts_with(concat!("taka ", env!("CARGO_PKG_VERSION"), " ")));
    let expected = include_str!("data/sample.tmn").replace("ENGINE", engine);
    assert_eq!(undated(&archive), undated(&expected));
}

#[test]
fn the_summary_counts_the_archive() {
    let folder = Folder::new();
    let summary = folder.json("selfplay --games 6 --nodes 100 --out games.tmn");
    let games = games(&folder.read("games.tmn"));
    let count = |result| games.iter().filter(|(record, _)| record.result() == result).count();
    assert_eq!(summary["games"], 6);
    assert_eq!(summary["white_wins"], count(GameResult::Win(taka_movegen::Color::White)));
    assert_eq!(summary["draws"], count(GameResult::Draw));
    assert_eq!(summary["plies"], games.iter().map(|(_, game)| game.turns().len()).sum::<usize>());
    assert_eq!(games[0].0.tags.get("Seed").unwrap(), summary["seed"].to_string());
    assert!(summary["seed"].as_u64().unwrap() < 1 << 53);
}

#[test]
fn a_file_is_overwritten_only_by_force() {
    let folder = Folder::new();
    let precious = "precious\n".repeat(1000);
    folder.write("games.tmn", &precious);
    folder.assert_fails(&format!("{RUN} --games 1 --out games.tmn"), 1, "--force");
    assert_eq!(folder.read("games.tmn"), precious);
    folder.output(&format!("{RUN} --games 1 --out games.tmn --force"));
    assert_eq!(games(&folder.read("games.tmn")).len(), 1);
}

#[test]
fn a_reader_that_leaves_ends_the_run_quietly() {
    let folder = Folder::new();
    let mut run = folder.spawn(&format!("{RUN} --games {}", u64::MAX));
    drop(run.child().stdout.take());
    assert_eq!(errors(&run.finish().success()), "");
}

#[test]
fn wrong_calls_name_their_cause_and_leave_no_file() {
    let folder = Folder::new();
    for (arguments, message) in [
        ("--threads 0", "--threads"),
        ("--shard 1/2", "needs --seed"),
        ("--shard 1/2 --resume", "needs --seed"),
        ("--seed 1 --shard 0/2", "from 1 to N"),
        ("--seed 1 --shard 3/2", "from 1 to N"),
        ("--max-plies 0", "--max-plies"),
        ("--movetime 99999999999999999", "a year"),
        ("--tc nan", "seconds"),
        ("--white easy", "KEY=VALUE"),
        ("--white nodes=many", "many"),
        ("--white nodes=1,nodes=2", "twice"),
        ("--white colour=red", "unknown option"),
        ("--black level=9", "Level"),
        ("--black elo=1", "UCI_Elo"),
        ("--black UCI_Elo=1000", "UCI_LimitStrength"),
        (&format!("--black 'cmd={TAKA}'"), "in a match only"),
        ("--resume --force", "--force"),
    ] {
        folder.assert_fails(&format!("selfplay --games 1 --out games.tmn {arguments}"), 2, message);
        assert!(!folder.path("games.tmn").exists(), "{arguments}");
    }
    folder.assert_fails("selfplay --games 1 --out - --resume", 2, "a file");
    folder.assert_fails("selfplay --games 1 --out games.tmn.gz", 2, "plain text");
}
