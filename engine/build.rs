//! Lists the files of `web/`, so that `taka gui` has every one of them built in.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=web");
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("web");
    let list = format!("&[{}]", entries(&folder, "")?.join(",\n"));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("assets.rs"), list)?)
}

/// For each file, in order, a pair of its address and its bytes as Rust code.
fn entries(folder: &Path, address: &str) -> Result<Vec<String>, Box<dyn Error>> {
    let mut pairs = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, address) = (entry.path(), format!("{address}/{}", entry.file_name().display()));
        if path.is_dir() {
            pairs.extend(entries(&path, &address)?);
        } else if path.extension().is_some_and(|extension| extension != "tmn") {
            pairs.push(format!("({address:?}, include_bytes!({:?}))", path.display().to_string()));
        }
    }
    pairs.sort();
    Ok(pairs)
}
