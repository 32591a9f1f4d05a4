"""Many games that take a step together."""

import operator
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._native import NUM_ACTIONS, OBSERVATION_SHAPE, Episode, Game
from .._seeds import or_random
from ..errors import IllegalActionError, TakaError


class Step(NamedTuple):
    """All games after a step. The arrays are the caller's to keep.

    `observations` and `masks` are for whoever acts next. `rewards` are for whoever just acted: 1
    for a goal, and otherwise 0. Where `ends` is true, the observation and mask are a new game's.
    """

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    ends: NDArray[np.bool_]


# The arrays of four steps, and a little less than the largest block that glibc adapts to.
_BYTES_KEPT_PER_GAME = 18_000
_MAX_BYTES_KEPT = 30 << 20

Arrays: TypeAlias = Sequence[NDArray[Any]]

# The shape and type of one game's part of each array of a step.
_ROWS: list[tuple[tuple[int, ...], np.dtype[Any]]] = [
    (OBSERVATION_SHAPE, np.dtype(np.uint8)),
    ((NUM_ACTIONS,), np.dtype(np.bool_)),
    ((), np.dtype(np.float32)),
    ((), np.dtype(np.bool_)),
]


class VectorEnv:
    """`n` games in which the agent plays both sides. One that ends starts again at once.

    `seed` decides what `sample` draws, which is the only chance that there is. Up to `threads`
    threads share a step, each with 256 games or more, and change no result. A copy or a pickle goes
    on as the original would.
    """

    def __init__(
        self, n: int, rules: str | None = None, seed: int | None = None, *, threads: int = 1
    ) -> None:
        self._games = _native.Episodes(n, rules, or_random(seed), threads)
        self._count, self._threads = operator.index(n), operator.index(threads)
        _keep_freed_memory(self._count)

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

    def game(self, index: int) -> Game:
        """A copy of one game, up to its last complete turn."""
        return self.episode(index).game()

    def observe(self) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        """The observations and masks of the games as they stand."""
        observations, masks, _, _ = self._new_step()
        self._games.show(observations, masks)
        return observations, masks

    def reset(self, seed: int | None = None, *, out: Arrays | None = None) -> Step:
        """Starts every game again, and with a seed the samples too. `out` is as for `step`."""
        step = self._new_step() if out is None else self._lent_step(out)
        self._games.reset(seed)
        self._games.show(step.observations, step.masks)
        step.rewards.fill(0)
        step.ends.fill(False)
        return step

    def sample(self) -> NDArray[np.int64]:
        """A legal action for each game, each as likely as any other."""
        return self._games.sample()

    def step(self, actions: ArrayLike, *, out: Arrays | None = None) -> Step:
        """Takes one action in each game.

        The arrays are new, unless `out` lends four to overwrite: an earlier step, or rows of a
        buffer. An `IllegalActionError` names the first game whose action is not legal, and changes
        no game and no array.
        """
        step = self._new_step() if out is None else self._lent_step(out)
        self._games.step(_as_actions(actions), *step)
        return step

    def copy(self) -> "VectorEnv":
        """An independent environment at the same point."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _games=self._games.copy())
        return twin

    __copy__ = copy

    def __getstate__(self) -> dict[str, Any]:
        episodes = [self.episode(index) for index in range(self._count)]
        return self.__dict__ | {"_games": (episodes, self._games.counters())}

    def __setstate__(self, state: dict[str, Any]) -> None:
        episodes, counters = state["_games"]
        games = _native.Episodes.resume(episodes, counters, state["_threads"])
        self.__dict__.update(state, _games=games)

    def _new_step(self) -> Step:
        return Step._make([np.empty((self._count, *row), dtype) for row, dtype in _ROWS])

    def _lent_step(self, out: Arrays) -> Step:
        if len(out) != len(_ROWS):
            raise TakaError(f"out is the {len(_ROWS)} arrays of a Step, not {len(out)}")
        for name, array, (row, dtype) in zip(Step._fields, out, _ROWS, strict=True):
            shape = (self._count, *row)
            is_alike = isinstance(array, np.ndarray) and (array.shape, array.dtype) == (
                shape,
                dtype,
            )
            if not (is_alike and array.flags.carray):
                raise TakaError(
                    f"out's {name} must be a writable, C-contiguous {dtype} array of shape {shape}"
                )
        return Step._make(out)


def _keep_freed_memory(games: int) -> None:
    """Spares each step's new arrays their page faults, which can take longer than the step.

    glibc gives freed memory back to the system, unless it has seen a larger block come and go.
    """
    np.empty(min(games * _BYTES_KEPT_PER_GAME, _MAX_BYTES_KEPT), np.uint8)


def _as_actions(actions: ArrayLike) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.size and array.dtype.kind not in "iu":
        raise TypeError(f"actions are whole numbers, not {array.dtype}")
    if array.ndim != 1:
        raise IllegalActionError(
            f"actions are a row, one for each game, not of shape {array.shape}"
        )
    return np.require(array, np.int64, "A")
