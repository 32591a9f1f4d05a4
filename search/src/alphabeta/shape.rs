//! How wide and how deep a node's turns are searched.

use super::tuning;
use super::worker::Node;

/// The turns to try at a node, once one of them is known not to lose.
pub(super) fn width(node: &Node) -> usize {
    let turns = tuning::width_base() + tuning::width_quarters() * node.depth * node.depth / 4;
    (if node.window.is_open() { turns * tuning::best_line_widening() } else { turns }) as usize
}

/// The plies by which the turn of this rank, counted from 0, is first searched less deep.
pub(super) fn reduction(node: &Node, rank: usize) -> i32 {
    if node.depth < 2 || rank < 2 {
        return 0;
    }
    let growth = (ln(node.depth as u32) * ln(rank as u32)) >> 8;
    let hundredths = tuning::reduction_base() + ((tuning::reduction_slope() * growth) >> 8);
    (hundredths / 100 - i32::from(node.window.is_open())).max(0)
}

/// 256 times the natural logarithm, roughly, and in integers so that every machine agrees.
fn ln(number: u32) -> i32 {
    const LN_2: u32 = 177;
    let whole = number.ilog2();
    let fraction = ((number << 8) >> whole) - 256;
    (whole * LN_2 + ((fraction * LN_2) >> 8)) as i32
}
