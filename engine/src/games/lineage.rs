//! Lets a run or a match that an earlier release began go on under this one.
//!
//! The engine and its built-in books change from release to release, and a game's tags name both.

use taka_protocol::archive::{Tags, tag};

/// The `Engine` tag of each earlier release.
const EARLIER_ENGINES: [&str; 2] = ["taka 0.1.0 78d94d66", "taka 0.1.0 951c96af"];

/// How a `Settings` tag names each built-in book, up to its checksum.
const BUILT_IN_BOOKS: [&str; 2] = ["book openings ", "book best "];

/// Whether an earlier release played the game with these tags.
pub(crate) fn is_of_earlier_release(tags: &Tags) -> bool {
    tags.get(tag::ENGINE).is_some_and(|engine| EARLIER_ENGINES.contains(&engine))
}

/// Whether two games agree in a tag as well as those of one run must.
pub(crate) fn agree_in(name: &str, games: [&Tags; 2]) -> bool {
    // A game that was torn before its `Engine` tag may be of any release.
    let [one, other] = games.map(|tags| tags.get(tag::ENGINE).is_some());
    let spans_releases = one != other || games.into_iter().any(is_of_earlier_release);
    match games.map(|tags| tags.get(name)) {
        [Some(_), Some(_)] if spans_releases && name == tag::ENGINE => true,
        [Some(one), Some(other)] if spans_releases && name == tag::SETTINGS => {
            lasting_items(one).eq(lasting_items(other))
        }
        [one, other] => one == other,
    }
}

/// The items of a `Settings` tag, without a built-in book's checksum.
pub(super) fn lasting_items(settings: &str) -> impl Iterator<Item = &str> {
    let book = |item: &str| BUILT_IN_BOOKS.into_iter().find(|book| item.starts_with(book));
    settings.split("; ").map(move |item| book(item).unwrap_or(item))
}
