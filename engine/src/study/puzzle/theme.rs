//! A puzzle's themes, such as a tackle or a one-two.

use std::collections::BTreeSet;
use std::fmt;

use taka_movegen::{Spot, Step, Turn, TurnKind};

/// From this many squares away a shot is a long one.
const LONG_SHOT: u8 = 5;

/// Something that the scorer does in a puzzle's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// `one-two`
    OneTwo,
    /// `collect`: a pass into space, and a teammate's step onto the ball.
    Collect,
    /// `through-ball`: a pass that leaves the ball loose.
    ThroughBall,
    /// `pass`: a pass to a teammate.
    Pass,
    /// `dribble`
    Dribble,
    /// `pivot`: a carrier turns on the spot.
    Pivot,
    /// `tackle`
    Tackle,
    /// `pickup`: a move onto a loose ball.
    Pickup,
    /// `run`: a move without a ball.
    Run,
    /// `goalie`: the scorer's goalie leaves its circle, or goes back.
    Goalie,
    /// `long-shot`: the goal is scored from five squares or more.
    LongShot,
}

impl Theme {
    /// As the `Themes` tag spells it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::OneTwo => "one-two",
            Self::Collect => "collect",
            Self::ThroughBall => "through-ball",
            Self::Pass => "pass",
            Self::Dribble => "dribble",
            Self::Pivot => "pivot",
            Self::Tackle => "tackle",
            Self::Pickup => "pickup",
            Self::Run => "run",
            Self::Goalie => "goalie",
            Self::LongShot => "long-shot",
        }
    }

    fn of(turn: Turn) -> Option<Self> {
        Some(match turn.kind() {
            TurnKind::OneTwo => Self::OneTwo,
            TurnKind::Collect => Self::Collect,
            TurnKind::PassIntoSpace => Self::ThroughBall,
            TurnKind::Pass => Self::Pass,
            TurnKind::Dribble => Self::Dribble,
            TurnKind::Face => Self::Pivot,
            TurnKind::Tackle => Self::Tackle,
            TurnKind::Pickup => Self::Pickup,
            TurnKind::Move => Self::Run,
            TurnKind::Activation | TurnKind::Return => Self::Goalie,
            _ => return None,
        })
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The themes of a line that the scorer begins, in their order.
pub(super) fn of_line(line: &[Turn]) -> Vec<Theme> {
    let kinds = line.iter().step_by(2).filter_map(|&turn| Theme::of(turn));
    let long_shot = line.last().is_some_and(|&turn| is_long_shot(turn)).then_some(Theme::LongShot);
    kinds.chain(long_shot).collect::<BTreeSet<_>>().into_iter().collect()
}

fn is_long_shot(turn: Turn) -> bool {
    matches!(
        turn.steps().last(),
        Some(Step::Kick { from: Spot::Square(from), to: Spot::Square(to), goal: true })
            if from.distance(*to) >= LONG_SHOT
    )
}
