//! The spellings that are read, and those that are refused.

use crate::{CRUSH, OPENING, assert_fault, output, taasen};

#[test]
fn canonical_records_are_left_as_they_are() {
    for record in [OPENING, CRUSH, ""] {
        assert_eq!(output("fmt", record), record);
    }
}

#[test]
fn a_crush_has_four_spellings() {
    for crush in ["(xRS)", "(!RS)", "(RS0)", "(RS17)", "( X rs )"] {
        assert_eq!(output("fmt", format!("gs = 12 RS=11\nRP=10,GT=6\nGT5\n{crush}")), CRUSH);
    }
}

#[test]
fn layout_makes_no_difference() {
    for record in [
        OPENING.to_lowercase(),
        OPENING.replace('\n', "\r\n"),
        OPENING.replace('\n', "\r"),
        OPENING.replace('\n', ", "),
        OPENING.replace(['\n', ' '], ""),
        OPENING.replace('\n', "\n>\n> > - "),
        OPENING.replace('T', " T\u{a0}\t"),
        format!("\u{feff}{OPENING}"),
        "1. RT11 WP3\n2) RT5 GS15\n3. RT6 WP2\n\n– (RT13).".to_owned(),
    ] {
        assert_eq!(output("fmt", &record), OPENING, "{record:?}");
    }
}

#[test]
fn utf16_is_read() {
    let bytes: Vec<_> =
        format!("\u{feff}{OPENING}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(output("fmt", bytes), OPENING);
}

#[test]
fn the_start_with_two_white_thaums_is_read_with_a_warning() {
    let start = "WT=1, WS=1, WT=1, RS=10, RT=10, RP=10, GS=16, GT=16, GP=16";
    let run = taasen(&["fmt", "-"], format!("{start}\nWP3"));
    assert_eq!(run.code, Some(0));
    assert_eq!(run.out, "WT=1, WS=1, WP=1, RT=10, RS=10, RP=10, GT=16, GS=16, GP=16\nWP3\n");
    assert!(run.err.starts_with("warning: ") && run.err.contains("WT twice"), "{run:?}");
}

#[test]
fn a_faulty_setup_is_refused() {
    assert_fault("WT=1, WS=1\nWT=1, RT=10, GT=16", 2, "names WT twice");
    assert_fault("RT=5, RS=5, GT=16", 1, "stacked");
    assert_fault("RT=10, GT=10", 1, "stacked");
    assert_fault("RT=7, GT=16", 1, "the sea");
    assert_fault("WT=1", 1, "no Red or Green piece");
    assert_fault("WT=1\nRX=10", 2, "expected a piece");
    assert_fault("RT11\nGT=16", 2, "before any turn");
}

#[test]
fn misprints_are_refused() {
    assert_fault("RT11\r\nDear Green,", 2, "expected a piece");
    assert_fault(b"RT11\n\xff", 2, "expected a piece");
    assert_fault("RT11 15", 1, "expected a piece");
    for cell in ["", "0", "17", "267", "99999999999999999999999"] {
        assert_fault(format!("RT{cell}"), 1, "from 1 to 16");
    }
    assert_fault(CRUSH.replace("(xRS)", "(RS18)"), 2, "from 1 to 16");
    assert_fault(CRUSH.replace(" (xRS)", "\n(xRS"), 3, "closing bracket");
}

#[test]
fn only_the_first_fault_is_named() {
    assert_fault("RT11\nRS11\nnonsense", 2, "Green's turn");
    assert_fault("RT5\n(nonsense)", 1, "one step");
    assert_fault(OPENING.replace(" (RT13)", "\nnonsense"), 6, "must push");
}

#[test]
fn a_huge_record_is_refused() {
    let run = taasen(&["check", "-"], " ".repeat((1 << 20) + 1));
    assert_eq!(run.code, Some(1));
    assert!(run.err.contains("at most 1 MiB"), "{run:?}");
}
