//! The numbers that shape the tree.

use crate::common::tunables::tunables;

tunables! {
    /// Half the width of the first window around the last iteration's score.
    aspiration_window = 40;
    /// A node this far above beta, for each ply of depth, is not searched.
    standing_margin = 70;
    /// The deepest node to which that applies.
    standing_depth = 6;
    /// A node this far below alpha, for each ply of depth, tries only its first few turns.
    futility_margin = 150;
    futile_turns = 2;
    /// The turns tried at a node: a base, and so many quarters for each square of its depth.
    width_base = 6;
    width_quarters = 6;
    /// How many times as wide a node on the best line is.
    best_line_widening = 2;
    /// Hundredths of a ply of reduction, plus so many for each unit of ln(depth) × ln(rank).
    reduction_base = 50;
    reduction_slope = 50;
    /// The defences tried beyond the horizon once one has held.
    horizon_defences = 2;
    /// History's step for each ply of depth, and sixteenths of its weight beside the policy.
    history_step = 60;
    history_weight = 8;
}
