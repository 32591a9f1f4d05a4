//! The goal threats that each side could make with its next turn.
//!
//! Most of a static score's error is a threat that it did not see coming, so the network and the
//! policy are both told of these. They are estimates: a teammate is in nobody's way here, and of
//! the rule sets' switches only `kicks` and `moves` are heeded throughout.

mod attack;
mod duties;
mod half;
mod lines;
mod outlook;

use fearless_simd::Simd;
use taka_movegen::{Ball, Bitboard, ByColor, Color, Position};

pub(super) use self::attack::Attack;
pub(super) use self::half::{HALF_ROWS, Half};
use self::outlook::claimant;
pub(super) use self::outlook::{DANGERS, Outlook};

/// A ball is ours or theirs, and held or loose.
pub(super) const CLAIMS: usize = 4;
/// A ball's claim and its danger together.
pub(super) const STANDINGS: usize = CLAIMS * DANGERS;

pub(super) struct Chances<S: Simd> {
    pub(super) attacks: ByColor<Attack<S>>,
    /// Those of the balls' claimants, in the order of [`Position::ball_pair`].
    pub(super) outlooks: [Outlook<S>; 2],
    /// Below [`CLAIMS`].
    pub(super) claims: [usize; 2],
}

impl<S: Simd> Chances<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, position: &Position) -> Self {
        let [first, second] = position.ball_pair();
        let balls = Bitboard::from(first.square()) | Bitboard::from(second.square());
        let attacks = ByColor {
            white: Attack::new(simd, position, Color::White, balls),
            black: Attack::new(simd, position, Color::Black, balls),
        };
        let outlooks = [
            Outlook::new(position, first, &attacks[claimant(position, first)]),
            Outlook::new(position, second, &attacks[claimant(position, second)]),
        ];
        let claim = |ball: Ball, outlook: &Outlook<S>| {
            let is_theirs = outlook.color != position.side_to_play();
            2 * usize::from(is_theirs) + usize::from(ball.facing().is_none())
        };
        let claims = [claim(first, &outlooks[0]), claim(second, &outlooks[1])];
        Self { attacks, outlooks, claims }
    }

    /// A number below [`STANDINGS`] for the first or the second ball.
    #[inline(always)]
    pub(super) fn standing(&self, ball: usize) -> usize {
        self.claims[ball] * DANGERS + self.outlooks[ball].danger
    }

    /// The greatest danger of the balls that a side claims.
    #[inline(always)]
    pub(super) fn danger_from(&self, color: Color) -> usize {
        let danger = |outlook: &Outlook<S>| if outlook.color == color { outlook.danger } else { 0 };
        danger(&self.outlooks[0]).max(danger(&self.outlooks[1]))
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::{Chances, Color, Position};

    /// Where White has two secure shots, and where it could threaten a goal with its next turn.
    fn squares(position: &str) -> [String; 2] {
        let position: Position = position.parse().unwrap();
        let name = |slot: u8| format!("{}{}", char::from(b'a' + slot % 16 - 3), slot / 16);
        dispatch!(Level::new(), simd => {
            let Chances { attacks, outlooks, .. } = Chances::new(simd, &position);
            let sets = [attacks.white.double_shots, outlooks[0].landings & attacks.white.threats()];
            sets.map(|set| set.slots(Color::White).map(name).collect::<Vec<_>>().join(" "))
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
