//! A game's history, and the ways in which it ends.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::board::Color;
use crate::position::Position;
use crate::rules::Rules;
use crate::rulings::{QUIET_TURN_LIMIT, REPETITION_LIMIT};
use crate::steps::{IllegalTurn, Step};
use crate::turn::Turn;

/// Room for this many turns spares most games any reallocation.
const USUAL_TURNS: usize = 112;

/// How a game has ended. All but a goal are draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Ending {
    /// This side has scored, and won.
    Goal(Color),
    /// The position stands for the third time.
    Repetition,
    /// [`QUIET_TURN_LIMIT`] turns in a row have left the balls where they were.
    Fifty,
    /// The side to play has no legal turn.
    NoTurn,
}

/// A first position and the legal turns played from it. The default is a game from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    turns: Vec<Turn>,
    /// One more than the turns.
    positions: Vec<Position>,
    /// How often each hash is among the positions. No turn of Taka is irreversible, so without
    /// this a test for repetition would have to read the whole history.
    occurrences: HashMap<u64, usize, BuildHasherDefault<IdentityHasher>>,
}

impl Game {
    /// A game in which nothing has been played yet.
    pub fn new(start: Position) -> Self {
        let mut game = Self {
            turns: Vec::with_capacity(USUAL_TURNS),
            positions: Vec::with_capacity(USUAL_TURNS),
            occurrences: HashMap::with_capacity_and_hasher(USUAL_TURNS, BuildHasherDefault::new()),
        };
        game.reach(start);
        game
    }

    /// The rule set, which is that of the first position.
    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    /// The position before the first turn.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position after the last turn.
    pub fn position(&self) -> &Position {
        &self.positions[self.turns.len()]
    }

    /// The turns played.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Every position, from the first to the current one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Plays a turn. Play may go on after a draw, but not after a goal.
    ///
    /// # Errors
    ///
    /// The rule that the turn breaks. The game is then unchanged.
    pub fn play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        self.reach(self.position().play(turn)?);
        self.turns.push(turn);
        Ok(())
    }

    /// Plays the turn that [`Position::resolve`] makes of these steps.
    ///
    /// # Errors
    ///
    /// The rule that the steps break. The game is then unchanged.
    pub fn play_steps(&mut self, steps: &[Step]) -> Result<Turn, IllegalTurn> {
        let turn = self.position().resolve(steps)?;
        self.reach(self.position().play_unchecked(turn));
        self.turns.push(turn);
        Ok(turn)
    }

    /// Takes back the last turn, if there is one.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.turns.pop()?;
        let hash = self.positions.pop()?.hash();
        match self.occurrences.get_mut(&hash) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = self.occurrences.remove(&hash),
        }
        Some(turn)
    }

    /// Takes back all but the first `turns` turns.
    pub fn truncate(&mut self, turns: usize) {
        while self.turns.len() > turns {
            self.undo();
        }
    }

    /// How often the current position has stood in this game: 1 the first time.
    pub fn occurrences(&self) -> usize {
        self.occurrences[&self.position().hash()]
    }

    /// The ending that holds in the current position: the first listed, if several do.
    pub fn ending(&self) -> Option<Ending> {
        let position = self.position();
        if let Some(winner) = position.winner() {
            Some(Ending::Goal(winner))
        } else if self.occurrences() >= REPETITION_LIMIT {
            Some(Ending::Repetition)
        } else if position.quiet_turns() >= QUIET_TURN_LIMIT {
            Some(Ending::Fifty)
        } else {
            is_stuck(position).then_some(Ending::NoTurn)
        }
    }

    fn reach(&mut self, position: Position) {
        *self.occurrences.entry(position.hash()).or_default() += 1;
        self.positions.push(position);
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self::new(start)
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::start())
    }
}

/// Hands a position's hash to a map as it is, since its bits are already well mixed.
#[derive(Default)]
struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }
}

/// Whether the side to play has no turn. Replaying asks at every ply, so this seldom counts them:
/// a goalie in its circle can always jump into its goal, and a carrier can always turn.
fn is_stuck(position: &Position) -> bool {
    position.goalie(position.side_to_play()).is_some()
        && !position.balls().any(|ball| position.ours.contains(ball.square()))
        && position.count_turns() == 0
}
