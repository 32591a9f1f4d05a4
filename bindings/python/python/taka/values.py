"""Plain values that the package returns. They compare, copy and pickle."""

from __future__ import annotations

from dataclasses import dataclass
from functools import total_ordering
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from ._native import Turn

# Spelt as a union, which is what `stubtest` expects of an alias with two values.
Color: TypeAlias = Literal["white"] | Literal["black"]  # noqa: PYI030


class Piece(NamedTuple):
    """A piece on the board."""

    color: Color
    role: Literal["field", "goalie"]


class Ball(NamedTuple):
    """A ball, with the facing of its carrier or `None` if it is loose."""

    square: str
    facing: Literal["n", "s", "e", "w"] | None


@total_ordering
@dataclass(frozen=True)
class Score:
    """The evaluation of a position, for the mover. A better score compares greater.

    Exactly one field is set. At a `cp` of 200 the mover expects about three quarters of the point.
    `goal_in` counts the mover's turns to a forced goal, and is negative if the mover concedes it.
    """

    cp: int | None = None
    goal_in: int | None = None

    def __str__(self) -> str:
        return f"cp {self.cp}" if self.goal_in is None else f"mate {self.goal_in}"

    def __lt__(self, other: Score) -> bool:
        if not isinstance(other, Score):
            return NotImplemented
        return self._rank() < other._rank()

    def _rank(self) -> tuple[int, int]:
        if self.goal_in is None:
            return 0, self.cp or 0
        return (1 if self.goal_in > 0 else -1), -self.goal_in


@dataclass(frozen=True)
class Line:
    """A turn and the play expected after it. `wdl` is a win, a draw and a loss, in thousandths."""

    score: Score
    turns: list[Turn]
    wdl: tuple[int, int, int]


@dataclass(frozen=True)
class SearchResult:
    """What a search found. There is one line at least, and the best comes first."""

    lines: list[Line]
    depth: int
    nodes: int
    seconds: float

    @property
    def best(self) -> Turn:
        """The turn to play."""
        return self.lines[0].turns[0]

    @property
    def score(self) -> Score:
        """The score of the best line."""
        return self.lines[0].score


@dataclass(frozen=True)
class Solution:
    """A forced goal: every turn that scores in `goal_in`, and a line against the best defence."""

    goal_in: int
    first_turns: list[Turn]
    line: list[Turn]


@dataclass(frozen=True)
class Flaw:
    """What is wrong with a turn and why, and the line that could have been played in its place."""

    mark: Literal["?", "??"]
    kind: Literal["missed_goal", "allowed_goal", "lost_ground"]
    better: list[Turn]
    better_score: Score
    # A flaw that version 0.2.0 pickled has only these defaults.
    cause: str = "none"
    reason: str = ""
    punishment: Sequence[Turn] = ()


@dataclass(frozen=True)
class TurnReview:
    """A turn as it was played, with its score for its player.

    `mark`, `reason`, `punishment` and `better` are its flaw's, and `None` if it has no flaw.
    """

    turn: Turn
    score: Score
    flaw: Flaw | None

    @property
    def mark(self) -> Literal["?", "??"] | None:
        """`?` for a mistake, and `??` for a blunder."""
        return self.flaw.mark if self.flaw else None

    @property
    def reason(self) -> str | None:
        """Why it is marked, in a player's words."""
        return self.flaw.reason if self.flaw else None

    @property
    def punishment(self) -> Sequence[Turn] | None:
        """The play that follows it, from the opponent's reply on."""
        return self.flaw.punishment if self.flaw else None

    @property
    def better(self) -> list[Turn] | None:
        """The line to play in its place."""
        return self.flaw.better if self.flaw else None


class Review(list[TurnReview]):
    """The reviews of a game's turns, with each side's `accuracy` from 0 to 100.

    A side that has not played a turn has an accuracy of `None`.
    """

    def __init__(self, turns: Iterable[TurnReview], accuracy: dict[Color, int | None]) -> None:
        super().__init__(turns)
        self.accuracy = accuracy

    @property
    def turns(self) -> list[TurnReview]:
        """The reviews as a plain list."""
        return list(self)


class Batch(NamedTuple):
    """Samples side by side, one for each action that a player took.

    An outcome is 1 if that player went on to win, -1 if it lost, and otherwise 0. `finished` tells
    a draw from a game without a result. `rules` holds each sample's `Game.rules`, since an
    observation does not show the rule set.
    """

    observations: NDArray[np.uint8]
    actions: NDArray[np.int64]
    outcomes: NDArray[np.float32]
    masks: NDArray[np.bool_]
    finished: NDArray[np.bool_]
    rules: NDArray[np.object_]
