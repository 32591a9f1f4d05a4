//! What happens in a line of play, as a spectator would tell it: tackles, races, threats and goals.

use taka_movegen::{Color, Position, Spot, Square, Step, Turn};

/// A line of play, with its events in order.
pub(super) struct Story {
    turns: Vec<Turn>,
    first_side: Color,
    events: Vec<Event>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Event {
    /// The index of its turn in the line.
    pub(super) ply: usize,
    pub(super) side: Color,
    pub(super) deed: Deed,
    pub(super) square: Square,
}

/// What a turn achieves, and where.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deed {
    /// It takes the ball on the square from its carrier.
    Tackle,
    /// It takes the loose ball on the square.
    Pickup,
    /// It takes back the ball that its own side has kicked to the square in this line.
    RunOn,
    /// It ends a threat to shoot from the square.
    Save,
    /// It threatens to shoot from the square.
    Threat,
    /// It brings a ball into the opponent's end, and holds it on the square.
    Entry,
    /// It brings a piece without a ball into the opponent's end, to the square.
    Run,
    /// It scores from the square.
    Goal,
}

impl Deed {
    /// Whether it only gains ground.
    pub(super) fn is_quiet(self) -> bool {
        matches!(self, Self::Entry | Self::Run)
    }
}

impl Story {
    /// The turns must be legal, one after the other.
    pub(super) fn new(start: &Position, turns: &[Turn]) -> Self {
        let (mut position, mut events, mut kicks) = (*start, Vec::new(), Vec::new());
        for (ply, &turn) in turns.iter().enumerate() {
            let (side, after) = (position.side_to_play(), position.play_unchecked(turn));
            let deeds = [
                ball_won(&position, turn, &kicks),
                save(&position, &after),
                attack(turn, side, &after),
            ];
            let event = |(deed, square)| Event { ply, side, deed, square };
            events.extend(deeds.into_iter().flatten().map(event));
            if let Some((origin, ball)) = turn.effect().ball {
                kicks.retain(|&(_, square)| square != origin);
                kicks.extend(ball.facing().is_none().then_some((side, ball.square())));
            }
            position = after;
        }
        Self { turns: turns.to_vec(), first_side: start.side_to_play(), events }
    }

    /// A side's first turn, with its index.
    pub(super) fn first_turn(&self, side: Color) -> Option<(usize, Turn)> {
        let ply = usize::from(side != self.first_side);
        Some((ply, *self.turns.get(ply)?))
    }

    pub(super) fn events_of(&self, side: Color) -> impl Iterator<Item = Event> {
        self.events.iter().copied().filter(move |event| event.side == side)
    }

    /// A side's events of some kinds.
    pub(super) fn deeds(&self, side: Color, kinds: &[Deed]) -> impl Iterator<Item = Event> {
        self.events_of(side).filter(|event| kinds.contains(&event.deed))
    }

    /// The first such event that comes sooner than its like in `other`, or that has none there.
    pub(super) fn sooner(&self, other: &Self, side: Color, kinds: &[Deed]) -> Option<Event> {
        let mut likes = other.deeds(side, kinds);
        self.deeds(side, kinds).find(|event| likes.next().is_none_or(|like| event.ply < like.ply))
    }

    /// A side's first event that is not quiet, or else its first.
    pub(super) fn point(&self, side: Color) -> Option<Event> {
        self.events_of(side).min_by_key(|event| event.deed.is_quiet())
    }

    /// The first such event that `other` lacks, if this story has more of them than `other` has.
    pub(super) fn surplus(&self, other: &Self, side: Color, kinds: &[Deed]) -> Option<Event> {
        self.deeds(side, kinds).nth(other.deeds(side, kinds).count())?;
        let is_shared =
            |event: &Event| other.deeds(side, kinds).any(|it| it.square == event.square);
        let first_own = self.deeds(side, kinds).find(|event| !is_shared(event));
        first_own.or_else(|| self.deeds(side, kinds).last())
    }
}

/// `kicks` holds each ball that the line has left loose, with the side that kicked it.
fn ball_won(before: &Position, turn: Turn, kicks: &[(Color, Square)]) -> Option<(Deed, Square)> {
    let (side, (square, _)) = (before.side_to_play(), turn.effect().ball?);
    match before.piece_at(square) {
        Some(carrier) => (carrier.color != side).then_some((Deed::Tackle, square)),
        None if kicks.contains(&(side, square)) => Some((Deed::RunOn, square)),
        None => Some((Deed::Pickup, square)),
    }
}

fn save(before: &Position, after: &Position) -> Option<(Deed, Square)> {
    let threat = before.threat().filter(|_| after.winner().is_none() && !after.has_goal())?;
    Some((Deed::Save, shooter(threat.goal())?))
}

/// The most that a turn does towards a goal.
fn attack(turn: Turn, side: Color, after: &Position) -> Option<(Deed, Square)> {
    if turn.is_goal() {
        return Some((Deed::Goal, shooter(turn)?));
    }
    if let Some(threat) = after.threat() {
        return Some((Deed::Threat, shooter(threat.goal())?));
    }
    let (deed, from, to) = match turn.effect().ball {
        Some((origin, ball)) => (ball.facing().and(Some(Deed::Entry))?, origin, ball.square()),
        None => (Deed::Run, turn.origin()?, turn.target()?),
    };
    (!from.is_in_end_of(!side) && to.is_in_end_of(!side)).then_some((deed, to))
}

fn shooter(goal: Turn) -> Option<Square> {
    match goal.steps().last()? {
        Step::Kick { from: Spot::Square(from), .. } => Some(*from),
        _ => None,
    }
}
