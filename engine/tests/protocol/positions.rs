//! Positions whose facts follow from the rules alone.

pub(crate) const START: &str =
    "10/10/4PP4/2P4P2/3P2P3/1P6P1/4PP4/4pp4/1p6p1/3p2p3/2p4p2/4pp4/10/10 w f3:s,e12:n 0 1";
pub(crate) const START_TURNS: usize = 404;

/// White's only goal is `SHOT`.
pub(crate) const GOAL_AT_HAND: &str = "10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:s 0 1";
pub(crate) const SHOT: &str = "e10*e14#";

/// Black's only goal is `BLACKS_SHOT`.
pub(crate) const BLACKS_GOAL_AT_HAND: &str =
    "10/10/10/2p7/10/10/10/10/10/10/10/10/10/10 b c4:n 0 1";
pub(crate) const BLACKS_SHOT: &str = "c4*f1#";

pub(crate) const GOAL_IN_TWO: &str =
    "5G4/10/6P3/2P3p1p1/1p1P5P/3P3P2/4p5/10/1P2p5/5Pp3/Pp2p2p1P/4p5/10/6g3 b i4:n,a11:w 1 18";

/// White has only a goalie, shut into a corner.
pub(crate) const NO_TURN: &str = "10/10/10/10/10/10/10/10/10/10/10/10/pp8/Gp8 w j5 0 1";

/// The goalie can only go to b14 or c14.
pub(crate) const TWO_TURNS: &str = "10/10/10/10/10/10/10/10/10/10/10/10/pp8/G9 w j5 0 1";

pub(crate) const BUSIEST: &str =
    "10/10/4G3P1/6P3/4P3P1/10/4P3P1/10/4P1P1P1/10/10/6P3/10/10 w g5,g7 0 1";

/// Four turns that come back to the start.
pub(crate) const THERE_AND_BACK: &str = " b6-a6 b9-a9 a6-b6 a9-b9";
