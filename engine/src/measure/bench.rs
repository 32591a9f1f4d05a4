//! A fixed search, whose node count is the search's signature.

use taka_movegen::{Game, Position, Rules};
use taka_search::{Control, Limits, Model, Report, Searcher, Settings, SettingsError};

/// Positions from play, one a line.
const POSITIONS: &str = include_str!("bench_positions.txt");
pub(crate) const DEPTH: u32 = 11;

/// Searches some built-in positions to a fixed depth on the caller's thread, one for each item.
///
/// For a given model and rule set, the node counts are the same on every machine.
///
/// # Errors
///
/// If the memory for the table is not to be had.
pub fn bench(model: Model, rules: Rules) -> Result<impl Iterator<Item = Report>, SettingsError> {
    let mut settings = Settings::default();
    settings.model = model;
    bench_with(settings, rules, DEPTH)
}

/// The same searches with other settings, such as more threads, and to another depth.
pub(crate) fn bench_with(
    settings: Settings,
    rules: Rules,
    depth: u32,
) -> Result<impl Iterator<Item = Report>, SettingsError> {
    let mut searcher = Searcher::new(settings)?;
    Ok(positions().filter_map(move |position| {
        searcher.clear();
        let game = Game::new(position.with_rules(rules));
        searcher.search(&game, &Limits::depth(depth), &Control::new(), |_| {})
    }))
}

fn positions() -> impl Iterator<Item = Position> {
    POSITIONS.lines().map(|line| line.parse().expect("the built-in positions are legal"))
}
