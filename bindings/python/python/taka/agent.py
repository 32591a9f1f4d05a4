"""Makes an engine of a Python function."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial

from . import _native
from ._native import Game, Turn

_CHUNK_SIZE = 1 << 16


def serve(agent: Callable[[Game], Turn | str], name: str = "Agent") -> None:
    """Speaks the protocol on standard input and output, until `quit`, Ctrl-C or the input's end.

    At each `go`, `agent` gets its own copy of a game that has not ended, and returns a turn or its
    TMN. It takes the time that it takes, whatever the limits. What it prints goes to standard
    error. Its exception, or an `IllegalTurnError`, ends the serving and is raised here.
    """
    sys.stdout.flush()
    with redirect_stdout(sys.stderr):
        _native.serve(agent, name, partial(os.read, sys.stdin.fileno(), _CHUNK_SIZE))
