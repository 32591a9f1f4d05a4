//! What all the commands have in common as they read: rule sets, encodings, and every core.

use taka::protocol::archive::GameRecord;
use taka::{Game, Position, Rules};

use crate::{Folder, ILLEGAL, Ran, SAMPLE, game, pipe};

const READERS: [&str; 8] = ["check", "fmt", "stats", "rate", "find", "explore", "merge", "export"];

const VARIANT: &str = "kicks=three";

fn head(round: u64) -> String {
    format!("[White \"Ann\"]\n[Black \"Bob\"]\n[Result \"1-0\"]\n[Round \"{round}\"]\n")
}

/// A first turn that the variant allows and the standard rules do not, or the other way round.
fn turn_only_under(rules: Rules, other: Rules) -> String {
    let [start, elsewhere] = [rules, other].map(|it| Position::start().with_rules(it));
    let turns = start.turns();
    let mut game = Game::new(start);
    game.play(*turns.iter().find(|&&turn| !elsewhere.is_legal(turn)).unwrap()).unwrap();
    format!("1. {}\n\n", GameRecord::from(&game).line.turns[0].turn)
}

#[test]
fn the_flag_gives_the_rules_of_games_that_have_no_tag() {
    let turn = turn_only_under(Rules::default(), VARIANT.parse().unwrap());
    let (bare, tagged) =
        (format!("{}\n{turn}", head(1)), format!("{}[Rules \"1\"]\n\n{turn}", head(1)));
    for command in READERS {
        pipe(&format!("{command} -"), &*bare).clean();
        pipe(&format!("{command} - --rules {VARIANT}"), &*bare).assert_failed(1, "game 1, move 1");
        let obeyed = pipe(&format!("{command} - --rules {VARIANT}"), &*tagged);
        if command == "explore" {
            obeyed.assert_failed(0, "left out for their other rules: 1 game under \"1\"");
        } else {
            obeyed.clean();
        }
    }
}

#[test]
fn a_misspelt_rules_tag_is_a_bad_game_unless_the_flag_says_what_to_take() {
    let archive = format!("{}[Rules \"1 kicks=thre\"]\n\n1. e3-e5 d10-d8\n\n", head(1));
    for command in READERS.into_iter().chain(["check --syntax-only"]) {
        pipe(&format!("{command} -"), &*archive).assert_failed(1, "(--rules)");
    }
    for (set, tag) in [("1", "[Rules \"1\"]"), (VARIANT, "[Rules \"1 kicks=three\"]")] {
        for command in ["fmt", "find", "merge"] {
            let ran = pipe(&format!("{command} - --rules {set}"), &*archive);
            assert!(ran.code == 0 && ran.out.contains(tag), "{command}: {}", ran.out);
        }
    }
    pipe("rules -", archive).clean();
}

#[test]
fn what_is_found_under_the_flag_replays_without_it() {
    let turn = turn_only_under("middle=forward".parse().unwrap(), Rules::default());
    let tagged = "[Rules \"1\"] 1.E3-E5\n\n";
    let found = pipe("find - --rules middle=forward", format!("{{mine}} {turn}{tagged}")).clean();
    assert!(found.contains("{mine}") && found.ends_with(tagged), "{found}");
    assert_eq!(pipe("find - --count", found).clean(), "2\n");
}

#[test]
fn rule_sets_are_never_summed() {
    let variant = format!("[Rules \"{VARIANT}\"]\n{}", game("Ann", "Bob", "", "0-1"));
    let archive = format!("{}\n1. e3-e5\n\n{}", head(1), variant.repeat(2));
    let json = |command: &str| pipe(&format!("{command} - --json"), &*archive).json();
    let alone = |command: &str, set: &str| {
        let games = pipe(&format!("find - --tag Rules={set}"), &*archive).clean();
        pipe(&format!("{command} - --json"), games).json()
    };
    for (command, key) in [("stats", "results"), ("stats", "shares"), ("rate", "players")] {
        let (first, second) = (&json(command), &json(command)["other_sets"][0]);
        assert_eq!([&first["rule_set"], &second["rule_set"]], ["1", "1 kicks=three"]);
        assert_eq!(first[key], alone(command, "1")[key], "{command}");
        assert_eq!(second[key], alone(command, VARIANT)[key], "{command}");
    }
    for command in ["stats", "stats --html -", "rate"] {
        let text = pipe(&format!("{command} -"), &*archive).clean();
        assert_eq!(text.matches("Under the rules").count(), 2, "{text}");
    }

    pipe("explore -", &*archive).assert_failed(0, "2 games under \"1 kicks=three\"");
    assert_eq!([&json("explore")["games"], &json("explore")["wins"]], [1, 1]);
    let tagged = archive.replace("[Round", "[Rules \"1\"]\n[Round");
    assert_eq!(pipe(&format!("explore - --json --rules {VARIANT}"), tagged).json()["losses"], 2);
    assert_eq!(alone("explore", VARIANT)["games"], 2);

    let rows = pipe("export -", archive.replace("\n 0-1", "\n1. e3-e5 0-1")).clean();
    let sets: Vec<_> = rows.lines().filter_map(|row| row.rsplit(',').next()).collect();
    assert_eq!(sets, ["rules", "1", "1 kicks=three", "1 kicks=three"]);
}

#[test]
fn a_code_page_can_be_named() {
    let archive =
        [b"[Event \"\x93\x8c\x8b\x9e\"]\n", head(1).as_bytes(), b"\n1. e3-e5\n\n"].concat();
    for command in READERS {
        let ran = pipe(&format!("{command} -"), &*archive);
        ran.assert_failed(1, "1:9: game 1: bytes here are not UTF-8");
        assert!(ran.err.contains("--encoding") && !ran.out.contains('\u{fffd}'), "{command}");
        pipe(&format!("{command} - --encoding shift_jis"), &*archive).clean();
    }
    assert!(pipe("find - --encoding shift_jis", archive).clean().contains("東京"));
    pipe("check - --encoding klingon", "").assert_failed(2, "unknown encoding");
}

#[test]
fn the_number_of_threads_changes_no_output_and_no_message() {
    let folder = Folder::with(&[("a.tmn", &format!("{SAMPLE}{ILLEGAL}\n").repeat(400))]);
    for command in ["check", "fmt", "stats --json", "export --unique", "find --min-turns 3"] {
        let [one, many] = ["1", "5"].map(|threads| {
            let mut command = folder.command(&format!("{command} a.tmn"));
            Ran::from(command.env("RAYON_NUM_THREADS", threads).output().unwrap())
        });
        assert_eq!(one.err.lines().count(), 400);
        assert!((one.code, one.out, one.err) == (many.code, many.out, many.err), "{command}");
    }
}
