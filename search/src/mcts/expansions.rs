//! Recent first expansions. The tree has a node for each way to a position, and they all get the
//! same first children.

use arrayvec::ArrayVec;
use prefetch_index::prefetch_index;
use taka_movegen::Position;

use super::child::Child;
use crate::task::draws::may_draw_before;

const ENTRIES: usize = 2048;
/// A longer first batch is not kept.
const MAX_CHILDREN: usize = 6;

/// Some children for a node, and the prior of the best turn that is still left out.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) children: Vec<Child>,
    pub(super) unseen_prior: Option<f32>,
}

#[derive(Clone, Default)]
struct Entry {
    children: ArrayVec<Child, MAX_CHILDREN>,
    unseen_prior: Option<f32>,
}

pub(super) struct Expansions {
    /// Apart from the entries, since most look-ups read no more.
    keys: Vec<u64>,
    entries: Vec<Entry>,
}

impl Default for Expansions {
    fn default() -> Self {
        Self { keys: vec![0; ENTRIES], entries: vec![Entry::default(); ENTRIES] }
    }
}

impl Expansions {
    /// Fills `batch` with the position's first one, and tells whether that was known.
    pub(super) fn recall(&self, position: &Position, batch: &mut Batch) -> bool {
        let (key, place) = locate(position);
        // This reads the entry, or else `keep` soon writes it. Its end lies where the next begins.
        prefetch_index(&self.entries, place);
        prefetch_index(&self.entries, place + 1);
        let is_known = self.keys[place] == key;
        if is_known {
            self.entries[place].children[..].clone_into(&mut batch.children);
            batch.unseen_prior = self.entries[place].unseen_prior;
        }
        is_known
    }

    pub(super) fn keep(&mut self, position: &Position, batch: &Batch) {
        if let Ok(children) = batch.children[..].try_into() {
            let (key, place) = locate(position);
            self.keys[place] = key;
            self.entries[place] = Entry { children, unseen_prior: batch.unseen_prior };
        }
    }
}

/// A position's key and its place. It has other children when its next quiet turn would draw.
fn locate(position: &Position) -> (u64, usize) {
    let key = position.hash() ^ u64::from(may_draw_before(position, 2));
    (key, key as usize % ENTRIES)
}
