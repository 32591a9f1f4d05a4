//! Says why a turn is bad or good, by what happens in the lines that a search has found.
//!
//! A cause is something that the opponent does sooner in the punishment than in the better line, or
//! that the player does more often in the better line. Of
//! several, the one that comes soonest is named.

mod cause;
mod story;
mod words;

use taka_movegen::{Color, Game, IllegalTurn, Position, PositionBuilder, Square, Turn};
use taka_search::Score;

pub use self::cause::Cause;
use self::story::{Deed, Event, Story};
use self::words::Telling;
use super::proof::draws;
use super::review::shown;
use super::{FlawKind, ScoredLine};

pub(super) const MISSED: &str = "Missed a goal in ";
pub(super) const ALLOWED: &str = "Allows a goal in ";

const BALL_WON: &[Deed] = &[Deed::Tackle, Deed::Pickup];

/// Deeds, each with the cause if the opponent gets to do them, and if the player passes them up.
type Contrast = (&'static [Deed], Cause, Cause);

const SHARP: [Contrast; 3] = [
    (&[Deed::Tackle], Cause::BallLost, Cause::TacklePassedUp),
    (&[Deed::Pickup, Deed::RunOn], Cause::RaceLost, Cause::FreeBallPassedUp),
    (&[Deed::Threat], Cause::ThreatAllowed, Cause::ThreatPassedUp),
];
const QUIET: [Contrast; 1] =
    [(&[Deed::Entry, Deed::Run], Cause::EntryAllowed, Cause::EntryPassedUp)];

type Reason = (Cause, String);

/// Why the line that was `played` next in a game is worse than the `better` one.
pub(super) fn explain(
    game: &Game,
    kind: FlawKind,
    played: &ScoredLine,
    better: &ScoredLine,
) -> Reason {
    let start = game.position();
    let case = Case {
        start,
        played,
        better,
        punishment: Story::new(start, &played.turns),
        alternative: Story::new(start, &better.turns),
    };
    case.goal(kind)
        .or_else(|| drawn(game, played.turns[0]))
        .or_else(|| case.opened_line())
        .or_else(|| case.contrast(&SHARP))
        .or_else(|| case.offside())
        .or_else(|| case.contrast(&QUIET))
        .unwrap_or_else(|| case.unclear())
}

/// What a line of legal turns does for the side that begins it, in a player's words: for a hint.
///
/// ```
/// use taka::protocol::tmn::read_turn;
///
/// let position = "10/10/2P7/2p7/10/10/10/10/10/10/10/10/10/10 b c4:n 0 7".parse()?;
/// let shot = read_turn(&position, "c4*f1")?;
/// assert_eq!(taka::study::purpose(&position, &[shot]), "Black scores from c4.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn purpose(start: &Position, turns: &[Turn]) -> String {
    let mut position = *start;
    let is_legal = |&turn: &Turn| position.play(turn).map(|next| position = next).is_ok();
    let turns: Vec<_> = turns.iter().copied().take_while(is_legal).collect();
    let (side, story) = (start.side_to_play(), Story::new(start, shown(&turns)));
    match story.point(side) {
        None if turns.is_empty() => String::new(),
        None => format!("{} It is a quiet turn.", Telling::new(&story, side, None).as_fact()),
        point => Telling::new(&story, side, point).as_fact(),
    }
}

/// A turn that is marked, and the two lines.
struct Case<'a> {
    start: &'a Position,
    played: &'a ScoredLine,
    better: &'a ScoredLine,
    /// From the turn that was played on.
    punishment: Story,
    alternative: Story,
}

impl Case<'_> {
    fn player(&self) -> Color {
        self.start.side_to_play()
    }

    fn punished_by(&self, point: Option<Event>) -> String {
        Telling::new(&self.punishment, !self.player(), point).as_fact()
    }

    fn passed_up(&self, point: Option<Event>) -> String {
        Telling::new(&self.alternative, self.player(), point).as_lost_chance()
    }

    fn goal(&self, kind: FlawKind) -> Option<Reason> {
        let turning_point = |story: &Story, side| {
            story.deeds(side, BALL_WON).next().or(story.deeds(side, &[Deed::Goal]).next())
        };
        match (self.better.score, self.played.score) {
            // A goal that is conceded at once says more than a distant one that was missed.
            (Score::GoalIn(turns @ 1..), _) if !matches!(kind, FlawKind::AllowedGoal(_)) => {
                let how = self.passed_up(turning_point(&self.alternative, self.player()));
                Some((Cause::GoalMissed, format!("{MISSED}{turns}. {how}")))
            }
            (_, Score::GoalIn(turns @ ..0)) => {
                let how = self.punished_by(turning_point(&self.punishment, !self.player()));
                Some((Cause::GoalAllowed, format!("{ALLOWED}{}. {how}", -turns)))
            }
            _ => None,
        }
    }

    /// Whether the opponent could not have played its reply, had the player passed.
    fn opened_line(&self) -> Option<Reason> {
        let (_, reply) = self.punishment.first_turn(!self.player())?;
        let passed = PositionBuilder::from(self.start).side_to_play(!self.player()).build().ok()?;
        let opening = match passed.resolve(&reply.steps()).err()? {
            IllegalTurn::KickBlocked(square) | IllegalTurn::GoalieInTheWay(square) => {
                format!("Leaving {square} opens a line")
            }
            IllegalTurn::Offside(square) => format!("That plays the piece on {square} onside"),
            _ => return None,
        };
        let point = self.punishment.point(!self.player());
        Some((Cause::LineOpened, format!("{opening}: {}", self.punished_by(point))))
    }

    fn contrast(&self, contrasts: &[Contrast]) -> Option<Reason> {
        let player = self.player();
        let found = contrasts.iter().flat_map(|&(deeds, allowed, passed_up)| {
            let suffered = self.punishment.sooner(&self.alternative, !player, deeds);
            let missed = self.alternative.surplus(&self.punishment, player, deeds);
            [suffered.map(|event| (event, allowed)), missed.map(|event| (event, passed_up))]
        });
        let (event, cause) =
            found.flatten().min_by_key(|&(event, cause)| (event.ply / 2, cause))?;
        let tell = if event.side == player { Self::passed_up } else { Self::punished_by };
        Some((cause, tell(self, Some(event))))
    }

    fn offside(&self) -> Option<Reason> {
        let stranded_by = |line: &ScoredLine| {
            stranded(&self.start.play_unchecked(*line.turns.first()?), self.player())
        };
        let square = stranded_by(self.played).filter(|_| stranded_by(self.better).is_none())?;
        let sentence = format!("{} leaves its piece on {square} offside.", self.player());
        Some((Cause::LeftOffside, sentence))
    }

    fn unclear(&self) -> Reason {
        let side = self.player();
        (Cause::Unclear, format!("There is no single cause: {side} just stands worse after this."))
    }
}

fn drawn(game: &Game, turn: Turn) -> Option<Reason> {
    let sentence = format!(
        "{} ends the game in a draw, with more to play for.",
        game.position().side_to_play()
    );
    draws(game, turn).then_some((Cause::DrawAllowed, sentence))
}

/// A piece that is offside for each of its side's carriers, of which there is one at least.
fn stranded(position: &Position, side: Color) -> Option<Square> {
    let carriers = position.pieces(side).filter(|&square| position.ball_at(square).is_some());
    let foremost = carriers.max_by_key(|square| square.advance(side))?;
    position.offside(foremost).teammates().next()
}

#[cfg(test)]
mod tests {
    use taka_movegen::Game;
    use taka_protocol::tmn::read_turn;
    use taka_search::Score;

    use super::{FlawKind, ScoredLine, explain};

    const BLOCKED: &str = "10/10/10/2pP6/9P/10/10/10/10/10/10/10/10/10 w c4:n";
    const RACE: &str = "10/10/1P8/1p8/P8P/10/10/10/p9/10/10/10/10/10 w b3:s,a7";
    const HIGH_LINE: &str = "10/10/10/10/4P5/10/10/10/4P5/pp8/10/10/10/10 w e5:s";

    /// A position, the line that was played, the better one, the cause and the sentence.
    const CASES: [[&str; 5]; 7] = [
        [
            BLOCKED,
            "d4-d6 c4*h4",
            "j5-j6",
            "line_opened",
            "Leaving d4 opens a line: Black kicks the ball to h4.",
        ],
        [
            BLOCKED,
            "j5-j6",
            "d4xc4,c4:s",
            "tackle_passed_up",
            "White passes up the chance to tackle on c4.",
        ],
        [
            RACE,
            "j5-j6 b4xb3,b3:s j6-j7 a9-a7,a7:n",
            "b3~c2:n",
            "ball_lost",
            "Black tackles on b3, and reaches the loose ball on a7 first.",
        ],
        [
            RACE,
            "b3~c2:n a9-a7,a7:n",
            "b3~a2:n",
            "race_lost",
            "Black reaches the loose ball on a7 first.",
        ],
        [
            RACE,
            "b3~c2:n",
            "a5-a7,a7:s",
            "free_ball_passed_up",
            "White passes up the chance to reach the loose ball on a7 first.",
        ],
        [HIGH_LINE, "e9-e11", "e9-e8", "left_offside", "White leaves its piece on e11 offside."],
        [
            HIGH_LINE,
            "e9-d8",
            "e9-e8",
            "none",
            "There is no single cause: White just stands worse after this.",
        ],
    ];

    #[test]
    fn each_cause_is_told_from_the_two_lines() {
        for [position, played, better, cause, sentence] in CASES {
            let game = Game::new(position.parse().unwrap());
            let line = |turns: &str| {
                let mut game = game.clone();
                for text in turns.split(' ') {
                    game.play(read_turn(game.position(), text).unwrap()).unwrap();
                }
                ScoredLine { score: Score::Cp(0), turns: game.turns().to_vec() }
            };
            let (found, words) = explain(&game, FlawKind::LostGround, &line(played), &line(better));
            assert_eq!([found.as_str(), &words], [cause, sentence]);
        }
    }
}
