//! From steps to text.

use std::fmt;

use taka_movegen::{Color, Spot, Step};

pub(super) fn steps(steps: &[Step], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let text = fmt::from_fn(|f| {
        for (index, &each) in steps.iter().enumerate() {
            if index > 0 {
                f.write_str(",")?;
            }
            step(each, f)?;
        }
        Ok(())
    });
    // Only a whole string can be padded, and only a table asks for that.
    if f.width().is_some() { f.pad(&text.to_string()) } else { write!(f, "{text}") }
}

fn step(step: Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match step {
        Step::Move { from, to } => write!(f, "{}-{}", Name(from), Name(to)),
        Step::Dribble { from, to, facing } => write!(f, "{}~{}:{facing}", Name(from), Name(to)),
        Step::Face { at, facing } => write!(f, "{}:{facing}", Name(at)),
        Step::Pass { from, to, facing: None } => write!(f, "{}>{}", Name(from), Name(to)),
        Step::Pass { from, to, facing: Some(facing) } => {
            write!(f, "{}>{}:{facing}", Name(from), Name(to))
        }
        Step::Kick { from, to, goal: false } => write!(f, "{}*{}", Name(from), Name(to)),
        Step::Kick { from, to, goal: true } => write!(f, "{}*{}#", Name(from), Name(to)),
        Step::Collect { from, to, facing } => write!(f, "{}<-{}:{facing}", Name(from), Name(to)),
        Step::Tackle { from, to } => write!(f, "{}x{}", Name(from), Name(to)),
        Step::Activate { goalie: None, to } => write!(f, "o@{}", Name(to)),
        Step::Activate { goalie: Some(color), to } => {
            write!(f, "{}@{}", Name(Spot::Goalie(color)), Name(to))
        }
        Step::Return { from } => write!(f, "{}^", Name(from)),
    }
}

struct Name(Spot);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Spot::Square(square) => square.fmt(f),
            Spot::Goalie(Color::White) => f.write_str("Gw"),
            Spot::Goalie(Color::Black) => f.write_str("Gb"),
        }
    }
}
