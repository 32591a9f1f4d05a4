//! Reads the best lines off the tree.

use std::cmp::Reverse;

use super::reward;
use super::tree::{Node, Tree};
use crate::Line;
use crate::report::Turns;
use crate::task::Task;
use crate::tuning::{Tuning, hundredths};
use crate::value::Value;

/// Proven wins come first and proven losses last. Between them visits and Q decide, so that
/// a turn refuted at the last moment is not played.
fn merit(tuning: &Tuning, node: &Node) -> (Value, u32) {
    let shortfall =
        (node.q(hundredths(tuning.minimax_weight)) - 1.0) * tuning.q_against_visits as f32;
    let merit = node.visits() as f32 * reward::decay(shortfall);
    (node.proof().unwrap_or(Value::DRAW), merit.to_bits())
}

/// The order of the scores that lines would report.
fn score(node: &Node) -> (Value, u32) {
    (node.proof().unwrap_or(Value::DRAW), node.mean().to_bits())
}

/// The root's best turns, one for each line. One is chosen by its merit. Several are reported in the order
/// of their scores, so they are chosen by those.
fn best_children<'a>(task: &Task, tree: &'a Tree) -> Vec<&'a Node> {
    let (tuning, wanted) = (task.tuning, task.lines_wanted());
    let rank = |node| if wanted == 1 { merit(tuning, node) } else { score(node) };
    let mut children: Vec<&Node> = tree.children(tree.root()).collect();
    children.sort_by_cached_key(|child| Reverse(rank(child)));
    let mut makes_a_line = task.line_filter();
    children.into_iter().filter(|child| makes_a_line(child.turn())).take(wanted).collect()
}

/// The best lines, each with the score of its own turn.
pub(super) fn best_lines(task: &Task, tree: &Tree) -> Vec<Line> {
    let line = |child: &Node| {
        let value = child.proof().unwrap_or_else(|| reward::to_value(child.mean()));
        let best_child = |node| tree.children(node).max_by_key(|child| merit(task.tuning, child));
        let replies: Turns = std::iter::successors(best_child(child), |&node| best_child(node))
            .map(Node::turn)
            .collect();
        Line::new(value.into(), child.turn(), &replies)
    };
    best_children(task, tree).into_iter().map(line).collect()
}

/// Of several lines, the best one that has had less than half of an even share of the playouts.
///
/// PUCT alone would leave most lines with little more than their static score.
pub(super) fn neglected<'a>(task: &Task, tree: &'a Tree) -> Option<&'a Node> {
    let wanted = task.lines_wanted();
    let due = tree.root().visits() / (2 * wanted as u32);
    let is_neglected = |child: &&Node| child.proof().is_none() && child.visits() < due;
    (wanted > 1).then(|| best_children(task, tree).into_iter().find(is_neglected))?
}

/// Whether as many of the root's turns are proven to win as lines are wanted.
pub(super) fn is_won(task: &Task, tree: &Tree) -> bool {
    let mut makes_a_line = task.line_filter();
    let wins = tree.children(tree.root()).filter(|child| child.proof().is_some_and(Value::is_win));
    wins.filter(|child| makes_a_line(child.turn())).count() >= task.lines_wanted()
}
