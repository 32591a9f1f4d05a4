"""Taka as a PettingZoo environment, in which the agents act one at a time."""

from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from .._native import ENCODING_VERSION, NUM_ACTIONS, OBSERVATION_SHAPE, Episode, Game
from ..errors import IllegalActionError
from ..values import Color
from . import _rendering

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as _missing:
    raise ModuleNotFoundError("this needs PettingZoo: pip install pettingzoo") from _missing


class PettingZooEnv(AECEnv):  # type: ignore[misc]
    """An agent is selected again until its turn is complete.

    It observes a dictionary of `observation` and `action_mask`. The winner gets 1 and the loser -1.
    An illegal action raises `IllegalActionError`, and changes nothing.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": f"taka_v{ENCODING_VERSION}",
        "render_modes": _rendering.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, rules: str | None = None, *, render_mode: str | None = None) -> None:
        super().__init__()
        self.render_mode = _rendering.checked(render_mode)
        self.possible_agents: list[Color] = ["white", "black"]
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(NUM_ACTIONS) for agent in self.possible_agents}
        self._start = Game(rules=rules)
        self.reset()

    def observation_space(self, agent: Color) -> spaces.Space[Any]:
        """The planes and the mask."""
        return self.observation_spaces[agent]

    def action_space(self, agent: Color) -> spaces.Space[Any]:
        """The action numbers."""
        return self.action_spaces[agent]

    def game(self) -> Game:
        """A copy of the game, up to the last complete turn."""
        return self._episode.game()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a new game. Taka has no chance for a seed to decide."""
        self._episode = Episode(self._start)
        self.agents = list(self.possible_agents)
        self.agent_selection = self._episode.side_to_act
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[Color, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: Color) -> dict[str, NDArray[np.uint8] | NDArray[np.int8]]:
        """The board from this agent's side. Its mask is empty unless it is to act."""
        mask = self._episode.mask() & (agent == self._episode.side_to_act)
        return {"observation": self._episode.observation(agent), "action_mask": mask.view(np.int8)}

    def step(self, action: int | None) -> None:
        """Takes the selected agent's action, which is `None` once the game is over or cut off."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            if self.truncations[agent]:
                # A wrapper has cut it off, and the other cannot play on alone.
                self.truncations.update(dict.fromkeys(self.agents, True))
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalActionError("the game goes on, so it needs an action")
        self._episode.play(action)
        self.agent_selection = self._episode.side_to_act
        if self._episode.is_game_over():
            self.rewards = {each: self._episode.reward(each) for each in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def render(self) -> str | None:
        """The board as text, if the mode is `"ansi"`."""
        return _rendering.render(self._episode, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""


def _observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, OBSERVATION_SHAPE, np.uint8),
        action_mask=spaces.Box(0, 1, (NUM_ACTIONS,), np.int8),
    )
