"""Learns Taka from nothing, by self-play with Gumbel search and a small PyTorch network.

python alphazero.py --minutes 5     # trains, or goes on from alphazero.pt
python alphazero.py --serve         # plays as an engine, for taka match
"""

import argparse
import time
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import taka
from taka.env import ACTION_SHAPE, OBSERVATION_SHAPE, mirror_observations, mirror_policies

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
CHANNELS, BLOCKS = 24, 2
PARALLEL_GAMES, SIMULATIONS, MAX_PLIES = 64, 16, 120
KEPT_GAMES, GAMES_PER_STEP, SAMPLES_PER_STEP = 300, 32, 128
SECONDS_BETWEEN_SAVES = 60


class Network(nn.Module):
    """A few convolutions. The policy's planes lie over the board, as the actions' do."""

    def __init__(self) -> None:
        super().__init__()
        planes, rows, columns = OBSERVATION_SHAPE
        self.first = nn.Conv2d(planes, CHANNELS, 3, padding=1)
        self.squares = nn.Parameter(torch.zeros(CHANNELS, rows, columns))
        self.blocks = nn.ModuleList(
            nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1) for _ in range(BLOCKS)
        )
        self.policy = nn.Conv2d(CHANNELS, ACTION_SHAPE[0], 1)
        self.value = nn.Linear(CHANNELS, 1)

    def forward(self, observations: NDArray[np.uint8]) -> tuple[Tensor, Tensor]:
        """The logits and the values."""
        inputs = torch.from_numpy(observations).to(DEVICE)
        hidden = self.first(inputs.to(torch.float32, memory_format=torch.channels_last))
        hidden = (hidden + self.squares).relu()
        for block in self.blocks:
            hidden = hidden + block(hidden).relu()
        values = self.value(hidden.amax((2, 3))).squeeze(1).tanh()
        return self.policy(hidden).flatten(1), values

    def evaluate(self, observations: NDArray[np.uint8], _masks: object) -> tuple[Any, Any]:
        """What the search asks for."""
        with torch.inference_mode():
            logits, values = self(observations)
        return logits.cpu().numpy(), values.cpu().numpy()


def draw_batch(games: Iterable[taka.mcts.Samples], rng: np.random.Generator) -> list[Any]:
    """Observations, masks, policies and outcomes: a few from each game, and at times mirrored."""
    picks = [
        (game, rng.integers(len(game.outcomes), size=SAMPLES_PER_STEP // GAMES_PER_STEP))
        for game in games
    ]
    columns = zip(*([array[rows] for array in game[:4]] for game, rows in picks), strict=True)
    observations, masks, policies, outcomes = map(np.concatenate, columns)
    if rng.random() < 0.5:
        masks, policies = (mirror_policies(each, observations) for each in (masks, policies))
        observations = mirror_observations(observations)
    return [observations, masks, policies, outcomes]


def learn(network: Network, optimizer: torch.optim.Optimizer, batch: list[Any]) -> None:
    """One step towards the search's policies and the games' outcomes."""
    masks, policies, outcomes = (torch.from_numpy(array).to(DEVICE) for array in batch[1:])
    logits, values = network(batch[0])
    loss = nn.functional.cross_entropy(logits.masked_fill(~masks, -1e9), policies)
    optimizer.zero_grad()
    (loss + nn.functional.mse_loss(values, outcomes)).backward()
    optimizer.step()


def share_won_against_random(network: Network, games: int = 200) -> float:
    """The network's likeliest actions, without a search, with White in half of the games."""
    env = taka.env.VectorEnv(games, seed=1)
    step, own_sides = env.reset(), np.arange(games) % 2
    is_on, wins = np.ones(games, bool), 0.0
    while is_on.any():
        actions, asked = env.sample(), is_on & (env.sides == own_sides)
        if asked.any():
            logits, _ = network.evaluate(step.observations[asked], None)
            actions[asked] = np.where(step.masks[asked], logits, -np.inf).argmax(1)
        step = env.step(actions)
        wins += float(step.rewards[asked].sum())
        is_on &= ~step.ends
    return wins / games


def choose_turn(network: Network, game: taka.Game, simulations: int) -> taka.Turn:
    """Searches for one action after another, until they make a turn."""
    episode, method = taka.env.Episode(game), taka.mcts.Gumbel(noise=0)
    while True:
        advice = taka.mcts.search([episode], network.evaluate, simulations, method=method)
        if turn := episode.play(advice.actions[0]):
            return turn


def main() -> None:
    """Resumes if it can, and then trains or serves."""
    parser = argparse.ArgumentParser(description="Learns Taka by self-play.")
    parser.add_argument("--file", type=Path, default=Path("alphazero.pt"))
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--serve", type=int, nargs="?", const=SIMULATIONS, metavar="SIMULATIONS")
    arguments = parser.parse_args()
    network, played = Network().to(DEVICE), 0
    if arguments.serve:
        network.load_state_dict(torch.load(arguments.file, DEVICE)["network"])
        return taka.serve(lambda game: choose_turn(network, game, arguments.serve), "AlphaZero")

    optimizer = torch.optim.AdamW(network.parameters(), 3e-3)
    if arguments.file.exists():
        saved = torch.load(arguments.file, DEVICE)
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        played = saved["played"]
    recent, rng = deque[taka.mcts.Samples](maxlen=KEPT_GAMES), np.random.default_rng()
    games = taka.mcts.selfplay(
        network.evaluate, parallel=PARALLEL_GAMES, simulations=SIMULATIONS, max_plies=MAX_PLIES
    )
    end = time.monotonic() + 60 * arguments.minutes
    while True:
        print(f"after {played} games: beats random play in {share_won_against_random(network):.0%}")
        if time.monotonic() >= end:
            return None
        pause = min(end, time.monotonic() + SECONDS_BETWEEN_SAVES)
        while time.monotonic() < pause:
            recent.append(next(games))
            played += 1
            drawn = (recent[place] for place in rng.integers(len(recent), size=GAMES_PER_STEP))
            learn(network, optimizer, draw_batch(drawn, rng))
        state = {"network": network.state_dict(), "optimizer": optimizer.state_dict()}
        # The old file stays until the new one is whole.
        torch.save(state | {"played": played}, unfinished := Path(f"{arguments.file}.part"))
        unfinished.replace(arguments.file)


if __name__ == "__main__":
    main()
