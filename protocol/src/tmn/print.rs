//! Prints a turn.

use std::fmt;

use taka_movegen::{Color, Facing, Spot, Step};

pub(super) fn display(turn: &[Step], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut text = Vec::with_capacity(MAX_TURN_BYTES);
    steps(turn, &mut text);
    f.pad(str::from_utf8(&text).expect("a turn is written in ASCII"))
}

/// The length of `a10*a13,b12<-a13:n`.
const MAX_TURN_BYTES: usize = 18;

pub(super) fn steps(steps: &[Step], out: &mut Vec<u8>) {
    for (index, &each) in steps.iter().enumerate() {
        if index > 0 {
            out.push(b',');
        }
        step(each, out);
    }
}

fn step(step: Step, out: &mut Vec<u8>) {
    match step {
        Step::Move { from, to } => path(from, b"-", to, out),
        Step::Dribble { from, to, facing } => {
            path(from, b"~", to, out);
            face(facing, out);
        }
        Step::Face { at, facing } => {
            spot(at, out);
            face(facing, out);
        }
        Step::Pass { from, to, facing } => {
            path(from, b">", to, out);
            if let Some(facing) = facing {
                face(facing, out);
            }
        }
        Step::Kick { from, to, goal } => {
            path(from, b"*", to, out);
            out.extend(goal.then_some(b'#'));
        }
        Step::Collect { from, to, facing } => {
            path(from, b"<-", to, out);
            face(facing, out);
        }
        Step::Tackle { from, to } => path(from, b"x", to, out),
        Step::Activate { goalie: Some(color), to } => path(Spot::Goalie(color), b"@", to, out),
        Step::Activate { goalie: None, to } => {
            out.extend_from_slice(b"o@");
            spot(to, out);
        }
        Step::Return { from } => {
            spot(from, out);
            out.push(b'^');
        }
    }
}

#[inline]
fn path<const N: usize>(from: Spot, operator: &[u8; N], to: Spot, out: &mut Vec<u8>) {
    spot(from, out);
    out.extend_from_slice(operator);
    spot(to, out);
}

#[inline]
fn spot(spot: Spot, out: &mut Vec<u8>) {
    match spot {
        Spot::Square(square) => match (b'a' + square.column(), square.row() + 1) {
            (column, row @ ..10) => out.extend_from_slice(&[column, b'0' + row]),
            (column, row) => out.extend_from_slice(&[column, b'1', b'0' + row - 10]),
        },
        Spot::Goalie(Color::White) => out.extend_from_slice(b"Gw"),
        Spot::Goalie(Color::Black) => out.extend_from_slice(b"Gb"),
    }
}

fn face(facing: Facing, out: &mut Vec<u8>) {
    out.extend_from_slice(&[b':', facing.letter() as u8]);
}
