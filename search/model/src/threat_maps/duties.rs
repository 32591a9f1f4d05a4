//! What each square is good for in making and meeting threats, for the policy.

use fearless_simd::Simd;
use taka_movegen::Color;

use super::ThreatMaps;
use super::attack::Attack;
use super::half::Half;

/// Eight sets of squares as the side to play sees them, each as [`Bitboard::words`](taka_movegen::Bitboard::words) would give it.
type Sets = [[u64; 4]; 8];

impl<S: Simd> ThreatMaps<'_, S> {
    /// The squares on which a piece of `us` with no ball does one of four jobs in attack, and then
    /// those on which it does one of four in defence.
    #[inline(always)]
    pub(crate) fn duties(&self, us: Color) -> Sets {
        let (ours, theirs) = (&self.attacks[us], &self.attacks[!us]);
        let simd = ours.free.simd();
        let (mut finishes, mut unmanned) = (Half::empty(simd), Half::empty(simd));
        for threats in &self.balls {
            let spaces = Half::of(simd, threats.reach) - threats.landings - ours.occupied;
            finishes |= threats.finishes.only_if(threats.color == us);
            unmanned |= spaces.only_if(threats.color == us);
        }
        let landings = self.landings(!us);
        [
            (ours.shots & ours.onside).words(),
            finishes.words(),
            collectors(ours, unmanned & ours.threats()),
            collectors(ours, unmanned & ours.double_threats()),
            guards(landings & theirs.threats()),
            guards(landings & theirs.double_threats()),
            guards((landings & theirs.shots) - theirs.secure_shots),
            guards(theirs.strikers),
        ]
    }

    /// The squares on which a carrier of `us` has a goal to the west by a shot, and by a one-two,
    /// the same two to the east, and a straight shot. Then those on which it has two one-twos or a
    /// shot besides, and those from which it guards against a threat, and against a double one.
    #[inline(always)]
    pub(crate) fn rewards(&self, us: Color) -> Sets {
        let (ours, theirs) = (&self.attacks[us], &self.attacks[!us]);
        let ([west, straight, east], landings) = (ours.open, self.landings(!us));
        [
            west.words(),
            ours.feeds[1].words(),
            east.words(),
            ours.feeds[0].words(),
            straight.words(),
            ours.double_assists.words(),
            guards(landings & theirs.threats()),
            guards(landings & theirs.double_threats()),
        ]
    }

    #[inline(always)]
    fn landings(&self, color: Color) -> Half<S> {
        let [first, second] = &self.balls;
        first.landings.only_if(first.color == color)
            | second.landings.only_if(second.color == color)
    }
}

/// Where an attacker could collect a ball on one of `squares`.
#[inline(always)]
fn collectors<S: Simd>(attack: &Attack<S>, squares: Half<S>) -> [u64; 4] {
    (squares.grown() & attack.onside).words()
}

/// Where a defender is in the view of an attacker that faces the goal from one of `squares`.
#[inline(always)]
fn guards<S: Simd>(squares: Half<S>) -> [u64; 4] {
    let wide = squares.widened();
    (wide | wide.ahead()).words_for_defender()
}
