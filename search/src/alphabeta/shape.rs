//! How wide and how deep a node's turns are searched.

use super::picker::Pick;
use super::tuning;
use super::worker::Node;
use crate::model::policy::LOGIT_SCALE;

/// The turns to try at a node, once one of them is known not to lose.
pub(super) fn width(depth: i32) -> usize {
    (tuning::width_base() + tuning::width_quarters() * depth * depth / 4) as usize
}

/// The same for the root, whose first iteration tries them all.
pub(super) fn root_width(depth: i32) -> usize {
    let turns =
        tuning::root_width_base() * depth + tuning::root_width_quarters() * depth * depth / 4;
    if depth == 1 { usize::MAX } else { turns as usize }
}

/// The plies by which a turn other than the first is at first searched less deep.
pub(super) fn reduction(node: &Node, pick: Pick) -> i32 {
    if node.depth < 2 {
        return 0;
    }
    let growth = (ln(node.depth as u32) * ln(pick.rank as u32)) >> 8;
    let hundredths = tuning::reduction_base()
        + ((tuning::reduction_slope() * growth) >> 8)
        + tuning::reduction_by_lag() * pick.lag / LOGIT_SCALE
        - tuning::best_line_relief() * i32::from(node.window.is_open());
    (hundredths / 100).max(0)
}

/// 256 times the natural logarithm, roughly, and in integers so that every machine agrees.
fn ln(number: u32) -> i32 {
    const LN_2: u32 = 177;
    let whole = number.ilog2();
    let fraction = ((number << 8) >> whole) - 256;
    (whole * LN_2 + ((fraction * LN_2) >> 8)) as i32
}
