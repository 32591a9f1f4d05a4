//! `taka export`

use std::fs::File;
use std::io::read_to_string;

use flate2::read::GzDecoder;
use serde_json::{Value, json};

use crate::{Folder, SAMPLE, pipe};

const START: &str =
    "10/10/4PP4/2P4P2/3P2P3/1P6P1/4PP4/4pp4/1p6p1/3p2p3/2p4p2/4pp4/10/10 w f3:s,e12:n 0 1";

fn rows(jsonl: &str) -> Vec<Value> {
    jsonl.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn csv_has_a_header_and_a_row_for_each_turn() {
    let csv = pipe("export -", SAMPLE).clean();
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines.len(), 1 + 26);
    assert_eq!(lines[0], "game,ply,position,side,turn,cp,mate,result,source,termination,rules");
    assert_eq!(lines[1], format!("1,0,\"{START}\",w,g5-g8,,,1,book,goal,1"));
    assert!(lines[4].ends_with(",b,\"e12*i8,i9<-i8:n\",-5,,0,search,goal,1"), "{}", lines[4]);
    assert_eq!(lines[14], format!("2,0,\"{START}\",w,f3*c6,,,0.5,,,1"));
}

#[test]
fn scores_and_results_are_the_movers_and_null_when_unknown() {
    let rows =
        rows(&pipe("export --format jsonl -", format!("{SAMPLE}[Event \"x\"] e3-e5")).clean());
    let picked =
        |row: &Value| json!([row["side"], row["cp"], row["mate"], row["result"], row["source"]]);
    assert_eq!(picked(&rows[1]), json!(["b", null, null, 0, "random"]));
    assert_eq!(picked(&rows[11]), json!(["b", null, -1, 0, "search"]));
    assert_eq!(picked(&rows[23]), json!(["b", null, null, 1, null]));
    assert_eq!(picked(&rows[26]), json!(["w", null, null, null, null]));
}

#[test]
fn games_are_numbered_across_the_inputs() {
    let folder = Folder::with(&[("a.tmn", SAMPLE)]);
    let rows = rows(&folder.run("export a.tmn a.tmn --format jsonl").clean());
    let mut games: Vec<&Value> = rows.iter().map(|row| &row["game"]).collect();
    games.dedup();
    assert_eq!(games, [1, 2, 3, 5, 6, 7]);
}

#[test]
fn unique_keeps_the_first_row_of_each_position() {
    let once = pipe("export --unique -", SAMPLE).clean();
    assert_eq!(once.lines().count(), 1 + 25, "two games share the start");
    assert_eq!(pipe("export --unique -", SAMPLE.repeat(3)).clean(), once);
}

#[test]
fn a_sample_depends_on_its_seed_alone() {
    let sample = |options| pipe(&format!("export - --sample {options}"), SAMPLE.repeat(40)).clean();
    let quarter = sample("0.25 --seed 1");
    assert!((200..320).contains(&quarter.lines().count()));
    assert_eq!(sample("0.25 --seed 1"), quarter);
    assert_ne!(sample("0.25 --seed 2"), quarter);
    assert_eq!(sample("0").lines().count(), 1);
    for wrong in ["1.5", "-0.1", "NaN", "half"] {
        pipe(&format!("export - --sample={wrong}"), "").assert_failed(2, "from 0 to 1");
    }
}

#[test]
fn a_tag_is_no_formula_in_a_spreadsheet() {
    let archive = "[Termination \"=HYPERLINK(\\\"x\\\",1)\"]\n1. e3-e5";
    assert!(pipe("export -", archive).clean().ends_with(",\"'=HYPERLINK(\"\"x\"\",1)\",1\n"));
    let rows = rows(&pipe("export - --format jsonl", archive).clean());
    assert_eq!(rows[0]["termination"], "=HYPERLINK(\"x\",1)");
}

#[test]
fn the_files_name_chooses_the_format_and_the_compression() {
    let folder = Folder::with(&[("a.tmn", SAMPLE)]);
    folder.run("export a.tmn --out rows.jsonl.gz").clean();
    let unzipped = GzDecoder::new(File::open(folder.path("rows.jsonl.gz")).unwrap());
    assert_eq!(
        read_to_string(unzipped).unwrap(),
        folder.run("export a.tmn --format jsonl").clean()
    );
}

#[test]
fn no_separator_of_any_spreadsheet_starts_a_formula() {
    let csv = pipe("export -", "[Termination \"a;=1+1; @b\"]\n1. e3-e5").clean();
    assert!(csv.ends_with(",\"a;'=1+1;' @b\",1\n"), "{csv}");
}

#[test]
fn excel_can_have_its_byte_order_mark() {
    let plain = pipe("export -", SAMPLE).clean();
    assert_eq!(pipe("export - --bom", SAMPLE).clean(), format!("\u{feff}{plain}"));
    pipe("export - --bom --format jsonl", "").assert_failed(2, "for CSV alone");
}

#[test]
fn scores_in_pawns_are_whites() {
    let archive = "1. e3-e5 { [%eval 0.31] [%clk 0:03:00] } d10-d8 { [%eval #-3] } *";
    let rows = rows(&pipe("export - --format jsonl", archive).clean());
    assert_eq!([&rows[0]["cp"], &rows[1]["mate"]], [31, 3]);
}
