//! The server has every file of the page, and no other.

use std::fs;
use std::path::Path;

use crate::server::Server;

fn assert_served(server: &Server, folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let path = format!("{prefix}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            assert_served(server, &entry.path(), &path);
        } else if path != "/puzzles.tmn" {
            assert_eq!(server.get(&path).body, fs::read_to_string(entry.path()).unwrap(), "{path}");
        }
    }
}

#[test]
fn every_file_of_the_page_is_built_in() {
    assert_served(&Server::start(), &Path::new(env!("CARGO_MANIFEST_DIR")).join("web"), "");
}

#[test]
fn no_other_file_is_served() {
    let server = Server::start();
    // The server runs in the folder that holds this manifest.
    let absolute = format!("/{}", env!("CARGO_MANIFEST_PATH").replace(' ', "%20"));
    for path in [
        "/Cargo.toml",
        "/../Cargo.toml",
        "/%2e%2e/Cargo.toml",
        "/web/main.js",
        "/../../browser-tests/package.json",
        &absolute,
    ] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}
