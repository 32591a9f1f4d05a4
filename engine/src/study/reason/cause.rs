//! The kinds of reason that a review gives for a mark.

use std::fmt;

/// Why a turn is bad. Each but the last is a claim about the punishment or the better line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// `goal_missed`: the better line forces a goal.
    GoalMissed,
    /// `goal_allowed`: the punishment forces a goal.
    GoalAllowed,
    /// `line_opened`: the reply is a kick that was blocked or offside before the turn.
    LineOpened,
    /// `ball_lost`: the opponent tackles.
    BallLost,
    /// `race_lost`: the opponent reaches a loose ball first.
    RaceLost,
    /// `tackle_passed_up`: the better line tackles.
    TacklePassedUp,
    /// `free_ball_passed_up`: the better line reaches a loose ball first.
    FreeBallPassedUp,
    /// `threat_allowed`: the opponent threatens to score.
    ThreatAllowed,
    /// `threat_passed_up`: the better line threatens to score.
    ThreatPassedUp,
    /// `left_offside`: the turn leaves a piece offside, and the better turn none.
    LeftOffside,
    /// `entry_allowed`: the opponent brings a ball or a runner into the player's end.
    EntryAllowed,
    /// `entry_passed_up`: the better line brings one into the opponent's end.
    EntryPassedUp,
    /// `draw_allowed`: the turn ends the game in a draw.
    DrawAllowed,
    /// `none`: there is no single cause.
    Unclear,
}

impl Cause {
    /// As JSON spells it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::GoalMissed => "goal_missed",
            Self::GoalAllowed => "goal_allowed",
            Self::LineOpened => "line_opened",
            Self::BallLost => "ball_lost",
            Self::RaceLost => "race_lost",
            Self::TacklePassedUp => "tackle_passed_up",
            Self::FreeBallPassedUp => "free_ball_passed_up",
            Self::ThreatAllowed => "threat_allowed",
            Self::ThreatPassedUp => "threat_passed_up",
            Self::LeftOffside => "left_offside",
            Self::EntryAllowed => "entry_allowed",
            Self::EntryPassedUp => "entry_passed_up",
            Self::DrawAllowed => "draw_allowed",
            Self::Unclear => "none",
        }
    }

    /// For a player who is still looking for the better turn: a sentence to say in the place of a
    /// reason that would give that turn away.
    pub(crate) fn clue(self) -> Option<&'static str> {
        Some(match self {
            Self::GoalMissed => "That passes up a forced goal.",
            Self::TacklePassedUp => "That passes up a tackle.",
            Self::FreeBallPassedUp => "That passes up a free ball.",
            Self::ThreatPassedUp => "That passes up a threat to score.",
            Self::EntryPassedUp => "That passes up a way into the opponent's end.",
            _ => return None,
        })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
