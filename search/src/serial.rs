//! The `serde` forms that cannot be derived.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use taka_movegen::Turn;

use crate::{Elo, Level, Model};

/// Writes each turn as the list of its steps.
pub(crate) fn turns<S: Serializer>(turns: &[Turn], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(turns.iter().map(|turn| turn.steps().to_vec()))
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u8::deserialize(deserializer)?;
        Self::new(number).ok_or_else(|| {
            D::Error::custom(format!("a level is from 1 to {}, not {number}", Self::FULL))
        })
    }
}

impl Serialize for Elo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Elo {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (number, (min, max)) = (u16::deserialize(deserializer)?, Self::RANGE.into_inner());
        Self::new(number)
            .ok_or_else(|| D::Error::custom(format!("an Elo is from {min} to {max}, not {number}")))
    }
}

/// In the settings, a model is nothing if it is the built-in one, and otherwise its fingerprint.
pub(crate) mod model {
    use super::{Deserialize, Deserializer, Error, Model, Serialize, Serializer};

    pub(crate) fn serialize<S: Serializer>(
        model: &Model,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        (*model != Model::default()).then(|| model.fingerprint()).serialize(serializer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Model, D::Error> {
        match Option::<String>::deserialize(deserializer)? {
            None => Ok(Model::default()),
            Some(fingerprint) => Err(D::Error::custom(format!(
                "the model {fingerprint} is not built in: load its weights with Model::from_bytes"
            ))),
        }
    }
}
