//! The engine, as a worker runs it: one table behind both `search` and the text protocol.

use std::io::{self, LineWriter, Write};
use std::time::Duration;

use serde_json::{Value, json};
use taka::search::Line;
use taka::session::{Session, Urgency};
use taka::{Control, Limits, Model, Report, Score};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::game::{Game, texts};

// `worker.js` defines these.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = takaHost, js_name = isLineWaiting)]
    fn is_line_waiting(stop_only: bool) -> bool;
    #[wasm_bindgen(js_namespace = takaHost, js_name = isSearchOver)]
    fn is_search_over() -> bool;
    #[wasm_bindgen(js_namespace = takaHost)]
    fn say(text: &str);
    #[wasm_bindgen(js_namespace = takaHost)]
    fn inform(report: &str);
}

#[wasm_bindgen]
pub struct Engine(Session);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Session::new(|urgency| is_line_waiting(urgency == Urgency::Stop)))
    }

    /// Takes lines of the protocol, and gives whether the client has quit.
    pub fn hear(&mut self, lines: &str) -> Result<bool, JsError> {
        self.0.hear(lines);
        self.0.work(LineWriter::new(Host))?;
        Ok(self.0.has_quit())
    }

    /// Sets all of these options, which are pairs of a name and a value in JSON, or none of them.
    pub fn configure(&mut self, options: &str, weights: Option<Vec<u8>>) -> Result<(), JsError> {
        let engine = self.0.engine()?;
        let mut changed = engine.options().clone();
        for (name, value) in serde_json::from_str::<Vec<(String, String)>>(options)? {
            changed.set(&name, &value)?;
        }
        if let Some(weights) = weights {
            changed.settings.model = Model::from_bytes(&weights)?;
        }
        Ok(engine.configure(changed)?)
    }

    pub fn clear(&mut self) -> Result<(), JsError> {
        self.0.engine()?.clear();
        Ok(())
    }

    /// Gives the last report as JSON, or nothing if there is no legal turn.
    pub fn search(&mut self, game: &Game, request: &str) -> Result<Option<String>, JsError> {
        let request: Value = serde_json::from_str(request)?;
        let engine = self.0.engine()?;
        let usual = engine.options().clone();
        if let Some(lines) = request["multipv"].as_u64() {
            engine.set_option("MultiPV", &lines.to_string())?;
        }
        let control = Control::polling(is_search_over);
        let wants_info = request["wantsInfo"] == true;
        let report = engine.search(&game.0, &limits(&request), &control, |report| {
            if wants_info {
                inform(&report_json(report));
            }
        });
        engine.configure(usual)?;
        Ok(report.as_ref().map(report_json))
    }
}

fn limits(request: &Value) -> Limits {
    let small = |name: &str| request[name].as_u64().map(|n| u32::try_from(n).unwrap_or(u32::MAX));
    let mut limits = Limits::default();
    limits.nodes = request["nodes"].as_u64();
    limits.movetime = request["movetime"].as_u64().map(Duration::from_millis);
    limits.depth = small("depth");
    limits.goal_in = small("mate");
    limits
}

fn report_json(report: &Report) -> String {
    let best = line_json(report.best());
    json!({
        "best": best["turns"][0],
        "score": best["score"],
        "lines": report.lines.iter().map(line_json).collect::<Value>(),
        "depth": report.depth,
        "nodes": report.nodes,
        "time": report.elapsed.as_secs_f64() * 1000.0,
    })
    .to_string()
}

fn line_json(line: &Line) -> Value {
    let score = match line.score {
        Score::Cp(points) => json!({ "cp": points }),
        Score::GoalIn(turns) => json!({ "mate": turns }),
    };
    json!({ "score": score, "turns": texts(line.turns()) })
}

/// Hands whole lines to the worker.
struct Host;

impl Write for Host {
    fn write(&mut self, lines: &[u8]) -> io::Result<usize> {
        say(&String::from_utf8_lossy(lines));
        Ok(lines.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
