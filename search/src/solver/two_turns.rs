//! Decides a goal in two: a setup, any reply, and the shot.
//!
//! The generator lists only the turns that could be setups. Nearly all of those fall to a reply
//! that is remembered from a position like this one, so the replies are seldom generated.

use taka_movegen::{Position, Turn, TurnList};

use super::replies::Replies;
use crate::Stopped;
use crate::ordering::candidates::candidates;
use crate::task::budget::Meter;
use crate::task::draws::Draws;

/// Listing the setups takes as long as this many nodes, and limits count it so.
const NODES_PER_LIST: usize = 12;
/// Fewer setups than this are tried sooner than they are held against the defender's threat.
const MIN_SETUPS_TO_FILTER: usize = 3;

pub(super) struct TwoTurns<'a> {
    /// The setup that last succeeded.
    killer: Option<Turn>,
    setups: Box<TurnList>,
    stops: Stops<'a>,
}

impl<'a> TwoTurns<'a> {
    pub(super) fn new(draws: &'a Draws) -> Self {
        let (by_outcome, by_threat) = (Replies::new(), Replies::new());
        let stops = Stops { draws, by_outcome, by_threat, list: Box::default() };
        Self { killer: None, setups: Box::default(), stops }
    }

    /// A turn that forces a goal on the next, in a position without a goal at hand.
    pub(super) fn setup(
        &mut self,
        meter: &mut Meter,
        position: &Position,
    ) -> Result<Option<Turn>, Stopped> {
        (0..NODES_PER_LIST).try_for_each(|_| meter.tick())?;
        position.possible_setups_into(&mut self.setups);
        if self.setups.len() >= MIN_SETUPS_TO_FILTER
            && let Some(threat) = position.threat()
        {
            threat.keep_possible_defences(&mut self.setups);
        }
        if let Some(place) = self.setups.iter().position(|&turn| Some(turn) == self.killer) {
            self.setups.swap(0, place);
        }
        for &turn in self.setups.iter() {
            if self.stops.all_fail(meter, position, turn)? {
                self.killer = Some(turn);
                return Ok(Some(turn));
            }
        }
        Ok(None)
    }

    /// Whether a turn that is no goal forces one on the next.
    pub(super) fn is_setup(
        &mut self,
        meter: &mut Meter,
        position: &Position,
        turn: Turn,
    ) -> Result<bool, Stopped> {
        self.stops.all_fail(meter, position, turn)
    }
}

/// The defender's replies that stop a goal, as they are remembered or else generated.
struct Stops<'a> {
    draws: &'a Draws,
    by_outcome: Replies,
    by_threat: Replies,
    list: Box<TurnList>,
}

impl Stops<'_> {
    /// Whether the game goes on after `setup`, and every reply leaves a goal at hand.
    #[inline]
    fn all_fail(
        &mut self,
        meter: &mut Meter,
        position: &Position,
        setup: Turn,
    ) -> Result<bool, Stopped> {
        meter.tick()?;
        let next = position.play_unchecked(setup);
        let stops = |reply| !self.draws.concedes(&next.play_unchecked(reply));
        let still_stops = |reply| next.is_legal(reply) && stops(reply);
        let by_outcome = self.by_outcome.to(outcome(setup));
        if by_outcome.is_some_and(still_stops) || self.draws.is_draw(&next) || next.has_goal() {
            return Ok(false);
        }
        let threat = next.threat();
        let by_threat = self.by_threat.to(threat.map_or(0, |threat| threat.goal().to_bits()));
        if by_threat != by_outcome && by_threat.is_some_and(still_stops) {
            *by_outcome = *by_threat;
            return Ok(false);
        }
        let has_reply = candidates(&next, threat.as_ref(), self.draws, &mut self.list);
        for &reply in self.list.iter() {
            meter.tick()?;
            if stops(reply) {
                (*by_outcome, *by_threat) = (Some(reply), Some(reply));
                return Ok(false);
            }
        }
        Ok(has_reply)
    }
}

/// A number for where and how a turn ends, whichever way it got there.
fn outcome(turn: Turn) -> u32 {
    let facing = turn.effect().ball.map(|(_, ball)| ball.facing());
    let state = facing.map_or(0, |facing| facing.map_or(1, |facing| 2 + facing as u32));
    turn.target().map_or(0, |square| square.index() as u32) << u8::BITS | state
}
