//! Other spellings of a turn, and the questions that a board program asks.

use taka_movegen::{IllegalTurn, Position};
use taka_protocol::tmn::Tmn;

use crate::support::{resolve, set_up, sorted, square, written};

fn assert_spellings(position: &Position, cases: &[(&str, &str)]) {
    for &(spelling, canonical) in cases {
        let turn = resolve(position, spelling).map(|turn| Tmn(turn).to_string());
        assert_eq!(turn.as_deref(), Ok(canonical), "{spelling}");
    }
}

#[test]
fn a_goalie_goes_by_its_name_or_its_square() {
    assert_spellings(
        &set_up("Ge2 Pe5 gf6", "w e5:n,f6:n"),
        &[
            ("Gw-e3", "e2-e3"),
            ("e5>Gw:s", "e5>e2:s"),
            ("e5>Gw,Gw>e5:s", "e5>e2,e2>e5:s"),
            ("e5*e3,Gw<-e3:w", "e5*e3,e2<-e3:w"),
            ("Gw-o", "Gw^"),
            ("e2-o", "Gw^"),
            ("e2^", "Gw^"),
        ],
    );
    assert_spellings(
        &set_up("Pe5 gf6", "w f6:n,e2"),
        &[("o@e3", "Gw@e3"), ("Gw@e2,Gw~e1:s", "Gw@e2,e2~e1:s"), ("e5xGb,f6:e", "e5xf6,f6:e")],
    );
    assert_spellings(&set_up("", "b a1"), &[("o@e13", "Gb@e13")]);
}

#[test]
fn a_missing_follow_up_keeps_the_facing_that_the_rules_gave() {
    assert_spellings(
        &set_up("Pe6 Pe7 Pe8 Pe4 pf7", "w f7:w,e2"),
        &[
            ("e6xf7", "e6xf7,f7:n"),
            ("e7xf7", "e7xf7,f7:s"),
            ("e8xf7", "e8xf7,f7:s"),
            ("e4-e2", "e4-e2,e2:s"),
            ("Gw@e2", "Gw@e2,e2:s"),
        ],
    );
    assert_spellings(
        &set_up("Pf7 pe7 pa9", "b f7:w,a8"),
        &[("e7xf7", "e7xf7,f7:n"), ("a9-a8", "a9-a8,a8:n")],
    );
}

#[test]
fn a_dribble_may_have_a_dash_and_a_shot_no_mark() {
    assert_spellings(
        &set_up("Pe10 Pg10", "w e10:s"),
        &[
            ("e10-e11:s", "e10~e11:s"),
            ("e10*e14", "e10*e14#"),
            ("e10>g10,g10*g14", "e10>g10,g10*g14#"),
        ],
    );
}

#[test]
fn a_preview_shows_the_board_in_mid_turn() {
    let position = set_up("Pe10 Pg10 Pb6 pb7", "w e10:s,b7:n 4 9");
    let preview = |steps| position.preview(written(steps).steps());
    assert_eq!(preview("e10>g10"), Ok(set_up("Pe10 Pg10 Pb6 pb7", "w g10:w,b7:n 4 9")));
    assert_eq!(preview("e10*f10"), Ok(set_up("Pe10 Pg10 Pb6 pb7", "w f10,b7:n 4 9")));
    assert_eq!(preview("b6xb7"), Ok(set_up("Pe10 Pg10 Pb7 pb6", "w e10:s,b7:n 4 9")));
    assert_eq!(preview("b6xb7,b7~c7:e"), Ok(set_up("Pe10 Pg10 Pc7 pb6", "w e10:s,c7:e 4 9")));
    assert_eq!(preview("e10*e14"), Ok(set_up("Pe10 Pg10 Pb6 pb7", "b e14,b7:n 0 9")));
    assert_eq!(preview("e10*e9"), Err(IllegalTurn::KickOutOfView(square("e10"))));
}

/// The last onside row as players number it, and the offside teammates.
fn offside(position: &Position, kicker: &str) -> (u8, String) {
    let offside = position.offside(square(kicker));
    (offside.last_onside_row() + 1, sorted(offside.teammates()).join(" "))
}

#[test]
fn the_offside_line_is_the_second_deepest_opponent_or_the_kicker() {
    let position = set_up("Pe7 Ph10 Pa11 Pj13 pe10 pe8 pb3", "w e7:s");
    assert_eq!(offside(&position, "e7"), (10, "a11 j13".into()));
    assert_eq!(offside(&position, "a11"), (11, "j13".into()));
    assert_eq!(offside(&position, "e10"), (7, "b3".into()), "the kicker's side counts");
    assert_eq!(offside(&position, "a1"), (10, "a11 j13".into()), "an empty square is the mover's");
}

#[test]
fn a_goalie_counts_for_offside_wherever_it_is() {
    assert_eq!(offside(&set_up("Pe7 Pa14 pb14", "w e7:s"), "e7"), (13, "a14".into()));
    assert_eq!(offside(&set_up("Pe7 Pa14 pb14 gb9", "w e7:s"), "e7"), (9, "a14".into()));
    assert_eq!(offside(&set_up("Pe7 Pa14 gb9", "w e7:s"), "e7"), (14, String::new()));
    assert_eq!(offside(&set_up("pe7 pa1", "b e7:n"), "e7"), (1, String::new()));
}
