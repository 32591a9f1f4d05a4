//! Where a carrier can kick the ball, and who is offside.

use crate::board::{Board, Cell};
use crate::geometry::{Direction, FACINGS, LINES, Side, Square};
use crate::turn::Action;

/// The row, as the attackers count, on which a goalie in its circle is taken to stand.
const CIRCLE_ROW: i8 = 13;

#[derive(Clone, Copy)]
pub(crate) enum Landing {
    Teammate,
    Space,
    Goal,
}

#[derive(Clone, Copy)]
pub(crate) struct Kick {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) landing: Landing,
    pub(crate) is_chip: bool,
}

impl Kick {
    pub(crate) fn is_end_to_end(self) -> bool {
        let leaves_end_of =
            |side: Side| self.from.is_in_end_of(side) && self.to.is_in_end_of(side.opponent());
        leaves_end_of(Side::White) || leaves_end_of(Side::Black)
    }

    pub(crate) fn leaves_its_zone(self) -> bool {
        let crosses = |side| self.from.is_in_end_of(side) != self.to.is_in_end_of(side);
        crosses(Side::White) || crosses(Side::Black)
    }

    /// Visits each way to end a turn with this kick.
    pub(crate) fn for_each_action(self, mut visit: impl FnMut(Action)) {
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
    pub(crate) fn kicks(&self, from: Square) -> Vec<Kick> {
        let Cell::Carrier(_, facing) = self[from] else { return Vec::new() };
        if self.switches.has("kicks=three") {
            self.kicks_along(from, |line| line.is_ahead(facing))
        } else {
            self.kicks_along(from, |line| !line.is_behind(facing))
        }
    }

    /// The kicks of the middle piece of a one-two.
    pub(crate) fn second_kicks(&self, from: Square) -> Vec<Kick> {
        if self.switches.has("middle=any") {
            self.kicks_along(from, |_| true)
        } else {
            self.kicks(from)
        }
    }

    fn kicks_along(&self, from: Square, is_open: impl Fn(&Direction) -> bool) -> Vec<Kick> {
        let mut kicks = Vec::new();
        for line in LINES.into_iter().filter(is_open) {
            self.add_kicks_along(line, from, &mut kicks);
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
                may_shoot &= !is_their_goalie || self.switches.has("saves=goal");
            }
        }
    }

    /// Whether `at` has a teammate of the kicker that has no ball and is onside.
    pub(crate) fn can_receive(&self, kicker: Square, at: Square) -> bool {
        self.has_free_teammate_on(at) && !self.is_offside(kicker, at)
    }

    fn is_offside(&self, kicker: Square, teammate: Square) -> bool {
        let row = teammate.row_for(self.mover);
        row > kicker.row_for(self.mover)
            && self.second_deepest_opponent_row().is_some_and(|defender| row > defender)
    }

    fn second_deepest_opponent_row(&self) -> Option<i8> {
        let opponent = self.mover.opponent();
        let circle_counts =
            self.is_goalie_in_circle(opponent) && !self.switches.has("circle=ignored");
        let mut rows: Vec<i8> = Square::all()
            .filter(|&at| self[at].piece().is_some_and(|piece| piece.side == opponent))
            .map(|at| at.row_for(self.mover))
            .chain(circle_counts.then_some(CIRCLE_ROW))
            .collect();
        rows.sort_unstable();
        rows.into_iter().nth_back(1)
    }
}
