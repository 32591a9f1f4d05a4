//! The numbers that shape the tree.

use crate::tunables::tunables;

tunables! {
    /// Hundredths of the weight of a turn's prior against its worth.
    exploration = 90;
    /// Hundredths of the temperature at which logits become priors.
    prior_temperature = 160;
    /// The turns that a node gets when it is first expanded, and the fewest that a widening adds.
    first_batch = 6;
    /// Thousandths below its parent's worth that a turn not yet in the tree is assumed to have.
    unseen_penalty = 65;
    /// One more playout may go to a child with the others for each so many visits that it has.
    visits_for_company = 12;
    /// The percent of a node's worth that is its minimax reward. The rest is its mean.
    minimax_weight = 40;
    /// In the choice of a turn, a lead in worth of one in so many counts like e times the visits.
    worth_against_visits = 50;
}
