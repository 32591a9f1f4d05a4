"""Random play with observations and masks: Taka beside the chess of three other libraries.

    pip install ./bindings/python open_spiel pgx chess
    python bindings/python/benchmark.py

Every figure is whole turns for each second of this process's CPU time, on one core where the system
can pin it. The libraries take turns, and each is given the median of its rounds.
"""

import argparse
import os
import random
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

# A contestant plays on for ever, and now and then yields the turns played since it last did.
Contestant = Callable[[int], Iterator[int]]


def taka_vector(games: int) -> Iterator[int]:
    """Every action gives a new observation and mask, though only whole turns are counted."""
    from taka.env import VectorEnv

    env = VectorEnv(games, seed=1)
    env.reset()
    while True:
        before = env.turns_played
        for _ in range(10):
            env.step(env.sample())
        yield env.turns_played - before


def open_spiel(_games: int) -> Iterator[int]:
    """One game at a time, by the calls that its own vector environment makes in a Python loop."""
    import pyspiel

    chess = pyspiel.load_game("chess")
    while True:
        state = chess.new_initial_state()
        while not state.is_terminal():
            state.observation_tensor()
            state.legal_actions_mask()
            state.apply_action(random.choice(state.legal_actions()))
        yield state.move_number()


def open_spiel_in_place(_games: int) -> Iterator[int]:
    """Its fastest way: one observation and one mask, which each move overwrites."""
    import numpy as np
    import pyspiel
    from open_spiel.python.observation import make_observation

    chess = pyspiel.load_game("chess")
    observation, mask = make_observation(chess), np.zeros(chess.num_distinct_actions(), bool)
    while True:
        state = chess.new_initial_state()
        while not state.is_terminal():
            observation.set_from(state, state.current_player())
            actions = state.legal_actions()
            mask.fill(False)
            mask[actions] = True
            state.apply_action(random.choice(actions))
        yield state.move_number()


def pgx_chess(games: int) -> Iterator[int]:
    """Compiled and vectorised by JAX. Its states hold their observations and masks."""
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    env = pgx.make("chess")
    step = jax.vmap(auto_reset(env.step, env.init))

    def play(state: Any, key: Any) -> Any:
        key, choice, reset = jax.random.split(key, 3)
        actions = act_randomly(choice, state.legal_action_mask)
        return step(state, actions, jax.random.split(reset, games)), key

    compiled, key = jax.jit(play), jax.random.PRNGKey(1)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, games))
    while True:
        state, key = jax.block_until_ready(compiled(state, key))
        yield games


def python_chess(_games: int) -> Iterator[int]:
    """It has neither observations nor masks, so it only lists the legal moves."""
    import chess

    while True:
        board = chess.Board()
        while board.halfmove_clock < 100 and (moves := list(board.legal_moves)):
            board.push(random.choice(moves))
        yield board.ply()


CONTESTANTS: dict[str, Contestant] = {
    "Taka": taka_vector,
    "OpenSpiel": open_spiel,
    "OpenSpiel, in place": open_spiel_in_place,
    "pgx": pgx_chess,
    "python-chess, moves only": python_chess,
}


def turns_per_second(play: Iterator[int], seconds: float) -> float:
    """Plays for about so many seconds of CPU time."""
    start, turns = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        turns += next(play)
    return turns / spent


def main() -> None:
    """Prints each library's speed, and Taka's as a multiple of it."""
    parser = argparse.ArgumentParser(description="Times random play in Taka and in chess.")
    parser.add_argument("--games", type=int, default=64, help="games in step, for Taka and pgx")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each library and round")
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    random.seed(1)

    players = {name: start(arguments.games) for name, start in CONTESTANTS.items()}
    for play in players.values():
        # Importing and compiling are not timed.
        next(play), next(play)
    rounds = [
        {name: turns_per_second(play, arguments.seconds) for name, play in players.items()}
        for _ in range(arguments.rounds)
    ]
    speeds = {name: statistics.median(each[name] for each in rounds) for name in players}
    print(f"{'':26}{'turns/s':>10}{'Taka is':>10}")
    for name, speed in speeds.items():
        print(f"{name:26}{speed:10,.0f}{speeds['Taka'] / speed:9.1f}x")


if __name__ == "__main__":
    main()
