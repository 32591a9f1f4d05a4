//! Exchanges east and west in observations and actions, which doubles a learner's samples.

use taka_movegen::{Facing, Square};

use super::action::Action;
use super::encoding::{BY_SECOND_CARRIER, FACE, KICK};
use super::observation::{BALLS, FACINGS, Observation, QUIET_TURNS, SECOND_CARRIER};
use super::rows::COLUMNS;

const EAST: usize = Facing::East as usize;
const WEST: usize = Facing::West as usize;

/// How the actions of one observation map to those of its mirror image. Each way undoes itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    /// Cells, lines and facings are reflected.
    Plain,
    /// The mover holds both balls on one row, so the other carrier also becomes the second.
    SwappingCarriers,
}

impl Mirror {
    /// The way that holds for this observation, and for its mirror image.
    pub fn of(observation: &Observation) -> Self {
        if new_second_carrier(observation).is_some() { Self::SwappingCarriers } else { Self::Plain }
    }

    /// What the mover would see in the mirrored game.
    pub fn observation(observation: &Observation) -> Observation {
        let mut image = *observation;
        if let Some(carrier) = new_second_carrier(observation) {
            image[SECOND_CARRIER] = std::array::from_fn(|cell| u8::from(cell == carrier));
        }
        for row in image.as_flattened_mut().as_chunks_mut::<COLUMNS>().0 {
            row.reverse();
        }
        image.swap(FACINGS + EAST, FACINGS + WEST);
        // This plane is a count, and no picture.
        image[QUIET_TURNS] = observation[QUIET_TURNS];
        image
    }

    /// The action that does the same in the mirrored game.
    pub fn action(self, action: Action) -> Action {
        const COMPASS_SIDE: usize = 3;
        let (plane, cell) = (action.index() / Square::COUNT, action.index() % Square::COUNT);
        let plane = match plane {
            ..FACE => reflected(plane, COMPASS_SIDE),
            _ if plane == FACE + EAST => FACE + WEST,
            _ if plane == FACE + WEST => FACE + EAST,
            KICK.. if self == Self::SwappingCarriers => KICK + ((plane - KICK) ^ BY_SECOND_CARRIER),
            _ => plane,
        };
        Action::new(plane, reflected(cell, COLUMNS))
    }
}

/// The cell of the first carrier, if it shares the second one's row, and so comes after it in the
/// mirror.
fn new_second_carrier(observation: &Observation) -> Option<usize> {
    let second = observation[SECOND_CARRIER].iter().position(|&mark| mark != 0)?;
    (second - second % COLUMNS..second).find(|&cell| observation[BALLS][cell] != 0)
}

/// The place across from this one, in a grid with rows of `width`.
fn reflected(place: usize, width: usize) -> usize {
    place - place % width + (width - 1 - place % width)
}
