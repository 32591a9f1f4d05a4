//! Writes a module's JavaScript glue: `taka-bindgen MODULE.wasm FOLDER`.
//!
//! The `wasm-bindgen` program must have exactly the version of the crate in the module. Built from
//! the same lock file, this one always has, and nothing needs installing.

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: taka-bindgen MODULE.wasm FOLDER") };
    Bindgen::new()
        .input_path(module)
        .out_name("taka")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
