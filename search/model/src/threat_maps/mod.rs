//! The goal threats that each side could make with its next turn.
//!
//! Most of a static score's error is a threat that it did not see coming, so the network and the
//! policy are both told of these. They are estimates: a teammate is in nobody's way here, and of
//! the rule sets' switches only `kicks` and `moves` are heeded throughout.

mod attack;
mod ball;
mod duties;
mod half;
mod lines;

use fearless_simd::Simd;
use taka_movegen::{Ball, Color, Position};

pub(crate) use self::attack::{Attack, Attacks};
pub(crate) use self::ball::{BallThreats, DANGERS};
pub(crate) use self::half::{FIRST_SLOT, HALF_ROWS, Half};

/// A ball is ours or theirs, and held or loose.
pub(crate) const CLAIMS: usize = 4;
/// A ball's claim and its danger together.
pub(crate) const STANDINGS: usize = CLAIMS * DANGERS;

pub(crate) struct ThreatMaps<'a, S: Simd> {
    pub(crate) attacks: &'a Attacks<S>,
    /// Those of the balls' claimants, in the order of [`Position::ball_pair`].
    pub(crate) balls: [BallThreats<S>; 2],
    /// Below [`CLAIMS`].
    pub(crate) claims: [usize; 2],
}

impl<'a, S: Simd> ThreatMaps<'a, S> {
    #[inline(always)]
    pub(crate) fn new(position: &Position, attacks: &'a Attacks<S>) -> Self {
        let [first, second] = position.ball_pair();
        let balls =
            [BallThreats::of(position, first, attacks), BallThreats::of(position, second, attacks)];
        let claim = |ball: Ball, threats: &BallThreats<S>| {
            let is_theirs = threats.color != position.side_to_play();
            2 * usize::from(is_theirs) + usize::from(ball.facing().is_none())
        };
        let claims = [claim(first, &balls[0]), claim(second, &balls[1])];
        Self { attacks, balls, claims }
    }

    /// A number below [`STANDINGS`] for the first or the second ball.
    #[inline(always)]
    pub(crate) fn standing(&self, ball: usize) -> usize {
        self.claims[ball] * DANGERS + self.balls[ball].danger
    }

    /// The greatest danger of the balls that a side claims.
    #[inline(always)]
    pub(crate) fn danger_from(&self, color: Color) -> usize {
        let danger =
            |threats: &BallThreats<S>| if threats.color == color { threats.danger } else { 0 };
        danger(&self.balls[0]).max(danger(&self.balls[1]))
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::{Attacks, Color, FIRST_SLOT, Position, ThreatMaps};

    /// Where White has two secure shots, and where it could threaten a goal with its next turn.
    fn squares(position: &str) -> [String; 2] {
        let position: Position = position.parse().unwrap();
        let name = |slot: u8| format!("{}{}", char::from(b'a' + slot % 16 - 3), slot / 16);
        dispatch!(Level::new(), simd => {
            let attacks = Attacks::new(simd, &position);
            let balls = ThreatMaps::new(&position, &attacks).balls;
            let sets = [attacks[Color::White].double_shots, balls[0].landings & attacks[Color::White].threats()];
            sets.map(|set| set.places().map(|place| name((place + FIRST_SLOT) as u8)).collect::<Vec<_>>().join(" "))
        })
    }

    #[test]
    fn an_empty_end_has_double_shots_near_the_goal() {
        let [double_shots, _] = squares("10/10/4P5/10/10/10/p9/10/10/10/10/10/10/10 w e3:s");
        assert_eq!(double_shots, "d11 g11 d12 e12 f12 g12 d13 e13 f13 g13");
    }

    #[test]
    fn a_collector_makes_a_threat_unless_a_defender_guards_the_square() {
        let open = "10/10/10/10/10/10/4P5/10/5P4/10/10/10/p8p/10 w e7:s";
        assert_eq!(squares(open)[1], "e10");
        assert_eq!(squares(&open.replace("5P4/10/10/", "5P4/10/4p5/"))[1], "");
    }
}
