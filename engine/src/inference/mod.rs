//! Works out which rule sets some games were played under.
//!
//! A set *explains* a game if every turn of it, in its variations too, is legal under that set.
//! `Rules` tags play no part. Switches interact, so all sets are weighed, each as a whole.
//!
//! ```
//! use taka::inference::Inference;
//! use taka::movegen::{Setting, Switch};
//! use taka::protocol::archive::Reader;
//!
//! // The one-two goes on southwards, though its middle piece should face the first kicker.
//! let archive = "1. f3>f7,f7*g8\n\n1. e3-f6\n\n1. b6-e9";
//! let mut inference = Inference::new();
//! for entry in Reader::new(archive.as_bytes()) {
//!     inference.add(&entry?.into_record()?)?;
//! }
//! let verdict = inference.verdict();
//! assert_eq!(verdict.rules.to_string(), "1 middle=forward");
//! assert!(verdict.possible(Switch::Moves).eq([Setting::MovesFan]));
//! assert_eq!(verdict.unexplained[0].witness.turn.to_string(), "e3-f6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cases;
mod replay;
mod sets;
mod strictest;
mod verdict;

use std::collections::HashSet;
use std::sync::Arc;

use taka_movegen::Rules;
use taka_protocol::archive::{Fault, GameRecord};

use self::replay::Replay;
pub use self::replay::Witness;
use self::sets::Sets;
pub use self::verdict::{Exclusion, Unexplained, Verdict};

/// The set nearest to the standard one that explains a game, if any does.
pub fn nearest_rules(record: &GameRecord) -> Option<Rules> {
    Replay::new(record).ok()?.explaining_sets().nearest()
}

/// The games added so far. It keeps their turns, to find the witnesses of its verdict.
#[derive(Clone, Debug, Default)]
pub struct Inference {
    games: Vec<Constraint>,
    /// Many games leave the same sets, and share one copy.
    distinct: HashSet<Arc<Sets>>,
}

/// A game, and the sets that explain it.
#[derive(Clone, Debug)]
struct Constraint {
    replay: Replay,
    sets: Arc<Sets>,
}

impl Inference {
    /// An inference from no games, which leaves every set possible.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game. A [`Witness`] names it by the number of games added before it.
    ///
    /// # Errors
    ///
    /// As [`GameRecord::start`]. The game is then not added.
    pub fn add(&mut self, record: &GameRecord) -> Result<(), Fault> {
        let replay = Replay::new(record)?;
        let found = replay.explaining_sets();
        let sets = self.distinct.get(&found).cloned().unwrap_or_else(|| {
            let shared = Arc::new(found);
            self.distinct.insert(Arc::clone(&shared));
            shared
        });
        self.games.push(Constraint { replay, sets });
        Ok(())
    }

    /// What the games say together.
    pub fn verdict(&self) -> Verdict {
        Verdict::on(&self.games)
    }
}
