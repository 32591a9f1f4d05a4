//! Short marks that tell one book, program or build from another in an archive's tags.

use std::fmt::Display;

use taka_movegen::Game;
use taka_search::{Control, Limits, Score};

use crate::{Engine, EngineError, Options};

/// The length of the search that tells one build from another.
const FINGERPRINT_NODES: u64 = 1_000;

/// A CRC of some values as they are written, the same on every machine and in every version.
pub(crate) fn checksum(values: impl IntoIterator<Item = impl Display>) -> u32 {
    let mut crc = flate2::Crc::new();
    for value in values {
        crc.update(format!("{value}\n").as_bytes());
    }
    crc.sum()
}

/// The version, and a checksum of how a short search goes. That changes with the search and its
/// built-in weights, and not with the compiler or the machine, so a cluster may mix those.
pub(crate) fn engine_build() -> Result<String, EngineError> {
    let mut options = Options::default();
    options.settings.hash_mb = 1;
    let mut limits = Limits::default();
    limits.nodes = Some(FINGERPRINT_NODES);
    let mut trace = Vec::new();
    Engine::new(options)?.search(&Game::default(), &limits, &Control::new(), |report| {
        let (Score::Cp(score) | Score::GoalIn(score)) = report.best().score;
        trace.push(format!("{} {score}", report.nodes));
    });
    Ok(format!("taka {} {:08x}", env!("CARGO_PKG_VERSION"), checksum(trace)))
}
