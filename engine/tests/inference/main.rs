//! Inference of rule sets: the library against a replay under each set, and `taka rules`.

mod command;
mod library;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use taka::movegen::{Rules, Switch};

fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn random_rules(rng: &mut ChaCha8Rng) -> Rules {
    Switch::ALL.iter().map(|switch| *switch.settings().choose(rng).unwrap()).collect()
}
