"""The environments: episodes, vectors, PettingZoo and Gymnasium."""

import copy
import pickle
import re

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from numpy.typing import ArrayLike
from pettingzoo.test import api_test, seed_test

import taka
from helpers import THERE_AND_BACK, game_of
from taka.env import (
    Episode,
    VectorEnv,
    gymnasium_env,
    mirror_actions,
    mirror_observations,
    mirror_policies,
    pettingzoo_env,
)

MOVE, DRIBBLE, FACE_EAST = 1024, 1015, 1575


def test_the_arrays_have_the_documented_shapes_and_are_the_callers() -> None:
    env = VectorEnv(3, seed=1)
    for step in env.reset(), env.step([MOVE, DRIBBLE, MOVE]):
        assert [(array.shape, array.dtype.type) for array in step] == [
            ((3, 15, 14, 10), np.uint8),
            ((3, 2380), np.bool_),
            ((3,), np.float32),
            ((3,), np.bool_),
        ]
    assert (len(env), env.sides.tolist(), env.turns_played) == (3, [1, 0, 1], 2)
    kept = copy.deepcopy(step)
    env.step(env.sample())
    assert all(map(np.array_equal, step, kept))


def test_games_in_step_play_as_single_games_do_and_start_again() -> None:
    start = taka.Game(rules="kicks=three")
    env, singles = VectorEnv(8, "kicks=three", seed=1), [Episode(start) for _ in range(8)]
    goals = 0.0
    while goals < 2:
        actions = env.sample()
        step = env.step(actions)
        for index, action in enumerate(actions):
            turn = singles[index].play(action)
            assert step.rewards[index] == (turn is not None and turn.is_goal)
            assert step.ends[index] == singles[index].is_game_over()
            if step.ends[index]:
                singles[index] = Episode(start)
        assert np.array_equal(step.observations, [single.observation() for single in singles])
        assert np.array_equal(step.masks, [single.mask() for single in singles])
        goals += step.rewards.sum()
    assert env.episode(-1).game() == singles[-1].game()


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([MOVE, 0], taka.IllegalActionError, "game 1: action 0 is not legal"),
        ([MOVE, 65536 + MOVE], taka.IllegalActionError, "game 1: 66560 is not an action"),
        ([MOVE], taka.IllegalActionError, "2 games need 2 actions"),
        ([[MOVE, MOVE]], taka.IllegalActionError, "shape"),
        ([MOVE, 1024.5], TypeError, "whole numbers"),
    ],
)
def test_bad_actions_change_no_game(actions: ArrayLike, error: type[Exception], words: str) -> None:
    env = VectorEnv(2)
    with pytest.raises(error, match=words):
        env.step(actions)
    assert env.episode(0).game() == taka.Game()


@pytest.mark.parametrize("dtype", [np.int16, np.uint64, ">i4"])
def test_actions_may_be_any_array_of_integers(dtype: type) -> None:
    env = VectorEnv(2)
    env.step(np.array([[MOVE, 0], [DRIBBLE, 0]], dtype)[:, 0])
    assert env.sides.tolist() == [1, 0]


def test_the_seed_decides_the_samples() -> None:
    env = VectorEnv(2000, seed=1)
    first = env.sample()
    assert not np.array_equal(first, VectorEnv(2000, seed=2).sample())
    env.step(first)
    env.reset(seed=1)
    assert np.array_equal(first, env.sample())
    with pytest.raises(taka.OptionError, match="n must be from 1"):
        VectorEnv(0)


def test_threads_and_lent_arrays_change_no_result() -> None:
    plain, threaded = VectorEnv(520, seed=1), VectorEnv(520, seed=1, threads=2)
    buffers = [np.ones((3, *array.shape), array.dtype) for array in plain.reset()]
    for time in range(3):
        actions = plain.sample()
        assert np.array_equal(actions, threaded.sample())
        threaded.step(actions, out=[buffer[time] for buffer in buffers])
        assert all(map(np.array_equal, plain.step(actions), (buffer[time] for buffer in buffers)))
    assert plain.turns_played == threaded.turns_played
    actions = threaded.sample()
    actions[[300, 519]] = 0
    with pytest.raises(taka.IllegalActionError, match="game 300"):
        threaded.step(actions)
    assert all(map(np.array_equal, plain.observe(), threaded.observe()))


def test_unfit_arrays_are_refused_before_any_game_changes() -> None:
    env = VectorEnv(2)
    step = env.reset()
    frozen = np.broadcast_to(step.ends, 2)
    for out in (
        step[:3],
        step._replace(observations=np.asfortranarray(step.observations)),
        step._replace(masks=step.masks[:1]),
        (*step[:2], np.zeros(2, np.float64), step.ends),
        step._replace(ends=frozen),
        step._replace(ends=step.masks[0, :2]),
    ):
        with pytest.raises(taka.TakaError, match="out"):
            env.step([MOVE, MOVE], out=out)
    assert env.game(0) == taka.Game()


def test_a_copy_of_an_environment_goes_on_as_the_original_does() -> None:
    env = VectorEnv(3, "kicks=three", seed=1)
    env.step(env.sample())
    env.reset()
    env.step([MOVE, DRIBBLE, MOVE])
    twins = env.copy(), copy.copy(env), copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    shown, step = env.observe(), env.step(env.sample())
    for twin in twins:
        assert all(map(np.array_equal, twin.observe(), shown))
        assert all(map(np.array_equal, twin.step(twin.sample()), step))
        assert (twin.turns_played, twin.game(1)) == (env.turns_played, env.game(1))


def test_a_hash_is_the_positions_whatever_led_to_it() -> None:
    assert game_of(THERE_AND_BACK).position_hash() == Episode().position_hash()
    begun = Episode()
    begun.play(DRIBBLE)
    others = taka.Game(), taka.Game(rules="kicks=three"), game_of("e3-e5"), begun
    assert len({each.position_hash() for each in others}) == len(others)


def mirrored_text(tmn: str) -> str:
    columns, facings = str.maketrans("abcdefghij", "jihgfedcba"), str.maketrans("ew", "we")
    tmn = re.sub(r"[a-j](?=\d)", lambda found: found[0].translate(columns), tmn)
    return re.sub(r":[ew]", lambda found: found[0].translate(facings), tmn)


@pytest.mark.parametrize("balls", ["c3:e,f3:s", "c3:w,e12:n"])
def test_the_mirror_gives_the_samples_of_the_mirrored_game(balls: str) -> None:
    board = "10/10/2P2P4/10/3P2P3/10/10/10/10/3p2p3/10/4pp4/10/10"
    mirrored_board = "/".join("".join(re.findall("10|.", row)[::-1]) for row in board.split("/"))
    game = taka.Game(f"{board} w {balls} 3 9")
    twin = taka.Game(f"{mirrored_board} w {mirrored_text(balls)} 3 9")
    rng = np.random.default_rng(1)
    while len(game.turns) < 30 and not game.is_game_over():
        turns = sorted(map(str, game.legal_turns()))
        twin.push(mirrored_text(str(game.push(turns[rng.integers(len(turns))]))))
    [one], [other] = (taka.read_batches([taka.Record(each)]) for each in (game, twin))
    assert np.array_equal(mirror_observations(one.observations), other.observations)
    for seen in one.observations, other.observations:
        assert np.array_equal(mirror_actions(one.actions, seen), other.actions)
        assert np.array_equal(mirror_policies(one.masks, seen), other.masks)
    first = one.observations[0].astype(np.float32)
    assert np.array_equal(mirror_observations(first), other.observations[0])
    assert np.array_equal(mirror_policies(one.masks[0] / 2, first), other.masks[0] / 2)
    assert mirror_actions(one.actions[0], first) == other.actions[0]


def test_the_mirror_refuses_what_is_no_sample() -> None:
    seen = Episode().observation()
    with pytest.raises(taka.IllegalActionError):
        mirror_actions(-1, seen)
    with pytest.raises(taka.TakaError, match="shape"):
        mirror_actions([MOVE, MOVE], seen)
    with pytest.raises(taka.TakaError, match="zeros and ones"):
        mirror_observations(seen / 2)


def test_an_episode_is_copied_in_the_middle_of_a_turn() -> None:
    episode = Episode(game_of("e3-e5"))
    assert episode.play(DRIBBLE) is None
    for twin in episode.copy(), copy.deepcopy(episode), pickle.loads(pickle.dumps(episode)):
        assert np.array_equal(twin.observation(), episode.observation())
        assert str(twin.play(FACE_EAST)) == "e12~e11:w"
    assert (episode.side_to_act, len(episode.legal_actions())) == ("black", 4)


# These are advice, which PettingZoo's own chess does not follow either.
@pytest.mark.filterwarnings("ignore:(Observation|We recommend agents):UserWarning")
def test_pettingzoo_conformance() -> None:
    api_test(pettingzoo_env(render_mode="ansi"), num_cycles=1000)
    seed_test(pettingzoo_env)


def test_pettingzoo_rewards_the_winner() -> None:
    records = taka.selfplay(8, seed=1, nodes=50)
    record = next(record for record in records if record.tags["Termination"] == "goal")
    actions = (action for turn in record.turns for action in turn.actions)
    env, rewards = pettingzoo_env(), {}
    with pytest.raises(taka.IllegalActionError):
        env.step(0)
    assert not env.observe("black")["action_mask"].any()
    for agent in env.agent_iter():
        _, rewards[agent], has_ended, _, _ = env.last()
        env.step(None if has_ended else next(actions))
    assert env.game() == record.game()
    assert (rewards["white"], rewards["black"]) == {"1-0": (1, -1), "0-1": (-1, 1)}[
        record.tags["Result"]
    ]


@pytest.mark.parametrize("agents", [["white", "black"], ["white"], ["black"]])
def test_a_wrapper_can_cut_a_pettingzoo_game_off(agents: list[taka.values.Color]) -> None:
    env = pettingzoo_env()
    env.truncations.update(dict.fromkeys(agents, True))
    for _ in env.agent_iter(4):
        _, reward, terminated, truncated, _ = env.last()
        assert (reward, terminated) == (0, False)
        env.step(None if truncated else MOVE)
    assert env.agents == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("color", ["white", "black", None])
def test_gymnasium_conformance(color: taka.values.Color | None) -> None:
    check_env(gymnasium_env("easy", color=color, render_mode="ansi"))


def test_the_engine_beats_random_play_and_follows_the_seed() -> None:
    def play(seed: int) -> tuple[float, taka.Game]:
        env, rng = gymnasium_env(level=2, color="black"), np.random.default_rng(1)
        env.reset(seed=seed)
        has_ended = False
        while not has_ended:
            _, reward, has_ended, _, _ = env.step(rng.choice(np.flatnonzero(env.action_masks())))
        return reward, env.game()

    reward, game = play(1)
    assert (reward, game.result()) == (-1, "1-0")
    assert play(1)[1] == game != play(2)[1]


def test_an_illegal_action_loses_a_gymnasium_game() -> None:
    env = gymnasium.make("taka.env.gymnasium:Taka-v1", level=1)
    env.reset(seed=1)
    _, reward, has_ended, _, info = env.step(0)
    assert (reward, has_ended, info["illegal"]) == (-1, True, "action 0 is not legal here")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(MOVE)
