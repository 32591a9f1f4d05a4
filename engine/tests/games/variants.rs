//! Self-play, matches and books under other rules and other weights.

use crate::other_weights::{other_weights, weights_with_zeros};
use crate::support::{Folder, errors, games, tag_values};

const KICKS: &str = "--rules kicks=three";

/// The first opening kicks sideways, which `kicks=three` forbids.
const BOOK: &str = "[Round \"1\"]\n1. f3>e3:s\n\n[Round \"2\"]\n1. e7-d7\n";

#[test]
fn a_run_keeps_its_rules_and_refuses_to_resume_under_others() {
    let folder = Folder::new();
    let run = "selfplay --seed 1 --nodes 30 --max-plies 20 --book best --out games.tmn --resume";
    folder.output(&format!("{run} --games 3 --rules 'tackles=seven, kicks=three'"));
    let archive = folder.read("games.tmn");
    assert_eq!(tag_values(&archive, "Rules"), ["1 kicks=three tackles=seven"; 3]);
    folder.assert_fails(&format!("{run} --games 4"), 1, "other settings (rules)");
    folder.assert_fails(&format!("{run} --games 4 {KICKS}"), 1, "other settings (rules)");
    assert_eq!(folder.read("games.tmn"), archive);
    for command in ["selfplay --white ", "match --engine nodes=1 --engine cmd=bot,"] {
        folder.assert_fails(&format!("{command}rules=kicks=three --games 1"), 2, "for all games");
    }
}

#[test]
fn illegal_openings_are_counted_and_left_out() {
    let folder = Folder::new();
    folder.write("book.tmn", BOOK);
    let ended = folder.taka(&format!("book book.tmn {KICKS}")).success();
    assert!(errors(&ended).contains("1 of the book's 2 openings are illegal"));
    let printed = String::from_utf8_lossy(&ended.get_output().stdout).into_owned();
    assert_eq!(tag_values(&printed, "Rules"), ["1 kicks=three"]);
    assert!(printed.contains("1. e7-d7"));

    folder.write("fitted.tmn", &printed);
    assert_eq!(folder.output("book fitted.tmn"), printed, "without the flag, each keeps its tag");

    folder.write("typo.tmn", "1. e3-f6\n");
    folder.assert_fails(&format!("book typo.tmn {KICKS}"), 1, "typo.tmn:1:4");
}

#[test]
fn a_match_sends_the_rules_and_goes_on_with_random_openings() {
    let folder = Folder::new();
    folder.write("book.tmn", BOOK);
    let run = format!(
        "match --engine hash=1 --engine hash=1,depth=1 --nodes 30 {KICKS} --book book.tmn \
         --games 6 --max-plies 30 --out match.tmn --evals --log log"
    );
    assert!(errors(&folder.taka(&run).success()).contains("random ones stand in from game 3"));
    assert_eq!(folder.read("log").matches("> setoption name Rules value 1 kicks=three").count(), 2);
    let archive = folder.read("match.tmn");
    assert!(!tag_values(&archive, "Termination").contains(&"illegal".to_owned()));
    let openings: Vec<_> = games(&archive).iter().map(|(_, game)| game.positions()[1]).collect();
    assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]) && openings[2] != openings[4]);
    assert_eq!(archive.matches("{random}").count(), 16);
}

#[test]
fn self_play_takes_random_openings_when_none_is_legal() {
    let folder = Folder::new();
    folder.write("book.tmn", "1. f3>e3:s\n");
    let run = format!("selfplay --games 4 --seed 1 --book book.tmn {KICKS} --max-plies 4 --evals");
    let ended = folder.taka(&run).success();
    assert!(errors(&ended).contains("random ones stand in"));
    assert_eq!(String::from_utf8_lossy(&ended.get_output().stdout).matches("{random}").count(), 16);
}

#[test]
fn a_run_goes_by_its_weights_and_not_by_their_path() {
    let folder = Folder::new();
    folder.write("a.weights", other_weights());
    folder.write("b.weights", other_weights());
    let run = "selfplay --seed 1 --nodes 50 --max-plies 14 --book none";
    let turns = |rest| games(&folder.output(&format!("{run} --games 1 {rest}"))).remove(0).1;
    let loaded = turns("--eval-file a.weights");
    assert_ne!(loaded, turns(""));
    assert_eq!(loaded, turns("--white evalfile=a.weights --black evalfile=b.weights"));

    let run = format!("{run} --out games.tmn --resume");
    folder.output(&format!("{run} --games 1 --eval-file a.weights"));
    folder.output(&format!("{run} --games 2 --eval-file b.weights"));
    folder.assert_fails(&format!("{run} --games 3"), 1, "other settings");
    folder.write("a.weights", weights_with_zeros(1_000));
    folder.assert_fails(&format!("{run} --games 3 --eval-file a.weights"), 1, "other settings");
    assert_eq!(games(&folder.read("games.tmn")).len(), 2);
}

#[test]
fn two_networks_meet_in_a_match() {
    let folder = Folder::new();
    folder.write("New.weights", other_weights());
    let run =
        "match --engine evalfile=./New.weights,hash=1 --engine hash=1 --nodes 100 --book best";
    let figures = folder.json(&format!("{run} --games 2 --out match.tmn"));
    assert_eq!(figures["engines"][0], "Taka evalfile=New.weights,hash=1");
    let played = games(&folder.read("match.tmn"));
    assert_ne!(played[0].1, played[1].1, "equal networks would play each opening alike twice");
    folder.write("New.weights", weights_with_zeros(1_000));
    folder.assert_fails(&format!("{run} --out match.tmn --resume"), 1, "other settings (engine)");
}

#[test]
fn weights_are_checked_and_never_overwritten() {
    let folder = Folder::new();
    folder.write("mine", other_weights());
    for command in [
        "selfplay --games 1 --eval-file mine",
        "selfplay --games 1 --black evalfile=mine",
        "match --engine nodes=1 --engine evalfile=mine",
    ] {
        folder.assert_fails(&format!("{command} --out mine --force"), 2, "is an input");
    }
    folder.write("mine", &other_weights()[..5000]);
    folder.assert_fails("selfplay --games 1 --eval-file mine", 1, "cut");
    folder.assert_fails("match --engine nodes=1 --engine evalfile=mine", 2, "cut");
    folder.assert_fails("book --make new --eval-file missing", 1, "missing");
}
