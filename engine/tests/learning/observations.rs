use std::collections::HashMap;

use taka::learning::{Episode, OBSERVATION_SHAPE, actions_of};
use taka_movegen::{Game, Position, Square};
use taka_protocol::tmn::read_turn;

use crate::{game_of, random_positions, shown, walk};

/// The squares that are set on each plane, named as the side to act sees them.
fn planes(episode: &Episode) -> [String; OBSERVATION_SHAPE[0]] {
    shown(episode).0.map(|plane| {
        assert!(plane.iter().all(|&cell| cell <= 1));
        let set = Square::all().filter(|square| plane[square.index()] == 1);
        set.map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
    })
}

fn part_way(position: Position, turn: &str, taken: usize) -> Episode {
    let mut episode = Episode::new(Game::new(position));
    let actions = actions_of(&position, read_turn(&position, turn).unwrap()).unwrap();
    for &action in &actions[..taken] {
        assert_eq!(episode.play(action), Ok(None));
    }
    episode
}

/// Networks that people have trained depend on these planes, which must never change.
#[test]
fn the_planes_of_version_one_hold() {
    let fen = "10/4G5/1P8/10/10/10/10/10/10/2p4p2/10/10/3g6/10 b c10:n,h10:e 3 9";
    let episode = Episode::new(Game::new(fen.parse().unwrap()));
    let goals = "d1 e1 f1 g1 d14 e14 f14 g14";
    let expected = [
        "c5 h5", "g2", "i12", "f13", "c5 h5", "", "h5", "", "c5", "h5", "", "", "", "a1 b1 c1",
        goals,
    ];
    assert_eq!(planes(&episode), expected);
}

#[test]
fn a_turn_in_progress_shows_its_ball_and_where_it_began() {
    // The balls, the facings north, south, east and west, the second carrier, and the turn's two.
    let cases = [
        ("f3~f4:e", 1, ["f4 e12", "e12", "", "", "", "", "f4", "f3"]),
        ("f3>e3:w", 1, ["e3 e12", "e12", "", "e3", "", "", "e3", "f3"]),
        ("f3>e3,e3>f3:s", 2, ["f3 e12", "e12", "", "", "", "", "f3", "f3"]),
        ("f3*f6,e7<-f6:s", 1, ["f6 e12", "e12", "", "", "", "", "f6", "f3"]),
    ];
    for (turn, taken, expected) in cases {
        assert_eq!(planes(&part_way(Position::start(), turn, taken))[4..12], expected, "{turn}");
    }
    let duel = "10/10/10/10/10/10/5P4/5p4/10/10/10/10/10/10 w f8:n".parse().unwrap();
    let tackled = planes(&part_way(duel, "f7xf8,f8:e", 1));
    assert_eq!(tackled[..12], ["f8", "", "f7", "", "f8", "f8", "", "", "", "", "f8", "f7"]);
}

#[test]
fn a_position_that_has_stood_before_is_flagged() {
    let flags = |turns| shown(&Episode::new(game_of(Position::start(), turns))).0[12];
    assert_eq!(flags("e3-e4 f12-f11 e4-e3"), [0; Square::COUNT]);
    assert_eq!(flags("e3-e4 f12-f11 e4-e3 f11-f12"), [1; Square::COUNT]);
}

#[test]
fn both_sides_see_the_same_play_alike() {
    for position in random_positions(4, 4) {
        let [one, other] = [position, position.colors_swapped().mirrored()]
            .map(|position| shown(&Episode::new(Game::new(position))));
        assert!(one == other, "{position}");
    }
}

#[test]
fn an_observation_tells_which_actions_are_legal() {
    for position in random_positions(5, 4) {
        let mut masks = HashMap::new();
        walk(&Episode::new(Game::new(position)), &[], &mut |episode, path| {
            if episode.game().turns().is_empty() {
                let (observation, mask) = shown(episode);
                assert!(*masks.entry(observation).or_insert(mask) == mask, "{position}: {path:?}");
                let set = (0..mask.len()).filter(|&index| mask[index]);
                assert!(set.eq(episode.legal_actions().map(taka::learning::Action::index)));
            }
        });
    }
}
