//! The files that the trainer writes, embedded: each is a run of little-endian 16-bit integers.

/// One of the files in `search/weights/`.
#[derive(Clone, Copy, Debug)]
pub struct WeightFile {
    /// Its name.
    pub name: &'static str,
    embedded: &'static [u8],
}

macro_rules! weight_file {
    ($name:literal) => {
        WeightFile { name: $name, embedded: include_bytes!(concat!("../../weights/", $name)) }
    };
}

/// The weight of each term of the classic evaluation.
pub static CLASSIC: WeightFile = weight_file!("classic.bin");
/// The network: a row for each input, the hidden biases, the output weights and the output bias.
pub static NETWORK: WeightFile = weight_file!("network.bin");
/// The weight of each feature of a turn.
pub static POLICY: WeightFile = weight_file!("policy.bin");
/// The score at which a win is as likely as not, and the score that multiplies its odds by e.
pub static OUTCOMES: WeightFile = weight_file!("outcomes.bin");

impl WeightFile {
    /// Its `len` weights. With the `tuning` feature, `TAKA_WEIGHTS` may name another folder.
    pub(super) fn read(&self, len: usize) -> Vec<i16> {
        #[cfg(feature = "tuning")]
        if let Some(folder) = std::env::var_os("TAKA_WEIGHTS") {
            let path = std::path::Path::new(&folder).join(self.name);
            let bytes =
                std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            return self.decode(&bytes, len);
        }
        self.decode(self.embedded, len)
    }

    fn decode(&self, bytes: &[u8], len: usize) -> Vec<i16> {
        assert_eq!(bytes.len(), 2 * len, "{} was trained for another build", self.name);
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
    }
}
