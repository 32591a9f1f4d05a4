//! What the network sees, always from the side to play.
//!
//! The *board* inputs are where each piece and ball stands. The *ball* inputs describe one ball's
//! surroundings: the hidden layer runs once for each ball, on the board and that ball's inputs.

use std::sync::LazyLock;

use fearless_simd::Simd;
use taka_movegen::geometry::{move_origins, neighbours, rows_up_to, tackle_zone};
use taka_movegen::{Ball, Bitboard, Color, Position, Setting};

use super::chances::{Attack, CLAIMS, Chances, HALF_ROWS, Half, Outlook, STANDINGS};
use super::layout::layout;
use super::perspective::{
    BALL_STATES, HOLDERS, OFFSET_COLUMNS, OFFSETS, Perspective, ROWS, SIDES, SQUARES, holder,
    overlap, spread, square_number, zones,
};

layout! {
    /// The number of inputs.
    INPUTS =
    PIECE[SIDES, SQUARES],
    /// On top of the goalie's input as a piece.
    GOALIE[SIDES, SQUARES],
    ANY_BALL[HOLDERS, SQUARES],
    THIS_BALL[BALL_STATES, SQUARES],
    /// A piece near this ball, or on a line from it.
    AROUND_BALL[BALL_STATES, SIDES, PLACES],
    /// The last onside row of the side that holds this ball, or of the mover if it is loose.
    OFFSIDE_LINE[SIDES, ROWS],
    /// The teammates that a carrier can pass to: how many, and the row of the furthest forward.
    RECEIVERS[SIDES, MOST_COUNTED + 1, ROWS],
    /// The ball's holder and row, and the pieces of each side that are placed to win or guard it.
    CONTEST[HOLDERS, ROWS / 2, MOST_COUNTED + 1, MOST_COUNTED + 1],

    /// Whether the rule set has `kicks=three`, and `moves=straight`.
    RULES[2, 2],
    /// How the two balls stand, the lesser standing first.
    STANDING[STANDINGS, STANDINGS],
    /// A side's squares for a collect that have a secure shot, those that have two, and its strikers.
    PROSPECTS[SIDES, 5, 3, 4],
    /// Of this ball's landings: those with two secure shots, with one, and with a shot that invites
    /// a tackle, and the row of the furthest secure one.
    SHOTS[CLAIMS, 2, 4, 3, HALF_ROWS + 1],
    /// Those with a secure one-two and a second goal, with a secure one-two, and with a secure
    /// shot, and the ball's row.
    ASSISTS[CLAIMS, 3, 4, 3, ROWS / 2],
    /// A landing with a secure shot.
    SECURE_SHOT[SIDES, SQUARES],
    /// What would follow a tackle on this ball: by whom, its danger, and the furthest secure landing.
    TACKLE[SIDES, super::chances::DANGERS, HALF_ROWS + 1],
}

/// The inputs of `network/1`, which are the first of today's.
pub(super) const FIRST_INPUTS: usize = CONTEST.end();

const MOST_COUNTED: usize = 2;

/// Within this distance of a ball every square is a place of its own.
const NEAR: usize = 3;
const NEAR_PLACES: usize = (2 * NEAR + 1) * (2 * NEAR + 1);
/// Further out only the lines count, in this many stretches of two squares.
const STRETCHES: usize = 3;
const PLACES: usize = NEAR_PLACES + 9 * STRETCHES;

/// The squares around a ball that the network looks at, and the place that each counts as.
pub(super) struct Surroundings {
    zones: Vec<Bitboard>,
    places: [u8; OFFSETS],
}

pub(super) static SURROUNDINGS: LazyLock<Surroundings> = LazyLock::new(|| {
    let places: [Option<usize>; OFFSETS] = std::array::from_fn(place);
    Surroundings {
        zones: zones(|ball, piece| {
            places[Perspective::of(Color::White).offset(ball, piece)].is_some()
        }),
        places: places.map(|place| place.unwrap_or(0) as u8),
    }
});

fn place(offset: usize) -> Option<usize> {
    let east = (offset % OFFSET_COLUMNS) as isize - OFFSET_COLUMNS as isize / 2;
    let ahead = (offset / OFFSET_COLUMNS) as isize - (ROWS as isize - 1);
    let distance = east.unsigned_abs().max(ahead.unsigned_abs());
    if distance <= NEAR {
        return Some((NEAR_PLACES / 2).wrapping_add_signed(ahead * (2 * NEAR as isize + 1) + east));
    }
    let line = (4 + 3 * ahead.signum() + east.signum()) as usize;
    let stretch = ((distance - NEAR - 1) / 2).min(STRETCHES - 1);
    (east == 0 || ahead == 0 || east.abs() == ahead.abs())
        .then_some(NEAR_PLACES + line * STRETCHES + stretch)
}

/// Stands in for an input that a position lacks, such as that of a goalie in its circle.
pub(super) const NO_INPUT: usize = INPUTS;

/// The inputs of the board, or of one ball.
pub(super) trait Inputs {
    /// The pieces that each have an input: those of the side to play, and those of the other.
    fn pieces(&self) -> &[Bitboard; SIDES];

    /// The input that a piece of one of those sides has, or would have, in a slot.
    fn of_piece(&self, waits: usize, slot: u8) -> usize;
}

/// The board inputs of a position.
pub(super) struct Board {
    eyes: Perspective,
    pieces: [Bitboard; SIDES],
    /// The inputs that are no piece's. Some may be [`NO_INPUT`].
    pub(super) singles: [usize; 8],
}

impl Board {
    #[inline(always)]
    pub(super) fn new<S: Simd>(position: &Position, chances: &Chances<S>) -> Self {
        let (us, rules) = (position.side_to_play(), position.rules());
        let eyes = Perspective::of(us);
        let goalie = |waits, color| {
            position.goalie(color).map_or(NO_INPUT, |at| GOALIE.at([waits, eyes.square(at)]))
        };
        let [first, second] = [chances.standing(0), chances.standing(1)];
        let mut singles = [
            NO_INPUT,
            NO_INPUT,
            goalie(0, us),
            goalie(1, !us),
            RULES.at([
                rules.has(Setting::KicksThree).into(),
                rules.has(Setting::MovesStraight).into(),
            ]),
            STANDING.at([first.min(second), first.max(second)]),
            prospects(0, &chances.attacks[us]),
            prospects(1, &chances.attacks[!us]),
        ];
        for (place, ball) in position.balls().enumerate() {
            singles[place] =
                ANY_BALL.at([holder(eyes.ball_state(position, ball)), eyes.square(ball.square())]);
        }
        Self { eyes, pieces: [position.occupied_by(us), position.occupied_by(!us)], singles }
    }
}

impl Inputs for Board {
    #[inline(always)]
    fn pieces(&self) -> &[Bitboard; SIDES] {
        &self.pieces
    }

    #[inline(always)]
    fn of_piece(&self, waits: usize, slot: u8) -> usize {
        PIECE.at([waits, square_number(self.eyes.turned(slot))])
    }
}

#[inline(always)]
fn prospects<S: Simd>(waits: usize, attack: &Attack<S>) -> usize {
    let collectable = attack.collectable();
    let (shots, double_shots) =
        (collectable & attack.secure_shots, collectable & attack.double_shots);
    PROSPECTS.capped([waits, shots.len(), double_shots.len(), attack.strikers.len()])
}

/// The inputs of one ball.
pub(super) struct AroundBall<S: Simd> {
    eyes: Perspective,
    pieces: [Bitboard; SIDES],
    /// The inputs that are no piece's, the ball's own first. Some may be [`NO_INPUT`].
    pub(super) singles: [usize; 7],
    /// The landings with a secure shot, and whose they are.
    secure_shots: (Half<S>, Color),
    state: usize,
    anchor: usize,
    places: &'static [u8; OFFSETS],
}

impl<S: Simd> AroundBall<S> {
    /// The inputs of the first or the second ball of `position`.
    #[inline(always)]
    pub(super) fn new(position: &Position, chances: &Chances<S>, number: usize) -> Self {
        let (us, ball) = (position.side_to_play(), position.ball_pair()[number]);
        let Surroundings { zones, places } = &*SURROUNDINGS;
        let (eyes, at) = (Perspective::of(us), ball.square());
        let (state, is_theirs) =
            (eyes.ball_state(position, ball), position.occupied_by(!us).contains(at));
        let (owner, outlook) = (if is_theirs { !us } else { us }, &chances.outlooks[number]);
        let (line, attack) = (chances.attacks[owner].line, &chances.attacks[outlook.color]);
        let [guards, attackers] = contestants(position, ball, owner);
        let [shots, assists] =
            landing_inputs(chances.claims[number], ball, outlook.landings, attack);
        let is_held = ball.facing().is_some();
        let singles = [
            THIS_BALL.at([state, eyes.square(at)]),
            OFFSIDE_LINE.at([is_theirs.into(), line.into()]),
            if is_held { receiving(position, ball, outlook, line) } else { NO_INPUT },
            CONTEST.at([holder(state), usize::from(at.advance(owner)) / 2, guards, attackers]),
            shots,
            assists,
            if is_held && attackers > 0 {
                tackle(position, ball, &chances.attacks[!owner])
            } else {
                NO_INPUT
            },
        ];
        let zone = zones[at.index()];
        let pieces = [position.occupied_by(us) & zone, position.occupied_by(!us) & zone];
        let secure_shots = (outlook.landings & attack.secure_shots, outlook.color);
        Self { eyes, pieces, singles, secure_shots, state, anchor: eyes.anchor(at), places }
    }

    /// A number for the side to play and the ball's square and state. Wherever it is the same, so
    /// is the input of a piece on a given square.
    #[inline(always)]
    pub(super) fn setting(&self) -> usize {
        self.singles[0] * SIDES + self.eyes.color as usize
    }

    /// An input for each landing with a secure shot. Most balls have none.
    #[inline(always)]
    pub(super) fn secure_shots(&self) -> impl Iterator<Item = usize> {
        let ((squares, color), eyes) = (self.secure_shots, self.eyes);
        let waits = usize::from(color != eyes.color);
        squares
            .slots(color)
            .map(move |slot| SECURE_SHOT.at([waits, square_number(eyes.turned(slot))]))
    }
}

impl<S: Simd> Inputs for AroundBall<S> {
    #[inline(always)]
    fn pieces(&self) -> &[Bitboard; SIDES] {
        &self.pieces
    }

    #[inline(always)]
    fn of_piece(&self, waits: usize, slot: u8) -> usize {
        let place = self.places[self.anchor.wrapping_add(spread(self.eyes.turned(slot)))];
        AROUND_BALL.at([self.state, waits, place.into()])
    }
}

/// The input for the teammates that a carrier can pass to, where `line` is their offside line. It
/// overlooks the other ball and the opposing goalie.
#[inline(always)]
fn receiving<S: Simd>(position: &Position, ball: Ball, outlook: &Outlook<S>, line: u8) -> usize {
    let owner = outlook.color;
    let onside = rows_up_to(owner, line.max(ball.square().advance(owner)));
    let receivers = outlook.reach & position.occupied_by(owner) & onside;
    let (waits, furthest) = (owner != position.side_to_play(), receivers.furthest_advance(owner));
    RECEIVERS.capped([waits.into(), receivers.len() as usize, furthest.into()])
}

/// The pieces that are placed to guard or to win a ball: its owner's, and the other side's.
#[inline(always)]
fn contestants(position: &Position, ball: Ball, owner: Color) -> [usize; 2] {
    let (at, rules) = (ball.square(), position.rules());
    let (guards, attackers) = match ball.facing() {
        Some(facing) => (neighbours(at), tackle_zone(rules, at, facing)),
        None => (move_origins(rules, owner, at), move_origins(rules, !owner, at)),
    };
    let count = |zone, color| overlap(zone, position.occupied_by(color), MOST_COUNTED);
    [count(guards, owner), count(attackers, !owner)]
}

/// The inputs of [`SHOTS`] and [`ASSISTS`].
#[inline(always)]
fn landing_inputs<S: Simd>(
    claim: usize,
    ball: Ball,
    landings: Half<S>,
    attack: &Attack<S>,
) -> [usize; 2] {
    let (secure_shots, row) =
        ((landings & attack.secure_shots).len(), ball.square().advance(attack.color));
    let (exposed, furthest) = (
        (landings & (attack.shots - attack.secure_shots)).len(),
        (landings & attack.secure).furthest(attack.color),
    );
    let (double_assists, assists) =
        ((landings & attack.double_assists).len(), (landings & attack.secure_assists).len());
    [
        SHOTS.capped([
            claim,
            (landings & attack.double_shots).len(),
            secure_shots,
            exposed,
            furthest,
        ]),
        ASSISTS.capped([claim, double_assists, assists, secure_shots, usize::from(row) / 2]),
    ]
}

#[inline(always)]
fn tackle<S: Simd>(position: &Position, ball: Ball, tacklers: &Attack<S>) -> usize {
    let Outlook { landings, danger, color, .. } = Outlook::new(position, ball, tacklers);
    let waits = color != position.side_to_play();
    TACKLE.at([waits.into(), danger, (landings & tacklers.secure).furthest(color)])
}

/// Replaces `board` with a position's board inputs, and each of `balls` with those of one ball.
#[cfg(feature = "internals")]
#[inline(always)]
pub fn list<S: Simd>(
    simd: S,
    position: &Position,
    board: &mut Vec<usize>,
    balls: &mut [Vec<usize>; 2],
) {
    fn fill(list: &mut Vec<usize>, inputs: &impl Inputs, singles: &[usize]) {
        for (waits, &pieces) in inputs.pieces().iter().enumerate() {
            list.extend(pieces.into_iter().map(|at| inputs.of_piece(waits, super::slot(at))));
        }
        list.extend(singles.iter().filter(|&&input| input != NO_INPUT));
    }

    let chances = Chances::new(simd, position);
    let inputs = Board::new(position, &chances);
    board.clear();
    fill(board, &inputs, &inputs.singles);
    balls.iter_mut().for_each(Vec::clear);
    for (number, list) in balls.iter_mut().enumerate().take(position.balls().count()) {
        let inputs = AroundBall::new(position, &chances, number);
        fill(list, &inputs, &inputs.singles);
        list.extend(inputs.secure_shots());
    }
}

/// The first of the inputs that differ from this one only in a column, a carrier's facing,
/// or the row that goes with some counts.
///
/// The trainer lets such a family learn together, since most inputs alone are seen too seldom.
#[cfg(feature = "internals")]
pub fn family(input: usize) -> usize {
    use super::perspective::{COLUMNS, first_facing};

    for table in [PIECE, GOALIE, ANY_BALL, SECURE_SHOT] {
        if let Some([side, square]) = table.indices(input) {
            return table.at([side, square - square % COLUMNS]);
        }
    }
    if let Some([claim, double, secure, exposed, _]) = SHOTS.indices(input) {
        return SHOTS.at([claim, double, secure, exposed, 0]);
    }
    if let Some([claim, double, assists, shots, _]) = ASSISTS.indices(input) {
        return ASSISTS.at([claim, double, assists, shots, 0]);
    }
    if let Some([state, square]) = THIS_BALL.indices(input) {
        return THIS_BALL.at([first_facing(state), square - square % COLUMNS]);
    }
    AROUND_BALL
        .indices(input)
        .map_or(input, |[state, side, place]| AROUND_BALL.at([first_facing(state), side, place]))
}
