"""Search, the solver, reviews and self-play. Each releases the GIL, and obeys Ctrl-C."""

import os
import threading
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from . import _native
from ._native import REVIEW_NODES, Game, Record
from ._seeds import or_random
from .values import Score, SearchResult, Solution, TurnReview

OptionValue: TypeAlias = bool | int | str | os.PathLike[str] | None

_USUAL_SEARCH_NODES = 100_000


class Engine:
    """Chooses turns, and keeps what it has learnt from one search to the next.

    It takes the protocol's options, in whose names letter case, spaces and underscores do not
    count: `Engine(threads=2, level="easy")` or `Engine({"Move Overhead": 50})`. An option that is
    `None` is left as it is. Threads that share an engine take turns.
    """

    def __init__(
        self, options: Mapping[str, OptionValue] | None = None, /, **named: OptionValue
    ) -> None:
        self._options = _as_text({**(options or {}), **named})
        self._engine = _native.Engine(list(self._options.items()))
        self._lock = threading.RLock()

    def configure(
        self, options: Mapping[str, OptionValue] | None = None, /, **named: OptionValue
    ) -> None:
        """Changes some options. If one is refused, none changes."""
        changes = _as_text({**(options or {}), **named})
        with self._lock:
            self._engine.configure(list(changes.items()))
            # One option has many spellings, so the order tells which value is in force.
            kept = {name: text for name, text in self._options.items() if name not in changes}
            self._options = kept | changes

    def clear(self) -> None:
        """Forgets all that was learnt, so that the next search equals a new engine's."""
        with self._lock:
            self._engine.clear()

    def evaluate(self, game: Game) -> Score:
        """The score of the current position, without a search."""
        with self._lock:
            return self._engine.evaluate(game)

    def search(
        self,
        game: Game,
        nodes: int | None = None,
        depth: int | None = None,
        movetime: int | None = None,
        multipv: int | None = None,
    ) -> SearchResult:
        """Searches until the first limit is met, or for 100,000 nodes if none is given.

        `movetime` is in milliseconds. `multipv` is the number of lines, for this search alone.
        Raises `TakaError` if there is no legal turn.
        """
        if nodes is None and depth is None and movetime is None:
            nodes = _USUAL_SEARCH_NODES
        with self._lock:
            return self._engine.search(game, nodes, depth, movetime, multipv)

    def __repr__(self) -> str:
        return f"Engine({self._options or ''})"

    def __reduce__(self) -> tuple[type["Engine"], tuple[dict[str, str]]]:
        return type(self), (self._options,)


def _as_text(options: Mapping[str, OptionValue]) -> dict[str, str]:
    return {
        name: os.fspath(value) if isinstance(value, os.PathLike) else str(value)
        for name, value in options.items()
        if value is not None
    }


def solve(game: Game, within: int = 3) -> Solution | None:
    """The shortest goal that the mover forces within so many of its turns, if there is one."""
    return _native.solve(game, within)


def review(
    game: Game | Record,
    nodes: int = REVIEW_NODES,
    *,
    eval_file: str | os.PathLike[str] | None = None,
) -> list[TurnReview]:
    """Judges each turn of a game, by searches of `nodes` nodes."""
    return _native.review(game if isinstance(game, Record) else Record(game), nodes, eval_file)


def annotate(
    game: Game | Record,
    nodes: int = REVIEW_NODES,
    *,
    eval_file: str | os.PathLike[str] | None = None,
) -> Record:
    """A new record with the review written into it, as `taka annotate` writes it."""
    return _native.annotate(game if isinstance(game, Record) else Record(game), nodes, eval_file)


def selfplay(
    games: int | None = None,
    *,
    seed: int | None = None,
    nodes: int | None = None,
    white: str = "",
    black: str = "",
    rules: str | None = None,
    book: Iterable[Game] | None = None,
    random_plies: int | None = None,
    max_plies: int | None = None,
    evals: bool = False,
    threads: int = 1,
) -> Iterator[Record]:
    """The games that the `selfplay` program plays with the same flags, in order.

    Without `games` there is no end to them. `white` and `black` describe players, as in
    `"level=easy"` or `"search=mcts,nodes=500"`, and `nodes` limits those that have no limit of
    their own. `book` holds the openings to draw from. The threads play a few games ahead, and stop
    when the iterator is dropped or interrupted.
    """
    return _native.Selfplay(
        {
            "games": games,
            "seed": or_random(seed),
            "nodes": nodes,
            "white": white,
            "black": black,
            "rules": rules,
            "book": None if book is None else list(book),
            "random_plies": random_plies,
            "max_plies": max_plies,
            "evals": evals,
            "threads": threads,
        }
    )
