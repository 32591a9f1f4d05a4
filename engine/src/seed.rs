//! Seeded random numbers that are the same on every machine and in every version.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// The largest seed that is ever generated: a JSON number holds it exactly.
pub(crate) const MAX_SEED: u64 = (1 << 53) - 1;

/// A seed that differs with each call and each process.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) & MAX_SEED
}

/// One of a seed's independent streams, such as that of one game of a run.
pub(crate) fn seeded_rng(seed: u64, stream: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(stream);
    rng
}
