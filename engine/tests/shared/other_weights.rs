//! A sound weights file that plays unlike the built-in one.

const SAMPLE: &[u8] = include_bytes!("../../../search/tests/data/version-1.weights");

/// The sample with a good part of its network set to zero, and a checksum to match.
pub(crate) fn other_weights() -> Vec<u8> {
    let mut bytes = SAMPLE[..SAMPLE.len() - size_of::<u32>()].to_vec();
    bytes[1_000..300_000].fill(0);
    let mut checksum = flate2::Crc::new();
    checksum.update(&bytes);
    bytes.extend(checksum.sum().to_le_bytes());
    bytes
}
