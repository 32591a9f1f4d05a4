//! Draws a turn as arrows: solid where a piece runs, and dashed where a ball flies.

use std::fmt::{self, Formatter};

use taka_movegen::{Facing, Position, Spot, Step, Turn};

use super::geometry::{Point, View};

const COLOR: &str = "#5cd0ff";
const OUTLINE: &str = "#0b2c3d";

/// How far from the middle of its squares an arrow begins and ends.
const TAIL_GAP: f64 = 22.0;
const TIP_GAP: f64 = 16.0;
const HEAD_LENGTH: f64 = 34.0;

/// One step of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrow {
    Run(Point, Point),
    Flight(Point, Point),
    /// A turn on the spot has nowhere to go, so it is a ring with a point.
    Pivot(Point, Facing),
}

impl Arrow {
    pub(super) fn all_of(position: &Position, turn: Turn) -> Vec<Self> {
        let circle = Point::circle(position.side_to_play());
        let point = |spot| match spot {
            Spot::Square(square) => Point::centre(square),
            Spot::Goalie(color) => position.goalie(color).map_or(circle, Point::centre),
        };
        let arrow = |&step| match step {
            Step::Move { from, to }
            | Step::Dribble { from, to, .. }
            | Step::Collect { from, to, .. }
            | Step::Tackle { from, to } => Self::Run(point(from), point(to)),
            Step::Pass { from, to, .. } | Step::Kick { from, to, .. } => {
                Self::Flight(point(from), point(to))
            }
            Step::Face { at, facing } => Self::Pivot(point(at), facing),
            Step::Activate { to, .. } => Self::Run(circle, point(to)),
            Step::Return { from } => Self::Run(point(from), circle),
        };
        turn.steps().iter().map(arrow).collect()
    }

    pub(super) fn draw(self, f: &mut Formatter<'_>, view: View) -> fmt::Result {
        match self {
            Self::Run(from, to) => straight(f, view.place(from), view.place(to), "none"),
            Self::Flight(from, to) => straight(f, view.place(from), view.place(to), "14 24"),
            Self::Pivot(at, facing) => writeln!(
                f,
                r#"<g class="arrow" transform="translate({}) rotate({})"><circle r="48" fill="none" stroke="{COLOR}" stroke-width="8"/><path d="M-20-48 0-78 20-48z" fill="{COLOR}"/></g>"#,
                view.place(at),
                view.bearing(facing),
            ),
        }
    }
}

/// Draws along the x axis, and turns the result into place.
fn straight(f: &mut Formatter<'_>, from: Point, to: Point, dashes: &str) -> fmt::Result {
    let (across, down) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
    let degrees = down.atan2(across).to_degrees();
    let neck = across.hypot(down) - TIP_GAP - HEAD_LENGTH;
    write!(
        f,
        r#"<g class="arrow" transform="translate({from}) rotate({degrees:.1})" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    for (paint, border) in [(OUTLINE, 6), (COLOR, 0)] {
        write!(
            f,
            r#"<g fill="{paint}" stroke="{paint}"><path d="M{neck:.0} 0H{TAIL_GAP}" stroke-width="{}" stroke-dasharray="{dashes}"/><path d="M{neck:.0}-20l{HEAD_LENGTH} 20L{neck:.0} 20z" stroke-width="{border}"/></g>"#,
            border + 13,
        )?;
    }
    f.write_str("</g>\n")
}
