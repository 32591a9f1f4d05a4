//! `--resume`, on archives that were cut, changed or never there.

use crate::support::{Folder, games, undated};

/// Short games, since some tests resume hundreds of times.
const RUN: &str = "selfplay --out games.tmn --nodes 20 --max-plies 5 --random-plies 2 --book none \
                   --evals --threads 1";

const ENGINE: &str = concat!("taka ", env!("CARGO_PKG_VERSION"), " ");

/// A folder with an unbroken run in it, and that run's text.
fn unbroken(games: u32) -> (Folder, String) {
    let folder = Folder::new();
    folder.output(&format!("{RUN} --games {games} --seed 11"));
    let archive = folder.read("games.tmn");
    (folder, archive)
}

#[test]
fn a_cut_at_any_byte_of_the_last_game_is_mended() {
    let (folder, whole) = unbroken(2);
    for cut in whole.rfind("[Event ").unwrap()..=whole.len() {
        folder.write("games.tmn", &whole[..cut]);
        folder.output(&format!("{RUN} --games 2 --resume"));
        assert_eq!(undated(&folder.read("games.tmn")), undated(&whole), "cut at byte {cut}");
    }
}

#[test]
fn a_last_game_that_an_editor_has_stripped_of_its_blank_line_is_kept() {
    let (folder, whole) = unbroken(5);
    let stripped = whole.trim_end();
    for text in [format!("{stripped}\n"), stripped.to_owned(), format!("{stripped}\r\n")] {
        for (games, new_games) in [(3, 0), (6, 1)] {
            folder.write("games.tmn", &text);
            let summary = folder.json(&format!("{RUN} --games {games} --resume"));
            assert_eq!(summary["new_games"], new_games);
            assert!(folder.read("games.tmn").starts_with(&whole));
        }
    }
}

#[test]
fn a_run_that_was_saved_with_other_line_ends_keeps_its_seed_and_its_games() {
    let (folder, whole) = unbroken(2);
    for line_end in ["\r\n", "\r"] {
        for text in [&whole, whole.trim_end()] {
            folder.write("games.tmn", text.replace('\n', line_end));
            let summary = folder.json(&format!("{RUN} --games 3 --resume"));
            assert_eq!([&summary["seed"], &summary["new_games"]], [11, 1]);
            assert_eq!(games(&folder.read("games.tmn")).len(), 3);
        }
    }
}

/// `f3*f4` is a whole turn, and also the first half of the turn in the book.
#[test]
fn a_last_turn_that_may_be_half_of_one_is_dropped_only_to_be_played_again() {
    let folder = Folder::new();
    folder.write("book.tmn", "1. f3*f4,e3<-f4:s\n");
    let run = "selfplay --out games.tmn --book book.tmn --max-plies 1 --resume";
    folder.output(&format!("{run} --games 2"));
    let whole = folder.read("games.tmn");
    let doubtful = &whole[..whole.rfind(',').unwrap()];
    for (text, games, new_games, expected) in [
        (doubtful, 1, 0, &format!("{doubtful}\n\n")),
        (doubtful, 2, 1, &whole),
        (whole.trim_end(), 2, 0, &whole),
    ] {
        folder.write("games.tmn", text);
        assert_eq!(folder.json(&format!("{run} --games {games}"))["new_games"], new_games);
        assert_eq!(undated(&folder.read("games.tmn")), undated(expected));
    }
}

#[test]
fn a_torn_first_game_still_tells_its_seed_and_settings() {
    let (folder, whole) = unbroken(1);
    let torn = &whole[..whole.find("[Engine ").unwrap() + 3];
    folder.write("games.tmn", torn);
    folder.assert_fails(&format!("{RUN} --games 1 --resume --black depth=1"), 1, "other settings");
    let longer = RUN.replace("--max-plies 5", "--max-plies 6");
    folder.assert_fails(&format!("{longer} --games 1 --resume"), 1, "max-plies");
    assert_eq!(folder.read("games.tmn"), torn);
    folder.output(&format!("{RUN} --games 1 --resume"));
    assert_eq!(undated(&folder.read("games.tmn")), undated(&whole));
}

#[test]
fn zeros_left_by_a_power_cut_are_dropped() {
    let (folder, whole) = unbroken(2);
    for cut in [whole.rfind("[Event ").unwrap(), whole.len() - 20] {
        folder.write("games.tmn", format!("{}{}", &whole[..cut], "\0".repeat(4096)));
        folder.output(&format!("{RUN} --games 2 --resume"));
        assert_eq!(undated(&folder.read("games.tmn")), undated(&whole));
    }
}

#[test]
fn a_run_starts_afresh_grows_and_never_shrinks() {
    let (_, whole) = unbroken(5);
    let folder = Folder::new();
    for (rest, new_games) in [("--games 2 --seed 11", 2), ("--games 5", 3), ("--games 3", 0)] {
        assert_eq!(folder.json(&format!("{RUN} --resume {rest}"))["new_games"], new_games);
    }
    assert_eq!(undated(&folder.read("games.tmn")), undated(&whole));
}

#[test]
fn a_shard_resumes_with_the_seed_of_its_file() {
    let folder = Folder::new();
    folder.output(&format!("{RUN} --games 3 --shard 2/3 --seed 4"));
    folder.output(&format!("{RUN} --games 9 --shard 2/3 --resume"));
    let resumed = folder.read("games.tmn");
    assert_eq!(games(&resumed).len(), 3);
    folder.output(&format!("{RUN} --games 9 --shard 2/3 --seed 4 --force"));
    assert_eq!(undated(&resumed), undated(&folder.read("games.tmn")));
}

#[test]
fn other_settings_are_refused_and_the_file_is_not_touched() {
    let (folder, whole) = unbroken(2);
    let torn = &whole[..whole.len() - 5];
    folder.write("games.tmn", torn);
    for (run, tag) in [
        (format!("{RUN} --seed 12"), "Seed"),
        (format!("{RUN} --shard 1/2"), "Shard"),
        (format!("{RUN} --white name=Ann"), "White"),
        (format!("{RUN} --black hash=2"), "Settings"),
        (RUN.replace("--nodes 20", "--nodes 21"), "Settings"),
        (RUN.replace("--max-plies 5", ""), "Settings"),
        (RUN.replace("--book none", "--book best"), "Settings"),
        (RUN.replace("--evals", ""), "Settings"),
    ] {
        folder.assert_fails(&format!("{run} --games 3 --resume"), 1, &format!("its {tag}:"));
        assert_eq!(folder.read("games.tmn"), torn, "{run}");
    }
}

#[test]
fn what_is_not_this_run_is_refused_and_kept() {
    let (folder, whole) = unbroken(3);
    let starts: Vec<_> = whole.match_indices("[Event ").map(|(start, _)| start).collect();
    let (first, third) = (&whole[..starts[1]], &whole[starts[2]..]);
    for (text, message) in [
        ("shopping: eggs, milk".to_owned(), "other than self-play"),
        ("[Event \"Self-play\"]\n\n1. e7-d7\n".to_owned(), "no run wrote"),
        (format!("{whole}my notes on these games\n"), "other than self-play"),
        (format!("{first}{third}"), "game 3 where game 2 belongs"),
        (format!("{}{}", first.trim_end(), &whole[starts[1] - 1..]), "cut short"),
        (format!("{}my notes", &whole[..whole.len() - 1]), "has been changed"),
        (format!("{}my notes\n", &whole[..whole.len() - 1]), "has been changed"),
        (whole.replace("[Engine \"taka 0.", "[Engine \"taka 99."), "its Engine:"),
        (whole.replace(ENGINE, &format!("{ENGINE}0")), "its Engine:"),
        (whole.replacen("\n1. ", "\n1. a1-a9 ", 1), "game 1"),
        (whole.replace("[Engine \"taka ", "[Engine \"taka old "), "its Engine:"),
    ] {
        folder.write("games.tmn", &text);
        folder.assert_fails(&format!("{RUN} --games 4 --resume"), 1, message);
        assert_eq!(folder.read("games.tmn"), text);
    }
}
