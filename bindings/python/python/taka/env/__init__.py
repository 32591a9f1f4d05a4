"""Environments for training agents. A turn is one to three actions by the same player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._native import ACTION_SHAPE, ENCODING_VERSION, NUM_ACTIONS, OBSERVATION_SHAPE, Episode
from ..values import Color
from .mirror import mirror_actions, mirror_observations, mirror_policies
from .vector import Step, VectorEnv

if TYPE_CHECKING:
    from .gymnasium import GymnasiumEnv
    from .pettingzoo import PettingZooEnv

__all__ = [
    "ACTION_SHAPE",
    "ENCODING_VERSION",
    "NUM_ACTIONS",
    "OBSERVATION_SHAPE",
    "Episode",
    "Step",
    "VectorEnv",
    "gymnasium_env",
    "mirror_actions",
    "mirror_observations",
    "mirror_policies",
    "pettingzoo_env",
]


def pettingzoo_env(rules: str | None = None, *, render_mode: str | None = None) -> PettingZooEnv:
    """An environment for two agents, `"white"` and `"black"`. It needs the `pettingzoo` extra."""
    from .pettingzoo import PettingZooEnv

    return PettingZooEnv(rules, render_mode=render_mode)


def gymnasium_env(
    level: int | str = 1,
    *,
    color: Color | None = "white",
    rules: str | None = None,
    render_mode: str | None = None,
) -> GymnasiumEnv:
    """An environment for one agent against the engine. It needs the `gymnasium` extra.

    The agent plays `color`. With `None` its side is drawn at each reset.
    """
    from .gymnasium import make

    return make(level=level, color=color, rules=rules, render_mode=render_mode)
