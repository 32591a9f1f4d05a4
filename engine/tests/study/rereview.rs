//! A review takes the place of an earlier one.

use taka_protocol::archive::{Comment, Mark};

use crate::{archive, games, output};

const GAME: &str = include_str!("data/reviewed-twice.tmn");

/// That game as version 0.1.0 reviewed it. Files like this are in users' hands.
const OLD_REVIEW: &str = include_str!("data/reviewed-0.1.0.tmn");

const THREATENED: &str = "10/10/2P7/2p7/10/10/10/10/10/10/10/10/10/10 w c4:n 0 7";

/// White's `c3-a3` from there, as version 0.2.0 reviewed it.
const RELEASED_REVIEW: &str = include_str!("data/reviewed-0.2.0.tmn");

fn reviewed(archive: &str, nodes: &str) -> String {
    output(&["annotate", "-", "--nodes", nodes], archive)
}

#[test]
fn a_deeper_review_leaves_nothing_of_the_first() {
    let (shallow, deep) = (reviewed(GAME, "300"), reviewed(GAME, "3000"));
    assert_ne!(shallow, deep);
    assert_eq!(reviewed(&shallow, "3000"), deep);
    assert_eq!(reviewed(OLD_REVIEW, "3000"), deep);
}

#[test]
fn what_a_person_wrote_outlasts_every_review() {
    let game = GAME.replace("i6-h7", "i6-h7? {too slow} (2. b6-b7 {mine})");
    let twice = reviewed(&reviewed(&game, "300"), "3000");
    assert_eq!(twice, reviewed(&game, "3000"));
    let turn = &games(&twice)[0].0.line.turns[2];
    assert_eq!(turn.marks, [Mark::Mistake]);
    assert!(turn.comments.contains(&Comment::new("too slow")));
    assert_eq!(turn.variations[0].turns[0].comments, [Comment::new("mine")]);
}

#[test]
fn a_review_of_the_last_release_is_replaced_and_a_reason_that_was_rewritten_stays() {
    let game = archive(THREATENED, "7. c3-a3");
    let fresh = reviewed(&game, "300");
    assert_eq!(games(&reviewed(RELEASED_REVIEW, "300"))[0].0.line, games(&fresh)[0].0.line);
    let rewritten = reviewed(&fresh.replace("Black scores from c4.", "He scores."), "300");
    assert!(rewritten.contains("{He scores.}"), "{rewritten}");
}

#[test]
fn a_foreign_score_is_replaced_and_its_clock_kept() {
    let record = games(&reviewed(include_str!("data/foreign-eval.tmn"), "300")).remove(0).0;
    let said = |ply: usize| format!("{:?}", record.line.turns[ply].comments);
    assert!((0..2).all(|ply| said(ply).matches("[%eval").count() == 1), "{record}");
    assert!(said(0).contains("[%clk 0:01:00]"));
}
