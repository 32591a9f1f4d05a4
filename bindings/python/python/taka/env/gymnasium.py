"""Taka as a Gymnasium environment, against a level of the engine.

Importing this registers it, so `gymnasium.make("taka.env.gymnasium:Taka-v1")` works too.
"""

from typing import Any, SupportsIndex, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from .._native import ENCODING_VERSION, NUM_ACTIONS, OBSERVATION_SHAPE, Episode, Game
from .._seeds import SEED_BITS
from ..engine import Engine
from ..errors import IllegalActionError, OptionError
from ..values import Color
from . import _rendering

try:
    import gymnasium
    from gymnasium import spaces
except ModuleNotFoundError as _missing:
    raise ModuleNotFoundError("this needs Gymnasium: pip install gymnasium") from _missing

_Planes: TypeAlias = NDArray[np.uint8]
_Info: TypeAlias = dict[str, Any]

_ID = f"Taka-v{ENCODING_VERSION}"
_COLORS: tuple[Color, Color] = ("white", "black")


class GymnasiumEnv(gymnasium.Env[_Planes, SupportsIndex]):
    """The engine answers once the agent's turn is complete. A win is worth 1, and a loss -1.

    `info["action_mask"]` has the legal actions. Gymnasium requires that every action can be taken,
    so an illegal one loses the game, with the reason in `info["illegal"]`.
    """

    # Gymnasium reads this from the class, but declares it as an instance's.
    metadata = {"render_modes": _rendering.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        level: int | str = 1,
        *,
        color: Color | None = "white",
        rules: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        if color is not None and color not in _COLORS:
            raise OptionError(f"color is 'white', 'black' or None, not {color!r}")
        self.render_mode = _rendering.checked(render_mode)
        self.observation_space = spaces.Box(0, 1, OBSERVATION_SHAPE, np.uint8)
        self.action_space = spaces.Discrete(NUM_ACTIONS)
        self._colors = _COLORS if color is None else (color,)
        self._color = self._colors[0]
        self._engine = Engine(level=level, hash=1)
        self._start = Game(rules=rules)
        self._episode = Episode(self._start)
        self._is_running = False

    def game(self) -> Game:
        """A copy of the game, up to the last complete turn."""
        return self._episode.game()

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal."""
        return self._episode.mask() & self._is_running

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Planes, _Info]:
        """Starts a new game. The seed decides the engine's play, and any side that is drawn."""
        super().reset(seed=seed)
        self._color = self._colors[self.np_random.integers(len(self._colors))]
        self._engine.configure(seed=int(self.np_random.integers(1 << SEED_BITS)))
        self._engine.clear()
        self._episode = Episode(self._start)
        self._let_engine_play()
        return self._episode.observation(self._color), self._info()

    def step(self, action: SupportsIndex) -> tuple[_Planes, float, bool, bool, _Info]:
        """Takes one action. A game that has ended needs a reset first."""
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("no game is in progress: call reset()")
        try:
            self._episode.play(action)
        except IllegalActionError as error:
            self._is_running = False
            reward, info = -1.0, self._info() | {"illegal": str(error)}
        else:
            self._let_engine_play()
            reward, info = self._episode.reward(self._color), self._info()
        return self._episode.observation(self._color), reward, not self._is_running, False, info

    def render(self) -> Any:
        """The board as text, if the mode is `"ansi"`."""
        return _rendering.render(self._episode, self.render_mode)

    def _let_engine_play(self) -> None:
        # If the search is interrupted, the agent must not go on with the engine's side.
        self._is_running = False
        if self._episode.side_to_act != self._color and not self._episode.is_game_over():
            for action in self._engine.search(self._episode.game()).best.actions:
                self._episode.play(action)
        self._is_running = not self._episode.is_game_over()

    def _info(self) -> _Info:
        return {"action_mask": self.action_masks().view(np.int8), "color": self._color}


def make(**arguments: Any) -> GymnasiumEnv:
    """The environment without wrappers, but with the `spec` that Gymnasium's tools ask for."""
    return cast(GymnasiumEnv, gymnasium.make(_ID, **arguments).unwrapped)


gymnasium.register(_ID, entry_point=f"{__name__}:GymnasiumEnv")
