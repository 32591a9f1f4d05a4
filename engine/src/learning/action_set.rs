//! A set of actions, with a bit for each.

use fearless_simd::{Level, dispatch};
use rand::Rng;

use super::action::{Action, Mask};
use super::rows::{BOOLS, COLUMNS, Plane, ROWS, WIDTH, columns_in, mirrored, spread};

const ROWS_PER_WORD: usize = (u64::BITS / u16::BITS) as usize;

/// The rows of all planes, filled up to whole words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ActionSet([u16; (Action::COUNT / COLUMNS).next_multiple_of(ROWS_PER_WORD)]);

impl ActionSet {
    pub(super) const EMPTY: Self = Self([0; _]);

    pub(super) fn planes_mut(&mut self) -> &mut [Plane] {
        self.0.as_chunks_mut().0
    }

    /// Turns each plane half round.
    pub(super) fn turn_round(&mut self) {
        dispatch!(Level::new(), _ => {
            for plane in self.planes_mut() {
                *plane = std::array::from_fn(|row| plane[ROWS - 1 - row]);
            }
            for row in &mut self.0 {
                *row = mirrored(*row);
            }
        });
    }

    pub(super) fn contains(&self, action: Action) -> bool {
        self.0[action.index() / COLUMNS] >> (action.index() % COLUMNS) & 1 == 1
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words().all(|word| word == 0)
    }

    /// Adds the actions to a list, in rising order. Each row is one wide store, whose excess the
    /// next one covers.
    pub(super) fn list_into(&self, list: &mut Vec<Action>) {
        dispatch!(Level::new(), _ => {
            let mut end = list.len();
            list.resize(end + self.count() as usize + WIDTH, Action(0));
            for (place, &row) in self.0.iter().enumerate() {
                let action = |column| Action((COLUMNS * place) as u16 + u16::from(column));
                list[end..][..WIDTH].copy_from_slice(&columns_in(row).map(action));
                end += row.count_ones() as usize;
            }
            list.truncate(end);
        });
    }

    /// Each is as likely as any other.
    pub(super) fn choose(&self, rng: &mut impl Rng) -> Option<Action> {
        dispatch!(Level::new(), _ => {
            let count = self.count();
            let mut rank = (count > 0).then(|| rng.random_range(0..count))?;
            for (place, word) in self.words().enumerate() {
                if rank < word.count_ones() {
                    return Some(lowest(place, (0..rank).fold(word, |rest, _| rest & (rest - 1))));
                }
                rank -= word.count_ones();
            }
            None
        })
    }

    pub(super) fn write_mask(&self, mask: &mut Mask) {
        spread(&self.0, &BOOLS, mask);
    }

    #[inline(always)]
    fn count(&self) -> u32 {
        self.words().map(u64::count_ones).sum()
    }

    #[inline(always)]
    fn words(&self) -> impl Iterator<Item = u64> {
        let word = |rows: &[u16; ROWS_PER_WORD]| {
            rows.iter().rev().fold(0, |word, &row| word << u16::BITS | u64::from(row))
        };
        self.0.as_chunks().0.iter().map(word)
    }
}

impl FromIterator<Action> for ActionSet {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        let mut set = Self::EMPTY;
        for action in actions {
            set.0[action.index() / COLUMNS] |= 1 << (action.index() % COLUMNS);
        }
        set
    }
}

/// The action of the lowest bit of the word at `place`.
#[inline(always)]
fn lowest(place: usize, word: u64) -> Action {
    let bit = word.trailing_zeros();
    let row = ROWS_PER_WORD * place + (bit / u16::BITS) as usize;
    Action((COLUMNS * row) as u16 + (bit % u16::BITS) as u16)
}
