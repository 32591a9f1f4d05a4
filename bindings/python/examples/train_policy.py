"""Trains a small policy on self-play games, and plays it against random play.

It needs nothing but `taka` and NumPy.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import taka
from taka.env import NUM_ACTIONS, OBSERVATION_SHAPE, VectorEnv

INPUTS = int(np.prod(OBSERVATION_SHAPE))
HIDDEN = 96
LEARNING_RATE = 0.3

Floats = NDArray[np.float32]


class Policy:
    """One hidden layer, and a softmax over the legal actions."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.first = 0.1 * rng.standard_normal((INPUTS, HIDDEN), np.float32)
        self.second = np.zeros((HIDDEN, NUM_ACTIONS), np.float32)

    def forward(
        self, observations: NDArray[np.uint8], masks: NDArray[np.bool_]
    ) -> tuple[Floats, Floats, Floats]:
        """The inputs, the hidden layer and the logits."""
        inputs = observations.reshape(-1, INPUTS).astype(np.float32)
        hidden = np.maximum(inputs @ self.first, 0)
        return inputs, hidden, np.where(masks, hidden @ self.second, -np.inf)

    def learn(self, batch: taka.Batch) -> float:
        """One step of gradient descent towards the actions played. Returns the loss."""
        inputs, hidden, logits = self.forward(batch.observations, batch.masks)
        errors = np.exp(logits - logits.max(axis=1, keepdims=True))
        errors /= errors.sum(axis=1, keepdims=True)
        played = np.arange(len(errors)), batch.actions
        loss = -np.log(errors[played]).mean()
        errors[played] -= 1
        errors *= LEARNING_RATE / len(errors)
        self.first -= inputs.T @ (errors @ self.second.T * (hidden > 0))
        self.second -= hidden.T @ errors
        return float(loss)


def play_against_random(policy: Policy, games: int) -> NDArray[np.float64]:
    """The policy's result in each game: 1, 0 or -1. It has White in half of them."""
    env = VectorEnv(games, seed=1)
    step, own_sides = env.reset(), np.arange(games) % 2
    results, is_over = np.zeros(games), np.zeros(games, bool)
    while not is_over.all():
        is_own = env.sides == own_sides
        asked = is_own & ~is_over
        actions = env.sample()
        actions[asked] = policy.forward(step.observations[asked], step.masks[asked])[2].argmax(1)
        step = env.step(actions)
        # Only each slot's first game counts, or quick games would count more often than slow ones.
        results += np.where(is_own, step.rewards, -step.rewards) * ~is_over
        is_over |= step.ends
    return results


def main() -> None:
    """Plays, trains and tests."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="self-play games to learn from")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--test-games", type=int, default=400)
    arguments = parser.parse_args()

    policy = Policy(np.random.default_rng(1))
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder) / "games.tmn"
        taka.write_games(archive, taka.selfplay(arguments.games, seed=1, nodes=100))
        for epoch in range(1, arguments.epochs + 1):
            losses = [policy.learn(batch) for batch in taka.read_batches(archive, 256)]
            print(f"epoch {epoch}: loss {np.mean(losses):.2f}")

    results = play_against_random(policy, arguments.test_games)
    wins, draws, defeats = (np.count_nonzero(results == result) for result in (1, 0, -1))
    print(f"against random play: {wins} wins, {draws} draws, {defeats} losses")


if __name__ == "__main__":
    main()
