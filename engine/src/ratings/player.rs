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
        let setup = described.map(|it| setup(it, tags, side)).unwrap_or_default();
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
    let engines = || after("engine ").filter_map(name_and_brackets);
    let by_name = || engines().find(|&(given, _)| given == name);
    // A match tells namesakes apart by their places, as in `Taka (2)`.
    let by_place =
        || engines().nth(name_and_brackets(name)?.1.parse::<usize>().ok()?.checked_sub(1)?);
    // An outside engine's `id name` takes the place of its file's, as in `Slowcoach nodes=5`.
    let by_rest_of_name = || {
        let shared = |(given, items): (&str, &str)| {
            let (file, _checksum) = value(items, "cmd=")?.rsplit_once('#')?;
            let (first, rest) = given.split_at_checked(file.len())?;
            (first.to_lowercase() == file && name.ends_with(rest)).then_some(rest.len())
        };
        engines().filter(|&engine| shared(engine).is_some()).max_by_key(|&engine| shared(engine))
    };
    let in_a_match = || Some(by_name().or_else(by_place).or_else(by_rest_of_name)?.1);
    after(if side == Color::White { "white " } else { "black " }).next().or_else(in_a_match)
}

fn name_and_brackets(text: &str) -> Option<(&str, &str)> {
    text.strip_suffix(')')?.rsplit_once(" (")
}

fn value<'a>(items: &'a str, key: &str) -> Option<&'a str> {
    items.split(',').find_map(|item| item.strip_prefix(key))
}

fn setup(items: &str, tags: &Tags, side: Color) -> BTreeSet<String> {
    let mut setup: BTreeSet<_> = items.split(',').map(str::to_owned).collect();
    if let Some(build) = tags.get(tag::BUILDS[side]) {
        // The build tells more than the command, which depends on where the program lies.
        setup.retain(|item| !item.starts_with("cmd="));
        setup.insert(format!("build={build}"));
    } else if value(items, "cmd=").is_none() {
        let checksum = tags.get(tag::ENGINE).and_then(|engine| engine.split(' ').next_back());
        setup.extend(checksum.map(|checksum| format!("build={checksum}")));
        drop_idle_limits(items, &mut setup);
    }
    setup
}

/// A level has a limit of its own, so a higher one changes nothing. Nor does the top level.
fn drop_idle_limits(items: &str, setup: &mut BTreeSet<String>) {
    let Some(level) = value(items, "level=").and_then(|it| parse_level(it).ok()) else { return };
    let nodes = value(items, "nodes=").and_then(|nodes| nodes.parse::<u64>().ok());
    let is_idle = level.nodes().zip(nodes).is_some_and(|(own, given)| own <= given);
    setup.retain(|item| !(item.starts_with("level=") || is_idle && item.starts_with("nodes=")));
    setup.extend(level.nodes().map(|_| format!("level={}", level.get())));
}
