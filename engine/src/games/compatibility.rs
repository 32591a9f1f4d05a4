//! Run compatibility: whether two games belong to one self-play run, across releases.
//!
//! The engine and its built-in books change from release to release, and a game's tags name both.
//! A run may go on under a later release, but not under another build of the same one.

use std::cmp::Ordering;

use taka_protocol::archive::{Tags, tag};

/// The tags in which the games of one run agree, whatever their shards, the most telling first.
pub(crate) const RUN_TAGS: [&str; 7] =
    [tag::EVENT, tag::RULES, tag::SEED, tag::SETTINGS, tag::WHITE, tag::BLACK, tag::ENGINE];

/// How a `Settings` tag names each built-in book, up to its checksum.
const BUILT_IN_BOOKS: [&str; 2] = ["book openings ", "book best "];

/// Whether an earlier release played the game with these tags.
pub(crate) fn is_of_earlier_release(tags: &Tags) -> bool {
    release_order(tags) == Some(Ordering::Less)
}

/// How the version in an `Engine` tag, as in `taka 0.3.0 1a2b3c4d`, compares with this one.
///
/// Release 0.2.0 wrote `taka 0.1.0 951c96af`, which is earlier by either number.
fn release_order(tags: &Tags) -> Option<Ordering> {
    let numbers = |version: &str| -> Option<Vec<u32>> {
        version.split('.').map(|number| number.parse().ok()).collect()
    };
    let (version, _checksum) = tags.get(tag::ENGINE)?.strip_prefix("taka ")?.split_once(' ')?;
    Some(numbers(version)?.cmp(&numbers(env!("CARGO_PKG_VERSION"))?))
}

/// Whether two games agree in a tag as well as those of one run must.
pub(crate) fn agree_in(name: &str, games: [&Tags; 2]) -> bool {
    // A game that was torn before its `Engine` tag may be of any release.
    let [one, other] = games.map(|tags| tags.get(tag::ENGINE).is_some());
    let are_known = games.iter().all(|tags| release_order(tags).is_some_and(Ordering::is_le));
    let spans_releases = one != other || are_known && games.into_iter().any(is_of_earlier_release);
    match games.map(|tags| tags.get(name)) {
        [Some(_), Some(_)] if spans_releases && name == tag::ENGINE => true,
        [Some(one), Some(other)] if spans_releases && name == tag::SETTINGS => {
            lasting_items(one).eq(lasting_items(other))
        }
        [one, other] => one == other,
    }
}

/// The items of a `Settings` tag, without a built-in book's checksum.
pub(crate) fn lasting_items(settings: &str) -> impl Iterator<Item = &str> {
    let book = |item: &str| BUILT_IN_BOOKS.into_iter().find(|book| item.starts_with(book));
    settings.split("; ").map(move |item| book(item).unwrap_or(item))
}
