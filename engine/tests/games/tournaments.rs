//! Matches of more than two engines, and matches that are resumed.

use serde_json::json;
use taka::ratings::League;

use crate::support::{Folder, GOAL_AT_HAND, games, tag_values, undated};

const THREE: &str = "match --engine name=A,nodes=300,hash=1 --engine name=B,nodes=30,hash=1 \
                     --engine name=C,level=1,hash=1 --book book.tmn";

const TWO: &str = "match --engine name=A,nodes=100,hash=1 --engine name=B,nodes=10,hash=1 \
                   --book book.tmn --max-plies 40 --out match.tmn";

/// A short book is quicker to read than the one that is built in.
fn folder() -> Folder {
    let folder = Folder::new();
    let lines =
        ["e7-d7", "f7-g7", "e3-e5", "d5-b7"].map(|turn| format!("[Event \"?\"]\n1. {turn}\n\n"));
    folder.write("book.tmn", lines.concat());
    folder
}

fn meetings(archive: &str) -> Vec<String> {
    let sides = tag_values(archive, "White").into_iter().zip(tag_values(archive, "Black"));
    sides.map(|(white, black)| white + &black).collect()
}

#[test]
fn each_meets_each_in_a_round_robin_and_only_the_first_in_a_gauntlet() {
    let run = |rest| meetings(&folder().output(&format!("{THREE} --max-plies 2 --out - {rest}")));
    assert_eq!(run("--games 2 --concurrency 2"), ["AB", "AC", "BC", "BA", "CA", "CB"]);
    assert_eq!(run("--games 3 --gauntlet"), ["AB", "AC", "BA", "CA", "AB", "AC"]);
    folder().assert_fails(&format!("{THREE} --sprt 0,10"), 2, "two engines");
}

#[test]
fn the_figures_are_those_of_the_archive() {
    let folder = folder();
    let figures = folder.json(&format!("{THREE} --games 2 --max-plies 60 --out match.tmn"));
    assert_eq!((&figures["format"], &figures["games"]), (&json!("round robin"), &json!(6)));
    assert_eq!(figures["engines"], json!(["A", "B", "C"]));

    let (archive, mut league) = (folder.read("match.tmn"), League::default());
    league.extend(games(&archive).iter().map(|(record, _)| record));
    let rated = serde_json::to_string(league.fit().players()).unwrap();
    assert_eq!(figures["players"], rated.parse::<serde_json::Value>().unwrap());

    let games: Vec<_> =
        meetings(&archive).into_iter().zip(tag_values(&archive, "Result")).collect();
    for (place, [first, second]) in [["A", "B"], ["A", "C"], ["B", "C"]].into_iter().enumerate() {
        let won = [
            (format!("{first}{second}"), "1-0".into()),
            (format!("{second}{first}"), "0-1".into()),
        ];
        let pairing = &figures["pairings"][place];
        assert_eq!(pairing["engines"], json!([first, second]));
        assert_eq!(pairing["wins"], games.iter().filter(|game| won.contains(game)).count());
    }
}

#[test]
fn repeated_games_do_not_narrow_the_ratings() {
    let folder = Folder::new();
    folder.write("book.tmn", GOAL_AT_HAND);
    let (once, often) =
        (folder.json(&format!("{THREE} --games 2")), folder.json(&format!("{THREE} --games 8")));
    assert_eq!((&often["games"], &often["repeated_pairs"]), (&json!(24), &json!(9)));
    assert_eq!(often["players"], once["players"]);
}

#[test]
fn a_tournament_that_was_cut_anywhere_ends_as_an_unbroken_one() {
    let folder = folder();
    let run = format!("{THREE} --max-plies 8 --games 2 --out match.tmn --evals --resume");
    let figures = folder.json(&run);
    let whole = folder.read("match.tmn");
    for cut in (0..whole.len()).step_by(whole.len() / 13).chain([whole.len() - 1, whole.len()]) {
        folder.write("match.tmn", &whole[..cut]);
        assert_eq!(folder.json(&run), figures, "cut at byte {cut}");
        assert_eq!(undated(&folder.read("match.tmn")), undated(&whole), "cut at byte {cut}");
    }
}

#[test]
fn a_resumed_test_has_the_state_of_an_unbroken_one() {
    let (broken, unbroken) = (folder(), folder());
    // No game gets far enough for a goal, and each drawn pair adds 1.15 to the ratio.
    let run = format!("{} --sprt -1000,-800 --resume", TWO.replace("40", "2"));
    broken.output(&format!("{run} --games 1"));
    let figures = unbroken.json(&format!("{run} --games 8"));
    assert_eq!((&figures["sprt"]["verdict"], &figures["games"]), (&json!("passed"), &json!(6)));
    for _ in 0..2 {
        assert_eq!(broken.json(&format!("{run} --games 8")), figures);
        assert_eq!(undated(&broken.read("match.tmn")), undated(&unbroken.read("match.tmn")));
    }
}

#[test]
fn other_settings_are_refused_by_name() {
    let folder = folder();
    folder.output(&format!("{TWO} --games 1 --seed 3"));
    let archive = folder.read("match.tmn");
    let same = format!("{TWO} --seed 3");
    for (run, name) in [
        (TWO.to_owned(), "seed"),
        (same.replace("nodes=10,", "nodes=11,"), "engine"),
        (same.replace("name=B", "name=C"), "engine"),
        (format!("{same} --engine nodes=1,hash=1"), "engine"),
        (same.replace("book.tmn", "none"), "book"),
        (same.replace("40", "41"), "max-plies"),
        (format!("{same} --sprt 0,5"), "sprt"),
        (format!("{same} --gauntlet"), "gauntlet"),
        (format!("{same} --evals"), "evals"),
        (format!("{same} --rules chips=two"), "rules"),
    ] {
        folder.assert_fails(&format!("{run} --resume"), 1, &format!("other settings ({name})"));
        assert_eq!(folder.read("match.tmn"), archive, "{run}");
    }
}

#[test]
fn a_last_game_without_its_blank_line_is_kept() {
    let folder = folder();
    let figures = folder.json(&format!("{TWO} --games 3"));
    let whole = folder.read("match.tmn");
    for stripped in [&whole[..whole.len() - 1], whole.trim_end()] {
        folder.write("match.tmn", stripped);
        assert_eq!(folder.json(&format!("{TWO} --games 1 --resume")), figures);
        assert_eq!(folder.read("match.tmn"), whole);
    }
}

#[test]
fn a_tournament_that_is_killed_loses_and_doubles_no_game() {
    let folder = folder();
    let run = format!("{THREE} --max-plies 8 --concurrency 2 --out match.tmn --resume");
    for count in [1, 5] {
        let mut running = folder.spawn(&format!("{run} --games 100000"));
        folder.await_games("match.tmn", count);
        running.child().kill().unwrap();
        assert!(!running.finish().get_output().status.success());
    }
    let each = folder.read("match.tmn").matches("[Event ").count() / 3 + 1;
    folder.output(&format!("{run} --games {each}"));
    let unbroken = folder.output(&format!("{THREE} --max-plies 8 --games {each} --out -"));
    assert_eq!(undated(&folder.read("match.tmn")), undated(&unbroken));
}

/// The "engine" is a shell's child that never reads its input, and holds a file while it lives.
#[cfg(windows)]
#[test]
fn nothing_that_an_engine_starts_outlives_a_match_that_is_killed() {
    use crate::support::{HANG_GUARD, TAKA, await_that};

    let (folder, movetime) = (folder(), 2 * HANG_GUARD.as_millis());
    let holder = format!("\"{TAKA}\" selfplay --games 1 --movetime {movetime} --out held.tmn");
    folder.write("engine.bat", holder);
    let mut running = folder.spawn(
        "match --engine 'cmd=cmd /c engine.bat' --engine name=B --nodes 1 --games 2 --book none",
    );
    let (held, mut writing) = (folder.path("held.tmn"), std::fs::File::options());
    let writing = writing.append(true);
    await_that(|| held.exists());
    assert!(writing.open(&held).is_err());
    running.child().kill().unwrap();
    await_that(|| writing.open(&held).is_ok());
}
