"""Self-play by the search, as an iterator of finished games with their samples."""

import math
import operator
import random
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._native import Episode, Game, Record
from .._seeds import SEED_BITS, or_random
from ..archives import read_batches
from ..errors import OptionError
from ._search import USUAL_METHOD, USUAL_SIMULATIONS, Advice, Evaluate, Gumbel, Puct, search

_MAX_PARALLEL = 1 << 16
_MAX_PLIES = 1 << 16


class Samples(NamedTuple):
    """One game, with a row for each of its actions.

    `policies` are the search's targets. An outcome is 1 if whoever acted went on to win, -1 if it
    lost, and otherwise 0. `taka.write_games` takes the `record`.
    """

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    policies: NDArray[np.float32]
    outcomes: NDArray[np.float32]
    record: Record


def selfplay(
    evaluate: Evaluate,
    games: int | None = None,
    *,
    parallel: int = 256,
    simulations: int = USUAL_SIMULATIONS,
    method: Gumbel | Puct = USUAL_METHOD,
    rules: str | None = None,
    fen: str | None = None,
    max_plies: int = 400,
    seed: int | None = None,
) -> Iterator[Samples]:
    """Plays `games` games, or without end, and gives each as it finishes.

    `parallel` games share the calls of `evaluate`, and fewer once none is left to start. They move
    only during `next`, so the network may learn in between, and after an error `next` may be called
    again. A game of `max_plies` turns is cut off, without a result.
    """
    _check("games", games or 0, 0, math.inf)
    _check("parallel", parallel, 1, _MAX_PARALLEL)
    _check("max_plies", max_plies, 1, _MAX_PLIES)
    start = Game(fen, rules)
    if start.is_game_over():
        raise OptionError("fen is that of a game that is over")
    advise = partial(search, evaluate=evaluate, simulations=simulations, method=method)
    total = math.inf if games is None else games
    return _Selfplay(advise, partial(_Playing, start, max_plies), total, parallel, or_random(seed))


def _check(name: str, number: int, least: int, most: float) -> None:
    if not least <= operator.index(number) <= most:
        raise OptionError(f"{name} must be from {least} to {most}, not {number}")


class _Playing:
    """A game under way. It keeps the targets of the legal actions, and replays the rest."""

    def __init__(self, start: Game, max_plies: int) -> None:
        self.episode = Episode(start)
        self._targets: list[NDArray[np.float32]] = []
        self._plies_left = max_plies

    def play(self, action: int, policy: NDArray[np.float32]) -> None:
        self._targets.append(policy[self.episode.mask()])
        self._plies_left -= self.episode.play(action) is not None

    def is_over(self) -> bool:
        return self._plies_left == 0 or self.episode.is_game_over()

    def samples(self) -> Samples:
        cut_off = {} if self.episode.is_game_over() else {"Termination": "maxplies"}
        record = Record(self.episode.game(), cut_off)
        [batch] = read_batches([record], len(self._targets))
        policies = np.zeros(batch.masks.shape, np.float32)
        policies[batch.masks] = np.concatenate(self._targets)
        return Samples(batch.observations, batch.masks, policies, batch.outcomes, record)


class _Selfplay(Iterator[Samples]):
    """It is no generator, since one of those is spent by an error, and its games with it."""

    def __init__(
        self,
        advise: Callable[..., Advice],
        new_game: Callable[[], _Playing],
        games: float,
        parallel: int,
        seed: int,
    ) -> None:
        self._advise, self._new_game = advise, new_game
        self._unstarted, self._parallel, self._seed = games, parallel, seed
        self._playing: list[_Playing] = []
        self._finished: deque[_Playing] = deque()

    def __next__(self) -> Samples:
        while not self._finished:
            while self._unstarted and len(self._playing) < self._parallel:
                self._playing.append(self._new_game())
                self._unstarted -= 1
            if not self._playing:
                raise StopIteration
            self._act()
        return self._finished.popleft().samples()

    def _act(self) -> None:
        advice = self._advise([game.episode for game in self._playing], seed=self._seed)
        self._seed = random.Random(int(self._seed)).getrandbits(SEED_BITS)
        for game, action, policy in zip(
            self._playing, advice.actions, advice.policies, strict=True
        ):
            game.play(action, policy)
        self._finished.extend(game for game in self._playing if game.is_over())
        self._playing = [game for game in self._playing if not game.is_over()]
