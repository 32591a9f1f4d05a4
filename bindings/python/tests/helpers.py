"""Paths, positions and games that several tests use."""

from pathlib import Path

import taka

PACKAGE = Path(__file__).parents[1]
REPOSITORY = PACKAGE.parents[1]

GOAL_IN_ONE = "10/10/10/10/10/10/10/10/10/10/4P5/10/10/10 w e11:s 0 1"
GOAL_IN_TWO = "10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n 0 1"
THERE_AND_BACK = "e3-e4 f12-f11 e4-e3 f11-f12 "


def game_of(turns: str, fen: str | None = None, rules: str | None = None) -> taka.Game:
    game = taka.Game(fen, rules)
    for turn in turns.split():
        game.push(turn)
    return game


def texts(turns: list[taka.Turn]) -> str:
    return " ".join(map(str, turns))
