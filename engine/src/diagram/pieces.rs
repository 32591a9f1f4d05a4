//! Draws the pieces, the balls, and the dot that tells who is to play.

use std::fmt::{self, Formatter};

use taka_movegen::{Ball, ByColor, Color, Position, Role};

use super::MARGIN;
use super::geometry::{Point, View, WIDTH};

struct Kit {
    body: &'static str,
    rim: &'static str,
    badge: &'static str,
}

const KITS: ByColor<Kit> = ByColor {
    white: Kit { body: "#f7f3e8", rim: "#b9b198", badge: "#6b6247" },
    black: Kit { body: "#1d2238", rim: "#6673a3", badge: "#c3cbea" },
};

/// Marks every ball, so that the eye finds both at once.
const ACCENT: &str = "#ffc83d";

const IN_CIRCLE_SCALE: f32 = 0.72;

const BALL: &str = r##"<circle r="23" fill="#fff" stroke="#15181d" stroke-width="3"/><path d="M0-9 8.6-2.8 5.3 7.3H-5.3L-8.6-2.8z" fill="#15181d"/><path d="M0-9V-17M8.6-2.8 16-5.3M5.3 7.3 10 13.8M-5.3 7.3-10 13.8M-8.6-2.8-16-5.3" stroke="#15181d" stroke-width="2"/><circle r="19.5" fill="none" stroke="#15181d" stroke-width="7" stroke-dasharray="10.5 14" transform="rotate(-105.4)"/>"##;

pub(super) fn draw(f: &mut Formatter<'_>, view: View, position: &Position) -> fmt::Result {
    position.balls().try_for_each(|ball| halo(f, view, ball))?;
    for color in Color::ALL {
        for square in position.pieces(color) {
            let is_goalie = position.goalie(color) == Some(square);
            let role = if is_goalie { Role::Goalie } else { Role::Field };
            piece(f, color, role, view.place(Point::centre(square)), 1.0)?;
        }
        if position.goalie(color).is_none() {
            piece(f, color, Role::Goalie, view.place(Point::circle(color)), IN_CIRCLE_SCALE)?;
        }
    }
    position.balls().try_for_each(|each| ball(f, view, each))?;
    if position.winner().is_none() {
        side_to_play(f, view, position.side_to_play())
    } else {
        Ok(())
    }
}

fn piece(f: &mut Formatter<'_>, color: Color, role: Role, at: Point, scale: f32) -> fmt::Result {
    let Kit { body, rim, badge } = KITS[color];
    write!(f, r#"<g transform="translate({at}) scale({scale})" stroke="{rim}" stroke-width="3">"#)?;
    let corner = if role == Role::Goalie { 22 } else { 37 };
    let shape = format!(r#"x="-37" width="74" height="74" rx="{corner}""#);
    write!(f, r#"<rect {shape} y="-32" fill="black" opacity=".25" stroke="none"/>"#)?;
    write!(f, r#"<rect {shape} y="-37" fill="{body}"/>"#)?;
    if role == Role::Goalie {
        let style =
            r#"fill="none" stroke-width="7" stroke-linecap="round" stroke-linejoin="round""#;
        write!(f, r#"<path d="M11-13A17 17 0 1 0 17 1H3" stroke="{badge}" {style}/>"#)?;
    } else {
        f.write_str(r#"<circle r="24" fill="none" opacity=".5"/>"#)?;
    }
    f.write_str("</g>\n")
}

/// A ring under a loose ball, or a ring with a point under a carrier, which shows its facing.
fn halo(f: &mut Formatter<'_>, view: View, ball: Ball) -> fmt::Result {
    write!(f, r#"<g transform="{}" fill="{ACCENT}">"#, placement(view, ball))?;
    f.write_str(match ball.facing() {
        Some(_) => r#"<circle r="45"/><path d="M-29-34 0-68 29-34z"/>"#,
        None => r#"<circle r="32"/>"#,
    })?;
    f.write_str("</g>\n")
}

fn ball(f: &mut Formatter<'_>, view: View, ball: Ball) -> fmt::Result {
    let at_feet = if ball.facing().is_some() { " translate(0 -16) scale(.9)" } else { "" };
    writeln!(f, r#"<g transform="{}{at_feet}">{BALL}</g>"#, placement(view, ball))
}

/// Moves the origin to a ball's square, and turns the top to where its carrier faces.
fn placement(view: View, ball: Ball) -> String {
    let bearing = ball.facing().map_or(0, |facing| view.bearing(facing));
    format!("translate({}) rotate({bearing})", view.place(Point::centre(ball.square())))
}

/// A dot in the margin, at the end of the side to play.
fn side_to_play(f: &mut Formatter<'_>, view: View, color: Color) -> fmt::Result {
    let (x, y) = (WIDTH + MARGIN / 2, view.place(Point::circle(color)).y);
    let Kit { body, badge, .. } = KITS[color];
    writeln!(
        f,
        r#"<circle cx="{x}" cy="{y}" r="16" fill="{body}" stroke="{badge}" stroke-width="3"><title>{color} to play</title></circle>"#
    )
}
