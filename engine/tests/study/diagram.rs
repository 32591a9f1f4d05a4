//! `taka diagram`.

use roxmltree::Document;
use taka_movegen::Position;

use crate::{GOAL_AT_HAND, errors, output, taka};

const GAMES: &str = "1. e3-e5 *\n\n1. f3*f6,e7<-f6:n d10-d8 *\n";

/// What a drawing says. It must be well formed.
struct Drawing {
    position: String,
    arrows: usize,
    last_text: String,
}

fn drawn(arguments: &[&str]) -> Drawing {
    let svg = output(&[&["diagram"], arguments].concat(), GAMES);
    let document = Document::parse(&svg).unwrap();
    assert!(document.root_element().has_tag_name(("http://www.w3.org/2000/svg", "svg")));
    let named = |name| document.descendants().filter(move |node| node.tag_name().name() == name);
    let arrows = document.descendants().filter(|node| node.attribute("class") == Some("arrow"));
    Drawing {
        position: named("title").next().unwrap().text().unwrap().to_owned(),
        arrows: arrows.count(),
        last_text: named("text").next_back().unwrap().text().unwrap().to_owned(),
    }
}

#[test]
fn a_position_has_no_arrows() {
    let drawing = drawn(&["--fen", GOAL_AT_HAND]);
    assert_eq!((&*drawing.position, drawing.arrows), (GOAL_AT_HAND, 0));
}

#[test]
fn a_turn_has_an_arrow_for_each_step_on_the_board_before_it_or_after() {
    let before = drawn(&["-", "--game", "2", "--ply", "1"]);
    assert_eq!(before.position, Position::start().to_string());
    assert_eq!((before.arrows, &*before.last_text), (2, "1. f3*f6,e7<-f6:n"));
    let after = drawn(&["-", "--game", "2", "--ply", "1", "--after"]);
    assert_eq!((after.arrows, after.position), (2, drawn(&["-", "--game", "2"]).position));
}

#[test]
fn typed_turns_may_have_numbers_and_none_is_skipped() {
    assert_eq!(drawn(&["--moves", "1. e3-e5 d10-d8"]).last_text, "1... d10-d8");
    let call = taka(&["diagram", "--moves", "e3-e5; d10-d8"], "").code(2);
    assert!(errors(&call).contains("this ; makes a comment"));
}

#[test]
fn a_caption_stays_text() {
    let caption = "</text><script>&amp; \"Ann\" ]]>";
    assert_eq!(drawn(&["--caption", caption]).last_text, caption);
    assert_eq!(drawn(&["--caption", "a\u{1}b"]).last_text, "a b");
}

#[test]
fn a_moment_that_the_archive_lacks_is_named() {
    let refusal = |flag| errors(&taka(&["diagram", "-", flag, "3"], GAMES).code(1));
    assert!(refusal("--game").contains("the archive has 2 games"));
    assert!(refusal("--ply").contains("game 1 has 1 turn"));
}
