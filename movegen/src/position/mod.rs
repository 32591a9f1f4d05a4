//! `Position`: the board, the balls, the side to play, the counters and the rule set.

mod builder;
mod keys;
mod play;
mod sketch;
mod state;
mod symmetry;

use std::hint;
use std::sync::LazyLock;

pub use self::builder::PositionBuilder;
use self::state::State;
use crate::board::{Ball, Bitboard, ByColor, Color, Facing, Piece, Role, Square};
use crate::rules::Rules;

/// Pieces, balls, the side to play, the two counters and the [`Rules`] in force.
///
/// It always obeys the rules of the board. Its string does not name a rule set: a parsed position
/// has the standard one, until [`with_rules`](Self::with_rules) gives it another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to play, its goalie too. Playing a turn swaps the sides.
    pub(crate) ours: Bitboard,
    pub(crate) theirs: Bitboard,
    hash: u64,
    quiet_turns: u32,
    move_number: u32,
    state: State,
}

const _: () = assert!(size_of::<Position>() == 96);

/// The parts of a position, before anything has checked them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setup {
    /// Each side's pieces on the board, its goalie too.
    pub(crate) pieces: ByColor<Bitboard>,
    pub(crate) goalies: ByColor<Option<Square>>,
    pub(crate) first_ball: Ball,
    pub(crate) second_ball: Option<Ball>,
    pub(crate) side_to_play: Color,
    pub(crate) quiet_turns: u32,
    pub(crate) move_number: u32,
    pub(crate) rules: Rules,
}

/// The western half of a side's starting line-up, as columns and rows from its goal line.
const HALF_LINE_UP: [(u8, u8); 5] = [(4, 2), (2, 3), (3, 4), (1, 5), (4, 6)];
const STARTING_BALLS: [Ball; 2] = [
    Ball::new(Square::at(5, 2), Some(Facing::South)),
    Ball::new(Square::at(4, 11), Some(Facing::North)),
];

impl Default for Position {
    fn default() -> Self {
        Self::start()
    }
}

impl Position {
    /// The position in which a game starts.
    pub fn start() -> Self {
        static START: LazyLock<Position> = LazyLock::new(Position::lined_up);
        *START
    }

    fn lined_up() -> Self {
        let line_up = |color| {
            let is_in_line_up = |square: &Square| {
                let column = square.column().min(Square::COLUMNS - 1 - square.column());
                HALF_LINE_UP.contains(&(column, square.advance(color)))
            };
            Square::all().filter(is_in_line_up).collect()
        };
        Self::from_setup(&Setup {
            pieces: ByColor::from_fn(line_up),
            goalies: ByColor::default(),
            first_ball: STARTING_BALLS[0],
            second_ball: Some(STARTING_BALLS[1]),
            side_to_play: Color::White,
            quiet_turns: 0,
            move_number: 1,
            rules: Rules::STANDARD,
        })
    }

    /// Builds a position from parts that are known to obey the rules of the board.
    pub(crate) fn from_setup(setup: &Setup) -> Self {
        let us = setup.side_to_play;
        let mut balls = [setup.first_ball, setup.second_ball.unwrap_or(Ball::ABSENT)];
        balls.sort_unstable();
        let is_goal = |ball: Ball| ball.facing().is_none() && ball.square().is_goal_of(us);
        let is_lost = is_goal(setup.first_ball) || setup.second_ball.is_some_and(is_goal);
        let goalie = |color: Color| setup.goalies[color].unwrap_or(Square::CIRCLE);
        let mut position = Self {
            ours: setup.pieces[us],
            theirs: setup.pieces[!us],
            hash: 0,
            quiet_turns: setup.quiet_turns,
            move_number: setup.move_number,
            state: State::new(setup.rules, us, balls, [us, !us].map(goalie)).with_loss(is_lost),
        };
        position.hash = position.fresh_hash();
        position
    }

    fn fresh_hash(&self) -> u64 {
        let pieces = Color::ALL.into_iter().flat_map(|color| {
            let goalie = self.goalie(color);
            self.pieces(color).map(move |square| {
                let role = if goalie == Some(square) { Role::Goalie } else { Role::Field };
                keys::piece(color, role, square)
            })
        });
        let side = (self.side_to_play() == Color::Black).then_some(keys::BLACK_TO_PLAY);
        let keys = pieces.chain(self.ball_slots().map(keys::ball)).chain(side);
        keys.fold(keys::rules(self.rules()), |hash, key| hash ^ key)
    }

    /// The rule set that this position, and every one that follows from it, obeys.
    #[inline(always)]
    pub fn rules(&self) -> Rules {
        self.state.rules()
    }

    /// The same position under another rule set, where it has another [`hash`](Self::hash).
    #[must_use]
    pub fn with_rules(&self, rules: Rules) -> Self {
        let hash = self.hash ^ keys::rules(self.rules()) ^ keys::rules(rules);
        Self { hash, state: self.state.with_rules(rules), ..*self }
    }

    /// Runs `work` in one of two copies. That for the standard set has its rules as constants.
    #[inline(always)]
    pub(crate) fn specialised<T>(&self, mut work: impl FnMut(&Self) -> T) -> T {
        if self.rules().is_standard() {
            work(&Self { state: self.state.with_rules(Rules::STANDARD), ..*self })
        } else {
            work(self)
        }
    }

    /// The side whose turn it is.
    #[inline]
    pub fn side_to_play(&self) -> Color {
        self.state.side_to_play()
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.side(color).contains(square))?;
        let role = if self.goalie(color) == Some(square) { Role::Goalie } else { Role::Field };
        Some(Piece { color, role })
    }

    /// The squares of a side's pieces on the board, its goalie's too, in order.
    #[inline]
    pub fn pieces(&self, color: Color) -> impl Iterator<Item = Square> + Clone + use<> {
        self.side(color).into_iter()
    }

    /// The squares of a side's pieces on the board, its goalie's too, as a set.
    #[inline(always)]
    pub fn occupied_by(&self, color: Color) -> Bitboard {
        *self.side(color)
    }

    #[inline(always)]
    pub(crate) fn side(&self, color: Color) -> &Bitboard {
        if color == self.side_to_play() { &self.ours } else { &self.theirs }
    }

    /// The square of a side's goalie, or `None` while it is in its circle.
    #[inline]
    pub fn goalie(&self, color: Color) -> Option<Square> {
        let goalie =
            if color == self.side_to_play() { self.our_goalie() } else { self.their_goalie() };
        (goalie != Square::CIRCLE).then_some(goalie)
    }

    /// The one or two balls, in the order of their squares.
    #[inline]
    pub fn balls(&self) -> impl Iterator<Item = Ball> + Clone + use<> {
        self.ball_slots().into_iter().filter(|&ball| ball != Ball::ABSENT)
    }

    /// The two balls in order, or a lone ball twice, for code that wants no branch on their number.
    #[inline(always)]
    pub fn ball_pair(&self) -> [Ball; 2] {
        let [first, second] = self.ball_slots();
        [first, if second == Ball::ABSENT { first } else { second }]
    }

    /// The balls in order, so that equal positions are equal values. The second may be [`Ball::ABSENT`].
    #[inline(always)]
    pub(crate) fn ball_slots(&self) -> [Ball; 2] {
        self.state.balls()
    }

    /// The ball on a square.
    #[inline]
    pub fn ball_at(&self, square: Square) -> Option<Ball> {
        let [first, second] = self.ball_slots();
        let ball = hint::select_unpredictable(first.square() == square, first, second);
        (ball.square() == square).then_some(ball)
    }

    /// The turns in a row that have left the balls where they were.
    #[inline]
    pub fn quiet_turns(&self) -> u32 {
        self.quiet_turns
    }

    /// The number of the move, which rises after Black's turn.
    #[inline]
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// A hash of all but the counters. Its values may change between versions: do not store them.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The side that has scored.
    #[inline]
    pub fn winner(&self) -> Option<Color> {
        self.is_lost().then_some(!self.side_to_play())
    }

    /// Whether the side to play has conceded a goal.
    #[inline(always)]
    pub(crate) fn is_lost(&self) -> bool {
        self.state.is_lost()
    }

    /// A square, or [`Square::CIRCLE`].
    #[inline(always)]
    pub(crate) fn our_goalie(&self) -> Square {
        self.state.goalies()[0]
    }

    #[inline(always)]
    pub(crate) fn their_goalie(&self) -> Square {
        self.state.goalies()[1]
    }
}
