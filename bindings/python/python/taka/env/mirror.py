"""Exchanges east and west, under which the rules stay the same.

Each function takes one sample or any array of them, and undoes itself. Actions and policies need
their observations, mirrored or not: of two carriers on one row, the other becomes the second.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._native import NUM_ACTIONS, OBSERVATION_SHAPE
from ..errors import IllegalActionError, TakaError

_orders = cache(_native.mirror_orders)


def mirror_observations(observations: ArrayLike) -> NDArray[Any]:
    """What the player would see in the mirrored game, with the same shape and type."""
    array = np.asarray(observations)
    images = _native.mirror_observations(_cells(array))
    return images.reshape(array.shape).astype(array.dtype, copy=False)


def mirror_actions(actions: ArrayLike, observations: ArrayLike) -> NDArray[np.int64]:
    """The actions that do the same in the mirrored games."""
    array = np.asarray(actions)
    if array.size and (
        array.dtype.kind not in "iu" or array.min() < 0 or array.max() >= NUM_ACTIONS
    ):
        raise IllegalActionError(f"actions are whole numbers from 0 to {NUM_ACTIONS - 1}")
    return _orders()[_ways(observations, array.shape), array.astype(np.int64)]


def mirror_policies(policies: ArrayLike, observations: ArrayLike) -> NDArray[Any]:
    """Policies, logits or masks, with each action's entry where the mirrored game has it."""
    array = np.asarray(policies)
    if array.shape[-1:] != (NUM_ACTIONS,):
        raise TakaError(f"policies have shape (..., {NUM_ACTIONS}), not {array.shape}")
    swaps_carriers = _ways(observations, array.shape[:-1]) == 1
    images: NDArray[Any] = array.take(_orders()[0], axis=-1)
    images[swaps_carriers] = array[swaps_carriers].take(_orders()[1], axis=-1)
    return images


def _ways(observations: ArrayLike, samples: tuple[int, ...]) -> NDArray[np.uint8]:
    array = np.asarray(observations)
    if array.shape != (needed := samples + OBSERVATION_SHAPE):
        raise TakaError(f"these samples need observations of shape {needed}, not {array.shape}")
    return _native.mirror_ways(_cells(array)).reshape(samples)


def _cells(observations: NDArray[Any]) -> NDArray[np.uint8]:
    if observations.shape[-3:] != OBSERVATION_SHAPE:
        raise TakaError(f"observations end in shape {OBSERVATION_SHAPE}, not {observations.shape}")
    cells = observations.astype(np.uint8, copy=False)
    if cells is not observations and not np.array_equal(cells, observations):
        raise TakaError("observations hold zeros and ones: mirror them before they are scaled")
    return cells.ravel()
