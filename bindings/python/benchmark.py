"""Random play and tree search in Taka, beside the chess of other libraries.

    pip install ./bindings/python open_spiel pgx mctx chess
    python bindings/python/benchmark.py

Every figure is for each second of this process's CPU time, on one core where the system can pin it.
The contestants take turns, and each is given the median of its rounds.
"""

import argparse
import os
import random
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

import taka

# A contestant works on for ever, and now and then yields how much it has done since it last did.
Contestant = Iterator[int]

STEPS_PAST_THE_OPENING = 100
SEARCHED_GAMES = 256
SIMULATIONS = 32


def taka_turns(games: int, lends: bool = True) -> Contestant:
    """Every action gives an observation and a mask, though only whole turns are counted."""
    env = taka.env.VectorEnv(games, seed=1)
    out = env.reset() if lends else None
    for _ in range(STEPS_PAST_THE_OPENING):
        env.step(env.sample(), out=out)
    while True:
        before = env.turns_played
        for _ in range(4):
            env.step(env.sample(), out=out)
        yield env.turns_played - before


def taka_actions(games: int) -> Contestant:
    """The same, by the action."""
    return (4 * games for _ in taka_turns(games))


def taka_search(method: taka.mcts.Gumbel | taka.mcts.Puct) -> Contestant:
    """Searches games of random play. One whose result is proven has not had all its simulations."""
    env, rng = taka.env.VectorEnv(SEARCHED_GAMES, seed=1), np.random.default_rng(1)
    logits = rng.standard_normal((SEARCHED_GAMES, taka.env.NUM_ACTIONS), np.float32)
    values = rng.uniform(-0.5, 0.5, SEARCHED_GAMES).astype(np.float32)
    for _ in range(STEPS_PAST_THE_OPENING):
        env.step(env.sample())
    while True:
        advice = taka.mcts.search(env, lambda *_: (logits, values), SIMULATIONS, method=method)
        env.step(env.sample())
        yield SIMULATIONS * int(np.count_nonzero(np.abs(advice.values) < 1))


def mctx_search() -> Contestant:
    """Gumbel search of pgx's chess, compiled by JAX, with a network that ignores its input."""
    import jax
    import mctx
    import pgx

    env, key = pgx.make("chess"), jax.random.PRNGKey(1)
    logits = jax.random.normal(key, (SEARCHED_GAMES, env.num_actions))
    values = jax.random.uniform(key, (SEARCHED_GAMES,), minval=-0.5, maxval=0.5)

    def expand(_parameters: None, _key: Any, actions: Any, before: Any) -> Any:
        state = jax.vmap(env.step)(before, actions)
        rewards = state.rewards[jax.numpy.arange(SEARCHED_GAMES), before.current_player]
        legal = jax.numpy.where(state.legal_action_mask, logits, -1e9)
        discounts = jax.numpy.where(state.terminated, 0.0, -1.0)
        output = mctx.RecurrentFnOutput(
            reward=rewards, discount=discounts, prior_logits=legal, value=values
        )
        return output, state

    def search(state: Any) -> Any:
        root = mctx.RootFnOutput(prior_logits=logits, value=values, embedding=state)
        illegal = ~state.legal_action_mask
        return mctx.gumbel_muzero_policy(None, key, root, expand, SIMULATIONS, illegal).action

    compiled, state = jax.jit(search), jax.vmap(env.init)(jax.random.split(key, SEARCHED_GAMES))
    while True:
        jax.block_until_ready(compiled(state))
        yield SIMULATIONS * SEARCHED_GAMES


def open_spiel() -> Contestant:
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


def open_spiel_in_place() -> Contestant:
    """Its fastest way: one observation and one mask, which each move overwrites."""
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


def pgx_chess(games: int) -> Contestant:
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


def python_chess() -> Contestant:
    """It has neither observations nor masks, so it only lists the legal moves."""
    import chess

    while True:
        board = chess.Board()
        while board.halfmove_clock < 100 and (moves := list(board.legal_moves)):
            board.push(random.choice(moves))
        yield board.ply()


# Each table's contestants, of which the first is the yardstick.
TABLES: dict[str, dict[str, Callable[[], Contestant]]] = {
    "turns": {
        "OpenSpiel, in place": open_spiel_in_place,
        "OpenSpiel": open_spiel,
        "python-chess, moves only": python_chess,
        "pgx, 64 games": partial(pgx_chess, 64),
        **{f"Taka, {n} games": partial(taka_turns, n) for n in (64, 256, 4096)},
        **{f"Taka, {n} games, new arrays": partial(taka_turns, n, False) for n in (256, 4096)},
    },
    "simulations": {
        "VectorEnv's steps": partial(taka_actions, SEARCHED_GAMES),
        "Gumbel": partial(taka_search, taka.mcts.Gumbel()),
        "PUCT": partial(taka_search, taka.mcts.Puct()),
        "mctx": mctx_search,
    },
}


def speed(contestant: Contestant, seconds: float) -> float:
    """Lets it work for about so many seconds of CPU time."""
    start, done = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        done += next(contestant)
    return done / spent


def main() -> None:
    """Prints each table."""
    parser = argparse.ArgumentParser(description="Times random play and search, against chess.")
    parser.add_argument("--table", choices=TABLES, help="only this one")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each row and round")
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    random.seed(1)

    for table in [arguments.table] if arguments.table else TABLES:
        contestants = [start() for start in TABLES[table].values()]
        for contestant in contestants:
            # Importing and compiling are not timed.
            next(contestant)
        rounds = [
            [speed(contestant, arguments.seconds) for contestant in contestants]
            for _ in range(arguments.rounds)
        ]
        medians = [statistics.median(speeds) for speeds in zip(*rounds, strict=True)]
        print(f"{table + ' a second':>42}{'ratio':>10}")
        for name, median in zip(TABLES[table], medians, strict=True):
            print(f"{name:30}{median:12,.0f}{median / medians[0]:10.3g}")


if __name__ == "__main__":
    main()
