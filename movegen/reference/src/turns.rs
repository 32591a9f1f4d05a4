//! Every legal turn, piece by piece.

use crate::board::{Board, Cell, Piece};
use crate::geometry::{Direction, FACINGS, LINES, Square};
use crate::kicks::{Kick, Landing};
use crate::turn::{Action, Turn};

impl Board {
    /// Every legal turn.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        if self.is_finished() {
            return turns;
        }
        for at in Square::all() {
            match self[at] {
                Cell::Runner(piece) if piece.side == self.mover => {
                    self.add_moves(piece, at, &mut turns);
                    self.add_tackles(at, &mut turns);
                    if piece.is_goalie && self.may_return_from(at) {
                        turns.push(Action::Return(self.mover, at).alone());
                    }
                }
                Cell::Carrier(piece, facing) if piece.side == self.mover => {
                    self.add_carrier_turns(at, facing, &mut turns);
                }
                _ => {}
            }
        }
        self.add_activations(&mut turns);
        turns
    }

    fn may_return_from(&self, at: Square) -> bool {
        if self.switches.has("return=near") {
            at.row_for(self.mover) <= 3 && (4..=7).contains(&at.column)
        } else {
            self.switches.has("return=anywhere") || at.is_activation_square_of(self.mover)
        }
    }

    fn is_open_to_tackle(&self, facing: Direction, side: Direction) -> bool {
        if self.switches.has("tackles=seven") {
            side != Direction { east: -facing.east, south: -facing.south }
        } else {
            !side.is_behind(facing)
        }
    }

    fn add_moves(&self, piece: Piece, from: Square, turns: &mut Vec<Turn>) {
        let is_open = |to: &Square| self[*to].piece().is_none() && piece.may_stand_on(*to);
        for line in LINES {
            let forward = piece.side.forward();
            let is_long = if self.switches.has("moves=straight") {
                line == forward
            } else {
                line.is_ahead(forward)
            };
            let reach = if is_long { 3 } else { 2 };
            for to in from.along(line).take(reach).take_while(is_open) {
                self.add_arrival(Action::Move(from, to), to, turns);
            }
        }
    }

    fn add_tackles(&self, from: Square, turns: &mut Vec<Turn>) {
        for to in from.neighbours() {
            if let Cell::Carrier(carrier, facing) = self[to]
                && carrier.side != self.mover
                && self.is_open_to_tackle(facing, to.line_to(from))
                && !from.is_goal()
                && !to.is_goal()
            {
                self.add_arrival(Action::Tackle(from, to), to, turns);
            }
        }
    }

    fn add_activations(&self, turns: &mut Vec<Turn>) {
        if !self.is_goalie_in_circle(self.mover) {
            return;
        }
        for to in Square::all() {
            if to.is_activation_square_of(self.mover) && self[to].piece().is_none() {
                self.add_arrival(Action::Activate(self.mover, to), to, turns);
            }
        }
    }

    /// Adds an action that brings a piece to `at`, with each follow-up if a ball is there.
    fn add_arrival(&self, arrival: Action, at: Square, turns: &mut Vec<Turn>) {
        if self[at].has_ball() {
            let mut follow_ups = self.with(arrival).carrier_actions(at);
            if matches!(arrival, Action::Activate(..)) && self.switches.has("activation=turn") {
                follow_ups.retain(|action| matches!(action, Action::Face(..)));
            }
            turns.extend(follow_ups.into_iter().map(|follow_up| arrival.then(follow_up)));
        } else {
            turns.push(arrival.alone());
        }
    }

    fn add_carrier_turns(&self, at: Square, facing: Direction, turns: &mut Vec<Turn>) {
        let changes_something = |action: &Action| *action != Action::Face(at, facing);
        let actions = self.carrier_actions(at).into_iter().filter(changes_something);
        turns.extend(actions.map(Action::alone));

        let stops_turn = if self.switches.has("range=zones") {
            Kick::leaves_its_zone
        } else {
            Kick::is_end_to_end
        };
        for kick in self.kicks(at).into_iter().filter(|&kick| !stops_turn(kick)) {
            match kick.landing {
                Landing::Teammate => self.add_one_twos(kick, turns),
                Landing::Space => self.add_collects(kick, turns),
                Landing::Goal => {}
            }
        }
    }

    /// All that the carrier on `at` can do in one action.
    fn carrier_actions(&self, at: Square) -> Vec<Action> {
        let mut actions = FACINGS.map(|facing| Action::Face(at, facing)).to_vec();
        for to in at.neighbours() {
            let may_stand_there = self[at].piece().is_some_and(|piece| piece.may_stand_on(to));
            if self[to] == Cell::Empty && may_stand_there {
                actions.extend(FACINGS.map(|facing| Action::Dribble(at, to, facing)));
            }
        }
        for kick in self.kicks(at) {
            kick.for_each_action(|action| actions.push(action));
        }
        actions
    }

    fn add_one_twos(&self, first: Kick, turns: &mut Vec<Turn>) {
        if first.is_chip && self.switches.has("chips=second") {
            return;
        }
        let pass = Action::Pass(first.from, first.to, None);
        for second in self.with(pass).second_kicks(first.to) {
            if !(first.is_chip && second.is_chip) || self.switches.has("chips=two") {
                second.for_each_action(|action| turns.push(pass.then(action)));
            }
        }
    }

    fn add_collects(&self, kick: Kick, turns: &mut Vec<Turn>) {
        let pass = Action::PassIntoSpace(kick.from, kick.to);
        // The kicker still holds the ball on this board, so it is no free teammate.
        let may_collect = |&at: &Square| {
            self.can_receive(kick.from, at)
                || self.has_free_teammate_on(at) && self.switches.has("collector=any")
        };
        for collector in kick.to.neighbours().filter(may_collect) {
            let collects = FACINGS.map(|facing| Action::Collect(collector, kick.to, facing));
            turns.extend(collects.map(|collect| pass.then(collect)));
        }
    }
}
