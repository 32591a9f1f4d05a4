//! The library, called as another program would call it.

mod engine;
mod session;
