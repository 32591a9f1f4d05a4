//! The positions that the rules are checked on: the same on every run, and rich in rare turns.
//!
//! Real games seldom have a goalie on the ball, a crowd in a goalmouth or a side of two pieces, so
//! most of these are set up by chance round a ball: before a goal, in a corner or anywhere.

use std::mem::discriminant;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use taka_movegen::{
    Color, Facing, Game, Piece, Position, PositionBuilder, QUIET_TURN_LIMIT, Role, Rules, Square,
    Turn,
};

use crate::seed::seeded_rng;

const BOARD_SEED: u64 = 1;
const LINE_SEED: u64 = 2;

const FIELD_PIECES: usize = 10;
const MAX_PLAYED_PLIES: usize = 60;

/// The first positions after the start, which chance would never give: a side with no legal turn,
/// and a game that is over.
const RARITIES: [&str; 2] = [
    "10/10/10/10/10/10/10/10/10/10/10/10/pp8/Gp8 w j7 0 30",
    "10/10/10/10/10/10/10/10/10/4P5/10/p9/10/10 b e14 0 30",
];

/// Where the pieces stand.
#[derive(Clone, Copy)]
enum Layout {
    /// As random turns from the start leave them.
    Played,
    Scattered,
    Crowded,
    Corner,
    /// Round the goal that the side to play attacks.
    Attack,
    /// Round its own goal.
    Defence,
}

const LAYOUTS: [Layout; 8] = {
    use Layout::{Attack, Corner, Crowded, Defence, Played, Scattered};
    [Played, Crowded, Attack, Defence, Scattered, Corner, Attack, Defence]
};

/// The position of this number.
pub(super) fn board(number: u64, rules: Rules) -> Position {
    let Some(place) = number.checked_sub(1) else { return Position::start().with_rules(rules) };
    match usize::try_from(place).ok().and_then(|place| RARITIES.get(place)) {
        Some(text) => text.parse::<Position>().expect("it is well formed").with_rules(rules),
        None => random_board(number, rules),
    }
}

/// A position in which the game goes on.
pub(in crate::conformance) fn random_board(number: u64, rules: Rules) -> Position {
    let rng = &mut seeded_rng(BOARD_SEED, number);
    loop {
        let board = match LAYOUTS[(number % LAYOUTS.len() as u64) as usize] {
            Layout::Played => Some(played(rules, rng)),
            layout => set_up(layout, rng).map(|board| board.with_rules(rules)),
        };
        if let Some(board) = board.filter(|&board| Game::new(board).ending().is_none()) {
            return board;
        }
    }
}

/// One or two turns from the position of this number. What a turn does to the mover's own pieces may
/// show only after the reply.
pub(super) fn random_line(number: u64, start: &Position) -> Vec<Turn> {
    let rng = &mut seeded_rng(LINE_SEED, number);
    let first = any_shape_of_turn(start, rng);
    let reply = first
        .filter(|_| rng.random())
        .and_then(|it| any_kind_of_turn(&start.play_unchecked(it), rng));
    first.into_iter().chain(reply).collect()
}

/// Each kind of turn is as likely as any other, however few turns it has.
fn any_kind_of_turn(position: &Position, rng: &mut impl Rng) -> Option<Turn> {
    any_turn(position, rng, Turn::kind)
}

/// The same for each kind with each last step, by a goalie or not.
fn any_shape_of_turn(position: &Position, rng: &mut impl Rng) -> Option<Turn> {
    let goalie = position.goalie(position.side_to_play());
    any_turn(position, rng, |turn| {
        let is_goalies = [turn.origin(), turn.effect().start, turn.target()].contains(&goalie);
        (turn.kind(), turn.steps().last().map(discriminant), turn.is_goal(), is_goalies)
    })
}

fn any_turn<G: PartialEq>(
    position: &Position,
    rng: &mut impl Rng,
    group_of: impl Fn(Turn) -> G,
) -> Option<Turn> {
    let mut groups: Vec<(G, Vec<Turn>)> = Vec::new();
    for &turn in &position.turns() {
        let group = group_of(turn);
        match groups.iter_mut().rfind(|(known, _)| *known == group) {
            Some((_, turns)) => turns.push(turn),
            None => groups.push((group, vec![turn])),
        }
    }
    groups.choose(rng)?.1.choose(rng).copied()
}

fn played(rules: Rules, rng: &mut impl Rng) -> Position {
    let mut position = Position::start().with_rules(rules);
    for _ in 0..rng.random_range(1..=MAX_PLAYED_PLIES) {
        if let Some(&turn) = position.turns().choose(rng).filter(|turn| !turn.is_goal()) {
            position = position.play_unchecked(turn);
        }
    }
    position
}

/// `None` if chance has broken a rule of the board.
fn set_up(layout: Layout, rng: &mut impl Rng) -> Option<Position> {
    let mover = *Color::ALL.choose(rng)?;
    let mut squares = squares_of(layout, mover, rng);
    let centre = squares[0];
    if rng.random_ratio(1, 3) {
        squares.remove(0);
    }
    let (mut builder, mut pieces) = (PositionBuilder::default(), Vec::new());
    for piece in line_up(mover, rng) {
        let square = take_square(piece, &mut squares, rng)?;
        builder.piece(square, piece);
        pieces.push((square, piece));
    }
    let other = pieces.choose_weighted(rng, |&(_, piece)| odds_of_carrying(piece, mover)).ok()?.0;
    let other = if rng.random_ratio(1, 5) { squares[0] } else { other };
    // Now and then the two are one, and so is the ball.
    for ball in [centre, other] {
        let is_carried = pieces.iter().any(|&(square, _)| square == ball);
        builder.ball(ball, Facing::ALL.choose(rng).copied().filter(|_| is_carried));
    }
    let quiet_turns = rng.random_range(0..QUIET_TURN_LIMIT);
    let move_number = rng.random_range(QUIET_TURN_LIMIT..4 * QUIET_TURN_LIMIT);
    builder.side_to_play(mover).quiet_turns(quiet_turns).move_number(move_number).build().ok()
}

/// The first of `squares` that is open to `piece`. A goalie often stands in its goal, or before it.
fn take_square(piece: Piece, squares: &mut Vec<Square>, rng: &mut impl Rng) -> Option<Square> {
    let (is_in_goal, is_before_goal) = (rng.random_ratio(1, 4), rng.random());
    let is_open = |square: &Square| match piece.role {
        Role::Goalie if is_in_goal => square.is_goal_of(piece.color),
        Role::Goalie if is_before_goal => {
            (1..3).contains(&square.advance(piece.color)) && off_the_side(*square) >= 3
        }
        Role::Goalie => !square.is_goal_of(!piece.color),
        Role::Field => !Color::ALL.iter().any(|&side| square.is_goal_of(side)),
    };
    Some(squares.remove(squares.iter().position(is_open)?))
}

fn odds_of_carrying(piece: Piece, mover: Color) -> u32 {
    (if piece.color == mover { 3 } else { 1 }) * (if piece.role == Role::Goalie { 2 } else { 1 })
}

/// Every square, in the order in which they are taken: the layout's centre, and then mostly those
/// near it.
fn squares_of(layout: Layout, mover: Color, rng: &mut impl Rng) -> Vec<Square> {
    let mut squares: Vec<_> = Square::all().collect();
    squares.shuffle(rng);
    let is_before_goal_of = |side, it: Square| it.advance(side) < 4 && off_the_side(it) >= 2;
    let centre = squares.iter().copied().find(|&square| match layout {
        Layout::Attack => is_before_goal_of(!mover, square),
        Layout::Defence => is_before_goal_of(mover, square),
        Layout::Corner => {
            off_the_side(square) + square.advance(mover).min(square.advance(!mover)) < 2
        }
        Layout::Crowded => true,
        Layout::Scattered | Layout::Played => false,
    });
    if let Some(centre) = centre {
        let radius = rng.random_range(2..=3);
        let mut is_far = |it: Square| it.distance(centre) > radius && !rng.random_ratio(1, 20);
        squares.sort_by_cached_key(|&square| (is_far(square), square != centre));
    }
    squares
}

/// How many columns lie between a square and the nearer side of the board.
fn off_the_side(square: Square) -> u8 {
    square.column().min(square.mirrored().column())
}

/// Both sides' pieces on the board, in random order. Offside has its own rules for very few.
fn line_up(mover: Color, rng: &mut impl Rng) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for color in Color::ALL {
        let fewest = if color == mover { 2 } else { 0 };
        let most = if rng.random_ratio(1, 5) { fewest + 2 } else { FIELD_PIECES };
        pieces.extend(vec![Piece { color, role: Role::Field }; rng.random_range(fewest..=most)]);
        pieces.extend(rng.random_ratio(3, 5).then_some(Piece { color, role: Role::Goalie }));
    }
    pieces.shuffle(rng);
    pieces
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::mem::discriminant;

    use taka_movegen::{Color, IllegalTurn, Rules, Square, Switch};
    use taka_protocol::tmn::WrittenTurn;

    use super::board;
    use crate::archives::kinds::KINDS;
    use crate::conformance::rules::trial::attempts;

    /// Even a slow engine gets through these.
    const FIRST: u64 = 300;

    #[test]
    fn the_first_boards_have_every_kind_of_turn_and_every_switch_for_both_sides() {
        for side in Color::ALL {
            let boards = (0..FIRST).map(|number| board(number, Rules::STANDARD));
            let boards: Vec<_> = boards.filter(|board| board.side_to_play() == side).collect();
            for (kind, name) in KINDS {
                let has_it =
                    |it: &super::Position| it.turns().iter().any(|turn| turn.kind() == kind);
                assert!(boards.iter().any(has_it), "{side}: {name}");
            }
            for setting in Switch::ALL.iter().flat_map(|switch| &switch.settings()[1..]) {
                let rules = Rules::STANDARD.with(*setting);
                let shows =
                    |it: &super::Position| it.with_rules(rules).count_turns() != it.count_turns();
                assert!(boards.iter().any(shows), "{side}: {setting}");
            }
        }
    }

    #[test]
    fn the_first_boards_tempt_an_engine_to_break_every_rule() {
        use IllegalTurn as Rule;
        let at: Square = "a1".parse().unwrap();
        #[rustfmt::skip]
        let rules = [
            Rule::MoveTooFar(2), Rule::MoveBlocked(at), Rule::MoveWithBall, Rule::Occupied(at),
            Rule::BallOnSquare(at), Rule::GoalSquareBarred(at), Rule::SameFacing, Rule::HasBall(at),
            Rule::KickOutOfView(at), Rule::KickBlocked(at), Rule::GoalieInTheWay(at),
            Rule::Offside(at), Rule::OwnGoal, Rule::ShotTooFar, Rule::EndToEnd, Rule::SecondChip,
            Rule::KickerCollects, Rule::TackleFromBehind, Rule::TackleOnGoalSquare, Rule::GameOver,
            Rule::NoActivationSquare(at), Rule::ReturnWithBall, Rule::ReturnTooFar(at),
        ];
        let mut broken = HashSet::new();
        for board in (0..FIRST).map(|number| board(number, Rules::STANDARD)) {
            let turns =
                attempts(&board).into_iter().map(|text| text.parse::<WrittenTurn>().unwrap());
            broken.extend(
                turns.filter_map(|turn| Some(discriminant(&board.resolve(turn.steps()).err()?))),
            );
        }
        for rule in rules {
            assert!(broken.contains(&discriminant(&rule)), "{rule:?}");
        }
    }
}
