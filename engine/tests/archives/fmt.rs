//! `taka fmt`

use crate::{ILLEGAL, SAMPLE, pipe};

#[test]
fn a_mailed_archive_comes_out_canonical_and_loses_nothing() {
    let mailed = SAMPLE.replace('\n', "\r\n").replace("g5-g8", "G5–G8").replace('#', "");
    let utf16: Vec<u8> =
        format!("\u{feff}{mailed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(pipe("fmt -", utf16).clean(), SAMPLE);
}

#[test]
fn a_game_without_tags_gets_the_five_that_every_game_has() {
    let tags =
        "[Event \"?\"]\n[Date \"????-??-??\"]\n[White \"?\"]\n[Black \"?\"]\n[Result \"*\"]\n";
    assert_eq!(pipe("fmt -", "o@e2").clean(), format!("{tags}\n1. Gw@e2\n\n"));
}

#[test]
fn plain_drops_the_annotations_and_keeps_the_games() {
    let plain = pipe("fmt --plain -", SAMPLE).clean();
    assert!(!plain.contains(['{', '(', ';', '$', '!']), "{plain}");
    assert!(plain.contains("\n1. g5-g8 g10-g12\n") && plain.contains("[FEN "), "{plain}");
    assert_eq!(pipe("check -", plain).clean(), pipe("check -", SAMPLE).clean());
}

#[test]
fn an_illegal_game_is_left_out_unless_the_rules_are_skipped() {
    let archive = format!("{ILLEGAL}{SAMPLE}");
    let ran = pipe("fmt -", &*archive);
    assert_eq!((ran.code, &*ran.out), (1, SAMPLE));
    let lenient = pipe("fmt --syntax-only -", archive).clean();
    assert!(lenient.ends_with(&format!("\n2. e5-f8\n\n{SAMPLE}")), "{lenient}");
}
