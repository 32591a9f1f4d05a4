//! Tells players apart: by their names, and an engine also by how it was set up.

use std::collections::{BTreeSet, HashMap};

use taka_movegen::Color;
use taka_protocol::archive::{Tags, tag};
use unicode_normalization::UnicodeNormalization;

use crate::options::parse_level;

/// Who played one side of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Player {
    name: String,
    /// An engine's limits, options and build, each as `key=value`. Empty if they are not known.
    setup: BTreeSet<String>,
}

impl Player {
    pub(crate) fn named(name: &str) -> Self {
        Self { name: normal_name(name), setup: BTreeSet::new() }
    }

    pub(crate) fn of(tags: &Tags, side: Color) -> Self {
        let name = tags.get(if side == Color::White { tag::WHITE } else { tag::BLACK });
        let name = name.unwrap_or_default().trim();
        let described = tags.get(tag::SETTINGS).and_then(|it| description(it, side, name));
        let setup = described.map(|it| setup(it, tags.get(tag::ENGINE))).unwrap_or_default();
        Self { name: normal_name(name), setup }
    }

    pub(crate) fn is_named(&self) -> bool {
        !matches!(&*self.name, "" | "?")
    }
}

/// One spelling for all that reads as the same text: `é` is `e` with an accent, and two spaces one.
pub(crate) fn normal_name(name: &str) -> String {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_ascii() { name } else { name.nfc().collect() }
}

/// What each of `players` is called in a table. Where set-ups differ under one name, what differs
/// is added to it, in the way that a match names its engines: `Taka nodes=100`.
pub(crate) fn labels<'a>(players: impl Iterator<Item = &'a Player> + Clone) -> Vec<String> {
    let mut shared: HashMap<&str, BTreeSet<String>> = HashMap::new();
    for Player { name, setup } in players.clone().filter(|player| !player.setup.is_empty()) {
        shared.entry(name).or_insert_with(|| setup.clone()).retain(|item| setup.contains(item));
    }
    let label = |Player { name, setup }: &Player| {
        let own = setup.iter().filter(|item| !shared[&**name].contains(*item));
        let own = own.map(String::as_str).collect::<Vec<_>>().join(",");
        if own.is_empty() { name.clone() } else { format!("{name} {own}") }
    };
    players.map(label).collect()
}

/// A player's part of a `Settings` tag: `white ITEMS` in self-play, `engine NAME (ITEMS)` in a match.
fn description<'a>(settings: &'a str, side: Color, name: &str) -> Option<&'a str> {
    let after =
        |word: &'static str| settings.split("; ").filter_map(move |it| it.strip_prefix(word));
    let items = |engine: &'a str, name: &str| {
        engine.strip_prefix(name)?.strip_prefix(" (")?.strip_suffix(')')
    };
    // A match tells namesakes apart by their places, as in `Taka (2)`.
    let by_place = || {
        let (name, place) = name.strip_suffix(')')?.rsplit_once(" (")?;
        items(after("engine ").nth(place.parse::<usize>().ok()?.checked_sub(1)?)?, name)
    };
    after(if side == Color::White { "white " } else { "black " })
        .next()
        .or_else(|| after("engine ").find_map(|engine| items(engine, name)))
        .or_else(by_place)
}

fn setup(description: &str, engine_tag: Option<&str>) -> BTreeSet<String> {
    let mut setup: BTreeSet<_> = description.split(',').map(str::to_owned).collect();
    let value = |key: &str| description.split(',').find_map(|item| item.strip_prefix(key));
    if value("cmd=").is_some() {
        return setup;
    }
    let checksum = engine_tag.and_then(|engine| engine.split(' ').next_back());
    setup.extend(checksum.map(|checksum| format!("build={checksum}")));
    if let Some(level) = value("level=").and_then(|level| parse_level(level).ok()) {
        // A level has a limit of its own, and any higher one changes nothing.
        let nodes = value("nodes=").and_then(|nodes| nodes.parse::<u64>().ok());
        let is_idle = level.nodes().zip(nodes).is_some_and(|(own, given)| own <= given);
        setup.retain(|item| !(item.starts_with("level=") || is_idle && item.starts_with("nodes=")));
        setup.extend(level.nodes().map(|_| format!("level={}", level.get())));
    }
    setup
}
