//! The numbers that shape the tree.

use crate::tunables::tunables;

tunables! {
    /// PUCT's exploration constant, in hundredths: the weight of a turn's prior against its worth.
    cpuct = 90;
    /// Hundredths of the temperature at which logits become priors.
    prior_temperature = 160;
    /// The turns that a node gets when it is first expanded, and the fewest that a widening adds.
    first_batch = 6;
    /// First play urgency: a turn not yet in the tree is taken to be worth this many thousandths
    /// less than its parent.
    fpu_reduction = 65;
    /// Playouts go down in batches. A child takes one more at a time for each this many visits.
    visits_per_batched_playout = 12;
    /// The percent of a node's worth that is its minimax reward. The rest is its mean.
    minimax_weight = 40;
    /// The turn played is the one with the greatest `visits × exp(worth_against_visits × worth)`.
    worth_against_visits = 50;
}
