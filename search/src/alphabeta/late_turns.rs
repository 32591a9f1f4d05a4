//! Late move pruning and late move reductions: the further down the order a turn comes, the less
//! of it is searched.

use super::node::{ChildSearch, Node, PLY};
use super::picker::Pick;
use super::static_eval::StaticEval;
use crate::tuning::{Tuning, percent};
use taka_model::policy::LOGIT_SCALE;

/// The root tries no more turns than one for this many of the search's nodes.
const NODES_FOR_A_ROOT_TURN: u64 = 10;
/// Widths are worked out in these parts of a turn.
const TENTHS: i32 = 10;
/// The value of [`ln`] at e.
const LN_SCALE: i32 = 256;

/// Late move pruning: how many turns a node tries, once one of them is known not to lose.
#[derive(Clone, Copy)]
pub(super) struct Width {
    /// This many if the policy likes them all as much as its favourite.
    tenths: i32,
}

impl Width {
    /// More than any position has, however little the policy likes them.
    pub(super) const ALL: Self = Self { tenths: i32::MAX / 100 };

    #[inline(always)]
    pub(super) fn new(tuning: &Tuning, node: &Node, eval: Option<StaticEval>) -> Self {
        let slope = tuning.lmp_linear + tuning.lmp_square * node.depth / PLY;
        let tenths = tuning.lmp_base + slope * node.depth / PLY;
        let share = eval.map_or(tuning.lmp_defence, |eval| eval.width_share(tuning, node.window));
        let for_pv = if node.window.is_open() { tuning.lmp_pv } else { 100 };
        Self { tenths: percent(percent(tenths, share), for_pv) }
    }

    /// That of a node under a threat, past the horizon.
    pub(super) fn of_quiescence(tuning: &Tuning) -> Self {
        Self { tenths: tuning.quiescence_width }
    }

    /// Whether the turn after so many is still tried. The further it is behind the policy's
    /// favourite, the sooner it must come.
    #[inline(always)]
    pub(super) fn admits(self, tuning: &Tuning, tried: usize, policy_gap: i32) -> bool {
        let share = (100 - tuning.lmp_by_gap * policy_gap / LOGIT_SCALE).max(tuning.lmp_unlikely);
        (tried as i32 + 1) * TENTHS <= percent(self.tenths, share).max(TENTHS)
    }
}

/// How many turns the root tries. Its first iteration tries them all, unless that would take much of the
/// search's `max_nodes`, and a later one tries none that the first left out.
pub(super) fn root_width(tuning: &Tuning, depth: i32, max_nodes: u64) -> usize {
    let affordable = usize::try_from(max_nodes / NODES_FOR_A_ROOT_TURN).unwrap_or(usize::MAX);
    let turns = (tuning.root_lmp_base + tuning.root_lmp_square * depth) * depth / TENTHS;
    if depth == 1 { affordable.max(1) } else { affordable.clamp(1, turns as usize) }
}

/// Late move reductions: the depth taken off the first, null-window search of a later turn.
#[inline(always)]
pub(super) fn reduction(tuning: &Tuning, node: &Node, pick: Pick) -> i32 {
    let ln_plies = ln(node.depth.max(PLY) as u32) - ln(PLY as u32);
    let slope = tuning.lmr_rank + tuning.lmr_slope * ln_plies / LN_SCALE;
    let reduction = tuning.lmr_base
        + slope * ln(pick.rank as u32) / LN_SCALE
        + tuning.lmr_by_gap * pick.policy_gap / LOGIT_SCALE
        - tuning.lmr_pv_relief * i32::from(node.window.is_open());
    reduction.max(0)
}

/// What is left of a child's depth, once its own position has had its say in any reduction.
#[inline(always)]
pub(super) fn reduced_depth(tuning: &Tuning, child: ChildSearch, eval: Option<StaticEval>) -> i32 {
    if child.reduction <= 0 {
        return child.depth;
    }
    let more = eval.map_or(tuning.lmr_threat, |eval| eval.reduction(tuning, child.window));
    (child.depth - (child.reduction + more).max(0)).max(0)
}

/// [`LN_SCALE`] times the natural logarithm, roughly, and in integers so that every machine agrees.
#[inline(always)]
fn ln(number: u32) -> i32 {
    const LN_2: u32 = 177;
    let whole = number.ilog2();
    let fraction = ((u64::from(number) << 8) >> whole) as u32 - 256;
    (whole * LN_2 + ((fraction * LN_2) >> 8)) as i32
}
