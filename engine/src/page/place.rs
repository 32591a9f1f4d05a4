//! A place that a piece can stand on and a user can click: a square, or a goalie's circle.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use taka_movegen::{Color, ParseSquareError, Spot, Square};

/// It is written as `e3`, `Gw` or `Gb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Square(Square),
    Circle(Color),
}

impl Place {
    pub(super) fn spot(self) -> Spot {
        match self {
            Self::Square(square) => Spot::Square(square),
            Self::Circle(color) => Spot::Goalie(color),
        }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(square) => square.fmt(f),
            Self::Circle(Color::White) => f.write_str("Gw"),
            Self::Circle(Color::Black) => f.write_str("Gb"),
        }
    }
}

impl FromStr for Place {
    type Err = ParseSquareError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let circle = Color::ALL.map(Self::Circle).into_iter().find(|own| own.to_string() == name);
        circle.map_or_else(|| name.parse().map(Self::Square), Ok)
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
