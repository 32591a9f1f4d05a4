"""Search, the solver, reviews and self-play. Each releases the GIL, and obeys Ctrl-C."""

import os
import sys
import threading
import weakref
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from . import _native
from ._native import REVIEW_NODES, Game, Record
from ._seeds import or_random
from .values import Review, Score, SearchResult, Solution

OptionValue: TypeAlias = bool | int | str | os.PathLike[str] | None

_USUAL_SEARCH_NODES = 100_000


class Engine:
    """Chooses turns, and keeps what it has learnt from one search to the next.

    It takes the protocol's options, in whose names letter case, spaces and underscores do not
    count: `Engine(threads=2, level="easy")` or `Engine({"Move Overhead": 50})`. An option that is
    `None` is left as it is. Without a `seed`, one is drawn at random. Threads that share an engine
    take turns, and after a `fork` the child's starts anew with the same options.
    """

    def __init__(
        self, options: Mapping[str, OptionValue] | None = None, /, **named: OptionValue
    ) -> None:
        self._given = _as_text({**(options or {}), **named})
        self._options = _with_random_seed(_native.Options())
        self._drawn_seed = self._options.seed
        self._options = self._options.changed(list(self._given.items()))
        self._engine: _native.Engine | None = _native.Engine(self._options)
        self._lock = threading.RLock()
        _ENGINES.add(self)

    def configure(
        self, options: Mapping[str, OptionValue] | None = None, /, **named: OptionValue
    ) -> None:
        """Changes some options. If one is refused, none changes."""
        changes = _as_text({**(options or {}), **named})
        with self._lock:
            changed = self._options.changed(list(changes.items()))
            self._started().configure(changed)
            self._options = changed
            # One option has many spellings, so the order tells which value is in force.
            kept = {name: text for name, text in self._given.items() if name not in changes}
            self._given = kept | changes

    def clear(self) -> None:
        """Forgets all that was learnt, and draws a seed again unless one was given."""
        with self._lock:
            self._redraw_seed()
            self._started().configure(self._options)
            self._started().clear()

    def evaluate(self, game: Game) -> Score:
        """The score of the current position, without a search."""
        with self._lock:
            return self._started().evaluate(game)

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
            return self._started().search(game, nodes, depth, movetime, multipv)

    def __repr__(self) -> str:
        return f"Engine({self._given or ''})"

    def __reduce__(self) -> tuple[type["Engine"], tuple[dict[str, str]]]:
        return type(self), (self._given,)

    def _started(self) -> _native.Engine:
        if self._engine is None:
            self._engine = _native.Engine(self._options)
        return self._engine

    def _redraw_seed(self) -> None:
        if self._options.seed == self._drawn_seed:
            self._options = _with_random_seed(self._options)
            self._drawn_seed = self._options.seed

    def _leave_parent(self) -> None:
        """A forked child has none of the engine's threads, nor the one that may hold its lock."""
        self._engine, self._lock = None, threading.RLock()
        self._redraw_seed()


_ENGINES: weakref.WeakSet[Engine] = weakref.WeakSet()


def _after_fork() -> None:
    for engine in list(_ENGINES):
        engine._leave_parent()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)


def _with_random_seed(options: _native.Options) -> _native.Options:
    return options.changed([("Seed", str(or_random(None)))])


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
) -> Review:
    """Judges each turn of a game, and backs each mark by searches of `nodes` nodes."""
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
    when the iterator is dropped or interrupted. In a forked child it raises `RuntimeError`.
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
