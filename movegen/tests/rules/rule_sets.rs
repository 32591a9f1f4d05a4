//! Rule sets as values, their vectors, and what their refusals say.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use taka_movegen::{
    Game, IllegalTurn, Perft, PerftMethod, Position, Rules, Setting, Switch, perft,
};
use taka_protocol::tmn::Tmn;
use taka_reference::{Board, vectors};

use crate::support::{listed, position, resolve, set_up, sorted, square, written};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

#[test]
fn every_set_has_its_own_name_and_its_own_hash() {
    let hash = |set| Position::start().with_rules(set).hash();
    assert_eq!(Rules::all().map(hash).collect::<HashSet<_>>().len(), 20_736);
    assert!(Rules::all().all(|set| rules(&set.to_string()) == set));
    let other = Position::start().with_rules(rules("kicks=three"));
    assert_eq!(other.with_rules(Rules::STANDARD), Position::start());
}

#[test]
fn a_set_is_read_however_it_is_typed() {
    for text in ["", "1", " 1 ", "moves=fan", "1,KICKS=FIVE"] {
        assert_eq!(rules(text).to_string(), "1", "{text:?}");
    }
    for text in [
        "tackles=seven kicks=three",
        "1, Kicks=Three,tackles=seven, chips=one",
        "kicks = three\ttackles =seven kicks=three",
    ] {
        assert_eq!(rules(text).to_string(), "1 kicks=three tackles=seven", "{text:?}");
    }
}

#[test]
fn a_bad_set_is_refused_with_the_choices() {
    for (text, message) in [
        ("kick=three", "moves, kicks, saves,"),
        ("three", "middle or activation"),
        ("kicks", "write kicks=five or kicks=three"),
        ("chips=three", "write chips=one, chips=second or chips=two"),
        ("kicks=three kicks=five", "exclude each other"),
        ("2 kicks=three", "rules `2` are unknown"),
    ] {
        let error = text.parse::<Rules>().unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn a_set_adds_and_takes_away_the_known_turns() {
    let mut settings = HashSet::new();
    for [name, text, added, removed] in vectors::rule_set_turns() {
        let (standard, varied) = (position(text), position(text).with_rules(rules(name)));
        let mut expected = listed(&standard);
        expected.retain(|turn| !removed.split(' ').any(|gone| gone == turn));
        let expected = sorted(expected.iter().map(String::as_str).chain(added.split_whitespace()));
        assert_eq!(listed(&varied), expected, "{name} in {text}");
        let board = text.parse::<Board>().unwrap().with_switches(name.parse().unwrap());
        assert_eq!(sorted(board.turns()), expected, "{name} in {text}");
        for (turns, yes, no) in [(added, &varied, &standard), (removed, &standard, &varied)] {
            for turn in turns.split_whitespace() {
                assert_eq!(Tmn(resolve(yes, turn).expect(turn)).to_string(), turn);
                assert!(resolve(no, turn).is_err(), "{turn} with {name} in {text}");
            }
        }
        settings.extend(rules(name).changes());
    }
    assert_eq!(settings.len(), 16);
}

#[test]
fn perft_gives_the_known_counts_under_each_set() {
    assert!(vectors::rule_sets().count() > 200);
    for [name, text, counts] in vectors::rule_sets() {
        let position = position(text).with_rules(rules(name));
        let counts: Vec<u128> = counts.split(' ').map(|count| count.parse().unwrap()).collect();
        assert_eq!([1, 2, 3].map(|depth| perft(&position, depth)), *counts, "{name} in {text}");
        for method in [PerftMethod::List, PerftMethod::Play] {
            let found = Perft::new(method).run(&position, 2, &AtomicBool::new(false));
            assert_eq!(found, Some(counts[1]), "{method:?} with {name} in {text}");
        }
    }
}

#[test]
fn a_refusal_names_the_rule_and_the_settings_that_lift_it() {
    use IllegalTurn::{FirstChip, KickSideways, LeavesZone, ReturnNotNear, TurnExpected};
    let cases = [
        ("kicks=three", "Pe5", "w e5:s", "e5*a5", KickSideways(square("e5")), "kicks=five"),
        ("range=zones", "Pe5 Pd7", "w e5:s", "e5*e6,d7<-e6:s", LeavesZone, "range=ends"),
        (
            "return=near",
            "Ge4",
            "w a9",
            "Gw^",
            ReturnNotNear(square("e4")),
            "return=activation or return=anywhere",
        ),
        ("activation=turn", "", "w e2", "Gw@e2,e2*e5", TurnExpected, "activation=any"),
        (
            "chips=second",
            "Pe3 Pe7 pe5 pa9",
            "w e3:s",
            "e3>e7,e7*a7",
            FirstChip,
            "chips=one or chips=two",
        ),
        ("1", "Pd6 pe7", "w e7:s", "d6xe7", IllegalTurn::TackleFromBehind, "tackles=seven"),
    ];
    for (name, pieces, rest, turn, reason, settings) in cases {
        let position = set_up(pieces, rest).with_rules(rules(name));
        assert_eq!(resolve(&position, turn), Err(reason));
        let refusal = position.explain(written(turn).steps(), reason);
        assert_eq!(refusal.to_string(), format!("{reason}; legal with {settings}"));
    }
    let hopeless = Position::start().explain(written("e3-f6").steps(), IllegalTurn::MoveOffLine);
    assert_eq!(hopeless.to_string(), IllegalTurn::MoveOffLine.to_string());
}

#[test]
fn a_preview_shows_the_facing_that_the_set_gives() {
    let facing = |name, pieces, rest, step| {
        let board = set_up(pieces, rest).with_rules(rules(name)).preview(written(step).steps());
        let board = board.unwrap();
        assert_eq!(board.rules(), rules(name));
        board.balls().next().unwrap().facing().unwrap().letter()
    };
    let tackler = ["1", "tackler=onward", "tackler=forward"];
    assert_eq!(tackler.map(|name| facing(name, "Pe6 pe7", "w e7:n", "e6xe7")), ['n', 's', 's']);
    assert_eq!(tackler.map(|name| facing(name, "Pe8 pe7", "w e7:s", "e8xe7")), ['s', 'n', 's']);
    let middle = ["1", "middle=forward", "middle=any"];
    assert_eq!(middle.map(|name| facing(name, "Pe7 Ph7", "w e7:s", "e7>h7")), ['w', 's', 'w']);
}

#[test]
fn a_game_keeps_its_set_from_turn_to_turn() {
    let set = Rules::STANDARD.with(Setting::ReturnAnywhere);
    let mut game = Game::new(set_up("Gb12 gb3", "w j7").with_rules(set));
    for text in ["Gw^", "Gb^"] {
        let turn = game.play_steps(written(text).steps()).unwrap();
        assert_eq!(Tmn(turn).to_string(), text);
    }
    assert_eq!(game.position().rules().get(Switch::Return), Setting::ReturnAnywhere);
    assert_eq!(game.rules(), set);
}
