//! The numbers that shape the tree.

use crate::tunables::tunables;

tunables! {
    /// Half the width of the first window around the last iteration's score.
    aspiration_window = 40;
    /// A node this far above beta, for each ply of depth, is not searched.
    standing_margin = 40;
    /// The deepest node to which that applies.
    standing_depth = 6;
    /// A node this far below alpha, for each ply of depth, tries only its first few turns.
    futility_margin = 70;
    futile_turns = 2;
    /// The turns tried at a node: a base, and so many quarters for each square of its depth.
    width_base = 3;
    width_quarters = 4;
    /// The same at the root, with its base counted for each ply of depth.
    root_width_base = 6;
    root_width_quarters = 2;
    /// The weight of a centipawn from the first iteration, beside the policy, in the root's order.
    root_value_weight = 9;
    /// Hundredths of a ply of reduction, plus so many for each unit of ln(depth) × ln(rank).
    reduction_base = 40;
    reduction_slope = 55;
    /// So many more for each factor of e by which the policy prefers another turn.
    reduction_by_lag = 70;
    /// So many fewer on the best line.
    best_line_relief = 50;
    /// Threats can answer threats without end, so they are followed only this far past the horizon.
    horizon_plies = 2;
    /// The defences tried there once one has held.
    horizon_defences = 4;
    /// History's step for each ply of depth, and sixteenths of its weight beside the policy.
    history_step = 60;
    history_weight = 6;
    /// The thousandths of an error that each ply of depth teaches, and each entry's weight in percent.
    correction_step = 16;
    correction_weight = 40;
}
