//! The books that are built in, and those that users bring.

use std::collections::HashSet;

use taka_movegen::Position;
use taka_protocol::archive::Note;

use crate::support::{Folder, TAKA, errors, games};

const BLACK_TO_PLAY: &str =
    "10/10/4PP4/2P4P2/3P2P3/1P6P1/3P1P4/4pp4/1p6p1/3p2p3/2p4p2/4pp4/10/10 b f3:s,e12:n 1 1";

#[test]
fn the_openings_are_many_short_and_distinct() {
    let folder = Folder::new();
    let openings = games(&folder.output("book"));
    assert!(openings.iter().all(|(_, game)| (1..=8).contains(&game.turns().len())));
    assert!(openings.iter().all(|(_, game)| !game.position().has_goal()));
    let ends: HashSet<_> = openings.iter().map(|(_, game)| game.position().hash()).collect();
    assert!(ends.len() >= 2000 && ends.len() == openings.len());

    let listed = folder.output("book --format fen");
    let listed = listed.lines().map(|line| line.parse::<Position>().unwrap());
    assert!(listed.eq(openings.iter().map(|(_, game)| *game.position())));
}

fn positions_with_a_turn(book: &str) -> usize {
    let lines = games(book);
    let turns = lines.iter().flat_map(|(_, line)| line.positions().iter().zip(line.turns()));
    turns.map(|(position, _)| position.hash()).collect::<HashSet<_>>().len()
}

#[test]
fn the_best_lines_know_a_thousand_positions_and_several_ways_to_begin() {
    let book = Folder::new().output("book best");
    assert!(positions_with_a_turn(&book) >= 1000);
    let first_turns: HashSet<_> = games(&book).iter().map(|(_, line)| line.turns()[0]).collect();
    assert!(first_turns.len() > 1);
}

#[test]
fn own_book_plays_the_best_lines() {
    let folder = Folder::new();
    let lines = games(&folder.output("book best"));
    let run = "selfplay --games 8 --seed 1 --book none --random-plies 0 --max-plies 2 --evals \
               --white ownbook=true --black ownbook=true";
    for (record, game) in games(&folder.output(run)) {
        assert!(record.line.turns.iter().all(|turn| turn.notes().eq([Note::Book])));
        assert!(lines.iter().any(|(_, line)| line.turns().starts_with(game.turns())));
    }
}

#[test]
fn the_books_are_made_alike_on_any_number_of_cores() {
    let folder = Folder::new();
    for threads in ["1", "3"] {
        let mut make = folder
            .command(TAKA, &format!("book --make {threads} --count 20 --positions 40 --nodes 20"));
        assert!(make.env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
    }
    assert_eq!(games(&folder.read("1/openings.tmn")).len(), 20);
    assert_eq!(folder.read("1/openings.tmn"), folder.read("3/openings.tmn"));
    assert!(positions_with_a_turn(&folder.read("1/best.tmn")) >= 40);
    assert_eq!(folder.read("1/best.tmn"), folder.read("3/best.tmn"));
    folder.assert_fails("book --make 1", 1, "--force");
}

#[test]
fn the_help_gives_the_effort_that_the_manual_gives() {
    assert!(Folder::new().output("book --help").contains("100 times"));
    assert!(include_str!("../../../docs/matches.md").contains("100 times"));
}

#[test]
fn a_list_of_positions_is_a_book() {
    let folder = Folder::new();
    folder.write("list", format!("\u{feff}# mine\r\n{BLACK_TO_PLAY}\r\n\r\nfen {BLACK_TO_PLAY}"));
    let twice = format!("{BLACK_TO_PLAY}\n").repeat(2);
    assert_eq!(folder.output("book list --format fen"), twice);
    let utf16 =
        format!("\u{feff}{twice}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    folder.write("windows", utf16);
    assert_eq!(folder.output("book windows --format fen"), twice);
    let played = folder.output("selfplay --games 1 --nodes 1 --max-plies 6 --book list");
    assert_eq!(games(&played)[0].1.start().to_string(), BLACK_TO_PLAY);
}

#[test]
fn a_list_may_come_from_a_sheet_a_chat_or_a_log() {
    let folder = Folder::new();
    let clean = format!("{BLACK_TO_PLAY}\n{}\n", Position::start());
    for text in [
        format!("\"{BLACK_TO_PLAY}\",,\r\n,,\r\nstartpos,,\r\n"),
        format!("```text\n{clean}```\n"),
        format!("position fen {BLACK_TO_PLAY}\nposition startpos\n"),
    ] {
        folder.write("list", &text);
        assert_eq!(folder.output("book list --format fen"), clean, "{text}");
    }
    folder.write("list", format!("My openings\n{clean}"));
    folder.assert_fails("book list", 1, "list:1: `My openings` is no position string");
    folder.write("list", "position startpos moves e7-d7\n");
    folder.assert_fails("book list", 1, "positions only");
    folder.write("game", format!("1. e7-d7 {{as in\n{BLACK_TO_PLAY}\n}}\n"));
    assert_eq!(games(&folder.output("book game"))[0].1.turns().len(), 1);
}

#[test]
fn finished_games_lend_their_first_turns() {
    let folder = Folder::new();
    folder.output("selfplay --games 2 --seed 1 --nodes 50 --max-plies 30 --out games.tmn");
    let (played, openings) =
        (games(&folder.read("games.tmn")), games(&folder.output("book games.tmn")));
    assert_eq!(openings.len(), 2);
    for ((_, game), (_, opening)) in played.iter().zip(&openings) {
        assert!((4..=8).contains(&opening.turns().len()));
        assert!(game.turns().starts_with(opening.turns()));
    }
}

#[test]
fn a_bad_book_is_named_with_its_line() {
    let folder = Folder::new();
    let scored = "10/10/10/10/10/10/10/10/10/4P5/10/p9/10/10 b e14";
    for (text, message) in [
        (format!("{BLACK_TO_PLAY}\n10/10/10/10 w e3\n"), "bad:2: "),
        (format!("\n{scored}\n"), "bad:2: the game is over"),
        ("[Event \"?\"]\n\n1. e3-f6\n".to_owned(), "bad:3:4: game 1"),
        (String::new(), "no opening"),
    ] {
        folder.write("bad", text);
        folder.assert_fails("selfplay --games 1 --book bad", 1, message);
    }
    folder.assert_fails("book missing", 1, "cannot read the book missing");
}

#[test]
fn a_result_shortens_an_opening_with_a_warning() {
    let folder = Folder::new();
    let game = include_str!("data/book-drawn-tag.tmn");
    folder.write("drawn.tmn", game);
    let warning = errors(&folder.taka("book drawn.tmn").success());
    assert!(warning.contains("drawn.tmn:1: warning: this game has a result"), "{warning}");
    folder.write("open.tmn", game.replace("1/2-1/2", "*"));
    assert_eq!(games(&folder.output("book open.tmn"))[0].1.turns().len(), 16);
}

#[test]
fn operations_and_gzip_cost_no_position() {
    let folder = Folder::new();
    folder.write("book.epd", include_str!("data/book-operations.epd"));
    let listed = folder.output("book book.epd --format fen");
    let counters = listed.lines().map(|line| line.splitn(4, ' ').last().unwrap());
    assert_eq!(counters.collect::<Vec<_>>(), ["2 4", "2 3", "2 3"]);
    folder.write("list.gz", include_bytes!("data/position-list.txt.gz"));
    assert_eq!(folder.output("book list.gz --format fen").lines().count(), 4);
}

#[test]
fn what_follows_gzipped_data_costs_no_position() {
    let folder = Folder::new();
    for (tail, is_told) in [(&[0; 512][..], false), (BLACK_TO_PLAY.as_bytes(), true)] {
        folder.write("list.gz", [include_bytes!("data/position-list.txt.gz"), tail].concat());
        let ended = folder.taka("book list.gz").success();
        assert_eq!(games(&String::from_utf8_lossy(&ended.get_output().stdout)).len(), 4);
        assert_eq!(errors(&ended).contains("list.gz: warning: what follows the gzip"), is_told);
    }
}

#[test]
fn what_follows_a_position_is_never_dropped_in_silence() {
    let folder = Folder::new();
    for (rest, message) in [
        (" moves e8-d8".to_owned(), "positions only"),
        (" e8-d8".to_owned(), "`e8-d8` after the position"),
        (format!("; {BLACK_TO_PLAY}"), "no EPD operation"),
        (" c0 x".repeat(9000), "16 KiB"),
    ] {
        folder.write("list", format!("{BLACK_TO_PLAY}{rest}\n"));
        folder.assert_fails("book list", 1, message);
    }
}

#[test]
fn no_output_replaces_the_book() {
    let folder = Folder::new();
    folder.write("book.tmn", "1. e7-d7\n");
    std::fs::hard_link(folder.path("book.tmn"), folder.path("link.tmn")).unwrap();
    let pair = "match --engine nodes=1 --engine nodes=2";
    for command in ["selfplay --out".to_owned(), format!("{pair} --out"), format!("{pair} --log")] {
        let call = format!("{command} link.tmn --force --games 1 --book book.tmn");
        folder.assert_fails(&call, 2, "is an input");
    }
    let appended = std::fs::File::options().append(true).open(folder.path("book.tmn")).unwrap();
    let ended = folder.command(TAKA, "book book.tmn").stdout(appended).output().unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert_eq!(folder.read("book.tmn"), "1. e7-d7\n");
}
