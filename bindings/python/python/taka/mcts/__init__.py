"""Monte Carlo tree search with a network of your own, self-play by it, and a teacher."""

from ._search import Advice, Evaluate, Gumbel, Puct, search, teach
from ._selfplay import Samples, selfplay

__all__ = ["Advice", "Evaluate", "Gumbel", "Puct", "Samples", "search", "selfplay", "teach"]
