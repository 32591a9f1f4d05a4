//! The compiled half of the Python package: it converts values, and the `taka` library does the
//! work. `python/taka/_native.pyi` gives its types.

mod archive;
mod arrays;
mod convert;
mod engine;
mod error;
mod fork;
mod game;
mod interrupt;
mod learning;
mod mcts;
mod mirror;
mod record;
mod selfplay;
mod serve;
mod study;
mod turn;
mod vector;
mod write;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;
    use taka::learning::{self, Action};

    #[pymodule_export]
    use crate::{
        archive::Reader,
        engine::{Engine, Options},
        game::Game,
        learning::{Batches, Episode},
        mcts::{gumbel_search, puct_search, teach},
        mirror::{mirror_observations, mirror_orders, mirror_ways},
        record::Record,
        selfplay::Selfplay,
        serve::serve,
        study::{annotate, review, solve},
        turn::Turn,
        vector::Episodes,
        write::write_archive,
    };

    // Python aligns an object to two words, and PyO3 does not check that this is enough. A position
    // needs more, so no class may hold one except behind a pointer.
    type Classes =
        (Batches, Engine, Episode, Episodes, Game, Options, Reader, Record, Selfplay, Turn);
    const _: () = assert!(align_of::<Classes>() <= 2 * size_of::<usize>());

    #[pymodule_init]
    fn add_constants(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let tuple = <(usize, usize, usize)>::from;
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("STARTING_FEN", taka::Position::start().to_string())?;
        module.add("REVIEW_NODES", taka::study::Reviewer::USUAL_NODES)?;
        module.add("ENCODING_VERSION", learning::VERSION)?;
        module.add("NUM_ACTIONS", Action::COUNT)?;
        module.add("ACTION_SHAPE", tuple(Action::SHAPE))?;
        module.add("OBSERVATION_SHAPE", tuple(learning::OBSERVATION_SHAPE))
    }
}
