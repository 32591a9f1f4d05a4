"""The search with a network of the user's, self-play by it, and the teacher."""

from typing import Any

import numpy as np
import pytest
from numpy.typing import NDArray

import taka
from helpers import GOAL_IN_ONE, GOAL_IN_TWO, THERE_AND_BACK, game_of
from taka.env import NUM_ACTIONS, Episode, VectorEnv
from taka.mcts import Gumbel, Puct, search, selfplay, teach

Floats = NDArray[np.float32]
Masks = NDArray[np.bool_]

DRIBBLE = 1015
LOGITS = np.random.default_rng(1).normal(0, 2, NUM_ACTIONS).astype(np.float32)


def even(_observations: object, masks: Masks) -> tuple[Floats, Floats]:
    return np.zeros(masks.shape, np.float32), np.zeros(len(masks), np.float32)


def uneven(_observations: object, masks: Masks) -> tuple[Any, Any]:
    return np.where(masks, LOGITS + 1000.0, -np.inf), [0] * len(masks)


def mid_turn() -> Episode:
    episode = Episode()
    episode.play(DRIBBLE)
    return episode


def check_fits(advice: taka.mcts.Advice, episodes: list[Episode]) -> None:
    masks = np.array([episode.mask() for episode in episodes])
    assert [array.dtype for array in advice] == [np.int64, np.float32, np.float32]
    assert masks[range(len(masks)), advice.actions].all()
    assert not advice.policies[~masks].any()
    assert np.allclose(advice.policies.sum(1), 1, atol=1e-5)
    assert (np.abs(advice.values) <= 1).all()


@pytest.mark.parametrize("method", [Gumbel(), Puct()])
@pytest.mark.parametrize("simulations", [1, 20])
def test_the_advice_is_legal_and_follows_the_seed(method: Gumbel | Puct, simulations: int) -> None:
    env = VectorEnv(16, "kicks=three", seed=1)
    for _ in range(20):
        env.step(env.sample())
    episodes = [env.episode(index) for index in range(len(env))]
    advice = search(env, uneven, simulations, method=method, seed=1)
    check_fits(advice, episodes)
    again, other = (search(episodes, uneven, simulations, method=method, seed=n) for n in (1, 2))
    np.testing.assert_equal(advice, again)
    assert not np.array_equal(advice.actions, other.actions)


def test_with_equal_values_gumbel_search_keeps_the_policy_and_draws_by_it() -> None:
    odds = np.where(mid_turn().mask(), np.exp(LOGITS), 0)
    advice = search([mid_turn()] * 1000, uneven, 1, seed=1)
    assert np.allclose(advice.policies, odds / odds.sum(), rtol=1e-3)
    drawn = np.bincount(advice.actions, minlength=NUM_ACTIONS) / 1000
    assert np.allclose(drawn, odds / odds.sum(), atol=0.05)


def test_with_equal_values_puct_visits_by_the_policy() -> None:
    odds = np.where(mid_turn().mask(), np.exp(LOGITS), 0)
    advice = search([mid_turn()], uneven, 200, method=Puct(noise=0, temperature=0))
    assert np.allclose(advice.policies[0], odds / odds.sum(), atol=0.02)
    assert advice.actions[0] == odds.argmax()


def test_the_network_sees_what_an_episode_would_show_up_to_a_repetition() -> None:
    line = [action for turn in game_of(THERE_AND_BACK * 2).turns for action in turn.actions]
    seen = []

    def there_and_back(observations: NDArray[np.uint8], masks: Masks) -> tuple[Floats, Floats]:
        seen.append((observations[0], masks[0]))
        logits, values = even(observations, masks)
        logits[:, line] = 50
        return logits, values

    search([taka.Game()], there_and_back, 20, method=Puct(noise=0))
    episode = Episode()
    for (observation, mask), action in zip(seen, line, strict=True):
        assert np.array_equal(observation, episode.observation())
        assert np.array_equal(mask, episode.mask())
        episode.play(action)


@pytest.mark.parametrize("method", [Gumbel(considered=100), Puct()])
def test_goals_are_those_of_the_solver(method: Gumbel | Puct) -> None:
    games = [taka.Game(GOAL_IN_ONE), taka.Game(GOAL_IN_TWO)]
    advice = search(games, even, 8000, method=method, seed=1)
    assert advice.values.tolist() == [1, 1]
    for game, policy in zip(games, advice.policies, strict=True):
        solution = taka.solve(game, 2)
        assert solution is not None
        assert set(np.flatnonzero(policy)) <= {turn.actions[0] for turn in solution.first_turns}


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (None, "must return"),
        (
            (np.zeros((2, 17, 14, 10)), [0, 0]),
            r"logits of shape \(2, 17, 14, 10\), not \(2, 2380\)",
        ),
        (([LOGITS] * 2, [[0], [0]]), r"values of shape \(2, 1\), not \(2,\)"),
        (([LOGITS] * 2, ["0", "0"]), "values that are no array of numbers"),
        (([LOGITS, np.append(np.nan, LOGITS[1:])], [0, 0]), "game 1 a logit of NaN"),
        (([LOGITS + np.inf, LOGITS], [0, 0]), "game 0 a logit of inf"),
        (([LOGITS, LOGITS - np.inf], [0, 0]), "game 1 a logit of -inf for every legal action"),
        (([LOGITS] * 2, [0, np.nan]), "game 1 a value of NaN"),
        (([LOGITS] * 2, [1.5, 0]), "game 0 a value of 1.5"),
    ],
)
def test_a_bad_answer_is_named_and_changes_no_game(answer: Any, words: str) -> None:
    env, answers = VectorEnv(2), iter([([LOGITS] * 2, [0, 0]), answer])
    with pytest.raises(taka.EvaluationError, match=words):
        search(env, lambda *_: next(answers))
    assert all(map(np.array_equal, env.observe(), VectorEnv(2).observe()))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"simulations": 0}, "simulations must be from 1"),
        ({"simulations": 3_000_000}, "to 2097152 for a batch of 2"),
        ({"method": "puct"}, "method is"),
        ({"method": Gumbel(considered=0)}, "considered must be"),
        ({"method": Puct(noise=np.nan)}, "noise must be from 0 to 1, not NaN"),
        ({"seed": -1}, "seed must be"),
    ],
)
def test_bad_arguments_are_named(arguments: dict[str, Any], words: str) -> None:
    with pytest.raises(taka.OptionError, match=words):
        search(VectorEnv(2), even, **arguments)


def test_a_game_that_is_over_gets_no_advice() -> None:
    games = [taka.Game(), game_of(THERE_AND_BACK * 2)]
    with pytest.raises(taka.TakaError, match="game 1 is over"):
        search(games, even)
    with pytest.raises(taka.TakaError, match="game 1 is over"):
        teach(games)


def test_selfplay_gives_each_games_samples_and_record() -> None:
    games = list(
        selfplay(uneven, 6, parallel=4, simulations=2, fen=GOAL_IN_TWO, max_plies=6, seed=1)
    )
    assert taka.write_games("games.tmn", [game.record for game in games]) == 6
    assert {game.record.tags["Termination"] for game in games} == {"goal", "maxplies"}
    for game, record in zip(games, taka.read_games("games.tmn"), strict=True):
        episode = Episode(record.game().root())
        actions = [action for turn in record.turns for action in turn.actions]
        for observation, mask, policy, outcome, action in zip(*game[:4], actions, strict=True):
            assert np.array_equal(observation, episode.observation())
            assert np.array_equal(mask, episode.mask())
            assert policy[action] > 0
            assert policy[mask].sum() == pytest.approx(1, abs=1e-5)
            assert outcome == Episode(record.game()).reward(episode.side_to_act)
            episode.play(action)


def test_selfplay_goes_on_after_an_error_as_if_there_had_been_none() -> None:
    calls = iter(range(1000))

    def fails_once(observations: object, masks: Masks) -> tuple[Floats, Floats]:
        if next(calls) == 7:
            raise ZeroDivisionError
        return even(observations, masks)

    broken, whole = (
        selfplay(each, 2, simulations=2, max_plies=5, seed=1) for each in (fails_once, even)
    )
    with pytest.raises(ZeroDivisionError):
        next(broken)
    assert [game.record for game in broken] == [game.record for game in whole]


def test_a_table_of_logits_learns_by_selfplay_to_force_a_goal() -> None:
    """The example's loop with NumPy alone, from a position that is won in two turns."""
    table = np.zeros(NUM_ACTIONS, np.float32)
    start = taka.Game(GOAL_IN_TWO)
    solution = taka.solve(start, 2)
    assert solution is not None
    winning = list({turn.actions[0] for turn in solution.first_turns})

    def policy(masks: Masks) -> Any:
        odds = masks * np.exp(table - table.max())
        return odds / odds.sum(-1, keepdims=True)

    def evaluate(_observations: object, masks: Masks) -> tuple[Any, Any]:
        return np.broadcast_to(table, masks.shape), np.zeros(len(masks))

    before = policy(Episode(start).mask())[winning].sum()
    for game in selfplay(
        evaluate, 150, parallel=8, simulations=64, fen=GOAL_IN_TWO, max_plies=3, seed=1
    ):
        table += (game.policies - policy(game.masks)).sum(0)
    assert before < 0.3 < 0.8 < policy(Episode(start).mask())[winning].sum()


@pytest.mark.parametrize("simulations", [0, 200])
def test_the_teacher_advises_between_turns_and_within_one(simulations: int) -> None:
    episodes = [Episode(), mid_turn(), Episode(taka.Game(GOAL_IN_ONE)), Episode()]
    advice = teach(episodes, simulations)
    check_fits(advice, episodes)
    assert np.count_nonzero(advice.policies[0]) > 1
    assert all(np.array_equal(array[0], array[3]) for array in advice)
    goals = {turn.actions[0] for turn in episodes[2].game().legal_turns() if turn.is_goal}
    assert set(np.flatnonzero(advice.policies[2])) <= goals
    assert advice.values[2] == 1


def test_the_teachers_value_is_the_actors_within_a_turn_too() -> None:
    episode = Episode(taka.Game(GOAL_IN_TWO))
    values = []
    while len(episode.game().turns) < 2:
        advice = teach([episode], 2000)
        values.append((episode.side_to_act, round(float(advice.values[0]))))
        episode.play(advice.actions[0])
    assert set(values) == {("white", 1), ("black", -1)}
