//! Late move pruning and late move reductions: the further down the order a turn comes, the less
//! of it is searched.

use super::node::Node;
use super::picker::Pick;
use super::tuning;
use crate::model::policy::LOGIT_SCALE;

/// Late move pruning: the most turns to try at a node, once one of them is known not to lose.
pub(super) fn width(depth: i32) -> usize {
    (tuning::lmp_base() + tuning::lmp_quarters() * depth * depth / 4) as usize
}

/// The same for the root, whose first iteration tries them all.
pub(super) fn root_width(depth: i32) -> usize {
    let turns = tuning::root_lmp_base() * depth + tuning::root_lmp_quarters() * depth * depth / 4;
    if depth == 1 { usize::MAX } else { turns as usize }
}

/// Late move reductions: the plies taken off the first, null-window search of a later turn.
pub(super) fn reduction(node: &Node, pick: Pick) -> i32 {
    if node.depth < 2 {
        return 0;
    }
    let growth = (ln(node.depth as u32) * ln(pick.rank as u32)) >> 8;
    let hundredths = tuning::lmr_base()
        + ((tuning::lmr_slope() * growth) >> 8)
        + tuning::lmr_by_lag() * pick.lag / LOGIT_SCALE
        - tuning::lmr_pv_relief() * i32::from(node.window.is_open());
    (hundredths / 100).max(0)
}

/// 256 times the natural logarithm, roughly, and in integers so that every machine agrees.
fn ln(number: u32) -> i32 {
    const LN_2: u32 = 177;
    let whole = number.ilog2();
    let fraction = ((number << 8) >> whole) - 256;
    (whole * LN_2 + ((fraction * LN_2) >> 8)) as i32
}
