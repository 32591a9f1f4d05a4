//! The handshake and the options.

use taka_protocol::uci::{OptionKind, OptionSpec, Reply};

use crate::client::{Engine, assert_error};
use crate::positions::{GOAL_IN_TWO, START};

under_both_searches!(
    a_turn_to_ponder_on_comes_only_with_the_option_and_never_after_ugi,
    wdl_is_shown_when_asked_for,
    a_level_plays_alike_for_one_seed,
    an_elo_without_a_seed_varies_its_games,
    an_elo_counts_only_under_limit_strength,
    several_threads_give_a_legal_turn,
);

fn announced_options(engine: &mut Engine) -> Vec<OptionSpec> {
    let option = |line: &String| match line.parse().unwrap() {
        Reply::Option(option) => Some(option),
        _ => None,
    };
    engine.ask("uci").iter().filter_map(option).collect()
}

#[test]
fn each_dialect_is_greeted_in_its_own_words() {
    for dialect in ["uci", "ugi"] {
        let lines = Engine::new().ask(dialect);
        assert!(lines[0].starts_with("id name Taka") && lines[1].starts_with("id author "));
        assert_eq!(*lines.last().unwrap(), format!("{dialect}ok"));
    }
}

#[test]
fn the_options_keep_their_names() {
    let names: Vec<_> = announced_options(&mut Engine::new()).into_iter().map(|o| o.name).collect();
    assert_eq!(
        names.join(","),
        "Threads,Hash,Clear Hash,MultiPV,DistinctLines,Ponder,Move Overhead,Search,Evaluation,Level,UCI_LimitStrength,UCI_Elo,Seed,OwnBook,UCI_ShowWDL,EvalFile,Rules"
    );
}

#[test]
fn each_option_takes_what_it_announces_and_nothing_else() {
    let mut engine = Engine::new();
    for OptionSpec { name, kind } in announced_options(&mut engine) {
        let (good, bad) = match kind {
            OptionKind::Check { .. } => (vec!["TRUE".into(), "false".into()], vec!["2".into()]),
            OptionKind::Spin { default, range } => (
                vec![range.start().to_string(), default.to_string()],
                vec![(range.start() - 1).to_string(), (range.end() + 1).to_string(), String::new()],
            ),
            OptionKind::Combo { choices, .. } => (choices, vec!["other".into()]),
            _ => (vec![String::new()], vec![]),
        };
        for value in good {
            let line = format!("setoption name {} value {value}", name.to_uppercase());
            assert_eq!(engine.ask(&line), [""; 0]);
        }
        for value in bad {
            let replies = engine.ask(&format!("setoption name {name} value {value}"));
            assert_eq!(replies.len(), 1);
            assert_error(&replies[0], &[&name, &value]);
        }
    }
    assert_error(&engine.ask("setoption name Contempt value 1")[0], &["Contempt"]);
}

#[test]
fn a_bad_value_changes_nothing() {
    let mut engine = Engine::new();
    engine.ask("setoption name multipv value 2\nsetoption name MultiPV value 0");
    assert_eq!(engine.search("go depth 1").last_info().multipv, Some(2));
}

#[test]
fn the_book_is_used_only_when_it_is_on_and_never_for_analysis() {
    const BOOK: &str = "info string book turn";
    let mut engine = Engine::new();
    assert_ne!(engine.search("go nodes 10").0[0], BOOK);
    let from_book = engine.search("setoption name OwnBook value true\ngo nodes 10");
    assert_eq!(from_book.0[0], BOOK);
    from_book.assert_legal_in(START);
    assert_ne!(engine.search("go infinite\nstop").0[0], BOOK);
    assert_eq!(engine.search("go nodes 10 searchmoves b6-a5").turn(), "b6-a5");
}

fn a_turn_to_ponder_on_comes_only_with_the_option_and_never_after_ugi(mut engine: Engine) {
    let mut ponders_after = |line: &str| {
        let search = engine.search(&format!("{line}\nposition fen {GOAL_IN_TWO}\ngo mate 2"));
        search.last_line().contains(" ponder ")
    };
    assert!(!ponders_after("ucinewgame"));
    assert!(ponders_after("setoption name Ponder value true"));
    assert!(!ponders_after("ugi"));
}

fn wdl_is_shown_when_asked_for(mut engine: Engine) {
    assert_eq!(engine.search("go nodes 500").last_info().wdl, None);
    let search = engine.search("setoption name UCI_ShowWDL value true\ngo nodes 500");
    assert_eq!(search.last_info().wdl.unwrap().iter().sum::<u32>(), 1000);
}

fn a_level_plays_alike_for_one_seed(mut engine: Engine) {
    assert_eq!(engine.ask("setoption name Level value Easy"), [""; 0]);
    let mut turn_for = |seed: u64| {
        let lines = format!("setoption name Seed value {seed}\nucinewgame\ngo nodes 1000000");
        engine.search(&lines).turn().to_owned()
    };
    let turns: Vec<_> = (0..12).map(&mut turn_for).collect();
    assert_eq!(turn_for(5), turns[5]);
    assert!(turns.iter().any(|turn| *turn != turns[0]), "{turns:?}");
}

fn an_elo_without_a_seed_varies_its_games(mut engine: Engine) {
    let mut first_turns_after = |option: &str| {
        assert_eq!(engine.ask(&format!("setoption name {option}")), [""; 0]);
        let turns = (0..20).map(|_| engine.search("ucinewgame\ngo nodes 300").turn().to_owned());
        turns.collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(first_turns_after("Level value 2"), 1);
    assert!(first_turns_after("UCI_LimitStrength value true") > 1);
    assert_eq!(first_turns_after("Seed value 0"), 1);
}

fn an_elo_counts_only_under_limit_strength(mut engine: Engine) {
    let mut turns_under = |is_limited: bool| {
        let turn_for = |seed| {
            let options = format!(
                "setoption name UCI_LimitStrength value {is_limited}\nsetoption name Seed value {seed}"
            );
            let lines =
                format!("{options}\nsetoption name UCI_Elo value 1000\nucinewgame\ngo nodes 300");
            engine.search(&lines).turn().to_owned()
        };
        (0..6).map(turn_for).collect::<std::collections::HashSet<_>>().len()
    };
    assert!(turns_under(true) > 1);
    assert_eq!(turns_under(false), 1);
}

fn several_threads_give_a_legal_turn(mut engine: Engine) {
    engine.search("setoption name Threads value 3\ngo nodes 5000").assert_legal_in(START);
    engine.search("go infinite\nstop").assert_legal_in(START);
}

#[cfg(target_os = "linux")]
#[test]
fn a_new_table_is_never_held_beside_the_old_one() {
    const HASH_MB: u64 = 128;
    const ALLOWED_EXTRA_MB: u64 = 50;
    let mut engine = Engine::new();
    engine.ask(&format!("setoption name Hash value {}", HASH_MB - 1));
    engine.ask(&format!("setoption name Hash value {HASH_MB}"));
    engine.search("setoption name Search value mcts\ngo nodes 100");
    let status = std::fs::read_to_string(format!("/proc/{}/status", engine.id())).unwrap();
    let (_, peak) = status.split_once("VmHWM:").unwrap();
    let peak_kb: u64 = peak.split_whitespace().next().unwrap().parse().unwrap();
    assert!((HASH_MB..HASH_MB + ALLOWED_EXTRA_MB).contains(&(peak_kb / 1024)), "{peak_kb} kB");
}
