//! Training data: scored positions, from archives to packed files, and from those to shuffled batches.

pub(crate) mod archives;
mod dataset;
pub(crate) mod pack;
mod record;
mod sample;

pub(crate) use self::dataset::Dataset;
pub(crate) use self::record::Record;
pub(crate) use self::sample::{Choice, Sample};
