//! The weights file. `docs/training.md` gives its layout, which is a promise.
//!
//! The envelope (the magic, the version, the length and the checksum) is the same in every version,
//! so any release can tell a damaged file from a newer one. Inside it the architecture is named in
//! words, which state the network's shape.

use std::{fmt, iter};

use crate::inputs::{INPUTS, NETWORK_2_INPUTS};
use crate::network::{self, Shape};
use crate::{classic, outcomes, policy};

pub(crate) const BUILT_IN: &[u8] = include_bytes!("../weights/standard.weights");

const MAGIC: &[u8; 8] = b"TAKAEVAL";
const VERSION: u32 = 1;
/// The bytes of each number in the header, and of the checksum.
const WORD: usize = size_of::<u32>();
/// After the magic come the version, the file's length, and the architecture's hash and length.
const HEADER: usize = MAGIC.len() + 4 * WORD;
/// An error quotes no more of an unknown architecture than this.
const MAX_QUOTE: usize = 200;

/// Tells one set of weights from another. It prints as eight hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u32);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Fingerprint {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Why some bytes are no [`Model`](crate::Model).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// They do not begin as a weights file does.
    #[error("not a Taka weights file")]
    Foreign,
    /// The file ends early.
    #[error("the weights file is cut short after {found} bytes")]
    Cut {
        /// The bytes that there are.
        found: usize,
    },
    /// The file is not as it was written.
    #[error("the weights file is damaged: it does not match its checksum")]
    Damaged,
    /// A later release wrote the file, in this version of the format.
    #[error("the weights file has version {0}, and this release reads only version {VERSION}")]
    Version(u32),
    /// The weights are for other inputs or layers, which the file names so.
    #[error("the weights are for an architecture that this release cannot run: {0:?}")]
    Architecture(String),
    /// A weight of this part would overflow the engine's integers.
    #[error("the weights file has a weight out of range in its {0}")]
    OutOfRange(&'static str),
}

/// What a file says of its contents.
#[derive(Clone, Copy)]
struct Architecture {
    shape: Shape,
    /// Whether the network has only the inputs of release 0.2.0.
    is_network_2: bool,
}

impl Architecture {
    /// The architecture that is written so, if this release can run it.
    fn named(name: &str) -> Option<Self> {
        let (network, _) = name.split_once(", ")?;
        let (revision, sizes) = network.split_once(' ')?;
        let (sizes, is_mirrored) =
            sizes.strip_suffix(" mirrored").map_or((sizes, false), |sizes| (sizes, true));
        let mut widths = sizes.split('x').skip(1).map(|width| width.parse().ok());
        let shape = Shape::new(widths.next()??, widths.next().unwrap_or(Some(0))?, is_mirrored)?;
        let architecture = Self { shape, is_network_2: revision == "network/2" };
        (architecture.to_string() == name).then_some(architecture)
    }

    fn missing_weights(self) -> usize {
        if self.is_network_2 { (INPUTS - NETWORK_2_INPUTS) * self.shape.width() } else { 0 }
    }

    /// The stored network with zeros for the inputs that it lacks, so that it gives the same scores.
    fn completed(self, mut stored: Vec<i16>) -> Vec<i16> {
        let end = NETWORK_2_INPUTS * self.shape.width();
        stored.splice(end..end, iter::repeat_n(0, self.missing_weights()));
        stored
    }
}

/// Each part's kind, the revision of its inputs, and its sizes, in the order of the file.
///
/// Raise a revision whenever an input changes its meaning, even if no size changes.
impl fmt::Display for Architecture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, head_width) = (self.shape.width(), self.shape.head_width());
        if self.is_network_2 {
            write!(f, "network/2 {NETWORK_2_INPUTS}x{width}")?;
        } else {
            let mirrored = if self.shape.is_mirrored() { " mirrored" } else { "" };
            write!(f, "network/3 {INPUTS}x{width}x{head_width}{mirrored}")?;
        }
        let (features, terms) = (policy::FEATURES, classic::TERMS);
        write!(f, ", policy/2 {features}, classic/1 {terms}, outcomes/1 {}", outcomes::STORED)
    }
}

/// The integers of a weights file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// The sizes of the network.
    pub shape: Shape,
    /// The network's [layers](Shape::layers).
    pub network: Vec<i16>,
    /// The weight of each feature of a turn.
    pub policy: Vec<i16>,
    /// The weight of each term of the classic evaluation.
    pub classic: Vec<i16>,
    /// The score at which a win is as likely as not, and the score that multiplies its odds by e.
    pub outcomes: Vec<i16>,
}

impl Weights {
    /// The weights in a file, and its fingerprint.
    ///
    /// # Errors
    /// As for [`Model::from_bytes`](crate::Model::from_bytes).
    pub fn decode(bytes: &[u8]) -> Result<(Self, Fingerprint), ModelError> {
        let (body, architecture, fingerprint) = open(bytes)?;
        let mut pairs = body.as_chunks().0;
        let mut part = |len: usize| -> Result<Vec<i16>, ModelError> {
            let part = pairs.split_off(..len).ok_or(ModelError::Damaged)?;
            Ok(part.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
        };
        let shape = architecture.shape;
        let weights = Self {
            shape,
            network: architecture
                .completed(part(shape.weights() - architecture.missing_weights())?),
            policy: part(policy::FEATURES)?,
            classic: part(classic::TERMS)?,
            outcomes: part(outcomes::STORED)?,
        };
        if !pairs.is_empty() {
            return Err(ModelError::Damaged);
        }
        weights.check_ranges().map(|()| (weights, fingerprint))
    }

    fn check_ranges(&self) -> Result<(), ModelError> {
        let parts = [
            ("network", network::is_in_range(self.shape, &self.network)),
            ("policy", is_within(&self.policy, policy::WEIGHT_LIMIT)),
            ("outcomes", outcomes::is_in_range(&self.outcomes)),
        ];
        let fault = parts.into_iter().find(|&(_, is_in_range)| !is_in_range);
        fault.map_or(Ok(()), |(part, _)| Err(ModelError::OutOfRange(part)))
    }

    /// The weights of the built-in model.
    #[expect(clippy::missing_panics_doc, reason = "every test loads these weights")]
    pub fn built_in() -> Self {
        Self::decode(BUILT_IN).expect("the built-in weights fit this build").0
    }

    /// The file that holds these weights.
    pub fn encode(&self) -> Vec<u8> {
        let architecture = Architecture { shape: self.shape, is_network_2: false }.to_string();
        let parts = [&self.network, &self.policy, &self.classic, &self.outcomes];
        let body: Vec<u8> =
            parts.into_iter().flatten().flat_map(|weight| weight.to_le_bytes()).collect();
        let len = HEADER + architecture.len() + body.len() + WORD;
        let hash = crc32fast::hash(architecture.as_bytes());
        let words = [VERSION, len as u32, hash, architecture.len() as u32].map(u32::to_le_bytes);
        let mut bytes = [MAGIC, words.as_flattened(), architecture.as_bytes(), &body].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}

/// Whether no weight is further from zero than `limit`.
pub(crate) fn is_within(weights: &[i16], limit: i16) -> bool {
    // A fold has no early exit, so it is vectorised.
    weights.iter().fold(0, |most, weight| weight.unsigned_abs().max(most)) <= limit.unsigned_abs()
}

/// Checks the envelope and the architecture, and gives the bytes of the weights.
fn open(bytes: &[u8]) -> Result<(&[u8], Architecture, Fingerprint), ModelError> {
    if !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
        return Err(ModelError::Foreign);
    }
    let cut = || ModelError::Cut { found: bytes.len() };
    let (sealed, &checksum) = bytes.split_last_chunk::<WORD>().ok_or_else(cut)?;
    let (header, rest) = sealed.split_at_checked(HEADER).ok_or_else(cut)?;
    let words = header[MAGIC.len()..].as_chunks().0;
    let [version, len, hash, name_len] = std::array::from_fn(|at| u32::from_le_bytes(words[at]));
    let checksum = u32::from_le_bytes(checksum);
    if bytes.len() < len as usize {
        return Err(cut());
    }
    if bytes.len() > len as usize || crc32fast::hash(sealed) != checksum {
        return Err(ModelError::Damaged);
    }
    if version != VERSION {
        return Err(ModelError::Version(version));
    }
    let (name, body) = rest.split_at_checked(name_len as usize).ok_or(ModelError::Damaged)?;
    if crc32fast::hash(name) != hash {
        return Err(ModelError::Damaged);
    }
    let name = String::from_utf8_lossy(&name[..name.len().min(MAX_QUOTE)]);
    let architecture =
        Architecture::named(&name).ok_or(ModelError::Architecture(name.into_owned()))?;
    Ok((body, architecture, Fingerprint(checksum)))
}
