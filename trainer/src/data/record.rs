//! A sample in 40 bytes, as packed files hold it. Numbers are little-endian.

use std::iter;
use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use taka_movegen::{Color, Facing, Piece, Position, PositionBuilder, Role, Rules, Score, Square};

use super::{Choice, Sample};

/// Stands for no square, no facing or no result.
const NONE: u8 = u8::MAX;
/// A side's goalie, and then its field pieces.
const TEAM: usize = 11;

static RULE_SETS: LazyLock<Vec<Rules>> = LazyLock::new(|| Rules::all().collect());

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Record {
    teams: [[u8; TEAM]; 2],
    /// Each ball's square and facing.
    balls: [[u8; 2]; 2],
    rules: [u8; 2],
    flags: u8,
    choice: [u8; 5],
    score: [u8; 2],
    expectation: [u8; 2],
    /// In half points.
    result: u8,
    unused: u8,
}

const BLACK_PLAYS: u8 = 1;
const SCORE_IS_GOAL: u8 = 2;
const HELD_OUT: u8 = 4;

impl Record {
    pub(crate) fn new(sample: &Sample, is_held_out: bool) -> Self {
        let Sample { position, choice: Choice { travel, ball, facing }, .. } = *sample;
        let mut balls = [[NONE; 2]; 2];
        for (bytes, ball) in balls.iter_mut().zip(position.balls()) {
            *bytes = [square_byte(Some(ball.square())), facing_byte(ball.facing())];
        }
        let (Score::Cp(score) | Score::GoalIn(score)) = sample.score;
        let [start, end, from, to] = [travel[0], travel[1], ball[0], ball[1]].map(square_byte);
        Self {
            teams: Color::ALL.map(|color| team(&position, color)),
            balls,
            rules: (RULE_SETS.partition_point(|&rules| rules < position.rules()) as u16)
                .to_le_bytes(),
            flags: BLACK_PLAYS * u8::from(position.side_to_play() == Color::Black)
                + SCORE_IS_GOAL * u8::from(matches!(sample.score, Score::GoalIn(_)))
                + HELD_OUT * u8::from(is_held_out),
            choice: [start, end, from, to, facing_byte(facing)],
            score: (score.clamp(i16::MIN.into(), i16::MAX.into()) as i16).to_le_bytes(),
            expectation: ((sample.expectation * f32::from(u16::MAX)).round() as u16).to_le_bytes(),
            result: sample.result.map_or(NONE, |result| (2.0 * result) as u8),
            unused: 0,
        }
    }

    pub(super) fn is_held_out(&self) -> bool {
        self.flags & HELD_OUT != 0
    }

    /// `None` if the bytes give no legal position, as none that this program packed do.
    pub(crate) fn sample(&self) -> Option<Sample> {
        let [start, end, from, to, last_facing] = self.choice;
        let (travel, ball) = ([start, end].map(square), [from, to].map(square));
        let score = i16::from_le_bytes(self.score).into();
        Some(Sample {
            position: self.position()?,
            choice: Choice { travel, ball, facing: facing(last_facing) },
            score: if self.flags & SCORE_IS_GOAL == 0 {
                Score::Cp(score)
            } else {
                Score::GoalIn(score)
            },
            expectation: f32::from(u16::from_le_bytes(self.expectation)) / f32::from(u16::MAX),
            result: (self.result <= 2).then(|| f32::from(self.result) / 2.0),
        })
    }

    fn position(&self) -> Option<Position> {
        let mut builder = PositionBuilder::default();
        for (color, team) in Color::ALL.into_iter().zip(self.teams) {
            for (place, byte) in team.into_iter().enumerate() {
                if let Some(at) = square(byte) {
                    let role = if place == 0 { Role::Goalie } else { Role::Field };
                    builder.piece(at, Piece { color, role });
                }
            }
        }
        for [at, hold] in self.balls {
            if let Some(at) = square(at) {
                builder.ball(at, facing(hold));
            }
        }
        let mover = if self.flags & BLACK_PLAYS == 0 { Color::White } else { Color::Black };
        let rules = *RULE_SETS.get(usize::from(u16::from_le_bytes(self.rules)))?;
        builder.side_to_play(mover).rules(rules).build().ok()
    }
}

fn team(position: &Position, color: Color) -> [u8; TEAM] {
    let goalie = position.goalie(color);
    let field = position.pieces(color).map(Some).filter(|&at| at != goalie);
    let mut squares = iter::once(goalie).chain(field);
    std::array::from_fn(|_| square_byte(squares.next().flatten()))
}

fn square_byte(square: Option<Square>) -> u8 {
    square.map_or(NONE, |square| square.index() as u8)
}

fn square(byte: u8) -> Option<Square> {
    Square::new(byte % Square::COLUMNS, byte / Square::COLUMNS)
}

fn facing_byte(facing: Option<Facing>) -> u8 {
    facing.map_or(NONE, |facing| facing as u8)
}

fn facing(byte: u8) -> Option<Facing> {
    Facing::ALL.get(usize::from(byte)).copied()
}

#[cfg(test)]
mod tests {
    use super::{Position, RULE_SETS, Record, Sample, Score};

    #[test]
    fn a_sample_comes_back_as_it_was_packed() {
        let mut position = Position::start();
        for ply in 0..2_000 {
            let rules = RULE_SETS[ply * 7 % RULE_SETS.len()];
            position = position.with_rules(rules);
            let turns = position.turns();
            let turn = turns[(position.hash() as usize ^ ply) % turns.len()];
            let score = [Score::Cp(-731), Score::GoalIn(3)][ply % 2];
            let result = [None, Some(0.0), Some(0.5), Some(1.0)][ply % 4];
            let sample = Sample { position, choice: turn.into(), score, expectation: 0.2, result };
            let back = Record::new(&sample, ply % 3 == 0).sample().unwrap();
            assert_eq!((back.position.hash(), back.position.rules()), (position.hash(), rules));
            assert_eq!(Sample { position, ..back }, sample);
            assert_eq!(sample.mirrored().choice, turn.mirrored().into());
            position =
                if turn.is_goal() { Position::start() } else { position.play_unchecked(turn) };
        }
    }
}
