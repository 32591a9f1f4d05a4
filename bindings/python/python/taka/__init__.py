"""Taka, the football board game: rules, archives, an engine, and environments for learning."""

from . import env
from ._native import STARTING_FEN, Game, Record, Turn
from ._native import VERSION as _VERSION
from .archives import read_batches, read_games, write_games
from .engine import Engine, annotate, review, selfplay, solve
from .errors import (
    ArchiveError,
    ArchiveWarning,
    IllegalActionError,
    IllegalTurnError,
    OptionError,
    PositionError,
    RulesError,
    TakaError,
)
from .values import Ball, Batch, Flaw, Line, Piece, Score, SearchResult, Solution, TurnReview

__version__: str = _VERSION

__all__ = [
    "STARTING_FEN",
    "ArchiveError",
    "ArchiveWarning",
    "Ball",
    "Batch",
    "Engine",
    "Flaw",
    "Game",
    "IllegalActionError",
    "IllegalTurnError",
    "Line",
    "OptionError",
    "Piece",
    "PositionError",
    "Record",
    "RulesError",
    "Score",
    "SearchResult",
    "Solution",
    "TakaError",
    "Turn",
    "TurnReview",
    "annotate",
    "env",
    "read_batches",
    "read_games",
    "review",
    "selfplay",
    "solve",
    "write_games",
]
