//! `taka rules`, run as a program.

use assert_cmd::Command;
use serde_json::{Value, json};
use taka::movegen::{Rules, Switch};

use super::{random_rules, seeded};

/// The exit code, standard output and standard error.
fn taka(args: &[&str], input: &str) -> (i32, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_taka")).args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn verdict_on(archive: &str) -> Value {
    serde_json::from_str(&taka(&["rules", "--json", "-"], archive).1).unwrap()
}

#[test]
fn with_no_file_it_lists_every_switch_and_value() {
    let (code, out, _) = taka(&["rules"], "");
    let listed: Value = serde_json::from_str(&taka(&["rules", "--json"], "").1).unwrap();
    assert_eq!(code, 0);
    for switch in Switch::ALL {
        let values: Vec<_> = switch.settings().iter().map(|setting| setting.value()).collect();
        assert_eq!(listed["switches"][switch.name()]["possible"], json!(values));
        assert!(switch.settings().iter().all(|setting| out.contains(setting.description())));
    }
}

#[test]
fn the_last_line_makes_check_pass() {
    let archive = "1. f3>f7,f7*g8\n\n1. Gw@e2 e12~e13:n 2. e2-c2 e13:s 3. Gw^\n\n1. f3*h3";
    let (code, out, _) = taka(&["rules", "-"], archive);
    let last = out.lines().last().unwrap();
    assert_eq!((code, last), (0, "return=anywhere,middle=forward"), "{out}");
    assert!(out.contains("not three: <stdin>:5: game 3, 1. f3*h3: "), "{out}");
    assert_eq!(taka(&["check", "-"], archive).0, 1);
    assert_eq!(taka(&["check", "--rules", last, "-"], archive).0, 0);
}

#[test]
fn bad_games_are_named_and_spoil_nothing() {
    let archive = "1. e3-e4 e8-f5\n\n1. e3-e4 %%\n\n1. f3>f7,f7*g8\n";
    let verdict = verdict_on(archive);
    assert_eq!(verdict["rules"], "1 middle=forward");
    assert_eq!(verdict["switches"]["middle"]["possible"], json!(["forward", "any"]));
    assert_eq!(verdict["switches"]["middle"]["excluded"]["kicker"]["game"], 3);
    let [game] = &verdict["unexplained"].as_array().unwrap()[..] else { panic!("{verdict}") };
    assert_eq!(
        (&game["game"], &game["ply"], &game["turn"]),
        (&json!(1), &json!(2), &json!("e8-f5"))
    );
    assert!(game["reason"].as_str().unwrap().contains("a piece moves along"));

    let (code, out, errors) = taka(&["rules", "-"], archive);
    assert!(code == 1 && out.starts_with("Unexplained: <stdin>:1: game 1, 1... e8-f5: "), "{out}");
    assert!(errors.starts_with("<stdin>:3:"), "{errors}");
}

#[test]
fn without_a_game_there_is_no_verdict() {
    for (file, cause) in [("-", "no game"), ("no-such.tmn", "cannot open")] {
        let (code, out, errors) = taka(&["rules", file], "");
        assert!(code == 1 && out.is_empty() && errors.contains(cause), "{errors}");
    }
}

/// Self-play under each single switch and some mixes, then `check`, then `taka rules`.
fn commands_agree(games: &str, mixes: usize, player: &[&str]) {
    let mut rng = seeded(2);
    let singles = Rules::all().filter(|rules| rules.changes().count() <= 1);
    for rules in singles.chain((0..mixes).map(|_| random_rules(&mut rng))) {
        let mut selfplay = Command::new(env!("CARGO_BIN_EXE_selfplay"));
        selfplay
            .args(["--games", games, "--seed", "1", "--rules", &rules.to_string()])
            .args(player);
        let archive = String::from_utf8(selfplay.unwrap().stdout).unwrap();
        assert_eq!(taka(&["check", "-"], &archive).0, 0, "{rules}");

        let verdict = verdict_on(&archive);
        assert_eq!(verdict["explained"].to_string(), games, "{rules}");
        for &switch in Switch::ALL {
            let possible = verdict["switches"][switch.name()]["possible"].as_array().unwrap();
            assert!(possible.contains(&rules.get(switch).value().into()), "{rules}: {verdict}");
        }
        let untagged = archive.replace(&format!("[Rules \"{rules}\"]\n"), "");
        assert!(untagged.len() < archive.len());
        for found in ["rules", "strictest"].map(|key| verdict[key].as_str().unwrap()) {
            assert_eq!(taka(&["check", "--rules", found, "-"], &untagged).0, 0, "{rules}: {found}");
        }
        println!("{rules}\n  nearest {}\n  strictest {}", verdict["rules"], verdict["strictest"]);
    }
}

#[test]
fn selfplay_check_and_rules_agree() {
    commands_agree("3", 4, &["--nodes", "30"]);
}

#[test]
#[ignore = "plays 5,400 games"]
fn selfplay_check_and_rules_agree_at_full_size() {
    commands_agree("200", 10, &[]);
}
