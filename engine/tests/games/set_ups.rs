//! Self-play and matches from a position of one's own.

use std::collections::HashSet;

use crate::support::{Folder, errors, games, tag_values};

/// Black starts, and each side is a few pieces short.
const SET_UP: &str = "10/10/4PP4/2P4P2/10/1P6P1/10/10/1p6p1/10/2p4p2/4pp4/10/10 b f3:s,e12:n 0 1";

#[test]
fn games_start_there_and_vary() {
    let folder = Folder::new();
    let flags = format!("--fen '{SET_UP}' --rules kicks=three --games 6 --max-plies 6 --out -");
    let lines = |archive: &str| {
        assert_eq!(tag_values(archive, "FEN"), [SET_UP; 6]);
        assert_eq!(tag_values(archive, "Rules"), ["1 kicks=three"; 6]);
        games(archive).iter().map(|(_, game)| game.turns()[..4].to_vec()).collect::<Vec<_>>()
    };
    let distinct = |lines: &[Vec<taka::Turn>]| lines.iter().collect::<HashSet<_>>().len();
    assert_eq!(
        distinct(&lines(&folder.output(&format!("selfplay --nodes 5 --seed 1 {flags}")))),
        6
    );

    let run = format!("match --engine nodes=5,hash=1 --engine nodes=9,hash=1 {flags}");
    let openings = lines(&folder.output(&run));
    assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]) && distinct(&openings) == 3);
    let seeded = folder.taka(&format!("{run} --seed 2")).success();
    assert!(!errors(&seeded).contains("warning"));
    assert_ne!(lines(str::from_utf8(&seeded.get_output().stdout).unwrap()), openings);
}

#[test]
fn a_run_goes_on_only_from_its_own_set_up() {
    let folder = Folder::new();
    let run = "selfplay --nodes 5 --max-plies 6 --out run.tmn --resume";
    folder.output(&format!("{run} --games 1 --fen '{SET_UP}'"));
    assert_eq!(folder.json(&format!("{run} --games 2 --fen '{SET_UP}'"))["new_games"], 1);
    folder.assert_fails(&format!("{run} --games 3 --fen startpos"), 1, "other settings");
}

#[test]
fn a_position_that_starts_no_game_is_refused() {
    for (flags, cause) in [
        ("--fen '10/10 w a1'", "14"),
        ("--fen '10/10/10/10/10/10/10/10/10/4P5/10/p9/10/10 b e14'", "the game is over"),
        ("--fen startpos --book best", "cannot be used with"),
    ] {
        for run in ["selfplay --games 1", "match --engine nodes=1 --engine nodes=2"] {
            Folder::new().assert_fails(&format!("{run} {flags}"), 2, cause);
        }
    }
}
