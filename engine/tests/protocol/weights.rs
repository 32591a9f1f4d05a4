//! The option `EvalFile`.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::client::{Engine, assert_error};
use crate::other_weights::other_weights;

fn load(engine: &mut Engine, path: &Path) -> Vec<String> {
    engine.ask(&format!("setoption name EvalFile value {}", path.display()))
}

/// The static score of the start, and that of a search which does not clear the table first.
fn opinion(engine: &mut Engine) -> String {
    format!("{:?} {:?}", engine.ask("eval"), engine.search("go depth 2").last_info().score)
}

#[test]
fn a_file_replaces_the_built_in_weights_until_the_option_is_emptied() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("my  value.weights");
    fs::write(&path, other_weights()).unwrap();
    let mut engine = Engine::new();
    let built_in = opinion(&mut engine);
    assert_eq!(load(&mut engine, &path), [""; 0]);
    let loaded = opinion(&mut engine);
    assert_ne!(loaded, built_in);

    let mut fresh = Engine::new();
    load(&mut fresh, &path);
    assert_eq!(opinion(&mut fresh), loaded);

    assert_eq!(engine.ask("setoption name EvalFile value <empty>"), [""; 0]);
    assert_eq!(opinion(&mut engine), built_in);
}

#[test]
fn a_bad_file_is_named_for_what_it_is_and_the_model_stays() {
    let folder = tempdir().unwrap();
    let file = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap();
        folder.path().join(name)
    };
    let mut engine = Engine::new();
    let good = other_weights();
    load(&mut engine, &file("good", &good));
    let before = engine.ask("eval");
    for (path, cause) in [
        (folder.path().join("absent"), "cannot read"),
        (folder.path().to_owned(), "cannot read"),
        (file("half", &good[..good.len() / 2]), "cut short"),
        (file("text", b"[Event \"Not weights\"]\n"), "not a Taka weights file"),
        (file("long", &[&good[..], b"\n"].concat()), "damaged"),
    ] {
        let replies = load(&mut engine, &path);
        assert_error(
            &replies[0],
            &["EvalFile", cause, path.file_name().unwrap().to_str().unwrap()],
        );
        assert_eq!(engine.ask("eval"), before);
    }
}
