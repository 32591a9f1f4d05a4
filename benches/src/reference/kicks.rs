//! Where a carrier can kick the ball, and who is offside.

use super::board::{Board, Cell};
use super::geometry::{Direction, FACINGS, LINES, Side, Square};
use super::turn::Action;

/// The row, as the attackers count, on which a goalie in its circle is taken to stand.
const CIRCLE_ROW: i8 = 13;

#[derive(Clone, Copy)]
pub(super) enum Landing {
    Teammate,
    Space,
    Goal,
}

#[derive(Clone, Copy)]
pub(super) struct Kick {
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) landing: Landing,
    pub(super) is_chip: bool,
}

impl Kick {
    pub(super) fn is_end_to_end(self) -> bool {
        let leaves_end_of =
            |side: Side| self.from.is_in_end_of(side) && self.to.is_in_end_of(side.opponent());
        leaves_end_of(Side::White) || leaves_end_of(Side::Black)
    }

    /// Visits each way to end a turn with this kick.
    pub(super) fn for_each_action(self, mut visit: impl FnMut(Action)) {
        let Self { from, to, .. } = self;
        match self.landing {
            Landing::Space => visit(Action::PassIntoSpace(from, to)),
            Landing::Goal => visit(Action::Shot(from, to)),
            Landing::Teammate => {
                for facing in FACINGS {
                    visit(Action::Pass(from, to, Some(facing)));
                }
            }
        }
    }
}

impl Board {
    /// The kicks of the carrier on `from`.
    pub(super) fn kicks(&self, from: Square) -> Vec<Kick> {
        let mut kicks = Vec::new();
        if let Cell::Carrier(_, facing) = self[from] {
            for line in LINES.into_iter().filter(|line| !line.is_behind(facing)) {
                self.add_kicks_along(line, from, &mut kicks);
            }
        }
        kicks
    }

    fn add_kicks_along(&self, line: Direction, from: Square, kicks: &mut Vec<Kick>) {
        let opponent = self.mover.opponent();
        let mut is_chip = false;
        let mut may_shoot = from.is_in_end_of(opponent);
        for (to, distance) in from.along(line).zip(1..) {
            let landing = match self[to] {
                Cell::Empty if !to.is_goal() => Some(Landing::Space),
                Cell::Empty if to.is_goal_of(opponent) && may_shoot => Some(Landing::Goal),
                _ => self.can_receive(from, to).then_some(Landing::Teammate),
            };
            kicks.extend(landing.map(|landing| Kick { from, to, landing, is_chip }));

            if self[to].piece().is_some() {
                let is_their_goalie = self.has_goalie_on(to, opponent);
                if distance == 1 || (is_their_goalie && to.is_goal()) {
                    break;
                }
                is_chip = true;
                may_shoot &= !is_their_goalie;
            }
        }
    }

    /// Whether `at` has a teammate of the kicker that has no ball and is onside.
    pub(super) fn can_receive(&self, kicker: Square, at: Square) -> bool {
        self.has_free_teammate_on(at) && !self.is_offside(kicker, at)
    }

    fn is_offside(&self, kicker: Square, teammate: Square) -> bool {
        let row = teammate.row_for(self.mover);
        row > kicker.row_for(self.mover)
            && self.second_deepest_opponent_row().is_some_and(|defender| row > defender)
    }

    fn second_deepest_opponent_row(&self) -> Option<i8> {
        let opponent = self.mover.opponent();
        let mut rows: Vec<i8> = Square::all()
            .filter(|&at| self[at].piece().is_some_and(|piece| piece.side == opponent))
            .map(|at| at.row_for(self.mover))
            .chain(self.is_goalie_in_circle(opponent).then_some(CIRCLE_ROW))
            .collect();
        rows.sort_unstable();
        rows.into_iter().nth_back(1)
    }
}
