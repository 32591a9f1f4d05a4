"""Taka, the football board game: rules, archives, an engine, and environments for learning."""

from . import env, mcts
from ._native import STARTING_FEN, Game, Record, Turn
from ._native import VERSION as _VERSION
from .agent import serve
from .archives import read_batches, read_games, write_games
from .engine import Engine, annotate, review, selfplay, solve
from .errors import (
    ArchiveError,
    ArchiveWarning,
    EvaluationError,
    IllegalActionError,
    IllegalTurnError,
    OptionError,
    PositionError,
    RulesError,
    TakaError,
)
from .values import (
    Ball,
    Batch,
    Flaw,
    Line,
    Piece,
    Review,
    Score,
    SearchResult,
    Solution,
    TurnReview,
)

__version__: str = _VERSION

__all__ = [
    "STARTING_FEN",
    "ArchiveError",
    "ArchiveWarning",
    "Ball",
    "Batch",
    "Engine",
    "EvaluationError",
    "Flaw",
    "Game",
    "IllegalActionError",
    "IllegalTurnError",
    "Line",
    "OptionError",
    "Piece",
    "PositionError",
    "Record",
    "Review",
    "RulesError",
    "Score",
    "SearchResult",
    "Solution",
    "TakaError",
    "Turn",
    "TurnReview",
    "annotate",
    "env",
    "mcts",
    "read_batches",
    "read_games",
    "review",
    "selfplay",
    "serve",
    "solve",
    "write_games",
]
