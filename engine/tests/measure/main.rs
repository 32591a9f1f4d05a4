//! `taka perft` and `taka bench`, run as programs.

#[path = "../fixtures/other_weights.rs"]
mod other_weights;

use assert_cmd::Command;
use serde_json::Value;

const START: &str =
    "10/10/4PP4/2P4P2/3P2P3/1P6P1/4PP4/4pp4/1p6p1/3p2p3/2p4p2/4pp4/10/10 w f3:s,e12:n";

/// The exit code, standard output and standard error.
fn taka(args: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_taka")).args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn every_way_of_counting_ends_with_the_same_total() {
    let ways: [&[&str]; 4] =
        [&[], &["--method", "list"], &["--method", "play"], &["--hash", "1", "--threads", "3"]];
    for way in ways {
        for (depth, total) in [("0", 1), ("1", 404), ("3", 56_123_758)] {
            let (code, out, _) = taka(&[&["perft", depth], way].concat(), "");
            assert_eq!(
                (code, out.lines().last().unwrap()),
                (0, &*format!("Nodes searched: {total}"))
            );
        }
    }
}

#[test]
fn divide_is_in_byte_order_and_agrees_with_playing_the_turn() {
    let (_, out, _) = taka(&["perft", "2", "--divide", "--fen", START], "");
    let rows: Vec<(&str, &str)> =
        out.lines().take(404).map(|line| line.split_once(": ").unwrap()).collect();
    assert!(rows.is_sorted());
    assert_eq!(rows.iter().map(|(_, count)| count.parse::<u32>().unwrap()).sum::<u32>(), 168_614);
    let (turn, count) = rows[300];
    let report: Value =
        serde_json::from_str(&taka(&["perft", "1", "--json", "--moves", turn], "").1).unwrap();
    assert_eq!(report["nodes"].to_string(), count);
}

#[test]
fn a_suite_is_checked_up_to_the_depth_however_it_was_saved() {
    let suite = format!("\u{feff}# a comment\r\n\r\n{START} | 404 168615\r\n");
    let utf16: Vec<u8> = suite.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [suite.into_bytes(), utf16] {
        assert_eq!(taka(&["perft", "1", "--suite", "-"], bytes.clone()).0, 0);
        let (code, out, _) = taka(&["perft", "2", "--suite", "-"], bytes);
        assert_eq!(code, 1);
        assert!(out.starts_with("-:3: depth 2: expected 168615, counted 168614"), "{out}");
    }
}

#[test]
fn a_rule_set_comes_from_the_flag_or_from_the_line_of_a_suite() {
    let (_, out, _) = taka(&["perft", "2", "--rules", "kicks=three"], "");
    assert!(out.ends_with("Nodes searched: 110426\n"), "{out}");
    let suite = format!("{START} | 329\n1 moves=straight | {START} | 398\n1 | {START} | 404");
    assert_eq!(taka(&["perft", "1", "--suite", "-", "--rules", "kicks=three"], &*suite).0, 0);
    assert_eq!(taka(&["perft", "1", "--suite", "-"], suite).0, 1);
}

#[test]
fn bad_input_names_its_cause() {
    let cases: [(&[&str], &str, i32, &str); 9] = [
        (&["1", "--rules", "kicks=four"], "", 2, "kicks=five or kicks=three"),
        (
            &["1", "--moves", "e3-e4 f8-i5", "--rules", "moves=straight"],
            "",
            1,
            "legal with moves=fan",
        ),
        (&["1", "--moves", "e3-f6"], "", 1, "e3-f6: a piece moves along"),
        (&["1", "--fen", "10/10"], "", 1, "--fen"),
        (&["1", "--suite", "-"], "", 1, "has no line"),
        (&["1", "--suite", "-"], &format!("{START} | many"), 1, "-:1: \"many\" is no count"),
        (&["1", "--hash", "99999999999999"], "", 1, "cannot allocate"),
        (&["1", "--threads", "0"], "", 2, "--threads"),
        (&["99"], "", 2, "DEPTH"),
    ];
    for (args, input, expected, cause) in cases {
        let (code, _, errors) = taka(&[&["perft"], args].concat(), input);
        assert!(code == expected && errors.contains(cause), "{args:?}: {code} {errors}");
    }
}

#[test]
fn bench_searches_the_same_nodes_each_time() {
    let (_, out, _) = taka(&["bench"], "");
    let words: Vec<&str> = out.lines().last().unwrap().split(' ').collect();
    let report: Value = serde_json::from_str(&taka(&["bench", "--json"], "").1).unwrap();
    assert_eq!(words, [&report["nodes"].to_string(), "nodes", words[2], "nps"]);
    assert!(report["nodes"].as_u64().unwrap() > 0);
}

#[test]
fn bench_obeys_its_rules_and_its_weights() {
    let nodes = |args: &[&str]| {
        let out = taka(&[&["bench", "--json"], args].concat(), "").1;
        serde_json::from_str::<Value>(&out).unwrap()["nodes"].as_u64().unwrap()
    };
    let folder = tempfile::tempdir().unwrap();
    let weights = folder.path().join("other.weights");
    std::fs::write(&weights, other_weights::other_weights()).unwrap();
    let standard = nodes(&[]);
    assert_ne!(nodes(&["--rules", "kicks=three"]), standard);
    assert_ne!(nodes(&["--eval-file", weights.to_str().unwrap()]), standard);
    let (code, _, errors) = taka(&["bench", "--eval-file", "no-such.weights"], "");
    assert!(code == 1 && errors.contains("no-such.weights"), "{errors}");
}

#[test]
fn bench_tells_the_time_to_a_depth_on_threads() {
    let (_, out, _) = taka(&["bench", "--threads", "64", "--depth", "5"], "");
    let lines: Vec<&str> = out.lines().collect();
    assert!(lines[20].ends_with(" seconds to depth 5") && lines[21].ends_with(" nps"), "{out}");
    let nodes = |threads, depth| {
        let out = taka(&["bench", "--json", "--threads", threads, "--depth", depth], "").1;
        let report: Value = serde_json::from_str(&out).unwrap();
        assert_eq!(report["threads"].to_string(), threads);
        report["nodes"].as_u64().unwrap()
    };
    assert!(nodes("1", "2") < nodes("1", "5"));
    for (flag, value) in [("--threads", "0"), ("--threads", "257"), ("--depth", "0")] {
        let (code, _, errors) = taka(&["bench", flag, value], "");
        assert!(code == 2 && errors.contains(flag), "{errors}");
    }
}
