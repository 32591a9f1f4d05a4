//! Which step may open a turn, and which may follow it.

use super::carriers::{Sight, Touch};
use super::{IllegalTurn, Step, require};
use crate::board::{Facing, Square};
use crate::position::Position;
use crate::rulings;
use crate::turn::{Finish, Opening, Turn};

/// A turn of which the first step has been checked.
#[derive(Clone, Copy)]
pub(super) struct PartialTurn {
    /// A turn that leaves the board as the first step does.
    pub(super) so_far: Turn,
    next_step: NextStep,
}

/// What a first step allows next.
#[derive(Clone, Copy)]
enum NextStep {
    Nothing,
    /// The piece has won a ball, and faces this way.
    FollowUp(Facing),
    Collect,
    SecondKick {
        after_chip: bool,
    },
}

impl Position {
    pub(super) fn begin(&self, step: Step) -> Result<PartialTurn, IllegalTurn> {
        require(self.winner().is_none(), IllegalTurn::GameOver)?;
        match step {
            Step::Move { from, to } => Ok(self.arrive(self.check_move(from, to)?)),
            Step::Activate { goalie, to } => {
                Ok(self.arrive((Square::CIRCLE, self.check_activation(goalie, to)?)))
            }
            Step::Return { from } => {
                let so_far = Turn::goalie_return(self.side_to_play(), self.check_return(from)?);
                Ok(PartialTurn { so_far, next_step: NextStep::Nothing })
            }
            Step::Tackle { from, to } => {
                let (from, to) = self.check_tackle(from, to)?;
                let facing =
                    rulings::facing_after_tackle(self.rules(), self.side_to_play(), from, to);
                Ok(win_ball(Opening::Tackle, from, to, facing))
            }
            Step::Collect { .. } => Err(IllegalTurn::CollectWithoutPass),
            Step::Dribble { .. } | Step::Face { .. } | Step::Pass { .. } | Step::Kick { .. } => {
                self.begin_with_ball(step)
            }
        }
    }

    /// A move or an activation, which picks up any ball that it ends on.
    fn arrive(&self, (from, to): (Square, Square)) -> PartialTurn {
        if self.ball_at(to).is_some() {
            win_ball(Opening::Pickup, from, to, rulings::facing_after_pickup(self.side_to_play()))
        } else {
            PartialTurn { so_far: Turn::run(from, to), next_step: NextStep::Nothing }
        }
    }

    fn begin_with_ball(&self, step: Step) -> Result<PartialTurn, IllegalTurn> {
        let mut touch = self.check_touch(step, Sight::Ahead)?;
        require(!touch.is_idle(self), IllegalTurn::SameFacing)?;
        let next_step = match (touch.finish, touch.facing) {
            (Finish::PassIntoSpace, _) => NextStep::Collect,
            (Finish::Pass, None) => {
                let (rules, us) = (self.rules(), self.side_to_play());
                touch.facing = Some(rulings::facing_in_one_two(rules, us, touch.from, touch.to));
                NextStep::SecondKick { after_chip: touch.is_chip }
            }
            _ => NextStep::Nothing,
        };
        Ok(PartialTurn { so_far: touch.ending(Opening::None, touch.from)?, next_step })
    }

    /// Ends a turn after its first step.
    pub(super) fn stop_after(&self, partial: PartialTurn) -> Result<Turn, IllegalTurn> {
        match partial.next_step {
            NextStep::Nothing | NextStep::Collect => Ok(partial.so_far),
            NextStep::SecondKick { .. } => Err(IllegalTurn::FacingMissing),
            NextStep::FollowUp(facing) => {
                self.go_on(partial, Step::Face { at: partial.so_far.via().into(), facing })
            }
        }
    }

    /// Ends a turn with a second step, which is judged on the board as the first left it.
    pub(super) fn go_on(&self, partial: PartialTurn, step: Step) -> Result<Turn, IllegalTurn> {
        let first = partial.so_far;
        let board = self.part_way(first);
        match partial.next_step {
            NextStep::FollowUp(_) => board.follow_up(first, step),
            NextStep::Collect => board.collect(first, step),
            NextStep::SecondKick { after_chip } => board.kick_again(first, after_chip, step),
            NextStep::Nothing if first.finish() == Finish::Pass => Err(IllegalTurn::FacingInOneTwo),
            NextStep::Nothing => Err(IllegalTurn::NothingMayFollow),
        }
    }

    fn follow_up(&self, first: Turn, step: Step) -> Result<Turn, IllegalTurn> {
        if rulings::may_only_turn_after(self.rules(), first.from()) {
            require(matches!(step, Step::Face { .. }), IllegalTurn::TurnExpected)?;
        }
        self.check_second_touch(first, step, Sight::Ahead)?.ending(first.opening(), first.from())
    }

    fn kick_again(&self, pass: Turn, after_chip: bool, step: Step) -> Result<Turn, IllegalTurn> {
        let rules = self.rules();
        self.check_continuable(pass)?;
        require(matches!(step, Step::Pass { .. } | Step::Kick { .. }), IllegalTurn::KickExpected)?;
        require(!after_chip || rulings::chip_may_open_one_two(rules), IllegalTurn::FirstChip)?;
        let sight =
            if rulings::middle_kicks_all_round(rules) { Sight::AllRound } else { Sight::Ahead };
        let kick = self.check_second_touch(pass, step, sight)?;
        let chips_twice = after_chip && kick.is_chip;
        require(!chips_twice || rulings::may_chip_twice(rules), IllegalTurn::SecondChip)?;
        kick.ending(Opening::Kick, pass.from())
    }

    /// Checks that a first kick is short enough for a second step to follow it.
    fn check_continuable(&self, kick: Turn) -> Result<(), IllegalTurn> {
        let (from, to) = (kick.from(), kick.to());
        require(!rulings::is_end_to_end(from, to), IllegalTurn::EndToEnd)?;
        require(rulings::may_continue(self.rules(), from, to), IllegalTurn::LeavesZone)
    }

    /// Checks a step by the piece that the first step gave the ball to.
    fn check_second_touch(
        &self,
        first: Turn,
        step: Step,
        sight: Sight,
    ) -> Result<Touch, IllegalTurn> {
        let carrier = self.locate(step.carrier().ok_or(IllegalTurn::FollowUpExpected)?)?;
        require(carrier == first.to(), IllegalTurn::WrongPiece(first.to()))?;
        self.check_touch(step, sight)
    }

    fn collect(&self, pass: Turn, step: Step) -> Result<Turn, IllegalTurn> {
        let (kicker, ball) = (pass.from(), pass.to());
        self.check_continuable(pass)?;
        let Step::Collect { from, to, facing } = step else {
            return Err(IllegalTurn::CollectExpected(ball));
        };
        require(self.locate(to)? == ball, IllegalTurn::CollectExpected(ball))?;
        let collector = self.own_runner(from)?;
        require(collector != kicker, IllegalTurn::KickerCollects)?;
        require(collector.distance(ball) == 1, IllegalTurn::CollectTooFar)?;
        if rulings::collector_must_be_onside(self.rules()) {
            self.check_onside(kicker, collector)?;
        }
        let turn = Turn::stem(Opening::Kick, kicker, collector, Finish::Collect);
        Ok(turn.with_target(ball).with_facing(facing))
    }
}

fn win_ball(opening: Opening, from: Square, at: Square, facing: Facing) -> PartialTurn {
    let so_far = Turn::stem(opening, from, at, Finish::Face).with_target(at).with_facing(facing);
    PartialTurn { so_far, next_step: NextStep::FollowUp(facing) }
}
