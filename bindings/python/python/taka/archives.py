"""Reading and writing archives, a game at a time."""

import io
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, TypeAlias, cast

from . import _native
from ._native import Game, Record
from .values import Batch

File: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str] | io.IOBase

_CHUNK_SIZE = 1 << 16


def read_games(
    source: File, *, strict: bool = True, encoding: str | None = None, rules: str | None = None
) -> Iterator[Record]:
    """Streams the games of an archive, gzipped or not, from a path or an open file.

    A faulty game raises `ArchiveError`. Without `strict` it is left out with an `ArchiveWarning`,
    and the later games still come. `encoding` is that of bytes which are neither UTF-8 nor marked
    as UTF-16. `rules` is the rule set of the games whose `Rules` tag is missing or names none.
    """
    with ExitStack() as stack:
        if isinstance(source, str | os.PathLike):
            source = stack.enter_context(Path(source).open("rb"))
        name = str(getattr(source, "name", "<archive>"))
        if _is_text(source):
            encoding = None
        yield from _native.Reader(_chunks_of(source), encoding, rules, name, bool(strict))


def _is_text(file: object) -> bool:
    # Wrappers such as `tempfile`'s derive from none of the classes in `io`.
    return hasattr(file, "encoding")


def _chunks_of(file: IO[bytes] | IO[str] | io.IOBase) -> Callable[[], bytes]:
    # Where there is a `read1`, it gives what a pipe holds without waiting for more.
    read: Callable[..., bytes | str] = getattr(file, "read1", None) or file.read

    def next_chunk() -> bytes:
        chunk = read(_CHUNK_SIZE)
        return chunk.encode(errors="surrogateescape") if isinstance(chunk, str) else chunk

    return next_chunk


def read_batches(source: File | Iterable[Record], batch_size: int = 1024) -> Iterator[Batch]:
    """The samples of an archive, or of some records, in the order of play.

    Every batch but the last is full. Memory holds one game and one batch.
    """
    if isinstance(source, str | os.PathLike) or hasattr(source, "read"):
        source = read_games(cast(File, source))
    return map(Batch._make, _native.Batches(iter(source), batch_size))


def write_games(target: File, games: Iterable[Record | Game]) -> int:
    """Writes games as canonical TMN, and returns how many they were.

    A path that ends in `.gz` is gzipped. Its old file is replaced only when the new one is whole,
    so `games` may be read from it, and an error loses nothing. An archive that a run is still
    writing is refused with `OSError`. To add to a file, pass it open.
    """
    texts = (str(game if isinstance(game, Record) else Record(game)) for game in games)
    if isinstance(target, str | os.PathLike):
        return _native.write_archive(target, texts)
    write: Callable[..., object] = target.write
    count = 0
    for text in texts:
        write(text if _is_text(target) else text.encode())
        count += 1
    return count
