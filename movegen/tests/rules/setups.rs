//! The list of possible setups, against trying every turn and every reply.

use std::collections::HashSet;

use taka_movegen::{Position, Rules, Turn, TurnList};
use taka_reference::{Arrangement, Board};

use crate::support::position;

const BOARDS: u64 = 12_000;

/// Seeded boards without a goal at hand, a third under the standard set and the rest under any.
/// Most are crowded, since the zones are hardest to get right where pieces are in each other's way.
fn positions() -> impl Iterator<Item = Position> {
    use Arrangement::{Crowded, Goalmouth, Scattered};
    let arrangements = [Goalmouth, Crowded, Goalmouth, Scattered].into_iter().cycle();
    let sets: Vec<Rules> = Rules::all().collect();
    let positions = (0..BOARDS).zip(arrangements).map(move |(seed, arrangement)| {
        let board = position(&Board::random(arrangement, seed).to_string());
        let any_set = sets[board.hash() as usize % sets.len()];
        if seed % 3 == 0 { board } else { board.with_rules(any_set) }
    });
    positions.filter(|position| !position.has_goal())
}

fn is_setup(position: &Position, turn: Turn) -> bool {
    let next = position.play_unchecked(turn);
    let replies = next.turns();
    !replies.is_empty() && replies.iter().all(|&reply| next.play_unchecked(reply).has_goal())
}

#[test]
fn no_setup_is_left_out_and_most_other_turns_are() {
    let (mut list, mut listed, mut legal, mut setups) = (TurnList::default(), 0, 0, 0);
    for position in positions() {
        position.possible_setups_into(&mut list);
        let (turns, case) = (position.turns(), format!("{position} under {}", position.rules()));
        assert!(list.iter().all(|turn| turns.contains(turn)), "{case}");
        let kept: HashSet<_> = list.iter().map(|&turn| position.play_unchecked(turn)).collect();
        for &turn in turns.iter().filter(|&&turn| is_setup(&position, turn)) {
            assert!(kept.contains(&position.play_unchecked(turn)), "{turn:?} in {case}");
            setups += 1;
        }
        (listed, legal) = (listed + list.len(), legal + turns.len());
    }
    assert!(setups > 5_000, "only {setups} setups were met");
    assert!(listed < legal / 5, "{listed} of {legal} turns were listed");
}
