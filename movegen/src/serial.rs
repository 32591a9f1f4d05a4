//! The `serde` forms of the types that are checked when they are read.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Ball, Facing, Game, Position, Rules, Setting, Square, Step, Switch};

/// What stands between a position's string and a rule set that is not the standard one.
const RULES_MARK: &str = " rules ";

fn parsed<T: FromStr<Err: Display>, E: Error>(text: &str) -> Result<T, E> {
    text.parse().map_err(E::custom)
}

macro_rules! as_strings {
    ($($name:ty),+) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                parsed(&String::deserialize(deserializer)?)
            }
        }
    )+};
}

as_strings!(Square, Rules, Switch, Setting);

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.rules().is_standard() {
            serializer.collect_str(self)
        } else {
            serializer.collect_str(&format_args!("{self}{RULES_MARK}{}", self.rules()))
        }
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let (position, rules) = text.split_once(RULES_MARK).unwrap_or((&text, ""));
        Ok(parsed::<Self, _>(position)?.with_rules(parsed(rules)?))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Ball")]
struct BallForm {
    square: Square,
    facing: Option<Facing>,
}

impl Serialize for Ball {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BallForm { square: self.square(), facing: self.facing() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Ball {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BallForm::deserialize(deserializer).map(|form| Self::new(form.square, form.facing))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameForm {
    start: Position,
    turns: Vec<Vec<Step>>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let turns = self.turns().iter().map(|turn| turn.steps().to_vec()).collect();
        GameForm { start: *self.start(), turns }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = GameForm::deserialize(deserializer)?;
        let mut game = Self::new(form.start);
        for (ply, steps) in (1..).zip(&form.turns) {
            game.play_steps(steps).map_err(|reason| {
                let refusal = game.position().explain(steps, reason);
                D::Error::custom(format_args!("ply {ply}: {refusal}"))
            })?;
        }
        Ok(game)
    }
}
