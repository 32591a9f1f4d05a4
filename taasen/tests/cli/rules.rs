//! Each rule, kept and broken.

use crate::{CRUSH, OPENING, assert_fault, output, taasen};

#[test]
fn the_owner_of_the_first_piece_moved_starts() {
    assert_eq!(output("check", "GT15"), "OK: 1 turn. Red to play.\n");
    assert_eq!(output("check", "WT3"), "OK: 1 turn. Green to play.\n");
    assert_eq!(output("check", ""), "OK: 0 turns. Red to play.\n");
}

#[test]
fn moves() {
    assert_eq!(output("check", "RT=6, GT=16, RT8, GT15, RT13"), "OK: 3 turns. Green to play.\n");
    assert_fault("RT11\nRT5", 2, "Green's turn");
    assert_fault("RT12", 1, "12 is not next to 10");
    assert_fault("RT11\nGT15\nRS11", 3, "11 is occupied");
    assert_fault("RT=6, GT=16\nRT7", 2, "the sea");
    assert_fault(format!("{CRUSH}RS12"), 3, "RS is not in the game");
}

#[test]
fn pushes() {
    assert_fault("RT=5, GS=2\nRT6", 2, "must push it: add (GS3)");
    assert_fault("RT=5, GP=2\nRT6 (GP3)", 2, "RT cannot push GP");
    assert_fault("RT=5, RS=2, GT=16\nRT6 (RS3)", 2, "its own colour");
    assert_fault("WT=5, RS=2, GT=16\nWT6 (RS3)", 2, "the mover's own");
    assert_fault("RT=5, GS=8\nRT6\n(GS9)", 3, "never crosses the sea");
    assert_fault("(GS3)", 1, "needs a move");
}

#[test]
fn the_mover_picks_one_of_two_victims() {
    let setup = "RT=8, GS=2, WS=5\n";
    for push in ["(GS3)", "(WS11)"] {
        assert_eq!(output("check", format!("{setup}RT6 {push}")), "OK: 1 turn. Green to play.\n");
    }
    assert_fault(format!("{setup}RT6 (GS3) (WS11)"), 2, "needs a move of its own");
}

#[test]
fn retreats() {
    assert_fault("RT=5, GS=2\nRT6 (xGS)", 2, "not crushed: write (GS3)");
    assert_fault("RT=5, GS=2\nRT6 (GS4)", 2, "one step to an empty cell");
    assert_fault(CRUSH.replace("xRS", "RS10"), 2, "write (xRS)");
}

#[test]
fn bans_last_one_turn() {
    assert_fault("WT3\nWT2", 2, "just moved");
    assert_fault(format!("{OPENING}RT6"), 7, "just pushed");
    assert_eq!(output("check", "WT3 GT15 WT2"), "OK: 3 turns. Green to play.\n");
    assert_eq!(output("check", format!("{OPENING}RS11 GS14 RT6")), "OK: 9 turns. Green to play.\n");
}

#[test]
fn a_player_without_pieces_or_turns_has_lost() {
    for (record, result) in [
        ("RT=5, GS=10\nRT11 (xGS)\n", "Red has won, as Green has no pieces"),
        ("RT=5, GT=10\nRT11\n", "Red has won, as Green has no legal turn"),
    ] {
        assert_eq!(output("check", record), format!("OK: 1 turn. Game over: {result}.\n"));
        assert_fault(format!("{record}RT5"), 3, result);
    }
}

#[test]
fn the_third_occurrence_is_a_draw() {
    let record = |rounds| "RT=10, GT=16\n".to_owned() + &"RT11 GT15 RT10 GT16\n".repeat(rounds);
    assert_eq!(output("check", record(1)), "OK: 4 turns. Red to play.\n");
    assert!(output("check", record(2)).contains("Game over: drawn"));
    let run = taasen(&["check", "-"], record(2) + "RT11");
    assert_eq!(run.code, Some(0));
    assert!(run.err.contains("line 4: RT11: play goes on in a game drawn"), "{run:?}");
}
