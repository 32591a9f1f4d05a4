//! The back end of the browser board, for `taka gui` and for the JavaScript package's site.
//!
//! The page knows neither the rules nor TMN. It sends a [`Page`] requests as JSON, over a WebSocket
//! or into WebAssembly, and draws the answers, whose shapes are in `web/engine/types.js`. Requests
//! and answers change with the page, so they are not an API. [`layout()`] and [`next_steps()`] give
//! the package the same forms of pieces and steps.

mod archive;
mod catalogue;
mod clicks;
mod error;
mod evaluation;
mod layout;
mod line;
mod link;
mod next_steps;
mod open_archives;
mod opened;
mod paste;
mod place;
mod puzzle;
mod review;
mod scene;
mod step;
mod tree;
mod why;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use taka_movegen::Rules;
use taka_search::Model;

use archive::Shared;
use error::PageError;
pub use layout::layout;
use layout::{Layout, Side};
use line::Line;
pub use next_steps::next_steps;
use open_archives::OpenArchives;
use opened::Reading;
use place::Place;
use review::Reviews;
use step::Step;
use tree::Tree;

/// The most bytes in an archive, gzipped or not.
pub(crate) const MAX_ARCHIVE_BYTES: usize = 128 << 20;

/// The most bytes in a request, which may hold a whole game.
const MAX_REQUEST_BYTES: usize = 16 << 20;

/// The library's end of one open page. No call takes long: archives and reviews go in slices.
///
/// An answer is `{"ok": ...}` or `{"error": "the reason"}`.
#[derive(Debug, Default)]
pub struct Page {
    /// The rules of new games, and of games that name none.
    rules: Rules,
    /// Without one, the built-in model, which is not read until a request needs it.
    model: Option<Model>,
    archives: OpenArchives,
    reviews: Reviews,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Request {
    Catalogue,
    Puzzles,
    Look { line: Line },
    Preview { line: Line, step: Step },
    Why { line: Line, step: Option<Step>, from: Option<Place>, to: Place },
    Resolve { line: Line, text: String },
    Setup { side: Side, layout: Layout },
    Rules { text: String },
    Read { text: String, rules: Option<String> },
    Write { game: Tree },
    Pack { game: Tree, whole: bool },
    Unpack { bytes: Vec<u8> },
    Decode { archive: String, encoding: String },
    Scan { archive: String, from: usize },
    Game { archive: String, number: usize, rules: Option<String> },
    Games { archive: String },
    Explore { archive: String, line: Line },
    Review { game: Tree, deeper: Option<bool> },
    Purpose { line: Line, from: usize },
    Judge { line: Line },
    Hint { line: Line, within: u32 },
    Defend { line: Line, within: u32 },
}

impl Page {
    /// A page whose games have `rules` unless they name others, and whose reviews use `model`.
    #[cfg(feature = "cli")]
    pub(crate) fn new(rules: Rules, model: Model) -> Self {
        Self { rules, model: Some(model), ..Self::default() }
    }

    /// Answers one request.
    pub fn answer(&mut self, request: &str) -> String {
        self.dispatch(request).unwrap_or_else(|error| refusal(&error))
    }

    /// Takes an archive, and answers with the name by which requests then know it.
    pub fn open(&mut self, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> String {
        let bytes = Shared(Arc::new(bytes));
        self.archives.add(bytes, self.rules).and_then(ok).unwrap_or_else(|error| refusal(&error))
    }

    fn dispatch(&mut self, request: &str) -> Result<String, PageError> {
        if request.len() > MAX_REQUEST_BYTES {
            return Err(PageError::RequestTooLarge);
        }
        let model = || self.model.clone().unwrap_or_default();
        match serde_json::from_str(request)? {
            Request::Catalogue => ok(catalogue::catalogue(self.rules)),
            Request::Puzzles => ok(catalogue::puzzles()?),
            Request::Look { line } => ok(scene::look(&line.game()?)),
            Request::Preview { line, step } => ok(scene::preview(line.game()?.position(), step)?),
            Request::Why { line, step, from, to } => {
                ok(why::why_not(line.game()?.position(), step, from, to)?)
            }
            Request::Resolve { line, text } => ok(scene::resolve(line.game()?.position(), &text)?),
            Request::Setup { side, layout } => ok(layout.position(side)?.to_string()),
            Request::Rules { text } => ok(catalogue::rule_set(text.parse()?)),
            Request::Read { text, rules } => {
                ok(paste::read(&text, self.reading(rules)?, &model())?)
            }
            Request::Write { game } => ok(game.text()?),
            Request::Pack { game, whole } => ok(link::pack(&game, whole, &model())?),
            Request::Unpack { bytes } => ok(link::unpack(&bytes, &model())?),
            Request::Decode { archive, encoding } => {
                ok(self.archives.decode(&archive, encoding.parse()?)?)
            }
            Request::Scan { archive, from } => ok(self.archives.get(&archive)?.scan(from)),
            Request::Game { archive, number, rules } => {
                let reading = self.reading(rules)?;
                ok(self.archives.get(&archive)?.game(number, reading, &model())?)
            }
            Request::Games { archive } => ok(self.archives.get(&archive)?.games(&model())?),
            Request::Explore { archive, line } => {
                ok(self.archives.get(&archive)?.explore(line.game()?.position()))
            }
            Request::Review { game, deeper } => {
                ok(self.reviews.advance(&game, deeper.unwrap_or_default(), &model())?)
            }
            Request::Purpose { line, from } => ok(review::purpose(&line.game()?, from)),
            Request::Judge { line } => ok(review::judge(&line.game()?, &model())?),
            Request::Hint { line, within } => ok(puzzle::hint(&line.game()?, within)?),
            Request::Defend { line, within } => {
                ok(puzzle::defend(&line.game()?, within, &model())?)
            }
        }
    }

    /// Rules that a request names override a game's own.
    fn reading(&self, named: Option<String>) -> Result<Reading, PageError> {
        let named = named.map(|name| name.parse()).transpose()?;
        Ok(named.map_or(Reading::Usually(self.rules), Reading::Always))
    }
}

fn ok(answer: impl Serialize) -> Result<String, PageError> {
    Ok(format!(r#"{{"ok":{}}}"#, serde_json::to_string(&answer)?))
}

/// `isNotOpen` tells the page to give the archive again, as it must after a restart.
fn refusal(error: &PageError) -> String {
    let is_not_open = matches!(error, PageError::NoSuchArchive);
    json!({ "error": error.to_string(), "isNotOpen": is_not_open }).to_string()
}
