//! A loaded weights file, ready to score positions and turns.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use taka_movegen::{Position, Score};

use crate::classic::Classic;
use crate::network::Network;
use crate::outcomes::Outcomes;
use crate::policy::Policy;
use crate::{Evaluation, Evaluator, Fingerprint, ModelError, Weights, file};

/// The weights that a search plays by. The default is the built-in model, and clones share memory.
///
/// Give one to a search in `Settings::model`. Two models are equal if their files have the same
/// [`Fingerprint`].
///
/// ```
/// use taka_model::{Model, ModelError};
///
/// let model = Model::from_bytes(&std::fs::read("weights/standard.weights")?)?;
/// assert_eq!(model, Model::default());
/// assert_eq!(Model::from_bytes(b"1. e3-e5"), Err(ModelError::Foreign));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Model(pub(crate) Arc<Parts>);

pub(crate) struct Parts {
    pub(crate) network: Network,
    pub(crate) policy: Policy,
    pub(crate) classic: Classic,
    outcomes: Outcomes,
    fingerprint: Fingerprint,
}

impl Model {
    /// No weights file is longer than this, so whoever reads one may stop there.
    pub const MAX_FILE_BYTES: u64 = 64 << 20;

    /// The model in a weights file, as the trainer writes it.
    ///
    /// # Errors
    /// If the bytes are not a whole, undamaged weights file that this release can play by.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        let (weights, fingerprint) = Weights::decode(bytes)?;
        Ok(Self(Arc::new(Parts {
            network: Network::new(weights.shape, &weights.network),
            policy: Policy::new(&weights.policy),
            classic: Classic::new(weights.classic),
            outcomes: Outcomes::new(&weights.outcomes),
            fingerprint,
        })))
    }

    /// A short name for these very weights, to record beside the games that they played.
    pub fn fingerprint(&self) -> Fingerprint {
        self.0.fingerprint
    }

    /// The static score of a position, from the side to play. It sees a goal at hand, and no further.
    pub fn evaluate(&self, position: &Position, evaluation: Evaluation) -> Score {
        if position.winner().is_some() {
            Score::GoalIn(0)
        } else if position.has_goal() {
            Score::GoalIn(1)
        } else {
            Score::Cp(Evaluator::new(self, evaluation).assess(position).cp.into())
        }
    }

    /// The chances of a win, a draw and a loss at a score, in thousandths that sum to 1,000.
    pub fn wdl(&self, score: Score) -> [u32; 3] {
        match score {
            Score::Cp(cp) => self.0.outcomes.chances(cp),
            Score::GoalIn(1..) => [1000, 0, 0],
            Score::GoalIn(_) => [0, 0, 1000],
        }
    }

    /// The part that ranks turns, for the searches.
    #[doc(hidden)]
    #[inline]
    pub fn policy(&self) -> &Policy {
        &self.0.policy
    }
}

impl Default for Model {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Model> = LazyLock::new(|| {
            Model::from_bytes(file::BUILT_IN).expect("the built-in weights fit this build")
        });
        BUILT_IN.clone()
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint() == other.fingerprint()
    }
}

impl Eq for Model {}

impl Hash for Model {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint().hash(state);
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Model({})", self.fingerprint())
    }
}
