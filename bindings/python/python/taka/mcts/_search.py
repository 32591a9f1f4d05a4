"""Searches many games at once, with the user's network or with the engine's."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._native import NUM_ACTIONS, Episode, Game
from .._seeds import or_random
from ..env import VectorEnv
from ..errors import EvaluationError, OptionError

Evaluate: TypeAlias = Callable[[NDArray[np.uint8], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]]
Episodes: TypeAlias = VectorEnv | Iterable[Episode | Game]

USUAL_SIMULATIONS = 32


@dataclass(frozen=True)
class Gumbel:
    """Gumbel search, which improves on the network's policy even with a few simulations.

    It draws `considered` actions by their logits plus `noise` times Gumbel noise, and keeps halving
    them. The policy is the softmax of `logit + (50 + most visits) * value_scale * Q`. For play at
    full strength, set `noise` to 0.
    """

    considered: int = 16
    noise: float = 1.0
    value_scale: float = 0.1


@dataclass(frozen=True)
class Puct:
    """PUCT, whose policy is the share of the visits, and which needs hundreds of them.

    A simulation takes the highest `Q + exploration * prior * sqrt(all visits) / (1 + visits)`. The
    share `noise` of the root's priors is Dirichlet noise of concentration `alpha`. The action is
    drawn by `visits ** (1 / temperature)`. For play at full strength, set `noise` and `temperature`
    to 0.
    """

    exploration: float = 1.25
    noise: float = 0.25
    alpha: float = 0.05
    temperature: float = 1.0


USUAL_METHOD = Gumbel()


class Advice(NamedTuple):
    """For each game: the action to take, a probability for every action, and a value.

    A value runs from -1 for a loss to 1 for a win, for whoever acts.
    """

    actions: NDArray[np.int64]
    policies: NDArray[np.float32]
    values: NDArray[np.float32]


def search(
    episodes: Episodes,
    evaluate: Evaluate,
    simulations: int = USUAL_SIMULATIONS,
    *,
    method: Gumbel | Puct = USUAL_METHOD,
    seed: int | None = None,
) -> Advice:
    """Searches each game for its next action, and changes none.

    `evaluate(observations, masks)` gets new arrays with a row for each game, at most `simulations`
    + 1 times. It returns logits of shape `(games, 2380)`, of which the legal ones count, and values
    of shape `(games,)`, from -1 to 1 for whoever acts in that row. Anything else is an
    `EvaluationError`, and its own exceptions pass through.

    Goals and draws are exact: a goal at hand is taken, and a search ends once its result is proven.
    Otherwise the value is the mean Q under the policy.
    """
    arguments = _source(episodes), partial(_ask, evaluate), simulations, or_random(seed)
    match method:
        case Gumbel(considered, noise, value_scale):
            return Advice._make(_native.gumbel_search(*arguments, (considered, noise, value_scale)))
        case Puct(exploration, noise, alpha, temperature):
            parameters = exploration, noise, alpha, temperature
            return Advice._make(_native.puct_search(*arguments, parameters))
    raise OptionError(f"method is taka.mcts.Gumbel() or taka.mcts.Puct(), not {method!r}")


def teach(
    episodes: Episodes, simulations: int = 0, *, eval_file: str | os.PathLike[str] | None = None
) -> Advice:
    """The built-in engine's policy and value, or with `simulations` those of its own MCTS.

    The policy is then each action's share of the visits. The engine thinks in whole turns, so an
    action has the sum of the turns that go on with it. A goal that it sees takes the whole policy.
    It releases the GIL, and obeys Ctrl-C.
    """
    return Advice._make(_native.teach(_source(episodes), simulations, eval_file))


def _source(episodes: Episodes) -> _native.Episodes | list[Episode]:
    if isinstance(episodes, VectorEnv):
        return episodes._games
    return [each if isinstance(each, Episode) else Episode(_game(each)) for each in episodes]


def _game(given: object) -> Game:
    if not isinstance(given, Game):
        raise TypeError(f"episodes are of type Episode or Game, not {type(given).__name__}")
    return given


def _ask(
    evaluate: Evaluate, observations: NDArray[np.uint8], masks: NDArray[np.bool_]
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    games = len(masks)
    match evaluate(observations, masks):
        case (logits, values):
            return _flat("logits", logits, (games, NUM_ACTIONS)), _flat("values", values, (games,))
        case other:
            raise EvaluationError(f"evaluate must return (logits, values), not {other!r:.60}")


def _flat(name: str, numbers: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.float32]:
    try:
        array = np.asarray(numbers).astype(np.float32, casting="same_kind", copy=False)
    except (TypeError, ValueError, RuntimeError) as error:
        raise EvaluationError(
            f"evaluate gave {name} that are no array of numbers: {error}"
        ) from error
    if array.shape != shape:
        raise EvaluationError(f"evaluate gave {name} of shape {array.shape}, not {shape}")
    return np.require(array, requirements=("C", "A")).ravel()
