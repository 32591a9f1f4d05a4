//! Why a turn cannot be played.

use crate::board::{Color, Square};

/// The first rule that a turn breaks. It prints as that rule, in a player's words.
///
/// [`Position::explain`](crate::Position::explain) adds the other rules that would allow the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalTurn {
    /// The position follows a goal.
    #[error("the game is over: a goal has been scored")]
    GameOver,
    /// There is no step at all.
    #[error("a turn has at least one step")]
    NoSteps,
    /// There is a third step.
    #[error("a turn has two steps at most")]
    TooManySteps,
    /// A second step follows one that ends the turn.
    #[error(
        "that first step ends the turn: only a pass, a tackle or picking up a ball has a second"
    )]
    NothingMayFollow,
    /// The turn was made for a position in which its steps mean something else.
    #[error("that turn belongs to another position")]
    OtherPosition,

    /// The square has no piece.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The piece is not the mover's.
    #[error("the piece on {0} is the opponent's")]
    OpponentsPiece(Square),
    /// The piece is no carrier.
    #[error("the piece on {0} has no ball")]
    NoBall(Square),
    /// A carrier cannot do this.
    #[error("the piece on {0} already has a ball")]
    HasBall(Square),
    /// Another piece takes the step that falls to the ball's new carrier.
    #[error("the second step belongs to the piece that now has the ball, on {0}")]
    WrongPiece(Square),

    /// A move follows no line.
    #[error("a piece moves along a row, a column or a diagonal")]
    MoveOffLine,
    /// A move is longer than this range.
    #[error("a piece moves {0} squares at most in that direction")]
    MoveTooFar(u8),
    /// A move crosses a piece.
    #[error("the piece on {0} is in the way")]
    MoveBlocked(Square),
    /// A carrier moves as if it had no ball.
    #[error("a piece with a ball dribbles: one square, and then a facing")]
    MoveWithBall,
    /// A step ends where it began.
    #[error("a step must end on another square than it starts from")]
    SameSquare,
    /// The target has a piece.
    #[error("there is already a piece on {0}")]
    Occupied(Square),
    /// The target has the other ball.
    #[error("there is already a ball on {0}, and two balls never share a square")]
    BallOnSquare(Square),
    /// A piece enters or crosses a goal square that is not for it.
    #[error("{0} is a goal square, open only to the goalie that defends it")]
    GoalSquareBarred(Square),
    /// A dribble is longer than one square.
    #[error("a dribble goes to a neighbouring square")]
    DribbleTooFar,
    /// A carrier turns to the facing that it has.
    #[error("the piece already faces that way")]
    SameFacing,

    /// A kick follows no line.
    #[error("a ball is kicked along a row, a column or a diagonal")]
    KickOffLine,
    /// A kick goes behind the kicker.
    #[error("the piece on {0} cannot kick behind the way that it faces")]
    KickOutOfView(Square),
    /// A kick goes over the kicker's neighbour.
    #[error("the piece on {0} stands right next to the kicker, and blocks that line")]
    KickBlocked(Square),
    /// The opponent's goalie stops the kick.
    #[error("the goalie on {0} stops the ball")]
    GoalieInTheWay(Square),
    /// A pass has no receiver.
    #[error("there is no teammate on {0} to take the pass")]
    NoTeammate(Square),
    /// The receiver or collector is offside.
    #[error("the piece on {0} is offside")]
    Offside(Square),
    /// A pass ends the turn without a facing.
    #[error("a pass that ends the turn must say how its receiver faces")]
    FacingMissing,
    /// A ball is kicked into the mover's empty goal.
    #[error("a ball cannot be kicked into one's own goal")]
    OwnGoal,
    /// A shot is taken from outside the opponent's end.
    #[error("a shot is taken from the opponent's end, the five rows nearest that goal")]
    ShotTooFar,
    /// A kick that is no shot claims a goal.
    #[error("only a shot into the opponent's goal is marked as a goal")]
    NoGoal,

    /// A step follows an end-to-end kick.
    #[error("nothing may follow a kick from one end to the other")]
    EndToEnd,
    /// The first pass of a one-two names a facing.
    #[error("a pass with a facing ends the turn: the first pass of a one-two names none")]
    FacingInOneTwo,
    /// A pass is followed by something other than a kick.
    #[error("after a pass the receiver may only pass or shoot")]
    KickExpected,
    /// Both kicks of a one-two fly over a piece.
    #[error("only one kick of a one-two may fly over a piece")]
    SecondChip,
    /// A pass into space is followed by something other than its collect.
    #[error("after a pass into space a teammate may only collect that ball, on {0}")]
    CollectExpected(Square),
    /// A collect opens the turn.
    #[error("a ball is collected only straight after a pass into space")]
    CollectWithoutPass,
    /// The kicker goes after its own pass.
    #[error("the kicker cannot collect its own pass")]
    KickerCollects,
    /// The collector is not next to the ball.
    #[error("only a piece next to the ball can collect it")]
    CollectTooFar,
    /// Winning a ball is followed by something other than a follow-up.
    #[error("a piece that has just won a ball dribbles, turns, passes or shoots")]
    FollowUpExpected,

    /// The target of a tackle is no opposing carrier.
    #[error("there is no opponent with a ball on {0}")]
    NothingToTackle(Square),
    /// The carrier is not next to the tackler.
    #[error("a piece tackles only a carrier next to it")]
    TackleTooFar,
    /// The tackler is behind the carrier.
    #[error("a carrier cannot be tackled from behind")]
    TackleFromBehind,
    /// One of the two pieces stands in a goal.
    #[error("there is no tackling from or onto a goal square")]
    TackleOnGoalSquare,

    /// The step names this side's goalie on the other side's turn.
    #[error("{0}'s goalie plays only on {0}'s turn")]
    OpponentsGoalie(Color),
    /// This side's goalie is off the board.
    #[error("{0}'s goalie is in its circle")]
    GoalieInCircle(Color),
    /// An activation finds the goalie on this square.
    #[error("the goalie has already left its circle, and stands on {0}")]
    GoalieOnBoard(Square),
    /// An activation ends out of the goalie's reach.
    #[error("{0} is not one of the sixteen squares that the goalie can jump to")]
    NoActivationSquare(Square),
    /// A field piece makes for the circle.
    #[error("only the goalie goes to the circle, and {0} is a field piece")]
    NotGoalie(Square),
    /// A goalie that is a carrier makes for the circle.
    #[error("the goalie cannot take a ball into its circle")]
    ReturnWithBall,
    /// A return starts too far from the circle.
    #[error("the goalie returns only from a square that it can jump to, and {0} is not one")]
    ReturnTooFar(Square),

    /// Under `kicks=three`, a kick goes to the kicker's side.
    #[error("the piece on {0} kicks only straight or diagonally ahead, not to its side")]
    KickSideways(Square),
    /// Under `range=zones`, a step follows a kick into another zone.
    #[error("nothing may follow a kick that leaves its zone: rows 1-5, 6-9 or 10-14")]
    LeavesZone,
    /// Under `chips=second`, a one-two opens with a chip.
    #[error("a pass that flies over a piece cannot open a one-two")]
    FirstChip,
    /// Under `return=near`, a return starts too far from the circle.
    #[error("the goalie returns only from columns d to g of its first three rows, not from {0}")]
    ReturnNotNear(Square),
    /// Under `activation=turn`, a goalie that has jumped onto a ball does more than turn.
    #[error("a goalie that jumps onto a ball may only turn")]
    TurnExpected,
}
