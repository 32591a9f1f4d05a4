//! Archives, read a game at a time.

use std::io::Cursor;

use serde_json::json;
use taka::archives::retagged;
use taka::protocol::archive::{self, GameRecord};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::game::{Game, texts};

#[wasm_bindgen]
pub struct Reader(archive::Reader<'static>);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, rules: Option<String>, encoding: &str) -> Result<Self, JsError> {
        let mut reader = archive::Reader::new(Cursor::new(bytes)).with_encoding(encoding.parse()?);
        if let Some(rules) = rules {
            reader = reader.with_rules(rules.parse()?);
        }
        Ok(Self(reader))
    }

    /// After an error, the next call gives the next game.
    pub fn read(&mut self) -> Result<Option<Record>, JsError> {
        let Some(entry) = self.0.next().transpose()? else { return Ok(None) };
        let mut warnings = Vec::new();
        let (record, game) = entry.replay_with(|warning| warnings.push(warning.to_string()))?;
        Ok(Some(Record { record, game, warnings }))
    }
}

#[wasm_bindgen]
pub struct Record {
    #[expect(clippy::struct_field_names, reason = "it is the library's name for it")]
    record: GameRecord,
    game: taka::Game,
    warnings: Vec<String>,
}

#[wasm_bindgen]
impl Record {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Self {
        Self { record: GameRecord::from(&game.0), game: game.0.clone(), warnings: Vec::new() }
    }

    pub fn game(&self) -> Game {
        Game(self.game.clone())
    }

    pub fn turns(&self) -> Vec<String> {
        texts(self.game.turns())
    }

    pub fn text(&self) -> String {
        self.record.to_string()
    }

    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    /// Pairs of a name and a value, as JSON.
    pub fn tags(&self) -> String {
        json!(self.record.tags.iter().collect::<Vec<_>>()).to_string()
    }

    /// The record as TMN, under these tags, which are pairs of a name and a value in JSON.
    pub fn write(&self, tags: &str) -> Result<String, JsError> {
        let tags: Vec<(String, String)> = serde_json::from_str(tags)?;
        Ok(retagged(&self.record, &tags)?.to_string())
    }
}
