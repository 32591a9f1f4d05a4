//! The page's files, which are built into the program.

use std::borrow::Cow;
use std::fs;
use std::path::{Component, Path};

/// Each file's address and bytes, as `build.rs` lists them.
static BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub(super) struct Asset {
    pub(super) media_type: &'static str,
    pub(super) bytes: Cow<'static, [u8]>,
}

pub(super) fn find(address: &str) -> Option<Asset> {
    let address = if address == "/" { "/index.html" } else { address };
    let media_type = media_type(address)?;
    let edited = if cfg!(debug_assertions) { from_source(address) } else { None };
    let bytes = edited.map(Cow::from).or_else(|| built_in(address).map(Cow::from))?;
    Some(Asset { media_type, bytes })
}

fn built_in(address: &str) -> Option<&'static [u8]> {
    BUILT_IN.iter().find(|(own, _)| *own == address).map(|&(_, bytes)| bytes)
}

/// A debug build serves the files as they are now, so that an edit to the page needs only a reload.
fn from_source(address: &str) -> Option<Vec<u8>> {
    let name = Path::new(address.strip_prefix('/')?);
    let stays_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("web").join(name);
    stays_inside.then(|| fs::read(path).ok())?
}

fn media_type(address: &str) -> Option<&'static str> {
    Some(match address.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::{BUILT_IN, built_in, from_source};

    #[test]
    fn what_is_built_in_is_what_a_debug_build_serves() {
        assert!(built_in("/index.html").is_some() && built_in("/engine/types.js").is_some());
        for &(address, bytes) in BUILT_IN {
            assert_eq!(from_source(address).as_deref(), Some(bytes), "{address}");
        }
    }
}
