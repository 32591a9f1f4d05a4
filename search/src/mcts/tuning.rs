//! The numbers that shape the tree.

use crate::common::tunables::tunables;

tunables! {
    /// Hundredths of the weight of a turn's prior against its mean value.
    exploration = 60;
    /// Hundredths of the temperature at which logits become priors.
    prior_temperature = 130;
    /// The turns that a node gets when it is first expanded. Each widening doubles them.
    first_batch = 6;
    /// Thousandths below its parent's value that a turn not yet in the tree is assumed to have.
    unseen_penalty = 60;
    /// One more playout may go to a child with the others for each so many visits that it has.
    visits_for_company = 12;
}
