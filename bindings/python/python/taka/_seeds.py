"""Seeds for callers who give none."""

import secrets

# The engine's `Seed` option and a JSON number both hold this many.
SEED_BITS = 53


def or_random(seed: int | None) -> int:
    return secrets.randbits(SEED_BITS) if seed is None else seed
