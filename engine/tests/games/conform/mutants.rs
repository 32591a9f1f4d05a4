//! Bugs to plant in an engine's rules: common slips first, and then some that few games would meet.

use taka::movegen::{Facing, Piece, PositionBuilder, Role, Step, TurnKind};
use taka::protocol::tmn::{Tmn, read_turn};
use taka::{Position, Square, Turn};

use self::Change::{Adds, Drops, Respells};

/// A fault in the list of turns, and words from the rule that it breaks.
pub(super) struct TurnBug {
    pub(super) name: &'static str,
    pub(super) rule: &'static str,
    change: Change,
}

enum Change {
    Drops(fn(&Position, Turn) -> bool),
    /// Those that are legal anyway are not listed twice.
    Adds(fn(&Position) -> Vec<String>),
    Respells(fn(String) -> String),
}

impl TurnBug {
    const fn new(name: &'static str, rule: &'static str, change: Change) -> Self {
        Self { name, rule, change }
    }

    pub(super) fn turns(&self, position: &Position) -> Vec<String> {
        match self.change {
            Drops(is_dropped) => listed(position, |turn| !is_dropped(position, turn)),
            Adds(more) => {
                let extra =
                    more(position).into_iter().filter(|it| read_turn(position, it).is_err());
                listed(position, |_| true).into_iter().chain(extra).collect()
            }
            Respells(spell) => listed(position, |_| true).into_iter().map(spell).collect(),
        }
    }
}

#[rustfmt::skip]
pub(super) const TURN_BUGS: [TurnBug; 20] = [
    TurnBug::new("no-return", "back to its circle", Drops(|_, turn| turn.kind() == TurnKind::Return)),
    TurnBug::new("no-pass-back", "back to the first kicker", Drops(|_, turn| {
        turn.kind() == TurnKind::OneTwo && turn.origin() == turn.target()
    })),
    TurnBug::new("shots-from-four-rows", "five rows", Drops(|at, turn| {
        turn.kind() == TurnKind::Shot && turn.origin().unwrap().advance(at.side_to_play()) == 9
    })),
    TurnBug::new("turn-to-same-facing", "already faces", Adds(|at| {
        at.balls().filter(|ball| at.pieces(at.side_to_play()).any(|it| it == ball.square()))
            .map(|ball| format!("{}:{}", ball.square(), ball.facing().unwrap().letter())).collect()
    })),
    TurnBug::new("shot-without-its-mark", "is written", Respells(|text| text.replace('#', ""))),
    TurnBug::new("goalie-is-no-obstacle", "the goalie on", Adds(|at| {
        let goalie = at.goalie(!at.side_to_play()).filter(|&it| at.ball_at(it).is_none());
        goalie.map(|goalie| as_if(at, |it| it.clear(goalie), |turn| {
            turn.kind() == TurnKind::Shot && turn.target() != Some(goalie)
                && turn.origin().unwrap().distance(goalie) > 1
        })).unwrap_or_default()
    })),
    TurnBug::new("dribble-onto-the-other-ball", "never share a square", Adds(|at| {
        let loose = at.balls().find(|ball| ball.facing().is_none()).filter(|_| at.winner().is_none());
        loose.map(|ball| as_if(at, |it| it.clear(ball.square()), |turn| turn.kind() == TurnKind::Dribble))
            .unwrap_or_default()
    })),
    TurnBug::new("return-with-the-ball", "cannot take a ball", Adds(|at| {
        let goalie = at.goalie(at.side_to_play()).map(|it| (it, at.piece_at(it).unwrap()));
        goalie.map(|(square, piece)| as_if(at, |it| it.clear(square).piece(square, piece), |turn| {
            turn.kind() == TurnKind::Return
        })).unwrap_or_default()
    })),
    TurnBug::new("play-on-after-a-goal", "the game is over", Adds(|at| {
        at.winner().map(|side| format!("G{}@e7", if side == taka::Color::White { 'b' } else { 'w' }))
            .into_iter().collect()
    })),
    TurnBug::new("loose-ball-blocks-a-move", "over any loose ball", Drops(|at, turn| {
        turn.kind() == TurnKind::Move && at.balls().any(|ball| is_between(turn, ball.square()))
    })),
    TurnBug::new("no-pass-to-a-goalie-in-goal", "a pass goes", Drops(|at, turn| {
        turn.kind() == TurnKind::Pass && turn.target().unwrap().is_goal_of(at.side_to_play())
    })),
    TurnBug::new("no-shot-after-a-tackle", "wins a ball", Drops(|_, turn| {
        turn.kind() == TurnKind::Tackle && turn.is_goal()
    })),
    TurnBug::new("goalie-never-tackles", "change places", Drops(|at, turn| {
        turn.kind() == TurnKind::Tackle && turn.origin() == at.goalie(at.side_to_play())
    })),
    TurnBug::new("no-collect-from-a-goal-square", "step onto it", Drops(|at, turn| {
        turn.kind() == TurnKind::Collect && turn.effect().start.unwrap().is_goal_of(at.side_to_play())
    })),
    TurnBug::new("no-dribble-along-the-goal", "dribbles", Drops(|at, turn| {
        let is_in_goal = |it: Option<Square>| it.unwrap().is_goal_of(at.side_to_play());
        turn.kind() == TurnKind::Dribble && is_in_goal(turn.origin()) && is_in_goal(turn.target())
    })),
    TurnBug::new("no-kick-of-thirteen-squares", "any distance", Drops(|_, turn| {
        turn.kind() == TurnKind::PassIntoSpace && turn.origin().unwrap().distance(turn.target().unwrap()) == 13
    })),
    TurnBug::new("no-second-kick-over-the-other-ball", "kick at once", Drops(|at, turn| {
        let (middle, end) = (turn.first_target(), turn.target());
        turn.kind() == TurnKind::OneTwo && turn.is_goal() && at.balls().any(|ball| {
            ball.facing().is_none() && lies_between([middle.unwrap(), ball.square(), end.unwrap()])
        })
    })),
    TurnBug::new("no-follow-up-on-h11", "sixteen squares", Drops(|_, turn| {
        turn.kind() == TurnKind::Activation && turn.first_target() == "h11".parse().ok()
            && matches!(turn.steps().last(), Some(Step::Pass { .. }))
    })),
    TurnBug::new("no-tackle-in-a-corner", "change places", Drops(|_, turn| {
        turn.kind() == TurnKind::Tackle && turn.first_target() == "j14".parse().ok()
    })),
    TurnBug::new("goalie-never-shoots", "a shot", Drops(|at, turn| {
        turn.kind() == TurnKind::Shot && turn.origin() == at.goalie(at.side_to_play())
    })),
];

/// A fault in what a turn does to the board.
pub(super) struct PlayBug {
    pub(super) name: &'static str,
    /// The traits of an engine that shows it.
    pub(super) shown_by: &'static str,
    pub(super) rule: &'static str,
    kind: TurnKind,
    spoil: fn(&mut PositionBuilder, &Position, Turn) -> Option<()>,
}

impl PlayBug {
    /// The spoilt position, if the bug strikes.
    pub(super) fn after(&self, before: &Position, turn: Turn) -> Option<Position> {
        let mut after = PositionBuilder::from(&before.play_unchecked(turn));
        (turn.kind() == self.kind).then(|| (self.spoil)(&mut after, before, turn))??;
        after.build().ok()
    }
}

pub(super) const PLAY_BUGS: [PlayBug; 4] = [
    PlayBug {
        name: "tackled-goalie-becomes-a-field-piece",
        shown_by: "moves",
        rule: "change places",
        kind: TurnKind::Tackle,
        spoil: |after, before, turn| {
            let piece = Piece { color: !before.side_to_play(), role: Role::Field };
            after.piece(turn.origin()?, piece);
            Some(())
        },
    },
    PlayBug {
        name: "returned-goalie-leaves-a-double",
        shown_by: "divide",
        rule: "back to its circle",
        kind: TurnKind::Return,
        spoil: |after, before, turn| {
            after.piece(turn.origin()?, Piece { color: before.side_to_play(), role: Role::Field });
            Some(())
        },
    },
    PlayBug {
        name: "collector-faces-north",
        shown_by: "moves",
        rule: "faces as it likes",
        kind: TurnKind::Collect,
        spoil: |after, _, turn| {
            after.ball(turn.target()?, Some(Facing::North));
            Some(())
        },
    },
    PlayBug {
        name: "turning-resets-the-quiet-count",
        shown_by: "moves fen",
        rule: "turns on the spot",
        kind: TurnKind::Face,
        spoil: |after, _, _| {
            after.quiet_turns(0);
            Some(())
        },
    },
];

fn listed(position: &Position, keep: impl Fn(Turn) -> bool) -> Vec<String> {
    position.turns().iter().filter(|&&turn| keep(turn)).map(|&turn| Tmn(turn).to_string()).collect()
}

/// Some of the turns that there would be after an `edit` of the position.
fn as_if(
    position: &Position,
    edit: impl FnOnce(&mut PositionBuilder) -> &mut PositionBuilder,
    keep: impl Fn(Turn) -> bool,
) -> Vec<String> {
    let edited = edit(&mut position.into()).build();
    edited.map(|edited| listed(&edited, keep)).unwrap_or_default()
}

fn is_between(turn: Turn, square: Square) -> bool {
    lies_between([turn.origin().unwrap(), square, turn.target().unwrap()])
}

/// Whether the second square is on the line from the first to the third, and is neither.
fn lies_between(squares: [Square; 3]) -> bool {
    let [from, at, to] = squares.map(|it| (i32::from(it.column()), i32::from(it.row())));
    let step = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
    (1..i32::from(squares[0].distance(squares[2])))
        .any(|far| (from.0 + far * step.0, from.1 + far * step.1) == at)
}
