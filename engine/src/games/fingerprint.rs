//! Checksums that tell one book, file or build of the engine from another in an archive's tags.

use std::fmt::Display;
use std::fs::File;
use std::io;
use std::path::Path;

use taka_movegen::Game;
use taka_protocol::tmn::Tmn;
use taka_search::{Control, Evaluation, Level, Limits, Method, Report, Score};

use crate::{Engine, EngineError, Options};

/// The length of each search at full strength. A lower level searches to its own limit.
const PROBE_NODES: u64 = 1_000;

/// A CRC of some values as they are written, the same on every machine and in every version.
pub(crate) fn checksum(values: impl IntoIterator<Item = impl Display>) -> u32 {
    let mut crc = flate2::Crc::new();
    for value in values {
        crc.update(format!("{value}\n").as_bytes());
    }
    crc.sum()
}

/// A CRC of a file's contents.
pub(crate) fn file_checksum(path: &Path) -> io::Result<u32> {
    let mut file = flate2::CrcReader::new(File::open(path)?);
    io::copy(&mut file, &mut io::sink())?;
    Ok(file.crc().sum())
}

/// The value of the `Engine` tag: the version, and a checksum of how some short searches go.
///
/// That changes with either search, the levels and the built-in weights. It does not change with
/// the compiler or the machine, so a cluster may mix those.
pub(crate) fn engine_build() -> Result<String, EngineError> {
    let traces = probes().map(trace).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("taka {} {:08x}", env!("CARGO_PKG_VERSION"), checksum(traces.concat())))
}

/// Each search, each evaluation and each level.
fn probes() -> impl Iterator<Item = Options> {
    let full_strength = [
        (Method::AlphaBeta, Evaluation::Classic, Level::FULL),
        (Method::Mcts, Evaluation::Network, Level::FULL),
    ];
    let levels = (1..).map_while(Level::new);
    let levels = levels.map(|level| (Method::AlphaBeta, Evaluation::Network, level));
    levels.chain(full_strength).map(|(method, evaluation, level)| {
        let mut options = Options::default();
        let settings = &mut options.settings;
        (settings.method, settings.evaluation, settings.level) = (method, evaluation, level);
        settings.hash_mb = 1;
        options
    })
}

/// The nodes, the score and the turn of each report of a search of the start position.
fn trace(options: Options) -> Result<Vec<String>, EngineError> {
    let mut limits = Limits::default();
    limits.nodes = (options.settings.level == Level::FULL).then_some(PROBE_NODES);
    let mut trace = Vec::new();
    let note = |report: &Report| {
        let (Score::Cp(score) | Score::GoalIn(score)) = report.best().score;
        trace.push(format!("{} {score} {}", report.nodes, Tmn(report.best().turn())));
    };
    Engine::new(options)?.search(&Game::default(), &limits, &Control::new(), note);
    Ok(trace)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{Level, probes, trace};

    #[test]
    fn every_level_and_mcts_and_the_classic_evaluation_leave_a_trace_of_their_own() {
        let traces: HashSet<_> = probes().map(|options| trace(options).unwrap()).collect();
        assert_eq!(traces.len(), usize::from(Level::FULL.get()) + 2);
    }
}
