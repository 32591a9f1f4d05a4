//! The library as WebAssembly. Values cross as strings and JSON, and `lib/` gives them their idiom.

mod archive;
mod engine;
mod game;
mod page;
