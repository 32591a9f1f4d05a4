"""Many games that take a step together."""

import operator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._native import Episode
from .._seeds import or_random
from ..errors import IllegalActionError


class Step(NamedTuple):
    """All games after a step. The arrays are new, and are the caller's to keep.

    `observations` and `masks` are for whoever acts next. `rewards` are for whoever just acted: 1
    for a goal, and otherwise 0. Where `ends` is true, the observation and mask are a new game's.
    """

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    ends: NDArray[np.bool_]


class VectorEnv:
    """`n` games in which the agent plays both sides. One that ends starts again at once.

    `seed` decides what `sample` draws, which is the only chance that there is.
    """

    def __init__(self, n: int, rules: str | None = None, seed: int | None = None) -> None:
        self._games = _native.Episodes(n, rules, or_random(seed))
        self._count = operator.index(n)

    def __len__(self) -> int:
        return self._count

    @property
    def sides(self) -> NDArray[np.int8]:
        """For each game, who acts next: 0 for White and 1 for Black."""
        return self._games.sides()

    @property
    def turns_played(self) -> int:
        """The whole turns played in all games since this environment was made."""
        return self._games.turns_played()

    def episode(self, index: int) -> Episode:
        """A copy of one game as it stands."""
        return self._games.episode(range(self._count)[index])

    def reset(self, seed: int | None = None) -> Step:
        """Starts every game again, and with a seed the samples too."""
        self._games.reset(seed)
        rewards, ends = np.zeros(self._count, np.float32), np.zeros(self._count, np.bool_)
        return Step(*self._games.show(), rewards, ends)

    def sample(self) -> NDArray[np.int64]:
        """A legal action for each game, each as likely as any other."""
        return self._games.sample()

    def step(self, actions: ArrayLike) -> Step:
        """Takes one action in each game.

        An `IllegalActionError` names the first game whose action is not legal, and changes none.
        """
        rewards, ends = self._games.step(_as_actions(actions))
        return Step(*self._games.show(), rewards, ends)


def _as_actions(actions: ArrayLike) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.size and array.dtype.kind not in "iu":
        raise TypeError(f"actions are whole numbers, not {array.dtype}")
    if array.ndim != 1:
        raise IllegalActionError(
            f"actions are a row, one for each game, not of shape {array.shape}"
        )
    return np.require(array, np.int64, "A")
