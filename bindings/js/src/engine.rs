//! The engine, as a worker runs it: one table behind both `search` and the text protocol.

use std::io::{self, LineWriter, Write};
use std::time::Duration;

use serde_json::{Value, json};
use taka::search::{Line, Solver};
use taka::session::{Session, Urgency};
use taka::study::{Reviewer, in_text_order, review_json};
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
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

/// The `Seed` option takes the whole numbers below this.
const SEEDS: f64 = 9_007_199_254_740_992.0;

#[wasm_bindgen]
pub struct Engine {
    session: Session,
    /// The seed that was last drawn. Any other in force is the user's.
    drawn_seed: u64,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        let mut session = Session::new(|urgency| is_line_waiting(urgency == Urgency::Stop));
        let drawn_seed = draw_seed(session.engine()?)?;
        Ok(Self { session, drawn_seed })
    }

    /// Takes lines of the protocol, and gives whether the client has quit.
    pub fn handle_lines(&mut self, lines: &str) -> Result<bool, JsError> {
        self.session.hear(lines);
        self.session.work(LineWriter::new(Host))?;
        Ok(self.session.has_quit())
    }

    /// Sets all of these options, which are pairs of a name and a value in JSON, or none of them.
    pub fn configure(&mut self, options: &str, weights: Option<Vec<u8>>) -> Result<(), JsError> {
        let engine = self.session.engine()?;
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
        let engine = self.session.engine()?;
        if engine.options().settings.seed == self.drawn_seed {
            self.drawn_seed = draw_seed(engine)?;
        }
        engine.clear();
        Ok(())
    }

    /// Gives the last report as JSON, or nothing if there is no legal turn.
    pub fn search(&mut self, game: &Game, request: &str) -> Result<Option<String>, JsError> {
        let request: Value = serde_json::from_str(request)?;
        let engine = self.session.engine()?;
        let usual = engine.options().clone();
        if let Some(lines) = request["multipv"].as_u64() {
            engine.set_option("MultiPV", &lines.to_string())?;
        }
        let (control, model) = (Control::polling(is_search_over), usual.settings.model.clone());
        let wants_info = request["wantsInfo"] == true;
        let report = engine.search(&game.0, &limits(&request), &control, |report| {
            if wants_info {
                inform(&report_json(report, &model));
            }
        });
        engine.configure(usual)?;
        Ok(report.map(|report| report_json(&report, &model)))
    }

    /// Gives the shortest forced goal as JSON, which is `null` if there is none.
    pub fn solve(&mut self, game: &Game, within: u32) -> Result<String, JsError> {
        let solver = Solver::new(self.model()?);
        let solution = solver.solve(&game.0, within, &Control::polling(is_search_over))?;
        let as_json = solution.map(in_text_order).map(|goal| {
            json!({ "goalIn": goal.goal_in, "turns": texts(&goal.first_turns), "line": texts(&goal.line) })
        });
        Ok(json!(as_json).to_string())
    }

    /// Gives the review of a game as JSON.
    pub fn review(&mut self, game: &Game, nodes: Option<f64>) -> Result<String, JsError> {
        #[expect(
            clippy::cast_possible_truncation,
            clippy::cast_sign_loss,
            reason = "it is a count"
        )]
        let nodes = nodes.map_or(Reviewer::USUAL_NODES, |nodes| nodes as u64);
        let reviewer = Reviewer::new(nodes).with_model(self.model()?);
        Ok(review_json(&game.0, &reviewer.review(&game.0, &Control::polling(is_search_over))?))
    }

    fn model(&mut self) -> Result<Model, JsError> {
        Ok(self.session.engine()?.options().settings.model.clone())
    }
}

/// A bot with a fixed seed would answer the same turns with the same game for ever.
fn draw_seed(engine: &mut taka::Engine) -> Result<u64, JsError> {
    engine.set_option("Seed", &(random() * SEEDS).floor().to_string())?;
    Ok(engine.options().settings.seed)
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

fn report_json(report: &Report, model: &Model) -> String {
    let best = line_json(report.best(), model);
    json!({
        "best": best["turns"][0],
        "score": best["score"],
        "wdl": best["wdl"],
        "lines": report.lines.iter().map(|line| line_json(line, model)).collect::<Value>(),
        "depth": report.depth,
        "nodes": report.nodes,
        "time": report.elapsed.as_secs_f64() * 1000.0,
    })
    .to_string()
}

fn line_json(line: &Line, model: &Model) -> Value {
    let score = match line.score {
        Score::Cp(points) => json!({ "cp": points }),
        Score::GoalIn(turns) => json!({ "mate": turns }),
    };
    json!({ "score": score, "wdl": model.wdl(line.score), "turns": texts(line.turns()) })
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
