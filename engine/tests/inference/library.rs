//! The inference, held against replaying the games under every set.

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use taka::inference::{Inference, Verdict, nearest_rules};
use taka::movegen::{Game, Position, Rules, Setting, Switch, TurnKind};
use taka::protocol::archive::{GameRecord, Reader};
use taka::protocol::tmn::Tmn;

use super::{random_rules, seeded};

const POSITIONS: &str = include_str!("../../../vectors/rule-set-turns.txt");

fn record(text: &str) -> GameRecord {
    Reader::new(text.as_bytes()).next().unwrap().unwrap().into_record().unwrap()
}

fn verdict_on(records: &[GameRecord]) -> Verdict {
    let mut inference = Inference::new();
    for record in records {
        inference.add(record).unwrap();
    }
    inference.verdict()
}

/// The turns that a set allows in the positions of a game, or the ply that it refuses.
fn replay(record: &GameRecord, start: &Position, rules: Rules) -> Result<u64, usize> {
    let (mut position, mut choices) = (start.with_rules(rules), 0);
    for (ply, recorded) in (1_usize..).zip(&record.line.turns) {
        choices += u64::from(position.count_turns());
        position = position.play_unchecked(position.resolve(recorded.turn.steps()).or(Err(ply))?);
    }
    Ok(choices)
}

/// A few turns from a position in which switches matter. Most are turns that one switch would
/// forbid, and some tackles are written without their follow-up.
fn telling_game(rules: Rules, rng: &mut ChaCha8Rng) -> GameRecord {
    let starts: Vec<Position> =
        POSITIONS.lines().filter_map(|line| line.split(" | ").nth(1)?.parse().ok()).collect();
    let start = starts.choose(rng).unwrap().with_rules(rules);
    let (mut game, mut text) = (Game::new(start), format!("[FEN \"{start}\"]\n\n"));
    while game.turns().len() < 3 && game.ending().is_none() {
        let (position, turns) = (*game.position(), game.position().turns());
        let other = rules.with(random_rules(rng).get(*Switch::ALL.choose(rng).unwrap()));
        let is_telling = |turn: &&_| !position.with_rules(other).is_legal(**turn);
        let tackle = turns.iter().find(|turn| turn.kind() == TurnKind::Tackle);
        let turn = if let Some(tackle) = tackle.filter(|_| rng.random_bool(0.4)) {
            text += Tmn(*tackle).to_string().split(',').next().unwrap();
            position.resolve(&tackle.steps()[..1]).unwrap()
        } else {
            let telling: Vec<_> = turns.iter().filter(is_telling).copied().collect();
            let turn = *telling.choose(rng).or_else(|| turns.choose(rng)).unwrap();
            text += &Tmn(turn).to_string();
            turn
        };
        text.push(' ');
        game.play(turn).unwrap();
    }
    record(&text)
}

#[test]
fn a_verdict_is_what_replaying_under_every_set_gives() {
    let (mut rng, every_set) = (seeded(1), Rules::all().collect::<Vec<_>>());
    for _ in 0..24 {
        let rules = random_rules(&mut rng);
        let records: Vec<_> = (0..8).map(|_| telling_game(rules, &mut rng)).collect();
        let starts: Vec<_> = records.iter().map(|record| record.start().unwrap()).collect();
        let choices = |rules| -> Option<u64> {
            records.iter().zip(&starts).map(|(game, start)| replay(game, start, rules).ok()).sum()
        };
        let sets: Vec<_> = every_set.iter().filter_map(|&set| Some((set, choices(set)?))).collect();

        let verdict = verdict_on(&records);
        assert_eq!((verdict.sets, verdict.explained), (sets.len(), records.len()), "{rules}");
        assert_eq!(choices(verdict.strictest), sets.iter().map(|set| set.1).min(), "{rules}");
        let distance = |rules: Rules| rules.changes().count();
        assert!(choices(verdict.rules).is_some(), "{rules}");
        assert!(sets.iter().all(|set| distance(set.0) >= distance(verdict.rules)), "{rules}");
        for &switch in Switch::ALL {
            let is_possible = |setting: &Setting| sets.iter().any(|set| set.0.has(*setting));
            let possible = switch.settings().iter().copied().filter(is_possible);
            assert!(verdict.possible(switch).eq(possible), "{switch} in {rules}");
        }
        for exclusion in &verdict.exclusions {
            let (game, ply) = (exclusion.witness.game, exclusion.witness.ply);
            let fails = |game: usize| {
                replay(&records[game], &starts[game], rules.with(exclusion.setting)).err()
            };
            let is_refused = fails(game).is_some_and(|refused| refused <= ply);
            assert!(is_refused || (0..game).any(|earlier| fails(earlier).is_some()));
        }
    }
}

/// A tackle southwards, after which White faces north by `tackler=back` and south otherwise.
fn after_tackle(turns: &str) -> GameRecord {
    record(&format!("[FEN \"10/10/10/10/10/4P5/4p5/4p5/10/10/10/10/10/10 w e7:n\"]\n\n1. {turns}"))
}

#[test]
fn a_tackle_without_its_follow_up_is_read_by_each_facing() {
    let from_the_south = verdict_on(&[after_tackle("e6xe7 e8xe7")]);
    let facings: Vec<_> = from_the_south.possible(Switch::Tackler).collect();
    assert_eq!(facings, [Setting::TacklerOnward, Setting::TacklerForward]);
    assert_eq!(from_the_south.exclusions[0].witness.turn.to_string(), "e8xe7");
    assert_eq!(nearest_rules(&after_tackle("e6xe7 e6xe7")), Some(Rules::STANDARD));
}

#[test]
fn games_that_contradict_the_others_are_left_out() {
    let [north, south] = ["e6xe7,e7*d6", "e6xe7,e7*d8"].map(after_tackle);
    let verdict = verdict_on(&[south.clone(), north, south]);
    assert_eq!((verdict.rules.to_string().as_str(), verdict.explained), ("1 tackler=onward", 2));
    let [odd] = &verdict.unexplained[..] else { panic!("{verdict:?}") };
    assert_eq!((odd.witness.game, odd.alone), (1, Some(Rules::STANDARD)));
}

#[test]
fn variations_count_and_the_tag_does_not() {
    let game =
        record("[Rules \"1 kicks=three\"]\n\n1. e3-e4 e12~e13:n (1... e12>e8,e8*d7) 2. f3*h3");
    assert_eq!(nearest_rules(&game).unwrap().to_string(), "1 middle=forward");
    let verdict = verdict_on(&[game]);
    let middle = verdict.exclusions.iter().find(|it| it.setting == Setting::MiddleKicker).unwrap();
    assert_eq!((middle.witness.ply, middle.witness.is_in_variation), (2, true));
    assert_eq!(nearest_rules(&record("1. e3-f6")), None);
}

#[test]
fn no_games_leave_every_set_possible() {
    let verdict = verdict_on(&[]);
    assert_eq!((verdict.rules, verdict.sets), (Rules::STANDARD, 20_736));
}
