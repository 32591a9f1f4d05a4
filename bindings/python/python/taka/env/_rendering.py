"""What the two outside interfaces draw."""

from .._native import Episode
from ..errors import OptionError

RENDER_MODES = ["ansi"]


def checked(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise OptionError(f"render_mode is 'ansi' or None, not {mode!r}")
    return mode


def render(episode: Episode, mode: str | None) -> str | None:
    return None if mode is None else str(episode.game())
