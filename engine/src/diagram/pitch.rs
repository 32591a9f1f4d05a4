//! Draws the pitch: its turf, lines, goals and coordinates.

use std::fmt::{self, Formatter};

use taka_movegen::{Color, Square};

use super::MARGIN;
use super::geometry::{CELL, HEIGHT, Point, View, WIDTH};

const END_DEPTH: i32 = 5 * CELL;
const GOAL_WIDTH: i32 = 4 * CELL;
const NET_MESH: usize = 20;

/// From the middle of a label down to its baseline.
const BASELINE: i32 = 11;

pub(super) fn draw(f: &mut Formatter<'_>, view: View) -> fmt::Result {
    turf(f)?;
    lines(f)?;
    goal(f, 0)?;
    goal(f, HEIGHT - CELL)?;
    for Point { x, y } in Color::ALL.map(Point::circle) {
        writeln!(
            f,
            r##"<circle cx="{x}" cy="{y}" r="34" fill="#1d5637" stroke="#fff" stroke-width="4"/>"##
        )?;
    }
    coordinates(f, view)
}

/// Squares alternate in shade, which lets the eye follow a diagonal.
fn turf(f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, r##"<rect width="{WIDTH}" height="{HEIGHT}" fill="#3f9a5e"/>"##)?;
    f.write_str(r##"<path fill="#49a769" d=""##)?;
    for square in Square::all().filter(|square| (square.column() + square.row()) % 2 == 0) {
        let Point { x, y } = Point::centre(square);
        write!(f, "M{} {}h{CELL}v{CELL}h-{CELL}z", x - CELL / 2, y - CELL / 2)?;
    }
    f.write_str("\"/>\n")
}

fn lines(f: &mut Formatter<'_>) -> fmt::Result {
    let (far_end, middle_x, middle_y) = (HEIGHT - END_DEPTH, WIDTH / 2, HEIGHT / 2);
    writeln!(
        f,
        r##"<g fill="none" stroke="#eaf7ec" stroke-width="4" stroke-opacity=".7">
<path d="M0 0H{WIDTH}v{END_DEPTH}H0zM0 {far_end}H{WIDTH}V{HEIGHT}H0z" fill="#04301c" fill-opacity=".16"/>
<rect width="{WIDTH}" height="{HEIGHT}"/>
<g stroke-opacity=".25"><path d="M0 {middle_y}H{WIDTH}"/><circle cx="{middle_x}" cy="{middle_y}" r="140"/></g>
</g>"##
    )
}

fn goal(f: &mut Formatter<'_>, top: i32) -> fmt::Result {
    let left = (WIDTH - GOAL_WIDTH) / 2;
    writeln!(
        f,
        r##"<rect x="{left}" y="{top}" width="{GOAL_WIDTH}" height="{CELL}" fill="#25613f" stroke="#fff" stroke-width="7" stroke-linejoin="round"/>"##
    )?;
    f.write_str(r##"<path stroke="#fff" stroke-opacity=".25" stroke-width="2" d=""##)?;
    for x in (left..left + GOAL_WIDTH).step_by(NET_MESH) {
        write!(f, "M{x} {top}v{CELL}")?;
    }
    for y in (top..top + CELL).step_by(NET_MESH) {
        write!(f, "M{left} {y}h{GOAL_WIDTH}")?;
    }
    f.write_str("\"/>\n")
}

fn coordinates(f: &mut Formatter<'_>, view: View) -> fmt::Result {
    writeln!(f, r##"<g fill="#a9cfb6" font-size="30" font-weight="600">"##)?;
    for square in Square::all() {
        let Point { x, y } = view.place(Point::centre(square));
        if square.row() == 0 {
            let (y, letter) = (HEIGHT + MARGIN / 2 + BASELINE, char::from(b'a' + square.column()));
            write!(f, r#"<text x="{x}" y="{y}">{letter}</text>"#)?;
        }
        if square.column() == 0 {
            let (x, y, number) = (-MARGIN / 2, y + BASELINE, square.row() + 1);
            write!(f, r#"<text x="{x}" y="{y}">{number}</text>"#)?;
        }
    }
    f.write_str("\n</g>\n")
}
