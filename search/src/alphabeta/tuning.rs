//! The numbers that shape the tree.

use crate::tunables::tunables;

tunables! {
    /// Half the width of the first aspiration window around the last iteration's score.
    aspiration_window = 40;
    /// Reverse futility pruning cuts a node off that is this far above beta for each ply of depth.
    rfp_margin = 40;
    /// The greatest depth at which it does so.
    rfp_depth = 6;
    /// Futility pruning applies to a node that is this far below alpha for each ply of depth.
    futility_margin = 70;
    /// The turns that such a node still tries.
    futility_turns = 2;
    /// Late move pruning tries `lmp_base + lmp_quarters × depth² / 4` turns.
    lmp_base = 3;
    lmp_quarters = 4;
    /// The root tries `root_lmp_base × depth + root_lmp_quarters × depth² / 4` turns.
    root_lmp_base = 6;
    root_lmp_quarters = 2;
    /// The root orders its turns by their logit plus this much for each centipawn at depth 1.
    root_value_weight = 9;
    /// A late move reduction is `lmr_base + lmr_slope × ln(depth) × ln(rank)` hundredths of a ply.
    lmr_base = 40;
    lmr_slope = 55;
    /// It grows by this much for each factor of e by which the policy prefers another turn.
    lmr_by_lag = 70;
    /// It shrinks by this much in a PV node.
    lmr_pv_relief = 50;
    /// Threats can answer threats without end, so the quiescence search is only this deep.
    quiescence_plies = 2;
    /// The most defences that it tries, once one of them has held.
    quiescence_defences = 4;
    /// The history malus for each ply of depth. The bonus is twice as much.
    history_step = 60;
    /// The weight of history beside the policy, in sixteenths.
    history_weight = 6;
    /// The thousandths of an error that correction history learns for each ply of depth.
    correction_step = 16;
    /// The weight of each correction entry, in percent.
    correction_weight = 40;
}
