//! Reads the best lines off the tree.

use std::cmp::Reverse;

use super::tree::{Node, Tree};
use super::{reward, tuning};
use crate::Line;
use crate::report::Turns;
use crate::score::value::Value;

/// Proven wins come first and proven losses last. Between them visits and worth decide, so that
/// a turn refuted at the last moment is not played.
fn standing(node: &Node) -> (Value, u32) {
    let shortfall = (node.worth() - 1.0) * tuning::worth_against_visits() as f32;
    let merit = node.visits() as f32 * reward::decay(shortfall);
    (node.proof().unwrap_or(Value::DRAW), merit.to_bits())
}

/// The `wanted` best lines. A line's score never exceeds that of the line above it.
pub(super) fn best_lines(tree: &Tree, wanted: usize) -> Vec<Line> {
    let mut children: Vec<&Node> = tree.children(tree.root()).collect();
    children.sort_by_cached_key(|child| Reverse(standing(child)));
    let mut ceiling = Value::INFINITE;
    let line = |child: &Node| {
        let value = child.proof().unwrap_or_else(|| reward::to_value(child.mean()).min(ceiling));
        if value.plies_to_goal().is_none() {
            ceiling = value;
        }
        let best_child = |node| tree.children(node).max_by_key(|child| standing(child));
        let replies: Turns = std::iter::successors(best_child(child), |&node| best_child(node))
            .map(Node::turn)
            .collect();
        Line::new(value.into(), child.turn(), &replies)
    };
    children.into_iter().take(wanted).map(line).collect()
}

/// Whether as many of the root's turns are proven to win as lines are wanted.
pub(super) fn is_won(tree: &Tree, wanted: usize) -> bool {
    tree.children(tree.root()).filter(|child| child.proof().is_some_and(Value::is_win)).count()
        >= wanted
}
