//! The numbers that shape the two searches. `taka-trainer tune` fits them through games.
//!
//! Their names and meanings change with the searches, so no release promises them.

mod declare;

pub use self::declare::Parameter;
use self::declare::tunables;

// Each line gives a value, the range in which it may lie, and a change that is just felt in play.
// Depths are in hundredths of a ply, and a turn's policy gap is in factors of e.
tunables! {
    AlphaBeta {
        /// How far to either side of the last value an iteration first looks.
        aspiration_window = 24, 5..=10_000, 15;

        /// Reverse futility: the margin above beta, and the percentage of the downside that adds to it.
        rfp_base = 36, -200..=300, 25;
        rfp_downside = 175, -100..=500, 50;
        /// The same two for each ply of depth.
        rfp_margin = 26, 0..=300, 12;
        rfp_downside_slope = 50, 0..=300, 25;
        rfp_depth = 900, 0..=2000, 200;

        /// A node's width in tenths of a turn, as a polynomial in its plies.
        lmp_base = 57, 10..=10_000, 10;
        lmp_linear = 24, 0..=100, 8;
        lmp_square = 10, 0..=50, 4;
        /// The percentage of it for a PV node, and for a node under a threat.
        lmp_pv = 220, 50..=500, 55;
        lmp_defence = 120, 20..=500, 45;
        /// The percentage that each 100 cp add to it: of the mover's lead, upside and downside.
        lmp_by_lead = 20, 0..=40, 10;
        lmp_by_upside = 115, 0..=400, 60;
        lmp_by_downside = 45, 0..=400, 40;
        /// The percentage of it that a turn's policy gap takes away, and the least that is left.
        lmp_by_gap = 15, 0..=100, 3;
        lmp_unlikely = 34, 5..=100, 10;
        /// The root's width in tenths of a turn, for each ply and for each ply squared.
        root_lmp_base = 62, 10..=10_000, 20;
        root_lmp_square = 2, 0..=50, 4;
        /// The stored logits that a centipawn of the first iteration is worth in the root's order.
        root_value_weight = 9, 0..=40, 3;

        /// The depth that a turn costs, and that a defence does early in a line.
        turn_cost = 112, 50..=200, 14;
        defence_cost = 9, 0..=100, 25;
        /// The percentage of the iteration's depth for which a line counts as early.
        extension_reach = 116, 0..=400, 40;
        /// The internal iterative reduction.
        iir = 115, 0..=200, 45;
        /// How much shallower than a node an entry of the table may be, and still answer for it.
        table_slack = 61, 0..=200, 35;

        /// A late turn's reduction: at least, for each factor of e in its rank, and what each
        /// factor of e in the depth adds to that.
        lmr_base = 14, -100..=200, 25;
        lmr_rank = 21, -50..=150, 20;
        lmr_slope = 40, 0..=200, 15;
        /// For its policy gap. The relief is for a PV node.
        lmr_by_gap = 68, 0..=200, 20;
        lmr_pv_relief = 35, -100..=300, 35;
        /// What the turn's result adds: if it is a threat, and if it is calm.
        lmr_threat = 80, -200..=300, 45;
        lmr_calm = -10, -200..=300, 40;
        /// The same for each 100 cp of the opponent's lead. Its downside and its upside take away.
        lmr_by_lead = 78, 0..=200, 25;
        lmr_by_downside = 129, -200..=500, 70;
        lmr_by_upside = 32, -200..=500, 70;

        /// The plies past the horizon within which a threat is answered, and the width there.
        quiescence_plies = 3, 0..=8, 1;
        quiescence_width = 70, 10..=200, 25;

        /// A failed turn's malus for each ply, and the percentage of that which is a cutoff's bonus.
        history_step = 58, 0..=400, 25;
        history_bonus = 105, 50..=600, 70;
        /// The history's weight against the policy, in sixteenths.
        history_weight = 6, 0..=40, 3;
        /// The thousandths of an error that each ply of a node teaches the correction history.
        correction_step = 10, 0..=100, 8;
        /// The percentage of each of its entries that is added to a value.
        correction_weight = 18, 0..=100, 15;
    }
    Mcts {
        /// PUCT's factor of exploration, and the temperature of the priors, both in hundredths.
        cpuct = 88, 5..=400, 20;
        prior_temperature = 205, 50..=400, 25;
        /// The thousandths that each doubling of a node's visits adds to that factor.
        cpuct_growth = 57, 0..=200, 25;
        /// The history's weight against the policy, in sixteenths.
        prior_history_weight = 5, 0..=40, 2;
        /// What a whole point of gain adds to a turn's history: in its static score, and in a playout.
        static_step = 816, 0..=8000, 450;
        playout_step = 1279, 0..=8000, 600;
        /// The thousandths that a turn may lose and still break even there.
        gain_allowance = 32, -100..=200, 20;
        /// The visits up to which a turn's playouts count for that.
        history_visits = 15, 0..=200, 8;
        /// A node's first children, and the fewest that are added to them at a time.
        first_batch = 5, 1..=6, 1;
        later_batch = 7, 1..=12, 2;
        /// The percentage by which its children grow in number, if that is more.
        widening = 47, 10..=200, 25;
        /// The best turn left out: the percentage of its prior that counts, and the thousandths by
        /// which it is taken to be worse than its parent.
        unseen_weight = 127, 10..=400, 35;
        fpu_reduction = 79, -100..=400, 35;
        /// The percentage of a new leaf's reward that is its best child's, and not its own.
        leaf_trust = 78, 0..=100, 22;
        /// The percentage of a node's Q that is its minimax.
        minimax_weight = 51, 0..=100, 15;
        /// The percentage of the way to the best reply's that a minimax goes in one backup.
        minimax_step = 54, 10..=100, 20;
        /// A child takes one more playout at a time for so many of its visits.
        visits_per_batched_playout = 10, 1..=100, 5;
        /// The percentage of its prior that a new child keeps, and what each 100 cp of the
        /// opponent's swings add: a sharp turn is worth more looks than its odds say.
        calm_prior = 50, 10..=200, 15;
        prior_by_downside = 162, 0..=600, 50;
        prior_by_upside = 21, 0..=400, 25;
        /// In the final choice, the factors of e in visits that a whole point of Q makes up for.
        q_against_visits = 41, 0..=200, 20;
    }
}

/// Some hundredths of an amount.
#[inline(always)]
pub(crate) fn percent(amount: i32, hundredths: i32) -> i32 {
    amount * hundredths / 100
}

/// The number that a parameter gives in hundredths.
#[inline(always)]
pub(crate) fn hundredths(parameter: i32) -> f32 {
    parameter as f32 / 100.0
}
