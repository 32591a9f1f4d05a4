//! The protocol, spoken to the real program over real pipes.

/// Runs each of the named functions, which take an [`Engine`](client::Engine), under both searches.
macro_rules! under_both_searches {
    ($($test:ident),+ $(,)?) => {
        mod alphabeta {
            $(#[test] fn $test() { super::$test(crate::client::Engine::searching("alphabeta")) })+
        }
        mod mcts {
            $(#[test] fn $test() { super::$test(crate::client::Engine::searching("mcts")) })+
        }
    };
}

mod client;
mod errors;
mod options;
mod ordering;
#[path = "../fixtures/other_weights.rs"]
mod other_weights;
mod perft;
mod pipes;
mod positions;
mod questions;
mod rules;
mod searches;
mod weights;
