//! Serde for the types that have a notation: each is the string that it displays as.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::archive::{Comment, GameRecord, GameResult};
use crate::tmn::WrittenTurn;

macro_rules! as_string {
    ($type:ty, $parse:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $parse(String::deserialize(deserializer)?.as_str()).map_err(D::Error::custom)
            }
        }
    };
}

as_string!(WrittenTurn, str::parse);
as_string!(GameRecord, str::parse);
as_string!(Comment, |text| Ok::<_, &str>(Comment::new(text)));
as_string!(GameResult, |text| GameResult::from_text(text).ok_or("not 1-0, 0-1, 1/2-1/2 or *"));
