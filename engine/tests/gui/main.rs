//! The server behind `taka gui`. The page itself is tested in a browser, from `browser-tests/`.

mod engine;
mod files;
mod guards;
mod page;
mod server;
