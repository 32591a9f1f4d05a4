"""The exceptions. Each is a `ValueError`, and says what is wrong in the library's words."""


class TakaError(ValueError):
    """The base of this package's errors."""


class PositionError(TakaError):
    """A string is not a position, or not a square."""


class RulesError(TakaError):
    """A string is not a rule set, or not the set that is needed."""


class IllegalTurnError(TakaError):
    """A turn is not TMN, or breaks a rule."""


class IllegalActionError(TakaError):
    """An action is not legal, or the actions are not as many as are needed."""


class EvaluationError(TakaError):
    """A search's `evaluate` has returned something other than logits and values."""


class OptionError(TakaError):
    """An option, a limit or a player is unknown or out of range."""


class ArchiveError(TakaError):
    """An archive is damaged, or a game in it is faulty."""


class ArchiveWarning(UserWarning):
    """A game in an archive is odd, or is faulty and has been left out."""
